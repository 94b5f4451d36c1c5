//! Times the solver on one core, beside a plain breadth-first search on the `pathfinding` crate.
//!
//! `cargo bench` takes the levels below, and `cargo bench -- FILE…` those files instead. Reading
//! the levels and making or loading tables are not timed; replaying each solution is.

mod baseline;

use std::time::{Duration, Instant};

use stepbook::{Answer, Input, Level, ReadOptions, Solver};

/// Each work is repeated for about this long, and at least twice. Its best time counts.
const PATIENCE: Duration = Duration::from_secs(2);

const LEVELS: [(&str, &str); 4] = [
    ("traffic, level 32", include_str!("../../levels/level32.txt")),
    (
        "blocks, classic Klotski",
        "kind: blocks\nboard: axxb/axxb/cdde/cfge/h..i\ngoal: ..../..../..../.xx./.xx.",
    ),
    ("tiles, hardest 8-puzzle", "kind: tiles\nboard: 8 6 7/2 5 4/3 0 1"),
    ("tiles, a 15-puzzle", "kind: tiles\nboard: 5 9 12 3/14 1 0 8/2 15 7 10/6 13 4 11"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Cargo adds `--bench`.
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let mut works: Vec<_> = files.map(|file| (file.clone(), Input::Path(file.into()))).collect();
    if works.is_empty() {
        works.extend(LEVELS.map(|(name, text)| (name.to_owned(), Input::Text(text.to_owned()))));
    }

    println!("{:>7} {:>12} {:>12} {:>7}  work", "levels", "stepbook", "baseline", "ratio");
    for (name, input) in works {
        let levels: Vec<Level> = input.levels(&ReadOptions::default()).collect::<Result<_, _>>()?;
        let solver = Solver::default();
        let solve =
            || levels.iter().map(|level| solver.solve(level)).collect::<Result<Vec<_>, _>>();
        let (ours, answers) = best_time(solve);
        let (baseline, ratio) = match time_baseline(&levels, &answers?) {
            Some(time) => (format!("{time:.2?}"), format!("{:.1}", time.div_duration_f64(ours))),
            None => ("-".to_owned(), "-".to_owned()),
        };
        println!("{:>7} {ours:>12.2?} {baseline:>12} {ratio:>7}  {name}", levels.len());
    }
    Ok(())
}

/// None if a level is beyond the baseline.
fn time_baseline(levels: &[Level], answers: &[Answer]) -> Option<Duration> {
    let puzzles =
        levels.iter().zip(answers).map(|(level, answer)| baseline::Puzzle::new(level, answer));
    let puzzles: Vec<_> = puzzles.collect::<Option<_>>()?;
    let (time, lengths) =
        best_time(|| Vec::from_iter(puzzles.iter().map(baseline::Puzzle::fewest_moves)));
    assert_eq!(lengths, Vec::from_iter(answers.iter().map(Answer::length)), "the two disagree");
    Some(time)
}

fn best_time<T>(work: impl Fn() -> T) -> (Duration, T) {
    let mut result = work();
    let (begun, mut best) = (Instant::now(), Duration::MAX);
    while begun.elapsed() < PATIENCE {
        let started = Instant::now();
        result = work();
        best = best.min(started.elapsed());
    }
    (best, result)
}
