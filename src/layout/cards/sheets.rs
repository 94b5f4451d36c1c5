//! This file imposes cards for a home printer: it arranges them in a grid on sheets of paper, with
//! *crop marks* in the margin that show where to cut.
//!
//! The *slots* of the grid share their edges, so that one cut parts two cards.

use kurbo::{Point, Rect, Size};

use super::face::Card;
use super::options::CardOptions;
use crate::layout::boxes::count_that_fit;
use crate::layout::duplex::UNPRINTABLE;
use crate::layout::error::LayoutError;
use crate::layout::style::Style;
use crate::scene::{MILLIMETRE, Page, Picture, Shape, Stroke};

/// The gap between the cards and their crop marks.
const MARK_OFFSET: f64 = 1.0 * MILLIMETRE;
/// The length of crop mark for which the grid always leaves room.
const SHORTEST_MARK: f64 = 2.5 * MILLIMETRE;
/// The length of a crop mark in a wide margin.
const LONGEST_MARK: f64 = 6.0 * MILLIMETRE;
/// The weight of crop marks, corner crosses and fold lines, in points.
const MARK_WEIGHT: f64 = 0.4;
/// The length of each arm of the cross at a card's corner, in points.
const CROSS_ARM: f64 = 2.0;
/// The length of a fold line's dashes and of the gaps between them, in points.
const FOLD_DASHES: [f64; 2] = [3.0, 3.0];

/// A grid of slots in the middle of a sheet.
pub(super) struct SheetGrid {
    /// The size of the paper, turned the way in which it is used.
    pub sheet: Size,
    /// The area of all slots together.
    area: Rect,
    slot: Size,
    columns: usize,
    rows: usize,
}

impl SheetGrid {
    /// The grid on the template's paper, which is turned on its side if it then holds more slots.
    pub fn new(slot: Size, style: &Style) -> Result<Self, LayoutError> {
        let paper = style.template.page.paper.size();
        let as_given = Self::on_sheet(paper, slot);
        let turned = Self::on_sheet(Size::new(paper.height, paper.width), slot);

        let best = if turned.slot_count() > as_given.slot_count() { turned } else { as_given };
        if best.slot_count() == 0 {
            return Err(LayoutError::CardTooLarge);
        }
        Ok(best)
    }

    fn on_sheet(sheet: Size, slot: Size) -> Self {
        let margins = 2.0 * (UNPRINTABLE + MARK_OFFSET + SHORTEST_MARK);
        let columns = count_that_fit(sheet.width - margins, slot.width, 0.0);
        let rows = count_that_fit(sheet.height - margins, slot.height, 0.0);

        let size = Size::new(slot.width * columns as f64, slot.height * rows as f64);
        let area = Rect::from_center_size(sheet.to_rect().center(), size);
        Self { sheet, area, slot, columns, rows }
    }

    fn slot_count(&self) -> usize {
        self.columns * self.rows
    }

    /// The point at which two lines of the grid cross. Both are counted from 0, at the top left.
    fn corner(&self, column: usize, row: usize) -> Point {
        self.area.origin() + (column as f64 * self.slot.width, row as f64 * self.slot.height)
    }

    /// The top left corner of the slot at an index. Slots are counted across and then down.
    fn slot_origin(&self, index: usize) -> Point {
        self.corner(index % self.columns, index / self.columns)
    }

    /// An empty sheet with the marks for cutting out its first `card_count` slots.
    fn sheet_with_marks(&self, card_count: usize, style: &Style) -> Picture {
        let columns = self.columns.min(card_count);
        let rows = card_count.div_ceil(self.columns);
        let mut sheet = Picture::new(self.sheet);
        self.add_crop_marks(&mut sheet, columns, rows, style);
        self.add_corner_crosses(&mut sheet, columns, rows, style);
        sheet
    }

