//! `stepbook book`. The geometry of its pages is tested beside the layout.

use crate::support::*;

const SHORT: &str = "book @starter --level 1..3,59";

fn has(pages: &[Vec<String>], text: &str) -> bool {
    pages.iter().flatten().any(|line| line.contains(text))
}

#[test]
fn the_back_holds_what_was_asked_for() {
    let desk = Desk::new();
    let moves = desk.ok("solve @starter --level 59 --format moves").out;
    let moves: Vec<_> = moves.split_whitespace().collect();
    let [diagrams, strings, none, only] = ["diagrams", "strings", "none", "only"]
        .map(|solutions| desk.pages(&format!("{SHORT} --solutions {solutions}")));
    assert!(has(&diagrams, "Solution: page") && has(&diagrams, moves[20]));
    assert!(has(&strings, &moves[..5].join(" ")) && strings.len() < diagrams.len());
    assert!(has(&none, "Grand Master") && !has(&none, "Solution") && !has(&none, moves[20]));
    assert!(has(&only, "59") && has(&only, moves[20]) && !has(&only, ": page"));

    let hinted = desk.pages(&format!("{SHORT} --solutions none --hints 2"));
    assert!(hinted.iter().flatten().any(|line| *line == moves[..2].join(" ")));
}

#[test]
fn the_front_has_the_users_own_texts() {
    let desk = Desk::new();
    desk.write("intro.md", "# Dear class\r\nCafé first.\r\n");
    desk.write("rights.txt", "© Pat");
    let pages = desk.pages(&format!("{SHORT} --title Jams --subtitle 'Year 4' --author Pat --intro intro.md --copyright rights.txt"));
    assert!(["Jams", "Year 4", "Pat"].iter().all(|text| has(&pages[..1], text)));
    assert_eq!(pages[1], ["© Pat"]);
    assert!(has(&pages[2..3], "Dear class") && has(&pages[3..4], "Café first."));
    desk.fails(&format!("{SHORT} --intro missing.txt"), 2, "missing.txt");
}

#[test]
fn a_mixed_book_has_one_page_of_rules_for_each_kind() {
    let pages = Desk::new().pages("book @classics --solutions none --paper a5");
    let rules = &pages[2..7];
    assert!(rules.iter().all(|page| page[0].starts_with("How to play")
        && page.contains(&"An example, step by step".to_owned())));
    assert_eq!(pages[7][0], "Beginner");

    for (language, first_chapter) in [("de", "Leicht"), ("fr", "Débutant")] {
        let book = format!("book @classics --solutions none --paper a5 --language {language}");
        assert_eq!(Desk::new().pages(&book)[7][0], first_chapter);
    }
}

#[test]
fn nothing_is_written_while_a_level_is_bad_or_unsolved() {
    let desk = Desk::new();
    desk.write("bad.txt", format!("{LEVEL_32}\n7:\nxx.a\n....\n"));
    for command in ["book", "cards"] {
        desk.fails(&format!("{command} bad.txt -o a.pdf"), 2, "--skip-bad");
        desk.fails(
            &format!("{command} samples.yaml --level stuck,eight -o a.pdf"),
            1,
            "--skip-bad",
        );
        assert_eq!(desk.list("."), ["bad.txt"]);
    }
    assert!(desk.ok("book bad.txt --skip-bad").err.contains("1 level is left out"));
    assert_eq!(desk.list("output"), ["bad-book.pdf"]);
}

#[test]
fn a_press_book_names_the_rules_that_it_cannot_keep() {
    let desk = Desk::new();
    assert_eq!(desk.ok("book @starter --template press -o a.pdf").err, "Wrote a.pdf\n");
    desk.fails(&format!("{SHORT} --template press"), 2, "needs at least 24");
}

#[test]
fn colliding_ids_are_numbered_anew_with_a_warning() {
    let desk = Desk::new();
    let flags = "@starter @tiles --level 2 --solutions none";
    assert!(desk.ok(&format!("book {flags}")).err.contains("numbered anew"));
    assert!(!desk.ok(&format!("book {flags} --renumber")).err.contains("warning"));
}

#[test]
fn a_book_does_not_depend_on_the_number_of_jobs() {
    let desk = Desk::new();
    let [one, four] = [1, 4]
        .map(|jobs| desk.ok(&format!("book @classics --jobs {jobs} --format pdf -o -")).bytes);
    assert!(one.starts_with(b"%PDF") && one == four);
}

#[test]
fn generated_levels_go_straight_into_a_book() {
    let desk = Desk::new();
    let pack = desk.ok("generate --length 5..12 --count 6 --seed 7 --title Fresh -o -").bytes;
    assert_eq!(finish(&mut desk.stepbook("book - -o pages/a.svg"), &pack).status, 0);
    assert_eq!(svg_lines(&desk.read("pages/a-01.svg"))[..2], ["Fresh", "6 puzzles"]);
}

