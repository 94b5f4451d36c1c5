//! This benchmark checks that commands keep to `--timeout` and `--max-memory` on the largest
//! boards: `cargo bench --bench limits`.
//!
//! It runs each command on levels of every kind, as a process of its own, and takes the time and
//! the peak memory that the system reports. It fails if a run takes more than twice its timeout and
//! a second, or too much memory. A word after `--` keeps only the runs whose level or command has
//! it.

#[path = "../tests/it/largest.rs"]
mod largest;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// The memory that a run may take beyond `--max-memory`, in MiB.
const MEMORY_ALLOWANCE: u64 = 90;

const LEVEL_FILE: &str = "level.yaml";
/// A book file whose only level is that of [`LEVEL_FILE`].
const BOOK_FILE: &str = "book.yaml";

/// The values of `--timeout` and `--max-memory` for one run.
#[derive(Clone, Copy)]
struct Limits {
    seconds: f64,
    mebibytes: u64,
}

/// Commands that each run once under each of some limits.
struct Suite {
    limits: &'static [Limits],
    /// The arguments of each command, without its input file.
    commands: &'static [&'static str],
}

const SEARCHES: Suite = Suite {
    limits: &[
        Limits { seconds: 0.1, mebibytes: 10 },
        Limits { seconds: 1.0, mebibytes: 50 },
        Limits { seconds: 1.0, mebibytes: 1000 },
    ],
    commands: &[
        "solve",
        "solve --any --explain",
        "solve --any --hint --format json",
        "solve --all",
        "solve --metric steps --unique",
        "solve --search dfs",
        "solve --search greedy",
        "solve --search idastar",
        "compare --search astar --heuristic manhattan",
        "check --solution ,",
        "convert --length 1.. -o out/a.yaml",
        "graph -o out/a.svg",
        "graph --any -o out/a.dot",
    ],
};

const DRAWINGS: Suite = Suite {
    limits: &[Limits { seconds: 2.0, mebibytes: 50 }, Limits { seconds: 2.0, mebibytes: 500 }],
    commands: &[
        "sheet --any -o out/a.pdf",
        "sheet --any --explain -o out/a.ps",
        "sheet --any -o out/a.svg",
        "sheet --any -o out/a.png",
        "book --any --hints --playset -o out/a.pdf",
        "book --any --all --solutions stages -o out/a.pdf",
        "build --any -o out/a.pdf",
        "worksheet --any --key -o out/a.pdf",
        "cards --any -o out/a.pdf",
        "diagram -o out/a.png",
        "diagram --any --each -o out/a.svg",
        "diagram --any --strip 1..2000 -o out/a.svg",
        "diagram --any --strip -o out/a.svg",
        "diagram --any --strip -o out/a.png",
        "diagram --any --explain -o out/a.svg",
        "diagram --any -o out/a.gif",
        "diagram --any -o out/a.html",
        "graph --depth 3 -o out/a.svg",
        "graph --depth 3 -o out/a.png",
    ],
};

/// What one run of a command has used.
struct Run {
    /// The name of the level, and the command with its limits.
    name: String,
    /// The time taken, as a share of the time that is allowed.
    share_of_time: f64,
    /// How far the peak memory was above `--max-memory`, in MiB.
    excess_memory: u64,
}

impl Run {
    fn breaks_a_limit(&self) -> bool {
        self.share_of_time > 1.0 || self.excess_memory > MEMORY_ALLOWANCE
    }
}

fn main() -> ExitCode {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let runs = run_all(&filter);

    if let Some(slowest) = runs.iter().max_by(|a, b| a.share_of_time.total_cmp(&b.share_of_time)) {
        println!("slowest, at {:.0}% of its time: {}", slowest.share_of_time * 100.0, slowest.name);
    }
    if let Some(largest) = runs.iter().max_by_key(|run| run.excess_memory) {
        println!("largest, at {} MiB beyond its memory: {}", largest.excess_memory, largest.name);
    }

    let failures: Vec<_> = runs.iter().filter(|run| run.breaks_a_limit()).collect();
    for run in &failures {
        println!("over: {}", run.name);
    }
    println!("{} of {} runs passed a limit", failures.len(), runs.len());
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs every command on every level, provided that their names contain `filter`.
fn run_all(filter: &str) -> Vec<Run> {
    let temporary = tempfile::tempdir().expect("a temporary folder");
    let folder = temporary.path();
    let book = format!("title: Limits\nlevels: {LEVEL_FILE}\n");
    fs::write(folder.join(BOOK_FILE), book).expect("the book file can be written");

    let mut runs = Vec::new();
    for (level_name, level) in largest::levels() {
        fs::write(folder.join(LEVEL_FILE), level).expect("the level can be written");
        for suite in [SEARCHES, DRAWINGS] {
            for command in suite.commands {
                if !format!("{level_name} {command}").contains(filter) {
                    continue;
                }
                for &limits in suite.limits {
                    runs.push(run(level_name, command, limits, folder));
                }
            }
        }
    }
    runs
}

/// Runs one command in a folder that has its input, and prints a line about it.
fn run(level_name: &str, command: &str, limits: Limits, folder: &Path) -> Run {
    // The output of the run before goes first. There may be none.
    let _ = fs::remove_dir_all(folder.join("out"));

    let command_line =
        format!("{command} --timeout {} --max-memory {}M", limits.seconds, limits.mebibytes);
    let name = format!("{level_name} {command_line}");
    let mut arguments: Vec<_> = command_line.split(' ').collect();
    let input = if arguments[0] == "build" { BOOK_FILE } else { LEVEL_FILE };
    arguments.insert(1, input);

    let started = Instant::now();
    let stderr_path = folder.join("stderr.txt");
    let mut program = Command::new(env!("CARGO_BIN_EXE_stepbook"));
    program.args(arguments).current_dir(folder).stdout(Stdio::null());
    program.stderr(fs::File::create(&stderr_path).expect("the messages can be written"));
    let usage = program.spawn().and_then(|mut child| child.wait4()).expect("the command runs");
    let seconds = started.elapsed().as_secs_f64();
    let peak_mebibytes = usage.rusage.maxrss >> 20;

    // A command may give up or refuse, but it must not crash.
    let messages = fs::read_to_string(&stderr_path).unwrap_or_default();
    assert!(matches!(usage.status.code(), Some(0..=2)), "{name}: {messages}");
    let first_message = messages.lines().next().unwrap_or_default();
    println!("{seconds:5.2} s {peak_mebibytes:4} MiB  {name}: {first_message:.70}");

    let allowed_seconds = 2.0 * limits.seconds + 1.0;
    Run {
        name,
        share_of_time: seconds / allowed_seconds,
        excess_memory: peak_mebibytes.saturating_sub(limits.mebibytes),
    }
}
