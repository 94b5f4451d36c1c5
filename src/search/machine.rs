//! What a search needs of the computer that it runs on. The host implements it.

use std::ops::DerefMut;
use std::time::Duration;

/// The bytes of a pattern database.
pub(crate) type TableMemory = Box<dyn DerefMut<Target = [u8]> + Send + Sync>;

pub(crate) trait Machine: Send + Sync {
    /// A monotonic clock, from any origin.
    fn now(&self) -> Duration;

    /// Zeroed bytes, if there is memory for them.
    fn allocate(&self, size: usize) -> Option<TableMemory>;

    /// Runs `work` once on each thread that may be used, and waits for all of them. Where several
    /// `sharers` do so at once, each takes only its share of the threads.
    fn on_threads(&self, _sharers: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn cache(&self) -> Option<&dyn TableCache> {
        None
    }
}

/// For a short trial that only a count of nodes limits: no clock, no threads and no tables.
pub(crate) struct BareMachine;

impl Machine for BareMachine {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn allocate(&self, _: usize) -> Option<TableMemory> {
        None
    }
}

/// Keeps large tables between runs. Whatever goes wrong with it costs time only.
pub(crate) trait TableCache {
    /// Whether it has anything under this name, sound or not.
    fn has(&self, name: &str) -> bool;

    /// Fills the table, or gives none if what it has is not whole or not of this size.
    fn load(&self, name: &str, table: &mut [u8]) -> Option<()>;

    fn save(&self, name: &str, table: &[u8]);
}
