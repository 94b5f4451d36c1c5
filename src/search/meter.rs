//! What one search has spent and proved, and whether it may go on.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Budget, Outcome};

/// The clock is read once in this many expansions.
const CLOCK_INTERVAL: u64 = 256;

/// A search that has taken this long is worth telling of.
const PATIENCE: Duration = Duration::from_millis(250);

/// What stopped a search before it had an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time for one level ran out.
    Time,
    /// The search needed more memory than it may have.
    Memory,
    /// There is no solution within the depth limit.
    Depth,
}

impl Limit {
    /// As JSON results have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Depth => "depth",
        }
    }
}

/// The work that a search did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States whose moves were tried.
    pub expanded: u64,
    /// States that those moves led to, repeats included.
    pub generated: u64,
    /// The most states held at once.
    pub stored: u64,
    /// States that a depth-first search left again without a solution.
    pub backtracks: u64,
    /// The most moves from the start that the search went.
    pub depth: u32,
    /// The most bytes held at once.
    pub memory: usize,
    /// The time from start to answer.
    pub time: Duration,
}

/// One search's account with the [`Budget`]. Dropping it gives its memory back.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    started: Instant,
    timeout: Option<Duration>,
    is_cancelled: Option<&'a AtomicBool>,
    held: usize,
    crowded: bool,
    /// The count of expansions at which an attempt of limited effort ends.
    quota: u64,
    lower_bound: u32,
    /// The lower bound that the budget was last told, or zero.
    told: Cell<u32>,
    pub stats: Stats,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget, timeout: Option<Duration>) -> Self {
        Self {
            budget,
            started: Instant::now(),
            timeout,
            is_cancelled: None,
            held: 0,
            crowded: false,
            quota: u64::MAX,
            lower_bound: 0,
            told: Cell::new(0),
            stats: Stats::default(),
        }
    }

    /// Once the flag is set, the search ends soon, as if its time had run out.
    pub fn cancelled_by(mut self, flag: &'a AtomicBool) -> Self {
        self.is_cancelled = Some(flag);
        self
    }

    /// For another search of the same job.
    pub fn sibling(&self, timeout: Option<Duration>) -> Self {
        let mut sibling = Self::new(self.budget, timeout);
        sibling.is_cancelled = self.is_cancelled;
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

    pub fn check_time(&self) -> Result<(), Limit> {
        let elapsed = self.started.elapsed();
        if elapsed >= PATIENCE && self.told.replace(self.lower_bound) != self.lower_bound {
            self.budget.tell_bound(self.started, Some(self.lower_bound));
        }
        let is_late = self.timeout.is_some_and(|timeout| elapsed >= timeout);
        if is_late
            || self.stats.expanded >= self.quota
            || self.is_cancelled.is_some_and(|flag| flag.load(Relaxed))
        {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.timeout.map(|timeout| timeout.saturating_sub(self.started.elapsed()))
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// Makes an attempt, and takes back all the memory that it claimed.
    pub fn apart<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let held = self.held;
        let result = attempt(self);
        self.release(self.held - held);
        result
    }

    /// Makes an attempt of about so many expansions, and gives none if it used them up. Unlike a
    /// time, that is the same on every machine.
    pub fn within<T>(&mut self, effort: u64, attempt: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let (outer_quota, own_quota) = (self.quota, self.stats.expanded.saturating_add(effort));
        self.quota = outer_quota.min(own_quota);
        let result = self.apart(attempt);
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

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn gave_up<T>(&self, limit: Limit) -> Outcome<T> {
        Outcome::GaveUp { limit, lower_bound: self.lower_bound }
    }

    /// Asks for memory before it is allocated.
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        if !self.budget.claim(bytes) {
            self.crowded |= self.budget.could_hold(self.held.saturating_add(bytes));
            return Err(Limit::Memory);
        }
        self.held += bytes;
        self.stats.memory = self.stats.memory.max(self.held);
        Ok(())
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

    /// Whether memory was refused only because other searches held it.
    pub fn was_crowded(&self) -> bool {
        self.crowded
    }

    pub fn reading(&self) -> Stats {
        Stats { time: self.started.elapsed(), ..self.stats }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.release(self.held);
        if self.told.get() != 0 {
            self.budget.tell_bound(self.started, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_watcher_hears_the_bound_of_the_oldest_long_search() {
        let (sender, heard) = std::sync::mpsc::channel();
        let mut budget = Budget::new(100, 1, None);
        budget.bound_watcher = Some(Box::new(move |bound| sender.send(bound).unwrap()));
        let long_search = |age, bound| {
            let mut meter = Meter::new(&budget, None);
            meter.started -= PATIENCE * age;
            meter.prove(bound);
            assert_eq!([meter.check_time(), meter.check_time()], [Ok(()); 2]);
            meter
        };
        let (older, newer) = (long_search(20, 7), long_search(1, 30));
        drop((older, newer));
        assert_eq!(Vec::from_iter(heard.try_iter()), [Some(7), Some(7), Some(30), None]);
    }

    #[test]
    fn searches_share_one_budget() {
        let budget = Budget::new(100, 1, None);
        let (mut first, mut second) = (Meter::new(&budget, None), Meter::new(&budget, None));
        assert_eq!(first.claim(101), Err(Limit::Memory));
        assert!(!first.was_crowded());
        assert_eq!(first.claim(60), Ok(()));
        assert_eq!(second.claim(60), Err(Limit::Memory));
        assert!(second.was_crowded());
        drop(first);
        assert_eq!(second.claim(100), Ok(()));
    }
}
