//! The [`Machine`] that searches run on.

use std::path::Path;
use std::time::Duration;

use web_time::Instant;

use crate::search::{Machine, TableMemory};

#[cfg(feature = "system")]
use super::cache::Cache;
#[cfg(feature = "system")]
use crate::search::TableCache;

struct Computer {
    started: Instant,
    #[cfg(feature = "system")]
    threads: usize,
    #[cfg(feature = "system")]
    cache: Option<Cache>,
}

/// A machine that works on so many threads, and keeps large tables in a folder.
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

    /// A mapping of its own, so that it can have huge pages. With small ones, nearly every look-up
    /// would be a TLB miss too.
    #[cfg(feature = "system")]
    fn allocate(&self, size: usize) -> Option<TableMemory> {
        let bytes = memmap2::MmapMut::map_anon(size).ok()?;
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Some(Box::new(bytes))
    }

    /// Threads of its own: a pool's worker that waited here could pick up a level that needs the
    /// table that is being built.
    #[cfg(feature = "system")]
    fn on_threads(&self, sharers: usize, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            for _ in 1..self.threads / sharers {
                scope.spawn(work);
            }
            work();
        });
    }

    #[cfg(feature = "system")]
    fn cache(&self) -> Option<&dyn TableCache> {
        Some(self.cache.as_ref()?)
    }
}
