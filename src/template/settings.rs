//! These types hold the measures of a template. Each struct is one section of the template's YAML,
//! and `templates/default.yaml` gives the default values.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::Deserialize;

use crate::scene::{CardSize, Length, Paper};
use crate::source::named_enum;

/// The section `page`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PageSettings {
    pub paper: Paper,
    pub margin: Length,
}

/// The section `grid`, which shapes a solution's diagrams and its move string.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct GridSettings {
    /// The number of diagrams in a row.
    pub columns: Columns,
    /// The smallest type size that counts as legible, for the labels on pieces and for all text.
    pub smallest_label: FontSize,
    /// The largest type size of the labels in a sheet's diagrams.
    pub largest_label: FontSize,
    /// The space between diagrams in a row.
    pub column_gap: Length,
    /// The space between rows of diagrams.
    pub row_gap: Length,
    /// The longer side of the start position on a sheet.
    pub start_board: Length,
    /// The number of moves in each numbered group of a move string.
    pub moves_per_group: NonZeroUsize,
}

/// The section `text`, which has the type sizes.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TextSizes {
    pub title: FontSize,
    pub body: FontSize,
    /// The size of a move string.
    pub moves: FontSize,
    /// The size of the caption of a diagram.
    pub caption: FontSize,
    /// The size of footers, running heads and page numbers.
    pub footer: FontSize,
}

impl TextSizes {
    /// The sizes for a projector, which a class can read from the back of the room.
    pub const ON_SLIDES: Self = Self {
        title: FontSize(36.0),
        body: FontSize(24.0),
        moves: FontSize(24.0),
        caption: FontSize(20.0),
        footer: FontSize(16.0),
    };
}

/// The section `book`.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct BookSettings {
    /// The size of a book's pages, if it is not that of the template's paper.
    pub trim: AutoOr<Paper>,
    pub margin: Length,
    /// The width that is added to the margin at the spine.
    pub gutter: Length,
    pub puzzles_per_page: Columns,
    /// The size of the labels in the diagrams of the solutions, before they grow to fill a row.
    pub solution_label: FontSize,
    /// Whether the book starts with a cover, or else with a plain title page.
    pub cover: bool,
    /// Whether the book keeps the rules of print on demand.
    pub press: bool,
}

/// The section `cards`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CardSettings {
    pub size: CardSize,
    pub margin: Length,
}

named_enum! {
    /// The key `wording`, which says whom the sentences are written for.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Wording {
        /// For anyone
        Usual = "usual",
        /// For readers of about seven
        Simple = "simple",
    }
}

/// A value that `auto` leaves to be settled by something else.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err: Display>")]
pub(crate) struct AutoOr<T>(pub Option<T>);

impl<T: FromStr<Err: Display>> TryFrom<String> for AutoOr<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.trim() {
            "auto" => Ok(Self(None)),
            value => value.parse().map(|value| Self(Some(value))).map_err(|bad| bad.to_string()),
        }
    }
}

/// A number of columns, or of puzzles to a page, that may be left to the layout.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Columns {
    Auto,
    Fixed(NonZeroUsize),
}

impl TryFrom<String> for Columns {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.trim() {
            "auto" => Ok(Self::Auto),
            count => count
                .parse()
                .map(Self::Fixed)
                .map_err(|_| format!("`{text}` is not auto or a number from 1")),
        }
    }
}

/// A type size, from 2 to 200 points.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "Length")]
pub(crate) struct FontSize(f64);

impl FontSize {
    pub fn points(self) -> f64 {
        self.0
    }
}

impl TryFrom<Length> for FontSize {
    type Error = &'static str;

    fn try_from(length: Length) -> Result<Self, Self::Error> {
        let points = length.points();
        if (2.0..=200.0).contains(&points) {
            Ok(Self(points))
        } else {
            Err("a text size must be from 2pt to 200pt")
        }
    }
}
