//! All that one art folder says about pieces and boards. `docs/art.md` explains each of its keys.
//!
//! Lengths are in cells.

use kurbo::{Affine, BezPath};
use serde::{Deserialize, Serialize};

use super::figure::Figure;
use super::path::ArtPath;
use super::shared::Shared;
use crate::scene::colour::Colour;

/// The drawings for each role. A list holds variants, which pieces take in turn.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ArtSet {
    pub target: Vec<Forms>,
    /// The pieces of one or two cells.
    pub short: Vec<Forms>,
    pub long: Vec<Forms>,
    /// The pieces that have a drawing of their own, each with its label in lower case.
    pub letters: Vec<(String, Forms)>,
    pub wall: Vec<Forms>,
    /// The pattern on the face of a sliding block.
    pub block: Vec<Forms>,
    pub tile: Vec<Forms>,
    /// The picture that is cut up over tiles.
    pub picture: Option<Forms>,
    /// Whether the target is so unlike the other pieces that it needs no ring round its label.
    pub is_ringless: bool,
    pub palette: Palette,
    pub board: Option<BoardArt>,
    pub scenery: Scenery,
}

/// The forms of one drawing.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Forms {
    pub in_colour: Shared<Figure>,
    /// The figure for a grey theme, if that is not derived from the one in colour.
    pub black_and_white: Option<Shared<Figure>>,
    /// The plain outline, for small boards and for shadows.
    pub silhouette: ArtPath,
}

/// The colours that the pieces take in turn. Where a list is empty, the theme's colours hold.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Palette {
    pub target: Option<Colour>,
    pub short: Vec<Colour>,
    pub long: Vec<Colour>,
    pub block: Vec<Colour>,
    pub tile: Option<Colour>,
    pub tile_in_place: Option<Colour>,
    /// The colour of dark labels and of the outlines of silhouettes.
    pub ink: Option<Colour>,
}

/// A board. Where a colour is `None`, that part is left out, except that the floor, the rim and the
/// sign then have the theme's colours.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct BoardArt {
    pub floor: Option<Colour>,
    /// The colour of every other square.
    pub chequer: Option<Colour>,
    pub lines: Option<Colour>,
    pub shadow: Option<Colour>,
    pub rim: Option<Colour>,
    pub rim_outline: Option<Colour>,
    pub rim_width: Option<f64>,
    /// The colour of the arrow in the exit.
    pub sign: Option<Colour>,
    /// The pictures on the squares.
    pub square: Vec<Forms>,
    /// The pictures on a few of the squares.
    pub strewn: Vec<Forms>,
    /// The pictures that lie along the rim, one beside each square.
    pub edge: Vec<Forms>,
    /// The picture on each corner of the rim, and along it.
    pub post: Option<Forms>,
    /// The number of squares from one post to the next. Without it only the corners have posts.
    pub post_spacing: Option<usize>,
    /// The picture on either side of the exit.
    pub gatepost: Option<Forms>,
}

/// What a page may show around a board.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Scenery {
    pub colour: Option<Colour>,
    pub motif: Option<Forms>,
    pub emblem: Option<Forms>,
}

impl Forms {
    pub fn figure(&self, is_black_and_white: bool) -> &Figure {
        self.black_and_white.as_ref().filter(|_| is_black_and_white).unwrap_or(&self.in_colour)
    }

    /// The silhouette of a piece that is so many cells long.
    pub fn silhouette(&self, length: usize) -> BezPath {
        let (length, own_length) = (length as f64, self.in_colour.length() as f64);
        if length < own_length {
            return Affine::scale_non_uniform(length / own_length, 1.0) * &self.silhouette.0;
        }
        self.in_colour.lengthened(&self.silhouette, length - own_length)
    }
}

impl ArtSet {
    /// The variant or the colour whose turn it is, or `None` if there are none.
    pub fn in_turn<T>(choices: &[T], turn: usize) -> Option<&T> {
        choices.get(turn.checked_rem(choices.len())?)
    }
}
