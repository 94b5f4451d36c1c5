//! Draws one piece of a traffic board from the art: a car, or whatever a set has in its place.
//!
//! A piece is drawn facing right, with its middle at the origin and a cell as the unit, and is then
//! turned. On a small board it is a plain silhouette.

use std::hash::{Hash, Hasher};

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};

use crate::kinds::shared::{Finish, KindArt, Livery, SHADOW_OFFSET, turn_of};
use crate::puzzle::Direction;
use crate::scene::{ArtSet, Colour, Forms, Item, Pen, Pose, Sketch, Symbol, Text, Theme};

/// The least side of a cell, as a multiple of the pen's size.
pub(super) const CELL_PER_LABEL_SIZE: f64 = 1.3;

/// The gap between a bumper and the edge of its cell.
pub(super) const BUMPER_CLEARANCE: f64 = 0.07;

/// The length of the longest piece that counts as short.
pub(super) const LONGEST_SHORT: usize = 2;

/// The size of a label as a share of the side of a cell, where that is legible.
const LABEL_SHARE: f64 = 0.5;
const RINGED_LABEL_SHARE: f64 = 0.44;

/// The height to which a label is shrunk if it is taller.
const LABEL_HEIGHT: f64 = 0.62;

/// The largest share of its place in a figure that the diagonal of a label may take.
const LABEL_SHARE_OF_PLACE: f64 = 0.83;

/// The art as it applies to traffic. Only a set that is all for other kinds does not.
pub(super) fn traffic_art(theme: &Theme) -> KindArt<'_> {
    KindArt::new(theme, |set| {
        let has_pieces = [&set.target, &set.short, &set.long].iter().any(|role| !role.is_empty());
        has_pieces || !set.letters.is_empty() || (set.block.is_empty() && set.tile.is_empty())
    })
}

/// The drawing of a piece, and whether it was made for the piece's role.
///
/// A set that lacks a role lends another of its own. One that has none leaves it to the cars.
pub(super) fn forms_for<'a>(
    label: &str,
    length: usize,
    is_target: bool,
    theme: &'a Theme,
) -> Option<(&'a Forms, bool)> {
    let own = |(letter, _): &&(String, Forms)| *letter == label.to_lowercase();
    if let Some((_, forms)) = theme.art.letters.iter().find(own) {
        return Some((forms, true));
    }

    let choose = |set: &'a ArtSet| {
        let is_long = length > LONGEST_SHORT;
        let by_length = if is_long { [&set.long, &set.short] } else { [&set.short, &set.long] };
        let as_target = Some(&set.target).filter(|_| is_target);
        let variants = as_target.into_iter().chain(by_length).find(|role| !role.is_empty())?;

        // A figure can be lengthened, but only its silhouette can be shortened.
        let misfit = |forms: &Forms| {
            let own_length = forms.in_colour.length();
            (own_length > length, own_length.abs_diff(length))
        };
        let least_misfit = variants.iter().map(misfit).min()?;
        let fitting: Vec<_> =
            variants.iter().filter(|forms| misfit(forms) == least_misfit).collect();
        let forms = *ArtSet::in_turn(&fitting, turn_of(label))?;
        Some((forms, !is_target || !set.target.is_empty()))
    };
    choose(&theme.art).or_else(|| choose(&theme.fallback_art))
}

/// Everything that decides how a piece looks. It is also the key under which the drawing is cached.
#[derive(Clone)]
pub(super) struct CarArt {
    pub label: String,
    /// The number of cells that the piece covers.
    pub length: usize,
    pub facing: Direction,
    pub livery: Livery,
    /// Whether a target has a ring round its label, unless the art says that it needs none.
    pub has_ring: bool,
    /// Whether the piece is only a silhouette.
    pub is_plain: bool,
    /// Whether the piece stands on a floor, on which it may cast a shadow.
    pub is_on_floor: bool,
    /// The side of a cell, in points.
    pub cell: f64,
}

impl Hash for CarArt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { label, length, facing, livery, has_ring, is_plain, is_on_floor, cell } = self;
        (label, length, facing, livery, has_ring, is_plain, is_on_floor, cell.to_bits())
            .hash(state);
    }
}

impl CarArt {
    pub fn symbol(&self, pen: Pen) -> Symbol {
        pen.symbol(("car", self), || self.draw(pen))
    }

