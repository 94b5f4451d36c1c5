//! A timeline as CSS animations, which play inside `<img>` with no script. Whatever does not know
//! them shows the start.

use indexmap::{IndexMap, IndexSet};
use svg::Node;
use svg::node::element::Element;

use super::elements::{name_for, with_text};
use super::writer::Writer;
use crate::export::number::{fine, put};
use crate::scene::{Item, Sprite, Timeline};

/// The easing of [`Sprite`].
const EASING: &str = "cubic-bezier(.333,0,.667,1)";
/// Every file means the same by this class.
const STILLNESS: &str =
    "@media (prefers-reduced-motion:reduce){.stepbook-motion *{animation:none!important}}";

/// Adds the sprites to the drawing, and returns their style sheet.
pub(super) fn add<'a>(
    timeline: &'a Timeline,
    motion: Motion,
    writer: &mut Writer<'a>,
    drawing: &mut Element,
) -> Element {
    let (length, mut rules) = (timeline.length(), IndexSet::new());
    let seconds = |beats: f64| fine(beats * timeline.seconds_per_beat);
    let mut define = |frames: String| {
        let name = name_for(&frames);
        rules.insert(format!("@keyframes {name}{{{frames}}}"));
        name
    };
    for sprite in &timeline.sprites {
        let (mut stamp, mut animations) =
            (writer.stamp(&sprite.symbol, sprite.stops[0].1.to_vec2()), Vec::new());
        if sprite.stops.len() > 1 {
            animations.push(format!(
                "{} {}s {EASING} infinite",
                define(journey(sprite, length, writer)),
                seconds(length)
            ));
        }
        let (from, until) = (sprite.shown.start, sprite.shown.end.min(length));
        if from > 0.0 && until == length {
            // With a delay, any rounding would leave it over the start.
            let frames = format!(
                "0%{{opacity:0}}{}%,to{{opacity:1}}",
                fine((from / length * 1e5).floor() / 1e3)
            );
            animations.push(format!("{} {}s step-end infinite", define(frames), seconds(length)));
        } else if until - from < length {
            // Actors that are shown equally long share their frames, each with a delay of its own.
            // The share is rounded up, so that no blink parts one from the next.
            let frames = format!(
                "0%{{opacity:1}}{}%,to{{opacity:0}}",
                fine(((until - from) / length * 1e5 - 1e-6).ceil() / 1e3)
            );
            animations.push(format!(
                "{} {}s step-end {}s infinite",
                define(frames),
                seconds(length),
                seconds(from - length)
            ));
        }
        if from > 0.0 {
            stamp.assign("opacity", "0");
        }
        if motion == Motion::Scripted
            && sprite.stops.len() > 1
            && !sprite.symbol.items().iter().all(Item::is_only_text)
        {
            let beats = sprite.stops.windows(2).filter(|pair| pair[0].1 != pair[1].1);
            let beats = IndexSet::<_>::from_iter(beats.map(|pair| pair[1].0.floor().to_string()));
            stamp.assign("data-beats", Vec::from_iter(beats).join(" "));
        }
        if !animations.is_empty() {
            stamp.assign("style", format!("animation:{}", animations.join(",")));
        }
        drawing.append(stamp);
    }
    if motion == Motion::HonoursReducedMotion {
        drawing.assign("class", "stepbook-motion");
        rules.insert(STILLNESS.to_owned());
    }
    with_text("style", &rules.into_iter().collect::<Vec<_>>().join("\n"))
}

/// A sprite's frames, with one for each place.
fn journey(sprite: &Sprite, length: f64, writer: &Writer) -> String {
    let (first, last) = (sprite.stops[0].1, sprite.stops[sprite.stops.len() - 1].1);
    let stops: Vec<_> = [(0.0, first)]
        .into_iter()
        .chain(sprite.stops.iter().copied())
        .chain([(length, last)])
        .collect();
    let mut times_at = IndexMap::<_, IndexSet<_>>::new();
    for (time, at) in stops {
        let [x, y] = [at.x - first.x, at.y - first.y].map(|by| match writer.number(by) {
            by if by == "0" => by,
            by => by + "px",
        });
        times_at.entry((x, y)).or_default().insert(format!("{}%", fine(time / length * 100.0)));
    }
    let mut frames = String::new();
    for ((x, y), times) in times_at {
        put!(frames, "{}{{transform:translate({x},{y})}}", Vec::from_iter(times).join(","));
    }
    frames
}

/// What an animation does for a reader who has asked for less motion.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Motion {
    /// It stands still under `prefers-reduced-motion`.
    HonoursReducedMotion,
    /// A player's script sees to that, and is told in which beats each piece moves.
    Scripted,
}
