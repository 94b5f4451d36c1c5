//! The ways that a single piece can go, worked out cell by cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use super::model::{Anchors, Blocks, Ground, Piece, Shift};
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Metric};

enum Blocker {
    Edge,
    Piece(usize, Cell),
    Wall(Cell),
    Gate(Cell),
}

impl Blocker {
    fn phrase(self, blocks: &Blocks) -> Phrase {
        match self {
            Self::Edge => Phrase::new("refused.edge"),
            Self::Piece(other, cell) => Phrase::new("blocks.refused.piece")
                .with("piece", blocks.pieces[other].label.as_str())
                .with("cell", cell.phrase()),
            Self::Wall(cell) => Phrase::new("refused.wall").with("cell", cell.phrase()),
            Self::Gate(cell) => Phrase::new("blocks.refused.gate").with("cell", cell.phrase()),
        }
    }
}

/// What stops a piece from standing at an anchor, if anything does.
fn blocker(
    blocks: &Blocks,
    owners: &[Option<usize>],
    index: usize,
    anchor: Cell,
) -> Option<Blocker> {
    let piece = &blocks.pieces[index];
    piece.cells(anchor).find_map(|cell| {
        let Some(place) = blocks.extent.index(cell) else { return Some(Blocker::Edge) };
        match (owners[place], blocks.ground[place]) {
            (Some(other), _) if other != index => Some(Blocker::Piece(other, cell)),
            (_, Ground::Wall) => Some(Blocker::Wall(cell)),
            (_, Ground::Gate) if !piece.is_wanted => Some(Blocker::Gate(cell)),
            _ => None,
        }
    })
}

pub(super) fn follow(blocks: &Blocks, at: &Anchors, shift: &Shift) -> Result<Anchors, Phrase> {
    let (owners, mut after) = (blocks.owners(at), at.clone());
    let anchor = &mut after[shift.piece];
    for direction in shift.steps() {
        *anchor = anchor.moved(direction, 1);
        if let Some(blocker) = blocker(blocks, &owners, shift.piece, *anchor) {
            return Err(Phrase::new("blocks.refused.blocked")
                .with("piece", blocks.pieces[shift.piece].label.as_str())
                .with("direction", direction.phrase())
                .with("blocker", blocker.phrase(blocks)));
        }
    }
    Ok(after)
}

/// One route to each anchor that a piece can reach at a cost of one, by flood fill.
pub(super) fn shifts_of(blocks: &Blocks, at: &Anchors, index: usize, metric: Metric) -> Vec<Shift> {
    let (owners, piece) = (blocks.owners(at), &blocks.pieces[index]);
    let is_free = |anchor| {
        blocks.has_room(piece, anchor)
            && piece
                .cells(anchor)
                .filter_map(|cell| owners[blocks.extent.index(cell)?])
                .all(|owner| owner == index)
    };
    let mut routes: Vec<(Cell, Vec<Direction>)> = vec![(at[index], Vec::new())];
    let (mut done, mut seen) = (0, HashSet::from([at[index]]));
    while let Some((anchor, steps)) = routes.get(done).cloned() {
        for direction in Direction::ALL {
            let may_go = steps.last().is_none_or(|last| {
                metric == Metric::Moves || (metric == Metric::Slides && *last == direction)
            });
            let next = anchor.moved(direction, 1);
            if may_go && is_free(next) && seen.insert(next) {
                routes.push((next, [&steps[..], &[direction]].concat()));
            }
        }
        done += 1;
    }
    routes[1..]
        .iter()
        .map(|(_, steps)| Shift::new(index, steps.iter().map(|direction| (*direction, 1))))
        .collect()
}

/// The way to an anchor with the fewest cells, and of those the one with the fewest bends.
pub(super) fn plainest(blocks: &Blocks, at: &Anchors, piece: usize, to: Cell) -> Option<Shift> {
    let owners = blocks.owners(at);
    let mut seen = HashSet::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0, Vec::new(), at[piece]))]);
    while let Some(Reverse((cells, bends, steps, anchor))) = queue.pop() {
        if anchor == to {
            return Some(Shift::new(piece, steps.into_iter().map(|direction| (direction, 1))));
        }
        if !seen.insert((anchor, steps.last().copied())) {
            continue;
        }
        for direction in Direction::ALL {
            let next = anchor.moved(direction, 1);
            if blocker(blocks, &owners, piece, next).is_none() {
                let bends = bends + usize::from(steps.last() != Some(&direction));
                queue.push(Reverse((cells + 1, bends, [&steps[..], &[direction]].concat(), next)));
            }
        }
    }
    None
}

/// For each anchor, the cost of bringing a piece from there to `goal` on an otherwise empty board.
pub(super) fn distances(
    blocks: &Blocks,
    piece: &Piece,
    goal: Cell,
    metric: Metric,
) -> Vec<Option<u32>> {
    let mut distances = vec![None; blocks.extent.area()];
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((anchor, distance)) = queue.pop_front() {
        let Some(index) = blocks.extent.index(anchor).filter(|index| distances[*index].is_none())
        else {
            continue;
        };
        distances[index] = Some(if metric == Metric::Moves { distance.min(1) } else { distance });
        for direction in Direction::ALL {
            let reach = if metric == Metric::Slides { usize::MAX } else { 1 };
            let stops = (1..=reach).map(|cells| anchor.moved(direction, cells));
            queue.extend(
                stops
                    .take_while(|stop| blocks.has_room(piece, *stop))
                    .map(|stop| (stop, distance + 1)),
            );
        }
    }
    distances
}
