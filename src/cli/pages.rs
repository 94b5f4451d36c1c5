//! The flags that say how pages look and where they go.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use stepbook::{
    Answer, FileSet, FileType, Input, Level, Paper, Sheets, Template, ThemeName, path_for_level,
};

use super::{Console, Failure};

/// Each level takes a page at least, and a document has no more than this.
pub const MOST_LEVELS: usize = 5000;

#[derive(clap::Args)]
#[command(next_help_heading = "Pages")]
pub struct PageArgs {
    /// The file to write, or - for standard output; {id} in it makes a file for each level [default: in ./output/]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,

    /// The file type, where the path does not tell it
    #[arg(long, value_enum, value_name = "TYPE")]
    format: Option<FileType>,

    /// A template file, or the name of a built-in one
    #[arg(long, value_name = "NAME|FILE")]
    template: Option<PathBuf>,

    /// The colours, in place of the template's
    #[arg(long, value_enum)]
    pub theme: Option<ThemeName>,

    /// a4, letter, a5, a4-landscape, 6x9in, ... [default: A4, or Letter where the locale has it]
    #[arg(long)]
    paper: Option<Paper>,

    /// The heading, in place of the level's own
    #[arg(long)]
    title: Option<String>,

    /// The resolution of PNG pages
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(10..))]
    dpi: u32,

    /// A font for characters that the built-in fonts lack
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

/// Takes answers, and writes their sheets when all have come.
pub struct Printer<'a> {
    args: &'a PageArgs,
    pub template: Template,
    sheets: Sheets,
    files: FileSet,
    /// None for standard output.
    path: Option<PathBuf>,
    file_type: FileType,
}

impl PageArgs {
    /// Checks all that can be checked before any solving. `default` is the path without `-o`.
    pub fn printer(&self, inputs: &[Input], default: &Path) -> Result<Printer<'_>, Failure> {
        let (path, file_type) = self.destination(default)?;
        let template = self.template()?;
        let mut sheets = Sheets::new(template.clone());
        for font in &self.font {
            sheets.add_font(font)?;
        }
        let read = inputs
            .iter()
            .flat_map(Input::files)
            .chain(self.template.clone())
            .chain(self.font.clone());
        Ok(Printer {
            args: self,
            template,
            sheets,
            files: FileSet::sparing(read.collect()),
            path,
            file_type,
        })
    }

    fn template(&self) -> Result<Template, Failure> {
        let mut template = match &self.template {
            None => Template::default(),
            Some(path) => super::template::named_or_at(path)?,
        };
        if let Some(theme) = self.theme {
            template = template.with_theme(theme);
        }
        Ok(if let Some(paper) = self.paper { template.with_paper(paper) } else { template })
    }

    fn destination(&self, default: &Path) -> Result<(Option<PathBuf>, FileType), Failure> {
        let usual = self.format.or(FileType::of(default)).unwrap_or(FileType::Pdf);
        let default = default.with_extension(usual.extension());
        let Some(path) = &self.output else { return Ok((Some(default), usual)) };
        if path == Path::new("-") {
            if io::stdout().is_terminal() && matches!(usual, FileType::Pdf | FileType::Png) {
                return Err(Failure::refused(
                    "this file type is not for a terminal; send it to a file or a pipe",
                ));
            }
            return Ok((None, usual));
        }
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match (FileType::of(path), self.format) {
            (None, _) if names_folder || path.is_dir() => {
                Ok((Some(path.join(default.file_name().unwrap_or_default())), usual))
            }
            (Some(named), Some(asked)) if named != asked => Err(Failure::refused(format!(
                "--format {} does not go with the name {}",
                asked.extension(),
                path.display()
            ))),
            (Some(file_type), _) | (None, Some(file_type)) => Ok((Some(path.clone()), file_type)),
            (None, None) => {
                let known: Vec<_> =
                    FileType::value_variants().iter().map(|known| known.extension()).collect();
                let advice = format!("end it in .{}, or give --format", known.join(", ."));
                Err(Failure::refused(format!(
                    "the name {} tells no file type that can be written; {advice}",
                    path.display()
                )))
            }
        }
    }
}

impl Printer<'_> {
    pub fn uses_standard_output(&self) -> bool {
        self.path.is_none()
    }

    pub fn add(&mut self, mut level: Level, answer: &Answer) -> Result<(), Failure> {
        level.title = self.args.title.clone().or(level.title);
        self.sheets.add(&level, answer)?;
        if let Some(path) =
            self.path.as_ref().and_then(|pattern| path_for_level(pattern, &level.id))
        {
            self.files.add_document(
                &path,
                &self.sheets.take_document(),
                self.file_type,
                self.args.dpi,
            )?;
        }
        Ok(())
    }

    pub fn finish(mut self, console: &mut Console) -> Result<(), Failure> {
        for warning in self.sheets.warnings() {
            console.warn(warning);
        }
        let document = self.sheets.take_document();
        match &self.path {
            // Every level has a file of its own already.
            _ if document.page_count() == 0 => {}
            Some(path) => {
                self.files.add_document(path, &document, self.file_type, self.args.dpi)?
            }
            None if self.file_type.file_count(&document) > 1 => {
                let (pages, extension) = (document.page_count(), self.file_type.extension());
                let message = format!(
                    "{pages} pages make {pages} {extension} files, and standard output takes one; give -o a path"
                );
                return Err(Failure::refused(message));
            }
            None => self
                .file_type
                .encode(&document, self.args.dpi)
                .try_for_each(|bytes| console.print(bytes?))?,
        }
        for path in self.files.commit()? {
            console.note(format_args!("Wrote {}", path.display()));
        }
        Ok(())
    }
}
