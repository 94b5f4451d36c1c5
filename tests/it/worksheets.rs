//! `stepbook worksheet`. The geometry of its pages is tested beside the layout.

use image::Rgb;

use crate::pictures::decode;
use crate::support::*;

const SIX: &str = "worksheet @starter --level 1..6";

#[test]
fn six_puzzles_are_one_page_and_so_is_their_key() {
    let desk = Desk::new();
    for (flags, notation) in [
        ("", "classic"),
        ("--paper letter", "classic"),
        ("--language pl", "classic"),
        ("--language fr --paper letter", "arrows"),
    ] {
        let moves = desk
            .ok(&format!("solve @starter --level 1..6 --format moves --notation {notation}"))
            .out;
        let [sheet, key] = ["", "--key"].map(|key| desk.pages(&format!("{SIX} {flags} {key}")));
        assert_eq!((sheet.len(), key.len()), (1, 1), "{flags}");
        assert!(
            (1..=6)
                .all(|id| sheet[0].contains(&id.to_string()) && key[0].contains(&id.to_string()))
        );
        for solution in
            moves.lines().map(|line| line.split(' ').take(4).collect::<Vec<_>>().join(" "))
        {
            assert!(key[0].concat().contains(&solution) && !sheet[0].concat().contains(&solution));
        }
    }
    let sheet = desk.pages(&format!("{SIX} --title 'Year 4'")).remove(0);
    assert_eq!(sheet[..3], ["Year 4", "Name", "Date"]);
    assert!(sheet.join(" ").contains("never jump.") && sheet.concat().contains("bu1 means"));
}

#[test]
fn each_page_stands_alone_and_a_long_key_still_fits_one() {
    let desk = Desk::new();
    let pages = desk.pages("worksheet @starter --level 1..14");
    assert!(pages.len() == 3 && pages.iter().all(|page| page[1] == "Name"));
    for levels in [
        "@starter --level 1..36",
        "@starter --level 55..60",
        "@blocks --level 15..20",
        "@edges --level 1..6",
    ] {
        assert_eq!(desk.pages(&format!("worksheet {levels} --key")).len(), 1, "{levels}");
    }
}

#[test]
fn the_later_pages_of_a_key_say_what_they_are() {
    let pages = Desk::new().pages("worksheet @blocks --key --paper a5");
    let count = pages.len();
    assert!(
        count > 1
            && pages[count - 1]
                .ends_with(&["Sliding blocks: answers".into(), format!("{count} / {count}")])
    );
    assert!(
        pages[1..].iter().all(|page| page[0].parse::<u32>().is_ok()),
        "each starts with a whole answer"
    );
}

#[test]
fn it_survives_a_copier_unless_colour_is_asked_for() {
    let desk = Desk::new();
    let page = decode(&desk.ok(&format!("{SIX} --format png -o -")).bytes);
    assert!(page.pixels().all(|Rgb([red, green, blue])| red == green && green == blue));
    // A copier drops lines under about a third of black.
    let svg = desk.ok(&format!("{SIX} --format svg -o -")).out;
    let greys =
        svg.split("stroke=\"#").skip(1).map(|colour| u8::from_str_radix(&colour[..1], 16).unwrap());
    assert_eq!(greys.filter(|grey| *grey != 0xf).max(), Some(9));
    assert!(desk.ok(&format!("{SIX} --theme colour --format svg -o -")).out.contains("#eb2227"));
}

#[test]
fn a_key_stays_beside_its_worksheet_only_while_it_answers_the_same_puzzles() {
    let desk = Desk::new();
    let both = ["starter-worksheet-key.pdf", "starter-worksheet.pdf"];
    for (flags, does_key_stay) in [
        ("--level 3..4 --paper a5 --theme plain", true),
        ("--level 3..4 --notation card", true),
        ("--level 3..4 --keep-numbers", false),
        ("--level 3..5", false),
        ("--level 5..6", false),
    ] {
        desk.ok("worksheet starter --level 3..4 --key --notation arrows");
        let told = desk.ok(&format!("worksheet starter {flags}")).err;
        assert_eq!(desk.list("output") == both, does_key_stay, "{flags}");
        assert_eq!(told.contains("Removed"), !does_key_stay, "{flags}");
    }

    desk.write("output/starter-worksheet-key.pdf", "%PDF-1.7 /Puzzles(my own)");
    desk.ok("worksheet starter --level 1");
    assert_eq!(desk.list("output"), both);
}

#[test]
fn only_the_levels_of_a_built_in_pack_are_numbered_from_one() {
    let desk = Desk::new();
    for (levels, number) in [
        ("starter --level 32", "1"),
        ("starter --level 32 --keep-numbers", "32"),
        ("level32.txt", "32"),
        ("level32.txt --renumber", "1"),
    ] {
        for page in desk.pages(&format!("worksheet {levels} --with-key")) {
            let first = page.iter().find(|line| line.parse::<u32>().is_ok());
            assert_eq!(first.unwrap(), number, "{levels}");
        }
    }
}

#[test]
fn hints_instructions_and_cut_outs_come_in_one_run() {
    let desk = Desk::new();
    let flags = "--hints nudge,2 --instructions 'Work *in* pairs.' --playset --with-key";
    let pages = desk.pages(&format!("worksheet level32.txt {flags}"));
    assert_eq!(desk.list("pages"), ["a-key.svg", "a-playset-01.svg", "a-playset-02.svg", "a.svg"]);

    let sheet = pages[3].join(" ");
    let nudge = &desk.ok("solve level32.txt --hint --format json").json()[0]["hints"][0]["text"];
    for words in ["Work *in* pairs.", nudge.as_str().unwrap(), "bd1 cl1"] {
        assert!(sheet.replace('\u{a0}', " ").contains(words), "{words}: {sheet}");
    }
    assert!(!sheet.contains("pu3"), "{sheet}");
}
