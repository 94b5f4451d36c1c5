//! `stepbook cards`. The geometry of its sheets is tested beside the layout.

use crate::pictures::decode;
use crate::support::*;

#[test]
fn the_front_poses_the_puzzle_and_the_back_has_every_move() {
    let pages = Desk::new().pages("cards level32.txt --layout single");
    assert!(["32", "Grand Master"].iter().all(|text| pages[0].iter().any(|line| line == text)));
    assert!(!pages[0].concat().contains("bd1"));
    assert!(pages[1].join(" ").contains(MOVES_32), "{:?}", pages[1]);
}

#[test]
fn single_cards_are_images_of_the_size_that_printers_want() {
    let desk = Desk::new();
    for (size, pixels) in [
        ("poker", (825, 1125)),
        ("bridge", (750, 1125)),
        ("tarot", (900, 1500)),
        ("3x4in", (975, 1275)),
    ] {
        desk.ok(&format!("cards level32.txt --layout single --card {size} -o a.png"));
        assert_eq!(decode(&desk.read("a-02.png")).dimensions(), pixels, "{size}");
    }
}

#[test]
fn our_packs_are_legible_on_poker_cards() {
    let desk = Desk::new();
    for levels in [
        "@starter",
        "@blocks",
        "@tiles",
        "@planks",
        "@edges --level 1..8,10..12",
        "@classics --level 1..7",
    ] {
        let told = desk.ok(&format!("cards {levels}")).err;
        assert!(!told.contains("warning"), "{levels}: {told}");
    }
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let desk = Desk::new();
    desk.fails(
        "cards level32.txt --card tarot --paper a6 --layout fold",
        2,
        "does not fit the paper",
    );
    desk.fails("cards level32.txt --card 12x12mm", 2, "card");
    desk.fails("cards level32.txt --layout fold --flip short", 2, "for --layout duplex");
    assert!(desk.list(".").is_empty());
}

#[test]
fn calibration_needs_no_level() {
    let pages = Desk::new().pages("cards --calibrate");
    assert!(pages.len() == 2 && pages[1].concat().contains("--back-offset"));
}

#[test]
fn the_table_for_own_cards_has_a_difficulty_and_no_formula() {
    let table = Desk::new();
    table.write("a.yaml", format!("kind: traffic\ntitle: =SUM(A1)\nboard: {BOARD_32}"));
    let row = format!("1,'=SUM(A1),Grand Master,37,{BOARD_32},{MOVES_32},");
    assert!(table.ok("solve a.yaml --format csv").out.lines().nth(1).unwrap().starts_with(&row));
}

#[test]
fn a_deck_ends_with_a_card_of_rules_for_each_kind() {
    let desk = Desk::new();
    let pages = desk.pages("cards @classics --level 1..3 --layout single");
    assert!(pages.len() == 10 && pages[6][0] == "How to play" && pages[9][0] == "Moves");
    assert!(pages[6].join(" ").contains("Your car") && pages[9].join(" ").contains("means"));
    assert_eq!(desk.pages("cards @classics --level 1..3 --layout single --no-rules").len(), 6);
    assert!(desk.ok("cards @edges --level 18").err.contains("--card tarot"));
}
