//! The options that say which levels to read, and the ways to take those levels.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::choose::{Choice, Chosen, IdFilter, SortKey};
use crate::host::Input;
use crate::job::context::Context;
use crate::job::declare::{BoardSize, FileName, Lengths, Placed, option, options};
use crate::job::error::JobError;
use crate::job::loader::Loader;
use crate::message::Message;
use crate::project::{Collection, ProjectError};
use crate::puzzle::{Kind, Level, LevelFormat, Notation};
use crate::read::ReadOptions;
use crate::source::Encoding;
use crate::template::Template;

/// The most levels that a job may draw. Each takes at least a page or a picture, and a job makes no
/// more of those than this.
pub(crate) const MOST_LEVELS: usize = 5000;

options! {
    /// The keys under `levels`: where levels come from, and which of them to take.
    pub struct LevelChoice under "Levels" {
        /// Level files, folders of them, links of the app, built-in packs, or - for standard input
        #[option(main, positional, value_name = "FILE")]
        from: Vec<FileName>,

        /// A board instead of a file, with / between its rows
        #[option(value_name = "ROWS", allows_hyphen)]
        board: Option<Placed<String>>,

        /// Only these ids, as in 1,5,10..20
        #[option(value_name = "IDS")]
        level: Vec<IdFilter>,

        /// Only levels whose solution is this long, as in 30, 20..25 or 40..
        #[option(value_name = "RANGES", commas)]
        length: Vec<Lengths>,

        /// Only levels of beginner, intermediate, advanced, expert, grand-master, or a file's own word
        #[option(value_name = "WORDS", commas)]
        difficulty: Vec<String>,

        /// Only one of the levels that are the same puzzle: renamed, mirrored or a few moves on
        unique: bool,

        /// No level like one of this file, folder or pack
        #[option(value_name = "FILE")]
        exclude: Vec<FileName>,

        /// Only so many levels, drawn at random
        sample: Option<NonZeroUsize>,

        /// Another seed draws another `sample`; 0 by default
        #[option(value_name = "N")]
        seed: Option<Placed<u64>>,

        /// The order of the levels, in place of that of the input
        #[option(value_name = "KEY")]
        sort: Option<SortKey>,

        /// Start from the position after these moves
        #[option(value_name = "MOVES")]
        after: Option<String>,

        /// The format of the files, in place of the one that their content shows
        #[option(flag = "from")]
        #[option(rare = "Format")]
        format: Option<LevelFormat>,

        /// The kind of puzzle, where the file does not say
        #[option(rare = "Kind")]
        kind: Option<&'static Kind>,

        /// The goal, where the file does not say: a grid, or for tiles ordered, blank-first or spiral
        #[option(allows_hyphen)]
        #[option(rare = "Goal")]
        goal: Option<String>,

        /// The car that must leave, where the file does not say
        #[option(value_name = "CAR")]
        #[option(rare = "Car that must leave")]
        target: Option<String>,

        /// The columns and rows of the board, where the file does not say, as in 6x6
        #[option(aliases = &["board-size"])]
        #[option(rare = "Size of the board")]
        size: Option<BoardSize>,

        /// The mark of an empty cell in a grid, if it is an unusual one, or the word space
        #[option(value_name = "MARK", allows_hyphen)]
        #[option(rare = "Mark of an empty cell")]
        empty: Option<String>,

        /// Whether to take the likeliest reading of these levels, in place of the job's choice
        #[option(no_flag)]
        guess: Option<bool>,

        /// The encoding of these files, in place of the job's
        #[option(no_flag)]
        encoding: Option<Encoding>,
    }
}

options! {
    /// The options that answer the reader's questions about any file.
    pub struct Answers under "Levels" {
        /// Where a file could mean more than one puzzle, take the likeliest, and say which
        #[option(for_build, rare = "Guess")]
        guess: bool,

        /// The encoding of files that are not UTF-8, such as windows-1252 or shift_jis
        #[option(for_build, value_name = "NAME", rare = "Encoding")]
        encoding: Option<Encoding>,
    }
}

