//! These tests check the geometry of books: margins, imposition, cross-references and the rules of
//! presses. They read the finished pages as boxes of ink, each with its text if it is a line.

use std::num::NonZeroUsize;

use kurbo::{Point, Rect, Vec2};

use super::*;
use crate::layout::testing::*;
use crate::message::Warning;
use crate::project::Designer;
use crate::prose::Prose;
use crate::scene::{Bookmark, Flip, INCH, Item, Link, MILLIMETRE, Page};
use crate::template::{Press, Template};

fn designer(template: &str) -> Designer {
    Designer::new(Template::parse(template).unwrap())
}

fn designer_on(paper: &str) -> Designer {
    designer(&format!("page: {{paper: {paper}}}"))
}

fn with_hints() -> BookOptions {
    BookOptions { hints: "3".parse().ok(), ..BookOptions::default() }
}

/// Options in which every text that a user can type is too long.
fn wordy() -> BookOptions {
    let long = "Sesquipedalian words without end ".repeat(9);
    BookOptions {
        title: Some(long.clone()),
        subtitle: Some(long.clone()),
        author: Some(long.replace(' ', "")),
        copyright: Some(Prose::typed(&long.repeat(40))),
        front: vec![Prose::typed(&format!(
            "# {long}\n{}\n- {long}\n# {long}\n{long}",
            long.repeat(20)
        ))],
        ..with_hints()
    }
}

/// The page number within an area of a page, which is the lowest line there if that is a number.
fn folio(page: &Page, area: Rect) -> Option<usize> {
    let within = boxes_of(page).into_iter().filter(|(ink, _)| area.contains_rect(*ink));
    let (_, lowest_text) = within.max_by(|(a, _), (b, _)| a.y1.total_cmp(&b.y1))?;
    lowest_text?.parse().ok()
}

/// The index of the first page that has a bookmark which passes a test.
fn bookmarked_page(pages: &[Page], is_wanted: impl Fn(&Bookmark) -> bool) -> usize {
    pages.iter().position(|page| page.bookmarks.iter().any(&is_wanted)).unwrap()
}

#[test]
fn nothing_overlaps_or_leaves_the_mirrored_margins() {
    let levels = solvable_samples();
    let strings = BookOptions { solutions: Solutions::Strings, ..with_hints() };
    let margin = 13.0 * MILLIMETRE;
    let gutter = 4.0 * MILLIMETRE;

    for paper in PAPERS {
        for options in [&wordy(), &strings] {
            let book = designer_on(paper).book(&levels, options).unwrap();
            for (page, number) in book.pages.iter().zip(1..) {
                let mut area = page.picture.size.to_rect().inset(-margin);
                if number % 2 == 1 {
                    area.x0 += gutter;
                } else {
                    area.x1 -= gutter;
                }
                assert_tidy(&page.picture.items, area, &format!("page {number} on {paper}"));
            }
        }
    }
}

/// The left and the right half of one side of a sheet.
fn halves(side: &Page) -> [Rect; 2] {
    let size = side.picture.size;
    let left = Rect::new(0.0, 0.0, size.width / 2.0, size.height);
    [left, left + Vec2::new(size.width / 2.0, 0.0)]
}

/// The page number on one half of a sheet's front, and the one that is printed behind it.
fn folios_of_leaf(sheet: &[Page], half: Rect, flip: Flip) -> [Option<usize>; 2] {
    let [front, back] = sheet else { panic!("a sheet has two sides") };
    let top_corner = behind(back, Point::new(1.0, 1.0), flip);
    assert!(top_corner.y < 2.0, "both sides are the same way up");

    let lies_behind = |other: &Rect| half.contains(behind(back, other.center(), flip));
    let half_behind = halves(back).into_iter().find(lies_behind).unwrap();
    [folio(front, half), folio(back, half_behind)]
}

