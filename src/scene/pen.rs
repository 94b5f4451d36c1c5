//! What a puzzle needs in order to draw itself.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Colour, Font, Item, Symbol, Text, TextStyle, Theme, Typefaces, Typesetter};

/// The theme, the fonts and the symbols that the pictures of one document share.
pub(crate) struct Studio {
    pub theme: Theme,
    pub typesetter: Typesetter,
    symbols: RefCell<HashMap<(u64, String), Symbol>>,
}

/// Draws at one size.
///
/// The size is that of a piece's label, since that is what decides whether a diagram is legible.
/// A picture grows in proportion to it.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    studio: &'a Studio,
    /// In points.
    pub label_size: f64,
}

impl Studio {
    pub fn new(theme: Theme, typefaces: Typefaces) -> Self {
        Self { theme, typesetter: Typesetter::new(typefaces), symbols: RefCell::default() }
    }

    pub fn pen(&self, label_size: f64) -> Pen<'_> {
        Pen { studio: self, label_size }
    }
}

impl<'a> Pen<'a> {
    pub fn theme(&self) -> &'a Theme {
        &self.studio.theme
    }

    pub fn label(&self, text: &str, colour: Colour) -> Text {
        self.studio.typesetter.line(text, TextStyle::new(Font::Bold, self.label_size, colour))
    }

    /// The width of the widest label, in points.
    pub fn widest<'l>(&self, labels: impl IntoIterator<Item = &'l str>) -> f64 {
        labels.into_iter().map(|label| self.label(label, Colour::BLACK).width()).fold(0.0, f64::max)
    }

    /// The symbol of this name, drawn on first use. The name must tell all that shapes it.
    pub fn symbol(&self, name: String, draw: impl FnOnce() -> Vec<Item>) -> Symbol {
        let key = (self.label_size.to_bits(), name);
        if let Some(symbol) = self.studio.symbols.borrow().get(&key) {
            return symbol.clone();
        }
        let symbol = Symbol::new(draw());
        self.studio.symbols.borrow_mut().insert(key, symbol.clone());
        symbol
    }
}
