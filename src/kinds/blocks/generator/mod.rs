//! New trays in the manner of Klotski: a large square must get to the middle of the bottom row.

mod klotski;
mod packed;
mod state;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::kinds::shared::{Cluster, SlidingPuzzle, farthest_start, take_away};
use crate::puzzle::{
    Candidate, Cell, Constraints, Extent, Generator, GeneratorRng, PieceSet, hash,
};
use crate::search::Meter;
use packed::{Block, LONGEST_SIDE, MOST_BLOCKS, PackedBlocks, floor, moved, ones, room_for};
use state::state;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (4, 5),
    sides: 4..=LONGEST_SIDE,
    most_walls: 0,
    piece_sets: &[PieceSet::Klotski],
    goals: &[],
    ready_lengths,
    attempt: |constraints, aim, rng, meter| {
        let any = BlockGenerator::new(constraints);
        match constraints.pieces {
            Some(PieceSet::Klotski) => {
                klotski::attempt(any.extent, any.goal, constraints, aim, rng, meter)
            }
            None => farthest_start(any, constraints, aim, rng, meter),
        }
    },
};

/// A shape has its top row in the lowest byte, and its left column in the lowest bit of each.
const SQUARE: u64 = 0x03_03;
/// With how often each is drawn: Klotski's own three, the bars of three, and the four corners.
const SHAPES: [(u64, u32); 9] = [
    (0x01, 6),
    (0x03, 8),
    (0x01_01, 8),
    (0x07, 1),
    (0x01_01_01, 1),
    (0x01_03, 1),
    (0x02_03, 1),
    (0x03_01, 1),
    (0x03_02, 1),
];

/// A layout that reaches more is too loose to be worth exploring.
const MOST_POSITIONS: usize = 40_000;

fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..20 => 8..=35,
        20..=25 => 9..=90,
        // On a large tray the far end of a cluster is hardly ever near.
        _ => 50..=100,
    })
}

struct BlockGenerator {
    extent: Extent,
    goal: Block,
}

impl BlockGenerator {
    fn new(constraints: &Constraints) -> Self {
        let extent = constraints.extent(&GENERATOR);
        Self { extent, goal: Block::at(SQUARE, Cell::new(extent.rows - 2, extent.columns / 2 - 1)) }
    }

    /// Adds blocks until only a few cells are free.
    fn fill(&self, layout: &mut Vec<Block>, rng: &mut GeneratorRng) {
        let gaps = rng.random_range(2..=self.extent.area() as u32 / 4);
        let mut free = layout.iter().fold(floor(self.extent), |free, block| free ^ block.bits());
        while free.count_ones() > gaps && layout.len() < MOST_BLOCKS {
            let (shape, _) = *SHAPES.choose_weighted(rng, |(_, often)| *often).expect("weights");
            if free.count_ones() >= gaps + shape.count_ones()
                && let Some(corner) = ones(room_for(shape, free)).choose(rng)
            {
                layout.push(Block { shape, corner });
                free ^= shape << corner;
            }
        }
        layout[1..].sort_unstable();
    }
}

impl SlidingPuzzle for BlockGenerator {
    type Piece = Block;
    type Moves = PackedBlocks;

    const RESTART_AFTER: u32 = 1000;

    fn most_positions(&self, _: u32) -> usize {
        MOST_POSITIONS
    }

    fn solved_layout(&self, rng: &mut GeneratorRng) -> Vec<Block> {
        let mut layout = vec![self.goal];
        self.fill(&mut layout, rng);
        layout
    }

    fn mutate(&self, layout: &mut Vec<Block>, rng: &mut GeneratorRng) {
        take_away(layout, rng.random_range(1..=3), rng);
        self.fill(layout, rng);
    }

    fn sort(block: &Block) -> u64 {
        hash(block.shape)
    }

    fn moves(&self, layout: &[Block]) -> (PackedBlocks, u128) {
        PackedBlocks::new(self.extent, layout, self.goal)
    }

    fn moved(layout: &[Block], to: u128) -> Vec<Block> {
        moved(layout, to)
    }

    fn finish(
        &self,
        layout: &[Block],
        cluster: &mut Cluster<u128>,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let (packed, from) = self.moves(layout);
        let (start, length) = cluster.farthest(&packed, from, MOST_POSITIONS, meter)?;
        let layout = Self::moved(layout, start);
        let ever_free = cluster.positions().iter().fold(0, |free, at| free | packed.free(*at));
        // A block that can never move is a wall, and a square that overlaps its goal is no journey.
        let is_lively = layout.iter().all(|block| block.bits() & ever_free != 0)
            && layout[0].bits() & self.goal.bits() == 0;
        // The far ends of one cluster, or of its mirror image, can be many moves apart.
        let family = vec![hash((cluster.positions().len(), length))];
        is_lively.then(|| Candidate {
            state: state(self.extent, &layout, self.goal),
            length,
            family,
        })
    }
}
