//! `stepbook FILE` and `stepbook 32`

use std::fs;

use crate::support::*;

#[test]
fn a_number_prints_only_the_moves_and_writes_postscript() {
    let desk = Desk::new();
    let ran = desk.ok("32");
    assert_eq!(ran.out.split_whitespace().collect::<Vec<_>>().join(" "), MOVES_32);
    assert_eq!(ran.err, "Wrote solution32.ps\n");
    assert!(desk.read("solution32.ps").starts_with(b"%!PS-Adobe-3.0\n"));
}

#[test]
fn a_number_is_looked_for_in_four_files_in_turn() {
    let desk = Desk::new();
    let files = ["level5.txt", "level.txt", "levels/level5.txt", "levels/level.txt"];
    for (file, gap) in files.iter().zip(1..) {
        let heading = if file.contains('5') { "" } else { "4:\nxx#\n...\n...\n\n5:\n" };
        desk.write(file, format!("{heading}{}x1\nxx{}\n", gap + 2, ".".repeat(gap)));
    }
    for (file, gap) in files.iter().zip(1..) {
        assert_eq!(desk.ok("5").out, format!("xr{}\n", gap + 1));
        fs::remove_file(desk.path(file)).unwrap();
    }
    desk.fails("5", 2, "there is no level 5 in any of level5.txt, level.txt");
}

#[test]
fn plain_colours_are_the_plain_theme() {
    let desk = Desk::new();
    desk.ok("32 -p -o short.svg");
    desk.ok("sheet level32.txt --theme plain -o long.svg");
    assert!(desk.read("short.svg") == desk.read("long.svg"));
}

#[test]
fn a_file_prints_the_moves_and_writes_a_pdf() {
    let desk = Desk::new();
    assert_eq!(desk.ok("level32.txt").out, desk.ok("solve level32.txt").out);
    assert_eq!(desk.list("output"), ["level32.pdf"]);
    desk.fails("slove level32.txt", 2, "did you mean `solve`?");
}
