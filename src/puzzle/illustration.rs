//! An [`Illustration`] is a level as an author shows it within a text, such as a post or a book's
//! introduction. It holds all that is to be drawn, with every name looked up and every search done.

use std::ops::RangeInclusive;

use super::answer::Answer;
use super::level::Level;
use super::marks::Marks;

#[derive(Debug, Clone)]
pub(crate) struct Illustration {
    pub level: Level,
    pub subject: Subject,
    /// Whether each move that is shown has its reason, and the aim of its stage.
    pub is_explained: bool,
    /// The author's words under the picture.
    pub caption: Option<String>,
}

/// What an illustration shows of its level.
///
/// A *step* is the picture of one move, and steps are numbered from 1. After the last move comes a
/// step that shows the end position, and then one for the end of each further solution.
#[derive(Debug, Clone)]
pub(crate) enum Subject {
    /// The level's position.
    Position(Marks),
    /// The position beside the level's title, as a site shows it with a link.
    Social(Marks),
    /// The step with this number, with marks on it.
    MarkedStep(Answer, usize, Marks),
    /// Some steps. A range that ends at `usize::MAX` goes to the last one.
    Steps(Answer, RangeInclusive<usize>),
    /// A picture for each run of moves that have one aim.
    Stages(Answer),
    Animation(Answer),
}

impl Illustration {
    /// A level's position, without marks or a caption.
    pub fn plain(level: Level) -> Self {
        Self {
            level,
            subject: Subject::Position(Marks::default()),
            is_explained: false,
            caption: None,
        }
    }

    /// If it shows steps, the moves from the level's position up to and with the last of them.
    pub fn moves_through_last_step(&self) -> Option<String> {
        let (answer, last_step) = match &self.subject {
            Subject::MarkedStep(answer, number, _) => (answer, *number),
            Subject::Steps(answer, steps) => (answer, *steps.end()),
            _ => return None,
        };
        let moves = answer.solution()?.moves();
        Some(moves[..last_step.min(moves.len())].join(" "))
    }
}
