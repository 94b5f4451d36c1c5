//! A figure is one picture of an art set, in the strict form that every exporter can print: opaque
//! shapes of one colour each, or a bitmap.
//!
//! It is measured in cells, has its middle at the origin, and faces right.

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Size};
use serde::{Deserialize, Serialize};

use super::bitmap::{Bitmap, Sampling};
use super::colouring::{Colouring, KeyColours};
use super::path::ArtPath;
use super::stretch::Stretch;
use crate::scene::colour::Colour;
use crate::scene::picture::{Item, Shape, Stroke};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Figure {
    /// The width and the height of the picture's page.
    pub page: [f64; 2],
    /// The left, top, right and bottom of all that is painted.
    pub painted: [f64; 4],
    /// The shapes, the lowest first.
    pub layers: Vec<Layer>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub bitmap: Option<Bitmap>,
    pub keys: KeyColours,
    /// The left, top, right and bottom of the place for a label, if the picture marks one.
    pub label_place: Option<[f64; 4]>,
    /// The least and the greatest x of the part that grows when the figure is lengthened.
    pub stretch_zone: [f64; 2],
}

/// One shape, which is filled by the non-zero rule and then stroked with round caps and joins.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Layer {
    pub path: ArtPath,
    pub fill: Option<Colour>,
    /// The colour and the width of the stroke.
    pub stroke: Option<(Colour, f64)>,
    /// The shape shows only where it is within all of these.
    pub clips: Vec<ArtPath>,
    pub shown: Shown,
}

/// The pieces on which a layer is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shown {
    Always,
    WithLabel,
    WithoutLabel,
}

/// How a figure is placed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pose {
    /// The transform from the figure's cells to points. It turns by quarters only.
    pub to_points: Affine,
    /// The cells by which the figure is lengthened.
    pub extra_length: f64,
    pub has_label: bool,
    /// The only part that will be seen, in points, if the caller clips the figure.
    pub window: Option<Rect>,
}

impl Pose {
    /// A figure at its own length, whole and without a label.
    pub fn new(to_points: Affine) -> Self {
        Self { to_points, extra_length: 0.0, has_label: false, window: None }
    }

    /// The points in one of the figure's cells.
    fn scale(&self) -> f64 {
        self.to_points.determinant().abs().sqrt()
    }
}

impl Layer {
    fn is_shown(&self, has_label: bool) -> bool {
        self.shown != if has_label { Shown::WithoutLabel } else { Shown::WithLabel }
    }

    /// The layer's colour at a point, if its fill covers that.
    pub fn fill_at(&self, point: Point) -> Option<Colour> {
        let covers =
            |path: &ArtPath| path.0.control_box().contains(point) && path.0.contains(point);
        self.fill.filter(|_| covers(&self.path) && self.clips.iter().all(covers))
    }
}

impl Figure {
    pub fn size(&self) -> Size {
        Size::new(self.page[0], self.page[1])
    }

