//! Breadth-first search on a small tray, such as Klotski's, where a position is one word.
//!
//! A position is the set of *placements* on which pieces stand, and a placement is a class of
//! interchangeable pieces at one anchor (see `small_tray.rs`). Moves are tried in the same order as
//! in the general solver, so this is only a faster way to the same solution. Indices are taken
//! `% 4` or `% 64` to spare bounds checks.

use std::hash::{Hash, Hasher};

use super::hops::Hop;
use super::small_tray::{PlacementSet, SmallTray};
use crate::kinds::blocks::model::{Anchors, Blocks};
use crate::puzzle::Metric;
use crate::search::{self, Meter, Outcome, SearchConfig, StateSpace, Strategy, Successors, ones};

/// Searches for a shortest solution from the position `from`.
///
/// `None` leaves the level to the general solver. That happens if the tray is not small. It also
/// happens if a symmetric level has no solution, since the answer must then count all positions,
/// and this search has left out their mirror images.
pub(super) fn search(
    blocks: &Blocks,
    from: &Anchors,
    metric: Metric,
    meter: &mut Meter,
) -> Option<Outcome<Vec<Hop>>> {
    let space = SmallBlockSpace { tray: SmallTray::new(blocks, from)?, metric };
    let outcome = meter
        .scoped(|meter| search::search(&space, &SearchConfig::default(), Strategy::Bfs, meter));
    if matches!(outcome, Outcome::Exhausted) && space.tray.is_symmetric {
        return None;
    }

    let hop = |pair: &[MirrorPair]| space.hop_between(pair[0].position, pair[1].position);
    Some(outcome.map(|states| states.windows(2).map(hop).collect()))
}

/// A state of the search: a position together with its mirror image, for symmetry reduction.
///
/// The two are equally far from the goal, so a pair is equal to the pair that has them the other
/// way round. The search goes on from whichever of the two it meets first, and so its path never
/// jumps to a mirror image.
///
/// That still finds the first of the shortest paths. If the image of a position on that path had
/// been met earlier, the image of the rest of the path would complete an earlier one.
#[derive(Clone, Copy)]
struct MirrorPair {
    position: PlacementSet,
    /// The mirror image, which is the position itself if the tray is not symmetric.
    image: PlacementSet,
}

impl MirrorPair {
    #[inline]
    fn canonical(&self) -> PlacementSet {
        self.position.min(self.image)
    }
}

impl PartialEq for MirrorPair {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.canonical() == other.canonical()
    }
}

impl Eq for MirrorPair {}

impl Hash for MirrorPair {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.canonical());
    }
}

struct SmallBlockSpace {
    tray: SmallTray,
    metric: Metric,
}

impl SmallBlockSpace {
    fn hop_between(&self, before: PlacementSet, after: PlacementSet) -> Hop {
        let anchor =
            |placement: PlacementSet| self.tray.anchors[placement.trailing_zeros() as usize];
        Hop { from: anchor(before & !after), to: anchor(after & !before) }
    }

    /// The state after a piece has moved from the placement `from` to the placement `to`.
    #[inline(always)]
    fn after_move(&self, state: &MirrorPair, from: PlacementSet, to: PlacementSet) -> MirrorPair {
        MirrorPair {
            position: state.position ^ from ^ to,
            image: state.image ^ self.tray.placement(from).image ^ self.tray.placement(to).image,
        }
    }

