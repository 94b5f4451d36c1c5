//! The positions that the breadth-first search of a small board has visited, and how it came to
//! each.
//!
//! Every position is a *node* in one array, in the order of discovery. A hash table with separate
//! chaining finds duplicates, and each chain has its newest node first.
//!
//! Every slide can be taken back, so a duplicate lies in one of the last three layers of the
//! search, and a chain is followed no further than that. The table of chains therefore need only be
//! large enough for those layers, and stays in the processor's cache.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::placements::MOST_PLACEMENTS;
use crate::search::{Limit, Meter};

/// The node that ends every chain. It holds no position.
pub(super) const NO_NODE: usize = 0;

/// The node of the first position that is inserted.
pub(super) const START_NODE: usize = 1;

/// The most slides from one position, since each leads to another placement.
pub(super) const MOST_SLIDES: usize = MOST_PLACEMENTS;

/// The number of chains that a table starts with.
const FEWEST_CHAINS: usize = 1 << 12;

/// The chains for each recent position. With so many, a look-up nearly always ends at its first
/// node.
const CHAINS_PER_POSITION: usize = 4;

/// The array of nodes grows by a quarter, or by this many nodes if that is more.
const LEAST_GROWTH: usize = 1024;

/// An array of up to this many nodes is kept for the thread's next search. Giving memory back to
/// the system and asking for it again costs more than the search that fills it.
const MOST_KEPT_NODES: usize = 1 << 17;

/// 2⁶⁴ divided by the golden ratio.
const FIBONACCI_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

thread_local! {
    /// The array of nodes that the thread's last search left behind.
    static SPARE_NODES: Cell<Vec<Node>> = const { Cell::new(Vec::new()) };
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The set of placements on which the cars stand.
    position: u64,
    /// The next older node of this node's chain.
    older: u32,
    /// How the position was first reached: the parent's node times [`MOST_PLACEMENTS`], plus the
    /// placement that was slid to. That leaves room for 2²⁶ nodes, far more than a small board has
    /// positions.
    origin: u32,
}

pub(super) struct VisitedTable {
    /// The nodes. Those from `len` on mean nothing, and may be left from an earlier search.
    nodes: Vec<Node>,
    /// The number of nodes in use, with [`NO_NODE`].
    len: usize,
    /// The number of nodes that the meter has paid for.
    paid_nodes: usize,
    /// The newest node of each chain. The number of chains is a power of two.
    heads: Vec<u32>,
    /// The oldest node whose position could be met again.
    oldest_recent: u32,
}

impl VisitedTable {
    /// A table without any room. Call [`reserve`](Self::reserve) and
    /// [`forget_before`](Self::forget_before) before the first insertion.
    pub fn new() -> Self {
        Self {
            nodes: SPARE_NODES.take(),
            len: START_NODE,
            paid_nodes: 0,
            heads: Vec::new(),
            oldest_recent: START_NODE as u32,
        }
    }

    /// The node that the next new position will have.
    pub fn next_node(&self) -> usize {
        self.len
    }

    /// Notes that no position older than the node `oldest` will be met again, and makes more chains
    /// if the positions from there on need them.
    pub fn forget_before(&mut self, oldest: usize, meter: &mut Meter) -> Result<(), Limit> {
        self.oldest_recent = oldest as u32;
        let needed_chains = (self.len - oldest) * CHAINS_PER_POSITION;
        if needed_chains < self.heads.len() {
            return Ok(());
        }

        let chains = (2 * needed_chains).next_power_of_two().max(FEWEST_CHAINS);
        meter.claim((chains - self.heads.len()) * size_of::<u32>())?;
        self.heads.clear();
        self.heads.resize(chains, NO_NODE as u32);
        for node in oldest..self.len {
            let chain = self.chain_of(self.nodes[node].position);
            self.nodes[node].older = self.heads[chain];
            self.heads[chain] = node as u32;
        }
        Ok(())
    }

    /// Makes room for all the successors of one position.
    #[inline]
    pub fn reserve(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        if self.len + MOST_SLIDES > self.paid_nodes {
            let more = (self.paid_nodes / 4).max(LEAST_GROWTH);
            meter.claim(more * size_of::<Node>())?;
            self.paid_nodes += more;
            self.nodes.reserve_exact(self.paid_nodes.saturating_sub(self.nodes.len()));
            self.nodes.resize(self.paid_nodes.max(self.nodes.len()), Node::default());
        }
        Ok(())
    }

    /// Picks a position's chain by Fibonacci hashing.
    #[inline]
    fn chain_of(&self, position: u64) -> usize {
        let folded = position ^ (position >> 29);
        let hash = folded.wrapping_mul(FIBONACCI_MULTIPLIER) >> 40;
        hash as usize & (self.heads.len() - 1)
    }

    /// Adds a position that a slide to `placement` reached from the node `parent`, unless it is a
    /// duplicate. Returns whether it is new.
    ///
    /// The processor cannot predict that, so no branch depends on it: the node is always written,
    /// and only a new one is counted and linked into its chain.
    #[inline]
    pub fn insert(&mut self, position: u64, parent: usize, placement: usize) -> bool {
        let chain = self.chain_of(position);
        let head = self.heads[chain];

        // One comparison ends the walk both at a match and at a node that is too old.
        let mut node = self.nodes[head as usize];
        while select_unpredictable(node.position == position, NO_NODE as u32, node.older)
            >= self.oldest_recent
        {
            node = self.nodes[node.older as usize];
        }
        let is_new = node.position != position;

        let origin = (parent * MOST_PLACEMENTS + placement) as u32;
        self.nodes[self.len] = Node { position, older: head, origin };
        self.heads[chain] = select_unpredictable(is_new, self.len as u32, head);
        self.len += usize::from(is_new);
        is_new
    }

    /// The placements that are slid to on the way from the start to a node.
    pub fn path_to(&self, mut node: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while node > START_NODE {
            let origin = self.nodes[node].origin as usize;
            path.push(origin % MOST_PLACEMENTS);
            node = origin / MOST_PLACEMENTS;
        }
        path.reverse();
        path
    }
}

impl Drop for VisitedTable {
    fn drop(&mut self) {
        if self.nodes.len() <= MOST_KEPT_NODES {
            SPARE_NODES.set(std::mem::take(&mut self.nodes));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::search::testing;

    #[test]
    fn a_position_is_new_once_however_the_table_grows() {
        let budget = testing::budget(1 << 24);
        // The second table starts with the first one's nodes in its memory.
        for _ in 0..2 {
            let mut meter = Meter::new(&budget, None);
            let mut visited = VisitedTable::new();
            let mut expected = HashSet::new();
            for n in 0..100_000_u64 {
                // Squares modulo a prime repeat, and every second one is put into the high bits.
                let position = (n * n % 65_521 + 1).rotate_left(n as u32 % 2 * 47);
                visited.reserve(&mut meter).unwrap();
                if n % 10_000 == 0 {
                    visited.forget_before(START_NODE, &mut meter).unwrap();
                }
                assert_eq!(visited.insert(position, START_NODE, 0), expected.insert(position));
            }
            assert!(expected.len() > FEWEST_CHAINS);
        }
    }
}
