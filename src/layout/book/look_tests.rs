//! These tests check what the looks `trade` and `kids` promise of a book.

use kurbo::{Insets, Size};

use super::*;
use crate::layout::testing::*;
use crate::project::Designer;
use crate::prose::Prose;
use crate::puzzle::Notation;
use crate::scene::{INCH, MILLIMETRE, Page};
use crate::solve::Solver;
use crate::template::{Press, Stock, Template};

/// A designer with some built-in templates, which have spaces between them.
fn designer(templates: &str) -> Designer {
    let layers = templates.split(' ').map(|name| Template::named(name).unwrap());
    Designer::new(layers.reduce(Template::with_layer).unwrap())
}

fn for_sale() -> BookOptions {
    BookOptions {
        hints: "nudge,3".parse().ok(),
        solutions: Solutions::Stages,
        renumber: true,
        cover: Some(CoverOptions::default()),
        ..BookOptions::default()
    }
}

/// The same without a cover, so that the pages keep their bookmarks.
fn for_home() -> BookOptions {
    BookOptions { cover: None, ..for_sale() }
}

fn in_notation(levels: &Answered, notation: Notation) -> Answered {
    let mut rewritten = Vec::new();
    for (level, _) in levels {
        let level = Level { puzzle: level.puzzle.in_notation(notation), ..level.clone() };
        let answer = Solver::default().solve(&level).unwrap();
        rewritten.push((level, answer));
    }
    rewritten
}

fn has_line(page: &Page, wanted: &str) -> bool {
    lines_of(page).iter().any(|line| line.contains(wanted))
}

/// The index of the page with a bookmark of a title and a depth.
fn page_of(pages: &[Page], title: &str, depth: usize) -> usize {
    let has_mark =
        |page: &Page| page.bookmarks.iter().any(|mark| mark.title == title && mark.depth == depth);
    pages.iter().position(has_mark).unwrap()
}

#[test]
fn trade_has_large_whole_solutions_and_as_many_pages_in_every_notation() {
    let levels = of_pack("starter", 1, 60);
    let mut page_counts = Vec::new();
    for notation in
        [Notation::Capitals, Notation::Classic, Notation::Card, Notation::Edge, Notation::Arrows]
    {
        let book = designer("trade").book(&in_notation(&levels, notation), &for_sale()).unwrap();
        assert_eq!(book.size(), (6.0 * INCH, 9.0 * INCH));
        assert_eq!(book.warnings(), []);
        page_counts.push(book.page_count());

        let mut board_count = 0;
        for page in book.pages.iter().filter(|page| has_line(page, "where its moves lead")) {
            assert!(!has_line(page, "continued"), "{notation:?}");
            for (board, _) in boxes_of(page).into_iter().filter(|(_, text)| text.is_none()) {
                assert!(board.size().min_side() >= 28.0 * MILLIMETRE, "{notation:?}: {board}");
                board_count += 1;
            }
        }
        assert!(board_count >= 3 * levels.len(), "{notation:?}");
    }

    let [fewest, most] =
        [page_counts.iter().min(), page_counts.iter().max()].map(|count| *count.unwrap());
    assert!(most * 10 <= fewest * 11, "{page_counts:?}");
}

#[test]
fn the_solutions_of_every_kind_are_large_and_split_only_if_they_must_be() {
    for pack in ["blocks", "tiles", "planks", "edges"] {
        let levels = of_pack(pack, 3, 8);
        let pages = designer("trade").book(&levels, &for_home()).unwrap().pages;
        for page in &pages[page_of(&pages, "Solutions", 0)..] {
            for (board, _) in boxes_of(page).into_iter().filter(|(_, text)| text.is_none()) {
                assert!(board.size().max_side() >= 28.0 * MILLIMETRE, "{pack}: {board}");
            }
            // A page holds at least three rows of three stages, each with seven moves.
            for id in lines_of(page).iter().filter_map(|line| line.strip_suffix(", continued")) {
                let (_, answer) = &levels[id.parse::<usize>().unwrap() - 1];
                assert!(answer.length().unwrap() > 3 * 3 * 7, "{pack} {id}");
            }
        }
    }
}

