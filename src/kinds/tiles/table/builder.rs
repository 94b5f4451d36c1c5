//! Builds a table of a pattern database by retrograde analysis: a breadth-first search from the
//! goal that records the depth at which it first reaches each placement of the group's tiles.
//!
//! The search is bit-parallel. A *node* of the [`Graph`] is a *set* of places for the tiles, with a
//! region for the gap, and it has a bitset with one bit for each *order* of the tiles. A move that
//! keeps the order is then a bitwise OR of one node's bitset into another's. Any other move takes
//! the bits one by one through a table of reorderings.
//!
//! Every move leads between nodes of different *parity*. So each layer of the search only reads the
//! nodes of one parity, and only writes those of the other. Threads can therefore work on different
//! sets at once, without locking any bitset.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::graph::{Edge, Graph, Node};
use super::index::{ENTRY_BITS, MAX_ENTRY, TableShape, rank_of_set, set_of};
use crate::puzzle::Extent;
use crate::search::{Limit, Meter, ones};

/// The byte with which a table is filled at first. As a base it is more than any depth, and as a
/// pair of entries it is twice [`MAX_ENTRY`].
const UNREACHED: u8 = u8::MAX;

const WORD_BITS: usize = u64::BITS as usize;

/// A thread takes this many sets at a time, so that it seldom waits for the queue.
const SETS_PER_BATCH: usize = 16;

/// The state of the search in all nodes of one parity. Each bitset holds the nodes one after
/// another, with the same number of words for each.
struct NodeBits {
    /// The orders that have been reached in each node.
    seen: Vec<u64>,
    /// The orders that were first reached in the latest layer of this parity.
    frontier: Vec<u64>,
    /// For each node, whether it has any order in `frontier`.
    is_active: Vec<bool>,
}

impl NodeBits {
    fn new(node_count: usize, words_per_node: usize) -> Self {
        Self {
            seen: vec![0; node_count * words_per_node],
            frontier: vec![0; node_count * words_per_node],
            is_active: vec![false; node_count],
        }
    }
}

/// Fills the table of one group.
///
/// - `extent` is the size of the board.
/// - `homes` are the homes of the group's tiles in reading order, and `gap_home` is that of the
///   gap.
/// - `shape` gives the dimensions of `table`, every byte of which is written.
/// - `progress` is called after each layer, with the share of the placements that are reached.
/// - `meter` pays for the working memory, which the caller must release, and can end the building.
pub fn build(
    extent: Extent,
    homes: &[usize],
    gap_home: usize,
    shape: &TableShape,
    table: &mut [u8],
    progress: &dyn Fn(f64),
    meter: &mut Meter,
) -> Result<(), Limit> {
    let graph = Graph::new(extent, homes, gap_home);
    let words_per_node = shape.orders.div_ceil(WORD_BITS);
    // A node has two bitsets, and at most four edges for each tile.
    let bytes_per_node =
        2 * words_per_node * size_of::<u64>() + 4 * homes.len() * size_of::<Edge>();
    meter.claim((graph.nodes[0].len() + graph.nodes[1].len()) * bytes_per_node)?;

    // `source` holds the nodes of the latest layer's parity, and `target` those of the next
    // layer's.
    let mut target_parity = 1 - graph.goal.parity;
    let mut source = NodeBits::new(graph.nodes[graph.goal.parity].len(), words_per_node);
    let mut target = NodeBits::new(graph.nodes[target_parity].len(), words_per_node);

    // The first layer is the goal alone. Its members are in ascending order, which has the rank 0.
    source.seen[graph.goal.index * words_per_node] = 1;
    source.frontier[graph.goal.index * words_per_node] = 1;
    source.is_active[graph.goal.index] = true;
    table.fill(UNREACHED);
    let (bases, rows) = table.split_at_mut(shape.sets);
    let goal_set = rank_of_set(set_of(homes.iter().copied()));
    bases[goal_set] = 0;
    write_entry(&mut rows[goal_set * shape.row_bytes()..], 0, 0);
    let mut reached = 1;

    for depth in 1..UNREACHED {
        if !source.is_active.contains(&true) {
            break;
        }
        meter.check_time()?;

        let tasks = set_tasks(&graph, target_parity, &mut target, shape, bases, rows);
        reached +=
            run_in_parallel(tasks, meter, |task| task.advance(depth, &source, &graph.reorderings));
        progress(reached as f64 / (shape.sets * shape.orders) as f64);

        std::mem::swap(&mut source, &mut target);
        target_parity = 1 - target_parity;
    }
    Ok(())
}

/// Writes the entry of an order in its set's row. The entry must still be [`MAX_ENTRY`].
#[inline]
fn write_entry(row: &mut [u8], order: usize, entry: u8) {
    row[order / 2] ^= (MAX_ENTRY ^ entry) << (order % 2 * usize::from(ENTRY_BITS));
}

