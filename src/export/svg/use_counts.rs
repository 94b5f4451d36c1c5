//! Before an SVG is written, a first pass counts how often it draws each symbol, glyph and path.
//! Only what is drawn at least twice is worth a definition with an id.

use std::collections::HashMap;

use kurbo::Vec2;

use super::path_data::path_data;
use super::precision::Precision;
use crate::scene::{Face, Item, Symbol};

/// The contents of a symbol are counted once however often it is stamped, as they are written once.
#[derive(Default)]
pub(super) struct UseCounts<'a> {
    pub symbols: HashMap<&'a Symbol, usize>,
    pub glyphs: HashMap<(&'a Face, u16), usize>,
    /// The counts of the paths directly within symbols, by their path data. Symbols that differ
    /// only in colour, such as cars of one length, share their paths.
    pub paths: HashMap<String, usize>,
}

impl<'a> UseCounts<'a> {
    pub fn count_items(&mut self, items: &'a [Item], precision: Precision) {
        for item in items {
            match item {
                Item::Shape(_) | Item::Image(_) => {}
                Item::Text(text) => {
                    for (face, glyph) in text.line.glyphs() {
                        *self.glyphs.entry((face, glyph.id)).or_default() += 1;
                    }
                }
                Item::Stamp(_, symbol) => self.count_stamp(symbol, precision),
                Item::Group(_, items) | Item::Clip(_, items) => self.count_items(items, precision),
            }
        }
    }

    pub fn count_stamp(&mut self, symbol: &'a Symbol, precision: Precision) {
        let count = self.symbols.entry(symbol).or_default();
        *count += 1;
        if *count > 1 {
            return;
        }

        self.count_items(symbol.items(), precision);
        for item in symbol.items() {
            if let Item::Shape(shape) = item {
                let data = path_data(&shape.path, Vec2::ZERO, precision.steps_per_unit);
                *self.paths.entry(data).or_default() += 1;
            }
        }
    }
}
