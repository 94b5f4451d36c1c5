//! The notices for what the command and the app hold.

use std::process::Command;

use crate::support::*;

#[test]
fn every_crate_that_is_shipped_has_its_notice() {
    let notices = Desk::new().ok("licences").out;
    let mut tree = Command::new(env!("CARGO"));
    // The packer only runs while the app is built, so nothing of it is shipped.
    tree.args("tree --locked --workspace --exclude stepbook-web-packer".split(' '));
    tree.args("--edges normal --prefix none --format {p}".split(' '));
    let tree = finish(tree.current_dir(env!("CARGO_MANIFEST_DIR")), b"");
    assert!(tree.out.lines().count() > 100, "{}", tree.err);
    for line in tree.out.lines().filter(|line| !line.is_empty() && !line.starts_with("stepbook")) {
        let (name, rest) = line.split_once(" v").unwrap();
        let version = rest.split(' ').next().unwrap();
        assert!(notices.contains(&format!("`{name} {version}`")), "run licences/generate: {line}");
    }
    assert!(notices.contains("Bitstream") && notices.contains("The Literata Project Authors"));
}

#[test]
fn the_command_holds_no_colour_profile_of_adobe() {
    let binary = std::fs::read(env!("CARGO_BIN_EXE_stepbook")).unwrap();
    let has = |text: &[u8]| binary.windows(text.len()).any(|part| part == text);
    assert!(has(b"DejaVu") && !has(b"Coated FOGRA39"));
}
