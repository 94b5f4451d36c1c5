//! One try at a new level, and the proof of what it finds.

use std::time::Duration;

use rand::SeedableRng;

use super::merit::Merit;
use super::recipe::{Quota, Recipe};
use crate::puzzle::{Answer, Attempt, Candidate, GeneratorRng, Level, Method, Puzzle};
use crate::read::{levels_of, to_yaml};
use crate::search::Meter;

/// A level that is found just as the time runs out still gets this long to be proved.
const TIME_FOR_LAST_PROOF: Duration = Duration::from_millis(500);

/// A level as a reader of the pack gets it.
pub(super) struct Proved {
    pub level: Level,
    pub length: u32,
    /// A pack has no two levels that share one.
    pub fingerprints: Vec<u64>,
    /// Empty unless the pack is curated.
    pub merit: Merit,
    /// The round and the quota of its attempt, which order levels that are otherwise equal.
    pub turn: (u32, usize),
}

pub(super) enum AttemptOutcome {
    Proved(Box<Proved>),
    /// A level that a curated pack has no use for.
    Routine,
    /// With the length that came nearest.
    Missed(Option<u32>),
}

/// The same for the same recipe, quota and round, unless the meter cuts it short.
pub(super) fn attempt(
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
        Attempt::Missed(nearest) => AttemptOutcome::Missed(nearest),
        Attempt::Found(candidate) => {
            let time = meter.time_left().map(|left| left.max(TIME_FOR_LAST_PROOF));
            prove(recipe, candidate, (round, nth_quota), &mut meter.sibling(time))
                .unwrap_or(AttemptOutcome::Missed(None))
        }
    }
}

/// Writes the puzzle down, reads it back and solves it, so that what is proved is what a reader
/// gets, and does not rest on the generator's own way of moving.
fn prove(
    recipe: &Recipe,
    Candidate { state, length, family }: Candidate,
    turn: (u32, usize),
    meter: &mut Meter,
) -> Option<AttemptOutcome> {
    let kind = recipe.kind;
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
    is_proved.then(|| {
        let merit = if recipe.curate { Merit::of(&answer, meter) } else { Some(Merit::default()) };
        merit.map_or(AttemptOutcome::Routine, |merit| {
            let fingerprints = [level.puzzle.fingerprints(), family].concat();
            AttemptOutcome::Proved(Box::new(Proved { level, length, fingerprints, merit, turn }))
        })
    })
}
