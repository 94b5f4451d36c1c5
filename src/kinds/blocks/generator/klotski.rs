//! Generating puzzles that can be set up with a real Klotski set.
//!
//! A *cluster* is the set of all positions that a layout of blocks can reach. Klotski's pieces form
//! only a few large clusters, so always starting at the position that is farthest from the goal
//! would give only a few puzzles. Instead, an attempt lays out a random solved position, measures
//! the distance of every position in its cluster, and picks one that has about the wanted length.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::level::level_of;
use super::packed::{
    Block, LYING_BAR, PackedBlocks, SMALL_SQUARE, STANDING_BAR, bit_indices, corners_with_room,
    floor_of, layout_at, target_corner,
};
use crate::kinds::shared::Cluster;
use crate::puzzle::{Attempt, Candidate, Constraints, Extent, GeneratorRng};
use crate::search::Meter;

/// The two ways in which a bar can be put into the tray.
const BAR_SHAPES: [u64; 2] = [LYING_BAR, STANDING_BAR];
const BAR_COUNT: usize = 5;
const SMALL_SQUARE_COUNT: usize = 4;

/// The penalty of a start for each move by which its length misses the aim.
const PENALTY_PER_MOVE: u32 = 2;
/// The penalty of a start for each row that its large square lies below the top. It is the higher
/// of the two, so a square that starts one row further up is worth missing the aim by a move.
const PENALTY_PER_ROW: u32 = 3;

/// A position at which a puzzle could start.
struct Start {
    position: u128,
    /// The number of moves of its shortest solution.
    length: u32,
}

/// Tries to make one puzzle of about `aim` moves. `goal` is the large square as it stands in its
/// goal.
pub(super) fn attempt(
    extent: Extent,
    goal: Block,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let Some(layout) = solved_layout(extent, goal, rng) else { return Attempt::Missed(None) };
    let (packed, solved) = PackedBlocks::new(extent, &layout, goal);
    let mut cluster = Cluster::new();
    let Some((_, longest)) = cluster.farthest(&packed, solved, usize::MAX, meter) else {
        return Attempt::Missed(None);
    };

    match best_starts(&cluster, goal, constraints, aim).choose(rng) {
        Some(start) => {
            let level = level_of(extent, &layout_at(&layout, start.position), goal);
            Attempt::Found(Candidate::new(level, start.length))
        }
        None => Attempt::Missed(constraints.nearest_miss([longest])),
    }
}

/// A random layout of the whole set with the large square in its goal, or `None` if some piece
/// finds no room.
fn solved_layout(extent: Extent, goal: Block, rng: &mut GeneratorRng) -> Option<Vec<Block>> {
    let mut layout = vec![goal];
    let mut free = floor_of(extent) ^ goal.bits();
    for index in 0..BAR_COUNT + SMALL_SQUARE_COUNT {
        let is_bar = index < BAR_COUNT;
        let shape =
            if is_bar { BAR_SHAPES[rng.random_range(..BAR_SHAPES.len())] } else { SMALL_SQUARE };
        let corner = bit_indices(corners_with_room(shape, free)).choose(rng)?;
        let block = Block { shape, corner };
        free ^= block.bits();
        layout.push(block);
    }
    layout[1..].sort_unstable();
    Some(layout)
}

/// The positions of an explored cluster that have the lowest penalty among those of an allowed
/// length.
fn best_starts(
    cluster: &Cluster<u128>,
    goal: Block,
    constraints: &Constraints,
    aim: u32,
) -> Vec<Start> {
    let mut best = Vec::new();
    let mut lowest_penalty = u32::MAX;
    for (position, length) in cluster.distances() {
        let square = Block { corner: target_corner(position), ..goal };
        // A square that already overlaps its goal has hardly anywhere to go.
        if !constraints.lengths.contains(&length) || square.overlaps(goal) {
            continue;
        }

        let penalty =
            PENALTY_PER_MOVE * length.abs_diff(aim) + PENALTY_PER_ROW * square.anchor().row as u32;
        if penalty < lowest_penalty {
            lowest_penalty = penalty;
            best.clear();
        }
        if penalty == lowest_penalty {
            best.push(Start { position, length });
        }
    }
    best
}
