//! A book's generated levels are never lost, and stay with their chapters.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stepbook::{BookFile, Event, ProjectError, Solver};

use crate::support::*;

const KEPT: &str = "book.levels.yaml";

#[derive(Clone, Debug)]
struct Chapter {
    /// What the test knows it by, whatever its title is.
    key: usize,
    title: String,
    length: u32,
    count: usize,
}

fn chapter(title: &str, count: usize) -> Chapter {
    Chapter { key: 0, title: title.into(), length: 5, count }
}

fn book(chapters: &[Chapter]) -> String {
    let line = |Chapter { title, length, count, .. }: &Chapter| {
        format!(
            "- {{title: {title}, generate: {{length: {length}, count: {count}, curate: false}}}}\n"
        )
    };
    format!("solutions: none\nchapters:\n{}", String::from_iter(chapters.iter().map(line)))
}

/// The boards of each chapter of a book that has been built, and so has nothing more to keep.
fn boards(desk: &Desk, name: &str) -> Vec<BTreeSet<String>> {
    let project = BookFile::load(desk.path(name), None).unwrap().project;
    let observe = |event: Event| {
        assert!(!matches!(event, Event::Keep { .. }), "{event:?}");
        Ok::<_, ProjectError>(())
    };
    let (solved, options) = project.solve(&Solver::default(), observe).unwrap();
    let mut boards = solved.iter().map(|(level, _)| board_of(level));
    options.chapters.iter().map(|own| boards.by_ref().take(own.count).collect()).collect()
}

fn built(desk: &Desk, name: &str, chapters: &[Chapter]) -> Vec<BTreeSet<String>> {
    desk.write(name, book(chapters));
    desk.ok(&format!("build {name}"));
    boards(desk, name)
}

