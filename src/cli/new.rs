//! `stepbook new`

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use stepbook::{BookFile, FileSet, Job, Language, Status};

use super::console::{Console, Outcome};

const BOOK: &str = include_str!("../../templates/book/book.yaml");
const TEXTS: [(&str, &str); 4] = [
    ("rights.md", include_str!("../../templates/book/rights.md")),
    ("introduction.md", include_str!("../../templates/book/introduction.md")),
    ("about.md", include_str!("../../templates/book/about.md")),
    ("blurb.md", include_str!("../../templates/book/blurb.md")),
];

/// The files of a new book, by their paths within its folder.
type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Start a book: write a folder with a commented book.yaml and its texts
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  stepbook new Gridlock\n  stepbook build Gridlock\n  stepbook new Tailback --follows Gridlock"
)]
pub struct Args {
    /// The folder, whose name is also the book's title
    name: PathBuf,

    /// The language of the book's printed words; the sample texts are in English
    #[arg(long, value_name = "TAG", default_value_t, conflicts_with = "follows")]
    language: Language,

    /// Make it the next volume after this book: the same look, the next number and colour, and other puzzles
    #[arg(long, value_name = "FOLDER")]
    follows: Option<PathBuf>,
}

pub fn run(args: &Args, console: &Console) -> Outcome {
    let folder = std::path::absolute(&args.name)?;
    let title = folder.file_name().map_or("Puzzles".into(), |name| name.to_string_lossy());
    let mut own = match &args.follows {
        Some(earlier) => next_volume(earlier, &args.name, &title)?,
        None => first_volume(&title, args.language),
    };
    // The book file's first line tells an editor to look for the schema under this name.
    own.insert("book.schema.json".into(), Job::schema().into_bytes());

    let mut files = FileSet::default();
    for (name, bytes) in own {
        let path = args.name.join(name);
        if path.symlink_metadata().is_ok() {
            let path = path.display();
            let cause =
                format!("{path} exists already, so nothing was written; choose another name");
            return Err(cause.into());
        }
        files.add(&path, &bytes)?;
    }
    for path in files.commit()? {
        console.note(format_args!("Wrote {}", path.display()));
    }

    if args.follows.is_some() {
        console
            .note(format_args!("The texts are copies, and this volume needs an ISBN of its own."));
    }
    let book = args.name.join("book.yaml").display().to_string();
    console.note(format_args!("Edit them, and run: stepbook build {}", shlex::try_quote(&book)?));
    Ok(Status::Done)
}

fn first_volume(title: &str, language: Language) -> Files {
    let book = BOOK
        .replace("{language}", &format!("{:8}", language.tag()))
        .replace("{seed}", &rand::random_range(1..1_000_000_000).to_string())
        // A string in JSON is one in YAML too.
        .replace("{title}", &serde_json::Value::from(title).to_string());
    let texts = [("book.yaml", book.as_str())].into_iter().chain(TEXTS);
    texts.map(|(name, text)| (name.into(), text.into())).collect()
}

fn next_volume(earlier: &Path, folder: &Path, title: &str) -> Result<Files, Box<dyn Error>> {
    let mut files = BookFile::next_volume(earlier, folder, title)?;
    // The comments of the book file offer these texts, which the earlier volume may not have used.
    for (name, _) in TEXTS {
        if let Ok(text) = std::fs::read(earlier.join(name)) {
            files.insert(name.into(), text);
        }
    }
    Ok(files)
}
