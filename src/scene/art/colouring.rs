//! Gives a figure the colours of one piece, in colour or in black and white.
//!
//! A figure is drawn with *key colours*, which stand for the colours of a piece. A *shade* of a key
//! is that key mixed with white or black, and becomes the same mix of the piece's colour.

use serde::{Deserialize, Serialize};

use crate::scene::colour::Colour;

/// A key must have at least this chroma, out of 255, to have shades. All greys would be its shades
/// otherwise.
const LEAST_KEY_CHROMA: f64 = 24.0;
/// A shade has at least this share of its key.
const LEAST_KEY_SHARE: f64 = 0.12;
/// How far a channel of a shade may be from the exact mix, out of 255.
const SHADE_TOLERANCE: f64 = 4.0;
/// A shade with more than this share of white is a highlight.
const HIGHLIGHT_SHARE: f64 = 0.05;

/// In black and white, what is darker than the first luma becomes black, and what is lighter than
/// the second becomes white.
const BLACK_AND_WHITE_LUMAS: (u8, u8) = (90, 180);
/// The grey of all that lies between those two.
const MIDDLE_GREY: Colour = Colour(184, 184, 184);
/// The share of the body's colour in each pixel of a dark piece in black and white.
const DARK_BITMAP_SHARE: f64 = 0.6;

/// The colours in a figure that stand for others.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct KeyColours {
    /// The colour of the figure's body.
    pub body: Colour,
    /// Whether each piece has a colour of its own in place of the body's.
    pub is_recoloured: bool,
    pub outline: Option<Colour>,
    pub glass: Option<Colour>,
}

/// The colours of one piece.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Colouring {
    /// The colour of the body, or `None` to keep the one that it is drawn in.
    pub body: Option<Colour>,
    pub outline: Colour,
    pub glass: Colour,
    pub is_black_and_white: bool,
    /// Whether in black and white each colour becomes the grey that is as light.
    pub keeps_tones: bool,
    /// The colour towards which all other colours fade, and how far they do, from 0 to 1.
    pub fading: (Colour, f64),
}

/// The shares of a key and of white in a colour. The rest is black.
struct Shade {
    key: f64,
    white: f64,
}

impl Shade {
    /// The mix of `key` that gives `colour`, if there is one.
    fn of(colour: Colour, key: Colour) -> Option<Self> {
        if colour == key {
            return Some(Self { key: 1.0, white: 0.0 });
        }
        let ((least, chroma), (key_least, key_chroma)) = (spread(colour), spread(key));
        if key_chroma < LEAST_KEY_CHROMA {
            return None;
        }

        let key_share = (chroma / key_chroma).min(1.0);
        let white = ((least - key_share * key_least) / 255.0).clamp(0.0, 1.0 - key_share);
        let shade = Self { key: key_share, white };
        let mut pairs = channels(shade.applied_to(key)).into_iter().zip(channels(colour));
        let is_close = pairs.all(|(mixed, wanted)| (mixed - wanted).abs() <= SHADE_TOLERANCE);
        (is_close && key_share >= LEAST_KEY_SHARE).then_some(shade)
    }

    fn applied_to(&self, colour: Colour) -> Colour {
        let mix = |channel: f64| (channel * self.key + 255.0 * self.white).round() as u8;
        let [red, green, blue] = channels(colour).map(mix);
        Colour(red, green, blue)
    }
}

fn channels(Colour(red, green, blue): Colour) -> [f64; 3] {
    [red, green, blue].map(f64::from)
}

/// A colour's least channel, and its chroma, which is how far the greatest lies above that.
fn spread(Colour(red, green, blue): Colour) -> (f64, f64) {
    let least = red.min(green).min(blue);
    (least.into(), (red.max(green).max(blue) - least).into())
}

impl KeyColours {
    /// Whether a colour is `key` or one of its shades.
    pub fn is_shade(colour: Colour, key: Colour) -> bool {
        Shade::of(colour, key).is_some()
    }
}

