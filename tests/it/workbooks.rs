//! Workbooks. LibreOffice saved `drawn` and `fills` in both of its formats.

use std::io::{Cursor, Write};
use std::path::Path;

use stepbook::{Input, Metric, ReadOptions};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::formats::JAM;
use crate::support::*;

fn read(name: &str, guess: bool) -> Vec<Entry> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/workbooks").join(name);
    let mut options = ReadOptions::default();
    options.guess = guess;
    Input::Path(path).levels(&options).collect()
}

#[test]
fn every_sheet_of_a_workbook_is_read() {
    for name in ["three.xlsx", "three.ods"] {
        let levels: Vec<_> = read(name, true).into_iter().map(Result::unwrap).collect();
        let cars = "...o../...o../xx.o.b/.....b/....../......";
        assert!(levels.iter().map(board_of).eq([JAM, "1.3/425/786", cars]), "{name}");
        assert!(levels.iter().map(|level| &level.id).eq(["7", "2", "3"]));
    }
}

#[test]
fn merged_cells_borders_and_colours_are_read_and_a_hidden_sheet_is_not() {
    // It lies in a border at B2, in an outline at C3, in colours with one letter to a car, and last
    // under headings in one border.
    let drawn = "aa.o../...o../xx.o../bb..../..cc../......";
    for name in ["drawn.xlsx", "drawn.ods"] {
        let levels: Vec<_> = read(name, false).into_iter().map(Result::unwrap).collect();
        assert_eq!(solve_by(Metric::Moves, &levels[0]).length(), Some(81), "{name}");
        let others: Vec<_> = levels[1..].iter().map(board_of).collect();
        assert_eq!(others[..6], [drawn, drawn, drawn, "1.3/425/786", JAM, drawn], "{name}");
        // The gap in this border is at the left, and words stand beside it.
        assert_eq!(moves_of(&levels[7]), "bd1 cr1 od3 xl5", "{name}");
    }
}

#[test]
fn a_piece_that_only_a_fill_shows_is_a_question() {
    for name in ["fills.xlsx", "fills.ods"] {
        let bad = read(name, false).remove(0).unwrap_err();
        assert!(bad.to_string().contains("cell D1 is blank but has a fill colour"), "{bad}");
        let guess = read(name, true).remove(0).unwrap();
        assert_eq!(board_of(&guess), "aa.e../...e../xx.e.b/.....b/..cc../dd...#");
    }
}

#[test]
fn a_margin_is_a_question_unless_the_cars_leave_one_place_for_the_board() {
    let at_b2 = |board: &str| {
        let rows = board.split('/').map(|row| {
            String::from_iter(
                row.chars().map(|mark| format!(",{}", mark.to_string().replace('.', ""))),
            )
        });
        let width = board.find('/').unwrap();
        format!("{}\n{}", ",".repeat(width), Vec::from_iter(rows).join("\n"))
    };
    let whole = "aa.o../...o../xx.o.b/.....b/..cc../dd....";
    assert_eq!(board_of(&level(&at_b2(whole))), whole);
    // A spreadsheet does not save the empty last row, or the empty last column.
    for (saved, meant) in [
        ("aa.o../...o../xx.o.b/.....b/..cc..", JAM),
        ("aa.o./...o./xx.ob/....b/..cc.", "aa.o../...o../xx.ob./....b./..cc../......"),
    ] {
        assert!(
            errors(&at_b2(saved))[0].contains("may or may not be part of the board"),
            "{saved}"
        );
        assert_eq!(board_of(&guessed(&at_b2(saved)).remove(0).unwrap()), meant);
    }
}

fn refusal(parts: &[(&str, &str)]) -> String {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let input = Input::Bytes { name: "a".into(), bytes: zip.finish().unwrap().into_inner() };
    input.levels(&ReadOptions::default()).next().unwrap().unwrap_err().to_string()
}

#[test]
fn a_small_file_that_unfolds_is_refused_by_its_limit() {
    let ods = |rows: usize, columns: usize, text: &str| {
        format!(
            r#"<table:table><table:table-row table:number-rows-repeated="{rows}"><table:table-cell
            table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>
            </table:table-row></table:table>"#
        )
    };
    for (part, text, limit) in [
        ("content.xml", ods(1 << 20, 90, "."), "4,000,000 cells"),
        ("content.xml", ods(usize::MAX, usize::MAX, "."), "4,000,000 cells"),
        ("content.xml", ods(1000, 100, &"a".repeat(1000)), "32 MiB of text"),
        ("xl/styles.xml", "<xf/>".repeat(1 << 20), "4 MiB"),
        ("xl/sharedStrings.xml", "a".repeat(129 << 20), "128 MiB"),
    ] {
        let told = refusal(&[(part, &text)]);
        assert!(told.contains(limit), "{told}");
    }
    let far = read("far-corners.xlsx", false).remove(0).unwrap_err();
    assert!(far.to_string().contains("4,000,000 cells"));
}
