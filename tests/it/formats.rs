//! The outside formats, by the examples in the manual, and `stepbook convert`.

use proptest::prelude::*;
use stepbook::{Level, Metric, Template, to_yaml};

use crate::support::*;
use crate::{blocks, planks, tiles, traffic};

pub const JAM: &str = "aa.o../...o../xx.o.b/.....b/..cc../......";

/// The examples of `docs/formats.md`, each with the name of its file.
pub fn examples() -> Vec<(&'static str, String)> {
    let blocks = code_blocks(include_str!("../../docs/formats.md")).into_iter();
    blocks
        .filter_map(|(words, text)| Some((words.strip_prefix("text ")?, format!("{text}\n"))))
        .collect()
}

pub fn example(name: &str) -> String {
    examples().into_iter().find(|(own, _)| *own == name).unwrap().1
}

#[test]
fn each_example_is_the_puzzle_that_it_shows() {
    let expected = [
        ("grid.txt", "classic", "traffic", JAM, 4),
        ("line.txt", "classic", "traffic", JAM, 4),
        ("klotski.txt", "classic", "blocks", "abbc/axxc/dxxe/hfg./i...", 3),
        ("framed.txt", "classic", "traffic", JAM, 4),
        ("start-goal.txt", "tiles", "tiles", "1.3/824/765", 1),
        ("sheet.csv", "spreadsheet", "traffic", JAM, 4),
        ("database.txt", "database", "traffic", "bb.c../...c../aa.c.d/.....d/..ee../......", 4),
        (
            "cars.csv",
            "car-table",
            "traffic",
            "a a . o . ./. . . o . ./x x . o . bb/. . . . . bb/. . c c . ./. . . . . .",
            4,
        ),
        ("packed.txt", "car-table", "traffic", JAM, 4),
        ("cars.json", "car-table", "traffic", "...o../...o../xx.o../....../....../......", 2),
        ("jams.txt", "jams", "traffic", JAM, 4),
        ("marked.txt", "marked-exit", "traffic", ".aa./b.p./b.p./....", 2),
        ("gnome.txt", "gnome", "blocks", "######/#a**b#/#c**b#/#c.d.#/##--##/....../......", 2),
        ("shapes.txt", "shape-codes", "blocks", "abbc/axxc/dxxe/.fge/...h", 3),
        ("tatham.txt", "tatham", "tiles", "1.3/425/786", 3),
        ("tetravex.txt", "tetravex", "edges", "", 4),
        ("tiles.txt", "tiles", "tiles", "1.3/425/786", 3),
        ("tiles-line.txt", "tiles", "tiles", "1.3/425/786", 3),
        ("planks.txt", "planks", "planks", "", 1),
        ("halves.csv", "halves", "edges", "", 4),
        ("eternity.txt", "eternity", "edges", "", 4),
    ];
    assert_eq!(examples().len(), expected.len());
    let desk = Desk::new();
    for (name, format, kind, board, moves) in expected {
        let level = level(&example(name));
        assert_eq!(
            (level.puzzle.kind().name(), solve_by(Metric::Moves, &level).length()),
            (kind, Some(moves)),
            "{name}"
        );
        let line = level.puzzle.board_line(Template::default().theme()).to_lowercase();
        assert!(board.is_empty() || line == board, "{name}: {line}");
        desk.write(name, example(name));
        let [shown, named] = [String::new(), format!("--from {format}")]
            .map(|flag| desk.ok(&format!("convert {name} {flag} -o -")).out);
        assert_eq!(shown, named);
    }
    assert_eq!(moves_of(&level(&example("planks.txt"))), "a1a3-a1c1");
}

#[test]
fn two_valid_readings_stop_and_name_the_flag() {
    let desk = Desk::new();
    desk.write("both.txt", "AAoo\nxxBB\nCCDD\nEEFF");
    desk.fails("check both.txt", 2, "`--from classic` or `--from database`");
    let read = |from| desk.ok(&format!("convert both.txt --from {from} -o -")).out;
    assert!(read("classic").contains("AAoo") && read("database").contains("##BB"));

    desk.write(
        "sheet.csv",
        format!(
            "{0}{1}{0}",
            ",,,,,,,\n", ",,,,,,,\n,,,,a,,,\n,x,x,,a,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n"
        ),
    );
    desk.fails("check sheet.csv", 2, "--from spreadsheet");
}