#[test]
fn folding_the_sheets_gives_the_pages_in_order() {
    for (flip, count) in [(Flip::Short, 5), (Flip::Long, 5), (Flip::Short, 14), (Flip::Long, 1)] {
        let booklet = Booklet { flip, ..Booklet::default() };
        let options = BookOptions { booklet: Some(booklet), ..with_hints() };
        let sides = designer_on("a4").book(&of_pack("starter", 4, count), &options).unwrap().pages;
        let [left, right] = halves(&sides[0]);

        // A reader goes in through the right halves of the sheets, and out through the left ones.
        let mut folios = Vec::new();
        for sheet in sides.chunks(2) {
            folios.extend(folios_of_leaf(sheet, right, flip));
        }
        for sheet in sides.chunks(2).rev() {
            folios.extend(folios_of_leaf(sheet, left, flip).into_iter().rev());
        }

        // The cover has no number, and its back has one only if the contents start there.
        assert!(matches!(folios[..2], [None, None | Some(2)]), "{flip:?}");
        let expected: Vec<_> = (3..=sides.len() * 2).map(Some).collect();
        assert_eq!(folios[2..], expected, "{flip:?}");
    }
}

#[test]
fn inner_sheets_creep_towards_the_fold_and_a_thick_booklet_is_named() {
    let creep = "0.5pt".parse().unwrap();
    let booklet = Booklet { creep, signature: "100".parse().ok(), ..Booklet::default() };
    let options = BookOptions { booklet: Some(booklet), ..BookOptions::default() };
    let Document { pages: sides, warnings, .. } =
        designer_on("a4").book(&of_pack("starter", 1, 60), &options).unwrap();

    for (index, side) in sides.iter().enumerate() {
        let [Item::Group(left, _), Item::Group(right, _)] = &side.picture.items[..] else {
            panic!("two pages")
        };
        let creep = (index / 2) as f64 * 0.5;
        assert_eq!((left.x, right.x), (creep, side.picture.size.width / 2.0 - creep));
    }
    assert_eq!(warnings, [Warning::TooThick(sides.len() / 2)]);
}

/// A line of text on a page.
struct Line {
    ink: Rect,
    text: String,
}

fn lines_with_ink(page: &Page) -> Vec<Line> {
    boxes_of(page).into_iter().filter_map(|(ink, text)| Some(Line { ink, text: text? })).collect()
}

/// The lines that a link covers, from left to right.
fn lines_under<'a>(link: &Link, lines: &'a [Line]) -> Vec<&'a Line> {
    let mut covered: Vec<_> =
        lines.iter().filter(|line| link.area.contains(line.ink.center())).collect();
    covered.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
    covered
}

/// The id that a reference belongs to, which is the nearest one to its left that is not below it.
fn id_for<'a>(reference: &Line, lines: &'a [Line], levels: &Answered) -> &'a String {
    // The height tells an id from the same number in smaller type.
    let is_id = |line: &&Line| {
        line.ink.height() > 6.6 && levels.iter().any(|(level, _)| level.id == line.text)
    };
    let is_before = |line: &&Line| line.ink.x0 < reference.ink.x0 && line.ink.y0 < reference.ink.y1;
    let reading_order = |line: &&Line| ((line.ink.y1 / 5.0).round() as i64, line.ink.x0 as i64);
    &lines.iter().filter(is_id).filter(is_before).max_by_key(reading_order).unwrap().text
}

/// Checks every link of a book, and returns how many there are outside the table of contents.
fn check_references(pages: &[Page], levels: &Answered) -> usize {
    let page_of_part = |title: &str| bookmarked_page(pages, |mark| mark.title == title);
    let page_of_level = |id: &str, depth| {
        bookmarked_page(pages, |mark| mark.title == format!("Level {id}") && mark.depth == depth)
    };

    let mut count = 0;
    for page in pages {
        let lines = lines_with_ink(page);
        for link in &page.links {
            let covered = lines_under(link, &lines);
            let reference = covered[covered.len() - 1];
            let target = &pages[link.page];
            let printed_number = reference.text.rsplit(' ').next().unwrap().parse().ok();
            assert_eq!(printed_number, folio(target, target.picture.size.to_rect()));

            let Some((what, _)) = reference.text.split_once(": page") else {
                let part = &covered[0].text;
                assert!(lines_of(target).contains(part), "the contents' {part}");
                continue;
            };
            let id = id_for(reference, &lines, levels);
            assert!(lines_of(target).contains(id), "{} for {id}", reference.text);
            match what {
                "Puzzle" => assert_eq!(link.page, page_of_level(id, 1)),
                "Solution" => assert_eq!(link.page, page_of_level(id, 2)),
                _ => {
                    let hint_pages = page_of_part("Hints")..page_of_part("Solutions");
                    assert!(hint_pages.contains(&link.page));
                }
            }
            count += 1;
        }
    }
    count
}

