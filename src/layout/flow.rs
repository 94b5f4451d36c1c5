//! Rows set one under another, over as many pages as they need.

use kurbo::{Rect, Size};

use super::{LayoutError, MOST_PAGES};
use crate::scene::{Picture, Text};

/// The distance between baselines, in text sizes.
pub(super) const LEADING: f64 = 1.32;

/// Rounding must not push a row that was measured to fit onto the next page.
pub(super) const SLACK: f64 = 1e-6;

/// A line of text as a row.
pub(super) fn text_row(text: Text) -> Picture {
    let mut row = Picture::new((text.width(), text.size * LEADING));
    let baseline = text.size;
    row.add(text.starting_at((0.0, baseline)));
    row
}

/// Rows one under another.
pub(super) fn stack(rows: impl IntoIterator<Item = Picture>) -> Picture {
    let mut stacked = Picture::default();
    for row in rows {
        let top = stacked.size.height;
        stacked.size = Size::new(stacked.size.width.max(row.size.width), top + row.size.height);
        stacked.place((0.0, top), row);
    }
    stacked
}

pub(super) struct Flow {
    pages: Vec<Picture>,
    /// Where rows go on every page but the first, which may start higher.
    area: Rect,
    y: f64,
}

impl Flow {
    pub fn new(paper: Size, area: Rect, first_top: f64) -> Self {
        Self { pages: vec![Picture::new(paper)], area, y: first_top }
    }

    pub fn width(&self) -> f64 {
        self.area.width()
    }

    /// The height that is left on this page.
    pub fn room(&self) -> f64 {
        (self.area.y1 - self.y).max(0.0)
    }

    /// The height of a new page.
    pub fn page_room(&self) -> f64 {
        self.area.height()
    }

    /// Leaves a gap, which does not carry over to a new page.
    pub fn skip(&mut self, height: f64) {
        self.y += height;
    }

    pub fn add(&mut self, row: Picture) -> Result<(), LayoutError> {
        if row.size.height > self.room() + SLACK {
            if row.size.height > self.page_room() + SLACK {
                return Err(LayoutError::NoRoom);
            }
            if self.pages.len() == MOST_PAGES {
                return Err(LayoutError::TooManyPages);
            }
            self.pages.push(Picture::new(self.pages[0].size));
            self.y = self.area.y0;
        }
        let (top, last) = (self.y, self.pages.len() - 1);
        self.y += row.size.height;
        self.pages[last].place((self.area.x0, top), row);
        Ok(())
    }

    pub fn finish(self) -> Vec<Picture> {
        self.pages
    }
}
