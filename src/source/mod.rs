//! Text as the user typed it. Every value that is read from it remembers its place, so that any
//! later stage can point at the line and column of a mistake.
//!
//! - [`Lines`] decodes bytes, and a [`Source`] holds the decoded text. A [`Span`] is a range of
//!   bytes in it.
//! - A [`Node`] is a YAML value with its span, and [`Fields`] are the keys of one map. Formats
//!   other than YAML fill `Fields` too, so that each kind of puzzle has only one thing to check.
//! - `text` has the tools with which those other formats take their lines apart.
//! - A [`Problem`] is a mistake at a span. Together with its source it makes an [`InputError`],
//!   which is what the user sees.

mod diagnostic;
mod encoding;
mod fields;
mod grid;
mod input_error;
mod lines;
mod named;
pub(crate) mod pasted;
mod problem;
mod quote;
mod sanitise;
mod span;
mod spanned;
mod text;
mod typed;
mod value;
mod yaml;
mod yaml_text;

pub use diagnostic::{Diagnostic, Severity, Status};
pub use encoding::Encoding;
pub(crate) use fields::{Fields, nearest, nearest_or_all, unknown};
pub(crate) use grid::{Grid, LONGEST_SIDE, Mark, rows_of, split_rows};
pub use input_error::InputError;
pub(crate) use lines::{LARGEST_YAML, Lines, read_whole};
pub(crate) use named::{Name, Named, is_same_name, named_enum, position_of_name};
pub(crate) use pasted::plain_moves;
pub(crate) use problem::{Problem, Problems, bail, problem};
pub(crate) use sanitise::one_line;
pub(crate) use span::{Source, Span};
pub(crate) use spanned::SpannedString;
pub(crate) use text::{
    AS_IT_STANDS, Assumptions, Drawing, Filled, Header, List, Opening, Reading, Roles, Rows,
    SEPARATORS, Token, column_name, commonest, fixed_width, is_empty_mark, passed_over, prose,
    skipped, stated_setting,
};
pub(crate) use typed::{YES_OR_NO, typed, yes_or_no};
pub use value::BadValue;
pub(crate) use value::{number_range, range_text};
pub(crate) use yaml::{Node, Value, parse_yaml};
pub(crate) use yaml_text::{is_remark, read_yaml_text, read_yaml_with_markdown};
