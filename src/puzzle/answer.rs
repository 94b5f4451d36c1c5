//! The answer to a puzzle: a solution, a proof that there is none, or the limit that stopped the
//! search.

use super::capabilities::LengthUnit;
use super::explain::Explanation;
use super::game::AnyMove;
use super::method::{Method, Metric, Notation};
use super::playthrough::Playthrough;
use super::position::Puzzle;
use super::rules::{Count, SolutionSet};
use crate::message::Phrase;
use crate::search::{Limit, Meter, Outcome, Stats};

/// The result of solving one puzzle.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    /// What the search found.
    pub verdict: Verdict,
    /// What the lengths in this answer count.
    pub metric: Metric,
    /// The effort of the search.
    pub stats: Stats,
}

/// What a search found. There will never be a fourth outcome.
#[derive(Debug, Clone)]
pub enum Verdict {
    /// There are moves to show.
    #[non_exhaustive]
    Solved {
        /// The moves.
        solution: Playthrough,
        /// True only when it is proved that no solution is shorter.
        shortest: bool,
        /// Further solutions worth showing, of a puzzle whose pieces are placed.
        others: Vec<Playthrough>,
        /// How many solutions there are, if they were counted.
        count: Option<Count>,
        /// No solution is shorter than this. It is 0 where nothing was proved.
        lower_bound: u32,
    },
    /// It is proved that there is no solution.
    Unsolvable(Proof),
    /// A limit stopped the search, so there may or may not be a solution.
    #[non_exhaustive]
    GaveUp {
        /// The limit that was reached.
        limit: Limit,
        /// No solution is shorter than this. It is 0 for a puzzle whose pieces are placed.
        lower_bound: u32,
    },
}

/// Why there is no solution. [`Template::summary`](crate::Template::summary) puts it in words.
#[derive(Debug, Clone)]
pub struct Proof {
    pub(crate) reason: Phrase,
    /// Sentences on what may have been mistyped.
    pub(crate) advice: Vec<Phrase>,
    /// Whether the proof is about a position that a player has reached, and not about the level's
    /// start.
    pub(crate) is_after_moves: bool,
}

impl Proof {
    /// The reason, and then what may have been mistyped.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        [&self.reason].into_iter().chain(&self.advice)
    }
}

impl Verdict {
    /// Searches for a solution. `known` is one to start from, or is empty.
    fn find(puzzle: &Puzzle, known: &[&AnyMove], method: &Method, meter: &mut Meter) -> Self {
        if meter.is_cancelled() {
            return Self::GaveUp { limit: Limit::Cancelled, lower_bound: 0 };
        }
        if let Some(reason) = puzzle.state.obstacle() {
            return Self::unsolvable(puzzle, reason, meter);
        }

        match puzzle.state.shared().search(known, method, meter) {
            Outcome::Found { path: SolutionSet { first, others, count }, shortest } => {
                let solution = playthrough(puzzle, first);
                let others = others.into_iter().map(|moves| playthrough(puzzle, moves)).collect();
                let lower_bound = match puzzle.kind.length_unit {
                    LengthUnit::Moves if shortest => solution.length(method.metric),
                    LengthUnit::Moves => meter.lower_bound(),
                    LengthUnit::Pieces => 0,
                };
                Self::Solved { solution, shortest, others, count, lower_bound }
            }
            Outcome::GaveUp { limit, lower_bound } => Self::GaveUp { limit, lower_bound },
            Outcome::Exhausted => {
                // A limit may have cut short the count of the positions, though not the proof.
                let reason = if meter.is_state_count_partial {
                    Phrase::new("answer.all-tried")
                } else {
                    puzzle.state.exhausted(meter.stats.stored)
                };
                Self::unsolvable(puzzle, reason, meter)
            }
        }
    }

    fn unsolvable(puzzle: &Puzzle, reason: Phrase, meter: &mut Meter) -> Self {
        let advice = puzzle.state.advice(meter);
        Self::Unsolvable(Proof { reason, advice, is_after_moves: false })
    }
}

fn playthrough(start: &Puzzle, moves: Vec<AnyMove>) -> Playthrough {
    Playthrough::new(start, moves.into_iter().map(|chosen| start.wrap(chosen)))
}

impl Answer {
    /// Solves a puzzle within what the meter allows.
    pub(crate) fn find(puzzle: &Puzzle, method: &Method, meter: &mut Meter) -> Self {
        let verdict = Verdict::find(puzzle, &[], method, meter);
        Self { verdict, metric: method.metric, stats: meter.final_stats() }
    }

    /// Looks for a solution that is shorter than a known one, and keeps the known one if it finds
    /// none.
    pub(crate) fn improve(known: &Playthrough, method: &Method, meter: &mut Meter) -> Self {
        let verdict = Verdict::find(known.start(), &known.transitions(), method, meter);
        let found = Self { verdict, metric: method.metric, stats: meter.final_stats() };
        let known_length = known.length(method.metric);
        if found.length().is_some_and(|length| length < known_length) {
            return found;
        }

        let lower_bound = found.lower_bound();
        let verdict = Verdict::Solved {
            solution: known.clone(),
            shortest: known_length <= lower_bound,
            others: Vec::new(),
            count: None,
            lower_bound,
        };
        Self { verdict, ..found }
    }

