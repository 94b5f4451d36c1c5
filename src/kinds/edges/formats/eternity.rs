//! The form of the Eternity puzzles: the pieces turn freely, and 0 is the rim. Edges go clockwise,
//! unless the corners show another order.

use super::pieces::Pieces;
use super::tetravex::{ORDERS, SIDES};
use crate::source::{Header, Hints, Reading, Token, problem};

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let pieces = Pieces::of(lines).filter(|all| all.rim_misfit() < 2 || hints.is_format_named)?;
    let is_wide = !pieces.size().contains(&1);
    let order = ORDERS.into_iter().find(|order| is_wide && !pieces.has_corridor(order));
    let mut reading = pieces.reading(order.unwrap_or("trbl"), &[("turns", "free"), ("rim", "0")]);
    let names = Header::names(order.unwrap_or("trbl"), SIDES);
    if (is_wide && order.is_none()) || pieces.rim_misfit() > 0 {
        let problem = problem!(lines[0], "these pieces make no rim of zeros, as Eternity's do";
            "look for a mistyped piece");
        reading.notes.push(problem.question(format!("Eternity, in the order `{names}`")));
    } else if is_wide && order != Some("trbl") {
        reading.notes.push(problem!(
            lines[0],
            "by their corners, these pieces are read as \
            Eternity's in the order `{names}`"
        ));
    }
    Some(reading)
}