    /// Appends the moves of the pieces that stand on the placements `pieces`.
    #[inline]
    fn push_moves(
        &self,
        state: &MirrorPair,
        pieces: PlacementSet,
        out: &mut Successors<MirrorPair>,
    ) {
        // Find the placements that at least one piece overlaps, those that at least two do, and for
        // each direction those from which no step can be taken.
        let mut overlapped = 0;
        let mut overlapped_twice = 0;
        let mut blocked = self.tray.dead_ends;
        for index in ones(state.position) {
            let placement = &self.tray.placements[index % 64];
            overlapped_twice |= overlapped & placement.overlapping;
            overlapped |= placement.overlapping;
            blocked =
                std::array::from_fn(|direction| blocked[direction] | placement.blocked[direction]);
        }
        let [up, right, down, left] = blocked;
        let stuck = up & right & down & left;

        for index in ones(pieces & !stuck) {
            let piece = 1 << index;
            // A piece does not stand in its own way, so a placement that only it overlaps is free
            // for it.
            let overlapped_by_others =
                overlapped_twice | (overlapped & !self.tray.placement(piece).overlapping);
            let free = !(overlapped_by_others | piece);
            if self.metric == Metric::Moves {
                self.push_moves_round_corners(state, piece, free, out);
            } else {
                self.push_straight_moves(state, piece, free, out);
            }
        }
    }

    /// Appends the steps or the slides that take one piece over `free` placements.
    #[inline(always)]
    fn push_straight_moves(
        &self,
        state: &MirrorPair,
        piece: PlacementSet,
        free: PlacementSet,
        out: &mut Successors<MirrorPair>,
    ) {
        for direction in 0..4 {
            let mut to = self.tray.placement(piece).next[direction] & free;
            while to != 0 {
                out.push(self.after_move(state, piece, to));
                if self.metric == Metric::Steps {
                    break;
                }
                to = self.tray.placement(to).next[direction] & free;
            }
        }
    }

    /// Appends a move to every `free` placement that one piece can reach by any path. This is a
    /// flood fill that goes on from the placement that it has reached last, as that of the general
    /// solver does.
    #[inline(always)]
    fn push_moves_round_corners(
        &self,
        state: &MirrorPair,
        piece: PlacementSet,
        mut free: PlacementSet,
        out: &mut Successors<MirrorPair>,
    ) {
        // The stack holds the indices of placements that have free neighbours.
        let mut stack = [0_u8; 64];
        let mut stack_len = 0;
        let mut from = self.tray.placement(piece);
        loop {
            let mut open_directions = 0;
            for direction in 0..4 {
                open_directions |= u64::from(from.next[direction] & free != 0) << direction;
            }
            // A placement stops being free once it is reached, so that none is reached twice.
            free &= !from.neighbours;

            while open_directions != 0 {
                let to = from.next[open_directions.trailing_zeros() as usize % 4];
                open_directions &= open_directions - 1;
                out.push(self.after_move(state, piece, to));
                // This pushes without a branch: the entry only stays if it leads anywhere.
                stack[stack_len % 64] = to.trailing_zeros() as u8;
                stack_len += usize::from(self.tray.placement(to).neighbours & free != 0);
            }

            if stack_len == 0 {
                return;
            }
            stack_len -= 1;
            from = &self.tray.placements[usize::from(stack[stack_len % 64]) % 64];
        }
    }
}

impl StateSpace for SmallBlockSpace {
    type State = MirrorPair;

    fn start(&self) -> MirrorPair {
        let position = self.tray.start;
        let image = ones(position).fold(0, |set, index| set | self.tray.placements[index].image);
        MirrorPair { position, image }
    }

    #[inline]
    fn is_goal(&self, state: &MirrorPair) -> bool {
        self.tray.goals.iter().any(|goal| goal & !state.position == 0)
    }

    fn successors(&self, state: &MirrorPair, out: &mut Successors<MirrorPair>) {
        self.push_moves(state, state.position, out);
    }

    /// Where a piece's whole path counts as one move, the piece that has just moved is not moved
    /// again. Wherever it could go, it could have gone from the parent at once.
    #[inline]
    fn pruned_successors(
        &self,
        state: &MirrorPair,
        parent: &MirrorPair,
        out: &mut Successors<MirrorPair>,
    ) {
        let mut pieces = state.position;
        if self.metric == Metric::Moves {
            pieces &= parent.position;
        }
        self.push_moves(state, pieces, out);
    }

    fn heuristic(&self, _: &MirrorPair) -> u32 {
        0
    }
}
