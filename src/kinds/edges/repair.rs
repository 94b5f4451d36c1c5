//! Single-fault diagnosis: finding the one edge that was mistyped, by trying every single change.

use std::ops::ControlFlow;

use super::model::{Edge, Edges};
use super::{parity, solver};
use crate::message::Phrase;
use crate::puzzle::Direction;
use crate::search::{Limit, Meter};

/// Placings that one change may take to judge, and that all of them together may.
const EFFORT_FOR_ONE: u64 = 2_000_000;
const EFFORT_FOR_ALL: u64 = 40_000_000;
const MOST_SHOWN: usize = 12;

/// Where an edge was typed.
#[derive(Clone, Copy)]
enum Place {
    Piece(usize, Direction),
    Rim(Direction, usize),
}

impl Place {
    fn edge(self, edges: &mut Edges) -> &mut Edge {
        match self {
            Self::Piece(piece, side) => &mut edges.pieces[piece].face[side as usize],
            Self::Rim(side, along) => {
                &mut edges.rim[side as usize].as_mut().expect("the side has a rim")[along]
            }
        }
    }

    fn change(self, edges: &Edges, from: Edge, to: Edge) -> Phrase {
        let (phrase, side) = match self {
            Self::Piece(piece, side) => (
                Phrase::new("edges.change").with("piece", edges.pieces[piece].label.as_str()),
                side,
            ),
            Self::Rim(side, along) => {
                (Phrase::new("edges.change-rim").with("place", (along + 1).to_string()), side)
            }
        };
        phrase
            .with("side", Phrase::new(format!("sides.{}", side.side())))
            .with("from", edges.name(from))
            .with("to", edges.name(to))
    }
}

fn places(edges: &Edges) -> Vec<Place> {
    let of_pieces = (0..edges.pieces.len())
        .flat_map(|piece| Direction::ALL.map(|side| Place::Piece(piece, side)));
    // A rim of one value was typed once.
    let length = |side: Direction| {
        edges.rim[side as usize].as_ref().filter(|_| !edges.has_plain_rim()).map_or(0, Vec::len)
    };
    of_pieces
        .chain(
            Direction::ALL
                .into_iter()
                .flat_map(|side| (0..length(side)).map(move |along| Place::Rim(side, along))),
        )
        .collect()
}

pub(super) fn advice(edges: &Edges, meter: &mut Meter) -> Vec<Phrase> {
    let (mut changed, mut changes, mut has_tried_all) = (edges.clone(), Vec::new(), true);
    let last_effort = meter.stats.expanded + EFFORT_FOR_ALL;
    'trying: for place in places(edges) {
        let typed = *place.edge(&mut changed);
        for other in (0..edges.names.len() as Edge).filter(|other| *other != typed) {
            // Setting a search up costs about as much as placing every piece a few times.
            meter.stats.expanded += edges.pieces.len() as u64;
            if meter.stats.expanded > last_effort || meter.check_time().is_err() {
                has_tried_all = false;
                break 'trying;
            }
            *place.edge(&mut changed) = other;
            if !parity::is_even(&changed, &parity::spare(&changed)) {
                continue;
            }
            let solve = |meter: &mut Meter| {
                let mut facings = solver::facings(&changed, &[]).into_iter();
                facings.try_fold(false, |found, facing| {
                    Ok::<_, Limit>(
                        found
                            || solver::fill(&changed, &[], facing, meter, |_| {
                                ControlFlow::Break(())
                            })?,
                    )
                })
            };
            match meter.with_node_limit(EFFORT_FOR_ONE, solve) {
                Some(Ok(is_solvable)) => {
                    changes.extend(is_solvable.then(|| place.change(edges, typed, other)))
                }
                Some(Err(_)) | None => has_tried_all = false,
            }
        }
        *place.edge(&mut changed) = typed;
    }

    let heading = match changes.len() {
        0 if has_tried_all => return vec![Phrase::new("edges.no-change")],
        0 => None,
        count => Some(Phrase::new("edges.changes").counting(count)),
    };
    let more = (changes.len() > MOST_SHOWN)
        .then(|| Phrase::new("edges.more-changes").counting(changes.len() - MOST_SHOWN));
    changes.truncate(MOST_SHOWN);
    heading
        .into_iter()
        .chain(changes)
        .chain(more)
        .chain((!has_tried_all).then(|| Phrase::new("edges.changes-cut-short")))
        .collect()
}
