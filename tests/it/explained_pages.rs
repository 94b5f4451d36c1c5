//! `--explain`, `--solutions stages` and the ladder of hints, as each command prints them.

use serde_json::json;

use crate::support::*;

const FIRST_AIM: &str = "With car e aside, lorry o can leave your lane.";
const NUDGE: &str = "It gets worse first: car b and lorry p must both enter your lane.";
const FIRST_REASON: &str = "Makes room for car c.";

fn joined(lines: &[String]) -> String {
    lines.join(" ").replace('\u{a0}', " ")
}

fn text_of(desk: &Desk, command: &str) -> String {
    joined(&desk.pages(command).concat())
}

/// A picture for the web has its letters as outlines, so its text is read from a PDF: the page's,
/// and that of the forms that it stamps.
fn diagram_text(desk: &Desk, flags: &str) -> String {
    let pdf = desk.ok(&format!("diagram level32.txt {flags} --format pdf -o -")).bytes;
    let mut pdf = lopdf::Document::load_mem(&pdf).unwrap();
    let page = pdf.page_iter().next().unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let forms = Vec::from_iter(streams.filter(|stream| stream.dict.has(b"BBox")).cloned());
    for form in forms {
        pdf.add_page_contents(page, form.get_plain_content().unwrap()).unwrap();
    }
    pdf.extract_text(&[1]).unwrap().split_whitespace().collect()
}

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn solve_explains_in_text_and_json() {
    let desk = Desk::new();
    let text = desk.ok("solve level32.txt --explain").out;
    assert!(text.contains(&format!("1–9: {FIRST_AIM}\n   1. bd1  {FIRST_REASON}\n")), "{text}");
    assert_eq!(desk.ok("level32.txt --explain").out, text);
    let result = desk.ok("solve level32.txt --explain --format json").json().remove(0);
    assert_eq!(result["stages"][0], json!({"from": 1, "to": 9, "aim": FIRST_AIM}));
    assert_eq!(result["reasons"][0], json!({"enables": 2, "text": FIRST_REASON}));
    assert_eq!(result["reasons"][36], json!({"enables": null, "text": "Drives out."}));
    assert!(desk.ok("solve level32.txt --format json").json()[0].get("stages").is_none());
    assert!(
        desk.ok("solve level32.txt --explain --language de")
            .out
            .contains("Auto e weicht, und Lkw o räumt deine Bahn.")
    );
    assert!(
        desk.ok("solve level32.txt --explain --language en-US").out.contains("truck o can leave")
    );
    desk.fails("solve level32.txt --explain --format csv", 2, "need --format text or json");
}

#[test]
fn a_hint_of_some_moves_explains_only_those() {
    let desk = Desk::new();
    let text = desk.ok("solve level32.txt --explain --hint 2").out;
    assert!(
        text.contains(FIRST_AIM) && text.contains("cl1") && text.lines().count() == 4,
        "{text}"
    );
    let result = desk.ok("solve level32.txt --explain --hint 2 --format json").json().remove(0);
    let count = |key: &str| result[key].as_array().unwrap().len();
    assert_eq!([count("moves"), count("reasons"), count("stages")], [2, 2, 1]);
}

#[test]
fn solve_gives_the_ladder_and_no_move() {
    let desk = Desk::new();
    let text = desk.ok("solve level32.txt --hint").out;
    assert!(text.contains(&format!("1. {NUDGE}\n2. {FIRST_AIM}\n3. Halfway")));
    assert!(!text.contains("bd1"));
    let result = desk.ok("solve level32.txt --hint --format json").json().remove(0);
    assert_eq!(result["moves"], json!([]));
    assert_eq!(result["hints"][2]["board"], "aaobcc/d.ob.p/d.oxxp/.eeffp/...k../...khh");
    assert!(
        desk.ok("solve samples.yaml --level one-move --hint")
            .out
            .ends_with("Too short for a hint.\n")
    );
    assert!(
        desk.ok("solve samples.yaml --level rapids --hint")
            .out
            .ends_with("row by row, is C K E I J B.\n")
    );
}

#[test]
fn every_page_that_explains_has_all_the_aims_and_reasons() {
    let desk = Desk::new();
    let result = desk.ok("solve level32.txt --explain --format json").json().remove(0);
    let texts = |list: &str, key: &str| -> Vec<String> {
        result[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| own[key].as_str().unwrap().into())
            .collect()
    };
    let said = [texts("stages", "aim"), texts("reasons", "text")].concat();
    for command in [
        "sheet",
        "book",
        "book --solutions strings",
        "book --solutions stages",
        "book --solutions only",
    ] {
        let [plain, explained] =
            ["", "--explain"].map(|flag| text_of(&desk, &format!("{command} level32.txt {flag}")));
        assert!(!plain.contains(FIRST_REASON), "{command}");
        assert_eq!(said.iter().find(|text| !explained.contains(*text)), None, "{command}");
    }
    let strip = diagram_text(&desk, "--strip .. --explain");
    assert_eq!(said.iter().find(|text| !strip.contains(&unspaced(text))), None);
}

