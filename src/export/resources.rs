//! PDF and PostScript define each symbol, image and font once, and pages refer to it by a number.
//! This file collects those *resources* from the pages.
//!
//! They are numbered in the order of first use. An `IndexMap` keeps that order whatever its hasher
//! does, so the same scene always gives the same bytes.

use foldhash::fast::FixedState;

use crate::scene::{Face, Image, Item, Page, Run, Symbol};

type IndexMap<K, V> = indexmap::IndexMap<K, V, FixedState>;
type IndexSet<T> = indexmap::IndexSet<T, FixedState>;

/// The ids of the glyphs that a document uses from one face, each with the text that it stands for.
pub(super) type UsedGlyphs<'a> = IndexMap<u16, &'a str>;

/// The resources of a document. The number of each is its index.
#[derive(Default)]
pub(super) struct Resources<'a> {
    /// The symbols, each of which comes after all those that it stamps.
    pub symbols: IndexSet<&'a Symbol>,
    pub images: IndexSet<&'a Image>,
    pub faces: IndexMap<&'a Face, UsedGlyphs<'a>>,
}

impl<'a> Resources<'a> {
    pub fn of(pages: &'a [Page]) -> Self {
        let mut resources = Self::default();
        for page in pages {
            resources.add_items(&page.picture.items);
        }
        resources
    }

    fn add_items(&mut self, items: &'a [Item]) {
        for item in items {
            match item {
                Item::Shape(_) => {}
                Item::Image(image) => {
                    self.images.insert(image);
                }
                Item::Text(text) => {
                    for run in &text.line.runs {
                        self.add_run(run);
                    }
                }
                Item::Stamp(_, symbol) => {
                    if !self.symbols.contains(symbol) {
                        self.add_items(symbol.items());
                        self.symbols.insert(symbol);
                    }
                }
                Item::Group(_, items) | Item::Clip(_, items) => self.add_items(items),
            }
        }
    }

    /// A glyph may stand for different texts in different places. It keeps the first that is not
    /// empty.
    fn add_run(&mut self, run: &'a Run) {
        let used = self.faces.entry(&run.face).or_default();
        for glyph in &run.glyphs {
            let text = used.entry(glyph.id).or_default();
            if text.is_empty() {
                *text = &glyph.text;
            }
        }
    }

    pub fn symbol_number(&self, symbol: &Symbol) -> usize {
        self.symbols.get_index_of(symbol).expect("every symbol was collected")
    }

    pub fn image_number(&self, image: &Image) -> usize {
        self.images.get_index_of(image).expect("every image was collected")
    }
}
