//! One attempt at a new level: the kind's generator proposes a puzzle, and the solver proves it.
//!
//! A pack is made in *rounds*, each with one attempt for every band of difficulty. A band's *quota*
//! says how many levels it needs, and of which lengths.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::SeedableRng;

use super::merit::Merit;
use super::recipe::{Quota, Recipe};
use crate::puzzle::{
    Answer, AnyState, Attempt, Candidate, GeneratorRng, Kind, Level, Method, Puzzle,
};
use crate::read::{levels_of, to_yaml};
use crate::search::Meter;

/// A level that is found just as the time runs out still gets this long to be proved.
const TIME_FOR_LAST_PROOF: Duration = Duration::from_millis(500);

/// 2³² divided by the golden ratio.
const GOLDEN_STEP: u32 = 0x9E37_79B9;

/// A new level whose length the solver has confirmed.
pub(super) struct Proved {
    pub level: Level,
    /// The length of its shortest solution.
    pub length: u32,
    /// Hashes of the puzzle and of those that are like it. No two levels of a pack share one.
    pub fingerprints: Vec<u64>,
    /// What curating goes by. It is empty unless the pack is curated.
    pub merit: Merit,
    pub turn: Turn,
}

/// When an attempt was made. It orders levels that are otherwise equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn {
    round: u32,
    quota_index: usize,
}

pub(super) enum AttemptOutcome {
    Proved(Box<Proved>),
    /// The level takes too little insight for a curated pack.
    Routine,
    /// No level was found. The number is the length that came nearest to those that are wanted.
    Missed(Option<u32>),
}

/// Makes the attempt of one round for one quota. Its outcome depends only on the arguments, unless
/// the meter cuts it short.
pub(super) fn attempt(
    recipe: &Recipe,
    quota: &Quota,
    (quota_index, round): (usize, u32),
    meter: &mut Meter,
) -> AttemptOutcome {
    let mut rng = GeneratorRng::seed_from_u64(recipe.seed);
    rng.set_stream((quota_index as u64) << 32 | u64::from(round));
    let aim = aim(&quota.aims, round.wrapping_add(recipe.seed as u32));

    match (quota.generator.attempt)(&quota.constraints, aim, &mut rng, meter) {
        Attempt::Missed(nearest) => AttemptOutcome::Missed(nearest),
        Attempt::Found(candidate) => {
            let time = meter.time_left().map(|left| left.max(TIME_FOR_LAST_PROOF));
            prove(recipe, candidate, Turn { round, quota_index }, &mut meter.sibling(time))
        }
    }
}

/// The `nth` length to aim at. Steps of the golden ratio form a low-discrepancy sequence, which
/// spreads even a few aims evenly over the range.
fn aim(lengths: &RangeInclusive<u32>, nth: u32) -> u32 {
    // This is a fraction from 0 to 1, in units of 2⁻³².
    let fraction = u64::from(nth.wrapping_mul(GOLDEN_STEP));
    let choices = u64::from(lengths.end() - lengths.start()) + 1;
    lengths.start() + ((choices * fraction) >> 32) as u32
}

fn prove(recipe: &Recipe, candidate: Candidate, turn: Turn, meter: &mut Meter) -> AttemptOutcome {
    let Candidate { state, length, family } = candidate;
    let Some(level) = as_read_back(recipe.kind, state, length) else {
        return AttemptOutcome::Missed(None);
    };

    // A kind that can count its solutions must find just one. The other kinds ignore `all`.
    let answer = Answer::find(&level.puzzle, &Method { all: true, ..Method::default() }, meter);
    let is_proved = answer.is_shortest()
        && answer.length() == Some(length)
        && answer.count().is_none_or(|count| count.is_complete && count.distinct == 1);
    if !is_proved {
        return AttemptOutcome::Missed(None);
    }

    let merit = if recipe.curate { Merit::of(&answer, meter) } else { Some(Merit::default()) };
    let Some(merit) = merit else { return AttemptOutcome::Routine };
    let fingerprints = [level.puzzle.fingerprints(), family].concat();
    AttemptOutcome::Proved(Box::new(Proved { level, length, fingerprints, merit, turn }))
}

/// Writes a puzzle down and reads it back. So what is proved is what a reader of the pack gets, and
/// does not rest on anything that only the generator knows.
fn as_read_back(kind: &'static Kind, state: AnyState, length: u32) -> Option<Level> {
    let level = Level {
        difficulty: Some(kind.grade(length).name().to_owned()),
        ..Level::new("1", Puzzle { kind, state })
    };
    let yaml = to_yaml(&[level]).ok()?;
    levels_of(&yaml).next()?.ok()
}
