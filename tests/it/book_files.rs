//! `stepbook new` and `stepbook build`.

use std::path::Path;

use crate::support::*;

const WARM_UP: &str = "chapters:\n- {title: Warm-up, levels: {from: starter, level: 1..3}}\n";

fn built(desk: &Desk, book: &str) -> Vec<Vec<String>> {
    desk.write("book.yaml", book);
    desk.pages("build book.yaml")
}

fn page_with(pages: &[Vec<String>], first_line: &str) -> usize {
    pages
        .iter()
        .position(|page| page.first().is_some_and(|line| line == first_line))
        .expect(first_line)
}

/// The page count, and the first page's width in inches.
fn measure(pdf: &[u8]) -> (usize, f32) {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let first = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap();
    let width = first.get(b"MediaBox").unwrap().as_array().unwrap()[2].as_float().unwrap();
    (pdf.get_pages().len(), width / 72.0)
}

/// The example book, with a line of its file changed.
pub fn example(from: &str, to: &str) -> Desk {
    fn copy(folder: &Path, to: &str, desk: &Desk) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = format!("{to}/{}", path.file_name().unwrap().display());
            if path.is_dir() {
                copy(&path, &name, desk)
            } else {
                desk.write(&name, std::fs::read(path).unwrap())
            }
        }
    }
    let desk = Desk::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/gridlock"), "gridlock", &desk);
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/harbour"), "harbour", &desk);
    let book = desk.text("gridlock/book.yaml");
    assert!(book.contains(from));
    desk.write("gridlock/book.yaml", book.replace(from, to));
    desk
}

#[test]
fn the_example_has_a_cover_to_fit_in_each_edition() {
    let mut counts = Vec::new();
    for (from, to, title, trim) in [
        ("", "", "GRIDLOCK", 6.0),
        ("language: en", "language: pl", "KOREK", 6.0),
        ("template: [trade]", "template: [trade, large-print]\npaper: 8.5x11in", "GRIDLOCK", 8.5),
    ] {
        let desk = example(from, to);
        let told = desk.ok("build gridlock/book.yaml -o print").err;
        assert!(!told.contains("warning") && !told.contains("levels.yaml"), "{told}");
        assert_eq!(desk.list("print"), ["book-cover.pdf", "book.pdf"]);
        let ((pages, width), cover) =
            (measure(&desk.read("print/book.pdf")), measure(&desk.read("print/book-cover.pdf")));
        assert!(
            width == trim
                && cover.0 == 1
                && (cover.1 - 2.0 * trim - 0.25 - pages as f32 * 0.002252).abs() < 0.0001
        );
        let pdf = lopdf::Document::load_mem(&desk.read("print/book.pdf")).unwrap();
        assert!(pdf.extract_text(&[1]).unwrap().contains(title));
        assert_eq!(desk.ok("check gridlock/book.levels.yaml --unique").out.lines().count(), 200);
        counts.push(pages);
    }
    assert!(counts[2] > counts[0] && counts[2] <= 590, "{counts:?}");
}

#[test]
fn a_new_book_builds_as_it_is_and_is_never_written_over() {
    let desk = Desk::new();
    desk.ok("new 'Jams: no. 1'");
    let told = desk.ok("build 'Jams: no. 1' --proof").err;
    assert!(!told.contains("warning"), "{told}");
    assert_eq!(
        desk.list("Jams: no. 1/output"),
        ["book-cover-proof.pdf", "book-cover.pdf", "book.pdf"]
    );
    let pdf = lopdf::Document::load_mem(&desk.read("Jams: no. 1/output/book.pdf")).unwrap();
    let front = pdf.extract_text(&[1, 2, 3, 4, 5, 6, 7]).unwrap().to_lowercase();
    assert!(
        front.contains("welcome") && !front.contains("your name") && !front.contains("your own")
    );
    desk.write("Jams: no. 1/about.md", "Mine");
    desk.fails("new 'Jams: no. 1'", 2, "exists already");
    assert_eq!(desk.text("Jams: no. 1/about.md"), "Mine");
}

#[test]
fn the_flags_and_the_file_describe_the_same_book() {
    let desk = Desk::new();
    desk.write("a.md", "# Hello\n\n*Welcome*");
    desk.write("book.yaml", "title: Jams\nauthor: Pat\nlanguage: DE\npaper: a5\ntheme: mono\nnotation: arrows\ndedication: For Sam\nfront: a.md\nback: a.md\nhints: true\nlines: 2\nsolved-in: yes\nsolutions: strings\nplayset: bound\nchapters:\n- {title: Leicht, levels: {from: '@starter', level: [1, 2..4]}}");
    let flags = "book @starter --level 1..4 --title Jams --author Pat --language de --paper a5 --theme mono --notation arrows \
        --dedication 'For Sam' --intro a.md --back a.md --hints --lines 2 --solved-in --solutions strings --playset=bound";
    assert!(desk.ok("build -o -").bytes == desk.ok(&format!("{flags} -o -")).bytes);
}

