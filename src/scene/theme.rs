//! A theme names colours by their role, such as `ink` or `wall`, so that a template can change
//! them without the drawing code knowing. Its keys are those of `templates/themes/colour.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::art::{ArtSet, Shared};
use super::colour::Colour;

/// Dark lettering is chosen only if its contrast ratio is at least this many times that of light
/// lettering. On middle tones the eye favours light letters more than the ratio does.
const LIGHT_LETTERING_BIAS: f64 = 1.7;

/// The colours and line weights of pages and pieces. `stepbook template colour` explains each.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Theme {
    pub(crate) paper: Colour,
    /// The colour of text, arrows and outlines.
    pub(crate) ink: Colour,
    /// The colour of notes and step numbers.
    pub(crate) muted: Colour,
    /// The colour of the thin lines that divide a page.
    pub(crate) rule: Colour,
    /// The colour of the frame around a board.
    pub(crate) rim: Colour,
    pub(crate) rim_weight: Share,
    pub(crate) floor: Colour,
    pub(crate) floor_lines: Colour,
    pub(crate) wall: Colour,
    /// The colour of the piece that the puzzle is about, and of the exit arrow.
    pub(crate) target: Colour,
    /// The colour of an author's highlights and arrows.
    pub(crate) mark: Colour,
    /// How far the pieces that stand still are blended towards the paper.
    pub(crate) fade: Share,
    /// Whether pieces have colours of their own. If not, they are `piece`, or `moving-piece`.
    pub(crate) coloured_pieces: bool,
    pub(crate) piece: Colour,
    /// What long pieces have in place of `piece`, if they differ.
    pub(crate) long_piece: Option<Colour>,
    pub(crate) moving_piece: Colour,
    /// The colours of pieces with particular labels.
    pub(crate) by_label: BTreeMap<String, Colour>,
    /// The colours that are given in turn to pieces that have none of their own.
    pub(crate) spare: Vec<Colour>,
    /// The colour of each grade of difficulty, from the easiest to the hardest.
    pub(crate) grades: [Colour; 5],
    /// The colour of the solution on a map of the search.
    pub(crate) path: Colour,
    /// The colour of the goal on a map of the search.
    pub(crate) path_end: Colour,
    /// The art that the user has chosen. It is empty if there is none.
    #[serde(skip)]
    pub(crate) art: Shared<ArtSet>,
    /// The art for the pieces that `art` has no drawing of.
    #[serde(skip)]
    pub(crate) fallback_art: Shared<ArtSet>,
    /// The colours that the kinds of puzzle define for themselves.
    #[serde(flatten)]
    kind_colours: BTreeMap<String, Colour>,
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
    /// Whether art takes its black-and-white form.
    pub(crate) fn is_black_and_white(&self) -> bool {
        self.target.is_grey()
    }

    /// A colour that a kind's `colours.yaml` names.
    pub(crate) fn kind_colour(&self, key: &str) -> Colour {
        debug_assert!(self.kind_colours.contains_key(key), "no kind has the colour `{key}`");
        self.kind_colours.get(key).copied().unwrap_or(self.piece)
    }

    /// The colour that the theme gives to a label, as it is written or else in lower case.
    pub(crate) fn label_colour(&self, label: &str) -> Option<Colour> {
        self.by_label.get(label).or_else(|| self.by_label.get(&label.to_lowercase())).copied()
    }

    /// A colour for the nth piece that has none of its own. The spare colours repeat in a cycle.
    pub(crate) fn spare_colour(&self, nth: usize) -> Colour {
        if self.spare.is_empty() {
            return self.piece;
        }
        self.spare[nth % self.spare.len()]
    }

    /// The ink or the paper, whichever reads better on a fill.
    pub(crate) fn lettering_on(&self, fill: Colour) -> Colour {
        let (dark, light) =
            if self.ink.is_light() { (self.paper, self.ink) } else { (self.ink, self.paper) };
        if fill.contrast(dark) >= LIGHT_LETTERING_BIAS * fill.contrast(light) {
            dark
        } else {
            light
        }
    }

    /// A colour as it looks on a piece that stands still while another moves.
    pub(crate) fn faded(&self, colour: Colour) -> Colour {
        colour.mixed(self.paper, self.fade.0)
    }
}
