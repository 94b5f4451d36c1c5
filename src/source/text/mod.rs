//! What the grammars of text formats share: tokens, lists, tables, drawn grids and readings.

mod drawing;
mod list;
pub(crate) mod prose;
mod reading;
mod table;
mod token;

pub(crate) use drawing::{AS_IT_STANDS, Drawing, Opening, Rows, fixed_width, is_empty_mark};
pub(crate) use list::{List, passed_over, skipped, stated_rule};
pub(crate) use reading::{Filled, Hints, Reading};
pub(crate) use table::{Header, Roles};
pub(crate) use token::{SEPARATORS, Token, column_name, commonest};
