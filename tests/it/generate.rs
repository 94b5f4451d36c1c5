//! `stepbook generate` and `stepbook --random`.

use stepbook::Grade;

use crate::promises::*;
use crate::support::{Desk, entries, finish, generate, level, levels_of};

const KINDS: [&str; 5] = ["traffic", "blocks", "tiles", "planks", "edges"];

#[test]
fn every_kind_has_its_lengths_in_the_range_with_ids_and_grades() {
    for kind in KINDS {
        let levels = generate(&format!("--kind {kind} --length 9..12 --count 4"));
        let ids: Vec<_> = levels.iter().map(|level| level.id.as_str()).collect();
        assert_eq!(ids, ["1", "2", "3", "4"]);
        let lengths: Vec<_> = levels.iter().map(shortest).collect();
        assert!(lengths.is_sorted() && lengths[0] >= 9 && lengths[3] <= 12, "{kind} {lengths:?}");
        assert!(lengths[0] < lengths[3], "{kind} {lengths:?}");
        for (level, length) in levels.iter().zip(lengths) {
            assert_eq!(level.puzzle.kind().name(), kind);
            assert_eq!(level.difficulty.as_deref(), Some(level.puzzle.kind().grade(length).name()));
        }
    }
}

#[test]
fn several_grades_or_ranges_share_the_levels() {
    let grades = |flags| -> Vec<_> {
        generate(flags).iter().map(|level| level.puzzle.kind().grade(shortest(level))).collect()
    };
    let [easy, hard] = [Grade::Beginner, Grade::Advanced];
    assert_eq!(grades("--difficulty advanced,Beginner --count 4"), [easy, easy, hard, hard]);
    assert_eq!(grades("--kind edges --count 5"), Grade::ALL);
    // No 8-puzzle is long enough for the last grade.
    assert_eq!(grades("--kind tiles --size 3 --count 4"), Grade::ALL[..4]);
    let lengths: Vec<_> = generate("--length 12,..3 --count 2").iter().map(shortest).collect();
    assert_eq!(lengths, [3, 12]);
}

#[test]
fn traffic_fits_the_toy_and_needs_every_car() {
    let levels = generate("--length 15..25 --count 8");
    levels.iter().for_each(assert_fits_the_traffic_toy);
    levels.iter().for_each(assert_needs_every_car_and_wall);
}

#[test]
fn walls_are_there_if_asked_for_and_each_is_needed() {
    for level in generate("--walls 2 --length 8..16 --count 5") {
        assert!((1..=2).contains(&board(&level).matches('#').count()), "{}", board(&level));
        assert_needs_every_car_and_wall(&level);
    }
}

#[test]
fn no_position_that_a_level_can_reach_is_harder() {
    let traffic = generate("--length 6..12 --count 3");
    let blocks = generate("--kind blocks --size 4 --length 10..20 --count 3");
    traffic.iter().chain(&blocks).for_each(assert_starts_farthest);
}

#[test]
#[should_panic(expected = "reaches a harder position")]
fn a_level_that_starts_halfway_is_not_taken_for_the_hardest() {
    assert_starts_farthest(&level("kind: traffic\nboard: ..../xx../...a/...a"));
}

#[test]
fn no_two_levels_are_alike_even_where_few_exist() {
    assert_no_two_alike(&generate("--size 5 --length 4..6 --count 30"));
    assert_no_two_alike(&generate("--kind blocks --size 4 --length 10..20 --count 12"));
    // All but one of the twelve positions of a 2×2 board are a few moves from each other.
    let flags = "generate --kind tiles --size 2 --length 5..6 --count 2 --timeout 1 -o -";
    assert_eq!(entries(&Desk::new().fails(flags, 1, "more that repeated them").out).len(), 1);
}

#[test]
fn planks_fit_the_toy() {
    generate("--kind planks --length 3..14 --count 8").iter().for_each(assert_fits_the_plank_toy);
}

#[test]
fn edge_puzzles_have_one_solution_in_every_style() {
    let levels = generate("--kind edges --length 4..16 --count 24");
    levels.iter().for_each(assert_one_solution);
    for fit in ["same", "opposite", "tabs"] {
        assert!(levels.iter().any(|level| keys(level)["match"] == fit), "{fit}");
    }
}

#[test]
fn size_is_columns_and_rows() {
    let one = |flags: &str| generate(&format!("--count 1 --length 8..20 --kind {flags}")).remove(0);
    for (kind, size, rows, columns) in
        [("traffic", "8x5", 5, 8), ("blocks", "5x4", 4, 5), ("tiles", "4x2", 2, 4)]
    {
        let board = board(&one(&format!("{kind} --size {size}")));
        assert_eq!(board.split('/').map(str::len).collect::<Vec<_>>(), vec![columns; rows]);
    }
    for (flags, size) in [("planks --size 6x5", [6, 5]), ("edges --size 2x5", [2, 5])] {
        assert_eq!(keys(&one(flags))["size"], serde_yaml::Value::from(&size[..]));
    }
}

