//! What the readers of text formats share: lines, tables, and the draft of a level.

mod draft;
mod excerpt;
mod levels;
pub(crate) mod numbers;
mod reader;
pub(crate) mod remarks;
mod table;
mod tokens;

pub(crate) use draft::{Deferred, Draft, Hints, Record, Records};
pub(crate) use excerpt::Excerpt;
pub(crate) use levels::each_level;
pub(crate) use numbers::{are_mostly_distinct, is_row, number_cells, tile, without_comment};
pub(crate) use reader::{Line, TextReader};
pub(crate) use table::{Header, Names};
pub(crate) use tokens::{column_name, size_of, words};
