//! A grid with a label for each piece: Klotski, or any tray that has a goal.

use crate::message::Setting;
use crate::source::{Drawing, Hints, Opening, Reading, Token, commonest, is_empty_mark, problem};

/// Whether a grid is 4 wide and has a piece of 2×2 cells.
fn is_like_klotski(drawing: &Drawing) -> bool {
    let is_piece = |cell: &Token| !is_empty_mark(cell) && cell.text != "#";
    let is_square = |(a, b): (&[Token], &[Token])| {
        is_piece(&a[0]) && a.iter().chain(b).all(|cell| cell.eq_ignore_ascii_case(&a[0]))
    };
    let mut pairs = drawing.rows.windows(2).flat_map(|at| at[0].windows(2).zip(at[1].windows(2)));
    commonest(drawing.rows.iter().map(Vec::len)) == Some(4) && pairs.any(is_square)
}

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    const HELP: &str = "if the tray is as it should be, say so with `{}`";
    let filled = drawn.is_sheet.then(|| drawn.filled());
    let tray = filled.as_ref().filter(|tray| tray.size() == Some([4, 5])).unwrap_or(drawn);
    let is_told = hints.is_kind_named || (hints.has_goal && !tray.is_numbered());
    (is_told || is_like_klotski(tray)).then_some(())?;
    // A dash is a gate, unless nothing else is an empty cell.
    let has_gates = tray.cells().any(|cell| cell.text != "-" && is_empty_mark(cell));
    let is_empty = |cell: Token| matches!(cell.text, "" | "_") || (cell.text == "-" && !has_gates);
    let mut reading = tray.reading(|cell| if is_empty(cell) { "." } else { cell.text }.to_owned());
    // Other programs give each shape a digit, and the mistakes of such a tray would only mislead.
    reading.is_far = !is_told && !hints.is_expected && tray.cells().all(|at| at.number().is_some());
    let empties = tray.cells().filter(|cell| is_empty_mark(cell)).count();
    let has_no_singles = tray.cells().all(|cell| tray.count(cell) > 1);
    let (place, blocks) = (tray.place, Setting::Kind.set_to("blocks"));
    if empties == 0 {
        reading.faults.push(problem!(place, "this tray has no empty cell"; "type `.` for each"));
    } else if tray.is_capitalised() && !hints.is_kind_named {
        let problem = problem!(place, "each row starts with a capital, which may be a piece of its \
            own or a word processor's doing"; HELP, blocks);
        reading.faults.push(problem);
    } else if !is_told && empties > 4 && has_no_singles && tray.has_doubled_row() {
        // A doubled row makes a square of a car.
        let problem = problem!(place, "this grid could be Klotski, or cars with a doubled row";
            HELP, blocks);
        reading.notes.push(problem.question("Klotski"));
    }
    let is_astray = |gap: &&Opening| !hints.has_goal && (gap.side, gap.lane) != ("bottom", Some(1));
    let note = |gap: &Opening| {
        problem!(gap.mark, "Klotski's goal is at the bottom centre, and not at this gap";
            "draw the goal below the tray, under the line `Goal:`")
        .question("the bottom centre")
    };
    reading.notes.extend(tray.openings.iter().find(is_astray).map(note));
    Some(reading)
}
