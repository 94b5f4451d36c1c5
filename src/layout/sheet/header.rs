//! This file sets the top of a solution sheet: the start position, and beside it a column of text.
//!
//! The text is a list of *blocks*: the title, the summary of the answer, the moves and so on. As
//! many blocks as fit stand beside the board. The rest follow below it at the full width.

use kurbo::Size;

use crate::layout::boxes::{beside_bottom_aligned, gap, stack};
use crate::layout::difficulty::Difficulty;
use crate::layout::error::LayoutError;
use crate::layout::page_builder::PageBuilder;
use crate::layout::style::Style;
use crate::layout::{move_string, qr_code, statement};
use crate::message::Phrase;
use crate::puzzle::{Answer, Level};
use crate::scene::{Font, Picture, TextStyle};

/// The space between the board and the column of text, in ems of body text.
const BOARD_GAP: f64 = 1.8;
/// The least width of the column of text, in ems of body text.
const NARROWEST_COLUMN: f64 = 17.0;
/// How far the column of text may reach below the board, in ems of body text.
const MOST_OVERHANG: f64 = 6.0;
/// The space between blocks, in ems of body text.
const BLOCK_GAP: f64 = 0.6;

/// The scale of the goal's picture, relative to the start position.
const GOAL_SCALE: f64 = 0.55;
/// The share of the page's width that the start position and the goal may take side by side.
const WIDEST_BOARD_WITH_GOAL: f64 = 0.55;
/// The index of the goal among the blocks, if it is one. It follows the title and the summary.
const GOAL_BLOCK_INDEX: usize = 2;

/// The share of its size that a long title shrinks to before it wraps.
const SMALLEST_TITLE_SCALE: f64 = 0.62;

/// A part of the header. It is a function that sets the part to a given width, as rows.
type Block<'a> = Box<dyn Fn(f64) -> Vec<Picture> + 'a>;

/// Adds the header, and returns the label size of its board.
pub(super) fn add(
    builder: &mut PageBuilder,
    title: &str,
    level: &Level,
    answer: &Answer,
    style: &Style,
) -> Result<f64, LayoutError> {
    let em = style.body_size();
    let label_size = start_label_size(builder, level, answer, style);
    let mut board = level.puzzle.state.picture(style.context.pen(label_size));
    let mut blocks = text_blocks(title, level, answer, style);

    // The goal and the QR code join the board if there is room, and otherwise become blocks.
    let goal_label_size = (label_size * GOAL_SCALE).max(style.legible_size()).min(label_size);
    if let Some(goal) = statement::goal(&level.puzzle, goal_label_size, style) {
        if board.size.width + em + goal.size.width <= builder.width() * WIDEST_BOARD_WITH_GOAL {
            board = beside_bottom_aligned(board, goal, em);
        } else {
            blocks.insert(GOAL_BLOCK_INDEX, picture_block(goal));
        }
    }
    if let Some(code) = qr_code::of(&level.id, level, style) {
        if builder.width() - board.size.width > NARROWEST_COLUMN * em {
            board = stack([board, gap(BLOCK_GAP * em), code]);
        } else {
            blocks.push(picture_block(code));
        }
    }

    add_board_and_blocks(builder, board, &blocks, em)?;
    Ok(label_size)
}

/// Adds the board with the first blocks beside it, and then the other blocks.
fn add_board_and_blocks(
    builder: &mut PageBuilder,
    board: Picture,
    blocks: &[Block],
    em: f64,
) -> Result<(), LayoutError> {
    let column_x = board.size.width + BOARD_GAP * em;
    let column_height = (board.size.height + MOST_OVERHANG * em).min(builder.room());
    let column_room = Size::new(builder.width() - column_x, column_height);
    let (column, blocks_in_column) = fill_column(blocks, column_room, em);

    let mut other_blocks = blocks[blocks_in_column..].iter();
    if blocks_in_column == 0 {
        // The title goes above a board that leaves it no room.
        if let Some(title) = other_blocks.next() {
            builder.add_all(title(builder.width()))?;
        }
        builder.skip(BLOCK_GAP * em);
    }

    let mut row = Picture::new((builder.width(), board.size.height.max(column.size.height)));
    row.place((0.0, 0.0), board);
    row.place((column_x, 0.0), column);
    builder.add(row)?;

    for block in other_blocks {
        builder.skip(BLOCK_GAP * em);
        builder.add_all(block(builder.width()))?;
    }
    Ok(())
}

/// Stacks blocks until one does not fit the room. Returns the stack and the number of its blocks.
fn fill_column(blocks: &[Block], room: Size, em: f64) -> (Picture, usize) {
    let mut column = Picture::default();
    let mut count = 0;
    if room.width < NARROWEST_COLUMN * em {
        return (column, count);
    }

    for block in blocks {
        let space = if count == 0 { 0.0 } else { BLOCK_GAP * em };
        let longer = stack([column.clone(), gap(space), stack(block(room.width))]);
        if longer.size.height > room.height || longer.size.width > room.width + 1.0 {
            break;
        }
        column = longer;
        count += 1;
    }
    (column, count)
}

/// Chooses the label size of the start position.
///
/// The template gives the board's size. A board of many cells may exceed that to be easier to read,
/// but it always stays within the page.
fn start_label_size(builder: &PageBuilder, level: &Level, answer: &Answer, style: &Style) -> f64 {
    let grid = &style.template.grid;
    let unit_size = level.puzzle.state.picture(style.context.pen(1.0)).size;
    // With no diagrams to follow, the board is all that the page has to show.
    let enlargement = if answer.solution().is_some() { 1.0 } else { 1.6 };

    let longer_side =
        (grid.start_board.points() * enlargement).min(builder.width() * 0.3 * enlargement);
    let largest = grid.largest_label.points() * 1.2 * enlargement;
    let wanted = (longer_side / unit_size.max_side()).min(largest);

    let comfortable = (style.legible_size() * 1.6)
        .min(builder.width() * 0.45 / unit_size.width)
        .min(builder.page_room() * 0.3 / unit_size.height);
    let largest_on_page =
        (builder.width() / unit_size.width).min(builder.page_room() * 0.8 / unit_size.height);
    wanted.max(comfortable).max(style.legible_size()).min(largest_on_page)
}

