//! Levels in web addresses, and the QR codes that hold those.

use stepbook::{Input, Level, from_link, to_link, to_yaml};

use crate::support::*;

const APP: &str = "https://example.org/app/";

fn yaml(level: &Level) -> String {
    to_yaml(std::slice::from_ref(level)).unwrap()
}

#[test]
fn every_level_comes_back_from_its_link() {
    let mut hostile = level(LEVEL_32);
    (hostile.title, hostile.comment) =
        (Some(HOSTILE.into()), Some("“two”\n\nlines\u{a0}中".into()));
    for level in Input::packs().flat_map(pack).chain(levels_of(SAMPLES)).chain([hostile]) {
        let link = to_link(&level).unwrap();
        assert!(
            link.chars().all(|mark| mark.is_ascii_alphanumeric() || "-_".contains(mark)),
            "{link}"
        );
        assert_eq!(yaml(&from_link(&link).unwrap()), yaml(&level));
    }
}

/// They are in print, so they must open for ever.
#[test]
fn links_of_version_1_open() {
    let links = include_str!("../links-1.txt").lines();
    let levels: Vec<_> = links.map(|link| from_link(link).unwrap()).collect();
    assert_eq!(to_yaml(&levels).unwrap(), to_yaml(&levels_of(SAMPLES)).unwrap());
}

#[test]
fn a_damaged_link_is_never_another_level() {
    for level in [level(LEVEL_32), sample("rapids")] {
        let link = to_link(&level).unwrap();
        for at in 0..link.len() {
            let (before, after) = (&link[..at], &link[at + 1..]);
            for damaged in [
                before.to_owned(),
                format!("{before}{after}"),
                format!("{before}z"),
                format!("{before}A{after}"),
                format!("{before}é{after}"),
            ] {
                match from_link(&damaged) {
                    Ok(read) => assert_eq!(yaml(&read), yaml(&level), "{damaged}"),
                    Err(bad) => assert!(bad.to_string().starts_with("the link: it "), "{bad}"),
                }
            }
        }
        let mailed = format!(" {APP}#{}\r\n {}\n", &link[..20], &link[20..]);
        assert_eq!(yaml(&from_link(&mailed).unwrap()), yaml(&level));
    }
}

/// The id and the puzzle of each QR code on the pages that a command writes.
fn scanned(desk: &Desk, command: &str) -> Vec<String> {
    desk.ok(&format!("{command} --format png --dpi 240 -o pages/"));
    let mut found = Vec::new();
    for name in desk.list("pages") {
        let read = desk
            .command("zbarimg", &format!("--quiet --raw -Sdisable -Sqrcode.enable pages/{name}"))
            .output();
        for text in String::from_utf8(read.unwrap().stdout).unwrap().lines() {
            assert!(text.starts_with(&format!("{APP}#1")), "{text}");
            found.push(yaml(&from_link(text).unwrap()));
        }
    }
    found.sort();
    found
}

#[test]
#[ignore = "needs zbarimg"]
fn each_printed_puzzle_has_a_qr_code_that_opens_it() {
    let bare = |(level, id): (Level, usize)| yaml(&Level::new(id.to_string(), level.puzzle));
    let expected = Vec::from_iter(pack("sampler").into_iter().take(5).zip(1..).map(bare));
    for command in
        ["sheet --theme dark", "worksheet", "book --solutions none", "cards --layout fold"]
    {
        let command = format!("{command} @sampler --level 1..5 --play-url {APP}");
        assert_eq!(scanned(&Desk::new(), &command), expected, "{command}");
    }
    // The code has the number that is printed.
    let desk = Desk::new();
    desk.write(
        "book.yaml",
        format!("play-url: {APP}\nsolutions: none\nlevels: {{from: starter, level: 30}}"),
    );
    assert_eq!(scanned(&desk, "build book.yaml"), [bare((pack("starter").remove(29), 1))]);
}

#[test]
fn a_bad_address_and_a_code_that_is_too_large_are_named() {
    let desk = Desk::new();
    desk.fails("sheet level32.txt --play-url example.org", 2, "`example.org` is not a web address");
    desk.write("book.yaml", "levels: starter\nplay-url: my site");
    desk.fails("build book.yaml", 2, "book.yaml:2:11");
    let long = desk.ok(&format!("sheet level32.txt --play-url {APP}{} -o a.pdf", "a".repeat(900)));
    assert!(long.err.contains("level 32 does not fit a QR code"), "{}", long.err);
}
