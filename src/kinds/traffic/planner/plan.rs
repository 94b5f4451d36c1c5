//! A partial plan: steps of one cell that must be made, and some of their order.
//!
//! A step stands for the first, second, … time that a car crosses one of its thresholds. So a plan
//! never holds one step twice, and a step that it lacks can be added without a choice.

use super::order::{Id, MOST_STEPS, PartialOrder, StepSet, each};
use super::thresholds::{Precondition, Side, Thresholds};

/// Why a plan is dropped.
pub(super) enum DeadEnd {
    /// No solution within the bound has all these steps in this order.
    Inconsistent,
    /// It has more steps than a set can hold, which proves nothing.
    TooLong,
}

/// One of the two ways to resolve a flaw. Every solution that the plan is part of takes one of
/// them.
#[derive(Clone, Copy)]
pub(super) enum Refinement {
    /// A disjunctive precondition is met on this side.
    Side(usize, Side),
    /// An ordering constraint, which promotes or demotes a threat.
    Order(Id, Id),
}

#[derive(Clone, Copy)]
struct Step {
    to: Side,
    /// The next crossing of the same threshold, which goes the other way.
    undone_by: Option<u8>,
}

/// Whether a car is on some side when a step is made.
enum Support {
    Established,
    /// It is, unless this crossing comes first.
    Threatened(Id),
    /// It needs another crossing, after this one if any.
    Open(Option<Id>),
}

#[derive(Clone)]
pub(super) struct PartialPlan<'a> {
    thresholds: &'a Thresholds<'a>,
    steps: Vec<Step>,
    pub order: PartialOrder,
    /// For each threshold.
    first_crossings: Vec<Option<u8>>,
    /// Each car that moves, with its steps.
    pub movers: Vec<(usize, StepSet)>,
    /// What must hold at each step.
    open_conditions: Vec<(u8, Precondition)>,
}

impl<'a> PartialPlan<'a> {
    /// The plan of one step, which all later ones come before.
    pub fn ending_in(thresholds: &'a Thresholds<'a>, last: Side) -> Self {
        let mut plan = Self {
            thresholds,
            steps: Vec::new(),
            order: PartialOrder::default(),
            first_crossings: vec![None; thresholds.count()],
            movers: Vec::new(),
            open_conditions: Vec::new(),
        };
        plan.add(last, None);
        plan
    }

