//! Whatever the kind, paper, language and number to a page: no text is cut or overlaps, no English
//! is left in a translation, and boards are as large as their cells allow.

use std::num::NonZeroUsize;

use kurbo::{Rect, Size};

use super::cell::CellStyle;
use super::cell_grid::CellGrid;
use super::duplex::UNPRINTABLE;
use super::solved::SolvedLevel;
use super::testing::*;
use super::*;
use crate::message::Warning;
use crate::project::Designer;
use crate::scene::{Colour, Document};
use crate::template::{Language, Template};

const PACKS: [&str; 5] = ["starter", "blocks", "tiles", "planks", "edges"];
const PER_PAGE: [usize; 10] = [0, 1, 2, 3, 4, 5, 6, 8, 9, 12];

fn designer(template: &str, paper: &str, language: Language) -> Designer {
    let template = Template::named(template).unwrap().with_language(language);
    Designer::new(template.with_paper(paper.parse().unwrap()))
}

/// Short solutions keep the test quick, and one difficulty makes full pages.
fn one_chapter(pack: &str, count: usize) -> Answered {
    let mut levels: Answered = of_pack(pack, 2, 4).into_iter().cycle().take(count).collect();
    for ((level, _), id) in levels.iter_mut().zip(1..) {
        (level.id, level.difficulty) = (format!("{id}"), Some("Intermediate".into()));
    }
    levels
}

fn playable(per_page: usize) -> BookOptions {
    let (hints, per_page) = (NonZeroUsize::new(3), NonZeroUsize::new(per_page));
    BookOptions { hints, per_page, ..BookOptions::default() }
}

#[track_caller]
fn assert_whole(document: &Document, what: &str) {
    // A machine may have no Chinese font. The others tell of small paper, and lose nothing.
    let is_harmless = |warning: &&Warning| {
        use Warning::*;
        matches!(
            warning,
            MissingGlyphs(_) | FewerToAPage { .. } | SmallPlayset(_) | SmallLabels { .. }
        )
    };
    assert_eq!(document.warnings().iter().find(|warning| !is_harmless(warning)), None, "{what}");
    for (page, number) in document.pages.iter().zip(1..) {
        let what = format!("{what}, page {number}");
        assert_tidy(&page.picture.items, page.picture.size.to_rect().inset(-UNPRINTABLE), &what);
        assert!(!lines_of(page).concat().contains('…'), "{what}");
    }
}

fn nothing_is_cut_or_overlaps(pack: &str) {
    let levels = one_chapter(pack, 13);
    for (paper, language) in
        PAPERS.iter().flat_map(|paper| Language::ALL.iter().map(move |language| (paper, *language)))
    {
        let designer = designer("default", paper, language);
        for (nth, count) in PER_PAGE.into_iter().enumerate() {
            let what = format!("{pack} on {paper} in {language}, {count} to a page");
            // The parts that the number does not change take turns.
            let solutions = [Solutions::Diagrams, Solutions::Strings]
                .get(nth)
                .copied()
                .unwrap_or(Solutions::Strings);
            let is_odd = (nth + language as usize) % 2 == 1;
            let options = BookOptions {
                solutions,
                lines: 2 * usize::from(is_odd),
                solved_in: is_odd,
                binds_playset: nth == 0,
                ..playable(count)
            };
            let levels = &levels[..(count + 1).max(4)];
            assert_whole(&designer.book(levels, &options).expect(&what), &what);
            let sheet = WorksheetOptions {
                per_page: options.per_page,
                key: nth == 1,
                ..Default::default()
            };
            assert_whole(
                &designer.worksheet(levels, &sheet).expect(&what),
                &format!("worksheet of {what}"),
            );
        }
    }
}

#[test]
fn nothing_is_cut_or_overlaps_in_traffic() {
    nothing_is_cut_or_overlaps("starter");
}

#[test]
fn nothing_is_cut_or_overlaps_in_blocks() {
    nothing_is_cut_or_overlaps("blocks");
}

#[test]
fn nothing_is_cut_or_overlaps_in_tiles() {
    nothing_is_cut_or_overlaps("tiles");
}

#[test]
fn nothing_is_cut_or_overlaps_in_planks() {
    nothing_is_cut_or_overlaps("planks");
}

#[test]
fn nothing_is_cut_or_overlaps_in_edges() {
    nothing_is_cut_or_overlaps("edges");
}

#[test]
fn no_stage_reason_or_hint_is_cut_or_overlaps() {
    // With long solutions, several targets, long labels and odd boards.
    let levels = [solvable_samples(), PACKS.map(|pack| of_pack(pack, 11, 2)).concat()].concat();
    let levels = Vec::from_iter(levels.into_iter().map(|(mut level, answer)| {
        (level.title, level.difficulty) = (None, None);
        (level, answer)
    }));
    for (paper, language) in
        PAPERS.iter().flat_map(|paper| Language::ALL.iter().map(move |language| (paper, *language)))
    {
        for (name, document) in explained(&designer("default", paper, language), &levels) {
            assert_whole(&document.expect(name), &format!("{name} on {paper} in {language}"));
        }
    }
}

