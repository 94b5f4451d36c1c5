//! Backtracking search for edge-matching puzzles.
//!
//! The search fills the frame cell by cell, in an order in which a cell's neighbours above and to
//! the left come before it. An index gives it just the pieces that fit those two neighbours. When
//! none is left to try, it takes back the piece before.
//!
//! What it finds are *tilings*: a face for each cell, without labels. Pieces that can show the same
//! faces form a *class*, which is tried only once in each cell, and so is a face that a piece shows
//! in more than one of its turns. Each tiling is therefore found exactly once. `solutions.rs` gives
//! the pieces their labels again.

use std::ops::ControlFlow;

use hashbrown::HashMap;
use indexmap::IndexSet;

use super::facing::Facing;
use super::model::{Edge, Edges, Face, Placement, turned};
use super::parity;
use crate::puzzle::Direction;
use crate::search::{Limit, Meter};

/// The value that stands for a side on which any edge will do.
const ANY: Edge = Edge::MAX;

// The indices of the sides in a face.
const TOP: usize = Direction::Up as usize;
const RIGHT: usize = Direction::Right as usize;
const BOTTOM: usize = Direction::Down as usize;
const LEFT: usize = Direction::Left as usize;

/// Why a search has ended, if it was not for a limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchEnd {
    /// The caller has stopped it at a tiling.
    Stopped,
    /// It has tried everything.
    Exhausted,
}

/// Calls `visit` with each tiling that completes the position `placed`, until that returns `Break`.
/// A tiling has the faces of all cells in reading order, including those that were placed before.
pub(super) fn for_each_tiling(
    edges: &Edges,
    placed: &[Placement],
    facing: Facing,
    meter: &mut Meter,
    mut visit: impl FnMut(&[Face]) -> ControlFlow<()>,
) -> Result<SearchEnd, Limit> {
    let slots = slots_to_fill(edges, placed.len());
    let LoosePieces { index, mut remaining } = LoosePieces::new(edges, placed, facing);
    let mut tiling: Vec<Face> = placed.iter().map(|placement| edges.face(placement)).collect();
    tiling.resize(edges.extent.area(), [ANY; 4]);

    let Some(first_slot) = slots.first() else {
        return Ok(if visit(&tiling).is_break() {
            SearchEnd::Stopped
        } else {
            SearchEnd::Exhausted
        });
    };

    // The stack has an entry for each filled slot, so the slot to fill next is
    // `slots[stack.len()]`.
    let mut stack: Vec<Choice> = Vec::with_capacity(slots.len());
    let mut untried = index.candidates(edges, first_slot, &tiling).iter();
    loop {
        let slot = &slots[stack.len()];
        let is_playable =
            |candidate: &&Candidate| remaining[candidate.class] > 0 && slot.admits(candidate);
        let Some(candidate) = untried.find(is_playable) else {
            // Nothing more fits here, so take back the piece before and go on with its
            // alternatives.
            let Some(choice) = stack.pop() else { return Ok(SearchEnd::Exhausted) };
            untried = choice.untried;
            remaining[choice.class] += 1;
            meter.stats.backtracks += 1;
            continue;
        };

        let depth = stack.len() + 1;
        meter.count_expansion()?;
        meter.stats.generated += 1;
        meter.record_depth(depth as u32);
        meter.record_stored(depth);
        tiling[slot.cell] = candidate.face;

        if let Some(next_slot) = slots.get(depth) {
            remaining[candidate.class] -= 1;
            stack.push(Choice { class: candidate.class, untried });
            untried = index.candidates(edges, next_slot, &tiling).iter();
        } else if visit(&tiling).is_break() {
            return Ok(SearchEnd::Stopped);
        } else {
            // A visit takes time in proportion to the tiling's size, which the meter must know of.
            meter.count_work::<Face>(tiling.len())?;
        }
    }
}

/// What the search must remember about a filled slot in order to backtrack.
struct Choice<'a> {
    /// The class of the piece that lies there.
    class: usize,
    /// The candidates that are still to be tried there.
    untried: std::slice::Iter<'a, Candidate>,
}

/// A class of pieces, turned in one way.
#[derive(Clone, Copy)]
struct Candidate {
    face: Face,
    class: usize,
    /// A bit for each side whose edge has no partner among the pieces, and so can only lie on the
    /// border.
    border_only_sides: u8,
}

