//! Takes the shapes from the tree of `usvg`, and makes each a layer of a figure.
//!
//! A stroke that the scene cannot draw becomes a filled outline. A partly transparent shape becomes
//! an opaque one of the mixed colour, if all of it lies on one colour.
//!
//! An element's id may *mark* it: `label` is the place for a label and is drawn only with one,
//! `no-label` is drawn only without one, and `stretch` is the zone that grows and is never drawn.

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Size};
use usvg::{FillRule, LineCap, LineJoin, Node, Paint, PaintOrder};

use super::fill_rule::{MOST_CONTOURS, as_non_zero, contours_of, grid_over};
use super::geometry::{affine, bezier_path, bounds_of, is_box_around, keeps_shapes};
use crate::scene::{ArtPath, Colour, Layer, Shown};

/// The most lines and curves in a picture, after strokes have become outlines.
const MOST_SEGMENTS: usize = 50_000;
const MOST_TRANSPARENT_SHAPES: usize = 100;

/// An opacity within this distance of 0 or 1 counts as that.
const OPACITY_TOLERANCE: f64 = 0.01;
/// How far from the middle of the page a shape may reach, in cells.
const FARTHEST_REACH: f64 = 1000.0;
/// The resolution for which a stroke's outline is made, in pixels to a cell.
const OUTLINE_RESOLUTION: f64 = 400.0;

/// What an SVG shows, in cells and with the middle of its page at the origin.
#[derive(Default)]
pub(in crate::template::art) struct Drawing {
    pub page: Size,
    pub layers: Vec<Layer>,
    pub label_place: Option<Rect>,
    pub stretch_zone: Option<Rect>,
}

impl Drawing {
    /// The size in cells of a page of any size. It is as large as fits into a row of whole cells.
    pub fn page_in_cells(page: Size) -> Size {
        let cells = (page.width / page.height).round().max(1.0);
        page / page.height.max(page.width / cells)
    }
}

/// Why an element cannot be printed.
pub(super) struct Refusal {
    /// The id of the element, or of the nearest one around it that has an id.
    pub id: String,
    pub cause: String,
    pub help: &'static str,
}

/// What an element takes over from the groups around it.
#[derive(Clone)]
struct Inherited<'a> {
    id: &'a str,
    to_cells: Affine,
    clips: Vec<BezPath>,
    opacity: f64,
    /// The number of layers under the outermost transparent element, if there is one.
    backdrop: Option<usize>,
    shown: Shown,
}

impl Inherited<'_> {
    fn refusal(&self, cause: impl Into<String>, help: &'static str) -> Refusal {
        Refusal { id: self.id.to_owned(), cause: cause.into(), help }
    }
}

pub(super) fn drawing_of(tree: &usvg::Tree) -> Result<Drawing, Refusal> {
    let size = Size::new(tree.size().width().into(), tree.size().height().into());
    let page = Drawing::page_in_cells(size);
    let inherited = Inherited {
        id: "",
        to_cells: Affine::scale(page.width / size.width).then_translate(page.to_vec2() / -2.0),
        clips: vec![Rect::from_center_size(Point::ZERO, page).to_path(0.0)],
        opacity: 1.0,
        backdrop: None,
        shown: Shown::Always,
    };

    let drawing = Drawing { page, ..Drawing::default() };
    let mut converter = Converter { drawing, segment_count: 0, transparent_count: 0 };
    converter.add_group(tree.root(), inherited)?;
    Ok(converter.drawing)
}

struct Converter {
    drawing: Drawing,
    segment_count: usize,
    transparent_count: usize,
}

