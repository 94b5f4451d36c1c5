//! The flags that say where documents go.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use stepbook::{
    Answer, Document, FileSet, FileType, Input, Level, Warning, numbered_beside, path_for_level,
};

use super::console::Console;
use super::failure::Failure;
use super::replacing::{ForceArgs, MOST_NAMED, existing, is_our_pdf, listed};

/// Each level takes a page at least, and a document has no more than this.
pub const MOST_LEVELS: usize = 5000;

/// The file types that a command writes.
pub trait Writes: Send + Sync + 'static {
    const TYPES: &[FileType];
}

pub struct Pages;

impl Writes for Pages {
    const TYPES: &[FileType] = &[FileType::Pdf, FileType::Ps, FileType::Svg, FileType::Png];
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs<W: Writes> {
    /// The file to write, or - for standard output; {id} in it makes a file for each level
    /// [default: in ./output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// The file type, where the path does not tell it
    #[arg(long, value_name = "TYPE", ignore_case = true, value_parser = file_type(W::TYPES))]
    format: Option<FileType>,

    /// The resolution of images [default: 150 for pages, 300 for single cards, 96 for the web]
    #[arg(long, value_parser = clap::value_parser!(u32).range(10..))]
    dpi: Option<u32>,

    #[command(flatten)]
    force: ForceArgs,

    #[arg(skip)]
    writes: PhantomData<W>,
}

fn file_type(types: &[FileType]) -> impl TypedValueParser<Value = FileType> {
    PossibleValuesParser::new(types.iter().filter_map(ValueEnum::to_possible_value))
        .try_map(|name| FileType::from_str(&name, true))
}

/// Takes documents, and puts them in their places when all have come.
pub struct Output {
    /// None for standard output.
    pub path: Option<PathBuf>,
    pub file_type: FileType,
    dpi: Option<u32>,
    files: FileSet,
    /// Numbered files that were there before, under names that this run uses.
    earlier: Vec<PathBuf>,
    /// The documents of an earlier run that are surely ours, and that this run has no new ones for.
    outdated: Vec<PathBuf>,
    force: ForceArgs,
    for_standard_output: Option<Vec<u8>>,
    warnings: Vec<Warning>,
}

/// Where a file goes without `-o`.
pub fn default_path(name: &Path, suffix: &str, file_type: FileType) -> PathBuf {
    let mut name = name.as_os_str().to_owned();
    name.push(format!("{suffix}.{}", file_type.extension()));
    Path::new("output").join(name)
}

/// The name with a title and a language, so that two documents of the
/// same levels do not replace each other: `starter-week-1-de`.
pub fn edition_name(name: &Path, title: Option<&str>, language: Option<&str>) -> PathBuf {
    let mut name = name.as_os_str().to_owned();
    for part in title.map(slug).into_iter().chain(language.map(slug)) {
        name.push(format!("-{part}"));
    }
    name.into()
}

/// A title in lower case, with hyphens for its spaces. If that loses anything else, a checksum of
/// the title tells it from others.
fn slug(title: &str) -> String {
    const LONGEST: usize = 60;
    let whole = title.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    let mut slug = whole.replace(|c: char| !c.is_alphanumeric() && c != '-', "");
    slug.truncate(slug.floor_char_boundary(LONGEST));
    match slug == whole {
        true => slug,
        false => format!("{slug}-{:04x}", crc32fast::hash(title.as_bytes()) & 0xffff),
    }
}

/// The path with something added to its name, before the extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Whether `-o` names a folder, in which the file keeps its default name.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Whoever writes `{title}` expects it to be filled in.
pub fn require_known_placeholders(path: &Path) -> Result<(), Failure> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut gaps = name.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    match gaps.find(|gap| *gap != "id" && gap.chars().all(char::is_alphabetic)) {
        Some(gap) => {
            Err(Failure::refused(format!("a path can have {{id}} filled in, but not {{{gap}}}")))
        }
        None => Ok(()),
    }
}

impl<W: Writes> OutputArgs<W> {
    /// Whether `-o` was given.
    pub fn is_given(&self) -> bool {
        self.output.is_some()
    }

    /// The same, with any path that names no file type taken for a folder.
    pub fn taking_folders(&self) -> Self {
        let is_file = |path: &Path| path == Path::new("-") || FileType::of(path).is_some();
        let output = self
            .output
            .as_ref()
            .map(|path| if is_file(path) { path.clone() } else { path.join("") });
        Self { output, format: self.format, dpi: self.dpi, force: self.force, writes: PhantomData }
    }

    /// Checks all that can be checked before any solving. `default` is the path without `-o`.
    pub fn open(
        &self,
        default: &Path,
        inputs: &[Input],
        others: &[PathBuf],
    ) -> Result<Output, Failure> {
        let (path, file_type) = self.destination(default)?;
        let files = FileSet::sparing(
            inputs.iter().flat_map(Input::files).chain(others.iter().cloned()).collect(),
        );
        Ok(Output {
            path,
            file_type,
            dpi: self.dpi,
            files,
            earlier: Vec::new(),
            outdated: Vec::new(),
            force: self.force,
            for_standard_output: None,
            warnings: Vec::new(),
        })
    }

