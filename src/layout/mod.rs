//! Levels, answers and a template to pages of scene. No layout knows a kind of puzzle.

mod book;
mod cards;
mod cell;
mod cell_grid;
mod diagram;
mod difficulty;
mod display;
mod duplex;
mod error;
mod flow;
mod graph;
mod limits;
mod move_string;
mod playset;
mod prose;
mod qr_code;
mod reasons;
mod sheet;
mod solved;
mod stages;
mod statement;
mod steps;
mod style;
mod worksheet;

pub use book::{
    BookOptions, Booklet, ChapterOptions, CoverDesign, CoverOptions, CoverPicture, Solutions,
};
pub(crate) use book::{lay_out_book, lay_out_cover, lay_out_playset};
pub use cards::{CardLayout, CardOptions};
pub(crate) use cards::{lay_out_calibration, lay_out_cards};
pub use diagram::DiagramOptions;
pub(crate) use diagram::Diagrams;
pub use error::LayoutError;
pub(crate) use graph::lay_out_graph;
pub(crate) use limits::{most_boards, most_diagrams};
pub(crate) use sheet::lay_out_sheets;
pub(crate) use style::Style;
pub use worksheet::WorksheetOptions;
pub(crate) use worksheet::lay_out_worksheet;

#[cfg(test)]
mod fit_tests;
#[cfg(test)]
mod testing;