impl Converter {
    fn add_group<'a>(
        &mut self,
        group: &'a usvg::Group,
        mut inherited: Inherited<'a>,
    ) -> Result<(), Refusal> {
        inherited.to_cells *= affine(group.transform());
        inherited.opacity *= f64::from(group.opacity().get());
        if inherited.opacity < 1.0 - OPACITY_TOLERANCE {
            inherited.backdrop.get_or_insert(self.drawing.layers.len());
        }

        let mut next_clip = group.clip_path();
        while let Some(clip) = next_clip {
            let to_cells = inherited.to_cells * affine(clip.transform());
            let area = clip_area(clip.root(), to_cells, &inherited)?;
            self.count_segments(area.elements().len(), &inherited)?;
            inherited.clips.push(area);
            next_clip = clip.clip_path();
        }
        group.children().iter().try_for_each(|node| self.add_node(node, inherited.clone()))
    }

    fn add_node<'a>(
        &mut self,
        node: &'a Node,
        mut inherited: Inherited<'a>,
    ) -> Result<(), Refusal> {
        match node.id() {
            "" => {}
            "stretch" => {
                self.drawing.stretch_zone = bounds_of(node, inherited.to_cells);
                return Ok(());
            }
            "label" => {
                self.drawing.label_place = bounds_of(node, inherited.to_cells);
                inherited.shown = Shown::WithLabel;
            }
            "no-label" => inherited.shown = Shown::WithoutLabel,
            _ => {}
        }
        if !node.id().is_empty() {
            inherited.id = node.id();
        }

        match node {
            Node::Group(group) => self.add_group(group, inherited),
            Node::Path(path) if path.is_visible() => self.add_path(path, &inherited),
            _ => Ok(()),
        }
    }

    fn add_path(&mut self, path: &usvg::Path, inherited: &Inherited) -> Result<(), Refusal> {
        if path.paint_order() == PaintOrder::StrokeAndFill {
            self.add_stroke(path, inherited)?;
            return self.add_fill(path, inherited);
        }

        let first = self.drawing.layers.len();
        self.add_fill(path, inherited)?;
        self.add_stroke(path, inherited)?;

        // A fill and a stroke of one path are one layer, which halves what a file must hold.
        if let [fill, stroke] = &mut self.drawing.layers[first..]
            && stroke.stroke.is_some()
            && fill.path.0 == stroke.path.0
        {
            stroke.fill = fill.fill;
            self.drawing.layers.remove(first);
        }
        Ok(())
    }

    fn add_fill(&mut self, path: &usvg::Path, inherited: &Inherited) -> Result<(), Refusal> {
        let Some(fill) = path.fill() else { return Ok(()) };
        self.count_segments(path.data().len(), inherited)?;
        let area = filled_area(path, inherited.to_cells, inherited)?;
        self.add_area(area, fill.paint(), fill.opacity().get().into(), inherited)
    }

    fn add_stroke(&mut self, path: &usvg::Path, inherited: &Inherited) -> Result<(), Refusal> {
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let opacity = f64::from(stroke.opacity().get());
        let scale = inherited.to_cells.determinant().abs().sqrt();
        let line = bezier_path(path.data());

        let is_native = stroke.linecap() == LineCap::Round
            && stroke.linejoin() == LineJoin::Round
            && stroke.dasharray().is_none()
            && opacity * inherited.opacity > 1.0 - OPACITY_TOLERANCE
            && keeps_shapes(inherited.to_cells);
        if is_native {
            self.count_segments(path.data().len(), inherited)?;
            let width = f64::from(stroke.width().get()) * scale;
            let stroke = Some((flat_colour(stroke.paint(), inherited)?, width));
            return self.add_layer(inherited.to_cells * line, None, stroke, inherited);
        }

        if let Some(dashes) = stroke.dasharray() {
            let mean_dash = f64::from(dashes.iter().sum::<f32>()) / dashes.len() as f64;
            self.count_segments((line.perimeter(1.0) / mean_dash) as usize, inherited)?;
        }
        self.count_segments(path.data().len(), inherited)?;
        let resolution = (scale * OUTLINE_RESOLUTION) as f32;
        let style = stroke.to_tiny_skia();
        let dashed = style.dash.as_ref().and_then(|dash| path.data().dash(dash, resolution));
        let outline = dashed.as_ref().unwrap_or(path.data()).stroke(&style, resolution);
        let Some(outline) = outline else { return Ok(()) };
        self.count_segments(outline.len(), inherited)?;
        let area = inherited.to_cells * bezier_path(&outline);
        self.add_area(area, stroke.paint(), opacity, inherited)
    }

    fn add_area(
        &mut self,
        area: BezPath,
        paint: &Paint,
        opacity: f64,
        inherited: &Inherited,
    ) -> Result<(), Refusal> {
        let opacity = opacity * inherited.opacity;
        if opacity < OPACITY_TOLERANCE {
            return Ok(());
        }
        let mut colour = flat_colour(paint, inherited)?;
        if opacity < 1.0 - OPACITY_TOLERANCE {
            colour = self.colour_under(&area, inherited)?.mixed(colour, opacity);
        }
        self.add_layer(area, Some(colour), None, inherited)
    }

    /// The one colour that shows through a transparent area.
    fn colour_under(&mut self, area: &BezPath, inherited: &Inherited) -> Result<Colour, Refusal> {
        const HELP: &str = "give the shape an opaque colour, or save the picture as a PNG";
        self.transparent_count += 1;
        if self.transparent_count > MOST_TRANSPARENT_SHAPES {
            let cause = format!("there are more than {MOST_TRANSPARENT_SHAPES} transparent shapes");
            return Err(inherited.refusal(cause, HELP));
        }

        let is_seen = |point: &Point| inherited.clips.iter().all(|clip| clip.contains(*point));
        let mut samples: Vec<Point> =
            grid_over(area.bounding_box()).filter(|point| area.contains(*point)).collect();
        if samples.is_empty() {
            samples.extend(area.elements().first().and_then(|start| start.end_point()));
        }

        let layers = &self.drawing.layers;
        let backdrop = &layers[..inherited.backdrop.unwrap_or(layers.len())];
        let colour_at = |point| backdrop.iter().rev().find_map(|layer| layer.fill_at(point));
        let mut colours = samples.into_iter().filter(is_seen).map(colour_at);
        let first = colours.next().flatten();
        first.filter(|_| colours.all(|colour| colour == first)).ok_or_else(|| {
            let cause = "transparency cannot be printed, unless the shape lies on one colour";
            inherited.refusal(cause, HELP)
        })
    }

    fn add_layer(
        &mut self,
        path: BezPath,
        fill: Option<Colour>,
        stroke: Option<(Colour, f64)>,
        inherited: &Inherited,
    ) -> Result<(), Refusal> {
        let half_width = stroke.map_or(0.0, |(_, width)| width / 2.0);
        let bounds = path.bounding_box().inflate(half_width, half_width);
        if !inherited.clips.iter().all(|clip| clip.bounding_box().overlaps(bounds)) {
            return Ok(());
        }
        if !Rect::ZERO.inflate(FARTHEST_REACH, FARTHEST_REACH).contains_rect(bounds) {
            return Err(inherited.refusal("this shape reaches far past the page", "trim it"));
        }

        let mut clips = Vec::new();
        for clip in inherited.clips.iter().filter(|clip| !is_box_around(clip, bounds)) {
            self.count_segments(clip.elements().len(), inherited)?;
            clips.push(ArtPath(clip.clone()));
        }
        let layer = Layer { path: ArtPath(path), fill, stroke, clips, shown: inherited.shown };
        self.drawing.layers.push(layer);
        Ok(())
    }

    fn count_segments(&mut self, count: usize, inherited: &Inherited) -> Result<(), Refusal> {
        self.segment_count = self.segment_count.saturating_add(count);
        if self.segment_count > MOST_SEGMENTS {
            let cause = format!("the picture has more than {MOST_SEGMENTS} lines and curves");
            return Err(inherited.refusal(cause, "simplify it, or save it as a PNG"));
        }
        Ok(())
    }
}

