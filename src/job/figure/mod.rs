//! A *figure* is one picture of a level within a text. The product `diagram` draws one from its
//! options, and a fenced block whose language is `level` describes one with the same keys, in a post
//! as in a book.
//!
//! `options.rs` and `marks.rs` declare those options, and turn them into an illustration that a
//! layout can draw. `block.rs` reads a block, with the files named after its parts.
//! `snippet.rs` writes the Markdown or the HTML that shows a finished picture.

mod block;
mod block_keys;
mod block_level;
mod block_text;
mod error;
mod marks;
mod options;
pub(super) mod snippet;

pub(super) use block::{BlockFigure, BlockReader};
#[cfg(test)]
pub(super) use block_keys::BlockKeys;
pub(super) use options::{FigureOptions, Shows, Step};
