//! What the program does without a command.
//!
//! Given a file, it prints the moves and writes a sheet. Given a number, it follows Henrik
//! Theiling's solver: it finds that level in the usual files, prints the bare moves, and writes
//! `solution32.ps`.

use std::path::{Path, PathBuf};

use super::graph::graph_options;
use super::sheet::SheetPages;
use crate::choose::InputCache;
use crate::export::FileType;
use crate::generate::{Band, Recipe};
use crate::host::{self, Input};
use crate::job::context::Context;
use crate::job::declare::{option, options};
use crate::job::error::JobError;
use crate::job::results::{Detail, ResultFormat, Results, move_lines};
use crate::job::shared::{LevelChoice, Levels, LoadedLook, MOST_LEVELS, take_all};
use crate::job::task::{Task, chosen_levels};
use crate::layout::MapOptions;
use crate::message::{Message, Setting};
use crate::project::Collection;
use crate::puzzle::{Kind, Level};
use crate::read::{Entry, ReadOptions};
use crate::solve::SolveOptions;
use crate::template::{Template, ThemeName};

options! {
    /// The options of the quick form.
    pub struct Quick {
        /// Draw all cars white but yours, as the plain `theme` does
        #[option(short = 'p', aliases = &["plain-colors"], conflicts = &["theme"])]
        plain_colours: bool,

        /// Also write the search as a graph for aiSee, beside the sheet
        gdl: bool,

        /// Make a new Rush Hour level, print it, and solve it as a level's number would be
        random: bool,

        #[flatten]
        pages: SheetPages,
    }
}

impl Task for Quick {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let mut look = self.pages.look.loaded(Template::default(), context)?;
        if self.plain_colours {
            look.template = look.template.with_theme(ThemeName::Plain);
        }

        if self.random {
            let mut collection = self.pages.levels.load_any(context)?;
            let asked = self.pages.levels.source.notation;
            collection.choice.notation = asked.unwrap_or(look.template.notation());
            let level = self.random_level(&collection)?;
            return self.run_classic(level, "solution-random", &look, context);
        }
        let collection = self.pages.levels.load_for(&look.template, context)?;
        let Some(number) = self.level_number(context) else {
            return self.run_on_files(&collection, &look, context);
        };
        self.require_no_choice("a level's number")?;
        let level = collection.choice.prepare(find_level(number, &collection.reading, context)?)?;
        self.run_classic(level, &format!("solution{number}"), &look, context)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.pages.levels, &self.pages.solving, most, context)
    }
}

impl Quick {
    fn keys(&self) -> Option<&LevelChoice> {
        self.pages.levels.source.levels.as_ref().map(|levels| &levels.value)
    }

    /// The number that stands in place of a file, unless there is a file of that name.
    fn level_number(&self, context: &Context) -> Option<u64> {
        let keys = self.keys().filter(|keys| keys.board.is_none())?;
        let [only] = &keys.from[..] else { return None };
        let number = only.name.to_str()?.parse().ok()?;
        (!context.world.storage.is_file(&only.path())).then_some(number)
    }

    /// Fails if an option is given that chooses among several levels.
    fn require_no_choice(&self, instead: &str) -> Result<(), JobError> {
        let mut choosing = vec![(option!(Levels.renumber), self.pages.levels.renumber)];
        if let Some(keys) = self.keys() {
            choosing.extend([
                (option!(LevelChoice.level), !keys.level.is_empty()),
                (option!(LevelChoice.length), !keys.length.is_empty()),
                (option!(LevelChoice.difficulty), !keys.difficulty.is_empty()),
                (option!(LevelChoice.unique), keys.unique),
                (option!(LevelChoice.exclude), !keys.exclude.is_empty()),
                (option!(LevelChoice.sample), keys.sample.is_some()),
                (option!(LevelChoice.sort), keys.sort.is_some()),
            ]);
        }
        refuse_any(&choosing, instead.into())
    }

    /// A new level, whose id is its seed.
    fn random_level(&self, collection: &Collection) -> Result<Level, JobError> {
        let random = option!(Quick.random).named();
        if !collection.inputs.is_empty() {
            return Err(JobError::refused(Message::new(
                "{} takes no level file or board",
                [random],
            )));
        }
        let reading = &collection.reading;
        let about_files = [
            (option!(LevelChoice.kind), reading.kind.is_some()),
            (option!(LevelChoice.format), reading.from.is_some()),
            (option!(LevelChoice.goal), reading.goal.is_some()),
            (option!(LevelChoice.target), reading.target.is_some()),
        ];
        refuse_any(&about_files, random)?;
        self.require_no_choice("a random level; use `stepbook generate`")?;

        let mut recipe = Recipe::new(Kind::usual(), 1, host::random_seed());
        recipe.bands = vec![Band::Lengths(15..=30)];
        let pack = recipe.generate(&SolveOptions::default(), &mut |_| ());
        let level = pack.map_err(|bad| JobError::refused(bad.to_string()))?.levels.pop();
        let mut level = level.ok_or_else(|| JobError::refused("no level was found in time"))?;
        level.id = recipe.seed.to_string();
        Ok(collection.choice.prepare(level)?)
    }

