//! Explains why each move of a solution is made, and measures how much insight a crossing takes.
//!
//! Each move is described by the [`Condition`]s that it needs, adds and deletes. From those, shared
//! code finds the later move that each one *enables*, and cuts the solution into *stages*, which
//! end at *milestones*. This file has the conditions, the worth of each milestone, and the words.

use std::collections::BTreeMap;
use std::ops::Range;

use super::model::{Action, GapId, River, RiverState, StumpId};
use super::{facts, legal_moves, walks};
use crate::message::Phrase;
use crate::puzzle::{Assess, Effect, Explain, Fact, Insight, Links, Plan, Purpose};

/// What a milestone is worth if it brings a useful plank within reach for the first time.
const PLANK_WORTH: f64 = 1.2;

/// What a milestone is worth if it brings a useful stump within reach, but no such plank.
const STUMP_WORTH: f64 = 0.5;

/// A fact about a position that a move may need.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Condition {
    /// A plank lies in this gap.
    Plank(GapId),
    /// This gap is empty.
    NoPlank(GapId),
    /// The hiker stands on this stump.
    Hiker(StumpId),
    Carrying,
    EmptyHanded,
}

impl Explain for River {
    type Condition = Condition;

    fn effect(&self, before: &RiverState, action: &Action) -> Effect<Condition> {
        use Condition::{Carrying, EmptyHanded, Hiker, NoPlank, Plank};

        // First comes what the move does with the hiker and his hands.
        let here = Hiker(before.hiker);
        let mut effect = match action {
            Action::Relocate(_) => Effect {
                piece: None,
                needs: vec![EmptyHanded],
                adds: vec![],
                deletes: vec![here, EmptyHanded],
            },
            Action::Walk(to) => Effect {
                piece: None,
                needs: vec![here],
                adds: vec![Hiker(*to)],
                deletes: vec![here],
            },
            Action::Lift(_) => Effect {
                piece: None,
                needs: vec![here, EmptyHanded],
                adds: vec![Carrying],
                deletes: vec![EmptyHanded],
            },
            Action::Lay(_) => Effect {
                piece: None,
                needs: vec![here, Carrying],
                adds: vec![EmptyHanded],
                deletes: vec![Carrying],
            },
        };

        effect.needs.extend(bridges(self, before, action).into_iter().map(Plank));
        if let Some(gap) = action.lifted() {
            effect.needs.push(Plank(gap));
            effect.deletes.push(Plank(gap));
            if action.laid() != Some(gap) {
                effect.adds.push(NoPlank(gap));
            }
        }
        if let Some(gap) = action.laid() {
            effect.needs.extend(self.gaps[gap].crosses.iter().copied().map(NoPlank));
            effect.needs.push(NoPlank(gap));
            effect.deletes.push(NoPlank(gap));
            effect.adds.push(Plank(gap));
        }
        effect
    }

    fn reasons(plan: &Plan<Self>, links: &Links) -> Vec<Phrase> {
        let mut reasons = Vec::new();
        for (index, &purpose) in links.purposes.iter().enumerate() {
            reasons.push(match purpose.enabled() {
                Some(later) => reason_for_enabling(plan, index, later),
                None => reason_without_later_move(plan, index, purpose),
            });
        }
        reasons
    }

    fn milestones(plan: &Plan<Self>, _: &Links) -> Vec<Option<f64>> {
        gains(plan).into_iter().map(|gain| gain.worth).collect()
    }

    fn aims(plan: &Plan<Self>, _: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        let gains = gains(plan);
        let aim_of = |stage: &Range<usize>| {
            let last_move = stage.end - 1;
            if !plan.is_solved_by(last_move) {
                return gains[last_move].aim.clone();
            }
            match plan.moves[stage.clone()].iter().rev().find_map(|action| action.laid()) {
                Some(gap) => Phrase::new("planks.aim.last").with("plank", plan.rules.gap_name(gap)),
                None => Phrase::new("planks.aim.flag"),
            }
        };
        stages.iter().map(aim_of).collect()
    }

