//! The options that say where documents go, and the [`Destination`] that takes them there.

use std::path::{Path, PathBuf};

use super::levels::LevelChoice;
use super::look::LoadedLook;
use super::naming::{default_path, is_name_of_other_job};
use super::output_path::{OutputPath, agreed_format};
use crate::export::{FileType, has_other_puzzles, is_own_jpeg, is_own_pdf};
use crate::host::{Output, Replaces, Sink, is_pattern, path_for_level, relative_path, with_suffix};
use crate::job::context::Context;
use crate::job::declare::{FileName, Preset, option, options};
use crate::job::error::JobError;
use crate::message::{Message, Warning};
use crate::puzzle::{Answer, Level};
use crate::scene::Document;

/// The file types of anything that has pages. The first is the usual one.
const PAGE_TYPES: &[FileType] = &[FileType::Pdf, FileType::Ps, FileType::Svg, FileType::Png];

options! {
    /// An option of every product that writes files.
    pub struct Replacing under "Output" {
        /// Replace a file that may hold your own work, and remove the pictures that an earlier run has left
        #[option(for_build, not_in_files)]
        force: bool,
    }
}

options! {
    /// Where documents go.
    pub struct Files under "Output" {
        /// The file or folder to write to, or - for standard output; {id} in it makes a file for each level; by default in ./output/
        #[option(short = 'o', value_name = "PATH", for_build, not_in_files)]
        output: Option<FileName>,

        /// The resolution of images; by default 150 for pages, 300 for single cards and diagrams, and 96 for a GIF or a map
        #[option(range = 10..=u32::MAX, for_build)]
        #[option(rare = "Dots per inch")]
        dpi: Option<u32>,

        #[flatten]
        replacing: Replacing,
    }
}

options! {
    /// Where documents with pages go.
    pub struct PageFiles under "Output" {
        /// The file type, where the path does not tell it
        #[option(only = PAGE_TYPES, value_name = "TYPE", for_build)]
        format: Option<FileType>,

        #[flatten]
        files: Files,
    }
}

/// Takes a job's documents, and delivers them together when all have come.
pub(crate) struct Destination {
    /// The path, which may hold `{id}`. It is none for standard output.
    pub path: Option<PathBuf>,
    pub file_type: FileType,
    /// The path that the job would have without the option `output`.
    default: PathBuf,
    /// Whether the user has chosen the file's name, or standard output. It is false if the user has
    /// given only a folder, or no path at all.
    is_named_by_user: bool,
    dpi: Option<u32>,
    /// The sink that takes the files. None of them appears before [`finish`](Self::finish).
    sink: Box<dyn Sink>,
    /// The encoded document, if it goes to standard output. It is printed last, so that a job which
    /// fails prints none of it.
    for_standard_output: Option<Vec<u8>>,
    /// The warnings of all the documents so far.
    warnings: Vec<Warning>,
}

impl PageFiles {
    /// Opens a destination for any file type that has pages, as [`Files::open`] describes.
    pub fn open(
        &self,
        name: &Path,
        look: &LoadedLook,
        context: &Context,
    ) -> Result<Destination, JobError> {
        self.files.open(name, look, PAGE_TYPES, self.format, context)
    }

    /// Opens a destination whose default is the path `default` itself, and not a file in `output/`.
    /// Its ending gives the default file type, unless the option `format` names another.
    pub fn open_at(&self, default: &Path, context: &Context) -> Result<Destination, JobError> {
        let default_type = self.format.or(FileType::of(default)).unwrap_or(PAGE_TYPES[0]);
        let default = default.with_extension(default_type.extension());
        self.files.open_with_default(default, default_type, PAGE_TYPES, self.format, context)
    }
}

impl Files {
    /// Opens the destination that the options describe. This checks the path and the file type, so
    /// that a mistake in them shows before any level is solved.
    ///
    /// - `name` is the file's default name, without an ending. A job that was read from a file is
    ///   named after that file instead.
    /// - `types` are the file types that the product writes, with the usual one first.
    /// - `asked_type` is the one that the product's option `format` names, if it is given.
    pub fn open(
        &self,
        name: &Path,
        look: &LoadedLook,
        types: &[FileType],
        asked_type: Option<FileType>,
        context: &Context,
    ) -> Result<Destination, JobError> {
        let default_type = asked_type.unwrap_or(types[0]);
        let has_own_folder = self.output.is_some();
        let default = default_path(name, Some(look), has_own_folder, context);
        let default = default.with_added_extension(default_type.extension());
        self.open_with_default(default, default_type, types, asked_type, context)
    }

