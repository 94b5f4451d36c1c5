//! This benchmark times `stepbook markdown` on a post with 100 figures, and on one with ten times
//! as many: `cargo bench --bench posts`.
//!
//! It fails if the short post takes a second, or if the time grows much faster than the post.

use std::fs;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use stepbook::{Input, ReadOptions, Solver, Template};
use tempfile::TempDir;

const FIGURES: usize = 100;
/// How often each post is converted. The median counts.
const RUNS: usize = 5;
/// The most that ten times the figures may take, as a multiple of the short post's time.
const MOST_GROWTH: f64 = 13.0;

/// A position that a solution passes through, and the move that is made there.
struct Position {
    board: String,
    next_move: String,
}

fn main() -> ExitCode {
    let positions = positions();
    let mut are_targets_met = true;
    for flags in [&[][..], &["--theme", "auto"]] {
        let [short, long] =
            [FIGURES, 10 * FIGURES].map(|count| median_time(&post(&positions, count), flags));
        let growth = long.div_duration_f64(short);
        println!(
            "With the flags {flags:?}, {FIGURES} figures take {short:.2?}. Ten times as many take \
             {long:.2?}, which is {growth:.1} times as long."
        );
        are_targets_met &= short < Duration::from_secs(1) && growth < MOST_GROWTH;
    }
    if are_targets_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// All positions along the solutions of the pack `starter`.
fn positions() -> Vec<Position> {
    let (solver, template) = (Solver::default(), Template::default());
    let mut positions = Vec::new();
    for level in Input::Pack("starter".to_owned()).levels(&ReadOptions::default()) {
        let level = level.expect("the pack is valid");
        let answer = solver.solve(&level).expect("the level suits the solver");
        let moves = answer.solution().expect("the level has a solution").moves();
        for (made, next_move) in moves.iter().enumerate() {
            let played = level.puzzle.replay(&moves[..made].join(" ")).expect("they are legal");
            let board = played.end().board_line(template.theme());
            positions.push(Position { board, next_move: next_move.clone() });
        }
    }
    positions
}

/// A post whose figures are spread evenly over the positions, so that any two posts are equally
/// hard. In turn they have marks, a move that is tried, the first step, and a strip.
fn post(positions: &[Position], count: usize) -> String {
    let mut text = String::new();
    for index in 0..count {
        let Position { board, next_move } = &positions[index * positions.len() / count];
        let keys = match index % 4 {
            0 => format!("highlight: x\narrows: {next_move}\nlabels: {{f3: exit}}"),
            1 => format!("try: {next_move}\ncoordinates: true"),
            2 => "step: 1".to_owned(),
            _ => "strip: 1..2".to_owned(),
        };
        let rows = board.replace('/', "\n");
        text +=
            &format!("Words.\n\n```level\n{rows}\n---\n{keys}\ncaption: Figure {index}\n```\n\n");
    }
    text
}

/// The time of the whole process, which writes into an empty folder.
fn median_time(post: &str, flags: &[&str]) -> Duration {
    let run = |_| {
        let folder = TempDir::new().expect("a folder can be made");
        fs::write(folder.path().join("post.md"), post).expect("the post can be written");
        let mut command = Command::new(env!("CARGO_BIN_EXE_stepbook"));
        command.args(["markdown", "post.md"]).args(flags).current_dir(&folder);
        let started = Instant::now();
        let ran = command.stdout(Stdio::null()).output().expect("the command starts");
        let time = started.elapsed();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        time
    };
    let mut times: Vec<_> = (0..RUNS).map(run).collect();
    times.sort();
    times[RUNS / 2]
}
