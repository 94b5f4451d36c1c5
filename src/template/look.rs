//! The section `look` of a template chooses among the forms that each part of a page can take. The
//! built-in looks `trade` and `kids` are sets of these choices, and a user can mix them freely.

use serde::Deserialize;

use crate::scene::{Colour, Length};
use crate::source::named_enum;

/// The section `look`. `templates/default.yaml` explains each key.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct LookSettings {
    pub display_headings: bool,
    pub capitals: bool,
    pub badges: bool,
    pub typeset_moves: bool,
    pub grade_marks: GradeMarks,
    pub large_numbers: bool,
    pub move_boxes: MoveBoxes,
    pub scenery: bool,
    pub chapter_openers: bool,
    pub rules_spread: bool,
    pub stage_rows: bool,
    pub stage_board: Length,
    pub cover: CoverDesign,
    pub panel: Colour,
    pub band: Colour,
    pub tint: Colour,
}

named_enum! {
    /// The marks that show a puzzle's grade.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum GradeMarks {
        /// Five circles
        Dots = "dots",
        /// Five bars with round ends
        Dashes = "dashes",
        /// Five stars
        Stars = "stars",
    }
}

named_enum! {
    /// The boxes in which a reader writes down moves.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum MoveBoxes {
        /// No boxes
        None = "none",
        /// A ruled table
        Square = "square",
        /// Large separate boxes, for a child's handwriting
        Round = "round",
    }
}

named_enum! {
    /// A front cover that is made from the book's own puzzles.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    #[non_exhaustive]
    pub enum CoverDesign {
        /// The design that the template's look names, which is bold by default
        #[default]
        Auto = "auto" as "As suits the look",
        /// One large puzzle under a large title
        Bold = "bold",
        /// Many puzzles around a band with the title
        Mosaic = "mosaic",
        /// One large puzzle and a few from easy to hard, between two bands
        Classic = "classic",
        /// A title as wide as the page, over a tilted puzzle on a strong colour
        Poster = "poster",
        /// A tilted puzzle in its scenery, under a title for children
        Scenic = "scenic",
    }
}
