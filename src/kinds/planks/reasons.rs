//! Why planks are moved, and how much insight that takes.

use std::collections::BTreeMap;
use std::ops::Range;

use super::hiking;
use super::model::{Action, GapId, River, RiverState, Stump};
use crate::kinds::shared::watch;
use crate::message::Phrase;
use crate::puzzle::{Assess, Effect, Explain, Insight, Links, Plan, Purpose};

/// What it is worth to reach a plank or a stump for the first time.
const PLANK_WORTH: f64 = 1.2;
const STUMP_WORTH: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Condition {
    Plank(GapId),
    NoPlank(GapId),
    Hiker(Stump),
    Carrying,
    EmptyHanded,
}

impl Action {
    fn lifted(&self) -> Option<GapId> {
        match self {
            Self::Relocate(trip) => Some(trip.from),
            Self::Lift(gap) => Some(*gap),
            Self::Walk(_) | Self::Lay(_) => None,
        }
    }

    fn laid(&self) -> Option<GapId> {
        match self {
            Self::Relocate(trip) => Some(trip.to),
            Self::Lay(gap) => Some(*gap),
            Self::Walk(_) | Self::Lift(_) => None,
        }
    }

    /// The stumps that the hiker passes.
    fn walk(&self, before: &RiverState) -> Vec<Stump> {
        match self {
            Self::Relocate(trip) => trip.walk.clone(),
            Self::Walk(to) => vec![before.hiker, *to],
            Self::Lift(_) | Self::Lay(_) => Vec::new(),
        }
    }
}

fn crossed(river: &River, walk: &[Stump]) -> Vec<GapId> {
    let between = |[from, to]: &[Stump; 2]| {
        river.gaps_at[*from].iter().copied().find(|gap| river.gaps[*gap].other_end(*from) == *to)
    };
    walk.array_windows().filter_map(between).collect()
}

/// The planks that a move walks over, and has no way round.
fn bridges(river: &River, before: &RiverState, action: &Action) -> Vec<GapId> {
    let is_needed = |gap: &GapId| {
        let Action::Relocate(trip) = action else { return true };
        let planks = before.planks.iter().copied().filter(|other| other != gap).collect();
        hiking::trip(river, &RiverState { planks, ..*before }, trip.from, trip.to).is_err()
    };
    crossed(river, &action.walk(before)).into_iter().filter(is_needed).collect()
}

fn reason(plan: &Plan<River>, index: usize, purpose: Purpose) -> Phrase {
    let (river, laid) = (plan.rules, plan.moves[index].laid());
    let Some(later) = purpose.enabled() else {
        let way = hiking::way_to_goal(river, plan.end());
        let is_on_way = |gap| crossed(river, &way.unwrap_or_default()).contains(&gap);
        return Phrase::new(match purpose {
            Purpose::Solves => "planks.why.last",
            _ if plan.is_solved && laid.is_some_and(is_on_way) => "planks.why.way",
            _ => "explain.spare",
        });
    };
    let (next, before) = (plan.moves[later], plan.positions[later]);
    let is_bridge = laid.is_some_and(|gap| bridges(river, before, next).contains(&gap));
    let is_in_the_way = |gap: GapId| {
        next.laid().is_some_and(|new| new == gap || river.gaps[new].crosses.contains(&gap))
    };
    let (key, plank) = match (plan.moves[index], next.lifted()) {
        (Action::Walk(_), _) => ("walk", None),
        (Action::Lift(_), _) => ("lift", next.laid()),
        (_, lifted) if lifted == laid => (if is_bridge { "along" } else { "waits" }, None),
        (_, None) if is_bridge => ("step", None),
        (_, lifted) if is_bridge => ("bridge", lifted),
        (own, _) if own.lifted().is_some_and(is_in_the_way) => ("room", next.laid()),
        (_, lifted) => ("hands", lifted),
    };
    let phrase = Phrase::new(format!("planks.why.{key}")).with("move", (later + 1).to_string());
    plank.into_iter().fold(phrase, |phrase, gap| phrase.with("plank", river.gap_name(gap)))
}

/// For each stump and each gap, the index of the last move that passes it or takes its plank. The
/// walk to the flag counts as one move more.
fn last_uses(plan: &Plan<River>) -> (BTreeMap<Stump, usize>, BTreeMap<GapId, usize>) {
    let river = plan.rules;
    let to_flag = hiking::way_to_goal(river, plan.end()).unwrap_or_default();
    let played = plan.moves.iter().zip(&plan.positions);
    let uses = played.map(|(action, before)| (action.walk(before), action.lifted()));
    let (mut stumps, mut gaps) = (BTreeMap::new(), BTreeMap::new());
    for (index, (walk, lifted)) in uses.chain([(to_flag, None)]).enumerate() {
        stumps.extend(walk.iter().map(|stump| (*stump, index)));
        gaps.extend(crossed(river, &walk).into_iter().chain(lifted).map(|gap| (gap, index)));
    }
    (stumps, gaps)
}

