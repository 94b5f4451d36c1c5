//! One font face: its glyphs, their widths and their outlines. All measures are in ems, with y
//! downwards.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use kurbo::{BezPath, Rect, Vec2};

use super::font::Font;

/// Clones are the same face.
#[derive(Clone)]
pub(crate) struct Face(Arc<dyn Typeface>);

/// What a face keeps from one line of a document to the next.
pub(crate) type ShapeCache = Option<Box<dyn Any + Send>>;

/// The glyph 0 stands for a character that the face lacks.
pub(crate) trait Typeface: Send + Sync {
    fn file(&self) -> FontFile<'_> {
        FontFile::default()
    }

    /// The face of the same file that suits some text better, if there is one: another member of a
    /// collection, or another weight of a variable font.
    fn variant(&self, _font: Font, _language: &str) -> Option<Face> {
        None
    }

    /// The PostScript name, kept to characters that are safe in every file type.
    fn name(&self) -> String;

    /// A character's nominal glyph, which shaping may replace.
    fn glyph_of(&self, character: char) -> u16;

    fn has(&self, character: char) -> bool {
        self.glyph_of(character) != 0
    }

    fn advance(&self, glyph: u16) -> f64;

    /// The box around a glyph's ink, or none for a space.
    fn ink(&self, glyph: u16) -> Option<Rect>;

    /// The glyph with its origin on the baseline. A damaged glyph comes out empty.
    fn outline(&self, glyph: u16) -> BezPath;

    /// The glyphs of a text of one direction, from left to right.
    fn shape(
        &self,
        text: &str,
        is_rtl: bool,
        language: &str,
        cache: &mut ShapeCache,
    ) -> Option<Vec<Shaped>>;
}

/// What it takes to embed a face.
#[derive(Default)]
pub(crate) struct FontFile<'a> {
    pub bytes: &'a [u8],
    /// Which face of a collection it is.
    pub index: u32,
    /// For a variable font, its place on the `wght` axis.
    pub weight: Option<f32>,
    /// Whether its `fsType` forbids embedding a subset of its outlines.
    pub is_restricted: bool,
}

pub(crate) struct Shaped {
    pub id: u16,
    /// The offset in the text of the first character that it belongs to.
    pub cluster: usize,
    pub offset: Vec2,
    pub advance: f64,
}

impl Face {
    pub(super) fn of(typeface: impl Typeface + 'static) -> Self {
        Self(Arc::new(typeface))
    }
}

impl Deref for Face {
    type Target = dyn Typeface;

    fn deref(&self) -> &Self::Target {
        &*self.0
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
        Arc::as_ptr(&self.0).cast::<()>().hash(hasher);
    }
}
