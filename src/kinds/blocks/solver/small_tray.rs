//! The tables for a small tray, such as Klotski's, whose positions fit into one word.
//!
//! A *class* is a set of interchangeable pieces, and a *placement* is a class at one anchor where
//! it has room. A tray is small if it has at most 64 cells and at most 64 placements. Each
//! placement then has a bit, and a position is the set of the placements on which pieces stand.
//! `small_space.rs` searches those sets.
//!
//! The bits go class after class, and within a class in reading order. That is the order in which
//! the general solver tries the pieces, so both find the same solution. A direction is an index
//! into [`Direction::ALL`].

use super::analysis::interchangeable_pieces;
use crate::kinds::blocks::model::{Anchors, Blocks, Goal};
use crate::puzzle::{Cell, Direction};
use crate::search::ones;

/// A set of placements, with a bit for each. A single placement is often given as a set of one.
pub(super) type PlacementSet = u64;

/// How one placement relates to the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    /// For each direction, the placement one cell further on, or the empty set.
    pub next: [PlacementSet; 4],
    /// The union of `next`.
    pub neighbours: PlacementSet,
    /// The placements that share a cell with this one, which include itself.
    pub overlapping: PlacementSet,
    /// For each direction, the placements from which a step that way would run into a piece that
    /// stands here.
    pub blocked: [PlacementSet; 4],
    /// The placement's mirror image, or the placement itself if the tray is not symmetric.
    pub image: PlacementSet,
}

pub(super) struct SmallTray {
    /// The entry for each bit. Those beyond the tray's placements are empty.
    pub placements: [Placement; 64],
    /// The anchor of each placement.
    pub anchors: Vec<Cell>,
    /// For each direction, the placements that have no placement beyond them.
    pub dead_ends: [PlacementSet; 4],
    /// For each goal, the placements that must all be taken.
    pub goals: Vec<PlacementSet>,
    pub start: PlacementSet,
    /// Whether the tray and its goals are their own mirror image, from left to right or from top to
    /// bottom.
    pub is_symmetric: bool,
}

impl SmallTray {
    /// The tables for a search from the position `from`, or `None` if the level does not fit this
    /// form.
    pub fn new(blocks: &Blocks, from: &Anchors) -> Option<Self> {
        if blocks.extent.area() > 64 {
            return None;
        }
        let numbering = Numbering::new(blocks);
        if numbering.len() > 64 || has_place_for_several_classes(blocks) {
            return None;
        }

        let mut start = 0;
        for (piece, anchor) in from.iter().enumerate() {
            start |= numbering.placement_of_piece(piece, *anchor)?;
        }
        let goals: Vec<PlacementSet> =
            blocks.goals.iter().filter_map(|goal| numbering.placements_of_goal(goal)).collect();

        let mut placements = numbering.relations();
        let mirror_images = numbering.find_mirror(&goals);
        if let Some(images) = &mirror_images {
            for (placement, image) in placements.iter_mut().zip(images) {
                placement.image = *image;
            }
        }

        let dead_ends_towards =
            |direction: usize| numbering.set_where(|index| placements[index].next[direction] == 0);
        Some(Self {
            placements,
            anchors: numbering.placements.iter().map(|&(_, anchor)| anchor).collect(),
            dead_ends: std::array::from_fn(dead_ends_towards),
            goals,
            start,
            is_symmetric: mirror_images.is_some(),
        })
    }

    /// The entry of the lowest placement in a set.
    #[inline]
    pub fn placement(&self, set: PlacementSet) -> &Placement {
        // The `% 64` spares a bounds check.
        &self.placements[set.trailing_zeros() as usize % 64]
    }
}

/// Whether a goal has a place for any piece of a shape, and a named piece has that shape too. The
/// named piece is a class of its own, so the place could be filled by several placements. A goal
/// here is one set of placements, which cannot say that.
fn has_place_for_several_classes(blocks: &Blocks) -> bool {
    let named_piece_can_fill = |goal_piece: usize| {
        (0..blocks.pieces.len())
            .any(|piece| blocks.pieces[piece].is_named && blocks.can_fill(piece, goal_piece))
    };
    blocks.shape_representatives().into_iter().any(named_piece_can_fill)
}

/// The list of a tray's placements, from which the tables are worked out.
struct Numbering<'a> {
    blocks: &'a Blocks,
    /// The pieces of each class.
    classes: Vec<Vec<usize>>,
    /// The `(class, anchor)` of each placement, in the order of their bits.
    placements: Vec<(usize, Cell)>,
}

