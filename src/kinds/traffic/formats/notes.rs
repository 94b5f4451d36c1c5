//! The notes and questions that several traffic formats share: on the board's shape, on its exit
//! and on its target.

use crate::message::Setting;
use crate::source::{AS_IT_STANDS, Drawing, Opening, Problem, Reading, Token, problem};

/// The help for a target that is not named. The setting for the target takes the place of `{}`.
pub const NAME_THE_TARGET: &str = "call your own car X, or name it with {}";

/// What to say of a car that is taken for the target only because it lies in the exit's row. It is
/// a question if a `rival` lies in that row too.
pub fn note_on_target(place: Token, target: &str, rival: Option<&str>) -> Problem {
    let Some(rival) = rival else {
        return problem!(place, "car {target} is taken for the target";
            NAME_THE_TARGET, Setting::TARGET.named());
    };
    let problem = problem!(place,
        "the target could be car {target} or car {rival}, which share the exit's row";
        "say which, with `{}` or `{}`",
        Setting::TARGET.set_to(target), Setting::TARGET.set_to(rival));
    problem.question(format!("car {target}"))
}

/// Asks about a board that is not square, since a lost or a doubled row makes one. It does not ask
/// if a size was given, or if the rows are uneven, which is an error of its own.
pub fn ask_about_shape(drawing: &Drawing, reading: &mut Reading) {
    let Some([columns, rows]) = drawing.size() else { return };
    if columns == rows || drawing.has_size {
        return;
    }
    let size = format!("{columns}x{rows}");
    let problem = problem!(drawing.place,
        "this board is {columns} wide and {rows} high, and so not square";
        "look for a missing or doubled row, or confirm the size with `{}` or with the line `{}` \
         above the board",
        Setting::SIZE.set_to(&size), size.into());
    reading.notes.push(problem.question(AS_IT_STANDS));
}

/// Takes the exit from the first gap in the drawing's frame, if it has any. Asks unless that is the
/// only gap, and lies in the target's lane.
pub fn take_exit_from_frame(drawing: &Drawing, target: &str, reading: &mut Reading) {
    let Some(gap) = drawing.openings.first() else { return };
    reading.fields.supply("exit", gap.mark.node(gap.side));

    let target_lane = drawing.rows.iter().enumerate().find_map(|(row, cells)| {
        let column = cells.iter().position(|cell| cell.eq_ignore_ascii_case(target))?;
        Some(lane_towards(gap, row, column))
    });
    if drawing.openings.len() > 1 || gap.lane != target_lane {
        let problem = problem!(gap.mark, "the frame should have one gap, in the target's lane";
            "leave one gap, where the target drives out");
        reading.notes.push(problem.question(format!("an exit at the {}, in that lane", gap.side)));
    }
}

/// The lane that leads from a cell to the side of the board where an opening is: the cell's row for
/// the left or the right, and otherwise its column.
pub fn lane_towards(opening: &Opening, row: usize, column: usize) -> usize {
    if matches!(opening.side, "left" | "right") { row } else { column }
}
