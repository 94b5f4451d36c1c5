//! A puzzle describes an animation as keyframes, and this file turns those into sprites.
//!
//! A *keyframe* is the picture at the start of one beat, which is the time of one move. A *tween*
//! is a motion during that beat. A stamp of a keyframe continues the sprite that already rests in
//! its place with the same symbol, so a piece that is drawn in every keyframe becomes one sprite.
//!
//! A list of sprites is in painting order: later ones cover earlier ones.

use std::ops::Range;

use kurbo::{Point, Vec2};

use super::picture::{Item, Picture, Symbol};
use super::sprite::Sprite;

/// The share of a beat in which things move. During the rest, the eye can catch up.
pub(crate) const MOTION_SHARE: f64 = 0.7;

/// The picture at the start of a beat, and the motions during that beat.
pub(crate) struct Keyframe {
    /// The picture, of which only the stamps at the top level are animated or shown.
    pub picture: Picture,
    /// The motions, in the order of time.
    pub tweens: Vec<Tween>,
}

/// The motion of a symbol along a path.
///
/// It moves the sprite that rests at the start of the path with this symbol. If there is none, a
/// new one appears. A tween with an empty path makes the sprite of the tween before it vanish.
pub(crate) struct Tween {
    pub symbol: Symbol,
    pub path: Vec<Point>,
    /// When the motion happens, where 0 is the start of the move and 1 is its end.
    pub during: Range<f64>,
}

struct Stamp<'a> {
    symbol: &'a Symbol,
    position: Point,
}

impl Keyframe {
    /// Adds this keyframe to the sprites of those before it. Its beat starts at the time `now`, and
    /// all its positions are moved by `offset`.
    pub(super) fn add_to(&self, sprites: &mut Vec<Sprite>, offset: Vec2, now: f64) {
        show_only(&self.stamps(offset), sprites, now);
        self.apply_tweens(sprites, offset, now);
    }

    fn stamps(&self, offset: Vec2) -> Vec<Stamp<'_>> {
        let mut stamps = Vec::new();
        for item in &self.picture.items {
            if let Item::Stamp(at, symbol) = item {
                stamps.push(Stamp { symbol, position: at.to_point() + offset });
            }
        }
        stamps
    }

    fn apply_tweens(&self, sprites: &mut Vec<Sprite>, offset: Vec2, now: f64) {
        let mut last_moved: Option<usize> = None;
        for tween in &self.tweens {
            let start_time = now + tween.during.start * MOTION_SHARE;
            let end_time = now + tween.during.end * MOTION_SHARE;
            if tween.path.is_empty() {
                if let Some(index) = last_moved {
                    sprites[index].shown.end = start_time;
                }
                continue;
            }

            let path: Vec<Point> = tween.path.iter().map(|point| *point + offset).collect();
            let resting = sprites.iter().position(|sprite| sprite.rests_at(&tween.symbol, path[0]));
            let index = match resting {
                Some(index) => index,
                None => {
                    // A new sprite goes just above the one that moved last, which it may be
                    // replacing, or else on top of all.
                    let index = last_moved.map_or(sprites.len(), |last| last + 1);
                    sprites.insert(index, Sprite::new(&tween.symbol, path[0], start_time));
                    index
                }
            };
            sprites[index].follow(&path, start_time..end_time);
            last_moved = Some(index);
        }
    }
}

/// Makes exactly these stamps visible from the time `now`. Each continues a resting sprite or
/// starts a new one, and all other sprites vanish.
fn show_only(stamps: &[Stamp], sprites: &mut Vec<Sprite>, now: f64) {
    let mut is_matched = vec![false; sprites.len()];
    // This is the index just above the sprite of the previous stamp.
    let mut cursor = 0;

    for (nth, stamp) in stamps.iter().enumerate() {
        // Most stamps keep their order from one keyframe to the next, so a search starts at the
        // cursor.
        let find_sprite = |stamp: &Stamp| {
            let mut indices = (cursor..sprites.len()).chain(0..cursor);
            indices.find(|&index| {
                !is_matched[index] && sprites[index].rests_at(stamp.symbol, stamp.position)
            })
        };

        let index = match find_sprite(stamp) {
            Some(index) => index,
            None => {
                // A new sprite goes at the cursor. But if the next stamp lies on top of it, as a
                // label lies on its piece, it must go under that stamp's sprite.
                let on_top = stamps.get(nth + 1).filter(|next| next.position == stamp.position);
                let index = on_top.and_then(find_sprite).map_or(cursor, |top| top.min(cursor));
                sprites.insert(index, Sprite::new(stamp.symbol, stamp.position, now));
                is_matched.insert(index, false);
                index
            }
        };
        is_matched[index] = true;
        cursor = index + 1;
    }

    for (sprite, is_matched) in sprites.iter_mut().zip(is_matched) {
        if !is_matched {
            sprite.shown.end = sprite.shown.end.min(now);
        }
    }
}