#[test]
fn a_lone_piece_beside_a_marked_exit_is_a_wall_with_a_warning() {
    let desk = Desk::new();
    desk.write("a.txt", "2 3\n1\nPP.K\n.C.");
    let ran = desk.ok("convert a.txt -o -");
    assert!(
        ran.out.contains(".#.") && ran.err.contains("a.txt:4:2: piece C is only one cell long"),
        "{ran:?}"
    );
}

#[test]
fn a_mistake_in_any_format_has_its_place_and_its_cause() {
    for (name, right, wrong, expected) in [
        ("database.txt", "BBoC", "BB?C", "1:6: `?` is not a car's capital letter"),
        ("cars.csv", "O,V,4", "O,Q,4", "3:3: `Q`"),
        ("cars.csv", "C,H,3,5", "C,H,3,1", "6:"),
        ("cars.csv", "C,H", "A,H", "6:1: car A appears twice"),
        ("jams.txt", "5 2 v 2", "5 5 v 2", "6:"),
        ("marked.txt", "  K", "K", "3:1: the exit K is not in line with car P"),
        (
            "marked.txt",
            "\n2\n",
            "\n3\n",
            "2:1: the count says 3 cars other than P, but the board has 2",
        ),
        ("tiles.txt", "7 8 6", "7 8 8", "5:5:"),
        ("tiles.txt", "7 8 6\n", "", "2:1: the size says 3×3"),
        ("planks.txt", "0002", "00026", "2:24: this board is hexagonal"),
        ("planks.txt", "100202", "1002", "3:10: `Nodes` ends in row 3 of 3"),
        ("halves.csv", "R/B", "R", "3:15: `R` is not half of a picture"),
        ("eternity.txt", "0 0 2 3", "0 0 2 x", "3:7: `x` is not the number of an edge"),
        ("sheet.csv", ";;c;c;;", ";;c;;;", "5:3: car c is only one cell long"),
    ] {
        let found = errors(&example(name).replace(right, wrong));
        assert!(
            found.first().is_some_and(|error| error.starts_with(expected)),
            "{name}, {wrong}: {found:?}"
        );
    }
}

#[test]
fn all_the_mistakes_of_a_table_are_told_at_once() {
    let found =
        errors(&example("cars.csv").replace("A,H,1", "A,H,0").replace("C,H,3,5,2", "C,H,3,5,one"));
    assert!(
        matches!(&found[..], [first, second] if first.starts_with("2:5:") && second.starts_with("6:9:")),
        "{found:?}"
    );
}

#[test]
fn convert_refuses_what_classic_text_cannot_hold() {
    let desk = Desk::new();
    desk.fails("convert samples.yaml -o a.txt", 2, "only traffic levels");
    desk.fails("convert level32.txt -o level32.txt", 2, "input");
    assert!(desk.list(".").is_empty());
}

#[test]
fn an_id_cannot_steer_a_file_out_of_its_folder() {
    let desk = Desk::new();
    let level = |id| format!("- {{kind: tiles, board: 1 0, id: '{id}'}}\n");
    desk.write("a.yaml", ["../up", "/root", "..", r"a\b"].map(level).concat());
    desk.ok("convert a.yaml -o 'in/side/{id}.yaml'");
    desk.ok("diagram a.yaml -o 'in/side/{id}/a.svg'");
    assert_eq!(
        (desk.list("."), desk.list("in"), desk.list("in/side").len()),
        (vec!["a.yaml".into(), "in".into()], vec!["side".into()], 8)
    );
}

/// All that a reader of the level can see of it.
fn looks(level: &Level) -> impl PartialEq + std::fmt::Debug + use<> {
    let picture = stepbook::Designer::default().diagram(level, &Default::default());
    let svg = stepbook::FileType::Svg.encode(&picture).next().unwrap().unwrap();
    (
        level.id.clone(),
        [&level.title, &level.author, &level.difficulty, &level.comment].map(Clone::clone),
        String::from_utf8(svg).unwrap(),
    )
}

#[test]
fn every_sample_and_example_reads_back_equal() {
    for text in examples().into_iter().map(|(_, text)| text).chain([SAMPLES.to_owned()]) {
        let levels: Vec<_> = entries(&text).into_iter().map(Result::unwrap).collect();
        let again =
            entries(&to_yaml(&levels).unwrap()).into_iter().map(|level| looks(&level.unwrap()));
        assert!(again.eq(levels.iter().map(looks)), "{text}");
    }
}

