//! The things that art gives a page to put around a board.

use kurbo::{Affine, Vec2};

use super::art::{Colouring, Figure, Pose};
use super::colour::Colour;
use super::pen::Pen;
use super::picture::{Item, Picture};

/// The colour of any scenery in a grey theme.
const GREY_SCENERY: Colour = Colour(224, 224, 224);

impl Pen<'_> {
    /// The colour of the land or the water around a board, if the art has one.
    pub fn scenery_colour(&self) -> Option<Colour> {
        let colour = self.theme().art.scenery.colour?;
        Some(if self.theme().is_black_and_white() { GREY_SCENERY } else { colour })
    }

    /// A small figure to strew over the scenery, such as a ripple, if the art has one. It is
    /// `width` points wide, and of one colour.
    pub fn motif(&self, width: f64, colour: Colour) -> Option<Picture> {
        let figure = &self.theme().art.scenery.motif.as_ref()?.in_colour;
        let draw = |pose| match figure.bitmap {
            Some(_) => figure.items(pose, &Colouring::as_drawn(colour.is_grey())),
            None => figure.in_one_colour(pose, colour, 0.0),
        };
        Some(self.trimmed(figure, width / figure.bounds().width(), Some(colour), draw))
    }

    /// A round emblem, such as a lifebuoy, if the art has one. Its middle is light and empty over
    /// at least 60% of its diameter, so that a number can stand there.
    pub fn emblem(&self, diameter: f64) -> Option<Picture> {
        let is_black_and_white = self.theme().is_black_and_white();
        let figure = self.theme().art.scenery.emblem.as_ref()?.figure(is_black_and_white);
        let draw = |pose| figure.items(pose, &Colouring::as_drawn(is_black_and_white));
        Some(self.trimmed(figure, diameter / figure.bounds().size().max_side(), None, draw))
    }

    /// A picture of only the painted part of a figure, with `scale` points to a cell. `colour`
    /// tells a motif from the emblem.
    fn trimmed(
        &self,
        figure: &Figure,
        scale: f64,
        colour: Option<Colour>,
        draw: impl FnOnce(Pose) -> Vec<Item>,
    ) -> Picture {
        let bounds = figure.bounds();
        let pose = Pose::new(Affine::translate(-bounds.origin().to_vec2()).then_scale(scale));
        let symbol = self.symbol(("scenery", scale.to_bits(), colour), || draw(pose));
        Picture { size: bounds.size() * scale, items: vec![Item::Stamp(Vec2::ZERO, symbol)] }
    }
}
