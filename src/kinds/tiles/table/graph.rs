//! The abstract state space on which a group's table is built: the moves of the group's tiles, with
//! the order of those tiles left out.
//!
//! The group's tiles occupy a *set* of places, and cut the other places into connected *regions*.
//! Moves of other tiles cost nothing, so the gap can go anywhere in its region for free. A *node*
//! is therefore a set together with the region that holds the gap, and an *edge* is a move of one
//! of the group's tiles.
//!
//! If the board is coloured like a chessboard, every move takes a tile to the other colour. So the
//! number of the group's tiles on black is odd and even by turns, and that is the *parity* of a
//! set. Every edge joins nodes of different parity.
//!
//! Sets and regions are bit masks of places.

use std::collections::HashMap;
use std::ops::Range;

use super::index::{places_in, rank_of_order, rank_of_set, set_of};
use crate::kinds::tiles::model::adjacent_places;
use crate::puzzle::Extent;

/// A move that leads to a node.
pub(super) struct Edge {
    /// The index of the node before the move, among those of the other parity.
    pub source: usize,
    /// The index in [`Graph::reorderings`] of what the move does to the order of the tiles, or
    /// `None` if it keeps the order.
    pub reordering: Option<usize>,
}

pub(super) struct Node {
    pub incoming: Vec<Edge>,
}

/// The place of a node in [`Graph::nodes`].
#[derive(Clone, Copy)]
pub(super) struct NodeId {
    pub parity: usize,
    pub index: usize,
}

/// The nodes of one set, which has one for each of its regions.
pub(super) struct SetNodes {
    pub parity: usize,
    /// The indices of the nodes among those of that parity.
    pub indices: Range<usize>,
}

pub(super) struct Graph {
    /// The nodes of each parity, in the order of the ranks of their sets.
    pub nodes: [Vec<Node>; 2],
    /// The nodes of each set, by its rank.
    pub sets: Vec<SetNodes>,
    /// Each is a table for one way to shift a tile within the order. It gives, for the rank of an
    /// order before the shift, the rank after it.
    pub reorderings: Vec<Vec<u16>>,
    /// The node in which the tiles and the gap are at home.
    pub goal: NodeId,
}

impl Graph {
    /// Makes the graph for the group whose tiles have these `homes`.
    pub fn new(extent: Extent, homes: &[usize], gap_home: usize) -> Self {
        let neighbours: Vec<u32> =
            (0..extent.area()).map(|place| set_of(adjacent_places(extent, place))).collect();
        let catalogue = NodeCatalogue::new(extent, homes.len(), &neighbours);
        let mut reorderings = Reorderings::new(homes.len());

        let mut nodes = [Vec::new(), Vec::new()];
        for (nodes, keys) in nodes.iter_mut().zip(&catalogue.keys) {
            for key in keys {
                let incoming = incoming_edges(key, &neighbours, &catalogue, &mut reorderings);
                nodes.push(Node { incoming });
            }
        }

        let goal = catalogue.find(set_of(homes.iter().copied()), gap_home);
        Self { nodes, sets: catalogue.sets, reorderings: reorderings.tables, goal }
    }
}

/// Returns the moves that lead to the node `key`. `neighbours` holds the places beside each place.
///
/// The tile that moved last came from a place beside it, which the gap then took. So that place
/// lies in the node's region, and before the move the gap was where the tile is now.
fn incoming_edges(
    key: &NodeKey,
    neighbours: &[u32],
    catalogue: &NodeCatalogue,
    reorderings: &mut Reorderings,
) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (new_index, place) in places_in(key.set).enumerate() {
        for old_place in places_in(neighbours[place] & key.region) {
            let old_set = key.set ^ (1 << place) ^ (1 << old_place);
            let old_index = (old_set & ((1 << old_place) - 1)).count_ones() as usize;
            let reordering =
                (old_index != new_index).then(|| reorderings.index_of(old_index, new_index));
            edges.push(Edge { source: catalogue.find(old_set, place).index, reordering });
        }
    }
    edges
}

/// What a node stands for.
struct NodeKey {
    set: u32,
    /// The region that holds the gap.
    region: u32,
}

/// A numbering of all nodes.
struct NodeCatalogue {
    /// The keys of the nodes of each parity.
    keys: [Vec<NodeKey>; 2],
    /// The nodes of each set, by its rank.
    sets: Vec<SetNodes>,
}

