//! Bytes to lines of text, a chunk at a time.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::Encoding;
use super::problem::InputError;
use crate::message::{Message, Setting};

pub(crate) const LARGEST_YAML: usize = 32 << 20;

/// So many bytes are decoded together, with the rest of their last line.
const CHUNK: u64 = 128 << 10;

/// The lines of one input. After an error there are no more.
pub(crate) struct Lines {
    name: String,
    bytes: Option<Box<dyn BufRead>>,
    ahead: VecDeque<Result<String, InputError>>,
    count: usize,
    /// The encoding that the user has named, if any.
    encoding: Option<Encoding>,
    /// Whether an error may advise naming one.
    takes_encoding: bool,
}

/// More than this would pass the limit on pages.
const LONGEST_TEXT: usize = 4 << 20;

/// All of a text, such as a book's introduction.
pub(crate) fn read_whole(lines: Lines) -> Result<String, InputError> {
    let name = lines.name().to_owned();
    let mut text = String::new();
    for line in lines {
        text += &(line? + "\n");
        if text.len() > LONGEST_TEXT {
            return Err(InputError::whole(&name, "is larger than 4 MiB, the limit for a text"));
        }
    }
    Ok(text)
}

impl Lines {
    /// Without a named encoding the text is UTF-8. A byte-order mark wins over both.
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
            ahead: VecDeque::new(),
            count: 0,
            encoding,
            takes_encoding: true,
        }
    }

    /// The lines of a file for which the user can name no encoding.
    pub fn unicode(name: &str, bytes: impl Read + 'static) -> Self {
        Self { takes_encoding: false, ..Self::new(name, bytes, None) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text of a coming line, counted from 0, without consuming it.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index {
            let mut bytes = self.bytes.take()?;
            match self.decode_chunk(&mut bytes) {
                Ok(has_more) => self.bytes = has_more.then_some(bytes),
                Err(error) => self.ahead.push_back(Err(error)),
            }
        }
        self.ahead[index].as_deref().ok()
    }

    fn decode_chunk(&mut self, bytes: &mut dyn BufRead) -> Result<bool, InputError> {
        let mut chunk = Vec::new();
        let read = bytes.take(CHUNK).read_to_end(&mut chunk);
        read.and_then(|_| bytes.take(LARGEST_YAML as u64).read_until(b'\n', &mut chunk))
            .map_err(|error| InputError::whole(&self.name, format!("cannot be read: {error}")))?;
        let refuse = |line, cause| Err(InputError::on_line(&self.name, line + 1, cause));
        if chunk.contains(&0) || chunk.starts_with(b"{\\rtf") || chunk.starts_with(b"%PDF-") {
            let cause = "this is not a text file; save it as plain text or CSV, in UTF-8";
            return refuse(self.count, cause);
        }
        if chunk.len() > LARGEST_YAML {
            let cause = "a line is too long: the limit is 64 KiB, or 32 MiB for a whole YAML file";
            return refuse(self.count, cause);
        }
        for line in chunk.split_inclusive(|byte| *byte == b'\n') {
            // The decoder writes U+FFFD for bytes that the named encoding does not have.
            let is_sound = |text: &&str| self.encoding.is_none() || !text.contains('\u{fffd}');
            let text = str::from_utf8(line).ok().filter(is_sound).ok_or_else(|| self.garbled())?;
            // Files joined end to end carry byte-order marks in their middle, web pages break words
            // with spaces of no width, and DOS ends a file with Ctrl-Z.
            let is_plain = text.is_ascii() && !text.contains('\u{1a}');
            let text = if is_plain {
                Cow::Borrowed(text)
            } else {
                text.replace(['\u{feff}', '\u{200b}', '\u{2060}', '\u{1a}'], "").into()
            };
            let text = text.trim_end_matches('\n');
            for line in text.strip_suffix('\r').unwrap_or(text).split('\r') {
                self.count += 1;
                self.ahead.push_back(Ok(line.to_owned()));
            }
        }
        Ok(!chunk.is_empty())
    }

    /// The error for a next line whose bytes are not in the text's encoding.
    fn garbled(&self) -> InputError {
        let encoding = self.encoding.map_or("UTF-8", |named| named.0.name());
        let cause = format!("this line is not {encoding}");
        let help = match self.takes_encoding {
            true => Message::new(
                "save the file as UTF-8, or name its encoding, as in `{}`",
                [Setting::Encoding.set_to("windows-1252")],
            ),
            false => "save the file as UTF-8".into(),
        };
        InputError::on_line(&self.name, self.count + 1, cause).with_help(help)
    }
}

impl Iterator for Lines {
    type Item = Result<String, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.peek(0);
        self.ahead.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use std::io;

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
