//! `generate --curate` and `--pieces`, and the measure of insight.

use std::collections::BTreeSet;

use stepbook::{Level, Metric};

use crate::promises::*;
use crate::support::*;

fn insight(level: &Level) -> f64 {
    solve_by(Metric::Moves, level).insight().unwrap()
}

#[test]
fn insight_is_the_surprisal_that_a_simple_player_finds_a_shortest_solution() {
    // Car a can clear the row only by going down 3. Of the 4 legal moves, he picks that one unless
    // he lapses; and then the exit, among 5.
    let chance: f64 = (0.9 + 0.1 / 4.0) * (0.9 + 0.1 / 5.0);
    let own = insight(&level("...a../...a../xx.a../....../....../......"));
    assert!((own + chance.log2()).abs() < 0.01, "{own}");

    let turned =
        "kind: traffic\nexit: left\ntarget: x\nboard: p.k.hh/p.k..d/pffeed/...oxx/..bo../ccboaa";
    assert_eq!(insight(&level(turned)), insight(&level(LEVEL_32)));
    // The hardest 8-puzzle takes 31 moves, and its tiles are 21 cells from home.
    assert_eq!(insight(&pack("classics")[5]), 5.0);
    assert_eq!(solve_by(Metric::Moves, &sample("nine-by-nine")).insight(), None);
    assert_eq!(solve_by(Metric::Steps, &level(LEVEL_32)).insight(), None);
}

#[test]
fn curated_traffic_needs_an_insight_and_rises_evenly() {
    let [plain, curated] =
        ["", "--curate"].map(|flag| generate(&format!("--length 6..11 --count 12 {flag}")));
    assert!(plain.iter().any(is_routine) && !curated.iter().any(is_routine));
    let order: Vec<_> = curated.iter().map(|level| (shortest(level), insight(level))).collect();
    assert!(order.is_sorted(), "{order:?}");
    // A level may be a move off its step, for the sake of a new idea.
    let steps = [6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11];
    assert!(order.iter().zip(steps).all(|(own, step)| own.0.abs_diff(step) <= 1), "{order:?}");
    let total = |levels: &[Level]| levels.iter().map(insight).sum::<f64>();
    assert!(total(&curated) > 1.3 * total(&plain), "{} {}", total(&curated), total(&plain));
    curated.iter().for_each(assert_fits_the_traffic_toy);
    assert_no_two_alike(&curated);
}

#[test]
fn a_curated_pack_of_any_kind_depends_only_on_its_command() {
    let desk = Desk::new();
    for kind in ["traffic", "blocks --size 4", "tiles", "planks", "edges"] {
        let first = desk
            .ok(&format!(
                "generate --kind {kind} --curate --length 8..9 --count 2 --seed 3 -j 1 -o -"
            ))
            .out;
        let command = first.lines().next().unwrap().strip_prefix("# stepbook ").unwrap();
        assert_eq!(desk.ok(&format!("{command} -j 4 -o -")).out, first, "{kind}");
        assert!(command.contains("--curate") && levels_of(&first).len() == 2);
    }
}

#[test]
fn curated_edge_puzzles_rise_in_effort_through_the_grades() {
    let levels = generate("--kind edges --curate --length 4..5,6..8,9..11,12..15 --count 8");
    let efforts =
        Vec::from_iter(levels.iter().map(|level| solve_by(Metric::Moves, level).stats.backtracks));
    assert!(efforts.is_sorted() && efforts[7] > 20 * efforts[0], "{efforts:?}");
    let grades = Vec::from_iter(levels.iter().map(|own| own.puzzle.kind().grade(shortest(own))));
    assert!(grades.is_sorted(), "{grades:?} {efforts:?}");
    levels.iter().for_each(assert_one_solution);
}

#[test]
fn curated_tiles_vary_in_size_and_goal_unless_those_are_given() {
    let variety = |flags: &str| {
        let levels = generate(&format!("--kind tiles --length 10..20 --count 9 {flags}"));
        let size = |level: &Level| {
            (
                board(level).split('/').count(),
                level.puzzle.board(stepbook::Template::default().theme())[0].len(),
            )
        };
        let goals =
            BTreeSet::from_iter(levels.iter().map(|level| level.puzzle.goal_name().unwrap()));
        (BTreeSet::from_iter(levels.iter().map(size)).len(), Vec::from_iter(goals).join(" "))
    };
    assert!(matches!(variety("--curate"), (4.., goals) if goals == "blank-first ordered spiral"));
    assert_eq!(variety("--curate --size 3 --goal spiral"), (1, "spiral".into()));
    assert_eq!(variety(""), (1, "ordered".into()));
}

#[test]
fn the_pieces_of_klotski_are_the_whole_set() {
    let levels = generate("--pieces klotski --count 5");
    levels.iter().for_each(assert_is_a_klotski_set);
    let grades = levels.iter().map(|level| level.puzzle.kind().grade(shortest(level)));
    assert_eq!(Vec::from_iter(grades), stepbook::Grade::ALL);
}

#[test]
fn a_book_file_curates_unless_it_says_otherwise() {
    let kept = |keys: &str| {
        let desk = Desk::new();
        desk.write(
            "book.yaml",
            format!("chapters: [{{generate: {{length: 7..8, count: 6{keys}}}}}]"),
        );
        desk.ok("build book.yaml");
        levels_of(&desk.text("book.levels.yaml"))
    };
    assert!(!kept("").iter().any(is_routine) && kept(", curate: false").iter().any(is_routine));
}

/// The order in which a solution moves its pieces, each of which is known by its first move.
fn order_of_pieces(level: &Level) -> Vec<usize> {
    let moves = moves_of(level);
    let pieces = Vec::from_iter(moves.split(' ').map(|own| &own[..1]));
    pieces.iter().map(|piece| pieces.iter().position(|own| own == piece).unwrap()).collect()
}

#[test]
fn the_easiest_curated_levels_differ_in_their_ideas() {
    let levels =
        generate("--curate --difficulty beginner,intermediate,advanced,expert --count 200");
    let orders = Vec::from_iter(levels.iter().map(order_of_pieces));
    let different = BTreeSet::from_iter(&orders[..50]).len();
    assert!(different >= 47, "{different}");
    assert_eq!(orders[0].len(), 6);

    let sorts_of_fact = |level: &Level| {
        let facts = solve_by(Metric::Moves, level).facts();
        BTreeSet::from_iter(facts.iter().map(|fact| fact.key().to_owned()))
    };
    let facts = Vec::from_iter(levels.iter().map(sorts_of_fact));
    for index in 1..levels.len() {
        assert!(orders[index - 1] != orders[index] && facts[index - 1] != facts[index], "{index}");
    }
    for level in levels.iter().step_by(20) {
        assert_starts_farthest(level);
        assert_needs_every_car_and_wall(level);
    }
}

#[test]
fn very_short_levels_keep_their_share_of_a_ramp_although_their_ideas_are_few() {
    let lengths =
        Vec::from_iter(generate("--curate --length 4..12 --count 60").iter().map(shortest));
    let count_up_to = |most| lengths.iter().filter(|length| **length <= most).count();
    assert!(count_up_to(4) >= 6 && count_up_to(7) >= 18 && count_up_to(9) >= 33, "{lengths:?}");
}
