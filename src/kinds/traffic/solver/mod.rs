//! Chooses a solver for a traffic level, and runs it.
//!
//! There are three:
//!
//! - `space` presents any level to the general search strategies.
//! - `small` is a faster breadth-first search for boards of up to 6×6.
//! - `planner` works backwards from the exit. On a larger board it takes turns with A*.
//!
//! The last two are the *special solvers*. They count only moves, not steps, and take only a level
//! that can be a [`RangedLevel`]. `proofs` has the searches that prove hints.

mod bitboard;
mod heuristic;
mod planner;
pub(super) mod proofs;
mod ranges;
mod small;
mod space;

use super::model::{Offsets, Slide, Traffic};
use crate::puzzle::{Method, Metric};
use crate::search::{self, Cosolver, Field, Key, Meter, Outcome, Packer, Strategy};
use planner::Planner;
use ranges::RangedLevel;
use space::TrafficSpace;

pub(super) fn search(
    traffic: &Traffic,
    from: &Offsets,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Slide>> {
    // A user who names a strategy gets just that one.
    let allows_special_solvers =
        method.config.strategy == Strategy::Auto && method.metric == Metric::Moves;
    let ranged = if allows_special_solvers { RangedLevel::new(traffic, from) } else { None };

    let mut planner = None;
    if let Some(ranged) = &ranged {
        if !is_small(traffic) {
            planner = Planner::new(ranged);
        } else if let Some(outcome) = small::search(ranged, meter) {
            return outcome.map(|stops| ranged.slides(&stops, traffic.exit));
        }
    }

    let mut packer = Packer::default();
    let mut fields = Vec::with_capacity(traffic.cars.len());
    for car in &traffic.cars {
        // A target has one offset more, which stands for having left.
        fields.push(packer.field(traffic.last_offset(car) + usize::from(car.is_target)));
    }

    // The search is compiled for a few sizes of bitboard and of state, and the smallest that fits
    // is the fastest.
    let sized_search = match (longest_side(traffic), packer.words()) {
        (..=8, 1) => search_space::<1, 1>,
        (..=16, ..=2) => search_space::<4, 2>,
        (..=16, ..=4) => search_space::<4, 4>,
        (_, ..=12) => search_space::<16, 12>,
        // The fullest board has 512 cars of 5 bits each, of which twelve fit into a word.
        _ => search_space::<16, 43>,
    };
    sized_search(traffic, from, &fields, planner, method, meter)
}

fn longest_side(traffic: &Traffic) -> usize {
    traffic.extent.rows.max(traffic.extent.columns)
}

fn is_small(traffic: &Traffic) -> bool {
    longest_side(traffic) <= small::LONGEST_LANE
}

/// Searches the level as a [`TrafficSpace`], in turns with the planner if there is one. `fields`
/// says where each car's offset lies in a state.
fn search_space<const BOARD: usize, const WORDS: usize>(
    traffic: &Traffic,
    from: &Offsets,
    fields: &[Field],
    planner: Option<Planner>,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Slide>> {
    let space = TrafficSpace::<BOARD, WORDS>::new(traffic, from, fields, method.metric);
    let outcome = match planner {
        Some(planner) => {
            let mut cosolver = PlannerCosolver { space: &space, planner };
            search::search_interleaved(&space, &mut cosolver, method.config.any, meter)
        }
        None => {
            // On a larger board many cars are far from the target's way, and only a heuristic sees
            // that they do not matter.
            let default_strategy = if is_small(traffic) { Strategy::Bfs } else { Strategy::Astar };
            search::search(&space, &method.config, default_strategy, meter)
        }
    };
    outcome.map(|path| space.slides(traffic, from, &path))
}

/// Lets the planner take turns with A*, by giving its solutions as paths of states.
struct PlannerCosolver<'a, 'level, const BOARD: usize, const WORDS: usize> {
    space: &'a TrafficSpace<BOARD, WORDS>,
    planner: Planner<'level>,
}

impl<const BOARD: usize, const WORDS: usize> Cosolver<TrafficSpace<BOARD, WORDS>>
    for PlannerCosolver<'_, '_, BOARD, WORDS>
{
    fn shortest(&mut self, meter: &mut Meter) -> Option<Vec<Key<WORDS>>> {
        let stops = self.planner.shortest(meter)?;
        Some(self.space.path_through(&stops))
    }

    fn any(&mut self, bound: u32, meter: &mut Meter) -> Option<Vec<Key<WORDS>>> {
        let stops = self.planner.any(bound, meter)?;
        Some(self.space.path_through(&stops))
    }
}
