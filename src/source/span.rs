//! The text of one input, and places in it.
//!
//! An *offset* counts bytes from the start of the text. A line's *index* counts from 0 within the
//! text, whereas its *number* counts from 1 within the file, of which the text may be only a part.

use std::ops::Range;

use super::sanitise::one_line;

/// A range of bytes in a [`Source`].
pub(crate) type Span = Range<usize>;

/// Whole lines of one input: all of a YAML file, or a part of a file that is streamed.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    /// The name of the input, as errors show it.
    pub name: String,
    /// The number, in the file, of the text's first line.
    pub first_line: usize,
    pub text: String,
    /// The offset at which each line starts. A final line break starts one more, empty, line.
    pub line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, first_line: usize, text: String) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset + 1));
        Self { name: name.to_owned(), first_line, text, line_starts }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number, in its file, of the line that holds this byte.
    pub fn line_number(&self, offset: usize) -> usize {
        self.first_line + self.line_of(offset)
    }

    /// The line number and the column of this byte. Columns count characters, from 1.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let index = self.line_of(offset);
        let before = &self.text[self.line_starts[index]..offset];
        (self.first_line + index, before.chars().count() + 1)
    }

    /// The place of this byte, written as `file:line:column`.
    pub fn place(&self, offset: usize) -> String {
        let (line, column) = self.line_and_column(offset);
        format!("{}:{line}:{column}", one_line(&self.name))
    }

    /// The index of the line that holds this byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    /// The span of the line with this index, without its line break.
    pub fn line_span(&self, index: usize) -> Span {
        let end = match self.line_starts.get(index + 1) {
            Some(next_start) => next_start - 1,
            None => self.text.len(),
        };
        self.line_starts[index]..end
    }
}
