//! A [`Colour`] is read from CSS notation, and can be mixed, turned grey and compared for contrast.
//!
//! Every colour is opaque, since presses and PostScript cannot print transparency.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// The exponent of the power curve that approximates the transfer function of sRGB.
const GAMMA: f64 = 2.2;

/// The luminance that a contrast ratio adds to both colours, to allow for ambient light.
const FLARE: f64 = 0.05;

/// An opaque colour, as its red, green and blue channels in sRGB.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub(crate) const WHITE: Self = Self(255, 255, 255);
    pub(crate) const BLACK: Self = Self(0, 0, 0);

    /// Whether the colour is a grey, which includes black and white.
    pub(crate) fn is_grey(self) -> bool {
        let Self(red, green, blue) = self;
        red == green && green == blue
    }

    /// The grey that is as light as this colour, by the luma of Rec. 601.
    pub(crate) fn in_grey(self) -> Self {
        let Self(red, green, blue) = self;
        let thousandths = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
        let luma = ((thousandths + 500) / 1000) as u8;
        Self(luma, luma, luma)
    }

    /// Interpolates each channel linearly. A `share` of 0 gives this colour, and 1 gives `other`.
    pub(crate) fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8
        };
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    /// The colour that lies so many degrees further round the colour wheel.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        let Self(red, green, blue) = self;
        let [hue, saturation, lightness, alpha] =
            csscolorparser::Color::from_rgba8(red, green, blue, u8::MAX).to_hsla();
        let hue = (hue + degrees).rem_euclid(360.0);
        let [red, green, blue, _] =
            csscolorparser::Color::from_hsla(hue, saturation, lightness, alpha).to_rgba8();
        Self(red, green, blue)
    }

    /// How unlike two colours look, as their distance in Oklab. Lightness counts a third, since it
    /// changes most with the light in which a photo is taken.
    #[cfg(feature = "scan")]
    pub(crate) fn difference(self, other: Self) -> f32 {
        let oklab = |Self(red, green, blue)| {
            csscolorparser::Color::from_rgba8(red, green, blue, u8::MAX).to_oklaba()
        };
        let (one, other) = (oklab(self), oklab(other));
        ((one[0] - other[0]) / 3.0).hypot(one[1] - other[1]).hypot(one[2] - other[2])
    }

    /// The relative luminance, from 0 for black to 1 for white, with the weights of Rec. 709.
    fn luminance(self) -> f64 {
        let Self(red, green, blue) = self;
        let linear = |channel: u8| (f64::from(channel) / 255.0).powf(GAMMA);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    /// The contrast ratio as in WCAG, from 1 for equally light colours to 21 for black and white.
    pub(crate) fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + FLARE) / (other.luminance() + FLARE);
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
        let Ok(colour) = csscolorparser::parse(&text) else {
            return Err(format!("`{text}` is not a colour, such as \"#EB2227\" or navy"));
        };
        let [red, green, blue, alpha] = colour.to_rgba8();
        if alpha != u8::MAX {
            return Err(format!("`{text}` is partly transparent, which cannot be printed"));
        }
        Ok(Self(red, green, blue))
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Writes the colour in CSS notation, such as `#eb2227`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(red, green, blue) = self;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
