//! A part of a solution: steps of one cell that must be made, and some of their order.
//!
//! A step stands for the first, second, … time that a car crosses one of its lines. So a plan
//! never holds one step twice, and a step that it lacks can be added without a choice.

use super::lines::{Clearance, Lines, Side};
use super::order::{Id, MOST_STEPS, Order, Steps, each};

/// Why a plan is dropped.
pub(super) enum Flaw {
    /// No solution within the bound has all these steps in this order.
    Hopeless,
    /// It has more steps than a set can hold, which proves nothing.
    TooLong,
}

/// One half of an open question. Every solution that the plan is part of takes one of the two.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// A need is met on this side.
    Side(usize, Side),
    /// The first step comes before the second.
    Order(Id, Id),
}

#[derive(Clone, Copy)]
struct Step {
    to: Side,
    /// The next crossing of the same line, which goes the other way.
    undone_by: Option<u8>,
}

/// Whether a car is on some side when a step is made.
enum Standing {
    Sure,
    /// It is, unless this crossing comes first.
    Threatened(Id),
    /// It needs another crossing, after this one if any.
    Wrong(Option<Id>),
}

#[derive(Clone)]
pub(super) struct Plan<'a> {
    lines: &'a Lines<'a>,
    steps: Vec<Step>,
    pub order: Order,
    /// For each line.
    first_crossings: Vec<Option<u8>>,
    /// Each car that moves, with its steps.
    pub movers: Vec<(usize, Steps)>,
    /// What must hold at each step.
    needs: Vec<(u8, Clearance)>,
}

impl<'a> Plan<'a> {
    /// The plan of one step, which all later ones come before.
    pub fn ending_in(lines: &'a Lines<'a>, last: Side) -> Self {
        let mut plan = Self {
            lines,
            steps: Vec::new(),
            order: Order::default(),
            first_crossings: vec![None; lines.count()],
            movers: Vec::new(),
            needs: Vec::new(),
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
        let per_step = size_of::<(Step, [Steps; 4])>();
        2 * (self.steps.len() * per_step + size_of_val(&self.needs[..]) + self.lines.count())
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), Flaw> {
        match choice {
            Choice::Side(need, side) => self.needs[need].1 = [Some(side), None],
            Choice::Order(first, second) => self.put(first, second)?,
        }
        Ok(())
    }

    /// Adds all that follows without a choice, lists the questions that are left, and returns the
    /// moves that are needed at least. With no question left, any order that it allows is legal.
    pub fn settle(&mut self, bound: u32, open: &mut Vec<[Choice; 2]>) -> Result<u32, Flaw> {
        // Cars that must move, though it is not yet known which way.
        let mut undecided = Vec::new();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            open.clear();
            undecided.clear();
            let mut need = 0;
            while let Some(&(step, clearance)) = self.needs.get(need) {
                let step = Id::from(step);
                let is_sure = |side| matches!(self.standing(step, side), Standing::Sure);
                match clearance {
                    [None, None] => return Err(Flaw::Hopeless),
                    [Some(one), Some(other)] if is_sure(one) || is_sure(other) => {}
                    [Some(one), Some(other)] => {
                        open.push([one, other].map(|side| Choice::Side(need, side)));
                        undecided.push(self.lines.car(one));
                    }
                    [Some(side), None] | [None, Some(side)] => match self.standing(step, side) {
                        Standing::Sure => {}
                        Standing::Threatened(by) => {
                            open.push([Choice::Order(step, by), Choice::Order(by, step)]);
                        }
                        Standing::Wrong(last) => {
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
        if moves <= bound { Ok(moves) } else { Err(Flaw::Hopeless) }
    }

    #[inline]
    fn standing(&self, step: Id, side: Side) -> Standing {
        let (mut holds, mut last) = (self.lines.holds_at_start(side), None);
        let mut next = self.next_crossing(None, side);
        while let Some(crossing) = next.filter(|next| self.order.before(step) >> next & 1 == 1) {
            (holds, last, next) = (!holds, next, self.steps[crossing].undone_by.map(Id::from));
        }
        match next {
            _ if !holds => Standing::Wrong(last),
            Some(next) if self.order.after(step) >> next & 1 == 0 => Standing::Threatened(next),
            _ => Standing::Sure,
        }
    }

    fn next_crossing(&self, last: Option<Id>, side: Side) -> Option<Id> {
        let first = self.first_crossings[usize::from(side.line)];
        last.map_or(first, |last| self.steps[last].undone_by).map(Id::from)
    }

    /// The crossing of a line that follows `last`, added if the plan lacks it.
    fn crossing_after(&mut self, last: Option<Id>, to: Side, bound: u32) -> Result<Id, Flaw> {
        if let Some(known) = self.next_crossing(last, to) {
            return Ok(known);
        }
        // Cars that make room for each other in a ring would add steps without end.
        if self.steps.len().is_multiple_of(8) && self.fewest_moves() > bound {
            return Err(Flaw::Hopeless);
        }
        if self.steps.len() == MOST_STEPS {
            return Err(Flaw::TooLong);
        }
        let step = self.add(to, last);
        last.map_or(Ok(()), |last| self.put(last, step)).map(|()| step)
    }

    fn add(&mut self, to: Side, undoes: Option<Id>) -> Id {
        let (step, car) = (self.steps.len(), self.lines.car(to));
        self.steps.push(Step { to, undone_by: None });
        self.order.push();
        match undoes {
            Some(last) => self.steps[last].undone_by = Some(step as u8),
            None => self.first_crossings[usize::from(to.line)] = Some(step as u8),
        }
        match self.movers.iter_mut().find(|(mover, _)| *mover == car) {
            Some((_, own)) => *own |= 1 << step,
            None => self.movers.push((car, 1 << step)),
        }
        self.lines.clearances(to, |clearance| self.needs.push((step as u8, clearance)));
        step
    }

    fn put(&mut self, first: Id, second: Id) -> Result<(), Flaw> {
        if self.order.put(first, second) { Ok(()) } else { Err(Flaw::Hopeless) }
    }

    fn fewest_moves(&self) -> u32 {
        self.movers.iter().map(|(_, own)| self.fewest_moves_of(*own)).sum()
    }

    /// The longest chain of one car's steps in which no two can belong to one move.
    fn fewest_moves_of(&self, own: Steps) -> u32 {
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
    fn may_share_move(&self, first: Id, second: Id, own: Steps) -> bool {
        let (one, other) = (self.side(first), self.side(second));
        let is_onward = if one.is_past { other.line > one.line } else { other.line < one.line };
        one.is_past == other.is_past && is_onward && self.order.between(first, second) & !own == 0
    }
}
