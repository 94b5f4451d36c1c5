//! This module reads Markdown (CommonMark) into blocks.
//!
//! The crate `pulldown-cmark` does the parsing, and gives a stream of events such as "a list
//! starts". `reader` turns those into blocks, and `inline` collects the text of each paragraph.
//! What a page cannot show, such as a footnote or HTML, is printed as it was typed, and gets a note.

mod inline;
mod reader;

use pulldown_cmark::{Options, Parser};

use super::figures::{FigureLoader, FigureSources};
use super::front_matter::front_matter_length;
use crate::source::Source;
use reader::Reader;

pub(super) use reader::Parsed;

/// Reads a text, with its figures.
pub(super) fn parse(source: &Source, sources: FigureSources) -> Parsed {
    let source = without_front_matter(source);
    // Of these extensions, tables and task lists are supported. The others are parsed so that a
    // note can name them.
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let parser = Parser::new_ext(source.text(), extensions);
    let figures = FigureLoader::new(&source, sources);
    Reader::new(&source, parser, figures).read_all()
}

/// Puts empty lines in place of the front matter, so that messages keep their line numbers.
fn without_front_matter(source: &Source) -> Source {
    let (front_matter, body) = source.text().split_at(front_matter_length(source.text()));
    let empty_lines = "\n".repeat(front_matter.matches('\n').count());
    Source::new(&source.name, source.first_line, empty_lines + body)
}
