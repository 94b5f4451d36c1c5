//! This file turns a solution into an animation, and words what its player on a web page shows.
//!
//! Time is counted in *beats*, and each beat has one keyframe. Beat 0 is the start position. For a
//! solution of `n` moves, the beats 1 to `n` are the moves and beat `n + 1` is the end position.
//! The end positions of any further solutions follow.

use kurbo::Vec2;

use super::{CAPTION_SIZE, Diagrams, PADDING, padded_size};
use crate::layout::boxes::max_height;
use crate::layout::error::LayoutError;
use crate::layout::limits::require_drawable;
use crate::layout::move_string::nth_solution;
use crate::layout::solved::SolvedLevel;
use crate::layout::steps::{self, Caption};
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Playthrough, Step};
use crate::scene::{Document, Item, Keyframe, Picture, Player, Stop, Symbol, Timeline};

/// The length of a beat at a speed of 1.
const SECONDS_PER_MOVE: f64 = 0.8;
const SLOWEST_SPEED: f64 = 0.1;
const FASTEST_SPEED: f64 = 10.0;

/// The player's controls. Each has its label under the key `player.<name>` of the template.
const CONTROLS: [&str; 11] = [
    "show", "hide", "hint", "play", "pause", "first", "previous", "next", "last", "position",
    "speed",
];

impl Diagrams<'_> {
    /// Animates the answer's solution. The document's only page shows the start position.
    pub fn animation(&self, answer: &Answer) -> Result<Document, LayoutError> {
        let solution = SolvedLevel::new(self.level, answer)?.solution;
        require_drawable(solution.start(), solution.steps().len())?;

        let unit_keyframe = self.level.puzzle.state.start_keyframe(self.style.context.pen(1.0));
        let label_size = self.label_size_with_goal(unit_keyframe.picture.size);
        let explanation = self.explanation(solution, answer);

        let mut keyframes = self.keyframes(solution, answer, label_size);
        let text_size = Self::text_size(label_size, keyframes[0].picture.size.width);
        let offset = Vec2::new(PADDING, PADDING) * label_size;
        let player = Player {
            sprites: Timeline::sprites_of(&keyframes, offset),
            size: padded_size(keyframes[0].picture.size, label_size),
            ..self.player(solution, answer, explanation.as_ref())
        };

        self.add_words(&mut keyframes, solution, answer, label_size, text_size);
        if let Some(explanation) = &explanation {
            self.add_reasons(&mut keyframes, explanation, text_size);
        }
        for keyframe in &mut keyframes {
            self.add_caption(&mut keyframe.picture, text_size);
        }
        let timeline = Timeline {
            sprites: Timeline::sprites_of(&keyframes, offset),
            beats: keyframes.len(),
            seconds_per_beat: SECONDS_PER_MOVE / self.speed(),
            player,
        };

        let description = self.start_in_words();
        let start = self.document(keyframes.swap_remove(0).picture, label_size, description);
        // A GIF is for a screen, and would be many times larger at the resolution of print.
        Ok(Document { timeline: Some(timeline), dpi: None, ..start })
    }

    /// The speed from the options, brought into the allowed range.
    fn speed(&self) -> f64 {
        let speed = self.options.speed;
        if speed.is_nan() { 1.0 } else { speed.clamp(SLOWEST_SPEED, FASTEST_SPEED) }
    }

    /// Draws the keyframe of every beat, with the goal's picture.
    fn keyframes(&self, solution: &Playthrough, answer: &Answer, label_size: f64) -> Vec<Keyframe> {
        let pen = self.style.context.pen(label_size);
        let mut keyframes = solution.keyframes(pen);
        for other in answer.others() {
            keyframes.push(other.end().state.end_keyframe(pen));
        }
        if let Some(panel) = self.goal_panel(label_size, keyframes[0].picture.size.width) {
            for keyframe in &mut keyframes {
                panel.add_to(&mut keyframe.picture);
            }
        }
        keyframes
    }

    /// Adds the goal's sentence and the move under each keyframe.
    fn add_words(
        &self,
        keyframes: &mut [Keyframe],
        solution: &Playthrough,
        answer: &Answer,
        label_size: f64,
        text_size: f64,
    ) {
        let style = self.style;
        let mut captions = vec![Caption::word(style.word("diagram.start"))];
        captions.extend(steps::captions_with_places(solution, answer, style));
        let caption_size = text_size.max(CAPTION_SIZE * label_size);

        for (Keyframe { picture, .. }, caption) in keyframes.iter_mut().zip(captions) {
            self.add_goal_sentence(picture, text_size);
            let row =
                caption.row(caption_size, picture.size.width, self.options.transparent, style);
            // Only stamps become sprites.
            picture.add(Item::Stamp(Vec2::new(0.0, picture.size.height), Symbol::new(row.items)));
            picture.size.height += row.size.height;
        }
    }

    /// Adds each move's reason under its keyframe. Every keyframe grows by the height of the
    /// longest reason, so that all keep the same size.
    fn add_reasons(&self, keyframes: &mut [Keyframe], explanation: &Explanation, text_size: f64) {
        let width = keyframes[0].picture.size.width;
        // The start position has no reason.
        let mut notes = vec![Picture::default()];
        for beat in 1..keyframes.len() {
            notes.push(self.reason_note(explanation, beat - 1, text_size, width));
        }

        let height = max_height(&notes);
        for (keyframe, mut note) in keyframes.iter_mut().zip(notes) {
            note.size.height = height;
            self.add_note(&mut keyframe.picture, note, text_size);
        }
    }

    /// Gathers the player's words, and the places where it stops.
    fn player(
        &self,
        solution: &Playthrough,
        answer: &Answer,
        explanation: Option<&Explanation>,
    ) -> Player {
        let style = self.style;
        let move_count = solution.steps().len();

        let mut stops = Vec::new();
        for step in solution.steps() {
            stops.push(self.stop_after_move(step, move_count, explanation));
        }
        // The first solution is number 1, so the others count from 2.
        for (other, number) in answer.others().iter().zip(2..) {
            let name = style.say(&nth_solution(number));
            stops.push(Stop {
                beat: move_count + number,
                progress: name.clone(),
                name,
                meaning: other.moves().join(" "),
            });
        }

        let mut summary = vec![answer.summary()];
        summary.extend(answer.remarks());
        let state = &self.level.puzzle.state;
        let mut goal = state.goal();
        goal.extend(state.named_goal().map(|(_, sentence)| sentence));
        Player {
            language: style.word("language"),
            goal: style.say_all(&goal),
            caption: self.options.caption.clone().unwrap_or_default(),
            summary: style.say_all(&summary),
            stops,
            controls: CONTROLS.map(|name| (name, style.word(&format!("player.{name}")))).into(),
            has_own_width: self.options.width.is_some(),
            ..Player::default()
        }
    }

    fn stop_after_move(
        &self,
        step: Step,
        move_count: usize,
        explanation: Option<&Explanation>,
    ) -> Stop {
        let number = step.index + 1;
        // The last move runs on into the end position.
        let beat = if number == move_count { number + 1 } else { number };

        let progress = Phrase::new("player.progress")
            .with("step", number.to_string())
            .with("steps", move_count.to_string());
        let mut meaning = step.meaning();
        if let Some(explanation) = explanation {
            meaning.extend(Self::aim_and_reason(explanation, step.index));
        }
        Stop {
            beat,
            name: step.text(),
            progress: self.style.say(&progress),
            meaning: self.style.say_all(&meaning),
        }
    }
}
