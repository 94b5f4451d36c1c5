//! The short ways: `stepbook FILE`, and `stepbook 32` as Henrik Theiling's solver has it.

use std::path::{Path, PathBuf};

use clap::Command;
use stepbook::{Band, FileType, Input, Level, Recipe, SolveOptions, ThemeName};

use super::console::Console;
use super::failure::Failure;
use super::generate::random_seed;
use super::graph;
use super::levels::{LevelArgs, pack_name};
use super::output::MOST_LEVELS;
use super::results::{Detail, Format, Results, move_lines};
use super::sheet::SheetArgs;

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.required_unless_present("random")))]
pub struct Args {
    /// Draw all cars white but yours, as --theme plain does
    #[arg(short, long, alias = "plain-colors", conflicts_with = "theme")]
    plain_colours: bool,

    /// Cut the solution into stages with their aims, and give each move its reason
    #[arg(long)]
    explain: bool,

    /// Also write the search as a graph for aiSee, beside the sheet
    #[arg(long)]
    gdl: bool,

    /// Make a new Rush Hour level, print it, and solve it as `stepbook 32` would
    #[arg(long, conflicts_with_all = ["files", "board", "kind", "from", "goal", "target"])]
    random: bool,

    #[command(flatten)]
    sheet: SheetArgs,
}

/// `program` describes all commands, for when one was mistyped.
pub fn run(mut args: Args, program: fn() -> Command, console: &mut Console) -> Result<(), Failure> {
    if args.plain_colours {
        args.sheet.pages.look.theme = Some(ThemeName::Plain);
    }
    if args.random {
        return at_random(&args, console);
    }
    let word = args
        .sheet
        .levels
        .files
        .first()
        .filter(|path| !path.is_file())
        .and_then(|path| path.to_str());
    let number = word
        .filter(|_| args.sheet.levels.inputs().len() == 1)
        .and_then(|word| word.parse::<u64>().ok());
    if let Some(number) = number {
        return by_number(number, &args, console);
    }
    if let Some(command) = word
        .filter(|word| !Path::new(word).exists() && pack_name(Path::new(word)).is_none())
        .and_then(|word| nearest_command(word, &program()))
    {
        let word = word.unwrap_or_default();
        return Err(Failure::refused(match word == command {
            true => format!(
                "the command comes first, as in `stepbook {command} …`, and the flags after it"
            ),
            false => format!("there is no command or file `{word}`; did you mean `{command}`?"),
        }));
    }
    by_file(&args, console)
}

fn nearest_command(word: &str, program: &Command) -> Option<String> {
    let mut names = program.get_subcommands().map(|command| command.get_name());
    names.find(|name| strsim::damerau_levenshtein(word, name) <= 2).map(str::to_owned)
}

fn by_file(
    Args { sheet: args, gdl, explain, .. }: &Args,
    console: &mut Console,
) -> Result<(), Failure> {
    if *gdl {
        return Err(Failure::refused(
            "--gdl goes with a level's number; for a file, use `stepbook graph FILE -o NAME.gdl`",
        ));
    }
    let (mut output, designer) = args.open()?;
    let solver = args.solving.solver(console)?;
    let levels = args.levels.chosen(&solver).all(MOST_LEVELS, console)?;
    let detail = Detail { hint: None, explains: *explain, has_stats: args.solving.stats };
    let (mut results, mut solved) =
        (Results::new(Format::Text, detail, designer.template()), Vec::new());
    solver.solve_all(levels.into_iter().map(Ok), |result| {
        let (level, answer) = result?;
        console.progress.count_level();
        if output.path.is_none() {
            console.explain_unsolved(&level, &answer, designer.template());
        } else {
            despite_closed_pipe(results.print(&level, &answer, console))?;
        }
        solved.push((level, answer));
        Ok::<_, Failure>(())
    })?;
    args.add(solved, *explain, &designer, &mut output)?;
    output.finish(console)
}

fn require_no_choice(levels: &LevelArgs, instead: &str) -> Result<(), Failure> {
    levels
        .choosing_flag()
        .map_or(Ok(()), |flag| Err(Failure::refused(format!("{flag} does not go with {instead}"))))
}

