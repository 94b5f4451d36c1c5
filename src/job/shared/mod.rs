//! The options that several products share, each group with the code that uses it.

mod destination;
mod heading;
mod levels;
mod look;
mod naming;
mod output_path;
mod solving;

pub(super) use destination::{Destination, Files, PageFiles, Replacing};
pub(super) use heading::Heading;
pub(super) use levels::{
    Answers, LevelChoice, LevelSource, Levels, MOST_LEVELS, SkipBad, finish_choosing, take_all,
    take_only,
};
pub(super) use look::{LoadedLook, Look, PER_PAGE, PageLook, Wording};
pub(super) use naming::{default_level_path, edition_name, is_translation};
pub(super) use output_path::{OutputPath, agreed_format, require_single_file};
pub(super) use solving::{Resources, Solving};
