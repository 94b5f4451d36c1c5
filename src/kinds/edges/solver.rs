//! Backtracking search: filling the frame cell by cell, with only the pieces that fit their
//! neighbours.
//!
//! The search sees faces and not labels. Pieces that are alike form one class, and a piece that
//! looks the same when turned is tried once, so each picture of edges is met once.

use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::model::{Edge, Edges, Pattern, Placement, Turns, turned};
use super::parity;
use crate::puzzle::Direction;
use crate::search::{Limit, Meter};

/// Stands for a side on which any edge will do.
const ANY: Edge = Edge::MAX;

/// The quarter turns that all pieces have, or none where each may have its own.
pub(super) type Facing = Option<usize>;

pub(super) fn facings(edges: &Edges, placed: &[Placement]) -> Vec<Facing> {
    match (edges.turns, placed.first()) {
        (Turns::Free, _) => vec![None],
        (Turns::None, _) => vec![Some(0)],
        (Turns::Together, Some(first)) => vec![Some(first.quarters)],
        (Turns::Together, None) => (0..4).map(Some).collect(),
    }
}

pub(super) fn quarters(facing: Facing) -> std::ops::Range<usize> {
    facing.map_or(0..4, |quarters| quarters..quarters + 1)
}

/// The faces that a piece can show, in rising order. Pieces of one class have the same.
pub(super) fn faces(face: Pattern, facing: Facing) -> Vec<Pattern> {
    let mut faces: Vec<_> = quarters(facing).map(|quarters| turned(face, quarters)).collect();
    faces.sort_unstable();
    faces.dedup();
    faces
}

#[derive(Clone, Copy)]
pub(crate) struct Orientation {
    face: Pattern,
    class: usize,
    /// A bit for each side whose edge can only lie on the border.
    outer_sides: u8,
}

/// A cell in the order of filling. Its neighbours above and to the left come before it.
struct Slot {
    place: usize,
    above: Option<usize>,
    left: Option<usize>,
    rim: Pattern,
    inner_sides: u8,
}

/// Along the shorter side, since a cell with two neighbours has the fewest candidates.
fn slots(edges: &Edges, placed: usize) -> Vec<Slot> {
    let mut places: Vec<_> = (placed..edges.extent.area()).collect();
    if edges.extent.rows < edges.extent.columns {
        places.sort_by_key(|place| place % edges.extent.columns);
    }
    let slot = |place| Slot {
        place,
        above: edges.beside(place, Direction::Up),
        left: edges.beside(place, Direction::Left),
        rim: Direction::ALL.map(|side| edges.rim_at(place, side).unwrap_or(ANY)),
        inner_sides: side_bits(Direction::ALL.map(|side| edges.beside(place, side).is_some())),
    };
    places.into_iter().map(slot).collect()
}

fn side_bits(sides: [bool; 4]) -> u8 {
    sides.iter().rev().fold(0, |bits, is_set| bits << 1 | u8::from(*is_set))
}

/// The loose pieces, found by the edges that they must show at the top and at the left.
struct PieceIndex {
    by_corner: HashMap<(Edge, Edge), Vec<Orientation>>,
    left_in_class: Vec<u32>,
}

impl PieceIndex {
    fn new(edges: &Edges, placed: &[Placement], facing: Facing) -> Self {
        let spare = parity::spare(edges);
        let is_outer = |edge: Edge| {
            spare[usize::from(edge)].min(spare[usize::from(edges.mate(edge))])
                <= i64::from(edges.mate(edge) == edge)
        };
        let mut index = Self { by_corner: HashMap::new(), left_in_class: Vec::new() };
        let mut classes = HashMap::new();
        for piece in edges.loose(placed) {
            let own = edges.pieces[piece].face;
            let class = *classes.entry(faces(own, facing)).or_insert(index.left_in_class.len());
            if class == index.left_in_class.len() {
                index.left_in_class.push(0);
                // In the order of turning, so that a piece is turned only where it must be.
                let shown: indexmap::IndexSet<_> =
                    quarters(facing).map(|quarters| turned(own, quarters)).collect();
                for face @ [top, _, _, left] in shown {
                    for corner in [(top, left), (top, ANY), (ANY, left), (ANY, ANY)] {
                        index.by_corner.entry(corner).or_default().push(Orientation {
                            face,
                            class,
                            outer_sides: side_bits(face.map(is_outer)),
                        });
                    }
                }
            }
            index.left_in_class[class] += 1;
        }
        index
    }
}

/// Hands each full picture, in reading order, to `found`, and tells whether that ended the search.
pub(super) fn fill(
    edges: &Edges,
    placed: &[Placement],
    facing: Facing,
    meter: &mut Meter,
    mut found: impl FnMut(&[Pattern]) -> ControlFlow<()>,
) -> Result<bool, Limit> {
    let slots = slots(edges, placed.len());
    let PieceIndex { by_corner, mut left_in_class } = PieceIndex::new(edges, placed, facing);
    let mut picture: Vec<_> = placed.iter().map(|placement| edges.face(placement)).collect();
    picture.resize(edges.extent.area(), [ANY; 4]);
    let candidates = |slot: &Slot, picture: &[Pattern]| {
        let wanted = |beside: Option<usize>, side: usize| {
            beside.map_or(slot.rim[side], |place| edges.mate(picture[place][(side + 2) % 4]))
        };
        by_corner
            .get(&(wanted(slot.above, 0), wanted(slot.left, 3)))
            .map_or(&[][..], Vec::as_slice)
            .iter()
    };
    let Some(first) = slots.first() else { return Ok(found(&picture).is_break()) };

    // For each filled slot, its class and the candidates still to try there.
    let mut filled = Vec::with_capacity(slots.len());
    let mut untried = candidates(first, &picture);
    loop {
        let slot = &slots[filled.len()];
        let fits = |candidate: &&Orientation| {
            let meets_rim =
                |side: usize| slot.rim[side] == ANY || slot.rim[side] == candidate.face[side];
            left_in_class[candidate.class] > 0
                && candidate.outer_sides & slot.inner_sides == 0
                && meets_rim(1)
                && meets_rim(2)
        };
        let Some(candidate) = untried.find(fits) else {
            let Some((class, earlier)) = filled.pop() else { return Ok(false) };
            untried = earlier;
            left_in_class[class] += 1;
            meter.stats.backtracks += 1;
            continue;
        };
        meter.expand()?;
        meter.stats.generated += 1;
        meter.reach(filled.len() as u32 + 1);
        meter.store(filled.len() + 1);
        picture[slot.place] = candidate.face;
        if let Some(next) = slots.get(filled.len() + 1) {
            left_in_class[candidate.class] -= 1;
            filled.push((
                candidate.class,
                std::mem::replace(&mut untried, candidates(next, &picture)),
            ));
        } else if found(&picture).is_break() {
            return Ok(true);
        } else {
            meter.handle::<Pattern>(picture.len())?;
        }
    }
}
