//! A run that a signal ends leaves no file, and loses no solution.

use std::os::unix::process::ExitStatusExt;

use crate::support::*;

/// Sends signals to a run that has begun to write its hundred pages, and gives the one that ended it.
fn ended_by(ignored: Option<&str>, signals: &[&str]) -> Option<i32> {
    let desk = Desk::new();
    let trap = ignored.map(|signal| format!("trap \"\" {signal};")).unwrap_or_default();
    let script = format!("-c '{trap} exec \"$0\" book starter --dpi 600 -o pages/a.png'");
    let mut child =
        desk.command("sh", &script).arg(env!("CARGO_BIN_EXE_stepbook")).spawn().unwrap();
    while !desk.path("pages").exists() || desk.list("pages").is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    for signal in signals {
        desk.tool("sh", &format!("-c 'kill -{signal} {}'", child.id()));
    }
    let ended = child.wait().unwrap().signal();
    assert_eq!(desk.list("."), [""; 0]);
    ended
}

#[test]
fn a_signal_leaves_no_file() {
    for (signal, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        // Tests in the background, or under `nohup`, pass some signals on as ignored.
        let probe = Desk::new().command("sh", &format!("-c 'kill -{signal} $$'")).status().unwrap();
        let signals = [signal, "TERM"];
        match probe.signal() {
            Some(_) => assert_eq!(ended_by(None, &signals[..1]), Some(number)),
            None => assert_eq!(ended_by(None, &signals), Some(15)),
        }
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT"] {
        assert_eq!(ended_by(Some(signal), &[signal, "TERM"]), Some(15), "{signal}");
    }
}

/// GNU `env` undoes it if the tests themselves ignore the signal.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_takes_the_best_solution_so_far() {
    let desk = Desk::new();
    desk.write("attic.yaml", crate::hard_trays::ATTIC);
    let interrupted_after = |tenths: u64| {
        let mut command = desk.command("env", "--default-signal=INT");
        command.arg(env!("CARGO_BIN_EXE_stepbook"));
        command.args("solve attic.yaml --any --timeout 0 --format moves -o best.txt".split(' '));
        let mut child = command.spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100 * tenths));
        desk.tool("sh", &format!("-c 'kill -INT {}'", child.id()));
        child.wait().unwrap()
    };
    // Before the first solution it ends the program, so it comes ever later.
    let mut ends = (0..10).map(|doublings| interrupted_after(5 << doublings));
    assert_eq!(ends.find(|end| end.signal().is_none()).map(|end| end.code()), Some(Some(0)));
    let moves = std::fs::read_to_string(desk.path("best.txt")).unwrap();
    let end = level(crate::hard_trays::ATTIC).puzzle.after(&moves).unwrap();
    assert!(end.is_solved(stepbook::Metric::Moves), "{moves}");
}
