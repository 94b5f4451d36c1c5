//! This file reads plain text, in which no character is markup. Empty lines separate the
//! paragraphs, and every line break within a paragraph is kept.

use super::blocks::{Block, Content, MOST_BLOCKS, too_many_blocks};
use crate::scene::{Font, RichText};
use crate::source::{InputError, Source};

/// Makes a block of each paragraph, without the spaces at the start and the end of its lines.
pub(super) fn parse(source: &Source) -> Result<Vec<Block>, InputError> {
    let mut blocks = Vec::new();
    let mut lines = source.text().lines().map(str::trim).peekable();
    while lines.peek().is_some() {
        // This also consumes the empty line that ends the paragraph.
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
