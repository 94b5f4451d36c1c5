//! What a search needs to know of a tray before it starts.
//!
//! Pieces of one shape that no goal names form an equivalence class, and the search never tells
//! them apart. A *placement* is a class at an anchor that it could reach on an empty tray.

use std::cmp::Reverse;

use super::model::{Anchors, Blocks, Piece};
use crate::puzzle::{Cell, Direction};
use crate::search::{Field, Packer};

/// Pieces that the search treats as the same.
pub(super) struct Class {
    pub pieces: Vec<usize>,
    /// Of its placements, in reading order.
    pub anchors: Vec<Cell>,
    /// One for each piece. They hold numbers of placements, in sorted order.
    pub fields: Vec<Field>,
}

/// A class, and one of its placements.
pub(super) type Place = (usize, usize);

pub(super) struct Tray<'a> {
    pub blocks: &'a Blocks,
    pub classes: Vec<Class>,
    /// For each cell its bit, if two pieces could meet there. Other cells need none.
    pub bits: Vec<Option<usize>>,
    /// It has handed out the fields of all classes.
    pub packer: Packer,
}

/// The pieces, with those together that the search treats as the same.
pub(super) fn classes(blocks: &Blocks) -> Vec<Vec<usize>> {
    let mut classes: Vec<Vec<usize>> = Vec::new();
    for (index, piece) in blocks.pieces.iter().enumerate() {
        let is_alike =
            |other: &Piece| !other.is_named && !piece.is_named && other.shape == piece.shape;
        match classes.iter_mut().find(|class| is_alike(&blocks.pieces[class[0]])) {
            Some(class) => class.push(index),
            None => classes.push(vec![index]),
        }
    }
    classes
}

/// The anchors that a piece could reach from any of some, by flood fill.
fn reach(blocks: &Blocks, piece: &Piece, mut frontier: Vec<Cell>) -> Vec<Cell> {
    let mut is_reached = vec![false; blocks.extent.area()];
    while let Some(anchor) = frontier.pop() {
        let index = blocks.extent.index(anchor).filter(|index| !is_reached[*index]);
        if let Some(index) = index.filter(|_| blocks.has_room(piece, anchor)) {
            is_reached[index] = true;
            frontier.extend(Direction::ALL.map(|direction| anchor.moved(direction, 1)));
        }
    }
    blocks.extent.cells().zip(is_reached).filter_map(|(anchor, is)| is.then_some(anchor)).collect()
}

impl Class {
    pub fn placement_at(&self, anchor: Cell) -> Option<usize> {
        self.anchors.binary_search(&anchor).ok()
    }
}

impl<'a> Tray<'a> {
    pub fn new(blocks: &'a Blocks, from: &Anchors) -> Self {
        let (mut packer, mut visitors) = (Packer::default(), vec![0; blocks.extent.area()]);
        let class = |pieces: Vec<usize>| {
            let piece = &blocks.pieces[pieces[0]];
            let anchors = reach(blocks, piece, pieces.iter().map(|piece| from[*piece]).collect());
            let mut visits = vec![0; visitors.len()];
            let cells = anchors.iter().flat_map(|anchor| piece.cells(*anchor));
            cells.filter_map(|cell| blocks.extent.index(cell)).for_each(|cell| visits[cell] = 1);
            visitors.iter_mut().zip(visits).for_each(|(sum, one)| *sum += one * pieces.len());
            let fields = pieces.iter().map(|_| packer.field(anchors.len() - 1)).collect();
            Class { pieces, anchors, fields }
        };
        let classes = classes(blocks).into_iter().map(class).collect();
        let mut free_bits = 0..;
        let bits = visitors.iter().map(|count| (*count > 1).then(|| free_bits.next())?).collect();
        Self { blocks, classes, bits, packer }
    }

    /// The words of a bitboard that can hold the cells, or the placements of a class.
    pub fn board_words(&self) -> usize {
        let placements = self.classes.iter().map(|class| class.anchors.len());
        placements.fold(self.bits.iter().flatten().count(), usize::max).div_ceil(64)
    }

    pub fn piece(&self, class: usize) -> &'a Piece {
        &self.blocks.pieces[self.classes[class].pieces[0]]
    }

    pub fn cells(&self, (class, placement): Place) -> impl Iterator<Item = Cell> {
        self.piece(class).cells(self.classes[class].anchors[placement])
    }

    pub fn bits_of(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = usize> {
        cells.filter_map(|cell| self.bits[self.blocks.extent.index(cell)?])
    }

    /// The goals that an empty tray would allow. Each is a list of conditions, and a condition is
    /// met by any one of its placements.
    pub fn goals(&self) -> Vec<Vec<Vec<Place>>> {
        let condition = |&(asked, anchor): &(usize, Cell)| {
            let classes = self.classes.iter().enumerate();
            let able = classes.filter(|(_, class)| self.blocks.will_do(class.pieces[0], asked));
            let places = able.filter_map(|(nth, class)| Some((nth, class.placement_at(anchor)?)));
            Some(places.collect()).filter(|places: &Vec<Place>| !places.is_empty())
        };
        self.blocks.goals.iter().filter_map(|goal| goal.iter().map(condition).collect()).collect()
    }

    /// The classes, with those first that matter most and move least: the target, if there are
    /// only one or two, and then the others by their size.
    pub fn by_weight(&self) -> Vec<usize> {
        let has_few = self.blocks.pieces.iter().filter(|piece| piece.is_named).count() <= 2;
        let mut order = Vec::from_iter(0..self.classes.len());
        order.sort_by_key(|&class| {
            let (piece, own) = (self.piece(class), &self.classes[class]);
            let weight = (has_few && piece.is_named, piece.shape.len());
            (Reverse(weight), own.pieces.len(), own.anchors.len())
        });
        order
    }
}
