//! Any bytes give levels that can be written and read back, or errors that can be shown.
//!
//! `FORMAT` names the grammar to try beside the search for one. The last byte chooses the options.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use stepbook::{Input, ReadOptions, to_yaml};

static FORMAT: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("FORMAT").ok());

fn options(choice: u8) -> ReadOptions {
    let mut options = ReadOptions::default();
    if choice & 1 == 0 {
        options.from = FORMAT.as_ref().map(|name| name.parse().expect("a format"));
    }
    match choice >> 4 {
        8 => options.target = Some("A".into()),
        9 => options.goal = Some("xx./...".into()),
        10 => options.size = Some((usize::from(choice >> 1 & 7), 6)),
        11 => options.empty = Some(" ".into()),
        12 => options.empty = Some("@".into()),
        13 => options.kind = "blocks".parse().ok(),
        14 => options.kind = "tiles".parse().ok(),
        15 => options.guess = true,
        _ => {}
    }
    options
}

fuzz_target!(|data: &[u8]| {
    let Some((choice, bytes)) = data.split_last() else { return };
    let input = Input::Bytes { name: "fuzzed".into(), bytes: bytes.to_vec() };
    let entries: Vec<_> = input.levels(&options(*choice)).collect();
    assert!(!entries.is_empty());
    for entry in entries {
        let told = match entry {
            Ok(level) => {
                to_yaml(std::slice::from_ref(&level)).expect("a level can be written");
                level.notes
            }
            Err(bad) => {
                assert!(!bad.errors.is_empty());
                bad.errors
            }
        };
        assert!(told.iter().all(|error| error.report(false).contains("fuzzed")));
    }
});
