//! Solving sliding-block levels: choosing the representation and the search for a tray.
//!
//! There are two representations. A small tray, such as Klotski's, fits into one machine word
//! (`small_tray.rs`, `small_space.rs`). Any other goes through the general one:
//!
//! - `analysis.rs` groups the pieces into classes and finds where each can stand. Read it first,
//!   since it defines the terms.
//! - `packing.rs` packs a position into a few words, and generates its moves on bitboards.
//! - `goals.rs` tests for a goal and estimates how far one is, with the help of `cost_weights.rs`.
//! - `symmetry.rs` finds the mirror images and rotations that need not be searched twice.
//! - `space.rs` puts these together as a state space for the algorithms in `crate::search`.
//!
//! Neither representation tells interchangeable pieces apart. So both give a solution as *hops*
//! from one anchor to another, which `hops.rs` turns back into moves of labelled pieces.

mod analysis;
mod bitboard;
mod cost_weights;
mod goals;
mod hops;
mod packing;
mod small_space;
mod small_tray;
mod space;
mod symmetry;

use super::model::{Anchors, BlockMove, Blocks};
use crate::puzzle::{Method, Metric, Rules as _};
use crate::search::{self, Key, Meter, Outcome, StateSpace, Strategy};
use analysis::TrayAnalysis;
use goals::Goals;
use hops::Hop;
use packing::Packing;
use space::BlockSpace;

/// Searches for a solution from the position `from`. `known` is a solution for the anytime search
/// to shorten, or is empty.
pub(super) fn search(
    blocks: &Blocks,
    from: &Anchors,
    known: &[&BlockMove],
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<BlockMove>> {
    if blocks.reached_goal(from).is_some() {
        return Outcome::Found { path: Vec::new(), shortest: true };
    }

    let is_default_search = method.config.strategy == Strategy::Auto && !method.config.any;
    let outcome = if is_default_search
        && let Some(outcome) = small_space::search(blocks, from, method.metric, meter)
    {
        outcome
    } else {
        search_any_tray(blocks, from, known, method, meter)
    };
    outcome.map(|hops| hops::to_moves(blocks, from, &hops))
}

/// Searches in the general representation, with the smallest of its compiled sizes that holds the
/// tray.
fn search_any_tray(
    blocks: &Blocks,
    from: &Anchors,
    known: &[&BlockMove],
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Hop>> {
    let tray = TrayAnalysis::new(blocks, from);
    // Each size compiles to a copy of all searches. A browser has to download them, so it gets
    // fewer.
    let search = match (tray.bitboard_words(), tray.packer.words()) {
        #[cfg(not(target_family = "wasm"))]
        (1, 1) => search_with_size::<1, 1>,
        (1, ..=2) => search_with_size::<1, 2>,
        #[cfg(not(target_family = "wasm"))]
        (..=2, ..=3) => search_with_size::<2, 3>,
        (..=6, ..=10) => search_with_size::<6, 10>,
        #[cfg(not(target_family = "wasm"))]
        (_, ..=24) => search_with_size::<16, 24>,
        // This holds the fullest tray: 1024 pieces of 10 bits each, six to a word.
        _ => search_with_size::<16, 171>,
    };
    search(blocks, &tray, from, known, method, meter)
}

/// Searches with bitboards of `BOARD` words, and positions that are packed into `WORDS` words.
fn search_with_size<const BOARD: usize, const WORDS: usize>(
    blocks: &Blocks,
    tray: &TrayAnalysis,
    from: &Anchors,
    known: &[&BlockMove],
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Hop>> {
    let config = method.config;
    let is_anytime = config.strategy == Strategy::Auto && config.any;

    let known_steps: usize = known.iter().map(|block_move| block_move.steps().count()).sum();
    let bytes = Packing::<BOARD, WORDS>::bytes(tray)
        + Goals::<BOARD>::bytes(tray, is_anytime)
        + known_steps * size_of::<Key<WORDS>>();
    if let Err(limit) = meter.claim(bytes) {
        return meter.gave_up(limit);
    }

    let mut space = BlockSpace::<BOARD, WORDS>::new(tray, from, method.metric, is_anytime);
    // The start is no goal, so a solution takes at least one move.
    meter.prove(space.heuristic(&space.start()).max(1));
    let outcome = meter.scoped(|meter| match config.strategy {
        Strategy::Auto if is_anytime => {
            let monitor = &meter.budget().monitor;
            let on_better = |states: &[Key<WORDS>]| {
                monitor.report_solution(|| written(blocks, from, &hops_along(&space, states)));
            };
            search::anytime(&space, states_along(&space, from, known), &on_better, meter)
        }
        // Nearly every piece is in the way, so a heuristic prunes too little to pay for itself.
        Strategy::Auto => search::frontier_search(&space, meter),
        _ => search::search(&space, &config, Strategy::Bfs, meter),
    });

    // Where there is no solution, the answer tells how many positions can be reached. Symmetry
    // reduction has left out their mirror images, so they are counted again without it. The proof
    // stands even if a limit cuts that count short.
    if outcome == Outcome::Exhausted
        && config.strategy == Strategy::Auto
        && !space.symmetries.is_empty()
    {
        space.symmetries.clear();
        meter.is_state_count_partial = search::frontier_search(&space, meter) != Outcome::Exhausted;
    }

    outcome.map(|states| hops_along(&space, &states))
}

/// The hops that lead from each state of a path to the next.
fn hops_along<const BOARD: usize, const WORDS: usize>(
    space: &BlockSpace<BOARD, WORDS>,
    states: &[Key<WORDS>],
) -> Vec<Hop> {
    states.windows(2).filter_map(|pair| space.packing.hop_between(&pair[0], &pair[1])).collect()
}

/// The move string for some hops.
fn written(blocks: &Blocks, from: &Anchors, hops: &[Hop]) -> String {
    let moves = hops::to_moves(blocks, from, hops);
    moves.iter().map(|block_move| blocks.write_move(block_move)).collect::<Vec<_>>().join(" ")
}

/// The states along a solution, one for each unit of the metric, from the start to the first that
/// is a goal. It is `None` if the moves reach no goal.
fn states_along<const BOARD: usize, const WORDS: usize>(
    space: &BlockSpace<BOARD, WORDS>,
    from: &Anchors,
    solution: &[&BlockMove],
) -> Option<Vec<Key<WORDS>>> {
    let mut at = from.clone();
    let mut states = vec![space.start()];
    for block_move in solution {
        for unit in unit_moves(block_move, space.packing.metric) {
            at[unit.piece] = unit.end(at[unit.piece]);
            states.push(space.packing.pack(&at));
        }
    }
    // A move that ends where it began leaves the state as it was.
    states.dedup();

    let first_goal = states.iter().position(|state| space.is_goal(state))?;
    states.truncate(first_goal + 1);
    Some(states)
}

/// Cuts a move into moves that each cost one under the metric.
fn unit_moves(block_move: &BlockMove, metric: Metric) -> Vec<BlockMove> {
    let piece = block_move.piece;
    match metric {
        Metric::Moves => vec![block_move.clone()],
        Metric::Slides => block_move.runs.iter().map(|run| BlockMove::new(piece, [*run])).collect(),
        Metric::Steps => {
            block_move.steps().map(|step| BlockMove::from_steps(piece, [step])).collect()
        }
    }
}
