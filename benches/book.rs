//! How long the example book takes, from its file and its kept levels to the bytes of its two PDFs,
//! and what explaining adds to a book: `cargo bench --bench book`.

use std::time::{Duration, Instant};

use stepbook::{
    BookFile, BookOptions, Designer, Event, FileType, Input, Language, ProjectError, Solutions,
    Solver, Template,
};

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gridlock/book.yaml");
const RUNS: usize = 5;

fn main() {
    for (edition, language, layer) in [
        ("English", Language::English, None),
        ("Polish", Language::Polish, None),
        ("large print", Language::English, Some("large-print")),
    ] {
        let mut runs: Vec<_> = (0..RUNS).map(|_| build(language, layer)).collect();
        runs.sort();
        let (median, pages) = runs[RUNS / 2];
        println!("{edition}, {pages} pages and the cover: median {median:.2?}; target 5s");
    }
    let plain = (Solutions::Diagrams, false);
    for (name, form) in [
        ("--explain", (Solutions::Diagrams, true)),
        ("--solutions stages", (Solutions::Stages, false)),
    ] {
        // In turns, since the machine's speed drifts.
        let mut runs: Vec<_> = (0..3 * RUNS).map(|_| [plain, form].map(starter)).collect();
        runs.sort_by(|a, b| a[1].div_duration_f64(a[0]).total_cmp(&b[1].div_duration_f64(b[0])));
        let [before, after] = runs[runs.len() / 2];
        let ratio = after.div_duration_f64(before);
        println!(
            "@starter with {name}: {after:.1?} against {before:.1?}, {ratio:.2} times; target 1.5"
        );
    }
}

/// From the pack to the bytes of its PDF.
fn starter((solutions, explain): (Solutions, bool)) -> Duration {
    let (started, mut options) = (Instant::now(), BookOptions::default());
    (options.solutions, options.explain) = (solutions, explain);
    let solved = Solver::default().solve_input(&Input::Pack("starter".into())).expect("a pack");
    let book = Designer::default().book(&solved, &options).expect("it can be laid out");
    FileType::Pdf.encode(&book).for_each(|bytes| drop(bytes.expect("it can be written")));
    started.elapsed()
}

fn build(language: Language, layer: Option<&str>) -> (Duration, usize) {
    let started = Instant::now();
    let file = BookFile::load(BOOK, Some(language)).expect("the example is sound");
    let layer = layer.map(|name| Template::named(name).expect("it is built in"));
    let template = layer.into_iter().fold(file.template.clone(), Template::with_layer);
    let designer = file.designer(template).expect("it names no font");
    let observe = |event: Event| {
        assert!(!matches!(event, Event::NewLevel), "the levels exist");
        Ok::<_, ProjectError>(())
    };
    let made = file.project.build(&Solver::default(), &designer, observe).expect("it builds");
    for document in [&made.book, made.cover.as_ref().expect("it has a cover")] {
        FileType::Pdf.encode(document).for_each(|bytes| drop(bytes.expect("it can be written")));
    }
    (started.elapsed(), made.book.page_count())
}
