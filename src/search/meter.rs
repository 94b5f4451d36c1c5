//! The meter, which counts the work and the memory of one search and tells it when to stop.
//!
//! A search reports each expansion to its meter, and *claims* memory from it before allocating.
//! Those calls return a [`Limit`] as their error when the time has run out, the memory is refused
//! or the search is cancelled, and the search passes that error up with `?`. The meter also keeps
//! the lower bound that the search has proved, so that it is not lost when the search gives up.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::budget::Budget;
use super::monitor::Progress;
use super::outcome::{Limit, Outcome, Stats};

/// The clock is read once in this many expansions.
const EXPANSIONS_PER_CHECK: u64 = 256;

/// The clock is read whenever states of this many bytes in total have been worked on.
const BYTES_PER_CHECK: usize = 1 << 18;

/// A state counts as at least this many bytes of work, however small it is.
const MIN_BYTES_PER_STATE: usize = 256;

/// A vector of this many bytes grows by an eighth, since doubling it would claim much memory that
/// is never used.
const LARGE_VECTOR_BYTES: usize = 1 << 20;

/// A vector grows by at least this many items.
const MIN_GROWTH: usize = 64;

/// The limits and the statistics of one search. Dropping it returns its memory to the [`Budget`].
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    /// The machine's time when the search began.
    started: Duration,
    timeout: Option<Duration>,
    /// A flag that cancels the search when it is set. See [`cancelled_by`](Self::cancelled_by).
    cancel_flag: Option<&'a AtomicBool>,
    /// A flag that the meter sets when memory is refused only because other searches hold it. See
    /// [`yielding`](Self::yielding).
    contention_flag: Option<&'a AtomicBool>,
    /// The bytes that the search has claimed and not yet released.
    claimed_bytes: usize,
    /// The bytes of work since the count last reached [`BYTES_PER_CHECK`].
    unchecked_bytes: usize,
    /// The value of `stats.expanded` at which the current
    /// [node limit](Self::with_node_limit) is reached.
    node_limit: u64,
    /// No solution has fewer moves than this.
    lower_bound: u32,
    /// The number of moves in the best solution so far.
    best_length: Option<u32>,
    pub stats: Stats,
    /// Whether `stats.stored` may be less than the number of reachable states although the search
    /// has exhausted them, as when mirror images were counted as one state.
    pub is_state_count_partial: bool,
}

impl<'a> Meter<'a> {
    /// Starts the clock for a search that may take `timeout`, or any time if that is `None`.
    pub fn new(budget: &'a Budget, timeout: Option<Duration>) -> Self {
        Self {
            budget,
            started: budget.machine.now(),
            timeout,
            cancel_flag: None,
            contention_flag: None,
            claimed_bytes: 0,
            unchecked_bytes: 0,
            node_limit: u64::MAX,
            lower_bound: 0,
            best_length: None,
            stats: Stats::default(),
            is_state_count_partial: false,
        }
    }

    /// Makes the search end when `flag` is set. The budget's monitor, in contrast, cancels all
    /// searches at once.
    pub fn cancelled_by(mut self, flag: &'a AtomicBool) -> Self {
        self.cancel_flag = Some(flag);
        self
    }

    /// Makes the search yield to others when memory is short.
    ///
    /// If memory is refused only because other searches hold it, the meter sets `flag`, and the
    /// search ends as if it were cancelled. The caller can then run it again alone. Otherwise the
    /// search would fall back on another method, and its answer would depend on what else was
    /// running.
    pub fn yielding(mut self, flag: &'a AtomicBool) -> Self {
        self.contention_flag = Some(flag);
        self
    }

    /// Makes a fresh meter for another search of the same job. It shares this one's budget and
    /// flags, but has its own clock, statistics and bounds.
    pub fn sibling(&self, timeout: Option<Duration>) -> Self {
        let mut sibling = Self::new(self.budget, timeout);
        sibling.cancel_flag = self.cancel_flag;
        sibling.contention_flag = self.contention_flag;
        sibling
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }
}

