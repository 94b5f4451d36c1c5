//! A map of the positions that a search has met.

use std::path::Path;

use crate::choose::InputCache;
use crate::export::FileType;
use crate::job::context::Context;
use crate::job::declare::options;
use crate::job::error::JobError;
use crate::job::figure::snippet::Embedding;
use crate::job::shared::{Files, Heading, Levels, Look, MOST_LEVELS, Solving, take_all};
use crate::job::task::{Task, chosen_levels};
use crate::layout::MapOptions;
use crate::read::Entry;
use crate::solve::GraphOptions;

/// The file types of a map. The first is the usual one.
const TYPES: &[FileType] =
    &[FileType::Svg, FileType::Pdf, FileType::Png, FileType::Dot, FileType::Gdl];

/// A program that lays a graph out can take more positions than a picture.
const MOST_FOR_PROGRAMS: usize = 100_000;

options! {
    /// The options of `graph`.
    pub struct Graph {
        /// Only the first N moves from the start, with every position as a board
        #[option(label = "Moves from the start")]
        depth: Option<usize>,

        /// Set those boards side by side by their distance, as a PDF has them, and not as a tree that fits a phone
        #[option(needs = &["depth"])]
        across: bool,

        /// Above this many positions, keep only those near the solution; by default 5000, or 400 with `depth`, or 100000 for dot and gdl
        #[option(rare = "Most positions")]
        max_states: Option<usize>,

        /// The width of the picture in pixels
        #[option(value_name = "PIXELS", range = 200..=100_000)]
        #[option(rare = "Width in pixels")]
        width: Option<u32>,

        /// Let the web page show through around the map
        #[option(rare = "Transparent")]
        transparent: bool,

        /// The file type, where the path does not tell it
        #[option(only = TYPES, value_name = "TYPE", for_build)]
        format: Option<FileType>,

        #[flatten]
        embedding: Embedding,
        #[flatten]
        levels: Levels,
        #[flatten]
        files: Files,
        #[flatten]
        heading: Heading,
        #[flatten]
        look: Look,
        #[flatten]
        solving: Solving,
    }
}

/// What a map covers by default in a file of this type.
pub(super) fn graph_options(file_type: FileType) -> GraphOptions {
    let is_for_program = matches!(file_type, FileType::Dot | FileType::Gdl);
    GraphOptions { depth: None, max_states: is_for_program.then_some(MOST_FOR_PROGRAMS) }
}

impl Task for Graph {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let look = self.look.loaded(context)?;
        let designer = look.designer(context)?;
        let collection = self.levels.load_for(&look.template, context)?;
        let mut name = self.levels.source.name(&collection).into_os_string();
        name.push("-graph");
        let mut destination =
            self.files.open(Path::new(&name), &look, TYPES, self.format, context)?;
        let max_states = self.max_states.or(graph_options(destination.file_type).max_states);
        let options = GraphOptions { depth: self.depth, max_states };
        self.embedding.require_web_file(&destination).map_err(JobError::refused)?;
        let drawing = MapOptions {
            width: self.width,
            is_across: self.across || destination.file_type == FileType::Pdf,
            is_transparent: self.transparent,
        };

        let solver = self.solving.solver(context)?;
        let chosen = collection.chosen(&solver, &mut InputCache::default());
        let levels = take_all(chosen, MOST_LEVELS, &collection, context)?;
        destination.require_file_for_each(levels.len(), context)?;
        let mut snippets = String::new();
        for mut level in levels {
            self.heading.retitle(&mut level);
            let map = solver.explore(&level, &options)?;
            self.solving.report(&level, map.answer(), designer.template(), context)?;
            let graph = designer.graph(&level, &map, drawing);
            context.note(graph.description().unwrap_or_default());
            let path = destination.path_beside(&level.id);
            snippets.extend(self.embedding.html(&graph, &path, &destination));
            destination.add(&designer.template().name_of(&level), &level.id, graph)?;
        }
        destination.finish(context)?;
        context.print(snippets)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}
