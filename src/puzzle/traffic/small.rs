//! Breadth-first search of a board of up to 6×6. It gives the same answer as the general search,
//! and tries fewer than two slides for each position.

use super::ranges::Ranges;
use super::spots::{Position, Spots};
use crate::search::{Limit, Meter, Outcome, WordSet};

/// Cars, each with the offset that it slides to. The last is the target, which drives on and out.
pub(super) type Stops = Vec<(usize, usize)>;

/// None if the board does not fit into a word.
pub(super) fn search(ranges: &Ranges, meter: &mut Meter) -> Option<Outcome<Stops>> {
    let spots = Spots::new(ranges)?;
    Some(match meter.apart(|meter| breadth_first(&spots, meter)) {
        Ok(Some(way)) => {
            let stops = way.into_iter().map(|spot| spots.meaning(spot));
            let way = stops.chain([(ranges.target, ranges.at_exit)]).collect();
            Outcome::Found { way, shortest: true }
        }
        Ok(None) => Outcome::Exhausted,
        Err(limit) => meter.gave_up(limit),
    })
}

/// How a position was first reached: the number of its parent, and in the low bits the spot.
/// A small board has far fewer than 2²⁶ positions.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn new(parent: usize, spot: usize) -> Self {
        Self((parent * 64 + spot) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize / 64
    }

    fn spot(self) -> usize {
        self.0 as usize % 64
    }
}

/// The spots that are slid to, until the target's way is clear.
fn breadth_first(spots: &Spots, meter: &mut Meter) -> Result<Option<Vec<usize>>, Limit> {
    let mut seen = WordSet::default();
    // Only two layers are kept whole, so that they stay in the processor's cache.
    let (mut layer, mut next): (Vec<Position>, _) = (Vec::new(), Vec::new());
    let mut links = Vec::new();
    seen.reserve(1, meter)?;
    meter.reserve(&mut layer, 1)?;
    meter.reserve(&mut links, 1)?;
    seen.insert(spots.start.at);
    layer.push(spots.start);
    links.push(Link::new(0, 0));

    let mut moves = 1;
    while !layer.is_empty() {
        meter.prove(moves);
        meter.reach(moves - 1);
        meter.store(links.len());
        for (id, position) in (links.len() - layer.len()..).zip(&layer) {
            meter.expand()?;
            let reach = position.reach();
            if reach.all & spots.exit != 0 {
                meter.reach(moves);
                meter.store(links.len());
                return Ok(Some(way_to(id, &links)));
            }
            seen.reserve(64, meter)?;
            meter.reserve(&mut next, 64)?;
            meter.reserve(&mut links, 64)?;
            let mut slides = reach.all & !(position.at | position.asleep);
            while slides != 0 {
                let spot = spots.first_of(slides, &reach);
                slides ^= 1 << spot;
                meter.stats.generated += 1;
                let after = spots.after(position, &reach, spot);
                if seen.insert(after.at) {
                    next.push(after);
                    links.push(Link::new(id, spot));
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
        next.clear();
        moves += 1;
    }
    Ok(None)
}

fn way_to(mut id: usize, links: &[Link]) -> Vec<usize> {
    let mut way = Vec::new();
    while id != 0 {
        way.push(links[id].spot());
        id = links[id].parent();
    }
    way.reverse();
    way
}
