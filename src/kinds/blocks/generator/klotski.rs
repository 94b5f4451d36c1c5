//! Puzzles for a real Klotski set. Its pieces make only a few large clusters, so a puzzle starts
//! anywhere in one, and not at its far end.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::packed::{Block, PackedBlocks, floor, moved, ones, room_for};
use super::state::state;
use crate::kinds::shared::Cluster;
use crate::puzzle::{Attempt, Candidate, Constraints, Extent, GeneratorRng};
use crate::search::Meter;

const SMALL_SQUARE: u64 = 0x01;
/// Lying and standing.
const BAR: [u64; 2] = [0x03, 0x01_01];
const BARS: usize = 5;
const SMALL_SQUARES: usize = 4;

/// The whole set with the large square at the goal, unless a piece finds no room.
fn solved_layout(extent: Extent, goal: Block, rng: &mut GeneratorRng) -> Option<Vec<Block>> {
    let (mut layout, mut free) = (vec![goal], floor(extent) ^ goal.bits());
    for nth in 0..BARS + SMALL_SQUARES {
        let shape = if nth < BARS { BAR[rng.random_range(..BAR.len())] } else { SMALL_SQUARE };
        let block = Block { shape, corner: ones(room_for(shape, free)).choose(rng)? };
        free ^= block.bits();
        layout.push(block);
    }
    layout[1..].sort_unstable();
    Some(layout)
}

pub(super) fn attempt(
    extent: Extent,
    goal: Block,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let Some(layout) = solved_layout(extent, goal, rng) else { return Attempt::Missed(None) };
    let ((packed, from), mut cluster) = (PackedBlocks::new(extent, &layout, goal), Cluster::new());
    let Some((_, longest)) = cluster.farthest(&packed, from, usize::MAX, meter) else {
        return Attempt::Missed(None);
    };
    let square = |at: u128| Block { corner: at as u8, ..goal };
    // A square that overlaps its goal is no journey, and one at the top is worth a move's miss.
    let starts = cluster.distances().filter(|(at, length)| {
        constraints.lengths.contains(length) && square(*at).bits() & goal.bits() == 0
    });
    let flaw =
        |(at, length): (u128, u32)| 2 * length.abs_diff(aim) + 3 * square(at).cells()[0].row as u32;
    let mut starts: Vec<_> = starts.map(|start| (flaw(start), start)).collect();
    let least = starts.iter().map(|(flaw, _)| *flaw).min();
    starts.retain(|(flaw, _)| Some(*flaw) == least);
    match starts.choose(rng) {
        Some((_, (at, length))) => {
            Attempt::Found(Candidate::new(state(extent, &moved(&layout, *at), goal), *length))
        }
        None => Attempt::Missed(constraints.nearest_miss([longest])),
    }
}
