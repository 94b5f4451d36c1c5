//! This benchmark times the solver on one core, beside a `baseline` that is a plain breadth-first
//! search on the `pathfinding` crate.
//!
//! `cargo bench` takes the levels below, and `cargo bench -- FILE…` takes those files instead.
//! Reading the levels and making or loading tables are not timed, but replaying each solution is.

mod baseline;

use std::time::{Duration, Instant};

use stepbook::{Answer, Input, Level, ReadOptions, Solver};

/// How long each workload is repeated for. Its best time counts.
const MEASURING_TIME: Duration = Duration::from_secs(2);

/// The name and the text of each level that is timed by default.
const LEVELS: [(&str, &str); 4] = [
    ("traffic, level 32", include_str!("../../levels/level32.txt")),
    (
        "blocks, classic Klotski",
        "kind: blocks\nboard: axxb/axxb/cdde/cfge/h..i\ngoal: ..../..../..../.xx./.xx.",
    ),
    ("tiles, hardest 8-puzzle", "kind: tiles\nboard: 8 6 7/2 5 4/3 0 1"),
    ("tiles, a 15-puzzle", "kind: tiles\nboard: 5 9 12 3/14 1 0 8/2 15 7 10/6 13 4 11"),
];

/// Levels that are timed together, and that get one line of the table.
struct Workload {
    name: String,
    input: Input,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{:>7} {:>12} {:>12} {:>7}  work", "levels", "stepbook", "baseline", "ratio");
    for Workload { name, input } in workloads() {
        let levels: Vec<Level> = input.levels(&ReadOptions::default()).collect::<Result<_, _>>()?;
        let solver = Solver::default();
        let solve_all =
            || levels.iter().map(|level| solver.solve(level)).collect::<Result<Vec<_>, _>>();
        let (own_time, answers) = best_time(solve_all);

        let mut baseline = "-".to_owned();
        let mut ratio = "-".to_owned();
        if let Some(time) = time_baseline(&levels, &answers?) {
            baseline = format!("{time:.2?}");
            ratio = format!("{:.1}", time.div_duration_f64(own_time));
        }
        println!("{:>7} {own_time:>12.2?} {baseline:>12} {ratio:>7}  {name}", levels.len());
    }
    Ok(())
}

/// A workload for each file on the command line, or else for each of the default levels.
fn workloads() -> Vec<Workload> {
    let mut workloads = Vec::new();
    // Cargo adds `--bench`, which is skipped here.
    for file in std::env::args().skip(1).filter(|word| !word.starts_with("--")) {
        workloads.push(Workload { name: file.clone(), input: Input::Path(file.into()) });
    }
    if workloads.is_empty() {
        for (name, text) in LEVELS {
            workloads.push(Workload { name: name.to_owned(), input: Input::Text(text.to_owned()) });
        }
    }
    workloads
}

/// Times the baseline, and checks that it finds the lengths of these answers. Returns `None` if a
/// level is beyond it.
fn time_baseline(levels: &[Level], answers: &[Answer]) -> Option<Duration> {
    let mut puzzles = Vec::new();
    for (level, answer) in levels.iter().zip(answers) {
        puzzles.push(baseline::Puzzle::new(level, answer)?);
    }

    let solve_all = || puzzles.iter().map(baseline::Puzzle::fewest_moves).collect::<Vec<_>>();
    let (time, lengths) = best_time(solve_all);
    let expected: Vec<_> = answers.iter().map(Answer::length).collect();
    assert_eq!(lengths, expected, "the two disagree");
    Some(time)
}

/// Repeats some work, and returns its best time and its last result.
fn best_time<T>(work: impl Fn() -> T) -> (Duration, T) {
    // The first run is not timed, since it may make or load tables.
    let mut result = work();

    let mut best = Duration::MAX;
    let measuring_since = Instant::now();
    while measuring_since.elapsed() < MEASURING_TIME {
        let started = Instant::now();
        result = work();
        best = best.min(started.elapsed());
    }
    (best, result)
}