/// Returns a task for each set of this `parity`, with that set's share of `bits` and of the table.
fn set_tasks<'a>(
    graph: &'a Graph,
    parity: usize,
    bits: &'a mut NodeBits,
    shape: &TableShape,
    bases: &'a mut [u8],
    rows: &'a mut [u8],
) -> impl Iterator<Item = SetTask<'a>> + Send {
    let words_per_node = shape.orders.div_ceil(WORD_BITS);
    // The nodes are in the order of their sets, so each task takes the front of what is left.
    let mut seen = &mut bits.seen[..];
    let mut frontier = &mut bits.frontier[..];
    let mut is_active = &mut bits.is_active[..];

    let table_parts = bases.iter_mut().zip(rows.chunks_mut(shape.row_bytes()));
    let sets = graph.sets.iter().zip(table_parts).filter(move |(set, _)| set.parity == parity);
    sets.map_while(move |(set, (base, row))| {
        let nodes = &graph.nodes[parity][set.indices.clone()];
        Some(SetTask {
            nodes,
            seen: seen.split_off_mut(..nodes.len() * words_per_node)?,
            frontier: frontier.split_off_mut(..nodes.len() * words_per_node)?,
            is_active: is_active.split_off_mut(..nodes.len())?,
            base,
            row,
        })
    })
}

/// Runs `work` on each task, on all of the machine's threads, and returns the sum of its results.
fn run_in_parallel<Task>(
    tasks: impl Iterator<Item = Task> + Send,
    meter: &Meter,
    work: impl Fn(Task) -> usize + Sync,
) -> usize {
    let queue = Mutex::new(tasks);
    let next_batch = || -> Option<Vec<Task>> {
        let batch: Vec<_> = queue.lock().ok()?.by_ref().take(SETS_PER_BATCH).collect();
        (!batch.is_empty()).then_some(batch)
    };

    let total = AtomicUsize::new(0);
    meter.budget().machine.on_threads(1, &|| {
        while let Some(batch) = next_batch() {
            total.fetch_add(batch.into_iter().map(&work).sum(), Relaxed);
        }
    });
    total.into_inner()
}

/// All that a thread writes to in order to advance one set by a layer.
struct SetTask<'a> {
    /// The set's nodes, one for each region of the gap.
    nodes: &'a [Node],
    /// These nodes' share of [`NodeBits::seen`].
    seen: &'a mut [u64],
    /// These nodes' share of [`NodeBits::frontier`].
    frontier: &'a mut [u64],
    /// These nodes' share of [`NodeBits::is_active`].
    is_active: &'a mut [bool],
    /// The set's base in the table: the fewest moves of any of its orders.
    base: &'a mut u8,
    /// The set's row of entries in the table.
    row: &'a mut [u8],
}

impl SetTask<'_> {
    /// Finds the placements of this set that need `depth` moves, writes their entries, and returns
    /// how many there are. `source` holds the layer before.
    fn advance(mut self, depth: u8, source: &NodeBits, reorderings: &[Vec<u16>]) -> usize {
        self.follow_edges(source, reorderings);
        if !self.is_active.contains(&true) {
            return 0;
        }
        self.record_new_orders(depth)
    }

    fn words_per_node(&self) -> usize {
        self.frontier.len() / self.nodes.len()
    }

    /// Sets each node's frontier to all the orders that one move brings from the source's frontier,
    /// whether they are new or not.
    fn follow_edges(&mut self, source: &NodeBits, reorderings: &[Vec<u16>]) {
        let words = self.words_per_node();
        let bits_of_nodes = self.frontier.chunks_mut(words).zip(self.is_active.iter_mut());
        for (node, (frontier, is_active)) in self.nodes.iter().zip(bits_of_nodes) {
            // What is left here is the frontier of two layers ago.
            if *is_active {
                frontier.fill(0);
                *is_active = false;
            }

            for edge in &node.incoming {
                if !source.is_active[edge.source] {
                    continue;
                }
                *is_active = true;
                let orders = &source.frontier[edge.source * words..][..words];
                match edge.reordering {
                    None => add_orders(frontier, orders),
                    Some(index) => add_reordered(frontier, orders, &reorderings[index]),
                }
            }
        }
    }

    /// Removes from each node's frontier the orders that the node has seen, and adds the rest to
    /// those. Writes the entry of each order that no node of the set had seen, and returns their
    /// number.
    fn record_new_orders(&mut self, depth: u8) -> usize {
        let words = self.words_per_node();
        self.is_active.fill(false);
        let mut count = 0;

        for word in 0..words {
            let mut seen_in_any_node = 0;
            let mut new_in_any_node = 0;
            for (node, is_active) in self.is_active.iter_mut().enumerate() {
                let seen = &mut self.seen[node * words + word];
                let frontier = &mut self.frontier[node * words + word];
                *frontier &= !*seen;
                seen_in_any_node |= *seen;
                new_in_any_node |= *frontier;
                *seen |= *frontier;
                *is_active |= *frontier != 0;
            }

            // The table does not know where the gap is, so it holds the fewest moves of any region.
            for bit in ones(new_in_any_node & !seen_in_any_node) {
                *self.base = depth.min(*self.base);
                let entry = ((depth - *self.base) / 2).min(MAX_ENTRY);
                write_entry(self.row, word * WORD_BITS + bit, entry);
                count += 1;
            }
        }
        count
    }
}

/// Adds the bitset `orders` to the bitset `target`.
#[inline]
fn add_orders(target: &mut [u64], orders: &[u64]) {
    for (word, more) in target.iter_mut().zip(orders) {
        *word |= more;
    }
}

/// Adds each order in the bitset `orders` to `target`, under the rank that `new_ranks` gives it.
#[inline]
fn add_reordered(target: &mut [u64], orders: &[u64], new_ranks: &[u16]) {
    for (word, ranks) in orders.iter().zip(new_ranks.chunks(WORD_BITS)) {
        for bit in ones(*word) {
            let order = usize::from(ranks[bit]);
            target[order / WORD_BITS] |= 1 << (order % WORD_BITS);
        }
    }
}
