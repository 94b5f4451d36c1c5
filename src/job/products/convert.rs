//! Levels of any format, written as YAML or as classic text.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::choose::InputCache;
use crate::host::{Output, Replaces, is_pattern, path_for_level};
use crate::job::context::Context;
use crate::job::declare::{FileName, option, options};
use crate::job::error::JobError;
use crate::job::shared::{
    Levels, OutputPath, Replacing, Solving, agreed_format, default_level_path, take_all,
};
use crate::job::task::{Task, chosen_levels};
use crate::message::Message;
use crate::puzzle::Level;
use crate::read::{BadLevel, Entry, to_classic, to_yaml};
use crate::source::{Named, named_enum};

options! {
    /// The options of `convert`.
    pub struct Convert {
        /// The file or folder to write to, or - for standard output; {id} in it makes a file for each level; by default in ./output/
        #[option(short = 'o', value_name = "PATH", for_build, not_in_files)]
        output: Option<FileName>,

        /// The format to write, where the path does not tell it; yaml by default
        #[option(aliases = &["to"], for_build)]
        format: Option<WrittenFormat>,

        #[flatten]
        levels: Levels,
        #[flatten]
        replacing: Replacing,
        #[flatten]
        solving: Solving,
    }
}

named_enum! {
    /// A format in which levels can be written.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum WrittenFormat {
        /// Our own, for every kind: .yaml
        Yaml = "yaml" | "yml",
        /// Grids of letters, for traffic levels: .txt
        Classic = "classic" | "text" | "txt",
    }
}

impl WrittenFormat {
    /// The format that a path's ending names.
    fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "yaml" | "yml" => Some(Self::Yaml),
            "txt" => Some(Self::Classic),
            _ => None,
        }
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Yaml => "yaml",
            Self::Classic => "txt",
        }
    }

    fn write(self, levels: &[Level]) -> Result<String, BadLevel> {
        match self {
            Self::Yaml => to_yaml(levels),
            Self::Classic => to_classic(levels),
        }
    }
}

impl Task for Convert {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let collection = self.levels.load(context)?;
        let (path, format) = self.destination(&self.levels.source.name(&collection), context)?;
        let solver = self.solving.solver(context)?;
        let chosen = collection.chosen(&solver, &mut InputCache::default());
        let mut levels = take_all(chosen, usize::MAX, &collection, context)?;
        make_ids_unique(&mut levels, context);

        let Some(pattern) = path else {
            let text = for_terminal(&format.write(&levels)?, context);
            return context.print(text);
        };
        let mut sink = context.sink(self.replacing.force);
        let levels_per_file = if is_pattern(&pattern) { 1 } else { usize::MAX };
        for levels in levels.chunks(levels_per_file) {
            let path = path_for_level(&pattern, &levels[0].id).unwrap_or_else(|| pattern.clone());
            let mut text = format.write(levels)?;
            if sink.is_device(&path) {
                text = for_terminal(&text, context);
            }
            // Adding comes first, since it makes the folders that the path may lead through.
            sink.add(Output::of_bytes("Levels", &path, text.as_str()))?;
            sink.require_replaceable(&path, Replaces::If(&|old| old == text.as_bytes()))?;
        }
        context.commit(sink)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Convert {
    /// The path, which is none for standard output, and the format. `name` is the default name.
    fn destination(
        &self,
        name: &Path,
        context: &Context,
    ) -> Result<(Option<PathBuf>, WrittenFormat), JobError> {
        let default_format = self.format.unwrap_or(WrittenFormat::Yaml);
        let default =
            default_level_path(name, context).with_added_extension(default_format.extension());
        let output = OutputPath::new(self.output.as_ref(), &default, context)?;
        let OutputPath::Named(path) = output else {
            return Ok((output.into_path(), default_format));
        };
        let extensions: Vec<_> = WrittenFormat::VALUES.iter().map(|own| own.extension()).collect();
        let format = agreed_format(&path, WrittenFormat::of(&path), self.format, &extensions)?;
        Ok((Some(path), format))
    }
}

/// Replaces the control characters in a text, other than line feeds and tabs, and warns if there
/// are any. Classic text has no escapes, and a terminal would obey those in a comment.
fn for_terminal(text: &str, context: &mut Context) -> String {
    let is_obeyed = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if text.contains(is_obeyed) {
        context.warn(Message::new(
            "the control characters of a comment are shown as \u{fffd}; YAML keeps them, and so \
             does a file given to {}",
            [option!(Convert.output).named()],
        ));
    }
    text.replace(is_obeyed, "\u{fffd}")
}

/// Numbers the levels from 1 if two have one id, as those of several bare grids do.
fn make_ids_unique(levels: &mut [Level], context: &mut Context) {
    let mut ids = HashSet::new();
    let Some(again) = levels.iter().find(|level| !ids.insert(&level.id)) else { return };
    context.warn(format!("two levels have the id {}, so all are numbered from 1", again.id));
    for (level, number) in levels.iter_mut().zip(1_usize..) {
        level.id = number.to_string();
    }
}
