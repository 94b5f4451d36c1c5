//! `stepbook markdown`, and level blocks in the texts of a book.

use proptest::prelude::*;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use stepbook::{Job, World, run};

use crate::support::*;

const ROWS_32: &str = "aaobcc\n..ob..\nxxo...\ndeeffp\nd..k.p\nhh.k.p\n";

/// A block with level 32 and these keys.
fn level_block(keys: &str) -> String {
    format!("```level\n{ROWS_32}---\n{keys}\n```\n")
}

/// A block that goes on with the level before it.
fn keys_block(keys: &str) -> String {
    format!("```level\n{keys}\n```\n")
}

/// The address and the alt text of each image, as a parser of CommonMark reads them.
fn images(markdown: &str) -> Vec<(String, String)> {
    let mut images = Vec::new();
    let mut open = None;
    for event in Parser::new(markdown) {
        match (event, &mut open) {
            (Event::Start(Tag::Image { dest_url, .. }), _) => {
                open = Some((dest_url.to_string(), String::new()));
            }
            (Event::End(TagEnd::Image), _) => images.extend(open.take()),
            (Event::Text(text), Some((_, alt))) => *alt += &text,
            (event, Some(_)) => panic!("an alt text has markup: {event:?}"),
            _ => {}
        }
    }
    images
}

/// Converts a post on a desk, and gives its images.
#[track_caller]
fn converted(desk: &Desk, post: &str) -> Vec<(String, String)> {
    desk.write("post.md", post);
    desk.ok("markdown post.md -o out/post.md");
    images(&desk.text("out/post.md"))
}

fn converted_in_memory(post: &str) -> String {
    let world = World::in_memory();
    world.add_file("post.md", post.as_bytes()).unwrap();
    let job = Job::from_json(r#"{"product": "markdown", "from": "post.md"}"#).unwrap();
    let outputs = run(&job, &world, ()).unwrap_or_else(|error| panic!("{error}"));
    let mut files = outputs.held.iter().flat_map(|output| output.files().unwrap());
    String::from_utf8(files.find(|(path, _)| path.ends_with("post.md")).unwrap().1).unwrap()
}

/// One part of a generated post.
#[derive(Debug, Clone)]
enum Part {
    Text(String),
    /// A level block, with what stands before its first line and before each other line.
    Figure {
        first: &'static str,
        others: &'static str,
        fence: &'static str,
    },
}

fn front_matters() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec![
        "",
        "\u{feff}",
        "---\ntitle:   'A  post'\n---\n",
        "---\nsummary: |\n\n  ```level\n  no board\n  ```\n---\n",
        "\u{feff}+++\ntext = '''\n\n```level\nno board\n```\n'''\n+++\n",
    ])
}

