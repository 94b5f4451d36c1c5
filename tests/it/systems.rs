//! What users of Windows need, as far as any system can show it.

use crate::support::*;

#[test]
fn a_pack_needs_no_at_sign_unless_a_file_has_its_name() {
    let desk = Desk::new();
    for command in [
        "solve {} --level 1..3",
        "solve level32.txt junior --level 1,32 --exclude {}",
        "{} --level 1",
    ] {
        for pack in ["starter", "deck"] {
            let [bare, marked] =
                [pack, &format!("@{pack}")].map(|name| desk.ok(&command.replace("{}", name)));
            assert_eq!((bare.out, bare.err), (marked.out, marked.err));
        }
    }
    desk.fails("solve startr", 2, "there is no such file");
    desk.write("starter", LEVEL_32);
    assert_eq!(desk.ok("solve starter --format moves").out.trim(), MOVES_32);
    assert_eq!(desk.ok("solve @starter --format moves").out.lines().count(), 60);
}

#[test]
fn the_csv_for_excel_is_the_plain_one_behind_a_byte_order_mark() {
    let desk = Desk::new();
    desk.write("a.yaml", format!("title: Żółw\nkind: traffic\nboard: {BOARD_32}"));
    let plain = desk.ok("solve a.yaml --format csv").out;
    assert!(plain.starts_with("id,") && plain.contains("Żółw"));
    assert_eq!(desk.ok("solve a.yaml --format csv-excel -o a.csv").out, "");
    desk.fails("solve a.yaml missing.txt -o a.csv", 2, "there is no such file");
    assert_eq!(desk.text("a.csv"), format!("\u{feff}{plain}"));
    desk.fails("solve a.yaml -o a.yaml", 2, "it is one of the inputs");
}