impl Colouring {
    /// The colouring of a figure that is no piece, such as a post of a fence.
    pub fn as_drawn(is_black_and_white: bool) -> Self {
        Self {
            body: None,
            outline: Colour::BLACK,
            glass: Colour::BLACK,
            is_black_and_white,
            keeps_tones: false,
            fading: (Colour::WHITE, 0.0),
        }
    }

    /// The same colouring, for a picture that keeps its own colours, or in a grey theme its tones.
    pub fn for_picture(self) -> Self {
        Self { body: None, keeps_tones: true, ..self }
    }

    /// The colour of an area that is drawn in `colour`.
    pub(super) fn fill(&self, colour: Colour, keys: &KeyColours) -> Colour {
        self.keyed(colour, keys).unwrap_or_else(|| self.fixed(colour, MIDDLE_GREY))
    }

    /// The colour of a line that is drawn in `colour`. In black and white a line is never grey.
    pub(super) fn line(&self, colour: Colour, keys: &KeyColours) -> Colour {
        self.keyed(colour, keys).unwrap_or_else(|| self.fixed(colour, Colour::BLACK))
    }

    /// The colour of a pixel. A bitmap keeps all its greys, since it may be a photograph.
    pub(super) fn pixel(&self, colour: Colour, keys: &KeyColours) -> Colour {
        if keys.is_recoloured
            && let Some(keyed) = self.keyed(colour, keys)
        {
            return keyed;
        }
        let colour = match self.body {
            _ if !self.is_black_and_white => colour,
            Some(body) if !body.is_light() => colour.in_grey().mixed(body, DARK_BITMAP_SHARE),
            _ => colour.in_grey(),
        };
        self.faded(colour)
    }

    /// What a colour stands for, if it is a key colour or a shade of the body's.
    fn keyed(&self, colour: Colour, keys: &KeyColours) -> Option<Colour> {
        if Some(colour) == keys.outline {
            return Some(self.outline);
        }
        if Some(colour) == keys.glass {
            return Some(self.faded(self.glass));
        }

        let body = self.body?;
        let shade = Shade::of(colour, keys.body)?;
        if self.is_black_and_white && shade.white > HIGHLIGHT_SHARE {
            return Some(if body.is_light() { Colour::WHITE } else { body });
        }
        Some(shade.applied_to(body))
    }

    /// A colour that is the same on every piece. `middle` is for middle tones in black and white.
    fn fixed(&self, colour: Colour, middle: Colour) -> Colour {
        let (dark, light) = BLACK_AND_WHITE_LUMAS;
        let colour = match colour.in_grey().0 {
            _ if !self.is_black_and_white => colour,
            _ if self.keeps_tones => colour.in_grey(),
            luma if luma < dark => Colour::BLACK,
            luma if luma > light => Colour::WHITE,
            _ => middle,
        };
        self.faded(colour)
    }

    fn faded(&self, colour: Colour) -> Colour {
        let (ground, share) = self.fading;
        colour.mixed(ground, share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Colour = Colour(208, 64, 192);
    const GREEN: Colour = Colour(0, 160, 0);
    const KEYS: KeyColours =
        KeyColours { body: KEY, is_recoloured: true, outline: None, glass: None };

    #[test]
    fn a_shade_of_the_key_becomes_the_same_shade_of_the_piece() {
        let colouring = Colouring { body: Some(GREEN), ..Colouring::as_drawn(false) };
        assert_eq!(colouring.fill(KEY, &KEYS), GREEN);
        assert_eq!(colouring.fill(Colour(104, 32, 96), &KEYS), Colour(0, 80, 0));
        assert_eq!(colouring.fill(KEY.mixed(Colour::WHITE, 0.5), &KEYS), Colour(128, 208, 128));
        for other in [Colour::WHITE, Colour::BLACK, Colour(128, 128, 128), Colour(232, 40, 30)] {
            assert_eq!(colouring.fill(other, &KEYS), other);
        }
    }
}
