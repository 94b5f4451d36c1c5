//! These tests check the geometry of covers against the figures that the presses publish.

use std::num::NonZeroUsize;

use kurbo::{Rect, Size, Vec2};

use crate::layout::testing::*;
use crate::layout::{BookOptions, CoverOptions, LayoutError};
use crate::message::Warning;
use crate::project::Designer;
use crate::prose::Prose;
use crate::scene::{Document, INCH, Item, Picture, Text};
use crate::template::{CoverDesign, Press, Stock, Template};

/// What a press requires of a cover, in inches.
struct Requirements {
    press: Press,
    safe_margin: f64,
    barcode: Size,
    barcode_margin: f64,
    spine_margin: f64,
}

const PRESSES: [Requirements; 3] = [
    Requirements {
        press: Press::Kdp,
        safe_margin: 0.125,
        barcode: Size::new(2.0, 1.2),
        barcode_margin: 0.25,
        spine_margin: 0.0625,
    },
    Requirements {
        press: Press::Lulu,
        safe_margin: 0.5,
        barcode: Size::new(3.625, 1.25),
        barcode_margin: 0.5,
        spine_margin: 0.125,
    },
    Requirements {
        press: Press::Ingram,
        safe_margin: 0.25,
        barcode: Size::new(1.75, 1.0),
        barcode_margin: 0.25,
        spine_margin: 0.0625,
    },
];

const DESIGNS: [CoverDesign; 5] = [
    CoverDesign::Bold,
    CoverDesign::Mosaic,
    CoverDesign::Classic,
    CoverDesign::Poster,
    CoverDesign::Scenic,
];

fn cover(
    paper: &str,
    page_count: usize,
    levels: &Answered,
    cover: CoverOptions,
) -> Result<Document, LayoutError> {
    let options = BookOptions {
        title: Some("The great big book of jams".into()),
        author: Some("A. Driver".into()),
        series: Some("Puzzles for the road".into()),
        volume: NonZeroUsize::new(12),
        publisher: Some("Lantern Press".into()),
        renumber: true,
        cover: Some(cover),
        ..BookOptions::default()
    };
    let designer = Designer::new(Template::default().with_paper(paper.parse().unwrap()));
    designer.cover(levels, &options, page_count)
}

fn texts_of(page: &Picture) -> Vec<Text> {
    page.items.iter().flat_map(|item| item.texts(Vec2::ZERO)).collect()
}

#[test]
fn its_width_follows_the_formula_of_the_press() {
    let levels = of_pack("starter", 1, 1);
    for (press, stock, page_count, spine_inches) in [
        (Press::Kdp, Stock::White, 200, 0.4504),
        (Press::Kdp, Stock::Cream, 200, 0.5),
        (Press::Kdp, Stock::Colour, 828, 1.943316),
        (Press::Kdp, Stock::White, 199, 0.4504),
        (Press::Lulu, Stock::White, 444, 1.06),
        (Press::Lulu, Stock::Cream, 800, 800.0 / 444.0 + 0.06),
    ] {
        let options = CoverOptions { press, stock, ..Default::default() };
        let document = cover("6x9in", page_count, &levels, options).unwrap();
        let size = document.pages[0].picture.size / INCH;
        // The back, the front and their bleed are 12.25 in wide together.
        assert!((size.width - 12.25 - spine_inches).abs() < 1e-5, "{press:?}: {size}");
        assert_eq!(size.height, 9.25, "{press:?}");
    }

    let no_formula = CoverOptions { press: Press::Other, ..Default::default() };
    assert_eq!(
        cover("6x9in", 100, &levels, no_formula.clone()).err(),
        Some(LayoutError::NoSpine(100))
    );

    let given = CoverOptions { spine: "0.75in".parse().ok(), ..no_formula };
    let document = cover("6x9in", 100, &levels, given).unwrap();
    assert_eq!(document.pages[0].picture.size.width, 13.0 * INCH);
}

/// Checks that all text is legible, lies in a safe area and overlaps nothing, that the spine has
/// text, and that the barcode's patch lies on top.
fn assert_meets(required: &Requirements, page: &Picture, trim_width: f64, what: &str) {
    let trim = page.size.to_rect().inset(-INCH / 8.0);
    let back = Rect { x1: trim.x0 + trim_width, ..trim };
    let front = Rect { x0: trim.x1 - trim_width, ..trim };
    let spine = Rect { x0: back.x1, x1: front.x0, ..trim };
    let safe_areas = [
        back.inset(-required.safe_margin * INCH),
        front.inset(-required.safe_margin * INCH),
        spine.inset(-required.spine_margin * INCH + 1e-6),
    ];
    let mut barcode = back.inset(-required.barcode_margin * INCH);
    barcode.x0 = barcode.x1 - required.barcode.width * INCH;
    barcode.y0 = barcode.y1 - required.barcode.height * INCH;

    let mut texts = texts_of(page);
    texts.retain(|text| text.width() > 0.0);
    let mut taken = vec![barcode];
    for text in &texts {
        let ink = text.ink();
        let what = format!("{what}: {}", text.line.text);
        assert!(text.size >= 7.0, "{what}");
        assert!(safe_areas.iter().any(|area| area.contains_rect(ink)), "{what}");
        assert!(taken.iter().all(|other| other.intersect(ink).area() <= 0.0), "{what}");
        taken.push(ink);
    }
    assert!(texts.iter().any(|text| text.is_turned), "{what}");

    let overlap = |item: &Item| item.bounds().intersect(barcode).area();
    let topmost = page.items.iter().rfind(|item| overlap(item) > 0.0).unwrap();
    assert!((overlap(topmost) - barcode.area()).abs() < 0.01, "{what}");
}