#[test]
fn every_reference_names_and_links_the_right_page() {
    let levels = of_pack("starter", 3, 20);
    for (paper, solutions) in
        [("a4", Solutions::Diagrams), ("a5", Solutions::Diagrams), ("a5", Solutions::Strings)]
    {
        let options = BookOptions { solutions, ..with_hints() };
        let pages = designer_on(paper).book(&levels, &options).unwrap().pages;
        // A puzzle refers to its hint and its solution, and each of those refers back.
        assert_eq!(check_references(&pages, &levels), 4 * levels.len());
    }
}

#[test]
fn no_page_ends_with_a_heading() {
    let levels = of_pack("starter", 2, 30);
    let is_heading = |text: &str| {
        crate::Grade::ALL.iter().any(|grade| grade.name() == text) || text.starts_with("Shortest")
    };

    for paper in PAPERS {
        for page in designer_on(paper).book(&levels, &with_hints()).unwrap().pages {
            // In the table of contents, a heading is a line like any other.
            if lines_of(&page).contains(&"Contents".to_owned()) {
                continue;
            }
            let boxes = boxes_of(&page);
            for heading in lines_with_ink(&page).iter().filter(|line| is_heading(&line.text)) {
                // One of the boxes below is the page number.
                let below = boxes.iter().filter(|(ink, _)| ink.y0 > heading.ink.y1).count();
                assert!(below > 1, "{:?} on {paper}", lines_of(&page));
            }
        }
    }
}

#[test]
fn a_key_has_the_numbers_of_the_book_and_a_book_without_solutions_no_moves() {
    // The ids collide, so both books are numbered anew.
    let levels = [of_pack("starter", 20, 3), of_pack("starter", 20, 2)].concat();
    let expected_titles: Vec<_> = (1..=5).map(|number| format!("Level {number}")).collect();
    let (_, third_answer) = &levels[2];
    let moves = third_answer.solution().unwrap().moves();

    for (solutions, has_moves) in [(Solutions::Only, true), (Solutions::None, false)] {
        let options = BookOptions { solutions, ..BookOptions::default() };
        let Document { pages, warnings, .. } = Designer::default().book(&levels, &options).unwrap();
        assert_eq!(warnings, [Warning::Renumbered(levels[0].0.id.clone())]);

        let bookmarks = pages.iter().flat_map(|page| &page.bookmarks);
        let mut titles: Vec<_> = bookmarks.map(|mark| mark.title.clone()).collect();
        titles.retain(|title| title.starts_with("Level"));
        assert_eq!(titles, expected_titles);

        let first_page = bookmarked_page(&pages, |mark| mark.title == "Level 1");
        let lines: Vec<_> = pages[first_page..].iter().flat_map(lines_of).collect();
        assert_eq!(lines.contains(&moves[0]), has_moves);
    }
}

