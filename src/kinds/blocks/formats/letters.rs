//! A grid with a label for each piece: Klotski, or any tray that has a goal.

use crate::message::Setting;
use crate::source::{Drawing, Hints, Reading, Token, commonest, is_empty_mark, problem};

/// Whether a grid is 4 wide and has a piece of 2×2 cells.
fn is_like_klotski(drawing: &Drawing) -> bool {
    let is_square = |above: &[Token], below: &[Token]| {
        !is_empty_mark(&above[0])
            && above[0].text != "#"
            && above.iter().chain(below).all(|cell| cell.eq_ignore_ascii_case(&above[0]))
    };
    let has_square = |rows: &[Vec<Token>]| {
        rows[0].windows(2).zip(rows[1].windows(2)).any(|(above, below)| is_square(above, below))
    };
    commonest(drawing.rows.iter().map(Vec::len)) == Some(4)
        && drawing.rows.windows(2).any(has_square)
}

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    const HELP: &str = "if the tray is as it should be, say so with `{}`";
    let filled = drawn.filled();
    let tray = if filled.size() == Some([4, 5]) { &filled } else { drawn };
    let is_told = hints.is_kind_named || (hints.has_goal && !tray.is_numbered());
    (is_told || is_like_klotski(tray)).then_some(())?;
    // A dash is a gate, unless nothing else is an empty cell.
    let has_gates = tray.cells().any(|cell| cell.text != "-" && is_empty_mark(cell));
    let is_empty = |cell: Token| matches!(cell.text, "" | "_") || (cell.text == "-" && !has_gates);
    let mut reading = tray.reading(|cell| if is_empty(cell) { "." } else { cell.text }.to_owned());
    let (empties, blocks) =
        (tray.cells().filter(|at| is_empty_mark(at)).count(), Setting::Kind.set_to("blocks"));
    if empties == 0 {
        reading
            .faults
            .push(problem!(tray.place, "this tray has no empty cell"; "type `.` for each"));
    } else if tray.is_capitalised() && !hints.is_kind_named {
        reading.faults.push(problem!(tray.place,
            "each row starts with a capital, which may be a piece or a word processor's doing"; HELP, blocks));
    } else if !is_told && empties > 4 && tray.cells().all(|cell| tray.count(cell) > 1) {
        // A doubled row makes a square of a car.
        reading.notes.push(problem!(tray.place, "this grid is taken for Klotski"; HELP, blocks));
    }
    Some(reading)
}
