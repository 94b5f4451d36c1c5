//! `stepbook convert`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use stepbook::{BadLevel, FileSet, Input, Level, path_for_level, to_classic, to_yaml};

use super::console::Console;
use super::failure::Failure;
use super::levels::LevelArgs;
use super::output::{is_folder, note_written, require_known_placeholders};
use super::replacing::ForceArgs;
use super::solving::SolvingArgs;

const EXAMPLES: &str = "\
Examples:
  stepbook convert level.txt -o level.yaml
  stepbook convert starter --length 20..25 --sample 5 --renumber -o five.txt";

/// Write levels of any format as YAML, or traffic levels as classic text
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write, or - for standard output; {id} in it makes a file for each level
    /// [default: in ./output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// The format to write, where the path does not tell it [default: yaml]
    #[arg(long, alias = "to", value_enum, ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    force: ForceArgs,

    #[command(flatten)]
    levels: LevelArgs,

    #[command(flatten)]
    solving: SolvingArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Our own, for every kind: .yaml
    #[value(alias = "yml")]
    Yaml,
    /// Grids of letters, for traffic levels: .txt
    #[value(alias = "text", alias = "txt")]
    Classic,
}

impl Format {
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

impl Args {
    /// The path, or none for standard output.
    fn destination(&self) -> Result<(Option<PathBuf>, Format), Failure> {
        let usual = self.format.unwrap_or(Format::Yaml);
        let path = self.output.as_deref().unwrap_or(Path::new("output/"));
        if path == Path::new("-") {
            return Ok((None, usual));
        }
        require_known_placeholders(path)?;
        if is_folder(path) {
            let name = self.levels.name().with_added_extension(usual.extension());
            return Ok((Some(path.join(name)), usual));
        }
        match (Format::of(path), self.format) {
            (Some(named), Some(asked)) if named != asked => Err(Failure::refused(format!(
                "the name {} does not go with --format, whose files end in .{}",
                path.display(),
                asked.extension()
            ))),
            (Some(format), _) | (None, Some(format)) => Ok((Some(path.to_owned()), format)),
            (None, None) => Err(Failure::refused(format!(
                "the name {} tells no level format; end it in .yaml or .txt, or give --format",
                path.display()
            ))),
        }
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let (path, format) = args.destination()?;
    let solver = args.solving.solver(console)?;
    let mut levels = args.levels.chosen(&solver).all(usize::MAX, console)?;
    part_ids(&mut levels, console);
    let Some(path) = path else {
        let text = for_terminal(&format.write(&levels)?, console);
        return console.print(text);
    };
    let is_device = path.metadata().is_ok_and(|found| !found.is_file());

    let mut files =
        FileSet::sparing(args.levels.all_read().iter().flat_map(Input::files).collect());
    let per_file = if path_for_level(&path, "").is_some() { 1 } else { usize::MAX };
    for levels in levels.chunks(per_file) {
        let own = path_for_level(&path, &levels[0].id);
        let text = format.write(levels)?;
        let text = if is_device { for_terminal(&text, console) } else { text };
        let path = own.as_ref().unwrap_or(&path);
        files.add(path, text.as_bytes())?;
        args.force.allow_replacing(path, |old| old == text.as_bytes())?;
    }
    note_written(&files.commit()?, console);
    Ok(())
}

/// Classic text has no escapes, and a terminal would obey the control characters of a comment.
fn for_terminal(text: &str, console: &mut Console) -> String {
    let is_obeyed = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if text.contains(is_obeyed) {
        console.warn("the control characters of a comment are shown as \u{fffd}; YAML keeps them, and so does a file given to -o");
    }
    text.replace(is_obeyed, "\u{fffd}")
}

/// Numbers the levels from 1 if two have one id, as those of several bare grids do.
fn part_ids(levels: &mut [Level], console: &mut Console) {
    let mut ids = HashSet::new();
    let Some(again) = levels.iter().find(|level| !ids.insert(&level.id)) else { return };
    console.warn(format_args!("two levels have the id {}, so all are numbered from 1", again.id));
    levels.iter_mut().zip(1_usize..).for_each(|(level, number)| level.id = number.to_string());
}
