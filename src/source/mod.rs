//! Text as the user typed it. Every value read from it remembers its place, so that any later
//! stage can point at the line and column of a mistake.

mod encoding;
mod fields;
mod grid;
mod lines;
pub(crate) mod pasted;
mod problem;
mod sanitise;
mod span;
mod spanned;
mod text;
mod typed;
mod value;
mod yaml;
mod yaml_text;

pub use encoding::Encoding;
pub(crate) use fields::{Fields, nearest, unknown};
pub(crate) use grid::{Grid, LONGEST_SIDE, Mark, rows_of, split_rows};
pub(crate) use lines::{LARGEST_YAML, Lines, read_whole};
pub(crate) use pasted::plain_moves;
pub use problem::InputError;
pub(crate) use problem::{Problem, Problems, bail, problem};
pub(crate) use sanitise::one_line;
pub(crate) use span::{Source, Span};
pub(crate) use spanned::SpannedString;
pub(crate) use text::{
    AS_IT_STANDS, Drawing, Filled, Header, Hints, List, Opening, Reading, Roles, Rows, SEPARATORS,
    Token, column_name, commonest, fixed_width, is_empty_mark, passed_over, prose, skipped,
    stated_rule,
};
pub(crate) use typed::{YES_OR_NO, typed};
pub use value::BadValue;
pub(crate) use value::number_range;
pub(crate) use yaml::{Node, Value, parse_yaml};
pub(crate) use yaml_text::{is_remark, read_yaml_text, read_yaml_with_markdown};
