//! The search strategies on every kind that has moves, and `stepbook compare`.

use proptest::prelude::{Strategy as _, *};
use proptest::test_runner::TestCaseError;
use serde_json::json;
use stepbook::{Limit, Verdict};

use crate::support::*;
use crate::{blocks, planks, tiles, traffic};

fn agrees_with_bfs(text: &str) -> Result<(), TestCaseError> {
    let level = level(text);
    for &metric in level.puzzle.kind().metrics() {
        let solve = |strategy: &str, depth_limit| {
            solve_with(&level, |options| {
                options.metric = metric;
                options.strategy = strategy.parse().unwrap();
                options.depth_limit = depth_limit;
                options.heuristic = "manhattan".parse().unwrap();
            })
        };
        let shortest = solve("bfs", None).length();
        for strategy in ["auto", "iddfs", "astar", "idastar", "greedy", "dfs"] {
            let answer = solve(strategy, None);
            let Some(solution) = answer.solution() else {
                prop_assert!(
                    shortest.is_none() && matches!(answer.verdict, Verdict::Unsolvable(_)),
                    "{strategy:?}"
                );
                continue;
            };
            prop_assert!(answer.is_shortest() || matches!(strategy, "greedy" | "dfs"));
            prop_assert!(
                if answer.is_shortest() {
                    answer.length() == shortest
                } else {
                    answer.length() >= shortest
                },
                "{strategy:?}"
            );
            let replayed = level.puzzle.replay(&solution.moves().join(" ")).unwrap();
            prop_assert!(
                replayed.end().is_solved(metric)
                    && Some(replayed.length(metric)) == answer.length()
            );
        }
        if let Some(shortest @ 2..) = shortest {
            prop_assert_eq!(solve("dfs", Some(shortest)).length(), Some(shortest));
            let is_cut_off = matches!(
                solve("dfs", Some(shortest - 1)).verdict,
                Verdict::GaveUp { limit: Limit::Depth, .. }
            );
            prop_assert!(is_cut_off);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn on_traffic(text in traffic::jams().prop_map(|jam| jam.yaml())) {
        agrees_with_bfs(&text)?;
    }

    #[test]
    fn on_blocks(text in blocks::trays()) {
        agrees_with_bfs(&text)?;
    }

    #[test]
    fn on_tiles(text in tiles::boards(&[(2, 2), (2, 3), (4, 2)], 16)) {
        agrees_with_bfs(&text)?;
    }

    #[test]
    fn on_planks(text in planks::swamps()) {
        agrees_with_bfs(&text)?;
    }
}

#[test]
fn the_random_levels_are_not_trivial() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let kinds = [
        traffic::jams().prop_map(|jam| jam.yaml()).boxed(),
        blocks::trays().boxed(),
        planks::swamps().boxed(),
    ];
    for levels in kinds {
        let mut length = || {
            solve_with(&level(&levels.new_tree(&mut runner).unwrap().current()), |_| ()).length()
        };
        let lengths: Vec<_> = (0..200).map(|_| length()).collect();
        assert!(
            lengths.contains(&None)
                && lengths.iter().filter(|length| **length >= Some(3)).count() >= 20,
            "{lengths:?}"
        );
    }
}

#[test]
fn only_a_proof_says_shortest() {
    let desk = Desk::new();
    assert!(
        desk.ok("solve level32.txt --search greedy").out.starts_with("Level 32: A solution in ")
    );
    let cut_off = desk
        .fails("solve level32.txt --search dfs --depth-limit 36 --format json", 1, "--depth-limit")
        .json()
        .remove(0);
    assert_eq!(
        [&cut_off["status"], &cut_off["limit"], &cut_off["lower_bound"]],
        [&json!("gave-up"), &json!("depth"), &json!(37)]
    );
    desk.fails("solve level32.txt --depth-limit 36", 2, "--depth-limit needs --search dfs");
}

#[test]
fn stats_have_every_figure() {
    let desk = Desk::new();
    let stats = desk
        .ok("solve level32.txt --search idastar --stats --format json")
        .json()
        .remove(0)["stats"]
        .take();
    for figure in ["expanded", "generated", "stored", "backtracks", "depth", "memory", "time"] {
        assert!(stats[figure].as_f64() > Some(0.0), "{figure}");
        assert!(desk.ok("solve level32.txt --stats").out.contains(figure));
    }
}

#[test]
fn compare_has_a_row_for_each_choice() {
    let desk = Desk::new();
    let table = desk.ok("compare samples.yaml --level eight --search bfs,dfs,astar --depth-limit 5,9 --heuristic misplaced,tables").out;
    let rows: Vec<_> = table
        .lines()
        .skip(2)
        .map(|row| (row[..20].trim(), row[20..].split("  ").next().unwrap()))
        .collect();
    assert_eq!(
        rows.iter().map(|(name, _)| *name).collect::<Vec<_>>(),
        [
            "bfs",
            "dfs to 5",
            "dfs to 5 reversed",
            "dfs to 9",
            "dfs to 9 reversed",
            "astar misplaced",
            "astar tables"
        ]
    );
    assert_eq!(
        [rows[0].1, rows[1].1, rows[6].1],
        ["7, shortest", "depth limit, ≥7", "7, shortest"]
    );
    assert_eq!(desk.ok("compare level32.txt --format json").json().len(), 8);
    assert!(
        desk.ok("compare level32.txt --format csv --search bfs")
            .out
            .contains("\nbfs,,,false,solved,37,true,")
    );
    desk.fails("compare samples.yaml --level rapids", 2, "no strategies to compare");
}
