//! A level, which is a puzzle together with its id, its title and whatever else its file says.

use super::answer::Answer;
use super::grade::Grade;
use super::measure::Measure;
use super::playthrough::IllegalMove;
use super::position::Puzzle;
use crate::message::Phrase;
use crate::source::{InputError, one_line};

/// A checked puzzle, with what its file says about it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Level {
    /// The level's own id, or else its position in its file, from 1.
    pub id: String,
    /// The heading of its pages. Without one they say "Level" and the id.
    pub title: Option<String>,
    /// The level's designer, or else the author of its pack.
    pub author: Option<String>,
    /// The difficulty as the file has it, such as "Expert".
    pub difficulty: Option<String>,
    /// Free text of any number of lines.
    pub comment: Option<String>,
    /// The title of the pack that holds it.
    pub pack: Option<String>,
    /// The moves that led from the level's start to this position, if any.
    pub played: Option<String>,
    /// The rules and the position.
    pub puzzle: Puzzle,
    /// What the reader has assumed or passed over, and which reading it has guessed.
    pub notes: Vec<InputError>,
}

impl Level {
    /// A level with nothing said about it but its id.
    pub fn new(id: impl Into<String>, puzzle: Puzzle) -> Self {
        Self {
            id: id.into(),
            title: None,
            author: None,
            difficulty: None,
            comment: None,
            pack: None,
            played: None,
            puzzle,
            notes: Vec::new(),
        }
    }

    /// The level as it stands after some moves. Its difficulty was that of its start, and is
    /// dropped.
    pub fn after(&self, moves: &str) -> Result<Self, IllegalMove> {
        let puzzle = self.puzzle.after(moves)?;
        let earlier = self.played.as_deref().unwrap_or_default();
        let played = one_line(&format!("{earlier} {moves}"));
        if played.is_empty() {
            return Ok(Self { puzzle, played: None, ..self.clone() });
        }
        Ok(Self { puzzle, played: Some(played), difficulty: None, ..self.clone() })
    }

    /// The level's own difficulty, or else its grade, if this answer makes that certain.
    pub fn difficulty_by(&self, answer: &Answer) -> Option<&str> {
        self.difficulty.as_deref().or_else(|| self.grade_by(answer).map(Grade::name))
    }

    /// The level's grade, if this answer makes that certain.
    pub(crate) fn grade_by(&self, answer: &Answer) -> Option<Grade> {
        Measure::of(self.puzzle.kind(), answer).grade()
    }

    /// The level by its id, as in "Level 32".
    pub(crate) fn number(&self) -> Phrase {
        Phrase::new("level").with("id", self.id.as_str())
    }
}
