//! The solution of each level as text, for people or for programs.

use std::path::PathBuf;

use crate::choose::InputCache;
use crate::host::{Output, Replaces};
use crate::job::context::Context;
use crate::job::declare::{FileName, option, options};
use crate::job::error::JobError;
use crate::job::results::{Detail, ResultFormat, Results};
use crate::job::shared::{
    Levels, OutputPath, Replacing, Solving, Wording, default_level_path, finish_choosing, take_only,
};
use crate::job::task::{Task, chosen_levels};
use crate::layout::Hints;
use crate::message::Message;
use crate::project::Collection;
use crate::read::Entry;

options! {
    /// The options of `solve`.
    pub struct Solve {
        /// How to write the results; by default as text, or as the ending of a .csv or .json file says
        #[option(for_build)]
        format: Option<ResultFormat>,

        /// Write the results to this file or folder, and not to standard output
        #[option(short = 'o', value_name = "PATH", for_build, not_in_files)]
        output: Option<FileName>,

        /// Give only hints: a ladder of three, or any of nudge, aim, halfway and the next N moves
        #[option(aliases = &["hints"], value_name = "RUNGS", bare = "ladder")]
        hint: Option<Hints>,

        /// Cut the solution into stages with their aims, and give each move its reason
        #[option(label = "Give the reasons")]
        explain: bool,

        /// With `any`: start from this solution, and look for a shorter one
        #[option(value_name = "MOVES", needs = &["any"], allows_hyphen)]
        solution: Option<String>,

        #[flatten]
        levels: Levels,
        #[flatten]
        replacing: Replacing,
        #[flatten]
        wording: Wording,
        #[flatten]
        solving: Solving,
    }
}

impl Task for Solve {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        self.require_place_for_words()?;
        let words = self.wording.words(context);
        let collection = self.levels.load(context)?;
        let solver = self.solving.solver(context)?;
        let path = self.path(&collection, context)?;
        let mut sink = context.sink(self.replacing.force);
        if let Some(path) = &path {
            sink.require_replaceable(path, Replaces::Results)?;
        }

        let terminal = context.world.terminal.filter(|_| path.is_none());
        let detail = Detail { hints: self.hint, explains: self.explain, terminal };
        let mut results = Results::new(self.format(), detail, &self.solving, &words);
        // Results for standard output go out one by one, and those for a file gather here.
        let mut gathered = String::new();
        let mut emit = |text: String, context: &mut Context| {
            if path.is_none() {
                return context.print(text);
            }
            gathered += &text;
            Ok(())
        };

        let mut chosen = collection.chosen(&solver, &mut InputCache::default());
        if let Some(moves) = &self.solution {
            let level = take_only(chosen, &collection, context)?;
            let text = results.of_answer(&level, &solver.shorten(&level, moves)?, context)?;
            emit(text, context)?;
        } else {
            solver.solve_all(&mut chosen, |result| {
                let text = match result {
                    Ok((level, answer)) => results.of_answer(&level, &answer, context)?,
                    // A bad level has its row, but nothing would stand for a file that cannot be read.
                    Err(bad) if bad.id.is_none() && path.is_some() => return Err(bad.into()),
                    Err(bad) => results.of_bad(&bad, context)?,
                };
                emit(text, context)
            })?;
            finish_choosing(chosen, &collection, context)?;
        }

        if let Some(path) = &path {
            sink.add(Output::of_bytes("Results", path, gathered))?;
        }
        context.commit(sink)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Solve {
    fn format(&self) -> ResultFormat {
        let path = self.output.as_ref().map(FileName::path).unwrap_or_default();
        let ending = path.extension().unwrap_or_default();
        let is_named = |format: &ResultFormat| ending.eq_ignore_ascii_case(format.extension());
        let by_ending = [ResultFormat::Csv, ResultFormat::Json].into_iter().find(is_named);
        self.format.or(by_ending).unwrap_or(ResultFormat::Text)
    }

    /// The file for the results, or none for standard output.
    fn path(
        &self,
        collection: &Collection,
        context: &Context,
    ) -> Result<Option<PathBuf>, JobError> {
        let Some(output) = &self.output else { return Ok(None) };
        // The suffix keeps the results from taking the name of their level file.
        let name = self.levels.source.name(collection);
        let mut default = default_level_path(&name, context).into_os_string();
        default.push(format!("-results.{}", self.format().extension()));
        OutputPath::new(Some(output), default.as_ref(), context)?.into_single_path()
    }

    fn require_place_for_words(&self) -> Result<(), JobError> {
        let has_ladder = self.hint.is_some_and(Hints::has_words);
        if (self.explain || has_ladder) && self.format().is_terse() {
            return Err(JobError::refused(Message::new(
                "reasons and a ladder of hints need {} or json",
                [option!(Solve.format).set_to("text")],
            )));
        }
        if self.explain && has_ladder {
            return Err(JobError::refused(Message::new(
                "{} is about moves; give {} their number",
                [option!(Solve.explain).named(), option!(Solve.hint).named()],
            )));
        }
        Ok(())
    }
}
