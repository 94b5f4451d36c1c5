//! `--exclude`, and bands that run dry.

use crate::promises::*;
use crate::support::*;

const SMALL: &str = "generate --size 5 --length 4..6";

#[test]
fn a_second_volume_repeats_nothing_of_the_first() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --count 15 --seed 1 -o 'volume 1.yaml'"));
    let first = levels_of(&desk.text("volume 1.yaml"));
    let second =
        desk.ok(&format!("{SMALL} --count 15 --seed 1 --exclude 'volume 1.yaml' -o -")).out;
    assert_no_two_alike(&[first, levels_of(&second)].concat());
    let command = second.lines().next().unwrap().strip_prefix("# stepbook ").unwrap();
    assert_eq!(desk.ok(&format!("{command} -o -")).out, second);
}

#[test]
fn choosing_leaves_out_what_is_renamed_mirrored_or_a_few_moves_on() {
    let desk = Desk::new();
    let mirrored = "kind: traffic\nexit: left\nboard: zzbomm/..bo../...oxx/pffeed/p.k..d/p.k.hh";
    let moved = "aao.cc/..ob../xxob../deeffp/d..k.p/hh.k.p";
    desk.write("old/mirrored.yaml", mirrored.replace('z', "c"));
    desk.write("moved.txt", moved.replace('/', "\n"));
    for excluded in ["old", "moved.txt", "level32.txt"] {
        let ran =
            desk.ok(&format!("solve @classics --level 1,2 --exclude {excluded} --format json"));
        assert_eq!(Vec::from_iter(ran.json().iter().map(|own| own["id"].clone())), ["2"]);
        assert!(ran.err.contains("Left out 1 level that is like an excluded one"), "{}", ran.err);
    }
    desk.fails(
        "book level32.txt --exclude @classics",
        2,
        "no level is left once those of --exclude",
    );
}

#[test]
fn a_sample_is_drawn_from_what_is_left() {
    let desk = Desk::new();
    desk.ok("convert @starter --level 1..50 -o first.yaml");
    let drawn = desk.ok("solve @starter --exclude first.yaml --sample 10 --format json").json();
    let ids = drawn.iter().map(|own| own["id"].as_str().unwrap().parse::<u32>().unwrap());
    assert_eq!(Vec::from_iter(ids), Vec::from_iter(51..=60));

    desk.write("book.yaml", "chapters: [{levels: {from: starter, exclude: first.yaml}}]");
    assert!(desk.pages("build book.yaml")[0].contains(&"10 puzzles".to_owned()));
}

#[test]
fn an_excluded_file_that_cannot_be_read_stops_the_work_and_none_is_overwritten() {
    let desk = Desk::new();
    desk.write("bad.yaml", "kind: traffic\nboard: xx.a/....");
    for command in ["solve @starter", "book @starter --skip-bad", "cards @starter", "generate"] {
        let ran = desk.fails(&format!("{command} --exclude bad.yaml"), 2, "bad.yaml:2:");
        assert_eq!(ran.out, "");
    }
    assert_eq!(desk.list(""), ["bad.yaml"]);
    for command in ["generate --count 1", "convert @starter"] {
        assert_eq!(
            desk.run(&format!("{command} --exclude samples.yaml -o samples.yaml")).status,
            2
        );
        assert_eq!(desk.text("samples.yaml"), SAMPLES);
    }
}

#[test]
fn a_band_that_runs_dry_says_so_and_gives_up_without_a_time_limit() {
    let desk = Desk::new();
    let flags =
        "generate --size 4 --length 3 --count 500 --seed 1 --timeout 0 --exclude level32.txt -o -";
    let ran = desk.fails(flags, 1, "nothing new was left to find, and the pack is not full");
    assert_eq!(ran.err.matches("new levels are running out").count(), 1);
    assert!(ran.err.contains("try --walls or another --size"), "{}", ran.err);
    // The warning comes long before the end.
    let repeats = lazy_regex::regex!(r"and (\d+) more that repeated").captures_iter(&ran.err);
    let repeats: Vec<u32> = repeats.map(|found| found[1].parse().unwrap()).collect();
    assert!(repeats[0] * 10 < repeats[1], "{repeats:?}");
    assert!(!levels_of(&ran.out).is_empty() && !ran.out.contains("The time ran out"));

    desk.write("book.yaml", "chapters: [{generate: {size: 4, length: 3, count: 500}}]");
    desk.fails("build book.yaml --timeout 0", 1, "try `walls` or another `size`");
    assert_eq!(desk.ok(&format!("{SMALL} --count 10 --seed 1 -o -")).err, "");
}
