//! The text of one input, and places in it.

use std::ops::Range;

use super::sanitise::one_line;

/// A range of bytes in a [`Source`].
pub(crate) type Span = Range<usize>;

/// Whole lines of one input: all of a YAML file, or one level of a streamed file.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub first_line: usize,
    pub text: String,
    pub line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, first_line: usize, text: String) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            name: name.to_owned(),
            first_line,
            line_starts: std::iter::once(0).chain(breaks).collect(),
            text,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number, in its file, of the line that holds this byte.
    pub fn line_number(&self, offset: usize) -> usize {
        self.first_line + self.line_of(offset)
    }

    /// The line and the column of this byte, both counted from 1.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let line = self.line_of(offset);
        (self.first_line + line, self.text[self.line_starts[line]..offset].chars().count() + 1)
    }

    /// `file:line:column` of this byte.
    pub fn place(&self, offset: usize) -> String {
        let (line, column) = self.line_and_column(offset);
        format!("{}:{line}:{column}", one_line(&self.name))
    }

    /// The index, from 0, of the line that holds this byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    /// A line without its line break.
    pub fn line_span(&self, index: usize) -> Span {
        let next = self.line_starts.get(index + 1);
        self.line_starts[index]..next.map_or(self.text.len(), |next| next - 1)
    }
}
