//! Rows set one under another, over as many pages as they need.

use kurbo::{Rect, Size, Vec2};

use super::error::{LayoutError, MOST_PAGES};
use crate::scene::{Colour, Item, Picture, Shape, Text};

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

/// Adds a picture in the middle of an area of a page.
pub(super) fn place_in(page: &mut Picture, area: Rect, picture: Picture) {
    page.place(area.origin(), centred(picture, area.size()));
}

/// A picture in the middle of a row of its own height.
pub(super) fn centred_across(picture: Picture, width: f64) -> Picture {
    let height = picture.size.height;
    centred(picture, (width, height))
}

/// Lines of text, each in the middle of a width.
pub(super) fn centred_lines(lines: impl IntoIterator<Item = Text>, width: f64) -> Picture {
    stack(lines.into_iter().map(|line| centred_across(text_row(line), width)))
}

/// Two pictures that stand on one line.
pub(super) fn side_by_side(left: Picture, right: Picture, gap: f64) -> Picture {
    let (x, height) = (left.size.width + gap, left.size.height.max(right.size.height));
    let mut both = Picture::new((x + right.size.width, height));
    both.place((0.0, height - left.size.height), left);
    both.place((x, height - right.size.height), right);
    both
}

/// Two pictures that hang from one line.
pub(super) fn beside(left: Picture, right: Picture, gap: f64) -> Picture {
    let x = left.size.width + gap;
    let mut both = Picture::new((x + right.size.width, left.size.height.max(right.size.height)));
    both.place((0.0, 0.0), left);
    both.place((x, 0.0), right);
    both
}

/// How many things of a size fit a room, with gaps between them.
pub(super) fn fitting(room: f64, size: f64, gap: f64) -> usize {
    ((room + gap + SLACK / 2.0) / (size + gap)) as usize
}

/// The size of each of so many things that fill a room, with gaps between them.
pub(super) fn each_of(count: usize, room: f64, gap: f64) -> f64 {
    (room + gap) / count as f64 - gap
}

pub(super) struct Flow {
    pages: Vec<Picture>,
    /// Where rows go on every page but the first, which may start higher.
    area: Rect,
    y: f64,
    /// Where the last row ends.
    bottom: f64,
    /// The glue of this page: the index of the row after it, and how far it may stretch.
    glue: Vec<(usize, f64)>,
}

/// Where a row went: its page, and its place among that page's items.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub page: usize,
    index: usize,
}

impl Placed {
    /// The row's top left corner on its finished page.
    pub fn corner(self, page: &Picture) -> Vec2 {
        if let Item::Group(at, _) = page.items[self.index] { at } else { Vec2::ZERO }
    }
}

impl Flow {
    pub fn new(paper: Size, area: Rect, first_top: f64) -> Self {
        Self {
            pages: vec![Picture::new(paper)],
            area,
            y: first_top,
            bottom: first_top,
            glue: Vec::new(),
        }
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

    /// A gap that grows by up to `stretch` if the page would otherwise end short.
    pub fn glue(&mut self, height: f64, stretch: f64) {
        self.skip(height);
        self.glue.push((self.pages[self.page()].items.len(), stretch));
    }

    /// Shares what is left of the page among its glue.
    pub fn justify(&mut self) {
        let page = self.page();
        let items = &mut self.pages[page].items;
        let mut glue = std::mem::take(&mut self.glue);
        glue.retain(|(index, _)| (1..items.len()).contains(index));
        let share =
            (self.area.y1 - self.bottom) / glue.iter().map(|(_, stretch)| stretch).sum::<f64>();
        for (index, stretch) in glue {
            for item in &mut items[index..] {
                if let Item::Group(at, _) = item {
                    at.y += stretch * share.clamp(0.0, 1.0);
                }
            }
        }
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
        self.glue.clear();
        Ok(())
    }

    /// Turns the page unless this much is left of it.
    pub fn require(&mut self, height: f64) -> Result<(), LayoutError> {
        match height {
            _ if height <= self.room() + SLACK => Ok(()),
            _ if height > self.page_room() + SLACK => Err(LayoutError::NoRoom),
            _ => {
                self.justify();
                self.turn_page()
            }
        }
    }

    pub fn add(&mut self, row: Picture) -> Result<Placed, LayoutError> {
        self.require(row.size.height)?;
        let (at, page) = ((self.area.x0, self.y), self.page());
        self.y += row.size.height;
        self.bottom = self.y;
        self.pages[page].place(at, row);
        Ok(Placed { page, index: self.pages[page].items.len() - 1 })
    }

    pub fn add_all(&mut self, rows: impl IntoIterator<Item = Picture>) -> Result<(), LayoutError> {
        rows.into_iter().try_for_each(|row| self.add(row).map(drop))
    }

    pub fn finish(self) -> Vec<Picture> {
        self.pages
    }
}
