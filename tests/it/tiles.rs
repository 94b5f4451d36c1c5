//! The rules and the solver of sliding tiles.

use proptest::prelude::*;
use stepbook::{Metric, Verdict};

use crate::support::*;

fn tiles(board: &str, goal: &str) -> stepbook::Level {
    level(&format!("kind: tiles\nboard: {board}\ngoal: {goal}"))
}

fn grid(order: &[usize], columns: usize) -> String {
    let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    order.chunks(columns).map(row).collect::<Vec<_>>().join("/")
}

/// A level whose board is its goal after the gap has wandered.
fn shuffled(goal: &[usize], columns: usize, wandering: impl IntoIterator<Item = usize>) -> String {
    let (mut order, mut came_from) = (goal.to_vec(), usize::MAX);
    for choice in wandering {
        let gap = order.iter().position(|tile| *tile == 0).unwrap();
        let is_beside = |place: &usize| {
            (place / columns).abs_diff(gap / columns) + (place % columns).abs_diff(gap % columns)
                == 1
        };
        let beside: Vec<_> =
            (0..order.len()).filter(is_beside).filter(|place| *place != came_from).collect();
        order.swap(gap, beside[choice % beside.len()]);
        came_from = gap;
    }
    format!("kind: tiles\nboard: {}\ngoal: {}", grid(&order, columns), grid(goal, columns))
}

/// Solvable boards of these sizes, with any goal.
pub fn boards(sizes: &[(usize, usize)], moves: usize) -> impl Strategy<Value = String> + use<> {
    prop::sample::select(sizes.to_vec()).prop_flat_map(move |(columns, rows)| {
        let goal = Just((0..columns * rows).collect::<Vec<_>>()).prop_shuffle();
        (goal, prop::collection::vec(0..6_usize, 0..moves))
            .prop_map(move |(goal, wandering)| shuffled(&goal, columns, wandering))
    })
}

#[test]
fn the_hardest_eight_puzzle_takes_31_under_every_heuristic() {
    for heuristic in
        ["misplaced".parse().unwrap(), "manhattan".parse().unwrap(), "tables".parse().unwrap()]
    {
        assert_eq!(
            solve_with(&tiles("8 6 7/2 5 4/3 0 1", "ordered"), |options| options.heuristic =
                heuristic)
            .length(),
            Some(31)
        );
    }
}

#[test]
fn a_move_is_a_tile_and_the_way_it_goes() {
    assert_eq!(moves_of(&tiles("1 2 3/4 _ 5", "ordered")), "5l");
    assert_eq!(moves_of(&tiles("1 . 2/3 4 5", "blank-first")), "1r");
    assert_eq!(moves_of(&tiles("1 0 3/8 2 4/7 6 5", "spiral")), "2u");
    let level = tiles("1 2 3/4 0 5", "ordered");
    assert_eq!(refusal(&level, "1d"), "tile 1 is not beside the gap");
    assert_eq!(refusal(&level, "5L 5l"), "tile 5 can only move right, into the gap");
    assert_eq!(refusal(&level, "6l"), "there is no tile 6 on this board");
}

#[test]
fn parity_rejects_a_board_without_a_search_and_says_why() {
    let loyd = tiles("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "ordered");
    let answer = solve_by(Metric::Moves, &loyd);
    assert!(matches!(answer.verdict, Verdict::Unsolvable(_)) && answer.stats.expanded == 0);
    let said = verdict(&loyd).join(" ");
    assert!(
        said.contains("sort this board (1)")
            && said.contains("its place (0)")
            && said.contains("`goal=blank-first`"),
        "{said}"
    );
    assert_eq!(
        verdict(&tiles("2 1 0", "ordered")),
        ["No solution: in a single line no tile can pass another."]
    );
}

#[test]
fn any_solves_boards_too_large_to_prove_and_does_not_say_shortest() {
    for (columns, rows) in [(5, 5), (9, 7)] {
        let goal: Vec<_> = (1..columns * rows).chain([0]).collect();
        let level = level(&shuffled(&goal, columns, (0..3000_usize).map(|n| n * n % 1009)));
        let answer = solve_with(&level, |options| options.any = true);
        assert!(answer.solution().unwrap().end().is_solved(Metric::Moves) && !answer.is_shortest());
    }
}

#[test]
fn a_bad_level_names_the_place_and_the_cause() {
    for (keys, expected) in [
        ("board: 1 1/2 0", "2:10: tile 1 appears twice"),
        ("board: 1 4/2 0", "2:10: there is no tile 4 on a board with the tiles 1 to 3"),
        ("board: 1 ./2 0", "2:14: there is a second gap"),
        ("board: 1 b/2 0", "2:10: `b` is not a tile's number, or 0, `.` or `_` for the gap"),
        ("board: 1 3/2 0\ngoal: spirl", "3:7: unknown goal `spirl`"),
    ] {
        assert_eq!(errors(&format!("kind: tiles\n{keys}")), [expected]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    /// Tables that overestimated anywhere on the way would give another solution.
    #[test]
    fn tables_give_the_moves_that_manhattan_distance_does(text in boards(&[(3, 3), (2, 5), (4, 3), (4, 4)], 34)) {
        let [plain, tables] = ["manhattan".parse().unwrap(), "tables".parse().unwrap()].map(|heuristic| {
            solve_with(&level(&text), |options| {
                options.strategy = "idastar".parse().unwrap();
                options.heuristic = heuristic;
            })
        });
        prop_assert_eq!(plain.solution().unwrap().moves(), tables.solution().unwrap().moves());
        prop_assert!(tables.stats.expanded <= plain.stats.expanded);
    }
}
