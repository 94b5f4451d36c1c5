//! The rules and the solver of sliding blocks.

use proptest::prelude::*;
use stepbook::Metric;

use crate::support::*;

pub const KLOTSKI: &str = "kind: klotski\nboard: axxb/axxb/cdde/cfge/h..i";
const METRICS: [Metric; 3] = [Metric::Moves, Metric::Slides, Metric::Steps];

fn blocks(board: &str, goal: &str) -> stepbook::Level {
    level(&format!("kind: blocks\nboard: '{board}'\ngoal: {goal}"))
}

#[test]
fn each_metric_has_its_published_length() {
    let lengths = |level| METRICS.map(|metric| solve_by(metric, &level).length().unwrap());
    assert_eq!(lengths(level(KLOTSKI)), [81, 90, 116]);
    assert_eq!(lengths(blocks("aabcd/xxef./xxeg./hhijk", "...../...xx/...xx/.....")), [40, 49, 56]);
}

#[test]
fn a_move_bends_and_names_the_users_piece() {
    assert_eq!(moves_of(&blocks("xa/..", "../.x")), "xd1r1");
    // The two are alike to the search.
    assert_eq!(moves_of(&blocks("xAa/##.", "'.x./##.'")), "ad1 Ar1 xr1");
}

#[test]
fn any_of_several_goals_will_do() {
    assert_eq!(moves_of(&blocks(".xa/###", "['..x/###', 'x../###']")), "xl1");
}

#[test]
fn only_a_piece_of_the_goal_crosses_a_gate() {
    let gated = blocks("x-./a-.", "..x/...");
    assert_eq!(moves_of(&gated), "xr2");
    assert_eq!(
        refusal(&gated, "ar1"),
        "piece a, going right, runs into the gate at row 2, column 2, which only a piece of the goal may cross"
    );
    assert_eq!(
        refusal(&gated, "xr1d1l1"),
        "piece x, going left, runs into piece a at row 2, column 1"
    );
    assert_eq!(refusal(&gated, "qr1"), "there is no piece q on this board");
}

#[test]
fn a_piece_that_is_shut_out_is_named() {
    assert_eq!(
        verdict(&blocks("x#./.#.", "..x/...")),
        ["No solution: piece x could not reach its goal even on an empty board."]
    );
}

#[test]
fn a_goal_by_shape_takes_whichever_piece_is_nearest() {
    let keys = "board: ab#/.c./##.\ngoal: ..#/.../##a";
    let named = level(&format!("kind: blocks\n{keys}"));
    let by_shape = level(&format!("kind: blocks\n{keys}\nby-shape: a"));
    assert!(solve_by(Metric::Moves, &named).length() > Some(1));
    assert_eq!(moves_of(&by_shape), "cr1d1");
    // Any piece that could take the place may cross a gate on its way.
    let gated = "kind: blocks\nboard: ab-.\ngoal: ...a\nby-shape: all";
    assert_eq!(moves_of(&level(gated)), "br2");
    // One that another goal names will do too.
    let either = "kind: blocks\nboard: a#b./####\ngoal: [...a/####, .#../####]\nby-shape: a";
    assert_eq!(moves_of(&level(&either.replace(".#../", "b.../"))), "br1");
}

#[test]
fn linked_cells_move_as_one_piece() {
    let linked = level("kind: blocks\nboard: x.x./..a.\ngoal: ..../.x.x\nlinked: x");
    assert_eq!(moves_of(&linked), "xr1d1");
    assert_eq!(
        refusal(&linked, "xd1"),
        "piece x, going down, runs into piece a at row 2, column 3"
    );
}

#[test]
fn two_goals_that_cover_the_same_cells_never_look_alike() {
    let desk = Desk::new();
    for (board, goals) in
        [("aab./c.d./.ee.", ["aab.", "baa."]), ("a.a.b/e.e.c/.....", ["a.a.b", "b.a.a"])]
    {
        let floor = ".".repeat(goals[0].len());
        for command in ["diagram", "worksheet", "cards --layout single"] {
            let [one, other] = goals.map(|goal| {
                let keys = format!("board: {board}\ngoal: {floor}/{floor}/{goal}");
                desk.write("a.yaml", format!("kind: blocks\n{keys}\nby-shape: all\nlinked: all"));
                desk.write("t.yaml", "words: {book: {length: ''}}");
                let folder = format!("{goal}{}", &command[..4]);
                desk.ok(&format!("{command} a.yaml --template t.yaml -o {folder}/a.png"));
                desk.read(&format!("{folder}/{}", desk.list(&folder)[0]))
            });
            assert!(one != other, "{command} of {board}");
        }
    }
}

