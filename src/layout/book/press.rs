//! The rules of print on demand. Sizes, gutters and page counts are the press's own, and the rest Amazon KDP's.

use std::collections::HashMap;

use kurbo::Size;

use super::contents::{Book, Margins};
use crate::layout::error::LayoutError;
use crate::layout::flow::RULE_WEIGHT;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Colour, INCH, Item, Page, Picture, Symbol};
use crate::template::{PressRules, Stock};

pub(super) const SMALLEST_TEXT: f64 = 7.0;
const LOWEST_DPI: f64 = 300.0;
const SMALLEST_MARGIN: f64 = 0.25 * INCH;
/// A tenth of black.
const LIGHTEST_GREY: u8 = 229;

pub(super) fn bind(
    book: &Book,
    size: Size,
    rules: &PressRules,
    stock: Stock,
) -> Result<Vec<Page>, LayoutError> {
    // A wider gutter can make more pages, which can need a wider gutter.
    let wanted = book.margins();
    let mut least = rules.gutter(0);
    let mut pages = loop {
        // Ink may reach a hair past the type area, and what is seen of the inner margin is less
        // than all.
        let margins = Margins {
            outer: wanted.outer.max(SMALLEST_MARGIN.max(rules.safe_margin.points()) + 1.0),
            inner: wanted.inner.max(least + SMALLEST_MARGIN),
        };
        let pages = book.bind(size, margins)?;
        if rules.gutter(pages.len()) <= least {
            break pages;
        }
        least = rules.gutter(pages.len());
    };
    // Without a cover, nothing says which stock it is for.
    let is_grey = book.options.cover.is_some() && !stock.has_colour();
    let mut preflight = Preflight { is_grey, ..Preflight::new() };
    for page in &mut pages {
        (page.links, page.bookmarks) = Default::default();
        page.paper = preflight.ink(page.paper);
        preflight.strengthen(&mut page.picture.items);
    }
    let (count, name) = (pages.len(), &rules.name);
    let (fewest, most) = (rules.fewest_pages(stock), rules.most_pages(size, stock));
    let trims: Vec<_> = rules.trims.iter().map(|trims| trims.0.replace("..", " to ")).collect();
    let broken = [
        (
            !rules.trims.iter().any(|trims| trims.holds(size)),
            format!(
                "its pages are {:.2}×{:.2} in, and {name} prints {}",
                size.width / INCH,
                size.height / INCH,
                trims.join(", ")
            ),
        ),
        (count < fewest, format!("it has {count} pages, and needs at least {fewest}; add levels")),
        (most == 0, format!("{name} does not print pages of this size on this stock")),
        (
            count > most && most > 0,
            format!(
                "it has {count} pages, and may have at most {most} at this size and on this paper; choose fewer levels"
            ),
        ),
        (
            preflight.smallest_text < SMALLEST_TEXT - 1e-6,
            format!(
                "it has text of {:.1} pt, and the least is {SMALLEST_TEXT} pt",
                preflight.smallest_text
            ),
        ),
        preflight.resolution("it"),
        (book.options.booklet.is_some(), Warning::SINGLE_PAGES.to_owned()),
    ];
    broken
        .into_iter()
        .filter(|(is_broken, _)| *is_broken)
        .for_each(|(_, rule)| book.style.warn(Warning::PressRule(rule)));
    Ok(pages)
}

pub(super) fn check_images(cover: &Picture, style: &Style) {
    let mut preflight = Preflight::new();
    preflight.strengthen(&mut cover.items.clone());
    if let (true, rule) = preflight.resolution("its cover") {
        style.warn(Warning::PressRule(rule));
    }
}

/// Preflight: thickens hairlines and darkens tints that a press would lose, and notes what it
/// cannot mend.
struct Preflight {
    symbols: HashMap<Symbol, Symbol>,
    smallest_text: f64,
    lowest_dpi: f64,
    /// Whether colours become greys.
    is_grey: bool,
}

impl Preflight {
    fn new() -> Self {
        Self {
            symbols: HashMap::new(),
            smallest_text: f64::INFINITY,
            lowest_dpi: f64::INFINITY,
            is_grey: false,
        }
    }

    /// Whether the rule on images is broken, and how.
    fn resolution(&self, part: &str) -> (bool, String) {
        let dpi = self.lowest_dpi.round();
        (
            dpi < LOWEST_DPI,
            format!("{part} has an image of {dpi} dpi, and the least is {LOWEST_DPI}"),
        )
    }

    fn ink(&mut self, colour: Colour) -> Colour {
        let colour = if self.is_grey { colour.in_grey() } else { colour };
        let is_faint = colour.is_grey() && colour.0 > LIGHTEST_GREY && colour != Colour::WHITE;
        if is_faint { Colour(LIGHTEST_GREY, LIGHTEST_GREY, LIGHTEST_GREY) } else { colour }
    }

    fn strengthen(&mut self, items: &mut [Item]) {
        for item in items {
            match item {
                Item::Shape(shape) => {
                    shape.fill = shape.fill.map(|fill| self.ink(fill));
                    if let Some(stroke) = &mut shape.stroke {
                        let scale = (RULE_WEIGHT / stroke.width).max(1.0);
                        (stroke.colour, stroke.width) =
                            (self.ink(stroke.colour), stroke.width.max(RULE_WEIGHT));
                        stroke.dash = stroke.dash.map(|[on, off]| [on, off * scale]);
                    }
                }
                Item::Text(text) if text.line.runs.is_empty() => {}
                Item::Text(text) => {
                    (text.colour, self.smallest_text) =
                        (self.ink(text.colour), self.smallest_text.min(text.size))
                }
                Item::Image(image) => self.lowest_dpi = self.lowest_dpi.min(image.dpi()),
                Item::Group(_, inner) => self.strengthen(inner),
                Item::Stamp(_, symbol) => {
                    if !self.symbols.contains_key(symbol) {
                        let mut inner = symbol.items().to_vec();
                        self.strengthen(&mut inner);
                        self.symbols.insert(symbol.clone(), Symbol::new(inner));
                    }
                    *symbol = self.symbols[symbol].clone();
                }
            }
        }
    }
}
