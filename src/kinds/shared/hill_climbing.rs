//! [Stochastic hill climbing](https://en.wikipedia.org/wiki/Stochastic_hill_climbing) towards a
//! solution of the wanted length.
//!
//! Hardly any random layout is a hard puzzle, but hard puzzles lie next to fairly hard ones.

use rand::RngExt;

use crate::puzzle::{Attempt, Candidate, Constraints, GeneratorRng};
use crate::search::Meter;

/// Makes and judges the layouts of one kind.
pub(crate) trait LocalSearch {
    type Layout;

    /// After so many layouts that come no nearer, a fresh start is the better bet.
    const RESTART_AFTER: u32;

    /// One at random. It need not be solvable.
    fn first(&self, rng: &mut GeneratorRng) -> Self::Layout;

    fn mutate(&self, layout: &Self::Layout, rng: &mut GeneratorRng) -> Self::Layout;

    /// The length of its puzzle, or none if it is of no use. The layout may take notes.
    fn evaluate(
        &mut self,
        layout: &mut Self::Layout,
        rng: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32>;

    /// Tidies a measured layout, which may change its length. None if it is a poor puzzle.
    fn finish(
        &mut self,
        layout: &Self::Layout,
        length: u32,
        meter: &mut Meter,
    ) -> Option<Candidate>;
}

/// The puzzle within the constraints that came nearest to `aim` moves.
pub(crate) fn hill_climb<D: LocalSearch>(
    mut search: D,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let miss = |candidate: &Candidate| candidate.length.abs_diff(aim);
    let mut current: Option<(D::Layout, u32)> = None;
    let (mut best, mut nearest) = (None::<Candidate>, None);
    let (mut least_miss, mut idle) = (u32::MAX, 0);
    while idle < D::RESTART_AFTER && meter.check_time().is_ok() {
        idle += 1;
        let mut layout = match &current {
            Some((layout, _)) => search.mutate(layout, rng),
            None => search.first(rng),
        };
        let Some(length) = search.evaluate(&mut layout, rng, meter) else { continue };
        let off = length.abs_diff(aim);
        if off < least_miss {
            (least_miss, idle) = (off, 0);
        }
        nearest = constraints.nearest_miss(nearest.into_iter().chain([length]));

        let is_better = |length: u32| {
            constraints.lengths.contains(&length)
                && best.as_ref().is_none_or(|best| length.abs_diff(aim) < miss(best))
        };
        if is_better(length)
            && let Some(candidate) = search.finish(&layout, length, meter)
            && is_better(candidate.length)
        {
            // The aim is there to spread a pack's lengths, which takes no exact hit.
            if miss(&candidate) <= aim / 20 {
                return Attempt::Found(candidate);
            }
            best = Some(candidate);
        }
        // Each move further from the aim halves the chance to go on from here.
        if current.as_ref().is_none_or(|(_, before)| (*before..off).all(|_| rng.random())) {
            current = Some((layout, off));
        }
    }
    best.map_or(Attempt::Missed(nearest), Attempt::Found)
}
