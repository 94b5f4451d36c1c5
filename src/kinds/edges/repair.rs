//! Single-fault diagnosis for a level that has no solution.
//!
//! Most likely one edge of such a level was mistyped. So each edge in turn is replaced by each
//! other edge of the level, and the changes that make it solvable are reported. The counting
//! argument in `parity.rs` rules out many changes without a search. Effort is counted in *nodes*,
//! which are the pieces that the search places, so that the result is the same on every machine
//! unless the time runs out.

use std::ops::ControlFlow;

use super::facing::Facing;
use super::model::{Edge, Edges};
use super::parity::EdgeCounts;
use super::solver::{self, SearchEnd};
use crate::message::Phrase;
use crate::puzzle::Direction;
use crate::search::{Limit, Meter};

const NODE_LIMIT_PER_CHANGE: u64 = 2_000_000;
const NODE_LIMIT_IN_ALL: u64 = 40_000_000;
/// The most changes that are listed one by one.
const MOST_SHOWN: usize = 12;

/// Sentences that list the changes to a single edge which would make the level solvable.
pub(super) fn advice(edges: &Edges, meter: &mut Meter) -> Vec<Phrase> {
    let Repairs { changes, has_tried_all } = find_repairs(edges, meter);
    let count = changes.len();

    let mut sentences = Vec::new();
    if count > 0 {
        sentences.push(Phrase::new("edges.changes").counting(count));
    } else if has_tried_all {
        sentences.push(Phrase::new("edges.no-change"));
    }
    sentences.extend(changes.into_iter().take(MOST_SHOWN));
    if count > MOST_SHOWN {
        sentences.push(Phrase::new("edges.more-changes").counting(count - MOST_SHOWN));
    }
    if !has_tried_all {
        sentences.push(Phrase::new("edges.changes-cut-short"));
    }
    sentences
}

struct Repairs {
    /// A sentence for each change that makes the level solvable.
    changes: Vec<Phrase>,
    /// Whether every change was judged, and none was left out for a limit.
    has_tried_all: bool,
}

fn find_repairs(edges: &Edges, meter: &mut Meter) -> Repairs {
    let mut repairs = Repairs { changes: Vec::new(), has_tried_all: true };
    let last_node = meter.stats.expanded + NODE_LIMIT_IN_ALL;
    let mut changed = edges.clone();

    for location in locations(edges) {
        let typed = *location.edge_in(&mut changed);
        for replacement in edges.all_edges().filter(|edge| *edge != typed) {
            // Even a change that needs no search takes time, which is charged as one node for each
            // piece.
            meter.stats.expanded += edges.pieces.len() as u64;
            if meter.stats.expanded > last_node || meter.check_time().is_err() {
                repairs.has_tried_all = false;
                return repairs;
            }

            *location.edge_in(&mut changed) = replacement;
            if !EdgeCounts::of(&changed).is_balanced() {
                continue;
            }
            match meter.with_node_limit(NODE_LIMIT_PER_CHANGE, |meter| is_solvable(&changed, meter))
            {
                Some(Ok(true)) => {
                    repairs.changes.push(location.change_phrase(edges, typed, replacement))
                }
                Some(Ok(false)) => {}
                Some(Err(_)) | None => repairs.has_tried_all = false,
            }
        }
        *location.edge_in(&mut changed) = typed;
    }
    repairs
}

fn is_solvable(edges: &Edges, meter: &mut Meter) -> Result<bool, Limit> {
    for facing in Facing::allowed(edges, &[]) {
        let end = solver::for_each_tiling(edges, &[], facing, meter, |_| ControlFlow::Break(()))?;
        if end == SearchEnd::Stopped {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Where in a level an edge was typed.
#[derive(Clone, Copy)]
enum EdgeLocation {
    Piece {
        piece: usize,
        side: Direction,
    },
    Rim {
        side: Direction,
        /// The edge's index along that side, from the left or from the top.
        index: usize,
    },
}

/// Every location at which a single edge may have been mistyped.
fn locations(edges: &Edges) -> Vec<EdgeLocation> {
    let mut locations = Vec::new();
    for piece in 0..edges.pieces.len() {
        locations.extend(Direction::ALL.map(|side| EdgeLocation::Piece { piece, side }));
    }
    // A rim that is the same all round was typed as one value, so no single edge of it can be a
    // slip.
    if !edges.has_plain_rim() {
        for side in Direction::ALL {
            let length = edges.rim[side as usize].as_ref().map_or(0, Vec::len);
            locations.extend((0..length).map(|index| EdgeLocation::Rim { side, index }));
        }
    }
    locations
}

impl EdgeLocation {
    fn edge_in(self, edges: &mut Edges) -> &mut Edge {
        match self {
            Self::Piece { piece, side } => &mut edges.pieces[piece].face[side as usize],
            Self::Rim { side, index } => {
                &mut edges.rim[side as usize].as_mut().expect("the side has a rim")[index]
            }
        }
    }

    /// A sentence such as "Piece A, top edge: `3` in place of `8`."
    fn change_phrase(self, edges: &Edges, from: Edge, to: Edge) -> Phrase {
        let phrase = match self {
            Self::Piece { piece, .. } => {
                Phrase::new("edges.change").with("piece", edges.pieces[piece].label.as_str())
            }
            Self::Rim { index, .. } => {
                Phrase::new("edges.change-rim").with("place", (index + 1).to_string())
            }
        };
        let (Self::Piece { side, .. } | Self::Rim { side, .. }) = self;
        phrase
            .with("side", Phrase::new(format!("sides.{}", side.side())))
            .with("from", edges.name(from))
            .with("to", edges.name(to))
    }
}