#[test]
fn the_seed_decides_the_pack_and_jobs_do_not() {
    let desk = Desk::new();
    for kind in KINDS {
        let pack = |flags: &str| {
            desk.ok(&format!("generate --kind {kind} --length 8..10,12..15 --count 4 -o - {flags}"))
                .out
        };
        let first = pack("--seed 1 --jobs 1");
        assert_eq!(first, pack("--seed 1 --jobs 5"), "{kind}");
        let boards = |pack: &str| levels_of(pack).iter().map(board).collect::<Vec<_>>();
        assert_ne!(boards(&first), boards(&pack("--seed 2")), "{kind}");
    }
}

#[test]
fn a_pack_records_the_command_that_makes_it_again() {
    let desk = Desk::new();
    desk.ok(
        "generate --size 5x6 --walls --difficulty beginner --count 3 --title \"Ann's #1\" -j 2",
    );
    let names = desk.list("output");
    let pack = String::from_utf8(desk.read(&format!("output/{}", names[0]))).unwrap();
    let command = pack.lines().next().unwrap().strip_prefix("# stepbook ").unwrap();
    let seed = names[0].strip_prefix("traffic-").unwrap().strip_suffix(".yaml").unwrap();
    assert!(command.contains(&format!("--seed {seed} ")) && !command.contains("-j"), "{command}");
    assert_eq!(desk.ok(&format!("{command} -o -")).out, pack);
    assert_eq!(levels_of(&pack)[0].pack.as_deref(), Some("Ann's #1"));
    assert_eq!(
        finish(&mut desk.stepbook("solve - --format json"), pack.as_bytes()).json().len(),
        3
    );
}

#[test]
fn a_request_that_cannot_be_met_keeps_what_it_found_and_says_how_close_it_came() {
    let desk = Desk::new();
    let flags = "generate --size 4 --seed 1 --timeout 1.5 -o pack.yaml --count 2 --length";
    desk.fails(&format!("{flags} 90.."), 1, "found 0 of 2 with length 90..; the nearest miss had");
    assert_eq!(desk.list(""), [""; 0]);
    desk.fails(&format!("{flags} 3..5,90..99"), 1, "found 0 of 1 with length 90..99");
    let pack = String::from_utf8(desk.read("pack.yaml")).unwrap();
    assert!(pack.contains("# The time ran out"));
    assert!(matches!(levels_of(&pack).iter().map(shortest).collect::<Vec<_>>()[..], [3..=5]));
}

#[test]
fn bad_requests_are_refused_at_once() {
    let desk = Desk::new();
    for (flags, message) in [
        ("--length 25..20", "write 20..25"),
        ("--length many", "as in 30, 20..25 or 40.."),
        ("--length 0", "at least one move"),
        ("--length 5 --difficulty expert", "--difficulty: this does not go with --length"),
        ("--count 0", "not a number from 1"),
        ("--count 10001", "from 1 to 10000 levels"),
        ("--size 9", "from 4×4 to 8×8, and not 9×9"),
        ("--size big", "as in 6x6"),
        ("--kind edges --size 0x3", "from 2×2 to 8×8"),
        ("--walls 5", "at most 4 walls"),
        ("--kind tiles --walls", "not generated with walls"),
        ("--kind edges --size 3 --length 12", "this frame holds 9"),
        ("--kind edges --length 7", "frames hold 4, 6, 8, 9,"),
        ("--kind tiles --pieces klotski", "not generated with the pieces of klotski"),
        ("--pieces klotski --size 5", "need its own board, of 4×5"),
        ("--goal spiral", "not generated with a choice of goal"),
        ("--kind tiles --goal snake", "one of ordered, blank-first, spiral, and not `snake`"),
        ("--exclude nowhere.yaml", "nowhere.yaml"),
        ("--kind chess", "use one of: traffic, blocks"),
        ("-o pack.pdf", "a pack is a .yaml file"),
    ] {
        desk.fails(&format!("generate {flags}"), 2, message);
    }
    assert_eq!(desk.list(""), [""; 0]);
}

#[test]
fn random_prints_a_new_level_and_its_shortest_solution() {
    let desk = Desk::new();
    let ran = desk.ok("--random");
    let (text, moves) = ran.out.split_once("\n\n").unwrap();
    let level = level(text);
    assert_fits_the_traffic_toy(&level);
    assert!(level.puzzle.replay(moves).unwrap().end().is_solved(stepbook::Metric::Moves));
    assert_eq!(moves.split_whitespace().count() as u32, shortest(&level));
    assert!(desk.read("solution-random.ps").starts_with(b"%!PS"));
    let again = desk.ok(&format!("generate --length 15..30 --count 1 --seed {} -o -", level.id));
    assert_eq!(board(&levels_of(&again.out)[0]), board(&level));
    desk.fails("--random level32.txt", 2, "--random takes no level file");
}
