//! A counting argument. Inside the frame edges meet in pairs, so counts that do not pair up prove
//! that there is no solution, and hint at the edge that was mistyped.

use super::model::{Edge, Edges, Fit};
use crate::message::Phrase;

/// For each edge, how often the pieces have it beyond what the rim takes.
pub(super) fn spare(edges: &Edges) -> Vec<i64> {
    let mut spare = vec![0; edges.names.len()];
    edges.pieces.iter().flat_map(|piece| piece.face).for_each(|edge| spare[usize::from(edge)] += 1);
    edges.rim.iter().flatten().flatten().for_each(|edge| spare[usize::from(*edge)] -= 1);
    spare
}

/// The places on the border where any edge may lie.
fn open_places(edges: &Edges) -> i64 {
    let given = edges.rim.iter().flatten().map(Vec::len).sum::<usize>();
    (2 * (edges.extent.rows + edges.extent.columns) - given) as i64
}

/// Each edge that some cannot be paired of, with their number.
fn unpaired(edges: &Edges, spare: &[i64]) -> impl Iterator<Item = (Edge, i64)> {
    let count = move |edge: Edge| spare[usize::from(edge)];
    let left = move |edge| {
        if edges.mate(edge) == edge {
            count(edge) % 2
        } else {
            count(edge) - count(edges.mate(edge)).max(0)
        }
    };
    (0..spare.len() as Edge).map(move |edge| (edge, left(edge))).filter(|(_, left)| *left > 0)
}

pub(super) fn is_even(edges: &Edges, spare: &[i64]) -> bool {
    spare.iter().all(|count| *count >= 0)
        && unpaired(edges, spare).map(|(_, left)| left).sum::<i64>() <= open_places(edges)
}

/// A sentence for each count that rules out a solution. None if the counts allow one.
pub(super) fn faults(edges: &Edges) -> Vec<Phrase> {
    const MOST_FAULTS: usize = 6;
    let spare = spare(edges);
    if is_even(edges, &spare) {
        return Vec::new();
    }
    let count = |edge: Edge| spare[usize::from(edge)];
    let short = (0..spare.len() as Edge).filter(|edge| count(*edge) < 0);
    let mut faults: Vec<_> = short
        .map(|edge| {
            Phrase::new("edges.rim-short").with("edge", edges.name(edge)).counting(-count(edge))
        })
        .collect();
    if open_places(edges) > 0 {
        let left: i64 = unpaired(edges, &spare).map(|(_, left)| left).sum();
        let crowded = Phrase::new("edges.border-full")
            .with("edges", left.to_string())
            .with("places", open_places(edges).to_string());
        faults.extend((left > open_places(edges)).then_some(crowded));
        return faults;
    }
    let knobs = |knob: char| {
        edges
            .names
            .iter()
            .zip(&spare)
            .map(|(name, count)| name.matches(knob).count() as i64 * count)
            .sum::<i64>()
    };
    if edges.fit == Fit::Tabs && faults.is_empty() && knobs('o') != knobs('i') {
        faults.push(
            Phrase::new("edges.knobs")
                .with("out", knobs('o').to_string())
                .with("in", knobs('i').to_string()),
        );
    }
    faults.extend(unpaired(edges, &spare).map(|(edge, _)| {
        let mate = edges.mate(edge);
        let fault = Phrase::new(if mate == edge { "edges.odd" } else { "edges.uneven" })
            .with("edge", edges.name(edge));
        fault
            .with("count", count(edge).to_string())
            .with("mate", edges.name(mate))
            .with("mates", count(mate).max(0).to_string())
    }));
    faults.truncate(MOST_FAULTS);
    faults
}
