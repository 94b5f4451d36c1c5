//! Booklets: what the user is told, and that their sheets fold into the book.

use crate::support::*;

/// The width of a page of a booklet on A4, in points.
const PAGE_WIDTH: f64 = 420.9;

/// The lines of the left and of the right page on one side of a sheet. The mark on a fold is turned,
/// and so has no `x`.
fn halves(svg: &str) -> [Vec<String>; 2] {
    let document = roxmltree::Document::parse(svg).unwrap();
    let mut halves = [Vec::new(), Vec::new()];
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        if let Some(x) = text.attribute("x") {
            let is_right = x.parse::<f64>().unwrap() > PAGE_WIDTH;
            halves[usize::from(is_right)].push(text.text().unwrap().to_owned());
        }
    }
    halves
}

/// Prints a booklet of `starter`, folds so many sheets at a time, and stacks what was folded. This
/// gives the lines of each page in the order in which a reader turns them.
fn folded(flags: &str, sheets_per_signature: usize) -> Vec<Vec<String>> {
    let desk = Desk::new();
    desk.ok(&format!("book starter --impose booklet --paper a4 {flags} -o sides/a.svg"));
    let read = |name: &String| halves(&desk.text(&format!("sides/{name}")));
    let sides = Vec::from_iter(desk.list("sides").iter().map(read));

    let mut pages = Vec::new();
    for signature in sides.chunks(2 * sheets_per_signature) {
        // Each sheet is wrapped around those that were printed after it.
        let mut inner = Vec::new();
        for sheet in signature.chunks(2).rev() {
            let [[last, first], [second, last_but_one]] = sheet else { panic!("half a sheet") };
            inner = [vec![first, second], inner, vec![last_but_one, last]].concat();
        }
        pages.extend(inner.into_iter().cloned());
    }
    pages
}

#[test]
fn several_signatures_fold_back_into_page_order() {
    let in_one = folded("--signature 100", 100);
    let numbered =
        in_one.iter().zip(1..).filter(|(page, number)| page.contains(&format!("{number}")));
    assert!(in_one.len() > 64 && numbered.count() >= in_one.len() - 4);

    assert_eq!(folded("", 4), in_one);
    assert_eq!(folded("--signature 5", 5), in_one);
    assert_ne!(folded("--signature 5", 4), in_one);
}

#[test]
fn the_fold_of_each_signature_has_its_number() {
    let sides = Desk::new().pages("book starter --impose booklet --signature 6");
    let marks = sides.iter().enumerate().filter_map(|(index, lines)| {
        Some((index, lines.iter().find(|line| line.starts_with("Signature"))?.as_str()))
    });
    assert_eq!(
        Vec::from_iter(marks),
        [(0, "Signature 1 of 3"), (12, "Signature 2 of 3"), (24, "Signature 3 of 3")]
    );
}

#[test]
fn a_booklet_tells_how_to_print_and_bind_it() {
    let desk = Desk::new();
    let booklet = "book starter --impose booklet";
    for (flags, advice) in [
        ("--level 1..4 --solutions strings", ["8 pages on 2 sheets", "short edge", "staple it"]),
        ("--flip long", ["long edge", "5 signatures of 4 sheets (the last has 2)", "sew or glue"]),
    ] {
        let told = desk.ok(&format!("{booklet} {flags}")).err;
        assert!(advice.iter().all(|words| told.contains(words)), "{told}");
        assert!(!told.contains("warning"), "{told}");
    }
    let told = desk.ok(&format!("{booklet} --signature 100 --playset")).err;
    assert!(told.contains("too thick"), "{told}");
    assert_eq!(desk.list("output"), ["starter-book-playset.pdf", "starter-book.pdf"]);
    desk.fails("book starter --signature 4", 2, "--impose");
}
