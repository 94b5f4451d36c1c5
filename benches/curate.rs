//! This benchmark measures the processor time of curating: `cargo bench --bench curate`.
//!
//! With the path of another build of the command after `--`, the two builds run in turns. The
//! benchmark then fails if this build takes more than its target's share of the other's time.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use tempfile::TempDir;
use wait4::Wait4;

/// The time depends on luck, so each work runs with several seeds.
const SEEDS: [u32; 3] = [1, 2, 3];

/// The book that `stepbook new` started in the release 30359ca, without its texts.
const BOOK: &str = "
paper: 8.5x11in
template: [press]
chapters:
- generate: {length: 6..9, count: 12, seed: SEED}
- generate: {length: 10..17, count: 30, seed: SEED}
- generate: {length: 18..25, count: 30, seed: SEED}
right-hand: true
lines: 3
solved-in: true
hints: ladder
playset: bound
cover: {press: kdp}
";

struct Work {
    name: &'static str,
    /// The arguments of the command, in which `SEED` stands for the seed.
    arguments: &'static str,
    /// The most that this build may take, as a share of the time of the release 30359ca.
    target_share: f64,
}

const WORKS: [Work; 3] = [
    Work {
        name: "The first build of a new book",
        arguments: "build book.yaml",
        target_share: 0.25,
    },
    Work {
        name: "200 curated traffic levels up to Expert",
        arguments: "generate --curate --count 200 --seed SEED -o pack.yaml \
            --difficulty beginner,intermediate,advanced,expert",
        target_share: 0.25,
    },
    Work {
        name: "Ten curated levels of blocks",
        arguments: "generate --curate --kind blocks --count 10 --seed SEED -o pack.yaml",
        target_share: 0.2,
    },
];

fn main() -> ExitCode {
    let own = Path::new(env!("CARGO_BIN_EXE_stepbook"));
    let other = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let other: Option<PathBuf> =
        other.map(|path| fs::canonicalize(path).expect("the build exists"));

    let mut are_targets_met = true;
    for work in &WORKS {
        let (mut own_seconds, mut other_seconds) = (0.0, 0.0);
        for seed in SEEDS {
            own_seconds += processor_seconds(own, work, seed) / SEEDS.len() as f64;
            if let Some(other) = &other {
                other_seconds += processor_seconds(other, work, seed) / SEEDS.len() as f64;
            }
        }

        println!("{}: {own_seconds:.1} s on average", work.name);
        if other.is_some() {
            let share = own_seconds / other_seconds;
            println!(
                "  {share:.2} of the other's {other_seconds:.1} s; target {}",
                work.target_share
            );
            are_targets_met &= share <= work.target_share;
        }
    }
    if are_targets_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs a build in an empty folder, and returns the time of all its threads together.
fn processor_seconds(build: &Path, work: &Work, seed: u32) -> f64 {
    let with_seed = |text: &str| text.replace("SEED", &seed.to_string());
    let folder = TempDir::new().expect("a folder can be made");
    fs::write(folder.path().join("book.yaml"), with_seed(BOOK)).expect("a file can be written");

    let mut command = Command::new(build);
    command.args(with_seed(work.arguments).split(' ')).current_dir(&folder).stderr(Stdio::null());
    let usage = command.spawn().and_then(|mut child| child.wait4()).expect("the command runs");
    assert!(usage.status.success(), "{}: {}", build.display(), work.name);
    (usage.rusage.utime + usage.rusage.stime).as_secs_f64()
}
