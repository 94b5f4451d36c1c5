//! The built-in packs.

use stepbook::{Grade, Input, Metric};

use crate::promises::*;
use crate::support::{Desk, LEVEL_32, pack, solve_by};

#[test]
fn every_pack_is_solved_and_ours_rise_evenly_through_the_grades() {
    for name in Input::packs() {
        let levels = pack(name);
        let lengths: Vec<_> = levels.iter().map(shortest).collect();
        if name == "classics" {
            assert_eq!(lengths, [37, 81, 59, 23, 40, 31, 2, 12]);
            continue;
        }
        if ["junior", "sampler"].contains(&name) {
            continue;
        }
        assert!(levels.len() >= 12 && lengths.is_sorted(), "{name}: {lengths:?}");
        for (nth, (level, length)) in levels.iter().zip(lengths).enumerate() {
            let grade = Grade::ALL[nth * Grade::ALL.len() / levels.len()];
            assert_eq!(level.id, (nth + 1).to_string());
            assert_eq!(level.puzzle.kind().grade(length), grade, "{name} {}", level.id);
            assert_eq!(level.difficulty.as_deref(), Some(grade.name()), "{name} {}", level.id);
        }
    }
}

#[test]
fn the_starter_pack_has_sixty_levels_for_the_toy_and_reaches_forty_moves() {
    let levels = pack("starter");
    assert_eq!(levels.len(), 60);
    assert!(shortest(&levels[59]) >= 40);
    levels.iter().for_each(assert_fits_the_traffic_toy);
    levels.iter().for_each(assert_needs_every_car_and_wall);
    assert_no_two_alike(&levels);
}

#[test]
fn the_other_packs_keep_the_promises_of_their_kinds() {
    assert_no_two_alike(&pack("blocks"));
    pack("planks").iter().for_each(assert_fits_the_plank_toy);
    pack("edges").iter().for_each(assert_one_solution);
}

#[test]
fn the_curated_traffic_packs_fit_the_toy_need_an_insight_and_repeat_no_other() {
    let [junior, deck] = ["junior", "deck"].map(pack);
    assert_eq!([junior.len(), deck.len()], [24, 40]);
    let lengths: Vec<_> = junior.iter().map(shortest).collect();
    assert!(lengths.is_sorted() && lengths[0] <= 3 && lengths[23] <= 12, "{lengths:?}");
    for level in junior.iter().chain(&deck) {
        assert!(shortest(level) < 5 || !is_routine(level), "{}", board(level));
        assert_fits_the_traffic_toy(level);
    }
    assert_no_two_alike(&[junior, deck, pack("starter")].concat());
}

#[test]
fn the_klotski_pack_is_for_a_real_set() {
    let levels = pack("klotski");
    assert_eq!(levels.len(), 40);
    levels.iter().for_each(assert_is_a_klotski_set);
    assert_no_two_alike(&levels);
}

#[test]
fn the_sampler_has_each_kind_at_each_grade() {
    let levels = pack("sampler");
    let kinds = ["traffic", "blocks", "tiles", "planks", "edges"];
    let wanted = Grade::ALL.into_iter().flat_map(|grade| kinds.map(|kind| (grade, kind)));
    assert_eq!(levels.len(), 25);
    for ((level, (grade, kind)), id) in levels.iter().zip(wanted).zip(1..) {
        assert_eq!((level.puzzle.kind().name(), level.id.parse()), (kind, Ok(id)));
        assert_eq!(level.difficulty.as_deref(), Some(grade.name()));
        assert_eq!(
            level.puzzle.kind().grade(solve_by(Metric::Moves, level).length().unwrap()),
            grade
        );
    }
}

#[test]
fn levels_lists_the_packs() {
    let listed = Desk::new().ok("levels").out;
    let rows: Vec<Vec<_>> = listed.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), 1 + Input::packs().count());
    assert_eq!(rows[1], ["@starter", "60", "traffic", "Starter", "pack"]);
    assert_eq!(rows[6][..3], ["@classics", "8", "mixed"]);
}

#[test]
fn a_pack_stands_in_for_a_file_unless_a_file_has_its_name() {
    let desk = Desk::new();
    desk.ok("@starter --level 1");
    assert_eq!(desk.list("output"), ["starter.pdf"]);
    desk.fails("solve @startre", 2, "the built-in ones are @starter, @blocks");
    desk.write("@starter", LEVEL_32);
    assert_eq!(desk.ok("solve @starter --format json").json()[0]["id"], "32");
}
