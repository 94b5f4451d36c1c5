//! A face of a TrueType or OpenType file, read by `skrifa` and shaped by `harfrust`.

use std::sync::Arc;

use foldhash::HashMap;
use harfrust::{Buffer, BufferFlags, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use kurbo::{Affine, BezPath, Rect, Vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::face::{Face, ShapeCache, Shaped, Typeface};

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
/// Looking these up in a font takes longer than shaping a short line does.
type Plans = HashMap<(Direction, Option<Script>), ShapePlan>;

struct OpenType {
    bytes: FontBytes,
    index: u32,
    shaper: harfrust::Font,
    units_per_em: f64,
}

impl Face {
    /// The face at `index` of a font file, if it is one that has outlines.
    pub fn new(bytes: FontBytes, index: u32) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        font.outline_glyphs().format()?;
        let units_per_em =
            f64::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        let shaper = harfrust::Font::new(bytes.clone(), index)?;
        (units_per_em > 0.0).then(|| Self::of(OpenType { bytes, index, shaper, units_per_em }))
    }

    /// The first face of a font file, if it is one.
    pub fn of_file(bytes: Vec<u8>) -> Option<Self> {
        Self::new(Arc::new(bytes), 0)
    }
}

impl OpenType {
    fn font(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).expect("`new` parsed these bytes")
    }
}

impl Typeface for OpenType {
    fn file(&self) -> (&[u8], u32) {
        ((*self.bytes).as_ref(), self.index)
    }

    fn name(&self) -> String {
        let name = self.font().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let safe = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
        let name: String =
            name.iter().flat_map(|name| name.chars()).filter(safe).take(60).collect();
        if name.is_empty() { "Unnamed".to_owned() } else { name }
    }

    fn has(&self, character: char) -> bool {
        self.font().charmap().map(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    fn advance(&self, glyph: u16) -> f64 {
        let metrics = self.font().glyph_metrics(Size::unscaled(), LocationRef::default());
        f64::from(metrics.advance_width(glyph.into()).unwrap_or(0.0)) / self.units_per_em
    }

    fn ink(&self, glyph: u16) -> Option<Rect> {
        let metrics = self.font().glyph_metrics(Size::unscaled(), LocationRef::default());
        let bounds = metrics.bounds(glyph.into())?;
        let [x0, y0, x1, y1] =
            [bounds.x_min, -bounds.y_max, bounds.x_max, -bounds.y_min].map(f64::from);
        Some(Rect::new(x0, y0, x1, y1).scale_from_origin(1.0 / self.units_per_em))
            .filter(|ink| ink.area() > 0.0)
    }

    fn outline(&self, glyph: u16) -> BezPath {
        let mut pen = PathPen(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        let outline = self.font().outline_glyphs().get(glyph.into());
        match outline.map(|outline| outline.draw(settings, &mut pen)) {
            Some(Ok(_)) => Affine::FLIP_Y * Affine::scale(1.0 / self.units_per_em) * pen.0,
            _ => BezPath::new(),
        }
    }

    fn shape(&self, text: &str, is_rtl: bool, cache: &mut ShapeCache) -> Option<Vec<Shaped>> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        // A ligature would make one glyph of the car and the direction in `fl1`.
        let features = [harfrust::Feature::new(harfrust::Tag::new(b"liga"), 0, ..)];
        let (direction, script) = (buffer.direction(), buffer.script());
        let plans = cache.get_or_insert_with(|| Box::<Plans>::default()).downcast_mut::<Plans>()?;
        let plan = plans
            .entry((direction, script))
            .or_insert_with(|| ShapePlan::new(&self.shaper, direction, script, None, &features));
        let options = ShapeOptions::new().features(&features).plan(Some(plan));
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options).ok()?;

        let ems = |units: i32| f64::from(units) / self.units_per_em;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let shaped = glyphs.map(|(info, position)| Shaped {
            id: info.glyph_id as u16,
            cluster: info.cluster as usize,
            offset: Vec2::new(ems(position.x_offset), -ems(position.y_offset)),
            advance: ems(position.x_advance),
        });
        Some(shaped.collect())
    }
}

struct PathPen(BezPath);

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
