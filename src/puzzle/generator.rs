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
        match self.most_walls {
            most if constraints.walls <= most => Ok(()),
            0 => Err(format!("{kind} puzzles are not generated with walls")),
            most => Err(format!("{kind} puzzles are generated with at most {most} walls")),
        }
    }
}
