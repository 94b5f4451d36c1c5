//! This module reads Markdown (CommonMark) into blocks.
//!
//! The crate `pulldown-cmark` does the parsing, and gives a stream of events such as "a list
//! starts". `reader` turns those into blocks, and `inline` collects the text of each paragraph.
//! What a page cannot show, such as a footnote or HTML, is printed as it was typed, and gets a note.

mod inline;
mod reader;

use lazy_regex::{Captures, regex};
use pulldown_cmark::{Options, Parser};

use super::figures::FigureLoader;
use crate::read::ReadOptions;
use crate::source::Source;
use crate::template::AssetSource;
use reader::Reader;

pub(super) use reader::Parsed;

/// Reads a text. `assets` gives the files that it names, and `reading` says how to read the levels
/// that it shows.
pub(super) fn parse(
    source: &Source,
    assets: &mut dyn AssetSource,
    reading: &ReadOptions,
) -> Parsed {
    let source = without_metadata(source);
    // Of these extensions, tables and task lists are supported. The others are parsed so that a
    // note can name them.
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let parser = Parser::new_ext(source.text(), extensions);
    let figures = FigureLoader::new(&source, assets, reading);
    Reader::new(&source, parser, figures).read_all()
}

/// Blanks out the metadata that static site generators read at the top of a file, and call its
/// front matter. Empty lines take its place, so that messages keep their line numbers.
///
/// The metadata is YAML from `---` to `---` or `...`, or else TOML between two lines of `+++`. YAML
/// must start with a key, after any comments and empty lines, since `---` is also a rule in
/// Markdown.
fn without_metadata(source: &Source) -> Source {
    let metadata = regex!(
        r#"\A(?:---[ \t]*\n(?:#.*\n|\s*\n)*["']?[\w-]+["']?:\s(?s:.*?)(?m:^)(?:---|\.\.\.)|\+\+\+[ \t]*\n(?s:.*?)(?m:^)\+\+\+)[ \t]*(?:\n|\z)"#
    );
    let empty_lines = |found: &Captures| "\n".repeat(found[0].matches('\n').count());
    let text = metadata.replace(source.text(), empty_lines);
    Source::new(&source.name, source.first_line, text.into_owned())
}