#[test]
fn openers_and_rules_stand_on_the_left_and_no_hint_faces_its_solution() {
    for look in ["trade", "kids"] {
        for count in 1..=8 {
            let levels = of_pack("starter", 7, count);
            let pages = designer(look).book(&levels, &for_home()).unwrap().pages;
            let openers = pages.iter().enumerate().filter(|(_, page)| {
                has_line(page, "Tick each") || has_line(page, "Note your best")
            });
            let openers: Vec<_> = openers.map(|(index, _)| index).collect();
            assert!(
                !openers.is_empty() && openers.iter().all(|index| index % 2 == 1),
                "{look}: {openers:?}"
            );
            assert_eq!(page_of(&pages, "How to play", 0) % 2, 1, "{look}");

            let first_solutions = page_of(&pages, "Solutions", 0);
            let faces_hints = first_solutions.is_multiple_of(2)
                && !has_line(&pages[first_solutions - 1], "NOTES")
                && !has_line(&pages[first_solutions - 1], "Notes");
            assert!(!faces_hints, "{look} with {count} puzzles");
        }
    }
}

#[test]
fn the_worked_example_is_none_of_the_books_puzzles() {
    let worked_page = |count| {
        let pages =
            designer("trade").book(&of_pack("junior", 1, count), &for_home()).unwrap().pages;
        lines_of(pages.iter().find(|page| has_line(page, "ONE JAM, SOLVED")).unwrap())
    };
    // The usual example is the ninth puzzle of this pack. The two examples start differently.
    assert!(worked_page(8).contains(&"bu1".to_owned()));
    assert!(worked_page(9).contains(&"xl1".to_owned()));
}

#[test]
fn short_chapters_share_a_page_of_hints() {
    let pages_of_hints = |stride, count| {
        let levels = of_pack("starter", stride, count);
        let pages = designer("trade").book(&levels, &for_home()).unwrap().pages;
        pages.iter().filter(|page| has_line(page, "A NUDGE")).count()
    };
    assert_eq!(pages_of_hints(6, 10), 1);
    assert!(pages_of_hints(1, 60) >= 3);
}

#[test]
fn boxes_run_past_par_and_from_par_24_a_page_has_one_puzzle() {
    let levels = of_pack("starter", 1, 60);
    let pages = designer("trade").book(&levels, &for_home()).unwrap().pages;
    let mut pages_of_two = 0;
    for page in &pages[..page_of(&pages, "Hints", 0)] {
        let lines = lines_of(page);
        let pars: Vec<usize> =
            lines.iter().filter_map(|line| line.strip_prefix("PAR ")?.parse().ok()).collect();
        for par in &pars {
            let end_of_row = (par / 12 + 1) * 12;
            assert!(lines.contains(&end_of_row.to_string()), "par {par}");
            assert!(*par < 24 || pars.len() == 1, "par {par}");
        }
        pages_of_two += usize::from(pars.len() == 2);
    }
    assert!(pages_of_two >= 10);
}

#[test]
fn a_template_that_hides_lengths_prints_no_par() {
    let hidden = Template::parse("words: {book: {length: ''}}").unwrap();
    for look in ["trade", "kids"] {
        let designer = Designer::new(Template::named(look).unwrap().with_layer(hidden.clone()));
        let options = BookOptions { solutions: Solutions::None, hints: None, ..for_home() };
        let pages = designer.book(&of_pack("starter", 9, 4), &options).unwrap().pages;
        for line in pages[page_of(&pages, "How to play", 0) + 2..].iter().flat_map(lines_of) {
            let tells_length = lazy_regex::regex_is_match!(r"(?i)par \d|\d moves|just \d", &line);
            assert!(!tells_length, "{look}: {line}");
        }
    }
}

#[test]
fn kids_has_the_bleed_of_its_press_and_its_colour_reaches_the_edge() {
    let levels = of_pack("junior", 1, 24);
    let eighth = INCH / 8.0;
    for (press, at_spine) in [(Press::Kdp, 0.0), (Press::Lulu, eighth)] {
        // `press` lies under the look wherever it is named.
        for templates in ["kids", "kids press", "press kids"] {
            let cover =
                Some(CoverOptions { press, stock: Stock::Colour, ..CoverOptions::default() });
            let book =
                designer(templates).book(&levels, &BookOptions { cover, ..for_sale() }).unwrap();
            assert_eq!(book.warnings(), []);

            for (index, page) in book.pages.iter().enumerate() {
                let (x0, x1) = if index % 2 == 0 { (at_spine, eighth) } else { (eighth, at_spine) };
                assert_eq!(page.bleed, Insets::new(x0, eighth, x1, eighth));
                let trim = page.picture.size.to_rect() - page.bleed;
                assert_eq!(trim.size(), Size::new(8.5, 11.0) * INCH);

                let safe = trim.inset(-0.375 * INCH);
                assert!(
                    boxes_of(page)
                        .iter()
                        .all(|(ink, _)| ink.area() == 0.0 || safe.contains_rect(*ink)),
                    "page {}",
                    index + 1
                );
                if has_line(page, "My moves") {
                    let painted = page.picture.items[0].bounds();
                    assert!(
                        painted.x0 <= 1e-6
                            && painted.y0 <= 1e-6
                            && painted.x1 >= page.picture.size.width - 1e-6
                    );
                    assert!(!page.picture.items[0].is_grey());
                }
            }
        }
    }
}

