//! The rules that print-on-demand services set for a book. `templates/presses.yaml` has the
//! figures.
//!
//! A *press* is such a service, and a *stock* is the paper and the ink of a book's interior. The
//! *trim* is the size of a page once it is cut, and the *bleed* is what is printed beyond that and
//! cut away.

use std::collections::BTreeMap;

use kurbo::Size;
use serde::Deserialize;

use crate::scene::{INCH, Inks, Length, Paper};
use crate::source::named_enum;

/// Sizes that differ by no more than this many points count as equal, since presses round theirs:
/// they give A4 as 8.27×11.69 in.
const TRIM_TOLERANCE: f64 = 0.01 * INCH;

named_enum! {
    /// A print-on-demand service.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
    #[non_exhaustive]
    pub enum Press {
        /// Amazon KDP
        #[default]
        Kdp = "kdp" as "KDP",
        /// Lulu
        Lulu = "lulu",
        /// IngramSpark, whose calculator tells you the width of the spine
        Ingram = "ingram" | "ingramspark" as "IngramSpark",
        /// Any printer that tells you the width of the spine
        Other = "other" as "another printer",
    }
}

named_enum! {
    /// The paper and the ink of a book's interior.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
    #[non_exhaustive]
    pub enum Stock {
        /// Black ink on white paper
        #[default]
        White = "white" as "Black on white",
        /// Black ink on cream paper
        Cream = "cream" as "Black on cream",
        /// Premium colour on white paper
        Colour = "colour" | "color" as "Premium colour",
        /// Standard colour on white paper
        StandardColour = "standard-colour" | "standard-color" as "Standard colour",
    }
}

impl Stock {
    pub(crate) fn has_colour(self) -> bool {
        matches!(self, Self::Colour | Self::StandardColour)
    }
}

/// The rules of one press.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct PressRules {
    /// What messages call the press.
    pub name: String,
    /// The trim sizes that the press offers.
    pub trims: Vec<TrimRange>,
    /// The fewest pages that a book may have, on any stock.
    fewest_pages: usize,
    /// The inner margin that a book needs, from each of these page counts on.
    gutter_from: BTreeMap<PageCount, Length>,
    /// The least distance between the trim and anything in the interior that does not bleed.
    pub page_margin: Length,
    /// Whether the last page must be blank.
    pub ends_blank: bool,
    /// The most ink on any spot in per cent, if the press takes only PDF/X-1a. It is 0 for a press
    /// that takes RGB.
    ink_limit: u16,
    pub bleed: Length,
    /// Whether a page of the interior that has bleed has it at the spine too.
    pub bleed_at_spine: bool,
    /// The least distance between the text on a cover and the trim.
    pub safe_margin: Length,
    /// The width that is added to the thickness of the pages to give that of the spine.
    spine: Length,
    /// Whether a given width of the spine must say which number of pages it is for.
    pub spine_needs_pages: bool,
    /// The fewest pages with which the spine may have text.
    pub spine_text_from: usize,
    /// The space that stays free on each side of the spine's text.
    spine_margin: Length,
    /// A spine that is narrower than this needs only half of that space.
    thin_spine: Length,
    /// The size of the area for the barcode, at the lower right of the back.
    pub barcode: Dimensions,
    /// The space between the barcode's area and the edges of the back.
    pub barcode_margin: Length,
    stocks: BTreeMap<Stock, StockRules>,
}

/// The rules of one press for one stock.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct StockRules {
    /// The thickness of one page. It is 0 if only the press knows it.
    page: Length,
    fewest_pages: usize,
    most_pages: usize,
    /// The trim sizes that have another limit than `most_pages`.
    most_pages_at: BTreeMap<TrimRange, usize>,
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

/// One trim size such as `a5`, or a range such as `4x6in..8.5x11.69in`, as it was written.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct TrimRange(pub String);

impl TrimRange {
    /// The smallest and the largest size in the range.
    fn ends(&self) -> Result<(Size, Size), String> {
        let (smallest, largest) = self.0.split_once("..").unwrap_or((&self.0, &self.0));
        let Dimensions(smallest) = smallest.to_owned().try_into()?;
        let Dimensions(largest) = largest.to_owned().try_into()?;
        Ok((smallest, largest))
    }

    /// Whether both the width and the height of a trim size lie in the range.
    pub fn holds(&self, trim: Size) -> bool {
        let Ok((smallest, largest)) = self.ends() else { return false };
        let fits_within = |inner: Size, outer: Size| (inner - outer).max_side() <= TRIM_TOLERANCE;
        fits_within(smallest, trim) && fits_within(trim, largest)
    }
}

impl TryFrom<String> for TrimRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let range = Self(text);
        range.ends()?;
        Ok(range)
    }
}

impl PressRules {
    /// The width of the spine in points, or `None` if the thickness of a page is not known.
    pub fn spine(&self, pages: usize, stock: Stock) -> Option<f64> {
        let thickness = self.stocks[&stock].page.points();
        (thickness > 0.0).then(|| pages as f64 * thickness + self.spine.points())
    }

    /// The width that text may take on a spine of this width, in points.
    pub fn spine_text_width(&self, spine: f64) -> f64 {
        let margins = if spine < self.thin_spine.points() { 1.0 } else { 2.0 };
        spine - margins * self.spine_margin.points()
    }

    /// Whether the press takes only PDF/X-1a, in which colours are separated into inks.
    pub fn takes_only_pdf_x(&self) -> bool {
        self.ink_limit > 0
    }

    /// The inks of a document in colour or in black, if the press takes only PDF/X-1a.
    pub fn inks(&self, has_colour: bool) -> Option<Inks> {
        let inks = if has_colour { Inks::Process { limit: self.ink_limit } } else { Inks::Black };
        self.takes_only_pdf_x().then_some(inks)
    }

    /// The inner margin, in points, that a book of so many pages needs at least.
    pub fn gutter(&self, pages: usize) -> f64 {
        let steps = self.gutter_from.range(..=PageCount(pages));
        steps.map(|(_, gutter)| gutter.points()).fold(0.0, f64::max)
    }

    /// The fewest pages that a book on this stock may have.
    pub fn fewest_pages(&self, stock: Stock) -> usize {
        self.fewest_pages.max(self.stocks[&stock].fewest_pages)
    }

    /// The most pages that a book may have. It is 0 for a size that is not printed on this stock.
    pub fn most_pages(&self, trim: Size, stock: Stock) -> usize {
        let rules = &self.stocks[&stock];
        for (range, most_pages) in &rules.most_pages_at {
            if range.holds(trim) {
                return *most_pages;
            }
        }
        rules.most_pages
    }
}
