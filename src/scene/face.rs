//! One font face: its glyphs, their widths and their outlines. All measures are in ems.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// Clones are the same face.
#[derive(Clone)]
pub(crate) struct Face(Arc<Loaded>);

struct Loaded {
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
        (units_per_em > 0.0).then(|| Self(Arc::new(Loaded { bytes, index, shaper, units_per_em })))
    }

    /// The first face of a font file, if it is one.
    pub fn of_file(bytes: Vec<u8>) -> Option<Self> {
        Self::new(Arc::new(bytes), 0)
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.0.index).expect("`new` parsed these bytes")
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.0.bytes).as_ref()
    }

    /// Which face of its file this is.
    pub fn index(&self) -> u32 {
        self.0.index
    }

    pub(super) fn shaper(&self) -> &harfrust::Font {
        &self.0.shaper
    }

    pub(super) fn units_per_em(&self) -> f64 {
        self.0.units_per_em
    }

    /// The PostScript name, kept to characters that are safe in every file type.
    pub fn name(&self) -> String {
        let name = self.font().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let safe = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
        let name: String =
            name.iter().flat_map(|name| name.chars()).filter(safe).take(60).collect();
        if name.is_empty() { "Unnamed".to_owned() } else { name }
    }

    pub fn has(&self, character: char) -> bool {
        self.font().charmap().map(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    pub fn advance(&self, glyph: u16) -> f64 {
        let metrics = self.font().glyph_metrics(Size::unscaled(), LocationRef::default());
        f64::from(metrics.advance_width(glyph.into()).unwrap_or(0.0)) / self.units_per_em()
    }

    /// The box around a glyph's ink, or none for a space. Like the outline, it has y downwards.
    pub(super) fn ink(&self, glyph: u16) -> Option<Rect> {
        let metrics = self.font().glyph_metrics(Size::unscaled(), LocationRef::default());
        let bounds = metrics.bounds(glyph.into())?;
        let [x0, y0, x1, y1] =
            [bounds.x_min, -bounds.y_max, bounds.x_max, -bounds.y_min].map(f64::from);
        Some(Rect::new(x0, y0, x1, y1).scale_from_origin(1.0 / self.units_per_em()))
            .filter(|ink| ink.area() > 0.0)
    }

    /// The glyph with its origin on the baseline. A damaged glyph comes out empty.
    pub fn outline(&self, glyph: u16) -> BezPath {
        let mut pen = PathPen(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        let outline = self.font().outline_glyphs().get(glyph.into());
        match outline.map(|outline| outline.draw(settings, &mut pen)) {
            Some(Ok(_)) => Affine::FLIP_Y * Affine::scale(1.0 / self.units_per_em()) * pen.0,
            _ => BezPath::new(),
        }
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

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Face {}

impl Hash for Face {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}