    /// Where a step takes its car.
    pub fn side(&self, step: Id) -> Side {
        self.steps[step].to
    }

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        let per_step = size_of::<(Step, [StepSet; 4])>();
        2 * (self.steps.len() * per_step
            + size_of_val(&self.open_conditions[..])
            + self.thresholds.count())
    }

    pub fn choose(&mut self, refinement: Refinement) -> Result<(), DeadEnd> {
        match refinement {
            Refinement::Side(need, side) => self.open_conditions[need].1 = [Some(side), None],
            Refinement::Order(first, second) => self.put(first, second)?,
        }
        Ok(())
    }

    /// Constraint propagation: adds all that follows without a choice, lists the flaws that are
    /// left, and returns a lower bound on the moves. With no flaw left, every linearisation is
    /// legal.
    pub fn propagate(
        &mut self,
        bound: u32,
        flaws: &mut Vec<[Refinement; 2]>,
    ) -> Result<u32, DeadEnd> {
        // Cars that must move, though it is not yet known which way.
        let mut undecided = Vec::new();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            flaws.clear();
            undecided.clear();
            let mut need = 0;
            while let Some(&(step, precondition)) = self.open_conditions.get(need) {
                let step = Id::from(step);
                let is_established =
                    |side| matches!(self.support(step, side), Support::Established);
                match precondition {
                    [None, None] => return Err(DeadEnd::Inconsistent),
                    [Some(one), Some(other)] if is_established(one) || is_established(other) => {}
                    [Some(one), Some(other)] => {
                        flaws.push([one, other].map(|side| Refinement::Side(need, side)));
                        undecided.push(self.thresholds.car(one));
                    }
                    [Some(side), None] | [None, Some(side)] => match self.support(step, side) {
                        Support::Established => {}
                        Support::Threatened(by) => {
                            flaws.push([Refinement::Order(step, by), Refinement::Order(by, step)]);
                        }
                        Support::Open(last) => {
                            let crossing = self.crossing_after(last, side, bound)?;
                            self.put(crossing, step)?;
                            has_changed = true;
                        }
                    },
                }
                need += 1;
            }
        }
        undecided.retain(|car| self.movers.iter().all(|(mover, _)| mover != car));
        undecided.sort_unstable();
        undecided.dedup();
        let moves = self.fewest_moves() + undecided.len() as u32;
        if moves <= bound { Ok(moves) } else { Err(DeadEnd::Inconsistent) }
    }

    #[inline]
    fn support(&self, step: Id, side: Side) -> Support {
        let (mut holds, mut last) = (self.thresholds.holds_at_start(side), None);
        let mut next = self.next_crossing(None, side);
        while let Some(crossing) = next.filter(|next| self.order.before(step) >> next & 1 == 1) {
            (holds, last, next) = (!holds, next, self.steps[crossing].undone_by.map(Id::from));
        }
        match next {
            _ if !holds => Support::Open(last),
            Some(next) if self.order.after(step) >> next & 1 == 0 => Support::Threatened(next),
            _ => Support::Established,
        }
    }

    fn next_crossing(&self, last: Option<Id>, side: Side) -> Option<Id> {
        let first = self.first_crossings[usize::from(side.threshold)];
        last.map_or(first, |last| self.steps[last].undone_by).map(Id::from)
    }

    /// The crossing of a threshold that follows `last`, added if the plan lacks it.
    fn crossing_after(&mut self, last: Option<Id>, to: Side, bound: u32) -> Result<Id, DeadEnd> {
        if let Some(known) = self.next_crossing(last, to) {
            return Ok(known);
        }
        // Cars that make room for each other in a ring would add steps without end.
        if self.steps.len().is_multiple_of(8) && self.fewest_moves() > bound {
            return Err(DeadEnd::Inconsistent);
        }
        if self.steps.len() == MOST_STEPS {
            return Err(DeadEnd::TooLong);
        }
        let step = self.add(to, last);
        last.map_or(Ok(()), |last| self.put(last, step)).map(|()| step)
    }

    fn add(&mut self, to: Side, undoes: Option<Id>) -> Id {
        let (step, car) = (self.steps.len(), self.thresholds.car(to));
        self.steps.push(Step { to, undone_by: None });
        self.order.push();
        match undoes {
            Some(last) => self.steps[last].undone_by = Some(step as u8),
            None => self.first_crossings[usize::from(to.threshold)] = Some(step as u8),
        }
        match self.movers.iter_mut().find(|(mover, _)| *mover == car) {
            Some((_, own)) => *own |= 1 << step,
            None => self.movers.push((car, 1 << step)),
        }
        self.thresholds.preconditions(to, |precondition| {
            self.open_conditions.push((step as u8, precondition))
        });
        step
    }

    fn put(&mut self, first: Id, second: Id) -> Result<(), DeadEnd> {
        if self.order.put(first, second) { Ok(()) } else { Err(DeadEnd::Inconsistent) }
    }

    fn fewest_moves(&self) -> u32 {
        self.movers.iter().map(|(_, own)| self.fewest_moves_of(*own)).sum()
    }

    /// The longest chain of one car's steps in which no two can belong to one move.
    fn fewest_moves_of(&self, own: StepSet) -> u32 {
        let (mut moves, mut late) = (0, own);
        while late != 0 {
            // Those that cannot be made until a move after one of the late ones.
            let mut later = 0;
            for first in each(late) {
                for second in each(self.order.after(first) & own & !later) {
                    if !self.may_share_move(first, second, own) {
                        later |= 1 << second | (self.order.after(second) & own);
                    }
                }
            }
            (moves, late) = (moves + 1, later);
        }
        let goes = |way| each(own).any(|step| self.side(step).is_past == way);
        moves.max(u32::from(goes(true)) + u32::from(goes(false)))
    }

    /// Whether the second step goes on the way that the first went, with no other car between.
    fn may_share_move(&self, first: Id, second: Id, own: StepSet) -> bool {
        let (one, other) = (self.side(first), self.side(second));
        let is_onward = if one.is_past {
            other.threshold > one.threshold
        } else {
            other.threshold < one.threshold
        };
        one.is_past == other.is_past && is_onward && self.order.between(first, second) & !own == 0
    }
}
