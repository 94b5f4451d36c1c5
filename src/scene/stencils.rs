//! Stencils are a face reduced to one plain outline for each character, without kerning or shaping.
//! That is enough for the labels of pieces, so the browser app's small engine can draw boards
//! without a font file or the code that reads one.
//!
//! Stencils are passed around as text, with one line for each character. A line has the character's
//! code point, its advance and its outline as SVG path data, separated by spaces. Lengths are in
//! thousandths of an em. A glyph's id is the index of its line, so the first line is the `.notdef`
//! box that stands for any other character.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _, Vec2};

use super::face::{Face, NOTDEF, ShapeCache, ShapedGlyph, Typeface};

/// The number of units in an em, in the text format.
const UNITS_PER_EM: f64 = 1000.0;

/// The stencils of a face, indexed by glyph id.
struct Stencils(Vec<Stencil>);

/// The glyph for one character, measured in ems.
struct Stencil {
    character: char,
    advance: f64,
    outline: BezPath,
}

impl Face {
    /// Writes the stencils of those of the characters that the face has.
    pub fn to_stencils(&self, characters: &str) -> String {
        let mut text = self.stencil_line('\0', NOTDEF);
        for character in characters.chars() {
            if let Some(glyph) = self.shape_alone(character) {
                text += &self.stencil_line(character, glyph);
            }
        }
        text
    }

    /// Reads what [`to_stencils`](Self::to_stencils) wrote, or returns `None` if it is malformed.
    pub fn of_stencils(text: &str) -> Option<Self> {
        let stencils: Vec<Stencil> = text.lines().map(Stencil::parse).collect::<Option<_>>()?;
        if stencils.is_empty() || stencils.len() > usize::from(u16::MAX) {
            return None;
        }
        Some(Self::from_typeface(Stencils(stencils)))
    }

    /// The first glyph that shaping makes of a lone character, if the face has the character.
    fn shape_alone(&self, character: char) -> Option<u16> {
        let is_rtl = false;
        let shaped = self.shape(&character.to_string(), is_rtl, "", &mut None)?;
        let glyph = shaped.first()?.id;
        (glyph != NOTDEF).then_some(glyph)
    }

    fn stencil_line(&self, character: char, glyph: u16) -> String {
        let code_point = u32::from(character);
        let advance = (self.advance(glyph) * UNITS_PER_EM).round();
        let outline: BezPath = self.outline(glyph).iter().map(in_whole_units).collect();
        format!("{code_point} {advance} {}\n", outline.to_svg())
    }
}

impl Stencil {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.splitn(3, ' ');
        let code_point: u32 = fields.next()?.parse().ok()?;
        let advance: u16 = fields.next()?.parse().ok()?;
        let outline = BezPath::from_svg(fields.next()?).ok()?;
        Some(Self {
            character: char::from_u32(code_point)?,
            advance: f64::from(advance) / UNITS_PER_EM,
            outline: Affine::scale(1.0 / UNITS_PER_EM) * outline,
        })
    }
}

/// Converts an element of a path from ems to whole units of the text format.
fn in_whole_units(element: PathEl) -> PathEl {
    let convert = |point: Point| (point.to_vec2() * UNITS_PER_EM).round().to_point();
    match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(convert(to)),
        PathEl::LineTo(to) => PathEl::LineTo(convert(to)),
        PathEl::QuadTo(control, to) => PathEl::QuadTo(convert(control), convert(to)),
        PathEl::CurveTo(first, second, to) => {
            PathEl::CurveTo(convert(first), convert(second), convert(to))
        }
        PathEl::ClosePath => PathEl::ClosePath,
    }
}

impl Typeface for Stencils {
    fn name(&self) -> String {
        "Stencils".to_owned()
    }

    fn glyph_of(&self, character: char) -> u16 {
        let index = self.0.iter().position(|stencil| stencil.character == character);
        index.map_or(NOTDEF, |index| index as u16)
    }

    fn advance(&self, glyph: u16) -> f64 {
        self.0[usize::from(glyph)].advance
    }

    fn ink(&self, glyph: u16) -> Option<Rect> {
        let ink = self.0[usize::from(glyph)].outline.bounding_box();
        (ink.area() > 0.0).then_some(ink)
    }

    fn outline(&self, glyph: u16) -> BezPath {
        self.0[usize::from(glyph)].outline.clone()
    }

    /// Each character becomes one glyph, in the order of the text whatever its direction.
    fn shape(
        &self,
        text: &str,
        _is_rtl: bool,
        _language: &str,
        _cache: &mut ShapeCache,
    ) -> Option<Vec<ShapedGlyph>> {
        let shaped = text.char_indices().map(|(cluster, character)| {
            let id = self.glyph_of(character);
            ShapedGlyph { id, cluster, offset: Vec2::ZERO, advance: self.advance(id) }
        });
        Some(shaped.collect())
    }
}
