//! What is known about how to solve a puzzle.

use super::explain::Explanation;
use super::game::AnyMove;
use super::method::{Method, Metric};
use super::playthrough::Playthrough;
use super::position::Puzzle;
use super::rules::{Count, SolutionSet};
use crate::message::Phrase;
use crate::search::{Limit, Meter, Outcome, Stats};

/// The result of solving one puzzle.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    /// What was found.
    pub verdict: Verdict,
    /// What lengths count.
    pub metric: Metric,
    /// What it took.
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
    pub(crate) advice: Vec<Phrase>,
    /// Whether it is about a position that a player has reached, and not about the level's start.
    pub(crate) is_after_moves: bool,
}

impl Proof {
    /// The reason, and then what may have been mistyped.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        [&self.reason].into_iter().chain(&self.advice)
    }
}

impl Verdict {
    fn find(puzzle: &Puzzle, known: &[&AnyMove], method: &Method, meter: &mut Meter) -> Self {
        if meter.is_cancelled() {
            return Self::GaveUp { limit: Limit::Cancelled, lower_bound: 0 };
        }
        let state = &puzzle.state;
        let reason = match state.obstacle() {
            Some(reason) => reason,
            None => match state.shared().search(known, method, meter) {
                Outcome::Found { path: SolutionSet { first, others, count }, shortest } => {
                    let played = |moves: Vec<AnyMove>| {
                        Playthrough::new(
                            puzzle,
                            moves.into_iter().map(|chosen| puzzle.wrap(chosen)),
                        )
                    };
                    let others = others.into_iter().map(played).collect();
                    let solution = played(first);
                    let lower_bound = match shortest {
                        _ if !puzzle.kind.has_moves => 0,
                        true => solution.length(method.metric),
                        false => meter.lower_bound(),
                    };
                    return Self::Solved { solution, shortest, others, count, lower_bound };
                }
                Outcome::GaveUp { limit, lower_bound } => {
                    return Self::GaveUp { limit, lower_bound };
                }
                Outcome::Exhausted if meter.is_count_short => Phrase::new("answer.all-tried"),
                Outcome::Exhausted => state.exhausted(meter.stats.stored),
            },
        };
        Self::Unsolvable(Proof { reason, advice: state.advice(meter), is_after_moves: false })
    }
}

impl Answer {
    /// Solves a puzzle within what the meter allows.
    pub(crate) fn find(puzzle: &Puzzle, method: &Method, meter: &mut Meter) -> Self {
        Self {
            verdict: Verdict::find(puzzle, &[], method, meter),
            metric: method.metric,
            stats: meter.reading(),
        }
    }

    /// Looks for a shorter solution than one that is known, and keeps that if it finds none.
    pub(crate) fn improve(known: &Playthrough, method: &Method, meter: &mut Meter) -> Self {
        let moves = Vec::from_iter(known.as_slice().iter().map(|chosen| &chosen.transition));
        let verdict = Verdict::find(known.start(), &moves, method, meter);
        let found = Self { verdict, metric: method.metric, stats: meter.reading() };
        let length = known.length(method.metric);
        if found.length().is_some_and(|found| found < length) {
            return found;
        }
        let lower_bound = found.lower_bound();
        let (solution, shortest) = (known.clone(), length <= lower_bound);
        let verdict =
            Verdict::Solved { solution, shortest, others: Vec::new(), count: None, lower_bound };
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

    /// How much the puzzle asks of a player: of two of one kind and length, the harder has more.
    /// It takes a shortest solution by moves. Edge puzzles have none, nor has traffic with several
    /// targets, on more than 8×8 cells, or with too many positions to look at them all.
    pub fn insight(&self) -> Option<f64> {
        let solution =
            self.solution().filter(|_| self.is_shortest() && self.metric == Metric::Moves);
        Some(solution?.insight()?.score)
    }

    /// About the bytes that its solutions hold.
    pub(crate) fn footprint(&self) -> usize {
        let solutions = self.solution().into_iter().chain(self.others());
        solutions.map(|it| it.as_slice().len() * it.end().state.footprint()).sum()
    }

    /// "37 moves", or for a puzzle whose pieces are placed "12 pieces".
    pub(crate) fn length_phrase(&self) -> Phrase {
        let has_moves = self.solution().is_none_or(|solution| solution.end().kind().has_moves);
        Phrase::new(format!("lengths.{}", if has_moves { self.metric.name() } else { "pieces" }))
            .counting(self.length().unwrap_or(0))
    }

    /// The answer in a sentence, which says "shortest" only when that is proved.
    pub(crate) fn summary(&self) -> Phrase {
        let length =
            |count: u32| Phrase::new(format!("lengths.{}", self.metric.name())).counting(count);
        match &self.verdict {
            Verdict::Solved { solution, shortest, .. } => {
                let (end, count) = (solution.end(), solution.length(self.metric));
                let key = match solution.steps().len() {
                    _ if !end.is_solved(self.metric) => "answer.unfinished",
                    0 => "answer.already-solved",
                    _ if !end.kind().has_moves => {
                        return Phrase::new("answer.placed").counting(count);
                    }
                    _ if *shortest => "answer.shortest",
                    _ => "answer.solution",
                };
                Phrase::new(key).with("length", length(count))
            }
            Verdict::Unsolvable(proof) => {
                let key = if proof.is_after_moves { "answer.stuck" } else { "answer.unsolvable" };
                Phrase::new(key).with("reason", proof.reason.clone())
            }
            Verdict::GaveUp { limit, lower_bound: 0 } => {
                Phrase::new(format!("answer.undecided.{}", limit.name()))
            }
            Verdict::GaveUp { limit, lower_bound } => {
                let key = match limit {
                    Limit::Time => "answer.out-of-time",
                    Limit::Memory => "answer.out-of-memory",
                    Limit::Depth => "answer.out-of-depth",
                    Limit::Cancelled => "answer.cancelled",
                };
                Phrase::new(key).with("length", length(*lower_bound))
            }
        }
    }

    /// Sentences to follow the summary: the lower bound of a solution that is not proved shortest,
    /// the count of solutions, or what may have been mistyped.
    pub(crate) fn remarks(&self) -> Vec<Phrase> {
        if let Verdict::Unsolvable(proof) = &self.verdict {
            return proof.advice.clone();
        }
        if let Verdict::Solved { shortest: false, lower_bound: bound @ 2.., .. } = self.verdict {
            let length = Phrase::new(format!("lengths.{}", self.metric.name())).counting(bound);
            return vec![Phrase::new("answer.unproved").with("length", length)];
        }
        let Some(count) = self.count() else { return Vec::new() };
        let key = match count {
            Count { is_complete: true, .. } => "answer.count",
            Count { all: u64::MAX, .. } => "answer.countless",
            _ => "answer.count-at-least",
        };
        let counted =
            Phrase::new(key).counting(count.all).with("distinct", count.distinct.to_string());
        let shown = self.others().len() as u64 + 1;
        let cut = (shown < count.all).then(|| Phrase::new("answer.count-shown").counting(shown));
        std::iter::once(counted).chain(cut).collect()
    }
}
