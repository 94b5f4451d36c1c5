//! Cuts the rows of a grid into cells.
//!
//! Cells may be single characters, words, the cells of a spreadsheet, or columns of fixed width in
//! which a space is an empty cell. A board that is typed as one run of cells is broken into rows.

use super::{frame, line};
use crate::source::{
    Drawing, Rows, Token, commonest, fixed_width, is_empty_mark, prose, split_rows,
};

const KLOTSKI_COLUMNS: usize = 4;
const KLOTSKI_CELLS: usize = 20;

/// The fewest letters in one run that are taken for a square, and not for one row.
const FEWEST_LETTERS_IN_SQUARE: usize = 16;

/// The fewest lines of one number each that are taken for a board of tiles.
const FEWEST_TILES_IN_COLUMN: usize = 9;

/// The ways to cut some lines into cells, the likeliest first: as a grid in a frame, if they can be
/// one, and as they stand. There is none if all lines are blank.
///
/// `columns` and `empty_mark` are the board's width and its mark of an empty cell, if the user has
/// given them.
pub(super) fn drawings<'a>(
    lines: &[Token<'a>],
    columns: Option<usize>,
    empty_mark: Option<&str>,
) -> Vec<Drawing<'a>> {
    // A blank line with separators is a spreadsheet's row of empty cells.
    let is_row = |row: &Token| !prose::is_blank(row) || line::separator_of(*row).is_some();
    let rows: Vec<_> = lines.iter().copied().map(line::without_code).filter(is_row).collect();
    let filled_rows: Vec<_> = rows.iter().copied().filter(|row| !prose::is_blank(row)).collect();
    let Some(first_row) = filled_rows.first() else { return Vec::new() };

    let spaces_are_cells = empty_mark == Some(" ");
    let without_cells = Drawing {
        place: first_row.trimmed(),
        is_one_line: filled_rows.len() == 1,
        ..Drawing::default()
    };

    let mut unframed = if spaces_are_cells {
        Drawing { rows: fixed_width(&filled_rows, columns), ..without_cells.clone() }
    } else {
        cut(&unpacked_rows(rows, &filled_rows), without_cells.clone())
    };
    break_run_into_rows(&mut unframed, &filled_rows, columns);

    let mut drawings = match frame::inside(&filled_rows, spaces_are_cells) {
        Some(frame::Inside { rows, openings }) => {
            // A ring of `#` with a `.` for its exit is rather a board with walls, as it stands.
            let is_walled = without_cells.place.starts_with('#') && !openings.is_empty();
            let framed = Drawing { rows, openings, is_framed: true, ..without_cells };
            if is_walled && unframed.size().is_some() {
                vec![unframed, framed]
            } else {
                vec![framed, unframed]
            }
        }
        None => vec![unframed],
    };

    for drawing in &mut drawings {
        for cell in drawing.rows.iter_mut().flatten() {
            *cell = plain_mark(*cell, empty_mark);
        }
    }
    drawings
}

/// A cell without the single quotes of program code, and with `.` for the user's empty mark.
fn plain_mark<'a>(cell: Token<'a>, empty_mark: Option<&str>) -> Token<'a> {
    let mark = if cell.len() > 1 { cell.trim_by(|c| c == '\'') } else { cell };
    if Some(mark.text) == empty_mark { mark.meaning(".") } else { mark }
}

/// The texts of the board's rows. They differ from the lines if the whole board is on one line, or
/// if each row was typed into one cell of a spreadsheet. `filled` are the lines that are not blank.
fn unpacked_rows<'a>(lines: Vec<Token<'a>>, filled: &[Token<'a>]) -> Vec<Token<'a>> {
    if let [only_line] = *filled {
        return line::split_into_rows(line::only_cell(only_line).unwrap_or(only_line));
    }
    let in_one_cell_each: Option<Vec<_>> = filled.iter().copied().map(line::only_cell).collect();
    in_one_cell_each.unwrap_or(lines)
}

/// Gives a drawing its cells, by the separator that most rows have, or else by their marks.
fn cut<'a>(rows: &[Token<'a>], drawing: Drawing<'a>) -> Drawing<'a> {
    let filled: Vec<_> = rows.iter().copied().filter(|row| !prose::is_blank(row)).collect();
    match commonest(filled.iter().copied().map(line::separator_of)).flatten() {
        Some(separator) => cut_sheet(rows, separator, drawing),
        None => Drawing { rows: split_rows(&filled), ..drawing },
    }
}

