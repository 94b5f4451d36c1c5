//! The special solvers that `--search auto` picks, against the plain strategies.

use proptest::prelude::{Strategy as _, *};
use stepbook::{Answer, Level, Limit, Metric, SolveOptions, Solver, Template, Verdict};

use crate::support::*;
use crate::{blocks, tiles, traffic};

const KLOTSKI: &str =
    "kind: blocks\nboard: axxb/axxb/cdde/cfge/h..i\ngoal: ..../..../..../.xx./.xx.";

/// The moves, or why there are none.
fn told(answer: &Answer) -> (String, Option<Vec<String>>) {
    (Template::default().summary(answer), answer.solution().map(|solution| solution.moves()))
}

fn by(strategy: &str, metric: Metric, level: &Level) -> Answer {
    solve_with(level, |options| {
        options.strategy = strategy.parse().unwrap();
        options.metric = metric;
    })
}

fn assert_as_bfs(text: &str) {
    let level = level(text);
    for &metric in level.puzzle.kind().metrics() {
        let [auto, bfs] = ["auto", "bfs"].map(|it| told(&by(it, metric, &level)));
        assert_eq!(auto, bfs, "{metric:?}");
    }
}

/// Trays whose shapes and goal are symmetric, upright or on their side.
fn symmetric_trays() -> impl proptest::strategy::Strategy<Value = String> {
    const SHAPES: [&[usize]; 3] = [&[0], &[0, 1], &[0, 4]];
    let pieces = prop::collection::vec((0..16_usize, 0..SHAPES.len()), 4..16);
    (0..3_usize, pieces, any::<bool>()).prop_map(|(column, pieces, is_turned)| {
        let (mut board, mut goal) = (['.'; 16], ['.'; 16]);
        for cell in [0, 1, 4, 5] {
            (board[column + cell], goal[9 + cell]) = ('x', 'x');
        }
        for ((at, shape), label) in pieces.into_iter().zip('a'..) {
            let fits = |cell: &usize| at % 4 + cell % 4 < 4 && board.get(at + cell) == Some(&'.');
            if SHAPES[shape].iter().all(fits) {
                SHAPES[shape].iter().for_each(|cell| board[at + cell] = label);
            }
        }
        let rows = |cells: [char; 16]| {
            let cell = |row: usize, column: usize| {
                cells[if is_turned { column * 4 + row } else { row * 4 + column }]
            };
            [0, 1, 2, 3]
                .map(|row| (0..4).map(|column| cell(row, column)).collect::<String>())
                .join("/")
        };
        format!("kind: blocks\nboard: '{}'\ngoal: '{}'", rows(board), rows(goal))
    })
}

/// A square board with the target on the left of a middle row, and cars scattered by a seed.
pub fn car_park(side: usize, tries: usize, mut seed: u64) -> Level {
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let (mut cells, lane) = (vec!['.'; side * side], side / 2 - 1);
    cells[lane * side..][..2].fill('x');
    let mut labels = ('A'..='Z').chain('a'..='w').chain('α'..);
    for _ in 0..tries {
        let (length, is_level) = (2 + below(3) / 2, below(2) == 0);
        let (across, along) = (below(side), below(side - length + 1));
        let place =
            |n| if is_level { across * side + along + n } else { (along + n) * side + across };
        if (0..length).all(|n| cells[place(n)] == '.') && !(is_level && across == lane) {
            let label = labels.next().unwrap();
            (0..length).for_each(|n| cells[place(n)] = label);
        }
    }
    let rows: Vec<_> = cells.chunks(side).map(String::from_iter).collect();
    level(&format!("kind: traffic\ntarget: x\nboard: '{}'", rows.join("/")))
}

proptest! {
    #[test]
    fn small_jams_get_the_answer_of_bfs(jam in traffic::jams()) {
        let (text, level) = (jam.yaml(), level(&jam.yaml()));
        let board = level.puzzle.board(Template::default().theme());
        if board.len().max(board[0].len()) <= 6 {
            assert_as_bfs(&text);
        }
    }

    #[test]
    fn full_six_by_six_jams_get_the_answer_of_bfs(tries in 20..80_usize, seed: u64) {
        let level = car_park(6, tries, seed);
        let [auto, bfs] = ["auto", "bfs"].map(|it| told(&by(it, Metric::Moves, &level)));
        prop_assert_eq!(auto, bfs);
    }

    #[test]
    fn small_trays_get_the_answer_of_bfs(text in prop_oneof![blocks::trays(), symmetric_trays()]) {
        assert_as_bfs(&text);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    /// A solver that holds its tables already uses them for the easiest board too.
    #[test]
    fn tiles_in_batches_get_the_answer_of_idastar(
        texts in prop::collection::vec(tiles::boards(&[(2, 2), (3, 2), (3, 3), (2, 5), (4, 3), (4, 4)], 90), 40),
    ) {
        let mut options = SolveOptions::default();
        options.cache = None;
        let solver = Solver::new(options.clone());
        options.strategy = "idastar".parse().unwrap();
        let plain_solver = Solver::new(options);
        for level in texts.iter().map(|text| level(text)) {
            let plain = plain_solver.solve(&level).unwrap();
            prop_assert_eq!(told(&solver.solve(&level).unwrap()), told(&plain));
        }
    }
}

#[test]
fn a_jam_with_more_placements_than_bits_is_solved_too() {
    assert_as_bfs("kind: traffic\nboard: 'aabb.c/dd.e.c/xx.e../f.g.hh/f.gii./jj.kk.'");
    assert_as_bfs("kind: traffic\nboard: 'aa.bb./cc.dd./xx...e/ff.g.e/h.ig../h.ijj.'");
}

#[test]
fn klotski_is_searched_without_its_mirror_image() {
    assert_as_bfs(KLOTSKI);
    let [auto, bfs] = ["auto", "bfs"].map(|it| by(it, Metric::Moves, &level(KLOTSKI)));
    assert_eq!(auto.length(), Some(81));
    assert!(auto.stats.stored * 10 < bfs.stats.stored * 6);
}

#[test]
fn the_planner_takes_over_when_positions_fill_the_memory() {
    let mut taken_over = 0;
    for level in (0..30).map(|seed| car_park(8, 60, seed)) {
        let within = |strategy: &str, max_memory| {
            solve_with(&level, |options| {
                options.strategy = strategy.parse().unwrap();
                options.max_memory = max_memory;
            })
        };
        let Some(fewest) = within("astar", 1 << 22).length() else { continue };
        if let Verdict::GaveUp { limit: Limit::Memory, lower_bound, .. } =
            within("astar", 1 << 18).verdict
        {
            let answer = within("auto", 1 << 18);
            assert!(lower_bound <= fewest && answer.is_shortest());
            assert_eq!(answer.length(), Some(fewest));
            taken_over += 1;
        }
    }
    assert!(taken_over >= 3, "{taken_over}");
}
