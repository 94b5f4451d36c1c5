//! [IDA*](https://en.wikipedia.org/wiki/Iterative_deepening_A*) with batched look-ups in a pattern
//! database, for boards of up to 16 places. It gives the same answer as the general IDA*.
//!
//! Nearly all the time of such a search goes into waiting for the tables' memory. So this one goes
//! depth first by *batches* of positions, and the processor waits for the look-ups of a whole batch
//! at once. That is called memory-level parallelism. Each batch is in the order of the plain
//! search, so the first goal is the same.
//!
//! A tile is known by its home. The database divides the tiles into *groups*, each with a table,
//! and sees the board in one or two *views*. A move changes one group in each view, so only that
//! group is looked up again.
//!
//! In the inner loops, an index such as `place % MAX_PACKED_PLACES` is always in range already. The
//! remainder lets the compiler see that, and leave out the bounds check.

use std::ops::Range;

use super::model::{GAP, Permutation, Tiles, place_of, places_by_tile};
use super::pattern_database::{BoardView, PatternDatabase};
use super::table::{Lookup, MAX_PACKED_PLACES, Placement, Ranker, Table};
use crate::puzzle::Direction;
use crate::search::{Limit, Meter, Outcome};

/// The most nodes that are expanded together. A larger batch waits less, but does more work in vain
/// beside the path to the goal.
const BATCH_SIZE: usize = 64;

/// The most successors of one batch.
const MAX_SUCCESSORS: usize = 4 * BATCH_SIZE;

const MAX_VIEWS: usize = 2;
const MAX_GROUPS: usize = 3;

/// The number of groups, padded to a power of two. The unused slots hold zero.
const GROUP_SLOTS: usize = MAX_GROUPS.next_power_of_two();

/// The bits for each place in [`Node::tiles`].
const TILE_BITS: u8 = 4;
const TILE_MASK: u64 = (1 << TILE_BITS) - 1;

/// A value that stands for no place at all.
const NOWHERE: u8 = u8::MAX;

/// A position, with all that is needed to update its heuristic after a move.
#[derive(Clone, Copy, Default)]
struct Node {
    /// Half a byte for each place, with the home of the tile on it. The gap's place holds zero.
    tiles: u64,
    /// The placement of each group, in each view.
    placements: [[Placement; MAX_GROUPS]; MAX_VIEWS],
    /// The moves that each group needs according to its table, in each view.
    group_moves: [[u8; GROUP_SLOTS]; MAX_VIEWS],
    /// The place of the gap.
    gap: u8,
    /// The place of the gap before the last move, to which it must not go straight back.
    previous_gap: u8,
    /// The index of the parent in the layer before.
    parent: u16,
}

impl Node {
    /// Returns the heuristic in one view: the moves that all groups need together.
    #[inline]
    fn estimate(&self, view: usize) -> u32 {
        self.group_moves[view].iter().map(|moves| u32::from(*moves)).sum()
    }
}

/// A move from a node, with only what it changes. Most are pruned before they become nodes.
#[derive(Clone, Copy, Default)]
struct Successor {
    /// The new placement of the moved tile's group, in each view.
    placements: [Placement; MAX_VIEWS],
    /// The moves that the moved tile's group then needs, in each view.
    group_moves: [u8; MAX_VIEWS],
    /// The index of the moved tile's group, in each view.
    groups: [u8; MAX_VIEWS],
    /// The index of the parent in its layer.
    parent: u16,
    /// The place that the tile leaves, and the gap takes.
    from: u8,
    /// The home of the moved tile.
    tile: u8,
}

impl Successor {
    /// Makes the whole node. `parents` are the nodes of the parent's layer.
    #[inline]
    fn to_node(self, parents: &[Node]) -> Node {
        let mut node = parents[usize::from(self.parent)];
        // The gap's bits are zero, so one exclusive or clears the old place and fills the new one.
        let tile = u64::from(self.tile);
        node.tiles ^= (tile << (TILE_BITS * self.from)) | (tile << (TILE_BITS * node.gap));
        node.previous_gap = node.gap;
        node.gap = self.from;
        node.parent = self.parent;
        for view in 0..MAX_VIEWS {
            let group = usize::from(self.groups[view]);
            node.placements[view][group] = self.placements[view];
            node.group_moves[view][group] = self.group_moves[view];
        }
        node
    }
}

/// One level of the search's stack: the surviving successors of one batch of the layer before.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// The number of nodes, from the first on, that have been expanded.
    expanded: usize,
}

