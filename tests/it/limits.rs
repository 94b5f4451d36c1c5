//! The limits hold at the size limit. These tests count bytes and work, and `benches/limits.rs` time.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use stepbook::{Limit, Monitor, SolveOptions, Solver, Template, Verdict};

use crate::fast_paths::car_park;
use crate::largest;
use crate::support::*;

fn desk() -> Desk {
    let desk = Desk::new();
    largest::levels().iter().for_each(|(name, level)| desk.write(&format!("{name}.yaml"), level));
    desk
}

/// A run in which the system refuses more than so many MiB of data, which would abort it.
#[cfg(target_os = "linux")]
fn status_within(memory: u32, desk: &Desk, arguments: &str) -> Option<i32> {
    let mut shell = desk.command("sh", "-c");
    shell.arg(format!("ulimit -d {}; exec \"$0\" {arguments}", memory << 10));
    shell.arg(env!("CARGO_BIN_EXE_stepbook")).output().unwrap().status.code()
}

#[cfg(target_os = "linux")]
#[test]
fn searches_and_maps_keep_to_their_memory() {
    let desk = desk();
    for (command, status) in [
        ("solve blocks.yaml", 1),
        ("solve blocks.yaml --any", 1),
        ("solve blocks.yaml --search dfs", 1),
        ("solve planks-crowded.yaml --metric steps --unique", 1),
        ("solve tiles.yaml --any", 1),
        ("solve edges.yaml --all", 1),
        ("graph blocks.yaml -o a.svg", 1),
        ("graph blocks.yaml -o a.dot", 1),
        ("graph traffic.yaml --search bfs -o a.dot", 1),
        ("graph tiles.yaml --any --depth 30 -o a.svg", 1),
    ] {
        let limited = format!("{command} --max-memory 130M --timeout 0");
        assert_eq!(status_within(200, &desk, &limited), Some(status), "{command}");
    }
}