    /// Adds a mark at both ends of each cut around the first so many columns and rows.
    fn add_crop_marks(&self, sheet: &mut Picture, columns: usize, rows: usize, style: &Style) {
        let used = Rect::from_points(self.area.origin(), self.corner(columns, rows));
        let mut add_mark = |from: (f64, f64), to: (f64, f64)| {
            sheet.add(Shape::line(from, to, style.theme().ink, MARK_WEIGHT));
        };

        let reach = mark_reach(self.area.y0);
        for column in 0..=columns {
            let x = self.corner(column, 0).x;
            add_mark((x, used.y0 - reach), (x, used.y0 - MARK_OFFSET));
            add_mark((x, used.y1 + MARK_OFFSET), (x, used.y1 + reach));
        }

        let reach = mark_reach(self.area.x0);
        for row in 0..=rows {
            let y = self.corner(0, row).y;
            add_mark((used.x0 - reach, y), (used.x0 - MARK_OFFSET, y));
            add_mark((used.x1 + MARK_OFFSET, y), (used.x1 + reach, y));
        }
    }

    /// Adds a small cross at each corner of a slot, since the first cut takes crop marks away.
    fn add_corner_crosses(&self, sheet: &mut Picture, columns: usize, rows: usize, style: &Style) {
        let colour = style.theme().rule;
        for row in 0..=rows {
            for column in 0..=columns {
                let corner = self.corner(column, row);
                for arm in [(CROSS_ARM, 0.0), (0.0, CROSS_ARM)] {
                    sheet.add(Shape::line(corner - arm, corner + arm, colour, MARK_WEIGHT));
                }
            }
        }
    }

    /// Makes the page for the back of a sheet, with the user's offset and the right way up for the
    /// printer. `back` is drawn as it reads when the sheet is turned like the page of a book.
    pub fn back_page(&self, back: Picture, options: &CardOptions, style: &Style) -> Page {
        let mut moved = Picture::new(self.sheet);
        moved.place(options.back_offset.vector().to_point(), back);
        Page {
            is_upside_down: options.flip.needs_back_upside_down(self.sheet),
            ..Page::new(moved, style.theme().paper)
        }
    }
}

/// How far from the cards a crop mark ends, in a margin of a width. It stops just short of the edge
/// that a home printer cannot reach.
fn mark_reach(margin: f64) -> f64 {
    (margin - UNPRINTABLE - 0.25).min(MARK_OFFSET + LONGEST_MARK)
}

/// Imposes cards for printing on both sides: each page of fronts is followed by a page of their
/// backs. Only the fronts have marks, since a printer may put the backs a little off.
pub(super) fn duplex(
    cards: &[Card],
    options: &CardOptions,
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    let grid = SheetGrid::new(options.card(style), style)?;
    let mut pages = Vec::new();
    for cards_on_sheet in cards.chunks(grid.slot_count()) {
        let mut fronts = grid.sheet_with_marks(cards_on_sheet.len(), style);
        let mut backs = Picture::new(grid.sheet);
        for (index, card) in cards_on_sheet.iter().cloned().enumerate() {
            let origin = grid.slot_origin(index);
            // Turning the sheet over swaps left and right.
            let mirrored_x = grid.sheet.width - origin.x - grid.slot.width;
            fronts.place(origin, card.front);
            backs.place((mirrored_x, origin.y), card.back);
        }
        pages.push(Page::new(fronts, style.theme().paper));
        pages.push(grid.back_page(backs, options, style));
    }
    Ok(pages)
}

/// Imposes cards for printing on one side: each slot has a front and its back side by side, with a
/// dashed line between them along which they are folded.
pub(super) fn folded(
    cards: &[Card],
    card_size: Size,
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    let grid = SheetGrid::new(Size::new(card_size.width * 2.0, card_size.height), style)?;
    let mut pages = Vec::new();
    for cards_on_sheet in cards.chunks(grid.slot_count()) {
        let mut sheet = grid.sheet_with_marks(cards_on_sheet.len(), style);
        for (index, card) in cards_on_sheet.iter().cloned().enumerate() {
            let origin = grid.slot_origin(index);
            let fold_top = origin + (card_size.width, 0.0);
            sheet.add(fold_line(fold_top, card_size.height, style));
            sheet.place(origin, card.front);
            sheet.place(fold_top, card.back);
        }
        pages.push(Page::new(sheet, style.theme().paper));
    }
    Ok(pages)
}

fn fold_line(top: Point, length: f64, style: &Style) -> Shape {
    let mut line = Shape::line(top, top + (0.0, length), style.theme().rule, MARK_WEIGHT);
    line.stroke = line.stroke.map(|stroke| Stroke { dash: Some(FOLD_DASHES), ..stroke });
    line
}