/// A build with one more chapter that fails, or that is killed on its way.
fn interrupt(desk: &Desk, chapters: &[Chapter], dice: &mut ChaCha8Rng) {
    let hopeless = Chapter { length: 90, ..chapter("Hopeless", 1) };
    desk.write("book.yaml", book(&[chapters, &[hopeless]].concat()));
    if dice.random_bool(0.5) {
        desk.fails("build --timeout 1", 1, "the time ran out");
    } else {
        let mut child = desk.stepbook("build").stderr(std::process::Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(dice.random_range(0..400)));
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn no_edit_of_a_book_file_loses_a_puzzle_or_a_comment() {
    let seed = std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let desk = Desk::new();
    // With two lengths only, most chapters share their recipe with another.
    let new =
        |key: usize| Chapter { key, length: 5 + key as u32 % 2, ..chapter(&format!("No{key}"), 2) };
    let mut chapters: Vec<_> = (0..4).map(new).collect();
    let mut removed: Vec<Chapter> = Vec::new();
    let mut had = HashMap::<usize, BTreeSet<String>>::new();
    let mut before = String::new();
    for step in 4..64 {
        let index = dice.random_range(0..chapters.len());
        match dice.random_range(0..6) {
            0 => chapters.shuffle(&mut dice),
            1 => chapters[index].title = format!("Renamed{step}"),
            2 => chapters[index].count = dice.random_range(1..6),
            3 if chapters.len() > 1 => removed.push(chapters.remove(index)),
            4 if !removed.is_empty() => chapters.insert(index, removed.remove(0)),
            _ => {
                // A new chapter may take over the levels of one that was removed.
                removed.retain(|old| old.length != new(step).length);
                chapters.insert(index, new(step));
            }
        }
        if dice.random_bool(0.2) {
            interrupt(&desk, &chapters, &mut dice);
        }
        let now = built(&desk, "book.yaml", &chapters);
        let text = desk.text(KEPT);
        assert!(text.starts_with(&before), "step {step} rewrote the file");
        for (chapter, boards) in chapters.iter().zip(&now) {
            assert_eq!(boards.len(), chapter.count, "step {step}: {chapter:?}");
            let earlier = had.insert(chapter.key, boards.clone()).unwrap_or_default();
            assert!(
                earlier.is_subset(boards) || boards.is_subset(&earlier),
                "step {step}: {chapter:?}\n{text}"
            );
        }
        let distinct = BTreeSet::from_iter(now.iter().flatten());
        assert_eq!(distinct.len(), chapters.iter().map(|own| own.count).sum::<usize>());
        before = text + &format!("# The author's remark on step {step}") + ["", "\n"][step % 2];
        desk.write(KEPT, &before);
    }
}

#[test]
fn a_file_without_records_gives_each_chapter_its_own_and_then_records_them() {
    let desk = Desk::new();
    let [apple, zebra] = ["Apple", "Zebra"].map(|title| chapter(title, 2));
    let first = built(&desk, "book.yaml", &[apple.clone(), zebra.clone()]);
    let kept = desk.text(KEPT);
    let bare = kept.lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\r\n"));
    desk.write(KEPT, String::from_iter(bare));
    assert_eq!(built(&desk, "book.yaml", &[apple.clone(), zebra.clone()]), first);
    assert!(built(&desk, "book.yaml", &[zebra, apple]).iter().rev().eq(&first));
}

#[test]
fn the_authors_edits_and_own_levels_stay() {
    let desk = Desk::new();
    desk.write(KEPT, SAMPLES);
    built(&desk, "book.yaml", &[chapter("Apple", 3)]);
    let kept = desk.text(KEPT);
    assert!(kept.starts_with(SAMPLES));

    // The last puzzle is deleted, and the file is saved as UTF-16.
    let last = kept.rfind("- id:").unwrap();
    let edited = kept[..last].to_owned() + &kept[last + kept[last..].find('#').unwrap()..];
    let utf16 =
        format!("\u{feff}{edited}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    desk.write(KEPT, utf16);
    assert_eq!(built(&desk, "book.yaml", &[chapter("Apple", 3)])[0].len(), 2);
    assert_eq!(built(&desk, "book.yaml", &[chapter("Apple", 5)])[0].len(), 4);
    assert!(desk.text(KEPT).starts_with(&edited));

    desk.write(KEPT, LEVEL_32);
    desk.fails("build", 1, "no longer plain YAML");
    assert_eq!(desk.text(KEPT), LEVEL_32);
}

#[test]
fn a_copy_of_a_book_file_has_the_puzzles_of_the_original() {
    let desk = Desk::new();
    // Neither the raised count nor the new order would give these puzzles again.
    built(&desk, "book.yaml", &[chapter("Apple", 2), chapter("Zebra", 3)]);
    let original = built(&desk, "book.yaml", &[chapter("Zebra", 3), chapter("Apple", 3)]);
    assert_eq!(built(&desk, "de.yaml", &[chapter("Zebu", 3), chapter("Apfel", 3)]), original);

    let raised = [chapter("Zebra", 3), chapter("Apple", 4)];
    assert_eq!(built(&desk, "key.yaml", &raised), built(&desk, "book.yaml", &raised));

    let first = original[0].first().unwrap().replace('/', "\n    ");
    desk.write(KEPT, desk.text(KEPT).replace(&first, &BOARD_32.replace('/', "\n    ")));
    assert!(desk.ok("build book.yaml").err.contains("keeps other levels"));
    desk.fails("build key.yaml", 2, "differ from those in book.levels.yaml");
    desk.ok("build key.yaml --draft");
}

#[test]
fn a_copy_that_is_made_again_follows_the_renamed_chapters() {
    let desk = Desk::new();
    let two = |titles: [&str; 2]| titles.map(|title| chapter(title, 2));
    built(&desk, "book.yaml", &two(["A", "B"]));
    built(&desk, "key.yaml", &two(["A", "B"]));
    built(&desk, "book.yaml", &two(["B", "A"]));
    let renamed = built(&desk, "book.yaml", &two(["B2", "A2"]));
    assert_eq!(built(&desk, "key.yaml", &two(["B2", "A2"])), renamed);

    // The original now gives a title that the copy knows to the puzzles of another chapter.
    built(&desk, "book.yaml", &[chapter("Other", 2), chapter("A2", 2)]);
    built(&desk, "book.yaml", &[chapter("Other", 2), chapter("B2", 2)]);
    desk.write("key.yaml", desk.text("book.yaml"));
    desk.fails("build key.yaml", 2, "differ from those in book.levels.yaml");
}

#[test]
fn a_chapter_finds_its_levels_in_every_language() {
    let desk = Desk::new();
    let [apple, zebra] =
        ["{en: Apple, de: Apfel}", "{en: Zebra, de: Zebu}"].map(|at| chapter(at, 2));
    let first = built(&desk, "book.yaml", &[apple.clone(), zebra.clone()]);
    desk.write("book.yaml", book(&[zebra, apple]));
    desk.ok("build --language de");
    assert!(boards(&desk, "book.yaml").iter().rev().eq(&first));
}

#[test]
fn a_chapter_that_is_cut_short_says_so() {
    let desk = Desk::new();
    desk.write("book.yaml", "chapters:\n- generate: {length: 8..9, count: 3}");
    let project = BookFile::load(desk.path("book.yaml"), None).unwrap().project;
    let mut options = stepbook::SolveOptions::default();
    options.timeout = Some(Duration::from_secs(3));
    options.jobs = 1.try_into().ok();
    // A third of the pool is enough to fill the chapter. From there on, the clock is let run out.
    let mut is_told = false;
    let observe = |event: Event| {
        match event {
            Event::Generating { done: 1.., .. } => std::thread::sleep(Duration::from_secs(3)),
            Event::Diagnostic(told) => is_told |= told.cause().contains("the time ran out"),
            _ => {}
        }
        Ok::<_, ProjectError>(())
    };
    project.solve(&Solver::new(options), observe).unwrap();
    assert!(is_told);
}
