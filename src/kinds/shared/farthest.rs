//! Generates sliding puzzles that are as hard as their pieces allow.
//!
//! A *layout* is a list of pieces with their places, and its *cluster* is all the positions that it
//! can reach. The puzzle of a layout starts at the position in its cluster that is farthest from
//! being solved. Hill climbing adds and removes pieces until that distance is the length wanted.
//!
//! The climb in this file is for plain packs. A seed must keep giving the same levels there, so the
//! order of its random draws must not change. Curated packs use the faster one in `tight_climb.rs`.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::cluster::Cluster;
use super::hill_climbing::{LocalSearch, hill_climb};
use super::sliding_puzzle::{Position, SlidingPuzzle};
use super::tight_climb::tight_climb;
use crate::puzzle::{Attempt, Candidate, Constraints, GeneratorRng, sum};
use crate::search::Meter;

/// A set of pieces is not tried again once it has had a cluster of more positions than this.
/// Another layout of the same pieces would probably lie in the same cluster.
const LARGE_CLUSTER: usize = 150;

/// The number of a cluster's positions that are kept as starting points for mutations.
const SAMPLE_COUNT: usize = 16;

/// Makes one attempt at a puzzle of about `aim` moves, within the lengths that `constraints` allow.
pub(crate) fn farthest_start(
    puzzle: impl SlidingPuzzle,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    if constraints.is_curated {
        return tight_climb(puzzle, constraints, aim, rng, meter);
    }
    let search = FarthestStart { puzzle, cluster: Cluster::new(), tabu: HashSet::new() };
    hill_climb(search, constraints, aim, rng, meter)
}

/// The local search that rates a layout by the farthest position in its cluster.
struct FarthestStart<S: SlidingPuzzle> {
    puzzle: S,
    cluster: Cluster<Position<S>>,
    /// A [tabu list](https://en.wikipedia.org/wiki/Tabu_search): the hashes of the sets of pieces
    /// that are not tried again. That saves most of the work, and drives the climb on.
    tabu: HashSet<u64>,
}

struct SampledLayout<S: SlidingPuzzle> {
    pieces: Vec<S::Piece>,
    /// Random positions of the layout's cluster, filled in when the layout is evaluated. Each has
    /// its empty cells in other places, and so has room for other new pieces.
    samples: Vec<Position<S>>,
}

impl<S: SlidingPuzzle> LocalSearch for FarthestStart<S> {
    type Layout = SampledLayout<S>;

    const RESTART_AFTER: u32 = S::RESTART_AFTER;

    fn random_layout(&self, rng: &mut GeneratorRng) -> SampledLayout<S> {
        SampledLayout { pieces: self.puzzle.solved_layout(rng), samples: Vec::new() }
    }

    fn mutate(&self, layout: &SampledLayout<S>, rng: &mut GeneratorRng) -> SampledLayout<S> {
        let sample = layout.samples.choose(rng).expect("a measured layout has positions");
        let mut pieces = S::moved(&layout.pieces, *sample);
        self.puzzle.mutate(&mut pieces, rng);
        SampledLayout { pieces, samples: Vec::new() }
    }

    fn evaluate(
        &mut self,
        layout: &mut SampledLayout<S>,
        rng: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        let set_hash = sum(layout.pieces.iter().map(S::piece_hash));
        if self.tabu.contains(&set_hash) {
            return None;
        }

        let (moves, from) = self.puzzle.moves(&layout.pieces);
        let farthest = self.cluster.farthest(&moves, from, S::MOST_POSITIONS, meter);

        let positions = self.cluster.positions();
        if positions.len() > LARGE_CLUSTER {
            self.tabu.insert(set_hash);
        }
        layout.samples = (0..SAMPLE_COUNT).filter_map(|_| positions.choose(rng).copied()).collect();

        farthest.map(|(_, length)| length)
    }

    fn finish(
        &mut self,
        layout: &SampledLayout<S>,
        _: u32,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        self.puzzle.finish(&layout.pieces, &mut self.cluster, meter)
    }
}
