//! The keys of a level block, which are those of a figure and those that choose its level.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use super::block_text::BlockText;
use super::options::FigureOptions;
use crate::export::FileType;
use crate::job::declare::{
    Content, Entry, Given, Options, Placed, Preset, Reader, Shape, SourceFile, canonical, options,
};
use crate::job::given_by::{cut_values, of_yaml};
use crate::job::shared::{Heading, LevelChoice, Look};
use crate::prose::LevelBlock;
use crate::puzzle::{Metric, Notation};
use crate::source::{InputError, Lines, Source, read_yaml_text};

/// The file types that a post can show.
const TYPES: &[FileType] = &[FileType::Svg, FileType::Png, FileType::Gif, FileType::Html];

options! {
    /// The keys of a level block. Those under `levels` can also stand beside them.
    pub struct BlockKeys {
        /// Where the level comes from, and what it does not say itself
        levels: Option<Placed<LevelChoice>>,

        /// Start from the position after these moves
        after: Vec<Placed<String>>,

        /// Start from the position of the block before, and not from the start of its level
        r#continue: Option<Placed<bool>>,

        /// Show a player, which hides the solution until the reader asks for it
        #[option(conflicts = &["step", "stages", "strip", "animate", "format"])]
        player: bool,

        /// The file type
        #[option(only = TYPES)]
        format: Option<FileType>,

        /// How moves are written
        notation: Option<Notation>,

        /// What the length of a solution counts
        metric: Option<Metric>,

        #[flatten]
        figure: FigureOptions,
        #[flatten]
        heading: Heading,
        #[flatten]
        look: Look,
    }
}

/// The keys of `levels` that can stand beside a block's own.
fn level_keys() -> Vec<&'static str> {
    let keys = LevelChoice::declarations().iter().map(|option| option.key.as_str());
    keys.filter(|key| !is_own_key(key)).collect()
}

fn is_own_key(key: &str) -> bool {
    BlockKeys::declarations().iter().any(|option| option.has_key(key))
}

pub(super) fn is_block_key(key: &str) -> bool {
    is_own_key(key) || level_keys().contains(&key)
}

impl BlockKeys {
    /// Reads the keys of a block, whose paths start in `folder`. If a `#` may have cut a value
    /// short, that is a question, unless `may_guess` makes it one of the notes that are returned.
    pub(super) fn read(
        block: &LevelBlock,
        text: &BlockText,
        folder: &Path,
        may_guess: bool,
    ) -> Result<(Self, Vec<InputError>), Vec<InputError>> {
        let name = &block.source.name;
        let lines_above = block.line() + text.keys_start;
        let has_keys = text
            .keys
            .iter()
            .any(|line| !matches!(line.trim_start().chars().next(), None | Some('#')));
        let yaml = if has_keys { text.yaml() } else { "{}".to_owned() };
        let yaml = read_yaml_text(Lines::unicode(name, Cursor::new(yaml)))
            .map_err(|error| vec![error.moved_down(lines_above)])?;
        let source = Source::new(name, lines_above + 1, yaml.text);
        let given = of_yaml(&Arc::new(SourceFile { source, folder: folder.to_owned() }))?;

        let questions = cut_values(&given, &Shape::Group(Self::declarations()));
        if !questions.is_empty() && !may_guess {
            return Err(questions.into_iter().map(InputError::asked).collect());
        }

        let given = canonical(with_level_keys_grouped(given), Self::declarations());
        let mut reader = Reader::new(Preset::File);
        match reader.group::<Self>(&given, "the part under `---`", &level_keys()) {
            Some(keys) if reader.errors.is_empty() => {
                Ok((keys, questions.into_iter().map(InputError::guessed).collect()))
            }
            _ => Err(reader.errors),
        }
    }
}

/// Moves keys such as `kind` and `from` under `levels`, where a job's file has them.
fn with_level_keys_grouped(given: Given) -> Given {
    let Given { content: Content::Keys(entries), place } =
        canonical(given.clone(), BlockKeys::declarations())
    else {
        return given;
    };
    let level_keys = level_keys();
    let (mut moved, mut own): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| level_keys.contains(&entry.key.as_str()));
    if let Some(first_place) = moved.first().map(|first| first.key_place.clone()) {
        for levels in own.extract_if(.., |entry| entry.key == "levels") {
            moved.extend_from_slice(levels.value.entries());
        }
        own.push(Entry::new("levels", Given::keys(moved, &first_place)));
    }
    Given::keys(own, &place)
}
