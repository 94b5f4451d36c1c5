//! The interface between a search and the computer that it runs on: the clock, large allocations,
//! threads and the disk cache.
//!
//! Only the `host` module may touch the system, so it implements these traits.

use std::ops::DerefMut;
use std::time::Duration;

/// The bytes of a pattern database.
pub(crate) type TableMemory = Box<dyn DerefMut<Target = [u8]> + Send + Sync>;

/// The services that a search needs from the computer.
pub(crate) trait Machine: Send + Sync {
    /// Reads a monotonic clock. Its origin is arbitrary, so only differences have a meaning.
    fn now(&self) -> Duration;

    /// Allocates `size` zeroed bytes, or returns `None` if there is no memory for them.
    fn allocate(&self, size: usize) -> Option<TableMemory>;

    /// Runs `work` once on each thread that may be used, and waits for all of them.
    ///
    /// `sharers` is the number of searches that are doing this at the same time, this one included.
    /// The call uses only its share of the threads.
    fn on_threads(&self, _sharers: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Returns the cache of tables, if this machine has one.
    fn cache(&self) -> Option<&dyn TableCache> {
        None
    }
}

/// A machine with a stopped clock, one thread and no memory for tables. It suits a short search
/// that is limited only by its number of expansions.
pub(crate) struct BareMachine;

impl Machine for BareMachine {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn allocate(&self, _: usize) -> Option<TableMemory> {
        None
    }
}

/// A store that keeps large tables between runs. It reports no errors, since a table that cannot be
/// loaded is simply built again.
pub(crate) trait TableCache {
    /// Whether there is an entry of this name. The entry may still prove damaged when it is loaded.
    fn has(&self, name: &str) -> bool;

    /// Fills `table` from the entry of this name. Returns `None` if the entry is missing, damaged
    /// or of another size.
    fn load(&self, name: &str, table: &mut [u8]) -> Option<()>;

    /// Stores `table` under this name, if it can.
    fn save(&self, name: &str, table: &[u8]);
}
