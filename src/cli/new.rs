//! `stepbook new`

use std::path::PathBuf;

use stepbook::{FileSet, Language};

use super::console::Console;
use super::failure::Failure;
use super::generate::random_seed;
use super::output::note_written;

const BOOK: &str = include_str!("../../templates/book/book.yaml");
const TEXTS: [(&str, &str); 4] = [
    ("rights.md", include_str!("../../templates/book/rights.md")),
    ("introduction.md", include_str!("../../templates/book/introduction.md")),
    ("about.md", include_str!("../../templates/book/about.md")),
    ("blurb.md", include_str!("../../templates/book/blurb.md")),
];

/// Start a book: write a folder with a commented book.yaml and its texts
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stepbook new Gridlock")]
pub struct Args {
    /// The folder, whose name is also the book's title
    name: PathBuf,

    /// The language of the book's printed words; the sample texts are in English
    #[arg(long, value_name = "TAG", default_value_t)]
    language: Language,
}

pub fn run(args: &Args, console: &mut Console) -> Result<(), Failure> {
    let folder = std::path::absolute(&args.name).map_err(Failure::refused)?;
    let title = folder.file_name().map_or("Puzzles".into(), |name| name.to_string_lossy());
    let book = BOOK
        .replace("{language}", &format!("{:8}", args.language.tag()))
        .replace("{seed}", &random_seed().to_string())
        // A string in JSON is one in YAML too.
        .replace("{title}", &serde_json::Value::from(title).to_string());
    let mut files = FileSet::default();
    for (name, text) in [("book.yaml", book.as_str())].into_iter().chain(TEXTS) {
        let path = args.name.join(name);
        if path.symlink_metadata().is_ok() {
            return Err(Failure::refused(format!(
                "{} exists already, so nothing was written; choose another name",
                path.display()
            )));
        }
        files.add(&path, text.as_bytes())?;
    }
    note_written(&files.commit()?, console);
    let book = args.name.join("book.yaml").display().to_string();
    console.note(format_args!(
        "Edit them, and run: stepbook build {}",
        shlex::try_quote(&book).unwrap_or_default()
    ));
    Ok(())
}
