//! The resources that all searches of one solver share: a memory limit, the look-up tables, the
//! machine, and the monitor that hears of progress.
//!
//! Searches may run at the same time on several threads. Each has its own meter, which *claims*
//! bytes from the budget before the search allocates them, and *releases* them afterwards. A
//! *table* is a pattern database. It is built once, is known by its name, and keeps its memory for
//! as long as the budget lives.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::machine::{Machine, TableMemory};
use super::monitor::{Monitor, Progress};

/// The shortest time between two reports to the monitor.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// The bytes of a finished table, which any number of searches may read.
pub(crate) type SharedTable = Arc<TableMemory>;

/// The place of one table, which is empty until the table is built. Each slot has its own lock, so
/// that only the searches that need a table wait while it is being built.
type TableSlot = Arc<Mutex<Option<SharedTable>>>;

/// Locks a mutex, even if another thread has panicked while holding it.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The shared resources of one solver.
pub(crate) struct Budget {
    /// The most bytes that all searches and tables may hold together.
    memory_limit: usize,
    /// The bytes that searches and tables hold now.
    claimed_bytes: AtomicUsize,
    tables: Mutex<HashMap<String, TableSlot>>,
    /// For each table's name, the expansions that searches have made without that table.
    expansions_without_table: Mutex<HashMap<String, u64>>,
    /// The machine's time, in milliseconds, at which the monitor is next due a report.
    next_report_ms: AtomicU64,
    /// The number of searches that are running on several threads now.
    parallel_searches: AtomicUsize,
    pub machine: Box<dyn Machine>,
    pub monitor: Monitor,
}

impl Budget {
    /// Makes a budget of `memory_limit` bytes.
    pub fn new(memory_limit: usize, machine: Box<dyn Machine>, monitor: Monitor) -> Self {
        Self {
            memory_limit,
            claimed_bytes: AtomicUsize::new(0),
            tables: Mutex::default(),
            expansions_without_table: Mutex::default(),
            next_report_ms: AtomicU64::new(0),
            parallel_searches: AtomicUsize::new(0),
            machine,
            monitor,
        }
    }

    /// Passes `progress` on to the monitor if a report is due at the machine's time `now`. Of
    /// several searches, the monitor hears the one that calls first.
    pub(super) fn report_progress(&self, now: Duration, progress: &Progress) {
        let now_ms = now.as_millis() as u64;
        let next_ms = (now + REPORT_INTERVAL).as_millis() as u64;
        let postpone_if_due = |due_ms: u64| (due_ms <= now_ms).then_some(next_ms);
        if self.next_report_ms.fetch_update(Relaxed, Relaxed, postpone_if_due).is_ok() {
            self.monitor.report(progress);
        }
    }

    /// Tells the monitor how much of a large table is built, from 0 to 1. The end is always told,
    /// so that a sign of this work does not stay on the screen.
    pub fn report_table(&self, share: f64) {
        let progress =
            Progress { table_percent: Some((share * 100.0) as u8), ..Progress::default() };
        if share < 1.0 {
            self.report_progress(self.machine.now(), &progress);
        } else {
            self.monitor.report(&progress);
        }
    }

    /// Runs `work` on each of this search's threads. A search that is alone gets all the threads,
    /// and several searches share them.
    pub(super) fn on_fair_share_of_threads(&self, work: &(dyn Fn() + Sync)) {
        let sharers = self.parallel_searches.fetch_add(1, Relaxed) + 1;
        self.machine.on_threads(sharers, work);
        self.parallel_searches.fetch_sub(1, Relaxed);
    }

    /// Whether `bytes` would fit if nothing else were claimed.
    pub(super) fn could_hold(&self, bytes: usize) -> bool {
        bytes <= self.memory_limit
    }

    /// Whether `bytes` more could be claimed now.
    pub fn has_room(&self, bytes: usize) -> bool {
        self.could_hold(self.claimed_bytes.load(Relaxed).saturating_add(bytes))
    }

    /// Claims `bytes` if there is room for them, and returns whether there was.
    pub(super) fn claim(&self, bytes: usize) -> bool {
        let add_if_it_fits =
            |claimed: usize| claimed.checked_add(bytes).filter(|&total| self.could_hold(total));
        self.claimed_bytes.fetch_update(Relaxed, Relaxed, add_if_it_fits).is_ok()
    }

    pub(super) fn release(&self, bytes: usize) {
        self.claimed_bytes.fetch_sub(bytes, Relaxed);
    }

    fn table_slot(&self, name: &str) -> TableSlot {
        lock(&self.tables).entry(name.to_owned()).or_default().clone()
    }

    /// Whether the table is in memory now. This does not wait for a table that is being built.
    pub fn is_table_in_memory(&self, name: &str) -> bool {
        self.table_slot(name).try_lock().is_ok_and(|table| table.is_some())
    }

    /// Whether the cache has a file for the table. The file may still prove damaged.
    pub fn is_table_cached(&self, name: &str) -> bool {
        self.machine.cache().is_some_and(|cache| cache.has(name))
    }

    /// Returns the expansions that searches have made so far without the table. A solver decides
    /// from this when the table is worth building.
    pub fn expansions_without_table(&self, name: &str) -> u64 {
        lock(&self.expansions_without_table).get(name).copied().unwrap_or(0)
    }

    /// Adds to the expansions that searches have made without the table.
    pub fn add_expansions_without_table(&self, name: &str, expansions: u64) {
        *lock(&self.expansions_without_table).entry(name.to_owned()).or_default() += expansions;
    }

    /// Returns the table of this name. If it is not in memory yet, `fill` is called to write its
    /// `size` bytes. Returns `None` if there is no memory for the table, or if `fill` gives up.
    pub fn table(
        &self,
        name: &str,
        size: usize,
        fill: impl FnOnce(&mut [u8]) -> Option<()>,
    ) -> Option<SharedTable> {
        let slot = self.table_slot(name);
        let mut table = lock(&slot);
        if table.is_none() && self.claim(size) {
            *table = self.allocate_and_fill(size, fill);
            if table.is_none() {
                self.release(size);
            }
        }
        table.clone()
    }

    fn allocate_and_fill(
        &self,
        size: usize,
        fill: impl FnOnce(&mut [u8]) -> Option<()>,
    ) -> Option<SharedTable> {
        let mut bytes = self.machine.allocate(size)?;
        fill(&mut bytes)?;
        Some(Arc::new(bytes))
    }

    /// Returns a table as [`table`](Self::table) does, but first tries to load it from the cache,
    /// and saves a newly built one there for later runs.
    ///
    /// The name must change whenever the meaning of the bytes does. `fill` must write every byte,
    /// since a failed load may have left anything in them.
    pub fn cached_table(
        &self,
        name: &str,
        size: usize,
        fill: impl FnOnce(&mut [u8]) -> Option<()>,
    ) -> Option<SharedTable> {
        let Some(cache) = self.machine.cache() else { return self.table(name, size, fill) };
        self.table(name, size, |bytes| {
            if cache.load(name, bytes).is_none() {
                fill(bytes)?;
                cache.save(name, bytes);
            }
            Some(())
        })
    }
}
