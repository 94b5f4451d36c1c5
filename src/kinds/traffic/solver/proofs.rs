//! The searches that prove hints. Each returns `None` if it reaches its limit, which is a number of
//! positions, so that a level has the same hints on every machine.

use std::ops::RangeInclusive;

use foldhash::HashSet;

use super::ranges::RangedLevel;
use super::small;
use crate::kinds::shared::bounded_length;
use crate::kinds::traffic::legal_moves::{legal_slides, play};
use crate::kinds::traffic::model::{Offsets, Slide, Traffic};
use crate::puzzle::Metric;

/// The most positions that the fast search of a small board expands.
const MOST_FAST_EXPANSIONS: u64 = 50_000;

/// The most moves that the search under the plain rules tries.
const MOST_PLAIN_MOVES: usize = 3_000;

/// Whether there is no solution in which a car keeps to some offsets. Those must include its own,
/// and for a target the one at the exit.
pub(crate) fn must_leave(
    traffic: &Traffic,
    from: &Offsets,
    car: usize,
    offsets: RangeInclusive<usize>,
) -> Option<bool> {
    let Some(mut level) = small_level(traffic, from) else {
        return must_leave_by_plain_rules(traffic, from, car, &offsets);
    };
    let range = &mut level.cars[car].range;
    *range = *range.start().max(offsets.start())..=*range.end().min(offsets.end());
    Some(shortest_length(&level)?.is_none())
}

/// Whether every solution of `par` moves starts with `first`. No solution may be shorter.
pub(crate) fn is_only_first_move(
    traffic: &Traffic,
    from: &Offsets,
    first: Slide,
    par: usize,
) -> Option<bool> {
    for slide in legal_slides(traffic, from, Metric::Moves) {
        if slide != first {
            let after = play(traffic, from, &slide).ok()?;
            if shortest_length(&small_level(traffic, &after)?)?.is_some_and(|rest| rest < par) {
                return Some(false);
            }
        }
    }
    Some(true)
}

/// The level in the form that the fast search takes, if it can.
fn small_level<'a>(traffic: &'a Traffic, from: &'a Offsets) -> Option<RangedLevel<'a>> {
    let is_small = traffic.extent.rows.max(traffic.extent.columns) <= small::LONGEST_LANE;
    is_small.then(|| RangedLevel::new(traffic, from))?
}

/// The fewest moves that solve a level, or `Some(None)` if none do.
fn shortest_length(level: &RangedLevel) -> Option<Option<usize>> {
    bounded_length(MOST_FAST_EXPANSIONS, &|meter| {
        Some(small::search(level, meter)?.map(|stops| stops.len()))
    })
}

/// A depth-first search by single steps, for a large board or several targets.
fn must_leave_by_plain_rules(
    traffic: &Traffic,
    from: &Offsets,
    car: usize,
    offsets: &RangeInclusive<usize>,
) -> Option<bool> {
    let mut seen = HashSet::from_iter([from.clone()]);
    let mut stack = vec![from.clone()];
    let mut moves_left = MOST_PLAIN_MOVES;
    while let Some(at) = stack.pop() {
        if !traffic.parked(&at).any(|parked| parked.car.is_target) {
            return Some(false);
        }
        for slide in legal_slides(traffic, &at, Metric::Steps) {
            moves_left = moves_left.checked_sub(1)?;
            let next = play(traffic, &at, &slide).ok()?;
            let is_allowed = next[car].is_none_or(|offset| offsets.contains(&offset.into()));
            if is_allowed && seen.insert(next.clone()) {
                stack.push(next);
            }
        }
    }
    Some(true)
}
