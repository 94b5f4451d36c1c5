//! This file draws the frames of an animation by the dirty rectangle method: after the first frame,
//! only the region around the sprites that have moved, appeared or vanished is drawn again.

use kurbo::{Rect, Vec2};
use tiny_skia::{IntRect, Pixmap};

use crate::export::raster::Raster;
use crate::scene::{Item, Sprite, Timeline};

pub(super) struct FrameRenderer<'a> {
    raster: &'a Raster<'a>,
    /// The paper, with all the sprites that lie below the first one that ever changes.
    backdrop: Pixmap,
    /// The sprites that are not part of the backdrop, in painting order.
    sprites: Vec<TrackedSprite<'a>>,
    is_first_frame: bool,
}

struct TrackedSprite<'a> {
    sprite: &'a Sprite,
    /// The bounding box of the sprite's symbol, relative to its origin.
    bounds: Rect,
    /// The sprite's position in the latest frame, or `None` if it was not visible.
    position: Option<Vec2>,
}

/// The region of the image that has been drawn again, and its new pixels.
pub(super) struct Patch {
    pub region: IntRect,
    pub pixmap: Pixmap,
}

impl<'a> FrameRenderer<'a> {
    pub fn new(timeline: &'a Timeline, raster: &'a Raster) -> Self {
        let static_count = timeline.sprites.iter().take_while(|sprite| is_static(sprite)).count();
        let (static_sprites, others) = timeline.sprites.split_at(static_count);

        let stamps: Vec<Item> = static_sprites
            .iter()
            .map(|sprite| Item::Stamp(sprite.first_position().to_vec2(), sprite.symbol.clone()))
            .collect();
        let backdrop = raster.draw(&stamps, raster.whole(), raster.blank(raster.whole()));

        let sprites = others
            .iter()
            .map(|sprite| TrackedSprite { sprite, bounds: sprite.symbol.bounds(), position: None })
            .collect();
        Self { raster, backdrop, sprites, is_first_frame: true }
    }

    /// Goes to a time in beats, which may be earlier than the last, and draws what has changed.
    /// Returns `None` if nothing has. The first call draws the whole image.
    pub fn advance(&mut self, time: f64) -> Option<Patch> {
        let dirty = self.move_sprites(time);
        let region = if self.is_first_frame {
            self.raster.whole()
        } else {
            self.raster.region_of(dirty?)?
        };
        self.is_first_frame = false;

        let stamps = self.stamps_touching(region);
        let pixmap = self.raster.draw(&stamps, region, self.backdrop.clone_rect(region)?);
        Some(Patch { region, pixmap })
    }

    /// Updates the positions of the sprites. Returns the box around the old and the new places of
    /// all that have changed, in the page's units.
    fn move_sprites(&mut self, time: f64) -> Option<Rect> {
        let mut dirty: Option<Rect> = None;
        for tracked in &mut self.sprites {
            let old = tracked.position;
            let new = tracked.sprite.visible_position(time);
            tracked.position = new;
            if old == new {
                continue;
            }
            for position in [old, new].into_iter().flatten() {
                let bounds = tracked.bounds + position;
                dirty = Some(dirty.map_or(bounds, |dirty| dirty.union(bounds)));
            }
        }
        dirty
    }

    /// A stamp for each visible sprite that reaches into a region.
    fn stamps_touching(&self, region: IntRect) -> Vec<Item> {
        let mut stamps = Vec::new();
        for tracked in &self.sprites {
            if let Some(position) = tracked.position
                && let Some(covered) = self.raster.region_of(tracked.bounds + position)
                && covered.intersect(&region).is_some()
            {
                stamps.push(Item::Stamp(position, tracked.sprite.symbol.clone()));
            }
        }
        stamps
    }
}

/// Whether a sprite is visible in one place for the whole animation.
fn is_static(sprite: &Sprite) -> bool {
    !sprite.moves() && sprite.shown == (0.0..f64::INFINITY)
}
