//! The [`Solver`], which runs the searches of any kind of puzzle within limits of time and memory.
//!
//! Several levels are solved at once, and their searches share one budget of memory. A search that
//! is refused memory only because others hold it is run again alone. So an answer never depends on
//! which other levels happened to be running.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::known_answers::KnownAnswers;
use super::options::SolveOptions;
use crate::host::{self, Input};
use crate::puzzle::{Answer, Level, Measure, Method, Metric, Puzzle, Verdict};
use crate::read::{BadLevel, Entry, ReadOptions};
use crate::search::{Budget, Limit, Meter};

/// The bytes that the process holds beside its searches: its code, its levels, and what the
/// allocator keeps of the memory that was given back.
const OVERHEAD: usize = 48 << 20;

/// An answer of more bytes than this counts as large.
const LARGE_ANSWER: usize = 1 << 20;
/// Once the answers that wait for their turn hold this many bytes, a large one is dropped, and its
/// level is solved again when its turn comes.
const MOST_WAITING_BYTES: usize = 16 << 20;

/// An answer that took less time than this is not worth the memory to remember it.
const SLOW_SEARCH: Duration = Duration::from_millis(100);

/// Finds shortest solutions.
pub struct Solver {
    pub(crate) options: SolveOptions,
    pub(super) budget: Budget,
    /// Each search holds this for reading, or for writing if it needs all the memory to itself.
    memory_lock: RwLock<()>,
    /// Slow answers that choosing has found, and that will be asked for again.
    remembered: Mutex<Vec<(Puzzle, Answer)>>,
    /// The answers of earlier solvers, for a front end that keeps them.
    known: Option<Arc<KnownAnswers>>,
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
        // Under a very low limit, the searches still get half of it.
        let overhead = OVERHEAD.min(options.max_memory / 2);
        Self {
            budget: options.budget(options.max_memory - overhead),
            options,
            memory_lock: RwLock::new(()),
            remembered: Mutex::default(),
            known: None,
        }
    }

    /// Has the solver look its answers up in a store that outlives it, and add to that store.
    pub(crate) fn sharing(self, known: Option<Arc<KnownAnswers>>) -> Self {
        Self { known, ..self }
    }

    /// A solver like this one that counts in another metric.
    pub(crate) fn in_metric(&self, metric: Metric) -> Self {
        Self::new(SolveOptions { metric, ..self.options.clone() }).sharing(self.known.clone())
    }

    /// Solves one level. It fails only if the options do not suit the level's kind.
    pub fn solve(&self, level: &Level) -> Result<Answer, BadLevel> {
        self.solve_until(level, &AtomicBool::new(false))
    }

    /// Solves one level unless its answer is at hand. Setting `is_cancelled` ends the search.
    fn solve_until(&self, level: &Level, is_cancelled: &AtomicBool) -> Result<Answer, BadLevel> {
        if let Some(answer) = self.recall(level) {
            return Ok(answer);
        }
        let solve = || self.solve_by(level, &self.options.method(), is_cancelled);
        match &self.known {
            Some(known) => known.get_or_solve(level, &self.options, solve),
            None => solve(),
        }
    }

    /// Keeps an answer for the next call of [`solve`](Self::solve) with this level. A quick or a
    /// large one is not worth its memory, and a cancelled one must be searched anew.
    pub(crate) fn remember(&self, level: &Level, answer: Answer) {
        let is_slow = answer.stats.time >= SLOW_SEARCH;
        if is_slow && answer.footprint() <= LARGE_ANSWER && !self.options.monitor.is_cancelled() {
            let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
            remembered.push((level.puzzle.clone(), answer));
        }
    }

    /// Takes out the answer that was remembered for this level's very position, or for a clone of
    /// it.
    fn recall(&self, level: &Level) -> Option<Answer> {
        let mut remembered = self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        let index = remembered
            .iter()
            .position(|(puzzle, _)| puzzle.state.is_clone_of(&level.puzzle.state))?;
        Some(remembered.swap_remove(index).1)
    }

    /// Searches by a method that may differ from that of the options. It uses no stored answer.
    pub(crate) fn solve_by(
        &self,
        level: &Level,
        method: &Method,
        is_cancelled: &AtomicBool,
    ) -> Result<Answer, BadLevel> {
        self.suits(level)?;
        let find = |meter: &mut Meter| Answer::find(&level.puzzle, method, meter);
        let mut answer = self.run_metered(self.options.timeout, is_cancelled, &find);

        // A second search settles for any solution, and keeps the bound that the first has proved.
        if let Verdict::GaveUp { limit: Limit::Time | Limit::Memory, lower_bound } = answer.verdict
            && self.options.then_any.is_some()
        {
            let mut any_method = *method;
            any_method.config.any = true;
            let find_any = |meter: &mut Meter| {
                meter.prove(lower_bound);
                Answer::find(&level.puzzle, &any_method, meter)
            };
            answer = self.run_metered(self.options.then_any, is_cancelled, &find_any);
        }

        if let Verdict::Unsolvable(proof) = &mut answer.verdict {
            proof.is_after_moves = level.played.is_some();
        }
        Ok(answer)
    }

    /// What an answer of this solver proves, with the level's grade. Grades go by moves, so under
    /// another metric that takes one more search.
    pub(crate) fn measure_with_grade(&self, level: &Level, answer: &Answer) -> Measure {
        let kind = level.puzzle.kind();
        let measure = Measure::of(kind, answer);
        if answer.metric == Metric::Moves || measure.found.is_none() || measure.grade().is_some() {
            return measure;
        }

        let method = Method { metric: Metric::Moves, ..self.options.method() };
        let never_cancelled = AtomicBool::new(false);
        match self.solve_by(level, &method, &never_cancelled) {
            Ok(by_moves) => Measure { grades: Measure::of(kind, &by_moves).grades, ..measure },
            Err(_) => measure,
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
        let improve = |meter: &mut Meter| Answer::improve(&known, &method, meter);
        Ok(self.run_metered(self.options.timeout, &AtomicBool::new(false), &improve))
    }

    /// Runs a search beside the others. If they crowd it out of the memory, it runs again alone.
    fn run_metered(
        &self,
        timeout: Option<Duration>,
        is_cancelled: &AtomicBool,
        find: &dyn Fn(&mut Meter) -> Answer,
    ) -> Answer {
        let new_meter = || Meter::new(&self.budget, timeout).cancelled_by(is_cancelled);

        let is_crowded_out = AtomicBool::new(false);
        let answer = {
            let _shared = self.memory_lock.read().unwrap_or_else(PoisonError::into_inner);
            find(&mut new_meter().yielding(&is_crowded_out))
        };
        if !is_crowded_out.into_inner() {
            return answer;
        }

        drop(answer);
        let _alone = self.memory_lock.write().unwrap_or_else(PoisonError::into_inner);
        find(&mut new_meter())
    }

    /// Fails if the level's kind lacks the metric of this solver's options.
    pub fn suits(&self, level: &Level) -> Result<(), BadLevel> {
        let kind = level.puzzle.kind();
        let metric = self.options.metric;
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
        self.collect_answers(input.levels(&ReadOptions::default()))
    }

    /// Solves levels that are at hand, such as generated ones.
    pub fn solve_levels(
        &self,
        levels: impl IntoIterator<Item = Level>,
    ) -> Result<Vec<(Level, Answer)>, BadLevel> {
        self.collect_answers(levels.into_iter().map(Ok))
    }

    fn collect_answers(
        &self,
        levels: impl Iterator<Item = Entry>,
    ) -> Result<Vec<(Level, Answer)>, BadLevel> {
        let mut solved = Vec::new();
        self.solve_all(levels, |result| -> Result<(), BadLevel> {
            solved.push(result?);
            Ok(())
        })?;
        Ok(solved)
    }

    /// Solves levels in parallel, and hands each to `take` in their order, bad ones too. Only a
    /// few hundred are held at a time. An error from `take` ends the work and is returned.
    pub fn solve_all<E>(
        &self,
        levels: impl IntoIterator<Item = Entry>,
        mut take: impl FnMut(Result<(Level, Answer), BadLevel>) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_cancelled = AtomicBool::new(false);
        let waiting = WaitingBytes::default();

        // The answer is `None` if it is too large to wait for its turn.
        let work = |entry: Entry| {
            let level = entry?;
            let answer = self.solve_until(&level, &is_cancelled)?;
            let may_wait = waiting.try_add(answer.footprint());
            Ok((level, may_wait.then_some(answer)))
        };
        let hand_over = |result: Result<(Level, Option<Answer>), BadLevel>| match result {
            Ok((level, Some(answer))) => {
                let bytes = answer.footprint();
                let taken = take(Ok((level, answer)));
                waiting.remove(bytes);
                taken
            }
            Ok((level, None)) => {
                let solved_again = self.solve(&level);
                take(solved_again.map(|answer| (level, answer)))
            }
            Err(bad) => take(Err(bad)),
        };
        let abandon = || is_cancelled.store(true, Relaxed);
        host::map_in_order(levels.into_iter(), self.options.threads(), work, hand_over, abandon)
    }
}

/// The size of the answers that are finished, and wait for those of earlier levels to be handed
/// over.
#[derive(Default)]
struct WaitingBytes(AtomicUsize);

impl WaitingBytes {
    /// Counts an answer of this size, unless it is large and too much is waiting already. Returns
    /// whether it was counted.
    fn try_add(&self, bytes: usize) -> bool {
        let add = |waiting: usize| {
            let has_room = bytes <= LARGE_ANSWER || waiting <= MOST_WAITING_BYTES;
            has_room.then_some(waiting + bytes)
        };
        self.0.fetch_update(Relaxed, Relaxed, add).is_ok()
    }

    fn remove(&self, bytes: usize) {
        self.0.fetch_sub(bytes, Relaxed);
    }
}
