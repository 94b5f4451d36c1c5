//! How long and how hard a level is, as far as a search has proved it.
//!
//! A search that was cut short proves only bounds, so both the length and the grade are ranges.

use std::ops::RangeInclusive;

use super::answer::{Answer, Verdict};
use super::capabilities::LengthUnit;
use super::grade::Grade;
use super::kind::Kind;
use super::method::Metric;

#[derive(Debug, Clone)]
pub(crate) struct Measure {
    /// The length of the solution that was found, if any was.
    pub found: Option<u32>,
    /// The lengths that the shortest solution may have. The range is empty if there is no solution.
    pub lengths: RangeInclusive<u32>,
    /// The grades that the level may have. They go by moves, whatever the search has counted.
    pub grades: RangeInclusive<Grade>,
}

impl Measure {
    pub fn of(kind: &Kind, answer: &Answer) -> Self {
        // An answer may hold a player's own moves, which need not reach the goal.
        let solution = answer.solution().filter(|moves| moves.end().is_solved(answer.metric));
        let found = solution.map(|solution| solution.length(answer.metric));

        let (lower_bound, bounds_moves) = match kind.length_unit {
            // A bound on slides or steps says nothing of the moves, since a move may have many.
            LengthUnit::Moves => (answer.lower_bound(), answer.metric == Metric::Moves),
            // All solutions are equally long, so any one gives the exact length.
            LengthUnit::Pieces => (found.unwrap_or(0), true),
        };

        // With no solution, `least` lies above `most`, which makes the range of lengths empty.
        let is_unsolvable = matches!(answer.verdict, Verdict::Unsolvable(_));
        let least = if is_unsolvable { u32::MAX } else { lower_bound };
        let most = found.unwrap_or(u32::MAX - 1);

        let fewest_moves = if bounds_moves { least } else { 0 };
        let most_moves = solution.map_or(most, |solution| solution.length(Metric::Moves));
        Self {
            found,
            lengths: least..=most,
            grades: kind.grade(fewest_moves)..=kind.grade(most_moves),
        }
    }

    /// The level's grade, if it has a solution and can have no other grade.
    pub fn grade(&self) -> Option<Grade> {
        let (easiest, hardest) = self.grades.clone().into_inner();
        (self.found.is_some() && easiest == hardest).then_some(hardest)
    }
}
