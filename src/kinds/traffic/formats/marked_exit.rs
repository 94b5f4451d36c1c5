//! Reads grids in which the target is `P`, and a `K` outside the board marks the exit.
//!
//! ```text
//! level = rows columns count-of-other-cars ["K"] {["K"] row ["K"]} ["K"]
//! ```
//!
//! A `K` above or below the board has a line of its own, in which spaces bring it to its column.

use std::collections::HashSet;

use super::notes::lane_towards;
use crate::message::Setting;
use crate::source::{
    Assumptions, Drawing, Filled, Opening, Problem, Reading, Token, bail, is_empty_mark, problem,
    prose,
};

/// The most lines that a level may take, with the blank ones.
const MOST_LINES: usize = 256;

pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let [height, width] = lines[0].size()?;
    // The size must give both sides.
    if lines[0].lone_number().is_some() {
        return None;
    }
    let size_line = lines[0].trimmed();
    let Body { count, grid_lines, end } = Body::read(lines, height, width);
    let board = Drawing { place: size_line, ..separate_exits(&grid_lines, height, width) };

    // With neither a count nor an exit, this may be a grid in which P and K are just cars.
    let has_count_and_target = count.is_some() && usual_target(&board).is_some();
    if !has_count_and_target && board.openings.is_empty() && !assumptions.is_format_named {
        return None;
    }

    Some(Reading::new(size_line, end, |reading| {
        let Some(count) = count else {
            bail!(size_line, "no count of cars follows the size"; "count the cars other than P");
        };
        if board.rows.len() != height || board.rows.iter().all(|row| row.len() != width) {
            let rows = board.rows.len();
            let columns = board.rows.first().map_or(0, Vec::len);
            bail!(size_line,
                "the size says {height} rows of {width}, but the board has {rows} of {columns}";
                "give the rows and then the columns; only K stands outside them");
        }
        fill(&board, count, assumptions, reading)
    }))
}

/// The lines of a level below its size.
struct Body<'a> {
    /// The number of cars other than the target, as it was typed.
    count: Option<Token<'a>>,
    /// The rows of the board, and any lines above and below them that hold the exit.
    grid_lines: Vec<Token<'a>>,
    /// The index of the first line after the grid, or 0 if there is no grid.
    end: usize,
}

impl<'a> Body<'a> {
    /// `lines` begins with the size.
    fn read(lines: &[Token<'a>], height: usize, width: usize) -> Self {
        let below_size = lines.iter().copied().enumerate().take(MOST_LINES).skip(1);
        let mut filled = below_size.filter(|(_, line)| !prose::is_blank(line)).peekable();
        let count_line = filled.next_if(|(_, line)| line.lone_number().is_some());
        let count = count_line.map(|(_, line)| line.words()[0]);

        let mut grid_lines = Vec::new();
        let mut end = 0;
        let mut rows = 0;
        for (index, line) in filled {
            let starts_next_level = line.size().is_some();
            if starts_next_level {
                break;
            }

            let cells = cells_of(line);
            let is_exit_line = cells.iter().all(is_k);
            if !is_exit_line {
                // A row too many is taken if it touches the grid, so that it is reported.
                let is_extra_row =
                    index == end && (cells.len() == width || !prose::is_words(line, &grid_lines));
                if rows >= height && !is_extra_row {
                    break;
                }
                rows += 1;
            }
            grid_lines.push(line);
            end = index + 1;
        }
        Self { count, grid_lines, end }
    }
}

fn cells_of(line: Token<'_>) -> Vec<Token<'_>> {
    line.characters().into_iter().filter(|mark| !prose::is_blank(mark)).collect()
}

fn is_k(cell: &Token) -> bool {
    cell.eq_ignore_ascii_case("k")
}

/// The label `P` or `p`, whichever the board has.
fn usual_target(board: &Drawing) -> Option<&'static str> {
    ["P", "p"].into_iter().find(|label| board.count(label) > 0)
}

/// Makes a drawing of a grid's lines. Each `K` outside the board is taken out of the rows, and
/// becomes an opening.
fn separate_exits<'a>(lines: &[Token<'a>], height: usize, width: usize) -> Drawing<'a> {
    let mut rows: Vec<_> = lines.iter().map(|line| cells_of(*line)).collect();
    let mut openings = Vec::new();

    // The bottom comes first, since taking out the top line would shift the others' indices.
    let last = lines.len().max(2) - 1;
    let indent = |cell: &Token, line: usize| cell.span().start - lines[line].span().start;
    for (side, outer, neighbour) in [("bottom", last, last - 1), ("top", 0, 1)] {
        if rows.len() < 2 {
            break;
        }
        let has_spare_line = rows.len() > height;
        let Some(marks) = exit_marks(&rows[outer], has_spare_line) else { continue };
        for mark in marks {
            let is_in_line = |cell: &Token| indent(cell, neighbour) == indent(&mark, outer);
            let lane = rows[neighbour].iter().position(is_in_line);
            openings.push(Opening { mark, side, lane });
        }
        rows.remove(outer);
    }

    for (index, row) in rows.iter_mut().enumerate() {
        let lane = Some(index);
        if row.len() > width && is_k(&row[row.len() - 1]) {
            openings.push(Opening { mark: row.remove(row.len() - 1), side: "right", lane });
        }
        if row.len() > width && is_k(&row[0]) {
            openings.push(Opening { mark: row.remove(0), side: "left", lane });
        }
    }
    Drawing { rows, openings, ..Drawing::default() }
}