/// Time and effort.
impl Meter<'_> {
    /// Counts one expansion, and now and then checks whether the search must end.
    #[inline]
    pub fn count_expansion(&mut self) -> Result<(), Limit> {
        self.stats.expanded += 1;
        let is_check_due = self.stats.expanded.is_multiple_of(EXPANSIONS_PER_CHECK);
        if is_check_due { self.check_time() } else { Ok(()) }
    }

    /// Counts a batch of expansions, and now and then checks whether the search must end.
    #[inline]
    pub fn count_expansions(&mut self, count: usize) -> Result<(), Limit> {
        let checks_before = self.stats.expanded / EXPANSIONS_PER_CHECK;
        self.stats.expanded += count as u64;
        let is_check_due = self.stats.expanded / EXPANSIONS_PER_CHECK > checks_before;
        if is_check_due { self.check_time() } else { Ok(()) }
    }

    /// Counts work on `count` states, such as copying or evaluating them, and now and then checks
    /// the clock. Counting expansions is not enough, since on a large board one can take seconds.
    #[inline]
    pub fn count_work<State>(&mut self, count: usize) -> Result<(), Limit> {
        self.unchecked_bytes += count * size_of::<State>().max(MIN_BYTES_PER_STATE);
        if self.unchecked_bytes < BYTES_PER_CHECK {
            return Ok(());
        }
        self.unchecked_bytes = 0;
        self.check_clock()
    }

    /// Reports the progress, and fails if the search is cancelled, out of time or at its node
    /// limit. The node limit is reported as [`Limit::Time`] too.
    pub fn check_time(&self) -> Result<(), Limit> {
        self.check_clock()?;
        if self.stats.expanded >= self.node_limit { Err(Limit::Time) } else { Ok(()) }
    }

    /// Reports the progress, and fails if the search is cancelled or out of time.
    fn check_clock(&self) -> Result<(), Limit> {
        let now = self.budget.machine.now();
        let elapsed = now - self.started;
        let progress = Progress {
            elapsed,
            expanded: self.stats.expanded,
            lower_bound: self.lower_bound,
            best: self.best_length,
            table_percent: None,
        };
        self.budget.report_progress(now, &progress);

        if self.is_cancelled() {
            return Err(Limit::Cancelled);
        }
        let is_late = self.timeout.is_some_and(|timeout| elapsed >= timeout);
        if is_late { Err(Limit::Time) } else { Ok(()) }
    }

    /// Whether the monitor or the search's own flag has cancelled it, or it has had to yield.
    pub fn is_cancelled(&self) -> bool {
        let is_set = |flag: Option<&AtomicBool>| flag.is_some_and(|flag| flag.load(Relaxed));
        self.budget.monitor.is_cancelled()
            || is_set(self.cancel_flag)
            || is_set(self.contention_flag)
    }

    fn elapsed(&self) -> Duration {
        self.budget.machine.now() - self.started
    }

    /// Returns the time until the timeout, or `None` if there is no timeout.
    pub fn time_left(&self) -> Option<Duration> {
        self.timeout.map(|timeout| timeout.saturating_sub(self.elapsed()))
    }

    /// Runs `attempt` with a limit of about `expansions` further expansions, and then releases the
    /// memory that it claimed. Returns `None` if it reached that limit.
    ///
    /// Unlike a time limit, a node limit gives the same result on every machine. Limits may be
    /// nested, and the outer one still holds inside the inner one.
    pub fn with_node_limit<T>(
        &mut self,
        expansions: u64,
        attempt: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let outer_limit = self.node_limit;
        let own_limit = self.stats.expanded.saturating_add(expansions);

        self.node_limit = outer_limit.min(own_limit);
        let result = self.scoped(attempt);
        self.node_limit = outer_limit;

        (self.stats.expanded < own_limit).then_some(result)
    }
}

/// Statistics and bounds.
impl Meter<'_> {
    /// Records that the search has reached a state `depth` moves from the start.
    #[inline]
    pub fn record_depth(&mut self, depth: u32) {
        self.stats.depth = self.stats.depth.max(depth);
    }

    /// Records that the search now holds this many states.
    #[inline]
    pub fn record_stored(&mut self, states: usize) {
        self.stats.stored = self.stats.stored.max(states as u64);
    }

    /// Records a proof that no solution has fewer moves than `lower_bound`.
    #[inline]
    pub fn prove(&mut self, lower_bound: u32) {
        self.lower_bound = self.lower_bound.max(lower_bound);
    }

    /// Records a solution of `length` moves, which the search goes on to improve. From then on the
    /// search does not [yield](Self::yielding), since starting again would lose that solution.
    pub fn record_solution(&mut self, length: u32) {
        self.best_length = Some(length);
        self.contention_flag = None;
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// Returns the outcome of a search that `limit` stopped, with the bound that it had proved.
    pub fn gave_up<T>(&self, limit: Limit) -> Outcome<T> {
        Outcome::GaveUp { limit, lower_bound: self.lower_bound }
    }

    /// Returns the statistics, with the time that has passed filled in.
    pub fn final_stats(&self) -> Stats {
        Stats { time: self.elapsed(), ..self.stats }
    }
}

