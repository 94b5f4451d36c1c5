//! Hints form a *ladder*, whose *rungs* give ever more away. This file has the user's choice of
//! rungs.

use std::num::NonZeroUsize;
use std::str::FromStr;

use crate::source::BadValue;

/// What is given in place of a whole solution. It is parsed from `ladder`, from a number, or from a
/// list of rungs such as `nudge,3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hints {
    /// The [ladder of three hints](crate::Answer::hints).
    Ladder,
    /// So many of the first moves.
    Moves(NonZeroUsize),
    /// Any other choice of rungs.
    Chosen {
        /// Whether there is a fact that is special to the puzzle.
        nudge: bool,
        /// Whether there is the aim of the first stage.
        aim: bool,
        /// How many of the first moves there are.
        moves: Option<NonZeroUsize>,
        /// Whether there is the position after half of the moves.
        halfway: bool,
    },
}

/// One sort of hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rung {
    Nudge,
    Aim,
    Moves(usize),
    Halfway,
}

impl Hints {
    /// The rungs, from the one that tells the least.
    pub(crate) fn rungs(self) -> Vec<Rung> {
        match self {
            Self::Ladder => vec![Rung::Nudge, Rung::Aim, Rung::Halfway],
            Self::Moves(count) => vec![Rung::Moves(count.get())],
            Self::Chosen { nudge, aim, moves, halfway } => {
                let rungs = [
                    nudge.then_some(Rung::Nudge),
                    aim.then_some(Rung::Aim),
                    moves.map(|count| Rung::Moves(count.get())),
                    halfway.then_some(Rung::Halfway),
                ];
                rungs.into_iter().flatten().collect()
            }
        }
    }

    /// Whether any rung is more than a list of moves.
    pub(crate) fn has_words(self) -> bool {
        !matches!(self, Self::Moves(_))
    }

    /// How many of the first moves are given, which may be none.
    pub(crate) fn move_count(self) -> usize {
        let count_of = |rung| if let Rung::Moves(count) = rung { count } else { 0 };
        self.rungs().into_iter().map(count_of).sum()
    }
}

impl FromStr for Hints {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let (mut nudge, mut aim, mut halfway) = (false, false, false);
        let mut moves = None;
        for rung in text.split(',').map(str::trim) {
            match &*rung.to_lowercase() {
                "nudge" => nudge = true,
                "aim" => aim = true,
                "halfway" => halfway = true,
                "ladder" => (nudge, aim, halfway) = (true, true, true),
                number => {
                    let count = number.parse().map_err(|_| {
                        BadValue(format!(
                            "`{rung}` is not ladder, nudge, aim, halfway, or a number of moves from 1"
                        ))
                    })?;
                    if moves.replace(count).is_some() {
                        return Err(BadValue(format!(
                            "`{text}` has two numbers of moves; give one"
                        )));
                    }
                }
            }
        }
        Ok(match (nudge, aim, halfway, moves) {
            (true, true, true, None) => Self::Ladder,
            (false, false, false, Some(count)) => Self::Moves(count),
            _ => Self::Chosen { nudge, aim, moves, halfway },
        })
    }
}
