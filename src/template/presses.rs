//! What print-on-demand services ask of a book. `templates/presses.yaml` explains each figure.

use std::collections::BTreeMap;

use kurbo::Size;
use serde::Deserialize;

use crate::scene::{INCH, Length, Paper};

/// A print-on-demand service.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Press {
    /// Amazon KDP
    #[default]
    Kdp,
    /// Lulu
    Lulu,
    /// Any printer that tells you the width of the spine
    Other,
}

/// The paper and the ink of a book's interior.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stock {
    /// Black ink on white paper
    #[default]
    White,
    /// Black ink on cream paper
    Cream,
    /// Premium colour on white paper
    #[serde(alias = "color")]
    Colour,
    /// Standard colour on white paper
    #[serde(rename = "standard-colour", alias = "standard-color")]
    StandardColour,
}

impl Stock {
    pub(crate) fn has_colour(self) -> bool {
        matches!(self, Self::Colour | Self::StandardColour)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct PressRules {
    pub name: String,
    pub trims: Vec<Trims>,
    fewest_pages: usize,
    /// The inner margin that a book needs, from each of these page counts on.
    gutter_from: BTreeMap<PageCount, Length>,
    pub bleed: Length,
    pub safe_margin: Length,
    spine: Length,
    pub spine_text_from: usize,
    pub spine_margin: Length,
    pub barcode: Dimensions,
    pub barcode_margin: Length,
    stocks: BTreeMap<Stock, StockRules>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct StockRules {
    page: Length,
    fewest_pages: usize,
    most_pages: usize,
    most_pages_at: BTreeMap<Trims, usize>,
}

/// A number of pages as the key of a map, which a template gives as text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct PageCount(usize);

impl TryFrom<String> for PageCount {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self).map_err(|_| format!("`{text}` is not a number of pages"))
    }
}

/// A width and a height, as in `2x1.2in`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Dimensions(pub Size);

impl TryFrom<String> for Dimensions {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let size = Paper::measure(&text.trim().to_lowercase());
        size.map(Self).ok_or_else(|| format!("`{text}` is not a size such as 6x9in or a5"))
    }
}

/// One trim size, or all from one to another, as it was written.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Trims(pub String);

impl Trims {
    fn ends(&self) -> Result<[Size; 2], String> {
        let (least, most) = self.0.split_once("..").unwrap_or((&self.0, &self.0));
        Ok([Dimensions::try_from(least.to_owned())?.0, Dimensions::try_from(most.to_owned())?.0])
    }

    /// Presses give A4 as 8.27×11.69 in, so a hundredth of an inch is no difference.
    pub fn holds(&self, trim: Size) -> bool {
        let is_within = |a: Size, b: Size| (a - b).max_side() <= 0.01 * INCH;
        self.ends().is_ok_and(|[least, most]| is_within(least, trim) && is_within(trim, most))
    }
}

impl TryFrom<String> for Trims {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let trims = Self(text);
        trims.ends().map(|_| trims)
    }
}

impl PressRules {
    /// In points, if the press has a formula.
    pub fn spine(&self, pages: usize, stock: Stock) -> Option<f64> {
        let page = self.stocks[&stock].page.points();
        (page > 0.0).then(|| pages as f64 * page + self.spine.points())
    }

    /// The inner margin, in points, that a book of so many pages needs at least.
    pub fn gutter(&self, pages: usize) -> f64 {
        let steps = self.gutter_from.range(..=PageCount(pages));
        steps.map(|(_, gutter)| gutter.points()).fold(0.0, f64::max)
    }

    pub fn fewest_pages(&self, stock: Stock) -> usize {
        self.fewest_pages.max(self.stocks[&stock].fewest_pages)
    }

    /// It is 0 for a size that the press does not print on this stock.
    pub fn most_pages(&self, trim: Size, stock: Stock) -> usize {
        let stock = &self.stocks[&stock];
        let own = stock.most_pages_at.iter().find(|(trims, _)| trims.holds(trim));
        own.map_or(stock.most_pages, |(_, most)| *most)
    }
}
