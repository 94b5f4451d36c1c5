//! `stepbook graph`

use std::num::NonZeroU32;

use stepbook::{DiagramOptions, FileType, GraphOptions};

use super::console::Console;
use super::failure::Failure;
use super::levels::LevelArgs;
use super::look::LookArgs;
use super::output::{OutputArgs, Writes, default_path};
use super::solving::SolvingArgs;

/// A program that lays a graph out can take more positions than a picture.
const MOST_FOR_PROGRAMS: usize = 100_000;

pub struct Graphs;

impl Writes for Graphs {
    const TYPES: &[FileType] =
        &[FileType::Svg, FileType::Pdf, FileType::Png, FileType::Dot, FileType::Gdl];
}

/// Map the positions that the search explored, with the solution marked
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook graph level.txt -o search.svg\n  stepbook graph level.txt --depth 4 -o opening.svg"
)]
pub struct Args {
    /// Only the first N moves from the start, with every position as a board
    #[arg(long, value_name = "N")]
    depth: Option<usize>,

    /// Above this many positions, keep only those near the solution [default: 5000; 400 with
    /// --depth; 100000 for dot and gdl]
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,

    /// The width of the picture in pixels
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(200..=100_000))]
    width: Option<u32>,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    output: OutputArgs<Graphs>,

    #[command(flatten)]
    look: LookArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

pub fn options_for(file_type: FileType) -> GraphOptions {
    let mut options = GraphOptions::default();
    options.max_states =
        matches!(file_type, FileType::Dot | FileType::Gdl).then_some(MOST_FOR_PROGRAMS);
    options
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let default = default_path(&args.levels.name(), "-graph", FileType::Svg);
    let designer = args.look.designer()?;
    let mut output = args.output.open(&default, &args.levels.all_read(), designer.files())?;
    let mut options = options_for(output.file_type);
    (options.depth, options.max_states) = (args.depth, args.max_states.or(options.max_states));
    let mut picture = DiagramOptions::default();
    picture.width = args.width.and_then(NonZeroU32::new);
    let solver = args.solving.solver(console)?;
    for level in args.levels.chosen(&solver).one_to_a_file(&output, console)? {
        let level = args.look.retitled(level);
        let map = solver.explore(&level, &options)?;
        console.explain_unsolved(&level, map.answer(), designer.template());
        args.solving.note_stats(&level, map.answer(), console);
        let graph = designer.graph_with(&level, &map, &picture);
        console.note(graph.description().unwrap_or_default());
        output.add(&level.id, graph)?;
    }
    output.finish(console)
}
