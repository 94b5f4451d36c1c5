//! The flags that choose levels.

use crate::support::*;

fn chosen(desk: &Desk, arguments: &str) -> Vec<(String, u64)> {
    let results = desk.ok(&format!("solve {arguments} --format json")).json();
    results
        .iter()
        .map(|result| {
            (result["id"].as_str().unwrap().to_owned(), result["length"].as_u64().unwrap())
        })
        .collect()
}

#[test]
fn length_and_difficulty_keep_just_the_levels_that_fit() {
    let desk = Desk::new();
    let all = chosen(&desk, "@starter");
    let those = |fits: fn(u64) -> bool| {
        all.iter().filter(|(_, length)| fits(*length)).cloned().collect::<Vec<_>>()
    };
    assert_eq!(
        chosen(&desk, "@starter --length 20..25,40.."),
        those(|length| matches!(length, 20..=25 | 40..))
    );
    assert_eq!(
        chosen(&desk, "@starter --difficulty beginner,GRAND-MASTER"),
        those(|length| !(10..35).contains(&length))
    );
    assert_eq!(chosen(&desk, "level32.txt --difficulty grand-master").len(), 1);
    desk.fails("solve @starter --length 90..", 2, "no level is found with --length 90..");
}

#[test]
fn a_sample_depends_on_its_seed_alone() {
    let desk = Desk::new();
    let sample = |flags| chosen(&desk, &format!("@starter --length 10.. --sample 8 {flags}"));
    let first = sample("--seed 1 --jobs 1");
    assert!(first.len() == 8 && first.iter().all(|(_, length)| *length >= 10));
    assert_eq!(first, sample("--seed 1 --jobs 4"));
    assert_ne!(first, sample("--seed 2"));
    assert!(desk.ok("solve level32.txt --sample 2").err.contains("has only 1"));
}

#[test]
fn sorting_comes_before_renumbering() {
    let sorted = chosen(&Desk::new(), "@classics --level 1..4 --sort length --renumber");
    assert_eq!(
        sorted,
        [("1", 23), ("2", 37), ("3", 59), ("4", 81)].map(|(id, length)| (id.to_owned(), length))
    );
}

#[test]
fn unique_leaves_out_a_level_renamed_mirrored_or_a_few_moves_on() {
    let desk = Desk::new();
    let mirrored: Vec<_> = BOARD_32.split('/').rev().collect();
    let boards = [
        BOARD_32.to_owned(),
        BOARD_32.replace('a', "g"),
        mirrored.join("/"),
        "aaocc./..ob../xxob../deeffp/d..k.p/hh.k.p".to_owned(),
        "...a../...a../xx.a../....../....../......".to_owned(),
    ];
    desk.write("a.txt", boards.join("\n"));
    assert_eq!(
        chosen(&desk, "a.txt --unique --target x"),
        [("1".to_owned(), 37), ("5".to_owned(), 2)]
    );
}

#[test]
fn a_database_is_trusted_until_a_level_is_chosen() {
    let desk = Desk::new();
    let line = |moves: u32, board: &str| format!("{moves:02} {board} 14\n");
    let (sound, bent) =
        ("oooBoooooBooAAoBoooooooooooooooooooo", "ooBBoooooBooAAoBoooooooooooooooooooo");
    // The bent cars are never looked at, and the line that claims 7 moves has 2.
    desk.write("a.txt", [line(9, bent).repeat(500), line(7, sound), line(2, sound)].concat());
    assert_eq!(
        chosen(&desk, "a.txt --length 2..7 --sample 5"),
        [("501".to_owned(), 2), ("502".to_owned(), 2)]
    );
    desk.fails("solve a.txt --length 7", 2, "no level is found");
    desk.fails("solve a.txt --length 9 --sample 1", 2, "car B bends");
}

#[test]
fn a_repeated_id_is_a_warning_and_for_check_an_error() {
    let desk = Desk::new();
    desk.write("a.txt", format!("{LEVEL_32}\n{LEVEL_32}"));
    assert!(desk.ok("solve a.txt").err.contains("the id 32 is repeated"));
    desk.fails("check a.txt", 2, "the id 32 is repeated");
    assert_eq!(desk.ok("solve a.txt --renumber").err, "");
}
