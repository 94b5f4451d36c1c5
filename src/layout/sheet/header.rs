//! The top of a sheet: the start position, and beside it the title, the length and the moves.

use kurbo::Size;

use crate::layout::difficulty::Difficulty;
use crate::layout::error::LayoutError;
use crate::layout::flow::{Flow, side_by_side, stack, text_row};
use crate::layout::style::Style;
use crate::layout::{move_string, qr_code, statement};
use crate::message::Phrase;
use crate::puzzle::{Answer, Level};
use crate::scene::{Font, Picture, TextStyle};

/// In body text sizes.
const BOARD_GAP: f64 = 1.8;
const NARROWEST_COLUMN: f64 = 17.0;
const BLOCK_GAP: f64 = 0.6;

/// The size of the goal beside the start position, and the share of the width that both may take.
const GOAL_SCALE: f64 = 0.55;
const WIDEST_PAIR: f64 = 0.55;

/// A part of the header that can be set to any width.
type Block<'a> = Box<dyn Fn(f64) -> Vec<Picture> + 'a>;

/// Adds the header, and returns the size of the labels on its board.
pub(super) fn add(
    flow: &mut Flow,
    title: &str,
    level: &Level,
    answer: &Answer,
    style: &Style,
) -> Result<f64, LayoutError> {
    let body = style.template.text.body.points();
    let (board, label_size) = start_board(flow, level, answer, style);
    let mut blocks = blocks(title, level, answer, style);
    let goal_size = (label_size * GOAL_SCALE).max(style.legible()).min(label_size);
    let board = match statement::goal(&level.puzzle, goal_size, style) {
        Some(goal) if board.size.width + body + goal.size.width <= flow.width() * WIDEST_PAIR => {
            side_by_side(board, goal, body)
        }
        Some(goal) => {
            blocks.insert(2, Box::new(move |_| vec![goal.clone()]));
            board
        }
        None => board,
    };
    let board = match qr_code::of(&level.id, level, style) {
        Some(code) if flow.width() - board.size.width > NARROWEST_COLUMN * body => {
            stack([board, Picture::new((0.0, BLOCK_GAP * body)), code])
        }
        Some(code) => {
            blocks.push(Box::new(move |_| vec![code.clone()]));
            board
        }
        None => board,
    };
    let mut blocks = blocks.into_iter().peekable();

    // Blocks stand beside the board while they end near its foot. The rest take the full width.
    let left = board.size.width + BOARD_GAP * body;
    let width = flow.width() - left;
    let deepest = (board.size.height + 6.0 * body).min(flow.room());
    let mut column = Picture::default();
    while let Some(block) = blocks.peek().filter(|_| width >= NARROWEST_COLUMN * body) {
        let gap = Picture::new((0.0, if column.items.is_empty() { 0.0 } else { BLOCK_GAP * body }));
        let longer = stack([column.clone(), gap, stack(block(width))]);
        if longer.size.height > deepest || longer.size.width > width + 1.0 {
            break;
        }
        column = longer;
        blocks.next();
    }
    if column.items.is_empty() {
        // The title goes above a board that leaves it no room.
        let rows = blocks.next().map(|title| title(flow.width())).unwrap_or_default();
        flow.add_all(rows)?;
        flow.skip(BLOCK_GAP * body);
    }
    let mut top = Picture::new((flow.width(), board.size.height.max(column.size.height)));
    top.place((0.0, 0.0), board);
    top.place((left, 0.0), column);
    flow.add(top)?;
    for block in blocks {
        flow.skip(BLOCK_GAP * body);
        flow.add_all(block(flow.width()))?;
    }
    Ok(label_size)
}

/// The start position at the template's size, but legible and within the page.
fn start_board(flow: &Flow, level: &Level, answer: &Answer, style: &Style) -> (Picture, f64) {
    let grid = &style.template.grid;
    let unit = level.puzzle.state.picture(style.context.pen(1.0)).size;
    // With no diagrams to follow, the board is all that the page has to show.
    let enlargement = if answer.solution().is_some() { 1.0 } else { 1.6 };
    let wanted = (grid.start_board.points() * enlargement).min(flow.width() * 0.3 * enlargement)
        / unit.max_side();
    let legible = grid.smallest_label.points();
    let fitting = (flow.width() / unit.width).min(flow.page_room() * 0.8 / unit.height);
    let comfortable = (legible * 1.6)
        .min(flow.width() * 0.45 / unit.width)
        .min(flow.page_room() * 0.3 / unit.height);
    let size = wanted
        .min(grid.largest_label.points() * 1.2 * enlargement)
        .max(comfortable)
        .max(legible)
        .min(fitting);
    (level.puzzle.state.picture(style.context.pen(size)), size)
}

