//! Files to checked levels. Each format turns its text into the keys of our YAML, and from there
//! on all formats share one path.

mod draft;
mod format;
mod grid;
mod input;
mod listed;
mod outside;
mod packs;
mod text;
mod write;
mod yaml;

pub use format::LevelFormat;
pub use input::Input;
pub(crate) use listed::Listed;
pub use write::{to_classic, to_yaml};

use outside::{car_table, clickmazes, database, eternity, halves, jams, marked_exit};
use text::Text;

use crate::puzzle::{Kind, Level};
use crate::source::{InputError, Lines};

/// One level of a file: ready to solve, or with all that is wrong with it.
pub type Entry = Result<Level, BadLevel>;

type Entries = Box<dyn Iterator<Item = Listed>>;

/// What to assume where a file does not say.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, in place of the one that the content shows.
    pub from: Option<LevelFormat>,
    /// Whether a level may have the id of an earlier one in its file. Otherwise it is bad.
    pub allow_repeated_ids: bool,
    /// The car that must leave, or several parted by commas.
    pub target: Option<String>,
    /// The kind of puzzle.
    pub kind: Option<&'static Kind>,
    /// The goal, as a level file would have it.
    pub goal: Option<String>,
}

/// A level, or a whole file, that could not be read.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct BadLevel {
    /// The level's id. A fault of the whole file has none.
    pub id: Option<String>,
    /// The level's kind, if that much could be read.
    pub kind: Option<&'static str>,
    /// At least one.
    pub errors: Vec<InputError>,
}

impl BadLevel {
    /// A level that is sound in itself, but that does not go with what was asked of it.
    #[doc(hidden)]
    pub fn unsuited(level: &Level, cause: impl Into<String>) -> Self {
        let error = InputError::whole(&format!("level {}", level.id), cause);
        Self {
            id: Some(level.id.clone()),
            kind: Some(level.puzzle.kind().name()),
            errors: vec![error],
        }
    }
}

impl From<Vec<InputError>> for BadLevel {
    fn from(errors: Vec<InputError>) -> Self {
        Self { id: None, kind: None, errors }
    }
}

impl From<InputError> for BadLevel {
    fn from(error: InputError) -> Self {
        vec![error].into()
    }
}

fn failed(error: impl Into<BadLevel>) -> Entries {
    Box::new(std::iter::once(Listed::new(Err(error.into()), 1)))
}

/// The levels of one file, in whichever format its text shows. There is at least one entry.
fn read_lines(mut lines: Lines, options: &ReadOptions) -> Entries {
    let name = lines.name().to_owned();
    let is_yaml = options
        .from
        .map_or_else(|| yaml::recognise(&mut lines), |format| format == LevelFormat::Yaml);
    let mut entries =
        if is_yaml { yaml::read(lines, options) } else { read_text(Text::new(lines), options) };
    let Some(first) = entries.next() else {
        let help = "a level is a grid of letters or numbers, YAML, or in one of the formats that `--from` names";
        return failed(InputError::whole(&name, "holds no level").with_help(help));
    };
    listed::with_repeats(
        Box::new(std::iter::once(first).chain(entries)),
        name,
        options.allow_repeated_ids,
    )
}

fn read_text(mut text: Text, options: &ReadOptions) -> Entries {
    let shown = LevelFormat::of(&mut text);
    let read = match options.from.unwrap_or(shown) {
        // Without their numbers, the database's boards may be laid out as any grid is.
        LevelFormat::Database if shown == LevelFormat::Database => database::read,
        LevelFormat::CarTable => car_table::read,
        LevelFormat::Jams => jams::read,
        LevelFormat::MarkedExit => marked_exit::read,
        LevelFormat::Planks => clickmazes::read,
        LevelFormat::Halves => halves::read,
        LevelFormat::Eternity => eternity::read,
        _ => grid::read,
    };
    read(text, options)
}
