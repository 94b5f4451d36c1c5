//! Opaque colours. Nothing is transparent, since presses and PostScript cannot print that.

use std::fmt;

use serde::Deserialize;

/// Red, green and blue in sRGB.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub(crate) const WHITE: Self = Self(255, 255, 255);
    pub(crate) const BLACK: Self = Self(0, 0, 0);

    pub(crate) fn is_grey(self) -> bool {
        self.0 == self.1 && self.1 == self.2
    }

    /// The grey that is as light, by the luma of Rec. 601.
    pub(crate) fn in_grey(self) -> Self {
        let weighted = 299 * u32::from(self.0) + 587 * u32::from(self.1) + 114 * u32::from(self.2);
        let luma = ((weighted + 500) / 1000) as u8;
        Self(luma, luma, luma)
    }

    /// This colour moved a share of the way, from 0 to 1, towards another.
    pub(crate) fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8
        };
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    fn luminance(self) -> f64 {
        let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }

    /// The contrast ratio, from 1 for equally light colours to 21 for black and white.
    pub(crate) fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// Whether black text reads better on this colour than white.
    pub fn is_light(self) -> bool {
        self.contrast(Self::BLACK) > self.contrast(Self::WHITE)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match csscolorparser::parse(&text).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok(Self(red, green, blue)),
            Ok(_) => Err(format!("`{text}` is partly transparent, which cannot be printed")),
            Err(_) => Err(format!("`{text}` is not a colour, such as \"#EB2227\" or navy")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
