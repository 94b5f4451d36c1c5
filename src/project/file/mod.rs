//! A book as a file.

mod hashes;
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
use crate::read::ReadOptions;
use crate::source::{InputError, Lines, read_yaml_with_markdown};
use crate::template::{AssetSource, Language, Template};

pub use values::BoardSize;

/// The extension of a file of kept levels.
const KEPT: &str = "levels.yaml";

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
    /// Whether it was read in another language than its own.
    pub is_translation: bool,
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
        files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BadBook> {
        Self::from_bytes_with(name, yaml, language, &ReadOptions::default(), files)
    }

    /// The same under the [`encoding`](ReadOptions::encoding) and the [`guess`](ReadOptions::guess)
    /// of these options. They hold for the book file, its texts and its level files.
    pub fn from_bytes_with(
        name: &str,
        yaml: &[u8],
        language: Option<Language>,
        reading: &ReadOptions,
        mut files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BadBook> {
        Self::read(name, Cursor::new(yaml.to_owned()), language, reading, &mut files, &|_| None)
    }

    /// Reads a book whose paths start in its file's folder, and takes up its
    /// [kept levels](Self::kept_path) if there are any. `language` replaces its own.
    #[cfg(feature = "system")]
    pub fn load(
        path: impl AsRef<std::path::Path>,
        language: Option<Language>,
    ) -> Result<Self, BadBook> {
        Self::load_with(path, language, &ReadOptions::default())
    }

    /// The same under some options, as [`from_bytes_with`](Self::from_bytes_with) takes them.
    #[cfg(feature = "system")]
    pub fn load_with(
        path: impl AsRef<std::path::Path>,
        language: Option<Language>,
        reading: &ReadOptions,
    ) -> Result<Self, BadBook> {
        use crate::host::{Folder, open, others_like};
        let (path, mut folder) = (path.as_ref(), Folder::of(path.as_ref()));
        let input = |name: &str| Input::existing(Folder::of(path).path_of(name));
        let mut file = Self::read(
            &path.to_string_lossy(),
            open(path)?,
            language,
            reading,
            &mut folder,
            &input,
        )?;
        let kept = Self::kept_path(path);
        file.project.kept_beside = others_like(&kept, KEPT).into_iter().map(Input::Path).collect();
        file.project.kept = Input::existing(kept);
        file.files = folder.into_files(path);
        Ok(file)
    }

    /// Where a book's generated levels are kept: `book.levels.yaml` beside `book.yaml`.
    pub fn kept_path(book: &std::path::Path) -> PathBuf {
        book.with_extension(KEPT)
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
        reading: &ReadOptions,
        assets: &mut dyn AssetSource,
        streamed: &dyn Fn(&str) -> Option<Input>,
    ) -> Result<Self, BadBook> {
        let source = read_yaml_with_markdown(Lines::new(name, bytes, reading.encoding))?;
        let reader::Read { project, template, is_translation, fonts, values, warnings } =
            reader::read(&source, language, reading, assets, streamed)?;
        Ok(Self { project, template, is_translation, warnings, files: Vec::new(), fonts, values })
    }
}
