//! Colours by the part that they play.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::colour::Colour;

/// The colours and line weights of pages and pieces. `stepbook template colour` explains each.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Theme {
    pub(crate) paper: Colour,
    pub(crate) ink: Colour,
    pub(crate) muted: Colour,
    pub(crate) rule: Colour,
    pub(crate) rim: Colour,
    pub(crate) rim_weight: Share,
    pub(crate) floor: Colour,
    pub(crate) floor_lines: Colour,
    pub(crate) wall: Colour,
    pub(crate) target: Colour,
    pub(crate) fade: Share,
    /// Whether pieces have colours of their own. If not, they are `piece`, or `moving-piece`.
    pub(crate) coloured_pieces: bool,
    pub(crate) piece: Colour,
    pub(crate) moving_piece: Colour,
    pub(crate) by_label: BTreeMap<String, Colour>,
    pub(crate) spare: Vec<Colour>,
    pub(crate) grades: [Colour; 5],
    pub(crate) path: Colour,
    pub(crate) path_end: Colour,
    /// The colours that the kinds bring with them.
    #[serde(flatten)]
    own: BTreeMap<String, Colour>,
}

/// A number from 0 to 1.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Share(pub f64);

impl TryFrom<f64> for Share {
    type Error = String;

    fn try_from(share: f64) -> Result<Self, String> {
        if (0.0..=1.0).contains(&share) {
            Ok(Self(share))
        } else {
            Err(format!("{share} is not from 0 to 1"))
        }
    }
}

impl Theme {
    /// A colour that a kind's `colours.yaml` names.
    pub(crate) fn own(&self, key: &str) -> Colour {
        debug_assert!(self.own.contains_key(key), "no kind has the colour `{key}`");
        self.own.get(key).copied().unwrap_or(self.piece)
    }

    /// The colour that the theme names for a label, in either case.
    pub(crate) fn named(&self, label: &str) -> Option<Colour> {
        self.by_label.get(label).or_else(|| self.by_label.get(&label.to_lowercase())).copied()
    }

    /// A colour for the nth piece that has none of its own.
    pub(crate) fn spare(&self, nth: usize) -> Colour {
        self.spare.get(nth % self.spare.len().max(1)).copied().unwrap_or(self.piece)
    }

    /// The ink or the paper, whichever reads better on a fill. On middle tones the eye favours
    /// light letters more than the contrast ratio does.
    pub(crate) fn lettering_on(&self, fill: Colour) -> Colour {
        let (dark, light) =
            if self.ink.is_light() { (self.paper, self.ink) } else { (self.ink, self.paper) };
        if fill.contrast(dark) >= 1.7 * fill.contrast(light) { dark } else { light }
    }

    /// A colour as it looks on a piece that stands still while another moves.
    pub(crate) fn faded(&self, colour: Colour) -> Colour {
        colour.mixed(self.paper, self.fade.0)
    }
}
