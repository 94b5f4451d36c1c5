//! What a puzzle needs in order to draw itself.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use super::colour::Colour;
use super::font::Font;
use super::fonts::FontSet;
use super::picture::{Item, Symbol};
use super::text::{Text, TextStyle};
use super::theme::Theme;
use super::typesetter::Typesetter;

/// The drawing context: the theme, the fonts and the symbols that the pictures of one document
/// share.
pub(crate) struct DrawContext {
    pub theme: Theme,
    pub typesetter: Typesetter,
    /// No label shrinks under this size.
    legible: f64,
    symbols: RefCell<HashMap<SymbolName, Symbol>>,
}

/// Draws at one size.
///
/// The size is that of a piece's label, since that is what decides whether a diagram is legible.
/// A picture grows in proportion to it.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    context: &'a DrawContext,
    /// In points.
    pub label_size: f64,
}

impl DrawContext {
    pub fn new(theme: Theme, fonts: FontSet, language: &str, legible: f64) -> Self {
        Self {
            theme,
            typesetter: Typesetter::new(fonts, language),
            legible,
            symbols: RefCell::default(),
        }
    }

    pub fn pen(&self, label_size: f64) -> Pen<'_> {
        Pen { context: self, label_size }
    }
}

impl<'a> Pen<'a> {
    pub fn theme(&self) -> &'a Theme {
        &self.context.theme
    }

    pub fn label(&self, text: &str, colour: Colour) -> Text {
        self.context.typesetter.line(text, TextStyle::new(Font::Bold, self.label_size, colour))
    }

    /// A label that shrinks, as far as is legible, until it is no taller than a height.
    pub fn label_within(&self, text: &str, colour: Colour, height: f64) -> Text {
        let label = self.label(text, colour);
        let size = (label.size * height / label.ink().height()).max(self.context.legible);
        Text { size: size.min(label.size), ..label }
    }

    /// The width of the widest label, in points.
    pub fn widest<'l>(&self, labels: impl IntoIterator<Item = &'l str>) -> f64 {
        labels.into_iter().map(|label| self.label(label, Colour::BLACK).width()).fold(0.0, f64::max)
    }

    /// The symbol of this name, drawn on first use. The name must tell all that shapes it.
    pub fn symbol(&self, name: impl Hash, draw: impl FnOnce() -> Vec<Item>) -> Symbol {
        let mut key = SymbolName(Vec::with_capacity(96));
        (self.label_size.to_bits(), name).hash(&mut key);
        if let Some(symbol) = self.context.symbols.borrow().get(&key) {
            return symbol.clone();
        }
        let symbol = Symbol::new(draw());
        self.context.symbols.borrow_mut().insert(key, symbol.clone());
        symbol
    }
}

/// All the bytes that a name gives a hasher. Unlike a hash they cannot collide, and they are
/// quicker to make than text, which counts for the many cars of a long book.
#[derive(PartialEq, Eq, Hash)]
struct SymbolName(Vec<u8>);

impl Hasher for SymbolName {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        foldhash::fast::FixedState::default().hash_one(&self.0)
    }
}
