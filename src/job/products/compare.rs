//! One level under each search strategy, with their work side by side.

use serde_json::{Value as Json, json};

use crate::choose::InputCache;
use crate::job::context::Context;
use crate::job::declare::{Timeout, options};
use crate::job::error::JobError;
use crate::job::results::{ResultFormat, csv_row, status_of};
use crate::job::shared::{Levels, Resources, take_only};
use crate::job::task::Task;
use crate::observer::Event;
use crate::puzzle::{Answer, Heuristic, Level, Verdict};
use crate::read::Entry;
use crate::search::{Stats, Strategy};
use crate::solve::Trial;
use crate::source::{Named, Status};
use crate::template::Template;

/// The columns of a row in CSV that come before the figures of its search.
const COLUMNS: [&str; 7] =
    ["strategy", "heuristic", "depth_limit", "reversed", "status", "length", "optimal"];

/// The widths of the figures in a line of text. They are fixed, so that each line can be shown as
/// soon as it is known.
const WIDTHS: [usize; 7] = [10, 10, 9, 10, 7, 11, 8];

options! {
    /// The options of `compare`.
    pub struct Compare {
        /// The strategies to try; all by default
        #[option(value_name = "STRATEGIES", commas)]
        search: Vec<Strategy>,

        /// The heuristics to try on sliding tiles; all by default
        #[option(value_name = "HEURISTICS", commas)]
        heuristic: Vec<Heuristic>,

        /// The limits to try dfs with, as in 60,80,100
        #[option(value_name = "LIMITS", commas)]
        depth_limit: Vec<u32>,

        /// The time for each row, as in 30, 500ms or 5m; 0 for no limit
        #[option(value_name = "SECONDS", default = "3")]
        timeout: Timeout,

        /// How to write the table
        #[option(only = &[ResultFormat::Text, ResultFormat::Json, ResultFormat::Csv])]
        #[option(default = "text", for_build)]
        format: ResultFormat,

        #[flatten]
        levels: Levels,
        #[flatten]
        resources: Resources,
    }
}

impl Task for Compare {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let level = self.level(context)?;
        let solver = context.solver(self.resources.options(self.timeout));
        let kind = level.puzzle.kind();
        if !kind.has_strategies() {
            return Err(JobError::refused(format!(
                "{} puzzles have no moves, and so no strategies to compare; `solve` has their stats",
                kind.name()
            )));
        }
        solver.suits(&level)?;
        context.print(self.heading(&level))?;

        let mut is_solved = false;
        let (strategies, heuristics) = (or_all(&self.search), or_all(&self.heuristic));
        for trial in Trial::list(kind, strategies, heuristics, &self.depth_limit) {
            let answer = solver.try_out(&level, &trial)?;
            is_solved |= answer.solution().is_some();
            context.send(Event::Answered(&level, &answer))?;
            context.print(match self.format {
                ResultFormat::Json => format!("{}\n", object(&level, &trial, &answer)),
                ResultFormat::Csv => row(&object(&level, &trial, &answer)),
                _ => line(&describe(&trial), &outcome(&answer), answer.stats.figures()),
            })?;
        }
        if !is_solved {
            context.raise(Status::Unsolved);
        }
        Ok(())
    }

    fn levels(&self, _most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        Ok(vec![Ok(self.level(context)?)])
    }
}

impl Compare {
    fn level(&self, context: &mut Context) -> Result<Level, JobError> {
        let collection = self.levels.load(context)?;
        let solver = context.solver(self.resources.options(self.timeout));
        take_only(collection.chosen(&solver, &mut InputCache::default()), &collection, context)
    }

    fn heading(&self, level: &Level) -> String {
        match self.format {
            ResultFormat::Json => String::new(),
            ResultFormat::Csv => format!("{},{}\n", COLUMNS.join(","), Stats::NAMES.join(",")),
            _ => format!(
                "{}, in {}:\n{}",
                Template::default().name_of(level),
                self.resources.metric.name(),
                line("strategy", "result", Stats::NAMES.map(String::from))
            ),
        }
    }
}

fn or_all<T: Named>(chosen: &[T]) -> &[T] {
    if chosen.is_empty() { T::VALUES } else { chosen }
}

/// A trial in a few words, such as "dfs to 60 reversed".
fn describe(trial: &Trial) -> String {
    let mut words = trial.strategy.key().to_owned();
    if let Some(heuristic) = trial.heuristic {
        words += &format!(" {}", heuristic.key());
    }
    if let Some(limit) = trial.depth_limit {
        words += &format!(" to {limit}");
    }
    if trial.reversed {
        words += " reversed";
    }
    words
}

fn outcome(answer: &Answer) -> String {
    match (&answer.verdict, answer.length()) {
        (_, Some(length)) if answer.is_shortest() => format!("{length}, shortest"),
        (_, Some(length)) => length.to_string(),
        (Verdict::GaveUp { limit, lower_bound, .. }, _) => {
            format!("{} limit, ≥{lower_bound}", limit.name())
        }
        _ => "no solution".to_owned(),
    }
}

fn line(strategy: &str, outcome: &str, figures: [String; 7]) -> String {
    let padded = figures.iter().zip(WIDTHS).map(|(figure, width)| format!(" {figure:>width$}"));
    format!("{strategy:<19} {outcome:<17}{}\n", padded.collect::<String>())
}

fn object(level: &Level, trial: &Trial, answer: &Answer) -> Json {
    let mut object = json!({
        "id": level.id,
        "strategy": trial.strategy.key(),
        "heuristic": trial.heuristic.map(Named::key),
        "depth_limit": trial.depth_limit,
        "reversed": trial.reversed,
        "status": status_of(answer),
        "metric": answer.metric.name(),
        "length": answer.length(),
        "optimal": answer.is_shortest(),
        "stats": answer.stats,
    });
    if let Verdict::GaveUp { limit, lower_bound, .. } = answer.verdict {
        object["limit"] = json!(limit.name());
        object["lower_bound"] = json!(lower_bound);
    }
    object
}

/// The same object as a row of CSV.
fn row(object: &Json) -> String {
    let own = COLUMNS.map(|key| &object[key]);
    let figures = Stats::NAMES.map(|key| &object["stats"][key]);
    csv_row(own.into_iter().chain(figures).map(|value| match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        other => other.to_string(),
    }))
}
