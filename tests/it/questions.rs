//! A text that could be more than one puzzle is a question, and each answer gives its puzzle.

use stepbook::Level;

use crate::formats::{JAM, example};
use crate::support::*;

const TWO_TARGETS: &str = "...b..\n...b..\nrr.b..\n......\nxx....\n......\n";

fn description(level: &Level) -> String {
    let task = level.puzzle.goal_sentence().or(level.puzzle.task().into_iter().next());
    format!("{} {}", board_of(level), task.unwrap())
}

#[test]
fn each_question_names_its_answers_and_a_guess_says_which_it_took() {
    let rows = JAM.replace('/', "\n");
    for (text, cause, answer, likeliest) in [
        (
            "...a..\n..ba..\nxxbc..\n...c..\n..dd..",
            "6 wide and 5 high",
            "--size 6x5",
            "as it stands",
        ),
        (TWO_TARGETS, "car x, by its letter, or car r", "--target x", "car r"),
        ("1 2 3\n8 4 0\n7 6 5", "much nearer to `spiral`", "--goal spiral", "`spiral`"),
        (
            "# unsolvable\n3 7 0\n8 1 6\n2 5 4",
            "holds only for `spiral`",
            "--goal ordered",
            "`spiral`",
        ),
        (
            "4 1 3\n7 2 5\n0 8 6\n# The blank comes first",
            "points to",
            "--goal ordered",
            "`blank-first`",
        ),
        (
            "4 1 3 0 6 8 2 7 5\n1 2 3 4 8 5 0 7 6",
            "goal of the board above",
            "--goal ordered",
            "its goal",
        ),
        (
            "# Goal: 1 2 3 4 5 6 0 7 8\n\n1 2 3\n4 0 6\n7 5 8",
            "its comment gives",
            "--goal \"1 2 3/4 5 6/0 7 8\"",
            "0 7 8`",
        ),
        (
            "From:\n1 2 3\n4 0 6\n7 5 8\nTo:\n1 2 3\n4 5 6\n0 7 8",
            "goal of the board above",
            "--goal ordered",
            "its goal",
        ),
        (
            "car,dir,col,row,len,target\nA,H,1,3,2,no\nO,V,6,1,3,no\nB,H,1,4,2,yes",
            "may mark the target",
            "--target",
            "the first",
        ),
        (&format!("{rows}\n\nExit: left"), "may be part of the level", "", "without it"),
        ("a 0 2 H 2\nb 4 2 H 2\nc 3 0 V 3", "share the exit's row", "--target b", "car a"),
        ("car,dir,col,row,len\nX,H,1,3,2\nA,V,5,1,3", "reach 5×5", "--size", "that board"),
        ("AAoo\nxxBB\nCCDD\nEEFF", "two ways", "--from database", "the first"),
        (&format!("Exit: left\n\n{rows}\nWalls: f6"), "may be part of the level", "", "without it"),
        ("abcd\nxxee\nxxee\nxxf.\ngghi\n.jii", "may be part of the level", "", "without it"),
        (
            "car,dir,col,row,lengthA,H,1,1,2\nO,V,6,1,3\nX,H,1,3,2",
            "may be part of the level",
            "",
            "without it",
        ),
        (&format!("0 1 1 2\n0 0 1 0\n\n{rows}"), "no known format", "", "without it"),
        (&format!("{rows}\n---\n{rows}"), "part of a comment", "", "as it stands"),
    ] {
        let desk = Desk::new();
        desk.write("a.txt", text);
        let asked = desk.fails("check a.txt", 2, cause).err;
        assert!(asked.contains(answer) && asked.contains("--guess takes"), "{text}: {asked}");
        if answer.contains(' ') {
            desk.ok(&format!("check a.txt {answer}"));
        }
        let said = desk.ok("check a.txt --guess").err;
        assert!(said.contains("the guess is") && said.contains(likeliest), "{text}: {said}");
    }
}

#[test]
fn a_question_holds_the_puzzles_to_choose_from_with_the_guess_first() {
    for (text, expected) in [
        (TWO_TARGETS, &["car r,", "car x,"][..]),
        ("1 2 3\n8 4 0\n7 6 5", &["spiral", "in order"]),
        (
            "1 0 3 4 2 5 7 8 6\n1 2 3 4 0 5 7 8 6",
            &["1.3/425/786 Goal: 1 2 3 / 4 0 5", "1.3", "123"],
        ),
    ] {
        let bad = entries(text).remove(0).unwrap_err();
        let readings: Vec<_> = bad.readings().iter().map(description).collect();
        assert!(bad.errors.iter().all(|error| error.is_question()));
        assert_eq!(readings.len(), expected.len(), "{readings:?}");
        assert!(
            readings.iter().zip(expected).all(|(own, part)| own.contains(part)),
            "{readings:?}"
        );
        assert_eq!(description(&guessed(text).remove(0).unwrap()), readings[0]);
    }
}

