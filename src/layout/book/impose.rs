//! Pages in the order of a booklet that is folded and stapled through its spine.

use super::options::Booklet;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Page, Picture};

/// A usual stapler goes through no more sheets, and a thicker booklet does not stay shut.
const MOST_SHEETS: usize = 16;

/// The front and the back of each sheet, from the outermost in. The pages come in fours.
pub(super) fn booklet(pages: Vec<Page>, booklet: Booklet, style: &Style) -> Vec<Page> {
    let (count, page) = (pages.len(), pages[0].picture.size);
    if count / 4 > MOST_SHEETS {
        style.warn(Warning::TooThick(count / 4));
    }
    let mut pictures: Vec<_> = pages.into_iter().map(|page| page.picture).collect();
    let side = |side: usize| {
        let (low, high, is_back) = (side, count - 1 - side, side % 2 == 1);
        // The inner sheets stick out at the open edge. Their pages may use up most of the margin at
        // the fold.
        let creep = (booklet.creep.points() * (side / 2) as f64)
            .min(style.template.book.margin.points() * 0.8);
        let mut sheet = Picture::new((page.width * 2.0, page.height));
        let order = if is_back { [low, high] } else { [high, low] };
        for (x, index) in [creep, page.width - creep].into_iter().zip(order) {
            sheet.place((x, 0.0), std::mem::take(&mut pictures[index]));
        }
        Page {
            is_upside_down: is_back && booklet.flip.turns_back_over(sheet.size),
            ..Page::new(sheet, style.theme().paper)
        }
    };
    (0..count / 2).map(side).collect()
}
