//! Finds the hints of an edge-matching level. Each tells where one solution has a few of its
//! pieces, and names only pieces that are still loose.

use super::model::{Edges, Turns};
use crate::message::Phrase;
use crate::puzzle::{Extent, Fact, Plan};

/// A hint about the corners or the sides of a frame with fewer pieces would tell too much.
const FEWEST_PIECES_FOR_GROUPS: usize = 6;

pub(super) fn piece_name(edges: &Edges, piece: usize) -> Phrase {
    Phrase::name("edges.refused.piece", "piece", &edges.pieces[piece].label, false)
}

/// Returns the facts, with the most telling first.
pub(super) fn facts(plan: &Plan<Edges>) -> Vec<Fact<'static>> {
    let edges = plan.rules;
    let Extent { rows, columns } = edges.extent;
    let placed = plan.end();
    let first_loose = plan.positions[0].len();
    let last = placed.len() - 1;

    let name_at =
        |cell: usize| (cell >= first_loose).then(|| piece_name(edges, placed[cell].piece));
    let about_cell = |key: &str, cell: usize| Some(Phrase::new(key).with("piece", name_at(cell)?));
    // The pieces are listed in the level's order, so that the player has still to find their own.
    let about_cells = |key: &str, mut cells: Vec<usize>| {
        cells.sort_by_key(|cell| placed[*cell].piece);
        let names = cells.into_iter().map(name_at).collect::<Option<_>>()?;
        Phrase::listing(key, names).filter(|_| placed.len() >= FEWEST_PIECES_FOR_GROUPS)
    };
    let about_pair = |key: &str, step: usize| {
        let pair = about_cell(key, last.checked_sub(step)?)?;
        Some(pair.with("other", name_at(last)?))
    };

    let is_wide = rows > 1 && columns > 1;
    let has_middle = is_wide && rows % 2 == 1 && columns % 2 == 1;
    let corners = vec![0, columns - 1, last + 1 - columns, last];
    let unturned = (first_loose..=last).filter(|cell| placed[*cell].quarters == 0);
    let shown = [
        about_cell("edges.hints.middle", last / 2).filter(|_| has_middle),
        about_cells("edges.hints.corners", corners).filter(|_| is_wide),
        about_cells("edges.hints.left", (0..=last).step_by(columns).collect()).filter(|_| is_wide),
        about_cells("edges.hints.unturned", unturned.collect())
            .filter(|_| edges.turns == Turns::Free),
        about_pair("edges.hints.beside", 1).filter(|_| columns > 1),
        about_pair("edges.hints.above", columns),
        about_cell("edges.hints.last", last),
        Some(placing(plan, 0)),
    ];
    shown.into_iter().flatten().map(Fact::shown).collect()
}

/// Says where the move at an index puts its piece.
pub(super) fn placing(plan: &Plan<Edges>, index: usize) -> Phrase {
    let label = plan.rules.pieces[plan.moves[index].piece].label.as_str();
    let cell = plan.rules.extent.cell(plan.positions[index].len());
    Phrase::new("edges.first").with("piece", label).with("cell", cell.phrase())
}