#[test]
fn a_bad_image_or_font_is_an_error_at_its_key() {
    let desk = Desk::new();
    for (key, name) in [
        ("images:\n  logo", "nothing.png"),
        ("images:\n  cover", "level32.txt"),
        ("fonts:\n  text", "level32.txt"),
        ("fonts:\n  bold", "No Such Family"),
    ] {
        desk.write("mine.yaml", format!("{key}: {name}"));
        desk.fails(&format!("{SHORT} --template mine.yaml"), 2, "mine.yaml:2:");
    }
    assert_eq!(desk.list("."), ["mine.yaml"]);
}

#[test]
fn no_answer_faces_a_puzzle_or_lies_on_the_back_cover() {
    let desk = Desk::new();
    for count in [1, 5, 9, 13, 17, 24, 30] {
        let book = format!("book @starter --level 1..{count} --hints --solutions strings");
        let pages = desk.pages(&book);
        let hints = pages.iter().rposition(|page| page[0] == "Hints").unwrap();
        assert!(
            hints % 2 == 1
                && (has(&pages[hints - 1..hints], "Notes")
                    || has(&pages[hints - 1..hints], "Hint: page"))
        );
        let outside = &desk.pages(&format!("{book} --impose booklet"))[..1];
        assert!(has(outside, "Notes") && !has(outside, "Shortest"), "{count}");
    }
}

#[test]
fn a_long_title_wraps_and_a_cut_id_is_a_warning() {
    let (desk, title) = (Desk::new(), "The long way round the harbour and back again. ".repeat(3));
    desk.write("a.yaml", format!("kind: traffic\ntitle: {title}\nboard: {BOARD_32}"));
    for command in ["book a.yaml --paper a5 --solutions none", "cards a.yaml"] {
        assert!(desk.pages(command).concat().join(" ").contains(title.trim()), "{command}");
    }
    desk.write(
        "b.yaml",
        format!("kind: traffic\nid: championship-2026-regional-final-a\nboard: {BOARD_32}"),
    );
    assert!(desk.ok("cards b.yaml").err.contains("final-a is too long"));
}

#[test]
fn the_last_page_of_a_long_pdf_has_its_text_and_its_link() {
    let desk = Desk::new();
    // Only that page has these letters, and printpdf draws it in a pass after the first.
    desk.write("last.yaml", "{id: last, kind: tiles, difficulty: Own, comment: Ωμέγα, board: 1 0}");
    desk.ok("book @starter @blocks last.yaml --renumber --paper a6 -o long.pdf");
    let pdf = lopdf::Document::load_mem(&desk.read("long.pdf")).unwrap();
    let (number, id) = pdf.get_pages().pop_last().unwrap();
    let text = pdf.extract_text(&[number]).unwrap();
    assert!(
        number > 128 && text.contains("Ωμέγα") && text.contains(&number.to_string()),
        "{number}: {text}"
    );
    assert!(
        !pdf.get_dictionary(id).unwrap().get(b"Annots").unwrap().as_array().unwrap().is_empty()
    );
}

#[test]
fn chapters_of_the_users_own_words_follow_the_order_of_the_levels() {
    let desk = Desk::new();
    let level = |word, board| format!("- {{kind: traffic, difficulty: {word}, board: {board}}}\n");
    let levels = [
        level("Tough", BOARD_32),
        level("Gentle", "xx.a/...a/..../...."),
        level("Beginner", "xx../..../..../...."),
    ];
    desk.write("own.yaml", format!("levels:\n{}", levels.concat()));
    let lines = desk.pages("book own.yaml --solutions none")[3..].concat();
    let place = |name: &str| lines.iter().position(|line| line == name).unwrap();
    assert!(place("Tough") == 0 && place("Gentle") < place("Beginner"), "{lines:?}");
}

#[test]
fn the_rules_speak_of_walls_only_if_a_puzzle_has_any() {
    let desk = Desk::new();
    assert!(!has(&desk.pages(SHORT), "walls"));
    assert!(has(&desk.pages("book --board 'xx.a/#..a/..../....'"), "Hatched cells are walls."));
}

#[test]
fn every_page_of_solutions_says_so_and_they_take_fewer_than_55() {
    let pages = Desk::new().pages("book @starter --template press");
    let first =
        pages.iter().position(|page| page.first().is_some_and(|line| line == "Solutions")).unwrap();
    let solutions: Vec<_> = pages[first + 1..].iter().filter(|page| page[0] != "Notes").collect();
    assert!(solutions.iter().all(|page| page[page.len() - 1].starts_with("Solutions")));
    assert!(solutions.len() < 55, "{}", solutions.len());
}

#[test]
fn text_that_must_be_cut_is_a_warning() {
    let desk = Desk::new();
    let told = desk.ok(&format!("cards level32.txt --title '{}'", "A long name ".repeat(9))).err;
    assert!(told.contains("“A long name") && told.contains("is cut short"), "{told}");
    let told = desk.ok("book @starter --level 1..12 --per-page 12 --paper a6").err;
    assert!(told.contains("12 puzzles would not be legible"), "{told}");
}
