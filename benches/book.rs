//! This benchmark times the making of books: `cargo bench --bench book`.
//!
//! It first builds the example book in three editions, from its file and its kept levels to the
//! bytes of its two PDFs. It then measures how much longer a book takes if its solutions are
//! explained, or are shown by stages.

use std::time::{Duration, Instant};

use stepbook::{
    BookFile, BookOptions, Designer, Document, Event, FileType, Input, Language, ProjectError,
    Solutions, Solver, Template,
};

const EXAMPLE_BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gridlock/book.yaml");
/// How often each edition is built. The median counts.
const BUILDS: usize = 5;
/// How often each form of solutions is timed beside the plain one. The median ratio counts.
const COMPARISONS: usize = 15;

/// One timed build of the example book.
struct Build {
    time: Duration,
    /// The number of pages, without the cover.
    pages: usize,
}

/// The times of one book with plain diagrams, and with another form of solutions.
struct Comparison {
    plain: Duration,
    other: Duration,
}

impl Comparison {
    fn ratio(&self) -> f64 {
        self.other.div_duration_f64(self.plain)
    }
}

fn main() {
    report_edition("English", Language::English, None);
    report_edition("Polish", Language::Polish, None);
    report_edition("large print", Language::English, Some("large-print"));

    let mut explained = book_options(Solutions::Diagrams);
    explained.explain = true;
    report_extra_time("--explain", &explained);
    report_extra_time("--solutions stages", &book_options(Solutions::Stages));
}

/// Prints how long an edition of the example book takes. `layer` names a built-in template.
fn report_edition(edition: &str, language: Language, layer: Option<&str>) {
    let mut builds: Vec<_> = (0..BUILDS).map(|_| build_example(language, layer)).collect();
    builds.sort_by_key(|build| build.time);
    let Build { time, pages } = builds[BUILDS / 2];
    println!("{edition}, {pages} pages and the cover: median {time:.2?}; target 5s");
}

fn build_example(language: Language, layer: Option<&str>) -> Build {
    let started = Instant::now();
    let file = BookFile::load(EXAMPLE_BOOK, Some(language)).expect("the example is sound");
    let mut template = file.template.clone();
    if let Some(name) = layer {
        let layer = Template::named(name).expect("it is built in");
        template = template.with_layer(layer).with_paper("8.5x11in".parse().expect("a paper"));
    }
    let designer = file.designer(template).expect("it names no font");

    let observe = |event: Event| {
        assert!(!matches!(event, Event::Generating { .. }), "the levels exist");
        Ok::<_, ProjectError>(())
    };
    let made = file.project.build(&Solver::default(), &designer, observe).expect("it builds");
    encode_pdf(&made.book);
    encode_pdf(made.cover.as_ref().expect("it has a cover"));
    Build { time: started.elapsed(), pages: made.book.page_count() }
}

/// Prints how much longer the starter pack's book takes with these options than with plain
/// diagrams.
fn report_extra_time(flags: &str, options: &BookOptions) {
    let plain_options = book_options(Solutions::Diagrams);

    // The two are timed in turns, since the machine's speed drifts.
    let mut comparisons = Vec::new();
    for _ in 0..COMPARISONS {
        let plain = time_starter_book(&plain_options);
        let other = time_starter_book(options);
        comparisons.push(Comparison { plain, other });
    }
    comparisons.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));

    let median = &comparisons[COMPARISONS / 2];
    println!(
        "@starter with {flags}: {:.1?} against {:.1?}, {:.2} times; target 1.5",
        median.other,
        median.plain,
        median.ratio(),
    );
}

fn book_options(solutions: Solutions) -> BookOptions {
    let mut options = BookOptions::default();
    options.solutions = solutions;
    options
}

/// The time from the unsolved starter pack to the bytes of its book.
fn time_starter_book(options: &BookOptions) -> Duration {
    let started = Instant::now();
    let solved = Solver::default().solve_input(&Input::Pack("starter".into())).expect("a pack");
    let book = Designer::default().book(&solved, options).expect("it can be laid out");
    encode_pdf(&book);
    started.elapsed()
}

/// Encodes a document, and throws the bytes away.
fn encode_pdf(document: &Document) {
    for bytes in FileType::Pdf.encode(document) {
        bytes.expect("it can be written");
    }
}
