//! What a run does to the files of earlier runs, and to an author's own.

use stepbook::FileSet;

use crate::support::*;

#[test]
fn an_authors_file_is_replaced_only_by_force() {
    let generate = "generate --count 1 --length 5 --seed 1";
    for (command, name) in [
        (generate, "mine.yaml"),
        ("convert junior", "mine.yaml"),
        ("convert junior", "mine.txt"),
        ("solve junior", "mine.txt"),
        ("solve junior", "book.yaml"),
        ("solve junior", "mistyped.txt"),
        ("solve junior --format csv", "marks.csv"),
        ("diagram level32.txt --format svg", "mine.txt"),
    ] {
        let desk = Desk::new();
        let mine = match name {
            "book.yaml" => "levels: junior",
            "mistyped.txt" => "aa..\nxx.b\n....\n....",
            "marks.csv" => "name,mark\nPat,7",
            _ => LEVEL_32,
        };
        desk.write(name, mine);
        desk.fails(&format!("{command} -o {name}"), 2, "--force");
        assert_eq!((desk.text(name), desk.list(".")), (mine.into(), vec![name.into()]));
        desk.ok(&format!("{command} -o {name} --force"));
        assert_ne!(desk.text(name), mine);
    }
}

#[test]
fn a_command_may_be_run_again_unless_its_file_was_edited() {
    let desk = Desk::new();
    for (command, name) in
        [("generate --count 1 --length 5 --seed 1", "a.yaml"), ("convert junior", "b.yaml")]
    {
        let command = format!("{command} -o {name}");
        desk.ok(&command);
        desk.ok(&command);
        desk.write(name, desk.text(name) + "# Mine\n");
        desk.fails(&command, 2, "--force");
    }
    for format in ["text", "moves", "csv", "json"] {
        for pack in ["junior", "sampler", "junior"] {
            desk.ok(&format!("solve {pack} --format {format} -o results.txt"));
        }
    }
}

#[test]
fn books_editions_and_worksheets_have_names_of_their_own() {
    let desk = Desk::new();
    for folder in ["one", "two"] {
        desk.write(&format!("{folder}/book.yaml"), "levels: {from: junior, level: 1}");
        desk.ok(&format!("build {folder}"));
    }
    desk.ok("build two --language de");
    desk.ok("build two --language en");
    desk.write("one/book.yaml", "language: pl\nlevels: {from: junior, level: 1}");
    desk.ok("build one");
    assert_eq!(desk.list("one/output"), ["book-pl.pdf", "book.pdf"]);
    assert_eq!(desk.list("two/output"), ["book-de.pdf", "book.pdf"]);

    let flags = ["", "--title 'Week 1'", "--title 'Week 1?'", "--title ../x", "--language de"];
    for flags in flags {
        desk.ok(&format!("worksheet junior --level 1 {flags}"));
    }
    let names = desk.list("output");
    assert!(names.len() == flags.len() && names.contains(&"junior-week-1-worksheet.pdf".into()));
}

#[test]
fn no_cover_of_an_earlier_interior_stays_but_the_users_own_does() {
    let desk = Desk::new();
    desk.ok("book starter --paper 6x9in --solutions strings --cover kdp --proof -o out/a.pdf");
    assert_eq!(desk.list("out"), ["a-cover-proof.pdf", "a-cover.pdf", "a.pdf"]);
    assert!(desk.ok("book junior -o out/a.pdf").err.contains("Removed"));
    assert_eq!(desk.list("out"), ["a.pdf"]);
    desk.write("out/a-cover.pdf", "%PDF by a designer");
    desk.ok("book junior -o out/a.pdf");
    desk.fails("book starter --paper 6x9in --cover kdp -o out/a.pdf", 2, "a-cover.pdf exists");
    assert_eq!(desk.text("out/a-cover.pdf"), "%PDF by a designer");
}

#[test]
fn the_pictures_of_a_larger_deck_are_a_question() {
    let desk = Desk::new();
    let deck = |count| {
        format!("cards junior --level 1..{count} --layout single --no-rules --dpi 20 -o d/c.png")
    };
    desk.ok(&deck(4));
    desk.fails(&deck(2), 2, "d/c-05.png");
    assert_eq!(desk.list("d").len(), 8);
    desk.ok(&(deck(2) + " --force"));
    assert_eq!(desk.list("d"), ["c-01.png", "c-02.png", "c-03.png", "c-04.png"]);
}

#[test]
fn a_refused_rename_puts_every_file_back() {
    let desk = Desk::new();
    for name in ["book.pdf", "proof.pdf"] {
        desk.write(name, "old");
    }
    for is_allowed in [false, true] {
        let mut files = FileSet::default();
        for name in ["book.pdf", "playset.pdf", "cover.pdf"] {
            files.add(&desk.path(name), b"new").unwrap();
        }
        files.remove(&desk.path("proof.pdf")).unwrap();
        if is_allowed {
            files.commit().unwrap();
            assert_eq!(desk.list("."), ["book.pdf", "cover.pdf", "playset.pdf"]);
            assert_eq!(desk.text("book.pdf"), "new");
        } else {
            // No file can take the place of a folder.
            desk.write("cover.pdf/inside", "");
            assert!(files.commit().unwrap_err().to_string().contains("cover.pdf"));
            assert_eq!(desk.list("."), ["book.pdf", "cover.pdf", "proof.pdf"]);
            assert_eq!([desk.text("book.pdf"), desk.text("proof.pdf")], ["old"; 2]);
            std::fs::remove_dir_all(desk.path("cover.pdf")).unwrap();
        }
    }
}
