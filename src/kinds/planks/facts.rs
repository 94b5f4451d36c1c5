//! Finds what is special to a river crossing, for its hints.
//!
//! Planks have no names, so a hint names one by its *origin*, which is the gap that it starts in. A
//! fact that says "must" is proved by *closing* some gaps: if there is then no way across, a plank
//! must be laid in one of them.

use super::model::{GapId, River, RiverState};
use super::space;
use crate::kinds::shared::{bounded_length, busiest, bystanders};
use crate::message::Phrase;
use crate::puzzle::{Fact, Method, Plan};

/// The most positions that a proof expands.
const MOST_EXPANSIONS: u64 = 2_000;

/// It is worth a remark if one plank is moved so many times running.
const LONG_RUN: usize = 3;

/// One plank's change of place.
#[derive(Clone, Copy)]
struct Laying {
    /// The plank's index among those of the start position, unless the hiker starts with it.
    plank: Option<usize>,
    gap: GapId,
}

/// Returns the facts, with the most telling first.
pub(super) fn facts<'a>(plan: &Plan<'a, River>) -> Vec<Fact<'a>> {
    let river = plan.rules;
    let start = plan.positions[0];
    let layings = layings(plan);
    let name = |plank: usize| {
        Phrase::new("planks.plank").with("plank", river.gap_name(start.planks[plank]))
    };
    let about_plank =
        |key: &str, laying: &Laying| Some(Phrase::new(key).with("piece", name(laying.plank?)));
    let about_gap = |key: &str, gap: GapId| Phrase::new(key).with("plank", river.gap_name(gap));

    let mut facts = Vec::from_iter(needed_stump(river, start, &layings));
    let mut later_gaps = layings[layings.len() / 2..].iter().map(|laying| laying.gap);
    if let Some(gap) = later_gaps.find(|gap| !start.planks.contains(gap)) {
        let text = about_gap("planks.hints.must-lay", gap);
        facts.push(Fact::claimed(text, move || is_needed(river, start, &[gap])));
    }

    let mut move_counts = vec![0; start.planks.len()];
    for plank in layings.iter().filter_map(|laying| laying.plank) {
        move_counts[plank] += 1;
    }
    let idle = (0..move_counts.len()).filter(|plank| move_counts[*plank] == 0);
    let refilled = layings.iter().find(|laying| start.planks.contains(&laying.gap));
    if let Some(laying) = refilled {
        let text = about_gap("planks.hints.refilled", laying.gap);
        facts.push(Fact::shown(text).tallied_as("opener.refilled"));
    }

    let runs = layings.chunk_by(|a, b| a.plank == b.plank);
    let longest_run = runs.max_by_key(|run| run.len()).filter(|run| run.len() >= LONG_RUN);
    let shown = [
        longest_run.and_then(|run| {
            Some(about_plank("planks.hints.run", &run[0])?.with_number("count", run.len()))
        }),
        layings.last().and_then(|laying| about_plank("planks.hints.finisher", laying)),
        bystanders(idle.map(name).collect()),
        busiest(&move_counts, &name),
        layings.last().map(|laying| about_gap("planks.hints.last-place", laying.gap)),
    ];
    facts.extend(shown.into_iter().flatten().map(Fact::shown));

    let opens = layings.first().and_then(|laying| about_plank("hints.opens", laying));
    facts.extend(opens.map(Fact::plain));
    if layings.is_empty() {
        facts = vec![Fact::plain(Phrase::new("planks.hints.walk"))];
    }
    facts
}

/// Follows each plank through the moves.
fn layings(plan: &Plan<River>) -> Vec<Laying> {
    // The gap of each plank of the start position, unless it is being carried.
    let mut gaps: Vec<_> = plan.positions[0].planks.iter().copied().map(Some).collect();
    let mut carried = None;
    let mut layings = Vec::new();
    for action in &plan.moves {
        if let Some(lifted) = action.lifted() {
            carried = gaps.iter().position(|gap| *gap == Some(lifted));
            if let Some(plank) = carried {
                gaps[plank] = None;
            }
        }
        if let Some(gap) = action.laid() {
            if let Some(plank) = carried {
                gaps[plank] = Some(gap);
            }
            layings.push(Laying { plank: carried, gap });
        }
    }
    layings
}

/// The stump that lies furthest out of the way, among those that the solution is the first to lay a
/// plank on.
fn needed_stump<'a>(
    river: &'a River,
    start: &'a RiverState,
    layings: &[Laying],
) -> Option<Fact<'a>> {
    let is_bare = |stump: usize| river.gaps_at[stump].iter().all(|gap| !start.planks.contains(gap));
    let [hiker, goal] = [start.hiker, river.goal].map(|stump| river.stumps[stump]);
    let stump = layings
        .iter()
        .flat_map(|laying| river.gaps[laying.gap].ends)
        .filter(|&stump| stump != river.goal && stump != start.hiker && is_bare(stump))
        .max_by_key(|&stump| {
            river.stumps[stump].distance(hiker) + river.stumps[stump].distance(goal)
        })?;

    let text = Phrase::new("planks.hints.must-use").with("stump", river.stump_name(stump));
    Some(Fact::claimed(text, move || is_needed(river, start, &river.gaps_at[stump])))
}

/// Whether there is no way across once some empty gaps are closed.
fn is_needed(river: &River, start: &RiverState, gaps: &[GapId]) -> Option<bool> {
    let mut closed = river.clone();
    for &gap in gaps {
        // No plank has this length.
        closed.gaps[gap].length = 0;
    }
    let length = bounded_length(MOST_EXPANSIONS, &|meter| {
        Some(space::search(&closed, start, &Method::default(), meter).map(|actions| actions.len()))
    });
    Some(length?.is_none())
}
