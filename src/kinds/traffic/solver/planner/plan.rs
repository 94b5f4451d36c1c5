//! A partial plan: steps of one cell that a solution must make, and some of their order.
//!
//! A step is a *crossing*: the first, second or a later time that a car crosses one of its
//! thresholds, each time in the other direction. So a plan never holds one step twice, and a step
//! that it lacks can be added without a choice.
//!
//! Every step brings preconditions with it. Constraint propagation adds the steps and the order
//! that these force. What is left are *flaws* of two sorts: a precondition that can be met on
//! either of two sides, and a *threat*, which is a crossing that would undo a precondition if it
//! came before the step that needs it.

use super::order::{MOST_STEPS, PartialOrder, StepId, StepSet, contains, members};
use super::thresholds::{Precondition, Side, Thresholds};

/// While propagation adds steps, the bound on the moves is checked once in this many steps.
const BOUND_CHECK_INTERVAL: usize = 8;

/// Why a plan is dropped.
pub(super) enum DeadEnd {
    /// No solution within the bound has all these steps in this order.
    Inconsistent,
    /// The plan needs more than [`MOST_STEPS`], which proves nothing about the puzzle.
    TooManySteps,
}

/// A flaw, given as the two ways to resolve it. Every solution that the plan is part of takes one
/// of them.
pub(super) type Flaw = [Refinement; 2];

/// One way to resolve a flaw.
#[derive(Clone, Copy)]
pub(super) enum Refinement {
    /// The condition with this index, which allows two sides, is to be met on this side.
    ChooseSide { condition: usize, side: Side },
    /// One step is to come before another, which promotes or demotes a threat.
    Order { first: StepId, second: StepId },
}

/// A step of a plan. Plans are cloned often, so they store a [`StepId`] as a byte.
#[derive(Clone, Copy)]
struct Step {
    /// The side that the step takes its car to.
    to: Side,
    /// The next crossing of the same threshold, which goes the other way.
    undone_by: Option<u8>,
}

/// A precondition, with the step that needs it.
#[derive(Clone, Copy)]
struct Condition {
    step: u8,
    precondition: Precondition,
}

/// A car that moves in a plan.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    car: usize,
    pub steps: StepSet,
}

/// Whether a plan has a car on some side at the time of some step.
enum Support {
    /// The car is there, in every order that the plan allows.
    Established,
    /// The car is there, unless the crossing `by` comes before the step.
    Threatened { by: StepId },
    /// The car is on the other side, and must cross once more. `last_crossing` is its last one that
    /// is known to come before the step.
    Missing { last_crossing: Option<StepId> },
}

#[derive(Clone)]
pub(super) struct PartialPlan<'a> {
    thresholds: &'a Thresholds<'a>,
    steps: Vec<Step>,
    pub order: PartialOrder,
    /// For each threshold, the step that crosses it first.
    first_crossings: Vec<Option<u8>>,
    pub movers: Vec<Mover>,
    /// The preconditions of all steps, whether they are established yet or not.
    conditions: Vec<Condition>,
}

impl<'a> PartialPlan<'a> {
    /// The plan that has only a solution's last step. All steps that are added come before it.
    pub fn ending_in(thresholds: &'a Thresholds<'a>, last_step: Side) -> Self {
        let mut plan = Self {
            thresholds,
            steps: Vec::new(),
            order: PartialOrder::default(),
            first_crossings: vec![None; thresholds.count()],
            movers: Vec::new(),
            conditions: Vec::new(),
        };
        plan.add_step(last_step, None);
        plan
    }

    /// The side that a step takes its car to.
    pub fn side(&self, step: StepId) -> Side {
        self.steps[step].to
    }

    /// A rough estimate of the memory that the plan holds.
    pub fn bytes(&self) -> usize {
        // Each step has two sets in the order, and at worst a mover of its own, as large as two.
        let step_bytes = self.steps.len() * size_of::<(Step, [StepSet; 4])>();
        let condition_bytes = size_of_val(&self.conditions[..]);
        // A vector may have room for twice its items, and a first crossing takes two bytes.
        2 * (step_bytes + condition_bytes + self.thresholds.count())
    }

