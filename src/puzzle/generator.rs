//! The interface between a kind of puzzle and the module `generate`, which makes packs of new
//! levels.
//!
//! A kind supplies a [`Generator`]. It is called for one [`Attempt`] at a time, and each may find a
//! [`Candidate`] that meets the [`Constraints`]. A *length* is the number of moves in a puzzle's
//! shortest solution.

use std::ops::RangeInclusive;

use super::game::AnyState;
use super::geometry::Extent;
use crate::search::Meter;
use crate::source::{Named, named_enum};

/// A seeded random number generator that gives the same numbers on every machine.
pub(crate) type GeneratorRng = rand_chacha::ChaCha8Rng;

/// A kind's way of making puzzles.
#[derive(Debug)]
pub(crate) struct Generator {
    /// The columns and rows of a board, where the constraints do not say.
    pub usual_size: (usize, usize),
    /// The numbers of columns or of rows that a board may have.
    pub sides: RangeInclusive<usize>,
    /// The most walls that may be asked for. It is 0 for a kind without walls.
    pub most_walls: usize,
    /// The toys to whose pieces a puzzle can be limited.
    pub piece_sets: &'static [PieceSet],
    /// The names of the goals to choose from.
    pub goals: &'static [&'static str],
    /// Returns the lengths that are worth playing and do not take long to find, or why the
    /// constraints can never be met. Other lengths are tried for only if none of these is wanted.
    pub ready_lengths: fn(&Constraints) -> Result<RangeInclusive<u32>, String>,
    /// Tries for a puzzle of about the given length. The result depends only on the arguments and
    /// the random generator's state, unless the meter cuts it short.
    pub attempt: fn(&Constraints, u32, &mut GeneratorRng, &mut Meter) -> Attempt,
}

/// What a generated puzzle must meet.
#[derive(Debug, Clone)]
pub(crate) struct Constraints {
    pub lengths: RangeInclusive<u32>,
    /// The columns and rows of the board, if the user has chosen them.
    pub size: Option<(usize, usize)>,
    /// The most walls on the board.
    pub walls: usize,
    pub pieces: Option<PieceSet>,
    /// The name of the goal, if the user has chosen one.
    pub goal: Option<String>,
    /// Whether puzzles should need an insight. Their size and goal may then vary too, unless the
    /// user has chosen those.
    pub is_curated: bool,
}

named_enum! {
    /// The pieces in the box of a real toy.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum PieceSet {
        /// One large square, five bars and four small squares, in a tray of 4×5
        Klotski = "klotski",
    }
}

impl PieceSet {
    /// The set's name, as a flag or a book file has it.
    pub fn name(self) -> &'static str {
        self.key()
    }
}

/// A puzzle that an attempt has found.
pub(crate) struct Candidate {
    pub state: AnyState,
    pub length: u32,
    /// Hashes of what the puzzle has in common with its near relatives. Two candidates that share
    /// one are too alike for one pack, although they are not the same puzzle.
    pub family: Vec<u64>,
}

impl Candidate {
    pub(crate) fn new(state: AnyState, length: u32) -> Self {
        Self { state, length, family: Vec::new() }
    }
}

/// The result of one try at a puzzle.
pub(crate) enum Attempt {
    Found(Candidate),
    /// No puzzle met the constraints. The number is the length that came nearest to them, if any
    /// did.
    Missed(Option<u32>),
}

impl Constraints {
    /// The size of the board, which is the generator's usual one unless another was chosen.
    pub(crate) fn extent(&self, generator: &Generator) -> Extent {
        let (columns, rows) = self.size.unwrap_or(generator.usual_size);
        Extent { rows, columns }
    }

    /// Finds the length that misses the wanted range by the least. Lengths within the range do not
    /// count, and nor does 0.
    pub fn nearest_miss(&self, lengths: impl IntoIterator<Item = u32>) -> Option<u32> {
        let (fewest, most) = (*self.lengths.start(), *self.lengths.end());
        let misses =
            lengths.into_iter().filter(|length| *length > 0 && !self.lengths.contains(length));
        let distance = |length: u32| length.abs_diff(length.clamp(fewest, most));
        misses.min_by_key(|length| distance(*length))
    }
}

impl Generator {
    /// Fails if this generator cannot make the board that the constraints ask for. `kind` is the
    /// name that the error uses.
    pub fn check(&self, kind: &str, constraints: &Constraints) -> Result<(), String> {
        if let Some(size) = constraints.size {
            self.check_size(kind, size)?;
        }
        if let Some(pieces) = constraints.pieces {
            self.check_pieces(kind, pieces, constraints.size)?;
        }
        if let Some(goal) = &constraints.goal {
            self.check_goal(kind, goal)?;
        }
        self.check_walls(kind, constraints.walls)
    }

    fn check_size(&self, kind: &str, (columns, rows): (usize, usize)) -> Result<(), String> {
        if self.sides.contains(&columns) && self.sides.contains(&rows) {
            return Ok(());
        }
        let (least, most) = (self.sides.start(), self.sides.end());
        Err(format!(
            "{kind} puzzles are generated from {least}×{least} to {most}×{most}, and not {columns}×{rows}"
        ))
    }

    fn check_pieces(
        &self,
        kind: &str,
        pieces: PieceSet,
        size: Option<(usize, usize)>,
    ) -> Result<(), String> {
        let name = pieces.name();
        if !self.piece_sets.contains(&pieces) {
            return Err(format!("{kind} puzzles are not generated with the pieces of {name}"));
        }
        if size.is_some_and(|size| size != self.usual_size) {
            let (columns, rows) = self.usual_size;
            return Err(format!("the pieces of {name} need its own board, of {columns}×{rows}"));
        }
        Ok(())
    }

    fn check_goal(&self, kind: &str, goal: &str) -> Result<(), String> {
        if self.goals.contains(&goal) {
            Ok(())
        } else if self.goals.is_empty() {
            Err(format!("{kind} puzzles are not generated with a choice of goal"))
        } else {
            Err(format!("the goal is one of {}, and not `{goal}`", self.goals.join(", ")))
        }
    }

    fn check_walls(&self, kind: &str, walls: usize) -> Result<(), String> {
        let most = self.most_walls;
        if walls <= most {
            Ok(())
        } else if most == 0 {
            Err(format!("{kind} puzzles are not generated with walls"))
        } else {
            Err(format!("{kind} puzzles are generated with at most {most} walls"))
        }
    }
}
