//! The answer key of a worksheet, which takes one page if it can be legible there.
//!
//! Several formats are tried, from the most generous to the tightest, and the first that fits is
//! taken. The answers stand in *bands*, each of which has one answer for every column.

use kurbo::Size;

use crate::layout::boxes::{beside_top_aligned, gap, stack};
use crate::layout::cell::name_line;
use crate::layout::error::LayoutError;
use crate::layout::move_string;
use crate::layout::page_builder::PageBuilder;
use crate::layout::solved::{SolvedLevel, one_of_each_kind};
use crate::layout::statement::draw_to_fit;
use crate::layout::steps;
use crate::layout::style::Style;
use crate::puzzle::SolutionStyle;
use crate::scene::Picture;

/// One way to set the answers.
#[derive(Clone, Copy)]
struct KeyFormat {
    columns: usize,
    /// The type size of the moves, as a multiple of the template's size for moves.
    text_scale: f64,
    /// The label size of the board beside each answer, as a multiple of the smallest legible size.
    /// It is 0 for no board.
    board_scale: f64,
}

/// The format for a key that takes several pages anyway, and so may as well be easy to read.
const PLAIN_FORMAT: KeyFormat = KeyFormat { columns: 1, text_scale: 1.0, board_scale: 0.0 };

/// The formats to try, in order.
const FORMATS: [KeyFormat; 9] = [
    KeyFormat { columns: 2, text_scale: 1.2, board_scale: 2.4 },
    KeyFormat { columns: 1, text_scale: 1.3, board_scale: 1.6 },
    KeyFormat { columns: 1, text_scale: 1.2, board_scale: 1.3 },
    KeyFormat { columns: 1, text_scale: 1.0, board_scale: 1.0 },
    KeyFormat { columns: 2, text_scale: 1.0, board_scale: 1.0 },
    PLAIN_FORMAT,
    KeyFormat { columns: 2, text_scale: 0.85, board_scale: 0.0 },
    KeyFormat { columns: 3, text_scale: 0.7, board_scale: 0.0 },
    KeyFormat { columns: 1, text_scale: 0.7, board_scale: 0.0 },
];

/// The space above a band, the space between columns and the least width of a column, in ems of
/// body text.
const BAND_GAP: f64 = 0.6;
const COLUMN_GAP: f64 = 1.5;
const NARROWEST_COLUMN: f64 = 14.0;

/// Adds an explanation of the notation, and then all answers.
pub(super) fn add(
    builder: &mut PageBuilder,
    entries: &[SolvedLevel],
    style: &Style,
) -> Result<(), LayoutError> {
    let em = style.body_size();
    let page = Size::new(builder.width(), builder.page_room());
    builder.add_all(style.paragraph(
        &notations(entries, style),
        style.note_font(0.9),
        page.width,
    ))?;

    let fits = |format: &KeyFormat| fits_in(builder.room(), entries, *format, page, style);
    let format = FORMATS.into_iter().find(fits).unwrap_or(PLAIN_FORMAT);
    for band in bands(entries, format, page, style) {
        builder.glue(em * BAND_GAP, em * 2.0);
        // A band stays on one page if it can. Otherwise its name stays with the row that follows.
        let height = total_height(&band);
        if height <= page.height {
            builder.require(height)?;
        } else {
            builder.require(total_height(band.iter().take(2)).min(page.height))?;
        }
        builder.add_all(band)?;
    }
    builder.justify();
    Ok(())
}

/// A line for each kind, which explains how its moves are written.
fn notations(entries: &[SolvedLevel], style: &Style) -> String {
    let with_moves = entries.iter().filter(|entry| entry.solution.steps().len() > 0);
    let examples = one_of_each_kind(with_moves).into_iter();
    let lines: Vec<_> =
        examples.map(|entry| steps::key(entry.solution, false, true, style)).collect();
    lines.join("\n")
}