fn blocks<'a>(
    title: &'a str,
    level: &'a Level,
    answer: &'a Answer,
    style: &'a Style,
) -> Vec<Block<'a>> {
    let body = style.template.text.body.points();
    let paragraphs = move |parts: Vec<(String, TextStyle)>| -> Block<'a> {
        Box::new(move |width| {
            parts.iter().flat_map(|(text, font)| style.paragraph(text, *font, width)).collect()
        })
    };
    let mut blocks: Vec<Block> =
        vec![Box::new(move |width| title_rows(title, level, width, style))];

    let played = level.played.as_deref().map(|moves| Phrase::new("played").with("moves", moves));
    let mut summary: Vec<_> =
        played.iter().map(|played| (style.say(played), style.muted(body))).collect();
    summary.push((style.say(&answer.summary()), style.ink(Font::Bold, body * 1.1)));
    summary.push((style.say_all(&level.puzzle.task()), style.ink(Font::Sans, body)));
    blocks.push(paragraphs(summary));
    let remarks: Vec<_> = answer
        .remarks()
        .iter()
        .map(|remark| (style.say(remark), style.ink(Font::Sans, body)))
        .collect();
    if !remarks.is_empty() {
        blocks.push(paragraphs(remarks));
    }

    if answer.solution().is_some_and(|solution| solution.steps().len() > 0) {
        blocks.push(Box::new(move |width| {
            move_string::of_answer(answer, style.template.text.moves.points(), width, style)
        }));
    }
    if let Some(comment) = &level.comment {
        blocks.push(paragraphs(vec![(comment.clone(), style.small(0.9))]));
    }
    blocks
}

/// The title with the difficulty at its right, and under it where the level comes from.
fn title_rows(title: &str, level: &Level, width: f64, style: &Style) -> Vec<Picture> {
    let (sizes, typesetter) = (&style.template.text, style.typesetter());
    let body = sizes.body.points();
    let badge = level.difficulty.as_deref().map(|difficulty| badge(difficulty, style));
    let (badge, wordy) = match badge {
        Some(badge) if badge.size.width > width / 3.0 => {
            (None, level.difficulty.as_deref().map(|word| Difficulty::named(word, style).name))
        }
        badge => (badge, None),
    };
    let room = width - badge.as_ref().map_or(0.0, |badge| badge.size.width + body);

    // A long title first shrinks, and then wraps.
    let full = style.ink(Font::Bold, sizes.title.points());
    let size = (typesetter.shrunk(title, full, room).size * 0.999).max(full.size * 0.62);
    let mut rows: Vec<_> =
        typesetter.wrap(title, full.sized(size), room).into_iter().map(text_row).collect();
    let is_one_line = rows.len() == 1;
    if let Some((first, badge)) = rows.first_mut().zip(badge) {
        let least = if is_one_line { badge.size.height } else { 0.0 };
        first.size = Size::new(width, first.size.height.max(least));
        first.place((width - badge.size.width, 0.0), badge);
    }

    let number = level.title.as_ref().map(|_| style.say(&level.number()));
    let author =
        level.author.as_deref().map(|author| match author.eq_ignore_ascii_case("traditional") {
            true => style.word("traditional"),
            false => style.say(&Phrase::new("author").with("author", author)),
        });
    let pack = level.pack.as_deref().map(|title| style.pack_title(title));
    let credits: Vec<_> = [pack, number, author, wordy].into_iter().flatten().collect();
    rows.extend(
        typesetter.wrap(&credits.join(" · "), style.small(0.9), width).into_iter().map(text_row),
    );
    rows
}

/// The difficulty as a word, under five dots if it is one of the five grades.
fn badge(difficulty: &str, style: &Style) -> Picture {
    let size = style.template.text.body.points();
    let difficulty = Difficulty::named(difficulty, style);
    let (word, dots) =
        (style.line(&difficulty.name, style.small(0.9)), difficulty.dots(size, style.theme().ink));
    let width = word.width().max(dots.size.width);
    let mut badge = Picture::new((width, size * 2.5));
    badge.place((width - dots.size.width, size * 0.49), dots);
    badge.add(word.ending_at((width, size * 2.25)));
    badge
}
