//! Plain text, in which no mark has a meaning.

use super::blocks::{Block, Content, MOST_BLOCKS, too_many_blocks};
use crate::scene::{Font, RichText};
use crate::source::{InputError, Source};

/// Empty lines part the paragraphs, and every other line ends where it was typed to.
pub(super) fn parse(source: &Source) -> Result<Vec<Block>, InputError> {
    let mut blocks = Vec::new();
    let mut lines = source.text().lines().map(str::trim).peekable();
    while lines.peek().is_some() {
        let paragraph: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
        if paragraph.is_empty() {
            continue;
        }
        if blocks.len() == MOST_BLOCKS {
            return Err(too_many_blocks(source));
        }
        let text = RichText::plain(&paragraph.join("\n"), Font::Sans);
        let content = Content::Paragraph { flowing: text.clone(), typed: text };
        blocks.push(Block { content, depth: 0, markers: Vec::new() });
    }
    Ok(blocks)
}
