//! The measures of cards as people write them.

use std::str::FromStr;

use kurbo::{Size, Vec2};
use serde::Deserialize;

use super::length::{INCH, Length, MILLIMETRE, Paper};
use crate::source::BadValue;

const NAMED_CARDS: [(&str, &str); 3] =
    [("poker", "2.5x3.5in"), ("bridge", "2.25x3.5in"), ("tarot", "2.75x4.75in")];
/// No printer drifts further, so more is a slip of the unit.
const LARGEST_OFFSET: f64 = 20.0 * MILLIMETRE;

/// The size of a card: `poker`, `bridge`, `tarot`, or sides such as `60x90mm`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct CardSize(Size);

impl CardSize {
    pub(crate) fn size(self) -> Size {
        self.0
    }
}

impl FromStr for CardSize {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let lower = text.trim().to_lowercase();
        let named =
            NAMED_CARDS.iter().find(|(name, _)| *name == lower).map_or(&*lower, |(_, sides)| sides);
        match Paper::measure(named) {
            Some(size) if size.min_side() >= INCH && size.max_side() <= 20.0 * INCH => {
                Ok(Self(size))
            }
            Some(_) => Err(BadValue(format!(
                "each side of a card must be from 1 to 20 inches, unlike `{text}`"
            ))),
            None => Err(BadValue(format!(
                "`{text}` is not a card; use poker, bridge, tarot, or a size such as 60x90mm"
            ))),
        }
    }
}

impl TryFrom<String> for CardSize {
    type Error = BadValue;

    fn try_from(text: String) -> Result<Self, BadValue> {
        text.parse()
    }
}

/// A shift to the right and down, written as `1.5,-2` in millimetres, or with units.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Offset(Vec2);

impl Offset {
    pub(crate) fn vector(self) -> Vec2 {
        self.0
    }
}

impl FromStr for Offset {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let part = |text: &str| {
            let (sign, amount) =
                text.trim().strip_prefix(['-', '−']).map_or((1.0, text), |amount| (-1.0, amount));
            let length: Length = amount.parse().or_else(|_| format!("{amount}mm").parse()).ok()?;
            (length.points() <= LARGEST_OFFSET).then_some(sign * length.points())
        };
        let offset =
            text.split_once(',').and_then(|(x, y)| Some(Self(Vec2::new(part(x)?, part(y)?))));
        offset.ok_or_else(|| {
            BadValue(
                "give the millimetres to the right and down, each at most 20, as in 1.5,-2"
                    .to_owned(),
            )
        })
    }
}
