//! A *ledger* is a hidden file that lists what a job has written, each file with a hash of its bytes.
//!
//! A copy of a post looks like any post, so nothing in it shows whether it may be replaced. With the
//! ledger, the next run can tell its own files from those that someone has written or changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::names::relative_path;
use crate::export::stable_hash;

const HEADER: &str =
    "# stepbook has written these files, and replaces them while they are unchanged.";

/// The hash of each file, by its path from the ledger's folder.
type Entries = BTreeMap<String, u64>;

pub(super) struct Ledger {
    pub path: PathBuf,
    /// Whether the files of the last run go if this run does not write them again.
    tidies: bool,
    last_run: Entries,
    this_run: Entries,
}

impl Ledger {
    /// Takes up the ledger at a path. One that is missing or damaged vouches for no file.
    pub fn open(path: &Path, tidies: bool) -> Self {
        let text = fs::read_to_string(path).unwrap_or_default();
        let entries = text.lines().filter_map(|line| {
            let (hash, name) = line.split_once(' ')?;
            Some((name.to_owned(), u64::from_str_radix(hash, 16).ok()?))
        });
        let last_run = entries.filter(|(name, _)| lies_within(name)).collect();
        Self { path: path.to_owned(), tidies, last_run, this_run: Entries::new() }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Whether the last run has written these very bytes to a file.
    pub fn vouches_for(&self, file: &Path, bytes: &[u8]) -> bool {
        self.last_run.get(&relative_path(self.folder(), file)) == Some(&stable_hash(bytes))
    }

    /// Records a file of this run, unless it lies outside the ledger's folder.
    pub fn record(&mut self, file: &Path, bytes: &[u8]) {
        let name = relative_path(self.folder(), file);
        if lies_within(&name) {
            self.this_run.insert(name, stable_hash(bytes));
        }
    }

    /// The files that are to go: those of the last run alone, as long as nobody has changed them.
    pub fn outdated(&self) -> Vec<PathBuf> {
        let is_gone = |name: &&String| self.tidies && !self.this_run.contains_key(*name);
        let files = self.last_run.keys().filter(is_gone).map(|name| self.folder().join(name));
        let is_unchanged = |file: &PathBuf| {
            file.is_file() && fs::read(file).is_ok_and(|bytes| self.vouches_for(file, &bytes))
        };
        files.filter(is_unchanged).collect()
    }

    /// The ledger's new text, unless that is the same as the old.
    pub fn changed_text(&self) -> Option<String> {
        let lines = self.this_run.iter().map(|(name, hash)| format!("{hash:016x} {name}\n"));
        (self.this_run != self.last_run).then(|| format!("{HEADER}\n{}", String::from_iter(lines)))
    }
}

/// Whether a path leads down from its folder, and fits one line of the ledger.
fn lies_within(name: &str) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_));
    Path::new(name).components().all(is_plain) && !name.contains(['\n', '\r'])
}
