//! Grids in which the target is `P`, and a `K` outside the board marks the exit.
//!
//! ```text
//! level = rows columns count-of-other-cars ["K"] {["K"] row ["K"]} ["K"]
//! ```

use std::collections::HashSet;

use crate::message::Setting;
use crate::source::{
    Drawing, Filled, Hints, Opening, Reading, Token, bail, is_empty_mark, problem, prose,
};

fn cells(line: Token<'_>) -> Vec<Token<'_>> {
    line.characters().into_iter().filter(|mark| !prose::is_blank(mark)).collect()
}

fn is_k(cell: &Token) -> bool {
    cell.eq_ignore_ascii_case("k")
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let [height, width] = lines[0].size().filter(|_| lines[0].lone_number().is_none())?;
    let below = lines.iter().copied().enumerate().take(256).skip(1);
    let mut below = below.filter(|(_, line)| !prose::is_blank(line)).peekable();
    let count = below.next_if(|(_, at)| at.lone_number().is_some()).map(|(_, at)| at.words()[0]);
    let (mut body, mut end, is_exit) = (Vec::new(), 0, |line: Token| cells(line).iter().all(is_k));
    for (at, line) in below.take_while(|(_, line)| line.size().is_none()) {
        let is_row = at == end && (cells(line).len() == width || !prose::is_words(line, &body));
        let is_full = body.iter().filter(|row| !is_exit(**row)).count() >= height;
        if is_full && !is_row && !is_exit(line) {
            break;
        }
        body.push(line);
        end = at + 1;
    }
    let board = Drawing { place: lines[0].trimmed(), ..take_exits(&body, [height, width]) };
    // Without its count, the grid must not pass for one in which P and K are just cars.
    let is_counted = count.is_some() && board.count("P") + board.count("p") > 0;
    (is_counted || !board.openings.is_empty() || hints.is_format_named).then_some(())?;
    Some(Reading::new(board.place, end, |reading| {
        let (size, own) = (board.place, board.rows.first().map_or(0, Vec::len));
        let Some(count) = count else {
            bail!(size, "no count of cars follows the size"; "count the cars other than P");
        };
        if board.rows.len() != height || board.rows.iter().all(|row| row.len() != width) {
            bail!(size, "the size says {height} rows of {width}, but the board has {} of {own}",
                board.rows.len(); "give the rows and then the columns; only K stands outside them");
        }
        fill(&board, count, hints, reading)
    }))
}

fn fill(board: &Drawing, count: Token, hints: Hints, reading: &mut Reading) -> Filled {
    let usual = ["P", "p"].into_iter().find(|label| board.count(label) > 0);
    let Some(target) = hints.target.or(usual) else {
        bail!(board.place, "there is no target: no car on this board is marked P";
            "mark your own car with P, or name it with {}", Setting::Target.named());
    };
    // The count vouches for a piece of one cell, which has no direction to move in.
    let is_letter = |mark: &Token| mark.contains(char::is_alphabetic) && mark.text != target;
    let is_lone = |mark: &Token| is_letter(mark) && board.count(mark) == 1;
    let wall = |at: &Token| problem!(at, "piece {at} is only one cell long, and is read as a wall");
    reading.notes.extend(board.cells().filter(|mark| is_lone(mark)).map(wall));
    let meaning = |at: Token| if is_lone(&at) { "#".into() } else { at.replace(['-', '_'], ".") };
    reading.fields.supply("board", board.node(&meaning));
    reading.set("target", target);
    let is_car = |mark: &&str| !is_empty_mark(mark) && *mark != "#" && Some(*mark) != usual;
    let cars = board.cells().map(|mark| mark.text).filter(is_car).collect::<HashSet<_>>().len();
    reading.faults.extend((count.number() != Some(cars)).then(|| {
        problem!(count, "the count says {count} cars other than P, but the board has {cars}")
    }));

    const HELP: &str = "put one K just outside the board, at an end of the target's lane";
    let exit = match board.openings[..] {
        [] => bail!(board.place, "there is no exit: no K stands outside the board"; HELP),
        [exit] => exit,
        [_, second, ..] => bail!(second.mark, "there is a second exit"; HELP),
    };
    for (row, cells) in board.rows.iter().enumerate() {
        let lane = |column| Some(if matches!(exit.side, "left" | "right") { row } else { column });
        if cells.iter().enumerate().any(|(at, cell)| cell.text == target && exit.lane != lane(at)) {
            bail!(exit.mark, "the exit K is not in line with car {target}"; HELP);
        }
    }
    reading.fields.supply("exit", exit.mark.node(exit.side));
    Ok(())
}

/// The rows without each `K` that stands outside the board.
fn take_exits<'a>(lines: &[Token<'a>], [height, width]: [usize; 2]) -> Drawing<'a> {
    let (mut rows, mut openings) = (Vec::from_iter(lines.iter().map(|line| cells(*line))), vec![]);
    let indent = |cell: &Token, at: usize| cell.span().start - lines[at].span().start;
    let last = lines.len().max(2) - 1;
    for (side, at, beside) in [("bottom", last, last - 1), ("top", 0, 1)] {
        // Some fill the exit's line with dots.
        let mut marks = rows.get(at).filter(|_| rows.len() > 1).cloned().unwrap_or_default();
        marks.retain(|cell| rows.len() <= height || cell.text != ".");
        let is_exit = marks.len() == 1 || (marks.len() > 1 && rows.len() > height);
        if is_exit && marks.iter().all(is_k) {
            let lane = |k| rows[beside].iter().position(|at_k| indent(at_k, beside) == k);
            let exit = |mark| Opening { mark, side, lane: lane(indent(&mark, at)) };
            openings.extend(marks.into_iter().map(exit));
            rows.remove(at);
        }
    }
    for (lane, row) in rows.iter_mut().enumerate() {
        for side in ["right", "left"] {
            let at = if side == "left" { 0 } else { row.len().saturating_sub(1) };
            if row.len() > width && is_k(&row[at]) {
                openings.push(Opening { mark: row.remove(at), side, lane: Some(lane) });
            }
        }
    }
    Drawing { rows, openings, ..Drawing::default() }
}
