//! What all searches of one solver share: memory, tables, the machine and the monitor.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::machine::{Machine, TableMemory};
use super::monitor::{Monitor, Progress};

/// Is told how much of a large table has been built, from 0 to 1.
type Watcher = Box<dyn Fn(f64) + Send + Sync>;

/// The lower bound of a search, and the length of its best solution so far.
pub(super) type Bounds = (u32, Option<u32>);

/// Is told the bounds of the search that has run longest, and none when no long one is left.
type BoundWatcher = Box<dyn Fn(Option<Bounds>) + Send + Sync>;

/// The least time between two reports to the monitor.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

pub(crate) type Table = Arc<TableMemory>;

pub(crate) struct Budget {
    memory: usize,
    claimed: AtomicUsize,
    /// Each has a lock of its own, so that only those who need a table wait while it is built.
    tables: Mutex<HashMap<String, Arc<Mutex<Option<Table>>>>>,
    /// For each table, the expansions that searches have made for want of it.
    missed: Mutex<HashMap<String, u64>>,
    /// Those of each long search, by the time of its start.
    bounds: Mutex<BTreeMap<Duration, Bounds>>,
    /// The machine's time in milliseconds at which the monitor is next due a report.
    next_report: AtomicU64,
    /// How many searches are at work on several threads now.
    crews: AtomicUsize,
    pub machine: Box<dyn Machine>,
    pub monitor: Monitor,
    pub watcher: Option<Watcher>,
    pub bound_watcher: Option<BoundWatcher>,
}

impl Budget {
    pub fn new(memory: usize, machine: Box<dyn Machine>, monitor: Monitor) -> Self {
        Self {
            memory,
            claimed: AtomicUsize::new(0),
            tables: Mutex::default(),
            missed: Mutex::default(),
            bounds: Mutex::default(),
            next_report: AtomicU64::new(0),
            crews: AtomicUsize::new(0),
            machine,
            monitor,
            watcher: None,
            bound_watcher: None,
        }
    }

    /// Passes on the progress of whichever search asks first once a report is due.
    pub(super) fn report(&self, now: Duration, progress: &Progress) {
        let [now, next] = [now, now + REPORT_INTERVAL].map(|time| time.as_millis() as u64);
        if self
            .next_report
            .fetch_update(Relaxed, Relaxed, |due| (due <= now).then_some(next))
            .is_ok()
        {
            self.monitor.report(progress);
        }
    }

    /// None says that the search has ended.
    pub(super) fn report_bound(&self, started: Duration, bound: Option<Bounds>) {
        let Some(watcher) = &self.bound_watcher else { return };
        let mut bounds = self.bounds.lock().unwrap_or_else(PoisonError::into_inner);
        match bound {
            Some(bound) => bounds.insert(started, bound),
            None => bounds.remove(&started),
        };
        watcher(bounds.values().next().copied());
    }

    /// One search gets all threads, and several share them.
    pub(super) fn on_fair_share_of_threads(&self, work: &(dyn Fn() + Sync)) {
        self.machine.on_threads(self.crews.fetch_add(1, Relaxed) + 1, work);
        self.crews.fetch_sub(1, Relaxed);
    }

    pub(super) fn could_hold(&self, bytes: usize) -> bool {
        bytes <= self.memory
    }

    pub(super) fn claim(&self, bytes: usize) -> bool {
        let within =
            |claimed: usize| claimed.checked_add(bytes).filter(|&sum| self.could_hold(sum));
        self.claimed.fetch_update(Relaxed, Relaxed, within).is_ok()
    }

    pub(super) fn release(&self, bytes: usize) {
        self.claimed.fetch_sub(bytes, Relaxed);
    }

    fn slot(&self, name: &str) -> Arc<Mutex<Option<Table>>> {
        self.tables
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(name.to_owned())
            .or_default()
            .clone()
    }

    /// Whether the table is in memory now.
    pub fn holds_table(&self, name: &str) -> bool {
        self.slot(name).try_lock().is_ok_and(|table| table.is_some())
    }

    /// Whether so many bytes more could be claimed now.
    pub fn has_room(&self, bytes: usize) -> bool {
        self.could_hold(self.claimed.load(Relaxed).saturating_add(bytes))
    }

    /// Counts expansions that a table would have saved, and returns all of them so far.
    pub fn miss_table(&self, name: &str, expansions: u64) -> u64 {
        let mut missed = self.missed.lock().unwrap_or_else(PoisonError::into_inner);
        let sum = missed.entry(name.to_owned()).or_default();
        *sum += expansions;
        *sum
    }

    /// Whether the cache has a file for the table, sound or not.
    pub fn has_cached(&self, name: &str) -> bool {
        self.machine.cache().is_some_and(|cache| cache.has(name))
    }

    /// A table of `size` bytes, filled once and kept for later searches. None if there is no
    /// memory for it, or if `fill` gives up.
    pub fn table(
        &self,
        name: &str,
        size: usize,
        fill: impl FnOnce(&mut [u8]) -> Option<()>,
    ) -> Option<Table> {
        let slot = self.slot(name);
        let mut table = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if table.is_none() && self.claim(size) {
            *table = self
                .machine
                .allocate(size)
                .and_then(|mut bytes| fill(&mut bytes).map(|()| Arc::new(bytes)));
            if table.is_none() {
                self.release(size);
            }
        }
        table.clone()
    }

    /// As [`table`](Self::table), and kept in the cache for later runs. The name must change
    /// whenever the meaning of the bytes does. `fill` must write every byte.
    pub fn cached_table(
        &self,
        name: &str,
        size: usize,
        fill: impl FnOnce(&mut [u8]) -> Option<()>,
    ) -> Option<Table> {
        let Some(cache) = self.machine.cache() else { return self.table(name, size, fill) };
        self.table(name, size, |table| {
            cache.load(name, table).or_else(|| fill(table).map(|()| cache.save(name, table)))
        })
    }
}
