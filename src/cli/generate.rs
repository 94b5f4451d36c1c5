//! `stepbook generate`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use stepbook::{
    Band, Exclusion, FileSet, GenerateEvent, Generated, Grade, Input, Kind, PieceSet, Recipe,
    SolveOptions, generate_observed,
};

use super::console::Console;
use super::failure::{Failure, Status};
use super::flags::{size, spelling};
use super::levels::{AnswerArgs, inputs_at};
use super::output::is_folder;
use super::replacing::ForceArgs;
use super::solving::duration;

const EXAMPLES: &str = "\
Examples:
  stepbook generate --kind traffic --length 20..25 --count 12 --seed 7 -o pack.yaml
  stepbook generate --curate --length 20..25 --count 12 --exclude pack.yaml -o volume-2.yaml
  stepbook generate --kind planks --difficulty beginner --seed 7 -o - | stepbook solve -";

/// Make new levels, each proved solvable and no two alike
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The kind of puzzle: traffic, blocks, tiles, planks or edges [default: traffic]
    #[arg(long)]
    kind: Option<&'static Kind>,

    /// The moves of the shortest solution, as in 20..25 or 40..; several ranges share the levels
    #[arg(long, value_name = "RANGES", value_delimiter = ',')]
    length: Vec<Band>,

    /// Instead of --length; several grades share the levels [default: all]
    #[arg(long, value_name = "GRADES", value_enum, value_delimiter = ',', ignore_case = true)]
    #[arg(conflicts_with = "length")]
    difficulty: Vec<Grade>,

    /// How many levels
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,

    /// The same seed gives the same pack [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Columns and rows, as in 5x4, or one number for a square [default: the toy's]
    #[arg(long, value_parser = size)]
    size: Option<(usize, usize)>,

    /// Give each traffic level from one to N walls
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "2")]
    walls: Option<usize>,

    /// Only the pieces of a real set, which names the kind too
    #[arg(long, value_enum, value_name = "SET", ignore_case = true)]
    pieces: Option<PieceSet>,

    /// The goal of tiles: ordered, blank-first or spiral [default: ordered; with --curate any]
    #[arg(long, value_name = "NAME")]
    goal: Option<String>,

    /// Draw more levels, and keep those that take the most insight and differ most
    #[arg(long)]
    curate: bool,

    /// No level like one of this file, folder or pack; give it again for each
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    /// The pack's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The file, a folder for it, or - for standard output [default: output/KIND-SEED.yaml]
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,

    #[command(flatten)]
    answers: AnswerArgs,

    /// Stop after this long and keep what was found, as in 30, 500ms or 5m; 0 for never
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = duration)]
    timeout: Duration,

    /// How many threads to use; the pack does not depend on it [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// Short enough to note down.
pub fn random_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

impl Args {
    fn recipe(&self) -> Recipe {
        let kind = self.kind.unwrap_or_else(|| Recipe::usual_kind(self.pieces));
        let mut recipe = Recipe::new(kind, self.count, self.seed.unwrap_or_else(random_seed));
        let grades = self.difficulty.iter().copied().map(Band::Grade);
        recipe.bands = self.length.iter().cloned().chain(grades).collect();
        (recipe.size, recipe.walls) = (self.size, self.walls.unwrap_or_default());
        (recipe.title, recipe.goal) = (self.title.clone(), self.goal.clone());
        (recipe.pieces, recipe.curate) = (self.pieces, self.curate);
        recipe
    }

    /// None for standard output.
    fn path(&self, recipe: &Recipe) -> Result<Option<PathBuf>, Failure> {
        let name = format!("{}-{}.yaml", recipe.kind.name(), recipe.seed);
        let path = self.output.as_deref().unwrap_or(Path::new("output/"));
        if is_folder(path) {
            return Ok(Some(path.join(name)));
        }
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()) {
            Some(other) if other != "yaml" && other != "yml" => Err(Failure::refused(format!(
                "a pack is a .yaml file, and not .{other}; other commands print or convert it"
            ))),
            _ => Ok((path != Path::new("-")).then(|| path.to_owned())),
        }
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let (mut recipe, excluded) = (args.recipe(), inputs_at(&args.exclude));
    let path = args.path(&recipe)?;
    let mut limits = SolveOptions::default();
    (limits.timeout, limits.jobs) = (Some(args.timeout).filter(|t| !t.is_zero()), args.jobs);
    recipe.exclude = Exclusion::read(&excluded, &args.answers.read_options(), &limits)?;
    // The same command may be run again. Any other file is refused before the work, and not after it.
    let command = format!("# {}\n", recipe.command());
    // A second comment says that the time ran out, and then this run would give another pack.
    let is_repeat = |old: &[u8]| {
        old.strip_prefix(command.as_bytes()).is_some_and(|rest| !rest.starts_with(b"#"))
    };
    path.iter().try_for_each(|path| args.force.allow_replacing(path, is_repeat))?;
    console.progress.expect_levels(recipe.count);
    let tell = |event: GenerateEvent| match event {
        GenerateEvent::RunningDry(shortfall) => console.warn(shortfall.warning().spelt(spelling)),
        _ => console.progress.count_level(),
    };
    let pack = generate_observed(&recipe, &limits, tell).map_err(Failure::refused)?;
    match path {
        _ if pack.levels.is_empty() => {}
        None => console.print(pack.to_yaml()?)?,
        Some(path) => {
            let mut files = FileSet::sparing(excluded.iter().flat_map(Input::files).collect());
            let yaml = pack.to_yaml()?;
            files.add(&path, yaml.as_bytes())?;
            args.force.allow_replacing(&path, |old| old == yaml.as_bytes())?;
            files.commit()?;
            console.note(format_args!("Wrote {}", path.display()));
        }
    }
    require_whole(&pack, console)
}

fn require_whole(pack: &Generated, console: &mut Console) -> Result<(), Failure> {
    if pack.shortfalls.is_empty() {
        if pack.timed_out {
            console.warn("the time ran out once the pack could be filled, so this seed may give another pack");
        }
        return Ok(());
    }
    let bands: String = pack.shortfalls.iter().map(|short| format!("\n  {short}")).collect();
    let kept = if pack.levels.is_empty() { "nothing is written" } else { "the pack is not full" };
    let cause = match pack.timed_out {
        true => format!("the time ran out, and {kept}; allow more with --timeout, or ask for less"),
        false => format!("nothing new was left to find, and {kept}"),
    };
    Err(Failure::Message(Status::Unsolved, cause + &bands))
}
