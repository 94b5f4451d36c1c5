//! The pictures and the levels that a text shows.

use std::collections::HashMap;
use std::io::Cursor;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::blocks::Figure;
use crate::read::{Listed, ReadOptions, read_file};
use crate::scene::Artwork;
use crate::source::{InputError, Problem, Source, Span};
use crate::template::AssetSource;

const LEVEL_EXTENSIONS: [&str; 5] = ["txt", "yaml", "yml", "csv", "tsv"];

type Found = Result<Figure, Vec<InputError>>;

pub(super) struct Figures<'a> {
    source: &'a Source,
    assets: &'a mut dyn AssetSource,
    reading: ReadOptions,
    /// By their names, so that a file is read once however often it is shown.
    files: HashMap<String, Figure>,
    /// The notes that say which reading of a level was guessed.
    pub guesses: Vec<String>,
}

impl<'a> Figures<'a> {
    pub fn new(source: &'a Source, assets: &'a mut dyn AssetSource, reading: &ReadOptions) -> Self {
        let reading = reading.answers();
        Self { source, assets, reading, files: HashMap::new(), guesses: Vec::new() }
    }

    fn fault(&self, span: &Span, cause: impl Into<String>) -> Vec<InputError> {
        vec![Problem::new(span, cause).locate(self.source)]
    }

    /// What `![…](address)` shows.
    pub fn at_address(&mut self, address: &str, span: &Span) -> Found {
        if let Some(id) = address.strip_prefix("level:") {
            return Ok(Figure::Puzzle { id: id.to_owned(), place: self.source.place(span.start) });
        }
        let name = &*percent_decode_str(address).decode_utf8_lossy();
        if let Some(figure) = self.files.get(name) {
            return Ok(figure.clone());
        }
        let bytes = self.assets.require(name).map_err(|cause| self.fault(span, cause))?;
        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        let figure = if LEVEL_EXTENSIONS.contains(&&*extension) {
            self.level(&self.assets.place(name), 0, bytes, &self.reading.clone(), span)?
        } else {
            Figure::Picture(Artwork::named(name, &bytes).map_err(|cause| self.fault(span, cause))?)
        };
        self.files.insert(name.to_owned(), figure.clone());
        Ok(figure)
    }

    /// The level in a fenced block.
    pub fn fenced(&mut self, text: String, span: &Span) -> Found {
        let fence = self.source.line_number(span.start);
        self.level(&self.source.name, fence, text.into(), &self.reading.without_encoding(), span)
    }

    /// The one level of some bytes, which stand below so many lines of the file with this name.
    fn level(
        &mut self,
        name: &str,
        lines_above: usize,
        bytes: Vec<u8>,
        reading: &ReadOptions,
        span: &Span,
    ) -> Found {
        let in_file = |error: InputError| error.moved_down(lines_above);
        let levels = read_file(name, Cursor::new(bytes), reading).take(2).map(Listed::check);
        let levels: Result<Vec<_>, _> = levels.collect();
        let levels = levels.map_err(|bad| Vec::from_iter(bad.errors.into_iter().map(in_file)))?;
        let Ok([level]) = <[_; 1]>::try_from(levels) else {
            return Err(self.fault(span, "a diagram needs exactly one level"));
        };
        let guesses = level.notes.into_iter().filter(InputError::is_question);
        self.guesses.extend(guesses.map(|guess| in_file(guess).to_string()));
        Ok(Figure::Level(name.to_owned(), Arc::new(AssertUnwindSafe(level.puzzle))))
    }
}
