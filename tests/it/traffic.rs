//! The rules, the notations and the solver of traffic puzzles.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use stepbook::{Metric, Template, Verdict};

use crate::support::*;

fn board(rows: &str, keys: &str) -> stepbook::Level {
    level(&format!("kind: traffic\nboard: '{rows}'\n{keys}"))
}

#[test]
fn level_32_has_theilings_moves_in_each_notation() {
    let mut level = level(LEVEL_32);
    assert_eq!(moves_of(&level), MOVES_32);
    level.puzzle = level.puzzle.in_notation("card".parse().unwrap());
    assert_eq!(moves_of(&level), MOVES_32.to_uppercase().replace("XR5", "XR6"));
    level.puzzle = level.puzzle.in_notation("edge".parse().unwrap());
    assert_eq!(moves_of(&level), MOVES_32.replace("xr5", "xr4"));
}

#[test]
fn case_stays_as_typed_where_labels_differ_only_by_case() {
    let mut level = board("..aA./xxaA./...../.....", "");
    assert_eq!(moves_of(&level), "ad2 Ad2 xr4");
    level.puzzle = level.puzzle.in_notation("card".parse().unwrap());
    assert_eq!(moves_of(&level), "ad2 Ad2 xr5");
}

#[test]
fn the_toys_own_cars_in_the_third_row_must_all_leave() {
    assert_eq!(moves_of(&board("yy..../....../xxzz../....../....../......", "")), "zr3 xr5");
    assert_eq!(moves_of(&board("xx..../....../yyy.../....../....../......", "")), "yr4");
    // On any other board `z` is just a car.
    assert_eq!(moves_of(&board("xx.../...../zz...", "")), "xr4");
}

#[test]
fn an_upright_target_leaves_at_the_bottom() {
    assert_eq!(moves_of(&board("x../x../aa.", "")), "ar1 xd2");
}

#[test]
fn steps_count_cells_up_to_the_edge_and_join_into_whole_moves() {
    let answer = solve_by(Metric::Steps, &board("...a../...a../xx.a../....../....../......", ""));
    assert_eq!(
        (answer.length(), answer.solution().unwrap().moves().join(" ")),
        (Some(7), "ad3 xr5".to_owned())
    );
    let at_the_exit = solve_by(Metric::Steps, &board("..xx/....", ""));
    assert_eq!(
        (at_the_exit.length(), at_the_exit.solution().unwrap().moves()),
        (Some(0), vec!["xr1".to_owned()])
    );
}

#[test]
fn an_unsolvable_level_says_why() {
    let why = |rows| Template::default().summary(&solve_by(Metric::Moves, &board(rows, "")));
    assert_eq!(why("xx.#/...."), "No solution: a wall stands between car x and the exit.");
    assert_eq!(
        why("xx.aa/....."),
        "No solution: car a is ahead of car x in the same lane, and can never leave it."
    );
    assert_eq!(
        why("...o/xx.o/...o"),
        "No solution: all 2 positions that can be reached were tried."
    );
}

#[test]
fn the_fullest_board_is_solved() {
    // 511 cars on 32×32 cells, and the last row holds only the target and its way out.
    let mut labels = (0x4e00..).filter_map(char::from_u32);
    let mut row =
        |cars: usize| labels.by_ref().take(cars).flat_map(|label| [label; 2]).collect::<String>();
    let rows: Vec<_> =
        (0..32).map(|index| if index < 31 { row(16) } else { row(14) + "xx.." }).collect();
    assert_eq!(moves_of(&board(&rows.join("/"), "")), "xr3");
}

/// A board as letters. The naive solver below knows nothing else of the product's ways.
type Letters = Vec<Vec<char>>;

const DIRECTIONS: [(char, (i32, i32)); 4] =
    [('r', (0, 1)), ('d', (1, 0)), ('l', (0, -1)), ('u', (-1, 0))];

fn cells_of(letters: &Letters, car: char) -> Vec<(i32, i32)> {
    let rows = letters.iter().zip(0..);
    rows.flat_map(|(row, r)| {
        row.iter().zip(0..).filter(|(mark, _)| **mark == car).map(move |(_, c)| (r, c))
    })
    .collect()
}

