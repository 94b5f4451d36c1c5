//! What the search works out about a tray before it starts. The terms here are used all over the
//! solver.
//!
//! - A *class* is a set of interchangeable pieces: all those of one shape that no goal names. A
//!   named piece is a class of its own. The search never tells the pieces of a class apart.
//! - A *placement* is a class at one of the anchors that its pieces could reach on an empty tray.
//!   The placements of each class are numbered from 0 in reading order.
//! - A cell is *contested* if more than one piece could cover it. Only there can pieces collide, so
//!   only contested cells get a bit in a bitboard.
//!
//! A position is then one placement number for each piece, which is packed into a bit field of a
//! key.

use std::cmp::Reverse;

use super::bitboard::Bitboard;
use crate::kinds::blocks::model::{Anchors, Blocks, Piece};
use crate::puzzle::{Cell, Direction};
use crate::search::{Field, Packer};

/// Pieces that the search treats as interchangeable.
pub(super) struct Class {
    /// The indices of the pieces in [`Blocks::pieces`].
    pub pieces: Vec<usize>,
    /// The anchor of each placement, in reading order.
    pub anchors: Vec<Cell>,
    /// One field of the key for each piece. The fields hold placement numbers in rising order, so
    /// that swapping two pieces makes no new key.
    pub fields: Vec<Field>,
}

/// One placement of one class.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PlacementId {
    /// The index into [`TrayAnalysis::classes`].
    pub class: usize,
    /// The index into [`Class::anchors`].
    pub placement: usize,
}

/// One place of a goal, as the placements that fill it. They all cover the same cells. There are
/// several if the place takes any piece of a shape, and named pieces have that shape too.
pub(super) type GoalPlace = Vec<PlacementId>;

pub(super) struct TrayAnalysis<'a> {
    pub blocks: &'a Blocks,
    pub classes: Vec<Class>,
    /// For each cell in reading order, its bit in a bitboard if it is contested.
    cell_bits: Vec<Option<usize>>,
    /// The packer that has handed out the fields of all classes, and so knows the size of a key.
    pub packer: Packer,
}

impl Class {
    /// The number of the placement at `anchor`, if the class can get there.
    pub fn placement_at(&self, anchor: Cell) -> Option<usize> {
        self.anchors.binary_search(&anchor).ok()
    }
}

impl<'a> TrayAnalysis<'a> {
    /// Analyses the tray for a search that starts at the position `from`.
    pub fn new(blocks: &'a Blocks, from: &Anchors) -> Self {
        let mut packer = Packer::default();
        let mut classes = Vec::new();
        for pieces in interchangeable_pieces(blocks) {
            let starts = pieces.iter().map(|piece| from[*piece]).collect();
            let anchors = reachable_anchors(blocks, &blocks.pieces[pieces[0]], starts);
            let fields = pieces.iter().map(|_| packer.field(anchors.len() - 1)).collect();
            classes.push(Class { pieces, anchors, fields });
        }
        let cell_bits = number_contested_cells(blocks, &classes);
        Self { blocks, classes, cell_bits, packer }
    }

    /// The number of words that a bitboard needs. It must be able to hold the contested cells, and
    /// also the placements of any one class.
    pub fn bitboard_words(&self) -> usize {
        let most_placements = self.classes.iter().map(|class| class.anchors.len()).max();
        self.contested_cells().count().max(most_placements.unwrap_or(0)).div_ceil(64)
    }

