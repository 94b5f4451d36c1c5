//! This is the [`Typeface`] of a TrueType or OpenType file. `skrifa` reads its metrics and
//! outlines, and `harfrust`, a port of HarfBuzz, shapes text with it.
//!
//! A font file measures in font units with y upwards. Everything that leaves this file is in ems
//! with y downwards.

use std::sync::Arc;

use foldhash::HashMap;
use harfrust::{
    Buffer, BufferFlags, Direction, Language, Script, ShapeOptions, ShapePlan, ShaperFont,
};
use kurbo::{Affine, BezPath, Rect, Vec2};
use skrifa::instance::{Location, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::face::{Face, FontFile, NOTDEF, ShapeCache, ShapedGlyph, Typeface};
use super::font::Font;
use super::font_collection;

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The contents of this face's [`ShapeCache`]. Making a plan takes longer than shaping a short
/// line.
type ShapePlans = HashMap<(Direction, Option<Script>), ShapePlan>;

const WEIGHT_AXIS: &str = "wght";

/// The number of characters at which a face's name is cut off.
const MAX_NAME_LENGTH: usize = 60;

struct OpenType {
    bytes: FontBytes,
    /// The index of the face within a font collection, or 0 for a file of one face.
    index: u32,
    /// Whether another face of the collection may replace this one, because the user named the file
    /// and not a face.
    may_switch_face: bool,
    /// The value on the weight axis, if the font is variable.
    weight: Option<f32>,
    /// The position on all axes of a variable font, in the form that `skrifa` takes.
    location: Location,
    shaper: harfrust::Font,
    units_per_em: f64,
}

impl Face {
    /// The face at `index` of a font file, or `None` if it cannot be read or has no outlines.
    pub fn new(bytes: FontBytes, index: u32) -> Option<Self> {
        OpenType::new(bytes, index, Font::Sans).map(Self::from_typeface)
    }

    /// The first face of a font file, or `None` if it cannot be read or has no outlines. If the
    /// file is a collection, [`Typeface::variant`] finds the face in it that suits each text.
    pub fn of_file(bytes: Vec<u8>) -> Option<Self> {
        let first = OpenType::new(Arc::new(bytes), 0, Font::Sans)?;
        Some(Self::from_typeface(OpenType { may_switch_face: true, ..first }))
    }
}

impl OpenType {
    /// Reads a face. A variable font is set to the weight that is nearest to that of `wanted`.
    fn new(bytes: FontBytes, index: u32, wanted: Font) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        // A font that has only bitmaps has no outline format.
        font.outline_glyphs().format()?;

        let weight = nearest_weight(&font, wanted);
        let variations = weight.map(|weight| (WEIGHT_AXIS, weight));
        let location = font.axes().location(variations);
        let units_per_em = font.metrics(Size::unscaled(), &location).units_per_em;
        if units_per_em == 0 {
            return None;
        }

        let shaper = harfrust::Font::new(bytes.clone(), index)?;
        let shaper = shaper.instance_builder().variations(variations).build();
        Some(Self {
            bytes,
            index,
            may_switch_face: false,
            weight,
            location,
            shaper,
            units_per_em: f64::from(units_per_em),
        })
    }

    fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.index).expect("`new` parsed these bytes")
    }

    /// The metrics of the glyphs, in font units.
    fn glyph_metrics(&self) -> GlyphMetrics<'_> {
        self.font().glyph_metrics(Size::unscaled(), &self.location)
    }
}

/// The weight on a variable font's axis that is nearest to that of `wanted`, or `None` if it has no
/// such axis. The font's default weight will not do, since that may be as light as Thin.
fn nearest_weight(font: &FontRef, wanted: Font) -> Option<f32> {
    let axis = font.axes().iter().find(|axis| axis.tag() == WEIGHT_AXIS)?;
    Some(wanted.weight().min(axis.max_value()).max(axis.min_value()))
}

/// Whether the `fsType` field of a font's OS/2 table forbids embedding a subset of its outlines.
fn forbids_embedding(fs_type: u16) -> bool {
    const RESTRICTED_LICENCE: u16 = 0x0002;
    const PREVIEW_AND_PRINT: u16 = 0x0004;
    const EDITABLE: u16 = 0x0008;
    const NO_SUBSETTING: u16 = 0x0100;
    const BITMAPS_ONLY: u16 = 0x0200;

    // If several usage permissions are set, the least strict one counts.
    let usage = fs_type & (RESTRICTED_LICENCE | PREVIEW_AND_PRINT | EDITABLE);
    usage == RESTRICTED_LICENCE || fs_type & (NO_SUBSETTING | BITMAPS_ONLY) != 0
}