    fn facts<'a>(plan: &Plan<'a, Self>) -> Vec<Fact<'a>> {
        facts::facts(plan)
    }

    fn aside(&self, at: &RiverState) -> Option<Phrase> {
        let key = if at.carried.is_some() { "planks.hiker-carries" } else { "planks.hiker-on" };
        Some(Phrase::new(key).with("stump", self.stump_name(at.hiker)))
    }
}

impl Assess for River {
    /// Counts the moves after which the goal looks farther than before. It looks as far as it is
    /// from the nearest stump that the hiker can walk to.
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        let river = solution.rules;
        let goal = river.stumps[river.goal];
        let apparent_distance = |at: &RiverState| {
            let reachable = walks::reachable_stumps(river, at).into_iter();
            reachable.map(|stump| river.stumps[stump].distance(goal)).min().unwrap_or(0)
        };
        Some(Insight::of_detours(solution, apparent_distance))
    }
}

/// The stumps that the hiker passes in a move. A lift or a lay has none.
fn walk_of(action: &Action, before: &RiverState) -> Vec<StumpId> {
    match action {
        Action::Relocate(relocation) => relocation.walk.clone(),
        Action::Walk(to) => vec![before.hiker, *to],
        Action::Lift(_) | Action::Lay(_) => Vec::new(),
    }
}

/// The gaps that a walk leads over.
fn gaps_along(river: &River, walk: &[StumpId]) -> Vec<GapId> {
    walk.array_windows().filter_map(|&[from, to]| river.gap_joining(from, to)).collect()
}

/// The *bridges* of a move: the planks that it walks over and has no way round.
fn bridges(river: &River, before: &RiverState, action: &Action) -> Vec<GapId> {
    let mut walked = gaps_along(river, &walk_of(action, before));
    if let Action::Relocate(relocation) = action {
        walked.retain(|gap| {
            let mut without = before.clone();
            without.planks.retain(|plank| plank != gap);
            legal_moves::plan_relocation(river, &without, relocation.from, relocation.to).is_err()
        });
    }
    walked
}

/// Why the move at `index` is made, if the move at `later` is the first to need it.
fn reason_for_enabling(plan: &Plan<River>, index: usize, later: usize) -> Phrase {
    let river = plan.rules;
    let action = plan.moves[index];
    let enabled = plan.moves[later];

    let because = |key: &'static str| Phrase::new(key).with("move", (later + 1).to_string());
    let because_of_plank = |key, gap: Option<GapId>| match gap {
        Some(gap) => because(key).with("plank", river.gap_name(gap)),
        None => because(key),
    };

    let laid = match *action {
        Action::Walk(_) => return because("planks.why.walk"),
        Action::Lift(_) => return because_of_plank("planks.why.lift", enabled.laid()),
        Action::Lay(gap) => gap,
        Action::Relocate(ref relocation) => relocation.to,
    };

    let is_bridge = bridges(river, plan.positions[later], enabled).contains(&laid);
    if enabled.lifted() == Some(laid) {
        return because(if is_bridge { "planks.why.along" } else { "planks.why.waits" });
    }
    if is_bridge {
        let key = if enabled.lifted().is_some() { "planks.why.bridge" } else { "planks.why.step" };
        return because_of_plank(key, enabled.lifted());
    }

    if let Some(vacated) = action.lifted()
        && let Some(needed) = enabled.laid()
        && (needed == vacated || river.gaps[needed].crosses.contains(&vacated))
    {
        return because_of_plank("planks.why.room", Some(needed));
    }
    because_of_plank("planks.why.hands", enabled.lifted())
}

/// Why the move at `index` is made, if no later move needs it.
fn reason_without_later_move(plan: &Plan<River>, index: usize, purpose: Purpose) -> Phrase {
    if purpose == Purpose::Solves {
        return Phrase::new("planks.why.last");
    }

    // The free walk to the goal is no move, but it may need the plank.
    if plan.is_solved
        && let Some(laid) = plan.moves[index].laid()
        && let Some(walk) = walks::walk_to_goal(plan.rules, plan.end())
        && gaps_along(plan.rules, &walk).contains(&laid)
    {
        return Phrase::new("planks.why.way");
    }
    Phrase::new("explain.spare")
}

/// The index of the last move that uses each stump and each gap. A move uses those that it passes,
/// and the gap whose plank it lifts. The walk to the goal counts as one move more.
#[derive(Default)]
struct LastUses {
    of_stump: BTreeMap<StumpId, usize>,
    of_gap: BTreeMap<GapId, usize>,
}