    /// The first piece of a class, which has the shape of them all.
    pub fn piece(&self, class: usize) -> &'a Piece {
        &self.blocks.pieces[self.classes[class].pieces[0]]
    }

    /// All cells that a placement covers, contested or not.
    pub fn cells(&self, id: PlacementId) -> impl Iterator<Item = Cell> {
        self.piece(id.class).cells(self.classes[id.class].anchors[id.placement])
    }

    /// The contested cells, in reading order.
    pub fn contested_cells(&self) -> impl Iterator<Item = Cell> {
        self.blocks.extent.cells().filter(|cell| self.bit_of(*cell).is_some())
    }

    /// A cell's bit in a bitboard, if the cell is in the tray and contested.
    pub fn bit_of(&self, cell: Cell) -> Option<usize> {
        self.cell_bits[self.blocks.extent.index(cell)?]
    }

    /// The contested cells that a placement covers.
    pub fn bitboard<const BOARD: usize>(&self, id: PlacementId) -> Bitboard<BOARD> {
        Bitboard::from_bits(self.cells(id).filter_map(|cell| self.bit_of(cell)))
    }

    /// The goals in terms of placements. A goal is left out if one of its places is out of reach
    /// even on an empty tray.
    pub fn goals(&self) -> Vec<Vec<GoalPlace>> {
        let mut goals = Vec::new();
        for goal in &self.blocks.goals {
            let places: Vec<GoalPlace> =
                goal.iter().map(|&(piece, anchor)| self.goal_place(piece, anchor)).collect();
            if places.iter().all(|placements| !placements.is_empty()) {
                goals.push(places);
            }
        }
        goals
    }

    /// The placements that fill the place which a goal has for `goal_piece` at `anchor`.
    fn goal_place(&self, goal_piece: usize, anchor: Cell) -> GoalPlace {
        let mut placements = Vec::new();
        for (index, class) in self.classes.iter().enumerate() {
            if self.blocks.can_fill(class.pieces[0], goal_piece)
                && let Some(placement) = class.placement_at(anchor)
            {
                placements.push(PlacementId { class: index, placement });
            }
        }
        placements
    }

    /// The indices of the classes, with those first that matter most and move least.
    ///
    /// Named pieces lead, if there are only one or two. Then larger pieces come before smaller
    /// ones. Ties go to the class with fewer pieces, and then to that with fewer placements.
    pub fn classes_by_importance(&self) -> Vec<usize> {
        let has_few_named = self.blocks.pieces.iter().filter(|piece| piece.is_named).count() <= 2;
        let mut order: Vec<usize> = (0..self.classes.len()).collect();
        order.sort_by_key(|&index| {
            let class = &self.classes[index];
            let piece = self.piece(index);
            let leads = has_few_named && piece.is_named;
            (Reverse(leads), Reverse(piece.shape.len()), class.pieces.len(), class.anchors.len())
        });
        order
    }
}

/// The indices of the pieces of each class. The classes come in the order of their first pieces.
pub(super) fn interchangeable_pieces(blocks: &Blocks) -> Vec<Vec<usize>> {
    let mut classes: Vec<Vec<usize>> = Vec::new();
    for (index, piece) in blocks.pieces.iter().enumerate() {
        let is_interchangeable =
            |other: &Piece| !other.is_named && !piece.is_named && other.shape == piece.shape;
        match classes.iter_mut().find(|class| is_interchangeable(&blocks.pieces[class[0]])) {
            Some(class) => class.push(index),
            None => classes.push(vec![index]),
        }
    }
    classes
}

/// The anchors that a piece could reach on an empty tray from any of `starts`, in reading order.
/// They are found by flood fill.
fn reachable_anchors(blocks: &Blocks, piece: &Piece, starts: Vec<Cell>) -> Vec<Cell> {
    let extent = blocks.extent;
    let mut is_reached = vec![false; extent.area()];
    let mut stack = starts;
    while let Some(anchor) = stack.pop() {
        let Some(index) = extent.index(anchor) else { continue };
        if !is_reached[index] && blocks.has_room(piece, anchor) {
            is_reached[index] = true;
            stack.extend(Direction::ALL.map(|direction| anchor.moved(direction, 1)));
        }
    }
    (0..extent.area()).filter(|index| is_reached[*index]).map(|index| extent.cell(index)).collect()
}

/// Numbers the contested cells from 0 in reading order. Every other cell gets `None`.
fn number_contested_cells(blocks: &Blocks, classes: &[Class]) -> Vec<Option<usize>> {
    let area = blocks.extent.area();

    // For each cell, count the pieces that could cover it.
    let mut visitors = vec![0; area];
    for class in classes {
        let piece = &blocks.pieces[class.pieces[0]];
        let mut is_counted = vec![false; area];
        for cell in class.anchors.iter().flat_map(|anchor| piece.cells(*anchor)) {
            if let Some(index) = blocks.extent.index(cell)
                && !is_counted[index]
            {
                is_counted[index] = true;
                visitors[index] += class.pieces.len();
            }
        }
    }

    let mut cell_bits = vec![None; area];
    for (bit, index) in (0..area).filter(|index| visitors[*index] > 1).enumerate() {
        cell_bits[index] = Some(bit);
    }
    cell_bits
}