impl NodeCatalogue {
    fn new(extent: Extent, group_size: usize, neighbours: &[u32]) -> Self {
        let is_black = |place: &usize| {
            let cell = extent.cell(*place);
            (cell.row + cell.column) % 2 == 1
        };
        let all_places = set_of(0..extent.area());
        let black_places = set_of((0..extent.area()).filter(is_black));

        let mut keys = [Vec::new(), Vec::new()];
        let mut sets = Vec::new();
        for set in sets_by_rank(group_size, all_places) {
            let parity = (set & black_places).count_ones() as usize % 2;
            let first = keys[parity].len();
            for region in connected_regions(all_places & !set, neighbours) {
                keys[parity].push(NodeKey { set, region });
            }
            sets.push(SetNodes { parity, indices: first..keys[parity].len() });
        }
        Self { keys, sets }
    }

    /// Returns the node in which the tiles occupy `set`, and the gap is on the place `gap`.
    fn find(&self, set: u32, gap: usize) -> NodeId {
        let SetNodes { parity, indices } = &self.sets[rank_of_set(set)];
        let holds_gap = |index: &usize| self.keys[*parity][*index].region & (1 << gap) != 0;
        let index = indices.clone().find(holds_gap).expect("the gap is in a region");
        NodeId { parity: *parity, index }
    }
}

/// Returns every set of `size` places, in the order of their ranks. `all_places` is the whole
/// board.
fn sets_by_rank(size: usize, all_places: u32) -> Vec<u32> {
    let mut sets = Vec::new();
    let mut set: u64 = (1 << size) - 1;
    while set <= u64::from(all_places) {
        sets.push(set as u32);
        // Gosper's hack gives the next larger number that has as many one bits.
        let lowest_bit = set & set.wrapping_neg();
        let carried = set + lowest_bit;
        set = carried | ((set ^ carried) >> 2 >> set.trailing_zeros());
    }
    sets
}

/// Divides `places` into its connected regions, by flood fill.
fn connected_regions(mut places: u32, neighbours: &[u32]) -> Vec<u32> {
    let mut regions = Vec::new();
    while places != 0 {
        let mut region = 0;
        let mut frontier = 1 << places.trailing_zeros();
        while frontier != 0 {
            region |= frontier;
            let beside = places_in(frontier).fold(0, |beside, place| beside | neighbours[place]);
            frontier = beside & places & !region;
        }
        regions.push(region);
        places &= !region;
    }
    regions
}

/// The tables of what moves do to the order of the tiles, each made when it is first needed.
///
/// A move along a row keeps the order. A move along a column may take its tile past a few others in
/// reading order, and so shifts it from one index of the order to another.
struct Reorderings {
    /// Every order of the group's members.
    orders: Vec<Vec<u8>>,
    tables: Vec<Vec<u16>>,
    /// The index in `tables` for each pair of an old and a new index in the order.
    indices: HashMap<(usize, usize), usize>,
}

impl Reorderings {
    fn new(group_size: usize) -> Self {
        Self { orders: all_orders(group_size), tables: Vec::new(), indices: HashMap::new() }
    }

    /// Returns the index of the table for shifting a tile from the index `from` of the order to
    /// `to`.
    fn index_of(&mut self, from: usize, to: usize) -> usize {
        *self.indices.entry((from, to)).or_insert_with(|| {
            self.tables.push(reordering_table(&self.orders, from, to));
            self.tables.len() - 1
        })
    }
}

/// Returns every order of the members from 0 to `count - 1`.
fn all_orders(count: usize) -> Vec<Vec<u8>> {
    let mut orders = vec![Vec::new()];
    for member in 0..count as u8 {
        let mut longer_orders = Vec::new();
        for order in &orders {
            for index in 0..=order.len() {
                longer_orders.push([&order[..index], &[member], &order[index..]].concat());
            }
        }
        orders = longer_orders;
    }
    orders
}

/// Returns, for the rank of each order, its rank after the member at `from` is shifted to `to`.
fn reordering_table(orders: &[Vec<u8>], from: usize, to: usize) -> Vec<u16> {
    let mut table = vec![0; orders.len()];
    let mut shifted = Vec::new();
    for order in orders {
        shifted.clone_from(order);
        let member = shifted.remove(from);
        shifted.insert(to, member);
        table[usize::from(rank_of_order(order))] = rank_of_order(&shifted);
    }
    table
}