/// Gives a drawing the cells of a spreadsheet's lines.
fn cut_sheet<'a>(lines: &[Token<'a>], separator: char, drawing: Drawing<'a>) -> Drawing<'a> {
    let mut rows: Rows = Vec::with_capacity(lines.len());
    for line in lines {
        rows.push(line.cells(separator).into_iter().map(dash_as_hyphen).collect());
    }
    let uneven = only_uneven_line(lines, &rows);

    // Some programs leave out the blank cells at the end of a row, and those are put back. But if
    // any row has them, or if empty cells are marked, a short row has lost a cell.
    let marks_empty_cells =
        rows.iter().flatten().any(|cell| !cell.is_empty() && is_empty_mark(cell));
    let has_trailing_blanks = rows.iter().any(|row| row.len() > 1 && row[row.len() - 1].is_empty());
    let omits_trailing_blanks = !has_trailing_blanks && !marks_empty_cells;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    for (row, line) in rows.iter_mut().zip(lines) {
        if omits_trailing_blanks || prose::is_blank(line) {
            row.resize(width, line.after());
        }
    }

    let sheet = Drawing { rows, uneven, is_sheet: true, ..drawing };
    if marks_empty_cells && let Some(board) = fully_marked_board(&sheet) { board } else { sheet }
}

fn dash_as_hyphen(cell: Token) -> Token {
    if matches!(cell.text, "–" | "—") { cell.meaning("-") } else { cell }
}

/// The line whose number of cells differs from the usual one, if there is just one such line.
fn only_uneven_line<'a>(lines: &[Token<'a>], rows: &[Vec<Token>]) -> Option<Token<'a>> {
    let usual_width = commonest(rows.iter().map(Vec::len))?;
    let mut uneven = lines.iter().zip(rows).filter(|(_, row)| row.len() != usual_width);
    let (line, _) = uneven.next()?;
    uneven.next().is_none().then_some(*line)
}

/// A sheet without its margin and its blank rows, if no blank cell is left then. Whoever marks the
/// empty cells marks them all, so the blank ones are no part of the board.
fn fully_marked_board<'a>(sheet: &Drawing<'a>) -> Option<Drawing<'a>> {
    let mut board = sheet.filled();
    board.rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    let is_fully_marked = board.cells().all(|cell| !cell.is_empty());
    is_fully_marked.then_some(board)
}

/// If the board is one run of cells, on one line or with a tile on each line, breaks it into rows.
fn break_run_into_rows<'a>(drawing: &mut Drawing<'a>, lines: &[Token<'a>], columns: Option<usize>) {
    let column = tiles_in_column(lines);
    let mut run = match (&column, &drawing.rows[..]) {
        (Some(tiles), _) => &tiles[..],
        // A slash marks the end of a row, so `1 0/` is meant as one row.
        (None, [row]) if !lines[0].contains('/') => &row[..],
        (None, _) => return,
    };

    // One cell may be the mark of the gap.
    let are_numbers = run.iter().filter(|cell| cell.number().is_none()).count() <= 1;
    if are_numbers && starts_with_side(run) {
        run = &run[1..];
    }

    let width = columns.or_else(|| usual_width(run, are_numbers)).unwrap_or(run.len());
    drawing.rows = run.chunks(width.max(1)).map(<[_]>::to_vec).collect();
    drawing.is_one_line = true;
}

/// The tiles of a board that is typed with one tile on each line.
fn tiles_in_column<'a>(lines: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    if lines.len() < FEWEST_TILES_IN_COLUMN {
        return None;
    }
    let words: Vec<_> = lines.iter().flat_map(|line| line.words()).collect();
    let is_tile = |word: &Token| word.len() <= 2 && word.number().is_some();
    // If all lines had two digits, they would rather be the rows of a narrow board.
    let has_single_digit = words.iter().any(|word| word.len() == 1);
    (words.len() == lines.len() && words.iter().all(is_tile) && has_single_digit).then_some(words)
}

/// Whether the first number of a run is the side of the square that the others make.
fn starts_with_side(run: &[Token]) -> bool {
    let [first, others @ ..] = run else { return false };
    let side = line::square_side(others.len());
    side.is_some() && first.number() == side
}

/// The width of the square, or of Klotski's tray, that a run of cells fills.
fn usual_width(run: &[Token], are_numbers: bool) -> Option<usize> {
    if let Some(side) = line::square_side(run.len())
        && (are_numbers || run.len() >= FEWEST_LETTERS_IN_SQUARE)
    {
        return Some(side);
    }
    // Single digits may be the labels of blocks, but longer numbers are tiles.
    let are_labels = !are_numbers || run.iter().all(|cell| cell.len() == 1);
    (run.len() == KLOTSKI_CELLS && are_labels).then_some(KLOTSKI_COLUMNS)
}
