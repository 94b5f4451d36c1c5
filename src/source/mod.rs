//! Text as the user typed it. Every value read from it remembers its place, so that any later
//! stage can point at the line and column of a mistake.

mod cells;
mod fields;
mod grid;
mod lines;
mod passage;
pub(crate) mod pasted;
mod problem;
mod value;
mod yaml;
mod yaml_text;

use std::ops::Range;

pub(crate) use cells::{SEPARATORS, sheet_cells, whole_number};
pub(crate) use fields::{Fields, nearest, unknown};
pub(crate) use grid::{Grid, LONGEST_SIDE, Mark, cells_of, rows_of, split_rows};
pub(crate) use lines::Lines;
pub(crate) use passage::Passage;
pub use problem::InputError;
pub(crate) use problem::{Problem, Problems};
pub use value::BadValue;
pub(crate) use value::number_range;
pub(crate) use yaml::{Node, Value, parse_yaml};
pub(crate) use yaml_text::{LARGEST_YAML, is_remark, read_yaml_text};

/// A range of bytes in a [`Source`].
pub(crate) type Span = Range<usize>;

/// Whole lines of one input: all of a YAML file, or one level of a streamed file.
#[derive(Debug)]
pub(crate) struct Source {
    name: String,
    first_line: usize,
    text: String,
    line_starts: Vec<usize>,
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

    /// The index, from 0, of the line that holds this byte.
    fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    /// A line without its line break.
    fn line_span(&self, index: usize) -> Span {
        let next = self.line_starts.get(index + 1);
        self.line_starts[index]..next.map_or(self.text.len(), |next| next - 1)
    }
}

/// Text on one line, with nothing in it that a terminal or a file format would obey.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}');
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
