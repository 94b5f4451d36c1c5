//! Items as `printpdf`'s drawing operations.
//!
//! PDF has y upwards, so every y is negated and a page moves its origin to the top.

use kurbo::{BezPath, PathEl, Point, QuadBez, Rect, Shape as _, Size, Vec2};
use printpdf::{
    Actions, BorderArray, Color, CurTransMat, Destination, DictItem, Greyscale, Line, LineCapStyle,
    LineDashPattern, LineJoinStyle, LinePoint, LinkAnnotation, Op, PaintMode, PdfFontHandle,
    Polygon, PolygonRing, Pt, Rgb, TextItem, TextMatrix, WindingOrder, XObjectId, XObjectTransform,
};

use super::fonts;
use crate::export::resources::Resources;
use crate::scene::{Colour, Glyph, Item, Link, Page, Run, Shape, Stroke, Symbol, Text};

pub(super) fn symbol_name(number: usize) -> XObjectId {
    XObjectId(format!("S{number}"))
}

pub(super) fn image_name(number: usize) -> XObjectId {
    XObjectId(format!("I{number}"))
}

pub(super) fn page(page: &Page, resources: &Resources) -> Vec<Op> {
    let Size { width, height } = page.picture.size;
    let mut writer = Writer::new(resources);
    let matrix = if page.is_upside_down {
        [-1.0, 0.0, 0.0, -1.0, width, 0.0]
    } else {
        [1.0, 0.0, 0.0, 1.0, 0.0, height]
    };
    writer.ops.push(Op::SetTransformationMatrix { matrix: CurTransMat::Raw(matrix.map(fine)) });
    // White is left to the paper.
    if page.background().is_some_and(|paper| paper != Colour::WHITE) {
        writer.shape(
            &Shape::filled(page.picture.size.to_rect().to_path(0.0), page.paper),
            Vec2::ZERO,
        );
    }
    writer.items(&page.picture.items, Vec2::ZERO);
    writer.ops
}

pub(super) fn links(page: &Page) -> impl Iterator<Item = Op> {
    page.links.iter().map(|link| annotation(link, page.picture.size.height))
}

pub(super) fn symbol(symbol: &Symbol, resources: &Resources) -> Vec<Op> {
    let mut writer = Writer::new(resources);
    writer.items(symbol.items(), Vec2::ZERO);
    writer.ops
}

fn annotation(link: &Link, page_height: f64) -> Op {
    let Rect { x0, y1, .. } = link.area;
    let area = printpdf::Rect::from_xywh(
        short(x0),
        short(page_height - y1),
        short(link.area.width()),
        short(link.area.height()),
    );
    let top_of_page = Destination::Xyz { page: link.page + 1, left: None, top: None, zoom: None };
    let no_border = Some(BorderArray::Solid([0.0; 3]));
    Op::LinkAnnotation {
        link: LinkAnnotation::new(area, Actions::Goto(top_of_page), no_border, None, None),
    }
}

/// Starts a span of glyphs for which this text is copied.
fn actual_text(text: &str) -> Op {
    let data =
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let map = [("ActualText".to_owned(), DictItem::String { data, literal: false })].into();
    Op::BeginMarkedContentWithProperties {
        tag: "Span".to_owned(),
        properties: DictItem::Dict { map },
    }
}

/// To a hundredth of a point, which is finer than any printer and keeps the file small.
fn short(value: f64) -> Pt {
    Pt(((value * 100.0).round() / 100.0 + 0.0) as f32)
}

/// To a thousandth, for colours and for errors that add up.
fn fine(value: f64) -> f32 {
    ((value * 1000.0).round() / 1000.0) as f32
}

fn point(at: Point) -> printpdf::Point {
    printpdf::Point { x: short(at.x), y: short(-at.y) }
}

/// Greys go as greys, since a press may print an RGB black in four inks.
fn colour(colour: Colour) -> Color {
    let [red, green, blue] =
        [colour.0, colour.1, colour.2].map(|channel| fine(f64::from(channel) / 255.0));
    if colour.is_grey() {
        Color::Greyscale(Greyscale::new(red, None))
    } else {
        Color::Rgb(Rgb::new(red, green, blue, None))
    }
}

/// The subpaths, with quadratic curves raised to cubic ones.
fn subpaths(path: &BezPath, by: Vec2) -> Vec<Line> {
    let (mut lines, mut current) = (Vec::<Line>::new(), Point::ZERO);
    for element in path.elements() {
        let points: &[Point] = match *element {
            PathEl::MoveTo(to) | PathEl::LineTo(to) => &[to],
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(current, control, to).raise();
                &[cubic.p1, cubic.p2, to]
            }
            PathEl::CurveTo(first, second, to) => &[first, second, to],
            PathEl::ClosePath => &[],
        };
        if matches!(element, PathEl::MoveTo(_)) {
            lines.push(Line { points: Vec::new(), is_closed: false });
        }
        let Some(line) = lines.last_mut() else { continue };
        line.is_closed = points.is_empty();
        let is_control = |nth: usize| nth + 1 < points.len();
        line.points.extend(
            points
                .iter()
                .enumerate()
                .map(|(nth, at)| LinePoint { p: point(*at + by), bezier: is_control(nth) }),
        );
        current = points.last().copied().unwrap_or(current);
    }
    lines
}

