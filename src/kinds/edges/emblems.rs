//! The *emblem* of an edge is half of a shape, such as a disc or a star, in a colour of its own.
//! Two edges that fit make a whole shape, so a reader sees a match even in black and white.

use super::model::{Edge, Edges, Fit};
use crate::scene::{Colour, Theme};

/// The halves as SVG path data. The edge runs from -100 to 100 along the x axis, and the middle of
/// the piece is beyond a y of 100. Each has room for a name of two characters.
const HALVES: [&str; 8] = [
    // A disc, a square, a star and a hexagon.
    "M-100 0A100 100 0 0 0 100 0",
    "M-68 0V92H68V0",
    "M-82 0L-105 34-68 49-63 87-26 79 0 104 26 79 63 87 68 49 105 34 82 0",
    "M-104 0L-48 96H48L104 0",
    // A flower, a cross, a gem and an hourglass.
    "M-82 0A26 26 0 0 0-66 48A26 26 0 0 0-25 78A26 26 0 0 0 25 78\
     A26 26 0 0 0 66 48A26 26 0 0 0 82 0",
    "M-104 0V42H-54V96H54V42H104V0",
    "M-72 0V64L0 104 72 64V0",
    "M-46 0L-78 90H78L46 0",
];

/// How one edge looks.
#[derive(Debug, Clone, Copy, Hash)]
pub(super) struct EdgeLook {
    /// The path data of its emblem. An edge that the rim has all round has none.
    pub emblem: Option<&'static str>,
    pub colour: Colour,
    /// The colour of the quarter of the piece that lies behind the emblem.
    pub ground: Colour,
}

impl EdgeLook {
    /// An edge and its mate share a shape and a hue, and the one with a minus is paler. An edge
    /// that the rim has all round has a tint of the frame.
    pub fn of(edges: &Edges, edge: Edge, theme: &Theme) -> Self {
        let rim_edge = edges.uniform_rim_edge();
        if rim_edge == Some(edge) {
            let colour = theme.kind_colour("frame").mixed(Colour::WHITE, 0.4);
            return Self { emblem: None, colour, ground: colour };
        }

        // Pairs of mates get their hues in order, and a pair is counted at the lower of its two
        // edges.
        let takes_a_hue = |other: Edge| other <= edges.mate(other) && rim_edge != Some(other);
        let lower_of_pair = edge.min(edges.mate(edge));
        let nth = (0..lower_of_pair).filter(|earlier| takes_a_hue(*earlier)).count();
        // Once the shapes are used up, they come again with other hues.
        let emblem = Some(HALVES[(nth + nth / HALVES.len()) % HALVES.len()]);

        let has_minus = edges.fit == Fit::Opposite && edges.name(edge).starts_with('-');
        let (full, pale, ground) = if theme.coloured_pieces {
            let hue = named_hue(edges.name(edge)).unwrap_or(theme.spare_colour(nth));
            (hue, hue.mixed(Colour::WHITE, 0.85), hue.mixed(Colour::WHITE, 0.55))
        } else {
            (plain_tint(theme), theme.piece, theme.piece)
        };
        Self { emblem, colour: if has_minus { pale } else { full }, ground }
    }
}

/// The tint that stands for every hue in a theme without coloured pieces.
pub(super) fn plain_tint(theme: &Theme) -> Colour {
    theme.piece.mixed(theme.ink, 0.22)
}

/// A soft shade of the colour that an edge is named after, so that `red` is not printed on blue.
fn named_hue(name: &str) -> Option<Colour> {
    let word = name.trim_start_matches('-');
    // A name such as `123` or `face` would be read as hexadecimal digits.
    if word.chars().all(|character| character.is_ascii_hexdigit()) {
        return None;
    }
    Some(Colour::try_from(word.to_owned()).ok()?.mixed(Colour::WHITE, 0.4))
}