#[test]
fn both_keys_are_written_back_and_survive_an_edit() {
    let text = "kind: blocks\nboard: ',x,./ab..'\ngoal: '..../...a'\nlinked: ','\nby-shape: all";
    let mut builder = stepbook::LevelBuilder::editing(&level(text).puzzle).unwrap();
    let linked = builder.parts()[0].clone();
    assert_eq!([&*linked.detail, &*builder.parts()[2].detail], ["linked", "by-shape"]);
    let wall = stepbook::Part::new("wall", [stepbook::Cell::new(0, 3)]);
    builder.place(wall).unwrap();
    let saved = level(&stepbook::to_yaml(&[builder.level("1")]).unwrap());
    assert_eq!(moves_of(&saved), "br2");
    assert_eq!(stepbook::LevelBuilder::editing(&saved.puzzle).unwrap().parts()[0], linked);
}

#[test]
fn a_bad_level_names_the_place_and_the_cause() {
    for (keys, expected) in [
        ("board: x.x/...\ngoal: x../...", "2:10: piece x appears twice"),
        ("board: x../...", "1:1: this level has no `goal`"),
        ("board: x../...\ngoal: x./..", "3:7: the goal is 2×2 cells, but the board is 3×2"),
        ("board: x../...\ngoal: .X./...", "3:8: the goal names piece X, which is not on the board"),
        (
            "board: xx./...\ngoal: x../x..",
            "3:7: piece x has another shape in the goal than on the board",
        ),
        ("board: x.#/...\ngoal: ..x/...", "3:9: the goal puts piece x on a wall"),
        ("board: x../...\ngoal: .../...", "3:7: the goal names no piece"),
        (
            "board: xa./...\ngoal: ..x/...\nby-shape: x a",
            "4:13: `by-shape` names piece a, which is not in the goal",
        ),
        (
            "board: xa./...\ngoal: ..x/...\nlinked: [q]",
            "4:10: `linked` names piece q, which is not on the board",
        ),
        (
            "board: xa./...\ngoal: ..x/...\nlinked: x a",
            "4:9: `linked` names piece x, whose cells hang together",
        ),
    ] {
        assert_eq!(errors(&format!("kind: blocks\n{keys}")), [expected]);
    }
}

/// Trays of 3×4 cells with pieces of many shapes, in which the first must reach a far corner.
pub fn trays() -> impl Strategy<Value = String> {
    const SHAPES: [&[usize]; 6] = [&[0], &[0], &[0, 1], &[0, 4], &[0, 1, 4], &[0, 1, 4, 5]];
    let pieces = prop::collection::vec((0..12_usize, 0..SHAPES.len(), 0..12_u8), 3..9);
    (0..SHAPES.len(), pieces).prop_map(|(own, pieces)| {
        let (mut board, mut goal) = (['.'; 12], ['.'; 12]);
        let shift = if own == 4 { 6 } else { 11 - SHAPES[own].last().unwrap() };
        SHAPES[own].iter().for_each(|cell| (board[*cell], goal[cell + shift]) = ('x', 'x'));
        for ((at, shape, sort), label) in pieces.into_iter().zip('a'..) {
            let fits = |cell: &usize| at % 4 + cell % 4 < 4 && board.get(at + cell) == Some(&'.');
            if SHAPES[shape].iter().all(fits) {
                let ground = |cell: usize| if sort == 0 && goal[cell] == '.' { '#' } else { '-' };
                SHAPES[shape].iter().for_each(|cell| {
                    board[at + cell] = if sort < 2 { ground(at + cell) } else { label }
                });
            }
        }
        let rows = |cells: [char; 12]| {
            cells.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("/")
        };
        format!("kind: blocks\nboard: '{}'\ngoal: '{}'", rows(board), rows(goal))
    })
}
