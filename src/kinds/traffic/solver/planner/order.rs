//! The ordering constraints of a plan: which of its steps must come before which.
//!
//! They are kept as their transitive closure, in bit sets. So asking whether one step comes before
//! another, however indirectly, is the test of one bit.

/// A step's index in its plan.
pub(super) type StepId = usize;

/// A set of steps, with a bit for each [`StepId`].
pub(super) type StepSet = u128;

/// The most steps that a plan can have.
pub(super) const MOST_STEPS: usize = StepSet::BITS as usize;

#[inline]
pub(super) fn contains(steps: StepSet, step: StepId) -> bool {
    (steps >> step) & 1 == 1
}

/// The steps of a set, lowest first.
pub(super) fn members(mut steps: StepSet) -> impl Iterator<Item = StepId> {
    std::iter::from_fn(move || {
        let lowest = (steps != 0).then(|| steps.trailing_zeros() as StepId);
        steps &= steps.wrapping_sub(1);
        lowest
    })
}

/// The steps that are ordered against one step, directly or by way of others.
#[derive(Clone, Copy, Default)]
struct Constraints {
    before: StepSet,
    after: StepSet,
}

#[derive(Clone, Default)]
pub(super) struct PartialOrder {
    by_step: Vec<Constraints>,
}

impl PartialOrder {
    /// Adds a step that may come at any time.
    pub fn add_step(&mut self) {
        self.by_step.push(Constraints::default());
    }

    /// The steps that must come before this one.
    pub fn before(&self, step: StepId) -> StepSet {
        self.by_step[step].before
    }

    /// The steps that must come after this one.
    pub fn after(&self, step: StepId) -> StepSet {
        self.by_step[step].after
    }

    /// The steps that must come after `first` and before `second`.
    pub fn between(&self, first: StepId, second: StepId) -> StepSet {
        self.after(first) & self.before(second)
    }

    /// Puts `first` before `second`. Returns false, and changes nothing, if that would make a
    /// cycle.
    #[must_use]
    pub fn try_put_before(&mut self, first: StepId, second: StepId) -> bool {
        let is_possible = first != second && !contains(self.before(first), second);
        if is_possible {
            self.add_constraint(first, second);
        }
        is_possible
    }

    /// Makes `first` and the later step `second` happen at once, so that nothing can come between
    /// them. Each then counts as being before the other.
    pub fn join(&mut self, first: StepId, second: StepId) {
        self.add_constraint(second, first);
    }

    /// Puts `first` and all steps before it before `second` and all steps after it.
    fn add_constraint(&mut self, first: StepId, second: StepId) {
        let earlier = self.before(first) | (1 << first);
        let later = self.after(second) | (1 << second);

        // A step that is after `first` already has all the earlier ones before it.
        for step in members(later & !self.after(first)) {
            self.by_step[step].before |= earlier;
        }
        for step in members(earlier) {
            self.by_step[step].after |= later;
        }
    }
}
