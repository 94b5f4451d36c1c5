//! The product `generate`, which makes new levels and writes them as a *pack*: one file of levels.
//!
//! A [`Recipe`] says what to make, and the same recipe gives the same pack unless the time runs
//! out. Each [`Band`] of a recipe says how hard some of the levels are.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::choose::Exclusion;
use crate::generate::{Band, Generated, Recipe};
use crate::host::{self, Output, Replaces};
use crate::job::context::Context;
use crate::job::declare::{BoardSize, FileName, Line, Timeout, option, options};
use crate::job::error::JobError;
use crate::job::shared::{Answers, OutputPath, Replacing, default_level_path};
use crate::job::task::Task;
use crate::message::Message;
use crate::observer::Event;
use crate::puzzle::{Grade, Kind, PieceSet};
use crate::read::Entry;
use crate::solve::SolveOptions;

options! {
    /// What to generate. These are also the keys under a chapter's `generate`.
    pub struct RecipeOptions {
        /// The kind of puzzle; traffic by default
        #[option(label = "Kind")]
        kind: Option<&'static Kind>,

        /// The moves of the shortest solution, as in 20..25 or 40..; several ranges share the levels
        #[option(value_name = "RANGES", commas)]
        #[option(rare = "Moves to solve")]
        length: Vec<Band>,

        /// Instead of `length`; several grades share the levels, and by default all do
        #[option(value_name = "GRADES", commas, conflicts = &["length"])]
        #[option(label = "Difficulty", unset = "Mixed")]
        difficulty: Vec<Grade>,

        /// How many levels
        #[option(default = "10")]
        #[option(label = "How many")]
        count: NonZeroUsize,

        /// The same seed gives the same levels; by default a random one for the command, and 1 in a file
        #[option(default_in_files = "1")]
        #[option(rare = "Seed")]
        seed: Option<u64>,

        /// Columns and rows, as in 5x4, or one number for a square; by default the toy's
        #[option(rare = "Size of the board")]
        size: Option<BoardSize>,

        /// Give each traffic level from one to N walls
        #[option(bare = "2")]
        #[option(rare = "Walls")]
        walls: Option<usize>,

        /// Only the pieces of a real set, which names the kind too
        #[option(value_name = "SET")]
        #[option(rare = "Pieces of a real set")]
        pieces: Option<PieceSet>,

        /// The goal of tiles: ordered, blank-first or spiral; by default ordered, and with `curate` any
        #[option(value_name = "NAME")]
        #[option(rare = "Goal")]
        goal: Option<String>,

        /// Draw more levels, and keep those that take the most insight and differ most
        #[option(default_in_files = "true")]
        #[option(rare = "Choose the best of more")]
        curate: bool,

        /// No level like one of this file, folder or pack
        #[option(value_name = "FILE")]
        exclude: Vec<FileName>,
    }
}

options! {
    /// The options of `generate`.
    pub struct Generate {
        /// The pack's title
        #[option(value_name = "TEXT", allows_hyphen)]
        #[option(label = "Title")]
        title: Option<Line>,

        /// The file, a folder for it, or - for standard output; by default output/KIND-SEED.yaml
        #[option(short = 'o', value_name = "PATH", for_build, not_in_files)]
        output: Option<FileName>,

        /// Stop after this long and keep what was found, as in 30, 500ms or 5m; 0 for never
        #[option(value_name = "SECONDS", default = "300", for_build)]
        timeout: Timeout,

        /// How many threads to use, which does not change the pack; one for each core by default
        #[option(short = 'j', for_build)]
        jobs: Option<NonZeroUsize>,

        #[flatten]
        recipe: RecipeOptions,
        #[flatten]
        replacing: Replacing,
        #[flatten]
        answers: Answers,
    }
}

impl RecipeOptions {
    /// The recipe that these options describe, but without `exclude`, whose files the caller loads.
    pub fn recipe(&self) -> Recipe {
        let kind = self.kind.unwrap_or_else(|| Recipe::usual_kind(self.pieces));
        let grades = self.difficulty.iter().copied().map(Band::from);
        Recipe {
            bands: self.length.iter().cloned().chain(grades).collect(),
            size: self.size.map(|BoardSize(size)| size),
            walls: self.walls.unwrap_or(0),
            pieces: self.pieces,
            goal: self.goal.clone(),
            curate: self.curate,
            ..Recipe::new(kind, self.count.get(), self.seed.unwrap_or_else(host::random_seed))
        }
    }
}

impl Task for Generate {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let recipe = self.load_recipe(context)?;
        let path = self.path(&recipe, context)?;
        let mut sink = context.sink(self.replacing.force);
        // Without `force`, only a file from the same recipe may be replaced. That is checked now,
        // so that the user does not wait for levels which cannot be written.
        if let Some(path) = &path {
            sink.require_replaceable(path, Replaces::If(&|old| is_made_by(&recipe, old)))?;
        }

