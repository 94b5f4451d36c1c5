//! IDA* with batched look-ups, for memory-level parallelism, on a board of up to 16 places, with
//! the same answer as the general one.
//!
//! Nearly all the time of such a search goes into waiting for the tables' memory. So it goes depth
//! first by batches of positions, and the processor waits for a whole batch of look-ups at once.
//! Each batch is in the order of the plain search, so the first goal is the same.

use super::model::{GAP, Permutation, Tiles, places};
use super::pattern_database::{PatternDatabase, Reflection};
use super::table::{Lookup, MOST_PLACES, Placing, Ranker, Table};
use crate::puzzle::Direction;
use crate::search::{Limit, Meter, Outcome};

/// A larger batch waits less, but does more in vain beside the path to the goal.
const BATCH: usize = 64;
const MOST_GROUPS: usize = 3;
const NOWHERE: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
struct Node {
    /// For each place half a byte, with the home of the tile on it; zero for the gap.
    tiles: u64,
    /// For each view, each group's placing and the moves that its table says it needs.
    placings: [[Placing; MOST_GROUPS]; 2],
    needed: [[u8; MOST_GROUPS + 1]; 2],
    gap: u8,
    last_gap: u8,
    /// Among the nodes of one move less.
    parent: u16,
}

/// A successor that is not yet a node, with what it makes of the moved tile's group in each view.
#[derive(Clone, Copy, Default)]
struct Successor {
    placings: [Placing; 2],
    needed: [u8; 2],
    groups: [u8; 2],
    parent: u16,
    from: u8,
    tile: u8,
}

/// The nodes at one depth that come from one batch, and how many of them have been expanded.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    done: usize,
}

