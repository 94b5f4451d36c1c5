//! Class lists as school offices save them.

use crate::support::*;

const COMMAND: &str = "worksheet starter --per-page 2 --with-key --class";
const CLEAN: &str =
    "name,difficulty,length\nAnn Lee,Beginner,\nDariusz Łęcki,Advanced,\nChloé Dupont,,10..17\n";

fn pages_of(list: impl AsRef<[u8]>) -> Vec<Vec<String>> {
    let desk = Desk::new();
    desk.write("list", list);
    desk.pages(&format!("{COMMAND} list"))
}

#[test]
fn a_list_as_it_is_really_saved_gives_the_same_sheets_as_a_clean_one() {
    let clean = pages_of(CLEAN);
    assert!(clean[1].contains(&"Dariusz Łęcki".into()));

    let utf_16 = format!("\u{feff}{}", CLEAN.replace(',', "\t"));
    assert_eq!(pages_of(Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes))), clean);
    assert_eq!(pages_of(include_bytes!("../workbooks/class.xlsx")), clean);
    for list in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("sep=;\n{};;\n;;\n", CLEAN.replace(',', ";")),
        format!("Pupils,,\n\n{CLEAN}"),
        CLEAN.replace(',', " , ").replace("Beginner", "BEGINNER").replace("..", " – "),
        "Nr.;Nachname;Vorname;Schwierigkeit;Züge\n1;Lee;Ann;1\n2;Łęcki;Dariusz;3\n3;Dupont;Chloé;;10-17".into(),
        "\"Pupil Name\",\"Notes\",\"Group\",\"Moves\"\n\"Ann Lee\",\"Left-handed,\nsits in front\",\"beginner\"\n\
         \"Dariusz Łęcki\",,\"advanced\"\n\"Chloé Dupont\",,,\"10 to 17\"".into(),
    ] {
        assert_eq!(pages_of(&list), clean, "{list}");
    }
}

#[test]
fn a_fault_names_its_row_and_nothing_is_written() {
    let many = format!("name\n{}", "Ann\n".repeat(1001));
    for (list, message) in [
        (
            "name,difficulty\nAnn,Beginner\nBen,Begginer",
            "a.csv:3:1: there is no puzzle of difficulty `Begginer`",
        ),
        ("name,difficulty\nAnn,Beginner\n\nBen,", "a.csv:4:1: Ben has no difficulty or length"),
        ("name,length\nAnn,06-Sep", "a.csv:2:1: `06-Sep` is not a length"),
        ("who;age\nAnn;9", "no column `name`"),
        ("name\n", "has no pupil"),
        (&many, "more than 1000 pupils"),
    ] {
        let desk = Desk::new();
        desk.write("a.csv", list);
        desk.fails(&format!("{COMMAND} a.csv --guess"), 2, message);
        assert_eq!(desk.list("."), ["a.csv"]);
    }
}

#[test]
fn what_may_not_be_a_pupil_or_a_difficulty_is_a_question() {
    for (list, message) in [
        ("name\nAnn\nBen\nTotal: 2", "`Total: 2` does not look like a pupil"),
        ("name,level\nAnn,4\nBen,4", "may be a difficulty, or a year at school"),
        ("name,Year group,Maths group\nAnn,4,Owls\nBen,4,Wrens", "`Maths group` may hold ability"),
        ("Ann\nBen", "no column `name`"),
    ] {
        let desk = Desk::new();
        desk.write("a.csv", list);
        desk.fails("worksheet starter --class a.csv", 2, message);
        assert_eq!(desk.pages("worksheet starter --class a.csv --guess").len(), 2, "{list}");
    }
}
