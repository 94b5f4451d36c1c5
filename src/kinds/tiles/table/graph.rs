//! The abstract state space: the moves of a group's tiles, with the order of the tiles left out.

use std::collections::HashMap;

use super::index::{LARGEST_BOARD, Rank, places_in};
use crate::puzzle::{Cell, Direction, Extent};

/// A set with the gap in one of its regions.
pub(super) struct Node {
    /// The nodes one move away, each with what that move does to the order on the way here.
    pub sources: Vec<(usize, Option<usize>)>,
}

/// The moves between nodes. Each move changes a set's colour, as on a chessboard, so the two
/// colours take turns as the source and the target of a layer.
pub(super) struct Graph {
    /// By colour, and within it by set, so that a set's nodes are neighbours.
    pub nodes: [Vec<Node>; 2],
    /// For each set its colour and its nodes.
    pub sets: Vec<(usize, std::ops::Range<usize>)>,
    /// For a tile that goes from one place in the order to another, each order's new number.
    pub reorderings: Vec<Vec<u16>>,
    /// The colour and the node of home.
    pub home: (usize, usize),
}

impl Graph {
    pub fn new(extent: Extent, homes: &[usize], gap: usize) -> Self {
        let beside = |cell: Cell| {
            Direction::ALL
                .iter()
                .filter_map(|side| extent.index(cell.moved(*side, 1)))
                .map(|place| 1 << place)
                .sum()
        };
        let neighbours: Vec<u32> = extent.cells().map(beside).collect();
        let whole = u32::MAX >> (LARGEST_BOARD - extent.area());
        let black: u32 = extent
            .cells()
            .zip(0..)
            .filter(|(cell, _)| (cell.row + cell.column) % 2 == 1)
            .map(|(_, place)| 1 << place)
            .sum();

        // Gosper's hack: the next larger number with as many ones is the set of the next rank.
        let next_set = |set: &u64| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | ((set ^ carried) >> 2 >> set.trailing_zeros()))
                .filter(|next| *next <= whole.into())
        };
        let masks: Vec<u32> = std::iter::successors(Some((1 << homes.len()) - 1), next_set)
            .map(|set| set as u32)
            .collect();
        let mut regions: [Vec<(u32, u32)>; 2] = Default::default();
        let mut sets = Vec::new();
        for &set in &masks {
            let colour = (set & black).count_ones() as usize % 2;
            let first = regions[colour].len();
            regions[colour].extend(
                parts_of(whole & !set, &neighbours).into_iter().map(|region| (set, region)),
            );
            sets.push((colour, first..regions[colour].len()));
        }
        let node_of = |set: u32, gap: usize| {
            let (colour, nodes) = sets[Rank::of_set(set)].clone();
            (
                colour,
                nodes
                    .into_iter()
                    .find(|node| regions[colour][*node].1 >> gap & 1 == 1)
                    .expect("the gap is in a region"),
            )
        };

        let orders = orders_of(homes.len());
        let (mut reorderings, mut known) = (Vec::new(), HashMap::new());
        let mut node = |&(set, region): &(u32, u32)| {
            let mut sources = Vec::new();
            for (here, place) in places_in(set).enumerate() {
                for from in places_in(neighbours[place] & region) {
                    let before = set ^ (1 << place) ^ (1 << from);
                    let there = (before & ((1 << from) - 1)).count_ones() as usize;
                    let reordering = (there != here).then(|| {
                        *known.entry((there, here)).or_insert_with(|| {
                            reorderings.push(reordering(&orders, there, here));
                            reorderings.len() - 1
                        })
                    });
                    sources.push((node_of(before, place).1, reordering));
                }
            }
            Node { sources }
        };
        let nodes = regions.each_ref().map(|regions| regions.iter().map(&mut node).collect());
        let home = node_of(homes.iter().map(|home| 1 << home).sum(), gap);
        Self { nodes, sets, reorderings, home }
    }
}

/// The connected parts of some places.
fn parts_of(mut places: u32, neighbours: &[u32]) -> Vec<u32> {
    let mut parts = Vec::new();
    while places != 0 {
        let (mut part, mut frontier) = (0, 1 << places.trailing_zeros());
        while frontier != 0 {
            part |= frontier;
            frontier =
                places_in(frontier).fold(0, |all, place| all | neighbours[place]) & places & !part;
        }
        parts.push(part);
        places &= !part;
    }
    parts
}

/// Every order of so many members.
fn orders_of(count: usize) -> Vec<Vec<u8>> {
    (0..count as u8).fold(vec![Vec::new()], |shorter, member| {
        let longer =
            |order: &Vec<u8>, place| [&order[..place], &[member], &order[place..]].concat();
        shorter
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |place| longer(order, place)))
            .collect()
    })
}

fn reordering(orders: &[Vec<u8>], from: usize, to: usize) -> Vec<u16> {
    let mut table = vec![0; orders.len()];
    let mut moved = Vec::new();
    for order in orders {
        moved.clone_from(order);
        let member = moved.remove(from);
        moved.insert(to, member);
        table[usize::from(Rank::of_order(order))] = Rank::of_order(&moved);
    }
    table
}
