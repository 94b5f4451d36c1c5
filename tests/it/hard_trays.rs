//! The searches for trays that do not fit a word: the exact one, and the one for any time.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use proptest::prelude::{Strategy as _, *};
use stepbook::{Answer, Level, Limit, Metric, Monitor, SolveOptions, Solver, Template, Verdict};

use crate::blocks::KLOTSKI;
use crate::support::*;

/// Its layers have thousands of positions, so they are shared out. It is its own mirror image.
const CELLAR: &str =
    "kind: blocks\nboard: axxxb/acxdb/efghh/ef.ij/kk..l\ngoal: ...../...../...../.xxx./..x..";

/// No proof ends in the time of a test.
pub const ATTIC: &str = "kind: blocks\nboard: xxabbcd/xxaeecd/ffgehii/jkgllmn/jkoopp./qqrs...\n\
                     goal: ......./......./......./......./.....xx/.....xx";

/// A length for it that only wandering solutions exceed.
const GOOD: u32 = 40;

fn told(answer: &Answer) -> (String, Option<Vec<String>>) {
    (Template::default().summary(answer), answer.solution().map(|solution| solution.moves()))
}

fn options(jobs: usize) -> SolveOptions {
    let mut options = SolveOptions::default();
    (options.jobs, options.timeout) = (NonZeroUsize::new(jobs), None);
    options
}