    fn run_on_files(
        &self,
        collection: &Collection,
        look: &LoadedLook,
        context: &mut Context,
    ) -> Result<(), JobError> {
        let SheetPages { explain, levels, files, solving, .. } = &self.pages;
        if self.gdl {
            return Err(JobError::refused(Message::new(
                "{} goes with a level's number; for a file, use `stepbook graph FILE -o NAME.gdl`",
                [option!(Quick.gdl).named()],
            )));
        }
        let designer = look.designer(context)?;
        let mut destination = files.open(&levels.source.name(collection), look, context)?;
        let solver = solving.solver(context)?;
        let chosen = collection.chosen(&solver, &mut InputCache::default());
        let levels = take_all(chosen, MOST_LEVELS, collection, context)?;

        let detail = Detail { hints: None, explains: *explain, terminal: context.world.terminal };
        let mut results = Results::new(ResultFormat::Text, detail, solving, designer.template());
        let mut solved = Vec::new();
        solver.solve_all(levels.into_iter().map(Ok), |result| {
            let (level, answer) = result?;
            // Standard output has room for the moves only if the sheet does not go there.
            if destination.path.is_some() {
                let text = results.of_answer(&level, &answer, context)?;
                context.print(text)?;
            } else {
                solving.report(&level, &answer, designer.template(), context)?;
            }
            solved.push((level, answer));
            Ok::<_, JobError>(())
        })?;

        self.pages.add(solved, &designer, &mut destination)?;
        destination.finish(context)
    }

    /// Solves one level and writes its sheet, by default as PostScript in the working folder.
    ///
    /// Standard output has the moves and nothing else, except that a new level is shown first.
    /// `name` is the default name of the sheet.
    fn run_classic(
        &self,
        level: Level,
        name: &str,
        look: &LoadedLook,
        context: &mut Context,
    ) -> Result<(), JobError> {
        let SheetPages { files, solving, .. } = &self.pages;
        let designer = look.designer(context)?;
        let mut destination = files.open_at(&Path::new(name).with_extension("ps"), context)?;
        let prints_moves = destination.path.is_some();
        if self.random && prints_moves {
            let rows = level.puzzle.board_line(designer.template().theme()).replace('/', "\n");
            context.print(format!("{}:\n{rows}\n\n", level.id))?;
        }

        let solver = solving.solver(context)?;
        let answer = solver.solve(&level)?;
        solving.report(&level, &answer, designer.template(), context)?;
        if prints_moves && let Some(solution) = answer.solution() {
            context.print(move_lines(&solution.moves()))?;
        }

        self.pages.add(vec![(level.clone(), answer)], &designer, &mut destination)?;
        if self.gdl {
            let map = solver.explore(&level, &graph_options(FileType::Gdl))?;
            let path = destination.path_beside(&level.id).with_extension("gdl");
            destination.add_at(
                "Graph",
                &path,
                FileType::Gdl,
                designer.graph(&level, &map, MapOptions::default()),
            )?;
        }
        destination.finish(context)
    }
}

/// Fails for the first of some options that is given, since it does not go with `instead`.
fn refuse_any(options: &[(Setting, bool)], instead: Message) -> Result<(), JobError> {
    match options.iter().find(|(_, is_given)| *is_given) {
        Some((setting, _)) => Err(JobError::refused(Message::new(
            "{} does not go with {}",
            [setting.named(), instead],
        ))),
        None => Ok(()),
    }
}

/// The first level with this number in `level32.txt` or `level.txt`, here or in `levels/`.
fn find_level(
    number: u64,
    reading: &ReadOptions,
    context: &mut Context,
) -> Result<Level, JobError> {
    let own_file = format!("level{number}.txt");
    let mut paths: Vec<PathBuf> = Vec::new();
    for folder in ["", "levels"] {
        paths.extend([own_file.as_str(), "level.txt"].map(|name| Path::new(folder).join(name)));
    }

    let storage = &context.world.storage;
    for path in paths.iter().filter(|path| !storage.is_folder(path)) {
        let Some(input) = storage.levels(path) else { continue };
        if let Some(entry) = numbered_entry(&input, number, path.ends_with(&own_file), reading) {
            context.spare(input.files());
            return Ok(Level { id: number.to_string(), ..entry? });
        }
    }
    let paths: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    Err(JobError::refused(format!("there is no level {number} in any of {}", paths.join(", "))))
}

/// The level of a file that has this number, or the error that keeps the file from being read.
/// `is_own_file` says that the file is named after the number.
fn numbered_entry(
    input: &Input,
    number: u64,
    is_own_file: bool,
    reading: &ReadOptions,
) -> Option<Entry> {
    let mut entries = input.levels(reading).enumerate().peekable();
    while let Some((index, entry)) = entries.next() {
        let id = match &entry {
            Ok(level) => Some(&level.id),
            Err(bad) => bad.id.as_ref(),
        };
        let Some(id) = id else { return Some(entry) };
        // The only level of `level32.txt` is level 32, even with no heading to say so.
        let is_only = is_own_file && id == "1" && index == 0 && entries.peek().is_none();
        if is_only || id.parse() == Ok(number) {
            return Some(entry);
        }
    }
    None
}
