//! Changing a layout bit by bit until its solution has the wanted length.
//!
//! Hardly any random layout is a hard puzzle, but hard puzzles lie next to fairly hard ones.

use rand::RngExt;

use super::{Attempt, Dice, Find, Order};
use crate::search::Meter;

/// Makes and judges the layouts of one kind.
pub(in crate::puzzle) trait Designer {
    type Layout;

    /// After so many layouts that come no nearer, a fresh start is the better bet.
    const PATIENCE: u32;

    /// One at random. It need not be solvable.
    fn first(&self, dice: &mut Dice) -> Self::Layout;

    fn vary(&self, layout: &Self::Layout, dice: &mut Dice) -> Self::Layout;

    /// The length of its puzzle, or none if it is of no use. The layout may take notes.
    fn measure(
        &mut self,
        layout: &mut Self::Layout,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<u32>;

    /// Tidies a measured layout, which may change its length. None if it is a poor puzzle.
    fn finish(&mut self, layout: &Self::Layout, length: u32, meter: &mut Meter) -> Option<Find>;
}

/// The puzzle within the order that came nearest to `aim` moves.
pub(in crate::puzzle) fn climb<D: Designer>(
    mut designer: D,
    order: &Order,
    aim: u32,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Attempt {
    let miss = |find: &Find| find.length.abs_diff(aim);
    let mut current: Option<(D::Layout, u32)> = None;
    let (mut best, mut nearest) = (None::<Find>, None);
    let (mut least_miss, mut idle) = (u32::MAX, 0);
    while idle < D::PATIENCE && meter.check_time().is_ok() {
        idle += 1;
        let mut layout = match &current {
            Some((layout, _)) => designer.vary(layout, dice),
            None => designer.first(dice),
        };
        let Some(length) = designer.measure(&mut layout, dice, meter) else { continue };
        let off = length.abs_diff(aim);
        if off < least_miss {
            (least_miss, idle) = (off, 0);
        }
        nearest = order.nearest_miss(nearest.into_iter().chain([length]));

        let is_better = |length: u32| {
            order.lengths.contains(&length)
                && best.as_ref().is_none_or(|best| length.abs_diff(aim) < miss(best))
        };
        if is_better(length)
            && let Some(find) = designer.finish(&layout, length, meter)
            && is_better(find.length)
        {
            // The aim is there to spread a pack's lengths, which takes no exact hit.
            if miss(&find) <= aim / 20 {
                return Attempt::Found(find);
            }
            best = Some(find);
        }
        // Each move further from the aim halves the chance to go on from here.
        if current.as_ref().is_none_or(|(_, before)| (*before..off).all(|_| dice.random())) {
            current = Some((layout, off));
        }
    }
    best.map_or(Attempt::Missed(nearest), Attempt::Found)
}