#[test]
fn the_trim_of_a_look_is_only_for_books_and_yields_to_a_paper() {
    let levels = of_pack("starter", 1, 4);
    let a5 = Template::parse("page: {paper: a5}").unwrap();
    let trade = || Template::named("trade").unwrap();
    let size_of_book =
        |template| Designer::new(template).book(&levels, &for_home()).unwrap().size();
    let a5_size = a5.page.paper.size().into();

    assert_eq!(size_of_book(trade().with_layer(a5.clone())), a5_size);
    assert_eq!(size_of_book(trade().with_paper(a5.page.paper)), a5_size);
    let trade_over_a5 = a5.with_layer(trade());
    assert_eq!(size_of_book(trade_over_a5.clone()), (6.0 * INCH, 9.0 * INCH));
    assert_eq!(Designer::new(trade_over_a5).sheets(&levels).unwrap().size(), a5_size);
}

#[test]
fn every_look_is_grey_on_white_stock() {
    let levels =
        ["starter", "blocks", "tiles", "planks", "edges"].map(|pack| of_pack(pack, 3, 2)).concat();
    for look in ["trade", "kids"] {
        let book = designer(look).book(&levels, &for_sale()).unwrap();
        assert!(
            book.pages.iter().flat_map(|page| &page.picture.items).all(|item| item.is_grey()),
            "{look}"
        );
        assert!(book.pages.iter().all(|page| smallest_text(page) >= 7.0 - 1e-6), "{look}");
    }
}

#[test]
fn long_texts_and_long_chapters_fit_an_opener() {
    let long = "Sesquipedalian words without end ".repeat(5);
    let levels: Answered = of_pack("starter", 1, 4).into_iter().cycle().take(130).collect();
    for look in ["trade", "kids"] {
        let text = Some(Prose::typed(&long.repeat(12)));
        let chapter = ChapterOptions {
            title: Some(long.clone()),
            text,
            count: 130,
            per_page: "12".parse().ok(),
        };
        let options =
            BookOptions { title: Some(long.clone()), chapters: vec![chapter], ..for_home() };
        let pages = designer(look).book(&levels, &options).unwrap().pages;
        for (page, number) in pages.iter().zip(1..) {
            assert_tidy(
                &page.picture.items,
                page.picture.size.to_rect(),
                &format!("{look}, page {number}"),
            );
        }
        let notes = pages
            .iter()
            .flat_map(lines_of)
            .filter(|line| lazy_regex::regex_is_match!(r"^(par \d+|\d+ moves)$", line));
        assert!(notes.count() >= 130, "{look}");
    }
}

#[test]
fn a_table_is_printed_in_columns_and_wraps_its_wide_cells() {
    let long = "many words ".repeat(30);
    let table = format!(
        "| Grade | Moves | Note |\n|:--|--:|---|\n| Easy | 7 | {long} |\n| *Hard* | 120 | |\n"
    );
    let options = BookOptions { front: vec![Prose::typed(&table)], ..for_home() };
    let book = designer("trade").book(&of_pack("starter", 1, 1), &options).unwrap();
    assert_eq!(book.warnings(), []);

    let page = &book.pages[page_of(&book.pages, "Introduction", 0)];
    assert_tidy(&page.picture.items, page.picture.size.to_rect().inset(-0.3 * INCH), "the table");
    let ink_of = |wanted: &str| {
        boxes_of(page).into_iter().find(|(_, text)| text.as_deref() == Some(wanted)).unwrap().0
    };
    assert!((ink_of("Grade").x0 - ink_of("Easy").x0).abs() < 1.0);
    assert!((ink_of("7").x1 - ink_of("120").x1).abs() < 1.0);
    assert!(ink_of("Hard").y0 > ink_of("Easy").y1 + 30.0);
    assert_eq!(lines_of(page).concat().matches("many").count(), 30);
}
