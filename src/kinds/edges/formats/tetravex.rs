//! TetraVex: equal edges fit, and the pieces do not turn. Programs differ in the order of the
//! edges, so a header names it, or else the one order that has a solution holds.

use super::pieces::Pieces;
use crate::kinds::edges::read::read as check;
use crate::kinds::shared::solve;
use crate::puzzle::Method;
use crate::search::{BareMachine, Budget, Meter, Monitor};
use crate::source::{Header, Hints, Reading, Roles, Token, problem};

pub static SIDES: Roles = &[
    ('t', &["top", "north", "up", "n"]),
    ('r', &["right", "east", "e"]),
    ('b', &["bottom", "south", "down", "s"]),
    ('l', &["left", "west", "w"]),
];

/// The three ways to pair the edges, and then each turned, for a frame that is not square.
pub const ORDERS: [&str; 6] = ["trbl", "tlrb", "tblr", "ltrb", "ltbr", "lrtb"];

/// The expansions that the trial of one order may take.
const EFFORT: u64 = 200_000;

fn is_solved(reading: &Reading) -> bool {
    let budget = Budget::new(usize::MAX, Box::new(BareMachine), Monitor::default());
    let (method, meter) = (Method::default(), Meter::new(&budget, None));
    check(&reading.fields).is_ok_and(|state| solve(&state, &method, EFFORT, &meter).is_some())
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    if let Some(Header { roles, .. }) = Header::of(lines[0], SIDES, 4) {
        let pieces = Pieces::of(lines.get(1..).filter(|at| !at.is_empty() && roles.len() == 4)?)?;
        let reading = pieces.reading(&String::from_iter(roles), &[]);
        return (pieces.rim_misfit() > 0)
            .then_some(Reading { lines: reading.lines + 1, ..reading });
    }
    let pieces = Pieces::of(lines)?;
    let (count, misfit) = (pieces.list.items.len(), pieces.rim_misfit());
    let [columns, rows] = pieces.size();
    let is_shown = columns.min(rows) > 1 && (columns * rows).abs_diff(count) < 3 && misfit > 0;
    let is_other = hints.has_goal || hints.target.is_some();
    (hints.is_format_named || (is_shown && !is_other)).then_some(())?;
    let orders = &ORDERS[..if columns == rows { 3 } else { 6 }];
    let solvable = orders.iter().filter(|order| is_solved(&pieces.reading(order, &[])));
    let solvable: Vec<_> = solvable.take(2).collect();
    // One piece away from a rim, it is rather a slip in a list of Eternity's.
    (!solvable.is_empty() || hints.is_format_named || misfit > 1).then_some(())?;
    let order = solvable.first().map_or(ORDERS[0], |order| order);
    let likeliest = format!("TetraVex, in the order `{}`", Header::names(order, SIDES));
    let help = "a line such as `top right bottom left` above the list gives the order of the edges";
    let mut reading = pieces.reading(order, &[]);
    reading.notes.push(match solvable.len() {
        0 => problem!(lines[0], "as TetraVex, these pieces fit in no usual order of their edges, \
            and they may be in no known format"; help)
        .question(likeliest),
        1 => problem!(lines[0], "this is read as {likeliest}"; help),
        _ => problem!(lines[0], "as TetraVex, these pieces fit in more than one order of their \
            edges"; help)
        .question(likeliest),
    });
    Some(reading)
}