/// The tables of a search, and its buffers for one batch.
struct BatchedSearch<'a> {
    views: &'a [BoardView],
    /// Each group's table, with the ranker that finds a placement's entry in it.
    tables: Vec<(Table<'a>, Ranker)>,
    /// For each place, the place beside it in each direction, or [`NOWHERE`].
    neighbours: [[u8; 4]; MAX_PACKED_PLACES],
    successors: [Successor; MAX_SUCCESSORS],
    /// The pending look-up of each successor.
    lookups: [Lookup<'a>; MAX_SUCCESSORS],
}

/// Finds a shortest solution.
///
/// - `tiles` is the puzzle, and `from` is the start, which must be able to reach the goal.
/// - `database` is the heuristic.
/// - `meter` limits the search, and receives the lower bound of each iteration.
///
/// The path of the outcome holds the places of the gap, from the start to the goal. Returns `None`
/// if the board has too many places, or the database too many groups, for this search.
pub(super) fn search(
    tiles: &Tiles,
    from: &Permutation,
    database: &PatternDatabase,
    meter: &mut Meter,
) -> Option<Outcome<Vec<usize>>> {
    if tiles.extent.area() > MAX_PACKED_PLACES || database.tables().count() > MAX_GROUPS {
        return None;
    }

    let mut search = BatchedSearch::new(tiles, database);
    let start = search.start_node(tiles, from);
    Some(match meter.scoped(|meter| search.run(start, meter)) {
        Ok(path) => Outcome::Found { path, shortest: true },
        Err(limit) => meter.gave_up(limit),
    })
}

impl<'a> BatchedSearch<'a> {
    fn new(tiles: &Tiles, database: &'a PatternDatabase) -> Self {
        let mut neighbours = [[NOWHERE; 4]; MAX_PACKED_PLACES];
        for (place, cell) in tiles.extent.cells().enumerate() {
            for (side, direction) in Direction::ALL.into_iter().enumerate() {
                if let Some(neighbour) = tiles.extent.index(cell.moved(direction, 1)) {
                    neighbours[place][side] = neighbour as u8;
                }
            }
        }
        let with_ranker = |table: Table<'a>| (table, Ranker::new(table.group_size()));
        Self {
            views: &database.views,
            tables: database.tables().map(with_ranker).collect(),
            neighbours,
            successors: [Successor::default(); MAX_SUCCESSORS],
            lookups: [Lookup::NONE; MAX_SUCCESSORS],
        }
    }

    fn start_node(&self, tiles: &Tiles, from: &Permutation) -> Node {
        let homes = places_by_tile(&tiles.goal);
        let home_of_tile_on = |place: usize| homes[usize::from(from[place])];
        let gap = place_of(from, GAP);
        let mut occupied: Vec<_> = (0..from.len()).filter(|place| *place != gap).collect();

        let mut node = Node { gap: gap as u8, previous_gap: NOWHERE, ..Node::default() };
        for &place in &occupied {
            node.tiles |= (home_of_tile_on(place) as u64) << (usize::from(TILE_BITS) * place);
        }

        for (view_index, view) in self.views.iter().enumerate() {
            // A placement must be built in the reading order of the tables' board.
            occupied.sort_by_key(|place| view.table_places[*place]);
            let placements = &mut node.placements[view_index];
            for &place in &occupied {
                let membership = view.memberships[home_of_tile_on(place)];
                let table_place = usize::from(view.table_places[place]);
                placements[usize::from(membership.group)].push(table_place, membership.member);
            }
            for (group, (table, ranker)) in self.tables.iter().enumerate() {
                let lookup = table.lookup(ranker.rank(placements[group]));
                node.group_moves[view_index][group] = lookup.moves();
            }
        }
        node
    }

    /// Runs iterations with a rising bound until one reaches the goal, and returns the gap's path.
    fn run(&mut self, start: Node, meter: &mut Meter) -> Result<Vec<usize>, Limit> {
        let mut bound = start.estimate(0).max(start.estimate(1));
        let mut layers = vec![Layer { nodes: vec![start], expanded: 0 }];
        loop {
            meter.prove(bound);
            layers.resize_with(bound as usize + 1, Layer::default);
            let has_found_goal = self.run_iteration(&mut layers, meter)?;
            if has_found_goal {
                return Ok(gap_path(&layers));
            }
            // Every path to the goal has the parity of the heuristic, so every second bound is
            // skipped.
            bound += 2;
        }
    }

    /// Searches all paths within the bound, and returns whether one reaches the goal.
    ///
    /// There is a layer for each depth up to the bound. A node survives in the last layer only if
    /// it needs no more moves, so any node there is the goal.
    fn run_iteration(&mut self, layers: &mut [Layer], meter: &mut Meter) -> Result<bool, Limit> {
        let bound = layers.len() - 1;
        let mut depth = 0;
        layers[0].expanded = 0;

        while let [layer, next_layer, ..] = &mut layers[depth..] {
            let batch = layer.expanded..layer.nodes.len().min(layer.expanded + BATCH_SIZE);
            if batch.is_empty() {
                meter.stats.backtracks += layer.nodes.len() as u64;
                if depth == 0 {
                    return Ok(false);
                }
                depth -= 1;
                continue;
            }

            meter.count_expansions(batch.len())?;
            layer.expanded = batch.end;
            let mut count = self.list_successors(&layer.nodes, batch);
            meter.stats.generated += count as u64;

            let moves_left = (bound - depth - 1) as u32;
            for view_index in 0..self.views.len() {
                count = self.prune(&layer.nodes, count, view_index, moves_left);
            }

            next_layer.expanded = 0;
            next_layer.nodes.clear();
            meter.reserve(&mut next_layer.nodes, count)?;
            let survivors = self.successors[..count].iter();
            next_layer.nodes.extend(survivors.map(|successor| successor.to_node(&layer.nodes)));
            if count > 0 {
                depth += 1;
                meter.record_depth(depth as u32);
                meter.record_stored(depth + count);
            }
        }
        Ok(true)
    }

    /// Writes the moves of the nodes in `batch` to the start of `successors`, and returns their
    /// number.
    ///
    /// Here and in [`prune`](Self::prune), every successor is written, and the count advances only
    /// past those that are wanted. A branch in its place could not be predicted.
    fn list_successors(&mut self, nodes: &[Node], batch: Range<usize>) -> usize {
        let mut count = 0;
        for (node, parent) in nodes[batch.clone()].iter().zip(batch) {
            for from in self.neighbours[usize::from(node.gap) % MAX_PACKED_PLACES] {
                let successor = &mut self.successors[count % MAX_SUCCESSORS];
                successor.parent = parent as u16;
                successor.from = from;
                count += usize::from((from != NOWHERE) & (from != node.previous_gap));
            }
        }
        count
    }

    /// Looks up the first `count` successors in one view, and keeps those that need at most
    /// `moves_left` moves there. Returns how many are kept. `nodes` is the layer of their parents.
    fn prune(&mut self, nodes: &[Node], count: usize, view_index: usize, moves_left: u32) -> usize {
        let view = &self.views[view_index];
        let successors = &mut self.successors[..count];

        // Work out where each successor's entry lies, without reading it.
        for (successor, lookup) in successors.iter_mut().zip(&mut self.lookups) {
            let node = &nodes[usize::from(successor.parent)];
            successor.tile = ((node.tiles >> (TILE_BITS * successor.from)) & TILE_MASK) as u8;
            let group = view.memberships[usize::from(successor.tile)].group;

            let from = view.table_places[usize::from(successor.from) % MAX_PACKED_PLACES];
            let to = view.table_places[usize::from(node.gap) % MAX_PACKED_PLACES];
            let placement = node.placements[view_index][usize::from(group)].moved(from, to);

            let (table, ranker) = &self.tables[usize::from(group)];
            *lookup = table.lookup(ranker.rank(placement));
            successor.placements[view_index] = placement;
            successor.groups[view_index] = group;
        }

        // Read the entries. This loop is kept short, so that many reads are under way at once.
        for (successor, lookup) in successors.iter_mut().zip(&self.lookups) {
            successor.group_moves[view_index] = lookup.moves();
        }

        // Move the successors that are within the bound to the front, in their order.
        let mut kept = 0;
        for index in 0..count {
            let successor = successors[index];
            let node = &nodes[usize::from(successor.parent)];
            let group = usize::from(successor.groups[view_index]) % GROUP_SLOTS;
            let other_groups =
                node.estimate(view_index) - u32::from(node.group_moves[view_index][group]);
            let estimate = other_groups + u32::from(successor.group_moves[view_index]);
            successors[kept] = successor;
            kept += usize::from(estimate <= moves_left);
        }
        kept
    }
}

/// Returns the places of the gap on the way from the start to the first node of the last layer.
fn gap_path(layers: &[Layer]) -> Vec<usize> {
    let mut path = Vec::new();
    let mut index = 0;
    for layer in layers.iter().rev() {
        let node = &layer.nodes[index];
        path.push(usize::from(node.gap));
        index = usize::from(node.parent);
    }
    path.reverse();
    path
}