#[test]
fn chapters_keep_the_authors_names_order_and_sides() {
    let desk = Desk::new();
    desk.write("texts/hard.md", "# Hard ones\n\nTake **care**.");
    let book = "right-hand: true\nsolutions: none\nchapters:\n- {text: texts/hard.md, levels: {from: starter, level: 59}}\n\
        - {title: Tiles, levels: {from: tiles, level: 1..2}}\n- levels: level32.txt\n";
    let pages = built(&desk, book);
    let starts = ["Hard ones", "Tiles", "Chapter 3"].map(|title| page_with(&pages, title));
    assert!(starts.is_sorted() && starts.iter().all(|index| index % 2 == 0), "{starts:?}");
    assert_eq!(pages[starts[0]][1..3], ["Take care.", "1"]);
    assert_eq!(pages[starts[0] + 1], [""; 0]);
    assert_eq!(pages[starts[2]][1], "4");
}

#[test]
fn generated_levels_are_kept_also_when_their_recipe_changes() {
    let desk = Desk::new();
    let book = |seed| {
        format!(
            "solutions: none\nchapters:\n- generate: {{length: 5..8, count: 3, seed: 1}}\n- generate: {{length: 5..8, count: 3, seed: {seed}}}\n"
        )
    };
    let boards = |desk: &Desk| -> Vec<String> {
        let table = desk.ok("solve book.levels.yaml --unique --format csv").out;
        table.lines().skip(1).map(|row| row.split(',').nth(4).unwrap().to_owned()).collect()
    };
    let pages = built(&desk, &book(1));
    let first = boards(&desk);
    assert_eq!(first.len(), 6, "one recipe twice repeats nothing");
    assert!(!pages.concat().concat().contains("stepbook"));

    // An edit shows that the file is used, and is not made again.
    let kept = desk.text("book.levels.yaml").replacen("  kind:", "  title: Edited\n  kind:", 1);
    desk.write("book.levels.yaml", &kept);
    assert!(built(&desk, &book(1)).concat().contains(&"Edited".to_owned()));
    assert_eq!(desk.text("book.levels.yaml"), kept);
    assert!(built(&desk, &book(2)).concat().contains(&"Edited".to_owned()));
    let second = boards(&desk);
    assert!(second[..6] == first && second.len() == 9);

    desk.write(
        "two/book.yaml",
        "chapters:\n- generate: {length: 5..8, count: 3, seed: 1, exclude: [../book.levels.yaml]}",
    );
    desk.ok("build two");
    assert_eq!(
        desk.ok("check book.levels.yaml two/book.levels.yaml --unique --renumber")
            .out
            .lines()
            .count(),
        12
    );

    desk.write("book.levels.yaml", kept.replace("board", "borad"));
    desk.fails("build", 2, "book.levels.yaml:");
    assert!(desk.text("book.levels.yaml").contains("borad"));
}

