//! Breadth-first search of a board of up to 6×6. It gives the same answer as the general search,
//! and tries fewer than two slides for each position.

use super::placements::{Placements, Position};
use super::ranges::Ranges;
use crate::search::{Limit, Meter, Outcome, WordSet};

/// Cars, each with the offset that it slides to. The last is the target, which drives on and out.
pub(super) type Stops = Vec<(usize, usize)>;

/// None if the board does not fit into a word.
pub(super) fn search(ranges: &Ranges, meter: &mut Meter) -> Option<Outcome<Stops>> {
    let placements = Placements::new(ranges)?;
    Some(match meter.scoped(|meter| breadth_first(&placements, meter)) {
        Ok(Some(path)) => {
            let stops = path.into_iter().map(|placement| placements.meaning(placement));
            let path = stops.chain([(ranges.target, ranges.at_exit)]).collect();
            Outcome::Found { path, shortest: true }
        }
        Ok(None) => Outcome::Exhausted,
        Err(limit) => meter.gave_up(limit),
    })
}

/// How a position was first reached: the number of its parent, and in the low bits the placement.
/// A small board has far fewer than 2²⁶ positions.
#[derive(Clone, Copy)]
struct ParentLink(u32);

impl ParentLink {
    fn new(parent: usize, placement: usize) -> Self {
        Self((parent * 64 + placement) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize / 64
    }

    fn placement(self) -> usize {
        self.0 as usize % 64
    }
}

/// The placements that are slid to, until the target's way is clear.
fn breadth_first(placements: &Placements, meter: &mut Meter) -> Result<Option<Vec<usize>>, Limit> {
    let mut seen = WordSet::default();
    // Only two layers are kept whole, so that they stay in the processor's cache.
    let (mut layer, mut next): (Vec<Position>, _) = (Vec::new(), Vec::new());
    let mut links = Vec::new();
    seen.reserve(1, meter)?;
    meter.reserve(&mut layer, 1)?;
    meter.reserve(&mut links, 1)?;
    seen.insert(placements.start.at);
    layer.push(placements.start);
    links.push(ParentLink::new(0, 0));

    let mut moves = 1;
    while !layer.is_empty() {
        meter.prove(moves);
        meter.reach(moves - 1);
        meter.store(links.len());
        for (id, position) in (links.len() - layer.len()..).zip(&layer) {
            meter.expand()?;
            let reach = position.reach();
            if reach.all & placements.exit != 0 {
                meter.reach(moves);
                meter.store(links.len());
                return Ok(Some(path_to(id, &links)));
            }
            seen.reserve(64, meter)?;
            meter.reserve(&mut next, 64)?;
            meter.reserve(&mut links, 64)?;
            let mut slides = reach.all & !(position.at | position.sleep_set);
            while slides != 0 {
                let placement = placements.first_of(slides, &reach);
                slides ^= 1 << placement;
                meter.stats.generated += 1;
                let after = placements.after(position, &reach, placement);
                if seen.insert(after.at) {
                    next.push(after);
                    links.push(ParentLink::new(id, placement));
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
        next.clear();
        moves += 1;
    }
    Ok(None)
}

fn path_to(mut id: usize, links: &[ParentLink]) -> Vec<usize> {
    let mut path = Vec::new();
    while id != 0 {
        path.push(links[id].placement());
        id = links[id].parent();
    }
    path.reverse();
    path
}
