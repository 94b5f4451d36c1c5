//! This file writes a timeline as CSS animations, which play inside `<img>` without a script. A
//! viewer that does not know them shows the start.
//!
//! Each sprite is a `<use>` element with up to two animations, one that moves it and one that shows
//! and hides it. They all last for one *loop*, which is the whole timeline, and repeat for ever.
//! The timeline counts time in beats, and CSS keyframes count it in per cent of the loop.

use indexmap::{IndexMap, IndexSet};
use svg::Node;
use svg::node::element::Element;

use super::elements::id_for;
use super::precision::Precision;
use super::writer::Writer;
use crate::export::append::append;
use crate::export::number::{Decimal, three_places};
use crate::scene::{Item, Sprite, Timeline, Waypoint};

/// The smoothstep function by which a [`Sprite`] moves, as a CSS easing function.
const EASING: &str = "cubic-bezier(.333,0,.667,1)";

/// The class of a drawing that stands still for a reader who prefers less motion. Its name needs no
/// hash, since every file has the same rule for it.
const MOTION_CLASS: &str = "stepbook-motion";
const REDUCED_MOTION_RULE: &str =
    "@media (prefers-reduced-motion:reduce){.stepbook-motion *{animation:none!important}}";

/// Keyframes are written to a thousandth of a per cent, so a loop has this many *ticks*.
const TICKS_PER_LOOP: f64 = 1e5;
const TICKS_PER_PER_CENT: f64 = 1e3;
/// A floating-point error of less than this many ticks does not make a time round up.
const TICK_TOLERANCE: f64 = 1e-6;

/// What an animation does for a reader who has asked for less motion.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Motion {
    /// The animation stands still under `prefers-reduced-motion`.
    HonoursReducedMotion,
    /// A player's script controls the animation, and honours the preference itself. Each piece has
    /// an attribute that tells the script in which beats it moves.
    Scripted,
}

/// Adds the sprites to the drawing, and returns the CSS rules that animate them.
pub(super) fn add_sprites<'a>(
    timeline: &'a Timeline,
    motion: Motion,
    writer: &mut Writer<'a>,
    drawing: &mut Element,
) -> IndexSet<String> {
    let mut sheet = StyleSheet { timeline, precision: writer.precision, rules: IndexSet::new() };

    for sprite in &timeline.sprites {
        let mut element = writer.use_symbol(&sprite.symbol, sprite.first_position().to_vec2());
        // A sprite that appears later must be hidden wherever the animations do not run.
        if sprite.shown.start > 0.0 {
            element.assign("opacity", "0");
        }
        if motion == Motion::Scripted && is_moving_piece(sprite) {
            element.assign("data-beats", beats_with_movement(sprite));
        }

        let animations = [sheet.animate_position(sprite), sheet.animate_visibility(sprite)];
        let animations: Vec<String> = animations.into_iter().flatten().collect();
        if !animations.is_empty() {
            element.assign("style", format!("animation:{}", animations.join(",")));
        }
        drawing.append(element);
    }

    if motion == Motion::HonoursReducedMotion {
        drawing.assign("class", MOTION_CLASS);
        sheet.rules.insert(REDUCED_MOTION_RULE.to_owned());
    }
    sheet.rules
}

struct StyleSheet<'a> {
    timeline: &'a Timeline,
    precision: Precision,
    /// The rules so far, without duplicates.
    rules: IndexSet<String>,
}

