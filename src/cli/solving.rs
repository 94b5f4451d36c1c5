//! The flags that say how to solve.

use std::num::NonZeroUsize;
use std::time::Duration;

use stepbook::{Metric, SolveOptions, Solver};

#[derive(clap::Args)]
#[command(next_help_heading = "Solving")]
pub struct SolvingArgs {
    /// What the length of a solution counts
    #[arg(long, value_enum, default_value_t)]
    pub metric: Metric,

    /// Give up on a level after this long, as in 30, 500ms or 5m; 0 for never
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = duration)]
    timeout: Duration,

    /// Give up when all searches together would hold more than this, as in 500M or 8G
    #[arg(long, value_name = "SIZE", default_value = "4G", value_parser = bytes)]
    max_memory: usize,

    /// How many levels to solve at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl SolvingArgs {
    pub fn solver(&self) -> Solver {
        let mut options = SolveOptions::default();
        options.metric = self.metric;
        options.timeout = Some(self.timeout).filter(|timeout| !timeout.is_zero());
        options.max_memory = self.max_memory;
        options.jobs = self.jobs;
        Solver::new(options)
    }
}

fn duration(text: &str) -> Result<Duration, &'static str> {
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