fn explained(
    designer: &Designer,
    levels: &Answered,
) -> Vec<(&'static str, Result<Document, LayoutError>)> {
    let book = |solutions, explain: bool| {
        let options = BookOptions {
            solutions,
            explain,
            hint_ladder: !explain,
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

/// One document of each sort, of all kinds.
fn every_sort(designer: &Designer, has_cards: bool) -> Vec<(&'static str, Document)> {
    let levels = PACKS.map(|pack| of_pack(pack, 5, 2)).concat();
    let options = BookOptions {
        lines: 2,
        solved_in: true,
        binds_playset: true,
        renumber: true,
        ..playable(0)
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
    documents.extend(explained(designer, &levels));
    if has_cards {
        documents.push(("cards", designer.cards(&levels, &deck)));
        documents
            .push(("poker cards", designer.cards(&levels, &CardOptions { size: None, ..deck })));
    }
    documents.into_iter().map(|(name, document)| (name, document.expect(name))).collect()
}

#[test]
fn large_print_has_no_small_letter_and_cuts_nothing() {
    for (paper, language) in ["a4", "letter", "7x10in"]
        .iter()
        .flat_map(|paper| Language::ALL.iter().map(move |language| (paper, *language)))
    {
        for (name, document) in every_sort(&designer("large-print", paper, language), false) {
            let what = format!("{name} on {paper} in {language}");
            assert_whole(&document, &what);
            let is_told = document
                .warnings()
                .iter()
                .any(|warning| matches!(warning, Warning::SmallLabels { .. }));
            // Cut-outs have the size of the toy.
            let is_small = |page| smallest_text(page) < 16.0 - 1e-6 && !lines_of(page).is_empty();
            assert!(is_told || name == "playset" || !document.pages.iter().any(is_small), "{what}");
        }
    }
}

#[test]
fn no_english_is_left_in_a_translation() {
    let built_in = Template::built_in();
    for language in &Language::ALL[2..] {
        let designer = designer("default", "a4", *language);
        assert_eq!(designer.template().untranslated, Default::default(), "{language}");
        let own = built_in.iter().find(|(name, _)| name == language.tag()).unwrap().1;
        fn wordings(words: &serde_yaml::Value) -> String {
            words.as_mapping().map_or_else(
                || words.as_str().unwrap().to_lowercase(),
                |group| group.values().map(wordings).collect(),
            )
        }
        let own = wordings(&serde_yaml::from_str(own).unwrap());
        // Placeholders have English names.
        let own: String = own.split(['{', '}']).step_by(2).collect::<Vec<_>>().join(" ");
        let proof =
            designer.cover_proof(&of_pack("starter", 5, 6), &BookOptions::default(), 200).unwrap();
        for (name, document) in every_sort(&designer, true).into_iter().chain([("proof", proof)]) {
            if name != "proof" {
                assert_whole(&document, &format!("{name} in {language}"));
            }
            let text = document
                .pages
                .iter()
                .flat_map(|page| leaves(&page.picture.items, Default::default()));
            for (item, _) in text {
                let crate::scene::Item::Text(text) = item else { continue };
                let words = text
                    .line
                    .text
                    .split(|c: char| !c.is_ascii_alphabetic())
                    .filter(|word| word.len() > 3);
                let foreign: Vec<_> =
                    words.filter(|word| !own.contains(&word.to_lowercase())).collect();
                assert_eq!(foreign, [""; 0], "{name} in {language}: {}", text.line.text);
            }
        }
    }
}

#[test]
fn a_board_is_as_large_as_its_cell_allows_and_the_cells_fill_the_page() {
    for (pack, paper) in PACKS.iter().flat_map(|pack| PAPERS.map(|paper| (pack, paper))) {
        let (levels, style) = (one_chapter(pack, 13), on(paper));
        let (entries, room, body) =
            (SolvedLevel::all(&levels).unwrap(), style.type_area().size(), style.body());
        for (count, lines) in PER_PAGE[1..].iter().flat_map(|count| [(*count, 0), (*count, 2)]) {
            let cells = CellStyle {
                lines,
                has_spare_lines: false,
                shows_upper_bounds: true,
                has_box: lines > 0,
                references: vec![80.0],
                chapter: "",
                colour: Colour::BLACK,
                style: &style,
            };
            let grid = CellGrid::exactly(&entries, count, room, &cells).unwrap();
            let (bands, what) = (
                grid.page(&entries),
                format!("{pack} on {paper}, {count} to a page, {lines} lines"),
            );
            let height: f64 = bands.iter().map(|band| band.height + grid.gap()).sum();
            assert!((height - grid.gap() - room.height).abs() < 0.01, "{what}: {height} of {room}");
            for (_, cell, _) in bands.iter().flat_map(|band| &band.cells) {
                let [head, board, aside]: [Rect; 3] =
                    std::array::from_fn(|nth| cell.picture.items[nth].bounds());
                let text = match aside.x0 >= board.x1 {
                    true => Size::new(aside.width().max(80.0) + body, head.height()),
                    false => Size::new(0.0, head.height() + aside.height()),
                };
                // What is left is white space around the text, and the first line's room to write.
                let spare = cell.picture.size - board.size() - text;
                let allowed = board.size() * 0.1
                    + Size::new(2.0 * body, 2.5 * body + 21.0 * lines.min(1) as f64);
                assert!(
                    spare.width <= allowed.width || spare.height <= allowed.height,
                    "{what}: {spare} beside {board}"
                );
            }
        }
    }
}
