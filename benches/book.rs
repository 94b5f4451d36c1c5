//! How long the example book takes, from its file and its kept levels to the bytes of its two PDFs:
//! `cargo bench --bench book`.

use std::time::{Duration, Instant};

use stepbook::{BookFile, Event, FileType, Language, ProjectError, Solver, Template};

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
