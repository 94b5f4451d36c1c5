//! The real [`Machine`], which gives searches their clock, large allocations, threads and disk
//! cache.
//!
//! Without the feature `system`, it has only the clock and the ordinary heap.

use std::path::Path;
use std::time::Duration;

use web_time::Instant;

use crate::search::{Machine, TableMemory};

#[cfg(feature = "system")]
use super::cache::Cache;
#[cfg(feature = "system")]
use crate::search::TableCache;

struct Computer {
    /// The origin of the clock.
    started: Instant,
    /// The number of threads that all searches share.
    #[cfg(feature = "system")]
    threads: usize,
    #[cfg(feature = "system")]
    cache: Option<Cache>,
}

/// Makes a machine with this many threads. It keeps large tables in the folder `cache`, if any.
#[cfg_attr(not(feature = "system"), expect(unused_variables))]
pub(crate) fn machine(threads: usize, cache: Option<&Path>) -> Box<dyn Machine> {
    Box::new(Computer {
        started: Instant::now(),
        #[cfg(feature = "system")]
        threads,
        #[cfg(feature = "system")]
        cache: cache.map(|folder| Cache::new(folder.to_owned())),
    })
}

impl Machine for Computer {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    #[cfg(not(feature = "system"))]
    fn allocate(&self, size: usize) -> Option<TableMemory> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size).ok()?;
        bytes.resize(size, 0);
        Some(Box::new(bytes))
    }

    /// Gives the table a memory mapping of its own, so that it can have huge pages. With small
    /// pages, nearly every look-up would miss the TLB as well as the cache.
    #[cfg(feature = "system")]
    fn allocate(&self, size: usize) -> Option<TableMemory> {
        let bytes = memmap2::MmapMut::map_anon(size).ok()?;
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Some(Box::new(bytes))
    }

    /// Starts new threads, and uses no pool. A pool's worker that waited here could pick up another
    /// level in the meantime, and that level might need the very table that is being built.
    #[cfg(feature = "system")]
    fn on_threads(&self, sharers: usize, work: &(dyn Fn() + Sync)) {
        let share = self.threads / sharers;
        std::thread::scope(|scope| {
            // The calling thread is the first of the share.
            for _ in 1..share {
                scope.spawn(work);
            }
            work();
        });
    }

    #[cfg(feature = "system")]
    fn cache(&self) -> Option<&dyn TableCache> {
        let cache = self.cache.as_ref()?;
        Some(cache)
    }
}
