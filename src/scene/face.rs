//! One font face: its glyphs, their widths and their outlines. All measures are in ems, with y
//! downwards.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use kurbo::{BezPath, Rect, Vec2};

/// Clones are the same face.
#[derive(Clone)]
pub(crate) struct Face(Arc<dyn Typeface>);

/// What a face keeps from one line of a document to the next.
pub(crate) type ShapeCache = Option<Box<dyn Any + Send>>;

/// The glyph 0 stands for a character that the face lacks.
pub(crate) trait Typeface: Send + Sync {
    /// The bytes of its font file, and which face of that it is.
    fn file(&self) -> (&[u8], u32);

    /// The PostScript name, kept to characters that are safe in every file type.
    fn name(&self) -> String;

    fn has(&self, character: char) -> bool;

    fn advance(&self, glyph: u16) -> f64;

    /// The box around a glyph's ink, or none for a space.
    fn ink(&self, glyph: u16) -> Option<Rect>;

    /// The glyph with its origin on the baseline. A damaged glyph comes out empty.
    fn outline(&self, glyph: u16) -> BezPath;

    /// The glyphs of a text of one direction, from left to right.
    fn shape(&self, text: &str, is_rtl: bool, cache: &mut ShapeCache) -> Option<Vec<Shaped>>;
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