#[test]
fn text_keeps_to_the_safe_areas_and_the_barcode_is_clear() {
    let mixed =
        ["starter", "blocks", "tiles", "planks", "edges"].map(|pack| of_pack(pack, 3, 3)).concat();
    let blurb = Some(Prose::typed(&"Some **words** about the book. ".repeat(12)));

    for levels in [of_pack("starter", 4, 12), of_pack("edges", 1, 1), mixed] {
        for paper in ["4.25x6.875in", "6x9in", "8.5x8.5in", "8.5x11in", "9x7in"] {
            let trim_width = on(paper).template.page.paper.size().width;
            for design in DESIGNS {
                for required in &PRESSES {
                    let press = required.press;
                    let spine =
                        (press == Press::Ingram).then(|| "0.7in for 300 pages".parse().unwrap());
                    let blurb = blurb.clone();
                    let options =
                        CoverOptions { design, press, spine, blurb, ..Default::default() };
                    let document = cover(paper, 300, &levels, options).unwrap();

                    let what = format!("{design:?} for {press:?} on {paper}");
                    assert!(matches!(document.warnings(), [] | [Warning::NoMosaic]), "{what}");
                    assert_meets(required, &document.pages[0].picture, trim_width, &what);
                }
            }
        }
    }
}

#[test]
fn the_spine_has_the_series_at_its_head_and_the_publisher_at_its_foot() {
    let document =
        cover("8.5x11in", 150, &of_pack("starter", 1, 1), CoverOptions::default()).unwrap();
    let mut texts = texts_of(&document.pages[0].picture);
    texts.retain(|text| text.is_turned);
    texts.sort_by(|a, b| a.ink().y0.total_cmp(&b.ink().y0));
    let [head, middle, foot] = &texts[..] else { panic!("{} texts", texts.len()) };
    assert_eq!(&*head.line.text, "Puzzles for the road · Book 12");
    assert!(middle.line.text.starts_with("The great big book"));
    assert_eq!(&*foot.line.text, "Lantern Press");
}

#[test]
fn ingram_spark_takes_spine_text_from_48_pages_and_closer_to_the_folds_of_a_thin_spine() {
    let text_widths = |page_count: usize| {
        let spine = format!("0.2in for {page_count} pages").parse().ok();
        let options = CoverOptions { press: Press::Ingram, spine, ..Default::default() };
        let document = cover("6x9in", page_count, &of_pack("starter", 1, 1), options).unwrap();
        let turned = texts_of(&document.pages[0].picture).into_iter().filter(|text| text.is_turned);
        turned.map(|text| text.ink().width() / INCH).reduce(f64::max)
    };
    assert_eq!(text_widths(46), None);
    let widest = text_widths(48).unwrap();
    assert!(0.2 - 2.0 * 0.0625 < widest && widest <= 0.2 - 2.0 * 0.03125, "{widest}");
}

#[test]
fn the_spine_has_text_only_where_the_press_allows_it_and_it_is_legible() {
    let levels = of_pack("starter", 1, 1);
    let with_spine = |page_count, width: Option<&str>| {
        let spine = width.map(|width| width.parse().unwrap());
        cover("6x9in", page_count, &levels, CoverOptions { spine, ..Default::default() }).unwrap()
    };
    let has_spine_text =
        |cover: &Document| texts_of(&cover.pages[0].picture).iter().any(|text| text.is_turned);

    let too_few_pages = with_spine(78, Some("1in"));
    assert!(!has_spine_text(&too_few_pages));
    assert!(too_few_pages.warnings[0].is_unfit_for_press());
    assert!(has_spine_text(&with_spine(80, Some("1in"))));

    let too_narrow = with_spine(80, None);
    assert!(!has_spine_text(&too_narrow));
    assert_eq!(too_narrow.warnings, [Warning::BlankSpine(80)]);

    for wide_enough in [with_spine(100, Some("0.25in")), with_spine(106, None)] {
        assert!(has_spine_text(&wide_enough));
        assert_eq!(wide_enough.warnings, []);
    }
}

#[test]
fn a_blurb_is_printed_whole_or_refused() {
    let with_words = |count| {
        let blurb = Some(Prose::typed(&"word ".repeat(count)));
        cover("6x9in", 60, &of_pack("starter", 1, 3), CoverOptions { blurb, ..Default::default() })
    };
    let printed = lines_of(&with_words(400).unwrap().pages[0]).concat();
    assert_eq!(printed.matches("word").count(), 400);
    assert_eq!(with_words(4000).err(), Some(LayoutError::LongBlurb));
}
