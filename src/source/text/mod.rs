//! The tools that the grammars of all text formats share.
//!
//! A *grammar* is the function that reads one format, such as a table of cars. It is given either
//! lines, each a [`Token`], or a grid that has been cut into cells, a [`Drawing`]. If the text
//! could be in its format, it offers a [`Reading`]. [`List`] and [`Header`] help with the formats
//! that have an item on each line, and [`prose`] tells data from a person's words.

mod drawing;
mod list;
pub(crate) mod prose;
mod reading;
mod stray;
mod table;
mod token;

pub(crate) use drawing::{AS_IT_STANDS, Drawing, Opening, Rows, fixed_width, is_empty_mark};
pub(crate) use list::List;
pub(crate) use reading::{Assumptions, Filled, Reading};
pub(crate) use stray::{passed_over, skipped, stated_setting};
pub(crate) use table::{Header, Roles};
pub(crate) use token::{SEPARATORS, Token, column_name, commonest};
