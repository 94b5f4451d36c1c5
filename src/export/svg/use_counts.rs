//! How often a file draws each symbol, glyph and path, since only what comes twice needs a name.

use std::collections::HashMap;

use kurbo::Vec2;

use super::path_data::path_data;
use crate::scene::{Face, Item, Symbol};

/// The contents of a symbol count once, however often it is stamped.
#[derive(Default)]
pub(super) struct UseCounts<'a> {
    pub symbols: HashMap<&'a Symbol, usize>,
    pub glyphs: HashMap<(&'a Face, u16), usize>,
    /// Those within symbols, which cars of one length share.
    pub paths: HashMap<String, usize>,
}

impl<'a> UseCounts<'a> {
    pub fn count_items(&mut self, items: &'a [Item], per_unit: f64) {
        for item in items {
            match item {
                Item::Shape(_) | Item::Image(_) => {}
                Item::Text(text) => {
                    for run in &text.line.runs {
                        for glyph in &run.glyphs {
                            *self.glyphs.entry((&run.face, glyph.id)).or_default() += 1;
                        }
                    }
                }
                Item::Stamp(_, symbol) => self.count_stamp(symbol, per_unit),
                Item::Group(_, items) => self.count_items(items, per_unit),
            }
        }
    }

    pub fn count_stamp(&mut self, symbol: &'a Symbol, per_unit: f64) {
        let count = self.symbols.entry(symbol).or_default();
        *count += 1;
        if *count > 1 {
            return;
        }
        self.count_items(symbol.items(), per_unit);
        for item in symbol.items() {
            if let Item::Shape(shape) = item {
                *self.paths.entry(path_data(&shape.path, Vec2::ZERO, per_unit)).or_default() += 1;
            }
        }
    }
}
