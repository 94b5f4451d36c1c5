//! These tests lay out documents for every look, kind, paper, language and number to a page.
//! They check that no text is cut or overlaps, that no English is left in a translation, and that
//! boards are as large as their cells allow.

use std::num::NonZeroUsize;

use kurbo::{Rect, Size, Vec2};

use super::cell::{Boxes, CellStyle};
use super::cell_grid::CellGrid;
use super::duplex::UNPRINTABLE;
use super::solved::SolvedLevel;
use super::testing::*;
use super::*;
use crate::message::{Warning, Words};
use crate::project::Designer;
use crate::scene::{Colour, Document, Item, Picture};
use crate::template::{Language, Template};

const PACKS: [&str; 5] = ["starter", "blocks", "tiles", "planks", "edges"];
/// The numbers of puzzles to a page that are tried. 0 leaves the choice to the layout.
const PER_PAGE: [usize; 10] = [0, 1, 2, 3, 4, 5, 6, 8, 9, 12];

/// `templates` names one or more built-in templates, with spaces between them.
fn designer(templates: &str, paper: &str, language: Language) -> Designer {
    let layers = templates.split(' ').map(|name| Template::named(name).unwrap());
    let template = layers.reduce(Template::with_layer).unwrap().with_language(language);
    Designer::new(template.with_paper(paper.parse().unwrap()))
}

