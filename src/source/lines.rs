//! Decodes a stream of bytes into lines of text.
//!
//! The bytes are read a chunk at a time, so that a large file is never in memory all at once. A
//! line may end in LF, CRLF or CR.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::Encoding;
use super::input_error::InputError;
use crate::message::{Message, Setting};

/// The most bytes that a YAML file may have. The readers of other formats hold no more at a time.
pub(crate) const LARGEST_YAML: usize = 32 << 20;

/// The most bytes that [`read_whole`] takes. A longer text would pass the limit on pages.
const LONGEST_TEXT: usize = 4 << 20;

/// How many bytes are decoded together. A chunk also takes in the rest of its last line.
const CHUNK_BYTES: u64 = 128 << 10;

/// The character with which DOS ends a file.
const CTRL_Z: char = '\u{1a}';

/// The characters that are dropped wherever they stand. Files that were joined end to end have
/// byte-order marks in their middle, and web pages put characters of no width into words.
const DROPPED: [char; 4] = ['\u{feff}', '\u{200b}', '\u{2060}', CTRL_Z];

/// An iterator over the lines of one input, without their line breaks. It ends after an error.
pub(crate) struct Lines {
    name: String,
    /// The rest of the input as UTF-8, or `None` after its end or an error.
    bytes: Option<Box<dyn BufRead>>,
    /// The lines that are decoded but not yet consumed.
    decoded: VecDeque<Result<String, InputError>>,
    /// How many lines have been decoded in all.
    line_count: usize,
    /// The encoding that the user has named, if any.
    encoding: Option<Encoding>,
    /// Whether the user has a way to name this input's encoding, so that an error may advise it.
    can_name_encoding: bool,
}

/// Reads all of a text, such as a book's introduction.
pub(crate) fn read_whole(lines: Lines) -> Result<String, InputError> {
    let name = lines.name().to_owned();
    let mut text = String::new();
    for line in lines {
        text.push_str(&line?);
        text.push('\n');
        if text.len() > LONGEST_TEXT {
            return Err(InputError::whole(&name, "is larger than 4 MiB, the limit for a text"));
        }
    }
    Ok(text)
}

impl Lines {
    /// Reads `bytes` in the named encoding, or else as UTF-8. A byte-order mark wins over both.
    pub fn new(name: &str, bytes: impl Read + 'static, encoding: Option<Encoding>) -> Self {
        let utf8 = DecodeReaderBytesBuilder::new()
            .encoding(encoding.map(|named| named.0))
            .bom_override(true)
            .utf8_passthru(encoding.is_none())
            .strip_bom(true)
            .build(bytes);
        Self {
            name: name.to_owned(),
            bytes: Some(Box::new(BufReader::new(utf8))),
            decoded: VecDeque::new(),
            line_count: 0,
            encoding,
            can_name_encoding: true,
        }
    }

    /// Reads an input for which the user cannot name an encoding, such as a template.
    pub fn unicode(name: &str, bytes: impl Read + 'static) -> Self {
        Self { can_name_encoding: false, ..Self::new(name, bytes, None) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Looks at a coming line without consuming it. The next line has the index 0. The result is
    /// `None` past the end, and for a line that cannot be read.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        while self.decoded.len() <= index {
            // The reader is put back only if it may have more to give.
            let mut bytes = self.bytes.take()?;
            match self.decode_chunk(&mut bytes) {
                Ok(0) => {}
                Ok(_) => self.bytes = Some(bytes),
                Err(error) => self.decoded.push_back(Err(error)),
            }
        }
        self.decoded[index].as_deref().ok()
    }

    /// Reads the next chunk of whole lines, which is empty at the end of the input.
    fn read_chunk(&self, bytes: &mut dyn BufRead) -> Result<Vec<u8>, InputError> {
        let unreadable =
            |error: io::Error| InputError::whole(&self.name, format!("cannot be read: {error}"));
        let mut chunk = Vec::new();
        bytes.take(CHUNK_BYTES).read_to_end(&mut chunk).map_err(unreadable)?;
        bytes.take(LARGEST_YAML as u64).read_until(b'\n', &mut chunk).map_err(unreadable)?;

        if chunk.contains(&0) || chunk.starts_with(b"{\\rtf") || chunk.starts_with(b"%PDF-") {
            let cause = "this is not a text file; save it as plain text or CSV, in UTF-8";
            return Err(self.error_on_next_line(cause));
        }
        if chunk.len() > LARGEST_YAML {
            let cause = "a line is too long: the limit is 64 KiB, or 32 MiB for a whole YAML file";
            return Err(self.error_on_next_line(cause));
        }
        Ok(chunk)
    }

