//! Solving levels within limits of time and memory.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::in_order::map_in_order;
use crate::level::{BadLevel, Entry, Input, ReadOptions};
use crate::puzzle::{Answer, Heuristic, Level, Method, Metric, Puzzle, Verdict};
use crate::search::{Budget, Meter, Plan, Strategy};

/// More threads than this only cost memory.
const MOST_JOBS: usize = 256;

/// What the process holds beside its searches: its code, its levels, and what the allocator keeps
/// of the memory that was given back.
const OVERHEAD: usize = 48 << 20;

/// How to solve.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SolveOptions {
    /// What a solution's length counts, and so which solution is the shortest.
    pub metric: Metric,
    /// How to search, for a kind that has moves.
    pub strategy: Strategy,
    /// What guides the search, for a kind that offers a choice.
    pub heuristic: Heuristic,
    /// The most moves that a depth-first strategy goes.
    pub depth_limit: Option<u32>,
    /// Whether [`Strategy::Auto`] may give a good solution where a proof would take long.
    pub any: bool,
    /// Whether to count every solution of a puzzle whose pieces are placed.
    pub all: bool,
    /// The time for one level, or none for no limit.
    pub timeout: Option<Duration>,
    /// The bytes that all searches together may hold, with an allowance for the program itself.
    pub max_memory: usize,
    /// How many levels are solved at once. None means one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Where large tables are kept between runs: by default the folder that `STEPBOOK_CACHE`
    /// names, or else `stepbook` in the user's cache folder.
    pub cache: Option<PathBuf>,
}

impl Default for SolveOptions {
    fn default() -> Self {
        let named_cache = std::env::var_os("STEPBOOK_CACHE").filter(|folder| !folder.is_empty());
        let max_memory = usize::try_from(4_u64 << 30).unwrap_or(usize::MAX);
        Self {
            metric: Metric::default(),
            strategy: Strategy::default(),
            heuristic: Heuristic::default(),
            depth_limit: None,
            any: false,
            all: false,
            timeout: Some(Duration::from_secs(300)),
            max_memory,
            jobs: None,
            cache: named_cache
                .map(PathBuf::from)
                .or_else(|| Some(dirs::cache_dir()?.join("stepbook"))),
        }
    }
}

impl SolveOptions {
    pub(super) fn threads(&self) -> usize {
        let jobs = self.jobs.or_else(|| std::thread::available_parallelism().ok());
        jobs.map_or(1, NonZeroUsize::get).min(MOST_JOBS)
    }

    pub(super) fn method(&self) -> Method {
        let plan = Plan {
            strategy: self.strategy,
            depth_limit: self.depth_limit,
            reversed: false,
            any: self.any,
        };
        Method { metric: self.metric, plan, heuristic: self.heuristic, all: self.all }
    }
}

/// Finds shortest solutions.
pub struct Solver {
    pub(super) options: SolveOptions,
    budget: Budget,
    /// Searches share this. One that needs all the memory takes it alone.
    turn: RwLock<()>,
    /// Slow answers that choosing has found, and that will be asked for again.
    remembered: Mutex<Vec<(Puzzle, Answer)>>,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.options).finish()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(SolveOptions::default())
    }
}

impl Solver {
    /// A solver whose searches share the memory of these options.
    pub fn new(options: SolveOptions) -> Self {
        let memory = options.max_memory - OVERHEAD.min(options.max_memory / 2);
        let budget = Budget::new(memory, options.threads(), options.cache.clone());
        Self { budget, options, turn: RwLock::new(()), remembered: Mutex::default() }
    }

    /// Tells `watcher` how much of a large table is built, from 0 to 1, whenever one is needed.
    #[must_use]
    pub fn on_table_progress(mut self, watcher: impl Fn(f64) + Send + Sync + 'static) -> Self {
        self.budget.watcher = Some(Box::new(watcher));
        self
    }

    /// Tells `watcher` how many moves a long search has proved necessary, whenever that rises, and
    /// none when it ends. Of several such searches it tells of the one that began first.
    #[must_use]
    pub fn on_lower_bound(mut self, watcher: impl Fn(Option<u32>) + Send + Sync + 'static) -> Self {
        self.budget.bound_watcher = Some(Box::new(watcher));
        self
    }

    /// Solves one level. It fails only if the options do not suit the level's kind.
    pub fn solve(&self, level: &Level) -> Result<Answer, BadLevel> {
        self.solve_until(level, &AtomicBool::new(false))
    }

    fn solve_until(&self, level: &Level, is_cancelled: &AtomicBool) -> Result<Answer, BadLevel> {
        self.recall(level)
            .map_or_else(|| self.solve_by(level, &self.options.method(), is_cancelled), Ok)
    }

    /// Keeps an answer for the next call of [`solve`](Self::solve) with this level. A quick one
    /// is not worth its memory.
    pub(super) fn remember(&self, level: &Level, answer: Answer) {
        if answer.stats.time >= Duration::from_millis(100) {
            let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
            remembered.push((level.puzzle.clone(), answer));
        }
    }

    fn recall(&self, level: &Level) -> Option<Answer> {
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        let index = remembered.iter().position(|(puzzle, _)| puzzle.is_clone_of(&level.puzzle))?;
        Some(remembered.swap_remove(index).1)
    }

    pub(super) fn solve_by(
        &self,
        level: &Level,
        method: &Method,
        is_cancelled: &AtomicBool,
    ) -> Result<Answer, BadLevel> {
        self.suits(level)?;
        let attempt = |timeout| {
            let mut meter = Meter::new(&self.budget, timeout).cancelled_by(is_cancelled);
            (Answer::find(&level.puzzle, method, &mut meter), meter.was_crowded())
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

    /// Reads and solves all levels of an input, as a [`Designer`](crate::Designer) takes them. The
    /// first bad level ends the work; [`solve_all`](Self::solve_all) goes on past one.
    pub fn solve_input(&self, input: &Input) -> Result<Vec<(Level, Answer)>, BadLevel> {
        self.gather(input.levels(&ReadOptions::default()))
    }

    /// The same for levels that are at hand, such as generated ones.
    pub fn solve_levels(
        &self,
        levels: impl IntoIterator<Item = Level>,
    ) -> Result<Vec<(Level, Answer)>, BadLevel> {
        self.gather(levels.into_iter().map(Ok))
    }

    fn gather(
        &self,
        levels: impl Iterator<Item = Entry>,
    ) -> Result<Vec<(Level, Answer)>, BadLevel> {
        let mut solved = Vec::new();
        self.solve_all(levels, |result| result.map(|pair| solved.push(pair)))?;
        Ok(solved)
    }

    /// Solves levels in parallel, and hands each to `take` in their order, bad ones too. Only a
    /// few hundred are held at a time. An error from `take` ends the work and is returned.
    pub fn solve_all<E>(
        &self,
        levels: impl IntoIterator<Item = Entry>,
        take: impl FnMut(Result<(Level, Answer), BadLevel>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (jobs, is_cancelled) = (self.options.threads(), AtomicBool::new(false));
        let work = |entry: Entry| {
            entry.and_then(|level| {
                self.solve_until(&level, &is_cancelled).map(|answer| (level, answer))
            })
        };
        map_in_order(levels.into_iter(), jobs, work, take, || is_cancelled.store(true, Relaxed))
    }
}
