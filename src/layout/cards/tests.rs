//! These tests check the geometry of cards: that backs lie behind their fronts, and that everything
//! stays where a printer can print it.

use kurbo::{Point, Size, Vec2};

use super::*;
use crate::layout::duplex::UNPRINTABLE;
use crate::layout::testing::*;
use crate::project::Designer;
use crate::scene::{Flip, Item, Length, MILLIMETRE};
use crate::template::Template;

const SIZES: [&str; 5] = ["poker", "bridge", "tarot", "50x50mm", "100x60mm"];

/// A setting without a gap between the cards, and with one.
fn with_gaps<T: Copy>(setting: T) -> [(T, Option<Length>); 2] {
    [(setting, None), (setting, Some("3mm".parse().unwrap()))]
}

/// One face of a card, as it is found on a page.
struct Face {
    id: String,
    centre: Point,
}

fn faces_on(page: &Page, card_size: Size) -> Vec<Face> {
    // The backs lie in one more group, which moves them by the offset.
    let (items, offset) = match &page.picture.items[..] {
        [Item::Group(offset, items)] => (items, *offset),
        _ => (&page.picture.items, Vec2::ZERO),
    };

    let mut faces = Vec::new();
    for item in items {
        let Item::Group(corner, contents) = item else { continue };
        // The id is the first text on a face.
        let (_, Some(id)) = boxes(contents, Vec2::ZERO).remove(0) else { continue };
        let centre = (offset + *corner + card_size.to_vec2() / 2.0).to_point();
        faces.push(Face { id, centre });
    }
    faces
}

/// Checks that each back of a sheet lies behind its front, and returns the ids of its cards.
fn check_sheet(sheet: &[Page], card_size: Size, flip: Flip, what: &str) -> Vec<String> {
    let [front_page, back_page] = sheet else { panic!("a sheet has two sides") };
    let fronts = faces_on(front_page, card_size);
    let backs = faces_on(back_page, card_size);
    assert_eq!(fronts.len(), backs.len());

    for (front, back) in fronts.iter().zip(&backs) {
        assert_eq!(front.id, back.id, "{what}");
        let drift = behind(back_page, back.centre, flip).distance(front.centre);
        assert!(drift < 1e-6, "{}, {what}", front.id);

        let above_centre = behind(back_page, back.centre - (0.0, 1.0), flip);
        assert!(above_centre.y < front.centre.y, "both are the same way up");
    }
    fronts.into_iter().map(|front| front.id).collect()
}

#[test]
fn each_back_lies_behind_its_front() {
    // No sheet holds exactly eleven cards, so the last one is only partly filled.
    let levels = of_pack("starter", 1, 11);
    for paper in ["a4", "letter", "a5", "a4-landscape", "a3"] {
        for size in SIZES {
            for (flip, gap) in [Flip::Long, Flip::Short].into_iter().flat_map(with_gaps) {
                let style = on(paper);
                let options =
                    CardOptions { flip, gap, size: size.parse().ok(), ..CardOptions::default() };
                let pages = lay_out_cards(&levels, &[], &options, &style).unwrap().document.pages;

                let what = format!("{size} on {paper}");
                let mut ids = Vec::new();
                for sheet in pages.chunks(2) {
                    ids.extend(check_sheet(sheet, options.card(&style), flip, &what));
                }
                assert!(ids.iter().eq(levels.iter().map(|(level, _)| &level.id)));
            }
        }
    }
}

#[test]
fn a_gap_parts_each_card_from_all_others() {
    let style = on("a4");
    let options = CardOptions { gap: "3mm".parse().ok(), ..CardOptions::default() };
    let deck = lay_out_cards(&of_pack("starter", 1, 6), &[], &options, &style).unwrap();
    let size = options.card(&style);
    let faces = faces_on(&deck.document.pages[0], size);
    assert_eq!(faces.len(), 6);

    for (index, face) in faces.iter().enumerate() {
        let others = faces[..index].iter().chain(&faces[index + 1..]);
        let spaces = others.map(|other| {
            let apart = other.centre - face.centre;
            (apart.x.abs() - size.width).max(apart.y.abs() - size.height)
        });
        let narrowest = spaces.fold(f64::INFINITY, f64::min);
        assert!((narrowest - 3.0 * MILLIMETRE).abs() < 1e-6, "{narrowest}");
    }
}

