//! Imposition arranges pages on sheets so that they are in order once the sheets are folded. This
//! file imposes a saddle-stitched booklet, whose sheets lie inside each other and are stapled
//! through the fold.
//!
//! A booklet of eight pages has 8 and 1 on the front of its outer sheet, and 2 and 7 on the back.
//! Its inner sheet has 6 and 3, and then 4 and 5.
//!
//! The inner sheets of a folded stack stick out at the open edge, which is called *creep*. To make
//! up for it, their pages are moved towards the fold.

use std::mem::take;

use super::options::Booklet;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Page, Picture};

/// A usual stapler goes through no more sheets than this, and a thicker booklet does not stay shut.
const MOST_SHEETS: usize = 16;
/// Pages move towards the fold by at most this share of the margin.
const LARGEST_SHIFT: f64 = 0.8;

/// Returns the front and the back of each sheet, from the outermost sheet inwards. The number of
/// `pages` must be a multiple of four.
pub(super) fn impose_booklet(pages: Vec<Page>, booklet: Booklet, style: &Style) -> Vec<Page> {
    let page_count = pages.len();
    let page_size = pages[0].picture.size;
    let sheet_count = page_count / 4;
    if sheet_count > MOST_SHEETS {
        style.warn(Warning::TooThick(sheet_count));
    }

    let largest_shift = style.template.book.margin.points() * LARGEST_SHIFT;
    let mut pictures: Vec<_> = pages.into_iter().map(|page| page.picture).collect();
    let mut sides = Vec::new();
    for side_index in 0..page_count / 2 {
        let sheet_index = side_index / 2;
        let is_back = side_index % 2 == 1;
        let earlier = take(&mut pictures[side_index]);
        let later = take(&mut pictures[page_count - 1 - side_index]);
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
