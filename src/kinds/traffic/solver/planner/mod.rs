//! Solves a large board backwards from the exit, without visiting positions, by
//! [partial-order planning](https://en.wikipedia.org/wiki/Partial-order_planning) under iterative
//! deepening.
//!
//! ```text
//! ..a...
//! xxa...    x must cross a's cell, so a must first go down, so b must first go left or right.
//! .bb...
//! ......
//! ```
//!
//! A *step* takes one car one cell further, and a *move* is a run of steps of one car. A *plan*
//! holds only steps that another step needs, and orders them only where they meet. So cars that are
//! not in the way cost nothing, and neither do the many orders of independent moves, which are what
//! fills the memory of a search over positions.
//!
//! A *flaw* is a choice that a plan leaves open, such as whether b goes left or right. Each has two
//! *refinements* that resolve it, and a depth-first branch and bound tries both. If no plan is left
//! within a bound on the moves, that bound is proved too low.

mod order;
mod plan;
mod schedule;
#[cfg(test)]
mod tests;
mod thresholds;

use super::ranges::{RangedLevel, Stop};
use crate::search::{Limit, Meter};
use order::MOST_STEPS;
use plan::{DeadEnd, Flaw, PartialPlan, Refinement};
use thresholds::{Side, Thresholds};

/// The plans that are in memory beside the pending ones while a branch is split: the branch itself,
/// the best two refinements so far, and the two on trial.
const WORKING_PLANS: usize = 5;

/// What a refinement scores for each move that it adds to the lower bound. Adding none scores 1.
const SCORE_PER_MOVE: u32 = 4;

/// What stops the planner before it knows whether a bound can be met.
enum Interruption {
    /// The meter has called a halt. A later turn may get further.
    Limit,
    /// A plan needs more than [`MOST_STEPS`].
    TooManySteps,
}

impl From<Limit> for Interruption {
    fn from(_: Limit) -> Self {
        Self::Limit
    }
}

pub(super) struct Planner<'a> {
    thresholds: Thresholds<'a>,
    /// The step that brings the target to the exit.
    last_step: Side,
    /// Whether a plan has needed more than [`MOST_STEPS`], so that further turns would be wasted.
    has_given_up: bool,
}

impl<'a> Planner<'a> {
    /// Returns `None` if the target is at the exit already, so that there is no step to plan.
    pub fn new(level: &'a RangedLevel) -> Option<Self> {
        let start = level.cars[level.target].start;
        if start == level.exit_offset {
            return None;
        }
        let thresholds = Thresholds::new(level);
        let is_forward = start < level.exit_offset;
        let last_step = thresholds.step_to(level.target, level.exit_offset, is_forward)?;
        Some(Self { thresholds, last_step, has_given_up: false })
    }

    /// Raises the meter's lower bound until a solution meets it, or the meter calls a halt.
    pub fn shortest(&mut self, meter: &mut Meter) -> Option<Vec<Stop>> {
        // Every move has at least one step, so a solution of more moves would not fit into a plan.
        while !self.has_given_up && meter.lower_bound() as usize <= MOST_STEPS {
            match self.solve_within(meter.lower_bound(), meter) {
                Ok(Some(stops)) => return Some(stops),
                Ok(None) => meter.prove(meter.lower_bound() + 1),
                Err(Interruption::TooManySteps) => self.has_given_up = true,
                Err(Interruption::Limit) => break,
            }
        }
        None
    }

    /// Looks for any solution of at most `bound` moves. A looser bound takes less backtracking.
    pub fn any(&self, bound: u32, meter: &mut Meter) -> Option<Vec<Stop>> {
        self.solve_within(bound, meter).ok().flatten()
    }

