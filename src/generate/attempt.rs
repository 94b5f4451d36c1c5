//! One try at a new level, and the proof of what it finds.

use std::time::Duration;

use rand::SeedableRng;

use super::recipe::{Quota, Recipe};
use crate::puzzle::{Answer, Attempt, Candidate, GeneratorRng, Kind, Level, Method, Puzzle};
use crate::read::{levels_of, to_yaml};
use crate::search::Meter;

/// A level that is found just as the time runs out still gets this long to be proved.
const TIME_FOR_LAST_PROOF: Duration = Duration::from_millis(500);

/// A level as a reader of the pack gets it.
pub(crate) struct Proved {
    pub level: Level,
    pub length: u32,
    /// A pack has no two levels that share one.
    pub fingerprints: Vec<u64>,
}

/// A level, or else the length that came nearest.
pub(crate) type AttemptOutcome = Result<Box<Proved>, Option<u32>>;

/// The same for the same recipe, quota and round, unless the meter cuts it short.
pub(crate) fn attempt(
    recipe: &Recipe,
    quota: &Quota,
    (nth_quota, round): (usize, u32),
    meter: &mut Meter,
) -> AttemptOutcome {
    let mut rng = GeneratorRng::seed_from_u64(recipe.seed);
    rng.set_stream((nth_quota as u64) << 32 | u64::from(round));
    // A low-discrepancy sequence: steps of the golden ratio spread even a few aims evenly over the
    // band.
    let fraction = round.wrapping_add(recipe.seed as u32).wrapping_mul(0x9E37_79B9);
    let choices = u64::from(quota.aims.end() - quota.aims.start()) + 1;
    let aim = quota.aims.start() + ((choices * u64::from(fraction)) >> 32) as u32;
    match (quota.generator.attempt)(&quota.constraints, aim, &mut rng, meter) {
        Attempt::Missed(nearest) => Err(nearest),
        Attempt::Found(candidate) => {
            let time = meter.time_left().map(|left| left.max(TIME_FOR_LAST_PROOF));
            prove(recipe.kind, candidate, &mut meter.sibling(time)).map(Box::new).ok_or(None)
        }
    }
}

/// Writes the puzzle down, reads it back and solves it, so that what is proved is what a reader
/// gets, and does not rest on the generator's own way of moving.
fn prove(
    kind: &'static Kind,
    Candidate { state, length, family }: Candidate,
    meter: &mut Meter,
) -> Option<Proved> {
    let level = Level {
        difficulty: Some(kind.grade(length).name().to_owned()),
        ..Level::new("1", Puzzle { kind, state })
    };
    let level = levels_of(&to_yaml(&[level]).ok()?).next()?.ok()?;
    let method = Method { all: !level.puzzle.kind().has_moves(), ..Method::default() };
    let answer = Answer::find(&level.puzzle, &method, meter);
    let is_proved = answer.is_shortest()
        && answer.length() == Some(length)
        && answer.count().is_none_or(|count| count.is_complete && count.distinct == 1);
    is_proved.then(|| Proved {
        fingerprints: [level.puzzle.fingerprints(), family].concat(),
        level,
        length,
    })
}
