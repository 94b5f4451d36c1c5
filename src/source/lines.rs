//! Bytes to lines of text, whatever the encoding and the line ending, one line at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::problem::InputError;

/// The lines of one input. After an error there are no more.
pub(crate) struct Lines {
    name: String,
    bytes: Box<dyn BufRead>,
    ahead: VecDeque<Result<String, InputError>>,
    count: usize,
    after_carriage_return: bool,
    ended: bool,
}

/// UTF-16 with no byte-order mark shows in a zero beside every Latin letter.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let all = |is_latin: fn(&[u8]) -> bool| start.len() >= 4 && start.chunks(2).all(is_latin);
    let little = all(|pair| matches!(pair, [1..=255, 0] | [_, 0x20])) && start[1] == 0;
    let big = all(|pair| matches!(pair, [0, 1..=255] | [0x20, _])) && start[0] == 0;
    little.then_some(UTF_16LE).or(big.then_some(UTF_16BE))
}

/// What a file is that starts so, if it is a document and not text.
fn document_type(first_line: &[u8]) -> Option<&'static str> {
    let types: [(&[u8], _); 4] = [
        (b"PK\x03\x04", "a workbook, a document or a ZIP archive"),
        (b"{\\rtf", "a word processor's RTF"),
        (b"%PDF-", "a PDF"),
        (b"\x1f\x8b", "compressed with gzip"),
    ];
    types.into_iter().find(|(start, _)| first_line.starts_with(start)).map(|(_, name)| name)
}

impl Lines {
    pub fn new(name: &str, mut bytes: impl Read + 'static) -> Self {
        // An error here comes again with the next read, where it is reported.
        let mut start = Vec::new();
        let _ = bytes.by_ref().take(16).read_to_end(&mut start);
        // A byte-order mark selects UTF-16; anything else passes through as it is.
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16(&start))
            .utf8_passthru(true)
            .strip_bom(true)
            .build(io::Cursor::new(start).chain(bytes));
        Self {
            name: name.to_owned(),
            bytes: Box::new(BufReader::new(decoded)),
            ahead: VecDeque::new(),
            count: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text of a coming line, counted from 0, without consuming it.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead[index].as_ref().ok().map(String::as_str)
    }

    fn read(&mut self) -> Option<Result<String, InputError>> {
        if self.ended {
            return None;
        }
        self.count += 1;
        let line = match self.read_bytes() {
            Ok(None) => None,
            Ok(Some(bytes)) => Some(self.decode(bytes)),
            Err(error) => {
                Some(Err(InputError::whole(&self.name, format!("cannot be read: {error}"))))
            }
        };
        self.ended = !matches!(line, Some(Ok(_)));
        line
    }

    /// One line, ended by LF, CR or both. It stops early once past the largest size of any format.
    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() <= LARGEST_YAML {
            let buffer = self.bytes.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.bytes.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Ok(Some(line))
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<String, InputError> {
        let refuse = |cause: &str| Err(InputError::on_line(&self.name, self.count, cause));
        if let Some(name) = document_type(&bytes).filter(|_| self.count == 1) {
            return refuse(&format!(
                "this is not a text file, but {name}; save it as plain text or CSV"
            ));
        }
        if bytes.contains(&0) {
            return refuse("this is not a text file; save it as plain text in UTF-8");
        }
        if bytes.len() > LARGEST_YAML {
            return refuse(
                "this line is too long: the limit is 64 KiB, or 32 MiB for a whole YAML file",
            );
        }
        // What is not UTF-8 was most likely saved by an older Windows program.
        let text = String::from_utf8(bytes).unwrap_or_else(|error| {
            encoding_rs::WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        // Files joined end to end carry byte-order marks in their middle, web pages break words
        // with spaces of no width, and DOS ends a file with Ctrl-Z.
        let mut text = if text.is_ascii() {
            text
        } else {
            text.replace(['\u{feff}', '\u{200b}', '\u{2060}'], "")
        };
        text.truncate(text.trim_end_matches('\u{1a}').len());
        Ok(text)
    }
}

impl Iterator for Lines {
    type Item = Result<String, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}

pub(crate) const LARGEST_YAML: usize = 32 << 20;

#[cfg(test)]
mod tests {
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