    /// Queues the lines of the next chunk, up to the first that is not in the input's encoding. It
    /// returns how many bytes the chunk had, which is 0 at the end of the input.
    fn decode_chunk(&mut self, bytes: &mut dyn BufRead) -> Result<usize, InputError> {
        let chunk = self.read_chunk(bytes)?;
        for raw_line in chunk.split_inclusive(|byte| *byte == b'\n') {
            let Ok(text) = str::from_utf8(raw_line) else { return Err(self.encoding_error()) };
            // The decoder writes U+FFFD for bytes that the named encoding does not have.
            if self.encoding.is_some() && text.contains(char::REPLACEMENT_CHARACTER) {
                return Err(self.encoding_error());
            }

            let text = without_dropped_characters(text);
            let text = text.trim_end_matches('\n');
            let text = text.strip_suffix('\r').unwrap_or(text);
            for line in text.split('\r') {
                self.line_count += 1;
                self.decoded.push_back(Ok(line.to_owned()));
            }
        }
        Ok(chunk.len())
    }

    fn error_on_next_line(&self, cause: impl Into<Message>) -> InputError {
        InputError::on_line(&self.name, self.line_count + 1, cause)
    }

    /// The error for a next line whose bytes are not in the input's encoding.
    fn encoding_error(&self) -> InputError {
        let encoding = self.encoding.map_or("UTF-8", |named| named.0.name());
        let help = if self.can_name_encoding {
            Message::new(
                "save the file as UTF-8, or name its encoding, as in `{}`",
                [Setting::ENCODING.set_to("windows-1252")],
            )
        } else {
            "save the file as UTF-8".into()
        };
        self.error_on_next_line(format!("this line is not {encoding}")).with_help(help)
    }
}

fn without_dropped_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(CTRL_Z) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.replace(DROPPED, ""))
    }
}

impl Iterator for Lines {
    type Item = Result<String, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Peeking decodes another chunk if no line is queued.
        self.peek(0);
        self.decoded.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8], encoding: Option<&str>) -> Result<Vec<String>, InputError> {
        let encoding = encoding.map(|name| name.parse().unwrap());
        Lines::new("file", io::Cursor::new(bytes.to_vec()), encoding).collect()
    }

    fn lines(bytes: &[u8]) -> Vec<String> {
        decoded(bytes, None).unwrap()
    }

    #[test]
    fn every_line_ending_ends_one_line() {
        assert_eq!(lines(b"a\r\nb\rc\n\r\nd"), ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn usual_encodings_give_the_same_text() {
        let utf16: Vec<u8> = "\u{feff}café\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["café".as_bytes(), "\u{feff}café".as_bytes(), &utf16] {
            assert_eq!(lines(bytes), ["café"]);
        }
        assert_eq!(decoded(b"caf\xe9", Some("cp1252")).unwrap(), ["café"]);
        assert_eq!(decoded(&utf16[2..], Some("utf-16le")).unwrap(), ["café"]);
        assert_eq!(decoded("\u{feff}café".as_bytes(), Some("cp1252")).unwrap(), ["café"]);
    }

    #[test]
    fn the_first_line_that_is_not_in_the_encoding_is_named() {
        for (bytes, encoding, expected) in [
            (&b"tea\ncaf\xe9\n"[..], None, "file:2:1: this line is not UTF-8"),
            (b"\xef\xbb\xbftea\ncaf\xe9\n", None, "file:2:1: this line is not UTF-8"),
            (b"tea\ncaf\xe9\n", Some("shift_jis"), "file:2:1: this line is not Shift_JIS"),
        ] {
            assert_eq!(decoded(bytes, encoding).unwrap_err().to_string(), expected);
        }
    }

    #[test]
    fn endless_zeros_are_refused() {
        let error = Lines::new("zeros", io::repeat(0), None).next().unwrap().unwrap_err();
        assert!(error.cause().contains("not a text file"));
    }
}