    /// A player's own moves, to be drawn as they are. They need not reach the goal.
    pub fn given(moves: Playthrough, metric: Metric) -> Self {
        Self {
            verdict: Verdict::Solved {
                solution: moves,
                shortest: false,
                others: Vec::new(),
                count: None,
                lower_bound: 0,
            },
            metric,
            stats: Stats::default(),
        }
    }

    /// The same solutions in another notation. There are none for an answer without a solution,
    /// whose reasons name pieces as the old notation does.
    pub(crate) fn in_notation(&self, notation: Notation) -> Option<Self> {
        let mut answer = self.clone();
        let Verdict::Solved { solution, others, .. } = &mut answer.verdict else { return None };
        for moves in others.iter_mut().chain([solution]) {
            let start = moves.start().in_notation(notation);
            *moves = playthrough(&start, start.state.shared().adopt(&moves.transitions()));
        }
        Some(answer)
    }

    /// The answer for the position after some moves, if this solution passes through that position.
    /// It needs no search, since the rest of a shortest solution is a shortest one too.
    ///
    /// ```
    /// use stepbook::{Input, Solver};
    ///
    /// let board = Input::Board("...a../...a../xx.a../....../....../......".into());
    /// let (_, answer) = Solver::default().solve_input(&board)?.remove(0);
    /// let rest = answer.after("ad1 ad2").unwrap();
    /// assert!(rest.is_shortest() && rest.solution().unwrap().moves() == ["xr5"]);
    /// assert!(answer.after("xr1").is_none());
    /// # Ok::<(), stepbook::BadLevel>(())
    /// ```
    pub fn after(&self, moves: &str) -> Option<Self> {
        let whole = self.solution()?;
        let here = whole.start().after(moves).ok()?;
        let done =
            whole.as_slice().iter().rposition(|next| here.state.is_before(&next.transition))?;
        let solution = Playthrough::new(&here, whole.as_slice()[done..].iter().cloned());
        let shortest = self.is_shortest();
        let lower_bound = if shortest { solution.length(self.metric) } else { 0 };
        let verdict =
            Verdict::Solved { solution, shortest, others: Vec::new(), count: None, lower_bound };
        Some(Self { verdict, metric: self.metric, stats: Stats::default() })
    }

    /// The moves, if there are any to show.
    pub fn solution(&self) -> Option<&Playthrough> {
        match &self.verdict {
            Verdict::Solved { solution, .. } => Some(solution),
            Verdict::Unsolvable(_) | Verdict::GaveUp { .. } => None,
        }
    }

    /// The solution's length under the answer's metric.
    pub fn length(&self) -> Option<u32> {
        self.solution().map(|solution| solution.length(self.metric))
    }

    /// Whether there is a solution and it is proved that none is shorter.
    pub fn is_shortest(&self) -> bool {
        matches!(self.verdict, Verdict::Solved { shortest: true, .. })
    }

    /// The length that is proved necessary, which is that of the solution if it is the shortest.
    pub fn lower_bound(&self) -> u32 {
        match self.verdict {
            Verdict::Solved { lower_bound, .. } | Verdict::GaveUp { lower_bound, .. } => {
                lower_bound
            }
            Verdict::Unsolvable(_) => 0,
        }
    }

    /// The solutions after the first.
    pub fn others(&self) -> &[Playthrough] {
        if let Verdict::Solved { others, .. } = &self.verdict { others } else { &[] }
    }

    /// How many solutions there are, if they were counted.
    pub fn count(&self) -> Option<Count> {
        if let Verdict::Solved { count, .. } = self.verdict { count } else { None }
    }

    /// The solution's stages, and the reason for each of its moves.
    ///
    /// ```
    /// use stepbook::{Input, Solver};
    ///
    /// let board = Input::Board("...a../...a../xx.a../....../....../......".into());
    /// let (_, answer) = Solver::default().solve_input(&board)?.remove(0);
    /// let first = &answer.explain().unwrap().reasons[0];
    /// assert_eq!(first.enables, Some(2));
    /// assert_eq!(first.text.to_string(), "Makes room for car\u{a0}x.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self) -> Option<Explanation> {
        self.solution().map(|solution| solution.explain(self.metric))
    }

    /// A score for how much the puzzle asks of a player. Among puzzles of one kind and length, a
    /// harder one scores higher.
    ///
    /// There is a score only if the solution is proved shortest by moves. There is none for edge
    /// puzzles, nor for traffic with several targets, on more than 8×8 cells, or with too many
    /// positions to look at them all.
    pub fn insight(&self) -> Option<f64> {
        if !self.is_shortest() || self.metric != Metric::Moves {
            return None;
        }
        Some(self.solution()?.insight()?.score)
    }

    /// An estimate of the bytes that the positions of its solutions take.
    pub(crate) fn footprint(&self) -> usize {
        let solutions = self.solution().into_iter().chain(self.others());
        solutions.map(|moves| moves.as_slice().len() * moves.end().state.footprint()).sum()
    }
}
