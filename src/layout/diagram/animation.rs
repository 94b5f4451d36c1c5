//! A solution in motion, and what a player says about it.

use kurbo::Vec2;

use super::{CAPTION, Diagrams, PADDING, REASON};
use crate::layout::error::LayoutError;
use crate::layout::limits::require_drawable;
use crate::layout::move_string::nth_solution;
use crate::layout::solved::SolvedLevel;
use crate::layout::steps::{self, Caption};
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Playthrough, Step};
use crate::scene::{Document, Item, Keyframe, Player, Stop, Symbol, Timeline};

const SECONDS_PER_MOVE: f64 = 0.8;
/// The keys under `player` that have no placeholder.
const CONTROLS: [&str; 11] = [
    "show", "hide", "hint", "play", "pause", "first", "previous", "next", "last", "position",
    "speed",
];

impl Diagrams<'_> {
    pub fn animation(&self, answer: &Answer) -> Result<Document, LayoutError> {
        let (style, solution) = (self.style, SolvedLevel::new(self.level, answer)?.solution);
        require_drawable(solution.start(), solution.steps().len())?;
        let unit = self.level.puzzle.state.start_keyframe(style.context.pen(1.0)).picture.size;
        let (size, why) = (self.label_size_with_goal(unit), self.why(solution, answer));
        let mut keyframes = self.keyframes(solution, answer, size);
        if let Some(why) = &why {
            self.add_reasons(&mut keyframes, why, REASON[0] * size);
        }
        let speed =
            if self.options.speed.is_nan() { 1.0 } else { self.options.speed.clamp(0.1, 10.0) };
        let timeline = Timeline {
            sprites: Timeline::sprites_of(&keyframes, Vec2::new(PADDING, PADDING) * size),
            beats: keyframes.len(),
            seconds_per_beat: SECONDS_PER_MOVE / speed,
            player: self.player(solution, answer, why.as_ref()),
        };
        let description = self.position_in_words("diagram.start-position");
        let start = self.document(keyframes.swap_remove(0).picture, size, description);
        Ok(Document { timeline: Some(timeline), ..start })
    }

    /// The start, each move, and the end of each solution, with their captions.
    fn keyframes(&self, solution: &Playthrough, answer: &Answer, size: f64) -> Vec<Keyframe> {
        let (style, pen, add_goal) =
            (self.style, self.style.context.pen(size), self.goal_adder(size));
        let mut keyframes = solution.keyframes(pen);
        keyframes.extend(answer.others().iter().map(|other| other.end().state.end_keyframe(pen)));
        let captions = std::iter::once(Caption::word(style.word("diagram.start")))
            .chain(steps::captions_with_places(solution, answer, style));
        for (Keyframe { picture, .. }, caption) in keyframes.iter_mut().zip(captions) {
            add_goal(picture);
            self.name_goal(picture, size);
            let row = caption.row(
                CAPTION * 0.8 * size,
                picture.size.width,
                self.options.transparent,
                style,
            );
            picture
                .items
                .push(Item::Stamp(Vec2::new(0.0, picture.size.height), Symbol::new(row.items)));
            picture.size.height += row.size.height;
        }
        keyframes
    }

    /// The first keyframe is the start, and all keep one height.
    fn add_reasons(&self, keyframes: &mut [Keyframe], why: &Explanation, size: f64) {
        let width = keyframes[0].picture.size.width;
        let lines = |beat: usize| self.why_in_lines(why, beat.wrapping_sub(1), size, width);
        let notes: Vec<_> = (0..keyframes.len()).map(lines).collect();
        let height = notes.iter().map(|note| note.size.height).fold(0.0, f64::max);
        for (keyframe, mut note) in keyframes.iter_mut().zip(notes) {
            note.size.height = height;
            self.add_note(&mut keyframe.picture, note, size);
        }
    }

    fn player(&self, solution: &Playthrough, answer: &Answer, why: Option<&Explanation>) -> Player {
        let (style, count) = (self.style, solution.steps().len());
        let of_step = |step: Step| {
            let reason = why.iter().flat_map(|why| Self::why_in_words(why, step.index));
            let progress =
                Phrase::new("player.progress").with("step", (step.index + 1).to_string());
            Stop {
                // The last move runs on into the end.
                beat: step.index + 1 + usize::from(step.index + 1 == count),
                name: step.text(),
                progress: style.say(&progress.with("steps", count.to_string())),
                meaning: style.say_all(&Vec::from_iter(step.meaning().into_iter().chain(reason))),
            }
        };
        let of_other = |(other, number): (&Playthrough, usize)| {
            let name = style.say(&nth_solution(number));
            Stop {
                beat: count + number,
                progress: name.clone(),
                name,
                meaning: other.moves().join(" "),
            }
        };
        let others = answer.others().iter().zip(2..).map(of_other);
        Player {
            language: style.word("language"),
            goal: style.say_all(&self.level.puzzle.state.goal()),
            summary: style.say_all(&[vec![answer.summary()], answer.remarks()].concat()),
            stops: solution.steps().map(of_step).chain(others).collect(),
            controls: CONTROLS.map(|name| (name, style.word(&format!("player.{name}")))).into(),
            has_own_width: self.options.width.is_some(),
            in_dark: None,
        }
    }
}
