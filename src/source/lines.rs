//! Bytes to lines of text, a chunk at a time.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::rc::Rc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::problem::InputError;

pub(crate) const LARGEST_YAML: usize = 32 << 20;

/// So many bytes are decoded together, with the rest of their last line.
const CHUNK: u64 = 128 << 10;

/// The lines of one input. After an error there are no more.
pub(crate) struct Lines {
    name: String,
    bytes: Option<Box<dyn BufRead>>,
    ahead: VecDeque<Result<String, InputError>>,
    count: usize,
    /// The encoding that was guessed for text that is not Unicode.
    pub guessed: Rc<OnceCell<&'static Encoding>>,
}

/// More than this would pass the limit on pages.
const LONGEST_TEXT: usize = 16 << 20;

/// All of a text, such as a book's introduction.
pub(crate) fn read_whole(name: &str, bytes: impl Read + 'static) -> Result<String, InputError> {
    let mut text = String::new();
    for line in Lines::new(name, bytes) {
        text += &(line? + "\n");
        if text.len() > LONGEST_TEXT {
            return Err(InputError::whole(name, "is larger than 16 MiB, the limit for a text"));
        }
    }
    Ok(text)
}

impl Lines {
    pub fn new(name: &str, bytes: impl Read + 'static) -> Self {
        let mut bytes = BufReader::new(bytes);
        // Release 1 opened UTF-16 without a byte-order mark, which no detector offers.
        let unmarked = match bytes.fill_buf().unwrap_or_default() {
            [1..=255, 0, _, 0 | 0x20, ..] => Some(UTF_16LE),
            [0, 1..=255, 0 | 0x20, ..] => Some(UTF_16BE),
            _ => None,
        };
        let mut utf16 = DecodeReaderBytesBuilder::new();
        let bytes = utf16.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(bytes);
        let bytes = Some(Box::new(BufReader::new(bytes)) as _);
        let (name, ahead) = (name.to_owned(), VecDeque::new());
        Self { name, bytes, ahead, count: 0, guessed: Rc::default() }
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
            return refuse(self.count, "this is not a text file; save it as plain text or CSV");
        }
        if chunk.len() > LARGEST_YAML {
            let cause = "a line is too long: the limit is 64 KiB, or 32 MiB for a whole YAML file";
            return refuse(self.count, cause);
        }
        for line in chunk.split_inclusive(|byte| *byte == b'\n') {
            let guessed = |_| self.guess(&chunk).decode(line).0;
            let text = str::from_utf8(line).map_or_else(guessed, Into::into);
            // Files joined end to end carry byte-order marks in their middle, web pages break words
            // with spaces of no width, and DOS ends a file with Ctrl-Z.
            let is_plain = text.is_ascii() && !text.contains('\u{1a}');
            let text = if is_plain {
                text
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

    /// Pasting puts hard spaces, dots and dashes between a board's letters. They are alike in all
    /// of Windows's code pages, and would pass for halves of Chinese characters.
    fn guess(&self, chunk: &[u8]) -> &'static Encoding {
        self.guessed.get_or_init(|| {
            let mut letters = chunk.to_vec();
            letters.retain(|byte| !matches!(byte, 0x85 | 0x91..=0x97 | 0xa0 | 0xb7));
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&letters, true);
            detector.guess(None, Utf8Detection::Deny)
        })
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

    fn lines(bytes: &[u8]) -> Vec<String> {
        let lines = Lines::new("file", io::Cursor::new(bytes.to_vec()));
        lines.map(Result::unwrap).collect()
    }

    #[test]
    fn every_line_ending_ends_one_line() {
        assert_eq!(lines(b"a\r\nb\rc\n\r\nd"), ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn usual_encodings_give_the_same_text() {
        let utf16: Vec<u8> = "\u{feff}café\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["café".as_bytes(), "\u{feff}café".as_bytes(), b"caf\xe9", &utf16, &utf16[2..]]
        {
            assert_eq!(lines(bytes), ["café"]);
        }
    }

    #[test]
    fn endless_zeros_are_refused() {
        let error = Lines::new("zeros", io::repeat(0)).next().unwrap().unwrap_err();
        assert!(error.cause().contains("not a text file"));
    }
}
