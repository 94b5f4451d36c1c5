//! Level files, and the errors for bad ones.

use crate::support::*;

#[test]
fn classic_text_holds_ids_titles_and_comments() {
    let levels: Vec<_> =
        guessed("7: Lunch\nxx.\n...\n- first\nHint:\n\n\n.xx\n...\n9:\n\nxx..\n....\n")
            .into_iter()
            .flatten()
            .collect();
    let read: Vec<_> = levels
        .iter()
        .map(|level| (&*level.id, level.title.as_deref(), level.comment.as_deref()))
        .collect();
    assert_eq!(
        read,
        [("7", Some("Lunch"), Some("first\nHint:")), ("2", None, None), ("9", None, None)]
    );
}

#[test]
fn a_line_of_dashes_is_a_row_only_where_it_fits() {
    let dashed = level("aaobcc\n--ob--\nxxo---\ndeeffp\nd--k-p\nhh-k-p\n-\nnote");
    assert_eq!((moves_of(&dashed), dashed.comment.as_deref()), (MOVES_32.to_owned(), Some("note")));
    let ruled = level(&format!("{}\n------\nnote", BOARD_32.replace('/', "\n")));
    assert_eq!((moves_of(&ruled), ruled.comment.as_deref()), (MOVES_32.to_owned(), Some("note")));
    assert_eq!(moves_of(&level("--a-\nxxa-\n----\n----")), "ad2 xr3");
}

#[test]
fn one_board_reads_alike_in_every_spelling() {
    let lines = BOARD_32.replace('/', "\n");
    let spaced: String = lines.chars().flat_map(|c| [c, ' ']).collect();
    let spellings = [
        lines.to_uppercase().replace('\n', "\r\n"),
        format!("\u{feff}\n  {}  \n\n", lines.replace('\n', "\u{a0}\n\t")),
        lines.replace('.', "_"),
        lines.replace('.', "0"),
        spaced,
        BOARD_32.replace('/', " "),
        format!("kind: Rush-Hour\nboard: {BOARD_32}"),
        format!("# a note\n---\nkind: traffic\nboard:\n  {}", lines.replace('\n', "\n  ")),
        format!("kind: traffic\nboard:\n- {}", lines.replace('\n', "\n- ")),
        format!("{{\"levels\": [{{\"kind\": \"traffic\", \"board\": {lines:?}}}]}}"),
    ];
    for text in spellings {
        assert_eq!(moves_of(&level(&text)), MOVES_32, "{text}");
    }
}

#[test]
fn yaml_values_stay_as_typed() {
    let level = level(
        "title: Pack\nauthor: Pat\nlevels:\n- {kind: traffic, id: 007, title: no, target: 1, board: 11./...}",
    );
    let read = (&*level.id, level.title.as_deref(), level.author.as_deref(), level.pack.as_deref());
    assert_eq!(read, ("007", Some("no"), Some("Pat"), Some("Pack")));
    assert_eq!(moves_of(&level), "1r2");
}

#[test]
fn a_bad_board_names_the_place_and_the_cause() {
    for (text, expected) in [
        ("1:\naa..\nxx..\n..aa", "4:3: car a appears twice"),
        ("aa..\nxa..\nx...", "2:2: car a bends"),
        (".a..\naa..\nxx..", "2:1: car a bends"),
        ("aa.\nxx..\n....", "1:1: row 1 is too short: it has 3 cells, and the board is 4 wide"),
        ("aa..\nxx...\n....", "2:1: row 2 is too long: it has 5 cells, and the board is 4 wide"),
        ("\n\naa..\nbb..", "3:1: there is no red car: no car on this board is marked x"),
        ("ää..\nxx.é", "2:4: car é is only one cell long"),
        ("xx.\u{7}\n...", "1:4: here is the invisible character U+0007"),
        ("1:\n2:\nxx.\n...\n...", "1:1: this level has no board"),
        ("", "holds no level"),
    ] {
        assert_eq!(errors(text), [expected], "{text}");
    }
}

#[test]
fn bad_yaml_names_the_place_and_the_cause() {
    let board = "kind: traffic\nboard: |\n  xx..\n  ...a\n  ...a\n";
    for (text, expected) in [
        (
            "title: é\nkind: traffic\nboard: |\n    xx..\n    a.aa".to_owned(),
            "5:7: car a appears twice",
        ),
        ("kind: traffic\nboard: 'xx../a...'".to_owned(), "2:14: car a is only one cell long"),
        (
            format!("{board}exit: top"),
            "6:7: car x moves left and right, so it cannot reach an exit at the top",
        ),
        (format!("{board}exit: rihgt"), "6:7: unknown exit `rihgt`"),
        (format!("{board}target: [x, q]"), "6:13: the target, car q, is not on the board"),
        (format!("{board}target: [x, a]"), "6:13: the targets x and a are not in one lane"),
        (format!("{board}titel: T"), "6:1: unknown key `titel`"),
        (format!("{board}kind: traffic"), "6:1: the key `kind` appears twice"),
        (format!("{board}title: [a]"), "6:8: `title` must be text, but is a list"),
        ("kind: traffic".to_owned(), "1:1: this level has no `board`"),
        ("board: xx./...".to_owned(), "1:1: this level has no `kind`"),
        ("knid: traffic\nboard: xx./...".to_owned(), "1:1: unknown key `knid`"),
        ("levels: 3".to_owned(), "1:9: `levels` must be a list, but is a single value"),
    ] {
        assert_eq!(errors(&text), [expected], "{text}");
    }
    assert!(errors("kind: traffic\ntitle: a: b")[0].starts_with("2:9: this is not valid YAML"));
}

#[test]
fn a_report_quotes_the_line_and_suggests_a_mend() {
    let bad = entries("kind: traffic\nbaord: xx./...").remove(0).unwrap_err();
    let expected = "\
error: unknown key `baord`
 --> <text>:2:1
  |
2 | baord: xx./...
  | ^^^^^
  |
  = help: did you mean `board`?";
    assert_eq!(bad.errors[0].report(false), expected);
}

#[test]
fn every_mistake_is_reported_and_good_levels_survive() {
    let text = "a.b\nxx.\n\nxx.\n...\n...\n\nxx.\n.";
    assert_eq!(errors(text).len(), 3);
    assert_eq!(entries(text).iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn limits_are_refused_by_name() {
    let refusal = |text: String| errors(&text).remove(0);
    assert!(
        refusal(format!("xx{0}\n..{0}", ".".repeat(31)))
            .contains("33 columns, and the limit is 32×32")
    );
    assert!(refusal(format!("xx.\n{}", "...\n".repeat(32))).contains("the limit is 32×32"));
    assert!(
        refusal(format!("xx.\n{}", ".".repeat(70_000)))
            .starts_with("2:1: this line is longer than 64 KiB")
    );
    assert!(
        refusal(format!("kind: {}{}", "[".repeat(99), "]".repeat(99)))
            .contains("nested more than 32 deep")
    );
    let items = refusal(format!("kind: tiles\nboard:\n{}", "- 1\n".repeat(1_000_001)));
    assert!(items.starts_with("1000003:3: there are more than 1000000 values in a list"));
    assert!(refusal(format!("kind: [{}]", "1,".repeat(2_000_000))).contains("the limit"));
    let aliases: String =
        (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))).collect();
    assert!(refusal(format!("kind: &a0 traffic\n{aliases}")).contains("32 MiB"));
}
