//! Building a pattern database by retrograde breadth-first search from the goal.
//!
//! There is a bitset over all orders for each set and each region in which the gap can be. A move
//! along a row keeps the order, so it is a bitwise OR. A move along a column takes one tile past
//! a few others.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::graph::{Graph, Node};
use super::index::{LARGEST_HALF_BYTE, Rank, TableShape};
use crate::puzzle::Extent;
use crate::search::{Limit, Meter, ones};

const UNREACHED: u8 = u8::MAX;

/// What one thread needs to advance one set by a layer.
struct WorkItem<'a> {
    nodes: &'a [Node],
    seen: &'a mut [u64],
    fresh: &'a mut [u64],
    is_live: &'a mut [bool],
    fewest: &'a mut u8,
    row: &'a mut [u8],
}

/// Fills the table for the group whose tiles have these homes.
pub fn build(
    extent: Extent,
    homes: &[usize],
    gap: usize,
    shape: &TableShape,
    table: &mut [u8],
    progress: &dyn Fn(f64),
    meter: &mut Meter,
) -> Result<(), Limit> {
    let graph = Graph::new(extent, homes, gap);
    let words = shape.orders.div_ceil(64);
    let per_node =
        2 * words * size_of::<u64>() + 4 * homes.len() * size_of::<(usize, Option<usize>)>();
    meter.claim((graph.nodes[0].len() + graph.nodes[1].len()) * per_node)?;
    let bitsets = || graph.nodes.each_ref().map(|nodes| vec![0_u64; nodes.len() * words]);
    // What has been reached at all, what was reached in the last layer, and which nodes have any of
    // that.
    let (mut seen, mut fresh) = (bitsets(), bitsets());
    let mut is_live = graph.nodes.each_ref().map(|nodes| vec![false; nodes.len()]);

    table.fill(UNREACHED);
    let (fewest, rows) = table.split_at_mut(shape.sets);
    let (mut colour, home) = graph.home;
    let home_set = Rank::of_set(homes.iter().map(|home| 1 << home).sum());
    (seen[colour][home * words], fresh[colour][home * words], is_live[colour][home]) = (1, 1, true);
    (fewest[home_set], rows[home_set * shape.row()]) = (0, LARGEST_HALF_BYTE << 4);

    let reached = AtomicUsize::new(1);
    for layer in 1..UNREACHED {
        if !is_live[colour].contains(&true) {
            break;
        }
        meter.check_time()?;
        let (source, mut target) = split(&mut fresh, colour);
        let (source_is_live, mut target_is_live) = split(&mut is_live, colour);
        colour = 1 - colour;
        let mut seen = &mut seen[colour][..];
        let sets = graph.sets.iter().zip(fewest.iter_mut().zip(rows.chunks_mut(shape.row())));
        let work_items = Mutex::new(sets.filter(|((own, _), _)| *own == colour).map_while(
            |((_, nodes), (fewest, row))| {
                Some(WorkItem {
                    nodes: &graph.nodes[colour][nodes.clone()],
                    seen: seen.split_off_mut(..nodes.len() * words)?,
                    fresh: target.split_off_mut(..nodes.len() * words)?,
                    is_live: target_is_live.split_off_mut(..nodes.len())?,
                    fewest,
                    row,
                })
            },
        ));
        let work = || {
            while let Some(batch) = work_items
                .lock()
                .ok()
                .map(|mut work_items| work_items.by_ref().take(16).collect::<Vec<_>>())
                .filter(|batch| !batch.is_empty())
            {
                let count = batch
                    .into_iter()
                    .map(|share| share.advance(layer, source, source_is_live, &graph.reorderings))
                    .sum();
                reached.fetch_add(count, Relaxed);
            }
        };
        meter.budget().machine.on_threads(1, &work);
        progress(reached.load(Relaxed) as f64 / (shape.sets * shape.orders) as f64);
    }
    Ok(())
}

/// One colour's half to read, and the other's to write.
fn split<T>(halves: &mut [Vec<T>; 2], source: usize) -> (&[T], &mut [T]) {
    let [first, second] = halves;
    if source == 0 { (first, second) } else { (second, first) }
}

impl WorkItem<'_> {
    /// Finds the placings of this set that need `layer` moves, and returns how many there are.
    fn advance(
        self,
        layer: u8,
        source: &[u64],
        source_is_live: &[bool],
        reorderings: &[Vec<u16>],
    ) -> usize {
        let words = self.fresh.len() / self.nodes.len();
        for ((node, fresh), is_live) in
            self.nodes.iter().zip(self.fresh.chunks_mut(words)).zip(self.is_live.iter_mut())
        {
            if std::mem::take(is_live) {
                fresh.fill(0);
            }
            for (from, reordering) in node.sources.iter().filter(|(from, _)| source_is_live[*from])
            {
                *is_live = true;
                let orders = &source[from * words..][..words];
                let Some(reordering) = reordering else {
                    fresh.iter_mut().zip(orders).for_each(|(word, more)| *word |= more);
                    continue;
                };
                for (word, numbers) in orders.iter().zip(reorderings[*reordering].chunks(64)) {
                    for order in ones(*word).map(|bit| usize::from(numbers[bit])) {
                        fresh[order / 64] |= 1 << (order % 64);
                    }
                }
            }
        }
        if !self.is_live.contains(&true) {
            return 0;
        }

        self.is_live.fill(false);
        let mut count = 0;
        for word in 0..words {
            let (mut before, mut now) = (0, 0);
            for (node, is_live) in self.is_live.iter_mut().enumerate() {
                let (seen, fresh) =
                    (&mut self.seen[node * words + word], &mut self.fresh[node * words + word]);
                *fresh &= !*seen;
                (before, now) = (before | *seen, now | *fresh);
                *seen |= *fresh;
                *is_live |= *fresh != 0;
            }
            // The table holds the fewest moves over all regions.
            for order in ones(now & !before).map(|bit| word * 64 + bit) {
                *self.fewest = layer.min(*self.fewest);
                let beyond = ((layer - *self.fewest) / 2).min(LARGEST_HALF_BYTE);
                self.row[order / 2] ^= (LARGEST_HALF_BYTE ^ beyond) << (order % 2 * 4);
                count += 1;
            }
        }
        count
    }
}
