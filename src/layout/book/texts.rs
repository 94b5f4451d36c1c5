//! The author's own texts, at the front and the back and at the start of a chapter.

use kurbo::Size;

use super::binder::{Anchor, Binder};
use super::contents::Book;
use crate::layout::error::LayoutError;
use crate::layout::prose::Chunk;
use crate::prose::{Block, Prose};
use crate::scene::Font;

/// A line of more text sizes than this is hard to read.
const LONGEST_LINE: f64 = 42.0;

/// A text that starts a page.
pub(super) struct Matter<'a> {
    pub title: String,
    pub anchor: Anchor,
    blocks: &'a [Block],
}

/// The front matter and the back matter.
pub(super) fn matter<'a>(book: &'a Book) -> [Vec<Matter<'a>>; 2] {
    let of = |text: &'a Prose, untitled: &str, anchor| {
        let (title, blocks) = text.titled();
        Matter {
            title: title.map_or_else(|| book.style.word(untitled), str::to_owned),
            anchor,
            blocks,
        }
    };
    let front = book
        .front
        .iter()
        .enumerate()
        .map(|(nth, text)| of(text, "book.introduction", Anchor::Front(nth)));
    let back = book
        .options
        .back
        .iter()
        .enumerate()
        .map(|(nth, text)| of(text, "book.afterword", Anchor::Back(nth)));
    [front.collect(), back.collect()]
}

pub(super) fn add_matter(
    binder: &mut Binder,
    book: &Book,
    matter: Vec<Matter>,
) -> Result<(), LayoutError> {
    for Matter { title, anchor, blocks } in matter {
        binder.open_under(&title, anchor)?;
        add_blocks(binder, book, blocks)?;
    }
    Ok(())
}

pub(super) fn add_blocks(
    binder: &mut Binder,
    book: &Book,
    blocks: &[Block],
) -> Result<(), LayoutError> {
    // On a wide page the type grows a little, and then the lines stop growing.
    let (body, width) = (book.style.body(), binder.flow.width());
    let size = (width / LONGEST_LINE).clamp(body * 1.05, body * 1.25);
    let room = Size::new(width.min(LONGEST_LINE * size), binder.flow.page_room());
    let chunks = book.set(blocks, book.style.ink(Font::Sans, size), room, false)?;
    add_chunks(binder, chunks)
}

fn add_chunks(binder: &mut Binder, chunks: Vec<Chunk>) -> Result<(), LayoutError> {
    let mut needed: Vec<f64> = Vec::new();
    let mut next = 0.0;
    for chunk in chunks.iter().rev() {
        let own = chunk.picture.size.height + if chunk.keeps_with_next { next } else { 0.0 };
        needed.push(own);
        next = own + chunk.above;
    }
    for (nth, (chunk, needed)) in chunks.into_iter().zip(needed.into_iter().rev()).enumerate() {
        binder.flow.skip(if nth > 0 { chunk.above } else { 0.0 });
        if needed <= binder.flow.page_room() * 0.7 {
            binder.flow.require(needed)?;
        }
        binder.add(chunk.picture)?;
    }
    Ok(())
}
