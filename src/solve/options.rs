//! The options of a solver: what it looks for, how it searches, and its limits.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::host::{self, machine};
use crate::puzzle::{Heuristic, Method, Metric};
use crate::search::{Budget, Monitor, SearchConfig, Strategy};

/// More threads than this only cost memory.
const MOST_JOBS: usize = 256;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(300);

/// The default limit on memory, which is 4 GiB. That is one byte more than a 32-bit `usize` holds.
const DEFAULT_MAX_MEMORY: u64 = 4 << 30;

/// How to solve.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SolveOptions {
    /// What a solution's length counts, and so which solution is the shortest.
    pub metric: Metric,
    /// How to search, for a kind that has moves.
    pub strategy: Strategy,
    /// What guides the search, for a kind that offers a choice.
    pub heuristic: Heuristic,
    /// The most moves that a depth-first strategy goes.
    pub depth_limit: Option<u32>,
    /// Whether the strategy `auto` may give a good solution where a proof would take long. For
    /// sliding blocks it goes on shortening that until it is proved or the time is up.
    pub any: bool,
    /// Whether to count every solution of a puzzle whose pieces are placed.
    pub all: bool,
    /// The time for one level, or none for no limit.
    pub timeout: Option<Duration>,
    /// The time for a second search, for [`any`](Self::any) solution, if the first runs out of time
    /// or memory. With none, there is no second search.
    pub then_any: Option<Duration>,
    /// The bytes that all searches together may hold, with an allowance for the program itself.
    pub max_memory: usize,
    /// How many levels are solved at once, and how many threads one hard level of blocks gets. None
    /// means one for each core. Without the feature `system` it is always one.
    pub jobs: Option<NonZeroUsize>,
    /// Where large tables are kept between runs: by default the folder that `STEPBOOK_CACHE`
    /// names, or else `stepbook` in the user's cache folder. Without the feature `system` none are.
    pub cache: Option<PathBuf>,
    /// The monitor that hears of progress, and can cancel the searches.
    pub monitor: Monitor,
}

impl Default for SolveOptions {
    fn default() -> Self {
        let max_memory = usize::try_from(DEFAULT_MAX_MEMORY).unwrap_or(usize::MAX);
        Self {
            metric: Metric::default(),
            strategy: Strategy::default(),
            heuristic: Heuristic::default(),
            depth_limit: None,
            any: false,
            all: false,
            timeout: Some(DEFAULT_TIMEOUT),
            then_any: None,
            max_memory,
            jobs: None,
            cache: host::cache_folder(),
            monitor: Monitor::default(),
        }
    }
}

impl SolveOptions {
    /// The number of threads to use.
    pub(crate) fn threads(&self) -> usize {
        self.jobs.map_or_else(host::cores, NonZeroUsize::get).min(MOST_JOBS)
    }

    /// The memory, the machine and the monitor that searches share. `memory` is in bytes.
    pub(crate) fn budget(&self, memory: usize) -> Budget {
        Budget::new(memory, machine(self.threads(), self.cache.as_deref()), self.monitor.clone())
    }

    /// The part of the options that a kind's solver sees.
    pub(crate) fn method(&self) -> Method {
        let config = SearchConfig {
            strategy: self.strategy,
            depth_limit: self.depth_limit,
            reversed: false,
            any: self.any,
        };
        Method { metric: self.metric, config, heuristic: self.heuristic, all: self.all }
    }
}
