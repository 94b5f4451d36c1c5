//! A face is one set of glyphs, such as Fira Sans Bold, with their widths and outlines.
//!
//! [`Typeface`] is a trait so that a program which only uses stencils (`stencils.rs`) does not link
//! the code that reads and shapes font files (`open_type.rs`).
//!
//! All measures are in ems, that is, in multiples of the text size, and y grows downwards.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use kurbo::{BezPath, Rect, Vec2};

use super::font::Font;

/// A shared handle to a [`Typeface`]. Faces are compared by identity, so only clones are equal.
#[derive(Clone)]
pub(crate) struct Face(Arc<dyn Typeface>);

/// Whatever a face wants to keep between the lines that it shapes for one document. It starts as
/// `None`, and only the face knows the type inside.
pub(crate) type ShapeCache = Option<Box<dyn Any + Send>>;

/// The id of the `.notdef` glyph, the box that stands for any character that a face lacks.
pub(crate) const NOTDEF: u16 = 0;

/// A source of glyphs, each of which is known by its id.
pub(crate) trait Typeface: Send + Sync {
    /// The file that the face comes from. It has no bytes if there is none.
    fn file(&self) -> FontFile<'_> {
        FontFile::default()
    }

    /// The face of the same file that suits a font and a language better, if there is one:
    /// another member of a collection, or another weight of a variable font.
    fn variant(&self, _font: Font, _language: &str) -> Option<Face> {
        None
    }

    /// The PostScript name, reduced to characters that are safe in every file type.
    fn name(&self) -> String;

    /// A character's nominal glyph, which is the one in the face's character map, or else
    /// [`NOTDEF`]. Shaping may replace it with another.
    fn glyph_of(&self, character: char) -> u16;

    fn has(&self, character: char) -> bool {
        self.glyph_of(character) != NOTDEF
    }

    /// How far a glyph moves the pen, without kerning.
    fn advance(&self, glyph: u16) -> f64;

    /// The bounding box of a glyph's outline, or `None` for a blank glyph such as a space.
    fn ink(&self, glyph: u16) -> Option<Rect>;

    /// A glyph's outline, with its origin on the baseline. A damaged glyph comes out empty.
    fn outline(&self, glyph: u16) -> BezPath;

    /// Shapes a text that runs in one direction. The glyphs come from left to right even if the
    /// text is right-to-left. `language` is a BCP 47 tag.
    fn shape(
        &self,
        text: &str,
        is_rtl: bool,
        language: &str,
        cache: &mut ShapeCache,
    ) -> Option<Vec<ShapedGlyph>>;
}

/// What an exporter needs in order to embed a face.
#[derive(Default)]
pub(crate) struct FontFile<'a> {
    pub bytes: &'a [u8],
    /// The index of the face within a font collection, or 0 for a file of one face.
    pub index: u32,
    /// The value on the `wght` axis, if the font is variable.
    pub weight: Option<f32>,
    /// Whether the font's `fsType` field forbids embedding a subset of its outlines.
    pub is_restricted: bool,
}

/// A glyph as shaping has chosen and positioned it.
pub(crate) struct ShapedGlyph {
    pub id: u16,
    /// The byte offset in the text of the first character of the glyph's cluster.
    pub cluster: usize,
    /// How far from the pen the glyph is drawn.
    pub offset: Vec2,
    /// How far the glyph moves the pen, with kerning.
    pub advance: f64,
}

impl Face {
    pub(super) fn from_typeface(typeface: impl Typeface + 'static) -> Self {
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
