//! Tells which cars stand across the lane of the targets, which hints and captions call "your lane".

use super::model::{Offsets, Traffic};

impl Traffic {
    /// The offset at which a car has its first cell in the targets' lane, if it runs across that.
    pub(super) fn crossing_offset(&self, car: usize) -> Option<usize> {
        let target = self.targets().next()?;
        (self.cars[car].forward != target.forward).then_some(target.lane)
    }

    /// Whether a car stands across the targets' lane, ahead of them or behind.
    pub(super) fn is_across_lane(&self, at: &Offsets, car: usize) -> bool {
        let (Some(lane), Some(offset)) = (self.crossing_offset(car), at[car]) else { return false };
        let offset = usize::from(offset);
        (offset..offset + self.cars[car].length).contains(&lane)
    }

    /// Whether a car stands across the lane between a target and the exit.
    pub(super) fn is_in_the_way(&self, at: &Offsets, car: usize) -> bool {
        let is_ahead_of = |offset: usize| (self.cars[car].lane > offset) == self.exit.is_forward();
        self.is_across_lane(at, car)
            && self.parked(at).any(|parked| parked.car.is_target && is_ahead_of(parked.offset))
    }

    /// The cars that are in the way, from the left or from the top.
    pub(super) fn cars_in_the_way(&self, at: &Offsets) -> Vec<usize> {
        let mut cars: Vec<_> =
            (0..self.cars.len()).filter(|car| self.is_in_the_way(at, *car)).collect();
        cars.sort_by_key(|car| self.cars[*car].lane);
        cars
    }
}