    fn destination(&self, default: &Path) -> Result<(Option<PathBuf>, FileType), Failure> {
        let usual = self.format.or(FileType::of(default)).unwrap_or(FileType::Pdf);
        let default = default.with_extension(usual.extension());
        let Some(path) = &self.output else { return Ok((Some(default), usual)) };
        if path == Path::new("-") {
            if io::stdout().is_terminal()
                && matches!(usual, FileType::Pdf | FileType::Png | FileType::Gif)
            {
                return Err(Failure::refused(
                    "this file type is not for a terminal; send it to a file or a pipe",
                ));
            }
            return Ok((None, usual));
        }
        require_known_placeholders(path)?;
        match (FileType::of(path).filter(|named| W::TYPES.contains(named)), self.format) {
            (None, _) if is_folder(path) => {
                Ok((Some(path.join(default.file_name().unwrap_or_default())), usual))
            }
            (Some(named), Some(asked)) if named != asked => Err(Failure::refused(format!(
                "--format {} does not go with the name {}",
                asked.extension(),
                path.display()
            ))),
            (Some(file_type), _) | (None, Some(file_type)) => Ok((Some(path.clone()), file_type)),
            (None, None) => {
                let known: Vec<_> = W::TYPES.iter().map(|known| known.extension()).collect();
                let advice = format!("end it in .{}, or give --format", known.join(", ."));
                Err(Failure::refused(format!(
                    "the name {} tells no file type that this command writes; {advice}",
                    path.display()
                )))
            }
        }
    }
}

impl Output {
    pub fn is_per_level(&self) -> bool {
        self.path.as_ref().is_some_and(|pattern| path_for_level(pattern, "").is_some())
    }

    pub fn require_one_document(&self) -> Result<(), Failure> {
        match self.is_per_level() {
            true => Err(Failure::refused("a book is one document, so its name cannot hold {id}")),
            false => Ok(()),
        }
    }

    /// The levels of each document, with the id that names it.
    pub fn parts<'a>(
        &self,
        solved: &'a [(Level, Answer)],
    ) -> Vec<(&'a str, &'a [(Level, Answer)])> {
        match self.is_per_level() && !solved.is_empty() {
            true => solved.chunks(1).map(|one| (one[0].0.id.as_str(), one)).collect(),
            false => vec![("", solved)],
        }
    }

    pub fn path_for(&self, id: &str) -> Option<PathBuf> {
        self.path
            .as_ref()
            .map(|pattern| path_for_level(pattern, id).unwrap_or_else(|| pattern.clone()))
    }

    /// Adds the document for a level, or for all of them.
    pub fn add(&mut self, id: &str, document: Document) -> Result<(), Failure> {
        if let Some(path) = self.path_for(id) {
            return self.add_as(&path, self.file_type, document);
        }
        let (count, extension) = (self.file_type.file_count(&document), self.file_type.extension());
        if count > 1 {
            return Err(Failure::refused(format!(
                "{count} pages make {count} {extension} files, and standard output takes one; give -o a path"
            )));
        }
        let document = self.take(document);
        self.for_standard_output = self.file_type.encode(&document).next().transpose()?;
        Ok(())
    }

    pub fn add_as(
        &mut self,
        path: &Path,
        file_type: FileType,
        document: Document,
    ) -> Result<(), Failure> {
        // A diagram for the web never has several pages.
        if matches!(file_type, FileType::Svg | FileType::Png) && document.description().is_none() {
            self.expect_series(path, 1);
            self.earlier.extend(path.is_file().then(|| path.to_owned()));
        }
        if FileType::of(path).is_none() && !self.files.is_input(path) {
            self.force.allow_document(path)?;
        }
        let document = self.take(document);
        Ok(self.files.add_document(path, &document, file_type)?)
    }

    /// Adds a document whose name the user has not chosen, such as the cover beside an interior.
    /// With none, the one of an earlier run must go, since it would not fit the new interior.
    pub fn add_beside(&mut self, path: &Path, document: Option<Document>) -> Result<(), Failure> {
        match (document, self.file_type) {
            (Some(document), file_type) => {
                self.force
                    .allow_replacing(path, |old| file_type != FileType::Pdf || is_our_pdf(old))?;
                return self.add_as(path, file_type, document);
            }
            (None, _) if self.path.is_none() => {}
            (None, FileType::Pdf) => {
                let is_ours = existing(path).is_some_and(|old| is_our_pdf(&old));
                self.outdated.extend(is_ours.then(|| path.to_owned()));
            }
            (None, _) => {
                self.expect_series(path, 1);
                self.earlier.extend(path.is_file().then(|| path.to_owned()));
            }
        }
        Ok(())
    }

    /// Says that files will be numbered after a path, from `first` on.
    pub fn expect_series(&mut self, path: &Path, first: usize) {
        self.earlier.extend(numbered_beside(path, first));
    }

    /// Keeps its warnings, and sets its resolution.
    fn take(&mut self, document: Document) -> Document {
        self.warnings.extend_from_slice(document.warnings());
        self.dpi.into_iter().fold(document, Document::with_dpi)
    }

    pub fn finish(mut self, console: &mut Console) -> Result<(), Failure> {
        let mut seen: HashSet<_> = self.files.paths().map(Path::to_owned).collect();
        // A picture that a book or a template shows may have such a name too.
        self.earlier.retain(|path| seen.insert(path.clone()) && !self.files.is_input(path));
        self.force.allow_removal(&self.earlier)?;
        let stale = [self.earlier, self.outdated].concat();
        stale.iter().try_for_each(|path| self.files.remove(path))?;

        for warning in Warning::merged(self.warnings) {
            console.warn(warning.message().spelt(console.spelling));
        }
        note_written(&self.files.commit()?, console);
        if !stale.is_empty() {
            console.note(format_args!("Removed {}, of an earlier run", listed(&stale)));
        }
        self.for_standard_output.map_or(Ok(()), |bytes| console.print(bytes))
    }
}

pub fn note_written(paths: &[PathBuf], console: &mut Console) {
    for line in paths.chunks(if paths.len() > MOST_NAMED { usize::MAX } else { 1 }) {
        console.note(format_args!("Wrote {}", listed(line)));
    }
}
