//! What the PDF standard asks of a file's objects, and what it tells a printer.

use lopdf::{Dictionary, Document, Object};

use crate::support::*;

pub fn pdf(desk: &Desk, command: &str) -> Document {
    Document::load_mem(&desk.ok(&format!("{command} --format pdf -o -")).bytes).unwrap()
}

fn linked<'a>(pdf: &'a Document, from: &'a Dictionary, key: &str) -> Option<&'a Dictionary> {
    from.get_deref(key.as_bytes(), pdf).and_then(Object::as_dict).ok()
}

/// Checks `Count` all the way down.
fn descendants(pdf: &Document, item: &Dictionary) -> i64 {
    let children = std::iter::successors(linked(pdf, item, "First"), |it| linked(pdf, it, "Next"));
    let count = children.map(|child| 1 + descendants(pdf, child)).sum();
    assert_eq!(item.get(b"Count").and_then(Object::as_i64).unwrap_or(0), count);
    count
}

#[test]
fn annotations_are_indirect_and_the_outline_counts_all_descendants() {
    let pdf = pdf(&Desk::new(), "book starter --solutions strings");
    let lists =
        pdf.page_iter().filter_map(|id| pdf.get_dictionary(id).unwrap().get(b"Annots").ok());
    let annotations = Vec::from_iter(lists.flat_map(|list| list.as_array().unwrap()));
    assert!(annotations.len() > 120);
    for annotation in annotations {
        assert!(pdf.get_dictionary(annotation.as_reference().unwrap()).unwrap().has_type(b"Annot"));
    }
    assert!(descendants(&pdf, linked(&pdf, pdf.catalog().unwrap(), "Outlines").unwrap()) > 130);
}

#[test]
fn booklets_and_decks_ask_for_both_sides_of_the_paper() {
    let desk = Desk::new();
    for (command, edge) in [
        ("book level32.txt --impose booklet", Some("Short")),
        ("book level32.txt --impose booklet --flip long", Some("Long")),
        ("cards level32.txt", Some("Long")),
        ("cards --calibrate --flip short", Some("Short")),
        ("cards level32.txt --layout fold", None),
        ("sheet level32.txt", None),
    ] {
        let pdf = pdf(&desk, command);
        let preferences = linked(&pdf, pdf.catalog().unwrap(), "ViewerPreferences").unwrap();
        let wanted = edge.map(|edge| Object::from(format!("DuplexFlip{edge}Edge")));
        assert_eq!(preferences.get(b"Duplex").ok(), wanted.as_ref(), "{command}");
        let postscript = desk.ok(&format!("{command} --format ps -o -")).out;
        let tumble = postscript
            .split_once("/Duplex true /Tumble ")
            .map(|(_, rest)| rest.starts_with("true"));
        assert_eq!(tumble, edge.map(|edge| edge == "Short"), "{command}");
    }
}

#[test]
fn a_pdf_names_its_language() {
    for language in ["en", "en-US", "pl"] {
        let pdf = pdf(&Desk::new(), &format!("sheet level32.txt --lang {language}"));
        let named = lopdf::decode_text_string(pdf.catalog().unwrap().get(b"Lang").unwrap());
        assert_eq!(named.unwrap(), language);
    }
}

#[test]
#[ignore = "needs Ghostscript and poppler"]
fn ps2pdf_leaves_the_backs_of_a_deck_upside_down() {
    let desk = Desk::new();
    desk.ok("cards starter --level 1..9 --paper letter -o a.ps");
    desk.tool("ps2pdf", "a.ps a.pdf");
    let info = desk.tool("pdfinfo", "-f 1 -l 2 a.pdf");
    let turns = info.lines().filter_map(|line| Some(line.split_once("rot:")?.1.trim()));
    assert_eq!(Vec::from_iter(turns), ["0", "0"]);
}
