//! A grid in the toy's letters, drawn or typed into the cells of a spreadsheet.

use super::parking::TOY;
use super::sheet;
use crate::message::Setting;
use crate::source::{
    AS_IT_STANDS, Drawing, Hints, Reading, Token, commonest, is_empty_mark, problem,
};

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    if (hints.has_goal || drawn.is_numbered()) && !hints.is_kind_named {
        return None;
    }
    let placed = sheet::place(drawn, hints);
    let is_capitalised = drawn.is_capitalised();
    let shown = &placed.board;
    if let Some(mark) = exit_mark(shown, hints.target.unwrap_or("x")) {
        let fault = problem!(mark, "`{mark}` stands outside the board, in the target's row";
            "if it marks the exit, remove it; the line `[exit: left]` in a comment gives that side");
        let reading = Reading::new(drawn.place, 0, |_| Err(fault.into()));
        return Some(Reading { takes_heading: true, is_far: !is_like_board(shown), ..reading });
    }
    let mut reading = shown.reading(|cell| match cell.text {
        "" | "-" | "_" => ".".to_owned(),
        label if is_capitalised => label.to_lowercase(),
        label => label.to_owned(),
    });
    let is_like_database = shown.count("A") > 0 && shown.count("o") > TOY;
    reading.is_far = is_like_database || !(hints.is_expected || is_like_board(shown));
    reading.choice = Some(("with x as the red car".into(), Setting::From.set_to("classic")));
    if placed.is_open {
        let size @ [columns, rows] = shown.size().unwrap_or_default();
        let help = match sheet::place(drawn, Hints { size: Some(size), ..hints }).is_open {
            false => {
                "type `.` in the board's empty cells, give its size with {}, or take every \
                      cell with `{}`"
            }
            true => {
                "{} cannot say where it starts, so type `.` in the board's empty cells, or \
                     take every cell with `{}`"
            }
        };
        let problem = problem!(drawn.place, "empty rows or columns around this sheet may or may not \
            be part of the board"; help, Setting::Size.named(), Setting::From.set_to("spreadsheet"));
        reading.notes.push(problem.question(format!("a board of {columns}×{rows} cells")));
    } else {
        ask_about_shape(shown, &mut reading);
    }
    take_exit(shown, hints.target.unwrap_or("x"), &mut reading);
    Some(reading)
}

/// A mark of its own that makes the target's row longer than all the others.
fn exit_mark<'a>(drawing: &Drawing<'a>, target: &str) -> Option<Token<'a>> {
    let width = commonest(drawing.rows.iter().map(Vec::len))?;
    let uneven: Vec<_> = drawing.rows.iter().filter(|row| row.len() != width).collect();
    let [row] = uneven[..] else { return None };
    let has_target = row.iter().any(|cell| cell.eq_ignore_ascii_case(target));
    (has_target && row.len() == width + 1).then_some(())?;
    let is_sign = |mark: &Token| {
        let is_letter_or_arrow = mark.contains(|c: char| c.is_alphabetic() || "<>←→".contains(c));
        is_letter_or_arrow && drawing.count(mark) == 1
    };
    [row[width], row[0]].into_iter().find(is_sign)
}

fn is_like_board(drawing: &Drawing) -> bool {
    let count = |is: fn(&Token) -> bool| drawing.cells().filter(|cell| is(cell)).count();
    let width = commonest(drawing.rows.iter().map(Vec::len)).unwrap_or(0);
    let even = drawing.rows.iter().filter(|row| row.len().abs_diff(width) < 2).count();
    let is_stray = |at: &Token| at.len() > 3 || at.contains(['(', ')', '{', '}', '=', '/', ':']);
    (drawing.rows.len() > 1 || width > 15)
        && (8 * count(is_stray) < count(|_| true) && 2 * even >= drawing.rows.len())
        && (drawing.is_framed || count(|cell| cell.starts_with(char::is_alphabetic)) > 1)
        && count(|cell| is_empty_mark(cell) || cell.eq_ignore_ascii_case("x")) > 1
}

/// Asks about a board that is not square, since a lost or a doubled row makes one.
pub fn ask_about_shape(drawing: &Drawing, reading: &mut Reading) {
    let size = drawing.size().filter(|[columns, rows]| columns != rows && !drawing.has_size);
    let Some([columns, rows]) = size else { return };
    let size = format!("{columns}x{rows}");
    let problem = problem!(drawing.place, "this board is {columns} wide and {rows} high, and so \
        not square"; "look for a missing or doubled row, or confirm the size with `{}` or with the \
        line `{}` above the board", Setting::Size.set_to(&size), size.into());
    reading.notes.push(problem.question(AS_IT_STANDS));
}

/// Takes the exit from a gap in the frame. It asks unless there is one gap, in the target's lane.
pub fn take_exit(drawing: &Drawing, target: &str, reading: &mut Reading) {
    let [gap, others @ ..] = &drawing.openings[..] else { return };
    reading.fields.supply("exit", gap.mark.node(gap.side));
    let lane = drawing.rows.iter().enumerate().find_map(|(row, cells)| {
        let column = cells.iter().position(|cell| cell.eq_ignore_ascii_case(target))?;
        Some(if matches!(gap.side, "left" | "right") { row } else { column })
    });
    if !others.is_empty() || gap.lane != lane {
        let problem = problem!(gap.mark, "the frame should have one gap, in the target's lane";
            "leave one gap, where the target drives out");
        reading.notes.push(problem.question(format!("an exit at the {}, in that lane", gap.side)));
    }
}
