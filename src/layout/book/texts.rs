//! This file adds the author's own texts to a book: the front matter, the back matter and the text
//! at the start of a chapter.
//!
//! A text is set as *chunks*, such as lines and figures, between which a page may break.

use kurbo::Size;

use super::manuscript::{Book, LineBreaks};
use super::paginator::Paginator;
use super::row::Anchor;
use crate::layout::error::LayoutError;
use crate::layout::prose::Chunk;
use crate::layout::style::Style;
use crate::prose::{Block, Prose};
use crate::scene::Font;

/// The longest line that is easy to read, in ems.
pub(super) const LONGEST_LINE: f64 = 42.0;
/// Chunks are kept together only if they take at most this share of a page's height.
const TALLEST_KEEP: f64 = 0.7;

/// A text of the front or back matter, which starts a page and is listed in the table of contents.
pub(super) struct Section<'a> {
    pub title: String,
    pub anchor: Anchor,
    /// The text without its title.
    blocks: &'a [Block],
}

impl<'a> Section<'a> {
    /// The title is the text's first heading, or else the wording with the key `default_title`.
    fn new(text: &'a Prose, default_title: &str, anchor: Anchor, style: &Style) -> Self {
        let (heading, blocks) = text.split_heading();
        let title = match heading {
            Some(heading) => heading.to_owned(),
            None => style.word(default_title),
        };
        Self { title, anchor, blocks }
    }
}

/// The texts that come between the table of contents and the rules.
pub(super) fn front_matter<'a>(book: &'a Book) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    for (index, text) in book.options.front.iter().enumerate() {
        let anchor = Anchor::FrontMatter(index);
        sections.push(Section::new(text, "book.introduction", anchor, book.style));
    }
    sections
}

/// The texts at the end of the book.
pub(super) fn back_matter<'a>(book: &'a Book) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    for (index, text) in book.options.back.iter().enumerate() {
        let anchor = Anchor::BackMatter(index);
        sections.push(Section::new(text, "book.afterword", anchor, book.style));
    }
    sections
}

/// Adds each section on a new page, under its title.
pub(super) fn add_sections(
    paginator: &mut Paginator,
    book: &Book,
    sections: Vec<Section>,
) -> Result<(), LayoutError> {
    for Section { title, anchor, blocks } in sections {
        paginator.start_part(&title, anchor)?;
        add_text(paginator, book, blocks)?;
    }
    Ok(())
}

/// Adds running text from the current place on, over as many pages as it needs.
pub(super) fn add_text(
    paginator: &mut Paginator,
    book: &Book,
    blocks: &[Block],
) -> Result<(), LayoutError> {
    // On a wide page the type grows a little. If the lines would still be too long, they stop short
    // of the right margin.
    let body = book.style.body_size();
    let page = paginator.text_size();
    let size = (page.width / LONGEST_LINE).clamp(body * 1.05, body * 1.25);
    let room = Size::new(page.width.min(LONGEST_LINE * size), page.height);

    let font = book.style.ink_font(Font::Sans, size);
    let chunks = book.typeset(blocks, font, room, LineBreaks::Reflowed)?;
    add_chunks(paginator, chunks)
}

/// Adds the chunks of a text from the current place on.
pub(super) fn add_chunks(paginator: &mut Paginator, chunks: Vec<Chunk>) -> Result<(), LayoutError> {
    let keep_heights = keep_heights(&chunks);
    for (index, chunk) in chunks.into_iter().enumerate() {
        if index > 0 {
            paginator.builder.skip(chunk.above);
        }
        if keep_heights[index] <= paginator.builder.page_room() * TALLEST_KEEP {
            paginator.builder.require(keep_heights[index])?;
        }
        paginator.add(chunk.picture)?;
    }
    Ok(())
}

/// For each chunk, its height together with that of the following chunks which must stay on its
/// page. A heading, for example, needs room for itself and for the first lines under it.
fn keep_heights(chunks: &[Chunk]) -> Vec<f64> {
    let mut heights = vec![0.0; chunks.len()];
    let mut following = 0.0;
    for (index, chunk) in chunks.iter().enumerate().rev() {
        let mut height = chunk.picture.size.height;
        if chunk.keeps_with_next {
            height += following;
        }
        heights[index] = height;
        following = height + chunk.above;
    }
    heights
}
