//! Reads a grid in the toy's letters, in which `x` is the target. The grid may be drawn as text, or
//! typed into the cells of a spreadsheet.

use super::database::MOST_CELLS_OF_LORRY_O;
use super::notes::{ask_about_shape, take_exit_from_frame};
use super::sheet::{self, LocatedBoard};
use crate::message::Setting;
use crate::source::{
    Assumptions, Drawing, Problem, Reading, Token, commonest, is_empty_mark, problem,
};

/// A single line must have this many cells to look like a board. They make one of 4×4.
const FEWEST_CELLS_ON_ONE_LINE: usize = 16;

/// A mark of more bytes than this is a word, and unlikely to be a label.
const LONGEST_LABEL: usize = 3;

/// In something that looks like a board, fewer than one cell in this many is a word or code.
const CELLS_PER_STRAY: usize = 8;

pub fn read<'a>(drawing: &Drawing<'a>, assumptions: Assumptions) -> Option<Reading<'a>> {
    // A goal, or a number in each cell, points to another kind of puzzle.
    if (assumptions.has_goal || drawing.is_numbered()) && !assumptions.is_kind_named {
        return None;
    }
    let target = assumptions.target.unwrap_or("x");
    let LocatedBoard { board, is_uncertain } = sheet::locate_board(drawing, assumptions);

    if let Some(mark) = exit_mark(&board, target) {
        let fault = problem!(mark, "`{mark}` stands outside the board, in the target's row";
            "if it marks the exit, remove it; the line `[exit: left]` in a comment gives that side");
        let reading = Reading::new(drawing.place, 0, |_| Err(fault.into()));
        return Some(Reading { takes_heading: true, is_far: !is_like_board(&board), ..reading });
    }

    // A word processor may have begun each row with a capital.
    let is_capitalised = drawing.is_capitalised();
    let mut reading = board.reading(|cell| match cell.text {
        "" | "-" | "_" => ".".to_owned(),
        label if is_capitalised => label.to_lowercase(),
        label => label.to_owned(),
    });

    let is_like_database = board.count("A") > 0 && board.count("o") > MOST_CELLS_OF_LORRY_O;
    reading.is_far = is_like_database || !(assumptions.is_expected || is_like_board(&board));
    reading.choice = Some(("with x as the red car".into(), Setting::FROM.set_to("classic")));

    if is_uncertain {
        reading.notes.push(question_on_margins(drawing, &board, assumptions));
    } else {
        ask_about_shape(&board, &mut reading);
    }
    take_exit_from_frame(&board, target, &mut reading);
    Some(reading)
}

/// Asks whether `board` is the part of a sheet that was meant. The help suggests giving a size only
/// if that would settle it.
fn question_on_margins(sheet: &Drawing, board: &Drawing, assumptions: Assumptions) -> Problem {
    let size @ [columns, rows] = board.size().unwrap_or_default();
    let with_size = sheet::locate_board(sheet, Assumptions { size: Some(size), ..assumptions });
    let help = if with_size.is_uncertain {
        "{} cannot say where it starts, so type `.` in the board's empty cells, or take every cell \
         with `{}`"
    } else {
        "type `.` in the board's empty cells, give its size with {}, or take every cell with `{}`"
    };

    let problem = problem!(sheet.place,
        "empty rows or columns around this sheet may or may not be part of the board";
        help, Setting::SIZE.named(), Setting::FROM.set_to("spreadsheet"));
    problem.question(format!("a board of {columns}×{rows} cells"))
}

/// Finds a mark that was probably meant to show the exit, as the `>` in `xx.a..>`: a letter or an
/// arrow that occurs only once, and makes the target's row one cell longer than all the others.
fn exit_mark<'a>(drawing: &Drawing<'a>, target: &str) -> Option<Token<'a>> {
    let width = commonest(drawing.rows.iter().map(Vec::len))?;
    let uneven_rows: Vec<_> = drawing.rows.iter().filter(|row| row.len() != width).collect();
    let [row] = uneven_rows[..] else { return None };

    let has_target = row.iter().any(|cell| cell.eq_ignore_ascii_case(target));
    if !has_target || row.len() != width + 1 {
        return None;
    }

    let is_sign = |mark: &Token| {
        let is_letter_or_arrow = mark.contains(|c: char| c.is_alphabetic() || "<>←→".contains(c));
        is_letter_or_arrow && drawing.count(mark) == 1
    };
    [row[width], row[0]].into_iter().find(is_sign)
}

/// Whether a drawing is so much like a board that its mistakes are worth reporting. It may
/// otherwise be a piece of prose or of code.
fn is_like_board(drawing: &Drawing) -> bool {
    let count = |test: fn(&Token) -> bool| drawing.cells().filter(|cell| test(cell)).count();
    let rows = drawing.rows.len();
    let width = commonest(drawing.rows.iter().map(Vec::len)).unwrap_or(0);

    let is_large_enough = rows > 1 || width >= FEWEST_CELLS_ON_ONE_LINE;

    let strays = count(|cell| {
        cell.len() > LONGEST_LABEL || cell.contains(['(', ')', '{', '}', '=', '/', ':'])
    });
    let has_few_strays = CELLS_PER_STRAY * strays < drawing.cells().count();

    let even_rows = drawing.rows.iter().filter(|row| row.len().abs_diff(width) <= 1).count();
    let is_mostly_even = 2 * even_rows >= rows;

    let has_cars = drawing.is_framed || count(|cell| cell.starts_with(char::is_alphabetic)) > 1;
    let has_usual_marks = count(|cell| is_empty_mark(cell) || cell.eq_ignore_ascii_case("x")) > 1;

    is_large_enough && has_few_strays && is_mostly_even && has_cars && has_usual_marks
}
