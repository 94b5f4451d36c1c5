//! The options that determine a generated pack.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::choose::Exclusion;
use crate::puzzle::{Constraints, Generator, Grade, Insight, Kind, PieceSet};
use crate::source::{BadValue, number_range, one_line};

/// Far more than a book holds, and few enough that any kind's pack can be read again.
const MOST_LEVELS: usize = 10_000;

/// What to [`generate`](crate::generate). The same recipe gives the same pack.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Recipe {
    /// The kind of puzzle.
    pub kind: &'static Kind,
    /// The levels are shared evenly among these. With none, they are shared among the grades
    /// that the board has room for.
    pub bands: Vec<Band>,
    /// How many levels.
    pub count: usize,
    /// Another seed gives other levels.
    pub seed: u64,
    /// Columns and rows, or none for those of the kind's toy.
    pub size: Option<(usize, usize)>,
    /// Each level has at least one wall and at most so many, or none for 0.
    pub walls: usize,
    /// The pack's title.
    pub title: Option<String>,
    /// Only the pieces of this toy.
    pub pieces: Option<PieceSet>,
    /// For tiles, the name of the goal. By default `ordered`, but in a curated pack any.
    pub goal: Option<String>,
    /// Whether to draw more levels than are needed, and keep those that take the most insight and
    /// differ most from each other.
    pub curate: bool,
    /// No level is like one of these.
    pub exclude: Exclusion,
}

/// How hard some of a pack's levels are.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Band {
    /// The moves of the shortest solution. It is read from `20..25`, `40..`, `..9` or `30`.
    Lengths(RangeInclusive<u32>),
    /// The lengths that the kind has for a grade.
    Grade(Grade),
}

/// Why no pack can be made from a recipe.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct BadRecipe(String);

/// How many levels one band gets, and how to make them.
pub(crate) struct Quota {
    pub band: Band,
    pub generator: &'static Generator,
    pub constraints: Constraints,
    /// The lengths that attempts aim at.
    pub aims: RangeInclusive<u32>,
    pub count: usize,
}

impl Recipe {
    /// So many levels of all grades, on the board of the kind's toy.
    pub fn new(kind: &'static Kind, count: usize, seed: u64) -> Self {
        Self {
            kind,
            bands: Vec::new(),
            count,
            seed,
            size: None,
            walls: 0,
            title: None,
            pieces: None,
            goal: None,
            curate: false,
            exclude: Exclusion::default(),
        }
    }

    /// The kind to make where none is named: that of the pieces, or else traffic.
    #[doc(hidden)]
    pub fn usual_kind(pieces: Option<PieceSet>) -> &'static Kind {
        pieces.map_or("traffic", PieceSet::name).parse().expect("a toy's name is that of a kind")
    }

    /// As a level file would give it back.
    pub(crate) fn title(&self) -> Option<String> {
        let title = one_line(&self.title.as_ref()?.replace(char::is_control, " "));
        Some(title).filter(|title| !title.is_empty())
    }

    pub(crate) fn quotas(&self) -> Result<Vec<Quota>, BadRecipe> {
        if !(1..=MOST_LEVELS).contains(&self.count) {
            return Err(BadRecipe(format!("a pack has from 1 to {MOST_LEVELS} levels")));
        }
        let bands =
            if self.bands.is_empty() { self.grades_with_room()? } else { self.bands.clone() };
        // Rounded, so that fewer levels than bands go to the middle ones.
        let before = |nth: usize| (2 * nth * self.count + bands.len()) / (2 * bands.len());
        let quota = |(nth, band): (usize, &Band)| {
            let (constraints, ready) = self.constraints(band)?;
            let within = |length: &u32| {
                (*length).clamp(*constraints.lengths.start(), *constraints.lengths.end())
            };
            let (mut fewest, most) = (within(ready.start()), within(ready.end()));
            // A curated grade leaves out the lengths that are too short to be interesting.
            if self.curate && matches!(band, Band::Grade(_)) && most > Insight::FEWEST_MOVES {
                fewest = fewest.max(Insight::FEWEST_MOVES + 1);
            }
            Ok(Quota {
                band: band.clone(),
                generator: self.generator()?,
                constraints,
                aims: fewest..=most,
                count: before(nth + 1) - before(nth),
            })
        };
        bands.iter().enumerate().map(quota).collect()
    }

    fn generator(&self) -> Result<&'static Generator, BadRecipe> {
        let lacking = || BadRecipe(format!("{} puzzles cannot be generated", self.kind.name()));
        self.kind.generator.as_ref().ok_or_else(lacking)
    }

    fn grades_with_room(&self) -> Result<Vec<Band>, BadRecipe> {
        self.constraints(&Band::Lengths(1..=u32::MAX))?;
        let has_room = |band: &Band| {
            self.constraints(band).is_ok_and(|(constraints, ready)| {
                constraints.lengths.start() <= ready.end()
                    && ready.start() <= constraints.lengths.end()
            })
        };
        Ok(Grade::ALL.map(Band::Grade).into_iter().filter(has_room).collect())
    }

    /// With the lengths that the generator finds readily.
    fn constraints(&self, band: &Band) -> Result<(Constraints, RangeInclusive<u32>), BadRecipe> {
        let constraints = Constraints {
            lengths: band.lengths(self.kind),
            size: self.size,
            walls: self.walls,
            pieces: self.pieces,
            goal: self.goal.clone(),
            is_curated: self.curate,
        };
        let (kind, generator) = (self.kind.name(), self.generator()?);
        generator.check(kind, &constraints).map_err(BadRecipe)?;
        let ready = match constraints.lengths.is_empty() {
            true => Err("a level takes at least one move".to_owned()),
            false => (generator.ready_lengths)(&constraints),
        };
        let impossible = |why| BadRecipe(format!("no {kind} level has {}: {why}", band.wording()));
        Ok((constraints, ready.map_err(impossible)?))
    }
}

impl Band {
    pub(super) fn lengths(&self, kind: &Kind) -> RangeInclusive<u32> {
        match self {
            Self::Lengths(lengths) => (*lengths.start()).max(1)..=*lengths.end(),
            Self::Grade(grade) => kind.lengths(*grade),
        }
    }

    /// "length 20..25" or "difficulty Expert".
    pub(crate) fn wording(&self) -> String {
        format!("{} {self}", if matches!(self, Self::Grade(_)) { "difficulty" } else { "length" })
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grade(grade) => f.write_str(grade.name()),
            Self::Lengths(lengths) => match (lengths.start(), *lengths.end()) {
                (fewest, u32::MAX) => write!(f, "{fewest}.."),
                (fewest, most) if *fewest == most => write!(f, "{most}"),
                (fewest, most) => write!(f, "{fewest}..{most}"),
            },
        }
    }
}

impl FromStr for Band {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let advice =
            || BadValue("give a number of moves or a range, as in 30, 20..25 or 40..".to_owned());
        let (fewest, most) = number_range(text, u32::MAX.into())?.ok_or_else(advice)?.into_inner();
        Ok(Self::Lengths(fewest as u32..=most as u32))
    }
}
