//! This module reads the author's own texts for a book, such as an introduction or a blurb.
//!
//! A text is Markdown or plain text. It becomes a flat list of *blocks* (headings, paragraphs,
//! figures and so on), which a layout can set without knowing either format.
//!
//! It also finds the level blocks of a post, which is Markdown that is copied and not set.

mod blocks;
mod figures;
mod front_matter;
mod level_block;
mod markdown;
mod plain;

use std::io::Read;

use crate::source::{InputError, Lines, Source, read_whole};

pub(crate) use blocks::{Block, Content, Figure, Table};
pub(crate) use figures::FigureSources;
pub(crate) use level_block::{LevelBlock, Post};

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
    /// The messages that become warnings when the text is laid out. Each tells of something that is
    /// printed as typed, or of a level whose reading was guessed.
    pub(crate) notes: Vec<String>,
}

/// All that is wrong with a book file, or with one of a book's texts.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct BadBook {
    /// The errors, of which there is at least one.
    pub errors: Vec<InputError>,
}

impl From<InputError> for BadBook {
    fn from(error: InputError) -> Self {
        Self { errors: vec![error] }
    }
}

impl Prose {
    /// Decodes and reads a file, as plain text if its name ends in `.txt` and else as Markdown.
    pub(crate) fn read(
        name: &str,
        bytes: impl Read + 'static,
        sources: FigureSources,
    ) -> Result<Self, BadBook> {
        let text = read_whole(Lines::new(name, bytes, sources.reading.encoding))?;
        let source = Source::new(name, 1, text);
        if name.to_lowercase().ends_with(".txt") {
            Ok(Self { blocks: plain::parse(&source)?, ..Self::default() })
        } else {
            Self::from_source(&source, sources)
        }
    }

    /// Reads Markdown that is already decoded, such as a text within a book file.
    pub(crate) fn from_source(source: &Source, sources: FigureSources) -> Result<Self, BadBook> {
        let markdown::Parsed { blocks, notes, errors } = markdown::parse(source, sources);
        if !errors.is_empty() {
            return Err(BadBook { errors });
        }
        Ok(Self { blocks, notes })
    }

    /// Reads Markdown that has no pictures.
    #[cfg(test)]
    pub(crate) fn typed(markdown: &str) -> Self {
        Self::from_bytes("<text>", markdown.as_bytes(), |_| None).unwrap()
    }

    /// Splits the text into the heading that it starts with, if any, and the other blocks. A
    /// heading that starts a list item does not count.
    pub(crate) fn split_heading(&self) -> (Option<&str>, &[Block]) {
        if let Some((first, rest)) = self.blocks.split_first()
            && let Content::Heading(_, heading) = &first.content
            && first.markers.is_empty()
        {
            return (Some(heading.text()), rest);
        }
        (None, &self.blocks)
    }
}
