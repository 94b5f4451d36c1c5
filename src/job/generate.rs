//! Making a pack of new levels.
//!
//! Attempts take turns among the bands. Each has dice of its own, and their results are taken in
//! order, so the pack does not depend on how many run at once.

use std::collections::HashSet;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rand::SeedableRng;

use super::SolveOptions;
use super::in_order::map_in_order;
use super::recipe::{BadRecipe, Band, Recipe, Share};
use crate::level::{Input, ReadOptions, to_yaml};
use crate::puzzle::{Answer, Attempt, Dice, Find, Level, Method};
use crate::search::{Budget, Meter};

/// A level that is found just as the time runs out still gets this long to be proved.
const TIME_FOR_LAST_PROOF: Duration = Duration::from_millis(500);

/// What came of a [`Recipe`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Generated {
    /// Shortest first, each with a difficulty and with its position as its id.
    pub levels: Vec<Level>,
    /// The bands that are not full.
    pub shortfalls: Vec<Shortfall>,
    /// Whether the time limit had a say, so that the recipe may give other levels another time.
    pub timed_out: bool,
    command: String,
}

/// How close a band came to being filled. It displays as a sentence.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Shortfall {
    /// What was asked for.
    pub band: Band,
    /// How many levels were asked for.
    pub wanted: usize,
    /// How many the pack has.
    pub found: usize,
    /// How many more were found, but were too like a level of the pack.
    pub repeats: usize,
    /// The length outside the band that came nearest to it.
    pub nearest: Option<u32>,
}

/// Makes new levels, each proved by the solver, and no two of them alike.
///
/// Of `limits`, the jobs, the memory and the cache count, and the timeout, which is for the whole
/// pack. `on_level` is called whenever the pack has grown.
///
/// ```
/// use stepbook::{Band, Recipe, SolveOptions, generate};
///
/// let mut recipe = Recipe::new("traffic".parse()?, 3, 7);
/// recipe.bands = vec![Band::Lengths(10..=15)];
/// let pack = generate(&recipe, &SolveOptions::default(), || ())?;
/// assert_eq!(pack.levels.len(), 3);
/// assert!(pack.to_yaml().starts_with("# stepbook generate --kind traffic --length 10..15"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(
    recipe: &Recipe,
    limits: &SolveOptions,
    mut on_level: impl FnMut(),
) -> Result<Generated, BadRecipe> {
    let shares = recipe.shares()?;
    let budget = Budget::new(limits.max_memory, limits.threads(), limits.cache.clone());
    let clock = Meter::new(&budget, limits.timeout);
    let is_full: Vec<_> = shares.iter().map(|share| AtomicBool::new(share.count == 0)).collect();
    let mut harvest = Harvest::new(&shares);

    let turns = (0..=u32::MAX).flat_map(|round| (0..shares.len()).map(move |share| (share, round)));
    let work = |(share, round): (usize, u32)| {
        let mut meter = Meter::new(&budget, clock.time_left());
        let outcome = match is_full[share].load(Relaxed) || meter.check_time().is_err() {
            true => Err(None),
            false => attempt(recipe, &shares[share], (share, round), &mut meter),
        };
        (share, outcome, meter.check_time().is_err())
    };
    let take = |(share, outcome, was_cut): (usize, _, bool)| {
        if !is_full[share].load(Relaxed) {
            harvest.timed_out |= was_cut;
            if harvest.take(share, outcome) {
                on_level();
            }
            is_full[share].store(harvest.tallies[share].is_met(), Relaxed);
        }
        if harvest.tallies.iter().all(Shortfall::is_met) { Err(()) } else { Ok(()) }
    };
    let in_time = turns.take_while(|_| clock.check_time().is_ok());
    let ended = map_in_order(in_time, limits.threads(), work, take, || budget.set_cancelled(true));
    harvest.timed_out |= ended.is_ok();
    Ok(harvest.finish(recipe))
}

/// A level as a reader of the pack gets it.
struct Proved {
    level: Level,
    length: u32,
    likenesses: Vec<u64>,
}

/// A level, or else the length that came nearest.
type Outcome = Result<Box<Proved>, Option<u32>>;

fn attempt(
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
            prove(find, &mut Meter::new(meter.budget(), time)).map(Box::new).ok_or(None)
        }
    }
}

/// Writes the puzzle down, reads it back and solves it, so that what is proved is what a reader
/// gets, and does not rest on the generator's own way of moving.
fn prove(Find { puzzle, length }: Find, meter: &mut Meter) -> Option<Proved> {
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
    is_proved.then(|| Proved { likenesses: level.puzzle.likenesses(), level, length })
}

/// The levels so far.
struct Harvest<'a> {
    shares: &'a [Share],
    tallies: Vec<Shortfall>,
    levels: Vec<(u32, Level)>,
    likenesses: HashSet<u64>,
    timed_out: bool,
}

impl<'a> Harvest<'a> {
    fn new(shares: &'a [Share]) -> Self {
        let tally = |share: &Share| Shortfall {
            band: share.band.clone(),
            wanted: share.count,
            found: 0,
            repeats: 0,
            nearest: None,
        };
        let tallies = shares.iter().map(tally).collect();
        Self { shares, tallies, levels: Vec::new(), likenesses: HashSet::new(), timed_out: false }
    }

    /// Tells whether the pack has grown.
    fn take(&mut self, share: usize, outcome: Outcome) -> bool {
        let (order, tally) = (&self.shares[share].order, &mut self.tallies[share]);
        match outcome {
            Err(nearest) => {
                tally.nearest = order.nearest_miss(tally.nearest.into_iter().chain(nearest));
            }
            Ok(new) if new.likenesses.iter().any(|like| self.likenesses.contains(like)) => {
                tally.repeats += 1;
            }
            Ok(new) => {
                tally.found += 1;
                self.likenesses.extend(new.likenesses);
                self.levels.push((new.length, new.level));
                return true;
            }
        }
        false
    }

    fn finish(mut self, recipe: &Recipe) -> Generated {
        self.levels.sort_by_key(|(length, _)| *length);
        self.tallies.retain(|tally| !tally.is_met());
        let numbered = |((_, level), id): ((u32, Level), usize)| Level {
            id: id.to_string(),
            pack: recipe.title(),
            ..level
        };
        Generated {
            levels: self.levels.into_iter().zip(1..).map(numbered).collect(),
            shortfalls: self.tallies,
            timed_out: self.timed_out,
            command: recipe.command(),
        }
    }
}

impl Generated {
    /// The pack as a level file, under a comment with the command that makes it again.
    ///
    /// # Panics
    ///
    /// If a level was put in that [`to_yaml`] cannot write.
    pub fn to_yaml(&self) -> String {
        let caveat = match self.timed_out {
            true => "# The time ran out, so this command may find other levels too.\n",
            false => "",
        };
        let levels = to_yaml(&self.levels).expect("each level has been written once before");
        format!("# {}\n{caveat}{levels}", self.command)
    }
}

impl Shortfall {
    fn is_met(&self) -> bool {
        self.found == self.wanted
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "found {} of {} with {}", self.found, self.wanted, self.band.wording())?;
        if self.repeats > 0 {
            write!(f, ", and {} more that repeated them", self.repeats)?;
        }
        self.nearest.map_or(Ok(()), |length| write!(f, "; the nearest miss had length {length}"))
    }
}
