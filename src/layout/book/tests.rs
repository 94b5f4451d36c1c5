//! The geometry of books.

use std::num::NonZeroUsize;

use kurbo::{Point, Rect, Vec2};

use super::*;
use crate::layout::testing::*;
use crate::message::Warning;
use crate::project::Designer;
use crate::scene::{Flip, INCH, Item, MILLIMETRE, Page};
use crate::template::Template;

fn designer(template: &str) -> Designer {
    Designer::new(Template::parse(template).unwrap())
}

fn with_hints() -> BookOptions {
    BookOptions { hints: NonZeroUsize::new(3), ..BookOptions::default() }
}

/// Everything that a user can type is too long.
fn wordy() -> BookOptions {
    let long = "Sesquipedalian words without end ".repeat(9);
    BookOptions {
        title: Some(long.clone()),
        subtitle: Some(long.clone()),
        author: Some(long.replace(' ', "")),
        copyright: Some(long.repeat(40)),
        introductions: vec![format!("# {long}\n{}\n- {long}\n# {long}\n{long}", long.repeat(20))],
        ..with_hints()
    }
}

/// The number at the foot of a page, of those lines that lie in an area.
fn folio(page: &Page, area: Rect) -> Option<usize> {
    let lines = boxes_of(page).into_iter().filter(|(ink, _)| area.contains_rect(*ink));
    lines.max_by(|a, b| a.0.y1.total_cmp(&b.0.y1))?.1?.parse().ok()
}

#[test]
fn nothing_overlaps_or_leaves_the_mirrored_margins() {
    let levels = solvable_samples();
    let strings = BookOptions { solutions: Solutions::Strings, ..with_hints() };
    for paper in PAPERS {
        for options in [&wordy(), &strings] {
            let book =
                designer(&format!("page: {{paper: {paper}}}")).book(&levels, options).unwrap();
            for (page, number) in book.pages.iter().zip(1..) {
                let (area, gutter) =
                    (page.picture.size.to_rect().inset(-13.0 * MILLIMETRE), 4.0 * MILLIMETRE);
                let area = if number % 2 == 1 {
                    Rect { x0: area.x0 + gutter, ..area }
                } else {
                    Rect { x1: area.x1 - gutter, ..area }
                };
                assert_tidy(&page.picture.items, area, &format!("page {number} on {paper}"));
            }
        }
    }
}

#[test]
fn folding_the_sheets_gives_the_pages_in_order() {
    for (flip, count) in [(Flip::Short, 5), (Flip::Long, 5), (Flip::Short, 14), (Flip::Long, 1)] {
        let booklet = Booklet { flip, ..Booklet::default() };
        let options = BookOptions { booklet: Some(booklet), ..with_hints() };
        let sides = designer("page: {paper: a4}")
            .book(&of_pack("starter", 4, count), &options)
            .unwrap()
            .pages;
        let size = sides[0].picture.size;
        let left = Rect::new(0.0, 0.0, size.width / 2.0, size.height);
        let right = left + Vec2::new(size.width / 2.0, 0.0);
        // A half of a sheet is a leaf: what is on the front there, and what lies behind that.
        let leaf = |sheet: &[Page], half: Rect| {
            let lies_behind = |other: &Rect| half.contains(behind(&sheet[1], other.center(), flip));
            let top = behind(&sheet[1], Point::new(1.0, 1.0), flip);
            assert!(top.y < 2.0, "both sides are the same way up");
            [
                folio(&sheet[0], half),
                folio(&sheet[1], [left, right].into_iter().find(lies_behind).unwrap()),
            ]
        };
        let inwards = sides.chunks(2).flat_map(|sheet| leaf(sheet, right));
        let outwards = sides.chunks(2).rev().flat_map(|sheet| leaf(sheet, left).into_iter().rev());
        // The cover and its back have no number.
        let in_order: Vec<_> =
            (1..=sides.len() * 2).map(|number| Some(number).filter(|_| number > 2)).collect();
        assert_eq!(inwards.chain(outwards).collect::<Vec<_>>(), in_order, "{flip:?}");
    }
}

