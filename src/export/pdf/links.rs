//! A link from one page to another is written as a link annotation without a border.

use printpdf::{Actions, BorderArray, Destination, LinkAnnotation, Op, Rect};

use super::convert::length;
use crate::scene::{Link, Page};

/// The operations that add a page's links to it.
pub(super) fn annotations(page: &Page) -> impl Iterator<Item = Op> {
    page.links.iter().map(|link| annotation(link, page.picture.size.height))
}

fn annotation(link: &Link, page_height: f64) -> Op {
    // The page's transform does not apply to an annotation, so it is measured from the bottom.
    let area = Rect::from_xywh(
        length(link.area.x0),
        length(page_height - link.area.y1),
        length(link.area.width()),
        length(link.area.height()),
    );
    // `printpdf` counts pages from 1.
    let destination = Destination::Xyz { page: link.page + 1, left: None, top: None, zoom: None };
    let no_border = Some(BorderArray::Solid([0.0; 3]));

    let link = LinkAnnotation::new(area, Actions::Goto(destination), no_border, None, None);
    Op::LinkAnnotation { link }
}
