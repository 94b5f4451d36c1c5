//! Loads an author's texts for a book, with the figures in them.
//!
//! A level block has the keys of a job and may need the solver. So the public ways to read a
//! [`Prose`] are here, and not in its own module.

use std::cell::RefCell;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lazy_regex::regex;

use super::declare::{Localised, Place, Text};
use super::figure::{BlockFigure, BlockReader};
use super::loader::Loader;
use crate::host::Folder;
use crate::layout::require_printable_illustration;
use crate::prose::{BadBook, FigureSources, LevelBlock, Prose};
use crate::puzzle::{Illustration, Notation, Subject};
use crate::read::ReadOptions;
use crate::solve::Solver;
use crate::source::{InputError, Source};

impl Prose {
    /// Reads a text from the bytes of its file, which messages call `name`. `files` is asked for
    /// the bytes of each picture and level file that the text names.
    pub fn from_bytes(
        name: &str,
        markdown: &[u8],
        files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BadBook> {
        let bytes = Cursor::new(markdown.to_owned());
        Loader::new(&RefCell::new(files), ReadOptions::default())
            .with_figures(Path::new(""), |sources| Self::read(name, bytes, sources))
    }

    /// Reads a text. The paths of its pictures start in its folder.
    #[cfg(feature = "system")]
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BadBook> {
        use crate::host::{Disk, FileSource};

        let path = path.as_ref();
        let bytes = Disk.open(path)?;
        Loader::new(&Disk, ReadOptions::default()).with_figures(&folder_of(path), |sources| {
            Self::read(&path.to_string_lossy(), bytes, sources)
        })
    }
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}

impl Loader<'_> {
    pub fn optional_prose(&mut self, text: &Option<Localised<Text>>) -> Option<Prose> {
        let text = self.localise(text.as_ref()?);
        self.prose(text)
    }

    /// A text with its figures, from its file or from the value itself.
    pub fn prose(&mut self, text: &Text) -> Option<Prose> {
        let place = &text.typed.place;
        let prose = if self.names_file(text) {
            let path = text.typed.path();
            let bytes = self.open(&text.typed)?;
            self.with_figures(&folder_of(&path), |sources| {
                Prose::read(&path.to_string_lossy(), bytes, sources)
            })
        } else {
            let markdown = text.typed.name.to_string_lossy().into_owned();
            let source = match place {
                Place::File(file, span) => {
                    Source::new(&file.source.name, file.source.line_number(span.start), markdown)
                }
                Place::Flag(name) | Place::Json(name) => Source::new(name, 1, markdown),
            };
            self.with_figures(place.folder(), |sources| Prose::from_source(&source, sources))
        };
        prose.map_err(|BadBook { errors }| self.errors.extend(errors)).ok()
    }

    /// Lets `read` load the figures of a text whose paths start in `folder`.
    fn with_figures<T>(&mut self, folder: &Path, read: impl FnOnce(FigureSources) -> T) -> T {
        let mut assets = Folder::new(self.files, folder);
        let solver = Solver::default().sharing(Some(Arc::default()));
        let mut reader = BlockReader::new(self.files, folder, &self.reading, &solver);
        let result = read(FigureSources {
            assets: &mut assets,
            reading: &self.reading,
            blocks: &mut |block| for_print(block, &mut reader, self.notation),
        });
        self.read.extend(assets.read);
        self.read.extend(reader.into_files_read());
        result
    }

    /// Whether a value is the name of a file, and not the text itself.
    fn names_file(&self, text: &Text) -> bool {
        let typed = text.typed.name.to_string_lossy();
        let typed = typed.trim();
        let has_ending = regex!(r"(?i)^.*\.(md|markdown|txt)$").is_match(typed);
        let is_one_word = regex!(r"^[!-~]*[A-Za-z0-9]$").is_match(typed);
        match text.typed.place {
            // A flag's help says which of the two it takes.
            Place::Flag(_) => !text.is_usually_typed,
            // One word is a name, even a mistyped one, except that a dedication may be only "Sam".
            Place::File(..) => {
                has_ending || (is_one_word && (!text.is_usually_typed || typed.contains('.')))
            }
            // In a form, any text is one word at first.
            Place::Json(_) => has_ending || (is_one_word && self.files.is_file(&text.typed.path())),
        }
    }
}

/// Reads a level block for a page. Its keys about the look and the file are passed over, so that a
/// post can serve as a book's text.
fn for_print(
    block: &LevelBlock,
    reader: &mut BlockReader,
    notation: Notation,
) -> Result<(Illustration, Vec<String>), Vec<InputError>> {
    let BlockFigure { illustration, notes, .. } =
        reader.read(block, |_| notation).map_err(|error| error.into_errors())?;
    require_printable_illustration(&illustration)
        .map_err(|error| vec![block.error(error.message())])?;

    let guesses = notes.iter().filter(|note| note.is_question());
    let mut notes: Vec<_> = guesses.map(ToString::to_string).collect();
    if matches!(illustration.subject, Subject::Animation(_)) {
        notes.push(block.error("a page cannot move, so this figure shows the start").to_string());
    }
    Ok((illustration, notes))
}
