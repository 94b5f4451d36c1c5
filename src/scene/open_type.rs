//! A face of a TrueType or OpenType file, read by `skrifa` and shaped by `harfrust`.

use std::sync::Arc;

use foldhash::HashMap;
use harfrust::{
    Buffer, BufferFlags, Direction, Language, Script, ShapeOptions, ShapePlan, ShaperFont,
};
use kurbo::{Affine, BezPath, Rect, Vec2};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::collection;
use super::face::{Face, FontFile, ShapeCache, Shaped, Typeface};
use super::font::Font;

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
/// Looking these up in a font takes longer than shaping a short line does.
type Plans = HashMap<(Direction, Option<Script>), ShapePlan>;

const WEIGHT_AXIS: &str = "wght";

struct OpenType {
    bytes: FontBytes,
    index: u32,
    /// Whether another face of the file will do, since nobody named this one.
    is_open_choice: bool,
    /// For a variable font.
    weight: Option<f32>,
    location: Location,
    shaper: harfrust::Font,
    units_per_em: f64,
}

impl Face {
    /// The face at `index` of a font file, if it is one that has outlines.
    pub fn new(bytes: FontBytes, index: u32) -> Option<Self> {
        OpenType::new(bytes, index, Font::Sans).map(Self::of)
    }

    /// A font file, if it is one. Of a collection, each text gets the face that suits it.
    pub fn of_file(bytes: Vec<u8>) -> Option<Self> {
        let first = OpenType::new(Arc::new(bytes), 0, Font::Sans)?;
        Some(Self::of(OpenType { is_open_choice: true, ..first }))
    }
}

impl OpenType {
    fn new(bytes: FontBytes, index: u32, wanted: Font) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        font.outline_glyphs().format()?;
        let weight = weight_for(&font, wanted);
        let variations = weight.map(|weight| (WEIGHT_AXIS, weight));
        let location = font.axes().location(variations);
        let units_per_em = f64::from(font.metrics(Size::unscaled(), &location).units_per_em);
        let shaper = harfrust::Font::new(bytes.clone(), index)?;
        let shaper = shaper.instance_builder().variations(variations).build();
        let is_open_choice = false;
        (units_per_em > 0.0).then_some(Self {
            bytes,
            index,
            is_open_choice,
            weight,
            location,
            shaper,
            units_per_em,
        })
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).expect("`new` parsed these bytes")
    }
}

/// The nearest that a variable font has. Its own default may be as light as Thin.
fn weight_for(font: &FontRef, wanted: Font) -> Option<f32> {
    let axis = font.axes().iter().find(|axis| axis.tag() == WEIGHT_AXIS)?;
    Some(wanted.weight().min(axis.max_value()).max(axis.min_value()))
}

impl Typeface for OpenType {
    fn file(&self) -> FontFile<'_> {
        let permissions = self.font().os2().map_or(0, |table| table.fs_type());
        // Of the licence's bits the least strict one counts. The others ban subsets and outlines.
        let is_restricted = permissions & 0x000e == 0x0002 || permissions & 0x0300 != 0;
        FontFile {
            bytes: (*self.bytes).as_ref(),
            index: self.index,
            weight: self.weight,
            is_restricted,
        }
    }

    fn variant(&self, font: Font, language: &str) -> Option<Face> {
        let index = match self.is_open_choice {
            true => collection::best_face((*self.bytes).as_ref(), font, language)?,
            false => self.index,
        };
        let is_same = index == self.index && weight_for(&self.font(), font) == self.weight;
        (!is_same).then(|| Self::new(self.bytes.clone(), index, font).map(Face::of))?
    }

    fn name(&self) -> String {
        let named = |id| self.font().localized_strings(id).english_or_first();
        // A variable font's own name is that of its default weight.
        let name = match self.weight {
            Some(_) => named(StringId::TYPOGRAPHIC_FAMILY_NAME).or(named(StringId::FAMILY_NAME)),
            None => named(StringId::POSTSCRIPT_NAME),
        };
        let safe = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
        let name: String =
            name.iter().flat_map(|name| name.chars()).filter(safe).take(60).collect();
        let name = if name.is_empty() { "Unnamed".to_owned() } else { name };
        self.weight.into_iter().fold(name, |name, weight| format!("{name}_{weight:.0}wght"))
    }

    fn glyph_of(&self, character: char) -> u16 {
        self.font().charmap().map(character).map_or(0, |glyph| glyph.to_u32() as u16)
    }

    fn advance(&self, glyph: u16) -> f64 {
        let metrics = self.font().glyph_metrics(Size::unscaled(), &self.location);
        f64::from(metrics.advance_width(glyph.into()).unwrap_or(0.0)) / self.units_per_em
    }

    fn ink(&self, glyph: u16) -> Option<Rect> {
        let metrics = self.font().glyph_metrics(Size::unscaled(), &self.location);
        let bounds = metrics.bounds(glyph.into())?;
        let [x0, y0, x1, y1] =
            [bounds.x_min, -bounds.y_max, bounds.x_max, -bounds.y_min].map(f64::from);
        Some(Rect::new(x0, y0, x1, y1).scale_from_origin(1.0 / self.units_per_em))
            .filter(|ink| ink.area() > 0.0)
    }

    fn outline(&self, glyph: u16) -> BezPath {
        let mut pen = PathPen(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), &self.location);
        let outline = self.font().outline_glyphs().get(glyph.into());
        match outline.map(|outline| outline.draw(settings, &mut pen)) {
            Some(Ok(_)) => Affine::FLIP_Y * Affine::scale(1.0 / self.units_per_em) * pen.0,
            _ => BezPath::new(),
        }
    }

    fn shape(
        &self,
        text: &str,
        is_rtl: bool,
        language: &str,
        cache: &mut ShapeCache,
    ) -> Option<Vec<Shaped>> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let language = Language::new(language);
        buffer.set_language(language.clone());
        buffer.guess_segment_properties();
        // A ligature would make one glyph of the car and the direction in `fl1`.
        let features = [harfrust::Feature::new(harfrust::Tag::new(b"liga"), 0, ..)];
        let (direction, script) = (buffer.direction(), buffer.script());
        let plans = cache.get_or_insert_with(|| Box::<Plans>::default()).downcast_mut::<Plans>()?;
        let plan = plans.entry((direction, script)).or_insert_with(|| {
            ShapePlan::new(&self.shaper, direction, script, language.as_ref(), &features)
        });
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
