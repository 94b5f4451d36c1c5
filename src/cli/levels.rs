//! The flags that say which levels to read.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use stepbook::{
    BadValue, Band, Choice, Encoding, Entry, IdFilter, Input, Kind, Level, LevelFormat, Notation,
    ReadOptions, SortKey,
};

use super::flags::size;

#[derive(clap::Args, Clone)]
pub struct LevelArgs {
    /// Level files, folders of them, the names of built-in packs, or - for standard input
    #[arg(value_name = "FILE", required_unless_present = "board")]
    pub files: Vec<PathBuf>,

    /// A board instead of a file, with / between its rows
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, help_heading = "Levels")]
    board: Option<String>,

    /// Only these ids, as in 1,5,10..20
    #[arg(long, value_name = "IDS", help_heading = "Levels")]
    pub level: Option<IdFilter>,

    /// Only levels whose solution is this long, as in 30, 20..25 or 40..
    #[arg(long, value_name = "RANGES", value_delimiter = ',', value_parser = lengths)]
    #[arg(help_heading = "Levels")]
    length: Vec<RangeInclusive<u32>>,

    /// Only levels of beginner, intermediate, advanced, expert, grand-master, or a file's own word
    #[arg(long, value_name = "WORDS", value_delimiter = ',', help_heading = "Levels")]
    difficulty: Vec<String>,

    /// Only one of the levels that are the same puzzle: renamed, mirrored or a few moves on
    #[arg(long, help_heading = "Levels")]
    unique: bool,

    /// No level like one of this file, folder or pack; give it again for each
    #[arg(long, value_name = "FILE", help_heading = "Levels")]
    exclude: Vec<PathBuf>,

    /// Only so many levels, drawn at random
    #[arg(long, value_name = "N", help_heading = "Levels")]
    sample: Option<NonZeroUsize>,

    /// Another seed draws another sample [default: 0]
    #[arg(long, value_name = "N", requires = "sample", help_heading = "Levels")]
    seed: Option<u64>,

    /// The order of the levels [default: that of the input]
    #[arg(long, value_enum, value_name = "KEY", help_heading = "Levels")]
    sort: Option<SortKey>,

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

    /// The columns and rows of the board, where the file does not say, as in 6x6
    #[arg(long = "size", alias = "board-size", value_name = "SIZE", value_parser = size, help_heading = "Levels")]
    board_size: Option<(usize, usize)>,

    /// The mark of an empty cell in a grid, if it is an unusual one, or the word space
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, help_heading = "Levels")]
    empty: Option<String>,

    #[command(flatten)]
    pub answers: AnswerArgs,

    /// How moves are written
    #[arg(long, value_enum, default_value_t, help_heading = "Levels")]
    notation: Notation,
}

/// The flags that answer the reader's questions about any file.
#[derive(clap::Args, Clone)]
pub struct AnswerArgs {
    /// Where a file could mean more than one puzzle, take the likeliest, and say which
    #[arg(long, help_heading = "Levels")]
    guess: bool,

    /// The encoding of files that are not UTF-8, such as windows-1252 or shift_jis
    #[arg(long, value_name = "NAME", help_heading = "Levels")]
    encoding: Option<Encoding>,
}

impl AnswerArgs {
    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.guess = self.guess;
        options.encoding = self.encoding;
        options
    }
}

fn lengths(text: &str) -> Result<RangeInclusive<u32>, String> {
    match text.parse().map_err(|bad: BadValue| bad.to_string())? {
        Band::Lengths(lengths) => Ok(lengths),
        _ => Err("give a grade with --difficulty".to_owned()),
    }
}

impl LevelArgs {
    pub fn inputs(&self) -> Vec<Input> {
        // The byte-order mark keeps `--encoding`, which is about files, away from this text.
        let board = |board: String| Input::Bytes {
            name: "--board".to_owned(),
            bytes: format!("\u{feff}{board}").into(),
        };
        inputs_at(&self.files).into_iter().chain(self.board.clone().map(board)).collect()
    }

    /// With the excluded ones, which no output may replace either.
    pub fn all_read(&self) -> Vec<Input> {
        [self.inputs(), inputs_at(&self.exclude)].concat()
    }

    pub fn read_options(&self) -> ReadOptions {
        let mut options = self.answers.read_options();
        options.target.clone_from(&self.target);
        options.goal.clone_from(&self.goal);
        (options.kind, options.from) = (self.kind, self.from);
        options.size = self.board_size;
        options.empty =
            self.empty.as_ref().map(|mark| if mark == "space" { " ".into() } else { mark.clone() });
        options.allow_repeated_ids = true;
        options
    }

    pub fn choice(&self) -> Choice {
        let mut choice = Choice::default();
        (choice.ids, choice.lengths) = (self.level.clone(), self.length.clone());
        (choice.difficulties, choice.unique) = (self.difficulty.clone(), self.unique);
        (choice.sample, choice.seed) = (self.sample, self.seed.unwrap_or_default());
        (choice.sort, choice.renumber) = (self.sort, self.renumber);
        (choice.after, choice.notation) = (self.after.clone(), self.notation);
        choice.exclude = inputs_at(&self.exclude);
        choice
    }

    /// One of the given flags that choose among several levels.
    pub fn choosing_flag(&self) -> Option<&'static str> {
        let flags = [
            ("--level", self.level.is_some()),
            ("--length", !self.length.is_empty()),
            ("--difficulty", !self.difficulty.is_empty()),
            ("--unique", self.unique),
            ("--exclude", !self.exclude.is_empty()),
            ("--sample", self.sample.is_some()),
            ("--sort", self.sort.is_some()),
            ("--renumber", self.renumber),
        ];
        flags.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }

    /// The level in the notation and the position that were asked for.
    pub fn prepare(&self, level: Level) -> Entry {
        self.choice().prepare(level)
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

/// Files, folders, packs and standard input.
pub fn inputs_at(paths: &[PathBuf]) -> Vec<Input> {
    let input = |path: &PathBuf| match pack_name(path) {
        Some(name) => Input::Pack(name.to_owned()),
        None if path == Path::new("-") => Input::Stdin,
        None => Input::Path(path.clone()),
    };
    paths.iter().map(input).collect()
}

/// The name in `@name`, or a built-in pack's bare name, since PowerShell swallows a word that starts
/// with `@`. A file or a folder of the same name wins.
pub fn pack_name(path: &Path) -> Option<&str> {
    let word = path.to_str()?;
    let bare = || Input::packs().any(|pack| pack.eq_ignore_ascii_case(word)).then_some(word);
    word.strip_prefix('@').or_else(bare).filter(|_| !path.exists())
}
