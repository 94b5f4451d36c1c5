//! `stepbook new`

use std::path::PathBuf;

use stepbook::{FileSet, Job, Language, Status};

use super::console::{Console, Outcome};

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

pub fn run(args: &Args, console: &Console) -> Outcome {
    let folder = std::path::absolute(&args.name)?;
    let title = folder.file_name().map_or("Puzzles".into(), |name| name.to_string_lossy());
    let book = BOOK
        .replace("{language}", &format!("{:8}", args.language.tag()))
        .replace("{seed}", &rand::random_range(1..1_000_000_000).to_string())
        // A string in JSON is one in YAML too.
        .replace("{title}", &serde_json::Value::from(title).to_string());
    // The book file's first line tells an editor to look for the schema under this name.
    let schema = Job::schema();
    let own = [("book.yaml", book.as_str()), ("book.schema.json", &schema)];

    let mut files = FileSet::default();
    for (name, text) in own.into_iter().chain(TEXTS) {
        let path = args.name.join(name);
        if path.symlink_metadata().is_ok() {
            let path = path.display();
            let cause =
                format!("{path} exists already, so nothing was written; choose another name");
            return Err(cause.into());
        }
        files.add(&path, text.as_bytes())?;
    }
    for path in files.commit()? {
        console.note(format_args!("Wrote {}", path.display()));
    }

    let book = args.name.join("book.yaml").display().to_string();
    console.note(format_args!("Edit them, and run: stepbook build {}", shlex::try_quote(&book)?));
    Ok(Status::Done)
}
