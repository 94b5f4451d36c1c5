//! Making a pack of new levels.
//!
//! Attempts take turns among the bands. Each has dice of its own, and their results are taken in
//! order, so the pack does not depend on how many run at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::SolveOptions;
use super::attempt::attempt;
use super::harvest::{Harvest, Shortfall};
use super::in_order::map_in_order;
use super::recipe::{BadRecipe, Recipe};
use crate::level::{BadLevel, to_yaml};
use crate::puzzle::Level;
use crate::search::{Budget, Meter};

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
/// assert!(pack.to_yaml()?.starts_with("# stepbook generate --kind traffic --length 10..15"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(
    recipe: &Recipe,
    limits: &SolveOptions,
    mut on_level: impl FnMut(),
) -> Result<Generated, BadRecipe> {
    let shares = recipe.shares()?;
    let budget = Budget::new(limits.max_memory, limits.threads(), limits.cache.clone());
    let started = std::time::Instant::now();
    let time_left = || limits.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
    let is_full: Vec<_> = shares.iter().map(|share| AtomicBool::new(share.count == 0)).collect();
    let (mut harvest, mut timed_out) = (Harvest::new(&shares), false);

    let is_cancelled = AtomicBool::new(false);
    let turns = (0..=u32::MAX).flat_map(|round| (0..shares.len()).map(move |share| (share, round)));
    let work = |(share, round): (usize, u32)| {
        let mut meter = Meter::new(&budget, time_left()).cancelled_by(&is_cancelled);
        let outcome = match is_full[share].load(Relaxed) || meter.check_time().is_err() {
            true => Err(None),
            false => attempt(recipe, &shares[share], (share, round), &mut meter),
        };
        (share, outcome, meter.check_time().is_err())
    };
    let take = |(share, outcome, was_cut): (usize, _, bool)| {
        if !is_full[share].load(Relaxed) {
            timed_out |= was_cut;
            if harvest.take(share, outcome) {
                on_level();
            }
            is_full[share].store(harvest.has_filled(share), Relaxed);
        }
        // An error is what ends the turns.
        if is_full.iter().all(|is_full| is_full.load(Relaxed)) { Err(()) } else { Ok(()) }
    };
    let in_time = turns.take_while(|_| time_left().is_none_or(|left| !left.is_zero()));
    let ended =
        map_in_order(in_time, limits.threads(), work, take, || is_cancelled.store(true, Relaxed));
    let (levels, shortfalls) = harvest.finish(recipe.title().as_deref());
    Ok(Generated {
        levels,
        shortfalls,
        timed_out: timed_out || ended.is_ok(),
        command: recipe.command(),
    })
}

impl Generated {
    /// The pack as a level file, under a comment with the command that makes it again.
    /// It fails only for a level that was put in afterwards, as [`to_yaml`] does.
    pub fn to_yaml(&self) -> Result<String, BadLevel> {
        let caveat = match self.timed_out {
            true => "# The time ran out, so this command may find other levels too.\n",
            false => "",
        };
        Ok(format!("# {}\n{caveat}{}", self.command, to_yaml(&self.levels)?))
    }
}