/// The `K`s of a grid's first or last line, if that is an exit's line and no row of the board.
///
/// A lone `K` always is one. If the grid has more lines than the board has rows, the line may also
/// have several, or be filled up with dots.
fn exit_marks<'a>(line: &[Token<'a>], has_spare_line: bool) -> Option<Vec<Token<'a>>> {
    let mut marks = line.to_vec();
    if has_spare_line {
        marks.retain(|mark| mark.text != ".");
    }
    let is_right_number = if has_spare_line { !marks.is_empty() } else { marks.len() == 1 };
    (is_right_number && marks.iter().all(is_k)).then_some(marks)
}

/// Gives a reading its board, target and exit, and checks the count of cars.
fn fill(board: &Drawing, count: Token, assumptions: Assumptions, reading: &mut Reading) -> Filled {
    let Some(target) = assumptions.target.or(usual_target(board)) else {
        bail!(board.place, "there is no target: no car on this board is marked P";
            "mark your own car with P, or name it with {}", Setting::TARGET.named());
    };

    // In other formats a piece of one cell is a slip, but here the count vouches for it. It has no
    // direction to move in, and so is a wall.
    let is_one_cell_piece = |mark: &Token| {
        mark.contains(char::is_alphabetic) && mark.text != target && board.count(mark) == 1
    };
    for mark in board.cells().filter(|mark| is_one_cell_piece(mark)) {
        let note = problem!(mark, "piece {mark} is only one cell long, and is read as a wall");
        reading.notes.push(note);
    }
    let meaning = |mark: Token| {
        if is_one_cell_piece(&mark) { "#".to_owned() } else { mark.replace(['-', '_'], ".") }
    };
    reading.fields.supply("board", board.node(&meaning));
    reading.set("target", target);

    let cars = count_other_cars(board);
    if count.number() != Some(cars) {
        let fault =
            problem!(count, "the count says {count} cars other than P, but the board has {cars}");
        reading.faults.push(fault);
    }

    let exit = only_exit(board, target)?;
    reading.fields.supply("exit", exit.mark.node(exit.side));
    Ok(())
}

/// The number of pieces other than `P`, whichever car the user has made the target.
fn count_other_cars(board: &Drawing) -> usize {
    let mut labels: HashSet<_> = board.cells().map(|mark| mark.text).collect();
    let usual_target = usual_target(board);
    labels.retain(|label| !is_empty_mark(label) && *label != "#" && Some(*label) != usual_target);
    labels.len()
}

/// The exit. It fails unless there is exactly one, and every cell of the target is in line with it.
fn only_exit<'a>(board: &Drawing<'a>, target: &str) -> Result<Opening<'a>, Problem> {
    const HELP: &str = "put one K just outside the board, at an end of the target's lane";
    let exit = match board.openings[..] {
        [] => bail!(board.place, "there is no exit: no K stands outside the board"; HELP),
        [exit] => exit,
        [_, second, ..] => bail!(second.mark, "there is a second exit"; HELP),
    };

    for (row, cells) in board.rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            if cell.text == target && exit.lane != Some(lane_towards(&exit, row, column)) {
                bail!(exit.mark, "the exit K is not in line with car {target}"; HELP);
            }
        }
    }
    Ok(exit)
}
