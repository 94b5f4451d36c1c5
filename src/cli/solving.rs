//! The flags that say how to solve.

use std::num::NonZeroUsize;
use std::time::Duration;

use stepbook::{Answer, Heuristic, Level, Metric, SolveOptions, Solver, Strategy};

use super::console::Console;
use super::failure::Failure;
use super::{signals, stats};

#[derive(clap::Args)]
#[command(next_help_heading = "Solving")]
pub struct SolvingArgs {
    #[command(flatten)]
    common: CommonArgs,

    /// How to search
    #[arg(long, value_enum, default_value_t, value_name = "STRATEGY")]
    search: Strategy,

    /// What guides the search of sliding tiles
    #[arg(long, value_enum, default_value_t)]
    heuristic: Heuristic,

    /// The most moves that dfs, iddfs or idastar may go
    #[arg(long, value_name = "N")]
    depth_limit: Option<u32>,

    /// Accept a good solution where a proof would take long; for blocks, the best within --timeout
    #[arg(long)]
    any: bool,

    /// Count and show every solution of an edge-matching puzzle
    #[arg(long)]
    all: bool,

    /// Report the work that each search did
    #[arg(long)]
    pub stats: bool,

    /// Give up on a level after this long, as in 30, 500ms or 5m; 0 for never
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = duration)]
    timeout: Duration,
}

/// What `compare` has too.
#[derive(clap::Args)]
#[command(next_help_heading = "Solving")]
pub struct CommonArgs {
    /// What the length of a solution counts
    #[arg(long, value_enum, default_value_t)]
    metric: Metric,

    /// Give up when all searches together would hold more than this, as in 500M or 8G
    #[arg(long, value_name = "SIZE", default_value = "4G", value_parser = bytes)]
    max_memory: usize,

    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl CommonArgs {
    pub fn options(&self, timeout: Duration) -> SolveOptions {
        let mut options = SolveOptions::default();
        options.metric = self.metric;
        options.timeout = Some(timeout).filter(|timeout| !timeout.is_zero());
        options.max_memory = self.max_memory;
        options.jobs = self.jobs;
        options
    }
}

impl SolvingArgs {
    pub fn metric(&self) -> Metric {
        self.common.metric
    }

    /// A solver whose progress shows on a terminal from now on.
    pub fn solver(&self, console: &mut Console) -> Result<Solver, Failure> {
        let solver = Solver::new(self.options(console)?);
        Ok(console.progress.watch(solver, ""))
    }

    /// The same, for a command that has a use for the answers of searches that Ctrl-C has ended.
    pub fn interruptible_solver(&self, console: &mut Console) -> Result<Solver, Failure> {
        let mut options = self.options(console)?;
        options.monitor = signals::keeping_best();
        Ok(console.progress.watch(Solver::new(options), "; Ctrl-C takes the best"))
    }

    fn options(&self, console: &mut Console) -> Result<SolveOptions, Failure> {
        if self.depth_limit.is_some() && !self.search.is_depth_first() {
            return Err(Failure::refused("--depth-limit needs --search dfs, iddfs or idastar"));
        }
        let mut options = self.common.options(self.timeout);
        (options.strategy, options.heuristic) = (self.search, self.heuristic);
        (options.depth_limit, options.any, options.all) = (self.depth_limit, self.any, self.all);
        console.has_any = self.any;
        Ok(options)
    }

    /// For a command whose result has no place for them.
    pub fn note_stats(&self, level: &Level, answer: &Answer, console: &mut Console) {
        if self.stats {
            stats::note(level, answer, console);
        }
    }
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("min", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units.iter().find_map(|(unit, seconds)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds)
    });
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a time such as 30, 0.5, 500ms or 5m")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        // Whoever writes `8` means gigabytes, and would be told only that the search gave up.
        Ok(bytes @ 1024..) => Ok(usize::try_from(bytes).unwrap_or(usize::MAX)),
        _ => Err("give a size with its unit, such as 500M or 8G"),
    }
}