    /// Resolves a flaw. What follows from that is left to [`propagate`](Self::propagate).
    pub fn refine(&mut self, refinement: Refinement) -> Result<(), DeadEnd> {
        match refinement {
            Refinement::ChooseSide { condition, side } => {
                self.conditions[condition].precondition = Precondition::On(side);
                Ok(())
            }
            Refinement::Order { first, second } => self.put_before(first, second),
        }
    }

    /// Adds all steps and ordering constraints that follow without a choice, and puts the flaws
    /// that are left into `flaws`. If there is none, every order that the plan allows is legal.
    ///
    /// Returns a lower bound on the moves, or fails if that is more than `bound`.
    pub fn propagate(&mut self, bound: u32, flaws: &mut Vec<Flaw>) -> Result<u32, DeadEnd> {
        // The cars that must move, though it is not yet known which way.
        let mut undecided_cars = Vec::new();
        loop {
            flaws.clear();
            undecided_cars.clear();
            let has_changed = self.check_conditions(bound, flaws, &mut undecided_cars)?;
            if !has_changed {
                break;
            }
        }

        // Each of those cars takes a move, unless its moves are counted already.
        undecided_cars.retain(|car| self.movers.iter().all(|mover| mover.car != *car));
        undecided_cars.sort_unstable();
        undecided_cars.dedup();
        let moves = self.fewest_moves() + undecided_cars.len() as u32;
        if moves <= bound { Ok(moves) } else { Err(DeadEnd::Inconsistent) }
    }

    /// Makes one pass over the conditions, with those that are added on the way. Returns whether it
    /// changed the plan, in which case the flaws and cars that it has listed may be out of date.
    #[inline]
    fn check_conditions(
        &mut self,
        bound: u32,
        flaws: &mut Vec<Flaw>,
        undecided_cars: &mut Vec<usize>,
    ) -> Result<bool, DeadEnd> {
        let mut has_changed = false;
        let mut index = 0;
        while let Some(&Condition { step, precondition }) = self.conditions.get(index) {
            let step = StepId::from(step);
            match precondition {
                Precondition::Impossible => return Err(DeadEnd::Inconsistent),
                Precondition::Either(one, other) => {
                    if !self.is_established(step, one) && !self.is_established(step, other) {
                        let choose = |side| Refinement::ChooseSide { condition: index, side };
                        flaws.push([choose(one), choose(other)]);
                        undecided_cars.push(self.thresholds.car(one));
                    }
                }
                Precondition::On(side) => match self.support(step, side) {
                    Support::Established => {}
                    Support::Threatened { by } => flaws.push([
                        Refinement::Order { first: step, second: by },
                        Refinement::Order { first: by, second: step },
                    ]),
                    Support::Missing { last_crossing } => {
                        let crossing = self.find_or_add_crossing(last_crossing, side, bound)?;
                        self.put_before(crossing, step)?;
                        has_changed = true;
                    }
                },
            }
            index += 1;
        }
        Ok(has_changed)
    }

    #[inline]
    fn is_established(&self, step: StepId, side: Side) -> bool {
        matches!(self.support(step, side), Support::Established)
    }

    /// Tells whether a car is on `side` when `step` is made.
    #[inline]
    fn support(&self, step: StepId, side: Side) -> Support {
        // Each crossing that is known to come before the step takes the car to the other side.
        let mut is_on_side = self.thresholds.holds_at_start(side);
        let mut last_crossing = None;
        let mut next_crossing = self.crossing_after(None, side);
        while let Some(crossing) = next_crossing
            && contains(self.order.before(step), crossing)
        {
            is_on_side = !is_on_side;
            last_crossing = Some(crossing);
            next_crossing = self.crossing_after(last_crossing, side);
        }

        if !is_on_side {
            return Support::Missing { last_crossing };
        }
        match next_crossing {
            Some(by) if !contains(self.order.after(step), by) => Support::Threatened { by },
            _ => Support::Established,
        }
    }

