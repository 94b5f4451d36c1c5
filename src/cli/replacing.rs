//! What a run may do to the files that are there already.

use std::fs;
use std::path::{Path, PathBuf};

use lazy_regex::regex;
use stepbook::{Input, ReadOptions};

use super::failure::Failure;

/// The endings of book files and of their texts, which no result should replace either.
const AUTHORED: [&str; 3] = ["yaml", "yml", "md"];

/// Of more files than this, only the first and the last are named.
pub const MOST_NAMED: usize = 8;

#[derive(clap::Args, Clone, Copy)]
pub struct ForceArgs {
    /// Replace a level file or a book file, and remove the numbered files of an earlier run
    #[arg(long)]
    force: bool,
}

/// A few paths, or of many their number, the first and the last.
pub fn listed(paths: &[PathBuf]) -> String {
    match paths {
        [first, .., last] if paths.len() > MOST_NAMED => {
            format!("{} files, {} to {}", paths.len(), first.display(), last.display())
        }
        few => Vec::from_iter(few.iter().map(|path| path.display().to_string())).join(", "),
    }
}

/// The bytes of a plain file that is not empty.
pub fn existing(path: &Path) -> Option<Vec<u8>> {
    // One that cannot be read is there all the same.
    let is_there = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    is_there.then(|| fs::read(path).unwrap_or_default())
}

impl ForceArgs {
    /// Only a file that `is_own` recognises by its bytes may be replaced, since any other may be an
    /// author's work.
    pub fn allow_replacing(
        self,
        path: &Path,
        is_own: impl Fn(&[u8]) -> bool,
    ) -> Result<(), Failure> {
        if self.force || existing(path).is_none_or(|bytes| is_own(&bytes)) {
            return Ok(());
        }
        Err(Failure::refused(format!(
            "{} exists already, and what it holds would be lost; choose another name with -o, or \
             replace it with --force",
            path.display()
        )))
    }

    /// For a document whose name has no ending of its own type. It may replace any file but a
    /// level file, a book file or a book's text.
    pub fn allow_document(self, path: &Path) -> Result<(), Failure> {
        self.allow_replacing(path, |_| !is_authored(path))
    }

    /// For the results of `solve`, which may replace only other results.
    pub fn allow_results(self, path: &Path) -> Result<(), Failure> {
        self.allow_replacing(path, |old| {
            str::from_utf8(old).is_ok_and(is_results) && !is_authored(path)
        })
    }

    /// For the numbered files of an earlier run that this run does not replace. Beside the new
    /// ones they would pass for a part of them, but their names alone do not prove whose they are.
    pub fn allow_removal(self, stale: &[PathBuf]) -> Result<(), Failure> {
        if self.force || stale.is_empty() {
            return Ok(());
        }
        Err(Failure::refused(format!(
            "nothing was written, since an earlier run has left {}, which would pass for a part of \
             this one; choose another name with -o, or remove what is left with --force",
            listed(stale)
        )))
    }
}

fn is_authored(path: &Path) -> bool {
    let has_ending =
        |ending: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    let mut options = ReadOptions::default();
    options.guess = true;
    AUTHORED.iter().any(has_ending)
        || Input::Path(path.to_owned()).levels(&options).take(10).any(|level| level.is_ok())
}

/// Whether a text starts as results do: with the header of the table, an object, a level's name
/// and a sentence, or a line of moves.
fn is_results(text: &str) -> bool {
    let first = text.trim_start_matches(['\u{feff}', '\n']).lines().next().unwrap_or_default();
    let is_move = |word: &str| regex!(r"^(\w{1,2}|[\w@→←↑↓-]*\d[\w@→←↑↓-]*)$").is_match(word);
    regex!(r#"^(id,title,difficulty,|\{"id":|\S+ ?\S+.*: .*[.:。：]$)"#).is_match(first)
        || first.split(' ').all(is_move)
}

/// Whether these are the bytes of a PDF that names stepbook as its producer.
pub fn is_our_pdf(bytes: &[u8]) -> bool {
    const PRODUCER: &[u8] = b"/Producer(stepbook)";
    bytes.windows(PRODUCER.len()).any(|part| part == PRODUCER)
}
