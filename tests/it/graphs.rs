//! `stepbook graph`

use crate::support::*;

fn lines_with<'a>(text: &'a str, parts: &[&str]) -> Vec<&'a str> {
    text.lines().filter(|line| parts.iter().all(|part| line.contains(part))).collect()
}

fn value<'a>(line: &'a str, key: &str) -> &'a str {
    line.split_once(&format!("{key}: \"")).unwrap().1.split('"').next().unwrap()
}

#[test]
fn gdl_marks_the_shortest_path_from_the_start_to_the_goal() {
    let desk = Desk::new();
    desk.ok("32 --gdl");
    let gdl = desk.text("solution32.gdl");
    let (nodes, path) = (lines_with(&gdl, &["node:"]), lines_with(&gdl, &["edge:", "green"]));
    assert_eq!(value(nodes[0], "label"), BOARD_32.replace('/', r"\n"));
    let (mut at, mut moves) = (value(nodes[0], "title"), Vec::new());
    while let Some(edge) = path.iter().find(|edge| value(edge, "sourcename") == at) {
        at = value(edge, "targetname");
        moves.push(value(edge, "label"));
    }
    assert_eq!(moves.join(" "), MOVES_32);
    let goals = lines_with(&gdl, &["node:", "cyan"]);
    assert!(goals.len() == 1 && value(goals[0], "title") == at);
    assert_eq!(lines_with(&gdl, &["edge:", "class: 1"]).len(), nodes.len() - 1);
    assert!(gdl.contains("hidden: 2") && !lines_with(&gdl, &["edge:", "class: 2"]).is_empty());
}

#[test]
fn a_title_stays_text_in_gdl() {
    let gdl =
        Desk::new().ok(r#"graph level32.txt --title 'a" } \' --depth 1 --format gdl -o -"#).out;
    assert_eq!(gdl.lines().nth(1), Some(r#"  title: "a\" } \\""#));
}

#[test]
fn a_large_search_is_cut_to_the_neighbourhood_of_the_path_and_says_so() {
    let ran = Desk::new().ok("graph @classics --level 2 --max-states 600 --format dot -o -");
    assert!(
        ran.err.contains("more than 600 positions") && ran.out.contains("more than 600 positions")
    );
    assert!((82..=600).contains(
        &(lines_with(&ran.out, &["[label="]).len()
            - lines_with(&ran.out, &["->", "[label="]).len())
    ));
    assert_eq!(lines_with(&ran.out, &["->", "color=green"]).len(), 81);
}

#[test]
fn depth_keeps_the_first_moves() {
    // The gap is in the middle of a side, so there are three moves, and five more after those.
    let ran = Desk::new().ok("graph @classics --level 6 --depth 2 -o -");
    assert!(ran.err.contains("The 9 positions within 2 moves"), "{}", ran.err);
    let cut = Desk::new().ok("graph @classics --level 6 --depth 9 --max-states 8 -o -");
    assert!(cut.err.contains("The 4 positions within 1 move"), "{}", cut.err);
}

#[test]
fn the_kinds_that_have_moves_have_graphs() {
    let desk = Desk::new();
    for id in ["two-leave-left", "odd-blocks", "eight", "swamp"] {
        let svg = desk.ok(&format!("graph samples.yaml --level {id} -o -")).out;
        assert!(roxmltree::Document::parse(&svg).is_ok() && svg.contains("Shortest solution"));
    }
    desk.fails("graph samples.yaml --level rapids", 2, "edges");
}
