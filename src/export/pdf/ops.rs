//! This file turns a scene's items into the drawing operations of `printpdf`.
//!
//! Images and symbols are XObjects, which are stored once and painted by name. Every `offset` is
//! the sum of the translations of the groups around an item.

use kurbo::{BezPath, Shape as _, Size, Vec2};
use printpdf::{
    CurTransMat, Line, LineCapStyle, LineDashPattern, LineJoinStyle, Op, PaintMode, Polygon,
    PolygonRing, WindingOrder, XObjectId, XObjectTransform,
};

use super::colours::Colours;
use super::convert::{self, three_places};
use super::text::RunWriter;
use crate::export::resources::Resources;
use crate::scene::{Colour, Image, Item, Page, Shape, Stroke, Symbol, Text};

/// The name by which pages call the symbol with this number.
pub(super) fn symbol_name(number: usize) -> XObjectId {
    XObjectId(format!("S{number}"))
}

/// The name by which pages call the image with this number.
pub(super) fn image_name(number: usize) -> XObjectId {
    XObjectId(format!("I{number}"))
}

/// The operations that draw a page.
pub(super) fn for_page(page: &Page, resources: &Resources, colours: &Colours) -> Vec<Op> {
    let size = page.picture.size;
    let mut writer = Writer::new(resources, colours);

    // The origin moves to the top left corner, or to the opposite one on a page that is upside
    // down.
    let matrix = if page.is_upside_down {
        [-1.0, 0.0, 0.0, -1.0, size.width, 0.0]
    } else {
        [1.0, 0.0, 0.0, 1.0, 0.0, size.height]
    };
    let matrix = CurTransMat::Raw(matrix.map(three_places));
    writer.ops.push(Op::SetTransformationMatrix { matrix });

    // A white background is left to the paper.
    if let Some(background) = page.background()
        && background != Colour::WHITE
    {
        writer.write_shape(&Shape::filled(size.to_rect().to_path(0.0), background), Vec2::ZERO);
    }

    writer.write_items(&page.picture.items, Vec2::ZERO);
    writer.ops
}

/// The operations of a symbol's form XObject.
pub(super) fn for_symbol(symbol: &Symbol, resources: &Resources, colours: &Colours) -> Vec<Op> {
    let mut writer = Writer::new(resources, colours);
    writer.write_items(symbol.items(), Vec2::ZERO);
    writer.ops
}

struct Writer<'a> {
    resources: &'a Resources<'a>,
    colours: &'a Colours,
    ops: Vec<Op>,
    /// The fill colour that was set last, which need not be set again.
    current_fill: Option<Colour>,
    /// The stroke that was set last, which need not be set again.
    current_stroke: Option<Stroke>,
}

impl<'a> Writer<'a> {
    fn new(resources: &'a Resources, colours: &'a Colours) -> Self {
        // A form should inherit caps and joins from its page, but some viewers do not pass them on.
        let ops = vec![
            Op::SetLineCapStyle { cap: LineCapStyle::Round },
            Op::SetLineJoinStyle { join: LineJoinStyle::Round },
        ];
        Self { resources, colours, ops, current_fill: None, current_stroke: None }
    }

    fn write_items(&mut self, items: &[Item], offset: Vec2) {
        for item in items {
            match item {
                Item::Shape(shape) => self.write_shape(shape, offset),
                Item::Text(text) => self.write_text(text, offset),
                Item::Image(image) => self.write_image(image, offset),
                Item::Stamp(at, symbol) => {
                    let name = symbol_name(self.resources.symbol_number(symbol));
                    self.paint_xobject(name, *at + offset, None);
                }
                Item::Group(at, items) => self.write_items(items, offset + *at),
                Item::Clip(path, items) => self.write_clipped(path, items, offset),
            }
        }
    }

    fn write_clipped(&mut self, path: &BezPath, items: &[Item], offset: Vec2) {
        // Restoring the graphics state ends the clip, and also brings back the colours.
        let colours = (self.current_fill, self.current_stroke);
        self.ops.push(Op::SaveGraphicsState);
        self.draw_polygon(convert::subpaths(path, offset), PaintMode::Clip);
        self.write_items(items, offset);
        self.ops.push(Op::RestoreGraphicsState);
        (self.current_fill, self.current_stroke) = colours;
    }

    fn write_shape(&mut self, shape: &Shape, offset: Vec2) {
        if let Some(stroke) = shape.stroke {
            self.set_stroke(stroke);
        }
        if let Some(fill) = shape.fill {
            self.set_fill(fill);
        }

        let subpaths = convert::subpaths(&shape.path, offset);
        // A polygon of `printpdf` closes its last ring and no other. So it can stroke a path
        // correctly only if that is a single closed ring.
        let is_one_ring = matches!(&subpaths[..], [only] if only.is_closed);
        match (shape.fill, shape.stroke) {
            (None, None) => {}
            (Some(_), None) => self.draw_polygon(subpaths, PaintMode::Fill),
            (None, Some(_)) => self.draw_lines(subpaths),
            (Some(_), Some(_)) if is_one_ring => self.draw_polygon(subpaths, PaintMode::FillStroke),
            (Some(_), Some(_)) => {
                self.draw_polygon(subpaths.clone(), PaintMode::Fill);
                self.draw_lines(subpaths);
            }
        }
    }

    fn draw_polygon(&mut self, subpaths: Vec<Line>, mode: PaintMode) {
        let rings = subpaths.into_iter().map(|line| PolygonRing { points: line.points }).collect();
        let polygon = Polygon { rings, mode, winding_order: WindingOrder::NonZero };
        self.ops.push(Op::DrawPolygon { polygon });
    }

    fn draw_lines(&mut self, subpaths: Vec<Line>) {
        self.ops.extend(subpaths.into_iter().map(|line| Op::DrawLine { line }));
    }

    fn write_text(&mut self, text: &Text, offset: Vec2) {
        for run in text.line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
            self.set_fill(text.colour);
            RunWriter::new(run, text, offset, self.resources).write(&mut self.ops);
        }
    }

    /// An image XObject fills the unit square, and has its origin at its bottom left corner.
    fn write_image(&mut self, image: &Image, top_left: Vec2) {
        let name = image_name(self.resources.image_number(image));
        let bottom_left = top_left + Vec2::new(0.0, image.size.height);
        self.paint_xobject(name, bottom_left, Some(image.size));
    }

    fn paint_xobject(&mut self, id: XObjectId, origin: Vec2, scale: Option<Size>) {
        let origin = convert::point(origin.to_point());
        let transform = XObjectTransform {
            translate_x: Some(origin.x),
            translate_y: Some(origin.y),
            scale_x: scale.map(|size| convert::length(size.width).0),
            scale_y: scale.map(|size| convert::length(size.height).0),
            no_auto_scale: true,
            ..Default::default()
        };
        self.ops.push(Op::UseXobject { id, transform });
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.current_fill != Some(colour) {
            self.current_fill = Some(colour);
            self.ops.push(Op::SetFillColor { col: self.colours.convert(colour) });
        }
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        if self.current_stroke == Some(stroke) {
            return;
        }
        self.current_stroke = Some(stroke);

        // An empty pattern gives a solid line.
        let pattern = stroke.dash.into_iter().flatten().map(three_places).collect();
        self.ops.extend([
            Op::SetOutlineColor { col: self.colours.convert(stroke.colour) },
            Op::SetOutlineThickness { pt: convert::length(stroke.width) },
            Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } },
        ]);
    }
}