    /// Opens a destination that has the path `default` and the type `default_type`, except as far
    /// as the option `output` says otherwise.
    fn open_with_default(
        &self,
        default: PathBuf,
        default_type: FileType,
        types: &[FileType],
        asked_type: Option<FileType>,
        context: &Context,
    ) -> Result<Destination, JobError> {
        let output = OutputPath::new(self.output.as_ref(), &default, context)?;
        let file_type = match &output {
            OutputPath::Default(_) => default_type,
            OutputPath::StandardOutput => {
                require_fit_for_standard_output(default_type, context)?;
                default_type
            }
            OutputPath::Named(path) => {
                let named_type = FileType::of(path).filter(|file_type| types.contains(file_type));
                let extensions: Vec<_> = types.iter().map(|known| known.extension()).collect();
                agreed_format(path, named_type, asked_type, &extensions)?
            }
        };
        Ok(Destination {
            is_named_by_user: !matches!(output, OutputPath::Default(_)),
            path: output.into_path(),
            file_type,
            default,
            dpi: self.dpi,
            sink: context.sink(self.replacing.force),
            for_standard_output: None,
            warnings: Vec::new(),
        })
    }
}

/// Fails if the bytes of a binary file would be shown on a terminal.
fn require_fit_for_standard_output(file_type: FileType, context: &Context) -> Result<(), JobError> {
    let is_binary = matches!(file_type, FileType::Pdf | FileType::Png | FileType::Gif);
    if is_binary && context.world.terminal.is_some() {
        let cause = "this file type is not for a terminal; send it to a file or a pipe";
        return Err(JobError::refused(cause));
    }
    Ok(())
}

impl Destination {
    /// The id to give for a document that is not about one level, such as a book.
    pub const NO_ID: &'static str = "";

    /// Whether each level gets a file of its own, which is so if the path holds `{id}`.
    pub fn is_per_level(&self) -> bool {
        self.path.as_deref().is_some_and(is_pattern)
    }

    /// Makes sure that each of `count` levels has a file of its own.
    ///
    /// If several levels would share one, a job from a file or JSON has `-{id}` added to the file's
    /// default name. It fails for a job from flags, and wherever the user has chosen the name.
    pub fn require_file_for_each(
        &mut self,
        count: usize,
        context: &Context,
    ) -> Result<(), JobError> {
        if count <= 1 || self.is_per_level() {
            return Ok(());
        }
        if context.origin.preset == Preset::File && !self.is_named_by_user {
            self.path = self.path.as_ref().map(|path| with_suffix(path, "-{id}"));
            return Ok(());
        }
        Err(JobError::refused(Message::new(
            "the input has several levels; choose one with {}, or put {id} in the path of {}",
            [option!(LevelChoice.level).named(), option!(Files.output).named()],
        )))
    }