impl LastUses {
    fn of(plan: &Plan<River>) -> Self {
        let river = plan.rules;
        let mut uses = Self::default();
        for (index, action) in plan.moves.iter().enumerate() {
            uses.note_walk(river, &walk_of(action, plan.positions[index]), index);
            if let Some(gap) = action.lifted() {
                uses.of_gap.insert(gap, index);
            }
        }
        if let Some(walk) = walks::walk_to_goal(river, plan.end()) {
            uses.note_walk(river, &walk, plan.moves.len());
        }
        uses
    }

    fn note_walk(&mut self, river: &River, walk: &[StumpId], index: usize) {
        for &stump in walk {
            self.of_stump.insert(stump, index);
        }
        for gap in gaps_along(river, walk) {
            self.of_gap.insert(gap, index);
        }
    }

    fn uses_stump_after(&self, stump: StumpId, index: usize) -> bool {
        self.of_stump.get(&stump).is_some_and(|last| *last > index)
    }

    fn uses_gap_after(&self, gap: GapId, index: usize) -> bool {
        self.of_gap.get(&gap).is_some_and(|last| *last > index)
    }
}

/// What one move brings about.
struct Gain {
    /// What the move is worth as a milestone, or `None` if no stage should end with it.
    worth: Option<f64>,
    /// The aim of a stage that ends with the move.
    aim: Phrase,
}

/// A stump that the move at `index` brings within reach, and that a later move uses.
fn regained_stump(plan: &Plan<River>, index: usize, last_uses: &LastUses) -> Option<StumpId> {
    let before = walks::reachable_stumps(plan.rules, plan.positions[index]);
    let after = walks::reachable_stumps(plan.rules, plan.positions[index + 1]);
    after
        .into_iter()
        .find(|stump| !before.contains(stump) && last_uses.uses_stump_after(*stump, index))
}

/// The gain of each move. A stump or a plank that comes within reach for the first time counts only
/// if a later move uses it.
fn gains(plan: &Plan<River>) -> Vec<Gain> {
    let river = plan.rules;
    let last_uses = LastUses::of(plan);
    let plank_aim = |key, gap| Phrase::new(key).with("plank", river.gap_name(gap));
    let stump_aim = |key, stump| Phrase::new(key).with("stump", river.stump_name(stump));

    let mut reached_so_far = walks::reachable_stumps(river, plan.positions[0]);
    let mut gains = Vec::new();
    for (index, action) in plan.moves.iter().enumerate() {
        let after = plan.positions[index + 1];
        let mut new_stumps = walks::reachable_stumps(river, after);
        new_stumps.retain(|stump| !reached_so_far.contains(stump));
        reached_so_far.extend(&new_stumps);
        new_stumps.retain(|stump| last_uses.uses_stump_after(*stump, index));

        let mut gaps_beside = new_stumps.iter().flat_map(|stump| &river.gaps_at[*stump]).copied();
        let new_plank = gaps_beside.find(|&gap| {
            after.planks.contains(&gap)
                && last_uses.uses_gap_after(gap, index)
                && Some(gap) != action.laid()
        });

        // Only a plank that is laid can bring anything within reach.
        let Some(laid) = action.laid() else {
            let aim = match action.lifted() {
                Some(gap) => plank_aim("planks.aim.lift", gap),
                None => stump_aim("planks.aim.walk", after.hiker),
            };
            gains.push(Gain { worth: None, aim });
            continue;
        };
        let (worth, aim) = if let Some(gap) = new_plank {
            (PLANK_WORTH, plank_aim("planks.aim.plank", gap))
        } else if let Some(&stump) = new_stumps.first() {
            (STUMP_WORTH, stump_aim("planks.aim.stump", stump))
        } else if let Some(stump) = regained_stump(plan, index, &last_uses) {
            (0.0, stump_aim("planks.aim.back", stump))
        } else {
            (0.0, plank_aim("planks.aim.lay", laid))
        };
        gains.push(Gain { worth: Some(worth), aim: aim.with("place", river.gap_name(laid)) });
    }
    gains
}
