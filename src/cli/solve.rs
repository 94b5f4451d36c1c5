//! `stepbook solve`

use std::num::NonZeroUsize;

use super::console::Console;
use super::failure::Failure;
use super::flags::LanguageArgs;
use super::levels::LevelArgs;
use super::results::{Format, Results};
use super::solving::SolvingArgs;

/// Print the shortest solution of each level as a move string
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook solve level.txt --after \"bd1 cl1\" --hint 3")]
pub struct Args {
    /// How to write the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Give only the next N moves
    #[arg(long, value_name = "N")]
    hint: Option<NonZeroUsize>,

    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let template = args.language.words();
    let mut results = Results::new(args.format, args.hint, args.solving.stats, &template);
    let solver = args.solving.solver(console)?;
    let mut chosen = args.levels.chosen(&solver);
    solver.solve_all(&mut chosen, |result| {
        console.progress.count_level();
        match result {
            Ok((level, answer)) => results.print(&level, &answer, console),
            Err(bad) => results.print_bad(&bad, console),
        }
    })?;
    chosen.finish(console)
}
