//! `stepbook solve`

use std::path::{Path, PathBuf};

use stepbook::{FileSet, Input};

use super::console::Console;
use super::failure::Failure;
use super::flags::{Hints, LanguageArgs};
use super::levels::LevelArgs;
use super::output::note_written;
use super::replacing::ForceArgs;
use super::results::{Detail, Format, Results};
use super::solving::SolvingArgs;

/// Print the shortest solution of each level as a move string
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook solve level.txt --explain\n  stepbook solve level.txt --after \"bd1 cl1\" --hint 3"
)]
pub struct Args {
    /// How to write the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Write the results to this file, and not to standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,

    /// Give only a ladder of three hints, or with N the next N moves
    #[arg(long, alias = "hints", value_name = "N", num_args = 0..=1, default_missing_value = "ladder")]
    hint: Option<Hints>,

    /// Cut the solution into stages with their aims, and give each move its reason
    #[arg(long)]
    explain: bool,

    /// With --any: start from this solution, and look for a shorter one
    #[arg(long, value_name = "MOVES", requires = "any", allow_hyphen_values = true)]
    solution: Option<String>,

    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let template = args.language.words();
    let has_words = args.explain || args.hint == Some(Hints::Ladder);
    if has_words && args.format.is_terse() {
        return Err(Failure::refused("reasons and a ladder of hints need --format text or json"));
    }
    if args.explain && args.hint == Some(Hints::Ladder) {
        return Err(Failure::refused("--explain is about moves; give --hint their number"));
    }
    let detail = Detail { hint: args.hint, explains: args.explain, has_stats: args.solving.stats };
    let mut results = Results::new(args.format, detail, &template);
    let solver = args.solving.interruptible_solver(console)?;
    let mut chosen = args.levels.chosen(&solver);
    let path = args.output.as_deref().filter(|path| *path != Path::new("-"));
    let mut files =
        FileSet::sparing(args.levels.all_read().iter().flat_map(Input::files).collect());
    path.filter(|path| !files.is_input(path))
        .map_or(Ok(()), |path| args.force.allow_results(path))?;
    console.kept = path.map(|_| Vec::new());
    if let Some(moves) = &args.solution {
        let level = chosen.only(console)?;
        results.print(&level, &solver.shorten(&level, moves)?, console)?;
    } else {
        solver.solve_all(&mut chosen, |result| {
            console.progress.count_level();
            match result {
                Ok((level, answer)) => results.print(&level, &answer, console),
                // A bad level has its row, but nothing would stand for a file that cannot be read.
                Err(bad) if bad.id.is_none() && path.is_some() => Err(bad.into()),
                Err(bad) => results.print_bad(&bad, console),
            }
        })?;
        chosen.finish(console)?;
    }
    let Some((path, results)) = path.zip(console.kept.take()) else { return Ok(()) };
    files.add(path, &results)?;
    note_written(&files.commit()?, console);
    Ok(())
}
