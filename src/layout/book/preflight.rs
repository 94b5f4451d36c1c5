//! Preflight is the last pass over pages before they go to a press.
//!
//! It corrects what it can: it thickens hairlines and darkens faint tints, which a press would
//! lose, and it can turn colours into greys and near-blacks into black. It also measures what it
//! cannot correct, which is the smallest type and the lowest resolution of an image.

use std::collections::HashMap;

use crate::layout::boxes::RULE_WEIGHT;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Colour, Item, Page, Shape, Symbol};
use crate::template::PressRules;

/// The lowest resolution that a press accepts for an image, in dots per inch.
const LOWEST_DPI: f64 = 300.0;
/// The faintest tint that a press prints, which is 10% black.
const LIGHTEST_GREY: Colour = Colour(229, 229, 229);
/// A colour counts as black if none of its channels is above this.
const LIGHTEST_BLACK: u8 = 0x33;

/// The state of one pass over a document.
pub(super) struct Preflight {
    /// Whether colours become greys.
    is_greyscale: bool,
    /// Whether hairlines and faint tints are corrected. A cover is printed finely enough for them.
    strengthens: bool,
    /// Whether what looks black becomes black. A press that takes separated inks wants black type in
    /// solid black ink alone, since several inks would blur it and a tint would fray it.
    purifies_black: bool,
    /// The corrected copy of each symbol. A symbol is a drawing that a file holds once and stamps
    /// many times, so all its stamps must get the same copy.
    corrected_symbols: HashMap<Symbol, Symbol>,
    smallest_text: f64,
    lowest_dpi: f64,
}

impl Preflight {
    /// A pass over an interior, which may turn the colours of shapes and text into greys.
    pub fn of_interior(is_greyscale: bool, rules: &PressRules) -> Self {
        Self { is_greyscale, strengthens: true, ..Self::of_cover(rules) }
    }

    pub fn of_cover(rules: &PressRules) -> Self {
        Self {
            is_greyscale: false,
            strengthens: false,
            purifies_black: rules.takes_only_pdf_x(),
            corrected_symbols: HashMap::new(),
            smallest_text: f64::INFINITY,
            lowest_dpi: f64::INFINITY,
        }
    }

    /// Corrects a page, and removes its links and bookmarks, which a press does not accept.
    pub fn correct_page(&mut self, page: &mut Page) {
        page.links.clear();
        page.bookmarks.clear();
        page.paper = self.printable(page.paper);
        self.correct_items(&mut page.picture.items);
    }

    /// The size of the smallest type so far, in points. It is infinite if there was no text.
    pub fn smallest_text(&self) -> f64 {
        self.smallest_text
    }

    /// Warns if an image so far was too coarse. `subject` starts the message, as in "its cover".
    pub fn check_resolution(&self, subject: &str, style: &Style) {
        let dpi = self.lowest_dpi.round();
        if dpi < LOWEST_DPI {
            style.warn(Warning::press_rule(format!(
                "{subject} has an image of {dpi} dpi, and the least is {LOWEST_DPI}"
            )));
        }
    }

    fn correct_items(&mut self, items: &mut [Item]) {
        for item in items {
            match item {
                Item::Shape(shape) => self.correct_shape(shape),
                Item::Text(text) => {
                    // An empty line prints nothing, so its size does not count.
                    if !text.line.runs.is_empty() {
                        text.colour = self.printable(text.colour);
                        self.smallest_text = self.smallest_text.min(text.size);
                    }
                }
                Item::Image(image) => self.lowest_dpi = self.lowest_dpi.min(image.dpi()),
                Item::Group(_, inner) | Item::Clip(_, inner) => self.correct_items(inner),
                Item::Stamp(_, symbol) => *symbol = self.corrected_symbol(symbol),
            }
        }
    }

    fn correct_shape(&self, shape: &mut Shape) {
        shape.fill = shape.fill.map(|fill| self.printable(fill));

        let Some(stroke) = &mut shape.stroke else { return };
        stroke.colour = self.printable(stroke.colour);
        if !self.strengthens {
            return;
        }
        let thickening = (RULE_WEIGHT / stroke.width).max(1.0);
        stroke.width = stroke.width.max(RULE_WEIGHT);
        // The gaps of a dashed line grow with it, or the round ends of its dashes would close them.
        if let Some([_, gap]) = &mut stroke.dash {
            *gap *= thickening;
        }
    }

    fn corrected_symbol(&mut self, symbol: &Symbol) -> Symbol {
        if let Some(corrected) = self.corrected_symbols.get(symbol) {
            return corrected.clone();
        }
        let mut items = symbol.items().to_vec();
        self.correct_items(&mut items);
        let corrected = Symbol::new(items);
        self.corrected_symbols.insert(symbol.clone(), corrected.clone());
        corrected
    }

    /// The colour to print in place of one that a layout chose.
    fn printable(&self, colour: Colour) -> Colour {
        let colour = if self.is_greyscale { colour.in_grey() } else { colour };
        if self.purifies_black && colour.0.max(colour.1).max(colour.2) <= LIGHTEST_BLACK {
            return Colour::BLACK;
        }
        let is_too_faint =
            colour.is_grey() && colour.0 > LIGHTEST_GREY.0 && colour != Colour::WHITE;
        if self.strengthens && is_too_faint { LIGHTEST_GREY } else { colour }
    }
}
