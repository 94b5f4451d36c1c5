//! Makes a pack of new levels, by running attempts in parallel until every band is full.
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
use crate::observer::Event;
use crate::puzzle::Level;
use crate::read::{BadLevel, to_yaml};
use crate::search::Meter;
use crate::solve::SolveOptions;

/// What came of a [`Recipe`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Generated {
    /// The levels, with the shortest first. Curated edge puzzles are ordered by their effort
    /// instead. Each level has a difficulty, and has its position in the pack as its id.
    pub levels: Vec<Level>,
    /// The bands that are not full.
    pub shortfalls: Vec<Shortfall>,
    /// Whether the time limit or a [`Monitor`](crate::Monitor) had a say, so
    /// that the recipe may give other levels another time.
    pub timed_out: bool,
    /// The command line that makes the pack again.
    command: String,
}

/// Makes new levels, each proved by the solver, and no two of them alike.
///
/// Only the jobs, the memory, the cache, the monitor and the timeout are taken from `limits`. The
/// timeout is for the whole pack. `on_level` is called whenever the pack has grown.
///
/// ```
/// use stepbook::{Recipe, SolveOptions, generate};
///
/// let mut recipe = Recipe::new("traffic".parse()?, 3, 7);
/// recipe.bands = vec!["10..15".parse()?];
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
    let mut told = 0;
    recipe.generate(limits, &mut |event| {
        if let Event::Generating { done, .. } = event {
            for _ in told..done {
                on_level();
            }
            told = done;
        }
    })
}

impl Recipe {
    /// Makes the pack. `observe` hears how many levels are done, and when new ones run out.
    pub(crate) fn generate(
        &self,
        limits: &SolveOptions,
        observe: &mut dyn FnMut(Event),
    ) -> Result<Generated, BadRecipe> {
        let quotas = self.quotas()?;
        let budget = limits.budget(limits.max_memory);
        let deadline = limits.timeout.map(|timeout| budget.machine.now().saturating_add(timeout));
        let time_left = || deadline.map(|deadline| deadline.saturating_sub(budget.machine.now()));

        // The workers read these flags, so that they skip the attempts that are no longer needed.
        let is_full: Vec<_> =
            quotas.iter().map(|quota| AtomicBool::new(quota.count == 0)).collect();
        let is_cancelled = AtomicBool::new(false);

        // A turn is the index of a quota, and the number of the attempt at it.
        let rounds = 0..=u32::MAX;
        let turns = rounds.flat_map(|round| (0..quotas.len()).map(move |quota| (quota, round)));
        let turns_in_time = turns.take_while(|_| {
            !limits.monitor.is_cancelled() && time_left().is_none_or(|left| !left.is_zero())
        });

        let work = |(quota, round): (usize, u32)| {
            let mut meter = Meter::new(&budget, time_left()).cancelled_by(&is_cancelled);
            let outcome = if is_full[quota].load(Relaxed) || meter.check_time().is_err() {
                AttemptOutcome::Missed(None)
            } else {
                attempt(self, &quotas[quota], (quota, round), &mut meter)
            };
            FinishedTurn { quota, outcome, was_cut_short: meter.check_time().is_err() }
        };

        let mut pack = PackBuilder::new(self, &quotas);
        let mut timed_out = false;
        let mut done = 0;
        observe(Event::Generating { done, total: self.count });
        let take = |FinishedTurn { quota, outcome, was_cut_short }| {
            if !is_full[quota].load(Relaxed) {
                timed_out |= was_cut_short;
                pack.take(quota, outcome, observe);
                if pack.progress() > done {
                    done = pack.progress();
                    observe(Event::Generating { done, total: self.count });
                }
                is_full[quota].store(pack.is_closed(quota), Relaxed);
            }
            let is_complete = is_full.iter().all(|is_full| is_full.load(Relaxed));
            if is_complete { Err(PackIsComplete) } else { Ok(()) }
        };

        let abandon = || is_cancelled.store(true, Relaxed);
        let ended = host::map_in_order(turns_in_time, limits.threads(), work, take, abandon);
        let ran_out_of_turns = ended.is_ok();
        let (levels, shortfalls) = pack.finish();
        Ok(Generated {
            levels,
            shortfalls,
            timed_out: timed_out || ran_out_of_turns,
            command: self.command(),
        })
    }
}

/// What came of one attempt.
struct FinishedTurn {
    /// The index of the quota that the attempt was for.
    quota: usize,
    outcome: AttemptOutcome,
    /// Whether the time ran out or the work was cancelled, which may have changed the outcome.
    was_cut_short: bool,
}

/// The "error" by which the stream of turns is ended once every quota is full.
struct PackIsComplete;

impl Generated {
    /// The pack as a level file, under a comment with the command that makes it again.
    /// It fails only for a level that was put in afterwards, as [`to_yaml`] does.
    pub fn to_yaml(&self) -> Result<String, BadLevel> {
        let caveat = if self.timed_out {
            "# The time ran out, so this command may find other levels too.\n"
        } else {
            ""
        };
        Ok(format!("# {}\n{caveat}{}", self.command, to_yaml(&self.levels)?))
    }
}