struct Search<'a> {
    views: &'a [Reflection],
    tables: Vec<(Table<'a>, Ranker)>,
    neighbours: [[u8; 4]; MOST_PLACES],
    successors: [Successor; 4 * BATCH],
    lookups: [Lookup<'a>; 4 * BATCH],
}

/// The places of the gap, from the start to the goal, which must be within reach. None if the
/// board is too large.
pub(super) fn search(
    tiles: &Tiles,
    from: &Permutation,
    patterns: &PatternDatabase,
    meter: &mut Meter,
) -> Option<Outcome<Vec<usize>>> {
    let extent = tiles.extent;
    if extent.area() > MOST_PLACES || patterns.tables().count() > MOST_GROUPS {
        return None;
    }
    let mut neighbours = [[NOWHERE; 4]; MOST_PLACES];
    for (beside, cell) in neighbours.iter_mut().zip(extent.cells()) {
        *beside = Direction::ALL
            .map(|side| extent.index(cell.moved(side, 1)).map_or(NOWHERE, |it| it as u8));
    }
    let mut search = Search {
        views: &patterns.views,
        tables: patterns.tables().map(|table| (table, Ranker::new(table.group()))).collect(),
        neighbours,
        successors: [Successor::default(); _],
        lookups: [Lookup::NONE; _],
    };
    let homes = places(&tiles.goal);
    let board: Vec<_> = from.iter().map(|tile| homes[usize::from(*tile)]).collect();
    let start = search.start(&board, places(from)[usize::from(GAP)]);
    Some(match meter.scoped(|meter| search.deepen(start, meter)) {
        Ok(path) => Outcome::Found { path, shortest: true },
        Err(limit) => meter.gave_up(limit),
    })
}

impl Node {
    #[inline]
    fn needs(&self, view: usize) -> u32 {
        self.needed[view].iter().map(|moves| u32::from(*moves)).sum()
    }
}

impl Search<'_> {
    fn start(&self, homes: &[usize], gap: usize) -> Node {
        let mut node = Node { gap: gap as u8, last_gap: NOWHERE, ..Node::default() };
        let mut held: Vec<_> = (0..homes.len()).filter(|place| *place != gap).collect();
        node.tiles = held.iter().map(|place| (homes[*place] as u64) << (4 * place)).sum();
        for (index, view) in self.views.iter().enumerate() {
            held.sort_by_key(|place| view.images[*place]);
            for &place in &held {
                let (group, member) = view.members[homes[place]];
                node.placings[index][usize::from(group)].push(view.images[place].into(), member);
            }
            for (group, (table, ranker)) in self.tables.iter().enumerate() {
                node.needed[index][group] =
                    table.lookup(ranker.rank(node.placings[index][group])).moves();
            }
        }
        node
    }

    fn deepen(&mut self, start: Node, meter: &mut Meter) -> Result<Vec<usize>, Limit> {
        let mut bound = start.needs(0).max(start.needs(1));
        let mut layers = vec![Layer { nodes: vec![start], done: 0 }];
        loop {
            meter.prove(bound);
            layers.resize_with(bound as usize + 1, Layer::default);
            if self.iteration(&mut layers, meter)? {
                break;
            }
            // Every path to the goal has the parity of the tables' sum.
            bound += 2;
        }
        let mut index = 0;
        let mut path = Vec::new();
        for layer in layers.iter().rev() {
            path.push(layer.nodes[index].gap.into());
            index = layer.nodes[index].parent.into();
        }
        path.reverse();
        Ok(path)
    }

    /// Whether the last layer is reached. A node there has no moves left and needs none.
    fn iteration(&mut self, layers: &mut [Layer], meter: &mut Meter) -> Result<bool, Limit> {
        let (bound, mut depth) = (layers.len() - 1, 0);
        layers[0].done = 0;
        while let [layer, next, ..] = &mut layers[depth..] {
            let batch = layer.done..layer.nodes.len().min(layer.done + BATCH);
            if batch.is_empty() {
                meter.stats.backtracks += layer.nodes.len() as u64;
                let Some(shallower) = depth.checked_sub(1) else { return Ok(false) };
                depth = shallower;
                continue;
            }
            meter.expand_many(batch.len())?;
            (layer.done, next.done) = (batch.end, 0);
            let mut count = self.list_moves(&layer.nodes, batch);
            meter.stats.generated += count as u64;
            for view in 0..self.views.len() {
                count = self.prune(&layer.nodes, count, view, (bound - depth - 1) as u32);
            }
            next.nodes.clear();
            meter.reserve(&mut next.nodes, count)?;
            next.nodes.extend(
                self.successors[..count].iter().map(|successor| successor.made(&layer.nodes)),
            );
            if count > 0 {
                depth += 1;
                meter.reach(depth as u32);
                meter.store(depth + count);
            }
        }
        Ok(true)
    }

    /// Lists a batch's successors, and counts them. Here and in [`prune`](Self::prune) a successor
    /// is written branchlessly, and counted if it is wanted, as a branch could not be predicted.
    fn list_moves(&mut self, nodes: &[Node], batch: std::ops::Range<usize>) -> usize {
        let mut count = 0;
        for (node, parent) in nodes[batch.clone()].iter().zip(batch) {
            for from in self.neighbours[usize::from(node.gap) % MOST_PLACES] {
                let successor = &mut self.successors[count % (4 * BATCH)];
                (successor.parent, successor.from) = (parent as u16, from);
                count += usize::from((from != NOWHERE) & (from != node.last_gap));
            }
        }
        count
    }

    /// Keeps the successors that need at most `left` more moves in one view, and counts them.
    fn prune(&mut self, nodes: &[Node], count: usize, index: usize, left: u32) -> usize {
        let (view, successors) = (&self.views[index], &mut self.successors[..count]);
        for (successor, lookup) in successors.iter_mut().zip(&mut self.lookups) {
            let node = &nodes[usize::from(successor.parent)];
            successor.tile = (node.tiles >> (4 * successor.from) & 15) as u8;
            let (group, _) = view.members[usize::from(successor.tile)];
            let [from, to] = [successor.from, node.gap]
                .map(|place| view.images[usize::from(place) % MOST_PLACES]);
            let placing = node.placings[index][usize::from(group)].moved(from, to);
            let (table, ranker) = &self.tables[usize::from(group)];
            *lookup = table.lookup(ranker.rank(placing));
            (successor.placings[index], successor.groups[index]) = (placing, group);
        }
        // A loop of its own, and a short one, so that many reads are under way at once.
        for (successor, lookup) in successors.iter_mut().zip(&self.lookups) {
            successor.needed[index] = lookup.moves();
        }
        let mut kept = 0;
        for next in 0..count {
            let successor = successors[next];
            let node = &nodes[usize::from(successor.parent)];
            let others = node.needs(index)
                - u32::from(node.needed[index][usize::from(successor.groups[index]) % 4]);
            successors[kept] = successor;
            kept += usize::from(others + u32::from(successor.needed[index]) <= left);
        }
        kept
    }
}

impl Successor {
    #[inline]
    fn made(&self, nodes: &[Node]) -> Node {
        let mut node = nodes[usize::from(self.parent)];
        node.tiles ^=
            u64::from(self.tile) << (4 * self.from) | u64::from(self.tile) << (4 * node.gap);
        (node.gap, node.last_gap, node.parent) = (self.from, node.gap, self.parent);
        for view in 0..2 {
            let group = usize::from(self.groups[view]);
            node.placings[view][group] = self.placings[view];
            node.needed[view][group] = self.needed[view];
        }
        node
    }
}