    /// The plan's crossing of a side's threshold that follows `previous`, or without a previous one
    /// its first.
    #[inline]
    fn crossing_after(&self, previous: Option<StepId>, side: Side) -> Option<StepId> {
        let crossing = match previous {
            Some(previous) => self.steps[previous].undone_by,
            None => self.first_crossings[usize::from(side.threshold)],
        };
        crossing.map(StepId::from)
    }

    /// The crossing to the side `to` that follows `previous`. It is added if the plan lacks it.
    fn find_or_add_crossing(
        &mut self,
        previous: Option<StepId>,
        to: Side,
        bound: u32,
    ) -> Result<StepId, DeadEnd> {
        if let Some(known) = self.crossing_after(previous, to) {
            return Ok(known);
        }

        // Cars that make room for each other in a ring would add steps without end.
        if self.steps.len().is_multiple_of(BOUND_CHECK_INTERVAL) && self.fewest_moves() > bound {
            return Err(DeadEnd::Inconsistent);
        }
        if self.steps.len() == MOST_STEPS {
            return Err(DeadEnd::TooManySteps);
        }

        let step = self.add_step(to, previous);
        if let Some(previous) = previous {
            self.put_before(previous, step)?;
        }
        Ok(step)
    }

    /// Adds a step with its preconditions, but does not order it. `undoes` is the previous crossing
    /// of the same threshold.
    fn add_step(&mut self, to: Side, undoes: Option<StepId>) -> StepId {
        let step = self.steps.len();
        self.steps.push(Step { to, undone_by: None });
        self.order.add_step();

        match undoes {
            Some(previous) => self.steps[previous].undone_by = Some(step as u8),
            None => self.first_crossings[usize::from(to.threshold)] = Some(step as u8),
        }

        let car = self.thresholds.car(to);
        match self.movers.iter_mut().find(|mover| mover.car == car) {
            Some(mover) => mover.steps |= 1 << step,
            None => self.movers.push(Mover { car, steps: 1 << step }),
        }

        self.thresholds.for_each_precondition(to, |precondition| {
            self.conditions.push(Condition { step: step as u8, precondition });
        });
        step
    }

    fn put_before(&mut self, first: StepId, second: StepId) -> Result<(), DeadEnd> {
        if self.order.try_put_before(first, second) { Ok(()) } else { Err(DeadEnd::Inconsistent) }
    }

    /// A lower bound on the moves that the plan's steps take.
    fn fewest_moves(&self) -> u32 {
        self.movers.iter().map(|mover| self.fewest_moves_of(mover.steps)).sum()
    }

    /// A lower bound on the moves of the car that has these steps: the length of the longest chain
    /// of them in which no two can belong to one move.
    fn fewest_moves_of(&self, car_steps: StepSet) -> u32 {
        let mut moves = 0;
        // The steps that cannot be made within the first `moves` moves of the car.
        let mut remaining = car_steps;
        while remaining != 0 {
            // The steps that need a later move than one of the remaining steps does.
            let mut later = 0;
            for first in members(remaining) {
                for second in members(self.order.after(first) & car_steps & !later) {
                    if !self.may_share_move(first, second, car_steps) {
                        later |= (1 << second) | (self.order.after(second) & car_steps);
                    }
                }
            }
            moves += 1;
            remaining = later;
        }

        // A car that goes both ways takes two moves, even if those steps are not ordered yet.
        let goes_forward = members(car_steps).any(|step| self.side(step).is_past);
        let goes_back = members(car_steps).any(|step| !self.side(step).is_past);
        moves.max(u32::from(goes_forward) + u32::from(goes_back))
    }

    /// Whether two steps of one car could belong to one move: the second goes further in the
    /// direction of the first, and no other car has to move in between.
    fn may_share_move(&self, first: StepId, second: StepId, car_steps: StepSet) -> bool {
        let earlier = self.side(first);
        let later = self.side(second);
        let goes_further = if earlier.is_past {
            later.threshold > earlier.threshold
        } else {
            later.threshold < earlier.threshold
        };
        earlier.is_past == later.is_past
            && goes_further
            && self.order.between(first, second) & !car_steps == 0
    }
}
