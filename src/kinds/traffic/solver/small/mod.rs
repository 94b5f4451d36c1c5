//! Breadth-first search for a board of up to 6×6, which gives the same answer as the general search
//! in less time.
//!
//! A *placement* is a car at one of its offsets, and a set of placements is one word. `placements`
//! finds the slides of all cars at once, and prunes them so well that fewer than two are tried for
//! each position. `visited` detects the duplicates that remain, and remembers the paths.
//!
//! A *layer* is the positions that are equally many moves from the start. Only the current layer
//! and the next are kept in full, so that they stay in the processor's cache.

mod placements;
mod visited;

use std::cell::Cell;

use super::ranges::{RangedLevel, Stop};
use crate::search::{Limit, Meter, Outcome};
pub(super) use placements::LONGEST_LANE;
use placements::{Placements, Position, Reachable};
use visited::{MOST_SLIDES, NO_NODE, START_NODE, VisitedTable};

/// Layer buffers of up to this many entries are kept for the thread's next search.
const MOST_KEPT_ENTRIES: usize = 1 << 14;

thread_local! {
    /// The layer buffers that the thread's last search left behind.
    static SPARE_LAYERS: Cell<[Vec<LayerEntry>; 2]> = const { Cell::new([Vec::new(), Vec::new()]) };
}

/// Returns `None` if the level has more placements than a word has bits.
pub(super) fn search(level: &RangedLevel, meter: &mut Meter) -> Option<Outcome<Vec<Stop>>> {
    let placements = Placements::new(level)?;
    let outcome = match meter.scoped(|meter| search_with_spare_layers(&placements, meter)) {
        Ok(Some(path)) => {
            let stops = path.into_iter().map(|placement| placements.stop(placement));
            let path = stops.chain([level.target_at_exit()]).collect();
            Outcome::Found { path, shortest: true }
        }
        Ok(None) => Outcome::Exhausted,
        Err(limit) => meter.gave_up(limit),
    };
    Some(outcome)
}

/// A position that waits to be expanded.
#[derive(Clone, Copy)]
struct LayerEntry {
    position: Position,
    reachable: Reachable,
    /// The placements to slide to: those that are reachable, and not pruned.
    slides: u64,
    /// The position's node in the [`VisitedTable`].
    node: usize,
}

impl LayerEntry {
    #[inline]
    fn new(position: Position, node: usize) -> Self {
        let reachable = position.reachable();
        let slides = reachable.all & !(position.current | position.sleep_set);
        Self { position, reachable, slides, node }
    }

    /// Whether the target can drive out in one move.
    #[inline]
    fn is_exit_clear(&self, placements: &Placements) -> bool {
        self.reachable.all & placements.target_at_exit != 0
    }
}

/// Runs [`breadth_first`] in the thread's spare buffers.
fn search_with_spare_layers(
    placements: &Placements,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Limit> {
    let mut layers = SPARE_LAYERS.take();
    let path = breadth_first(placements, &mut layers, meter);
    if layers.iter().all(|layer| layer.len() <= MOST_KEPT_ENTRIES) {
        SPARE_LAYERS.set(layers);
    }
    path
}

/// Finds the placements that a shortest solution slides to, without its last move, in which the
/// target drives out. Returns `None` if there is no solution.
///
/// The two buffers are longer than the layers in them. So a successor can be written before it is
/// known to be worth keeping, and is kept by counting it, which takes no branch.
fn breadth_first(
    placements: &Placements,
    [layer, next_layer]: &mut [Vec<LayerEntry>; 2],
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Limit> {
    let start = LayerEntry::new(placements.start, START_NODE);
    let mut visited = VisitedTable::new();
    if start.is_exit_clear(placements) {
        return Ok(Some(Vec::new()));
    }

    visited.reserve(meter)?;
    visited.forget_before(START_NODE, meter)?;
    visited.insert(start.position.current, NO_NODE, 0);
    layer.resize(layer.len().max(1), start);
    layer[0] = start;

    let mut layer_len = 1;
    // The nodes of the layer, with those that have no slides to try and so no entry.
    let mut layer_nodes = START_NODE..START_NODE + 1;
    // The number of entries in each buffer that the meter has paid for.
    let mut paid_entries = 0;
    // The number of moves from the start to the next layer.
    let mut depth = 1;

    while layer_len > 0 {
        // The exit is clear in no layer so far, and driving out is a move of its own.
        meter.prove(depth + 1);
        meter.record_depth(depth);

        let mut next_len = 0;
        let mut generated = 0;
        for (index, parent) in layer[..layer_len].iter().enumerate() {
            visited.reserve(meter)?;
            if next_len + MOST_SLIDES > paid_entries.min(next_layer.len()) {
                let more = (2 * next_len + 4 * MOST_SLIDES).saturating_sub(paid_entries);
                // The buffers change places after each layer, so both are paid for.
                meter.claim(2 * more * size_of::<LayerEntry>())?;
                paid_entries += more;
                next_layer.resize(paid_entries.max(next_layer.len()), start);
            }

            let mut untried = parent.slides;
            while untried != 0 {
                let placement = placements.first_slide(untried, &parent.reachable);
                untried ^= 1 << placement;
                generated += 1;

                let position = placements.slide(&parent.position, parent.reachable.all, placement);
                let child = LayerEntry::new(position, visited.next_node());
                next_layer[next_len] = child;
                let is_new = visited.insert(child.position.current, parent.node, placement);
                next_len += usize::from(is_new & (child.slides != 0));

                if child.is_exit_clear(placements) {
                    meter.stats.expanded += index as u64 + 1;
                    meter.stats.generated += generated;
                    meter.record_depth(depth + 1);
                    meter.record_stored(child.node);
                    return Ok(Some(visited.path_to(child.node)));
                }
            }
        }

        meter.stats.generated += generated;
        meter.record_stored(visited.next_node() - START_NODE);
        meter.count_expansions(layer_len)?;
        // No slide from the next layer leads further back than to this one.
        visited.forget_before(layer_nodes.start, meter)?;

        std::mem::swap(layer, next_layer);
        layer_len = next_len;
        layer_nodes = layer_nodes.end..visited.next_node();
        depth += 1;
    }
    Ok(None)
}
