//! How long and how hard a level is, as far as a search has proved it.

use std::ops::RangeInclusive;

use super::answer::{Answer, Verdict};
use super::grade::Grade;
use super::kind::Kind;
use super::method::Metric;

#[derive(Debug, Clone)]
pub(crate) struct Measure {
    /// The length of the solution that was found, if any was.
    pub found: Option<u32>,
    /// The lengths that the shortest solution may have. It is empty if there is no solution.
    pub lengths: RangeInclusive<u32>,
    /// The grades that the level may have. They go by moves, whatever the search has counted.
    pub grades: RangeInclusive<Grade>,
}

impl Measure {
    pub fn of(kind: &Kind, answer: &Answer) -> Self {
        let solution = answer.solution().filter(|moves| moves.end().is_solved(answer.metric));
        let found = solution.map(|solution| solution.length(answer.metric));
        let least = match answer.verdict {
            Verdict::Unsolvable(_) => u32::MAX,
            // Each piece is placed once, so all solutions are equally long.
            _ if !kind.has_moves => found.unwrap_or(0),
            _ => answer.lower_bound(),
        };
        let most = found.unwrap_or(u32::MAX - 1);
        let fewest_moves =
            if answer.metric == Metric::Moves || !kind.has_moves { least } else { 0 };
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
