//! A book as a file.

mod keys;
mod reader;
mod texts;
mod values;

use std::io::{Cursor, Read};
use std::path::PathBuf;

use super::book::BookProject;
use super::designer::Designer;
use crate::host::Input;
use crate::prose::BadBook;
use crate::source::{InputError, Lines, read_yaml_text};
use crate::template::{AssetSource, Language, Template};

pub use values::BoardSize;

/// A book file, with all the texts, pictures and templates that it names.
///
/// ```
/// use stepbook::{BookFile, ProjectError, Solver};
///
/// let yaml = b"title: Gridlock\nchapters:\n- {title: Warm-up, levels: {from: starter, length: 4..9}}";
/// let file = BookFile::from_bytes("book.yaml", yaml, None, |_| None)?;
/// let designer = file.designer(file.template.clone())?;
/// let made = file.project.build(&Solver::default(), &designer, |_| Ok::<_, ProjectError>(()))?;
/// assert_eq!(made.book.title(), "Gridlock");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BookFile {
    /// What the book holds.
    pub project: BookProject,
    /// Its layers, language and paper together.
    pub template: Template,
    /// What was taken in a way that the author may not have meant.
    pub warnings: Vec<InputError>,
    /// The files that it was read from, which no output may replace.
    pub files: Vec<PathBuf>,
    /// The name and the bytes of each font for characters that the others lack.
    fonts: Vec<(String, Vec<u8>)>,
    values: Vec<(String, String)>,
}

impl BookFile {
    /// Reads a book from the bytes of its file. `files` gives those of each file that it names,
    /// `name` is what errors call it, and `language` replaces its own.
    pub fn from_bytes(
        name: &str,
        yaml: &[u8],
        language: Option<Language>,
        mut files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BadBook> {
        Self::read(name, Cursor::new(yaml.to_owned()), language, &mut files, &|_| None)
    }

    /// Reads a book whose paths start in its file's folder, and takes up its
    /// [kept levels](Self::kept_path) if there are any. `language` replaces its own.
    #[cfg(feature = "system")]
    pub fn load(
        path: impl AsRef<std::path::Path>,
        language: Option<Language>,
    ) -> Result<Self, BadBook> {
        use crate::host::{Folder, open};
        let (path, mut folder) = (path.as_ref(), Folder::of(path.as_ref()));
        let input = |name: &str| Input::existing(Folder::of(path).path_of(name));
        let mut file =
            Self::read(&path.to_string_lossy(), open(path)?, language, &mut folder, &input)?;
        file.project.kept = Input::existing(Self::kept_path(path));
        file.files = folder.into_files(path);
        Ok(file)
    }

    /// Where a book's generated levels are kept: `book.levels.yaml` beside `book.yaml`.
    pub fn kept_path(book: &std::path::Path) -> PathBuf {
        book.with_extension("levels.yaml")
    }

    /// Each value as it is written, after its keys, such as `cover.design`. A list repeats them.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(keys, value)| (keys.as_str(), value.as_str()))
    }

    /// A designer with the book's fonts, for its template or one that was made from that.
    pub fn designer(&self, template: Template) -> Result<Designer, InputError> {
        let mut designer = Designer::new(template);
        for (name, bytes) in &self.fonts {
            designer.add_font_bytes(name, bytes.clone())?;
        }
        Ok(designer)
    }

    /// `streamed` gives the level files that need not be held whole.
    fn read(
        name: &str,
        bytes: impl Read + 'static,
        language: Option<Language>,
        assets: &mut dyn AssetSource,
        streamed: &dyn Fn(&str) -> Option<Input>,
    ) -> Result<Self, BadBook> {
        let source = read_yaml_text(Lines::new(name, bytes))?;
        let reader::Read { project, template, fonts, values, warnings } =
            reader::read(&source, language, assets, streamed)?;
        Ok(Self { project, template, warnings, files: Vec::new(), fonts, values })
    }
}
