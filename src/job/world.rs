//! What a job reads its files from, and where its outputs go.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::host::{Memory, Storage, WriteError};
use crate::solve::KnownAnswers;

/// The files that a [job](crate::run) can read, and the place for what it makes.
pub struct World {
    pub(super) storage: Box<dyn Storage>,
    /// Whether standard output is passed to the observer as it comes, and not held as an output.
    pub(super) is_streaming: bool,
    pub(super) terminal: Option<Terminal>,
    pub(super) known_answers: Option<Arc<KnownAnswers>>,
    /// The bytes that searches may hold here, whatever a job allows them.
    pub(super) max_memory: usize,
}

/// The terminal that standard output goes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "system"), expect(dead_code))]
pub(super) enum Terminal {
    Plain,
    /// It has the usual palette of 256 colours.
    Palette,
    TrueColour,
}

impl World {
    /// The computer's own files. A job writes its outputs there, and passes its standard output to
    /// its observer as [`Event::Print`](crate::Event::Print).
    #[cfg(feature = "system")]
    pub fn on_disk() -> Self {
        let storage = Box::new(crate::host::Disk);
        Self {
            storage,
            is_streaming: true,
            terminal: None,
            known_answers: None,
            max_memory: usize::MAX,
        }
    }

    /// Says that standard output is a terminal, so that results show their boards.
    #[cfg(feature = "system")]
    #[must_use]
    pub fn with_terminal(self, has_colour: bool) -> Self {
        let terminal = match (has_colour, crate::host::has_true_colour()) {
            (false, _) => Terminal::Plain,
            (true, false) => Terminal::Palette,
            (true, true) => Terminal::TrueColour,
        };
        Self { terminal: Some(terminal), ..self }
    }

    /// A world without a disk, whose only files are those that are [added](Self::add_file). A job
    /// returns its outputs. The world remembers answers, so a level is solved only once however
    /// many jobs print it.
    pub fn in_memory() -> Self {
        Self {
            storage: Box::new(Memory::default()),
            is_streaming: false,
            terminal: None,
            known_answers: Some(Arc::default()),
            max_memory: usize::MAX,
        }
    }

    /// A world in memory that asks a function for each file that it does not hold.
    ///
    /// ```
    /// use stepbook::{Job, World, run};
    ///
    /// let world = World::reading(|path| std::fs::read(path).ok());
    /// let job = Job::from_json(r#"{"product": "diagram", "levels": "levels/level32.txt"}"#)?;
    /// assert_eq!(run(&job, &world, ())?.held[0].name, "Level 32");
    /// # Ok::<(), stepbook::JobError>(())
    /// ```
    pub fn reading(files: impl Fn(&Path) -> Option<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self { storage: Box::new(Memory::reading(Box::new(files))), ..Self::in_memory() }
    }

    /// Holds the searches of every job to so many bytes, as a phone needs.
    #[must_use]
    pub fn with_max_memory(self, bytes: usize) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Puts a file into the world, in place of any at its path.
    pub fn add_file(&self, path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), WriteError> {
        self.storage.replace(path.as_ref(), bytes, &[])
    }

    /// Takes all files out of a world in memory. It still remembers its answers.
    pub fn clear_files(&self) {
        self.storage.clear();
    }

    /// The bytes of one of its files, such as the levels that a book has kept.
    pub fn file(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.storage.read(path.as_ref())?.ok()
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").finish_non_exhaustive()
    }
}