#[test]
fn inner_sheets_creep_towards_the_fold_and_a_thick_booklet_is_named() {
    let booklet = Booklet { creep: "0.5pt".parse().unwrap(), ..Booklet::default() };
    let (designer, options) = (
        designer("page: {paper: a4}"),
        BookOptions { booklet: Some(booklet), ..BookOptions::default() },
    );
    let Document { pages: sides, warnings, .. } =
        designer.book(&of_pack("starter", 1, 60), &options).unwrap();
    for (index, side) in sides.iter().enumerate() {
        let [Item::Group(left, _), Item::Group(right, _)] = &side.picture.items[..] else {
            panic!("two pages")
        };
        let creep = (index / 2) as f64 * 0.5;
        assert_eq!((left.x, right.x), (creep, side.picture.size.width / 2.0 - creep));
    }
    assert_eq!(warnings, [Warning::TooThick(sides.len() / 2)]);
}

#[test]
fn every_reference_names_and_links_the_right_page() {
    let levels = of_pack("starter", 3, 20);
    for (paper, solutions) in
        [("a4", Solutions::Diagrams), ("a5", Solutions::Diagrams), ("a5", Solutions::Strings)]
    {
        let options = BookOptions { solutions, ..with_hints() };
        let pages =
            designer(&format!("page: {{paper: {paper}}}")).book(&levels, &options).unwrap().pages;
        let marked = |id: &str, depth| {
            let is_mark = |mark: &crate::scene::Bookmark| {
                mark.title == format!("Level {id}") && mark.depth == depth
            };
            pages.iter().position(|page| page.bookmarks.iter().any(is_mark)).unwrap()
        };
        let part = |title: &str| {
            pages
                .iter()
                .position(|page| page.bookmarks.iter().any(|mark| mark.title == title))
                .unwrap()
        };
        let mut references = 0;
        for page in &pages {
            let lines: Vec<_> =
                boxes_of(page).into_iter().filter_map(|(ink, text)| Some((ink, text?))).collect();
            for link in &page.links {
                let mut covered: Vec<_> =
                    lines.iter().filter(|(ink, _)| link.area.contains(ink.center())).collect();
                covered.sort_by(|a, b| a.0.x0.total_cmp(&b.0.x0));
                let ((ink, text), target) = (covered[covered.len() - 1], &pages[link.page]);
                assert_eq!(
                    text.rsplit(' ').next().unwrap().parse().ok(),
                    folio(target, target.picture.size.to_rect())
                );
                let Some((what, _)) = text.split_once(": page") else {
                    assert!(
                        lines_of(target).contains(&covered[0].1),
                        "the contents' {}",
                        covered[0].1
                    );
                    continue;
                };
                // A reference belongs to the nearest id to its left that is not below it.
                let is_id = |text: &String| levels.iter().any(|(level, _)| level.id == *text);
                let ids = lines.iter().filter(|(id, text)| {
                    is_id(text) && id.height() > 7.3 && id.x0 < ink.x0 && id.y0 < ink.y1
                });
                let (_, id) =
                    ids.max_by_key(|(id, _)| ((id.y1 / 5.0).round() as i64, id.x0 as i64)).unwrap();
                assert!(lines_of(target).contains(id), "{text} for {id}");
                match what {
                    "Puzzle" => assert_eq!(link.page, marked(id, 1)),
                    "Solution" => assert_eq!(link.page, marked(id, 2)),
                    _ => assert!((part("Hints")..part("Solutions")).contains(&link.page)),
                }
                references += 1;
            }
        }
        assert_eq!(references, 4 * levels.len());
    }
}

