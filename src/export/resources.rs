//! The symbols, images and glyphs that pages use, numbered in the order of first use so that the
//! same scene always gives the same bytes.

use foldhash::fast::FixedState;

use crate::scene::{Face, Image, Item, Page, Symbol};

type IndexMap<K, V> = indexmap::IndexMap<K, V, FixedState>;
type IndexSet<T> = indexmap::IndexSet<T, FixedState>;

/// The glyphs that are used of a face, each with the text that it stands for.
pub(super) type Glyphs<'a> = IndexMap<u16, &'a str>;

#[derive(Default)]
pub(super) struct Resources<'a> {
    /// A symbol comes after those that it stamps.
    pub symbols: IndexSet<&'a Symbol>,
    pub images: IndexSet<&'a Image>,
    pub faces: IndexMap<&'a Face, Glyphs<'a>>,
}

impl<'a> Resources<'a> {
    pub fn of(pages: &'a [Page]) -> Self {
        let mut resources = Self::default();
        for page in pages {
            resources.note(&page.picture.items);
        }
        resources
    }

    fn note(&mut self, items: &'a [Item]) {
        for item in items {
            match item {
                Item::Shape(_) => {}
                Item::Image(image) => drop(self.images.insert(image)),
                Item::Text(text) => {
                    for run in &text.line.runs {
                        let used = self.faces.entry(&run.face).or_default();
                        for glyph in &run.glyphs {
                            let text = used.entry(glyph.id).or_default();
                            if text.is_empty() {
                                *text = &glyph.text;
                            }
                        }
                    }
                }
                Item::Stamp(_, symbol) if self.symbols.contains(symbol) => {}
                Item::Stamp(_, symbol) => {
                    self.note(symbol.items());
                    self.symbols.insert(symbol);
                }
                Item::Group(_, items) => self.note(items),
            }
        }
    }

    pub fn symbol_number(&self, symbol: &Symbol) -> usize {
        self.symbols.get_index_of(symbol).expect("every symbol was noted")
    }

    pub fn image_number(&self, image: &Image) -> usize {
        self.images.get_index_of(image).expect("every image was noted")
    }
}
