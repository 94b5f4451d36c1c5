//! The rules, the solver and the counts of edge-matching puzzles.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use stepbook::{Answer, Level, Metric, Puzzle};

use crate::support::*;

fn rapids_with(typed: &str, instead: &str) -> Level {
    entries(&SAMPLES.replace(typed, instead))
        .into_iter()
        .flatten()
        .find(|level| level.id == "rapids")
        .unwrap()
}

fn counted(level: &Level) -> Answer {
    solve_with(level, |options| options.all = true)
}

#[test]
fn raging_rapids_has_one_solution_facing_each_way() {
    let answer = solve_by(Metric::Moves, &sample("rapids"));
    assert_eq!(answer.solution().unwrap().moves().join(" "), "C K E I J B L A H G D F");
    assert_eq!(
        answer.others().iter().map(|other| other.moves()[0].clone()).collect::<Vec<_>>(),
        ["B@2"]
    );
    let desk = Desk::new();
    assert_eq!(
        desk.ok("solve samples.yaml --level rapids --all --format json").json()[0]["solutions"],
        json!({"all": 2, "distinct": 1})
    );
    let sheet = svg_lines(&desk.ok("sheet samples.yaml --level rapids --format svg -o -").bytes);
    assert_eq!(
        sheet.iter().filter(|line| *line == "Solution 2").count(),
        2,
        "its moves and its picture"
    );
}

#[test]
fn many_solutions_are_counted_and_some_are_shown() {
    let answer = counted(&rapids_with("turns: together", "turns: free"));
    let count = answer.count().unwrap();
    assert_eq!(
        (count.all, count.distinct, count.is_complete, answer.others().len()),
        (7552, 59, true, 23)
    );
}

#[test]
fn a_count_that_is_cut_off_says_so() {
    // Only their feet differ, which in one row meet nothing, so each of 14! orders is a solution.
    let pieces: Vec<_> = (1..=14).map(|foot| format!("0 0 {foot} 0")).collect();
    let desk = Desk::new();
    desk.write("a.yaml", format!("kind: edges\nsize: [14, 1]\npieces: {pieces:?}"));
    let ran = desk.fails(
        "solve a.yaml --all --timeout 300ms --format json",
        1,
        "before a limit was reached",
    );
    assert_eq!(ran.json()[0]["solutions"]["at_least"], true);
}

#[test]
fn a_mistyped_knob_is_found() {
    let said = verdict(&rapids_with("A: i oi o oi", "A: o oi o oi"));
    assert_eq!(said[0], "No solution: the edges do not pair up.");
    assert!(said[1].contains("26 knobs out and 24 knobs in"), "{said:?}");
    assert!(said.contains(&"Piece A, top edge: `i` in place of `o`.".to_owned()), "{said:?}");
}

#[test]
fn a_search_goes_on_from_the_pieces_placed() {
    assert_eq!(
        moves_of(&sample("rapids").after("B@2 h@2").unwrap()),
        "E@2 J@2 I@2 C@2 F@2 G@2 K@2 A@2 D@2 L@2"
    );
}

#[test]
fn an_illegal_placing_says_why() {
    let (rapids, framed) = (sample("rapids"), sample("framed"));
    assert_eq!(
        refusal(&rapids, "A"),
        "at row 1, column 1, the knobs and holes of piece A do not fit the rim at the top"
    );
    assert_eq!(
        refusal(&rapids, "C E"),
        "at row 1, column 2, the knobs and holes of piece E do not fit piece C at the left"
    );
    assert_eq!(
        refusal(&framed, "a"),
        "at row 1, column 1, piece a shows `2` at the top, where the rim needs `0`"
    );
    assert_eq!(refusal(&rapids, "C K@2"), "all pieces must face the same way");
    assert_eq!(refusal(&framed, "b b"), "piece b is in the frame already");
    assert_eq!(refusal(&framed, "b@1"), "the pieces of this puzzle may not be turned");
}

