//! Breadth-first search of a board of up to 6×6. It gives the same answer as the general search,
//! and tries fewer than two slides for each position.

use std::cell::Cell;

use super::placements::{Placements, Position, Reach};
use super::ranges::Ranges;
use super::reached::{MOST_SLIDES, Reached};
use crate::search::{Limit, Meter, Outcome};

/// Cars, each with the offset that it slides to. The last is the target, which drives on and out.
pub(super) type Stops = Vec<(usize, usize)>;

/// None if the board does not fit into a word.
pub(super) fn search(ranges: &Ranges, meter: &mut Meter) -> Option<Outcome<Stops>> {
    let placements = Placements::new(ranges)?;
    Some(match meter.scoped(|meter| shortest(&placements, meter)) {
        Ok(Some(path)) => {
            let stops = path.into_iter().map(|placement| placements.meaning(placement));
            let path = stops.chain([(ranges.target, ranges.at_exit)]).collect();
            Outcome::Found { path, shortest: true }
        }
        Ok(None) => Outcome::Exhausted,
        Err(limit) => meter.gave_up(limit),
    })
}

/// A position that has slides to try.
#[derive(Clone, Copy)]
struct Open {
    position: Position,
    reach: Reach,
    slides: u64,
    id: usize,
}

impl Open {
    #[inline]
    fn new(position: Position, id: usize) -> Self {
        let reach = position.reach();
        Self { position, reach, slides: reach.all & !(position.at | position.sleep_set), id }
    }
}

/// Layers of up to so many positions keep their memory for the thread's next search.
const KEPT_POSITIONS: usize = 1 << 14;

thread_local! {
    static SPARE: Cell<[Vec<Open>; 2]> = const { Cell::new([Vec::new(), Vec::new()]) };
}

/// The placements that are slid to, until the target's way is clear.
fn shortest(placements: &Placements, meter: &mut Meter) -> Result<Option<Vec<usize>>, Limit> {
    let mut layers = SPARE.take();
    let path = breadth_first(placements, &mut layers, meter);
    if layers.iter().all(|layer| layer.len() <= KEPT_POSITIONS) {
        SPARE.set(layers);
    }
    path
}

/// Only two layers are kept whole, so that they stay in the processor's cache. Each has room beyond
/// its positions, so that a position can be written before it is known to be worth keeping.
fn breadth_first(
    placements: &Placements,
    [layer, next]: &mut [Vec<Open>; 2],
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Limit> {
    let (start, mut reached) = (Open::new(placements.start, 1), Reached::new());
    if start.reach.all & placements.exit != 0 {
        return Ok(Some(Vec::new()));
    }
    reached.reserve(meter)?;
    reached.forget_before(1, meter)?;
    reached.insert(start.position.at, 0, 0);
    layer.resize(layer.len().max(1), start);
    layer[0] = start;

    let (mut ids, mut open, mut room, mut moves) = (1..2, 1, 0, 1);
    while open > 0 {
        meter.prove(moves + 1);
        meter.reach(moves);
        let (mut count, mut generated) = (0, 0);
        for (nth, from) in layer[..open].iter().enumerate() {
            reached.reserve(meter)?;
            if count + MOST_SLIDES > room.min(next.len()) {
                let more = (2 * count + 4 * MOST_SLIDES).saturating_sub(room);
                meter.claim(2 * more * size_of::<Open>())?;
                room += more;
                next.resize(room.max(next.len()), start);
            }
            let mut slides = from.slides;
            while slides != 0 {
                let placement = placements.first_of(slides, &from.reach);
                slides ^= 1 << placement;
                generated += 1;
                let after = Open::new(
                    placements.after(&from.position, from.reach.all, placement),
                    reached.next_id(),
                );
                next[count] = after;
                let is_new = reached.insert(after.position.at, from.id, placement);
                count += usize::from(is_new & (after.slides != 0));
                if after.reach.all & placements.exit != 0 {
                    meter.stats.expanded += nth as u64 + 1;
                    meter.stats.generated += generated;
                    meter.reach(moves + 1);
                    meter.store(after.id);
                    return Ok(Some(reached.path_to(after.id)));
                }
            }
        }
        meter.stats.generated += generated;
        meter.store(reached.next_id() - 1);
        meter.expand_many(open)?;
        reached.forget_before(ids.start, meter)?;
        std::mem::swap(layer, next);
        (ids, open, moves) = (ids.end..reached.next_id(), count, moves + 1);
    }
    Ok(None)
}