#[test]
fn what_the_file_settles_is_no_question() {
    let rows = JAM.replace('/', "\n");
    for text in [
        &format!("My puzzle\n{rows}\nGet the red car to the exit"),
        "6x5\n...a..\n..ba..\nxxbc..\n...c..\n..dd..",
        "# solvable\n1 0 3\n4 2 5\n7 8 6",
        "1:\n1 0 3 4 2 5 7 8 6\n2:\n1 2 3 4 0 5 7 8 6",
        "1 0 3 4 2 5 7 8 6\n1 2 3 4 0 5 7 8 6\n1 2 3 4 5 0 7 8 6",
        "easy:\n1 0 3 4 2 5 7 8 6\n\nhard:\n1 2 3 4 0 5 7 8 6",
        "1 2 3\n4 5 6\n7 8 0",
        "a 0 2 H 2\nc 3 0 V 3\nd 5 3 V 3",
        "kind: traffic\nexit: top\nboard: ....../....../aa..../...x../...x../......",
    ] {
        assert_eq!(errors(text), [""; 0], "{text}");
    }
}

#[test]
fn a_skipped_text_is_asked_about_whichever_level_is_chosen() {
    let desk = Desk::new();
    desk.write("a.txt", format!("0 1 1 2\n0 0 1 0\n\n{JAM}\n\n{BOARD_32}"));
    desk.fails("solve a.txt --level 2", 2, "no known format");
    desk.fails("book a.txt --skip-bad", 2, "no known format");
}

#[test]
fn a_flag_against_the_file_is_an_error_and_one_that_agrees_is_not() {
    let desk = Desk::new();
    desk.write("tiles.yaml", "kind: tiles\ngoal: ordered\nboard: 1 0 3/4 2 5/7 8 6");
    desk.write("jam.txt", format!("{TWO_TARGETS}-\n[target: r]"));
    desk.write("cars.csv", format!("6x6\n{}", example("cars.csv")));
    for (file, agrees, contradicts) in [
        ("tiles.yaml", "--goal '1 2 3/4 5 6/7 8 0'", "--goal spiral"),
        ("tiles.yaml", "--kind tiles", "--kind blocks"),
        ("tiles.yaml", "--size 3", "--size 4x4"),
        ("jam.txt", "--target R", "--target x"),
        ("jam.txt", "--size 6x6", "--size 6x7"),
        ("cars.csv", "--size 6x6", "--size 7x7"),
        ("cars.csv", "--kind traffic", "--kind tiles"),
    ] {
        desk.ok(&format!("check {file} {agrees}"));
        desk.fails(
            &format!("check {file} {contradicts}"),
            2,
            &format!("leave out `{contradicts}`"),
        );
    }
    desk.ok("check --board '1 2 3/8 4 0/7 6 5' --goal spiral --exclude tiles.yaml");
}

#[test]
fn text_in_a_dialect_that_is_not_read_gets_one_honest_error() {
    for (text, says) in [
        ("N@OH\nAAPH\nAAIJ\nKQIJ\nK@BB", "has @ for its empty cells"),
        ("5577\n7113\n0113\n0662\n4472", "codes for shapes"),
        ("6 6 jam\nb..f..\nb..f..\nbxxf.c\n.aaa.c\n.....d\n.ggeed", "is no size"),
        ("6,6\n#,4,4\nX,0,2,H,2\nF,0,0,V,2", "lists a wall"),
        (".cc.dd\n..ggi.\nxx.eifk\n..aebf\n..aeb.\n.hh.b.", "stands outside the board"),
        ("...F....DF..AADF.C..G..CMMGEE...BB.. B2 C0", "follows the board"),
        (r#"[{"board": [{"col": 0, "row": 0}]}, {"board": []}]"#, "another program"),
    ] {
        let found = errors(text);
        assert!(found.len() == 1 && found[0].contains(says), "{text}: {found:?}");
    }
}

#[test]
fn with_spaces_for_empty_cells_a_row_of_them_is_a_row() {
    let desk = Desk::new();
    let board = "....../.aa.o./.xx.o./....../..cc../......";
    desk.write("a.txt", board.replace('/', "\n").replace('.', " "));
    assert!(desk.ok("solve a.txt --empty space --format csv").out.contains(board));
}

#[test]
fn convert_with_a_guess_migrates_classic_text_whose_board_is_not_square() {
    // As the last release wrote it.
    let released =
        "wide: A title\n..a..\nxxa..\n.....\n.....\n-\nA comment\n[author: Pat]\n\n2:\nxx.\n";
    let desk = Desk::new();
    desk.write("old.txt", released);
    desk.fails("check old.txt", 2, "not square");
    desk.ok("convert old.txt --guess -o new.txt");
    let [old, new] = [guessed(released), entries(&desk.text("new.txt"))]
        .map(|levels| Vec::from_iter(levels.into_iter().map(Result::unwrap)));
    assert_eq!(Vec::from_iter(new.iter().map(board_of)), ["..a../xxa../...../.....", "xx."]);
    assert_eq!(stepbook::to_yaml(&new).unwrap(), stepbook::to_yaml(&old).unwrap());
    assert!(
        to_classic(&new).unwrap().contains("Pat") && new[0].title.as_deref() == Some("A title")
    );
}
