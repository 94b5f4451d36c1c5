//! One try at a new level, and the proof of what it finds.

use std::time::Duration;

use rand::SeedableRng;

use super::recipe::{Recipe, Share};
use crate::level::{Input, ReadOptions, to_yaml};
use crate::puzzle::{Answer, Attempt, Dice, Find, Level, Method};
use crate::search::Meter;

/// A level that is found just as the time runs out still gets this long to be proved.
const TIME_FOR_LAST_PROOF: Duration = Duration::from_millis(500);

/// A level as a reader of the pack gets it.
pub(super) struct Proved {
    pub level: Level,
    pub length: u32,
    /// A pack has no two levels that share one.
    pub likenesses: Vec<u64>,
}

/// A level, or else the length that came nearest.
pub(super) type Outcome = Result<Box<Proved>, Option<u32>>;

/// The same for the same recipe, share and round, unless the meter cuts it short.
pub(super) fn attempt(
    recipe: &Recipe,
    share: &Share,
    (nth_share, round): (usize, u32),
    meter: &mut Meter,
) -> Outcome {
    let mut dice = Dice::seed_from_u64(recipe.seed);
    dice.set_stream((nth_share as u64) << 32 | u64::from(round));
    // Steps of the golden ratio spread even a few aims evenly over the band.
    let fraction = round.wrapping_add(recipe.seed as u32).wrapping_mul(0x9E37_79B9);
    let choices = u64::from(share.aims.end() - share.aims.start()) + 1;
    let aim = share.aims.start() + ((choices * u64::from(fraction)) >> 32) as u32;
    match (recipe.kind.generator.attempt)(&share.order, aim, &mut dice, meter) {
        Attempt::Missed(nearest) => Err(nearest),
        Attempt::Found(find) => {
            let time = meter.time_left().map(|left| left.max(TIME_FOR_LAST_PROOF));
            prove(find, &mut meter.sibling(time)).map(Box::new).ok_or(None)
        }
    }
}

/// Writes the puzzle down, reads it back and solves it, so that what is proved is what a reader
/// gets, and does not rest on the generator's own way of moving.
fn prove(Find { puzzle, length, family }: Find, meter: &mut Meter) -> Option<Proved> {
    let level = Level {
        id: "1".to_owned(),
        title: None,
        author: None,
        difficulty: Some(puzzle.kind().grade(length).name().to_owned()),
        comment: None,
        pack: None,
        played: None,
        puzzle,
    };
    let text = Input::Text(to_yaml(&[level]).ok()?);
    let level = text.levels(&ReadOptions::default()).next()?.ok()?;
    let method = Method { all: !level.puzzle.kind().has_moves(), ..Method::default() };
    let answer = Answer::find(&level.puzzle, &method, meter);
    let is_proved = answer.is_shortest()
        && answer.length() == Some(length)
        && answer.count().is_none_or(|count| count.is_complete && count.distinct == 1);
    is_proved.then(|| Proved {
        likenesses: [level.puzzle.likenesses(), family].concat(),
        level,
        length,
    })
}
