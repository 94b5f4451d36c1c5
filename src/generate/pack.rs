//! Gathering new levels into a pack, without repeats, and keeping count of what is missing.

use std::collections::HashSet;
use std::fmt;

use super::attempt::AttemptOutcome;
use super::recipe::{Band, Quota};
use crate::puzzle::Level;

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

/// The levels so far.
pub(crate) struct PackBuilder<'a> {
    quotas: &'a [Quota],
    tallies: Vec<Shortfall>,
    levels: Vec<(u32, Level)>,
    fingerprints: HashSet<u64>,
}

impl<'a> PackBuilder<'a> {
    pub fn new(quotas: &'a [Quota], unlike: &[Level]) -> Self {
        let tally = |quota: &Quota| Shortfall {
            band: quota.band.clone(),
            wanted: quota.count,
            found: 0,
            repeats: 0,
            nearest: None,
        };
        let tallies = quotas.iter().map(tally).collect();
        let fingerprints = unlike.iter().flat_map(|level| level.puzzle.fingerprints()).collect();
        Self { quotas, tallies, levels: Vec::new(), fingerprints }
    }

    /// Tells whether the pack has grown.
    pub fn take(&mut self, quota: usize, outcome: AttemptOutcome) -> bool {
        let (constraints, tally) = (&self.quotas[quota].constraints, &mut self.tallies[quota]);
        match outcome {
            Err(nearest) => {
                tally.nearest = constraints.nearest_miss(tally.nearest.into_iter().chain(nearest));
            }
            Ok(new) if new.fingerprints.iter().any(|like| self.fingerprints.contains(like)) => {
                tally.repeats += 1;
            }
            Ok(new) => {
                tally.found += 1;
                self.fingerprints.extend(new.fingerprints);
                self.levels.push((new.length, new.level));
                return true;
            }
        }
        false
    }

    pub fn has_filled(&self, quota: usize) -> bool {
        self.tallies[quota].is_met()
    }

    /// The levels, shortest first and numbered, and the bands that are not full.
    pub fn finish(mut self, title: Option<&str>) -> (Vec<Level>, Vec<Shortfall>) {
        self.levels.sort_by_key(|(length, _)| *length);
        self.tallies.retain(|tally| !tally.is_met());
        let numbered = |((_, level), id): ((u32, Level), usize)| Level {
            id: id.to_string(),
            pack: title.map(str::to_owned),
            ..level
        };
        (self.levels.into_iter().zip(1..).map(numbered).collect(), self.tallies)
    }
}
