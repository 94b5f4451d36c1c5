//! `stepbook cards`. The geometry of its sheets is tested beside the layout.

use std::collections::{BTreeMap, BTreeSet};

use image::{Rgb, RgbImage};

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

/// The rows of a manifest, each as its cells by the names of their columns.
fn manifest(desk: &Desk, name: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(&desk.read(name)[..]).deserialize().map(Result::unwrap).collect()
}

#[test]
fn one_command_gives_54_cards_with_a_common_back_their_pictures_and_a_manifest() {
    let desk = Desk::new();
    let files = "--manifest cards.csv -o deck/{id}-{side}.png";
    desk.ok(&format!("cards starter --level 1..54 --back pattern --dpi 60 {files}"));
    let rows = manifest(&desk, "cards.csv");
    assert_eq!((rows.len(), desk.list("deck").len()), (54, 108));

    for (row, level) in rows.iter().zip(pack("starter")) {
        assert_eq!([&row["id"], &row["moves"]], [&level.id, &moves_of(&level)]);
        assert_eq!(row["front"], format!("deck/{}-front.png", level.id));
        assert_eq!(row["back"], format!("deck/{}-back.png", level.id));
        assert!(!row["nudge"].is_empty() && !row["aim"].is_empty());
    }
    let different = |side: &str| BTreeSet::from_iter(rows.iter().map(|row| desk.read(&row[side])));
    assert_eq!((different("front").len(), different("back").len()), (54, 1));
    assert_eq!(decode(&desk.read("deck/54-back.png")).dimensions(), (165, 225));
}

#[test]
fn a_manifest_names_the_file_and_the_page_that_show_each_card() {
    let desk = Desk::new();
    desk.ok("cards starter --level 11..20 --layout duplex --manifest a/cards.csv -o a/{side}.svg");
    let rows = manifest(&desk, "a/cards.csv");
    assert_eq!(rows.last().unwrap()["id"], "rules");
    for row in &rows[..10] {
        let [front, back] =
            ["front", "back"].map(|side| svg_lines(&desk.read(&format!("a/{}", row[side]))));
        assert!(front.contains(&row["id"]) && back.join(" ").contains(&row["moves"]), "{row:?}");
    }

    desk.ok("cards starter --level 1..3 --layout single --manifest b.csv -o b.pdf");
    let second = &manifest(&desk, "b.csv")[1];
    assert_eq!(["back", "front_page", "back_page"].map(|key| &second[key]), ["b.pdf", "3", "4"]);
}

#[test]
fn a_back_is_a_picture_of_your_own_or_is_left_out() {
    let desk = Desk::new();
    let green = Rgb([0, 128, 0]);
    RgbImage::from_pixel(825, 1125, green).save(desk.path("mine.png")).unwrap();
    let deck = "cards starter --level 1..2";
    let told = desk.ok(&format!("{deck} --back mine.png -o own/{{side}}.png")).err;
    assert!(
        told.contains("Cards: 3; 2 with a puzzle") && told.contains("not on the cards"),
        "{told}"
    );
    assert_eq!(desk.list("own"), ["back.png", "front-01.png", "front-02.png", "front-03.png"]);
    assert!(decode(&desk.read("own/back.png")).pixels().all(|pixel| *pixel == green));

    let pages = desk.pages("cards starter --level 1..9 --no-rules --back none");
    assert!(pages.len() == 1 && !pages[0].concat().contains("xr5"));
    desk.fails(&format!("{deck} --back patern"), 2, "pattern");
    desk.fails(&format!("{deck} --layout single --gap 3mm"), 2, "--gap");
}

#[test]
fn the_cards_that_an_earlier_manifest_lists_do_not_stay_in_a_smaller_deck() {
    let desk = Desk::new();
    let deck = "cards starter --dpi 10 --manifest deck/cards.csv -o deck/{id}-{side}.png";
    desk.ok(&format!("{deck} --level 1..3"));
    // A manifest that has been edited still cannot have a file elsewhere removed.
    desk.write("mine.png", "my own");
    desk.write("deck/mine.png", "my own");
    let edited = desk.text("deck/cards.csv") + "9,../mine.png,cards.csv,,,,,,,,,,\n";
    desk.write("deck/cards.csv", edited);

    let smaller = format!("{deck} --level 1..2 --back none");
    desk.fails(&smaller, 2, "an earlier run has left");
    desk.ok(&format!("{smaller} --force"));
    assert_eq!(desk.list("deck"), ["1-front.png", "2-front.png", "cards.csv", "mine.png"]);
    assert_eq!(desk.text("mine.png"), "my own");
}

#[test]
fn the_key_of_a_deck_has_the_numbers_of_its_cards() {
    let desk = Desk::new();
    for (flag, number) in [("", "32"), ("--renumber", "1")] {
        desk.ok(&format!("cards level32.txt --back pattern --answers key.svg {flag}"));
        let key = svg_lines(&desk.read("key.svg"));
        assert!(key.contains(&number.into()) && key.concat().contains("bd1 cl1 pu3"), "{key:?}");
    }
}
