//! The margins of a book's pages are mirrored: the inner margin, at the spine, is on the left of a
//! recto (a right-hand page) and on the right of a verso (a left-hand page).

use kurbo::{Insets, Size};

use crate::layout::boxes::LEADING;
use crate::layout::duplex::UNPRINTABLE;
use crate::layout::scenery::Backdrop;
use crate::layout::style::Style;

/// Whether the page at an index is a right-hand page. The first page, at index 0, is one.
pub(super) fn is_recto(page_index: usize) -> bool {
    page_index.is_multiple_of(2)
}

/// The space between the running head and the text, in points.
const SPACE_BELOW_HEAD: f64 = 14.0;
/// The space between the text and a plain folio, in points.
const SPACE_ABOVE_FOLIO: f64 = 8.0;
/// The radius of the corners of a backdrop that cannot run off the page, in points.
const BACKDROP_RADIUS: f64 = 12.0;

/// The margins of a page, in points.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// The margin at the top, at the bottom and at the edge away from the spine.
    pub outer: f64,
    /// The margin at the spine.
    pub inner: f64,
    /// The least distance between an edge and text that stands in the margin, as a folio may.
    pub safe: f64,
    /// What a press cuts off a recto, if colour runs off the page.
    pub bleed: Option<Insets>,
}

/// How far the parts of a page lie from its top and its bottom edge, in points.
#[derive(Clone, Copy)]
pub(super) struct VerticalMargins {
    pub above_text: f64,
    pub below_text: f64,
    /// The distance from the baseline of the folio, or page number, to the bottom.
    pub below_folio: f64,
}

impl Margins {
    /// The margins that the template asks for. Its `gutter` is added to the margin at the spine.
    pub fn of_template(style: &Style) -> Self {
        let settings = &style.template.book;
        let margin = settings.margin.points();
        let inner = margin + settings.gutter.points();
        Self { outer: margin, inner, safe: UNPRINTABLE.min(margin), bleed: None }
    }

    /// The left margin of the page at an index.
    pub fn left(self, page_index: usize) -> f64 {
        if is_recto(page_index) { self.inner } else { self.outer }
    }

    /// A plain running head and folio take their room from within the margins. Under display
    /// headings both stand at the foot, and reach into the margin.
    pub fn vertical(self, style: &Style) -> VerticalMargins {
        let size = style.template.text.footer.points();
        if !style.look().display_headings {
            return VerticalMargins {
                above_text: self.outer + size * LEADING + SPACE_BELOW_HEAD,
                below_text: self.outer + size * LEADING + SPACE_ABOVE_FOLIO,
                below_folio: self.outer + size * 0.1,
            };
        }
        let below_folio = (self.outer * 0.72).min(28.0).max(self.safe + size * 0.3);
        VerticalMargins {
            above_text: (self.outer * 1.25).min(50.0).max(self.outer),
            below_text: (below_folio + size * 2.0 + 14.0).max(self.outer),
            below_folio,
        }
    }

    /// What a press cuts off the page at an index.
    pub fn bleed_of(self, page_index: usize) -> Insets {
        let of_recto = self.bleed.unwrap_or_default();
        if is_recto(page_index) {
            of_recto
        } else {
            Insets { x0: of_recto.x1, x1: of_recto.x0, ..of_recto }
        }
    }

    /// The area that colour may fill on the page at an index, measured from its trimmed corner.
    pub fn backdrop(self, page_size: Size, page_index: usize) -> Backdrop {
        match self.bleed {
            Some(_) => {
                Backdrop { area: page_size.to_rect() + self.bleed_of(page_index), radius: 0.0 }
            }
            None => {
                Backdrop { area: page_size.to_rect().inset(-UNPRINTABLE), radius: BACKDROP_RADIUS }
            }
        }
    }
}
