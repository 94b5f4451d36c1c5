//! The margins of a book's pages are mirrored: the inner margin, at the spine, is on the left of a
//! recto (a right-hand page) and on the right of a verso (a left-hand page).

use crate::layout::style::Style;

/// Whether the page at an index is a right-hand page. The first page, at index 0, is one.
pub(super) fn is_recto(page_index: usize) -> bool {
    page_index.is_multiple_of(2)
}

/// The margins of a page, in points.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// The margin at the top, at the bottom and at the edge away from the spine.
    pub outer: f64,
    /// The margin at the spine.
    pub inner: f64,
}

impl Margins {
    /// The margins that the template asks for. Its `gutter` is added to the margin at the spine.
    pub fn of_template(style: &Style) -> Self {
        let settings = &style.template.book;
        let margin = settings.margin.points();
        Self { outer: margin, inner: margin + settings.gutter.points() }
    }

    /// The left margin of the page at an index.
    pub fn left(self, page_index: usize) -> f64 {
        if is_recto(page_index) { self.inner } else { self.outer }
    }
}
