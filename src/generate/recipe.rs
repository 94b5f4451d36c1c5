//! A [`Recipe`] holds all the options that determine a generated pack.
//!
//! A pack's levels are shared among *bands*, each of which is a range of solution lengths or a
//! grade. A *quota* is a band's share, with all that is needed to make its levels. A length is
//! *ready* if the kind's generator finds good puzzles of that length in reasonable time.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::choose::Exclusion;
use crate::puzzle::{Constraints, Generator, Grade, Insight, Kind, PieceSet};
use crate::source::{BadValue, number_range, one_line, range_text};

/// The most levels in a pack. That is far more than a book holds, and few enough that any
/// kind's pack can be read again.
const MOST_LEVELS: usize = 10_000;

/// What to [`generate`](crate::generate). The same recipe gives the same pack.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Recipe {
    /// The kind of puzzle.
    pub kind: &'static Kind,
    /// The bands among which the levels are shared evenly. With none, they are shared among the
    /// grades that the board has room for.
    pub bands: Vec<Band>,
    /// The number of levels.
    pub count: usize,
    /// The seed of the random choices. Another seed gives other levels.
    pub seed: u64,
    /// The board's columns and rows, or none for those of the kind's toy.
    pub size: Option<(usize, usize)>,
    /// The most walls in a level. Unless this is 0, each level has at least one.
    pub walls: usize,
    /// The pack's title.
    pub title: Option<String>,
    /// The toy to whose pieces the levels are limited.
    pub pieces: Option<PieceSet>,
    /// The name of the goal, for tiles. The default is `ordered`, or any goal in a curated pack.
    pub goal: Option<String>,
    /// Whether to draw more levels than are needed, and keep those that take the most insight and
    /// differ most from each other.
    pub curate: bool,
    /// The puzzles that no new level may be like.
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
    /// A recipe for `count` levels of all grades, on the board of the kind's toy.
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

    /// The kind to make where none is named: the one that has these pieces, or else the usual one.
    pub(crate) fn usual_kind(pieces: Option<PieceSet>) -> &'static Kind {
        let Some(pieces) = pieces else { return Kind::usual() };
        let has_pieces = |generator: &Generator| generator.piece_sets.contains(&pieces);
        let owner = Kind::all().find(|kind| kind.generator.as_ref().is_some_and(has_pieces));
        owner.expect("every set of pieces belongs to a kind")
    }

    /// The title on one line, as a level file would give it back. A blank title counts as none.
    pub(crate) fn title(&self) -> Option<String> {
        let typed = self.title.as_ref()?;
        let title = one_line(&typed.replace(char::is_control, " "));
        if title.is_empty() { None } else { Some(title) }
    }

    /// Checks the recipe, and shares its levels among its bands.
    pub(crate) fn quotas(&self) -> Result<Vec<Quota>, BadRecipe> {
        if !(1..=MOST_LEVELS).contains(&self.count) {
            return Err(BadRecipe(format!("a pack has from 1 to {MOST_LEVELS} levels")));
        }
        let bands =
            if self.bands.is_empty() { self.grades_with_room()? } else { self.bands.clone() };

        // The first `n` bands get `n * count / bands` levels, rounded to the nearest. So a single
        // level goes to the middle band, and not to the first or the last.
        let levels_in_first = |n: usize| (2 * n * self.count + bands.len()) / (2 * bands.len());

        let mut quotas = Vec::new();
        for (index, band) in bands.iter().enumerate() {
            let constraints = self.constraints(band);
            let ready = self.ready_lengths(band, &constraints)?;
            quotas.push(Quota {
                band: band.clone(),
                generator: self.generator()?,
                aims: self.aims(band, &constraints.lengths, &ready),
                constraints,
                count: levels_in_first(index + 1) - levels_in_first(index),
            });
        }
        Ok(quotas)
    }

    /// The lengths that a band's attempts aim at, which are those that are both `wanted` and
    /// `ready`. If there are none, the attempts aim at the wanted length that is nearest to a ready
    /// one.
    fn aims(
        &self,
        band: &Band,
        wanted: &RangeInclusive<u32>,
        ready: &RangeInclusive<u32>,
    ) -> RangeInclusive<u32> {
        let nearest_wanted = |length: u32| length.clamp(*wanted.start(), *wanted.end());
        let mut fewest = nearest_wanted(*ready.start());
        let most = nearest_wanted(*ready.end());

        // A curated grade leaves out the lengths that are too short to be interesting.
        if self.curate && matches!(band, Band::Grade(_)) && most > Insight::FEWEST_MOVES {
            fewest = fewest.max(Insight::FEWEST_MOVES + 1);
        }
        fewest..=most
    }

    fn generator(&self) -> Result<&'static Generator, BadRecipe> {
        let lacking = || BadRecipe(format!("{} puzzles cannot be generated", self.kind.name()));
        self.kind.generator.as_ref().ok_or_else(lacking)
    }

    /// The grades that have a ready length on this recipe's board.
    fn grades_with_room(&self) -> Result<Vec<Band>, BadRecipe> {
        // A recipe that is wrong for every length is reported here. Below, an error only drops a
        // grade.
        let any_length = Band::Lengths(1..=u32::MAX);
        self.ready_lengths(&any_length, &self.constraints(&any_length))?;

        let mut bands = Vec::new();
        for band in Grade::ALL.map(Band::Grade) {
            let constraints = self.constraints(&band);
            let Ok(ready) = self.ready_lengths(&band, &constraints) else { continue };
            let wanted = &constraints.lengths;
            if wanted.start() <= ready.end() && ready.start() <= wanted.end() {
                bands.push(band);
            }
        }
        Ok(bands)
    }

    fn constraints(&self, band: &Band) -> Constraints {
        Constraints {
            lengths: band.lengths(self.kind),
            size: self.size,
            walls: self.walls,
            pieces: self.pieces,
            goal: self.goal.clone(),
            is_curated: self.curate,
        }
    }

    /// The lengths that are ready under a band's constraints. Fails if those can never be met.
    fn ready_lengths(
        &self,
        band: &Band,
        constraints: &Constraints,
    ) -> Result<RangeInclusive<u32>, BadRecipe> {
        let kind = self.kind.name();
        let generator = self.generator()?;
        generator.check(kind, constraints).map_err(BadRecipe)?;

        let impossible =
            |why: &str| BadRecipe(format!("no {kind} level has {}: {why}", band.wording()));
        if constraints.lengths.is_empty() {
            return Err(impossible("a level takes at least one move"));
        }
        (generator.ready_lengths)(constraints).map_err(|why| impossible(&why))
    }
}

impl Band {
    /// The lengths in the band. A range that starts at 0 is taken to start at 1.
    pub(super) fn lengths(&self, kind: &Kind) -> RangeInclusive<u32> {
        match self {
            Self::Lengths(lengths) => (*lengths.start()).max(1)..=*lengths.end(),
            Self::Grade(grade) => kind.lengths(*grade),
        }
    }

    /// The band as a message names it, such as "length 20..25" or "difficulty Expert".
    pub(crate) fn wording(&self) -> String {
        match self {
            Self::Lengths(_) => format!("length {self}"),
            Self::Grade(_) => format!("difficulty {self}"),
        }
    }
}

impl From<Grade> for Band {
    fn from(grade: Grade) -> Self {
        Self::Grade(grade)
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grade(grade) => f.write_str(grade.name()),
            Self::Lengths(lengths) => f.write_str(&range_text(lengths)),
        }
    }
}

impl FromStr for Band {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let Some(range) = number_range(text, u32::MAX.into())? else {
            let advice = "give a number of moves or a range, as in 30, 20..25 or 40..";
            return Err(BadValue(advice.to_owned()));
        };
        let (fewest, most) = range.into_inner();
        Ok(Self::Lengths(fewest as u32..=most as u32))
    }
}
