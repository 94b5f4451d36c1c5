//! What a search may spend, and what it has spent.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The clock is read once in this many expansions.
const CLOCK_INTERVAL: u64 = 256;

/// What stopped a search before it had an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time for one level ran out.
    Time,
    /// The search needed more memory than it may have.
    Memory,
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
    /// The most moves from the start that the search went.
    pub depth: u32,
    /// The most bytes held at once.
    pub memory: usize,
    /// The time from start to answer.
    pub time: Duration,
}

/// The memory that all running searches share, and a way to call them all off.
#[derive(Debug)]
pub(crate) struct Budget {
    memory: usize,
    claimed: AtomicUsize,
    cancelled: AtomicBool,
}

impl Budget {
    pub fn new(memory: usize) -> Self {
        Self { memory, claimed: AtomicUsize::new(0), cancelled: AtomicBool::new(false) }
    }

    /// While set, every search ends soon, as if its time had run out.
    pub fn set_cancelled(&self, cancelled: bool) {
        self.cancelled.store(cancelled, Relaxed);
    }
}

/// One search's account with the [`Budget`]. Dropping it gives its memory back.
#[derive(Debug)]
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    started: Instant,
    timeout: Option<Duration>,
    held: usize,
    crowded: bool,
    pub stats: Stats,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget, timeout: Option<Duration>) -> Self {
        Self {
            budget,
            started: Instant::now(),
            timeout,
            held: 0,
            crowded: false,
            stats: Stats::default(),
        }
    }

    /// Counts one expansion, and now and then looks at the clock.
    #[inline]
    pub fn expand(&mut self) -> Result<(), Limit> {
        self.stats.expanded += 1;
        if self.stats.expanded.is_multiple_of(CLOCK_INTERVAL) { self.check_time() } else { Ok(()) }
    }

    pub fn check_time(&self) -> Result<(), Limit> {
        let late = self.timeout.is_some_and(|timeout| self.started.elapsed() >= timeout);
        if late || self.budget.cancelled.load(Relaxed) { Err(Limit::Time) } else { Ok(()) }
    }

    /// Asks for memory before it is allocated.
    pub fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        let within =
            |claimed: usize| claimed.checked_add(bytes).filter(|&sum| sum <= self.budget.memory);
        if self.budget.claimed.fetch_update(Relaxed, Relaxed, within).is_err() {
            self.crowded |= within(self.held).is_some();
            return Err(Limit::Memory);
        }
        self.held += bytes;
        self.stats.memory = self.stats.memory.max(self.held);
        Ok(())
    }

    pub fn release(&mut self, bytes: usize) {
        self.held -= bytes;
        self.budget.claimed.fetch_sub(bytes, Relaxed);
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
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_share_one_budget() {
        let budget = Budget::new(100);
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
