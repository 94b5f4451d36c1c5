//! Puts a job's outputs on a disk, without harm to the files that are there already.
//!
//! There are two dangers. An output might replace someone's work, so a job can require that a file
//! is replaced only if it looks like an earlier output. And an earlier run may have made more files
//! than this one does, such as `page-03.svg` where there are now two pages. Those would pass for a
//! part of this run.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use lazy_regex::regex;

use super::file_set::FileSet;
use super::input::Input;
use super::ledger::Ledger;
use super::names::{has_extension, numbered};
use super::output::{Content, Delivery, Output, Replaces, Sink};
use super::write_error::WriteError;
use crate::export::FileType;
use crate::read::ReadOptions;

/// The extensions of book files and of their texts, which no result may replace.
const AUTHORED_EXTENSIONS: [&str; 3] = ["yaml", "yml", "md"];

/// A file counts as a level file if there is a valid level among this many at its start.
const LEVELS_TO_TRY: usize = 10;

pub(super) struct DiskSink {
    files: FileSet,
    /// Whether the user allows any file but an input to be replaced or removed.
    force: bool,
    /// The numbered files that were there before, under names that this run uses. Beside the new
    /// ones they would pass for a part of them, but their names alone do not prove whose they are.
    earlier: Vec<PathBuf>,
    /// The documents of an earlier run that are surely ours, and that this run has no new ones for.
    outdated: Vec<PathBuf>,
    ledger: Option<Ledger>,
}

impl DiskSink {
    /// A sink that never replaces or removes the `spared` files.
    pub fn new(spared: Vec<PathBuf>, force: bool) -> Self {
        Self {
            files: FileSet::sparing(spared),
            force,
            earlier: Vec::new(),
            outdated: Vec::new(),
            ledger: None,
        }
    }

    fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        if let Some(ledger) = &mut self.ledger {
            ledger.record(path, bytes);
            if let Some(old) = existing_bytes(path) {
                if self.files.is_input(path) {
                    return Err(WriteError::OverInput(path.to_owned()));
                }
                // A server that watches the file then has nothing to build again.
                if old == bytes {
                    return Ok(());
                }
                if !self.force && !ledger.vouches_for(path, &old) {
                    return Err(WriteError::OverWork(path.to_owned()));
                }
            }
        }
        self.files.add(path, bytes)
    }
}

impl Sink for DiskSink {
    fn add(&mut self, output: Output) -> Result<(), WriteError> {
        let path = &output.path;
        let (document, file_type) = match &output.content {
            Content::Bytes(bytes) => return self.add_bytes(path, bytes),
            Content::Document(document, file_type) => (document, *file_type),
        };
        // Only a diagram for the web has a description, and it never has several pages.
        if matches!(file_type, FileType::Svg | FileType::Png) && document.description().is_none() {
            self.expect_pages(path);
        }
        // A name without the extension of a document may be that of a level file.
        if FileType::of(path).is_none() {
            self.require_replaceable(path, Replaces::If(&|_| !is_authored(path)))?;
        }
        self.files.add_document(path, document, file_type)
    }

    fn commit(mut self: Box<Self>) -> Result<Delivery, WriteError> {
        // An earlier file is left over unless this run replaces it, or has read it: a picture that
        // a book or a template shows may have a numbered name too. `seen` also drops duplicates.
        let mut seen: HashSet<_> = self.files.paths().map(Path::to_owned).collect();
        self.earlier.retain(|path| seen.insert(path.clone()) && !self.files.is_input(path));
        if !self.earlier.is_empty() && !self.force {
            return Err(WriteError::LeftOver(self.earlier));
        }

        let ledger = self.ledger.take();
        if let Some(ledger) = &ledger {
            self.outdated.extend(ledger.outdated());
            if let Some(text) = ledger.changed_text() {
                self.files.add(&ledger.path, text.as_bytes())?;
            }
        }

        let removed = [self.earlier, self.outdated].concat();
        for path in &removed {
            self.files.remove(path)?;
        }
        let mut written = self.files.commit()?;
        written.retain(|path| ledger.as_ref().is_none_or(|ledger| ledger.path != *path));
        Ok(Delivery { held: Vec::new(), written, removed })
    }

    fn require_replaceable(&self, path: &Path, rule: Replaces) -> Result<(), WriteError> {
        if self.force {
            return Ok(());
        }
        let Some(old) = existing_bytes(path) else { return Ok(()) };
        if self.files.is_input(path) {
            return Err(WriteError::OverInput(path.to_owned()));
        }
        let is_replaceable = match rule {
            Replaces::Results => str::from_utf8(&old).is_ok_and(is_results) && !is_authored(path),
            Replaces::If(test) => test(&old),
        };
        if is_replaceable { Ok(()) } else { Err(WriteError::OverWork(path.to_owned())) }
    }

    fn remove_if(&mut self, path: &Path, is_outdated: &dyn Fn(&[u8]) -> bool) {
        if existing_bytes(path).is_some_and(|old| is_outdated(&old)) {
            self.outdated.push(path.to_owned());
        }
    }

    fn expect_pages(&mut self, path: &Path) {
        self.expect_series(path, 1);
        if path.is_file() {
            self.earlier.push(path.to_owned());
        }
    }

    fn expect_series(&mut self, path: &Path, first: usize) {
        // A run numbers its files with as many digits as their count needs.
        for digits in 2..=4 {
            let numbers = first..10_usize.pow(digits as u32);
            let names = numbers.map(|number| numbered(path, number, digits));
            self.earlier.extend(names.take_while(|file| file.is_file()));
        }
    }

    fn keep_ledger(&mut self, path: &Path, tidies: bool) {
        self.ledger = Some(Ledger::open(path, tidies));
    }

    fn is_device(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|found| !found.is_file())
    }
}

/// The bytes of the file at a path, or `None` if there is no plain file or an empty one. A file
/// that cannot be read gives an empty vector.
fn existing_bytes(path: &Path) -> Option<Vec<u8>> {
    let is_there = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    is_there.then(|| fs::read(path).unwrap_or_default())
}

/// Whether a file is a book file, a text or a level file, by its name or by its first levels.
fn is_authored(path: &Path) -> bool {
    if has_extension(path, &AUTHORED_EXTENSIONS) {
        return true;
    }
    let options = ReadOptions { guess: true, ..ReadOptions::default() };
    let levels = Input::Path(path.to_owned()).levels(&options);
    levels.take(LEVELS_TO_TRY).any(|level| level.is_ok())
}

/// Whether the first line of a text looks like the results of solving, in any of their forms.
fn is_results(text: &str) -> bool {
    let line = text.trim_start_matches(['\u{feff}', '\n']).lines().next().unwrap_or_default();

    let is_table_header = line.starts_with("id,title,difficulty,");
    let is_json = line.starts_with(r#"{"id":"#);
    // A level's name and a sentence, as in "Level 3: Shortest solution: 9 moves."
    let is_summary = regex!(r"^\S+ ?\S+.*: .*[.:。：]$").is_match(line);
    is_table_header || is_json || is_summary || line.split(' ').all(looks_like_move)
}

/// Whether a word could be a move in some notation: it is one or two letters, or it has a digit.
fn looks_like_move(word: &str) -> bool {
    regex!(r"^(\w{1,2}|[\w@→←↑↓-]*\d[\w@→←↑↓-]*)$").is_match(word)
}
