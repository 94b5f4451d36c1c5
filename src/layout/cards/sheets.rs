//! Cards side by side on sheets of paper, with marks to cut them by.

use kurbo::{Point, Rect, Size};

use super::options::CardOptions;
use crate::layout::duplex::UNPRINTABLE;
use crate::layout::error::LayoutError;
use crate::layout::flow::fitting;
use crate::layout::style::Style;
use crate::scene::{MILLIMETRE, Page, Picture, Shape, Stroke};

/// From the cards to their cut marks, and the least and the most length of those.
const CLEARANCE: f64 = 1.0 * MILLIMETRE;
const SHORTEST_MARK: f64 = 2.5 * MILLIMETRE;
const LONGEST_MARK: f64 = 6.0 * MILLIMETRE;

/// Places that share their edges, so that one cut parts two. They lie in the middle of the sheet.
pub(super) struct Places {
    pub sheet: Size,
    block: Rect,
    each: Size,
    columns: usize,
    rows: usize,
}

impl Places {
    /// On the paper upright or on its side, whichever holds more.
    pub fn new(each: Size, style: &Style) -> Result<Self, LayoutError> {
        let on = |sheet: Size| {
            let count = |room: f64, side: f64| {
                fitting(room - 2.0 * (UNPRINTABLE + CLEARANCE + SHORTEST_MARK), side, 0.0)
            };
            let (columns, rows) =
                (count(sheet.width, each.width), count(sheet.height, each.height));
            let block = Rect::from_center_size(
                sheet.to_rect().center(),
                (each.width * columns as f64, each.height * rows as f64),
            );
            Self { sheet, block, each, columns, rows }
        };
        let paper = style.template.page.paper.size();
        let (given, turned) = (on(paper), on(Size::new(paper.height, paper.width)));
        Some(if turned.count() > given.count() { turned } else { given })
            .filter(|places| places.count() > 0)
            .ok_or(LayoutError::CardTooLarge)
    }

    fn count(&self) -> usize {
        self.columns * self.rows
    }

    fn corner(&self, column: usize, row: usize) -> Point {
        self.block.origin() + (column as f64 * self.each.width, row as f64 * self.each.height)
    }

    fn place(&self, nth: usize) -> Point {
        self.corner(nth % self.columns, nth / self.columns)
    }

    /// A sheet with marks at both ends of every cut that so many places need.
    fn marked(&self, count: usize, style: &Style) -> Picture {
        let (columns, rows) = (self.columns.min(count), count.div_ceil(self.columns));
        let used = Rect::from_points(self.block.origin(), self.corner(columns, rows));
        let reach = |margin: f64| (margin - UNPRINTABLE - 0.25).min(CLEARANCE + LONGEST_MARK);
        let (across, down) = (reach(self.block.x0), reach(self.block.y0));
        let mut sheet = Picture::new(self.sheet);
        let mut mark = |from: (f64, f64), to: (f64, f64)| {
            sheet.add(Shape::line(from, to, style.theme().ink, 0.4))
        };
        for x in (0..=columns).map(|column| self.corner(column, 0).x) {
            mark((x, used.y0 - down), (x, used.y0 - CLEARANCE));
            mark((x, used.y1 + CLEARANCE), (x, used.y1 + down));
        }
        for y in (0..=rows).map(|row| self.corner(0, row).y) {
            mark((used.x0 - across, y), (used.x0 - CLEARANCE, y));
            mark((used.x1 + CLEARANCE, y), (used.x1 + across, y));
        }
        // The first cut takes the outer marks with it, so the corners have small crosses too.
        for corner in
            (0..=rows).flat_map(|row| (0..=columns).map(move |column| self.corner(column, row)))
        {
            for arm in [(2.0, 0.0), (0.0, 2.0)] {
                sheet.add(Shape::line(corner - arm, corner + arm, style.theme().rule, 0.4));
            }
        }
        sheet
    }

    /// The back of a sheet, drawn as it reads when the sheet is turned like a page.
    pub fn back_page(&self, back: Picture, options: &CardOptions, style: &Style) -> Page {
        let mut moved = Picture::new(self.sheet);
        moved.place(options.back_offset.vector().to_point(), back);
        Page {
            is_upside_down: options.flip.turns_back_over(self.sheet),
            ..Page::new(moved, style.theme().paper)
        }
    }
}

/// Only the fronts have marks, since the backs may drift.
pub(super) fn duplex(
    cards: Vec<[Picture; 2]>,
    options: &CardOptions,
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    let places = Places::new(options.card(style), style)?;
    let pages = cards.chunks(places.count()).flat_map(|cards| {
        let (mut fronts, mut backs) =
            (places.marked(cards.len(), style), Picture::new(places.sheet));
        for (nth, [front, back]) in cards.iter().cloned().enumerate() {
            let at = places.place(nth);
            fronts.place(at, front);
            backs.place((places.sheet.width - at.x - places.each.width, at.y), back);
        }
        [Page::new(fronts, style.theme().paper), places.back_page(backs, options, style)]
    });
    Ok(pages.collect())
}

pub(super) fn folded(
    cards: Vec<[Picture; 2]>,
    card: Size,
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    let places = Places::new(Size::new(card.width * 2.0, card.height), style)?;
    let pages = cards.chunks(places.count()).map(|cards| {
        let mut sheet = places.marked(cards.len(), style);
        for (nth, [front, back]) in cards.iter().cloned().enumerate() {
            let fold = places.place(nth) + (card.width, 0.0);
            let mut line = Shape::line(fold, fold + (0.0, card.height), style.theme().rule, 0.4);
            line.stroke = line.stroke.map(|stroke| Stroke { dash: Some([3.0, 3.0]), ..stroke });
            sheet.add(line);
            sheet.place(places.place(nth), front);
            sheet.place(fold, back);
        }
        Page::new(sheet, style.theme().paper)
    });
    Ok(pages.collect())
}
