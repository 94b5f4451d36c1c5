//! The pictures that recur on a board, such as its walls or the planks of its rim.

use kurbo::{Affine, Point};

use super::kind_art::KindArt;
use crate::scene::{ArtSet, Colouring, Forms, Pose, Sketch, Symbol};

/// The variants of one part of a board, each of which is drawn once and then stamped.
pub(super) struct Stamps<'a> {
    variants: &'a [Forms],
    art: KindArt<'a>,
    symbols: Vec<Option<Symbol>>,
}

impl<'a> Stamps<'a> {
    pub fn new(variants: &'a [Forms], art: KindArt<'a>) -> Self {
        Self { variants, art, symbols: vec![None; variants.len()] }
    }

    /// Stamps the variant whose turn it is. `turning` must be the same for every stamp.
    pub fn stamp(&mut self, sketch: &mut Sketch, turn: usize, at: Point, turning: Affine) {
        let Some(forms) = ArtSet::in_turn(self.variants, turn) else { return };
        let symbol = self.symbols[turn % self.variants.len()].get_or_insert_with(|| {
            let figure = self.art.figure(forms);
            // A picture that is wider than a square is shrunk to fit.
            let scale = sketch.scale() / figure.size().max_side();
            let pose = Pose::new(turning.then_scale(scale));
            let colouring = Colouring::as_drawn(self.art.theme.is_black_and_white());
            Symbol::new(figure.items(pose, &colouring))
        });
        sketch.stamp(at, symbol.clone());
    }
}
