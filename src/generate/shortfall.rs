//! The tally for a band of difficulty that has fewer levels than were asked for.

use std::fmt;

use super::recipe::{Band, Quota};
use crate::message::{Message, Setting};

/// How close a band came to being filled. It displays as a sentence.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Shortfall {
    /// The band that was asked for.
    pub band: Band,
    /// How many levels were asked for.
    pub wanted: usize,
    /// How many of the band's levels the pack has.
    pub found: usize,
    /// How many further levels were found, but were too like a level of the pack, or an excluded
    /// one.
    pub repeats: usize,
    /// The length outside the band that came nearest to it.
    pub nearest: Option<u32>,
    /// How many further levels were found, but took too little insight for a curated pack.
    pub routine: usize,
    /// Whether the generator could add more walls, which would give other levels.
    could_have_walls: bool,
}

impl Shortfall {
    pub(super) fn new(quota: &Quota) -> Self {
        Self {
            band: quota.band.clone(),
            wanted: quota.count,
            found: 0,
            repeats: 0,
            nearest: None,
            routine: 0,
            could_have_walls: quota.constraints.walls < quota.generator.most_walls,
        }
    }

    /// A warning that the band's new levels are running out, with what would give it more.
    pub fn warning(&self) -> Message {
        let remedy = if self.could_have_walls {
            Message::new("{} or another {}", [Setting::WALLS.named(), Setting::SIZE.named()])
        } else {
            Message::new("another {}", [Setting::SIZE.named()])
        };
        let tally = Self { nearest: None, ..self.clone() }.to_string();
        let pattern =
            "new levels are running out: {}; ask for fewer or for more lengths, or try {}";
        Message::new(pattern, [tally.into(), remedy])
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "found {} of {} with {}", self.found, self.wanted, self.band.wording())?;
        if self.repeats > 0 {
            write!(f, ", and {} more that repeated them", self.repeats)?;
        }
        if self.routine > 0 {
            write!(f, ", and {} that were too plain to curate", self.routine)?;
        }
        if let Some(length) = self.nearest {
            write!(f, "; the nearest miss had length {length}")?;
        }
        Ok(())
    }
}
