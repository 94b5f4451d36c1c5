//! `stepbook build`

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use stepbook::{
    BookFile, ChapterLevels, Choice, Event, FileSet, FileType, Language, Setting, read_text,
};

use super::book::write;
use super::collection::tell;
use super::console::Console;
use super::failure::Failure;
use super::flags::spelling;
use super::levels::AnswerArgs;
use super::output::{OutputArgs, Pages, default_path, edition_name};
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

    /// Write the book although a press would refuse it
    #[arg(long)]
    draft: bool,

    #[command(flatten)]
    answers: AnswerArgs,

    #[command(flatten)]
    output: OutputArgs<Pages>,

    #[command(flatten)]
    solving: SolvingArgs,
}

/// A message names the keys of the file, and flags only where this command has them.
fn as_key(remedy: &stepbook::Remedy) -> String {
    const FLAGS: [Setting; 4] = [Setting::Dpi, Setting::Draft, Setting::Guess, Setting::Encoding];
    let name = if remedy.setting == Setting::From { "format" } else { remedy.setting.name() };
    match &remedy.value {
        _ if FLAGS.contains(&remedy.setting) => spelling(remedy),
        Some(value) => format!("`{name}: {value}`"),
        None => format!("`{name}`"),
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    console.spelling = as_key;
    let path = if args.file.is_dir() { args.file.join("book.yaml") } else { args.file.clone() };
    let mut file = BookFile::load_with(&path, args.language, &args.answers.read_options())?;
    file.project.draft = args.draft;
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
    // In the default folder, a change to the file's own `language` makes another edition too.
    let is_edition = |tag: &&str| file.is_translation || (*tag != "en" && !args.output.is_given());
    let language = Some(file.template.language()).filter(is_edition);
    let name = &edition_name(Path::new(path.file_stem().unwrap_or_default()), None, language);
    // Most book files are called book.yaml, so each has its `output` beside it.
    let default = path.with_file_name("").join(default_path(name, "", FileType::Pdf));
    let output = args.output.taking_folders().open(&default, &[], &spared)?;
    output.require_one_document()?;

    let solver = args.solving.solver(console)?;
    let (mut place, mut choice) = (path.display().to_string(), project.levels.choice.clone());
    let mut kept =
        KeptLevels { path: BookFile::kept_path(&path), inputs: &spared, is_named: false };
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
        Event::Keep { text, count, .. } => kept.add(text, count, console),
        Event::Copied { file, count, .. } => {
            console.note(format_args!("Took {count} of the levels that {file} keeps"));
            Ok(())
        }
        Event::Differs { chapter, file, .. } => {
            let place = &project.chapters[chapter].place;
            console.warn(format_args!("{place}: {file} keeps other levels for the same recipe"));
            Ok(())
        }
        Event::CutShort { chapter, .. } => {
            let place = &project.chapters[chapter].place;
            console.warn(format_args!(
                "{place}: the time ran out once the chapter could be filled, so it has other levels \
                 than a longer --timeout would give; they are kept"
            ));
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

/// The file of a book's generated levels.
struct KeptLevels<'a> {
    path: PathBuf,
    inputs: &'a [PathBuf],
    /// Whether the user has been told of it.
    is_named: bool,
}

impl KeptLevels<'_> {
    /// Adds text with so many levels to its end.
    fn add(&mut self, text: &str, count: usize, console: &mut Console) -> Result<(), Failure> {
        let path = self.path.display();
        match self.append(text) {
            // Nothing new would be lost, so a reprint from a folder that is read-only goes on.
            Err(_) if count == 0 => console.warn(format_args!(
                "{path} cannot be written, so it does not record which chapter has which levels"
            )),
            Err(failure) => return Err(failure),
            Ok(()) if count == 0 || self.is_named => {}
            Ok(()) => {
                console.note(format_args!(
                    "Wrote {path}; keep it, so that a reprint has the same puzzles"
                ));
                self.is_named = true;
            }
        }
        Ok(())
    }

    /// The file is read anew, since its author may have saved it while levels were generated. It is
    /// then replaced in one step, so that an interrupted run leaves it whole.
    fn append(&self, text: &str) -> Result<(), Failure> {
        let mut whole = match fs::read_to_string(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            // An editor may have saved it as UTF-16.
            utf8 => utf8.or_else(|_| read_text(&self.path))?,
        };
        if !whole.is_empty() && !whole.ends_with('\n') {
            whole.push('\n');
        }
        let mut files = FileSet::sparing(self.inputs.to_vec());
        files.add(&self.path, (whole + text).as_bytes())?;
        files.commit()?;
        Ok(())
    }
}
