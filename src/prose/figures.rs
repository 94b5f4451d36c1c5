//! This file loads the figures of a Markdown text. The author can write one in five ways:
//!
//! - `![Caption](photo.jpg)` shows a picture.
//! - `![Caption](level:12)` shows the book's puzzle with the id 12.
//! - `![Caption](level.txt)` shows the one level of a level file.
//! - `![Caption](https://…#1…z)` shows the level of a link of the browser app.
//! - A fenced code block whose language is `level` shows the level that is typed in it.

use std::collections::HashMap;
use std::io::Cursor;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::blocks::Figure;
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

/// Loads the figures of one text. In its methods, `span` is where the text asks for the figure.
pub(super) struct FigureLoader<'a> {
    source: &'a Source,
    assets: &'a mut dyn AssetSource,
    /// The options with which levels are read.
    reading: ReadOptions,
    /// The figure of each file so far, by its name, so that no file is loaded twice.
    loaded: HashMap<String, Figure>,
    /// A note for each level that could be read in several ways, saying which way was guessed.
    pub guesses: Vec<String>,
}

/// The text of a level, and where it comes from.
struct LevelText<'a> {
    file_name: &'a str,
    /// How many lines of the file come before the level's text.
    lines_above: usize,
    bytes: Vec<u8>,
}

impl<'a> FigureLoader<'a> {
    /// Only the `guess` and the `encoding` of `reading` are used.
    pub fn new(source: &'a Source, assets: &'a mut dyn AssetSource, reading: &ReadOptions) -> Self {
        let reading = reading.for_other_files();
        Self { source, assets, reading, loaded: HashMap::new(), guesses: Vec::new() }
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
            return Ok(Figure::Level(level.id, Arc::new(AssertUnwindSafe(level.puzzle))));
        }

        let name = percent_decode_str(address).decode_utf8_lossy().into_owned();
        if let Some(figure) = self.loaded.get(&name) {
            return Ok(figure.clone());
        }
        let figure = self.load_file(&name, span)?;
        self.loaded.insert(name, figure.clone());
        Ok(figure)
    }

    /// Reads the level that is typed in a fenced block.
    pub fn load_fenced_level(&mut self, text: String, span: &Span) -> FigureResult {
        let level = LevelText {
            file_name: &self.source.name,
            lines_above: self.source.line_number(span.start),
            bytes: text.into_bytes(),
        };
        // The block was decoded with the rest of the text, and is UTF-8 by now.
        let reading = self.reading.without_encoding();
        self.read_level(level, &reading, span)
    }

    fn load_file(&mut self, name: &str, span: &Span) -> FigureResult {
        let bytes = self.assets.require(name).map_err(|cause| self.error_at(span, cause))?;

        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        if LEVEL_EXTENSIONS.contains(&extension.as_str()) {
            let file_name = self.assets.place(name);
            let level = LevelText { file_name: &file_name, lines_above: 0, bytes };
            let reading = self.reading.clone();
            return self.read_level(level, &reading, span);
        }

        let artwork = Artwork::named(name, &bytes).map_err(|cause| self.error_at(span, cause))?;
        Ok(Figure::Picture(artwork))
    }

    /// Reads a text that must hold exactly one level.
    fn read_level(&mut self, text: LevelText, reading: &ReadOptions, span: &Span) -> FigureResult {
        let LevelText { file_name, lines_above, bytes } = text;
        let place_in_file = |error: InputError| error.moved_down(lines_above);

        // A second level is enough to tell that there are too many.
        let mut levels = Vec::new();
        for listed in read_file(file_name, Cursor::new(bytes), reading).take(2) {
            match listed.check() {
                Ok(level) => levels.push(level),
                Err(bad) => return Err(bad.errors.into_iter().map(place_in_file).collect()),
            }
        }
        if levels.len() != 1 {
            return Err(self.error_at(span, "a diagram needs exactly one level"));
        }
        let level = levels.remove(0);

        for note in level.notes {
            if note.is_question() {
                self.guesses.push(place_in_file(note).to_string());
            }
        }
        Ok(Figure::Level(file_name.to_owned(), Arc::new(AssertUnwindSafe(level.puzzle))))
    }

    fn error_at(&self, span: &Span, cause: impl Into<String>) -> Vec<InputError> {
        vec![Problem::new(span, cause).locate(self.source)]
    }
}
