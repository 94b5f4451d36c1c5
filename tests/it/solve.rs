//! `stepbook solve`

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

/// Solvable, unsolvable, bad, solvable.
const MIXED: &str = "a:\n3x1\nxx.\n\nb:\n3x1\nxx#\n\nc:\nxx.\nq..\n\nd:\n3x1\n.xx\n";

/// No solution, but far too many positions to find that out.
fn endless() -> String {
    let lanes = ('a'..='n').chain(['x']).map(|car| format!("{car}{car}{}o", ".".repeat(20)));
    lanes.collect::<Vec<_>>().join("/")
}

#[test]
fn text_has_a_heading_and_five_moves_to_a_line() {
    let out = Desk::new().ok("solve level32.txt").out;
    assert!(
        out.starts_with("Level 32: Shortest solution: 37 moves.\nbd1 cl1 pu3 fr1 ku1\nhr4 "),
        "{out}"
    );
    assert!(out.ends_with("\nbu1 xr5\n"));
}

#[test]
fn json_follows_the_contract() {
    let mut result = Desk::new().ok("solve level32.txt --format json").json().remove(0);
    let stats = result.as_object_mut().unwrap().remove("stats").unwrap();
    let moves: Vec<_> = MOVES_32.split(' ').collect();
    let expected = json!({"id": "32", "kind": "traffic", "status": "solved", "metric": "moves", "length": 37, "optimal": true, "moves": moves});
    assert_eq!(result, expected);
    assert!(stats["generated"].as_u64() > stats["expanded"].as_u64());
}

#[test]
fn a_bad_level_is_reported_and_keeps_its_line() {
    let desk = Desk::new();
    desk.write("mixed.txt", MIXED);
    assert_eq!(
        desk.fails("solve mixed.txt --format moves", 2, "mixed.txt:11:1").out,
        "xr2\n\n\nxr1\n"
    );
    let results = desk.run("solve mixed.txt --format json").json();
    assert_eq!(
        results.iter().map(|result| &result["status"]).collect::<Vec<_>>(),
        ["solved", "unsolvable", "invalid", "solved"]
    );
    assert_eq!(results[2]["error"], "mixed.txt:11:1: car q is only one cell long");
    desk.fails("solve mixed.txt --level a,b --format moves", 1, "Level b: No solution");
    assert_eq!(desk.ok("solve mixed.txt --level d,a --format moves").out, "xr2\nxr1\n");
    desk.fails("solve mixed.txt --level a,z", 2, "there is no level z");
}

#[test]
fn csv_keeps_a_formula_as_text() {
    let desk = Desk::new();
    desk.write(
        "a.yaml",
        "kind: traffic\ntitle: '=SUM(A1,\"x\")'\ndifficulty: Easy\nboard: xx./...",
    );
    let expected = "id,title,difficulty,length,board,moves,kind,status,metric,optimal,goal\n\
        1,\"'=SUM(A1,\"\"x\"\")\",Easy,1,xx./...,xr2,traffic,solved,moves,true,\n";
    assert_eq!(desk.ok("solve a.yaml --format csv").out, expected);
}

#[test]
fn hints_go_on_from_the_moves_so_far() {
    let desk = Desk::new();
    assert_eq!(
        desk.ok(&format!("solve --board {BOARD_32} --after 'BD1, cl1' --hint 3 --format moves"))
            .out,
        "pu3 fr1 ku1\n"
    );
    assert_eq!(
        desk.ok("solve level32.txt --hint 1").out,
        "Level 32: Shortest solution: 37 moves. The next move:\nbd1\n"
    );
    assert_eq!(
        desk.ok(&format!("solve level32.txt --after '{MOVES_32}'")).out,
        "Level 32: Already solved.\n"
    );
    desk.fails(
        "solve level32.txt --after 'bd1 bd1'",
        2,
        "move 2, `bd1`: car b runs into car f at row 4, column 4",
    );
    // In the classic notation a car at the edge has not left yet.
    assert_eq!(
        desk.ok("solve --board xx../..../..../.... --after xr2 --format moves").out,
        "xr1\n"
    );
    assert_eq!(
        desk.ok("solve --board xx../..../..../.... --after xr2 --format moves --notation edge").out,
        "\n"
    );
}

#[test]
fn levels_come_from_folders_and_standard_input() {
    let desk = Desk::new();
    desk.write("pack/level10.txt", "xx../..../..../....");
    desk.write("pack/level2.txt", "xx./.../...");
    desk.write("pack/notes.md", "not a level");
    let ran =
        finish(&mut desk.stepbook("solve pack - --format moves --target x"), b".xx\n...\n...");
    assert_eq!((ran.status, &*ran.out), (0, "xr2\nxr3\nxr1\n"));
    assert_eq!(desk.ok("solve --board rr./.../... --target r --format moves").out, "rr2\n");
    desk.fails("solve missing.txt", 2, "missing.txt: there is no such file");
}

#[test]
fn a_limit_gives_up_and_never_claims_unsolvable() {
    for (flag, limit) in [("--timeout 20ms", "time"), ("--max-memory 1M --timeout 0", "memory")] {
        let ran = Desk::new().fails(
            &format!("solve --board {} --size 23x15 --format json {flag}", endless()),
            1,
            "Allow more with",
        );
        let result = &ran.json()[0];
        assert_eq!((&result["status"], &result["limit"]), (&json!("gave-up"), &json!(limit)));
        assert!(result["lower_bound"].is_u64());
    }
}

#[test]
fn results_do_not_depend_on_the_number_of_jobs() {
    let desk = Desk::new();
    let moves: Vec<_> = MOVES_32.split(' ').collect();
    let level = |count| {
        format!(
            "{}\n\n",
            desk.ok(&format!(
                "solve level32.txt --format csv --after '{}'",
                moves[..count].join(" ")
            ))
            .out
            .split(',')
            .nth(14)
            .unwrap()
        )
    };
    desk.write("many.txt", [0, 30, 10].map(level).concat().repeat(300));
    // The memory is enough for any one search, but not for two of the longest.
    let results = ["1", "4"].map(|jobs| {
        desk.ok(&format!("solve many.txt --format json --max-memory 400K --jobs {jobs}"))
    });
    assert_eq!(results[0].out, results[1].out);
    assert_eq!(
        results[0].json().iter().skip(897).map(|result| &result["length"]).collect::<Vec<_>>(),
        [37, 7, 27]
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    desk.write("many.txt", format!("{BOARD_32}\n").repeat(3000));
    for command in
        ["solve many.txt", "check many.txt many.txt", "sheet level32.txt --format ps -o -"]
    {
        let mut child =
            desk.stepbook(command).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{command}");
    }
}