#[test]
fn no_page_ends_with_a_heading() {
    let levels = of_pack("starter", 2, 30);
    for paper in PAPERS {
        for page in designer(&format!("page: {{paper: {paper}}}"))
            .book(&levels, &with_hints())
            .unwrap()
            .pages
        {
            let boxes = boxes_of(&page);
            let is_heading = |text: &str| {
                crate::Grade::ALL.iter().any(|grade| grade.name() == text)
                    || text.starts_with("Shortest")
            };
            for (heading, _) in
                boxes.iter().filter(|(_, text)| text.as_deref().is_some_and(is_heading))
            {
                // One of them is the page number. In the contents, a heading is a line like any
                // other.
                let below = boxes.iter().filter(|(ink, _)| ink.y0 > heading.y1).count();
                assert!(
                    below > 1 || lines_of(&page).contains(&"Contents".to_owned()),
                    "{:?} on {paper}",
                    lines_of(&page)
                );
            }
        }
    }
}

#[test]
fn a_key_has_the_numbers_of_the_book_and_a_book_without_solutions_no_moves() {
    // The ids collide, so both are numbered anew.
    let levels = [of_pack("starter", 20, 3), of_pack("starter", 20, 2)].concat();
    let of = |solutions| {
        let designer = Designer::default();
        let Document { pages, warnings, .. } =
            designer.book(&levels, &BookOptions { solutions, ..BookOptions::default() }).unwrap();
        assert_eq!(warnings, [Warning::Renumbered(levels[0].0.id.clone())]);
        let start = pages
            .iter()
            .position(|page| page.bookmarks.iter().any(|mark| mark.title == "Level 1"))
            .unwrap();
        let marks = pages.iter().flat_map(|page| &page.bookmarks).map(|mark| mark.title.clone());
        let lines: Vec<_> = pages[start..].iter().flat_map(lines_of).collect();
        (
            marks.filter(|title| title.starts_with("Level")).collect::<Vec<_>>(),
            lines.contains(&levels[2].1.solution().unwrap().moves()[0]),
        )
    };
    let numbers: Vec<_> = (1..=5).map(|number| format!("Level {number}")).collect();
    assert_eq!(of(Solutions::Only), (numbers.clone(), true));
    assert_eq!(of(Solutions::None), (numbers, false));
}

#[test]
fn a_book_for_the_press_keeps_its_rules() {
    let designer = designer(include_str!("../../../templates/press.yaml"));
    let packs = ["starter", "blocks", "tiles", "planks", "edges"];
    let levels = [
        packs.map(|pack| of_pack(pack, 2, 4)).concat(),
        of_pack("starter", 1, 60),
        of_pack("starter", 1, 30),
        of_pack("starter", 1, 60),
    ]
    .concat();
    let Document { pages, warnings, .. } =
        designer.book(&levels, &BookOptions { renumber: true, ..with_hints() }).unwrap();
    assert_eq!(warnings, []);
    assert!((151..=300).contains(&pages.len()) && pages.len().is_multiple_of(2), "{}", pages.len());
    for (page, number) in pages.iter().zip(1..) {
        let (left, right) = if number % 2 == 1 { (0.5, 5.75) } else { (0.25, 5.5) };
        assert_tidy(
            &page.picture.items,
            Rect::new(left, 0.25, right, 8.75).scale_from_origin(INCH).inset(-1.0),
            "press",
        );
        assert!(
            page.links.is_empty() && page.bookmarks.is_empty() && smallest_text(page) >= 7.0 - 1e-6
        );
        for (item, _) in leaves(&page.picture.items, Vec2::ZERO) {
            let Item::Shape(shape) = item else { continue };
            assert!(shape.stroke.is_none_or(|stroke| stroke.width >= 0.75));
            for ink in shape.fill.into_iter().chain(shape.stroke.map(|stroke| stroke.colour)) {
                assert!(
                    ink.is_grey() && (ink.0 == 255 || f64::from(ink.0) <= 0.9 * 255.0),
                    "{ink}"
                );
            }
        }
    }
}

