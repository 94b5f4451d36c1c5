//! Every command over every kind at the size limit, with its time and its peak memory as the
//! system counts them: `cargo bench --bench limits`. A word after `--` chooses among the runs.

#[path = "../tests/it/largest.rs"]
mod largest;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// In MiB, what a run may take beyond `--max-memory`.
const ALLOWANCE: u64 = 90;

/// These run under each pair of `--timeout` in seconds and `--max-memory` in MiB.
const SEARCHES: (&[(f64, u64)], &[&str]) = (
    &[(0.1, 10), (1.0, 50), (1.0, 1000)],
    &[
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
);
const DRAWINGS: (&[(f64, u64)], &[&str]) = (
    &[(2.0, 50), (2.0, 500)],
    &[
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
);

struct Run {
    name: String,
    /// Of twice the timeout and a second.
    share_of_time: f64,
    /// In MiB.
    beyond_memory: u64,
}

fn main() -> ExitCode {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).expect("room");
    write("book.yaml", "title: Limits\nlevels: level.yaml\n");
    let mut runs = Vec::new();
    for (kind, level) in largest::levels() {
        write("level.yaml", &level);
        for (limits, commands) in [SEARCHES, DRAWINGS] {
            for command in commands.iter().filter(|it| format!("{kind} {it}").contains(&wanted)) {
                runs.extend(limits.iter().map(|limits| run(kind, command, *limits, folder.path())));
            }
        }
    }
    if let Some(slowest) = runs.iter().max_by(|a, b| a.share_of_time.total_cmp(&b.share_of_time)) {
        println!("slowest, at {:.0}% of its time: {}", slowest.share_of_time * 100.0, slowest.name);
    }
    if let Some(largest) = runs.iter().max_by_key(|run| run.beyond_memory) {
        println!("largest, at {} MiB beyond its memory: {}", largest.beyond_memory, largest.name);
    }
    let over = runs.iter().filter(|run| run.share_of_time > 1.0 || run.beyond_memory > ALLOWANCE);
    let over = over.inspect(|run| println!("over: {}", run.name)).count();
    println!("{over} of {} runs passed a limit", runs.len());
    ExitCode::from(u8::from(over > 0))
}

fn run(kind: &str, command: &str, (timeout, memory): (f64, u64), folder: &Path) -> Run {
    let _ = fs::remove_dir_all(folder.join("out"));
    let flags = format!("{command} --timeout {timeout} --max-memory {memory}M");
    let mut words = Vec::from_iter(flags.split(' '));
    words.insert(1, if words[0] == "build" { "book.yaml" } else { "level.yaml" });
    let started = Instant::now();
    let mut program = Command::new(env!("CARGO_BIN_EXE_stepbook"));
    program.args(words).current_dir(folder).stdout(Stdio::null());
    program.stderr(fs::File::create(folder.join("said.txt")).expect("room"));
    let used = program.spawn().and_then(|mut child| child.wait4()).expect("the command runs");
    let (seconds, peak) = (started.elapsed().as_secs_f64(), used.rusage.maxrss >> 20);
    let (name, said) = (format!("{kind} {flags}"), fs::read_to_string(folder.join("said.txt")));
    let said = said.unwrap_or_default();
    assert!(matches!(used.status.code(), Some(0..=2)), "{name}: {said}");
    println!(
        "{seconds:5.2} s {peak:4} MiB  {name}: {:.70}",
        said.lines().next().unwrap_or_default()
    );
    Run {
        name,
        share_of_time: seconds / (2.0 * timeout + 1.0),
        beyond_memory: peak.saturating_sub(memory),
    }
}