/// A search for any solution that is cancelled once it has one of at most so many moves.
fn content_options(moves: u32, jobs: usize) -> SolveOptions {
    let mut options = options(jobs);
    options.any = true;
    options.monitor = Monitor::with_progress(move |progress| {
        let is_done =
            progress.best.is_some_and(|best| best <= moves) || progress.expanded > 20_000_000;
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    options
}

fn content_with(moves: u32, jobs: usize) -> Solver {
    Solver::new(content_options(moves, jobs))
}

/// Crowded trays of 4×4 cells. Many are symmetric, and some have goals by shape or a linked piece.
fn crowded_trays() -> impl proptest::strategy::Strategy<Value = String> {
    const SHAPES: [&[usize]; 9] =
        [&[0], &[0], &[0, 1], &[0, 4], &[0, 4], &[0, 1, 4], &[0, 1, 5], &[0, 2], &[0, 1, 4, 5]];
    let pieces = prop::collection::vec((0..16_usize, 0..SHAPES.len()), 60);
    (pieces, 0..16_usize, 2..4_usize, any::<bool>()).prop_map(|(pieces, place, gaps, by_shape)| {
        let (mut board, mut goal, mut labels) = (['.'; 16], ['.'; 16], 'a'..);
        for (at, shape) in pieces.into_iter().map(|(at, shape)| (at, SHAPES[shape])) {
            let is_inside =
                |at: usize| shape.iter().all(|cell| at % 4 + cell % 4 < 4 && at + cell < 16);
            let free = board.iter().filter(|cell| **cell == '.').count();
            if is_inside(at)
                && free >= gaps + shape.len()
                && shape.iter().all(|cell| board[at + cell] == '.')
            {
                let label = labels.next().unwrap();
                shape.iter().for_each(|cell| board[at + cell] = label);
                let place = if is_inside(place) { place } else { 0 };
                shape.iter().filter(|_| label == 'a').for_each(|cell| goal[place + cell] = label);
            }
        }
        let rows = |cells: [char; 16]| {
            cells.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("/")
        };
        let by_shape = if by_shape { "by-shape: all" } else { "" };
        format!(
            "kind: blocks\nboard: {}\ngoal: {}\nlinked: all\n{by_shape}",
            rows(board),
            rows(goal)
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    /// With `any`, no tray takes the search for a single word.
    #[test]
    fn every_way_gives_the_moves_and_the_count_of_positions_of_bfs(text in crowded_trays()) {
        let level = level(&text);
        for metric in [Metric::Moves, Metric::Slides, Metric::Steps] {
            let by = |strategy: &str, any| {
                told(&solve_with(&level, |options| {
                    options.metric = metric;
                    options.strategy = strategy.parse().unwrap();
                    options.any = any;
                }))
            };
            let bfs = by("bfs", false);
            prop_assert_eq!(&by("auto", false), &bfs);
            prop_assert_eq!(by("auto", true).0, bfs.0);
        }
    }
}

#[test]
fn threads_change_neither_the_answer_nor_the_work() {
    let level = level(CELLAR);
    let bfs = solve_with(&level, |options| options.strategy = "bfs".parse().unwrap());
    let [one, three] = [1, 3].map(|jobs| Solver::new(options(jobs)).solve(&level).unwrap());
    assert!(bfs.is_shortest() && one.stats.stored > 200_000, "{:?}", one.stats);
    assert_eq!([told(&one), told(&three)], [told(&bfs), told(&bfs)]);
    assert_eq!(
        (one.stats.expanded, one.stats.generated),
        (three.stats.expanded, three.stats.generated)
    );
    assert!(2 * one.stats.memory < bfs.stats.memory, "{:?} {:?}", one.stats, bfs.stats);
}

#[test]
fn the_memory_ends_a_proof_at_the_same_bound_on_any_threads() {
    let bounds = [1, 2, 5].map(|jobs| {
        let mut options = options(jobs);
        options.max_memory = 40 << 20;
        match Solver::new(options).solve(&level(ATTIC)).unwrap().verdict {
            Verdict::GaveUp { limit: Limit::Memory, lower_bound, .. } => lower_bound,
            other => panic!("{other:?}"),
        }
    });
    assert!(bounds[0] > 8 && bounds == [bounds[0]; 3], "{bounds:?}");
}

#[test]
fn a_proof_of_no_solution_stands_where_the_mirror_images_are_too_many_to_count() {
    let level = level(
        "kind: blocks\nboard: axxxb/axxxb/cddde/cfghe/i...j\ngoal: ...../...../...../.xxx./.xxx.",
    );
    let within = |kib: usize| told(&solve_with(&level, |it| it.max_memory = kib << 10)).0;
    let mut said = Vec::from_iter([200, 280, 400, 560, 800, 4000].map(within));
    said.retain(|summary| !summary.contains("out of memory"));
    said.dedup();
    let counted = told(&solve_with(&level, |options| options.strategy = "bfs".parse().unwrap())).0;
    assert_eq!(said, ["No solution: all positions that can be reached were tried.", &counted]);
}

/// Mirrored in the diagonal, and with other letters.
fn turned(text: &str) -> Level {
    let turn = |line: &str| {
        let (key, rows) = line.split_once(": ").unwrap();
        let rows = Vec::from_iter(rows.split('/').map(str::as_bytes));
        let column =
            |nth: usize| rows.iter().map(|row| row[nth].to_ascii_uppercase() as char).collect();
        format!("{key}: {}\n", (0..rows[0].len()).map(column).collect::<Vec<String>>().join("/"))
    };
    level(&format!("kind: blocks\n{}", text.lines().skip(1).map(turn).collect::<String>()))
}

#[test]
fn a_tray_beyond_proof_gets_a_good_solution_beside_its_bound() {
    for level in [level(ATTIC), turned(ATTIC)] {
        let answer = content_with(GOOD, 2).solve(&level).unwrap();
        let (length, bound) = (answer.length().unwrap(), answer.lower_bound());
        assert!(
            8 < bound && bound < length && length <= GOOD && !answer.is_shortest(),
            "{bound} {length}"
        );
        let moves = answer.solution().unwrap().moves().join(" ");
        assert!(level.puzzle.after(&moves).unwrap().is_solved(Metric::Moves));
        assert_eq!(
            Template::default().remarks(&answer),
            [format!("It may not be the shortest, which has at least {bound} moves.")]
        );
    }
}

#[test]
fn the_bounds_close_in_until_they_meet() {
    let (mut options, heard) = (options(2), Arc::new(Mutex::new(Vec::new())));
    let log = heard.clone();
    options.any = true;
    options.monitor = Monitor::with_progress(move |progress| {
        log.lock().unwrap().push((progress.lower_bound, progress.best.unwrap_or(u32::MAX)));
        ControlFlow::Continue(())
    });
    let answer = Solver::new(options).solve(&level(CELLAR)).unwrap();
    let shortest = solve_by(Metric::Moves, &level(CELLAR)).length().unwrap();
    assert_eq!(
        (answer.length(), answer.lower_bound(), answer.is_shortest()),
        (Some(shortest), shortest, true)
    );
    let heard = heard.lock().unwrap();
    assert!(heard.iter().all(|(least, best)| (*least..=*best).contains(&shortest)));
    assert!(heard.is_sorted_by(|earlier, later| earlier.0 <= later.0 && earlier.1 >= later.1));
}

#[test]
fn a_users_solution_is_shortened_or_kept_under_every_metric() {
    let level = level(KLOTSKI);
    let long = solve_with(&level, |options| options.strategy = "greedy".parse().unwrap());
    let long = format!("hr1l1 {}", long.solution().unwrap().moves().join(" "));
    for (metric, shortest) in [(Metric::Moves, 81), (Metric::Slides, 90), (Metric::Steps, 116)] {
        let mut options = options(1);
        options.metric = metric;
        let answer = Solver::new(options.clone()).shorten(&level, &long).unwrap();
        assert_eq!((answer.length(), answer.is_shortest()), (Some(shortest), true));

        options.max_memory = 2048;
        let kept = Solver::new(options).shorten(&level, &long).unwrap();
        assert!(kept.length() > Some(shortest) && !kept.is_shortest());
    }
}

#[test]
fn solve_shortens_a_solution_of_any_kind_and_refuses_what_is_none() {
    let desk = Desk::new();
    let solve =
        |moves: &str| format!("solve --board ...a/xx.a/..../.... --any --solution '{moves}'");
    let json = desk.ok(&format!("{} --format json", solve("ad1 ad1 xr3"))).json();
    assert_eq!((&json[0]["length"], &json[0]["optimal"]), (&2.into(), &true.into()));
    desk.fails(&solve("ad1"), 2, "the moves do not reach the goal");
    desk.fails(&solve("ad2 qr3"), 2, "move 2, `qr3`");
    desk.fails("solve --board ...a/xx.a/..../.... --solution ad2", 2, "--any");

    desk.write("k.yaml", KLOTSKI);
    let refused =
        desk.fails("solve k.yaml --any --max-memory 2K", 1, "Allow more with --max-memory");
    assert!(!refused.err.contains("--any"), "{}", refused.err);
    let json = desk.ok("solve k.yaml --search dfs --format json").json();
    assert_eq!((&json[0]["optimal"], &json[0]["lower_bound"]), (&false.into(), &3.into()));
}

#[test]
fn a_length_that_is_not_proved_is_printed_as_an_upper_bound() {
    let desk = Desk::new();
    desk.write("k.yaml", KLOTSKI);
    let lengths = |flags: &str| {
        let lines = desk.pages(&format!("worksheet k.yaml --key {flags}")).concat();
        Vec::from_iter(lines.into_iter().filter(|line| line.ends_with(" moves")))
    };
    assert_eq!(lengths(""), ["81 moves"]);
    let greedy =
        solve_with(&level(KLOTSKI), |options| options.strategy = "greedy".parse().unwrap());
    assert_eq!(lengths("--search greedy"), [format!("at most {} moves", greedy.length().unwrap())]);
}

#[test]
fn check_tells_what_a_search_without_proof_knows() {
    let (desk, level) = (Desk::new(), level(KLOTSKI));
    desk.write("k.yaml", KLOTSKI);
    let check =
        |moves: &str| desk.run(&format!("check k.yaml --search greedy --solution '{moves}'")).out;
    let greedy = solve_with(&level, |options| options.strategy = "greedy".parse().unwrap());
    let (moves, length) = (greedy.solution().unwrap().moves().join(" "), greedy.length().unwrap());
    let longer = check(&format!("hr1 il1 hl1 ir1 {moves}"));
    assert!(longer.ends_with(&format!("but there is a solution in {length} moves.\n")), "{longer}");
    let shorter = check(&moves_of(&level));
    assert!(shorter.ends_with("the shortest. Any solution needs at least 3 moves.\n"), "{shorter}");
}

#[test]
fn each_better_solution_is_heard_while_the_search_goes_on() {
    let attic = level(ATTIC);
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    let mut options = content_options(GOOD, 1);
    options.monitor =
        options.monitor.with_solutions(move |moves| log.lock().unwrap().push(moves.to_owned()));
    let answer = Solver::new(options).solve(&attic).unwrap();

    let heard = heard.lock().unwrap();
    let solves = |moves: &String| attic.after(moves).unwrap().puzzle.is_solved(answer.metric);
    assert!(heard.iter().all(solves));
    let lengths: Vec<_> = heard.iter().map(|moves| moves.split_whitespace().count()).collect();
    assert!(lengths.len() > 1 && lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");
    assert_eq!(lengths.last().copied(), answer.solution().map(|solution| solution.moves().len()));
}
