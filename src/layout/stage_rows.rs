//! This file sets a solution as rows of *stages*, three to a row where the page allows. A stage has
//! up to seven moves, a picture of the position after them, and a caption.
//!
//! Short moves stand in a column beside the picture, and long ones in lines under it. An em is the
//! size of a caption.

use kurbo::Size;

use super::boxes::{beside_top_aligned, gap, length_of_each, stack};
use super::solved::SolvedLevel;
use super::statement::draw_to_fit;
use super::steps::track_unit_size;
use super::style::Style;
use super::{move_string, pills};
use crate::message::Phrase;
use crate::puzzle::{Stage, Step};
use crate::scene::{Font, Picture, RichText, Text, needs_space_after};

const MOST_COLUMNS: usize = 3;
const MOST_MOVES_IN_STAGE: usize = 7;
const PILLS_IN_ROW: usize = 3;
/// The space between two stages, and the space between a picture and the moves beside it, in ems.
const COLUMN_GAP: f64 = 0.55;
const MOVES_GAP: f64 = 0.55;
/// The widths that are kept for the moves beside a picture, in ems: with room for a word such as
/// "out", and without. They suit every notation, so that the choice of one does not change the pages.
const MOVES_WIDTHS: [f64; 2] = [3.25, 2.3];
/// Moves that are wider than this many ems go under the picture.
const WIDEST_MOVES_BESIDE: f64 = 4.4;
/// The distance between the baselines of the moves beside a picture, in ems.
const MOVE_PITCH: f64 = 1.44;
/// How many times its least size a picture may grow to, with the moves beside it or under it.
const MOST_GROWTH_BESIDE: f64 = 1.5;
const MOST_GROWTH_ABOVE: f64 = 1.2;

/// How the stages of one solution stand on the page.
#[derive(Clone, Copy)]
struct Format {
    columns: usize,
    column_width: f64,
    label_size: f64,
    has_moves_beside: bool,
}

/// Sets the rows of a solution. `room` is the width of a row, and the greatest height of a picture.
pub(super) fn rows(entry: &SolvedLevel, room: Size, style: &Style) -> Vec<Picture> {
    let solution = entry.solution;
    let steps: Vec<_> = solution.steps().collect();
    let format = choose_format(entry, &steps, room, style);
    style.check_legible(&entry.id, format.label_size);
    let pen = style.context.pen(format.label_size);

    // The stages fill their rows. If some would have a single move, the start takes the first place.
    let places = steps.len().div_ceil(MOST_MOVES_IN_STAGE).max(1).next_multiple_of(format.columns);
    let shows_start = steps.len() < 2 * places && (places > 1 || steps.is_empty());
    let count = (places - usize::from(shows_start)).min(steps.len());

    let mut cells = Vec::new();
    if shows_start {
        let caption = caption("", &solution.start_caption(), format.column_width, style);
        let room = Size::new(format.column_width, room.height);
        let draw = |size| solution.start().state.picture(pen.sized(size));
        let (board, _) = draw_to_fit(room, format.label_size, draw);
        cells.push(Cell { top: board, caption });
    }
    if count > 0 {
        for stage in solution.captioned_stages(entry.answer.metric, count, MOST_MOVES_IN_STAGE) {
            let board = steps[stage.to - 1].track_picture(pen);
            cells.push(stage_cell(&stage, &steps[stage.indices()], board, format, style));
        }
    }
    cells.chunks(format.columns).map(|cells| row(cells, format, room.width, style)).collect()
}

/// The label size at which a solution's pictures have the least size that the look asks for.
///
/// That size is the shorter side of a board that is about square. A long board is measured by most
/// of its longer side.
pub(super) fn least_label_size(entry: &SolvedLevel, style: &Style) -> f64 {
    let unit = track_unit_size(entry.solution, style);
    let side = unit.min_side().max(unit.max_side() * 0.8);
    let exact = (style.look().stage_board.points() / side).max(style.legible_size());
    (exact * 10.0).ceil() / 10.0
}

