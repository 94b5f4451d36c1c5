//! This file sets a book's own texts, such as its introduction or its blurb.
//!
//! A text arrives as *blocks*: headings, paragraphs, figures and so on. Each block becomes one or
//! more [`Chunk`]s, usually one for each line, which the caller then breaks into pages.

use kurbo::Size;

use super::boxes::{centred_across, centred_lines, gap, prose_row, rule, stack};
use super::error::LayoutError;
use super::illustration::IllustrationSetter;
use super::solved::SolvedLevel;
use super::style::Style;
use super::table;
use crate::message::Warning;
use crate::prose::{Block, Content, Figure, Prose};
use crate::scene::{Font, INCH, Picture, RichText, TextStyle};

/// The indent for each level of a list or a quotation, in ems.
const INDENT: f64 = 1.7;
/// The space between a bullet or a number and the text of its item, in ems.
const MARKER_GAP: f64 = 0.45;

/// The space above a heading, in ems.
const SPACE_ABOVE_HEADING: f64 = 1.2;
/// The space below a heading, in ems.
const SPACE_BELOW_HEADING: f64 = 0.35;
/// The space between the items of a list, in ems.
const SPACE_BETWEEN_ITEMS: f64 = 0.25;
/// The space between any other two blocks, in ems.
const SPACE_BETWEEN_BLOCKS: f64 = 0.7;

/// The type sizes of headings from level 1 on, in ems. Deeper levels have the last size.
const HEADING_SIZES: [f64; 4] = [1.4, 1.25, 1.1, 1.0];

/// The share of a page's height that a figure may take.
const TALLEST_FIGURE: f64 = 0.5;
/// The lowest resolution of an image in a book for a press, in dots per inch.
const PRESS_DPI: f64 = 300.0;
/// The lowest resolution of an image in any other book, in dots per inch.
const HOME_DPI: f64 = 150.0;

/// A piece of a text that is never broken across pages, such as a line or a figure.
#[derive(Clone)]
pub(super) struct Chunk {
    /// The space above the chunk, in points.
    pub above: f64,
    pub picture: Picture,
    /// Whether a page must not break after the chunk, as is the case for a heading.
    pub keeps_with_next: bool,
}

/// Sets the blocks of a text in one font and to one width.
#[derive(Clone, Copy)]
pub(super) struct ProseSetter<'a> {
    /// The style of the running text. Its size is the em for all other measures.
    pub font: TextStyle,
    /// The width of a line, and the height of a page.
    pub room: Size,
    /// Whether the line breaks that were typed in a paragraph are kept, as in a dedication.
    pub keeps_lines: bool,
    /// Whether the book goes to a press, which needs sharper images.
    pub is_for_press: bool,
    /// The book's puzzles, which a figure can name by their id.
    pub puzzles: &'a [&'a SolvedLevel<'a>],
    pub style: &'a Style,
}

/// Gives a warning for each thing in a text that a page cannot show.
pub(super) fn warn_of(prose: &Prose, style: &Style) {
    for note in &prose.notes {
        style.warn(Warning::Unsupported(note.clone()));
    }
}

/// Stacks chunks into one picture, without the space above the first.
pub(super) fn stacked(chunks: Vec<Chunk>) -> Picture {
    let mut rows = Vec::new();
    for chunk in chunks {
        if !rows.is_empty() {
            rows.push(gap(chunk.above));
        }
        rows.push(chunk.picture);
    }
    stack(rows)
}

fn is_heading(block: &Block) -> bool {
    matches!(block.content, Content::Heading(..))
}

/// The space between a block and the one before it, in ems.
fn space_above(block: &Block, previous: Option<&Block>) -> f64 {
    if is_heading(block) {
        return SPACE_ABOVE_HEADING;
    }
    let starts_an_item = !block.markers.is_empty();
    match previous {
        Some(previous) if is_heading(previous) => SPACE_BELOW_HEADING,
        Some(previous) if previous.depth > 0 && starts_an_item => SPACE_BETWEEN_ITEMS,
        _ => SPACE_BETWEEN_BLOCKS,
    }
}

/// Whether a page break after the line at `index` would leave an orphan or a widow, which is a
/// paragraph's first or last line alone on its page.
fn break_would_strand_a_line(index: usize, line_count: usize) -> bool {
    let lines_after = line_count - index - 1;
    let leaves_orphan = index == 0 && lines_after > 0;
    let leaves_widow = lines_after == 1;
    leaves_orphan || leaves_widow
}

