//! The positions that a breadth-first search of a small board has reached.
//!
//! It is a hash table with chains, newest first. Slides can be taken back, so a duplicate lies in
//! one of the last three layers, and a chain is followed no further. So the table need only be as
//! large as those layers, and stays in the processor's cache.

use std::cell::Cell;
use std::hint::select_unpredictable;

use crate::search::{Limit, Meter};

const FIRST_HEADS: usize = 1 << 12;
/// The chains for each recent position. With so many, a look-up nearly always ends at the first.
const SPARSENESS: usize = 4;
/// The most slides from one position.
pub(super) const MOST_SLIDES: usize = 64;

/// So many nodes are kept for the thread's next search. Memory that is given back to the system
/// and asked for again costs more than the search that fills it.
const KEPT_NODES: usize = 1 << 17;

thread_local! {
    static SPARE: Cell<Vec<Node>> = const { Cell::new(Vec::new()) };
}

#[derive(Clone, Copy, Default)]
struct Node {
    at: u64,
    /// The next older node of its chain.
    older: u32,
    /// How it was first reached: the number of its parent, and in the low bits the placement. A
    /// small board has far fewer than 2²⁶ positions.
    link: u32,
}

pub(super) struct Reached {
    /// Node 0 ends every chain, and node 1 is the start. Those past `len` mean nothing.
    nodes: Vec<Node>,
    len: usize,
    /// The nodes that the meter has paid for.
    room: usize,
    heads: Vec<u32>,
    /// The first node that could be met again.
    recent: u32,
}

impl Reached {
    pub fn new() -> Self {
        Self { nodes: SPARE.take(), len: 1, room: 0, heads: Vec::new(), recent: 1 }
    }

    /// The number that the next position will have.
    pub fn next_id(&self) -> usize {
        self.len
    }

    /// Notes that no position before this one will be met again.
    pub fn forget_before(&mut self, id: usize, meter: &mut Meter) -> Result<(), Limit> {
        self.recent = id as u32;
        let needed = (self.len - id) * SPARSENESS;
        if needed >= self.heads.len() {
            let count = (2 * needed).next_power_of_two().max(FIRST_HEADS);
            meter.claim((count - self.heads.len()) * size_of::<u32>())?;
            self.heads.clear();
            self.heads.resize(count, 0);
            for id in id..self.len {
                let chain = self.chain_of(self.nodes[id].at);
                self.nodes[id].older = std::mem::replace(&mut self.heads[chain], id as u32);
            }
        }
        Ok(())
    }

    /// Makes room for the slides from one position.
    #[inline]
    pub fn reserve(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        if self.len + MOST_SLIDES > self.room {
            let more = (self.room / 4).max(1024);
            meter.claim(more * size_of::<Node>())?;
            self.room += more;
            self.nodes.reserve_exact(self.room.saturating_sub(self.nodes.len()));
            self.nodes.resize(self.room.max(self.nodes.len()), Node::default());
        }
        Ok(())
    }

    /// By Fibonacci hashing.
    #[inline]
    fn chain_of(&self, at: u64) -> usize {
        ((at ^ at >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
            & (self.heads.len() - 1)
    }

    /// Whether the position is new. That would go either way at random, so no branch depends on it.
    #[inline]
    pub fn insert(&mut self, at: u64, parent: usize, placement: usize) -> bool {
        let chain = self.chain_of(at);
        let head = self.heads[chain];
        let mut node = self.nodes[head as usize];
        while select_unpredictable(node.at == at, 0, node.older) >= self.recent {
            node = self.nodes[node.older as usize];
        }
        let is_new = node.at != at;
        self.nodes[self.len] = Node { at, older: head, link: (parent * 64 + placement) as u32 };
        self.heads[chain] = select_unpredictable(is_new, self.len as u32, head);
        self.len += usize::from(is_new);
        is_new
    }

    /// The placements that are slid to, from the start to a position.
    pub fn path_to(&self, id: usize) -> Vec<usize> {
        let link = |id: usize| (id > 1).then(|| self.nodes[id].link as usize);
        let links = std::iter::successors(link(id), |own| link(own / 64));
        let mut path = Vec::from_iter(links.map(|link| link % 64));
        path.reverse();
        path
    }
}

impl Drop for Reached {
    fn drop(&mut self) {
        if self.nodes.len() <= KEPT_NODES {
            SPARE.set(std::mem::take(&mut self.nodes));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::search::testing;

    /// The second search finds the first one's nodes in its memory.
    #[test]
    fn a_position_is_new_once_however_the_table_grows() {
        let budget = testing::budget(1 << 24);
        for _ in 0..2 {
            let mut meter = Meter::new(&budget, None);
            let (mut reached, mut plain) = (Reached::new(), HashSet::new());
            for n in 0..100_000_u64 {
                let at = (n * n % 65_521 + 1).rotate_left(n as u32 % 2 * 47);
                reached.reserve(&mut meter).unwrap();
                if n % 10_000 == 0 {
                    reached.forget_before(1, &mut meter).unwrap();
                }
                assert_eq!(reached.insert(at, 1, 0), plain.insert(at));
            }
            assert!(plain.len() > FIRST_HEADS);
        }
    }
}