/// The blocks of text in order: the title, the summary, and any remarks, moves and comment.
fn text_blocks<'a>(
    title: &'a str,
    level: &'a Level,
    answer: &'a Answer,
    style: &'a Style,
) -> Vec<Block<'a>> {
    let body_font = style.ink_font(Font::Sans, style.body_size());
    let mut blocks = vec![title_block(title, level, style), summary_block(level, answer, style)];

    let remarks = answer.remarks();
    if !remarks.is_empty() {
        let paragraphs = remarks.iter().map(|remark| (style.say(remark), body_font));
        blocks.push(paragraph_block(paragraphs.collect(), style));
    }

    if answer.solution().is_some_and(|solution| solution.steps().len() > 0) {
        let size = style.template.text.moves.points();
        blocks.push(Box::new(move |width| move_string::of_answer(answer, size, width, style)));
    }

    if let Some(comment) = &level.comment {
        blocks.push(paragraph_block(vec![(comment.clone(), style.note_font(0.9))], style));
    }
    blocks
}

fn title_block<'a>(title: &'a str, level: &'a Level, style: &'a Style) -> Block<'a> {
    Box::new(move |width| title_rows(title, level, width, style))
}

/// A block with the moves that were played already, the result of the search, and the task.
fn summary_block<'a>(level: &Level, answer: &Answer, style: &'a Style) -> Block<'a> {
    let size = style.body_size();
    let mut paragraphs = Vec::new();
    if let Some(moves) = level.played.as_deref() {
        let played = Phrase::new("played").with("moves", moves);
        paragraphs.push((style.say(&played), style.muted_font(size)));
    }
    paragraphs.push((style.say(&answer.summary()), style.ink_font(Font::Bold, size * 1.1)));
    paragraphs.push((style.say_all(&level.puzzle.task()), style.ink_font(Font::Sans, size)));
    paragraph_block(paragraphs, style)
}

/// A block of paragraphs, each in its own text style.
fn paragraph_block(paragraphs: Vec<(String, TextStyle)>, style: &Style) -> Block<'_> {
    Box::new(move |width| {
        paragraphs.iter().flat_map(|(text, font)| style.paragraph(text, *font, width)).collect()
    })
}

/// A block that is the same picture at every width.
fn picture_block<'a>(picture: Picture) -> Block<'a> {
    Box::new(move |_width| vec![picture.clone()])
}

/// Sets the title with a badge for the difficulty at its right, and the credits under it.
fn title_rows(title: &str, level: &Level, width: f64, style: &Style) -> Vec<Picture> {
    let mut credits = credits(level, style);

    // A difficulty that is too wide for a badge joins the credits.
    let mut badge = None;
    if let Some(word) = &level.difficulty {
        let difficulty = Difficulty::named(word, style);
        let picture = difficulty_badge(&difficulty, style);
        if picture.size.width > width / 3.0 {
            credits.push(difficulty.name);
        } else {
            badge = Some(picture);
        }
    }

    // A long title first shrinks, and then wraps. It shrinks a hair more than it must, so that
    // rounding cannot make it wrap.
    let title_width =
        width - badge.as_ref().map_or(0.0, |badge| badge.size.width + style.body_size());
    let font = style.ink_font(Font::Heading, style.template.text.title.points());
    let title = &style.in_heading_case(title);
    let size_for_one_line = style.typesetter().shrunk(title, font, title_width).size * 0.999;
    let size = size_for_one_line.max(font.size * SMALLEST_TITLE_SCALE);
    let mut rows = style.lines(title, font.sized(size), title_width);

    let is_one_line = rows.len() == 1;
    if let Some(badge) = badge
        && let Some(first_row) = rows.first_mut()
    {
        first_row.size.width = width;
        // The badge may reach down beside a second line of the title, but not into the credits.
        if is_one_line {
            first_row.size.height = first_row.size.height.max(badge.size.height);
        }
        first_row.place((width - badge.size.width, 0.0), badge);
    }

    rows.extend(style.lines(&credits.join(" · "), style.note_font(0.9), width));
    rows
}

/// Says where a level comes from: its pack, its number and its author, as far as they are known.
fn credits(level: &Level, style: &Style) -> Vec<String> {
    let mut credits = Vec::new();
    if let Some(pack) = &level.pack {
        credits.push(style.pack_title(pack));
    }
    // A level without a title has its number as the title already.
    if level.title.is_some() {
        credits.push(style.say(&level.number()));
    }
    if let Some(author) = level.author.as_deref() {
        if author.eq_ignore_ascii_case("traditional") {
            credits.push(style.word("traditional"));
        } else {
            credits.push(style.say(&Phrase::new("author").with("author", author)));
        }
    }
    credits
}

/// Sets a difficulty's name flush right, under five dots if it is one of the grades.
fn difficulty_badge(difficulty: &Difficulty, style: &Style) -> Picture {
    let em = style.body_size();
    let name = style.line(&difficulty.name, style.note_font(0.9));
    let dots = difficulty.marks(em, style.theme().ink, style);
    let width = name.width().max(dots.size.width);

    let mut badge = Picture::new((width, em * 2.5));
    badge.place((width - dots.size.width, em * 0.49), dots);
    badge.add(name.ending_at((width, em * 2.25)));
    badge
}
