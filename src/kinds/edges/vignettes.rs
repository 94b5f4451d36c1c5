//! Small pictures that belong to no level: the specimens that decorate a page, and the pictures of
//! the rules. They show a few sample pieces, whose edges are of the same sort as a level's.
//!
//! Lengths are in cells.

use kurbo::{Point, RoundedRect, Size};

use super::measures::{KNOB_HEIGHT, Measures};
use super::model::{Edge, Edges, Fit, Piece, Placement, Turns};
use super::piece_art::piece_symbol;
use crate::kinds::shared::{Emphasis, arrow};
use crate::puzzle::{Extent, Playset, RulePicture};
use crate::scene::{Pen, Picture, Sketch};

/// The size of a rule's picture, for pieces without knobs.
const RULE_SIZE: Size = Size::new(3.45, 1.38);

/// The width that is kept free at the right of a rule's picture.
const MARK_ROOM: f64 = 0.68;

const BORDER_WIDTH: f64 = 0.02;

/// Four pieces. The right edge of the first fits the left edge of the second, but not that of the
/// third. Pieces with knobs all have one at the top and none at the bottom, so they are equally
/// high.
pub(super) fn samples(fit: Fit) -> Edges {
    let (names, mates): ([&str; 6], [Edge; 6]) = match fit {
        Fit::Same => (["1", "2", "3", "4", "5", "6"], [0, 1, 2, 3, 4, 5]),
        Fit::Opposite => (["1", "-1", "2", "-2", "3", "-3"], [1, 0, 3, 2, 5, 4]),
        Fit::Tabs => (["o", "i", "oo", "ii", "oi", "io"], [1, 0, 3, 2, 4, 5]),
    };
    let piece = |label: &str, face| Piece { label: label.to_owned(), face };
    Edges {
        extent: Extent { rows: 2, columns: 2 },
        fit,
        turns: Turns::Free,
        names: names.map(str::to_owned).into(),
        mates: mates.into(),
        pieces: vec![
            piece("A", [4, 0, 3, 1]),
            piece("B", [2, 5, 1, mates[0]]),
            piece("C", [5, 1, 3, 2]),
            piece("D", [0, 4, 1, 3]),
        ],
        halves: None,
        rim: Default::default(),
    }
}

pub(super) fn specimens(fit: Fit, pen: Pen) -> Vec<Picture> {
    let edges = samples(fit);
    let pen = pen.without_labels();
    let measures = Measures::new(&edges, pen);
    let specimen = |piece| {
        let placement = Placement::unturned(piece);
        Playset::picture_of(&piece_symbol(&edges, &placement, Emphasis::Even, true, measures, pen))
    };
    (0..edges.pieces.len()).map(specimen).collect()
}

pub(super) fn rule_pictures(fit: Fit, pen: Pen) -> Vec<RulePicture> {
    let theme = pen.theme();
    let edges = samples(fit);
    let measures = Measures::new(&edges, pen);
    let knob = if fit == Fit::Tabs { KNOB_HEIGHT } else { 0.0 };
    let size = RULE_SIZE * (1.0 + knob);

    // Each rule shows the first piece, and another at some distance to its right.
    let rule = |name, is_allowed, other: Placement, gap: f64| {
        let ground = RoundedRect::from_rect(size.to_rect().inset(-BORDER_WIDTH / 2.0), 0.1);
        // A floor that has the paper's colour needs a line to show where it ends.
        let border = if theme.floor == theme.paper { theme.rule } else { theme.floor };
        let mut sketch = Sketch::new(measures.cell_size);
        sketch.fill_and_stroke(ground, theme.floor, border, BORDER_WIDTH);

        // The pair is centred in the room that the tick or the cross leaves.
        let first = Point::new((size.width - MARK_ROOM - 1.0 - gap) / 2.0, size.height / 2.0);
        for (placement, shift) in [(Placement::unturned(0), 0.0), (other, 1.0 + gap)] {
            let piece = piece_symbol(&edges, &placement, Emphasis::Even, false, measures, pen);
            sketch.stamp(first + (shift, 0.0), piece);
        }
        if other.quarters > 0 {
            let ends = [0.57 + knob, 0.44 + gap].map(|x| first + (x, 0.0));
            arrow(&mut sketch, &ends, 0.4, theme);
        }
        let picture = Picture { size: size * measures.cell_size, items: sketch.finish() };
        RulePicture { name, picture, is_allowed }
    };
    vec![
        rule("match", true, Placement::unturned(1), 0.0),
        // Knobs that do not fit keep their pieces apart.
        rule("mismatch", false, Placement::unturned(2), 2.0 * knob),
        rule("turn", true, Placement { piece: 0, quarters: 1 }, 0.48 + knob),
    ]
}
