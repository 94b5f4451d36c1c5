//! A book for a press is fit for it, or is a draft.

use crate::support::*;

const BOOK: &str = "book starter --solutions strings -o out/a.pdf";

/// Whether any page sets a colour that is no grey.
fn has_colour(pdf: &[u8]) -> bool {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let drawings = streams.filter_map(|stream| {
        lopdf::content::Content::decode(&stream.get_plain_content().ok()?).ok()
    });
    drawings
        .flat_map(|drawing| drawing.operations)
        .any(|step| step.operator.eq_ignore_ascii_case("rg"))
}

#[test]
fn the_stock_decides_whether_the_interior_is_in_colour() {
    let desk = Desk::new();
    desk.write("accent.yaml", "theme: mono\ncolours: {ink: navy}");
    for (flags, is_coloured) in [
        ("", false),
        ("--stock cream --theme colour", false),
        ("--template accent.yaml", false),
        ("--stock colour", true),
        ("--stock colour --template press", true),
        ("--stock colour --template press --theme mono", false),
    ] {
        let told = desk.ok(&format!("{BOOK} --paper 6x9in --cover kdp {flags}")).err;
        assert_eq!(has_colour(&desk.read("out/a.pdf")), is_coloured, "{flags}");
        assert!(has_colour(&desk.read("out/a-cover.pdf")) && told.contains("The cover fits"));
        assert_eq!(told.contains("--stock colour"), flags.contains("--theme colour"), "{told}");
    }
}

#[test]
fn a_fault_is_a_question_and_a_draft_does_not_claim_to_fit() {
    let long = format!("--title '{}'", "A very long title ".repeat(400));
    for (flags, fault) in [
        ("--paper 9x12in", "9.00×12.00 in, and KDP prints 4x6in to 8.5x11.69in"),
        ("--level 1", "needs at least 24"),
        ("--stock standard-colour", "needs at least 72"),
        ("--stock standard-colour --paper a4", "does not print pages of this size on this stock"),
        ("--spine 1.5in", "its spine is given as 1.500 in"),
        ("--subtitle 'Jam \u{378}'", "U+0378"),
        (&long, "is cut short"),
    ] {
        let desk = Desk::new();
        let command = format!("{BOOK} --template press --cover kdp {flags}");
        assert!(desk.fails(&command, 2, fault).err.contains("--draft"));
        assert!(desk.list(".").is_empty());
        let told = desk.ok(&format!("{command} --draft")).err;
        assert!(told.contains(fault) && told.contains("a draft") && !told.contains("fits these"));
    }
}

#[test]
fn only_a_spine_from_the_formula_is_said_to_fit() {
    let told = Desk::new().ok(&format!("{BOOK} --template press --cover other --spine 1in")).err;
    assert!(told.contains("the spine that you gave") && !told.contains("fits these"), "{told}");
}

#[test]
fn the_most_pages_go_by_the_trim_and_the_stock() {
    let desk = Desk::new();
    desk.fails(&format!("{BOOK} --paper 5x9in --cover lulu"), 2, "Lulu prints");
    // 601 pages of puzzles are too many only at the larger size.
    let pack: String = (1..=600).map(|id| format!("{id}:\nxx.a\n...a\n....\n....\n\n")).collect();
    desk.write("many.txt", pack);
    let many = "book many.txt --template press --per-page 1 --solutions none -o a.pdf";
    assert!(!desk.ok(&format!("{many} --paper 6x9in")).err.contains("warning"));
    desk.fails(&format!("{many} --paper 8.5x11in"), 2, "at most 590");
    desk.fails(&format!("{many} --paper 8.5x11in --cover kdp --stock cream"), 2, "at most 550");
}