#[test]
fn a_bad_level_names_the_place_and_the_cause() {
    for (keys, expected) in [
        (
            "size: [2, 1]\npieces: {a: 1 2 3 4}",
            "2:7: a frame of 2×1 holds 2 pieces, but the list has 1",
        ),
        ("pieces: {a: 1 2 3}", "2:13: piece a needs 4 edges, but has 3"),
        ("pieces: {a: 1 2 3 -4}", "1:1: this level has no `match`"),
        ("pieces: {a: i o x i}\nmatch: tabs", "2:17: `x` is not an edge with knobs"),
        ("pieces: {a@: 1 2 3 4}", "2:10: `a@` cannot be a label, since it is written in moves"),
        (
            "pieces: {a: 1 2 3 4}\nrim: {top: 1 1}",
            "3:12: the top of the rim has 2 edges, but needs 1",
        ),
        ("pieces: {a: 1 2 3 4}\nrim: {tpo: 1}", "3:7: unknown key `tpo`"),
    ] {
        assert_eq!(errors(&format!("kind: edges\n{keys}")), [expected]);
    }
}

/// Every solution, by trying every piece in every turn under the rules.
fn every_solution(puzzle: &Puzzle, pieces: usize) -> Vec<Vec<(usize, usize)>> {
    if puzzle.is_solved(Metric::Moves) {
        return vec![Vec::new()];
    }
    let placings = (0..pieces).flat_map(|piece| (0..4).map(move |quarters| (piece, quarters)));
    let legal = placings.filter_map(|(piece, quarters)| {
        Some(((piece, quarters), puzzle.after(&format!("{}@{quarters}", piece + 1)).ok()?))
    });
    legal
        .flat_map(|(first, rest)| {
            every_solution(&rest, pieces).into_iter().map(move |rest| [vec![first], rest].concat())
        })
        .collect()
}

type Face = [&'static str; 4];

fn turned(mut face: Face, quarters: usize) -> Face {
    face.rotate_right(quarters);
    face
}

proptest! {
    #[test]
    fn the_counts_are_those_of_trying_everything(
        mut faces in prop::collection::vec(prop::array::uniform4(prop::sample::select(vec!["1", "1", "-1"])), 4),
        is_square: bool,
        fit in prop::sample::select(vec!["same", "opposite"]),
        turns in prop::sample::select(vec!["none", "together", "free"]),
        rim in prop::sample::select(vec!["", "", "1", "{top: 1}"]),
    ) {
        faces.truncate(if is_square { 4 } else { 3 });
        let pieces: Vec<_> = faces.iter().map(|face| face.join(" ")).collect();
        let size = if is_square { "2x2" } else { "3x1" };
        let level = level(&format!("kind: edges\nsize: {size}\nmatch: {fit}\nturns: {turns}\nrim: {rim}\npieces: {pieces:?}"));
        let solutions = every_solution(&level.puzzle, faces.len());
        let look = |solution: &Vec<(usize, usize)>| {
            let picture: Vec<_> = solution.iter().map(|(piece, quarters)| turned(faces[*piece], *quarters)).collect();
            let (sources, quarters): (&[usize], _) = if is_square { (&[2, 0, 3, 1], 1) } else { (&[2, 1, 0], 2) };
            let turn = |picture: &Vec<Face>| Some(sources.iter().map(|source| turned(picture[*source], quarters)).collect());
            std::iter::successors(Some(picture), turn).take(if rim.starts_with('{') { 1 } else { 4 }).min()
        };
        let distinct = solutions.iter().map(look).collect::<BTreeSet<_>>().len();
        let answer = counted(&level);
        prop_assert_eq!(answer.count().map_or((0, 0), |count| (count.all as usize, count.distinct as usize)), (solutions.len(), distinct));
        let shown: BTreeSet<_> = answer.solution().into_iter().chain(answer.others()).map(|solution| solution.moves()).collect();
        prop_assert_eq!(shown.len(), solutions.len().min(24));
    }
}

#[test]
fn a_sheet_of_halves_has_a_legend_and_its_answer_first() {
    let desk = Desk::new();
    let row = |id| format!("{id},Bluejay/head,Robin/head,Bluejay/tail,Robin/tail\n");
    desk.write(
        "birds.csv",
        format!("ID,Top,Right,Bottom,Left\n{}", [1, 2, 3, 4].map(row).concat()),
    );
    desk.write("birds.yaml", desk.ok("convert birds.csv -o -").out);
    for file in ["birds.csv", "birds.yaml"] {
        let lines = desk.pages(&format!("sheet {file} --paper a3")).remove(0);
        assert!(
            lines.join(" ").contains("Bluejay is the half “tail”, and -Bluejay the half “head”."),
            "{lines:?}"
        );
        let place = |text: &str| lines.iter().position(|line| line == text).unwrap();
        assert!(place("Solved") < place("Piece 1"));
    }
    assert!(
        !desk.pages("book birds.csv")[4..].concat().concat().contains("Piece "),
        "a book has only the end"
    );
}