/// An empty cell of the frame, with what the search needs to know of its surroundings.
struct Slot {
    /// The cell's index in reading order.
    cell: usize,
    /// The cell above it, unless it is in the top row.
    above: Option<usize>,
    /// The cell to its left, unless it is in the first column.
    left: Option<usize>,
    /// For each side, the edge that the rim prescribes, or [`ANY`].
    rim: Face,
    /// A bit for each side on which there is another cell.
    inner_sides: u8,
}

impl Slot {
    fn new(edges: &Edges, cell: usize) -> Self {
        Self {
            cell,
            above: edges.neighbour(cell, Direction::Up),
            left: edges.neighbour(cell, Direction::Left),
            rim: Direction::ALL.map(|side| edges.rim_at(cell, side).unwrap_or(ANY)),
            inner_sides: side_bits(|side| edges.neighbour(cell, side).is_some()),
        }
    }

    /// Whether a candidate may lie here, given that it fits at the top and on the left.
    #[inline]
    fn admits(&self, candidate: &Candidate) -> bool {
        let fits_rim =
            |side: usize| self.rim[side] == ANY || self.rim[side] == candidate.face[side];
        candidate.border_only_sides & self.inner_sides == 0 && fits_rim(RIGHT) && fits_rim(BOTTOM)
    }
}

/// The empty cells in the order in which they are filled.
///
/// The search goes in lines along the frame's shorter side. It then soonest comes to cells that
/// have two filled neighbours, where the fewest candidates fit.
fn slots_to_fill(edges: &Edges, placed_count: usize) -> Vec<Slot> {
    let mut cells: Vec<usize> = (placed_count..edges.extent.area()).collect();
    if edges.extent.rows < edges.extent.columns {
        // The sort is stable, so each column stays in order from top to bottom.
        cells.sort_by_key(|cell| cell % edges.extent.columns);
    }
    cells.into_iter().map(|cell| Slot::new(edges, cell)).collect()
}

/// A bit for each side that passes a test.
fn side_bits(test: impl Fn(Direction) -> bool) -> u8 {
    let mut bits = 0;
    for side in Direction::ALL {
        bits |= u8::from(test(side)) << side as u8;
    }
    bits
}

/// The candidates by the edges that they show at the top and on the left. Each is also filed under
/// [`ANY`] in place of either edge, and of both.
#[derive(Default)]
struct CandidateIndex {
    by_top_and_left: HashMap<(Edge, Edge), Vec<Candidate>>,
}

impl CandidateIndex {
    fn add(&mut self, candidate: Candidate) {
        let (top, left) = (candidate.face[TOP], candidate.face[LEFT]);
        for key in [(top, left), (top, ANY), (ANY, left), (ANY, ANY)] {
            self.by_top_and_left.entry(key).or_default().push(candidate);
        }
    }

    /// The candidates that fit what lies above a slot and to its left, be that a piece or the rim.
    #[inline]
    fn candidates(&self, edges: &Edges, slot: &Slot, tiling: &[Face]) -> &[Candidate] {
        let top = slot.above.map_or(slot.rim[TOP], |cell| edges.mate(tiling[cell][BOTTOM]));
        let left = slot.left.map_or(slot.rim[LEFT], |cell| edges.mate(tiling[cell][RIGHT]));
        self.by_top_and_left.get(&(top, left)).map_or(&[], Vec::as_slice)
    }
}

/// The loose pieces, grouped into classes.
struct LoosePieces {
    index: CandidateIndex,
    /// For each class, the number of its pieces that are loose.
    remaining: Vec<u32>,
}

impl LoosePieces {
    fn new(edges: &Edges, placed: &[Placement], facing: Facing) -> Self {
        let counts = parity::EdgeCounts::of(edges);
        let mut index = CandidateIndex::default();
        let mut remaining: Vec<u32> = Vec::new();
        let mut class_by_faces = HashMap::new();

        for piece in edges.loose_pieces(placed) {
            let unturned = edges.pieces[piece].face;
            let new_class = remaining.len();
            let class = *class_by_faces.entry(facing.faces(unturned)).or_insert(new_class);
            if class == new_class {
                remaining.push(0);
                // The faces are tried in the order of turning, so that a piece is turned only where
                // it must be.
                let faces: IndexSet<Face> =
                    facing.quarters().map(|quarters| turned(unturned, quarters)).collect();
                for face in faces {
                    let border_only_sides = side_bits(|side| !counts.can_pair(face[side as usize]));
                    index.add(Candidate { face, class, border_only_sides });
                }
            }
            remaining[class] += 1;
        }
        Self { index, remaining }
    }
}
