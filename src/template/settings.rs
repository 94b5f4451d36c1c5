//! The measures of a template. `templates/default.yaml` explains each.

use std::num::NonZeroUsize;

use serde::Deserialize;

use crate::scene::{CardSize, Length, Paper};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PageSettings {
    pub paper: Paper,
    pub margin: Length,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct GridSettings {
    pub columns: Columns,
    pub smallest_label: FontSize,
    pub largest_label: FontSize,
    pub column_gap: Length,
    pub row_gap: Length,
    pub start_board: Length,
    pub moves_per_group: NonZeroUsize,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TextSizes {
    pub title: FontSize,
    pub body: FontSize,
    pub moves: FontSize,
    pub caption: FontSize,
    pub footer: FontSize,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct BookSettings {
    pub margin: Length,
    pub gutter: Length,
    pub puzzles_per_page: Columns,
    pub solution_label: FontSize,
    pub cover: bool,
    pub press: bool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CardSettings {
    pub size: CardSize,
    pub margin: Length,
}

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
