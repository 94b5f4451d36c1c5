//! [Partial-order planning](https://en.wikipedia.org/wiki/Partial-order_planning) under iterative
//! deepening: solving a large board backwards from the exit, without visiting positions.
//!
//! ```text
//! ..a...
//! xxa...    x must cross a's cell, so a must first go down, so b must first go left or right.
//! .bb...
//! ......
//! ```
//!
//! A plan holds only steps that another step needs, and orders them only where they meet. So cars
//! that are not in the way cost nothing, and neither do the many orders of independent moves,
//! which are what fills the memory of a search over positions. Where a plan can go on in two ways,
//! both are tried. If none is left within a bound on the moves, that bound is proved too low.

mod order;
mod plan;
mod schedule;
mod thresholds;

use super::ranges::Ranges;
use super::small::Stops;
use crate::search::{Limit, Meter};
use plan::{DeadEnd, PartialPlan, Refinement};
use thresholds::{Side, Thresholds};

#[cfg(test)]
mod tests;

/// What stops the planner before it knows whether a bound can be met.
enum Interruption {
    /// A later turn may get further.
    Limit,
    TooLong,
}

impl From<Limit> for Interruption {
    fn from(_: Limit) -> Self {
        Self::Limit
    }
}

pub(super) struct Planner<'a> {
    thresholds: Thresholds<'a>,
    last_step: Side,
    /// Whether plans have outgrown it, so that more turns would be wasted.
    is_outgrown: bool,
}

/// A propagated plan, with its lower bound and its flaws, each as the two ways to resolve it.
struct Branch<'a> {
    plan: PartialPlan<'a>,
    moves: u32,
    flaws: Vec<[Refinement; 2]>,
}

impl<'a> Planner<'a> {
    /// None if the target is at the exit already.
    pub fn new(ranges: &'a Ranges) -> Option<Self> {
        let thresholds = Thresholds::new(ranges);
        let start = ranges.cars[ranges.target].start;
        let last_step =
            thresholds.arrival(ranges.target, ranges.at_exit, start < ranges.at_exit)?;
        (start != ranges.at_exit).then_some(Self { thresholds, last_step, is_outgrown: false })
    }

    /// Raises the meter's lower bound until a solution meets it, or the meter calls a halt.
    pub fn shortest(&mut self, meter: &mut Meter) -> Option<Stops> {
        // A move has a step at least, so no plan could meet a higher bound.
        while !self.is_outgrown && meter.lower_bound() as usize <= order::MOST_STEPS {
            match self.within(meter.lower_bound(), meter) {
                Ok(Some(stops)) => return Some(stops),
                Ok(None) => meter.prove(meter.lower_bound() + 1),
                Err(Interruption::TooLong) => self.is_outgrown = true,
                Err(Interruption::Limit) => break,
            }
        }
        None
    }

    /// Some solution of at most so many moves. The looser the bound, the less it must go back.
    pub fn any(&self, bound: u32, meter: &mut Meter) -> Option<Stops> {
        self.within(bound, meter).ok().flatten()
    }

    fn within(&self, bound: u32, meter: &mut Meter) -> Result<Option<Stops>, Interruption> {
        let root = Branch::propagated(
            PartialPlan::ending_in(&self.thresholds, self.last_step),
            None,
            bound,
        )?;
        let Some(steps) = meter.scoped(|meter| finish(root, bound, meter))? else {
            return Ok(None);
        };
        let stops: Stops = steps.into_iter().map(|step| self.thresholds.stop(step)).collect();
        let moves = stops.chunk_by(|one, other| one.0 == other.0);
        Ok(Some(moves.filter_map(|steps| steps.last().copied()).collect()))
    }
}

/// Depth-first branch and bound over the refinements of a plan.
fn finish(
    root: Option<Branch>,
    bound: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Side>>, Interruption> {
    let mut pending = Vec::from_iter(root);
    let mut claimed = 0;
    while let Some(branch) = pending.pop() {
        // The best two branches so far and the two on trial are held beside the pending ones.
        let held = (pending.len() + 5) * branch.plan.bytes();
        meter.claim(held.saturating_sub(claimed))?;
        claimed = claimed.max(held);
        if !branch.flaws.is_empty() {
            pending.extend(branch.split(bound, meter)?);
        } else if let Some(steps) = schedule::schedule(&branch.plan, bound, meter)? {
            meter.reach(branch.moves);
            return Ok(Some(steps));
        }
    }
    Ok(None)
}

impl<'a> Branch<'a> {
    /// None if the refinement is a dead end.
    fn propagated(
        mut plan: PartialPlan<'a>,
        refinement: Option<Refinement>,
        bound: u32,
    ) -> Result<Option<Self>, Interruption> {
        let mut flaws = Vec::new();
        let chosen = refinement.map_or(Ok(()), |refinement| plan.choose(refinement));
        match chosen.and_then(|()| plan.propagate(bound, &mut flaws)) {
            Ok(moves) => Ok(Some(Self { plan, moves, flaws })),
            Err(DeadEnd::Inconsistent) => Ok(None),
            Err(DeadEnd::TooLong) => Err(Interruption::TooLong),
        }
    }

    /// Strong branching: every flaw is tried, and the one is taken whose refinements both raise the
    /// bound most, since that keeps the tree small. The cheaper refinement comes last.
    fn split(&self, bound: u32, meter: &mut Meter) -> Result<Vec<Self>, Interruption> {
        let (mut best, mut best_score) = (Vec::new(), 0);
        for flaw in &self.flaws {
            let mut refined = Vec::new();
            for refinement in flaw {
                meter.expand()?;
                refined.extend(Self::propagated(self.plan.clone(), Some(*refinement), bound)?);
            }
            meter.stats.generated += 2;
            if refined.len() < 2 {
                return Ok(refined);
            }
            let score =
                refined.iter().map(|it| 4 * it.moves.saturating_sub(self.moves) + 1).product();
            if score > best_score {
                (best, best_score) = (refined, score);
            }
        }
        best.sort_by_key(|branch| branch.moves);
        best.reverse();
        Ok(best)
    }
}
