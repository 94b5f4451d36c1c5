//! `stepbook build`

use std::path::{Path, PathBuf};

use stepbook::{BookFile, ChapterLevels, Choice, Event, FileSet, FileType, Language, Setting};

use super::book::write;
use super::collection::tell;
use super::console::Console;
use super::failure::Failure;
use super::flags::spelling;
use super::output::{OutputArgs, Pages, default_path};
use super::solving::SolvingArgs;

/// Make the book that a book file describes, and its cover
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  stepbook new Gridlock\n  stepbook build Gridlock/book.yaml -o print --proof"
)]
pub struct Args {
    /// The book file, or the folder that holds book.yaml
    #[arg(default_value = "book.yaml")]
    file: PathBuf,

    /// In place of the file's language
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,

    /// Also write the cover with its trim, folds and measures drawn
    #[arg(long)]
    proof: bool,

    #[command(flatten)]
    output: OutputArgs<Pages>,

    #[command(flatten)]
    solving: SolvingArgs,
}

/// A message names the keys of the file, and not flags that this command lacks.
fn as_key(remedy: &stepbook::Remedy) -> String {
    let name = remedy.setting.name();
    match &remedy.value {
        _ if remedy.setting == Setting::Dpi => spelling(remedy),
        Some(value) => format!("`{name}: {value}`"),
        None => format!("`{name}`"),
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    console.spelling = as_key;
    let path = if args.file.is_dir() { args.file.join("book.yaml") } else { args.file.clone() };
    let mut file = BookFile::load(&path, args.language)?;
    file.warnings.iter().for_each(|warning| console.warn(warning));
    match &mut file.project.options.cover {
        Some(cover) => cover.proof |= args.proof,
        None if args.proof => {
            return Err(Failure::refused("--proof needs a `cover` in the book file"));
        }
        None => {}
    }
    let (designer, project) = (file.designer(file.template.clone())?, &file.project);
    let inputs = project.chapters.iter().flat_map(|chapter| match &chapter.levels {
        ChapterLevels::Chosen(levels) => [&levels.inputs[..], &levels.choice.exclude].concat(),
        ChapterLevels::Generated { exclude, .. } => {
            exclude.iter().map(|(_, input)| input.clone()).collect()
        }
        _ => Vec::new(),
    });
    let inputs =
        inputs.chain([&project.levels.inputs[..], &project.levels.choice.exclude].concat());
    let spared: Vec<_> = inputs.flat_map(|input| input.files()).chain(file.files.clone()).collect();
    let name = Path::new(path.file_stem().unwrap_or_default());
    let output =
        args.output.taking_folders().open(&default_path(name, "", FileType::Pdf), &[], &spared)?;
    output.require_one_document()?;

    let solver = args.solving.solver(console)?;
    let (mut place, mut choice) = (path.display().to_string(), project.levels.choice.clone());
    let observe = |event: Event| match event {
        Event::Chapter(index) => {
            let chapter = &project.chapters[index];
            place.clone_from(&chapter.place);
            choice = match &chapter.levels {
                ChapterLevels::Chosen(levels) => levels.choice.clone(),
                _ => Choice::default(),
            };
            Ok(())
        }
        Event::Generated(levels) => keep(&BookFile::kept_path(&path), levels, &spared, console),
        Event::Repeats { chapter, count, .. } => {
            let place = &project.chapters[chapter].place;
            console.warn(format_args!("{place}: {count} of its kept levels are like those that it excludes; change its seed to generate it anew"));
            Ok(())
        }
        Event::RunningDry { chapter, shortfall, .. } => {
            let (place, warning) = (&project.chapters[chapter].place, shortfall.warning());
            console.warn(format_args!("{place}: {}", warning.spelt(as_key)));
            Ok(())
        }
        _ => tell(event, &choice, &args.solving, designer.template(), console)
            .map_err(|failure| failure.at(&place)),
    };
    let documents = project.build(&solver, &designer, observe)?;
    write(documents, project, name, output, console)
}

/// At once, since they took their time and the book may yet fail.
fn keep(
    path: &Path,
    levels: &str,
    inputs: &[PathBuf],
    console: &mut Console,
) -> Result<(), Failure> {
    let mut files = FileSet::sparing(inputs.to_vec());
    files.add(path, levels.as_bytes())?;
    files.commit()?;
    console.note(format_args!(
        "Wrote {}; keep it, so that a reprint has the same puzzles",
        path.display()
    ));
    Ok(())
}