/// The board after a car moves one cell, and whether that took it out.
fn push(
    letters: &Letters,
    car: char,
    (down, right): (i32, i32),
    may_leave: bool,
) -> Option<(Letters, bool)> {
    let cells = cells_of(letters, car);
    if cells.is_empty() || (cells[0].0 == cells[1].0) != (down == 0) {
        return None;
    }
    let cleared =
        |row: &Vec<char>| row.iter().map(|&mark| if mark == car { '.' } else { mark }).collect();
    let without: Letters = letters.iter().map(cleared).collect();
    let mut after = without.clone();
    for (r, c) in cells {
        match after.get_mut((r + down) as usize).and_then(|row| row.get_mut((c + right) as usize)) {
            Some(mark @ '.') => *mark = car,
            None if may_leave => return Some((without, true)),
            _ => return None,
        }
    }
    Some((after, false))
}

/// The first shortest solution in the documented order, and its cost.
fn naive(start: &Letters, targets: &str, exit: char, metric: Metric) -> Option<(Vec<String>, u32)> {
    let mut cars = Vec::new();
    for mark in start.concat().into_iter().filter(char::is_ascii_alphabetic) {
        if !cars.contains(&mark) {
            cars.push(mark);
        }
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), Vec::new(), 0)]);
    while let Some((letters, moves, cost)) = queue.pop_front() {
        if !letters.concat().iter().any(|mark| targets.contains(*mark)) {
            return Some((moves, cost));
        }
        if !seen.insert(letters.clone()) {
            continue;
        }
        for (&car, (letter, direction)) in
            cars.iter().flat_map(|car| DIRECTIONS.map(|direction| (car, direction)))
        {
            let mut now = letters.clone();
            for cells in 1..=if metric == Metric::Steps { 1 } else { 99 } {
                let Some((next, left)) =
                    push(&now, car, direction, targets.contains(car) && letter == exit)
                else {
                    break;
                };
                let moves = [moves.clone(), vec![format!("{car}{letter}{cells}")]].concat();
                match left && metric == Metric::Steps {
                    true => queue.push_front((next.clone(), moves, cost)),
                    false => queue.push_back((next.clone(), moves, cost + 1)),
                }
                now = next;
            }
        }
    }
    None
}

#[derive(Debug, Clone)]
pub struct Jam {
    letters: Letters,
    targets: &'static str,
    exit: char,
}

impl Jam {
    pub fn yaml(&self) -> String {
        let rows: Vec<String> = self.letters.iter().map(|row| row.iter().collect()).collect();
        let side = ["right", "bottom", "left", "top"]["rdlu".find(self.exit).unwrap()];
        format!(
            "kind: traffic\nboard: '{}'\nexit: {side}\ntarget: {:?}",
            rows.join("/"),
            self.targets.chars().collect::<Vec<_>>()
        )
    }
}

/// Crowded boards of up to 6×6, some walled into the corner of a larger one so that every width
/// of bitboard is used.
pub fn jams() -> impl Strategy<Value = Jam> {
    let pieces = prop::collection::vec((0..6_usize, 0..6_usize, any::<bool>(), 1..=3_usize), 8..40);
    let padding = prop::sample::select(vec![0, 0, 0, 2, 5, 12, 26]);
    (4..=6_usize, 4..=5_usize, 0..4_usize, any::<bool>(), pieces, padding, 0..4_usize).prop_map(
        |(columns, rows, lane, two, pieces, padding, turns)| {
            let mut letters = vec![vec!['.'; columns]; rows];
            let (targets, parked) = if two && columns > 4 { ("xz", "xxzz") } else { ("x", "xx") };
            letters[lane][..parked.len()].copy_from_slice(&parked.chars().collect::<Vec<_>>());
            let mut labels = 'a'..='w';
            for (index, (row, column, upright, length)) in pieces.into_iter().enumerate() {
                let length = if length == 1 && index > 1 { 2 } else { length };
                let cells: Vec<_> = (0..length)
                    .map(|n| if upright { (row + n, column) } else { (row, column + n) })
                    .collect();
                if cells.iter().all(|&(r, c)| r < rows && c < columns && letters[r][c] == '.')
                    && (upright || row != lane)
                {
                    let mark = if length == 1 { '#' } else { labels.next().unwrap() };
                    cells.into_iter().for_each(|(r, c)| letters[r][c] = mark);
                }
            }
            letters.iter_mut().for_each(|row| drop(row.splice(0..0, vec!['#'; padding])));
            letters.splice(0..0, vec![vec!['#'; columns + padding]; padding]);
            for _ in 0..turns {
                letters = (0..letters[0].len())
                    .map(|c| letters.iter().rev().map(|row| row[c]).collect())
                    .collect();
            }
            Jam { letters, targets, exit: DIRECTIONS[turns].0 }
        },
    )
}

