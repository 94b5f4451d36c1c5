//! The geometry of cards.

use kurbo::{Point, Rect, Size};

use super::*;
use crate::layout::duplex::UNPRINTABLE;
use crate::layout::testing::*;
use crate::scene::{Flip, Item, MILLIMETRE};

const SIZES: [&str; 5] = ["poker", "bridge", "tarot", "50x50mm", "100x60mm"];

/// The id on each card of a page, and the middle of that card.
fn cards_on(page: &Page, card: Size) -> Vec<(String, Point)> {
    // A back lies in one more group, which moves it.
    let (items, by) = match &page.picture.items[..] {
        [Item::Group(by, items)] => (items, *by),
        _ => (&page.picture.items, Vec2::ZERO),
    };
    let of_card = |item: &Item| {
        let Item::Group(at, inner) = item else { return None };
        Some((boxes(inner, Vec2::ZERO).remove(0).1?, (by + *at + card.to_vec2() / 2.0).to_point()))
    };
    items.iter().filter_map(of_card).collect()
}

#[test]
fn each_back_lies_behind_its_front() {
    // No sheet holds eleven, so the last is part-filled.
    let levels = of_pack("starter", 1, 11);
    for (paper, size) in ["a4", "letter", "a5", "a4-landscape", "a3"]
        .iter()
        .flat_map(|paper| SIZES.map(|size| (paper, size)))
    {
        for flip in [Flip::Long, Flip::Short] {
            let (style, options) = (
                on(paper),
                CardOptions { flip, size: size.parse().ok(), ..CardOptions::default() },
            );
            let (pages, card) = (
                lay_out_cards(&levels, &[], &options, &style).unwrap().pages,
                options.card(&style),
            );
            let mut ids = Vec::new();
            for sheet in pages.chunks(2) {
                let (fronts, backs) = (cards_on(&sheet[0], card), cards_on(&sheet[1], card));
                assert_eq!(fronts.len(), backs.len());
                for ((id, front), (same, back)) in fronts.into_iter().zip(backs) {
                    assert!(
                        id == same && behind(&sheet[1], back, flip).distance(front) < 1e-6,
                        "{id}, {size} on {paper}"
                    );
                    assert!(
                        behind(&sheet[1], back - (0.0, 1.0), flip).y < front.y,
                        "both are the same way up"
                    );
                    ids.push(id);
                }
            }
            assert!(ids.iter().eq(levels.iter().map(|(level, _)| &level.id)));
        }
    }
}

#[test]
fn an_offset_moves_only_the_backs() {
    let (levels, style) = (of_pack("starter", 1, 1), on("a4"));
    let middles = |offset: &str| {
        let options =
            CardOptions { back_offset: offset.parse().unwrap(), ..CardOptions::default() };
        let pages = lay_out_cards(&levels, &[], &options, &style).unwrap().pages;
        [0, 1].map(|side| cards_on(&pages[side], options.card(&style))[0].1)
    };
    let (plain, moved) = (middles("0,0"), middles("1.5,-2"));
    assert_eq!(plain[0], moved[0]);
    assert!((moved[1] - plain[1] - Vec2::new(1.5, -2.0) * MILLIMETRE).length() < 1e-6);
}

#[test]
fn nothing_overlaps_or_leaves_the_safe_zone_of_a_card() {
    let mut levels = [solvable_samples(), of_pack("classics", 1, 3)].concat();
    levels[0].0.id = "a very long id ".repeat(9);
    levels[0].0.title = Some("a very long title ".repeat(9));
    levels[0].0.difficulty = Some("a very long word ".repeat(9));
    for size in SIZES {
        let options = CardOptions {
            layout: CardLayout::Single,
            size: size.parse().ok(),
            title: Some("deck ".repeat(50)),
            ..CardOptions::default()
        };
        for (index, page) in
            lay_out_cards(&levels, &[], &options, &on("a4")).unwrap().pages.iter().enumerate()
        {
            let safe = page.picture.size.to_rect().inset(-INCH / 4.0 - 1.0);
            assert_tidy(
                &page.picture.items,
                safe,
                &format!("{} as {size}", levels[index / 2].0.id),
            );
        }
    }
}

#[test]
fn a_home_printer_reaches_all_cards_and_marks() {
    let levels = of_pack("starter", 1, 20);
    for paper in ["a4", "letter", "a5", "legal", "a3"] {
        let style = on(paper);
        let decks = [CardLayout::Duplex, CardLayout::Fold].map(|layout| {
            lay_out_cards(&levels, &[], &CardOptions { layout, ..CardOptions::default() }, &style)
        });
        for deck in decks.into_iter().chain([lay_out_calibration(&CardOptions::default(), &style)])
        {
            for page in deck.unwrap().pages {
                let reach: Rect = page.picture.size.to_rect().inset(-UNPRINTABLE - 1.0);
                assert_tidy(&page.picture.items, reach, paper);
            }
        }
    }
}

#[test]
fn eighty_one_moves_are_all_there_and_legible() {
    let klotski = solved("kind: blocks\nboard: |\n  axxb\n  axxb\n  cddf\n  cghf\n  i..j\n");
    let moves = klotski[0].1.solution().unwrap().moves();
    let options = CardOptions { layout: CardLayout::Single, ..CardOptions::default() };
    let back = &lay_out_cards(&klotski, &[], &options, &on("a4")).unwrap().pages[1];
    assert_eq!((moves.len(), &lines_of(back)[2..83]), (81, &moves[..]));
    assert_eq!(lines_of(back)[83..86], ["1.", "6.", "11."]);
    assert!(smallest_text(back) >= 7.0, "{}", smallest_text(back));
}
