//! A book's own texts come out as they were typed.

use crate::support::*;

const BOOK: &str = "book junior --level 1 --solutions none --paper a3";

fn lines_with(desk: &Desk, flags: &str) -> Vec<String> {
    desk.pages(&format!("{BOOK} {flags}")).concat()
}

#[test]
fn text_in_another_encoding_is_a_question_that_names_its_line() {
    let desk = Desk::new();
    let text = "# Hello\n\n© 2026 Pat, £5";
    desk.write("a.md", encoding_rs::WINDOWS_1252.encode(text).0);
    let asked = desk.fails(&format!("{BOOK} --intro a.md"), 2, "a.md:3:1: this line is not UTF-8");
    assert!(asked.err.contains("--encoding windows-1252"));
    assert!(lines_with(&desk, "--intro a.md --encoding cp1252").contains(&"© 2026 Pat, £5".into()));

    desk.write("book.yaml", "front: a.md\nlevels: junior");
    desk.fails("build", 2, "--encoding");
    desk.ok("build --encoding cp1252");

    for (encoding, title) in [(encoding_rs::GBK, "横刀立马"), (encoding_rs::SHIFT_JIS, "箱入り娘")]
    {
        desk.write("a.txt", encoding.encode(&format!("7: {title}\n{BOARD_32}")).0);
        desk.fails("solve a.txt", 2, "a.txt:1:1: this line is not UTF-8");
        assert!(
            desk.ok(&format!("solve a.txt --encoding {}", encoding.name())).out.contains(title)
        );
    }
}

#[test]
fn a_txt_file_is_plain_text() {
    let desk = Desk::new();
    desk.write("a.TXT", "# 1. Work out 2*3*4 <b>first</b>\n- then ![this](gone.png)\n");
    let lines = lines_with(&desk, "--intro a.TXT");
    assert!(lines.contains(&"# 1. Work out 2*3*4 <b>first</b>".into()), "{lines:?}");
    assert!(lines.contains(&"- then ![this](gone.png)".into()));
}

#[test]
fn front_matter_is_not_printed_and_a_rule_at_the_top_loses_nothing() {
    let desk = Desk::new();
    for (text, is_printed) in [
        ("---\ntitle: Secret\ntags: [a]\n---\n# Hello", false),
        ("+++\ntitle = 'Secret'\n+++\n\n# Hello", false),
        ("---\nA Secret\n\n---\n# Hello", true),
        ("# Hello\n\n---\ntitle: Secret\n\n---\n", true),
    ] {
        desk.write("a.md", text);
        let printed = lines_with(&desk, "--intro a.md").concat();
        assert!(printed.contains("Hello") && printed.contains("Secret") == is_printed, "{text}");
    }
    desk.write("a.md", "---\ntitle: a\n---\n![](gone.png)");
    desk.fails(&format!("{BOOK} --intro a.md"), 2, "a.md:4:1");
}

#[test]
fn the_name_of_a_picture_may_be_percent_encoded() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt -o 'café 100%.png'");
    desk.write("a.md", "![One](caf%C3%A9%20100%25.png) ![Two](<café 100%.png>)");
    let lines = lines_with(&desk, "--intro a.md");
    assert!(lines.contains(&"One".into()) && lines.contains(&"Two".into()));
}

#[test]
fn two_spaces_end_a_line_inside_a_book_file() {
    let desk = Desk::new();
    desk.write(
        "book.yaml",
        "levels: junior  \nfront: |  \n  Roses are red,  \n  and so\n  is the car.\n",
    );
    let lines = desk.pages("build").concat();
    assert!(
        lines.contains(&"Roses are red,".into()) && lines.contains(&"and so is the car.".into())
    );
}

#[test]
fn a_hash_that_may_belong_to_a_title_is_a_question() {
    let desk = Desk::new();
    desk.write("book.yaml", "levels: junior #mine\nlines: 2 #under each\ntitle: Jams # a remark");
    desk.ok("build");
    desk.write("book.yaml", "levels: junior\ntitle: Jams #2\ncover:\n  colour: #B9261E");
    assert!(desk.fails("build", 2, "book.yaml:2:13").err.contains("book.yaml:4:11"));
    assert!(desk.ok("build --guess --draft").err.contains("the guess is a comment"));
}

#[test]
fn a_text_past_a_limit_is_refused_by_name() {
    let desk = Desk::new();
    for (name, text, limit) in [
        ("a.md", "- ".repeat(100_000) + "a", "nested more than 32 deep"),
        ("a.md", "> ".repeat(33) + "a", "nested more than 32 deep"),
        ("a.md", "a\n\n".repeat(100_002), "more than 100,000 paragraphs"),
        ("a.txt", "a\n\n".repeat(100_002), "more than 100,000 paragraphs"),
        ("a.md", "word ".repeat(1 << 20), "larger than 4 MiB"),
    ] {
        desk.write(name, text);
        desk.fails(&format!("{BOOK} --intro {name}"), 2, limit);
    }
}
