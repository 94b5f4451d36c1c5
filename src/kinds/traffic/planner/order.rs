//! A plan's ordering constraints, kept as their transitive closure.

/// A step's number in its plan.
pub(super) type Id = usize;

/// A set of steps.
pub(super) type StepSet = u128;

pub(super) const MOST_STEPS: usize = StepSet::BITS as usize;

pub(super) fn each(mut steps: StepSet) -> impl Iterator<Item = Id> {
    std::iter::from_fn(move || {
        let lowest = (steps != 0).then(|| steps.trailing_zeros() as Id);
        steps &= steps.wrapping_sub(1);
        lowest
    })
}

/// For each step all those before it and all those after it, however indirectly.
#[derive(Clone, Default)]
pub(super) struct PartialOrder(Vec<[StepSet; 2]>);

impl PartialOrder {
    /// Adds a step that may come at any time.
    pub fn push(&mut self) {
        self.0.push([0; 2]);
    }

    pub fn before(&self, step: Id) -> StepSet {
        self.0[step][0]
    }

    pub fn after(&self, step: Id) -> StepSet {
        self.0[step][1]
    }

    pub fn between(&self, first: Id, second: Id) -> StepSet {
        self.after(first) & self.before(second)
    }

    /// Puts one step before another, unless the opposite is decided.
    #[must_use]
    pub fn put(&mut self, first: Id, second: Id) -> bool {
        let is_possible = first != second && self.before(first) >> second & 1 == 0;
        if is_possible {
            self.link(first, second);
        }
        is_possible
    }

    /// Makes a step and a later one happen at once. Each then counts as before the other.
    pub fn join(&mut self, first: Id, second: Id) {
        self.link(second, first);
    }

    fn link(&mut self, first: Id, second: Id) {
        let (early, late) = (self.before(first) | 1 << first, self.after(second) | 1 << second);
        each(late & !self.after(first)).for_each(|step| self.0[step][0] |= early);
        each(early).for_each(|step| self.0[step][1] |= late);
    }
}
