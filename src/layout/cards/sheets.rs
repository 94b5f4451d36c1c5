//! This file imposes cards for a home printer: it arranges them in a grid on sheets of paper, with
//! *crop marks* in the margin that show where to cut.
//!
//! The *slots* of the grid share their edges, so that one cut parts two cards, unless the user asks
//! for a gap between them.

use kurbo::{Point, Rect, Size};

use super::face::Card;
use super::options::{CardLayout, CardOptions};
use crate::layout::boxes::count_that_fit;
use crate::layout::duplex::UNPRINTABLE;
use crate::layout::error::LayoutError;
use crate::layout::style::Style;
use crate::scene::{Length, MILLIMETRE, Page, Picture, Shape, Stroke};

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
    /// The space between two slots.
    gap: f64,
    columns: usize,
    rows: usize,
}

impl SheetGrid {
    /// The grid on the template's paper, which is turned on its side if it then holds more slots.
    pub fn new(options: &CardOptions, style: &Style) -> Result<Self, LayoutError> {
        let mut slot = options.card(style);
        if options.layout == CardLayout::Fold {
            slot.width *= 2.0;
        }
        let gap = options.gap.map_or(0.0, Length::points);
        let paper = style.template.page.paper.size();
        let as_given = Self::on_sheet(paper, slot, gap);
        let turned = Self::on_sheet(Size::new(paper.height, paper.width), slot, gap);

        let best = if turned.slot_count() > as_given.slot_count() { turned } else { as_given };
        if best.slot_count() == 0 {
            return Err(LayoutError::CardTooLarge);
        }
        Ok(best)
    }

    fn on_sheet(sheet: Size, slot: Size, gap: f64) -> Self {
        let margins = 2.0 * (UNPRINTABLE + MARK_OFFSET + SHORTEST_MARK);
        let columns = count_that_fit(sheet.width - margins, slot.width, gap);
        let rows = count_that_fit(sheet.height - margins, slot.height, gap);

        let length = |side: f64, count: usize| (side + gap) * count as f64 - gap;
        let size = Size::new(length(slot.width, columns), length(slot.height, rows));
        let area = Rect::from_center_size(sheet.to_rect().center(), size);
        Self { sheet, area, slot, gap, columns, rows }
    }

    pub fn slot_count(&self) -> usize {
        self.columns * self.rows
    }

    /// The top left corner of the slot at an index. Slots are counted across and then down.
    fn slot_origin(&self, index: usize) -> Point {
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        self.area.origin()
            + (column * (self.slot.width + self.gap), row * (self.slot.height + self.gap))
    }

    /// Where the cuts lie along one axis, for `count` slots of the length `side` from `start` on.
    fn cuts(&self, start: f64, side: f64, count: usize) -> Vec<f64> {
        let mut cuts = Vec::new();
        for index in 0..count {
            let near_edge = start + index as f64 * (side + self.gap);
            if index == 0 || self.gap > 0.0 {
                cuts.push(near_edge);
            }
            cuts.push(near_edge + side);
        }
        cuts
    }

    /// An empty sheet with the marks for cutting out its first `card_count` slots.
    fn sheet_with_marks(&self, card_count: usize, style: &Style) -> Picture {
        let across = self.cuts(self.area.x0, self.slot.width, self.columns.min(card_count));
        let down = self.cuts(self.area.y0, self.slot.height, card_count.div_ceil(self.columns));
        let mut sheet = Picture::new(self.sheet);
        self.add_crop_marks(&mut sheet, &across, &down, style);
        add_corner_crosses(&mut sheet, &across, &down, style);
        sheet
    }

    /// Adds a mark at both ends of each cut. `across` has the x of each upright cut, and `down` the y
    /// of each level one.
    fn add_crop_marks(&self, sheet: &mut Picture, across: &[f64], down: &[f64], style: &Style) {
        let used = Rect::new(across[0], down[0], across[across.len() - 1], down[down.len() - 1]);
        let mut add_mark = |from: (f64, f64), to: (f64, f64)| {
            sheet.add(Shape::line(from, to, style.theme().ink, MARK_WEIGHT));
        };

        let reach = mark_reach(self.area.y0);
        for &x in across {
            add_mark((x, used.y0 - reach), (x, used.y0 - MARK_OFFSET));
            add_mark((x, used.y1 + MARK_OFFSET), (x, used.y1 + reach));
        }

        let reach = mark_reach(self.area.x0);
        for &y in down {
            add_mark((used.x0 - reach, y), (used.x0 - MARK_OFFSET, y));
            add_mark((used.x1 + MARK_OFFSET, y), (used.x1 + reach, y));
        }
    }

    /// The page with the fronts of one sheet's cards. Only this side has marks, since a printer may
    /// put the backs a little off.
    pub fn fronts(&self, cards: &[Card], style: &Style) -> Page {
        let mut fronts = self.sheet_with_marks(cards.len(), style);
        for (index, card) in cards.iter().enumerate() {
            fronts.place(self.slot_origin(index), card.front.clone());
        }
        Page::new(fronts, style.theme().paper)
    }

    /// The page with their backs, if they have any.
    pub fn backs(&self, cards: &[Card], options: &CardOptions, style: &Style) -> Option<Page> {
        let mut backs = Picture::new(self.sheet);
        for (index, card) in cards.iter().enumerate() {
            let origin = self.slot_origin(index);
            // Turning the sheet over swaps left and right.
            let mirrored_x = self.sheet.width - origin.x - self.slot.width;
            backs.place((mirrored_x, origin.y), card.back.clone()?);
        }
        Some(self.back_page(backs, options, style))
    }

    /// The page for printing on one side: each slot has a front and its back side by side, with a
    /// dashed line between them along which they are folded.
    pub fn folded(&self, cards: &[Card], style: &Style) -> Page {
        let mut sheet = self.sheet_with_marks(cards.len(), style);
        for (index, card) in cards.iter().cloned().enumerate() {
            let origin = self.slot_origin(index);
            let fold_top = origin + (self.slot.width / 2.0, 0.0);
            sheet.add(fold_line(fold_top, self.slot.height, style));
            sheet.place(origin, card.front);
            sheet.place(fold_top, card.back.unwrap_or_default());
        }
        Page::new(sheet, style.theme().paper)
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

/// Adds a small cross wherever two cuts meet, since the first cut takes crop marks away.
fn add_corner_crosses(sheet: &mut Picture, across: &[f64], down: &[f64], style: &Style) {
    for &y in down {
        for &x in across {
            let corner = Point::new(x, y);
            for arm in [(CROSS_ARM, 0.0), (0.0, CROSS_ARM)] {
                sheet.add(Shape::line(corner - arm, corner + arm, style.theme().rule, MARK_WEIGHT));
            }
        }
    }
}

fn fold_line(top: Point, length: f64, style: &Style) -> Shape {
    let mut line = Shape::line(top, top + (0.0, length), style.theme().rule, MARK_WEIGHT);
    line.stroke = line.stroke.map(|stroke| Stroke { dash: Some(FOLD_DASHES), ..stroke });
    line
}
