//! A counting argument that can prove without a search that a level has no solution.
//!
//! Every edge of a piece ends up in one of three places: on the rim, where the level prescribes it;
//! on a part of the border that is *open* to any edge; or inside the frame, paired with its *mate*,
//! the edge that fits it. So the edges that the rim does not take must pair up, but for as many as
//! the open border has room for. Counts that do not add up also hint at the edge that was mistyped.

use super::model::{Edge, Edges, Fit};
use crate::message::Phrase;

/// The most sentences that are given about a level whose rim goes all round.
const MOST_FAULTS: usize = 6;

/// How often each edge of a level occurs.
pub(super) struct EdgeCounts<'a> {
    edges: &'a Edges,
    /// For each edge, how often the pieces have it, less how often the rim takes it. That is
    /// negative if the pieces have too few for the rim.
    spare: Vec<i64>,
}

impl<'a> EdgeCounts<'a> {
    pub fn of(edges: &'a Edges) -> Self {
        let mut spare = vec![0; edges.names.len()];
        for edge in edges.pieces.iter().flat_map(|piece| piece.face) {
            spare[usize::from(edge)] += 1;
        }
        for edge in edges.rim_edges() {
            spare[usize::from(edge)] -= 1;
        }
        Self { edges, spare }
    }

    /// Whether the counts allow a solution.
    pub fn is_balanced(&self) -> bool {
        self.spare.iter().all(|count| *count >= 0) && self.total_unpaired() <= self.open_border()
    }

    /// Whether the rim leaves enough of an edge and its mate for one pair inside the frame.
    pub fn can_pair(&self, edge: Edge) -> bool {
        let mate = self.edges.mate(edge);
        if mate == edge {
            self.spare(edge) >= 2
        } else {
            self.spare(edge) >= 1 && self.spare(mate) >= 1
        }
    }

    fn spare(&self, edge: Edge) -> i64 {
        self.spare[usize::from(edge)]
    }

    /// How many of an edge are left over when as many as possible are paired with their mates.
    fn unpaired(&self, edge: Edge) -> i64 {
        let mate = self.edges.mate(edge);
        let left_over = if mate == edge {
            self.spare(edge) % 2
        } else {
            self.spare(edge) - self.spare(mate).max(0)
        };
        left_over.max(0)
    }

    fn total_unpaired(&self) -> i64 {
        self.edges.all_edges().map(|edge| self.unpaired(edge)).sum()
    }

    /// The number of places on the border where any edge may lie.
    fn open_border(&self) -> i64 {
        let perimeter = 2 * (self.edges.extent.rows + self.edges.extent.columns);
        (perimeter - self.edges.rim_edges().count()) as i64
    }

    /// How many knobs of one kind, `o` or `i`, the pieces have beyond what the rim takes.
    fn spare_knobs(&self, knob: char) -> i64 {
        let knobs_of = |edge| self.edges.name(edge).matches(knob).count() as i64;
        self.edges.all_edges().map(|edge| knobs_of(edge) * self.spare(edge)).sum()
    }

    /// The sentence about an edge of which some are left over.
    fn unpaired_phrase(&self, edge: Edge) -> Phrase {
        let mate = self.edges.mate(edge);
        Phrase::new(if mate == edge { "edges.odd" } else { "edges.uneven" })
            .with("edge", self.edges.name(edge))
            .with("count", self.spare(edge).to_string())
            .with("mate", self.edges.name(mate))
            .with("mates", self.spare(mate).max(0).to_string())
    }
}

/// A sentence for each count that rules out a solution. The list is empty if the counts allow one.
pub(super) fn faults(edges: &Edges) -> Vec<Phrase> {
    let counts = EdgeCounts::of(edges);
    if counts.is_balanced() {
        return Vec::new();
    }

    let mut faults = Vec::new();
    for edge in edges.all_edges() {
        let missing = -counts.spare(edge);
        if missing > 0 {
            faults.push(
                Phrase::new("edges.rim-short").with("edge", edges.name(edge)).counting(missing),
            );
        }
    }

    // Where a part of the border is open, any one edge may be left over, and only their total can
    // be wrong.
    let open_border = counts.open_border();
    if open_border > 0 {
        let unpaired = counts.total_unpaired();
        if unpaired > open_border {
            faults.push(
                Phrase::new("edges.border-full")
                    .with("edges", unpaired.to_string())
                    .with("places", open_border.to_string()),
            );
        }
        return faults;
    }

    if edges.fit == Fit::Tabs && faults.is_empty() {
        let knobs_out = counts.spare_knobs('o');
        let knobs_in = counts.spare_knobs('i');
        if knobs_out != knobs_in {
            faults.push(
                Phrase::new("edges.knobs")
                    .with("out", knobs_out.to_string())
                    .with("in", knobs_in.to_string()),
            );
        }
    }
    for edge in edges.all_edges() {
        if counts.unpaired(edge) > 0 {
            faults.push(counts.unpaired_phrase(edge));
        }
    }
    faults.truncate(MOST_FAULTS);
    faults
}
