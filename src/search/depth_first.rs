//! Depth-first search, alone and with a growing bound.

use super::seen::Seen;
use super::{Attempt, Limit, Meter, Outcome, Plan, Space};

/// Any way within the plan's depth limit, if there is one.
pub(super) fn depth_first<S: Space>(space: &S, plan: &Plan, meter: &mut Meter) -> Attempt<S> {
    // Under a limit, a state that was a dead end may not be one when it is reached sooner.
    let mut visits = Some(Visits::new(space.start(), plan.depth_limit.is_some(), meter)?);
    let bound = plan.depth_limit.unwrap_or(u32::MAX);
    match dive(space, bound, plan.reversed, &|_| 0, &mut visits, meter)? {
        Dive::Found(way) => Ok(Outcome::Found { way, shortest: false }),
        // A state that was cut off may have been reached sooner since.
        Dive::CutOff(_) if visits.is_some_and(|visits| visits.any_beyond(bound)) => {
            meter.prove(bound + 1);
            Err(Limit::Depth)
        }
        Dive::CutOff(_) | Dive::Exhausted => Ok(Outcome::Exhausted),
    }
}

/// The first shortest way in the order of the space's successors, whatever the estimate is.
pub(super) fn deepening<S: Space>(
    space: &S,
    plan: &Plan,
    estimate: impl Fn(&S::State) -> u32,
    meter: &mut Meter,
) -> Attempt<S> {
    let mut visits =
        S::HAS_SHORT_CYCLES.then(|| Visits::new(space.start(), true, meter)).transpose()?;
    let mut bound = estimate(&space.start());
    while plan.depth_limit.is_none_or(|limit| bound <= limit) {
        match dive(space, bound, plan.reversed, &estimate, &mut visits, meter)? {
            Dive::Found(way) => return Ok(Outcome::Found { way, shortest: true }),
            Dive::Exhausted => return Ok(Outcome::Exhausted),
            Dive::CutOff(least) => bound = least,
        }
        meter.prove(bound);
        if let Some(visits) = &mut visits {
            visits.round += 1;
        }
    }
    Err(Limit::Depth)
}

enum Dive<State> {
    Found(Vec<State>),
    /// The least that the bound would have to be to get further.
    CutOff(u32),
    Exhausted,
}

/// One search of all ways whose moves plus estimate stay within the bound. It keeps its own
/// stack, since a way can be millions of moves long.
fn dive<S: Space>(
    space: &S,
    bound: u32,
    reversed: bool,
    estimate: &impl Fn(&S::State) -> u32,
    visits: &mut Option<Visits<S::State>>,
    meter: &mut Meter,
) -> Result<Dive<S::State>, Limit> {
    // The states still to try, each with its depth; the next one is last.
    let mut pending = Vec::new();
    meter.reserve(&mut pending, 1)?;
    pending.push((space.start(), 0));
    let (mut way, mut successors) = (Vec::new(), Vec::new());
    let mut least_beyond = None;
    let dive = loop {
        let Some((state, depth)) = pending.pop() else {
            meter.stats.backtracks += way.len() as u64;
            break least_beyond.map_or(Dive::Exhausted, Dive::CutOff);
        };
        meter.stats.backtracks += (way.len() - depth as usize) as u64;
        way.truncate(depth as usize);
        if let Some(visits) = visits.as_mut().filter(|_| depth > 0)
            && !visits.enter(state, depth, meter)?
        {
            continue;
        }
        let least = depth + estimate(&state);
        if least > bound {
            least_beyond = Some(least_beyond.map_or(least, |other: u32| other.min(least)));
            continue;
        }
        meter.reserve(&mut way, 1)?;
        way.push(state);
        meter.reach(depth);
        if space.is_goal(&state) {
            break Dive::Found(way.clone());
        }

        meter.expand()?;
        successors.clear();
        space.successors(&state, &mut successors);
        meter.stats.generated += successors.len() as u64;
        if !reversed {
            successors.reverse();
        }
        meter.reserve(&mut pending, successors.len())?;
        let parent = depth.checked_sub(1).map(|before| &way[before as usize]);
        pending.extend(
            successors.iter().filter(|next| Some(*next) != parent).map(|next| (*next, depth + 1)),
        );
        meter.store(way.len() + pending.len());
    };
    meter.discard(way);
    meter.discard(pending);
    Ok(dive)
}

/// For each state met, the fewest moves that reached it and the round in which they last did.
struct Visits<State> {
    seen: Seen<State>,
    best: Vec<(u32, u32)>,
    round: u32,
    revisits: bool,
}

impl<State: Copy + Eq + std::hash::Hash> Visits<State> {
    fn new(start: State, revisits: bool, meter: &mut Meter) -> Result<Self, Limit> {
        meter.store(1);
        Ok(Self { seen: Seen::starting_at(start, meter)?, best: vec![(0, 0)], round: 0, revisits })
    }

    /// Whether it is worth going on from a state at this depth.
    fn enter(&mut self, state: State, depth: u32, meter: &mut Meter) -> Result<bool, Limit> {
        self.seen.reserve(1, meter)?;
        meter.reserve(&mut self.best, 1)?;
        let (id, is_new) = self.seen.insert(state, 0);
        if is_new {
            self.best.push((depth, self.round));
            meter.store(self.best.len());
            return Ok(true);
        }
        let (fewest, round) = self.best[id as usize];
        let is_worth = self.revisits && (depth < fewest || (depth == fewest && round < self.round));
        if is_worth {
            self.best[id as usize] = (depth, self.round);
        }
        Ok(is_worth)
    }

    fn any_beyond(&self, bound: u32) -> bool {
        self.best.iter().any(|(fewest, _)| *fewest > bound)
    }
}