impl StyleSheet<'_> {
    /// Defines the animation that moves a sprite, and returns the value for its `animation`
    /// property. Returns `None` if the sprite never moves.
    fn animate_position(&mut self, sprite: &Sprite) -> Option<String> {
        if !sprite.moves() {
            return None;
        }
        let name = self.define_keyframes(&self.position_keyframes(sprite));
        let duration = self.seconds(self.timeline.length());
        Some(format!("{name} {duration}s {EASING} infinite"))
    }

    /// The keyframes of a sprite's motion, relative to its first position. All the times at which
    /// it is in one place share a keyframe, as in `0%,50%{transform:translate(0,0)}`.
    fn position_keyframes(&self, sprite: &Sprite) -> String {
        let loop_length = self.timeline.length();
        let origin = sprite.first_position();
        let mut waypoints = vec![Waypoint { time: 0.0, position: origin }];
        waypoints.extend(&sprite.waypoints);
        waypoints.push(Waypoint { time: loop_length, ..sprite.last_waypoint() });

        let mut times_by_translation: IndexMap<String, IndexSet<String>> = IndexMap::new();
        for Waypoint { time, position } in waypoints {
            let shift = position - origin;
            let translation = format!("{},{}", self.css_length(shift.x), self.css_length(shift.y));
            let per_cent = format!("{}%", three_places(time / loop_length * 100.0));
            times_by_translation.entry(translation).or_default().insert(per_cent);
        }

        let mut keyframes = String::new();
        for (translation, times) in times_by_translation {
            append!(keyframes, "{}{{transform:translate({translation})}}", join(times, ","));
        }
        keyframes
    }

    /// Defines the animation that shows and hides a sprite, and returns the value for its
    /// `animation` property. Returns `None` if the sprite is always visible.
    fn animate_visibility(&mut self, sprite: &Sprite) -> Option<String> {
        let loop_length = self.timeline.length();
        let duration = self.seconds(loop_length);
        let appears = sprite.shown.start;
        let vanishes = sprite.shown.end.min(loop_length);

        if appears > 0.0 && vanishes == loop_length {
            // A sprite that stays to the end gets keyframes of its own. With a delay as below, any
            // rounding would keep it visible into the start of the next loop.
            let ticks = (appears / loop_length * TICKS_PER_LOOP).floor();
            let per_cent = three_places(ticks / TICKS_PER_PER_CENT);
            let name =
                self.define_keyframes(&format!("0%{{opacity:0}}{per_cent}%,to{{opacity:1}}"));
            Some(format!("{name} {duration}s step-end infinite"))
        } else if vanishes - appears < loop_length {
            // Sprites that are visible equally long share their keyframes, and each has a negative
            // delay of its own. The time is rounded up, so that there is no blink between a sprite
            // and the one that replaces it.
            let ticks =
                ((vanishes - appears) / loop_length * TICKS_PER_LOOP - TICK_TOLERANCE).ceil();
            let per_cent = three_places(ticks / TICKS_PER_PER_CENT);
            let name =
                self.define_keyframes(&format!("0%{{opacity:1}}{per_cent}%,to{{opacity:0}}"));
            let delay = self.seconds(appears - loop_length);
            Some(format!("{name} {duration}s step-end {delay}s infinite"))
        } else {
            None
        }
    }

    /// Adds a `@keyframes` rule, and returns its name.
    fn define_keyframes(&mut self, keyframes: &str) -> String {
        let name = id_for(keyframes);
        self.rules.insert(format!("@keyframes {name}{{{keyframes}}}"));
        name
    }

    fn seconds(&self, beats: f64) -> Decimal {
        three_places(beats * self.timeline.seconds_per_beat)
    }

    /// A length with its unit, which CSS does not need for 0.
    fn css_length(&self, length: f64) -> String {
        let number = self.precision.format(length);
        if number == "0" { number } else { number + "px" }
    }
}

/// Whether a sprite moves and is more than a label.
fn is_moving_piece(sprite: &Sprite) -> bool {
    sprite.moves() && !sprite.symbol.items().iter().all(Item::is_only_text)
}

/// The numbers of the beats in which a sprite moves, separated by spaces.
fn beats_with_movement(sprite: &Sprite) -> String {
    let mut beats = IndexSet::new();
    for [from, to] in sprite.waypoints.array_windows() {
        if from.position != to.position {
            beats.insert(to.time.floor().to_string());
        }
    }
    join(beats, " ")
}

fn join(parts: IndexSet<String>, separator: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}
