//! A tray as a plain grid, in which each piece has a label of its own.
//!
//! ```text
//! abbc
//! axxc
//! dxxe
//! hfg.
//! i...
//! ```
//!
//! A traffic board is typed in just the same way. So a grid is only taken for sliding blocks if the
//! user names the kind, if it comes with a goal, or if it looks like Klotski.

use crate::message::Setting;
use crate::source::{
    Assumptions, Drawing, Opening, Problem, Reading, Token, commonest, is_empty_mark, problem,
};

const KLOTSKI_COLUMNS: usize = 4;
const KLOTSKI_ROWS: usize = 5;

/// The help for a doubt that naming the kind settles.
const NAME_THE_KIND: &str = "if the tray is as it should be, say so with `{}`";

pub fn read<'a>(drawn: &Drawing<'a>, assumptions: Assumptions) -> Option<Reading<'a>> {
    let cropped = cropped_to_klotski(drawn);
    let tray = cropped.as_ref().unwrap_or(drawn);
    // A grid of different numbers that has a goal is rather a puzzle of sliding tiles.
    let is_surely_blocks =
        assumptions.is_kind_named || (assumptions.has_goal && !tray.is_numbered());
    if !is_surely_blocks && !looks_like_klotski(tray) {
        return None;
    }

    let mut reading = reading_of(tray);
    // Other programs give each shape a digit. Read as labels, those make mistakes whose report
    // would only mislead.
    reading.is_far = !is_surely_blocks
        && !assumptions.is_expected
        && tray.cells().all(|cell| cell.number().is_some());

    let place = tray.place;
    let kind_setting = Setting::KIND.set_to("blocks");
    if !tray.cells().any(|cell| is_empty_mark(cell)) {
        reading.faults.push(problem!(place, "this tray has no empty cell"; "type `.` for each"));
    } else if tray.is_capitalised() && !assumptions.is_kind_named {
        let problem = problem!(place, "each row starts with a capital, which may be a piece of its \
            own or a word processor's doing"; NAME_THE_KIND, kind_setting);
        reading.faults.push(problem);
    } else if !is_surely_blocks && may_be_cars_with_doubled_row(tray) {
        let problem = problem!(place, "this grid could be Klotski, or cars with a doubled row";
            NAME_THE_KIND, kind_setting);
        reading.notes.push(problem.question("Klotski"));
    }

    if !assumptions.has_goal
        && let Some(gap) = tray.openings.iter().find(|gap| !is_klotski_exit(gap))
    {
        reading.notes.push(question_about_gap(gap));
    }
    Some(reading)
}

/// A spreadsheet without its empty margins, if what is left has Klotski's size.
fn cropped_to_klotski<'a>(drawn: &Drawing<'a>) -> Option<Drawing<'a>> {
    if !drawn.is_sheet {
        return None;
    }
    let cropped = drawn.filled();
    (cropped.size() == Some([KLOTSKI_COLUMNS, KLOTSKI_ROWS])).then_some(cropped)
}

/// Whether a grid is as wide as Klotski's, and has a piece that covers 2×2 cells. Case is ignored.
fn looks_like_klotski(tray: &Drawing) -> bool {
    if commonest(tray.rows.iter().map(Vec::len)) != Some(KLOTSKI_COLUMNS) {
        return false;
    }
    for rows in tray.rows.windows(2) {
        for (upper, lower) in rows[0].windows(2).zip(rows[1].windows(2)) {
            let label = &upper[0];
            let is_piece = !is_empty_mark(label) && label.text != "#";
            if is_piece && upper.iter().chain(lower).all(|cell| cell.eq_ignore_ascii_case(label)) {
                return true;
            }
        }
    }
    false
}

/// The keys for a grid, in which blank cells and `_` become dots. A dash is a gate, unless the grid
/// has no other mark for an empty cell.
fn reading_of<'a>(tray: &Drawing<'a>) -> Reading<'a> {
    let dash_is_gate = tray.cells().any(|cell| cell.text != "-" && is_empty_mark(cell));
    let meaning = |cell: Token| match cell.text {
        "" | "_" => ".".to_owned(),
        "-" if !dash_is_gate => ".".to_owned(),
        mark => mark.to_owned(),
    };
    tray.reading(meaning)
}

/// Whether the grid could be a traffic board with a row that was typed twice, which makes a square
/// of a car. Unlike Klotski, such a board has many empty cells and no piece of a single cell.
fn may_be_cars_with_doubled_row(tray: &Drawing) -> bool {
    let empty_cells = tray.cells().filter(|cell| is_empty_mark(cell)).count();
    let has_single_cell = tray.cells().any(|cell| tray.count(cell) == 1);
    empty_cells > 4 && !has_single_cell && tray.has_doubled_row()
}

/// Whether a gap in the grid's frame lies where Klotski's square leaves: at the bottom, from the
/// second column.
fn is_klotski_exit(gap: &Opening) -> bool {
    gap.side == "bottom" && gap.lane == Some(1)
}

fn question_about_gap(gap: &Opening) -> Problem {
    problem!(gap.mark, "Klotski's goal is at the bottom centre, and not at this gap";
        "draw the goal below the tray, under the line `Goal:`")
    .question("the bottom centre")
}
