//! `stepbook check`

use stepbook::{Answer, Level, Metric, Solver, Template, Verdict};

use super::console::Console;
use super::failure::{Failure, Status};
use super::flags::LanguageArgs;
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
    language: LanguageArgs,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let template = args.language.words();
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
            Ok(level) => {
                let verdict = template.word("check.valid", &[("kind", level.puzzle.kind().name())]);
                console.print(format!("{}: {verdict}\n", template.name_of(&level)))?;
            }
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
        Err(illegal) => {
            let cause = template.say(&illegal.reason).replace(char::is_control, " ");
            let texts = [
                ("number", &*illegal.number.to_string()),
                ("move", &illegal.text),
                ("cause", &cause),
            ];
            return Ok((Status::Unsolved, template.word("check.illegal", &texts)));
        }
    };
    let counted = |length: u32| {
        template.word(&format!("lengths.{}", metric.name()), &[("n", &length.to_string())])
    };
    let with_length = |key: &str, length: u32| template.word(key, &[("length", &counted(length))]);
    let length = played.length(metric);
    if !played.end().is_solved(metric) {
        let mut rest = level.clone();
        rest.puzzle = played.end();
        let outlook = match solver.solve(&rest)? {
            Answer { verdict: Verdict::Solved { solution, shortest: true, .. }, .. } => {
                with_length("check.remaining", solution.length(metric))
            }
            answer => template.summary(&answer),
        };
        return Ok((
            Status::Unsolved,
            format!("{} {outlook}", with_length("check.unfinished", length)),
        ));
    }
    if !level.puzzle.kind().has_moves() {
        return Ok((Status::Done, template.word("check.placed", &[])));
    }
    let best = solver.solve(level)?;
    Ok(match best.length() {
        Some(shortest) if shortest < length && best.is_shortest() => {
            let [more, shortest] = [length - shortest, shortest].map(|count| count.to_string());
            let texts = [("length", &*counted(length)), ("more", &more), ("shortest", &shortest)];
            (Status::Done, template.word("check.longer", &texts))
        }
        Some(shorter) if shorter < length => {
            let texts = [("length", &*counted(length)), ("shorter", &counted(shorter))];
            (Status::Unsolved, template.word("check.beaten", &texts))
        }
        _ if length <= best.lower_bound() => (Status::Done, with_length("check.shortest", length)),
        found => {
            let bound = || with_length("check.bound", best.lower_bound().max(1));
            let known = found.map_or_else(|| template.summary(&best), |_| bound());
            (Status::Unsolved, format!("{} {known}", with_length("check.unproved", length)))
        }
    })
}