/// Takes the most columns that leave the pictures their least size, with the moves beside them if
/// that is possible.
fn choose_format(entry: &SolvedLevel, steps: &[Step], room: Size, style: &Style) -> Format {
    let em = style.caption_size();
    let unit = track_unit_size(entry.solution, style);
    let least = least_label_size(entry, style);
    let widest_move = steps.iter().map(|step| written(*step, style).width()).fold(0.0, f64::max);

    // `moves_width` is the width of the moves beside a picture, or `None` if they go under it.
    let format = |columns, moves_width: Option<f64>| {
        let column_width = length_of_each(columns, room.width, COLUMN_GAP * em);
        let (board_width, growth) = match moves_width {
            Some(moves_width) => (column_width - moves_width - MOVES_GAP * em, MOST_GROWTH_BESIDE),
            None => (column_width, MOST_GROWTH_ABOVE),
        };
        let exact =
            (board_width / unit.width).min(room.height * 0.6 / unit.height).min(least * growth);
        // Each label size needs its own symbols in the file, so sizes are rounded down to tenths.
        let label_size = ((exact * 10.0 + 1e-6).floor() / 10.0).max(0.1);
        Format { columns, column_width, label_size, has_moves_beside: moves_width.is_some() }
    };

    let mut moves_widths = Vec::new();
    // A child's moves are pills, which always go under the picture.
    if widest_move <= WIDEST_MOVES_BESIDE * em && !style.look().scenery {
        moves_widths.extend(MOVES_WIDTHS.map(|ems| Some(widest_move.max(ems * em))));
    }
    moves_widths.push(None);

    let largest = format(1, None);
    for columns in (1..=MOST_COLUMNS).rev() {
        for &moves_width in &moves_widths {
            let candidate = format(columns, moves_width);
            if candidate.label_size >= least.min(largest.label_size) {
                return candidate;
            }
        }
    }
    largest
}

/// One place in a row. The captions of a row start at the same height.
struct Cell {
    top: Picture,
    caption: Picture,
}

fn stage_cell(
    stage: &Stage,
    steps: &[Step],
    board: Picture,
    format: Format,
    style: &Style,
) -> Cell {
    let em = style.caption_size();
    let width = format.column_width;
    let top = if format.has_moves_beside {
        let moves_width = width - board.size.width - MOVES_GAP * em;
        beside_top_aligned(board, column_of_moves(steps, moves_width, style), MOVES_GAP * em)
    } else {
        let pills = style.look().scenery.then(|| rows_of_pills(steps, width, style)).flatten();
        let lines = || stack(move_string::ungrouped_rows(steps, em, width - em, style));
        stack([board, gap(em * 0.3), pills.unwrap_or_else(lines)])
    };
    Cell { top, caption: caption(&stage.numbers(), &stage.aim, width, style) }
}

/// A move without the word that may follow it.
fn written(step: Step, style: &Style) -> Text {
    let mut text = RichText::default();
    move_string::push_written(&mut text, &step.text(), style);
    move_string::set(&text, style.caption_size(), style)
}

/// Sets moves one under another. A word such as "out" gets a line of its own if it needs one.
fn column_of_moves(steps: &[Step], width: f64, style: &Style) -> Picture {
    let em = style.caption_size();
    let mut lines = Vec::new();
    for step in steps {
        let whole = move_string::line(&[*step], em, style);
        match move_string::word_after(*step, style) {
            Some(word) if whole.width() > width => {
                lines.push(written(*step, style));
                lines.push(style.fitted_line(&word, style.ink_font(Font::Sans, em), width));
            }
            _ => lines.push(whole),
        }
    }

    let mut column = Picture::new((width, em * MOVE_PITCH * lines.len() as f64 - em * 0.2));
    for (index, line) in lines.into_iter().enumerate() {
        column.add(line.starting_at((0.0, em * (1.0 + MOVE_PITCH * index as f64))));
    }
    column
}

/// The moves as pills that read across, or `None` if those would not be legible.
fn rows_of_pills(steps: &[Step], width: f64, style: &Style) -> Option<Picture> {
    let em = style.caption_size();
    let room = Size::new(width - em, f64::INFINITY);
    let row = |steps: &[Step]| pills::set(steps, room, em * 0.92, steps.len()..=steps.len(), style);
    steps.chunks(PILLS_IN_ROW).map(row).collect::<Option<Vec<_>>>().map(stack)
}

/// A sentence after the numbers of its moves, which may be empty.
fn caption(numbers: &str, sentence: &Phrase, width: f64, style: &Style) -> Picture {
    let font = style.ink_font(Font::Prose, style.caption_size());
    // Neighbouring captions need more space between them than their pictures do.
    let width = width - font.size * 0.8;
    let mut text = RichText::plain(numbers, Font::Bold);
    if needs_space_after(numbers) {
        text.push(" ", Font::Mono);
    }
    style.push_phrase(&mut text, sentence, font);
    stack(style.balanced_rows(&text, font, width))
}

fn row(cells: &[Cell], format: Format, width: f64, style: &Style) -> Picture {
    let em = style.caption_size();
    let tops = cells.iter().map(|cell| cell.top.size.height);
    let caption_top = tops.fold(0.0, f64::max) + em * 0.4;

    let mut row = Picture::new((width, caption_top));
    for (column, cell) in cells.iter().enumerate() {
        let left = column as f64 * (format.column_width + COLUMN_GAP * em);
        row.size.height = row.size.height.max(caption_top + cell.caption.size.height);
        row.place((left, 0.0), cell.top.clone());
        row.place((left, caption_top), cell.caption.clone());
    }
    row
}