impl<'a> Numbering<'a> {
    fn new(blocks: &'a Blocks) -> Self {
        let classes = interchangeable_pieces(blocks);
        let mut placements = Vec::new();
        for (class, pieces) in classes.iter().enumerate() {
            for anchor in blocks.extent.cells() {
                if blocks.has_room(&blocks.pieces[pieces[0]], anchor) {
                    placements.push((class, anchor));
                }
            }
        }
        Self { blocks, classes, placements }
    }

    fn len(&self) -> usize {
        self.placements.len()
    }

    /// The set of the placements whose index passes a test.
    fn set_where(&self, test: impl Fn(usize) -> bool) -> PlacementSet {
        let mut set = 0;
        for index in 0..self.len() {
            set |= u64::from(test(index)) << index;
        }
        set
    }

    /// The placement of a class at an anchor, if the class has room there.
    fn placement_of_class(&self, class: usize, anchor: Cell) -> Option<PlacementSet> {
        let index = self.placements.iter().position(|placement| *placement == (class, anchor))?;
        Some(1 << index)
    }

    fn placement_of_piece(&self, piece: usize, anchor: Cell) -> Option<PlacementSet> {
        let class = self.classes.iter().position(|pieces| pieces.contains(&piece))?;
        self.placement_of_class(class, anchor)
    }

    /// The placements that make up a goal, or `None` if one of its pieces has no room in its place.
    fn placements_of_goal(&self, goal: &Goal) -> Option<PlacementSet> {
        let mut set = 0;
        for &(piece, anchor) in goal {
            set |= self.placement_of_piece(piece, anchor)?;
        }
        Some(set)
    }

    /// For each placement, the cells that it covers after `transform` has moved them. A cell's bit
    /// is its index in reading order, and cells that end up outside the tray are dropped.
    fn cell_sets(&self, transform: impl Fn(Cell) -> Cell) -> Vec<u64> {
        let mut cell_sets = Vec::new();
        for &(class, anchor) in &self.placements {
            let piece = &self.blocks.pieces[self.classes[class][0]];
            let mut cells = 0;
            for cell in piece.cells(anchor) {
                if let Some(index) = self.blocks.extent.index(transform(cell)) {
                    cells |= 1 << index;
                }
            }
            cell_sets.push(cells);
        }
        cell_sets
    }

    /// The entry for each placement, in which it is still its own mirror image.
    fn relations(&self) -> [Placement; 64] {
        let covered = self.cell_sets(|cell| cell);
        let covered_after_step =
            Direction::ALL.map(|direction| self.cell_sets(|cell| cell.moved(direction, 1)));

        let mut relations = [Placement::default(); 64];
        for (index, &(class, anchor)) in self.placements.iter().enumerate() {
            let entry = &mut relations[index];
            entry.overlapping = self.set_where(|other| covered[other] & covered[index] != 0);
            entry.image = 1 << index;
            for (direction, after_step) in Direction::ALL.into_iter().zip(&covered_after_step) {
                let next = self.placement_of_class(class, anchor.moved(direction, 1)).unwrap_or(0);
                entry.next[direction as usize] = next;
                entry.neighbours |= next;
                entry.blocked[direction as usize] = self.set_where(|other| {
                    let entered = after_step[other] & !covered[other];
                    entered & covered[index] != 0
                });
            }
        }
        relations
    }

    /// The image of each placement in a mirror that is a symmetry of the level, if there is one.
    /// The mirror that swaps left and right is tried first.
    fn find_mirror(&self, goals: &[PlacementSet]) -> Option<Vec<PlacementSet>> {
        let last_row = self.blocks.extent.rows as i32 - 1;
        let last_column = self.blocks.extent.columns as i32 - 1;
        self.images_in(|cell| Cell { column: last_column - cell.column, ..cell }, goals)
            .or_else(|| self.images_in(|cell| Cell { row: last_row - cell.row, ..cell }, goals))
    }

    /// The image of each placement in a mirror. It is `None` unless every placement has an image in
    /// its own class, and the image of every goal is a goal.
    fn images_in(
        &self,
        mirror: impl Fn(Cell) -> Cell,
        goals: &[PlacementSet],
    ) -> Option<Vec<PlacementSet>> {
        let covered = self.cell_sets(|cell| cell);
        let mirrored = self.cell_sets(mirror);

        let mut images = Vec::new();
        for (&(class, _), cells) in self.placements.iter().zip(mirrored) {
            let image = self.set_where(|other| {
                let (other_class, _) = self.placements[other];
                other_class == class && covered[other] == cells
            });
            if image == 0 {
                return None;
            }
            images.push(image);
        }

        for goal in goals {
            let goal_image = ones(*goal).fold(0, |set, index| set | images[index]);
            if !goals.contains(&goal_image) {
                return None;
            }
        }
        Some(images)
    }
}
