//! The colours and the outline of a piece, by its part in a picture.
//!
//! A diagram of a move shows the moving piece bold, and the other pieces paler.

use crate::scene::{Colour, Theme};

/// The widths of outlines, in cells of a traffic board.
const BOLD_OUTLINE: f64 = 0.11;
const THIN_OUTLINE: f64 = 0.045;

/// The share of the paper's colour in a grey target while another piece moves.
const GREY_TARGET_FADING: f64 = 0.8;

/// How much a piece stands out in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Emphasis {
    /// No piece moves in this picture.
    Even,
    /// This piece moves.
    Moving,
    /// Another piece moves.
    Waiting,
}

impl Emphasis {
    /// Returns the emphasis of `piece` in a picture in which the piece `moving` moves, if any does.
    pub fn of<T: PartialEq>(piece: T, moving: Option<T>) -> Self {
        match moving {
            None => Self::Even,
            Some(moving) if moving == piece => Self::Moving,
            Some(_) => Self::Waiting,
        }
    }
}

/// The colours and the outline of one piece.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Paint {
    pub fill: Colour,
    pub outline: Colour,
    /// The width of the outline, in cells of a traffic board. Kinds with other cells scale it.
    pub weight: f64,
    /// The colour of the piece's label.
    pub lettering: Colour,
}

impl Paint {
    /// Returns the paint of a piece that has the colour `own`. A piece without one gets the theme's
    /// plain colour.
    pub fn new(own: Option<Colour>, emphasis: Emphasis, theme: &Theme) -> Self {
        let fill = match (own, emphasis) {
            (Some(own), Emphasis::Waiting) => theme.faded(own),
            (Some(own), _) => own,
            (None, Emphasis::Moving) => theme.moving_piece,
            (None, _) => theme.piece,
        };
        // The outline is the fill, mixed with this share of ink.
        let ink_share = match (own, emphasis) {
            (_, Emphasis::Moving) | (None, Emphasis::Even) => 1.0,
            (None, Emphasis::Waiting) => 0.75,
            (Some(_), Emphasis::Even) => 0.6,
            (Some(_), Emphasis::Waiting) => 0.3,
        };
        Self {
            fill,
            outline: fill.mixed(theme.ink, ink_share),
            weight: if emphasis == Emphasis::Moving { BOLD_OUTLINE } else { THIN_OUTLINE },
            lettering: theme.lettering_on(fill),
        }
    }

    /// Returns the paint of the target, the piece that the puzzle is about.
    ///
    /// A coloured target does not fade while another piece moves. A grey one does, since it would
    /// otherwise stand out more than the piece that moves.
    pub fn target(colour: Colour, emphasis: Emphasis, theme: &Theme) -> Self {
        if emphasis != Emphasis::Waiting {
            return Self::new(Some(colour), emphasis, theme);
        }
        let colour =
            if colour.is_grey() { colour.mixed(theme.paper, GREY_TARGET_FADING) } else { colour };
        Self::new(Some(colour), Emphasis::Even, theme)
    }
}
