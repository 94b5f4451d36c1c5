//! The format of TetraVex: perhaps a size, and then the four edges of a piece on each line.
//!
//! ```text
//! 2 2
//! 1 2 3 4
//! 5 6 7 2
//! 3 8 9 1
//! 7 4 5 8
//! ```
//!
//! Equal edges fit, and the pieces do not turn. Programs differ in the *order* in which a line
//! lists the sides. A header such as `top left right bottom` may name it. Otherwise each usual
//! order is tried, and the one in which the puzzle can be solved holds.

use super::piece_list::{CLOCKWISE, ORDERS, PieceList, SIDES};
use crate::kinds::edges::read::read as read_level;
use crate::kinds::shared::solve;
use crate::puzzle::Method;
use crate::search::{BareMachine, Budget, Meter, Monitor};
use crate::source::{Assumptions, Header, Problem, Reading, Token, problem};

/// The most pieces that the search may place to try one order.
const NODE_LIMIT: u64 = 200_000;
/// The most by which the number of pieces may miss the frame's area in a list that is to be
/// recognised.
const MOST_MISCOUNT: usize = 2;

pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    match Header::of(lines[0], SIDES, 4) {
        Some(header) => read_under_header(&header, &lines[1..]),
        None => read_without_header(lines, assumptions),
    }
}

/// Reads the list in `lines`, whose order a header above them has named.
fn read_under_header<'a>(header: &Header, lines: &[Token<'a>]) -> Option<Reading<'a>> {
    if lines.is_empty() || header.roles.len() != 4 {
        return None;
    }
    let pieces = PieceList::parse(lines)?;
    // A list whose zeros make a rim is Eternity's.
    if pieces.rim_misfit() == 0 {
        return None;
    }

    let order: String = header.roles.iter().collect();
    let mut reading = pieces.reading(&order, &[]);
    // The header is a line of the level too.
    reading.lines += 1;
    Some(reading)
}

fn read_without_header<'a>(
    lines: &[Token<'a>],
    assumptions: Assumptions<'a>,
) -> Option<Reading<'a>> {
    let pieces = PieceList::parse(lines)?;
    let misfit = pieces.rim_misfit();
    let [columns, rows] = pieces.size();

    // A list whose zeros make a rim is Eternity's, and only other kinds of puzzle have a goal or a
    // target.
    let looks_like_tetravex = columns.min(rows) > 1
        && (columns * rows).abs_diff(pieces.count()) <= MOST_MISCOUNT
        && misfit > 0
        && !assumptions.has_goal
        && assumptions.target.is_none();
    if !assumptions.is_format_named && !looks_like_tetravex {
        return None;
    }

    let solvable = solvable_orders(&pieces);
    // A list that has no solution and is one piece away from a rim is rather Eternity's, with a
    // slip.
    if !assumptions.is_format_named && solvable.is_empty() && misfit <= 1 {
        return None;
    }

    let order = solvable.first().copied().unwrap_or(CLOCKWISE);
    let mut reading = pieces.reading(order, &[]);
    reading.notes.push(note_on_order(lines[0], order, solvable.len()));
    Some(reading)
}

/// The usual orders in which a short search solves the puzzle. It stops at two, which are enough to
/// show that the order is in doubt.
fn solvable_orders(pieces: &PieceList) -> Vec<&'static str> {
    let [columns, rows] = pieces.size();
    // In a square frame, the last three orders only give the first three puzzles again, turned or
    // mirrored.
    let orders = if columns == rows { &ORDERS[..3] } else { &ORDERS[..] };
    orders
        .iter()
        .copied()
        .filter(|order| is_solvable(&pieces.reading(order, &[])))
        .take(2)
        .collect()
}

fn is_solvable(reading: &Reading) -> bool {
    let Ok(state) = read_level(&reading.fields) else { return false };
    // Only the node limit bounds this search, so that a file is read in the same way on every
    // machine.
    let budget = Budget::new(usize::MAX, Box::new(BareMachine), Monitor::default());
    let meter = Meter::new(&budget, None);
    solve(&state, &Method::default(), NODE_LIMIT, &meter).is_some()
}

/// Tells the user which order was taken. That is a question unless exactly one order was found to
/// be solvable.
fn note_on_order(place: Token, order: &str, solvable_count: usize) -> Problem {
    let likeliest = format!("TetraVex, in the order `{}`", Header::names(order, SIDES));
    let help = "a line such as `top right bottom left` above the list gives the order of the edges";
    match solvable_count {
        0 => problem!(place, "as TetraVex, these pieces fit in no usual order of their edges, \
            and they may be in no known format"; help)
        .question(likeliest),
        1 => problem!(place, "this is read as {likeliest}"; help),
        _ => problem!(place, "as TetraVex, these pieces fit in more than one order of their \
            edges"; help)
        .question(likeliest),
    }
}
