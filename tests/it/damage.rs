//! No bytes make a reader panic or hang.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use stepbook::{Input, Product, ReadOptions, to_yaml};

use crate::formats::examples;
use crate::support::*;

/// A level that is read can be written, and an error names its file.
fn assert_levels_or_errors(input: &Input, name: &str, from: Option<&str>) {
    let mut options = ReadOptions::default();
    options.from = from.map(|name| name.parse().unwrap());
    let entries: Vec<_> = input.levels(&options).collect();
    assert!(!entries.is_empty());
    for entry in entries {
        match entry {
            Ok(level) => drop(to_yaml(&[level]).unwrap()),
            Err(bad) => assert!(
                !bad.errors.is_empty()
                    && bad.errors.iter().all(|error| error.report(false).contains(name))
            ),
        }
    }
}

fn formats() -> impl Strategy<Value = Option<&'static str>> {
    let flag = Product::QUICK
        .flags()
        .into_iter()
        .find(|flag| flag.flag.as_deref() == Some("from"))
        .unwrap();
    let names: Vec<_> = flag.choices().iter().map(|choice| choice.name).collect();
    prop::option::weighted(0.3, select(names))
}

fn sound_files() -> Vec<String> {
    examples()
        .into_iter()
        .map(|(_, text)| text)
        .chain([LEVEL_32, SAMPLES].map(str::to_owned))
        .collect()
}

#[test]
fn a_level_with_odd_marks_can_be_written_or_is_refused() {
    let heading = Input::Text("7\u{a0}\u{1}: A title\nxx.\n...".into());
    assert_levels_or_errors(&heading, "<text>", None);
    assert_levels_or_errors(&Input::Text("##a-*./b#".into()), "<text>", Some("gnome"));
}

proptest! {
 #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn damaged_files_give_levels_or_placed_errors(
        sound in select(sound_files()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, "[-:;#|>&*\\[\\]{}'\"\\\\ \t\r\n.,/@xaoKPA0-9é橫\u{a0}\u{85}]{0,3}"), 1..6),
        from in formats(),
    ) {
        let mut text: Vec<char> = sound.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len());
            text.splice(start..(start + removed).min(text.len()), inserted.chars());
        }
        assert_levels_or_errors(&Input::Text(text.into_iter().collect()), "<text>", from);
    }

    #[test]
    fn any_bytes_give_levels_or_placed_errors(bytes in prop::collection::vec(any::<u8>(), 0..200), from in formats()) {
        let file = tempfile::Builder::new().prefix("noise").tempfile().unwrap();
        std::fs::write(&file, bytes).unwrap();
        assert_levels_or_errors(&Input::Path(file.path().into()), "noise", from);
    }
}
