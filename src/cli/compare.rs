//! `stepbook compare`

use std::time::Duration;

use clap::ValueEnum;
use serde_json::json;
use stepbook::{Answer, Heuristic, Level, Solver, Strategy, Template, Trial, Verdict};

use super::console::Console;
use super::failure::{Failure, Status};
use super::levels::LevelArgs;
use super::results::{csv_row, status};
use super::solving::{CommonArgs, duration};
use super::stats;

/// Solve a level with each search strategy, and print their work side by side
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  stepbook compare level.txt --search bfs,dfs,astar --depth-limit 60,100"
)]
pub struct Args {
    /// The strategies to try [default: all]
    #[arg(long, value_enum, value_delimiter = ',', value_name = "STRATEGIES")]
    search: Vec<Strategy>,

    /// The heuristics to try on sliding tiles [default: all]
    #[arg(long, value_enum, value_delimiter = ',', value_name = "HEURISTICS")]
    heuristic: Vec<Heuristic>,

    /// The limits to try dfs with, as in 60,80,100 [default: none]
    #[arg(long, value_delimiter = ',', value_name = "LIMITS")]
    depth_limit: Vec<u32>,

    /// The time for each row, as in 30, 500ms or 5m; 0 for no limit
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = duration)]
    timeout: Duration,

    /// How to write the table
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    solving: CommonArgs,
}

#[derive(Clone, Copy, PartialEq, Default, ValueEnum)]
enum Format {
    /// Columns for a terminal
    #[default]
    Text,
    /// One object to a row
    Json,
    /// A table for a spreadsheet
    Csv,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let options = args.solving.options(args.timeout);
    let metric = options.metric;
    let solver = console.progress.watch(Solver::new(options), "");
    let level = args.levels.chosen(&solver).only(console)?;
    let kind = level.puzzle.kind();
    if !kind.has_moves() {
        return Err(Failure::refused(format!(
            "{} puzzles have no moves, and so no strategies to compare; use `solve --stats`",
            kind.name()
        )));
    }
    solver.suits(&level)?;
    match args.format {
        Format::Text => {
            let name = Template::default().name_of(&level);
            console.print(format!(
                "{name}, in {}:\n{}",
                metric.name(),
                line("strategy", "result", stats::NAMES.map(String::from))
            ))?;
        }
        Format::Csv => console.print(format!(
            "strategy,heuristic,depth_limit,reversed,status,length,optimal,{}\n",
            stats::NAMES.join(",")
        ))?,
        Format::Json => {}
    }
    let mut is_solved = false;
    for trial in Trial::list(kind, or_all(&args.search), or_all(&args.heuristic), &args.depth_limit)
    {
        let answer = solver.try_out(&level, &trial)?;
        is_solved |= answer.solution().is_some();
        console.progress.count_level();
        console.print(match args.format {
            Format::Text => {
                line(&describe(&trial), &result(&answer), stats::figures(&answer.stats))
            }
            Format::Json => format!("{}\n", object(&level, &trial, &answer)),
            Format::Csv => row(&object(&level, &trial, &answer)),
        })?;
    }
    console.raise(if is_solved { Status::Done } else { Status::Unsolved });
    Ok(())
}

fn or_all<T: ValueEnum>(chosen: &[T]) -> &[T] {
    if chosen.is_empty() { T::value_variants() } else { chosen }
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn describe(trial: &Trial) -> String {
    let limit = trial.depth_limit.map(|limit| format!("to {limit}"));
    let words = [
        Some(name(trial.strategy)),
        trial.heuristic.map(name),
        limit,
        trial.reversed.then(|| "reversed".to_owned()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn result(answer: &Answer) -> String {
    match (&answer.verdict, answer.length()) {
        (_, Some(length)) if answer.is_shortest() => format!("{length}, shortest"),
        (_, Some(length)) => length.to_string(),
        (Verdict::GaveUp { limit, lower_bound, .. }, _) => {
            format!("{} limit, ≥{lower_bound}", limit.name())
        }
        _ => "no solution".to_owned(),
    }
}

/// The widths are fixed, so that each row can be shown as soon as it is known.
fn line(strategy: &str, result: &str, figures: [String; 7]) -> String {
    let figures: String = figures
        .iter()
        .zip([10, 10, 9, 10, 7, 11, 8])
        .map(|(figure, width)| format!(" {figure:>width$}"))
        .collect();
    format!("{strategy:<19} {result:<17}{figures}\n")
}

fn object(level: &Level, trial: &Trial, answer: &Answer) -> serde_json::Value {
    let mut object = json!({
        "id": level.id,
        "strategy": name(trial.strategy),
        "heuristic": trial.heuristic.map(name),
        "depth_limit": trial.depth_limit,
        "reversed": trial.reversed,
        "status": status(answer),
        "metric": answer.metric.name(),
        "length": answer.length(),
        "optimal": answer.is_shortest(),
        "stats": stats::json(&answer.stats),
    });
    if let Verdict::GaveUp { limit, lower_bound, .. } = answer.verdict {
        (object["limit"], object["lower_bound"]) = (json!(limit.name()), json!(lower_bound));
    }
    object
}

fn row(object: &serde_json::Value) -> String {
    let own = ["strategy", "heuristic", "depth_limit", "reversed", "status", "length", "optimal"]
        .map(|key| &object[key]);
    let cell = |value: &serde_json::Value| {
        value.as_str().map_or_else(
            || if value.is_null() { String::new() } else { value.to_string() },
            str::to_owned,
        )
    };
    csv_row(own.into_iter().chain(stats::NAMES.map(|key| &object["stats"][key])).map(cell))
}
