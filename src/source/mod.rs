//! Text as the user typed it. Every value read from it remembers its place, so that any later
//! stage can point at the line and column of a mistake.

mod cells;
mod fields;
mod grid;
mod lines;
pub(crate) mod pasted;
mod problem;
mod sanitise;
mod span;
mod spanned;
pub(crate) mod text;
mod value;
mod yaml;
mod yaml_text;

pub(crate) use cells::{SEPARATORS, sheet_cells, whole_number};
pub(crate) use fields::{Fields, nearest, unknown};
pub(crate) use grid::{Grid, LONGEST_SIDE, Mark, cells_of, rows_of, split_rows};
pub(crate) use lines::{LARGEST_YAML, Lines};
pub(crate) use pasted::{LONG_DASHES, plain_moves, unfenced, unquoted, with_plain_spaces};
pub use problem::InputError;
pub(crate) use problem::{Problem, Problems};
pub(crate) use sanitise::one_line;
pub(crate) use span::{Source, Span};
pub(crate) use spanned::SpannedString;
pub(crate) use text::{
    Deferred, Draft, Excerpt, Header, Hints, Line, Names, Record, Records, TextReader,
    are_mostly_distinct, column_name, each_level, is_row, number_cells, size_of, tile,
    without_comment, words,
};
pub use value::BadValue;
pub(crate) use value::number_range;
pub(crate) use yaml::{Node, Value, parse_yaml};
pub(crate) use yaml_text::{is_remark, read_yaml_text};
