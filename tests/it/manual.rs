//! The manual says what the program does.
//!
//! Each page is followed in an empty folder: a block with a name after its language is saved under
//! that name, and each `sh` block is run.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = ["docs", "docs/kinds"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let paths = docs.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    paths
        .chain([root.join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn commands() -> Vec<String> {
    let help = Desk::new().ok("--help").out;
    let lines =
        help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names = lines
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

#[cfg(unix)]
#[track_caller]
fn run_in_shell(desk: &Desk, script: &str) {
    let binary = quoted(env!("CARGO_BIN_EXE_stepbook"));
    let script = format!("stepbook() {{ {binary} \"$@\"; }}\n{script}");
    let ran = finish(desk.command("sh", "-ec").arg(&script), b"");
    assert_eq!(ran.status, 0, "{script}\n{}", ran.err);
}

#[cfg(unix)]
#[test]
fn the_commands_and_files_in_the_manual_work() {
    let mut scripts = 0;
    for (path, page) in pages() {
        let desk = Desk::new();
        desk.write("levels/level32.txt", LEVEL_32);
        desk.write("photo.jpg", TOY_PHOTO);
        for (words, block) in code_blocks(&page) {
            match words.split_once(' ') {
                Some((_, name)) => desk.write(name, block),
                None if words == "yaml" => assert_eq!(errors(block), [""; 0], "{}", path.display()),
                None if words == "sh" => {
                    run_in_shell(
                        &desk,
                        &block.replace("cargo run --", "stepbook").replace("cargo ", "# "),
                    );
                    scripts += 1;
                }
                None => {}
            }
        }
    }
    assert!(scripts > 10);
}

#[cfg(unix)]
#[test]
fn every_command_has_examples_that_work() {
    assert!(commands().len() > 10);
    for command in commands() {
        let desk = Desk::new();
        let help = desk.ok(&format!("{command} --help")).out;
        let examples: Vec<_> =
            help.lines().filter(|line| line.starts_with("  stepbook ")).collect();
        assert!(!examples.is_empty(), "{command}");
        desk.write("level.txt", LEVEL_32);
        desk.write("photo.jpg", TOY_PHOTO);
        desk.write("post.md", include_str!("../../examples/strategy/posts/level-32.md"));
        run_in_shell(&desk, &examples.join("\n"));
    }
}

/// PowerShell takes `@name` for a variable and braces for code, cmd.exe knows no single quotes,
/// and neither it nor zsh at its prompt has comments.
#[test]
fn the_commands_in_the_manual_mean_the_same_in_every_shell() {
    let (desk, pages) = (Desk::new(), pages());
    let helps = commands().into_iter().map(|command| desk.ok(&format!("{command} --help")).out);
    let blocks = pages.iter().flat_map(|(_, page)| code_blocks(page));
    let scripts = blocks.filter(|(words, _)| *words == "sh").map(|(_, block)| block.to_owned());
    let text = String::from_iter(helps.chain(scripts).map(|text| text + "\n"));
    let lines = text
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("stepbook ") || line.starts_with("cargo "));
    for line in lines {
        let unquoted: String = line.split('"').step_by(2).collect();
        assert!(!unquoted.contains(['@', '\'', '\\', '{', '(', '&', '<', ';', '#']), "{line}");
        assert!(!line.contains(['$', '`', '%']), "{line}");
    }
}

#[test]
fn the_manual_and_the_man_page_name_every_flag() {
    let (desk, manual) =
        (Desk::new(), pages().into_iter().map(|(_, page)| page).collect::<String>());
    let man = desk.ok("man").out.replace(r"\-", "-");
    for command in commands().into_iter().chain([String::new()]) {
        let help = desk.ok(&format!("{command} -h")).out;
        let options = help.lines().filter(|line| line.trim_start().starts_with('-'));
        let flags =
            options.filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")));
        for flag in flags.filter_map(|flag| flag.split([',', '[', ']']).next()) {
            assert!(manual.contains(flag) && man.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (path, page) in pages() {
        // What stands in backticks is an example.
        let prose: String = page.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        let images = page.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        for target in links.chain(images) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}
