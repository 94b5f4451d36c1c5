//! This file loads the figures of a Markdown text. The author can write one in five ways:
//!
//! - `![Caption](photo.jpg)` shows a picture.
//! - `![Caption](level:12)` shows the book's puzzle with the id 12.
//! - `![Caption](level.txt)` shows the one level of a level file.
//! - `![Caption](https://…#1…z)` shows the level of a link of the browser app.
//! - A fenced code block whose language is `level` shows the level that is typed in it, with the
//!   marks that its keys give. The caller reads those.

use std::collections::HashMap;
use std::io::Cursor;

use percent_encoding::percent_decode_str;

use super::blocks::Figure;
use super::level_block::LevelBlock;
use crate::puzzle::Illustration;
use crate::read::{ReadOptions, from_link, is_link, read_file};
use crate::scene::Artwork;
use crate::source::{InputError, Problem, Source, Span};
use crate::template::AssetSource;

/// A file with one of these extensions is read as a level, and any other as a picture.
const LEVEL_EXTENSIONS: [&str; 5] = ["txt", "yaml", "yml", "csv", "tsv"];

/// The link to a level that an address is or ends in, if any.
pub(super) fn link_in(address: &str) -> Option<&str> {
    let fragment = address.rsplit('#').next()?;
    // Any other web address is that of a picture.
    (is_link(fragment) && !fragment.contains(':')).then_some(fragment)
}

type FigureResult = Result<Figure, Vec<InputError>>;

/// A caller's function that reads a level block. It gives the block's illustration, and a note for
/// each thing that it has guessed or cannot print.
pub(crate) type BlockSource<'a> =
    dyn FnMut(&LevelBlock) -> Result<(Illustration, Vec<String>), Vec<InputError>> + 'a;

/// Where the figures of a text come from.
pub(crate) struct FigureSources<'a> {
    /// The files that the text names.
    pub assets: &'a mut dyn AssetSource,
    /// The `guess` and the `encoding` for the level files among them.
    pub reading: &'a ReadOptions,
    pub blocks: &'a mut BlockSource<'a>,
}

/// Loads the figures of one text. In its methods, `span` is where the text asks for the figure.
pub(super) struct FigureLoader<'a, 's> {
    source: &'a Source,
    sources: FigureSources<'s>,
    /// The figure of each file so far, by its name, so that no file is loaded twice.
    loaded: HashMap<String, Figure>,
    /// The notes on the figures so far, such as which reading of a level was guessed.
    pub notes: Vec<String>,
}

impl<'a, 's> FigureLoader<'a, 's> {
    pub fn new(source: &'a Source, sources: FigureSources<'s>) -> Self {
        Self { source, sources, loaded: HashMap::new(), notes: Vec::new() }
    }

    /// Loads what `![Caption](address)` shows.
    pub fn load_address(&mut self, address: &str, span: &Span) -> FigureResult {
        if let Some(id) = address.strip_prefix("level:") {
            return Ok(Figure::Puzzle { id: id.to_owned(), place: self.source.place(span.start) });
        }

        if let Some(link) = link_in(address) {
            let level = from_link(link).map_err(|bad| {
                let cause = format!("this link cannot be opened: {}", bad.errors[0].cause());
                vec![Problem::new(span, cause).locate(self.source)]
            })?;
            return Ok(Figure::level(level.id.clone(), Illustration::plain(level)));
        }

        let name = percent_decode_str(address).decode_utf8_lossy().into_owned();
        if let Some(figure) = self.loaded.get(&name) {
            return Ok(figure.clone());
        }
        let figure = self.load_file(&name, span)?;
        self.loaded.insert(name, figure.clone());
        Ok(figure)
    }

    /// Reads a level block, and gives its figure and its caption.
    pub fn load_block(&mut self, block: &LevelBlock) -> Result<(Figure, String), Vec<InputError>> {
        let (mut illustration, notes) = (self.sources.blocks)(block)?;
        self.notes.extend(notes);
        let caption = illustration.caption.take().unwrap_or_default();
        Ok((Figure::level(self.source.name.clone(), illustration), caption))
    }

    fn load_file(&mut self, name: &str, span: &Span) -> FigureResult {
        let bytes =
            self.sources.assets.require(name).map_err(|cause| self.error_at(span, cause))?;

        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        if LEVEL_EXTENSIONS.contains(&extension.as_str()) {
            return self.read_level(self.sources.assets.place(name), bytes, span);
        }
        let artwork = Artwork::named(name, &bytes).map_err(|cause| self.error_at(span, cause))?;
        Ok(Figure::Picture(artwork))
    }

    /// Reads a file that must hold exactly one level.
    fn read_level(&mut self, file_name: String, bytes: Vec<u8>, span: &Span) -> FigureResult {
        let reading = self.sources.reading.for_other_files();
        // A second level is enough to tell that there are too many.
        let mut levels = Vec::new();
        for listed in read_file(&file_name, Cursor::new(bytes), &reading).take(2) {
            levels.push(listed.check().map_err(|bad| bad.errors)?);
        }
        if levels.len() != 1 {
            return Err(self.error_at(span, "a diagram needs exactly one level"));
        }
        let level = levels.remove(0);

        let guesses = level.notes.iter().filter(|note| note.is_question());
        self.notes.extend(guesses.map(ToString::to_string));
        Ok(Figure::level(file_name, Illustration::plain(level)))
    }

    fn error_at(&self, span: &Span, cause: impl Into<String>) -> Vec<InputError> {
        vec![Problem::new(span, cause).locate(self.source)]
    }
}