/// For each move, what it is worth as a milestone and what it brings about. A stump or a plank that
/// comes within reach counts only if the hiker then goes there.
fn gains(plan: &Plan<River>) -> Vec<(Option<f64>, Phrase)> {
    let (river, mut known) = (plan.rules, hiking::reach(plan.rules, plan.positions[0]));
    let (stumps, gaps) = last_uses(plan);
    let gain = |(index, (action, after)): (usize, (&&Action, &&RiverState))| {
        let mut new = hiking::reach(river, after);
        new.retain(|stump| !known.contains(stump));
        known.extend(&new);
        new.retain(|stump| stumps.get(stump) > Some(&index));
        let touching = new.iter().flat_map(|stump| &river.gaps_at[*stump]);
        let found = touching
            .filter(|gap| after.planks.contains(gap) && gaps.get(gap) > Some(&index))
            .find(|gap| Some(**gap) != action.laid());
        let plank = |key, gap| Phrase::new(key).with("plank", river.gap_name(gap));
        let stump = |at| Phrase::new("planks.aim.stump").with("stump", river.name(at));
        match (found, new.first(), action.laid()) {
            (Some(gap), ..) => (Some(PLANK_WORTH), plank("planks.aim.plank", *gap)),
            (None, Some(at), _) => (Some(STUMP_WORTH), stump(*at)),
            (None, None, Some(gap)) => (Some(0.0), plank("planks.aim.lay", gap)),
            (None, None, None) => (None, stump(after.hiker)),
        }
    };
    plan.moves.iter().zip(&plan.positions[1..]).enumerate().map(gain).collect()
}

impl Explain for River {
    type Condition = Condition;

    fn effect(&self, before: &RiverState, action: &Action) -> Effect<Condition> {
        use Condition::*;
        let here = Hiker(before.hiker);
        let (mut needs, mut adds, mut deletes) = match action {
            Action::Relocate(_) => (vec![EmptyHanded], vec![], vec![here, EmptyHanded]),
            Action::Walk(to) => (vec![here], vec![Hiker(*to)], vec![here]),
            Action::Lift(_) => (vec![here, EmptyHanded], vec![Carrying], vec![EmptyHanded]),
            Action::Lay(_) => (vec![here, Carrying], vec![EmptyHanded], vec![Carrying]),
        };
        needs.extend(bridges(self, before, action).into_iter().map(Plank));
        if let Some(gap) = action.lifted() {
            needs.push(Plank(gap));
            adds.extend((action.laid() != Some(gap)).then_some(NoPlank(gap)));
            deletes.push(Plank(gap));
        }
        if let Some(gap) = action.laid() {
            needs.extend(self.gaps[gap].crosses.iter().copied().chain([gap]).map(NoPlank));
            adds.push(Plank(gap));
            deletes.push(NoPlank(gap));
        }
        Effect { piece: None, needs, adds, deletes }
    }

    fn reasons(plan: &Plan<Self>, links: &Links) -> Vec<Phrase> {
        links.purposes.iter().enumerate().map(|(index, why)| reason(plan, index, *why)).collect()
    }

    fn milestones(plan: &Plan<Self>, _: &Links) -> Vec<Option<f64>> {
        gains(plan).into_iter().map(|(worth, _)| worth).collect()
    }

    fn aims(plan: &Plan<Self>, _: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        let gains = gains(plan);
        let aim = |stage: &Range<usize>| match plan.is_solved_by(stage.end - 1) {
            true => Phrase::new("planks.aim.flag"),
            false => gains[stage.end - 1].1.clone(),
        };
        stages.iter().map(aim).collect()
    }

    /// The one that is laid most often, by the name of its first place.
    fn key_piece(plan: &Plan<Self>, _: &Links) -> Option<Phrase> {
        let start = plan.positions[0].planks.iter();
        let mut origins: BTreeMap<_, _> = start.map(|gap| (*gap, *gap)).collect();
        let (mut carried, mut counts) = (None, BTreeMap::<GapId, usize>::new());
        for action in &plan.moves {
            carried = action.lifted().map_or(carried, |gap| origins.remove(&gap));
            if let Some((gap, origin)) = action.laid().zip(carried) {
                origins.insert(gap, origin);
                *counts.entry(origin).or_default() += 1;
            }
        }
        let (origin, moves) = counts.into_iter().max_by_key(|(_, moves)| *moves)?;
        Some(watch(Phrase::new("planks.plank").with("plank", plan.rules.gap_name(origin)), moves))
    }

    fn aside(&self, at: &RiverState) -> Option<Phrase> {
        let key = if at.carried.is_some() { "planks.hiker-carries" } else { "planks.hiker-on" };
        Some(Phrase::new(key).with("stump", self.name(at.hiker)))
    }
}

impl Assess for River {
    /// The goal looks as far as the nearest stump that the hiker can walk to.
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        let river = solution.rules;
        let to_goal = |stump: Stump| river.stumps[stump].distance(river.stumps[river.goal]);
        let distance = |at: &RiverState| hiking::reach(river, at).into_iter().map(to_goal).min();
        Some(Insight::of_detours(solution, |at| distance(at).unwrap_or(0)))
    }
}
