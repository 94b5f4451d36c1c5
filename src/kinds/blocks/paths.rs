//! The paths that a single piece can take, worked out cell by cell.
//!
//! This is the plain form of the movement rules, which can say why a move is illegal. The searches
//! in `solver/` generate moves in their own faster way. A piece is located by its *anchor*, the
//! first of its cells in reading order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use super::model::{Anchors, BlockMove, Blocks, Ground, Piece};
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Metric};

/// Something that keeps a piece from standing somewhere.
enum Blocker {
    /// The border of the tray.
    Edge,
    Piece {
        piece: usize,
        cell: Cell,
    },
    Wall(Cell),
    Gate(Cell),
}

impl Blocker {
    fn phrase(self, blocks: &Blocks) -> Phrase {
        match self {
            Self::Edge => Phrase::new("refused.edge"),
            Self::Piece { piece, cell } => Phrase::new("blocks.refused.piece")
                .with("piece", blocks.pieces[piece].label.as_str())
                .with("cell", cell.phrase()),
            Self::Wall(cell) => Phrase::new("refused.wall").with("cell", cell.phrase()),
            Self::Gate(cell) => Phrase::new("blocks.refused.gate").with("cell", cell.phrase()),
        }
    }
}

/// The first thing in reading order that keeps `piece` from standing at `anchor`. `occupants` comes
/// from [`Blocks::occupants`], and may include the piece itself.
fn blocker(
    blocks: &Blocks,
    occupants: &[Option<usize>],
    piece: usize,
    anchor: Cell,
) -> Option<Blocker> {
    let moving = &blocks.pieces[piece];
    for cell in moving.cells(anchor) {
        let Some(index) = blocks.extent.index(cell) else { return Some(Blocker::Edge) };
        if let Some(other) = occupants[index]
            && other != piece
        {
            return Some(Blocker::Piece { piece: other, cell });
        }
        match blocks.ground[index] {
            Ground::Wall => return Some(Blocker::Wall(cell)),
            Ground::Gate if !moving.is_wanted => return Some(Blocker::Gate(cell)),
            Ground::Gate | Ground::Floor => {}
        }
    }
    None
}

/// The position after a move, or a phrase that tells what the piece runs into.
pub(super) fn play(
    blocks: &Blocks,
    at: &Anchors,
    block_move: &BlockMove,
) -> Result<Anchors, Phrase> {
    let piece = block_move.piece;
    let occupants = blocks.occupants(at);
    let mut after = at.clone();
    for direction in block_move.steps() {
        after[piece] = after[piece].moved(direction, 1);
        if let Some(blocker) = blocker(blocks, &occupants, piece, after[piece]) {
            return Err(Phrase::new("blocks.refused.blocked")
                .with("piece", blocks.pieces[piece].label.as_str())
                .with("direction", direction.phrase())
                .with("blocker", blocker.phrase(blocks)));
        }
    }
    Ok(after)
}

/// Whether a path can go on in `direction`, and still cost only one under the metric.
fn may_continue(steps: &[Direction], direction: Direction, metric: Metric) -> bool {
    let Some(&last) = steps.last() else { return true };
    match metric {
        Metric::Moves => true,
        Metric::Slides => last == direction,
        Metric::Steps => false,
    }
}

/// One move to each anchor that a piece can reach at a cost of one under the metric. They are found
/// by breadth-first search, so the nearest anchors come first.
pub(super) fn moves_of(
    blocks: &Blocks,
    at: &Anchors,
    piece: usize,
    metric: Metric,
) -> Vec<BlockMove> {
    let occupants = blocks.occupants(at);
    let mut moves = Vec::new();
    let mut seen = HashSet::from([at[piece]]);
    let mut queue = VecDeque::from([(at[piece], Vec::new())]);
    while let Some((anchor, steps)) = queue.pop_front() {
        for direction in Direction::ALL {
            let next = anchor.moved(direction, 1);
            if may_continue(&steps, direction, metric)
                && blocker(blocks, &occupants, piece, next).is_none()
                && seen.insert(next)
            {
                let longer = [&steps[..], &[direction]].concat();
                moves.push(BlockMove::from_steps(piece, longer.iter().copied()));
                queue.push_back((next, longer));
            }
        }
    }
    moves
}

/// A path that waits in the queue of [`simplest_move`]. The derived order compares the fields from
/// first to last, so their order decides which path wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PartialPath {
    /// The length, in cells.
    length: usize,
    /// The number of straight stretches.
    runs: usize,
    steps: Vec<Direction>,
    end: Cell,
}

/// The move that takes a piece to the anchor `to` over the fewest cells, and among such moves with
/// the fewest bends. It is `None` if there is no free path.
///
/// This is Dijkstra's algorithm. A node is an anchor together with the direction in which the piece
/// arrived, since that direction decides whether the next step is a bend.
pub(super) fn simplest_move(
    blocks: &Blocks,
    at: &Anchors,
    piece: usize,
    to: Cell,
) -> Option<BlockMove> {
    let occupants = blocks.occupants(at);
    let start = PartialPath { length: 0, runs: 0, steps: Vec::new(), end: at[piece] };
    let mut queue = BinaryHeap::from([Reverse(start)]);
    let mut settled = HashSet::new();
    while let Some(Reverse(path)) = queue.pop() {
        if path.end == to {
            return Some(BlockMove::from_steps(piece, path.steps));
        }
        let last_step = path.steps.last().copied();
        if !settled.insert((path.end, last_step)) {
            continue;
        }

        for direction in Direction::ALL {
            let next = path.end.moved(direction, 1);
            if blocker(blocks, &occupants, piece, next).is_none() {
                queue.push(Reverse(PartialPath {
                    length: path.length + 1,
                    runs: path.runs + usize::from(last_step != Some(direction)),
                    steps: [&path.steps[..], &[direction]].concat(),
                    end: next,
                }));
            }
        }
    }
    None
}

/// For each anchor in reading order, what it costs under the metric to bring a piece from there to
/// `goal` on an otherwise empty tray. It is `None` where the piece cannot get there.
///
/// Moves can be reversed, so this is a breadth-first search that starts at the goal.
pub(super) fn distances_to(
    blocks: &Blocks,
    piece: &Piece,
    goal: Cell,
    metric: Metric,
) -> Vec<Option<u32>> {
    let longest_run = if metric == Metric::Slides { usize::MAX } else { 1 };
    let mut distances = vec![None; blocks.extent.area()];
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((anchor, distance)) = queue.pop_front() {
        let Some(index) = blocks.extent.index(anchor) else { continue };
        if distances[index].is_some() {
            continue;
        }
        // A path of any length is a single move.
        distances[index] = Some(if metric == Metric::Moves { distance.min(1) } else { distance });

        for direction in Direction::ALL {
            for cells in 1..=longest_run {
                let stop = anchor.moved(direction, cells);
                if !blocks.has_room(piece, stop) {
                    break;
                }
                queue.push_back((stop, distance + 1));
            }
        }
    }
    distances
}