    /// Finds a solution of at most `bound` moves. `Ok(None)` proves that there is none.
    fn solve_within(
        &self,
        bound: u32,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Stop>>, Interruption> {
        let plan = PartialPlan::ending_in(&self.thresholds, self.last_step);
        let Some(root) = Branch::new(plan, None, bound)? else { return Ok(None) };
        let steps = meter.scoped(|meter| branch_and_bound(root, bound, meter))?;
        Ok(steps.map(|steps| self.merge_into_moves(&steps)))
    }

    /// Makes one move of each run of steps of one car, and gives the stops at which the moves end.
    fn merge_into_moves(&self, steps: &[Side]) -> Vec<Stop> {
        let mut stops: Vec<Stop> = Vec::new();
        for &step in steps {
            let stop = self.thresholds.stop_after(step);
            match stops.last_mut() {
                Some(last) if last.car == stop.car => *last = stop,
                _ => stops.push(stop),
            }
        }
        stops
    }
}

/// Refines a plan depth first until it has no flaw and can be made in at most `bound` moves.
/// Returns its steps in the order in which to make them.
fn branch_and_bound(
    root: Branch,
    bound: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Side>>, Interruption> {
    let mut pending = vec![root];
    let mut claimed_bytes = 0;
    while let Some(branch) = pending.pop() {
        let needed_bytes = (pending.len() + WORKING_PLANS) * branch.plan.bytes();
        meter.claim(needed_bytes.saturating_sub(claimed_bytes))?;
        claimed_bytes = claimed_bytes.max(needed_bytes);

        if !branch.flaws.is_empty() {
            pending.extend(branch.split(bound, meter)?);
        } else if let Some(steps) = schedule::schedule(&branch.plan, bound, meter)? {
            meter.record_depth(branch.fewest_moves);
            return Ok(Some(steps));
        }
    }
    Ok(None)
}

/// A node of the search tree: a plan that has all the steps which follow without a choice.
struct Branch<'a> {
    plan: PartialPlan<'a>,
    /// A lower bound on the moves of any solution that the plan is part of.
    fewest_moves: u32,
    flaws: Vec<Flaw>,
}

impl<'a> Branch<'a> {
    /// Applies the refinement, if there is one, and propagates it. Returns `None` if the plan then
    /// is part of no solution of at most `bound` moves.
    fn new(
        mut plan: PartialPlan<'a>,
        refinement: Option<Refinement>,
        bound: u32,
    ) -> Result<Option<Self>, Interruption> {
        let refined = match refinement {
            Some(refinement) => plan.refine(refinement),
            None => Ok(()),
        };
        let mut flaws = Vec::new();
        match refined.and_then(|()| plan.propagate(bound, &mut flaws)) {
            Ok(fewest_moves) => Ok(Some(Self { plan, fewest_moves, flaws })),
            Err(DeadEnd::Inconsistent) => Ok(None),
            Err(DeadEnd::TooManySteps) => Err(Interruption::TooManySteps),
        }
    }

    /// Chooses a flaw, and returns the branches that resolve it. The one that promises fewer
    /// moves comes last, so that it is taken from the stack first.
    ///
    /// The choice is made by strong branching. Every flaw is tried, and the one wins whose two
    /// refinements both raise the lower bound most, since that keeps the tree small.
    fn split(&self, bound: u32, meter: &mut Meter) -> Result<Vec<Self>, Interruption> {
        let mut best_children = Vec::new();
        let mut best_score = 0;
        for flaw in &self.flaws {
            let mut children = Vec::new();
            for refinement in flaw {
                meter.count_expansion()?;
                if let Some(child) = Self::new(self.plan.clone(), Some(*refinement), bound)? {
                    children.push(child);
                }
            }
            meter.stats.generated += 2;

            // A flaw with a dead end leaves no choice, and no other flaw can do better than that.
            let [first, second] = &children[..] else { return Ok(children) };
            let score = self.score_of(first) * self.score_of(second);
            if score > best_score {
                best_children = children;
                best_score = score;
            }
        }

        best_children.sort_by_key(|child| child.fewest_moves);
        best_children.reverse();
        Ok(best_children)
    }

    fn score_of(&self, child: &Self) -> u32 {
        SCORE_PER_MOVE * child.fewest_moves.saturating_sub(self.fewest_moves) + 1
    }
}