struct Writer<'a> {
    resources: &'a Resources<'a>,
    ops: Vec<Op>,
    /// What has been set, so that it is not set again.
    fill: Option<Colour>,
    stroke: Option<Stroke>,
}

impl<'a> Writer<'a> {
    /// Forms set the line style too, since some viewers do not pass it on to them.
    fn new(resources: &'a Resources) -> Self {
        let ops = vec![
            Op::SetLineCapStyle { cap: LineCapStyle::Round },
            Op::SetLineJoinStyle { join: LineJoinStyle::Round },
        ];
        Self { resources, ops, fill: None, stroke: None }
    }

    fn items(&mut self, items: &[Item], by: Vec2) {
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape, by),
                Item::Text(text) => {
                    for run in text.line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
                        self.set_fill(text.colour);
                        self.run(run, text, by);
                    }
                }
                Item::Image(image) => {
                    let name = image_name(self.resources.image_number(image));
                    self.use_object(name, by + Vec2::new(0.0, image.size.height), Some(image.size));
                }
                Item::Stamp(at, symbol) => self.use_object(
                    symbol_name(self.resources.symbol_number(symbol)),
                    *at + by,
                    None,
                ),
                Item::Group(at, items) => self.items(items, by + *at),
            }
        }
    }

    fn use_object(&mut self, id: XObjectId, at: Vec2, scale: Option<Size>) {
        let at = point(at.to_point());
        let transform = XObjectTransform {
            translate_x: Some(at.x),
            translate_y: Some(at.y),
            scale_x: scale.map(|size| short(size.width).0),
            scale_y: scale.map(|size| short(size.height).0),
            no_auto_scale: true,
            ..Default::default()
        };
        self.ops.push(Op::UseXobject { id, transform });
    }

    fn shape(&mut self, shape: &Shape, by: Vec2) {
        let mut lines = subpaths(&shape.path, by);
        if let Some(stroke) = shape.stroke.filter(|stroke| self.stroke != Some(*stroke)) {
            self.stroke = Some(stroke);
            let pattern = stroke.dash.into_iter().flatten().map(fine).collect();
            self.ops.extend([
                Op::SetOutlineColor { col: colour(stroke.colour) },
                Op::SetOutlineThickness { pt: short(stroke.width) },
                Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } },
            ]);
        }
        if let Some(fill) = shape.fill {
            self.set_fill(fill);
            // A polygon closes its last ring and no other, so it can stroke only a single closed
            // one.
            let is_stroked =
                shape.stroke.is_some() && matches!(&lines[..], [only] if only.is_closed);
            let rings = if is_stroked { std::mem::take(&mut lines) } else { lines.clone() };
            let rings = rings.into_iter().map(|line| PolygonRing { points: line.points }).collect();
            let mode = if is_stroked { PaintMode::FillStroke } else { PaintMode::Fill };
            self.ops.push(Op::DrawPolygon {
                polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero },
            });
        }
        if shape.stroke.is_some() {
            self.ops.extend(lines.into_iter().map(|line| Op::DrawLine { line }));
        }
    }

    fn run(&mut self, run: &Run, text: &Text, by: Vec2) {
        let (face, _, used) = self.resources.faces.get_full(&run.face).expect("it was noted");
        for (glyphs, actual) in fonts::stretches(used, &run.glyphs) {
            self.ops.extend(actual.map(actual_text));
            self.glyphs(glyphs, face, text, by);
            self.ops.extend(actual.map(|_| Op::EndMarkedContent));
        }
    }

    fn glyphs(&mut self, glyphs: &[Glyph], face: usize, text: &Text, by: Vec2) {
        let used = &self.resources.faces[face];
        // A new start is needed only where a glyph leaves the baseline, as an accent may.
        for glyphs in glyphs.chunk_by(|a, b| a.offset.y == b.offset.y) {
            let mut shown: Vec<_> =
                glyphs.iter().map(|glyph| fonts::codepoint(used, glyph.id)).collect();
            // The viewer's pen, in thousandths of an em. It moves by the widths in the file.
            let mut pen = glyphs[0].offset.x * 1000.0;
            for (shown, [glyph, next]) in shown.iter_mut().zip(glyphs.array_windows()) {
                pen += fonts::width(glyph.advance);
                let kern = (pen - next.offset.x * 1000.0).round();
                if kern.abs() >= 2.0 {
                    shown.offset = kern as f32;
                    pen -= kern;
                }
            }
            let offset = text.turning() * (glyphs[0].offset * text.size).to_point();
            let pos = point(text.at + by + offset.to_vec2());
            let start = match text.is_turned {
                true => Op::SetTextMatrix {
                    matrix: TextMatrix::Raw([0.0, -1.0, 1.0, 0.0, pos.x.0, pos.y.0]),
                },
                false => Op::SetTextCursor { pos },
            };
            self.ops.extend([
                Op::StartTextSection,
                Op::SetFont {
                    font: PdfFontHandle::External(fonts::name(face)),
                    size: Pt(fine(text.size)),
                },
                start,
                Op::ShowText { items: vec![TextItem::GlyphIds(shown)] },
                Op::EndTextSection,
            ]);
        }
    }

    fn set_fill(&mut self, fill: Colour) {
        if self.fill.replace(fill) != Some(fill) {
            self.ops.push(Op::SetFillColor { col: colour(fill) });
        }
    }
}