        let pack = self.generate(&recipe, context)?;
        if !pack.levels.is_empty() {
            let yaml = pack.to_yaml()?;
            match &path {
                None => context.print(yaml)?,
                Some(path) => {
                    sink.add(Output::of_bytes("Levels", path, yaml.as_str()))?;
                    // The user may have edited a file from the same recipe, so without `force`
                    // it is replaced only if it is the same as the new one.
                    sink.require_replaceable(path, Replaces::If(&|old| old == yaml.as_bytes()))?;
                    context.commit(sink)?;
                }
            }
        }
        require_full(&pack, context)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        let recipe = self.load_recipe(context)?;
        Ok(self.generate(&recipe, context)?.levels.into_iter().take(most).map(Ok).collect())
    }
}

impl Generate {
    /// The time, the threads and the memory that the searches may use.
    fn limits(&self, context: &Context) -> SolveOptions {
        let usual = SolveOptions::default();
        let max_memory = usual.max_memory.min(context.world.max_memory);
        let Timeout(timeout) = self.timeout;
        SolveOptions { timeout, jobs: self.jobs, max_memory, ..usual }
    }

    /// The whole recipe, with its title and with the levels of the files that it excludes.
    fn load_recipe(&self, context: &mut Context) -> Result<Recipe, JobError> {
        let read_options = self.answers.reading();
        let excluded =
            context.load(read_options.clone(), |loader| loader.inputs(&self.recipe.exclude))?;
        Ok(Recipe {
            title: self.title.clone().map(|Line(title)| title),
            exclude: Exclusion::read(&excluded, &read_options, &self.limits(context))?,
            ..self.recipe.recipe()
        })
    }

    /// Where the pack goes, or none for standard output.
    fn path(&self, recipe: &Recipe, context: &Context) -> Result<Option<PathBuf>, JobError> {
        let name = format!("{}-{}", recipe.kind.name(), recipe.seed);
        let default = default_level_path(name.as_ref(), context).with_added_extension("yaml");
        let output = OutputPath::new(self.output.as_ref(), &default, context)?;
        let Some(path) = output.into_single_path()? else { return Ok(None) };
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()) {
            Some(other) if other != "yaml" && other != "yml" => Err(JobError::refused(format!(
                "a pack is a .yaml file, and not .{other}; other commands print or convert it"
            ))),
            _ => Ok(Some(path)),
        }
    }

    fn generate(&self, recipe: &Recipe, context: &mut Context) -> Result<Generated, JobError> {
        // The monitor in these limits serves only to cancel the work. It passes no progress on to
        // the observer, since that of one search among many would tell the user nothing.
        let limits = self.limits(context);
        let pack = recipe.generate(&limits, &mut |event| {
            match event {
                Event::Diagnostic(diagnostic) => context.tell(diagnostic),
                // Sending fails only if the observer asks to end the job, which is checked below.
                other => drop(context.send(other)),
            }
            if context.require_running().is_err() {
                limits.monitor.cancel();
            }
        });
        context.require_running()?;
        pack.map_err(|bad| JobError::refused(bad.to_string()))
    }
}

/// Whether a file seems to hold the pack that this recipe gives.
///
/// A generated file starts with a comment that holds its recipe's command. If the time ran out, a
/// second comment follows to say so. Such a file does not count, since this run may give other
/// levels.
fn is_made_by(recipe: &Recipe, file: &[u8]) -> bool {
    let comment = format!("# {}\n", recipe.command());
    file.strip_prefix(comment.as_bytes()).is_some_and(|rest| !rest.starts_with(b"#"))
}

/// Fails if the pack has fewer levels than were asked for, and lists the bands that fall short.
fn require_full(pack: &Generated, context: &mut Context) -> Result<(), JobError> {
    if pack.shortfalls.is_empty() {
        if pack.timed_out {
            context.warn(
                "the time ran out once the pack could be filled, so this seed may give another pack",
            );
        }
        return Ok(());
    }
    let outcome =
        if pack.levels.is_empty() { "nothing is written" } else { "the pack is not full" };
    let bands: String = pack.shortfalls.iter().map(|band| format!("\n  {band}")).collect();
    Err(JobError::unsolved(if pack.timed_out {
        Message::new(
            "the time ran out, and {}; allow more with {}, or ask for less{}",
            [outcome.into(), option!(Generate.timeout).named(), bands.into()],
        )
    } else {
        format!("nothing new was left to find, and {outcome}{bands}").into()
    }))
}