fn by_number(number: u64, args: &Args, console: &mut Console) -> Result<(), Failure> {
    require_no_choice(&args.sheet.levels, "a level's number")?;
    let (input, level) = find_level(number, &args.sheet.levels)?;
    as_classic(level, &[input], &format!("solution{number}"), args, console)
}

/// The level's id is its seed.
fn at_random(args: &Args, console: &mut Console) -> Result<(), Failure> {
    require_no_choice(&args.sheet.levels, "--random; use `stepbook generate`")?;
    let mut recipe = Recipe::new("traffic".parse().map_err(Failure::refused)?, 1, random_seed());
    recipe.bands = vec![Band::Lengths(15..=30)];
    let pack = stepbook::generate(&recipe, &SolveOptions::default(), || ());
    let level = pack.map_err(Failure::refused)?.levels.pop();
    let mut level = level.ok_or_else(|| Failure::refused("no level was found in time"))?;
    level.id = recipe.seed.to_string();
    as_classic(args.sheet.levels.prepare(level)?, &[], "solution-random", args, console)
}

/// Standard output has the moves and nothing else, but for a level that nobody has seen yet.
/// `name` is that of the files without `-o`.
fn as_classic(
    level: Level,
    inputs: &[Input],
    name: &str,
    Args { sheet: args, gdl, random, explain, .. }: &Args,
    console: &mut Console,
) -> Result<(), Failure> {
    let default = Path::new(name).with_added_extension("ps");
    let (mut output, designer) = args.open_at(&default, inputs)?;
    if *random && output.path.is_some() {
        let rows = level.puzzle.board_line(designer.template().theme()).replace('/', "\n");
        despite_closed_pipe(console.print(format!("{}:\n{rows}\n\n", level.id)))?;
    }
    let solver = args.solving.solver(console)?;
    let answer = solver.solve(&level)?;
    console.explain_unsolved(&level, &answer, designer.template());
    args.solving.note_stats(&level, &answer, console);
    if let Some(solution) = answer.solution().filter(|_| output.path.is_some()) {
        despite_closed_pipe(console.print(move_lines(&solution.moves())))?;
    }
    args.add(vec![(level.clone(), answer)], *explain, &designer, &mut output)?;
    if *gdl {
        let path = output.path_for(&level.id).unwrap_or(default).with_extension("gdl");
        let map = solver.explore(&level, &graph::options_for(FileType::Gdl))?;
        output.add_as(&path, FileType::Gdl, designer.graph(&level, &map))?;
    }
    output.finish(console)
}

/// The sheet is still wanted when nobody reads the moves to their end.
fn despite_closed_pipe(printed: Result<(), Failure>) -> Result<(), Failure> {
    if matches!(printed, Err(Failure::ClosedPipe)) { Ok(()) } else { printed }
}

fn find_level(number: u64, args: &LevelArgs) -> Result<(Input, Level), Failure> {
    let own_file = format!("level{number}.txt");
    let places = ["", "levels"]
        .map(|folder| [own_file.as_str(), "level.txt"].map(|name| Path::new(folder).join(name)));
    let has_number = |id: &String| id.parse() == Ok(number);
    for path in places.as_flattened().iter().filter(|path| path.is_file()) {
        let input = Input::Path(path.clone());
        let mut entries = input.levels(&args.read_options()).peekable();
        let mut is_first = true;
        while let Some(entry) = entries.next() {
            // The only level of `level32.txt` is level 32, even with no heading to say so.
            let is_only = std::mem::take(&mut is_first)
                && entries.peek().is_none()
                && path.ends_with(&own_file);
            let id = entry.as_ref().map_or_else(|bad| bad.id.as_ref(), |level| Some(&level.id));
            if id.is_none_or(|id| has_number(id) || (is_only && id == "1")) {
                let mut level = entry?;
                level.id = number.to_string();
                return Ok((input, args.prepare(level)?));
            }
        }
    }
    let places: Vec<_> =
        places.as_flattened().iter().map(|path: &PathBuf| path.display().to_string()).collect();
    Err(Failure::refused(format!("there is no level {number} in any of {}", places.join(", "))))
}
