//! A puzzle draws itself with a [`Pen`], which gives it the theme, sets its labels and caches its
//! symbols. All pens of one document share a [`DrawContext`].

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use super::colour::Colour;
use super::font::Font;
use super::font_set::FontSet;
use super::picture::{Item, Symbol};
use super::text::{Text, TextStyle};
use super::theme::Theme;
use super::typesetter::Typesetter;

/// The theme, the fonts and the symbols that the pictures of one document share.
pub(crate) struct DrawContext {
    pub theme: Theme,
    pub typesetter: Typesetter,
    /// The size in points under which no label is shrunk.
    min_label_size: f64,
    /// A further such size, which one picture has asked for.
    picture_min_label_size: Cell<f64>,
    symbols: RefCell<HashMap<SymbolKey, Symbol>>,
}

/// A handle for drawing at one size.
///
/// The size is that of a piece's label, since that is what decides whether a diagram is legible.
/// A picture grows in proportion to it.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    context: &'a DrawContext,
    /// The text size of a piece's label, in points.
    pub label_size: f64,
    /// Whether pieces show the labels that only name them. On a cover they do not.
    pub shows_labels: bool,
}

impl DrawContext {
    /// `language` is a BCP 47 tag, and `min_label_size` is in points.
    pub fn new(theme: Theme, fonts: FontSet, language: &str, min_label_size: f64) -> Self {
        Self {
            theme,
            typesetter: Typesetter::new(fonts, language),
            min_label_size,
            picture_min_label_size: Cell::new(0.0),
            symbols: RefCell::default(),
        }
    }

    /// Raises the size under which no label is shrunk. Symbols that are drawn already stay as they
    /// are, so this is for a document of one picture, once its size is chosen.
    pub fn keep_labels_at_least(&self, size: f64) {
        self.picture_min_label_size.set(size);
    }

    pub fn pen(&self, label_size: f64) -> Pen<'_> {
        Pen { context: self, label_size, shows_labels: true }
    }
}

impl<'a> Pen<'a> {
    pub fn theme(&self) -> &'a Theme {
        &self.context.theme
    }

    /// The same pen in another size.
    pub fn sized(self, label_size: f64) -> Self {
        Self { label_size, ..self }
    }

    /// The same pen, for a picture that only decorates.
    pub fn without_labels(self) -> Self {
        Self { shows_labels: false, ..self }
    }

    /// A label in bold at the pen's size, whose baseline starts at the origin.
    pub fn label(&self, text: &str, colour: Colour) -> Text {
        self.context.typesetter.line(text, TextStyle::new(Font::Bold, self.label_size, colour))
    }

    /// A label that shrinks, as far as is legible, until it is no taller than `height` points.
    pub fn label_within(&self, text: &str, colour: Colour, height: f64) -> Text {
        let label = self.label(text, colour);
        let fitting_size = label.size * height / label.ink().height();
        Text { size: self.legible_size(fitting_size), ..label }
    }

    /// The size to which a label shrinks that would look best at `wanted` points. It stays legible,
    /// and does not exceed the pen's size.
    pub fn legible_size(&self, wanted: f64) -> f64 {
        let least = self.context.min_label_size.max(self.context.picture_min_label_size.get());
        wanted.max(least).min(self.label_size)
    }

    /// The width of the widest label, in points.
    pub fn widest<'l>(&self, labels: impl IntoIterator<Item = &'l str>) -> f64 {
        let widths = labels.into_iter().map(|label| self.label(label, Colour::BLACK).width());
        widths.fold(0.0, f64::max)
    }

    /// The symbol of this name at the pen's size. `draw` is called only the first time, so the name
    /// must include everything else that affects the drawing, such as its colour.
    pub fn symbol(&self, name: impl Hash, draw: impl FnOnce() -> Vec<Item>) -> Symbol {
        let mut key = SymbolKey(Vec::with_capacity(SymbolKey::CAPACITY));
        (self.label_size.to_bits(), self.shows_labels, name).hash(&mut key);
        if let Some(symbol) = self.context.symbols.borrow().get(&key) {
            return symbol.clone();
        }

        // `draw` may ask for other symbols, so the cache must not be borrowed while it runs.
        let symbol = Symbol::new(draw());
        self.context.symbols.borrow_mut().insert(key, symbol.clone());
        symbol
    }
}

/// The key of a symbol in the cache.
///
/// It poses as a [`Hasher`], and records all the bytes that a name feeds it. Unlike a hash those
/// cannot collide, and they are quicker to make than a string, which counts for the many cars of a
/// long book.
#[derive(PartialEq, Eq, Hash)]
struct SymbolKey(Vec<u8>);

impl SymbolKey {
    /// The number of bytes that are reserved for a key, so that it seldom has to grow.
    const CAPACITY: usize = 96;
}

impl Hasher for SymbolKey {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        foldhash::fast::FixedState::default().hash_one(&self.0)
    }
}
