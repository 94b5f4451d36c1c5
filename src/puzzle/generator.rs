//! What a kind supplies to make new puzzles.

use std::ops::RangeInclusive;

use super::game::AnyState;
use super::geometry::Extent;
use crate::search::Meter;

/// A seeded random number generator that gives the same numbers on every machine.
pub(crate) type GeneratorRng = rand_chacha::ChaCha8Rng;

/// A kind's way of making puzzles.
#[derive(Debug)]
pub(crate) struct Generator {
    /// Columns and rows, where the constraints do not say.
    pub usual_size: (usize, usize),
    /// The columns or rows that a board may have.
    pub sides: RangeInclusive<usize>,
    pub most_walls: usize,
    pub piece_sets: &'static [PieceSet],
    /// The names of the goals to choose from.
    pub goals: &'static [&'static str],
    /// The lengths that are worth playing and do not take long to find, or why the constraints can
    /// never be met. Other lengths are tried for only when nothing else is asked.
    pub ready_lengths: fn(&Constraints) -> Result<RangeInclusive<u32>, String>,
    /// Tries for a puzzle of about so many moves. What comes of it depends only on the generator's
    /// state, unless the meter cuts it short.
    pub attempt: fn(&Constraints, u32, &mut GeneratorRng, &mut Meter) -> Attempt,
}

/// What a generated puzzle must meet.
#[derive(Debug, Clone)]
pub(crate) struct Constraints {
    pub lengths: RangeInclusive<u32>,
    /// Columns and rows.
    pub size: Option<(usize, usize)>,
    pub walls: usize,
    pub pieces: Option<PieceSet>,
    pub goal: Option<String>,
    /// Whether puzzles should need an insight, and differ in a size or a goal that is not given.
    pub is_curated: bool,
}

/// The pieces in the box of a real toy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PieceSet {
    /// One large square, five bars and four small squares, in a tray of 4×5
    Klotski,
}

impl PieceSet {
    /// As a flag or a book file has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Klotski => "klotski",
        }
    }
}

/// A puzzle, with the moves of its shortest solution.
pub(crate) struct Candidate {
    pub state: AnyState,
    pub length: u32,
    /// Two candidates that share one of these are not the same puzzle, but too alike for one pack.
    pub family: Vec<u64>,
}

impl Candidate {
    pub(crate) fn new(state: AnyState, length: u32) -> Self {
        Self { state, length, family: Vec::new() }
    }
}

pub(crate) enum Attempt {
    Found(Candidate),
    /// With the length that came nearest, of those outside the constraints.
    Missed(Option<u32>),
}

impl Constraints {
    pub(crate) fn extent(&self, generator: &Generator) -> Extent {
        let (columns, rows) = self.size.unwrap_or(generator.usual_size);
        Extent { rows, columns }
    }

    /// Of some lengths, the one outside the constraints that misses them by the least.
    pub fn nearest_miss(&self, lengths: impl IntoIterator<Item = u32>) -> Option<u32> {
        let (fewest, most) = (*self.lengths.start(), *self.lengths.end());
        let misses =
            lengths.into_iter().filter(|length| *length > 0 && !self.lengths.contains(length));
        misses.min_by_key(|length| length.abs_diff((*length).clamp(fewest, most)))
    }
}

impl Generator {
    /// Fails for a board that this generator cannot make.
    pub fn check(&self, kind: &str, constraints: &Constraints) -> Result<(), String> {
        if let Some((columns, rows)) = constraints.size
            && !(self.sides.contains(&columns) && self.sides.contains(&rows))
        {
            let (least, most) = (self.sides.start(), self.sides.end());
            return Err(format!(
                "{kind} puzzles are generated from {least}×{least} to {most}×{most}, and not {columns}×{rows}"
            ));
        }
        if let Some(set) = constraints.pieces {
            let (name, (columns, rows)) = (set.name(), self.usual_size);
            if !self.piece_sets.contains(&set) {
                return Err(format!("{kind} puzzles are not generated with the pieces of {name}"));
            }
            if constraints.size.is_some_and(|size| size != self.usual_size) {
                return Err(format!(
                    "the pieces of {name} need its own board, of {columns}×{rows}"
                ));
            }
        }
        match constraints.goal.as_deref().filter(|goal| !self.goals.contains(goal)) {
            None => {}
            Some(_) if self.goals.is_empty() => {
                return Err(format!("{kind} puzzles are not generated with a choice of goal"));
            }
            Some(goal) => {
                return Err(format!(
                    "the goal is one of {}, and not `{goal}`",
                    self.goals.join(", ")
                ));
            }
        }
        match self.most_walls {
            most if constraints.walls <= most => Ok(()),
            0 => Err(format!("{kind} puzzles are not generated with walls")),
            most => Err(format!("{kind} puzzles are generated with at most {most} walls")),
        }
    }
}