/// Whether all answers fit into a height in this format, without any warning.
fn fits_in(
    room: f64,
    entries: &[SolvedLevel],
    format: KeyFormat,
    page: Size,
    style: &Style,
) -> bool {
    let em = style.body_size();
    let (bands, has_no_warning) = style.trial(|| bands(entries, format, page, style));
    let height = total_height(bands.iter().flatten()) + bands.len() as f64 * (em * BAND_GAP);
    let is_wide_enough = page.width >= format.columns as f64 * em * NARROWEST_COLUMN;
    has_no_warning && is_wide_enough && height <= room
}

fn total_height<'a>(rows: impl IntoIterator<Item = &'a Picture>) -> f64 {
    rows.into_iter().map(|row| row.size.height).sum()
}

/// The rows of each band. A band of several columns is a single row, so no page can break within
/// it.
fn bands(
    entries: &[SolvedLevel],
    format: KeyFormat,
    page: Size,
    style: &Style,
) -> Vec<Vec<Picture>> {
    let column_gap = style.body_size() * COLUMN_GAP;
    let pitch = (page.width + column_gap) / format.columns as f64;
    let room = Size::new(pitch - column_gap, page.height);
    if format.columns == 1 {
        return entries.iter().map(|entry| answer(entry, format, room, style)).collect();
    }

    let mut bands = Vec::new();
    for neighbours in entries.chunks(format.columns) {
        let mut row = Picture::new((page.width, 0.0));
        for (column, entry) in neighbours.iter().enumerate() {
            let answer = stack(answer(entry, format, room, style));
            row.size.height = row.size.height.max(answer.size.height);
            row.place((column as f64 * pitch, 0.0), answer);
        }
        bands.push(vec![row]);
    }
    bands
}

/// The rows of one answer: its name, and its moves beside or under any board.
fn answer(entry: &SolvedLevel, format: KeyFormat, room: Size, style: &Style) -> Vec<Picture> {
    let size = (style.template.text.moves.points() * format.text_scale).max(style.legible_size());
    let moves = |width| move_string::of_answer(entry.answer, size, width, style);
    let mut rows = vec![head(entry, size, room.width, style)];

    if let Some(board) = board(entry, format, room, style) {
        let space = size * 1.2;
        let width_beside = room.width - (board.size.width + space);
        if width_beside >= size * 12.0 {
            let moves = stack(moves(width_beside));
            if moves.size.height <= room.height * 0.5 {
                rows.push(beside_top_aligned(board, moves, space));
                return rows;
            }
        }
        rows.push(board);
        rows.push(gap(size * 0.3));
    }
    rows.extend(moves(room.width));
    rows
}

/// The puzzle's name, with its length at the right if that is short. `size` is that of the moves.
fn head(entry: &SolvedLevel, size: f64, width: f64, style: &Style) -> Picture {
    let font = style.muted_font((size * 0.85).max(style.legible_size()));
    let length = style.line(&entry.length_in_words(style), font);
    let shows_length = length.width() < width * 0.5;

    let kept_free = if shows_length { length.width() + size } else { 0.0 };
    let mut name = name_line(entry, size * 1.2, width, kept_free, style.theme().ink, style);
    if shows_length {
        name.add(length.ending_at((width, size * 1.08)));
    }
    stack([name, gap(size * 0.25)])
}

/// The start position, if the format has boards. A finished picture is the answer itself, so that
/// is shown in every format.
fn board(entry: &SolvedLevel, format: KeyFormat, room: Size, style: &Style) -> Option<Picture> {
    let room = Size::new(room.width, room.height * 0.8);
    let legible = style.legible_size();
    let pen = |size| style.context.pen(size);

    let (board, label_size) = match entry.solution.style() {
        SolutionStyle::MoveByMove if format.board_scale == 0.0 => return None,
        SolutionStyle::MoveByMove => {
            let start = |size| entry.level.puzzle.state.picture(pen(size));
            draw_to_fit(room, legible * format.board_scale, start)
        }
        SolutionStyle::FinishedPicture => {
            let end = |size| entry.solution.end_picture(pen(size));
            draw_to_fit(room, legible * format.board_scale.max(1.0), end)
        }
    };
    style.check_legible(&entry.id, label_size);
    Some(board)
}
