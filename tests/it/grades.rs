//! A result claims only what was proved, and only of the position that it is about.

use crate::formats::JAM;
use crate::support::*;

fn grade(desk: &Desk, flags: &str) -> String {
    let table = desk.ok(&format!("solve {flags} --format csv")).out;
    table.lines().nth(1).unwrap().split(',').nth(2).unwrap().to_owned()
}

#[test]
fn a_grade_is_printed_only_where_it_is_certain() {
    let desk = Desk::new();
    let unproved = format!("--board {JAM} --search dfs");
    assert!(
        desk.ok(&format!("solve {unproved} --format json")).json()[0]["length"].as_u64() > Some(9)
    );
    assert_eq!(grade(&desk, &unproved), "");
    assert_eq!(grade(&desk, &format!("--board {JAM}")), "Beginner");
    for product in ["book", "cards"] {
        let text = desk.pages(&format!("{product} {unproved}")).concat().concat();
        assert!(stepbook::Grade::ALL.iter().all(|grade| !text.contains(grade.name())), "{text}");
    }
    for choice in ["--difficulty beginner", "--length 4"] {
        desk.fails(&format!("solve {unproved} {choice}"), 1, "left out level 1");
    }
}

#[test]
fn a_grade_goes_by_the_fewest_moves_under_any_metric() {
    let desk = Desk::new();
    let steps = format!("--board {BOARD_32} --metric steps");
    assert!(desk.pages(&format!("cards {steps}")).concat().contains(&"Grand Master".into()));
    desk.ok(&format!("solve {steps} --difficulty grand-master"));
}

#[test]
fn the_position_after_some_moves_has_its_own_grade_and_verdict() {
    let desk = Desk::new();
    desk.write("a.yaml", format!("kind: traffic\ndifficulty: Expert\nboard: {BOARD_32}"));
    let all_but_two = MOVES_32.strip_suffix(" bu1 xr5").unwrap();
    assert_eq!(grade(&desk, "a.yaml"), "Expert");
    assert_eq!(grade(&desk, &format!("a.yaml --after '{all_but_two}'")), "Beginner");
    let stuck = "solve --board xx.#/..../aa../....";
    assert!(desk.run(stuck).out.contains("No solution: a wall"));
    assert!(
        desk.run(&format!("{stuck} --after ar1"))
            .out
            .contains("No solution from the position after")
    );
}

#[test]
fn a_worksheet_prints_no_length_that_its_key_could_contradict() {
    let desk = Desk::new();
    let text =
        |flags: &str| desk.pages(&format!("worksheet --board {JAM} {flags}")).concat().concat();
    assert!(text("").contains("4 moves") && text("--key").contains("4 moves"));
    assert!(
        !text("--search dfs").contains("at most") && text("--search dfs --key").contains("at most")
    );
}

#[test]
fn a_move_of_an_unfinished_line_is_not_called_needless() {
    let explained = |board: &str, moves: &str| {
        let answer =
            stepbook::Answer::given(level(board).puzzle.replay(moves).unwrap(), Default::default());
        String::from_iter(
            answer.explain().unwrap().reasons.iter().map(|reason| reason.text.to_string()),
        )
    };
    assert!(!explained(BOARD_32, "bd1 cl1 pu3").contains("No later move needs"));
    assert!(explained("aa../xx../..../....", "ar1 xr3").contains("No later move needs"));
}

#[test]
fn a_result_says_when_two_cars_must_leave() {
    let desk = Desk::new();
    let two = "solve --board ....../....../yyxx../....../....../......";
    assert!(desk.ok(two).out.contains("the cars y, x must all leave"));
    assert!(desk.ok(&format!("{two} --format json")).out.contains("must all leave"));
    assert!(!desk.ok("solve level32.txt").out.contains("must all leave"));
}

#[test]
fn a_speed_needs_an_animation() {
    let desk = Desk::new();
    desk.fails("diagram level32.txt --speed 2", 2, "--animate");
    desk.ok(&format!("diagram --board {JAM} --speed 2 -o a.gif"));
}