/// Checks that a page has no hairline, no colour and no tint of less than 10%.
fn assert_shapes_are_printable(page: &Page) {
    for (item, _) in leaves(&page.picture.items, Vec2::ZERO) {
        let Item::Shape(shape) = item else { continue };
        assert!(shape.stroke.is_none_or(|stroke| stroke.width >= 0.75));
        for ink in shape.fill.into_iter().chain(shape.stroke.map(|stroke| stroke.colour)) {
            let is_white_or_dark_enough = ink.0 == 255 || f64::from(ink.0) <= 0.9 * 255.0;
            assert!(ink.is_grey() && is_white_or_dark_enough, "{ink}");
        }
    }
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

    // A book of so many pages needs a gutter of half an inch.
    assert!((151..=300).contains(&pages.len()) && pages.len().is_multiple_of(2), "{}", pages.len());
    for (page, number) in pages.iter().zip(1..) {
        let (left, right) = if number % 2 == 1 { (0.5, 5.75) } else { (0.25, 5.5) };
        let area = Rect::new(left, 0.25, right, 8.75).scale_from_origin(INCH).inset(-1.0);
        assert_tidy(&page.picture.items, area, "press");
        assert!(page.links.is_empty() && page.bookmarks.is_empty());
        assert!(smallest_text(page) >= 7.0 - 1e-6);
        assert_shapes_are_printable(page);
    }
}

#[test]
fn the_gutter_grows_with_the_pages_and_a_broken_rule_is_named() {
    let presses = Template::default().presses;
    let gutter = |press, pages| presses[&press].gutter(pages) / INCH;
    let kdp = [24, 150, 151, 300, 301, 500, 501, 700, 701].map(|pages| gutter(Press::Kdp, pages));
    assert_eq!(kdp, [0.375, 0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875]);
    let lulu = [150, 151, 400, 401, 600, 601].map(|pages| gutter(Press::Lulu, pages));
    assert_eq!(lulu, [0.375, 1.0, 1.0, 1.125, 1.125, 1.25]);

    let designer = designer("book: {press: true}");
    let book = designer.book(&of_pack("starter", 1, 1), &BookOptions::default()).unwrap();
    let warnings: Vec<_> = book.warnings().iter().map(ToString::to_string).collect();
    assert!(warnings.len() == 1 && warnings[0].contains("at least 24"), "{warnings:?}");
}

#[test]
fn a_playset_keeps_its_parts_apart_and_on_the_paper() {
    for paper in ["a4", "letter", "a5", "a3"] {
        let playset =
            designer_on(paper).playset(&solvable_samples(), &BookOptions::default()).unwrap();
        for page in playset.pages {
            assert_tidy(&page.picture.items, on(paper).type_area(), paper);
        }
    }
}

/// The boards on a book's second page of puzzles, and the area of that page.
fn boards_and_page(template: &str, per_page: usize) -> (Vec<Rect>, Rect) {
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
    let (one, page) = boards_and_page("page: {paper: a4}", 1);
    assert!(one[0].width() > 175.0 * MILLIMETRE);
    assert!((one[0].center().y - page.center().y).abs() < 20.0 * MILLIMETRE);

    let (six, page) = boards_and_page("page: {paper: letter}", 6);
    assert!(six[2].y0 > six[1].y1, "two across");
    assert!(six[5].y1 > page.y1 - 32.0 * MILLIMETRE, "to the foot");

    let (two, _) = boards_and_page(include_str!("../../../templates/large-print.yaml"), 2);
    assert!(two[1].y0 > two[0].y1 && two[0].height() > 90.0 * MILLIMETRE, "{two:?}");
}

#[test]
fn a_cover_is_in_the_middle_of_its_page() {
    let book = designer_on("a4").book(&of_pack("starter", 1, 1), &BookOptions::default()).unwrap();
    let (title, _) = boxes_of(&book.pages[0]).remove(0);
    assert!((title.center().x - 105.0 * MILLIMETRE).abs() < MILLIMETRE, "{title}");
}

/// The number of stamps among some items and their groups. Each piece of a playset is one.
fn count_stamps(items: &[Item]) -> usize {
    let mut count = 0;
    for item in items {
        match item {
            Item::Group(_, inner) => count += count_stamps(inner),
            Item::Stamp(..) => count += 1,
            _ => {}
        }
    }
    count
}

#[test]
fn a_playset_has_each_shape_only_as_often_as_one_puzzle_needs_it() {
    let playset =
        Designer::default().playset(&of_pack("blocks", 1, 20), &BookOptions::default()).unwrap();
    let count: usize = playset.pages.iter().map(|page| count_stamps(&page.picture.items)).sum();
    assert!((12..=25).contains(&count), "{count}");
}