/// Each solution takes about 230 MB.
#[cfg(target_os = "linux")]
#[test]
fn long_solutions_do_not_pile_up() {
    let command =
        format!("solve {}--any --jobs 1 --sort length --format moves", "tiles.yaml ".repeat(3));
    assert_eq!(status_within(450, &desk(), &command), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_picture_takes_little_memory() {
    let desk = desk();
    let moves = "32u 32d ".repeat(70);
    let rows =
        (0..32).map(|row| Vec::from_iter((0..32).map(|at| (row * 32 + at).to_string())).join(" "));
    desk.write("near.txt", Vec::from_iter(rows).join("\n"));
    for command in [
        format!("diagram near.txt --goal blank-first --solution '{moves}' --strip -o a.svg"),
        "diagram level32.txt --width 7000 -o a.png".to_owned(),
    ] {
        assert_eq!(status_within(100, &desk, &command), Some(0), "{command}");
    }
}

#[test]
fn too_much_to_draw_is_refused_before_anything_is_written() {
    let desk = desk();
    for (command, message) in [
        ("diagram tiles.yaml --any --strip 1..2000", "pictures of this board can hold 292 moves"),
        ("diagram tiles.yaml --any --each", "pictures of this board can hold 292 moves"),
        ("diagram tiles.yaml --any --animate", "pictures of this board can hold 292 moves"),
        ("sheet tiles.yaml --any", "the limit for printing it so is 292"),
        ("cards tiles.yaml --any", "the limit for printing it so is 20000"),
        ("diagram level32.txt --width 4000 -o output/a.gif", "limit for so many moves is 8.00"),
    ] {
        desk.fails(command, 2, message);
        assert!(!desk.path("output").exists(), "{command}");
    }
}

#[test]
fn a_key_has_a_diagram_for_each_move_and_so_the_limit_for_diagrams() {
    // On a board of 16×16, each tile is a third of the way round from its place.
    let tiles = (0..255).map(|place| (place + 85) % 255 + 1).chain([0]);
    let tiles: Vec<_> = tiles.map(|tile| tile.to_string()).collect();
    let rows: Vec<_> = tiles.chunks(16).map(|row| row.join(" ")).collect();
    let desk = Desk::new();
    desk.write("far.txt", rows.join("\n"));
    desk.fails("book far.txt --any --solutions only", 2, "the limit for printing it so is 1171");
}

#[test]
fn an_image_of_more_than_100_megapixels_is_refused_by_its_header() {
    let (desk, mut header) = (Desk::new(), Vec::new());
    let mut writer = png::Encoder::new(&mut header, 11_000, 10_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    desk.write("logo.png", header);
    desk.write("mine.yaml", "images: {logo: logo.png}");
    let message = "logo.png has 11000×10000 pixels, and the limit is 100 megapixels";
    desk.fails("sheet level32.txt --template mine.yaml", 2, message);
}

#[test]
fn a_search_looks_at_its_limits_within_one_wide_expansion() {
    for (name, text) in largest::levels()
        .into_iter()
        .filter(|(name, _)| ["blocks", "planks-crowded"].contains(name))
    {
        let monitor = Monitor::with_progress(|progress| match progress.expanded {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        let answer = solve_with(&level(&text), |options| options.monitor = monitor);
        assert!(
            matches!(answer.verdict, Verdict::GaveUp { limit: Limit::Cancelled, .. }),
            "{name}"
        );
        assert!(answer.stats.expanded < 256, "{name}: {:?}", answer.stats);
    }
}

#[test]
fn a_map_ends_at_its_most_positions_even_within_one_move() {
    let desk = Desk::new();
    desk.write("blocks.yaml", &largest::levels()[1].1);
    let dot =
        desk.run("graph blocks.yaml --max-memory 100M --format gdl --max-states 5000 -o -").out;
    assert_eq!(dot.matches("node:").count(), 1);
}

/// With its memory, A* wins on these boards. Without, the planner does, and has other moves.
#[test]
fn a_crowded_search_does_not_fall_back_to_other_moves() {
    let levels = Vec::from_iter((0..24).map(|seed| car_park(8, 60, seed)));
    let moves = |jobs, max_memory| {
        let mut options = SolveOptions::default();
        (options.jobs, options.max_memory) = (NonZeroUsize::new(jobs), max_memory);
        let solved = Solver::new(options).solve_levels(levels.clone()).unwrap();
        Vec::from_iter(solved.iter().map(|(_, answer)| answer.solution().map(|it| it.moves())))
    };
    let alone = moves(1, 1 << 21);
    assert_ne!(alone, moves(1, 1 << 18));
    assert_eq!(alone, moves(12, 1 << 21));
}

#[test]
fn a_long_solution_that_was_not_kept_comes_in_its_turn() {
    let (tiles, mut options) = (level(&largest::levels()[2].1), SolveOptions::default());
    (options.any, options.jobs) = (true, NonZeroUsize::new(3));
    let mut lengths = Vec::new();
    let take =
        |solved: Result<(_, stepbook::Answer), _>| solved.map(|(_, it)| lengths.push(it.length()));
    Solver::new(options).solve_all(vec![tiles; 3].into_iter().map(Ok), take).unwrap();
    assert!(lengths[0] > Some(90_000) && lengths == [lengths[0]; 3], "{lengths:?}");
}

#[test]
fn an_edge_puzzle_that_is_given_up_on_needs_no_moves() {
    let hard = level(&largest::levels()[6].1);
    let answer = solve_with(&hard, |options| options.timeout = Some(std::time::Duration::ZERO));
    assert_eq!(Template::default().summary(&answer), "The search ran out of time.");
}

#[test]
fn a_count_that_overflows_is_not_printed_as_a_number() {
    let said = desk().run("solve edges.yaml --all --max-memory 200M").out;
    assert!(said.contains("Too many solutions to count: over 10¹⁹.") && !said.contains("18446"));
}
