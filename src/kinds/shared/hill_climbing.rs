//! Generates a puzzle of a wanted length by
//! [stochastic hill climbing](https://en.wikipedia.org/wiki/Stochastic_hill_climbing).
//!
//! Hardly any random layout is a hard puzzle, but hard puzzles lie next to fairly hard ones. So the
//! search keeps changing a layout a little, and mostly goes on from the changes that bring it no
//! further from the *aim*. The aim is the wanted *length*: the moves of the shortest solution.

use rand::RngExt;

use crate::puzzle::{Attempt, Candidate, Constraints, GeneratorRng};
use crate::search::Meter;

/// A puzzle ends the search if it misses the aim by at most the aim divided by this. The aim is
/// only there to spread the lengths of a pack, which needs no exact hit.
const TOLERANCE_DIVISOR: u32 = 20;

/// Makes and rates the layouts of one kind of puzzle.
pub(crate) trait LocalSearch {
    type Layout;

    /// The search ends after this many layouts in a row that come no nearer to the aim, because a
    /// fresh start is then the better bet.
    const RESTART_AFTER: u32;

    /// Makes a random layout to start from. It need not be solvable.
    fn random_layout(&self, rng: &mut GeneratorRng) -> Self::Layout;

    /// Returns a slightly changed copy of a layout that has been evaluated.
    fn mutate(&self, layout: &Self::Layout, rng: &mut GeneratorRng) -> Self::Layout;

    /// Returns the length of the layout's puzzle, or `None` if the layout is of no use. It may
    /// store in the layout whatever [`mutate`](Self::mutate) will need.
    fn evaluate(
        &mut self,
        layout: &mut Self::Layout,
        rng: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32>;

    /// Tidies a layout that was evaluated as `length`, and makes a puzzle of it, whose length may
    /// differ. Returns `None` if it is a poor puzzle.
    fn finish(
        &mut self,
        layout: &Self::Layout,
        length: u32,
        meter: &mut Meter,
    ) -> Option<Candidate>;
}

/// The layout from which the search goes on.
struct Current<Layout> {
    layout: Layout,
    /// The moves by which its length misses the aim.
    miss: u32,
}

/// Makes one climb from a random layout.
///
/// - `search` makes and rates the layouts.
/// - `constraints` give the lengths that are allowed.
/// - `aim` is the length to climb towards.
/// - `rng` decides all random choices.
/// - `meter` can end the climb early.
///
/// Returns the allowed puzzle that came nearest to the aim. If there was none, it returns the
/// length that came nearest to being allowed.
pub(crate) fn hill_climb<S: LocalSearch>(
    mut search: S,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let mut current: Option<Current<S::Layout>> = None;
    let mut best: Option<Candidate> = None;
    let mut nearest_disallowed = None;
    let mut least_miss = u32::MAX;
    let mut tries_without_progress = 0;

    while tries_without_progress < S::RESTART_AFTER && meter.check_time().is_ok() {
        tries_without_progress += 1;
        let mut layout = match &current {
            Some(current) => search.mutate(&current.layout, rng),
            None => search.random_layout(rng),
        };
        let Some(length) = search.evaluate(&mut layout, rng, meter) else { continue };

        let miss = length.abs_diff(aim);
        if miss < least_miss {
            least_miss = miss;
            tries_without_progress = 0;
        }
        nearest_disallowed =
            constraints.nearest_miss(nearest_disallowed.into_iter().chain([length]));

        let beats_best = |length: u32| {
            constraints.lengths.contains(&length)
                && best.as_ref().is_none_or(|best| length.abs_diff(aim) < best.length.abs_diff(aim))
        };
        // Finishing a layout may change its length, so that is tested again.
        if beats_best(length)
            && let Some(candidate) = search.finish(&layout, length, meter)
            && beats_best(candidate.length)
        {
            if candidate.length.abs_diff(aim) <= aim / TOLERANCE_DIVISOR {
                return Attempt::Found(candidate);
            }
            best = Some(candidate);
        }

        if current.as_ref().is_none_or(|current| accepts(current.miss, miss, rng)) {
            current = Some(Current { layout, miss });
        }
    }

    match best {
        Some(candidate) => Attempt::Found(candidate),
        None => Attempt::Missed(nearest_disallowed),
    }
}

/// Decides whether the search goes on from a new layout. One that is no further from the aim than
/// the current one is always accepted, and each move further halves the chance.
fn accepts(current_miss: u32, new_miss: u32, rng: &mut GeneratorRng) -> bool {
    (current_miss..new_miss).all(|_| rng.random::<bool>())
}
