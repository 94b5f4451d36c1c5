//! What the hiker may do, worked out stump by stump.

use std::collections::{BTreeSet, VecDeque};

use super::model::{Action, GapId, River, RiverState, Stump, Trip};
use crate::message::Phrase;
use crate::puzzle::Metric;

fn is_laid(planks: &[GapId], gap: &GapId) -> bool {
    planks.binary_search(gap).is_ok()
}

/// The stumps of the shortest walk, both ends included. The planks are in rising order.
pub(super) fn way(river: &River, planks: &[GapId], from: Stump, to: Stump) -> Option<Vec<Stump>> {
    let mut towards = vec![None; river.stumps.len()];
    let mut queue = VecDeque::from([to]);
    while let Some(stump) = queue.pop_front() {
        if stump == from {
            return Some(std::iter::successors(Some(from), |stump| towards[*stump]).collect());
        }
        for gap in river.gaps_at[stump].iter().filter(|gap| is_laid(planks, gap)) {
            let next = river.gaps[*gap].other_end(stump);
            if next != to && towards[next].is_none() {
                towards[next] = Some(stump);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The hiker's shortest walk to the flag.
pub(super) fn way_to_goal(river: &River, at: &RiverState) -> Option<Vec<Stump>> {
    way(river, &at.planks, at.hiker, river.goal)
}

/// The stumps that the hiker can walk to.
pub(super) fn reach(river: &River, at: &RiverState) -> Vec<Stump> {
    let (mut reach, mut done) = (vec![at.hiker], 0);
    let mut is_reached = vec![false; river.stumps.len()];
    is_reached[at.hiker] = true;
    while let Some(&stump) = reach.get(done) {
        for gap in river.gaps_at[stump].iter().filter(|gap| is_laid(&at.planks, gap)) {
            let next = river.gaps[*gap].other_end(stump);
            if !std::mem::replace(&mut is_reached[next], true) {
                reach.push(next);
            }
        }
        done += 1;
    }
    reach
}

/// Each is worked out when it is asked for, since a crowded river has hundreds of thousands.
pub(super) fn candidate_moves(
    river: &River,
    at: &RiverState,
    metric: Metric,
) -> impl Iterator<Item = Action> {
    let at_gap = |&gap: &GapId| {
        [Action::Walk(river.gaps[gap].other_end(at.hiker)), Action::Lift(gap), Action::Lay(gap)]
    };
    let (steps, reach) = match metric == Metric::Steps || at.carried.is_some() {
        true => (river.gaps_at[at.hiker].iter().flat_map(at_gap).collect(), Vec::new()),
        false => (Vec::new(), reach(river, at)),
    };
    let near: BTreeSet<_> =
        reach.into_iter().flat_map(|stump| river.gaps_at[stump].iter().copied()).collect();
    let (laid, open): (Vec<_>, Vec<_>) = near.into_iter().partition(|gap| is_laid(&at.planks, gap));
    let pairs =
        laid.into_iter().flat_map(move |from| open.clone().into_iter().map(move |to| (from, to)));
    let fitting = pairs.filter(|(from, to)| river.gaps[*from].length == river.gaps[*to].length);
    let trips = fitting.filter_map(|(from, to)| trip(river, at, from, to).ok());
    steps.into_iter().chain(trips.map(Action::Relocate))
}

/// The relocation of a plank with the least walking.
pub(super) fn trip(river: &River, at: &RiverState, from: GapId, to: GapId) -> Result<Trip, Phrase> {
    require_plank(river, at, from)?;
    let others: Vec<_> = at.planks.iter().copied().filter(|plank| *plank != from).collect();
    let fetching: Vec<_> = river.gaps[from]
        .ends
        .iter()
        .filter_map(|end| way(river, &at.planks, at.hiker, *end))
        .collect();
    if fetching.is_empty() {
        return Err(Phrase::new("planks.refused.out-of-reach")
            .with("stump", river.name(at.hiker))
            .with("plank", river.gap_name(from)));
    }
    let walks = fetching.iter().flat_map(|fetch| {
        let carrying =
            river.gaps[to].ends.map(|end| way(river, &others, fetch[fetch.len() - 1], end));
        carrying.into_iter().flatten().map(|carry| [&fetch[..], &carry[1..]].concat())
    });
    let walk = walks.min_by_key(Vec::len).ok_or_else(|| {
        Phrase::new("planks.refused.cannot-carry").with("plank", river.gap_name(to))
    })?;
    Ok(Trip { from, to, walk })
}

fn require_plank(river: &River, at: &RiverState, gap: GapId) -> Result<(), Phrase> {
    if at.planks.contains(&gap) {
        Ok(())
    } else {
        Err(Phrase::new("planks.refused.no-plank").with("plank", river.gap_name(gap)))
    }
}

pub(super) fn act(river: &River, at: &RiverState, action: &Action) -> Result<RiverState, Phrase> {
    let mut after = at.clone();
    let require_beside = |gap: GapId| match river.gaps[gap].ends.contains(&at.hiker) {
        true => Ok(()),
        false => Err(Phrase::new("planks.refused.not-beside")
            .with("stump", river.name(at.hiker))
            .with("plank", river.gap_name(gap))),
    };
    match *action {
        Action::Relocate(Trip { from, to, .. }) => {
            let walk = trip(river, at, from, to)?.walk;
            lift(river, &mut after, from)?;
            lay(river, &mut after, to)?;
            after.hiker = walk[walk.len() - 1];
        }
        Action::Walk(stump) => {
            if way(river, &at.planks, at.hiker, stump).is_none_or(|way| way.len() != 2) {
                return Err(Phrase::new("planks.refused.no-way")
                    .with("from", river.name(at.hiker))
                    .with("to", river.name(stump)));
            }
            after.hiker = stump;
        }
        Action::Lift(gap) => lift(river, &mut after, gap).and(require_beside(gap))?,
        Action::Lay(gap) => lay(river, &mut after, gap).and(require_beside(gap))?,
    }
    Ok(after)
}

fn lift(river: &River, at: &mut RiverState, gap: GapId) -> Result<(), Phrase> {
    require_plank(river, at, gap)?;
    at.planks.retain(|plank| *plank != gap);
    match at.carried.replace(river.gaps[gap].length) {
        None => Ok(()),
        Some(_) => Err(Phrase::new("planks.refused.hands-full")),
    }
}

fn lay(river: &River, at: &mut RiverState, id: GapId) -> Result<(), Phrase> {
    let (gap, name) = (&river.gaps[id], river.gap_name(id));
    let length = at.carried.take().ok_or_else(|| Phrase::new("planks.refused.empty-handed"))?;
    if length != gap.length {
        return Err(Phrase::new("planks.refused.misfit")
            .with("length", length.to_string())
            .with("plank", name)
            .with("needed", gap.length.to_string()));
    }
    if let Some(other) = gap.crosses.iter().find(|other| at.planks.contains(other)) {
        return Err(Phrase::new("planks.refused.crossing")
            .with("plank", name)
            .with("other", river.gap_name(*other)));
    }
    let place = at
        .planks
        .binary_search(&id)
        .err()
        .ok_or_else(|| Phrase::new("planks.refused.taken").with("plank", name))?;
    at.planks.insert(place, id);
    Ok(())
}
