//! Hard trays of sliding blocks, one at a time on all cores: the best solution within a time, and
//! then how far the exact search gets.
//!
//! `cargo bench --bench trays` takes the trays below. After `--` come level files to take instead,
//! and any of `seconds=60`, `level=ID` and `only=any` or `only=exact`.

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

fn main() -> Result<(), Failure> {
    // Cargo adds `--bench`.
    let arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (settings, files): (Vec<_>, Vec<_>) =
        arguments.partition(|argument| argument.contains('='));
    let setting =
        |key: &str| settings.iter().find_map(|it| it.strip_prefix(key)?.strip_prefix('='));
    let mut options = SolveOptions::default();
    options.timeout = Some(Duration::from_secs(setting("seconds").unwrap_or("60").parse()?));

    let mut inputs = Vec::from_iter(files.iter().map(|file| Input::Path(file.into())));
    inputs.extend(files.is_empty().then(|| Input::Text(TRAYS.to_owned())));
    for level in inputs.iter().flat_map(|input| input.levels(&ReadOptions::default())) {
        let level = level?;
        if setting("level").is_some_and(|id| id != level.id) {
            continue;
        }
        println!("{}", level.title.as_ref().unwrap_or(&level.id));
        if setting("only") != Some("exact") {
            anytime(&level, options.clone())?;
        }
        if setting("only") != Some("any") {
            exact(&level, options.clone())?;
        }
    }
    Ok(())
}

fn anytime(level: &Level, mut options: SolveOptions) -> Result<(), Failure> {
    let finds = Arc::new(Mutex::new(Vec::<(u32, Duration)>::new()));
    let log = finds.clone();
    options.any = true;
    options.monitor = Monitor::with_progress(move |progress| {
        if let (Some(best), Ok(mut log)) = (progress.best, log.lock())
            && log.last().is_none_or(|(last, _)| best < *last)
        {
            log.push((best, progress.elapsed));
        }
        ControlFlow::Continue(())
    });
    let answer = Solver::new(options).solve(level)?;
    let finds = finds.lock().map_err(|_| "a search has panicked")?;
    let time = |find: Option<&(u32, Duration)>| find.map_or(answer.stats.time, |(_, time)| *time);
    let best = finds.last().filter(|(length, _)| Some(*length) == answer.length());
    let found = answer.length().map_or("none".to_owned(), |length| {
        format!("{length} after {:.1?}, the first after {:.1?}", time(best), time(finds.first()))
    });
    println!("  any: {found}; at least {}", answer.lower_bound());
    Ok(())
}

fn exact(level: &Level, options: SolveOptions) -> Result<(), Failure> {
    let answer = Solver::new(options).solve(level)?;
    let (stats, positions) = (answer.stats, answer.stats.stored as f64);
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
