//! This file chooses the colours of a cover, all from its *ground*, or background colour. It also
//! draws *plates*: the rounded patches of paper colour on which boards and the blurb lie.

use kurbo::{Shape as _, Size};

use crate::layout::book::manuscript::Book;
use crate::layout::boxes::{beside_bottom_aligned, centred};
use crate::layout::look_colours::READABLE_CONTRAST;
use crate::layout::scenery;
use crate::layout::style::Style;
use crate::scene::{Colour, Picture, Shape};
use crate::template::CoverDesign;

const NAVY: Colour = Colour(0x14, 0x2c, 0x57);
const YELLOW: Colour = Colour(0xff, 0xc7, 0x33);
const TEAL: Colour = Colour(0x0e, 0x5a, 0x61);
pub(super) const CHARCOAL: Colour = Colour(0x15, 0x19, 0x20);
const CREAM: Colour = Colour(0xf8, 0xf2, 0xe4);

/// The contrast ratio that the Web Content Accessibility Guidelines ask of large text.
const LARGE_TEXT_CONTRAST: f64 = 3.0;

/// The grounds of a poster, which the volumes of a series take in turn. The later volumes of a mosaic
/// take them too.
const BRIGHT_GROUNDS: [Colour; 6] = [
    Colour(0xff, 0xc7, 0x12),
    Colour(0x4a, 0xcf, 0xc0),
    Colour(0xff, 0x8c, 0x3c),
    Colour(0x9b, 0xd4, 0x4e),
    Colour(0xf7, 0x9a, 0xc0),
    Colour(0x6f, 0xb9, 0xf5),
];

/// The grounds of the second and later volumes in the designs that have light type.
const DEEP_GROUNDS: [Colour; 5] = [
    Colour(0x8c, 0x1d, 0x2f),
    Colour(0x1c, 0x5e, 0x32),
    Colour(0x52, 0x2a, 0x7d),
    Colour(0x9a, 0x42, 0x0c),
    Colour(0x34, 0x3d, 0x4a),
];

/// How far the volumes of a scenic cover turn the art's own colour, in degrees. The turns are small,
/// so that water still looks like water.
const SCENERY_TURNS: [f32; 4] = [0.0, -28.0, 32.0, -14.0];

/// The ground that a design has for the volume at an index.
fn usual_ground(design: CoverDesign, volume: usize, style: &Style) -> Colour {
    let (first, later) = match design {
        CoverDesign::Auto | CoverDesign::Bold => (NAVY, &DEEP_GROUNDS[..]),
        CoverDesign::Classic => (TEAL, &DEEP_GROUNDS[..]),
        CoverDesign::Mosaic => (YELLOW, &BRIGHT_GROUNDS[1..]),
        CoverDesign::Poster => (BRIGHT_GROUNDS[0], &BRIGHT_GROUNDS[1..]),
        CoverDesign::Scenic => {
            return scenery::deep_colour(style).turned(SCENERY_TURNS[volume % SCENERY_TURNS.len()]);
        }
    };
    match volume % (later.len() + 1) {
        0 => first,
        turn => later[turn - 1],
    }
}

/// The colours of one cover.
pub(super) struct Palette {
    /// The background. The back and the spine have it in every design, so that a fold between them
    /// which is slightly off does not show.
    pub ground: Colour,
    /// The colour of text on the ground.
    pub ink: Colour,
    /// The colour of the subtitle and of ornaments on the ground.
    pub accent: Colour,
    /// The colour of the mosaic's title band, which is light on a dark ground and dark on a light
    /// one.
    pub band: Colour,
    /// The colour of text on the title band.
    pub band_ink: Colour,
    /// The colour behind boards and running text.
    pub plate: Colour,
}

impl Palette {
    /// `own_ground` is the user's colour, in place of the design's.
    pub fn new(own_ground: Option<Colour>, book: &Book) -> Self {
        let volume = book.options.volume.map_or(0, |volume| volume.get() - 1);
        let ground = own_ground.unwrap_or(usual_ground(book.cover_design(), volume, book.style));
        // White looks better on the scenery, and the type there is large enough for it.
        let is_on_scenery = book.cover_design() == CoverDesign::Scenic
            && ground.contrast(Colour::WHITE) >= LARGE_TEXT_CONTRAST;
        let is_light = !is_on_scenery && ground.contrast(CHARCOAL) > ground.contrast(Colour::WHITE);
        let ink = if is_light { CHARCOAL } else { Colour::WHITE };
        Self {
            ground,
            ink,
            accent: if ground.contrast(YELLOW) >= READABLE_CONTRAST { YELLOW } else { ink },
            band: if is_light { CHARCOAL } else { CREAM },
            band_ink: if is_light { Colour::WHITE } else { ground },
            plate: book.style.theme().paper,
        }
    }

    /// Puts a picture in the middle of a plate of a size.
    pub fn on_plate(&self, picture: Picture, size: Size, corner_radius: f64) -> Picture {
        let mut plate = Picture::new(size);
        plate.add(Shape::filled(size.to_rounded_rect(corner_radius).to_path(0.05), self.plate));
        plate.place((0.0, 0.0), centred(picture, size));
        plate
    }
}

/// Puts pictures side by side with their bottom edges in line, and a space between each two.
pub(super) fn in_a_row(pictures: impl IntoIterator<Item = Picture>, space: f64) -> Picture {
    pictures
        .into_iter()
        .reduce(|left, right| beside_bottom_aligned(left, right, space))
        .unwrap_or_default()
}