fn parts() -> impl Strategy<Value = Part> {
    let markup = prop::sample::select(vec![
        "```text\nno board\n```",
        "```levels\nno board\n```",
        "````markdown\n```level\nno board\n```\n````",
        "Code:\n\n    ```level\n    no board\n    ```",
        "<!--\n```level\nno board\n```\n-->",
        "a | b\n--|--\n1 | 2",
        "Title\n=====  ",
        "1)   one\n7)\ttwo  \n\n\n* * *",
        "{{< figure src=\"a.png\" >}} &amp; \\* `level`",
    ]);
    let words = "[a-zé世😀][ -~\té世\u{a0}\u{2028}]{0,40}";
    let containers = prop::sample::select(vec![
        ("", ""),
        ("> ", "> "),
        ("- ", "  "),
        ("10. ", "    "),
        ("> > 1) ", "> >    "),
        ("* > ", "  > "),
    ]);
    let fences = prop::sample::select(vec!["```", "~~~", "`````"]);
    prop_oneof![
        markup.prop_map(|text| Part::Text(text.to_owned())),
        words.prop_map(Part::Text),
        (containers, fences).prop_map(|((first, others), fence)| Part::Figure {
            first,
            others,
            fence
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn all_text_outside_blocks_comes_out_byte_for_byte(
        front_matter in front_matters(),
        parts in prop::collection::vec(parts(), 1..8),
        line_break in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        ending in prop::sample::select(vec!["", "\n", "\n\n "]),
    ) {
        const BOARD: [&str; 4] = ["...a", "xx.a", "....", "...."];
        let figure = converted_in_memory(&format!("```level\n{}\n```", BOARD.join("\n")));
        let (mut typed, mut expected) = (Vec::new(), Vec::new());
        for part in parts {
            match part {
                Part::Text(text) => {
                    typed.push(text.clone());
                    expected.push(text);
                }
                Part::Figure { first, others, fence } => {
                    let rows = BOARD.map(|row| format!("{others}{row}\n")).concat();
                    typed.push(format!("{first}{fence}level\n{rows}{others}{fence}"));
                    expected.push(format!("{first}{figure}"));
                }
            }
        }
        let post = |parts: Vec<String>| {
            format!("{front_matter}{}{ending}", parts.join("\n\n")).replace('\n', line_break)
        };
        prop_assert_eq!(converted_in_memory(&post(typed)), post(expected));
    }
}

#[test]
fn a_figure_stays_apart_from_the_text_that_its_fences_touched() {
    let post = format!("Above\n{}Below\n", level_block(""));
    let quoted_post: String = post.lines().map(|line| format!("> {line}\r\n")).collect();
    for post in [post, quoted_post] {
        let text = converted_in_memory(&post);
        let starts = Parser::new(&text).filter(|event| *event == Event::Start(Tag::Paragraph));
        assert_eq!(starts.count(), 3, "{text}");
        assert_eq!(text.matches('\n').count(), text.matches("\r\n").count().max(5));
    }
}

#[test]
fn inserting_a_board_renames_no_picture() {
    let desk = Desk::new();
    let [first, second] = [level_block("highlight: o"), keys_block("after: bd1")];
    let before = converted(&desk, &format!("{first}\n{second}"));
    let after = converted(&desk, &format!("{}\n{first}\n{second}", level_block("arrows: pu2")));
    assert_eq!(after[1..], before);
    assert!(after.iter().all(|(address, _)| desk.path("out").join(address).is_file()));
    assert_eq!(desk.ok("markdown post.md -o out/post.md").err, "Nothing has changed\n");
}

#[test]
fn a_block_draws_what_the_same_flags_of_diagram_draw() {
    let desk = Desk::new();
    for (keys, flags) in [
        (
            "after: bd1 cl1\nhighlight: [o, p]\narrows: [pu3]\nlabels: {f3: gap}\ncoordinates: true",
            "--after 'bd1 cl1' --highlight o,p --arrow pu3 --label f3=gap --coordinates",
        ),
        ("try: pu2 fr1\ncaption: No.\ntheme: auto", "--try 'pu2 fr1' --caption No. --theme auto"),
        ("strip: 1..5\nwidth: 900", "--strip 1..5 --width 900"),
        ("stages: true\nlanguage: de", "--stages --language de"),
        ("animate: true\nspeed: 2", "--animate --speed 2"),
        ("social: true\ntitle: Out?", "--social --title Out? --format png"),
    ] {
        let post = keys_block(&format!("from: level32.txt\n{keys}"));
        let (address, _) = converted(&desk, &post).remove(0);
        let drawn = desk.ok(&format!("diagram level32.txt {flags} -o -")).bytes;
        assert!(desk.read(&format!("out/{address}")) == drawn, "{flags}");
    }
}

#[test]
fn a_block_without_a_level_starts_anew_unless_it_continues() {
    let post = [
        level_block("after: bd1"),
        keys_block("after: pu1"),
        keys_block("continue: true\nafter: hr1"),
        keys_block(""),
        keys_block("strip: 2..3"),
        keys_block("continue: true"),
    ];
    let figures = converted(&Desk::new(), &post.join("\n"));
    let positions = [
        "moves bd1.",
        "moves pu1.",
        "moves pu1 hr1.",
        "the start position",
        "cl1 pu3",
        "moves bd1 cl1 pu3.",
    ];
    assert_eq!(figures.len(), positions.len());
    for ((_, alt), position) in figures.iter().zip(positions) {
        assert!(alt.contains(position), "{alt}");
    }
}

#[test]
fn a_row_of_three_empty_cells_is_not_taken_for_the_line_above_the_keys() {
    let post = keys_block("---\nxx-\n---") + &keys_block("---\nxx-\n---\n---\nhighlight: x");
    let figures = converted(&Desk::new(), &post);
    assert_eq!(figures.len(), 2);
    for (_, alt) in figures {
        assert!(alt.contains("The board: .../xx./..."), "{alt}");
    }
}

#[test]
fn every_bad_block_is_told_with_its_line_and_nothing_is_written() {
    let desk = Desk::new();
    let post = [
        "---\ntitle: Mistakes\n---\n".to_owned(),
        level_block("hilight: o"),
        keys_block("highlight: [o, q]"),
        keys_block("after: xr1"),
        "> ```level\n> labels: {g9: far}\n> ```\n".to_owned(),
        keys_block("aa.\nxx.q\n..."),
        keys_block("from: missing.txt"),
        "```level\nhighlight: o\n".to_owned(),
    ];
    desk.write("post.md", post.concat().replace('\n', "\r\n"));
    let told = desk.fails("markdown post.md -o out", 2, "did you mean `highlight`?").err;
    for line in [12, 15, 18, 21, 25, 29, 31] {
        assert!(told.contains(&format!("post.md:{line}:")), "line {line}: {told}");
    }
    assert_eq!(desk.list("."), ["post.md"]);
}

#[test]
fn no_words_and_no_block_are_left_out_in_silence() {
    let desk = Desk::new();
    let open = format!("```level\n{ROWS_32}\nThe lorry is the key.\n");
    desk.write("post.md", format!("{open}\n```sh\nls\n```\n{}", keys_block("step: 1")));
    let told = desk.fails("markdown post.md", 2, "no closing fence\n --> post.md:1:1").err;
    assert_eq!(told.matches("error:").count(), 1, "{told}");

    for (post, warning) in [
        (format!("{open}```\n"), "post.md:9:1: these words are not shown"),
        (format!("<details>\n{}</details>", level_block("")), "post.md:2:1: this block stays"),
        ("!!! note\n\n    ```level\n    xx.\n    ```".to_owned(), "post.md:3:1: this block stays"),
    ] {
        desk.write("post.md", post);
        desk.fails("markdown post.md", 0, warning);
    }
}

#[test]
fn keys_are_read_wherever_an_author_puts_them() {
    let desk = Desk::new();
    let usual = converted(&desk, &keys_block("from: starter\nlevel: 12\nhighlight: x"));
    for keys in [
        "from: starter\nlevel: 12\n---\nhighlight: x",
        "---\nlevel: 12\nhighlight: x\nfrom: starter",
    ] {
        assert_eq!(converted(&desk, &keys_block(keys).replacen("level", "Level", 1)), usual);
    }
    for (keys, help) in [("highligt: o", "`highlight`?"), ("caption: *Now* go", "in quotes")] {
        desk.write("post.md", level_block("") + &keys_block(keys));
        desk.fails("markdown post.md", 2, help);
    }
}

#[test]
fn captions_and_labels_stay_text_in_markdown_and_html() {
    let desk = Desk::new();
    let words = format!("{HOSTILE} `a` $b$ it's -- so... | ~c~ _d_");
    let json = serde_json::json!(words);
    let post = level_block(&format!("caption: {json}\nlabels: {{f3: {json}}}"))
        + &keys_block(&format!("player: true\ntitle: {json}\ncaption: {json}"));
    assert_eq!(converted(&desk, &post)[0].1.matches(&words).count(), 2);

    let inline = desk.ok("markdown post.md --inline -o -").out;
    for text in [desk.text("out/post.md"), inline] {
        assert!(!text.replace("\\<", "").contains("<script"), "{text}");
        assert!(!text.contains("{{") && !text.contains("{%"));
    }
}

#[test]
fn pictures_go_where_they_are_told() {
    let desk = Desk::new();
    desk.write("post.md", level_block(""));
    for (flags, start) in [
        ("-o site/a/post.md --assets 'site/my boards'", "../my%20boards/board-"),
        ("-o site/b/post.md --assets site/b/boards", "./boards/board-"),
        ("-o site/c/post.md --assets static --url-prefix /boards", "/boards/board-"),
    ] {
        desk.ok(&format!("markdown post.md {flags}"));
        let text = desk.text(flags.split(' ').nth(1).unwrap());
        assert!(images(&text)[0].0.starts_with(start), "{text}");
    }
    assert_eq!(["site/my boards", "site/b/boards", "static"].map(|f| desk.list(f).len()), [1; 3]);
    assert!(desk.ok("markdown post.md --inline -o -").out.contains("<svg "));
    assert_eq!(desk.list("."), ["post.md", "site", "static"]);
}

#[test]
fn nobody_s_writing_is_replaced() {
    let desk = Desk::new();
    let post = level_block("");
    desk.write("posts/a.md", &post);
    desk.fails("markdown posts/a.md -o posts/a.md --force", 2, "one of the inputs");
    desk.fails("markdown posts/a.md -o posts --force", 2, "one of the inputs");
    desk.fails("markdown posts -o posts/. --force", 2, "never changed");
    assert_eq!((desk.list("posts").len(), desk.text("posts/a.md")), (1, post));

    desk.write("site/a.md", "Written by hand.");
    desk.fails("markdown posts -o site", 2, "--force");
    desk.ok("markdown posts -o site --force");
    desk.write("posts/a.md", "A new draft.");
    desk.ok("markdown posts -o site");
    desk.write("site/a.md", "The copy, edited by mistake.");
    desk.fails("markdown posts -o site", 2, "--force");
    assert_eq!(desk.text("site/a.md"), "The copy, edited by mistake.");
}

#[test]
fn a_folder_is_copied_whole_and_loses_only_what_its_source_has_lost() {
    let desk = Desk::new();
    desk.write("posts/deep/a.md", level_block(""));
    desk.write("posts/deep/photo.jpg", [0xff, 0xd8, 0]);
    desk.write("posts/b.md", "No board.");
    desk.write("site/about.md", "Not from the posts.");
    desk.ok("markdown posts -o site");
    assert_eq!(desk.read("site/deep/photo.jpg"), [0xff, 0xd8, 0]);
    let first_pictures = desk.list("site/deep");

    desk.write("posts/deep/a.md", level_block("highlight: o"));
    std::fs::remove_file(desk.path("posts/b.md")).unwrap();
    desk.ok("markdown posts -o site");
    assert_eq!(desk.list("site")[1..], ["about.md", "deep"]);
    assert!(desk.list("site/deep").len() == 3 && desk.list("site/deep") != first_pictures);
}

#[test]
fn a_post_that_is_not_utf_8_is_refused_at_its_line() {
    let desk = Desk::new();
    desk.write("post.md", b"Fine\nCaf\xe9\n");
    desk.fails("markdown post.md", 2, "post.md:2");
}

#[test]
fn the_text_of_a_book_takes_the_same_blocks() {
    let desk = Desk::new();
    let book = "title: Marks\nintroduction: text.md\nchapters:\n- levels: level32.txt\n";
    desk.write("book.yaml", book);
    let marked = level_block("labels: {o: the one that matters}\ncaption: Look here.");
    desk.write("text.md", marked.clone() + &keys_block("try: pu1 pd1"));
    let words = desk.pages("build book.yaml").concat().join(" ");
    for expected in ["the one that matters", "Look here.", "Costs 2 moves more"] {
        assert!(words.contains(expected), "{expected}: {words}");
    }

    desk.write("text.md", marked + &keys_block("highlight: q"));
    desk.fails("build book.yaml", 2, "text.md:13:12");
}
