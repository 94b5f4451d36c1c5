//! An ordinary file gives the same result as a clean one.

use proptest::prelude::*;
use stepbook::{Input, ReadOptions, Template, to_yaml};

use crate::formats::examples;
use crate::support::*;

/// How a clean text came to be saved.
#[derive(Debug, Clone)]
struct Journey {
    title: &'static str,
    margin: &'static str,
    trail: &'static str,
    fence: (&'static str, &'static str),
    has_hard_spaces: bool,
    line_end: &'static str,
    encoding: &'static str,
}

fn journeys() -> impl Strategy<Value = Journey> {
    use prop::sample::select;
    let parts = (
        select(vec!["", "\n\n", "Puzzles from the café\n", "Puzzles from the café\n\n"]),
        select(vec!["", "  ", "    ", "> "]),
        select(vec!["", " ", "   ", "\u{a0}"]),
        select(vec![("", ""), ("", "\n\n"), ("```\n", "```\n"), ("[code]\n", "[/code]\n")]),
        any::<bool>(),
        select(vec!["\n", "\r\n", "\r"]),
        select(vec!["utf-8", "utf-8 marked", "utf-16le", "utf-16be"]),
    );
    parts.prop_map(|(title, margin, trail, fence, has_hard_spaces, line_end, encoding)| Journey {
        title,
        margin,
        trail,
        fence,
        has_hard_spaces,
        line_end,
        encoding,
    })
}

impl Journey {
    fn save(&self, clean: &str) -> Vec<u8> {
        let Self { title, margin, trail, fence: (open, close), .. } = self;
        let body: String = clean.lines().map(|line| format!("{margin}{line}{trail}\n")).collect();
        let body = if self.has_hard_spaces { body.replace(' ', "\u{a0}") } else { body };
        let text = format!("{title}{open}{body}{close}").replace('\n', self.line_end);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            "utf-8" => text.into(),
            "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => marked.into(),
        }
    }
}

/// The levels of a file as YAML, or its errors.
fn read(bytes: &[u8]) -> Result<String, String> {
    let desk = Desk::new();
    desk.write("file", bytes);
    let levels: Result<Vec<_>, _> =
        Input::Path(desk.path("file")).levels(&ReadOptions::default()).collect();
    levels.and_then(|levels| to_yaml(&levels)).map_err(|bad| bad.to_string())
}

fn clean_files() -> Vec<String> {
    let ours = [LEVEL_32, include_str!("../../levels/classics.yaml")].map(str::to_owned);
    examples().into_iter().map(|(_, text)| text).chain(ours).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_level_file_survives_its_journey(clean in prop::sample::select(clean_files()), journey in journeys()) {
        prop_assert_eq!(read(&journey.save(&clean)), Ok(read(clean.as_bytes()).unwrap()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_template_survives_its_journey(journey in journeys()) {
        let desk = Desk::new();
        desk.write("file", journey.save("page:\n  paper: a5\nwords:\n  level: Rätsel {id}\n"));
        let template = Template::load(desk.path("file")).map_err(|bad| bad.to_string());
        prop_assert_eq!(template.map(|template| template.name_of(&level(LEVEL_32))), Ok("Rätsel 32".to_owned()));
    }
}

#[test]
fn tables_take_any_separator_and_empty_rows() {
    for (name, clean) in
        examples().into_iter().filter(|(name, _)| ["cars.csv", "halves.csv"].contains(name))
    {
        let spaced = clean.replace('\n', "\n,,,,\n");
        let quoted =
            clean.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect();
        for saved in [
            clean.replace(',', ";"),
            clean.replace(',', "\t"),
            clean.replace(',', ", "),
            spaced,
            quoted,
        ] {
            assert_eq!(
                read(saved.as_bytes()),
                Ok(read(clean.as_bytes()).unwrap()),
                "{name}: {saved}"
            );
        }
    }
}

#[test]
fn a_word_processor_does_not_change_a_board() {
    let clean = read(BOARD_32.replace('/', "\n").as_bytes()).unwrap();
    for typed in [
        "Aaobcc\n..ob..\nXxo…\nDeeffp\nD..k.p\nHh.k.p",
        "aaobcc\n\n..ob..\n\nxxo...\n\ndeeffp\n\nd..k.p\n\nhh.k.p",
        "aaobcc\n--ob--\nxxo---\ndeeffp\nd--k-p\nhh-k-p",
    ] {
        assert_eq!(read(typed.as_bytes()), Ok(clean.clone()), "{typed}");
    }
}

#[test]
fn pasted_moves_are_the_same_moves() {
    let level = level(LEVEL_32);
    for typed in [
        "BD1, CL1, PU3.",
        "1. bd1\r\n2. cl1\r\n3. pu3\r\n",
        "> bd1\u{a0}cl1 → pu3",
        "“bd1 cl1 pu3”",
    ] {
        assert_eq!(level.puzzle.replay(typed).unwrap().moves(), ["bd1", "cl1", "pu3"], "{typed}");
    }
}

#[test]
fn rows_that_look_like_words_or_a_size_are_still_a_board() {
    for (clean, typed) in [
        ("1 0 3/4 2 6/7 5 8", "1,,3\n4,2,6\n7,5,8"),
        ("axxb/cxxd/ce.d/fe.g/hhii", "axxbcxxdce.dfe.ghhii"),
        (
            "....../...abc/xx.abc/....../....../......",
            "My puzzle\n,,,,,\n,,,a,b,c\nx,x,,a,b,c\n,,,,,\n,,,,,\n,,,,,",
        ),
        (
            ".awwkf/sa.dkf/sxxd../.ghjmm/cghj../cgttt.",
            "0 a w w k f\ns a 0 d k f\ns x x d 0 0\n0 g h j m m\nc g h j 0 0\nc g t t t 0",
        ),
        (
            "....../...abc/xx.abc/....../....../......",
            "- - - - - -\n- - - a b c\nx x - a b c\n- - - - - -\n- - - - - -\n- - - - - -",
        ),
        (
            "..n..h/..n..h/xxn..h/....../....../......",
            "My puzzle,,,,,\n,,n,,,h\n,,n,,,h\nx,x,n,,,h\n,,,,,\n,,,,,\n,,,,,",
        ),
        (
            "sssenf/..aenf/xxa..v/h.qqqv/h.ii.v/h...cc",
            "1:\nsssenf\n--aenf\nxxa--v\nh-qqqv\nh-ii-v\nh---cc",
        ),
    ] {
        assert_eq!(read(typed.as_bytes()), Ok(read(clean.as_bytes()).unwrap()), "{typed}");
    }
}
