//! Gathering new levels into a pack, without repeats, and keeping count of what is missing.

use std::collections::HashSet;
use std::fmt;

use super::attempt::Outcome;
use super::recipe::{Band, Share};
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
pub(super) struct Harvest<'a> {
    shares: &'a [Share],
    tallies: Vec<Shortfall>,
    levels: Vec<(u32, Level)>,
    likenesses: HashSet<u64>,
}

impl<'a> Harvest<'a> {
    pub fn new(shares: &'a [Share]) -> Self {
        let tally = |share: &Share| Shortfall {
            band: share.band.clone(),
            wanted: share.count,
            found: 0,
            repeats: 0,
            nearest: None,
        };
        let tallies = shares.iter().map(tally).collect();
        Self { shares, tallies, levels: Vec::new(), likenesses: HashSet::new() }
    }

    /// Tells whether the pack has grown.
    pub fn take(&mut self, share: usize, outcome: Outcome) -> bool {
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

    pub fn has_filled(&self, share: usize) -> bool {
        self.tallies[share].is_met()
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
