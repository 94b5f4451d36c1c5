//! Solving levels within limits of time and memory.

use std::num::NonZeroUsize;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use super::in_order::map_in_order;
use crate::level::{BadLevel, Entry};
use crate::puzzle::{Answer, Level, Method, Metric, Verdict};
use crate::search::{Budget, Meter};

/// More threads than this only cost memory.
const MOST_JOBS: usize = 256;

/// How to solve.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SolveOptions {
    /// What a solution's length counts, and so which solution is the shortest.
    pub metric: Metric,
    /// The time for one level, or none for no limit.
    pub timeout: Option<Duration>,
    /// The bytes that all searches together may hold.
    pub max_memory: usize,
    /// How many levels are solved at once. None means one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Default for SolveOptions {
    fn default() -> Self {
        let max_memory = usize::try_from(4_u64 << 30).unwrap_or(usize::MAX);
        Self {
            metric: Metric::default(),
            timeout: Some(Duration::from_secs(300)),
            max_memory,
            jobs: None,
        }
    }
}

/// Finds shortest solutions.
#[derive(Debug)]
pub struct Solver {
    options: SolveOptions,
    budget: Budget,
    /// Searches share this. One that needs all the memory takes it alone.
    turn: RwLock<()>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(SolveOptions::default())
    }
}

impl Solver {
    /// A solver whose searches share the memory of these options.
    pub fn new(options: SolveOptions) -> Self {
        Self { budget: Budget::new(options.max_memory), options, turn: RwLock::new(()) }
    }

    /// Solves one level. It fails only if the options do not suit the level's kind.
    pub fn solve(&self, level: &Level) -> Result<Answer, BadLevel> {
        self.suits(level)?;
        let method = Method { metric: self.options.metric };
        let attempt = |timeout| {
            let mut meter = Meter::new(&self.budget, timeout);
            (Answer::find(&level.puzzle, &method, &mut meter), meter.was_crowded())
        };
        let (answer, was_crowded) = {
            let _shared = self.turn.read().unwrap_or_else(PoisonError::into_inner);
            attempt(self.options.timeout)
        };
        if !(was_crowded && matches!(answer.verdict, Verdict::GaveUp { .. })) {
            return Ok(answer);
        }
        // The answer must not depend on which other levels happened to be running.
        let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
        Ok(attempt(self.options.timeout.map(|timeout| timeout.saturating_sub(answer.stats.time))).0)
    }

    /// Whether the level's kind has the metric of these options.
    pub fn suits(&self, level: &Level) -> Result<(), BadLevel> {
        let (kind, metric) = (level.puzzle.kind(), self.options.metric);
        if kind.metrics().contains(&metric) {
            return Ok(());
        }
        let names: Vec<_> = kind.metrics().iter().map(|metric| metric.name()).collect();
        let cause = format!(
            "{} puzzles have no metric `{}`; use {}",
            kind.name(),
            metric.name(),
            names.join(" or ")
        );
        Err(BadLevel::unsuited(level, cause))
    }

    /// Solves levels in parallel, and hands each to `take` in their order, bad ones too. Only a
    /// few hundred are held at a time. An error from `take` ends the work and is returned.
    pub fn solve_all<E>(
        &self,
        levels: impl IntoIterator<Item = Entry>,
        take: impl FnMut(Result<(Level, Answer), BadLevel>) -> Result<(), E>,
    ) -> Result<(), E> {
        let jobs = self.options.jobs.or_else(|| std::thread::available_parallelism().ok());
        let jobs = jobs.map_or(1, NonZeroUsize::get).min(MOST_JOBS);
        let work =
            |entry: Entry| entry.and_then(|level| self.solve(&level).map(|answer| (level, answer)));
        let result =
            map_in_order(levels.into_iter(), jobs, work, take, || self.budget.set_cancelled(true));
        self.budget.set_cancelled(false);
        result
    }
}
