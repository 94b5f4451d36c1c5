//! The format of the Eternity puzzles: a size, and then the four edges of a piece on each line.
//!
//! ```text
//! 2 2
//! 0 0 1 2
//! 0 0 2 3
//! 0 0 3 4
//! 0 0 4 1
//! ```
//!
//! Equal edges fit, the pieces turn freely, and 0 is the rim. A line lists its edges clockwise,
//! unless the corner pieces show another order: their two zeros must lie on neighbouring sides.

use super::piece_list::{CLOCKWISE, ORDERS, PieceList, SIDES};
use crate::source::{Assumptions, Header, Reading, Token, problem};

pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let pieces = PieceList::parse(lines)?;
    // One piece that does not suit the rim may be a slip, but with more this is rather TetraVex.
    let misfit = pieces.rim_misfit();
    if misfit > 1 && !assumptions.is_format_named {
        return None;
    }

    let found_order = order_by_corners(&pieces);
    let order = found_order.unwrap_or(CLOCKWISE);
    let mut reading = pieces.reading(order, &[("turns", "free"), ("rim", "0")]);

    let side_names = Header::names(order, SIDES);
    if found_order.is_none() || misfit > 0 {
        let problem = problem!(lines[0], "these pieces make no rim of zeros, as Eternity's do";
            "look for a mistyped piece");
        reading.notes.push(problem.question(format!("Eternity, in the order `{side_names}`")));
    } else if order != CLOCKWISE {
        reading.notes.push(problem!(
            lines[0],
            "by their corners, these pieces are read as Eternity's in the order `{side_names}`"
        ));
    }
    Some(reading)
}

/// The first of the usual orders in which no piece has its two zeros on opposite sides. A frame
/// that is one cell wide does have such pieces, so its order cannot be told, and is taken to be
/// clockwise.
fn order_by_corners(pieces: &PieceList) -> Option<&'static str> {
    if pieces.size().contains(&1) {
        return Some(CLOCKWISE);
    }
    ORDERS.into_iter().find(|order| !pieces.has_opposite_zeros(order))
}
