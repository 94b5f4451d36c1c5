//! A book's own texts, from Markdown or plain text to blocks that a layout can set.

mod blocks;
mod figures;
mod markdown;
mod plain;

use std::io::{Cursor, Read};
use std::path::PathBuf;

use crate::read::ReadOptions;
use crate::source::{InputError, Lines, Source, read_whole};
use crate::template::AssetSource;

pub(crate) use blocks::{Block, Content, Figure};

/// A text in Markdown, with its pictures and diagrams. What a page cannot show is printed as it was
/// typed, and gives the document a warning. A file whose name ends in `.txt` is plain text.
///
/// ```
/// use stepbook::Prose;
///
/// assert!(Prose::from_bytes("about.md", b"# About\n\nBy **A. Driver**", |_| None).is_ok());
/// let bad = Prose::from_bytes("about.md", b"![Me](me.png)", |_| None).unwrap_err();
/// assert_eq!(bad.to_string(), "about.md:1:1: there is no file me.png");
/// ```
#[derive(Debug, Clone, Default)]
pub struct Prose {
    pub(crate) blocks: Vec<Block>,
    /// Each thing that is not supported, with its place.
    pub(crate) notes: Vec<String>,
    pub(crate) files: Vec<PathBuf>,
}

/// All that is wrong with a book file, or with one of a book's texts.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct BadBook {
    /// At least one.
    pub errors: Vec<InputError>,
}

impl From<InputError> for BadBook {
    fn from(error: InputError) -> Self {
        Self { errors: vec![error] }
    }
}

impl Prose {
    /// Reads a text from the bytes of its file. `files` gives those of each picture and level file
    /// that it names, and `name` is what messages call it.
    pub fn from_bytes(
        name: &str,
        markdown: &[u8],
        mut files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, BadBook> {
        Self::read(name, Cursor::new(markdown.to_owned()), &mut files, &ReadOptions::default())
    }

    pub(crate) fn read(
        name: &str,
        bytes: impl Read + 'static,
        assets: &mut dyn AssetSource,
        reading: &ReadOptions,
    ) -> Result<Self, BadBook> {
        let source = Source::new(name, 1, read_whole(Lines::new(name, bytes, reading.encoding))?);
        match name.to_lowercase().ends_with(".txt") {
            true => Ok(Self { blocks: plain::parse(&source)?, ..Self::default() }),
            false => Self::from_source(&source, assets, reading),
        }
    }

    pub(crate) fn from_source(
        source: &Source,
        assets: &mut dyn AssetSource,
        reading: &ReadOptions,
    ) -> Result<Self, BadBook> {
        let markdown::Parsed { blocks, notes, errors } = markdown::parse(source, assets, reading);
        let prose = Self { blocks, notes, files: Vec::new() };
        if errors.is_empty() { Ok(prose) } else { Err(BadBook { errors }) }
    }

    /// A text that has no files. A picture in it is printed as typed, with a warning.
    pub fn typed(markdown: &str) -> Self {
        let source = Source::new("<text>", 1, markdown.to_owned());
        let parsed = markdown::parse(&source, &mut |_: &str| None, &ReadOptions::default());
        let notes = parsed.notes.into_iter().chain(parsed.errors.iter().map(ToString::to_string));
        Self { blocks: parsed.blocks, notes: notes.collect(), files: Vec::new() }
    }

    /// The files that it was read from, which no output may replace.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Its own heading, if it starts with one, and the rest.
    pub(crate) fn titled(&self) -> (Option<&str>, &[Block]) {
        match &self.blocks[..] {
            [Block { content: Content::Heading(_, title), markers, .. }, rest @ ..]
                if markers.is_empty() =>
            {
                (Some(title.text()), rest)
            }
            all => (None, all),
        }
    }
}
