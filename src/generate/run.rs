//! Making a pack of new levels.
//!
//! Attempts take turns among the bands. Each has its own random stream, and their results are taken
//! in order, so the pack does not depend on how many run at once.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::attempt::{AttemptOutcome, attempt};
use super::pack::PackBuilder;
use super::recipe::{BadRecipe, Recipe};
use super::shortfall::Shortfall;
use crate::host;
use crate::puzzle::Level;
use crate::read::{BadLevel, to_yaml};
use crate::search::Meter;
use crate::solve::SolveOptions;

/// What came of a [`Recipe`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Generated {
    /// Shortest first, or curated edge puzzles by their effort. Each has a difficulty, and its
    /// position as its id.
    pub levels: Vec<Level>,
    /// The bands that are not full.
    pub shortfalls: Vec<Shortfall>,
    /// Whether the time limit or a [`Monitor`](crate::Monitor) had a say, so
    /// that the recipe may give other levels another time.
    pub timed_out: bool,
    command: String,
}

/// Makes new levels, each proved by the solver, and no two of them alike.
///
/// Of `limits`, the jobs, the memory, the cache and the monitor count, and the timeout, which is for the whole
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
    generate_observed(recipe, limits, |event| {
        if matches!(event, GenerateEvent::Level) {
            on_level();
        }
    })
}

/// What happens while a pack is made.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum GenerateEvent<'a> {
    /// The work for one more of the pack's levels is done.
    Level,
    /// Nearly all that is still found for a band is of no use. It is told once.
    RunningDry(&'a Shortfall),
}

/// As [`generate`], telling more of what happens.
pub fn generate_observed(
    recipe: &Recipe,
    limits: &SolveOptions,
    mut observe: impl FnMut(GenerateEvent),
) -> Result<Generated, BadRecipe> {
    let quotas = recipe.quotas()?;
    let budget = limits.budget(limits.max_memory);
    let deadline = limits.timeout.map(|timeout| budget.machine.now().saturating_add(timeout));
    let time_left = || deadline.map(|deadline| deadline.saturating_sub(budget.machine.now()));
    let is_full: Vec<_> = quotas.iter().map(|quota| AtomicBool::new(quota.count == 0)).collect();
    let (mut pack, mut told, mut timed_out) = (PackBuilder::new(recipe, &quotas), 0, false);

    let is_cancelled = AtomicBool::new(false);
    let turns = (0..=u32::MAX).flat_map(|round| (0..quotas.len()).map(move |quota| (quota, round)));
    let work = |(quota, round): (usize, u32)| {
        let mut meter = Meter::new(&budget, time_left()).cancelled_by(&is_cancelled);
        let outcome = match is_full[quota].load(Relaxed) || meter.check_time().is_err() {
            true => AttemptOutcome::Missed(None),
            false => attempt(recipe, &quotas[quota], (quota, round), &mut meter),
        };
        (quota, outcome, meter.check_time().is_err())
    };
    let take = |(quota, outcome, was_cut): (usize, _, bool)| {
        if !is_full[quota].load(Relaxed) {
            timed_out |= was_cut;
            if let Some(shortfall) = pack.take(quota, outcome) {
                observe(GenerateEvent::RunningDry(shortfall));
            }
            let done = pack.progress();
            (told..done).for_each(|_| observe(GenerateEvent::Level));
            told = done;
            is_full[quota].store(pack.is_closed(quota), Relaxed);
        }
        // An error is what ends the turns.
        if is_full.iter().all(|is_full| is_full.load(Relaxed)) { Err(()) } else { Ok(()) }
    };
    let in_time = turns.take_while(|_| {
        !limits.monitor.is_cancelled() && time_left().is_none_or(|left| !left.is_zero())
    });
    let ended = host::map_in_order(in_time, limits.threads(), work, take, || {
        is_cancelled.store(true, Relaxed)
    });
    let (levels, shortfalls) = pack.finish();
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
