//! A band that is not full.

use std::fmt;

use super::recipe::{Band, Quota};
use crate::message::{Message, Setting};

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
    /// How many more were found, but were too like a level of the pack, or an excluded one.
    pub repeats: usize,
    /// The length outside the band that came nearest to it.
    pub nearest: Option<u32>,
    /// How many more were found, but took too little insight for a curated pack.
    pub routine: usize,
    /// Whether walls would give other levels.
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

    /// That the band is running dry, and what would give it more levels.
    pub fn warning(&self) -> Message {
        let remedy = match self.could_have_walls {
            true => {
                Message::new("{} or another {}", [Setting::Walls.named(), Setting::Size.named()])
            }
            false => Message::new("another {}", [Setting::Size.named()]),
        };
        let pattern =
            "new levels are running out: {}; ask for fewer or for more lengths, or try {}";
        Message::new(pattern, [Self { nearest: None, ..self.clone() }.to_string().into(), remedy])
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
        self.nearest.map_or(Ok(()), |length| write!(f, "; the nearest miss had length {length}"))
    }
}