#[test]
fn stages_have_every_move_once_and_in_order() {
    let desk = Desk::new();
    for command in ["book --solutions stages", "book --solutions stages --paper a6"] {
        let lines = desk.pages(&format!("{command} level32.txt")).concat();
        let solution = &lines[lines.iter().position(|line| line.starts_with("1–9:")).unwrap()..];
        let is_moves = |line: &&String| lazy_regex::regex_is_match!(r"^([a-z][udlr]\d ?)+$", line);
        assert_eq!(
            joined(&Vec::from_iter(solution.iter().filter(is_moves).cloned())),
            MOVES_32,
            "{command}"
        );
        assert!(joined(solution).contains(FIRST_AIM), "{command}");
    }
    for flags in ["--explain", "--explain --width 320"] {
        let text = diagram_text(&desk, flags);
        let moves = lazy_regex::regex!(r"[a-z][udlr]\d").find_iter(&text).map(|own| own.as_str());
        assert_eq!(Vec::from_iter(moves).join(" "), MOVES_32, "{flags}");
        assert!(text.contains(&unspaced(FIRST_AIM)), "{flags}");
    }
}

#[test]
fn one_step_and_the_player_say_why_to_a_screen_reader_too() {
    let desk = Desk::new();
    let step = diagram_text(&desk, "--step 1 --explain");
    assert!([FIRST_REASON, FIRST_AIM].iter().all(|text| step.contains(&unspaced(text))), "{step}");
    for command in ["--each -o steps/a.svg", "-o - --format html"] {
        let out =
            desk.ok(&format!("diagram level32.txt --explain {command}")).out.replace('\u{a0}', " ");
        assert!(out.contains(&format!("down by 1 cell. {FIRST_AIM} {FIRST_REASON}")), "{command}");
    }
}

#[test]
fn the_starter_pack_by_stages_takes_at_most_25_pages_for_a_press() {
    let pages = Desk::new().pages("book @starter --template press --solutions stages");
    let first = pages.iter().rposition(|page| page[0] == "Solutions").unwrap();
    let solutions = &pages[first..];
    assert_eq!(
        solutions.concat().iter().filter(|line| line.starts_with("Shortest solution")).count(),
        60
    );
    assert!(solutions.len() <= 25, "{}", solutions.len());
}

#[test]
fn by_stages_an_edge_puzzle_has_its_finished_picture() {
    let desk = Desk::new();
    let last = |form: &str| desk.pages(&format!("book @edges --level 9 --solutions {form}")).pop();
    assert_eq!(last("stages"), last("diagrams"));
}

#[test]
fn a_book_s_ladder_leads_from_rung_to_rung_and_shows_no_move() {
    let desk = Desk::new();
    let pages = desk.pages("book @starter --hints --solutions none --paper a5");
    let hints =
        &pages[pages.iter().position(|page| joined(page).contains("First hint")).unwrap()..];
    assert!(!lazy_regex::regex_is_match!(r"\b[a-z][udlr]\d\b", &joined(&hints.concat())));
    let results = desk.ok("solve @starter --hint --format json").json();
    for result in results.iter().step_by(7) {
        // A book chooses its own nudges. A long aim takes two lines, with its id between them.
        let aim = &result["hints"][1]["text"].as_str().unwrap()[..20];
        assert!(hints.iter().any(|page| joined(page).contains(aim)), "{aim}");
    }
    let third = pages.iter().position(|page| joined(page).contains("Third hint")).unwrap();
    assert!(joined(&hints.concat()).contains(&format!("Next: page {}", third + 1)));
}

#[test]
fn a_book_file_has_stages_unless_it_says_otherwise() {
    let desk = Desk::new();
    let book = |keys: &str| {
        desk.write("book.yaml", format!("{keys}\nchapters: [{{levels: level32.txt}}]"));
        text_of(&desk, "build book.yaml")
    };
    assert!(book("").contains(FIRST_AIM) && !book("solutions: diagrams").contains(FIRST_AIM));
    assert!(book("explain: true").contains(FIRST_REASON));
    assert!(book("hints: ladder").contains(NUDGE));
    assert!(
        book("hints: 2").contains("Each hint is the start")
            && !book("hints: false").contains("Hints")
    );
}

#[test]
fn a_book_says_when_it_has_no_place_for_reasons_or_hints() {
    let desk = Desk::new();
    let said = |flags: &str| desk.ok(&format!("book level32.txt --explain --hints {flags}")).err;
    assert!(said("--solutions none").contains("Nothing is explained"));
    assert!(said("--solutions only").contains("The hints are left out"));
    assert_eq!(said("").lines().count(), 1);
}