/// Every pair of one of these papers and a built-in language.
fn with_every_language(papers: &[&'static str]) -> Vec<(&'static str, Language)> {
    let mut pairs = Vec::new();
    for &paper in papers {
        for &language in Language::ALL {
            pairs.push((paper, language));
        }
    }
    pairs
}

/// Repeats a few early levels of a pack, whose short solutions keep the tests quick. They all get
/// one difficulty, so that they form one chapter with full pages.
fn one_chapter(pack: &str, count: usize) -> Answered {
    let mut levels: Answered = of_pack(pack, 2, 4).into_iter().cycle().take(count).collect();
    for (index, (level, _)) in levels.iter_mut().enumerate() {
        level.id = (index + 1).to_string();
        level.difficulty = Some("Intermediate".into());
    }
    levels
}

fn book_with_hints(per_page: usize) -> BookOptions {
    BookOptions {
        hints: "3".parse().ok(),
        per_page: NonZeroUsize::new(per_page),
        ..BookOptions::default()
    }
}

/// Whether a warning is acceptable in these tests. Glyphs are missing on a machine that has no
/// Chinese font. The other warnings only say that the paper is small, and no text is lost.
fn is_harmless(warning: &Warning) -> bool {
    matches!(
        warning,
        Warning::MissingGlyphs(_)
            | Warning::FewerToAPage { .. }
            | Warning::SmallPlayset(_)
            | Warning::SmallLabels { .. }
    )
}

/// Checks that no text is cut or overlaps, and that a home printer can reach all of every page.
#[track_caller]
fn assert_whole(document: &Document, what: &str) {
    assert_eq!(document.warnings().iter().find(|warning| !is_harmless(warning)), None, "{what}");
    for (page, number) in document.pages.iter().zip(1..) {
        let what = format!("{what}, page {number}");
        let printable_area = page.picture.size.to_rect().inset(-UNPRINTABLE);
        assert_tidy(&page.picture.items, printable_area, &what);
        assert!(!lines_of(page).concat().contains('…'), "{what}");
    }
}

fn nothing_is_cut_or_overlaps(pack: &str, look: &str) {
    let levels = one_chapter(pack, 13);
    for (paper, language) in with_every_language(&PAPERS) {
        let designer = designer(look, paper, language);
        for (round, per_page) in PER_PAGE.into_iter().enumerate() {
            // A look tries each further number in a quarter of the languages, to keep the tests quick.
            if look != "default" && round > 1 && !(round + language as usize / 2).is_multiple_of(4)
            {
                continue;
            }
            let what = format!("{pack} in {look} on {paper} in {language}, {per_page} to a page");
            let levels = &levels[..(per_page + 1).max(4)];

            // Parts that do not depend on the number to a page are tried in one round only, and
            // room for writing in every other round.
            let has_writing = (round + language as usize) % 2 == 1;
            let options = BookOptions {
                solutions: match round {
                    0 => Solutions::Diagrams,
                    1 => Solutions::Stages,
                    _ => Solutions::Strings,
                },
                lines: if has_writing { 2 } else { 0 },
                solved_in: has_writing,
                binds_playset: round == 0,
                ..book_with_hints(per_page)
            };
            assert_whole(&designer.book(levels, &options).expect(&what), &what);

            let options = WorksheetOptions {
                per_page: options.per_page,
                key: round == 1,
                ..Default::default()
            };
            let worksheet = designer.worksheet(levels, &options).expect(&what);
            assert_whole(&worksheet, &format!("worksheet of {what}"));
        }
    }
}

/// Makes a module of tests for each look, so that they run side by side.
macro_rules! in_every_look {
    ($($module:ident: $look:literal),+) => {$(
        mod $module {
            #[test]
            fn nothing_is_cut_or_overlaps_in_traffic() {
                super::nothing_is_cut_or_overlaps("starter", $look);
            }

            #[test]
            fn nothing_is_cut_or_overlaps_in_blocks() {
                super::nothing_is_cut_or_overlaps("blocks", $look);
            }

            #[test]
            fn nothing_is_cut_or_overlaps_in_tiles() {
                super::nothing_is_cut_or_overlaps("tiles", $look);
            }

            #[test]
            fn nothing_is_cut_or_overlaps_in_planks() {
                super::nothing_is_cut_or_overlaps("planks", $look);
            }

            #[test]
            fn nothing_is_cut_or_overlaps_in_edges() {
                super::nothing_is_cut_or_overlaps("edges", $look);
            }

            #[test]
            fn no_stage_reason_or_hint_is_cut_or_overlaps() {
                super::no_stage_reason_or_hint_is_cut_or_overlaps($look);
            }

            #[test]
            fn large_print_has_no_small_letter_and_cuts_nothing() {
                super::large_print_has_no_small_letter_and_cuts_nothing($look);
            }

            #[test]
            fn no_english_is_left_in_a_translation() {
                super::no_english_is_left_in_a_translation($look);
            }
        }
    )+};
}

in_every_look!(plain: "default", trade: "trade", kids: "kids");

fn no_stage_reason_or_hint_is_cut_or_overlaps(look: &str) {
    // These levels have long solutions, several targets, long labels and odd boards.
    let mut levels = [solvable_samples(), PACKS.map(|pack| of_pack(pack, 11, 2)).concat()].concat();
    for (level, _) in &mut levels {
        level.title = None;
        level.difficulty = None;
    }
    for (paper, language) in with_every_language(&PAPERS) {
        let designer = designer(look, paper, language);
        for (name, document) in explained_documents(&designer, &levels) {
            assert_whole(&document.expect(name), &format!("{name} on {paper} in {language}"));
        }
    }
}

/// One document for each way to print stages, reasons and hints, with its name.
fn explained_documents(
    designer: &Designer,
    levels: &Answered,
) -> Vec<(&'static str, Result<Document, LayoutError>)> {
    let book = |solutions, explain: bool| {
        let options = BookOptions {
            solutions,
            explain,
            hints: (!explain).then_some(super::Hints::Ladder),
            renumber: true,
            ..Default::default()
        };
        designer.book(levels, &options)
    };
    vec![
        ("stages and ladder", book(Solutions::Stages, false)),
        ("explained stages", book(Solutions::Stages, true)),
        ("explained strings", book(Solutions::Strings, true)),
        ("explained diagrams", book(Solutions::Diagrams, true)),
        ("explained sheets", designer.explained_sheets(levels)),
    ]
}

/// One document of each sort, with its name. Each has puzzles of all kinds.
fn every_sort(designer: &Designer, has_cards: bool) -> Vec<(&'static str, Document)> {
    let levels = PACKS.map(|pack| of_pack(pack, 5, 2)).concat();
    let options = BookOptions {
        lines: 2,
        solved_in: true,
        binds_playset: true,
        renumber: true,
        ..book_with_hints(0)
    };
    let sheet = WorksheetOptions { renumber: true, ..Default::default() };
    let deck = CardOptions {
        rules: true,
        renumber: true,
        size: "tarot".parse().ok(),
        ..Default::default()
    };
    let mut documents = vec![
        ("book", designer.book(&levels, &options)),
        ("playset", designer.playset(&levels, &options)),
        ("sheets", designer.sheets(&levels)),
        ("worksheet", designer.worksheet(&levels, &sheet)),
        ("key", designer.worksheet(&levels, &WorksheetOptions { key: true, ..sheet })),
    ];
    documents.extend(explained_documents(designer, &levels));
    if has_cards {
        documents.push(("cards", designer.cards(&levels, &deck)));
        documents
            .push(("poker cards", designer.cards(&levels, &CardOptions { size: None, ..deck })));
    }
    documents.into_iter().map(|(name, document)| (name, document.expect(name))).collect()
}

fn large_print_has_no_small_letter_and_cuts_nothing(look: &str) {
    let templates = format!("{look} large-print");
    for (paper, language) in with_every_language(&["a4", "letter", "7x10in"]) {
        for (name, document) in every_sort(&designer(&templates, paper, language), false) {
            let what = format!("{name} on {paper} in {language}");
            assert_whole(&document, &what);

            let has_small_text = document
                .pages
                .iter()
                .any(|page| smallest_text(page) < 16.0 - 1e-6 && !lines_of(page).is_empty());
            let warns_of_it = document
                .warnings()
                .iter()
                .any(|warning| matches!(warning, Warning::SmallLabels { .. }));
            // A playset has the size of the toy, whatever the size of the type is.
            assert!(!has_small_text || warns_of_it || name == "playset", "{what}");
        }
    }
}

/// All the wordings of a template in upper case. Their placeholders are left out, since those have
/// English names.
fn text_of_wordings(template: &Template) -> String {
    fn wordings(words: &Words) -> String {
        match words {
            Words::Group(group) => group.values().map(wordings).collect(),
            Words::Wording(wording) => wording.to_uppercase(),
        }
    }
    let text = wordings(template.words());
    let outside_braces: Vec<_> = text.split(['{', '}']).step_by(2).collect();
    outside_braces.join(" ")
}

/// Checks that every word of four or more ASCII letters in a document occurs in `translation`.
#[track_caller]
fn assert_only_words_of(translation: &str, document: &Document, what: &str) {
    for page in &document.pages {
        for (item, _) in leaves(&page.picture.items, Vec2::ZERO) {
            let Item::Text(text) = item else { continue };
            let line = &text.line.text;
            for word in line.split(|character: char| !character.is_ascii_alphabetic()) {
                let is_foreign = word.len() > 3 && !translation.contains(&word.to_uppercase());
                assert!(!is_foreign, "{what}: `{word}` in {line}");
            }
        }
    }
}

fn no_english_is_left_in_a_translation(look: &str) {
    // The first two languages are British and American English.
    for &language in &Language::ALL[2..] {
        let designer = designer(look, "a4", language);
        assert_eq!(designer.template().untranslated, Default::default(), "{language}");

        let translation = text_of_wordings(designer.template());
        for (name, document) in every_sort(&designer, true) {
            let what = format!("{name} in {language}");
            assert_whole(&document, &what);
            assert_only_words_of(&translation, &document, &what);
        }

        let levels = of_pack("starter", 5, 6);
        let proof = designer.cover_proof(&levels, &BookOptions::default(), 200).unwrap();
        assert_only_words_of(&translation, &proof, &format!("proof in {language}"));
    }
}

/// The width that the cells in the test below keep free for a cross-reference, in points.
const REFERENCE_WIDTH: f64 = 80.0;

#[test]
fn a_board_is_as_large_as_its_cell_allows_and_the_cells_fill_the_page() {
    for pack in PACKS {
        let levels = one_chapter(pack, 13);
        for paper in PAPERS {
            let style = on(paper);
            let entries = SolvedLevel::all(&levels).unwrap();
            for &per_page in &PER_PAGE[1..] {
                for lines in [0, 2] {
                    let what = format!("{pack} on {paper}, {per_page} to a page, {lines} lines");
                    assert_page_is_filled(&entries, per_page, lines, &style, &what);
                }
            }
        }
    }
}

/// Checks that the cells of a first page take its whole height, and that each board fills its cell.
fn assert_page_is_filled(
    entries: &[SolvedLevel],
    per_page: usize,
    lines: usize,
    style: &Style,
    what: &str,
) {
    let cell_style = CellStyle {
        lines,
        has_spare_lines: false,
        boxes: Boxes::Never,
        shows_upper_bounds: true,
        has_box: lines > 0,
        references: vec![REFERENCE_WIDTH],
        chapter: "",
        colour: Colour::BLACK,
        style,
    };
    let room = style.type_area().size();
    let grid = CellGrid::exactly(entries, per_page, room, &cell_style).unwrap();
    let rows = grid.page(entries);

    let height_with_gaps: f64 = rows.iter().map(|row| row.height + grid.gap()).sum();
    let height = height_with_gaps - grid.gap();
    assert!((height - room.height).abs() < 0.01, "{what}: {height} of {room}");

    for placed in rows.iter().flat_map(|row| &row.cells) {
        assert_board_fills_cell(&placed.cell.picture, lines, style.body_size(), what);
    }
}

/// Checks that a board takes nearly all the width or all the height that its cell's text leaves.
fn assert_board_fills_cell(cell: &Picture, lines: usize, em: f64, what: &str) {
    let [head, board, aside]: [Rect; 3] = std::array::from_fn(|index| cell.items[index].bounds());
    let is_text_beside_board = aside.x0 >= board.x1;
    let text = if is_text_beside_board {
        Size::new(aside.width().max(REFERENCE_WIDTH) + em, head.height())
    } else {
        Size::new(0.0, head.height() + aside.height())
    };

    // Some white space around the text is allowed, and the room to write above the first line.
    let writing_room = if lines > 0 { 21.0 } else { 0.0 };
    let allowed = board.size() * 0.1 + Size::new(2.0 * em, 2.5 * em + writing_room);
    let spare = cell.size - board.size() - text;
    assert!(
        spare.width <= allowed.width || spare.height <= allowed.height,
        "{what}: {spare} beside {board}"
    );
}
