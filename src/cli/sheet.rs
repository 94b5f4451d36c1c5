//! `stepbook sheet`

use std::path::{Path, PathBuf};

use stepbook::Answer;

use super::levels::LevelArgs;
use super::pages::{MOST_LEVELS, PageArgs};
use super::solving::SolvingArgs;
use super::{Console, Failure, Status};

/// Draw every step of the shortest solution, as PDF, PostScript, SVG or PNG
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  stepbook sheet levels/level32.txt --theme mono --paper letter -o level32.pdf"
)]
pub struct Args {
    /// Draw these moves instead of solving
    #[arg(long, value_name = "MOVES")]
    solution: Option<String>,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    pages: PageArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

/// Where a sheet goes without `-o`.
pub fn default_path(levels: &LevelArgs) -> PathBuf {
    Path::new("output").join(levels.name()).with_added_extension("pdf")
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let mut printer = args.pages.printer(&args.levels.inputs(), &default_path(&args.levels))?;
    let solver = args.solving.solver(console)?;
    if let Some(moves) = &args.solution {
        let level = args.levels.chosen(&solver).only(console)?;
        solver.suits(&level)?;
        let illegal =
            |illegal| Failure::Message(Status::Unsolved, format!("in --solution, {illegal}"));
        let moves = level.puzzle.replay(moves).map_err(illegal)?;
        if !moves.end().is_solved(args.solving.metric()) {
            console.warn("these moves do not solve the level");
        }
        printer.add(level, &Answer::given(moves, args.solving.metric()))?;
    } else {
        let levels = args.levels.chosen(&solver).all(MOST_LEVELS, console)?;
        solver.solve_all(levels.into_iter().map(Ok), |result| {
            let (level, answer) = result?;
            console.progress.count_level();
            console.explain_unsolved(&level, &answer, &printer.template);
            args.solving.note_stats(&level, &answer, console);
            printer.add(level, &answer)
        })?;
    }
    printer.finish(console)
}
