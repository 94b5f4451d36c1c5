//! Generates sliding puzzles for a curated pack, by a
//! [Metropolis walk](https://en.wikipedia.org/wiki/Metropolis%E2%80%93Hastings_algorithm) among
//! tight layouts.
//!
//! A *layout* is a list of pieces with their places, and its *cluster* is all the positions that it
//! can reach. Its puzzle starts at the position that is farthest from being solved. The walk changes
//! a few pieces at a time, until that puzzle takes about as many moves as the *aim*.
//!
//! Most changes give a *loose* layout, whose pieces move without hindering each other. Its cluster
//! is huge, and its puzzle is dull. A hard puzzle is *tight*: its cluster may be large too, but is
//! long and narrow. So a layout is dropped as soon as the breadth-first search of its cluster comes
//! to a wide layer, which for a loose one is after a few moves.

use foldhash::HashSet;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cluster::Cluster;
use super::sliding_puzzle::{Position, SlidingPuzzle};
use crate::puzzle::{Attempt, Candidate, Constraints, GeneratorRng, sum};
use crate::search::Meter;

/// The walk ends after this many layouts in a row that come no nearer to the aim.
const PATIENCE: u32 = 400;

/// A puzzle ends the walk if it misses the aim by at most the aim divided by this.
const TOLERANCE_DIVISOR: u32 = 10;

/// The chance that the walk goes on from a layout that is one move further from the aim than the
/// current one. It applies again for each further move.
const SETBACK_CHANCE: f64 = 0.3;

/// A routine puzzle counts as missing the aim by so many moves more, which steers the walk towards
/// short puzzles that have a twist.
const ROUTINE_PENALTY: u32 = 4;

/// Longer puzzles than this are so seldom routine that they are tested only when they are finished.
const LONGEST_LIKELY_ROUTINE: u32 = 11;

/// The chance that a walk allows layers twice as wide, which applies again after each doubling. The
/// tightest puzzles are few, so a large pack needs some that are looser.
const WIDENING_CHANCE: f64 = 0.25;

/// A set of pieces is not tried again once it has had a cluster of more positions than this.
/// Another layout of the same pieces would probably lie in the same cluster.
const LARGE_CLUSTER: usize = 20;

/// The state of one walk.
struct Walk<S: SlidingPuzzle> {
    puzzle: S,
    aim: u32,
    cluster: Cluster<Position<S>>,
    /// The hashes of the sets of pieces that are not tried again.
    tabu: HashSet<u64>,
}

/// A layout whose cluster has been explored.
struct Rated<S: SlidingPuzzle> {
    pieces: Vec<S::Piece>,
    /// The moves that its puzzle takes.
    length: u32,
    is_routine: bool,
    /// How far it is from the aim, in moves and with any penalty.
    miss: u32,
}

/// The layout from which the walk goes on.
struct Current<S: SlidingPuzzle> {
    layout: Rated<S>,
    /// The positions in the farthest third of its cluster. Pieces are changed in one of these,
    /// where a new piece is the likeliest to stand in the way.
    far_positions: Vec<Position<S>>,
}

/// Makes one attempt at a puzzle of about `aim` moves, within the lengths that `constraints` allow.
pub(super) fn tight_climb<S: SlidingPuzzle>(
    puzzle: S,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let mut widest_layer = puzzle.tight_layer(aim);
    while widest_layer < S::MOST_POSITIONS && rng.random_bool(WIDENING_CHANCE) {
        widest_layer *= 2;
    }
    let cluster = Cluster::no_wider_than(widest_layer);
    let mut walk = Walk { puzzle, aim, cluster, tabu: HashSet::default() };

    let mut current: Option<Current<S>> = None;
    // This is the nearest layout of an allowed length, in case none comes near enough. Tidying a
    // layout up is slow, so that waits until the walk has ended.
    let mut runner_up: Option<(u32, Vec<S::Piece>)> = None;
    let mut nearest_disallowed = None;
    let mut least_miss = u32::MAX;
    let mut tries_without_progress = 0;

    while tries_without_progress < PATIENCE && meter.check_time().is_ok() {
        tries_without_progress += 1;
        let pieces = walk.next_layout(current.as_ref(), rng);
        let Some(layout) = walk.rate(pieces, meter) else { continue };
        if layout.miss < least_miss {
            least_miss = layout.miss;
            tries_without_progress = 0;
        }
        nearest_disallowed =
            constraints.nearest_miss(nearest_disallowed.into_iter().chain([layout.length]));

        if constraints.lengths.contains(&layout.length) && !layout.is_routine {
            if layout.miss <= aim / TOLERANCE_DIVISOR {
                if let Some(candidate) = walk.finish(&layout.pieces, constraints, meter) {
                    return Attempt::Found(candidate);
                }
            } else if runner_up.as_ref().is_none_or(|(miss, _)| layout.miss < *miss) {
                runner_up = Some((layout.miss, layout.pieces.clone()));
            }
        }

        let current_miss = current.as_ref().map_or(u32::MAX, |current| current.layout.miss);
        if (current_miss..layout.miss).all(|_| rng.random_bool(SETBACK_CHANCE)) {
            current = Some(Current { far_positions: walk.far_positions(layout.length), layout });
        }
    }

    match runner_up.and_then(|(_, pieces)| walk.finish(&pieces, constraints, meter)) {
        Some(candidate) => Attempt::Found(candidate),
        None => Attempt::Missed(nearest_disallowed),
    }
}

impl<S: SlidingPuzzle> Walk<S> {
    /// A changed copy of the current layout, or a random layout while there is none.
    fn next_layout(&self, current: Option<&Current<S>>, rng: &mut GeneratorRng) -> Vec<S::Piece> {
        let Some(current) = current else { return self.puzzle.solved_layout(rng) };
        let position = current.far_positions.choose(rng).expect("the farthest is among them");
        let mut pieces = S::moved(&current.layout.pieces, *position);
        self.puzzle.mutate(&mut pieces, rng);
        pieces
    }

    /// Explores a layout's cluster. Returns `None` if the layout is tabu, loose or unsolvable.
    fn rate(&mut self, pieces: Vec<S::Piece>, meter: &mut Meter) -> Option<Rated<S>> {
        let set_hash = sum(pieces.iter().map(S::piece_hash));
        if self.tabu.contains(&set_hash) {
            return None;
        }

        let (moves, from) = self.puzzle.moves(&pieces);
        let farthest = self.cluster.farthest(&moves, from, S::MOST_POSITIONS, meter);
        if self.cluster.positions().len() > LARGE_CLUSTER {
            self.tabu.insert(set_hash);
        }

        let (start, length) = farthest?;
        let is_routine = length <= LONGEST_LIKELY_ROUTINE && S::is_routine(&moves, start, length);
        let miss = length.abs_diff(self.aim) + if is_routine { ROUTINE_PENALTY } else { 0 };
        Some(Rated { pieces, length, is_routine, miss })
    }

    /// The farthest third of the cluster that was rated last, whose puzzle takes `length` moves.
    fn far_positions(&self, length: u32) -> Vec<Position<S>> {
        let far = self.cluster.distances().filter(|(_, distance)| 3 * distance >= 2 * length);
        far.map(|(position, _)| position).collect()
    }

    /// Tidies a layout up. That may change its length, which must then still be allowed.
    fn finish(
        &self,
        pieces: &[S::Piece],
        constraints: &Constraints,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        // Without its needless pieces a layout is looser, so its layers have no limit here.
        let candidate = self.puzzle.finish(pieces, &mut Cluster::new(), meter)?;
        constraints.lengths.contains(&candidate.length).then_some(candidate)
    }
}
