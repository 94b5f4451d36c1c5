//! A [`PageBuilder`] breaks a sequence of rows into pages, as TeX's page builder does.
//!
//! A *row* is a picture that is never split. Rows go on the current page until one does not fit,
//! and that one starts the next page. The space between two rows is either fixed or *glue*, which
//! stretches so that a page's last row ends nearer to its foot. Lengths are in points.

use kurbo::{Rect, Size, Vec2};

use super::boxes::TOLERANCE;
use super::error::{LayoutError, MOST_PAGES};
use crate::scene::{Item, Picture};

/// Sets rows one under another, and starts a new page whenever the next row does not fit.
pub(super) struct PageBuilder {
    /// The pages so far. The last is the current page, and there is always one.
    pages: Vec<Picture>,
    /// The part of a page that rows go in. On the first page they may start above it.
    area: Rect,
    /// The y at which the next row starts, which includes any space skipped since the last row.
    next_top: f64,
    /// The y at which the last row ends.
    last_bottom: f64,
    /// The glue on the current page.
    glue: Vec<Glue>,
}

/// A vertical space between two rows that may stretch to fill the page, as in TeX.
struct Glue {
    /// The index of the row below the space, among the items of the page.
    next_row: usize,
    /// The most that the space may grow by.
    stretch: f64,
}

/// The place where a row was added.
#[derive(Clone, Copy)]
pub(super) struct PlacedRow {
    /// The index of the row's page.
    pub page: usize,
    /// The index of the row among the items of its page.
    index: usize,
}

impl PlacedRow {
    /// The row's top left corner. It is looked up on the finished page, because stretched glue may
    /// have moved the row after it was added.
    pub fn corner(self, page: &Picture) -> Vec2 {
        match page.items[self.index] {
            Item::Group(corner, _) => corner,
            _ => Vec2::ZERO,
        }
    }
}

impl PageBuilder {
    /// Starts the first page. Its rows start at the y `first_top`, and those of later pages at the
    /// top of `area`. The first page can thus use the space of a running head that it lacks.
    pub fn new(paper: Size, area: Rect, first_top: f64) -> Self {
        Self {
            pages: vec![Picture::new(paper)],
            area,
            next_top: first_top,
            last_bottom: first_top,
            glue: Vec::new(),
        }
    }

    /// The width that a row may have.
    pub fn width(&self) -> f64 {
        self.area.width()
    }

    /// The height that is left on the current page.
    pub fn room(&self) -> f64 {
        (self.area.y1 - self.next_top).max(0.0)
    }

    /// The height that a new page has for rows.
    pub fn page_room(&self) -> f64 {
        self.area.height()
    }

    /// Leaves a fixed space, which is dropped at a page break.
    pub fn skip(&mut self, height: f64) {
        self.next_top += height;
    }

    /// Leaves a space that grows by up to `stretch` if the page would otherwise end short.
    pub fn glue(&mut self, height: f64, stretch: f64) {
        self.skip(height);
        let next_row = self.pages[self.page()].items.len();
        self.glue.push(Glue { next_row, stretch });
    }

    /// Justifies the current page vertically. The unused height is shared among the page's glue,
    /// in proportion to how far each may stretch.
    pub fn justify(&mut self) {
        let page = self.page();
        let rows = &mut self.pages[page].items;

        // Glue above the first row or below the last one does not stretch.
        let mut glue = std::mem::take(&mut self.glue);
        glue.retain(|glue| (1..rows.len()).contains(&glue.next_row));

        let unused_height = self.area.y1 - self.last_bottom;
        let total_stretch: f64 = glue.iter().map(|glue| glue.stretch).sum();
        let stretch_ratio = (unused_height / total_stretch.max(TOLERANCE)).clamp(0.0, 1.0);
        for Glue { next_row, stretch } in glue {
            for row in &mut rows[next_row..] {
                if let Item::Group(corner, _) = row {
                    corner.y += stretch * stretch_ratio;
                }
            }
        }
    }

    /// The index of the current page.
    pub fn page(&self) -> usize {
        self.pages.len() - 1
    }

    pub fn is_page_empty(&self) -> bool {
        self.pages[self.page()].items.is_empty()
    }

    /// Starts a new page, without justifying the current one.
    pub fn turn_page(&mut self) -> Result<(), LayoutError> {
        if self.pages.len() == MOST_PAGES {
            return Err(LayoutError::TooManyPages);
        }
        self.pages.push(Picture::new(self.pages[0].size));
        self.next_top = self.area.y0;
        self.glue.clear();
        Ok(())
    }

    /// Makes sure that `height` is left on the current page. If it is not, the page is justified
    /// and a new one is started. Fails if even a new page would be too short.
    pub fn require(&mut self, height: f64) -> Result<(), LayoutError> {
        if height <= self.room() + TOLERANCE {
            return Ok(());
        }
        if height > self.page_room() + TOLERANCE {
            return Err(LayoutError::NoRoom);
        }
        self.justify();
        self.turn_page()
    }

    /// Adds a row under the last one, or at the top of a new page if it does not fit there.
    pub fn add(&mut self, row: Picture) -> Result<PlacedRow, LayoutError> {
        self.require(row.size.height)?;

        let corner = (self.area.x0, self.next_top);
        self.next_top += row.size.height;
        self.last_bottom = self.next_top;

        let page = self.page();
        let index = self.pages[page].items.len();
        self.pages[page].place(corner, row);
        Ok(PlacedRow { page, index })
    }

    pub fn add_all(&mut self, rows: impl IntoIterator<Item = Picture>) -> Result<(), LayoutError> {
        for row in rows {
            self.add(row)?;
        }
        Ok(())
    }

    /// Returns the pages, without justifying the last one.
    pub fn finish(self) -> Vec<Picture> {
        self.pages
    }
}