fn flat_colour(paint: &Paint, inherited: &Inherited) -> Result<Colour, Refusal> {
    match paint {
        Paint::Color(colour) => Ok(Colour(colour.red, colour.green, colour.blue)),
        _ => Err(inherited.refusal("a gradient cannot be printed", "use one flat colour")),
    }
}

/// The area that a path fills, for the non-zero rule.
fn filled_area(
    path: &usvg::Path,
    to_cells: Affine,
    inherited: &Inherited,
) -> Result<BezPath, Refusal> {
    let line = to_cells * bezier_path(path.data());
    if path.fill().is_none_or(|fill| fill.rule() == FillRule::NonZero) {
        return Ok(contours_of(&line).into_iter().flatten().collect());
    }
    as_non_zero(&line).ok_or_else(|| {
        let cause = format!(
            "an even-odd fill cannot be printed if its outlines cross, or are more than \
             {MOST_CONTOURS}"
        );
        inherited.refusal(cause, "apply Union or Flatten to the path in your editor")
    })
}

/// The union of the shapes in a clip path.
fn clip_area(
    group: &usvg::Group,
    to_cells: Affine,
    inherited: &Inherited,
) -> Result<BezPath, Refusal> {
    if group.clip_path().is_some() {
        let cause = "a clip path whose own shapes are clipped cannot be printed";
        return Err(inherited.refusal(cause, "make one path of them in your editor"));
    }
    let to_cells = to_cells * affine(group.transform());
    let mut union = BezPath::new();
    for node in group.children() {
        let area = match node {
            Node::Group(inner) => clip_area(inner, to_cells, inherited)?,
            Node::Path(path) => filled_area(path, to_cells, inherited)?,
            _ => continue,
        };
        // Shapes that ran opposite ways would cancel where they overlap.
        union.extend(if area.area() < 0.0 { area.reverse_subpaths() } else { area });
    }
    Ok(union)
}