    /// The dashed outline that shows where the piece stops.
    pub fn dashed_outline(&self, pen: Pen) -> Symbol {
        // Pieces with one drawing share a symbol, whatever their labels and colours are.
        let drawing = self.forms(pen).map(std::ptr::from_ref);
        pen.symbol(("ghost", drawing, self.length, self.facing, self.cell.to_bits()), || {
            let mut sketch = self.sketch();
            sketch.dash(self.silhouette(pen), traffic_art(pen.theme()).ink_on_floor(), 0.06);
            sketch.finish()
        })
    }

    /// The piece in a box, which is easier to cut along than its wheels.
    pub fn cut_out(&self, pen: Pen) -> Symbol {
        pen.symbol(("cut out", self), || {
            let half_length = self.length as f64 / 2.0 - 0.02;
            let cutting_line = Rect::new(-half_length, -0.48, half_length, 0.48);
            let mut sketch = self.sketch();
            sketch.stroke(cutting_line, pen.theme().muted, 0.011);
            sketch.stamp(Point::ZERO, self.symbol(pen));
            sketch.finish()
        })
    }

    /// An empty sketch that turns what is drawn on it the way that the piece faces.
    fn sketch(&self) -> Sketch {
        Sketch::new(self.cell).transformed(self.facing.turning())
    }

    fn forms<'a>(&self, pen: Pen<'a>) -> Option<&'a Forms> {
        let (forms, _) = forms_for(&self.label, self.length, self.livery.is_target, pen.theme())?;
        Some(forms)
    }

    /// The outline of the piece. Without any art it is a rounded box.
    fn silhouette(&self, pen: Pen) -> BezPath {
        let half_length = self.length as f64 / 2.0 - BUMPER_CLEARANCE;
        let rounded_box = || Rect::new(-half_length, -0.4, half_length, 0.4).to_rounded_rect(0.3);
        match self.forms(pen) {
            Some(forms) => forms.silhouette(self.length),
            None => rounded_box().to_path(0.002),
        }
    }

    fn draw(&self, pen: Pen) -> Vec<Item> {
        let art = traffic_art(pen.theme());
        let finish = Finish::new(self.livery, art);
        let silhouette = self.silhouette(pen);
        let figure = self.forms(pen).map(|forms| art.figure(forms));
        let figure = figure.filter(|figure| !self.is_plain && figure.length() <= self.length);

        let mut sketch = self.sketch();
        if let Some(shadow) = art.shadow().filter(|_| self.is_on_floor && !self.is_plain) {
            let offset = self.facing.turning().inverse() * Point::from(SHADOW_OFFSET);
            sketch.fill(Affine::translate(offset.to_vec2()) * &silhouette, shadow);
        }

        let label_ground = match figure {
            Some(figure) => {
                let extra_length = (self.length - figure.length()) as f64;
                let pose = sketch.pose(Affine::IDENTITY);
                let pose = Pose { extra_length, has_label: pen.shows_labels, ..pose };
                finish.draw_figure(&mut sketch, figure, pose, silhouette, 1.0);
                figure.label_ground(extra_length, &finish.colouring)
            }
            None => {
                finish.draw_plain(&mut sketch, silhouette, 1.0);
                Some((Rect::ZERO.inflate(1.0, 1.0), finish.paint.fill))
            }
        };

        if pen.shows_labels {
            let (place, ground) = label_ground.unzip();
            let middle = place.map_or(Point::ZERO, |place| place.center());
            let needs_no_ring = art.set().is_some_and(|set| set.is_ringless);
            let has_ring = self.livery.is_target && self.has_ring && !needs_no_ring;
            finish.write_label(
                &mut sketch,
                middle,
                self.label_for(place, has_ring, pen),
                ground,
                has_ring,
            );
        }
        sketch.finish()
    }

    /// The label, at a size that fits its place in the figure as far as that is legible.
    fn label_for(&self, place: Option<Rect>, has_ring: bool, pen: Pen) -> Text {
        let label = pen.label_within(&self.label, Colour::BLACK, self.cell * LABEL_HEIGHT);
        let diagonal = label.ink().size().to_vec2().length();
        let room = place.map_or(f64::INFINITY, |place| place.size().min_side() * self.cell);
        let fitting = label.size * (room * LABEL_SHARE_OF_PLACE / diagonal).min(1.0);
        let share = if has_ring { RINGED_LABEL_SHARE } else { LABEL_SHARE };
        Text { size: pen.legible_size(fitting.min(self.cell * share)), ..label }
    }
}
