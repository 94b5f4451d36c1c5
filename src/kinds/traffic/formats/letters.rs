//! A grid in the toy's letters, drawn or typed into the cells of a spreadsheet.

use std::ops::Range;

use super::parking::TOY;
use crate::message::Setting;
use crate::source::{Drawing, Hints, Reading, Token, commonest, is_empty_mark, problem};

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    if (hints.has_goal || drawn.is_numbered()) && !hints.is_kind_named {
        return None;
    }
    let (board, is_capitalised) = (on_sheet(drawn, hints), drawn.is_capitalised());
    let shown = board.as_ref().unwrap_or(drawn);
    let mut reading = shown.reading(|cell| match cell.text {
        "" | "-" | "_" => ".".to_owned(),
        label if is_capitalised => label.to_lowercase(),
        label => label.to_owned(),
    });
    let is_like_database = shown.count("A") > 0 && shown.count("o") > TOY;
    reading.is_far = is_like_database || !(hints.is_expected || is_like_board(shown));
    reading.choice = Some(("with x as the red car".into(), Setting::From.set_to("classic")));
    note_shape(shown, hints.target.unwrap_or("x"), &mut reading);
    let open = || {
        problem!(drawn.place, "empty rows or columns around this sheet may or may not be part of the \
            board"; "type `.` in the board's empty cells, give its size with {}, or take every cell \
            with `{}`", Setting::Size.named(), Setting::From.set_to("spreadsheet"))
    };
    let [typed, taken] = [drawn, shown].map(|sheet| sheet.rows.len());
    let is_assumed = taken < typed || (typed < TOY && drawn.size() == Some([typed; 2]));
    if board.is_none() {
        reading.faults.push(open());
    } else if drawn.is_sheet && is_assumed && !shown.has_size && !hints.takes_every_cell {
        reading.notes.push(open());
    }
    Some(reading)
}

fn is_like_board(drawing: &Drawing) -> bool {
    let count = |is: fn(&Token) -> bool| drawing.cells().filter(|cell| is(cell)).count();
    let width = commonest(drawing.rows.iter().map(Vec::len)).unwrap_or(0);
    let even = drawing.rows.iter().filter(|row| row.len().abs_diff(width) < 2).count();
    let is_stray = |at: &Token| at.len() > 3 || at.contains(['(', ')', '{', '}', '=', '/', ':']);
    (drawing.rows.len() > 1 || width > 15)
        && (8 * count(is_stray) < count(|_| true) && 2 * even >= drawing.rows.len())
        && count(|cell| cell.starts_with(char::is_alphabetic)) > 1
        && count(|cell| is_empty_mark(cell) || cell.eq_ignore_ascii_case("x")) > 1
}

/// Tells of a shape that may be a slip, and takes the exit from a gap in the frame.
pub fn note_shape(drawing: &Drawing, target: &str, reading: &mut Reading) {
    let size = drawing.size().filter(|[columns, rows]| columns != rows && !drawing.has_size);
    reading.notes.extend(size.map(|[columns, rows]| {
        problem!(drawing.place, "this board is {columns} wide and {rows} high, and so not square";
            "look for a missing or doubled row, or confirm the size in a line above or with {}",
            Setting::Size.named())
    }));
    let [gap, others @ ..] = &drawing.openings[..] else { return };
    reading.fields.supply("exit", gap.mark.node(gap.side));
    let has_target = |row: &Vec<Token>| row.iter().any(|cell| cell.eq_ignore_ascii_case(target));
    let lane = drawing.rows.iter().position(has_target);
    if !others.is_empty() || gap.side != "right" || gap.lane != lane {
        reading.notes.push(problem!(gap.mark, "by this gap, the exit is taken to be at the {}, \
            in the target's lane", gap.side; "leave one gap, where the target drives out"));
    }
}

/// A sheet has empty rows and columns around its board, and loses those at its end. They are
/// dropped only where the board's own edges are plain to see.
fn on_sheet<'a>(sheet: &Drawing<'a>, hints: Hints) -> Option<Drawing<'a>> {
    let shape = sheet.size().zip(sheet.bounds()).filter(|_| sheet.is_sheet);
    let Some(([width, height], [across, down])) = shape else { return Some(sheet.clone()) };
    if let Some([columns, rows]) = hints.size.filter(|[x, y]| width <= *x && height <= *y) {
        let mut board = Drawing { has_size: true, ..sheet.clone() };
        board.rows.resize(rows.min(99), Vec::new());
        board.rows.iter_mut().for_each(|row| row.resize(columns.min(99), sheet.place.after()));
        return Some(board);
    }
    let starts = |used: &Range<usize>, length: usize, side: usize| {
        used.end.saturating_sub(side)..(used.start + 1).min((length + 1).saturating_sub(side))
    };
    let is_red = |row: &Vec<Token>| row.iter().filter(|c| matches!(c.text, "x" | "X")).count() > 1;
    let has_red_car = |top: &usize| sheet.rows.get(top + 2).is_some_and(is_red);
    let (tops, side) = (starts(&down, height, TOY), height.min(width));
    let top = tops.clone().find(has_red_car).or((tops.len() == 1).then_some(tops.start));
    let holds_square = starts(&down, height, side).len() * starts(&across, width, side).len() > 0;
    let is_plain = height != width || width == TOY || (across.len(), down.len()) == (TOY, TOY);
    // A stray separator adds columns on the right, so those go first.
    let is_open = match top.zip(starts(&across, width, TOY).next()) {
        Some((top, left)) if is_plain && !(hints.takes_every_cell && height == width) => {
            return Some(sheet.cropped([left..left + TOY, top..top + TOY]));
        }
        Some(_) => true,
        None => height != width && (holds_square || (height.max(width) == TOY && has_red_car(&0))),
    };
    (!is_open || hints.takes_every_cell).then(|| sheet.clone())
}