options! {
    /// The levels of a job, and how their moves are written.
    pub struct LevelSource under "Levels" {
        /// Level files, folders, links or built-in packs; or those under `from`, with keys that choose among their levels
        levels: Option<Placed<LevelChoice>>,

        /// How moves are written; by default classic, or as suits the template and its language
        #[option(rare = "Moves", unset = "As suits the look")]
        notation: Option<Notation>,

        #[flatten]
        answers: Answers,
    }
}

options! {
    /// The levels of any product but a book, which has a `renumber` of its own.
    pub struct Levels under "Levels" {
        /// Number the chosen levels from 1
        #[option(rare = "Number from 1")]
        renumber: bool,

        #[flatten]
        source: LevelSource,
    }
}

options! {
    /// An option of the products that need a solution for every level.
    pub struct SkipBad under "Levels" {
        /// Leave out levels that are bad or unsolved, instead of writing nothing
        #[option(for_build, rare = "Leave out unsolved levels")]
        skip_bad: bool,
    }
}

impl Answers {
    /// The options for reading a file, with these answers filled in.
    pub fn reading(&self) -> ReadOptions {
        ReadOptions { guess: self.guess, encoding: self.encoding, ..ReadOptions::default() }
    }
}

impl Placed<LevelChoice> {
    /// The levels that these keys choose. `usual` has what the job says of all its levels.
    pub fn load(&self, usual: &Collection, loader: &mut Loader) -> Collection {
        let keys = &self.value;
        if keys.from.is_empty() && keys.board.is_none() && !self.place.is_flag() {
            loader
                .errors
                .push(self.place.error("`levels` needs `from`, with level files or a pack"));
        }
        self.collection(usual, loader)
    }

    /// The same where the keys need not name any input.
    pub fn collection(&self, usual: &Collection, loader: &mut Loader) -> Collection {
        let keys = &self.value;
        // A file may keep its seed while its `sample` is commented out.
        if let Some(seed) = &keys.seed
            && seed.place.is_flag()
            && keys.sample.is_none()
        {
            let cause = Message::new("this is only for {}", [option!(LevelChoice.sample).named()]);
            loader.errors.push(seed.place.error(cause));
        }

        let mut inputs = loader.inputs(&keys.from);
        inputs.extend(keys.board.as_ref().map(typed_board));
        let choice = Choice {
            ids: IdFilter::any_of(&keys.level),
            lengths: keys.length.iter().map(|Lengths(lengths)| lengths.clone()).collect(),
            difficulties: keys.difficulty.clone(),
            unique: keys.unique,
            sample: keys.sample,
            seed: keys.seed.as_ref().map_or(0, |seed| seed.value),
            sort: keys.sort,
            after: keys.after.clone(),
            exclude: [usual.choice.exclude.clone(), loader.inputs(&keys.exclude)].concat(),
            ..usual.choice.clone()
        };
        let reading = ReadOptions {
            from: keys.format,
            kind: keys.kind,
            goal: keys.goal.clone(),
            target: keys.target.clone(),
            size: keys.size.map(|BoardSize(size)| size),
            empty: keys.empty.clone().map(|mark| if mark == "space" { " ".into() } else { mark }),
            allow_repeated_ids: true,
            guess: keys.guess.unwrap_or(usual.reading.guess),
            encoding: keys.encoding.or(usual.reading.encoding),
            yields_to_file: false,
        };
        Collection { inputs, reading, choice, skip_bad: usual.skip_bad }
    }
}

fn typed_board(board: &Placed<String>) -> Input {
    if !board.place.is_flag() {
        return Input::Board(board.value.clone());
    }
    // The byte-order mark keeps `encoding`, which is about files, away from this text.
    Input::Bytes { name: board.place.name(), bytes: format!("\u{feff}{}", board.value).into() }
}

