//! Works out what the hiker may do, and says why a move is refused.
//!
//! This is the plain statement of the rules, under which every solution is replayed. The search
//! generates moves in a faster way of its own.

use std::collections::BTreeSet;

use super::model::{Action, GapId, Relocation, River, RiverState, StumpId};
use super::walks::{reachable_stumps, shortest_walk};
use crate::message::Phrase;
use crate::puzzle::Metric;

/// The moves worth trying under a metric. [`play`] may still refuse some of them.
///
/// They are relocations, unless steps are counted or the hiker has a plank in his hands already.
pub(super) fn candidate_moves(
    river: &River,
    at: &RiverState,
    metric: Metric,
) -> impl Iterator<Item = Action> {
    let by_steps = metric == Metric::Steps || at.carried.is_some();
    let steps = by_steps.then(|| candidate_steps(river, at.hiker));
    let relocations = (!by_steps).then(|| candidate_relocations(river, at).map(Action::Relocate));
    // Only one of the two is there. They are chained because their types differ.
    steps.into_iter().flatten().chain(relocations.into_iter().flatten())
}

/// A walk, a lift and a lay for each gap beside the hiker.
fn candidate_steps(river: &River, hiker: StumpId) -> impl Iterator<Item = Action> {
    river.gaps_at[hiker].iter().flat_map(move |&gap| {
        [Action::Walk(river.gaps[gap].other_end(hiker)), Action::Lift(gap), Action::Lay(gap)]
    })
}

/// The relocations of each plank within reach to each empty gap of its length within reach. Each is
/// worked out only when it is asked for, since a crowded river has hundreds of thousands.
fn candidate_relocations(river: &River, at: &RiverState) -> impl Iterator<Item = Relocation> {
    let mut gaps_in_reach = BTreeSet::<GapId>::new();
    for stump in reachable_stumps(river, at) {
        gaps_in_reach.extend(&river.gaps_at[stump]);
    }
    let (planks, empty_gaps): (Vec<_>, Vec<_>) =
        gaps_in_reach.into_iter().partition(|gap| at.planks.binary_search(gap).is_ok());

    planks.into_iter().flat_map(move |from| {
        let mut fitting_gaps = empty_gaps.clone();
        fitting_gaps.retain(|to| river.gaps[*to].length == river.gaps[from].length);
        fitting_gaps.into_iter().filter_map(move |to| plan_relocation(river, at, from, to).ok())
    })
}

/// Finds the shortest walk on which the hiker fetches the plank in `from` and carries it to an end
/// of `to`. It does not check that the plank can be laid there.
pub(super) fn plan_relocation(
    river: &River,
    at: &RiverState,
    from: GapId,
    to: GapId,
) -> Result<Relocation, Phrase> {
    require_plank(river, at, from)?;
    let other_planks: Vec<_> = at.planks.iter().copied().filter(|plank| *plank != from).collect();

    // He may lift the plank from either of its ends, and lay it from either end of the new gap.
    let mut can_fetch = false;
    let mut walks = Vec::new();
    for lifting_stump in river.gaps[from].ends {
        let Some(fetching) = shortest_walk(river, &at.planks, at.hiker, lifting_stump) else {
            continue;
        };
        can_fetch = true;
        for laying_stump in river.gaps[to].ends {
            if let Some(carrying) = shortest_walk(river, &other_planks, lifting_stump, laying_stump)
            {
                walks.push([&fetching[..], &carrying[1..]].concat());
            }
        }
    }

    if !can_fetch {
        return Err(Phrase::new("planks.refused.out-of-reach")
            .with("stump", river.stump_name(at.hiker))
            .with("plank", river.gap_name(from)));
    }
    match walks.into_iter().min_by_key(Vec::len) {
        Some(walk) => Ok(Relocation { from, to, walk }),
        None => Err(Phrase::new("planks.refused.cannot-carry").with("plank", river.gap_name(to))),
    }
}

/// The position after a move, or the reason why the move is illegal.
pub(super) fn play(river: &River, at: &RiverState, action: &Action) -> Result<RiverState, Phrase> {
    let mut after = at.clone();
    match *action {
        Action::Relocate(Relocation { from, to, .. }) => {
            // The move's own walk may have been planned for another position.
            let walk = plan_relocation(river, at, from, to)?.walk;
            lift(river, &mut after, from)?;
            lay(river, &mut after, to)?;
            after.hiker = walk[walk.len() - 1];
        }
        Action::Walk(stump) => {
            let gap = river.gap_joining(at.hiker, stump);
            if !gap.is_some_and(|gap| at.planks.contains(&gap)) {
                return Err(Phrase::new("planks.refused.no-way")
                    .with("from", river.stump_name(at.hiker))
                    .with("to", river.stump_name(stump)));
            }
            after.hiker = stump;
        }
        Action::Lift(gap) => {
            lift(river, &mut after, gap)?;
            require_beside_hiker(river, at, gap)?;
        }
        Action::Lay(gap) => {
            lay(river, &mut after, gap)?;
            require_beside_hiker(river, at, gap)?;
        }
    }
    Ok(after)
}

/// Moves the plank in a gap into the hiker's hands, wherever he stands.
fn lift(river: &River, state: &mut RiverState, gap: GapId) -> Result<(), Phrase> {
    require_plank(river, state, gap)?;
    if state.carried.is_some() {
        return Err(Phrase::new("planks.refused.hands-full"));
    }
    state.planks.retain(|plank| *plank != gap);
    state.carried = Some(river.gaps[gap].length);
    Ok(())
}

/// Moves the plank in the hiker's hands into a gap, wherever he stands.
fn lay(river: &River, state: &mut RiverState, id: GapId) -> Result<(), Phrase> {
    let gap = &river.gaps[id];
    let Some(length) = state.carried else {
        return Err(Phrase::new("planks.refused.empty-handed"));
    };
    if length != gap.length {
        return Err(Phrase::new("planks.refused.misfit")
            .with("length", length.to_string())
            .with("plank", river.gap_name(id))
            .with("needed", gap.length.to_string()));
    }
    if let Some(other) = gap.crosses.iter().find(|other| state.planks.contains(other)) {
        return Err(Phrase::new("planks.refused.crossing")
            .with("plank", river.gap_name(id))
            .with("other", river.gap_name(*other)));
    }
    let Err(sorted_index) = state.planks.binary_search(&id) else {
        return Err(Phrase::new("planks.refused.taken").with("plank", river.gap_name(id)));
    };

    state.planks.insert(sorted_index, id);
    state.carried = None;
    Ok(())
}

fn require_plank(river: &River, at: &RiverState, gap: GapId) -> Result<(), Phrase> {
    if at.planks.contains(&gap) {
        return Ok(());
    }
    Err(Phrase::new("planks.refused.no-plank").with("plank", river.gap_name(gap)))
}

fn require_beside_hiker(river: &River, at: &RiverState, gap: GapId) -> Result<(), Phrase> {
    if river.gaps[gap].ends.contains(&at.hiker) {
        return Ok(());
    }
    Err(Phrase::new("planks.refused.not-beside")
        .with("stump", river.stump_name(at.hiker))
        .with("plank", river.gap_name(gap)))
}