#[test]
fn each_mistake_is_named_at_its_place_and_nothing_is_written() {
    let desk = Desk::new();
    for (book, place, cause) in [
        ("", "1:1", "this file is empty"),
        ("title: Jams", "1:1", "under `chapters`, or `levels`"),
        ("chapters: []", "1:1", "at least one chapter"),
        ("titel: Jams\nlevels: deck", "1:1", "did you mean `title`?"),
        ("chapters:\n- levels: {from: starter, lenght: 4}", "2:27", "did you mean `length`?"),
        ("chapters:\n- levels: {from: starter, length: 9..4}", "2:35", "runs backwards"),
        ("chapters:\n- levels: startr", "2:11", "did you mean `starter`?"),
        ("chapters:\n- levels: {length: 4}", "2:11", "needs `from`"),
        (
            "chapters:\n- levels: {from: starter, length: 99}",
            "2:11",
            "no level is found with `length: 99`",
        ),
        ("chapters:\n- levels: {from: starter, level: 99}", "2:11", "there is no level 99"),
        ("levels: {from: starter, level: 99}", "1:32", "there is no level 99"),
        ("levels: {from: starter, length: 99}", "1:33", "no level is found with `length: 99`"),
        ("cover: {colour: #B9261E}\n\n# Note\nlevels: deck", "1:17", "hides the closing bracket"),
        ("levels: deck\ncover: {press: kdp, colour: #B9261E}", "2:29", "holds a `#` in quotes"),
        ("levels: .", "1:9", "the job's own file as levels"),
        ("chapters:\n- title: A", "2:3", "needs `levels` or `generate`"),
        ("chapters:\n- generate: {kind: tiles, walls: 2}", "2:13", "walls"),
        ("chapters:\n- generate: {count: many}", "2:21", "`many` is not a number from 1"),
        ("chapters:\n- {levels: starter, text: gone.md}", "2:27", "there is no file gone.md"),
        ("language: klingon\nlevels: deck", "1:11", "not a built-in language"),
        ("version: 2\nlevels: deck", "1:10", "expected `1`"),
        ("solutions: all\nlevels: deck", "1:12", "unknown name `all`"),
        ("template: [press, larg-print]\nlevels: deck", "1:19", "did you mean `large-print`?"),
        ("cover: {press: kdp, stock: pink}\nlevels: deck", "1:28", "unknown name `pink`"),
        (
            "cover: {picture: level32.txt}\nlevels: deck",
            "1:18",
            "cannot be read as a PNG, JPEG or WebP",
        ),
        ("title: a\ntitle: b\nlevels: deck", "2:1", "appears twice"),
        ("title: [a, b]\nlevels: deck", "1:8", "must be text"),
        ("chapters:\n- levels: {from: starter, length:4..9}", "2:27", "a colon and a space"),
        ("chapters:\n- generate: {count 3}", "2:14", "a colon and a space"),
        ("chapters:\n- levels: {from: starter, level: 1,5}", "2:36", "unknown key `5`"),
        ("chapters:\n- levels: {from: @starter}", "2:18", "starts with @ in quotes"),
        ("cover: {blurb: blurb.mb}\nlevels: deck", "1:16", "there is no file blurb.mb"),
        ("flip: long\nlevels: deck", "1:7", "for `impose: booklet`"),
        ("front: intro\nlevels: deck", "1:8", "there is no file intro"),
    ] {
        desk.write("book.yaml", book);
        let told = desk.fails("build book.yaml", 2, cause).err;
        assert!(told.contains(&format!("book.yaml:{place}")), "{book}: {told}");
    }
    desk.write("book.yaml", format!("cover: {{press: other}}\n{WARM_UP}"));
    desk.fails("build", 2, "`spine: WIDTH for 6 pages`");
    assert_eq!(desk.list("."), ["book.yaml"]);
}

#[test]
fn what_the_author_may_not_mean_is_a_warning() {
    let desk = Desk::new();
    desk.write("book.yaml", format!("title: {{en: Jams}}\nlanguage: fr\n{WARM_UP}- levels: {{from: starter, level: 3..4, sample: 9}}"));
    let told = desk.ok("build").err;
    for warning in [
        "book.yaml:1:8: this has no text in `fr`",
        "puzzles 3 and 4 are the same",
        "asks for 9 levels",
    ] {
        assert!(told.contains(warning), "{told}");
    }
}

#[test]
fn markdown_is_set_and_what_is_not_supported_is_printed_as_typed_with_a_warning() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt --dpi 96 -o texts/me.png");
    desk.write("texts/one.txt", "..a.\nxxa.\n....\n....");
    let text = "# Hello\n\nSome **bold**, *italic*\nand `code`. See [us](https://a.example).\n\n3. three\n4. four\n   - inner\n\n\
        ![Me](me.png)\n\n![Second](level:2)\n\n![File](one.txt)\n\n```level Typed\n..a./xxa./..../....\n```\n\n<!-- a note -->\n\n\
        a | b\n--|--\n1 | 2\n\n<b>~~x~~\n";
    desk.write("texts/intro.md", text);
    let pages = built(&desk, &format!("paper: a3\nfront: [texts/intro.md]\n{WARM_UP}"));
    let start = page_with(&pages, "Hello");
    let expected = [
        "Hello",
        "Some bold, italic and code. See us (https://a.example).",
        "3.",
        "three",
        "4.",
        "four",
        "–",
        "inner",
        "Me",
        "Second",
        "File",
        "Typed",
    ];
    assert_eq!(pages[start][..12], expected);
    assert!(
        ["a", "b", "1", "2"].iter().all(|cell| pages[start].contains(&(*cell).to_owned()))
            && !pages[start].concat().contains('|')
            && pages[start].contains(&"<b>~~x~~".to_owned())
    );
    assert!(
        !pages.concat().concat().contains("a note")
            && desk.text("pages/a-03.svg").contains("<image")
    );
    let told = desk.ok("build -o a.pdf").err;
    for warning in ["intro.md:26:1: HTML is not", "intro.md:26:4: striking out is not"] {
        assert!(told.contains(warning), "{told}");
    }
    let pdf = String::from_utf8_lossy(&desk.read("a.pdf")).into_owned();
    assert!(pdf.contains("Literata-Italic"));

    for (text, error) in [
        ("\n![](gone.png)", "intro.md:2:1"),
        ("\n\n![](level:9)", "intro.md:3:1: the book has no puzzle 9"),
        ("Look:\n\n```level\n..a.\nxxa.\n..b.\n....\n```", "intro.md:6:3"),
    ] {
        desk.write("texts/intro.md", text);
        desk.fails("build", 2, error);
    }
}

