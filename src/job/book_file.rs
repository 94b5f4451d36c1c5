//! A book file as a [`BookProject`], for a program that builds the book itself.

use std::any::Any;
use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::description::Job;
use super::loader::Loader;
use super::products::{Book, kept_path};
use super::shared::LoadedLook;
use crate::host::FileSource;
use crate::project::{BookProject, Designer};
use crate::prose::BadBook;
use crate::source::InputError;
use crate::template::{Language, Template};

/// A book file, with all the texts, pictures and templates that it names.
///
/// A [`Job`] makes the book of a file in one call. This is for a program that changes the project,
/// or that brings its own solver and designer.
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
    look: LoadedLook,
    /// The files that it names, and those that these name in turn.
    #[cfg_attr(
        not(feature = "system"),
        expect(dead_code, reason = "only a disk has volumes to follow")
    )]
    pub(super) files: Vec<PathBuf>,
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
        let bytes = Cursor::new(yaml.to_owned());
        Self::read(Path::new(name), Path::new(""), bytes, language, &RefCell::new(files))
    }

    /// Reads a book whose paths start in its file's folder, and takes up its
    /// [kept levels](Self::kept_path) if there are any. `language` replaces its own.
    #[cfg(feature = "system")]
    pub fn load(path: impl AsRef<Path>, language: Option<Language>) -> Result<Self, BadBook> {
        use crate::host::Disk;

        let path = path.as_ref();
        let folder = path.parent().unwrap_or(path);
        let mut file = Self::read(path, folder, Disk.open(path)?, language, &Disk)?;
        super::products::find_kept_levels(&mut file.project, path, &Disk);
        Ok(file)
    }

    /// Where a book's generated levels are kept: `book.levels.yaml` beside `book.yaml`.
    pub fn kept_path(book: &Path) -> PathBuf {
        kept_path(book)
    }

    /// A designer with the book's fonts, for its template or one that was made from that.
    pub fn designer(&self, template: Template) -> Result<Designer, InputError> {
        self.look.designer_for(template)
    }

    fn read(
        path: &Path,
        folder: &Path,
        bytes: impl Read + 'static,
        language: Option<Language>,
        files: &dyn FileSource,
    ) -> Result<Self, BadBook> {
        let flags: Vec<_> = language.iter().map(|own| ("language", own.tag().into())).collect();
        let job = Job::read(path, folder, bytes, &flags).map_err(|errors| BadBook { errors })?;
        let Some(book) = (&*job.task as &dyn Any).downcast_ref::<Book>() else {
            let cause = format!("its product is `{}`, and not a book", job.product().name);
            return Err(InputError::whole(&path.to_string_lossy(), cause).into());
        };

        let mut loader = Loader::new(files, book.source.answers.reading());
        let (project, look) = book.load(&mut loader);
        if !loader.errors.is_empty() {
            return Err(BadBook { errors: loader.errors });
        }
        Ok(Self {
            project,
            template: look.template.clone(),
            warnings: loader.warnings,
            look,
            files: loader.read,
        })
    }
}
