//! The rules of a kind are explained by an *example*, which is a small level of its own. This file
//! chooses and solves the examples for a document.

use crate::puzzle::{Answer, Level, Metric};
use crate::read::levels_of;
use crate::solve::{SolveOptions, Solver};

/// A solved example for each kind among the levels, with which a page explains the rules.
pub(super) fn examples(solved: &[(Level, Answer)]) -> Vec<(Level, Answer)> {
    let mut examples: Vec<(Level, Answer)> = Vec::new();
    for (level, answer) in solved {
        if examples.iter().all(|(example, _)| example.puzzle.kind() != level.puzzle.kind()) {
            let kind = level.puzzle.kind();
            let candidates = levels_of(kind.example)
                .map(|example| example_like(example.expect("an example is valid"), level, answer));
            let best = candidates.min_by_key(|example| gives_away(example, solved));
            examples.push(best.expect("a kind has an example"));
        }
    }
    examples
}

/// Whether an example is one of the puzzles, whose solution it would then show too early.
fn gives_away((example, its_answer): &(Level, Answer), solved: &[(Level, Answer)]) -> bool {
    let own = example.puzzle.fingerprints();
    let mut as_long = solved.iter().filter(|(_, answer)| answer.length() == its_answer.length());
    as_long.any(|(level, _)| level.puzzle.fingerprints().iter().any(|print| own.contains(print)))
}

/// Solves an example in the notation and metric of another level.
fn example_like(mut example: Level, level: &Level, answer: &Answer) -> (Level, Answer) {
    example.puzzle = example.puzzle.in_notation(level.puzzle.state.notation());

    let solve_by = |metric| {
        Solver::new(SolveOptions { metric, cache: None, ..Default::default() }).solve(&example)
    };
    let answer = solve_by(answer.metric).or_else(|_| solve_by(Metric::Moves));
    (example, answer.expect("every kind has the default metric"))
}