#[test]
fn the_gutter_grows_with_the_pages_and_a_broken_rule_is_named() {
    let presses = crate::Template::default().presses;
    let gutter = |press, pages| presses[&press].gutter(pages) / INCH;
    let kdp = [24, 150, 151, 300, 301, 500, 501, 700, 701].map(|at| gutter(crate::Press::Kdp, at));
    assert_eq!(kdp, [0.375, 0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875]);
    let lulu = [150, 151, 400, 401, 600, 601].map(|at| gutter(crate::Press::Lulu, at));
    assert_eq!(lulu, [0.375, 1.0, 1.0, 1.125, 1.125, 1.25]);
    let designer = designer("book: {press: true}");
    let book = designer.book(&of_pack("starter", 1, 1), &BookOptions::default()).unwrap();
    let warnings: Vec<_> = book.warnings().iter().map(ToString::to_string).collect();
    assert!(warnings.len() == 1 && warnings[0].contains("at least 24"), "{warnings:?}");
}

#[test]
fn a_playset_keeps_its_parts_apart_and_on_the_paper() {
    for paper in ["a4", "letter", "a5", "a3"] {
        let template = format!("page: {{paper: {paper}}}");
        for page in
            designer(&template).playset(&solvable_samples(), &BookOptions::default()).unwrap().pages
        {
            assert_tidy(&page.picture.items, style(&template).type_area(), paper);
        }
    }
}

/// The boards of a book's second page of puzzles.
fn boards(template: &str, per_page: usize) -> (Vec<Rect>, Rect) {
    let options = BookOptions { per_page: NonZeroUsize::new(per_page), ..with_hints() };
    let pages = designer(template).book(&of_pack("starter", 1, 12), &options).unwrap().pages;
    let has_puzzles =
        |page: &&Page| page.bookmarks.iter().any(|mark| mark.title.starts_with("Level"));
    let page = pages.iter().filter(has_puzzles).nth(1).unwrap();
    let boards = boxes_of(page).into_iter().filter(|(_, text)| text.is_none());
    (boards.map(|(board, _)| board).collect(), page.picture.size.to_rect())
}

#[test]
fn boards_fill_the_page_in_the_grid_that_makes_them_largest() {
    let (one, page) = boards("page: {paper: a4}", 1);
    assert!(
        one[0].width() > 175.0 * MILLIMETRE
            && (one[0].center().y - page.center().y).abs() < 20.0 * MILLIMETRE
    );
    let (six, page) = boards("page: {paper: letter}", 6);
    assert!(
        six[2].y0 > six[1].y1 && six[5].y1 > page.y1 - 32.0 * MILLIMETRE,
        "two across, to the foot"
    );
    let (two, _) = boards(include_str!("../../../templates/large-print.yaml"), 2);
    assert!(two[1].y0 > two[0].y1 && two[0].height() > 90.0 * MILLIMETRE, "{two:?}");
}

#[test]
fn a_cover_is_in_the_middle_of_its_page() {
    let book = designer("page: {paper: a4}")
        .book(&of_pack("starter", 1, 1), &BookOptions::default())
        .unwrap();
    let (title, _) = boxes_of(&book.pages[0]).remove(0);
    assert!((title.center().x - 105.0 * MILLIMETRE).abs() < MILLIMETRE, "{title}");
}

#[test]
fn a_playset_has_each_shape_only_as_often_as_one_puzzle_needs_it() {
    let playset =
        Designer::default().playset(&of_pack("blocks", 1, 20), &BookOptions::default()).unwrap();
    fn parts(items: &[Item]) -> usize {
        items
            .iter()
            .map(|item| {
                if let Item::Group(_, inner) = item {
                    parts(inner)
                } else {
                    usize::from(matches!(item, Item::Stamp(..)))
                }
            })
            .sum()
    }
    let count: usize = playset.pages.iter().map(|page| parts(&page.picture.items)).sum();
    assert!((12..=25).contains(&count), "{count}");
}
