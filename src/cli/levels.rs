//! The flags that say which levels to read.

use std::path::{Path, PathBuf};

use stepbook::{
    BadLevel, Entry, IdFilter, Input, Kind, Level, LevelFormat, Notation, ReadOptions, Solver,
};

use super::{Console, Failure};

#[derive(clap::Args, Clone)]
pub struct LevelArgs {
    /// Level files, folders of them, @name for a built-in pack, or - for standard input
    #[arg(value_name = "FILE", required_unless_present = "board")]
    pub files: Vec<PathBuf>,

    /// A board instead of a file, with / between its rows
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, help_heading = "Levels")]
    board: Option<String>,

    /// Only these ids, as in 1,5,10..20
    #[arg(long, value_name = "IDS", help_heading = "Levels")]
    pub level: Option<IdFilter>,

    /// Number the chosen levels from 1
    #[arg(long, help_heading = "Levels")]
    pub renumber: bool,

    /// Start from the position after these moves
    #[arg(long, value_name = "MOVES", help_heading = "Levels")]
    after: Option<String>,

    /// The format of the files, in place of the one that their content shows
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true, help_heading = "Levels")]
    from: Option<LevelFormat>,

    /// The kind of puzzle, where the file does not say: traffic, blocks, tiles, planks or edges
    #[arg(long, help_heading = "Levels")]
    kind: Option<&'static Kind>,

    /// The goal, where the file does not say: a grid, or for tiles ordered, blank-first or spiral
    #[arg(long, allow_hyphen_values = true, help_heading = "Levels")]
    goal: Option<String>,

    /// The car that must leave, where the file does not say
    #[arg(long, value_name = "CAR", help_heading = "Levels")]
    target: Option<String>,

    /// How Rush Hour moves are written
    #[arg(long, value_enum, default_value_t, help_heading = "Levels")]
    notation: Notation,
}

/// The chosen levels, read as they are asked for.
pub struct Chosen<'a> {
    args: &'a LevelArgs,
    entries: Box<dyn Iterator<Item = Entry>>,
    filter: Option<IdFilter>,
    /// A file that could not be read may be the one that holds a wanted level.
    has_lost_file: bool,
}

impl LevelArgs {
    pub fn inputs(&self) -> Vec<Input> {
        let file = |path: &PathBuf| match pack_name(path) {
            Some(name) => Input::Pack(name.to_owned()),
            None if path == Path::new("-") => Input::Stdin,
            None => Input::Path(path.clone()),
        };
        self.files.iter().map(file).chain(self.board.clone().map(Input::Board)).collect()
    }

    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.target.clone_from(&self.target);
        options.goal.clone_from(&self.goal);
        (options.kind, options.from) = (self.kind, self.from);
        options.allow_repeated_ids = true;
        options
    }

    /// The solver finds the lengths that some choices go by.
    pub fn chosen<'a>(&'a self, _solver: &'a Solver) -> Chosen<'a> {
        let options = self.read_options();
        let entries =
            Box::new(self.inputs().into_iter().flat_map(move |input| input.levels(&options)));
        Chosen { args: self, entries, filter: self.level.clone(), has_lost_file: false }
    }

    /// The level in the notation and the position that were asked for.
    pub fn prepare(&self, mut level: Level) -> Entry {
        level.puzzle = level.puzzle.in_notation(self.notation);
        let Some(moves) = &self.after else { return Ok(level) };
        level
            .after(moves)
            .map_err(|illegal| BadLevel::unsuited(&level, format!("in --after, {illegal}")))
    }

    /// What a file made from these levels is called, without an extension.
    pub fn name(&self) -> PathBuf {
        let of_path = |path: &PathBuf| match path.is_dir() {
            _ if pack_name(path).is_some() => pack_name(path).map(PathBuf::from),
            true => path.canonicalize().ok()?.file_name().map(PathBuf::from),
            false => path.file_stem().filter(|stem| *stem != "-").map(PathBuf::from),
        };
        self.files.first().map_or(Some("board".into()), of_path).unwrap_or_else(|| "levels".into())
    }
}

/// The name in `@name`. A file wins over a built-in pack of the same name.
fn pack_name(path: &Path) -> Option<&str> {
    path.to_str()?.strip_prefix('@').filter(|_| !path.exists())
}

impl Iterator for Chosen<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let entry = self.entries.find(|entry| {
            let id = entry.as_ref().map_or_else(|bad| bad.id.as_ref(), |level| Some(&level.id));
            self.has_lost_file |= id.is_none();
            id.zip(self.filter.as_mut()).is_none_or(|(id, filter)| filter.admits(id))
        })?;
        Some(entry.and_then(|level| self.args.prepare(level)))
    }
}

impl Chosen<'_> {
    /// Once all are read, fails if `--level` named one that is not there.
    pub fn finish(self) -> Result<(), Failure> {
        match self.filter.as_ref().map(IdFilter::unmet) {
            Some(unmet) if !unmet.is_empty() && !self.has_lost_file => Err(Failure::refused(
                format!("there is no level {} in the input", unmet.join(", ")),
            )),
            _ => Ok(()),
        }
    }

    /// All the levels, or else every error. For a command that cannot use a part of its input.
    pub fn all(mut self, most: usize, console: &mut Console) -> Result<Vec<Level>, Failure> {
        let (mut levels, mut is_sound) = (Vec::new(), true);
        for entry in self.by_ref() {
            match entry {
                Ok(_) if levels.len() == most => return Err(too_many(most)),
                Ok(level) => levels.push(level),
                Err(bad) => {
                    console.report(&bad.errors);
                    is_sound = false;
                }
            }
        }
        self.finish()?;
        if is_sound { Ok(levels) } else { Err(Failure::Input(Vec::new())) }
    }

    /// The level that a move string is about.
    pub fn only(self, console: &mut Console) -> Result<Level, Failure> {
        self.all(1, console)?.pop().ok_or_else(|| Failure::refused("the input holds no level"))
    }
}

fn too_many(most: usize) -> Failure {
    Failure::refused(match most {
        1 => "this is for one level, and the input has several; choose one with --level".to_owned(),
        _ => format!(
            "more than {most} levels would pass the limit of {most} pages; choose some with --level"
        ),
    })
}
