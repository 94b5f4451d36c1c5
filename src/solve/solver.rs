//! Solving levels within limits of time and memory.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::options::SolveOptions;
use crate::host::{self, Input};
use crate::puzzle::{Answer, Level, Measure, Method, Metric, Puzzle, Verdict};
use crate::read::{BadLevel, Entry, ReadOptions};
use crate::search::{Budget, Meter};

/// What the process holds beside its searches: its code, its levels, and what the allocator keeps
/// of the memory that was given back.
const OVERHEAD: usize = 48 << 20;

/// An answer of more bytes than the first is solved again later, rather than kept, once those that
/// wait for their turn hold more than the second.
const LARGE_ANSWER: usize = 1 << 20;
const MOST_WAITING: usize = 16 << 20;

/// Finds shortest solutions.
pub struct Solver {
    pub(crate) options: SolveOptions,
    pub(super) budget: Budget,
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
        let budget = options.budget(memory);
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
    pub fn on_lower_bound(self, watcher: impl Fn(Option<u32>) + Send + Sync + 'static) -> Self {
        self.on_bounds(move |bounds| watcher(bounds.map(|(lower_bound, _)| lower_bound)))
    }

    /// As [`on_lower_bound`](Self::on_lower_bound), which it replaces, with the length of the best
    /// solution so far, and whenever that falls too.
    #[must_use]
    pub fn on_bounds(
        mut self,
        watcher: impl Fn(Option<(u32, Option<u32>)>) + Send + Sync + 'static,
    ) -> Self {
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

    /// Keeps an answer for the next call of [`solve`](Self::solve) with this level. A quick or a
    /// large one is not worth its memory, and a cancelled one must be searched anew.
    pub(crate) fn remember(&self, level: &Level, answer: Answer) {
        let is_slow = answer.stats.time >= Duration::from_millis(100);
        if is_slow && answer.footprint() <= LARGE_ANSWER && !self.options.monitor.is_cancelled() {
            let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
            remembered.push((level.puzzle.clone(), answer));
        }
    }

    fn recall(&self, level: &Level) -> Option<Answer> {
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        let index = remembered
            .iter()
            .position(|(puzzle, _)| puzzle.state.is_clone_of(&level.puzzle.state))?;
        Some(remembered.swap_remove(index).1)
    }

    pub(crate) fn solve_by(
        &self,
        level: &Level,
        method: &Method,
        is_cancelled: &AtomicBool,
    ) -> Result<Answer, BadLevel> {
        self.suits(level)?;
        let mut answer =
            self.metered(is_cancelled, &|meter| Answer::find(&level.puzzle, method, meter));
        if let Verdict::Unsolvable(proof) = &mut answer.verdict {
            proof.is_after_moves = level.played.is_some();
        }
        Ok(answer)
    }

    /// What an answer of this solver proves, with the level's grade. Grades go by moves, so under
    /// another metric that takes one more search.
    pub(crate) fn measure_with_grade(&self, level: &Level, answer: &Answer) -> Measure {
        let kind = level.puzzle.kind();
        let own = Measure::of(kind, answer);
        if answer.metric == Metric::Moves || own.found.is_none() || own.grade().is_some() {
            return own;
        }
        let method = Method { metric: Metric::Moves, ..self.options.method() };
        match self.solve_by(level, &method, &false.into()) {
            Ok(by_moves) => Measure { grades: Measure::of(kind, &by_moves).grades, ..own },
            Err(_) => own,
        }
    }

    /// Looks for a shorter solution than these moves, as [`any`](SolveOptions::any) does. The
    /// answer has the moves themselves if it finds none. It fails too if they are no solution.
    ///
    /// ```
    /// use stepbook::{Input, ReadOptions, Solver};
    ///
    /// let input = Input::Text("kind: blocks\nboard: xa/..\ngoal: ../.x".into());
    /// let level = input.levels(&ReadOptions::default()).next().unwrap()?;
    /// let answer = Solver::default().shorten(&level, "xd1 xr1")?;
    /// assert_eq!((answer.length(), answer.is_shortest()), (Some(1), true));
    /// # Ok::<(), stepbook::BadLevel>(())
    /// ```
    pub fn shorten(&self, level: &Level, moves: &str) -> Result<Answer, BadLevel> {
        self.suits(level)?;
        let refusal =
            |cause| BadLevel::unsuited(level, format!("in the solution to shorten, {cause}"));
        let known = level.puzzle.replay(moves).map_err(|illegal| refusal(illegal.to_string()))?;
        if !known.end().is_solved(self.options.metric) {
            return Err(refusal("the moves do not reach the goal".into()));
        }
        let mut method = self.options.method();
        method.config.any = true;
        Ok(self.metered(&false.into(), &|meter| Answer::improve(&known, &method, meter)))
    }

    fn metered(&self, is_cancelled: &AtomicBool, find: &dyn Fn(&mut Meter) -> Answer) -> Answer {
        let meter = || Meter::new(&self.budget, self.options.timeout).cancelled_by(is_cancelled);
        let is_crowded = AtomicBool::new(false);
        let answer = {
            let _shared = self.turn.read().unwrap_or_else(PoisonError::into_inner);
            find(&mut meter().yielding(&is_crowded))
        };
        if !is_crowded.into_inner() {
            return answer;
        }
        drop(answer);
        // The answer must not depend on which other levels happened to be running.
        let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
        find(&mut meter())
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
        mut take: impl FnMut(Result<(Level, Answer), BadLevel>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (jobs, is_cancelled) = (self.options.threads(), AtomicBool::new(false));
        let waiting = AtomicUsize::new(0);
        let work = |entry: Entry| {
            let level = entry?;
            let answer = self.solve_until(&level, &is_cancelled)?;
            let bytes = answer.footprint();
            let admit =
                |held| (bytes <= LARGE_ANSWER || held <= MOST_WAITING).then_some(held + bytes);
            Ok((level, waiting.fetch_update(Relaxed, Relaxed, admit).is_ok().then_some(answer)))
        };
        let take = |result: Result<(Level, Option<Answer>), BadLevel>| {
            let bytes = result.iter().flat_map(|(_, kept)| kept).map(Answer::footprint).sum();
            let taken = take(result.and_then(|(level, kept)| {
                kept.map_or_else(|| self.solve(&level), Ok).map(|answer| (level, answer))
            }));
            waiting.fetch_sub(bytes, Relaxed);
            taken
        };
        host::map_in_order(levels.into_iter(), jobs, work, take, || {
            is_cancelled.store(true, Relaxed)
        })
    }
}
