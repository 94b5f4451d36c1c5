//! A face as plain outlines, one for each character. It is enough for the labels of pieces, and
//! needs no code that reads or shapes a font.
//!
//! As text, a line holds a character's code point, its advance and its SVG path, in thousandths
//! of an em. The first line is the box that stands for any other character.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _, Vec2};

use super::face::{Face, ShapeCache, Shaped, Typeface};

const PER_EM: f64 = 1000.0;

struct Stencils(Vec<Stencil>);

struct Stencil {
    character: char,
    advance: f64,
    outline: BezPath,
}

impl Face {
    /// The stencils of those characters that the face has.
    pub fn to_stencils(&self, characters: &str) -> String {
        let glyph_of = |character: char| {
            let shaped = self.shape(&character.to_string(), false, "", &mut None)?;
            Some((character, shaped.first().filter(|glyph| glyph.id != 0)?.id))
        };
        let line = |(character, glyph): (char, u16)| {
            let outline = BezPath::from_iter(self.outline(glyph).iter().map(in_thousandths));
            format!(
                "{} {} {}\n",
                u32::from(character),
                (self.advance(glyph) * PER_EM).round(),
                outline.to_svg()
            )
        };
        [('\0', 0)].into_iter().chain(characters.chars().filter_map(glyph_of)).map(line).collect()
    }

    pub fn of_stencils(text: &str) -> Option<Self> {
        let stencil = |line: &str| {
            let mut fields = line.splitn(3, ' ');
            Some(Stencil {
                character: char::from_u32(fields.next()?.parse().ok()?)?,
                advance: f64::from(fields.next()?.parse::<u16>().ok()?) / PER_EM,
                outline: Affine::scale(1.0 / PER_EM) * BezPath::from_svg(fields.next()?).ok()?,
            })
        };
        let stencils = text.lines().map(stencil).collect::<Option<Vec<_>>>()?;
        (1..=usize::from(u16::MAX)).contains(&stencils.len()).then(|| Self::of(Stencils(stencils)))
    }
}

fn in_thousandths(element: PathEl) -> PathEl {
    let at = |point: Point| (point.to_vec2() * PER_EM).round().to_point();
    match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathEl::LineTo(to) => PathEl::LineTo(at(to)),
        PathEl::QuadTo(via, to) => PathEl::QuadTo(at(via), at(to)),
        PathEl::CurveTo(first, second, to) => PathEl::CurveTo(at(first), at(second), at(to)),
        PathEl::ClosePath => PathEl::ClosePath,
    }
}

impl Typeface for Stencils {
    fn name(&self) -> String {
        "Stencils".to_owned()
    }

    fn glyph_of(&self, character: char) -> u16 {
        self.0.iter().position(|stencil| stencil.character == character).unwrap_or(0) as u16
    }

    fn advance(&self, glyph: u16) -> f64 {
        self.0[usize::from(glyph)].advance
    }

    fn ink(&self, glyph: u16) -> Option<Rect> {
        Some(self.0[usize::from(glyph)].outline.bounding_box()).filter(|ink| ink.area() > 0.0)
    }

    fn outline(&self, glyph: u16) -> BezPath {
        self.0[usize::from(glyph)].outline.clone()
    }

    fn shape(&self, text: &str, _: bool, _: &str, _: &mut ShapeCache) -> Option<Vec<Shaped>> {
        let shaped = text.char_indices().map(|(cluster, character)| {
            let id = self.glyph_of(character);
            Shaped { id, cluster, offset: Vec2::ZERO, advance: self.advance(id) }
        });
        Some(shaped.collect())
    }
}
