//! A book's own texts as rows.

use kurbo::Size;

use super::error::LayoutError;
use super::flow::{centred_across, centred_lines, gap, rule, stack, text_row};
use super::solved::SolvedLevel;
use super::statement::Statement;
use super::style::Style;
use crate::message::Warning;
use crate::prose::{Block, Content, Figure, Prose};
use crate::puzzle::Puzzle;
use crate::scene::{Font, INCH, Picture, RichText, TextStyle};

/// In text sizes: the indent of a list or a quotation.
const INDENT: f64 = 1.7;
/// The share of the room's height that a picture may take.
const TALLEST_FIGURE: f64 = 0.5;

/// Rows that stay on one page, and the gap above them.
pub(super) struct Chunk {
    pub above: f64,
    pub picture: Picture,
    /// Whether it must not end a page, as a heading.
    pub keeps_with_next: bool,
}

/// How a text is set.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub font: TextStyle,
    /// The width of a line, and the height of a page.
    pub room: Size,
    /// Whether each line ends where it was typed to, as in a dedication.
    pub keeps_lines: bool,
    /// Those that a text can show by their id.
    pub puzzles: &'a [&'a SolvedLevel<'a>],
    pub style: &'a Style,
}

pub(super) fn warn_of(prose: &Prose, style: &Style) {
    prose.notes.iter().for_each(|note| style.warn(Warning::Unsupported(note.clone())));
}

/// All on one page.
pub(super) fn stacked(chunks: Vec<Chunk>) -> Picture {
    stack(chunks.into_iter().flat_map(|chunk| [gap(chunk.above), chunk.picture]).skip(1))
}

impl Setting<'_> {
    pub fn chunks(&self, blocks: &[Block]) -> Result<Vec<Chunk>, LayoutError> {
        let (size, mut chunks, mut before) = (self.font.size, Vec::new(), None::<&Block>);
        for block in blocks {
            let indent = |depth: usize| (depth as f64 * INDENT * size).min(self.room.width * 0.5);
            let widest =
                block.markers.iter().map(|(_, marker)| self.style.line(marker, self.font).width());
            let left = indent(block.depth).max(widest.fold(0.0, f64::max) * 1.1);
            let rows = self.rows(&block.content, self.room.width - left)?;
            let is_heading = |block: &Block| matches!(block.content, Content::Heading(..));
            let above = size
                * match before {
                    _ if is_heading(block) => 1.2,
                    Some(before) if is_heading(before) => 0.35,
                    Some(before) if before.depth > 0 && !block.markers.is_empty() => 0.25,
                    _ => 0.7,
                };
            let count = rows.len();
            for (nth, row) in rows.into_iter().enumerate() {
                let mut picture = Picture::new((left + row.size.width, row.size.height));
                for (depth, marker) in block.markers.iter().filter(|_| nth == 0) {
                    let marker = self.style.line(marker, self.font);
                    let end = (indent(*depth) - size * 0.45).max(marker.width());
                    picture.add(marker.ending_at((end, size)));
                }
                picture.place((left, 0.0), row);
                // No widow and no orphan.
                let keeps_with_next =
                    is_heading(block) || (nth + 1 < count && (nth == 0 || nth + 2 == count));
                chunks.push(Chunk {
                    above: if nth == 0 { above } else { 0.0 },
                    picture,
                    keeps_with_next,
                });
            }
            before = Some(block);
        }
        Ok(chunks)
    }

    fn rows(&self, content: &Content, width: f64) -> Result<Vec<Picture>, LayoutError> {
        let Self { font, style, .. } = *self;
        let set = |text: &RichText, font| {
            style.typesetter().wrap_prose(text, font, width).into_iter().map(text_row).collect()
        };
        let smaller = font.sized((font.size * 0.9).max(style.legible()));
        Ok(match content {
            Content::Heading(level, text) => {
                set(text, font.sized(font.size * [1.4, 1.25, 1.1, 1.0][level.min(&4) - 1]))
            }
            Content::Paragraph { flowing, typed } => {
                set(if self.keeps_lines { typed } else { flowing }, font)
            }
            Content::Verbatim(text) => set(
                &RichText::plain(
                    &text.replace('\t', "    ").replace(' ', "\u{a0}"),
                    Font::MonoLight,
                ),
                smaller,
            ),
            Content::Rule => vec![rule(width, font.size, style.theme().rule)],
            Content::Figure(figure, caption) => {
                let room = Size::new(width, self.room.height * TALLEST_FIGURE);
                let picture = centred_across(self.figure(figure, room)?, width);
                let italic = smaller.in_font(Font::Italic);
                let mut lines = style
                    .typesetter()
                    .wrap(caption, italic, width)
                    .into_iter()
                    .map(|line| centred_lines([line], width));
                let first = stack([picture, gap(font.size * 0.4)].into_iter().chain(lines.next()));
                std::iter::once(first).chain(lines).collect()
            }
        })
    }

    fn figure(&self, figure: &Figure, room: Size) -> Result<Picture, LayoutError> {
        let style = self.style;
        let board = |puzzle: &Puzzle, name: &str| {
            let (picture, size) =
                Statement::of(puzzle, style).at_most(self.font.size * 1.7).fitted(room);
            style.check_legible(name, size);
            picture
        };
        match figure {
            // A small picture is not blown up.
            Figure::Picture(artwork) => {
                let dpi = if style.template.book.press { 300.0 } else { 150.0 };
                Ok(style.image(artwork, room.min(artwork.size() * (INCH / dpi))))
            }
            Figure::Level(name, puzzle) => {
                let notation =
                    self.puzzles.first().map(|first| first.level.puzzle.state.notation());
                Ok(board(&puzzle.in_notation(notation.unwrap_or_default()), name))
            }
            Figure::Puzzle { id, place } => match self.puzzles.iter().find(|entry| entry.id == *id)
            {
                Some(entry) => Ok(board(&entry.level.puzzle, id)),
                None => Err(LayoutError::NoSuchPuzzle { id: id.clone(), place: place.clone() }),
            },
        }
    }
}
