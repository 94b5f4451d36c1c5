//! Generating trays in the manner of Klotski: a 2×2 square must get to the middle of the bottom
//! row.
//!
//! A *layout* is a list of blocks, of which the first is that square, the *target*. Its *cluster*
//! is the set of all positions that it can reach. The shared hill climbing in [`farthest_start`]
//! mutates a layout until the position of its cluster that is farthest from the goal takes about
//! the wanted number of moves. This file supplies the blocks and the mutations. Puzzles for the
//! pieces of a real Klotski set come from `klotski.rs`.

mod klotski;
mod level;
mod packed;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::kinds::shared::{Cluster, SlidingPuzzle, farthest_start, remove_random_pieces};
use crate::puzzle::{
    Attempt, Candidate, Cell, Constraints, Extent, Generator, GeneratorRng, PieceSet, hash,
};
use crate::search::Meter;
use level::level_of;
use packed::{
    Block, LARGE_SQUARE, LONGEST_SIDE, LYING_BAR, MOST_BLOCKS, PackedBlocks, SMALL_SQUARE,
    STANDING_BAR, bit_indices, corners_with_room, floor_of, layout_at,
};

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (4, 5),
    sides: 4..=LONGEST_SIDE,
    most_walls: 0,
    piece_sets: &[PieceSet::Klotski],
    goals: &[],
    ready_lengths,
    attempt,
};

/// The shapes of the blocks other than the target, each with its weight in the random draw. A shape
/// has one byte for each row, with the top row in the lowest byte and the left column in the lowest
/// bit.
const WEIGHTED_SHAPES: [(u64, u32); 9] = [
    (SMALL_SQUARE, 6),
    (LYING_BAR, 8),
    (STANDING_BAR, 8),
    // The bars of three cells, lying and standing.
    (0x07, 1),
    (0x01_01_01, 1),
    // The four L shapes of three cells.
    (0x01_03, 1),
    (0x02_03, 1),
    (0x03_01, 1),
    (0x03_02, 1),
];

/// A tight puzzle has at most so many positions in each layer of a breadth-first search.
const TIGHT_LAYER: usize = 300;

fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..20 => 8..=35,
        20..=25 => 9..=90,
        // On a large tray, a cluster's farthest position is hardly ever only a few moves from the
        // goal.
        _ => 50..=100,
    })
}

/// Tries to make one puzzle of about `aim` moves.
fn attempt(
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let extent = constraints.extent(&GENERATOR);
    let goal = Block::at(LARGE_SQUARE, Cell::new(extent.rows - 2, extent.columns / 2 - 1));
    match constraints.pieces {
        Some(PieceSet::Klotski) => klotski::attempt(extent, goal, constraints, aim, rng, meter),
        None => farthest_start(BlockGenerator { extent, goal }, constraints, aim, rng, meter),
    }
}

struct BlockGenerator {
    extent: Extent,
    /// The target as it stands in its goal.
    goal: Block,
}

impl BlockGenerator {
    /// Adds random blocks until the layout is full, or the empty cells are down to a random number
    /// between two and a quarter of the tray. Then it sorts the blocks after the target, as
    /// [`PackedBlocks::new`] needs them.
    fn fill(&self, layout: &mut Vec<Block>, rng: &mut GeneratorRng) {
        let cells_to_leave = rng.random_range(2..=self.extent.area() as u32 / 4);
        let mut free = floor_of(self.extent);
        for block in layout.iter() {
            free ^= block.bits();
        }

        while free.count_ones() > cells_to_leave && layout.len() < MOST_BLOCKS {
            let &(shape, _) =
                WEIGHTED_SHAPES.choose_weighted(rng, |&(_, weight)| weight).expect("weights");
            if free.count_ones() >= cells_to_leave + shape.count_ones()
                && let Some(corner) = bit_indices(corners_with_room(shape, free)).choose(rng)
            {
                let block = Block { shape, corner };
                free ^= block.bits();
                layout.push(block);
            }
        }
        layout[1..].sort_unstable();
    }
}

impl SlidingPuzzle for BlockGenerator {
    type Piece = Block;
    type Moves = PackedBlocks;

    const RESTART_AFTER: u32 = 1000;

    const MOST_POSITIONS: usize = 40_000;

    fn tight_layer(&self, _: u32) -> usize {
        TIGHT_LAYER
    }

    fn solved_layout(&self, rng: &mut GeneratorRng) -> Vec<Block> {
        let mut layout = vec![self.goal];
        self.fill(&mut layout, rng);
        layout
    }

    fn mutate(&self, layout: &mut Vec<Block>, rng: &mut GeneratorRng) {
        remove_random_pieces(layout, rng.random_range(1..=3), rng);
        self.fill(layout, rng);
    }

    fn piece_hash(block: &Block) -> u64 {
        hash(block.shape)
    }

    fn moves(&self, layout: &[Block]) -> (PackedBlocks, u128) {
        PackedBlocks::new(self.extent, layout, self.goal)
    }

    fn moved(layout: &[Block], to: u128) -> Vec<Block> {
        layout_at(layout, to)
    }

    fn finish(
        &self,
        layout: &[Block],
        cluster: &mut Cluster<u128>,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let (packed, from) = PackedBlocks::new(self.extent, layout, self.goal);
        let (start, length) = cluster.farthest(&packed, from, Self::MOST_POSITIONS, meter)?;
        let layout = layout_at(layout, start);

        // A block whose cells are never empty is as good as a wall, and a target that already
        // overlaps its goal has hardly anywhere to go. Either makes a poor puzzle.
        let mut ever_free = 0;
        for position in cluster.positions() {
            ever_free |= packed.free_cells(*position);
        }
        let has_fixed_block = layout.iter().any(|block| block.bits() & ever_free == 0);
        if has_fixed_block || layout[0].overlaps(self.goal) {
            return None;
        }

        // The farthest positions of one cluster, or of its mirror image, can be many moves apart
        // and still be much the same puzzle. They are recognised by the cluster's size and depth.
        let family = vec![hash((cluster.positions().len(), length))];
        Some(Candidate { state: level_of(self.extent, &layout, self.goal), length, family })
    }
}
