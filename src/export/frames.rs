//! The frames of an animation as pixels, each drawn only where it differs from the one before.

use kurbo::{Rect, Vec2};
use tiny_skia::{IntRect, Pixmap};

use super::raster::Raster;
use crate::scene::{Item, Sprite, Timeline};

pub(super) struct Frames<'a> {
    raster: &'a Raster<'a>,
    /// The paper with the lowest sprites, as far as those never change.
    backdrop: Pixmap,
    /// The others, each with its bounds and its place in the last frame.
    sprites: Vec<(&'a Sprite, Rect, Option<Vec2>)>,
    has_begun: bool,
}

impl<'a> Frames<'a> {
    pub fn new(timeline: &'a Timeline, raster: &'a Raster) -> Self {
        let is_still =
            |sprite: &&Sprite| sprite.stops.len() == 1 && sprite.shown == (0.0..f64::INFINITY);
        let (still, others) =
            timeline.sprites.split_at(timeline.sprites.iter().take_while(is_still).count());
        let stamp =
            |sprite: &Sprite| Item::Stamp(sprite.stops[0].1.to_vec2(), sprite.symbol.clone());
        let (stamps, whole) = (Vec::from_iter(still.iter().map(stamp)), raster.whole());
        Self {
            raster,
            backdrop: raster.draw(&stamps, whole, raster.paper(whole)),
            sprites: others.iter().map(|sprite| (sprite, sprite.symbol.bounds(), None)).collect(),
            has_begun: false,
        }
    }

    /// Moves on to a time, and gives the dirty rectangle with its pixels, if there is one.
    pub fn advance(&mut self, time: f64) -> Option<(IntRect, Pixmap)> {
        let mut dirty = Vec::new();
        for (sprite, bounds, place) in &mut self.sprites {
            let before = std::mem::replace(place, sprite.shown_at(time));
            if before != *place {
                dirty.extend(before.into_iter().chain(*place).map(|at| *bounds + at));
            }
        }
        let part = match std::mem::replace(&mut self.has_begun, true) {
            true => {
                self.raster.pixels_of(dirty.into_iter().reduce(|all, next| all.union(next))?)?
            }
            false => self.raster.whole(),
        };
        let within = self.sprites.iter().filter_map(|(sprite, bounds, place)| {
            self.raster.pixels_of(*bounds + (*place)?)?.intersect(&part)?;
            Some(Item::Stamp((*place)?, sprite.symbol.clone()))
        });
        let stamps = Vec::from_iter(within);
        Some((part, self.raster.draw(&stamps, part, self.backdrop.clone_rect(part)?)))
    }
}
