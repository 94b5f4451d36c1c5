//! What one search has spent and proved, and whether it may go on.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::budget::{Bounds, Budget};
use super::monitor::Progress;
use super::outcome::{Limit, Outcome, Stats};

/// The clock is read once in this many expansions.
const CLOCK_INTERVAL: u64 = 256;

/// It is also read once in so many bytes of states, of which each counts for some bytes at least.
const BYTES_INTERVAL: usize = 1 << 18;
const LEAST_BYTES: usize = 256;

/// A search that has taken this long is worth telling of.
const PATIENCE: Duration = Duration::from_millis(250);

/// One search's account with the [`Budget`]. Dropping it gives its memory back.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    started: Duration,
    timeout: Option<Duration>,
    is_cancelled: Option<&'a AtomicBool>,
    held: usize,
    /// Raised when memory is refused only because others hold it.
    is_crowded: Option<&'a AtomicBool>,
    /// The bytes handled since the clock was read for them.
    handled: usize,
    /// The count of expansions at which an attempt of limited effort ends.
    quota: u64,
    lower_bound: u32,
    /// The length of the best solution so far.
    best: Option<u32>,
    /// The bounds that the budget was last told.
    reported: Cell<Option<Bounds>>,
    pub stats: Stats,
    /// Whether an exhausted space may have more states than were stored.
    pub is_count_short: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget, timeout: Option<Duration>) -> Self {
        Self {
            budget,
            started: budget.machine.now(),
            timeout,
            is_cancelled: None,
            held: 0,
            is_crowded: None,
            handled: 0,
            quota: u64::MAX,
            lower_bound: 0,
            best: None,
            reported: Cell::new(None),
            stats: Stats::default(),
            is_count_short: false,
        }
    }

    /// The flag cancels this search alone, as the monitor does all.
    pub fn cancelled_by(mut self, flag: &'a AtomicBool) -> Self {
        self.is_cancelled = Some(flag);
        self
    }

    /// Where memory is refused only because others hold it, the search raises the flag and ends as
    /// if cancelled, rather than go on by a method that it would not have chosen alone.
    pub fn yielding(mut self, is_crowded: &'a AtomicBool) -> Self {
        self.is_crowded = Some(is_crowded);
        self
    }

    /// For another search of the same job.
    pub fn sibling(&self, timeout: Option<Duration>) -> Self {
        let mut sibling = Self::new(self.budget, timeout);
        (sibling.is_cancelled, sibling.is_crowded) = (self.is_cancelled, self.is_crowded);
        sibling
    }

    /// Counts one expansion, and now and then looks at the clock.
    #[inline]
    pub fn expand(&mut self) -> Result<(), Limit> {
        self.stats.expanded += 1;
        if self.stats.expanded.is_multiple_of(CLOCK_INTERVAL) { self.check_time() } else { Ok(()) }
    }

    /// As [`expand`](Self::expand), for a batch.
    #[inline]
    pub fn expand_many(&mut self, count: usize) -> Result<(), Limit> {
        let ticks = self.stats.expanded / CLOCK_INTERVAL;
        self.stats.expanded += count as u64;
        if self.stats.expanded / CLOCK_INTERVAL > ticks { self.check_time() } else { Ok(()) }
    }

    /// Counts work on so many states, since on a large board one expansion can take seconds.
    #[inline]
    pub fn handle<State>(&mut self, count: usize) -> Result<(), Limit> {
        self.handled += count * size_of::<State>().max(LEAST_BYTES);
        if self.handled < BYTES_INTERVAL {
            return Ok(());
        }
        self.handled = 0;
        self.check_clock()
    }

    /// Reports the progress, and fails if the search must end.
    pub fn check_time(&self) -> Result<(), Limit> {
        self.check_clock()?;
        if self.stats.expanded >= self.quota { Err(Limit::Time) } else { Ok(()) }
    }

    /// The same, whatever the node limit.
    fn check_clock(&self) -> Result<(), Limit> {
        let now = self.budget.machine.now();
        let (elapsed, lower_bound, best) = (now - self.started, self.lower_bound, self.best);
        let bounds = Some((lower_bound, best)).filter(|_| lower_bound > 0);
        if elapsed >= PATIENCE && self.reported.replace(bounds) != bounds {
            self.budget.report_bound(self.started, bounds);
        }
        let expanded = self.stats.expanded;
        self.budget.report(now, &Progress { elapsed, expanded, lower_bound, best });
        if self.is_cancelled() {
            return Err(Limit::Cancelled);
        }
        let is_late = self.timeout.is_some_and(|timeout| elapsed >= timeout);
        if is_late { Err(Limit::Time) } else { Ok(()) }
    }

    pub fn is_cancelled(&self) -> bool {
        let mut flags = self.is_cancelled.into_iter().chain(self.is_crowded);
        self.budget.monitor.is_cancelled() || flags.any(|flag| flag.load(Relaxed))
    }

    fn elapsed(&self) -> Duration {
        self.budget.machine.now() - self.started
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.timeout.map(|timeout| timeout.saturating_sub(self.elapsed()))
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// Makes an attempt, and takes back all the memory that it claimed.
    pub fn scoped<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let held = self.held;
        let result = attempt(self);
        self.release(self.held - held);
        result
    }

    /// Makes an attempt under a limit of about so many expansions, and gives none if it reached
    /// that. Unlike a time limit, a node limit gives the same result on every machine.
    pub fn with_node_limit<T>(
        &mut self,
        effort: u64,
        attempt: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let (outer_quota, own_quota) = (self.quota, self.stats.expanded.saturating_add(effort));
        self.quota = outer_quota.min(own_quota);
        let result = self.scoped(attempt);
        self.quota = outer_quota;
        (self.stats.expanded < own_quota).then_some(result)
    }

    #[inline]
    pub fn reach(&mut self, depth: u32) {
        self.stats.depth = self.stats.depth.max(depth);
    }

    #[inline]
    pub fn store(&mut self, states: usize) {
        self.stats.stored = self.stats.stored.max(states as u64);
    }

    /// Notes that no solution has fewer moves than this.
    #[inline]
    pub fn prove(&mut self, lower_bound: u32) {
        self.lower_bound = self.lower_bound.max(lower_bound);
    }

    /// Notes a solution that the search goes on from. From then on it does not
    /// [yield](Self::yielding), since starting again would lose that.
    pub fn find(&mut self, length: u32) {
        (self.best, self.is_crowded) = (Some(length), None);
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn gave_up<T>(&self, limit: Limit) -> Outcome<T> {
        Outcome::GaveUp { limit, lower_bound: self.lower_bound }
    }

    /// Asks for memory before it is allocated.
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        if !self.budget.claim(bytes) {
            self.note_refusal(bytes);
            return Err(Limit::Memory);
        }
        self.held += bytes;
        self.stats.memory = self.stats.memory.max(self.held);
        Ok(())
    }

    /// Notes that the budget had no room for so many bytes more.
    pub fn note_refusal(&self, bytes: usize) {
        let is_others_fault = self.budget.could_hold(self.held.saturating_add(bytes));
        if let Some(flag) = self.is_crowded.filter(|_| is_others_fault) {
            flag.store(true, Relaxed);
        }
    }

    pub fn release(&mut self, bytes: usize) {
        self.held -= bytes;
        self.budget.release(bytes);
    }

    /// Makes room for more items within the budget.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        // Doubling a large vector would claim much that is never used.
        let step = if size_of_val(&items[..]) < 1 << 20 { items.len() } else { items.len() / 8 };
        let capacity = items.len() + step.max(more).max(64);
        self.claim((capacity - items.capacity()) * size_of::<T>())?;
        items.try_reserve_exact(capacity - items.len()).map_err(|_| Limit::Memory)
    }

    /// Gives back the memory of a vector that started empty and grew by [`reserve`](Self::reserve).
    pub fn discard<T>(&mut self, items: Vec<T>) {
        self.release(items.capacity() * size_of::<T>());
    }

    pub fn reading(&self) -> Stats {
        Stats { time: self.elapsed(), ..self.stats }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.release(self.held);
        if self.reported.get().is_some() {
            self.budget.report_bound(self.started, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::search::monitor::Monitor;
    use crate::search::testing::{self, ManualClock};

    #[test]
    fn the_watcher_hears_the_bound_of_the_oldest_long_search() {
        let (sender, heard) = std::sync::mpsc::channel();
        let clock = ManualClock::default();
        let mut budget = clock.budget(100, Monitor::default());
        budget.bound_watcher =
            Some(Box::new(move |bound| sender.send(bound.map(|(least, _)| least)).unwrap()));
        let long_search = |bound| {
            let mut meter = Meter::new(&budget, None);
            clock.advance(PATIENCE);
            meter.prove(bound);
            assert_eq!([meter.check_time(), meter.check_time()], [Ok(()); 2]);
            meter
        };
        let (older, newer) = (long_search(7), long_search(30));
        drop((older, newer));
        assert_eq!(Vec::from_iter(heard.try_iter()), [Some(7), Some(7), Some(30), None]);
    }

    #[test]
    fn the_monitor_hears_of_progress_twenty_times_a_second_and_can_cancel() {
        let (clock, (sender, heard)) = (ManualClock::default(), std::sync::mpsc::channel());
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
        assert_eq!(first.claim(101), Err(Limit::Memory));
        assert_eq!(first.check_time(), Ok(()));
        assert_eq!(first.claim(60), Ok(()));
        assert_eq!(second.claim(60), Err(Limit::Memory));
        assert_eq!(second.sibling(None).check_time(), Err(Limit::Cancelled));
        assert_eq!(flags.each_ref().map(|flag| flag.load(Relaxed)), [false, true]);
        drop(first);
        assert_eq!(second.claim(100), Ok(()));
    }
}