#[test]
fn labels_that_text_would_cut_otherwise_read_back_equal() {
    for text in [
        "kind: traffic\nboard: [[/, /, x, x, .]]",
        "kind: traffic\nboard: [[a/b, a/b, x, x, .]]",
        r#"{kind: traffic, board: [["\u2014", "\u2014", .], [x, x, .], [., ., .]]}"#,
        r#"{kind: blocks, board: [["\u2026", a], [., .]], goal: [[., .], [., "\u2026"]]}"#,
        "kind: blocks\nboard: [[/, ., a]]\ngoal: [[., /, .]]",
        "kind: blocks\nboard: [[a/b, ., c]]\ngoal: [[[., a/b, .]]]",
    ] {
        let original = [level(text)];
        assert_eq!(looks(&level(&to_yaml(&original).unwrap())), looks(&original[0]), "{text}");
    }
}

proptest! {
    #[test]
    fn what_is_written_reads_back_equal(
        text in prop_oneof![traffic::jams().prop_map(|jam| jam.yaml()), blocks::trays(), planks::swamps(), tiles::boards(&[(2, 3), (4, 4)], 30)],
        notes in prop::collection::vec("[-a-c0-9:#'\"|>\\[\\]{}\\\\.é橫…“ \u{a0}]{0,12}", 4),
    ) {
        let escaped = |note: &String| note.chars().map(|c| format!("\\u{:04x}", u32::from(c))).collect::<String>();
        let keys = ["id", "title", "author", "comment"].iter().zip(&notes);
        let notes: String = keys.map(|(key, note)| format!("{key}: \"{}\"\n", escaped(note))).collect();
        let read = entries(&(notes + &text)).remove(0);
        prop_assume!(read.is_ok());
        let original = [read.unwrap()];
        prop_assert_eq!(looks(&level(&to_yaml(&original).unwrap())), looks(&original[0]));
        if let Some(classic) = to_classic(&original) {
            prop_assert_eq!(looks(&level(&classic)), looks(&original[0]));
        }
    }

    #[test]
    fn every_jam_can_be_written_as_classic_text(jam in traffic::jams()) {
        let original = [level(&jam.yaml())];
        prop_assert_eq!(looks(&level(&to_classic(&original).unwrap())), looks(&original[0]));
    }
}

#[test]
fn a_board_is_never_cut_short_in_silence() {
    for row in ["-----", "-------"] {
        let found = errors(&format!("aa-o--\n---o--\nxx-o--\n{row}\n--bb--\n------"));
        assert!(found.len() == 1 && found[0].starts_with("4:1: row 4 is too"), "{found:?}");
    }
    let desk = Desk::new();
    let rows = JAM.replace('/', "\n");
    desk.write("two.txt", format!("{rows}\n---\n{rows}"));
    assert!(
        desk.fails("check two.txt", 2, "this board is part of a comment")
            .err
            .contains("two.txt:8:1")
    );
    desk.write("saved.csv", example("sheet.csv").replace(";;;;;\n", ""));
    desk.fails("check saved.csv", 2, "--from spreadsheet");
    let five_rows = desk.run("solve saved.csv --from spreadsheet");
    assert!(five_rows.out.contains("6 wide and 5 high"), "{five_rows:?}");
}

#[test]
fn a_numbered_heading_gives_the_id_and_the_title() {
    let rows = JAM.replace('/', "\n");
    let text = ["Puzzle 7", "Card #12: Tricky", "level 3 - The bus", "Level 1-2:"]
        .map(|top| format!("{top}\n{rows}\n"));
    let read: Vec<_> = entries(&text.concat()).into_iter().map(Result::unwrap).collect();
    let names: Vec<_> = read.iter().map(|level| (&*level.id, level.title.as_deref())).collect();
    assert_eq!(
        names,
        [("7", None), ("12", Some("Tricky")), ("3", Some("The bus")), ("Level 1-2", None)]
    );
    let sheets =
        ["Puzzle 4;;;;;\n", "Puzzle 5;;;;;\n"].map(|top| top.to_owned() + &example("sheet.csv"));
    assert!(entries(&sheets.concat()).into_iter().map(|level| level.unwrap().id).eq(["4", "5"]));
}

#[test]
fn a_goal_is_not_taken_for_a_level() {
    let read = entries("Start:\n2 8 3\n1 6 4\n7 0 5\n\nGoal:\n1 2 3\n8 0 4\n7 6 5");
    let goals: Vec<_> = read.into_iter().map(|level| level.unwrap().puzzle.goal_name()).collect();
    assert_eq!(goals, [Some("spiral".to_owned())]);
}
