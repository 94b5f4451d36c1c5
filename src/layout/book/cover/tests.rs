//! The geometry of covers.

use kurbo::{Rect, Vec2};

use crate::layout::testing::*;
use crate::layout::{BookOptions, CoverDesign, CoverOptions, LayoutError};
use crate::message::Warning;
use crate::project::Designer;
use crate::prose::Prose;
use crate::scene::{Document, INCH, Item};
use crate::template::{Press, Stock, Template};

fn cover(
    paper: &str,
    pages: usize,
    levels: &Answered,
    cover: CoverOptions,
) -> Result<Document, LayoutError> {
    let options = BookOptions {
        title: Some("The great big book of jams".into()),
        author: Some("A. Driver".into()),
        renumber: true,
        cover: Some(cover),
        ..BookOptions::default()
    };
    Designer::new(Template::default().with_paper(paper.parse().unwrap()))
        .cover(levels, &options, pages)
}

#[test]
fn its_width_follows_the_formula_of_the_press() {
    let levels = of_pack("starter", 1, 1);
    for (press, stock, pages, spine) in [
        (Press::Kdp, Stock::White, 200, 0.4504),
        (Press::Kdp, Stock::Cream, 200, 0.5),
        (Press::Kdp, Stock::Colour, 828, 1.943316),
        (Press::Kdp, Stock::White, 199, 0.4504),
        (Press::Lulu, Stock::White, 444, 1.06),
        (Press::Lulu, Stock::Cream, 800, 800.0 / 444.0 + 0.06),
    ] {
        let made =
            cover("6x9in", pages, &levels, CoverOptions { press, stock, ..Default::default() })
                .unwrap();
        let size = made.pages[0].picture.size / INCH;
        assert!(
            (size.width - 12.25 - spine).abs() < 1e-5 && size.height == 9.25,
            "{press:?}: {size}"
        );
    }
    let other = CoverOptions { press: Press::Other, ..Default::default() };
    assert_eq!(cover("6x9in", 100, &levels, other.clone()).err(), Some(LayoutError::NoSpine));
    let given =
        cover("6x9in", 100, &levels, CoverOptions { spine: "0.75in".parse().ok(), ..other });
    assert_eq!(given.unwrap().pages[0].picture.size.width, 13.0 * INCH);
}

#[test]
fn text_keeps_to_the_safe_areas_and_the_barcode_is_clear() {
    let mixed =
        ["starter", "blocks", "tiles", "planks", "edges"].map(|pack| of_pack(pack, 3, 3)).concat();
    let blurb = Some(Prose::typed(&"Some **words** about the book. ".repeat(12)));
    for levels in [of_pack("starter", 4, 12), of_pack("edges", 1, 1), mixed] {
        for paper in ["4.25x6.875in", "6x9in", "8.5x8.5in", "8.5x11in", "9x7in"] {
            let designs = [CoverDesign::Bold, CoverDesign::Mosaic, CoverDesign::Classic];
            for (design, (press, safe, code, edge, beside)) in
                designs.into_iter().flat_map(|design| {
                    [
                        (Press::Kdp, 0.125, (2.0, 1.2), 0.25, 0.0625),
                        (Press::Lulu, 0.5, (3.625, 1.25), 0.5, 0.125),
                    ]
                    .map(|press| (design, press))
                })
            {
                let made = cover(
                    paper,
                    300,
                    &levels,
                    CoverOptions { design, press, blurb: blurb.clone(), ..Default::default() },
                );
                let (made, what) = (made.unwrap(), format!("{design:?} for {press:?} on {paper}"));
                assert!(matches!(made.warnings(), [] | [Warning::NoMosaic]), "{what}");
                let page = &made.pages[0].picture;
                let (trim, width) = (
                    page.size.to_rect().inset(-INCH / 8.0),
                    on(paper).template.page.paper.size().width,
                );
                let (back, front) =
                    (Rect { x1: trim.x0 + width, ..trim }, Rect { x0: trim.x1 - width, ..trim });
                let spine = Rect { x0: back.x1, x1: front.x0, ..trim };
                let corner = back.inset(-edge * INCH);
                let barcode =
                    Rect { x0: corner.x1 - code.0 * INCH, y0: corner.y1 - code.1 * INCH, ..corner };
                let areas = [
                    back.inset(-safe * INCH),
                    front.inset(-safe * INCH),
                    spine.inset(-beside * INCH + 1e-6),
                ];
                let texts: Vec<_> = page
                    .items
                    .iter()
                    .flat_map(|item| item.texts(Vec2::ZERO))
                    .filter(|text| text.width() > 0.0)
                    .collect();
                for (index, text) in texts.iter().enumerate() {
                    let (ink, what) = (text.ink(), format!("{what}: {}", text.line.text));
                    assert!(
                        areas.iter().any(|area| area.contains_rect(ink)) && text.size >= 7.0,
                        "{what}"
                    );
                    assert!(
                        texts[..index]
                            .iter()
                            .map(|other| other.ink())
                            .chain([barcode])
                            .all(|other| other.intersect(ink).area() <= 0.0),
                        "{what}"
                    );
                }
                assert_eq!(texts.iter().filter(|text| text.is_turned).count(), 1, "{what}");
                let is_over = |item: &&Item| item.bounds().intersect(barcode).area() > 0.0;
                let last = page.items.iter().rfind(is_over).unwrap();
                assert!(
                    (last.bounds().intersect(barcode).area() - barcode.area()).abs() < 0.01,
                    "{what}"
                );
            }
        }
    }
}

#[test]
fn the_spine_has_text_only_where_the_press_allows_it_and_it_is_legible() {
    let levels = of_pack("starter", 1, 1);
    let spine = |pages, spine: Option<&str>| {
        let options =
            CoverOptions { spine: spine.map(|spine| spine.parse().unwrap()), ..Default::default() };
        let made = cover("6x9in", pages, &levels, options).unwrap();
        let mut texts = made.pages[0].picture.items.iter().flat_map(|item| item.texts(Vec2::ZERO));
        (texts.any(|text| text.is_turned), made.warnings.clone())
    };
    assert!(matches!(spine(78, Some("1in")), (false, told) if told[0].is_unfit_for_press()));
    assert!(spine(80, Some("1in")).0);
    assert_eq!(spine(100, Some("0.24in")), (true, vec![]));
    assert_eq!(spine(80, None), (false, vec![Warning::BlankSpine(80)]));
    assert_eq!(spine(100, None), (true, vec![]));
}

#[test]
fn a_blurb_is_printed_whole_or_refused() {
    let with = |words| {
        let blurb = Some(Prose::typed(&"word ".repeat(words)));
        cover("6x9in", 60, &of_pack("starter", 1, 3), CoverOptions { blurb, ..Default::default() })
    };
    assert_eq!(lines_of(&with(400).unwrap().pages[0]).concat().matches("word").count(), 400);
    assert_eq!(with(4000).err(), Some(LayoutError::LongBlurb));
}