impl ProseSetter<'_> {
    /// Sets a text. Fails if a figure names a puzzle that the book does not have.
    pub fn chunks(&self, blocks: &[Block]) -> Result<Vec<Chunk>, LayoutError> {
        let mut chunks = Vec::new();
        let mut previous = None;
        for block in blocks {
            let left = self.left_edge(block);
            let rows = self.rows(&block.content, self.room.width - left)?;
            let row_count = rows.len();

            for (index, row) in rows.into_iter().enumerate() {
                let mut picture = Picture::new((left + row.size.width, row.size.height));
                let mut above = 0.0;
                if index == 0 {
                    self.add_markers(&mut picture, block);
                    above = self.font.size * space_above(block, previous);
                }
                picture.place((left, 0.0), row);

                let keeps_with_next =
                    is_heading(block) || break_would_strand_a_line(index, row_count);
                chunks.push(Chunk { above, picture, keeps_with_next });
            }
            previous = Some(block);
        }
        Ok(chunks)
    }

    /// The indent of what lies within `depth` lists and quotations. It is at most half a line.
    fn indent(&self, depth: usize) -> f64 {
        (depth as f64 * INDENT * self.font.size).min(self.room.width * 0.5)
    }

    /// The x at which a block's text starts: its indent, or more if a long number needs the room.
    fn left_edge(&self, block: &Block) -> f64 {
        let mut widest_marker: f64 = 0.0;
        for (_, marker) in &block.markers {
            widest_marker =
                widest_marker.max(self.style.line(marker, self.font.in_font(Font::Prose)).width());
        }
        self.indent(block.depth).max(widest_marker * 1.1)
    }

    /// Hangs a block's bullets or numbers in the indent of its first row.
    fn add_markers(&self, first_row: &mut Picture, block: &Block) {
        let baseline = self.font.size;
        for (depth, marker) in &block.markers {
            let marker = self.style.line(marker, self.font.in_font(Font::Prose));
            let right = (self.indent(*depth) - self.font.size * MARKER_GAP).max(marker.width());
            first_row.add(marker.ending_at((right, baseline)));
        }
    }

    /// Sets the content of one block, without its indent.
    fn rows(&self, content: &Content, width: f64) -> Result<Vec<Picture>, LayoutError> {
        let font = self.font;
        let rows = match content {
            Content::Heading(level, text) => {
                let scale = HEADING_SIZES[(*level).min(HEADING_SIZES.len()) - 1];
                let font = font.sized(font.size * scale);
                let lines = self.style.typesetter().wrap_rich(text, font, width);
                lines.into_iter().map(prose_row).collect()
            }
            Content::Paragraph { flowing, typed } => {
                let text = if self.keeps_lines { typed } else { flowing };
                self.text_rows(text, font, width)
            }
            Content::Verbatim(text) => {
                // No-break spaces keep the text's indents and alignment.
                let text = text.replace('\t', "    ").replace(' ', "\u{a0}");
                self.text_rows(&RichText::plain(&text, Font::MonoLight), self.smaller_font(), width)
            }
            Content::Table(rows) => table::strips(rows, self.smaller_font(), width, self.style),
            Content::Rule => vec![rule(width, font.size, self.style.theme().rule)],
            Content::Figure(figure, caption) => self.figure_rows(figure, caption, width)?,
        };
        Ok(rows)
    }

    fn text_rows(&self, text: &RichText, font: TextStyle, width: f64) -> Vec<Picture> {
        let text = text.with_fonts(Font::in_prose);
        let lines = self.style.typesetter().wrap_prose(&text, font, width);
        lines.into_iter().map(prose_row).collect()
    }

    /// The style of verbatim text and of captions.
    fn smaller_font(&self) -> TextStyle {
        self.font.sized((self.font.size * 0.9).max(self.style.legible_size()))
    }

    /// Centres a figure above its caption. The caption's first line is in the figure's last row,
    /// so that no page break can part them.
    fn figure_rows(
        &self,
        figure: &Figure,
        caption: &str,
        width: f64,
    ) -> Result<Vec<Picture>, LayoutError> {
        let room = Size::new(width, self.room.height * TALLEST_FIGURE);
        let mut rows = self.figure(figure, room)?;

        let italic = self.smaller_font().in_font(Font::ProseItalic);
        let lines = self.style.typesetter().wrap(caption, italic, width);
        let mut caption_rows = lines.into_iter().map(|line| centred_lines([line], width));

        let mut last_row = Vec::from_iter(rows.pop());
        last_row.push(gap(self.font.size * 0.4));
        last_row.extend(caption_rows.next());
        rows.push(stack(last_row));
        rows.extend(caption_rows);
        Ok(rows)
    }

    /// Sets a figure as rows, of which only the steps of a solution and notes make more than one.
    fn figure(&self, figure: &Figure, room: Size) -> Result<Vec<Picture>, LayoutError> {
        let setter =
            |name| IllustrationSetter { em: self.font.size, room, name, style: self.style };
        match figure {
            Figure::Picture(artwork) => {
                // A small image is not enlarged so far that its pixels would show.
                let dpi = if self.is_for_press { PRESS_DPI } else { HOME_DPI };
                let largest = artwork.size() * (INCH / dpi);
                Ok(vec![centred_across(self.style.image(artwork, room.min(largest)), room.width)])
            }
            Figure::Level(name, illustration) => {
                // A level from a file is shown in the notation of the book's own puzzles.
                let notation =
                    self.puzzles.first().map(|first| first.level.puzzle.state.notation());
                let puzzle = illustration.level.puzzle.in_notation(notation.unwrap_or_default());
                setter(name).rows(illustration, &puzzle)
            }
            Figure::Puzzle { id, place } => {
                let Some(entry) = self.puzzles.iter().find(|entry| entry.id == *id) else {
                    return Err(LayoutError::NoSuchPuzzle { id: id.clone(), place: place.clone() });
                };
                Ok(vec![setter(id).plain(&entry.level.puzzle)])
            }
        }
    }
}
