//! Keyframe animation: sprites that move, appear and vanish over time.

use std::ops::Range;

use kurbo::{Point, Vec2};

use super::colour::Colour;
use super::picture::{Item, Picture, Symbol};

/// The share of a beat in which things move. For the rest the eye can catch up.
pub(crate) const ACTION: f64 = 0.7;

/// A picture that is all stamps, and the tweens that start there during one beat.
pub(crate) struct Keyframe {
    pub picture: Picture,
    /// In the order of time.
    pub tweens: Vec<Tween>,
}

/// It takes over the stamp of this symbol at the start of its path, or else makes one appear.
/// An empty path makes the symbol that last moved vanish.
pub(crate) struct Tween {
    pub symbol: Symbol,
    pub path: Vec<Point>,
    /// From 0 to 1.
    pub during: Range<f64>,
}

/// Time is counted in beats, one for each keyframe.
#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    /// Later ones cover earlier ones.
    pub sprites: Vec<Sprite>,
    pub beats: usize,
    pub seconds_per_beat: f64,
    pub player: Player,
}

/// What a web page needs to play a timeline.
#[derive(Debug, Clone, Default)]
pub(crate) struct Player {
    pub language: String,
    pub summary: String,
    pub goal: String,
    pub stops: Vec<Stop>,
    pub controls: Vec<(&'static str, String)>,
    /// Whether the picture has a width that the user gave, and so must not grow.
    pub has_own_width: bool,
    /// For a reader who prefers a dark page: the same sprites in other colours, and their paper.
    pub in_dark: Option<(Vec<Sprite>, Colour)>,
}

/// Where a player rests: after a move, or on a further solution.
#[derive(Debug, Clone)]
pub(crate) struct Stop {
    pub beat: usize,
    /// The move as it is written.
    pub name: String,
    /// Such as "Move 12 of 37".
    pub progress: String,
    pub meaning: String,
}

#[derive(Debug, Clone)]
pub(crate) struct Sprite {
    pub symbol: Symbol,
    /// It ends at infinity for a sprite that stays.
    pub shown: Range<f64>,
    /// Times and places, never none. From each to the next it moves in a line, eased by smoothstep.
    pub stops: Vec<(f64, Point)>,
}

impl Sprite {
    fn new(symbol: &Symbol, at: Point, time: f64) -> Self {
        Self { symbol: symbol.clone(), shown: time..f64::INFINITY, stops: vec![(time, at)] }
    }

    fn rests(&self, symbol: &Symbol, at: Point) -> bool {
        self.shown.end.is_infinite()
            && self.symbol == *symbol
            && self.stops[self.stops.len() - 1].1.distance(at) < 0.01
    }

    /// Where it is at a time, if it is shown then.
    pub fn shown_at(&self, time: f64) -> Option<Vec2> {
        self.shown.contains(&time).then(|| self.place_at(time).to_vec2())
    }

    fn place_at(&self, time: f64) -> Point {
        let next = self.stops.partition_point(|(reached, _)| *reached <= time);
        let (left, from) = self.stops[next.saturating_sub(1)];
        let Some(&(reached, to)) = self.stops.get(next).filter(|_| next > 0) else { return from };
        let share = (time - left) / (reached - left);
        from.lerp(to, share * share * (3.0 - 2.0 * share))
    }

    fn follow(&mut self, path: &[Point], during: Range<f64>) {
        let length: f64 = path.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let mut time = during.start;
        for pair in path.windows(2).filter(|pair| pair[0] != pair[1]) {
            if self.stops[self.stops.len() - 1].0 < time - 1e-9 {
                self.stops.push((time, pair[0]));
            }
            time += (during.end - during.start) * pair[0].distance(pair[1]) / length;
            self.stops.push((time, pair[1]));
        }
    }
}

impl Timeline {
    /// Joins keyframes. A stamp that stays where it is from one to the next is one sprite.
    pub fn sprites_of(keyframes: &[Keyframe], offset: Vec2) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (beat, keyframe) in keyframes.iter().enumerate() {
            place_sprites(&mut sprites, keyframe, offset, beat as f64);
            apply_tweens(&mut sprites, keyframe, offset, beat as f64);
        }
        sprites
    }

    /// In beats. The end stands a while before all starts again.
    pub fn length(&self) -> f64 {
        self.beats as f64 + 2.0
    }
}

/// Leaves just the keyframe's stamps shown. A new one goes right over the one before it, yet
/// under what the keyframe puts on top of it.
fn place_sprites(sprites: &mut Vec<Sprite>, keyframe: &Keyframe, offset: Vec2, now: f64) {
    let (mut is_kept, mut next) = (vec![false; sprites.len()], 0);
    let stamps = keyframe.picture.items.iter().filter_map(|item| match item {
        Item::Stamp(at, symbol) => Some((symbol, at.to_point() + offset)),
        _ => None,
    });
    let mut stamps = stamps.peekable();
    while let Some((symbol, at)) = stamps.next() {
        let find = |symbol, at| {
            // Most stamps keep their order.
            let mut indices = (next..sprites.len()).chain(0..next);
            indices.find(|index| !is_kept[*index] && sprites[*index].rests(symbol, at))
        };
        let on_top = stamps.peek().filter(|(_, other)| *other == at);
        let free =
            on_top.and_then(|(symbol, _)| find(symbol, at)).map_or(next, |top| top.min(next));
        let index = find(symbol, at).unwrap_or_else(|| {
            sprites.insert(free, Sprite::new(symbol, at, now));
            is_kept.insert(free, true);
            free
        });
        (is_kept[index], next) = (true, index + 1);
    }
    for (sprite, _) in sprites.iter_mut().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
        sprite.shown.end = sprite.shown.end.min(now);
    }
}

fn apply_tweens(sprites: &mut Vec<Sprite>, keyframe: &Keyframe, offset: Vec2, now: f64) {
    let mut last: Option<usize> = None;
    for tween in &keyframe.tweens {
        let during = now + tween.during.start * ACTION..now + tween.during.end * ACTION;
        let path: Vec<_> = tween.path.iter().map(|point| *point + offset).collect();
        let Some(&start) = path.first() else {
            last.into_iter().for_each(|index| sprites[index].shown.end = during.start);
            continue;
        };
        let index = sprites
            .iter()
            .position(|sprite| sprite.rests(&tween.symbol, start))
            .unwrap_or_else(|| {
                // It takes the place of what has just vanished, or else lies on top.
                let index = last.map_or(sprites.len(), |last| last + 1);
                sprites.insert(index, Sprite::new(&tween.symbol, start, during.start));
                index
            });
        sprites[index].follow(&path, during);
        last = Some(index);
    }
}