    /// Divides the levels among the documents, and gives the id and the levels of each document.
    /// That is one for each level, or else one for all, with [`NO_ID`](Self::NO_ID).
    pub fn parts<'a>(
        &self,
        solved: &'a [(Level, Answer)],
    ) -> Vec<(&'a str, &'a [(Level, Answer)])> {
        if !self.is_per_level() || solved.is_empty() {
            return vec![(Self::NO_ID, solved)];
        }
        let ids = solved.iter().map(|(level, _)| level.id.as_str());
        ids.zip(solved.chunks(1)).collect()
    }

    /// The path of the document for the level with this id, or `None` for standard output.
    pub fn path_for(&self, id: &str) -> Option<PathBuf> {
        let pattern = self.path.as_ref()?;
        Some(path_for_level(pattern, id).unwrap_or_else(|| pattern.clone()))
    }

    /// The path to name further files after, such as a cover, that go with the document for this
    /// id. It is that document's own path, or the default path if it goes to standard output.
    pub fn path_beside(&self, id: &str) -> PathBuf {
        self.path_for(id).unwrap_or_else(|| self.default.clone())
    }

    /// Adds the document for the level with this id, or for all levels. `name` is what a list of
    /// the job's outputs calls it, such as "Book".
    pub fn add(&mut self, name: &str, id: &str, document: Document) -> Result<(), JobError> {
        if let Some(path) = self.path_for(id) {
            return self.add_at(name, &path, self.file_type, document);
        }
        let count = self.file_type.file_count(&document);
        if count > 1 {
            let cause = format!("{count} pages make {count} {} files", self.file_type.extension());
            return Err(JobError::refused(Message::new(
                "{}, and standard output takes one; give {} a path",
                [cause.into(), option!(Files.output).named()],
            )));
        }
        let document = self.prepare(document);
        self.for_standard_output = self.file_type.encode(&document).next().transpose()?;
        Ok(())
    }

    /// Adds a document with a path and a file type of its own, in place of the destination's.
    pub fn add_at(
        &mut self,
        name: &str,
        path: &Path,
        file_type: FileType,
        document: Document,
    ) -> Result<(), JobError> {
        let document = self.prepare(document);
        Ok(self.sink.add(Output::of_document(name, path, document, file_type))?)
    }

    /// Adds a suffix such as `-key` to the name that a job takes from its file, unless that name has
    /// it. An option that switches to another document then leaves the usual document alone.
    pub fn mark_as_variant(&mut self, suffix: &str, context: &Context) {
        let Some(file) = &context.origin.file else { return };
        let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
        if !stem.ends_with(suffix.trim_start_matches('-')) && !self.is_named_by_user {
            self.path = self.path.as_ref().map(|path| with_suffix(path, suffix));
        }
    }

    /// Adds a document whose name the user has not chosen, such as the cover beside a book.
    ///
    /// If `document` is `None`, this run has no such companion. Any that an earlier run has left at
    /// `path` must then go, since it would not fit the new book, unless that book goes to standard
    /// output.
    pub fn add_companion(
        &mut self,
        name: &str,
        path: &Path,
        document: Option<Document>,
        context: &Context,
    ) -> Result<(), JobError> {
        let Some(document) = document else {
            if !self.may_tidy(path, context) {
                return Ok(());
            }
            // Only a PDF says who has written it. Files of other types make a question.
            match self.file_type {
                FileType::Pdf => self.sink.remove_if(path, &is_own_pdf),
                _ => self.sink.expect_pages(path),
            }
            return Ok(());
        };
        if is_name_of_other_job(path, context) {
            self.sink.require_replaceable(path, Replaces::If(&|_| false))?;
        }
        if self.file_type == FileType::Pdf {
            self.sink.require_replaceable(path, Replaces::If(&is_own_pdf))?;
        }
        self.add_at(name, path, self.file_type, document)
    }

    /// Adds a further document under a name that the user has chosen, which tells its file type.
    pub fn add_named(
        &mut self,
        name: &str,
        path: &Path,
        document: Document,
    ) -> Result<(), JobError> {
        let file_type = FileType::of(path).filter(|file_type| PAGE_TYPES.contains(file_type));
        let extensions: Vec<_> = PAGE_TYPES.iter().map(|known| known.extension()).collect();
        self.add_at(name, path, agreed_format(path, file_type, None, &extensions)?, document)
    }

    /// Adds a page as a JPEG image whose name the user has not chosen. As with a
    /// [companion](Self::add_companion), `None` removes that of an earlier run.
    pub fn add_jpeg(
        &mut self,
        name: &str,
        path: &Path,
        page: Option<Document>,
        context: &Context,
    ) -> Result<(), JobError> {
        let Some(page) = page else {
            if self.may_tidy(path, context) {
                self.sink.remove_if(path, &is_own_jpeg);
            }
            return Ok(());
        };
        self.sink.require_replaceable(path, Replaces::If(&is_own_jpeg))?;
        self.add_at(name, path, FileType::Jpg, page)
    }

    /// Adds a table. It replaces only a file that starts with the same line, which is its header.
    pub fn add_table(&mut self, name: &str, path: &Path, table: String) -> Result<(), JobError> {
        let header = table.split_inclusive('\n').next().unwrap_or_default().as_bytes();
        self.sink.require_replaceable(path, Replaces::If(&|old| old.starts_with(header)))?;
        Ok(self.sink.add(Output::of_bytes(name, path, table))?)
    }

    /// Removes the key that an earlier run has left at `path`, if it answers other puzzles than
    /// those of the new worksheet. A key that fits stays, since it may have a run of its own.
    pub fn remove_outdated_key(&mut self, path: &Path, worksheet: &Document, context: &Context) {
        if self.may_tidy(path, context) {
            self.sink.remove_if(path, &|old| is_own_pdf(old) && has_other_puzzles(old, worksheet));
        }
    }

    /// Whether an earlier file at this path would pass for a companion of this run's document.
    fn may_tidy(&self, path: &Path, context: &Context) -> bool {
        self.path.is_some() && !is_name_of_other_job(path, context)
    }

    /// Says that files will be named after `path` with the numbers from `first` on, so that the
    /// sink can look for those that an earlier run has left.
    pub fn expect_series(&mut self, path: &Path, first: usize) {
        self.sink.expect_series(path, first);
    }

    /// Says that an earlier run has written a file. If that lies among this run's files and has their
    /// type, it must not be left there unless this run replaces it.
    pub fn expect_file(&mut self, file: &Path) {
        let Some(own) = &self.path else { return };
        let is_beside = !relative_path(own.parent().unwrap_or(own), file).contains('/');
        if let Some(name) = file.file_name()
            && is_beside
            && FileType::of(file) == Some(self.file_type)
        {
            self.sink.expect_pages(&own.with_file_name(name));
        }
    }

    /// Keeps a document's warnings, and sets its resolution.
    fn prepare(&mut self, document: Document) -> Document {
        self.warnings.extend_from_slice(document.warnings());
        match self.dpi {
            Some(dpi) => document.with_dpi(dpi),
            None => document,
        }
    }

    /// Tells the user the documents' warnings, and then delivers all the documents.
    pub fn finish(self, context: &mut Context) -> Result<(), JobError> {
        for warning in Warning::merged(self.warnings) {
            context.warn(warning.message());
        }
        context.commit(self.sink)?;
        self.for_standard_output.map_or(Ok(()), |bytes| context.print(bytes))
    }
}
