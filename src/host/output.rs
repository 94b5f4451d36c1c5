//! An [`Output`] is one thing that a job makes. A [`Sink`] collects the outputs of a job, and
//! delivers them to a disk or holds them in memory.

use std::path::{Path, PathBuf};

use super::names::path_for_page;
use super::write_error::WriteError;
use crate::export::FileType;
use crate::scene::Document;

/// One thing that a job has made, such as a book, its cover, or a table of results.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Output {
    /// What to call it in a list: "Book", "Cover" or "Level 32".
    pub name: String,
    /// Where it belongs. Standard output is `-`.
    pub path: PathBuf,
    pub(crate) content: Content,
}

#[derive(Debug, Clone)]
pub(crate) enum Content {
    /// Pages that are encoded when they are written.
    Document(Box<Document>, FileType),
    Bytes(Vec<u8>),
}

impl Output {
    pub(crate) fn of_document(
        name: &str,
        path: &Path,
        document: Document,
        file_type: FileType,
    ) -> Self {
        let content = Content::Document(Box::new(document), file_type);
        Self { name: name.to_owned(), path: path.to_owned(), content }
    }

    pub(crate) fn of_bytes(name: &str, path: &Path, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), path: path.to_owned(), content: Content::Bytes(bytes.into()) }
    }

    /// The output's pages, unless it is only text.
    pub fn document(&self) -> Option<&Document> {
        match &self.content {
            Content::Document(document, _) => Some(document),
            Content::Bytes(_) => None,
        }
    }

    /// The path and the bytes of each of its files. Several pages of SVG or PNG make several files.
    pub fn files(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, WriteError> {
        let (document, file_type) = match &self.content {
            Content::Bytes(bytes) => return Ok(vec![(self.path.clone(), bytes.clone())]),
            Content::Document(document, file_type) => (document, file_type),
        };
        let count = file_type.file_count(document);
        let mut files = Vec::new();
        for (index, bytes) in file_type.encode(document).enumerate() {
            files.push((path_for_page(&self.path, index, count), bytes?));
        }
        Ok(files)
    }
}

/// Which existing file an output may replace without the user's leave.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "system"), expect(dead_code, reason = "only a disk has files to replace"))]
pub(crate) enum Replaces<'a> {
    /// The results of an earlier run.
    Results,
    /// A file whose bytes pass this test.
    If(&'a dyn Fn(&[u8]) -> bool),
}

/// Takes the outputs of one job, and delivers them together or not at all.
///
/// The methods that have a body guard what is on a disk already, so memory has no use for them.
pub(crate) trait Sink {
    /// Takes one output. No file appears before the commit.
    fn add(&mut self, output: Output) -> Result<(), WriteError>;

    /// Delivers all outputs that were added.
    fn commit(self: Box<Self>) -> Result<Delivery, WriteError>;

    /// Fails if a path holds a file that may be someone's work.
    fn require_replaceable(&self, _path: &Path, _rule: Replaces) -> Result<(), WriteError> {
        Ok(())
    }

    /// Removes the file at a path with the commit, if its bytes show that an earlier run has written
    /// it and that it does not fit the new outputs.
    fn remove_if(&mut self, _path: &Path, _is_outdated: &dyn Fn(&[u8]) -> bool) {}

    /// Says that the files of a document of any number of pages must not be left under this name,
    /// unless this run replaces them.
    fn expect_pages(&mut self, _path: &Path) {}

    /// Says that files will be numbered after a path, from `first` on.
    fn expect_series(&mut self, _path: &Path, _first: usize) {}

    /// Guards the outputs of bytes that follow with a ledger at this path. Each then replaces only
    /// a file that is still as the last run wrote it, and leaves a file alone that has its bytes
    /// already. If `tidies`, the last run's other files go, unless someone has changed them.
    fn keep_ledger(&mut self, _path: &Path, _tidies: bool) {}

    /// Whether a path is a terminal, a pipe or the like, and not a file.
    fn is_device(&self, _path: &Path) -> bool {
        false
    }
}

/// What became of a job's outputs.
#[derive(Debug, Default)]
pub(crate) struct Delivery {
    /// The outputs that stay in memory.
    pub held: Vec<Output>,
    /// The paths that were written to.
    pub written: Vec<PathBuf>,
    /// The files of an earlier run that are gone now.
    pub removed: Vec<PathBuf>,
}

/// The sink of a world in memory only holds its outputs.
impl Sink for Vec<Output> {
    fn add(&mut self, output: Output) -> Result<(), WriteError> {
        self.push(output);
        Ok(())
    }

    fn commit(self: Box<Self>) -> Result<Delivery, WriteError> {
        Ok(Delivery { held: *self, ..Delivery::default() })
    }
}