proptest! {
    #[test]
    fn the_solver_gives_the_naive_solvers_moves(jam in jams()) {
        let answer = solve_with(&level(&jam.yaml()), |options| options.strategy = "bfs".parse().unwrap());
        let expected = naive(&jam.letters, jam.targets, jam.exit, Metric::Moves);
        prop_assert_eq!(answer.solution().map(|solution| solution.moves()), expected.map(|(moves, _)| moves));
        prop_assert!(matches!(answer.verdict, Verdict::Solved { shortest: true, .. } | Verdict::Unsolvable(_)), "not proved");
    }

    #[test]
    fn the_solver_takes_as_few_steps_as_the_naive_solver(jam in jams()) {
        let answer = solve_by(Metric::Steps, &level(&jam.yaml()));
        prop_assert_eq!(answer.length(), naive(&jam.letters, jam.targets, jam.exit, Metric::Steps).map(|(_, cost)| cost));
    }

    #[test]
    fn every_notation_reads_back(jam in jams(), metric in prop::sample::select(vec![Metric::Moves, Metric::Steps])) {
        let classic = level(&jam.yaml());
        let expected = solve_by(metric, &classic).solution().map(|solution| solution.moves());
        for notation in ["classic".parse().unwrap(), "card".parse().unwrap(), "edge".parse().unwrap()] {
            let mut level = classic.clone();
            level.puzzle = level.puzzle.in_notation(notation);
            let written = solve_by(metric, &level).solution().map(|solution| solution.moves().join(" "));
            prop_assert_eq!(&written.map(|moves| classic.puzzle.replay(&moves).unwrap().moves()), &expected);
        }
    }
}

const TWO_MOVES: &str = "--board ....../....../xx.a../...a../....../......";

#[test]
fn capitals_leave_without_a_number_and_are_read_as_a_page_prints_them() {
    let desk = Desk::new();
    let solved = desk.ok(&format!("solve {TWO_MOVES} --notation capitals")).out;
    assert!(solved.ends_with("A↓1 X→\n"), "{solved}");

    for last in ["X→", "X→out", "X→raus", "X→出"] {
        desk.ok(&format!("check {TWO_MOVES} --solution 'A↓1 {last}'"));
    }
    let refused = desk.fails(&format!("check {TWO_MOVES} --solution 'A↓ X→'"), 1, "").out;
    assert!(refused.contains("Illegal move 1"), "{refused}");
}

#[test]
fn the_picture_of_a_last_move_stops_where_its_text_does() {
    let desk = Desk::new();
    let svg = |notation: &str, step: &str| {
        let flags = format!("--notation {notation} --step {step} --format svg -o -");
        desk.ok(&format!("diagram {TWO_MOVES} {flags}"))
    };
    let has_outline = |notation| svg(notation, "2").out.contains("stroke-dasharray");
    assert!(has_outline("classic") && has_outline("edge"));
    assert!(!has_outline("card"), "the car stops outside the picture");

    let red_pixels = |notation| {
        let command =
            format!("diagram {TWO_MOVES} --notation {notation} --step end --format png -o -");
        let picture = crate::pictures::decode(&desk.ok(&command).bytes);
        picture.pixels().filter(|pixel| pixel[0] > 200 && pixel[1] < 80).count()
    };
    assert!(red_pixels("card") * 4 < red_pixels("classic"), "only the exit's arrow is left");
}
