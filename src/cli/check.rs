//! `stepbook check`

use stepbook::{Answer, Level, Metric, Solver, Template, Verdict};

use super::console::Console;
use super::failure::{Failure, Status};
use super::flags::default_template;
use super::levels::LevelArgs;
use super::solving::SolvingArgs;

/// Validate levels, or replay a solution and compare it with the shortest
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook check level.txt\n  stepbook check --board ...a/xx.a/..../.... --solution \"ad2 xr3\""
)]
pub struct Args {
    /// The moves to replay, in any notation
    #[arg(long, value_name = "MOVES")]
    solution: Option<String>,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let template = default_template();
    let solver = args.solving.solver(console)?;
    let Some(moves) = &args.solution else { return validate(args, &solver, &template, console) };
    let level = args.levels.chosen(&solver).only(console)?;
    let (status, judgement) = judge(&level, moves, &solver, args.solving.metric(), &template)?;
    console.raise(status);
    console.print(format!("{}: {judgement}\n", template.name_of(&level)))
}

fn validate(
    args: &Args,
    solver: &Solver,
    template: &Template,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut options = args.levels.read_options();
    options.allow_repeated_ids = args.levels.renumber;
    let mut chosen = args.levels.chosen_under(options, solver);
    for entry in chosen.by_ref() {
        match entry {
            Ok(level) => console.print(format!(
                "{}: a valid {} level.\n",
                template.name_of(&level),
                level.puzzle.kind().name()
            ))?,
            Err(bad) => console.report(&bad.errors),
        }
    }
    chosen.finish(console)
}

fn judge(
    level: &Level,
    moves: &str,
    solver: &Solver,
    metric: Metric,
    template: &Template,
) -> Result<(Status, String), Failure> {
    solver.suits(level)?;
    let played = match level.puzzle.replay(moves) {
        Ok(played) => played,
        Err(illegal) => return Ok((Status::Unsolved, format!("Illegal {illegal}."))),
    };
    let length = played.length(metric);
    let count = counted(length, metric);
    if !played.end().is_solved(metric) {
        let mut rest = level.clone();
        rest.puzzle = played.end();
        let outlook = match solver.solve(&rest)? {
            Answer { verdict: Verdict::Solved { solution, shortest: true, .. }, .. } => {
                format!("It takes {} more from there.", counted(solution.length(metric), metric))
            }
            answer => template.summary(&answer),
        };
        return Ok((
            Status::Unsolved,
            format!("Every move is legal, but the puzzle is not solved after {count}. {outlook}"),
        ));
    }
    if !level.puzzle.kind().has_moves() {
        return Ok((Status::Done, "Solved: every piece fits.".to_owned()));
    }
    let best = solver.solve(level)?;
    Ok(match (&best.verdict, best.length()) {
        (Verdict::Solved { shortest: true, .. }, Some(shortest)) if shortest < length => (
            Status::Done,
            format!(
                "Solved in {count}, which is {} more than the shortest, {shortest}.",
                length - shortest
            ),
        ),
        (Verdict::Solved { shortest: true, .. }, _) => {
            (Status::Done, format!("Solved in {count}, which is the shortest."))
        }
        _ => (
            Status::Unsolved,
            format!(
                "Solved in {count}, but it is not known whether that is the shortest. {}",
                template.summary(&best)
            ),
        ),
    })
}

fn counted(length: u32, metric: Metric) -> String {
    let noun = if length == 1 { metric.name().trim_end_matches('s') } else { metric.name() };
    format!("{length} {noun}")
}