#[test]
fn no_text_is_lost_in_silence() {
    let desk = Desk::new();
    let text = "More [puzzles](https://a.example/puzzles) at [a.example](https://www.a.example/).\n\n<!-- a --> Kept <!-- b -->\n\n\
        [Web]: b.example\n\n![Me](my photo.png) ![](https://a.example/a.png)\n";
    desk.write("a.md", text);
    let pages =
        built(&desk, &format!("paper: a3\nfront: a.md\nback: Thank you for reading.\n{WARM_UP}"));
    let lines = pages.concat().join("\n").replace('\u{a0}', " ");
    for kept in [
        "More puzzles (https://a.example/puzzles) at a.example.",
        "Kept",
        "[Web]: b.example",
        "my photo.png",
        "/a.png",
        "Thank you",
    ] {
        assert!(lines.contains(kept), "{kept}");
    }
    let told = desk.ok("build -o a.pdf").err;
    for warning in ["a.md:3:1", "a.md:5:1", "a.md:7:1", "a.md:7:21"] {
        assert!(told.contains(warning), "{warning}: {told}");
    }
    desk.write("a.md", "a <b> c\n\n".repeat(500));
    let told = desk.ok("book level32.txt --intro a.md --lines 99").err;
    assert!(
        told.lines().count() < 25 && told.contains("480 more") && told.contains("room for only"),
        "{told}"
    );
}

#[test]
fn generating_never_replaces_the_users_levels_or_repeats_what_it_should_not() {
    let (desk, generate) = (Desk::new(), "- generate: {length: 4..9, count: 4");
    desk.write("book.yaml", format!("chapters:\n{generate}}}"));
    desk.write("book.levels.yaml", SAMPLES);
    desk.ok("build");
    assert!(desk.text("book.levels.yaml").starts_with(SAMPLES));

    // The default seed is that of the starter pack.
    desk.write("one/book.yaml", format!("chapters:\n{generate}}}"));
    desk.ok("build one");
    assert_eq!(
        desk.ok("check one/book.levels.yaml @starter --unique --renumber").out.lines().count(),
        64
    );
    let kept = desk.text("one/book.levels.yaml");
    desk.write("one/book.yaml", format!("chapters:\n{generate}, exclude: book.levels.yaml}}"));
    desk.fails("build one", 2, "one of the inputs");
    assert_eq!(desk.text("one/book.levels.yaml"), kept);

    desk.write("two/book.yaml", format!("chapters:\n{generate}, exclude: old.txt}}"));
    desk.write("two/old.txt", LEVEL_32);
    assert!(!desk.ok("build two").err.contains("warning"));
    desk.write("two/old.txt", kept);
    desk.fails("build two", 2, "the ids 1, 2, 3, 4 are like levels that this chapter excludes");
    desk.ok("build two --draft");
}

#[test]
fn bound_cut_outs_have_blank_backs_and_the_back_matter_is_last() {
    let desk = Desk::new();
    desk.write("about.md", "# About\n\nMe.");
    let pages = built(&desk, &format!("paper: a5\nplayset: bound\nback: about.md\n{WARM_UP}"));
    let (first, about) = (page_with(&pages, "Playset: Traffic jam"), page_with(&pages, "About"));
    assert!(first % 2 == 0 && about == pages.len() - 1 && about > first + 1);
    assert!(pages[first + 1..about].iter().step_by(2).all(Vec::is_empty));
}

#[test]
fn a_cover_takes_the_users_picture_and_tells_when_it_is_too_coarse() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt -o art.png");
    let told = desk.ok("book @starter --template press --cover kdp --picture art.png --draft --title Jams -o out/a.svg").err;
    assert!(told.contains("its cover has an image of"), "{told}");
    let cover = desk.read("out/a-cover.svg");
    assert!(
        String::from_utf8_lossy(&cover).contains("<image")
            && svg_lines(&cover).contains(&"Jams".to_owned())
    );
}

#[test]
fn levels_in_place_of_chapters_are_sorted_by_difficulty_and_never_replaced() {
    let desk = Desk::new();
    desk.write("book.yaml", "levels: {from: starter, level: '1..3,59'}\nsolutions: strings");
    desk.ok("build book.yaml -o built");
    desk.ok("book @starter --level 1..3,59 --solutions strings --renumber -o flags.pdf");
    assert!(desk.read("built/book.pdf") == desk.read("flags.pdf"));

    desk.write("mine.pdf", LEVEL_32);
    desk.write("book.yaml", "levels: mine.pdf");
    assert_eq!(desk.run("build book.yaml -o mine.pdf").status, 2);
    assert_eq!(desk.read("mine.pdf"), LEVEL_32.as_bytes());
}
