//! Page layout: this module turns levels, their answers and a template into the pages of a
//! document. It works the same for every kind of puzzle, and knows none of them by name.
//!
//! There is a folder for each sort of document: `sheet` (solution sheets), `book`, `worksheet`,
//! `cards`, `diagram` (pictures for the web) and `graph` (maps of a search). `slides` has a single
//! file. The other files beside the folders hold the parts that those documents share.
//!
//! These terms are used throughout:
//!
//! - A *row* is a picture that is never broken across pages, such as one line of text or one line
//!   of diagrams. Most parts of a document return rows, which are then broken into pages.
//! - A *room* is the space that something may take, but need not fill.
//! - A *pitch* is the distance from the start of one column or row to the start of the next.
//! - The *label size* is the type size of the labels on a puzzle's pieces. A board grows in
//!   proportion to it, so it also serves as the board's scale.
//! - The *unit size* of a picture is its size at a label size of 1.
//! - A *look* is the template's choice among the forms that a part of a page can take.
//! - An *em* is a length equal to the type size of the text in question.
//!
//! Lengths are in points, except in pictures for the web, where they are in pixels.

mod book;
mod boxes;
mod cards;
mod cell;
mod cell_grid;
mod diagram;
mod difficulty;
mod display_type;
mod duplex;
mod error;
mod graph;
mod headings;
mod hint_content;
mod illustration;
mod limits;
mod look_colours;
mod marks;
mod move_string;
mod ornaments;
mod page_builder;
mod pills;
mod playset;
mod prose;
mod qr_code;
mod reasons;
mod rungs;
#[cfg(feature = "scan")]
mod scan_proof;
mod scenery;
mod sentences;
mod sheet;
mod slides;
mod solved;
mod specimens;
mod stage_rows;
mod stages;
mod statement;
mod steps;
mod style;
mod table;
mod worksheet;

pub use book::{BookOptions, Booklet, ChapterOptions, CoverOptions, Isbn, Solutions, Spine};
pub(crate) use book::{lay_out_book, lay_out_cover, lay_out_front_cover, lay_out_playset};
pub use cards::{CardBack, CardLayout, CardOptions};
pub(crate) use cards::{Deck, Side, lay_out_calibration, lay_out_cards};
pub use diagram::DiagramOptions;
pub(crate) use diagram::Diagrams;
pub use error::LayoutError;
pub(crate) use graph::{MapOptions, lay_out_graph};
pub(crate) use limits::{most_boards, most_diagrams, require_printable_illustration};
pub use rungs::Hints;
#[cfg(feature = "scan")]
pub(crate) use scan_proof::lay_out_scan_proof;
pub(crate) use sheet::lay_out_sheets;
pub(crate) use slides::lay_out_slides;
pub(crate) use style::Style;
pub use worksheet::WorksheetOptions;
pub(crate) use worksheet::{
    ClassSet, ClassSheet, Handout, LetteredSheet, lay_out_class_set, lay_out_worksheet,
    lay_out_worksheet_playset,
};

#[cfg(test)]
mod fit_tests;
#[cfg(test)]
mod testing;
