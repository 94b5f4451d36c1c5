//! Making a pack of new levels.
//!
//! Attempts take turns among the bands. Each has its own random stream, and their results are taken
//! in order, so the pack does not depend on how many run at once.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::attempt::attempt;
use super::pack::{PackBuilder, Shortfall};
use super::recipe::{BadRecipe, Recipe};
use crate::host;
use crate::puzzle::Level;
use crate::read::{BadLevel, to_yaml};
use crate::search::Meter;
use crate::solve::SolveOptions;

/// What came of a [`Recipe`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Generated {
    /// Shortest first, each with a difficulty and with its position as its id.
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
    on_level: impl FnMut(),
) -> Result<Generated, BadRecipe> {
    generate_unlike(recipe, &[], limits, on_level)
}

/// The same, with no level like one of these.
pub(crate) fn generate_unlike(
    recipe: &Recipe,
    unlike: &[Level],
    limits: &SolveOptions,
    mut on_level: impl FnMut(),
) -> Result<Generated, BadRecipe> {
    let quotas = recipe.quotas()?;
    let budget = limits.budget(limits.max_memory);
    let deadline = limits.timeout.map(|timeout| budget.machine.now().saturating_add(timeout));
    let time_left = || deadline.map(|deadline| deadline.saturating_sub(budget.machine.now()));
    let is_full: Vec<_> = quotas.iter().map(|quota| AtomicBool::new(quota.count == 0)).collect();
    let (mut pack, mut timed_out) = (PackBuilder::new(&quotas, unlike), false);

    let is_cancelled = AtomicBool::new(false);
    let turns = (0..=u32::MAX).flat_map(|round| (0..quotas.len()).map(move |quota| (quota, round)));
    let work = |(quota, round): (usize, u32)| {
        let mut meter = Meter::new(&budget, time_left()).cancelled_by(&is_cancelled);
        let outcome = match is_full[quota].load(Relaxed) || meter.check_time().is_err() {
            true => Err(None),
            false => attempt(recipe, &quotas[quota], (quota, round), &mut meter),
        };
        (quota, outcome, meter.check_time().is_err())
    };
    let take = |(quota, outcome, was_cut): (usize, _, bool)| {
        if !is_full[quota].load(Relaxed) {
            timed_out |= was_cut;
            if pack.take(quota, outcome) {
                on_level();
            }
            is_full[quota].store(pack.has_filled(quota), Relaxed);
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
    let (levels, shortfalls) = pack.finish(recipe.title().as_deref());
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