#[test]
fn an_offset_moves_only_the_backs() {
    let levels = of_pack("starter", 1, 1);
    let style = on("a4");
    let centres_with = |offset: &str| {
        let options =
            CardOptions { back_offset: offset.parse().unwrap(), ..CardOptions::default() };
        let pages = lay_out_cards(&levels, &[], &options, &style).unwrap().document.pages;
        [0, 1].map(|side| faces_on(&pages[side], options.card(&style))[0].centre)
    };

    let [front, back] = centres_with("0,0");
    let [moved_front, moved_back] = centres_with("1.5,-2");
    assert_eq!(front, moved_front);
    assert!((moved_back - back - Vec2::new(1.5, -2.0) * MILLIMETRE).length() < 1e-6);
}

#[test]
fn nothing_overlaps_or_leaves_the_safe_zone_of_a_card() {
    let mut levels = [solvable_samples(), of_pack("classics", 1, 3)].concat();
    let (wordy, _) = &mut levels[0];
    wordy.id = "a very long id ".repeat(9);
    wordy.title = Some("a very long title ".repeat(9));
    wordy.difficulty = Some("a very long word ".repeat(9));

    let looks = ["default", "trade", "kids"];
    for (look, size) in looks.into_iter().flat_map(|look| SIZES.map(|size| (look, size))) {
        let options = CardOptions {
            layout: CardLayout::Single,
            size: size.parse().ok(),
            title: Some("deck ".repeat(50)),
            ..CardOptions::default()
        };
        let designer = Designer::new(Template::named(look).unwrap());
        let pages = designer.cards(&levels, &options).unwrap().pages;
        for (index, page) in pages.iter().enumerate() {
            let (level, _) = &levels[index / 2];
            // The bleed and the safe margin take an eighth of an inch each.
            let safe = page.picture.size.to_rect().inset(-INCH / 4.0 - 1.0);
            let what = format!("{} as {size} in {look}", level.id);
            // Only the ground of a child's card runs into the bleed.
            let painted = if look == "kids" { page.picture.size.to_rect() } else { safe };
            assert_tidy(&page.picture.items, painted, &what);
            for (area, text) in boxes_of(page) {
                assert!(safe.inflate(1.0, 1.0).contains_rect(area), "{what}: {text:?} at {area}");
            }
        }
    }
}

#[test]
fn a_home_printer_reaches_all_cards_and_marks() {
    let levels = of_pack("starter", 1, 20);
    for paper in ["a4", "letter", "a5", "legal", "a3"] {
        let style = on(paper);
        let mut pages = Vec::new();
        for (layout, gap) in [CardLayout::Duplex, CardLayout::Fold].into_iter().flat_map(with_gaps)
        {
            let options = CardOptions { layout, gap, ..CardOptions::default() };
            pages.extend(lay_out_cards(&levels, &[], &options, &style).unwrap().document.pages);
        }
        pages.extend(lay_out_calibration(&CardOptions::default(), &style).unwrap().pages);

        for page in pages {
            let printable = page.picture.size.to_rect().inset(-UNPRINTABLE - 1.0);
            assert_tidy(&page.picture.items, printable, paper);
        }
    }
}

#[test]
fn eighty_one_moves_are_all_there_and_legible() {
    let klotski = solved("kind: blocks\nboard: |\n  axxb\n  axxb\n  cddf\n  cghf\n  i..j\n");
    let (_, answer) = &klotski[0];
    let moves = answer.solution().unwrap().moves();
    assert_eq!(moves.len(), 81);

    let options = CardOptions { layout: CardLayout::Single, ..CardOptions::default() };
    let back = &lay_out_cards(&klotski, &[], &options, &on("a4")).unwrap().document.pages[1];
    // The two texts of the header come first, then the moves, and then the numbers of their lines.
    let lines = lines_of(back);
    assert_eq!(lines[2..83], moves[..]);
    assert_eq!(lines[83..86], ["1.", "6.", "11."]);
    assert!(smallest_text(back) >= 7.0, "{}", smallest_text(back));
}
