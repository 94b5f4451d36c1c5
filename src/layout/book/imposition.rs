//! Imposition arranges pages on sheets so that they are in order once the sheets are folded. This
//! file imposes a saddle-stitched booklet, whose sheets lie inside each other and are stapled
//! through the fold.
//!
//! A booklet of eight pages has 8 and 1 on the front of its outer sheet, and 2 and 7 on the back.
//! Its inner sheet has 6 and 3, and then 4 and 5.
//!
//! A thick book is divided into *signatures*. Each is a small booklet of its own, and the folded
//! signatures are laid on top of each other. The outside of each fold has the signature's number
//! and a *collating mark*. Those marks form a staircase down the spine if the order is right.
//!
//! The inner sheets of a folded stack stick out at the open edge, which is called *creep*. To make
//! up for it, their pages are moved towards the fold.

use std::mem::take;

use kurbo::{Point, Rect};

use super::options::Booklet;
use crate::layout::ornaments::filled;
use crate::layout::style::Style;
use crate::message::{Phrase, Warning};
use crate::scene::{Page, Picture, Text};

const PAGES_PER_SHEET: usize = 4;
/// Pages move towards the fold by at most this share of the margin.
const LARGEST_SHIFT: f64 = 0.8;
/// The width of a collating mark and its greatest height, in points.
const MARK_WIDTH: f64 = 2.5;
const TALLEST_MARK: f64 = 14.0;

/// Returns the front and the back of each sheet, signature by signature. The number of `pages` must
/// be a multiple of four.
pub(super) fn impose_booklet(mut pages: Vec<Page>, booklet: Booklet, style: &Style) -> Vec<Page> {
    let sheets = booklet.sheets_per_signature(pages.len() / PAGES_PER_SHEET);
    if sheets > Booklet::MOST_SHEETS {
        style.warn(Warning::TooThick(sheets));
    }

    let signatures = pages.chunks_mut(sheets * PAGES_PER_SHEET);
    let count = signatures.len();
    let mut sides = Vec::new();
    for (index, signature) in signatures.enumerate() {
        let mut own_sides = impose_signature(signature, booklet, style);
        if count > 1 {
            mark_fold(&mut own_sides[0].picture, index, count, style);
        }
        sides.extend(own_sides);
    }
    sides
}

/// Puts the collating mark and the number of the signature at an index on the middle of a side.
fn mark_fold(side: &mut Picture, index: usize, count: usize, style: &Style) {
    let fold = side.size.width / 2.0;
    let height = (side.size.height * 0.5 / count as f64).min(TALLEST_MARK);
    let top = side.size.height * 0.1 + height * index as f64;
    let mark = Rect::new(fold, top, fold, top + height).inflate(MARK_WIDTH / 2.0, 0.0);
    side.add(filled(mark, style.theme().ink));

    let name = Phrase::new("book.signature")
        .with("number", (index + 1).to_string())
        .with("count", count.to_string());
    let line = style.line(&style.say(&name), style.muted_font(style.legible_size()));
    let line = Text { is_turned: true, ..line };
    let start = Point::new(fold, side.size.height * 0.78) - line.ink().center();
    side.add(line.starting_at(start.to_point()));
}

/// Takes the pictures out of the pages of one signature, and returns the front and the back of each
/// of its sheets, from the outermost inwards.
fn impose_signature(pages: &mut [Page], booklet: Booklet, style: &Style) -> Vec<Page> {
    let page_count = pages.len();
    let page_size = pages[0].picture.size;
    let largest_shift = style.template.book.margin.points() * LARGEST_SHIFT;
    let mut sides = Vec::new();
    for side_index in 0..page_count / 2 {
        let sheet_index = side_index / 2;
        let is_back = side_index % 2 == 1;
        let earlier = take(&mut pages[side_index].picture);
        let later = take(&mut pages[page_count - 1 - side_index].picture);
        let (left, right) = if is_back { (earlier, later) } else { (later, earlier) };

        let shift = (booklet.creep.points() * sheet_index as f64).min(largest_shift);
        let mut side = Picture::new((page_size.width * 2.0, page_size.height));
        side.place((shift, 0.0), left);
        side.place((page_size.width - shift, 0.0), right);

        let is_upside_down = is_back && booklet.flip.needs_back_upside_down(side.size);
        sides.push(Page { is_upside_down, ..Page::new(side, style.theme().paper) });
    }
    sides
}
