//! This benchmark solves hard trays of sliding blocks, one at a time on all cores.
//!
//! Each tray gets two searches with the same time limit. The *anytime* search finds some solution
//! and keeps shortening it. The *exact* search tries to prove a solution shortest.
//!
//! `cargo bench --bench trays` takes the trays below. After `--` come level files to take instead,
//! and any of these settings:
//!
//! - `seconds=60` is the time limit of each search.
//! - `level=ID` takes only the level with that id.
//! - `only=any` or `only=exact` runs only one of the two searches.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use stepbook::{Input, Level, Monitor, ReadOptions, SolveOptions, Solver};

const TRAYS: &str = "
levels:
- kind: blocks
  title: Attic
  board: xxabbcd/xxaeecd/ffgehii/jkgllmn/jkoopp./qqrs...
  goal: ......./......./......./......./.....xx/.....xx
- kind: blocks
  title: Cellar
  board: axxxb/acxdb/efghh/ef.ij/kk..l
  goal: ...../...../...../.xxx./..x..
";

type Failure = Box<dyn std::error::Error>;

/// The words of the command line.
#[derive(Default)]
struct Arguments {
    inputs: Vec<Input>,
    /// The key and the value of each word of the form `key=value`.
    settings: Vec<(String, String)>,
}

/// A solution that was shorter than all before it.
struct Improvement {
    length: u32,
    /// The time from the start of the search until the solution was reported.
    time: Duration,
}

fn main() -> Result<(), Failure> {
    let arguments = Arguments::from_command_line();
    let seconds = arguments.setting("seconds").unwrap_or("60").parse()?;
    let mut options = SolveOptions::default();
    options.timeout = Some(Duration::from_secs(seconds));

    for input in &arguments.inputs {
        for level in input.levels(&ReadOptions::default()) {
            let level = level?;
            if arguments.setting("level").is_some_and(|id| id != level.id) {
                continue;
            }

            println!("{}", level.title.as_ref().unwrap_or(&level.id));
            if arguments.setting("only") != Some("exact") {
                report_anytime_search(&level, options.clone())?;
            }
            if arguments.setting("only") != Some("any") {
                report_exact_search(&level, options.clone())?;
            }
        }
    }
    Ok(())
}

impl Arguments {
    fn from_command_line() -> Self {
        let mut arguments = Self::default();
        // Cargo adds `--bench`, which is skipped here.
        for word in std::env::args().skip(1).filter(|word| !word.starts_with("--")) {
            match word.split_once('=') {
                Some((key, value)) => arguments.settings.push((key.to_owned(), value.to_owned())),
                None => arguments.inputs.push(Input::Path(word.into())),
            }
        }
        if arguments.inputs.is_empty() {
            arguments.inputs.push(Input::Text(TRAYS.to_owned()));
        }
        arguments
    }

    fn setting(&self, wanted_key: &str) -> Option<&str> {
        let (_, value) = self.settings.iter().find(|(key, _)| key == wanted_key)?;
        Some(value)
    }
}

/// Prints the length of the best solution, and when that and the first solution were found.
fn report_anytime_search(level: &Level, mut options: SolveOptions) -> Result<(), Failure> {
    let improvements = Arc::new(Mutex::new(Vec::new()));
    options.any = true;
    options.monitor = recording_monitor(improvements.clone());
    let answer = Solver::new(options).solve(level)?;
    let improvements = improvements.lock().map_err(|_| "a search has panicked")?;

    let found = match answer.length() {
        Some(length) => {
            // A solution that the monitor was not told of counts as found at the end of the search.
            let end = answer.stats.time;
            let first_time = improvements.first().map_or(end, |first| first.time);
            let best_time = match improvements.last() {
                Some(last) if last.length == length => last.time,
                _ => end,
            };
            format!("{length} after {best_time:.1?}, the first after {first_time:.1?}")
        }
        None => "none".to_owned(),
    };
    println!("  any: {found}; at least {}", answer.lower_bound());
    Ok(())
}

/// A monitor that adds each improvement to a list, and never stops the search.
fn recording_monitor(improvements: Arc<Mutex<Vec<Improvement>>>) -> Monitor {
    Monitor::with_progress(move |progress| {
        if let Some(length) = progress.best
            && let Ok(mut improvements) = improvements.lock()
            && improvements.last().is_none_or(|last| length < last.length)
        {
            improvements.push(Improvement { length, time: progress.elapsed });
        }
        ControlFlow::Continue(())
    })
}

/// Prints the length that was proved, or else the lower bound, and what the search has cost.
fn report_exact_search(level: &Level, options: SolveOptions) -> Result<(), Failure> {
    let answer = Solver::new(options).solve(level)?;
    let stats = answer.stats;
    let positions = stats.stored as f64;
    println!(
        "  exact: {} {} in {:.1?}; {:.1} million positions, {:.1} million a second, {:.1} bytes each",
        if answer.is_shortest() { "proved" } else { "at least" },
        answer.lower_bound(),
        stats.time,
        positions / 1e6,
        positions / 1e6 / stats.time.as_secs_f64(),
        stats.memory as f64 / positions,
    );
    Ok(())
}
