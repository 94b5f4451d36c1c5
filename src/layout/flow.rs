//! Rows set one under another, over as many pages as they need.

use kurbo::{Point, Rect, Size};

use super::error::{LayoutError, MOST_PAGES};
use crate::scene::{Colour, Picture, Shape, Text};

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

/// The thinnest line that every press prints.
pub(super) const RULE_WEIGHT: f64 = 0.75;

/// A line across the middle of a row.
pub(super) fn rule(width: f64, height: f64, colour: Colour) -> Picture {
    let (mut rule, inset) = (Picture::new((width, height)), RULE_WEIGHT / 2.0);
    rule.add(Shape::line(
        (inset, height / 2.0),
        (width - inset, height / 2.0),
        colour,
        RULE_WEIGHT,
    ));
    rule
}

pub(super) fn gap(height: f64) -> Picture {
    Picture::new((0.0, height))
}

/// A picture in the middle of a box.
pub(super) fn centred(picture: Picture, room: impl Into<Size>) -> Picture {
    let mut boxed = Picture::new(room);
    boxed.place(((boxed.size - picture.size) / 2.0).to_vec2().to_point(), picture);
    boxed
}

/// A picture in the middle of a row of its own height.
pub(super) fn centred_across(picture: Picture, width: f64) -> Picture {
    let height = picture.size.height;
    centred(picture, (width, height))
}

/// Two pictures that stand on one line.
pub(super) fn side_by_side(left: Picture, right: Picture, gap: f64) -> Picture {
    let (x, height) = (left.size.width + gap, left.size.height.max(right.size.height));
    let mut both = Picture::new((x + right.size.width, height));
    both.place((0.0, height - left.size.height), left);
    both.place((x, height - right.size.height), right);
    both
}

/// How many things of a size fit a room, with gaps between them.
pub(super) fn fitting(room: f64, size: f64, gap: f64) -> usize {
    ((room + gap + SLACK / 2.0) / (size + gap)) as usize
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

    /// The index of the page that is being filled.
    pub fn page(&self) -> usize {
        self.pages.len() - 1
    }

    pub fn is_page_empty(&self) -> bool {
        self.pages[self.page()].items.is_empty()
    }

    pub fn turn_page(&mut self) -> Result<(), LayoutError> {
        if self.pages.len() == MOST_PAGES {
            return Err(LayoutError::TooManyPages);
        }
        self.pages.push(Picture::new(self.pages[0].size));
        self.y = self.area.y0;
        Ok(())
    }

    /// Turns the page unless this much is left of it.
    pub fn require(&mut self, height: f64) -> Result<(), LayoutError> {
        match height {
            _ if height <= self.room() + SLACK => Ok(()),
            _ if height > self.page_room() + SLACK => Err(LayoutError::NoRoom),
            _ => self.turn_page(),
        }
    }

    /// Returns where the row's top left corner went.
    pub fn add(&mut self, row: Picture) -> Result<Point, LayoutError> {
        self.require(row.size.height)?;
        let (at, page) = (Point::new(self.area.x0, self.y), self.page());
        self.y += row.size.height;
        self.pages[page].place(at, row);
        Ok(at)
    }

    pub fn add_all(&mut self, rows: impl IntoIterator<Item = Picture>) -> Result<(), LayoutError> {
        rows.into_iter().try_for_each(|row| self.add(row).map(drop))
    }

    pub fn finish(self) -> Vec<Picture> {
        self.pages
    }
}