impl LevelSource {
    /// A collection without levels, which has what the job says of all its levels.
    /// `notation` counts if the job names none.
    pub fn usual(&self, notation: Notation) -> Collection {
        let choice = Choice { notation: self.notation.unwrap_or(notation), ..Choice::default() };
        Collection { reading: self.answers.reading(), choice, ..Collection::default() }
    }

    /// What a file that is made from these levels is called, without an extension.
    pub fn name(&self, collection: &Collection) -> PathBuf {
        let has_files = self.levels.as_ref().is_some_and(|levels| !levels.value.from.is_empty());
        collection.inputs.first().filter(|_| has_files).map_or("board".into(), Input::stem)
    }

    /// The error for a job that names no levels.
    pub fn missing() -> JobError {
        JobError::refused(Message::new(
            "there are no levels; give a level file, the name of a pack, or {}",
            [option!(LevelChoice.board).named()],
        ))
    }
}

impl Levels {
    /// Where the levels come from, and which to take. There must be some.
    pub fn load(&self, context: &mut Context) -> Result<Collection, JobError> {
        let collection = self.load_any(context)?;
        if collection.inputs.is_empty() {
            return Err(LevelSource::missing());
        }
        Ok(collection)
    }

    /// The same, for a product that draws them. Unless the job names a notation, they get that of
    /// its template.
    pub fn load_for(
        &self,
        template: &Template,
        context: &mut Context,
    ) -> Result<Collection, JobError> {
        let mut collection = self.load(context)?;
        collection.choice.notation = self.source.notation.unwrap_or(template.notation());
        Ok(collection)
    }

    /// Where the levels come from, for a product that may do without them.
    pub fn load_any(&self, context: &mut Context) -> Result<Collection, JobError> {
        let mut usual = self.source.usual(Notation::default());
        usual.choice.renumber = self.renumber;
        let Some(levels) = &self.source.levels else { return Ok(usual) };
        context.load(usual.reading.clone(), |loader| levels.load(&usual, loader))
    }
}

/// Tells what was left out once all chosen levels have been read, and fails if what was asked for
/// is not there.
pub(crate) fn finish_choosing(
    chosen: Chosen,
    collection: &Collection,
    context: &mut Context,
) -> Result<(), JobError> {
    let tally = chosen.finish();
    for diagnostic in tally.diagnostics(&collection.choice) {
        context.tell(&diagnostic);
    }
    Ok(tally.require_found(&collection.choice).map_err(ProjectError::from)?)
}

/// All chosen levels, for a product that cannot use a part of its input. If any is bad, it fails
/// with the errors of all.
pub(crate) fn take_all(
    mut chosen: Chosen,
    most: usize,
    collection: &Collection,
    context: &mut Context,
) -> Result<Vec<Level>, JobError> {
    let mut levels = Vec::new();
    let mut errors = Vec::new();
    for entry in chosen.by_ref() {
        match entry {
            Ok(_) if levels.len() == most => return Err(too_many(most)),
            Ok(level) => levels.push(level),
            Err(bad) => errors.extend(bad.errors),
        }
    }
    let finished = finish_choosing(chosen, collection, context);
    if errors.is_empty() {
        return finished.map(|()| levels);
    }
    let mut error = JobError::from(errors);
    error.diagnostics.extend(finished.err().into_iter().flat_map(|other| other.diagnostics));
    Err(error)
}

/// The one level that a move string is about.
pub(crate) fn take_only(
    chosen: Chosen,
    collection: &Collection,
    context: &mut Context,
) -> Result<Level, JobError> {
    let level = take_all(chosen, 1, collection, context)?.pop();
    level.ok_or_else(|| JobError::refused("the input holds no level"))
}

fn too_many(most: usize) -> JobError {
    if most > 1 {
        return ProjectError::TooManyLevels(most).into();
    }
    JobError::refused(Message::new(
        "this is for one level, and the input has several; choose one with {}",
        [option!(LevelChoice.level).named()],
    ))
}