impl Typeface for OpenType {
    fn file(&self) -> FontFile<'_> {
        let fs_type = self.font().os2().map_or(0, |table| table.fs_type());
        FontFile {
            bytes: self.bytes(),
            index: self.index,
            weight: self.weight,
            is_restricted: forbids_embedding(fs_type),
        }
    }

    fn variant(&self, font: Font, language: &str) -> Option<Face> {
        let index = if self.may_switch_face {
            font_collection::best_face(self.bytes(), font, language)?
        } else {
            self.index
        };
        if index == self.index && nearest_weight(&self.font(), font) == self.weight {
            return None;
        }
        Self::new(self.bytes.clone(), index, font).map(Face::from_typeface)
    }

    fn name(&self) -> String {
        let look_up = |id| self.font().localized_strings(id).english_or_first();
        // A variable font's PostScript name is that of its default weight, so it is named by its
        // family and the weight in use.
        let recorded = if self.weight.is_some() {
            look_up(StringId::TYPOGRAPHIC_FAMILY_NAME).or(look_up(StringId::FAMILY_NAME))
        } else {
            look_up(StringId::POSTSCRIPT_NAME)
        };

        let mut name = recorded.map(|name| name.to_string()).unwrap_or_default();
        name.retain(|character| character.is_ascii_alphanumeric() || character == '-');
        name.truncate(MAX_NAME_LENGTH);
        if name.is_empty() {
            name.push_str("Unnamed");
        }

        match self.weight {
            Some(weight) => format!("{name}_{weight:.0}wght"),
            None => name,
        }
    }

    fn glyph_of(&self, character: char) -> u16 {
        self.font().charmap().map(character).map_or(NOTDEF, |glyph| glyph.to_u32() as u16)
    }

    fn advance(&self, glyph: u16) -> f64 {
        let advance = self.glyph_metrics().advance_width(glyph.into()).unwrap_or(0.0);
        f64::from(advance) / self.units_per_em
    }

    fn ink(&self, glyph: u16) -> Option<Rect> {
        let bounds = self.glyph_metrics().bounds(glyph.into())?;
        let [left, top, right, bottom] =
            [bounds.x_min, -bounds.y_max, bounds.x_max, -bounds.y_min].map(f64::from);
        let ink = Rect::new(left, top, right, bottom).scale_from_origin(1.0 / self.units_per_em);
        (ink.area() > 0.0).then_some(ink)
    }

    fn outline(&self, glyph: u16) -> BezPath {
        let Some(outline) = self.font().outline_glyphs().get(glyph.into()) else {
            return BezPath::new();
        };
        let mut pen = PathPen(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), &self.location);
        match outline.draw(settings, &mut pen) {
            Ok(_) => Affine::FLIP_Y * Affine::scale(1.0 / self.units_per_em) * pen.0,
            Err(_) => BezPath::new(),
        }
    }

    fn shape(
        &self,
        text: &str,
        is_rtl: bool,
        language: &str,
        cache: &mut ShapeCache,
    ) -> Option<Vec<ShapedGlyph>> {
        let language = Language::new(language);
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_language(language.clone());
        buffer.guess_segment_properties();

        // Standard ligatures are turned off. In the move `fl1`, one would make a single glyph of
        // the car and the direction.
        let features = [harfrust::Feature::new(harfrust::Tag::new(b"liga"), 0, ..)];
        let direction = buffer.direction();
        let script = buffer.script();
        let cache = cache.get_or_insert_with(|| Box::<ShapePlans>::default());
        let plans = cache.downcast_mut::<ShapePlans>()?;
        let plan = plans.entry((direction, script)).or_insert_with(|| {
            ShapePlan::new(&self.shaper, direction, script, language.as_ref(), &features)
        });

        let options = ShapeOptions::new().features(&features).plan(Some(plan));
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options).ok()?;

        let in_ems = |units: i32| f64::from(units) / self.units_per_em;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let shaped = glyphs.map(|(info, position)| ShapedGlyph {
            id: info.glyph_id as u16,
            cluster: info.cluster as usize,
            offset: Vec2::new(in_ems(position.x_offset), -in_ems(position.y_offset)),
            advance: in_ems(position.x_advance),
        });
        Some(shaped.collect())
    }
}

/// Collects the outline that `skrifa` draws, in font units.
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
