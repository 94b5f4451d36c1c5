//! `stepbook check`

use crate::support::*;

fn judged(moves: &str) -> (i32, String) {
    let ran = Desk::new().run(&format!("check level32.txt --solution '{moves}'"));
    (ran.status, ran.out.trim().trim_start_matches("Level 32: ").to_owned())
}

#[test]
fn levels_are_validated() {
    let desk = Desk::new();
    assert_eq!(desk.ok("check level32.txt").out, "Level 32: a valid traffic level.\n");
    desk.fails("check --board xx./a..", 2, "car a is only one cell long");
    desk.fails("check samples.yaml --solution xr5", 2, "choose one with --level");
}

#[test]
fn a_solution_is_compared_with_the_shortest() {
    for moves in [
        MOVES_32.to_owned(),
        MOVES_32.replace("xr5", "xr4"),
        MOVES_32.replace("xr5", "xr6").to_uppercase(),
    ] {
        assert_eq!(judged(&moves), (0, "Solved in 37 moves, which is the shortest.".to_owned()));
    }
    let roundabout = format!("hr1 hl1 {MOVES_32}");
    assert_eq!(
        judged(&roundabout),
        (0, "Solved in 39 moves, which is 2 more than the shortest, 37.".to_owned())
    );
    let unfinished = "Every move is legal, but the puzzle is not solved after 1 move. It takes 36 moves more from there.";
    assert_eq!(judged("bd1"), (1, unfinished.to_owned()));
}

#[test]
fn the_first_illegal_move_is_named() {
    for (moves, expected) in [
        ("bd1 hr2", "2, `hr2`: car h runs into car k at row 6, column 4 after 1 cell"),
        ("al1", "1, `al1`: car a runs into the edge of the board"),
        ("ad1", "1, `ad1`: car a can only move left and right"),
        ("pl1", "1, `pl1`: lorry p can only move up and down"),
        ("pd1", "1, `pd1`: lorry p runs into the edge of the board"),
        ("zr1", "1, `zr1`: there is no car z on this board"),
        ("bd0", "1, `bd0`: a car must move at least one cell"),
        ("xr5", "1, `xr5`: car x runs into lorry o at row 3, column 3"),
        ("xr7", "1, `xr7`: car x is wholly out after 6 cells"),
        ("bd99999999999999999999", "1, `bd99999999999999999999`: a move is a car, a direction"),
        ("é", "1, `é`: a move is a car, a direction"),
        (&format!("{MOVES_32} xl1"), "38, `xl1`: car x has already left the board"),
    ] {
        let (status, said) = judged(moves);
        assert!(status == 1 && said.starts_with(&format!("Illegal move {expected}")), "{said}");
    }
}