    /// The bounding box of all that is painted.
    pub fn bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.painted;
        Rect::new(left, top, right, bottom)
    }

    /// The number of cells that the figure covers as a piece.
    pub fn length(&self) -> usize {
        (self.page[0].round() as usize).max(1)
    }

    fn stretch(&self, extra: f64) -> Stretch {
        Stretch { zone: self.stretch_zone, extra }
    }

    /// Lengthens a path in the way in which the figure is lengthened.
    pub(super) fn lengthened(&self, path: &ArtPath, extra_length: f64) -> BezPath {
        self.stretch(extra_length).path(path)
    }

    /// The place for a label and the colour under its middle, if the figure marks such a place.
    pub fn label_ground(&self, extra_length: f64, colouring: &Colouring) -> Option<(Rect, Colour)> {
        let [left, top, right, bottom] = self.label_place?;
        let place = Rect::new(left, top, right, bottom);
        let mut layers = self.layers.iter().rev().filter(|layer| layer.is_shown(true));
        let ground = layers.find_map(|layer| layer.fill_at(place.center()))?;

        let middle = self.stretch(extra_length).point(place.center());
        Some((Rect::from_center_size(middle, place.size()), colouring.fill(ground, &self.keys)))
    }

    /// Draws the figure.
    pub fn items(&self, pose: Pose, colouring: &Colouring) -> Vec<Item> {
        let mut items = self.shapes(pose, |layer| {
            let fill = layer.fill.map(|fill| colouring.fill(fill, &self.keys));
            (fill, layer.stroke.map(|(colour, width)| (colouring.line(colour, &self.keys), width)))
        });
        items.extend(self.bitmap.as_ref().map(|bitmap| self.image(bitmap, pose, colouring)));
        items
    }

    /// Draws the figure's shapes in one colour, each grown by `spread` cells on every side.
    pub fn in_one_colour(&self, pose: Pose, colour: Colour, spread: f64) -> Vec<Item> {
        self.shapes(pose, |layer| {
            let width = layer.stroke.map_or(0.0, |(_, width)| width) + 2.0 * spread;
            (layer.fill.and(Some(colour)), (width > 0.0).then_some((colour, width)))
        })
    }

    /// Draws each layer with the fill and the stroke that `paint` gives it.
    fn shapes(
        &self,
        pose: Pose,
        paint: impl Fn(&Layer) -> (Option<Colour>, Option<(Colour, f64)>),
    ) -> Vec<Item> {
        let place = |path| pose.to_points * self.lengthened(path, pose.extra_length);
        let mut items = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.is_shown(pose.has_label)) {
            let (fill, stroke) = paint(layer);
            let stroke = stroke.map(|(colour, width)| Stroke {
                colour,
                width: width * pose.scale(),
                dash: None,
            });
            let mut item = Item::Shape(Shape { path: place(&layer.path), fill, stroke });
            if pose.window.is_some_and(|window| !window.overlaps(item.bounds())) {
                continue;
            }
            for clip in &layer.clips {
                item = Item::Clip(place(clip), vec![item]);
            }
            items.push(item);
        }
        join_fills(items)
    }

    fn image(&self, bitmap: &Bitmap, pose: Pose, colouring: &Colouring) -> Item {
        let size = self.size();
        let page = Rect::from_center_size(Point::ZERO, size + Size::new(pose.extra_length, 0.0));
        let whole = pose.to_points.transform_rect_bbox(page);
        let area = pose.window.map_or(whole, |window| window.intersect(whole));

        let to_cells = pose.to_points.inverse();
        let shortening = self.stretch(pose.extra_length).inverse();
        let source_of = |point: Point| {
            let at = shortening.point(to_cells * point);
            Point::new(at.x / size.width + 0.5, at.y / size.height + 0.5)
        };
        let density = f64::from(bitmap.pixels.height()) / (size.height * pose.scale());
        let recolour = |colour| colouring.pixel(colour, &self.keys);
        bitmap.item(Sampling { area, density, source_of: &source_of, recolour: &recolour })
    }
}

/// Joins each run of shapes that have one fill and no stroke, such as the wheels of a car, which
/// makes every file smaller. Shapes that may overlap stay apart, since their windings could cancel.
fn join_fills(items: Vec<Item>) -> Vec<Item> {
    /// The most shapes that become one. Each is tested against all those before it.
    const LONGEST_RUN: usize = 16;

    let mut joined: Vec<Item> = Vec::new();
    let mut run_bounds: Vec<Rect> = Vec::new();
    for item in items {
        let bounds = item.bounds();
        if let (Some(Item::Shape(run)), Item::Shape(next)) = (joined.last_mut(), &item)
            && (run.fill, run.stroke, next.stroke) == (next.fill, None, None)
            && run_bounds.len() < LONGEST_RUN
            && !run_bounds.iter().any(|earlier| earlier.overlaps(bounds))
        {
            run.path.extend(&next.path);
        } else {
            run_bounds.clear();
            joined.push(item);
        }
        run_bounds.push(bounds);
    }
    joined
}
