//! This file reads the measures of a deck of cards as people write them: the size of a card, and
//! the offset that corrects a printer's drift between the two sides of a sheet. Both are kept in
//! points.

use std::str::FromStr;

use kurbo::{Size, Vec2};
use serde::Deserialize;

use super::length::{INCH, Length, MILLIMETRE, Paper};
use crate::source::BadValue;

/// The name of each standard card, and its width and height.
const NAMED_CARDS: [(&str, &str); 3] =
    [("poker", "2.5x3.5in"), ("bridge", "2.25x3.5in"), ("tarot", "2.75x4.75in")];

const SHORTEST_CARD_SIDE: f64 = INCH;
const LONGEST_CARD_SIDE: f64 = 20.0 * INCH;

/// The largest offset along either axis. No printer drifts further, so more means a mistaken unit.
const LARGEST_OFFSET: f64 = 20.0 * MILLIMETRE;

/// The size of a card: `poker`, `bridge`, `tarot`, or sides such as `60x90mm`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct CardSize(Size);

impl CardSize {
    /// The width and the height, in points.
    pub(crate) fn size(self) -> Size {
        self.0
    }
}

impl FromStr for CardSize {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let lower_case = text.trim().to_lowercase();
        let sides = match NAMED_CARDS.iter().find(|(name, _)| *name == lower_case) {
            Some((_, sides)) => sides,
            None => lower_case.as_str(),
        };

        let Some(size) = Paper::measure(sides) else {
            return Err(BadValue(format!(
                "`{text}` is not a card; use poker, bridge, tarot, or a size such as 60x90mm"
            )));
        };
        if size.min_side() < SHORTEST_CARD_SIDE || size.max_side() > LONGEST_CARD_SIDE {
            return Err(BadValue(format!(
                "each side of a card must be from 1 to 20 inches, unlike `{text}`"
            )));
        }
        Ok(Self(size))
    }
}

impl TryFrom<String> for CardSize {
    type Error = BadValue;

    fn try_from(text: String) -> Result<Self, BadValue> {
        text.parse()
    }
}

/// A shift to the right and down. It is written in millimetres, as in `1.5,-2`, or with units.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Offset(Vec2);

impl Offset {
    /// The shift, in points.
    pub(crate) fn vector(self) -> Vec2 {
        self.0
    }
}

impl FromStr for Offset {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        if let Some((right, down)) = text.split_once(',')
            && let Some(right) = parse_shift(right)
            && let Some(down) = parse_shift(down)
        {
            return Ok(Self(Vec2::new(right, down)));
        }
        Err(BadValue(
            "give the millimetres to the right and down, each at most 20, as in 1.5,-2".to_owned(),
        ))
    }
}

/// Reads the shift along one axis, and returns it in points. A number without a unit is in
/// millimetres, and its sign may be a hyphen or a true minus.
fn parse_shift(text: &str) -> Option<f64> {
    let (sign, magnitude) = match text.trim().strip_prefix(['-', '−']) {
        Some(magnitude) => (-1.0, magnitude),
        None => (1.0, text),
    };
    let length: Length = magnitude.parse().or_else(|_| format!("{magnitude}mm").parse()).ok()?;
    (length.points() <= LARGEST_OFFSET).then_some(sign * length.points())
}