/// Memory.
impl Meter<'_> {
    /// Claims memory from the budget. Call this before allocating it.
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        if !self.budget.claim(bytes) {
            self.note_refusal(bytes);
            return Err(Limit::Memory);
        }
        self.claimed_bytes += bytes;
        self.stats.memory = self.stats.memory.max(self.claimed_bytes);
        Ok(())
    }

    /// Notes that the budget had no room for `bytes` more. If it would have had room without the
    /// other searches, a [yielding](Self::yielding) search yields.
    pub fn note_refusal(&self, bytes: usize) {
        let would_fit_alone = self.budget.could_hold(self.claimed_bytes.saturating_add(bytes));
        if would_fit_alone && let Some(flag) = self.contention_flag {
            flag.store(true, Relaxed);
        }
    }

    /// Returns claimed memory to the budget.
    pub fn release(&mut self, bytes: usize) {
        self.claimed_bytes -= bytes;
        self.budget.release(bytes);
    }

    /// Runs `attempt`, and then releases all the memory that it claimed.
    pub fn scoped<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let claimed_before = self.claimed_bytes;
        let result = attempt(self);
        self.release(self.claimed_bytes - claimed_before);
        result
    }

    /// Makes room in a vector for `additional` items, and claims the memory by which it grows.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, additional: usize) -> Result<(), Limit> {
        let has_room = items.capacity() - items.len() >= additional;
        if has_room { Ok(()) } else { self.grow(items, additional) }
    }

    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>, additional: usize) -> Result<(), Limit> {
        let is_small = size_of_val(&items[..]) < LARGE_VECTOR_BYTES;
        let usual_growth = if is_small { items.len() } else { items.len() / 8 };
        let capacity = items.len() + usual_growth.max(additional).max(MIN_GROWTH);

        self.claim((capacity - items.capacity()) * size_of::<T>())?;
        items.try_reserve_exact(capacity - items.len()).map_err(|_| Limit::Memory)
    }

    /// Drops a vector and releases its memory. The vector must have started empty, and have grown
    /// only by [`reserve`](Self::reserve).
    pub fn discard<T>(&mut self, items: Vec<T>) {
        self.release(items.capacity() * size_of::<T>());
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.release(self.claimed_bytes);
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::search::monitor::Monitor;
    use crate::search::testing::{self, ManualClock};

    #[test]
    fn the_monitor_hears_of_progress_twenty_times_a_second_and_can_cancel() {
        let clock = ManualClock::default();
        let (sender, heard) = std::sync::mpsc::channel();
        let monitor = Monitor::with_progress(move |progress| {
            sender.send((progress.elapsed.as_millis(), progress.lower_bound)).unwrap();
            if progress.lower_bound < 10 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        let budget = clock.budget(100, monitor.clone());
        let mut meter = Meter::new(&budget, Some(Duration::from_millis(110)));
        while meter.check_time().is_ok() {
            clock.advance(Duration::from_millis(10));
            meter.prove(meter.lower_bound() + 1);
        }
        assert_eq!(Vec::from_iter(heard.try_iter()), [(0, 0), (50, 5), (100, 10)]);
        assert_eq!(meter.check_time(), Err(Limit::Cancelled));
        monitor.reset();
        assert_eq!(meter.check_time(), Ok(()));
        clock.advance(Duration::from_millis(10));
        assert_eq!(meter.check_time(), Err(Limit::Time));
    }

    #[test]
    fn searches_share_one_budget() {
        let budget = testing::budget(100);
        let flags = [false, false].map(AtomicBool::new);
        let [mut first, mut second] =
            flags.each_ref().map(|flag| Meter::new(&budget, None).yielding(flag));

        // A claim that exceeds the whole budget is the search's own failure, so it may go on.
        assert_eq!(first.claim(101), Err(Limit::Memory));
        assert_eq!(first.check_time(), Ok(()));

        // A claim that fails only because of another search makes this one yield.
        assert_eq!(first.claim(60), Ok(()));
        assert_eq!(second.claim(60), Err(Limit::Memory));
        assert_eq!(second.sibling(None).check_time(), Err(Limit::Cancelled));
        assert_eq!(flags.each_ref().map(|flag| flag.load(Relaxed)), [false, true]);

        drop(first);
        assert_eq!(second.claim(100), Ok(()));
    }
}
