//! The rules of IngramSpark, and those of PDF/X-1a:2001 that can be checked without a validator.

use std::collections::BTreeSet;

use image::{Rgb, RgbImage};
use lopdf::{Dictionary, Document, Object};

use crate::pictures::decode;
use crate::support::*;

const BOOK: &str = "book starter --title Jams --isbn 9780306406157 --cover ingram -o a.pdf";
const GHOSTSCRIPT: &str = "-q -dSAFER -dBATCH -dNOPAUSE";

/// Builds a book as a user does: first to learn its page count, and then with a spine for that.
fn built(desk: &Desk, flags: &str) -> usize {
    let told = desk.fails(&format!("{BOOK} {flags}"), 2, "--spine \"WIDTH for ").err;
    let count = told.split("WIDTH for ").nth(1).unwrap().split(' ').next().unwrap();
    desk.ok(&format!("{BOOK} {flags} --spine '0.3in for {count} pages'"));
    count.parse().unwrap()
}

/// A desk with a picture that is large enough for a front, and has all dark and all strong colours.
fn desk_with_picture() -> Desk {
    let desk = Desk::new();
    let pixel = |x: u32, y: u32| Rgb([x / 8, y / 11, (x + y) % 256].map(|channel| channel as u8));
    RgbImage::from_fn(1900, 2800, pixel).save(desk.path("front.png")).unwrap();
    desk
}

fn opened(desk: &Desk, name: &str) -> Document {
    Document::load_mem(&desk.read(name)).unwrap()
}

fn text_of(dictionary: &Dictionary, key: &str) -> String {
    lopdf::decode_text_string(dictionary.get(key.as_bytes()).unwrap()).unwrap()
}

fn operations(pdf: &Document) -> Vec<lopdf::content::Operation> {
    let of_page = |page| pdf.get_and_decode_page_content(page).unwrap().operations;
    pdf.page_iter().flat_map(of_page).collect()
}

/// Adds every name that occurs within an object, as a key or as a value.
fn add_names(object: &Object, names: &mut BTreeSet<String>) {
    let dictionary = match object {
        Object::Name(name) => return names.extend([String::from_utf8_lossy(name).into()]),
        Object::Array(items) => return items.iter().for_each(|item| add_names(item, names)),
        Object::Dictionary(dictionary) => dictionary,
        Object::Stream(stream) => &stream.dict,
        _ => return,
    };
    for (key, value) in dictionary {
        names.insert(String::from_utf8_lossy(key).into());
        add_names(value, names);
    }
}

fn names_in(pdf: &Document) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    pdf.objects.values().for_each(|object| add_names(object, &mut names));
    names
}

fn assert_declares_pdf_x(pdf: &Document) {
    assert_eq!(pdf.version, "1.3");
    assert!(pdf.trailer.has(b"ID") && !pdf.trailer.has(b"Encrypt"));
    let info = pdf.trailer.get_deref(b"Info", pdf).unwrap().as_dict().unwrap();
    assert_eq!(text_of(info, "GTS_PDFXVersion"), "PDF/X-1:2001");
    assert_eq!(text_of(info, "GTS_PDFXConformance"), "PDF/X-1a:2001");
    assert_eq!(text_of(info, "Title"), "Jams");
    assert!(["CreationDate", "ModDate"].iter().all(|key| text_of(info, key).starts_with("D:")));
    assert_eq!(info.get(b"Trapped").unwrap().as_name().unwrap(), b"False");

    let intents = pdf.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap();
    let [Object::Dictionary(intent)] = &intents[..] else { panic!("{intents:?}") };
    assert_eq!(intent.get(b"S").unwrap().as_name().unwrap(), b"GTS_PDFX");
    assert_eq!(text_of(intent, "OutputConditionIdentifier"), "CGATS TR 001");
    assert_eq!(text_of(intent, "RegistryName"), "http://www.color.org");
}

fn assert_keeps_to_pdf_x(pdf: &Document) {
    for page in pdf.page_iter().map(|id| pdf.get_dictionary(id).unwrap()) {
        let [media, trim] = ["MediaBox", "TrimBox"].map(|key| {
            let corners = page.get(key.as_bytes()).unwrap().as_array().unwrap();
            Vec::from_iter(corners.iter().map(|corner| corner.as_float().unwrap()))
        });
        assert!((0..2).all(|axis| media[axis] <= trim[axis] && trim[axis + 2] <= media[axis + 2]));
    }
    let descriptors = pdf.objects.values().filter_map(|object| object.as_dict().ok());
    let descriptors = Vec::from_iter(descriptors.filter(|own| own.has_type(b"FontDescriptor")));
    assert!(!descriptors.is_empty() && descriptors.iter().all(|own| own.has(b"FontFile2")));

    let forbidden = "DeviceRGB CalRGB Lab ICCBased SMask Group ca CA BM TR TR2 ArtBox Annots \
        JavaScript OpenAction AA LZWDecode JPXDecode ObjStm XRef OCProperties";
    let names = names_in(pdf);
    assert_eq!(forbidden.split(' ').find(|name| names.contains(*name)), None);
    assert!(!operations(pdf).iter().any(|step| step.operator.eq_ignore_ascii_case("rg")));
}

#[test]
fn both_files_are_pdf_x_and_only_colour_stock_has_inks_inside() {
    let desk = desk_with_picture();
    desk.write("about.md", "# About\n\n![Me](front.png)");
    for (flags, is_coloured) in [
        ("--template trade --picture front.png --back about.md", false),
        ("--template kids --level 1..12 --stock colour --back about.md", true),
    ] {
        built(&desk, flags);
        let [interior, cover] = ["a.pdf", "a-cover.pdf"].map(|name| opened(&desk, name));
        for pdf in [&interior, &cover] {
            assert_declares_pdf_x(pdf);
            assert_keeps_to_pdf_x(pdf);
        }
        let has_inks = operations(&interior).iter().any(|step| step.operator == "k");
        assert_eq!(
            (has_inks, names_in(&interior).contains("DeviceCMYK")),
            (is_coloured, is_coloured)
        );
    }
}

#[test]
fn dark_text_is_in_black_ink_alone() {
    let desk = Desk::new();
    for design in ["poster", "bold", "mosaic", "classic"] {
        built(&desk, &format!("--template trade --stock colour --design {design}"));
        for name in ["a-cover.pdf", "a.pdf"] {
            let (mut inks, mut black_texts) = (Vec::new(), 0);
            for step in operations(&opened(&desk, name)) {
                if step.operator == "k" {
                    inks = step.operands.iter().map(|ink| ink.as_float().unwrap()).collect();
                } else if step.operator == "TJ" && inks[3] > 0.75 {
                    assert_eq!(inks[..3], [0.0; 3], "{design}: {name}");
                    black_texts += 1;
                }
            }
            assert!(black_texts > 5, "{design}: {name}");
        }
    }
}

#[test]
fn a_spine_for_another_page_count_is_a_question() {
    let desk = Desk::new();
    let count = built(&desk, "--template trade");
    let cover = desk.read("a-cover.pdf");
    let fewer = format!("{BOOK} --template trade --level 1..30");
    let fault = format!("its spine is given for {count} pages, and it has");
    desk.fails(&format!("{fewer} --spine '0.3in for {count} pages'"), 2, &fault);
    desk.fails(&format!("{fewer} --spine 0.3in"), 2, "does not say how many pages");
    assert_eq!(desk.read("a-cover.pdf"), cover);
}

#[test]
fn the_interior_keeps_half_an_inch_free_and_ends_on_a_blank_left_page() {
    let desk = Desk::new();
    for levels in ["1..9", "1..10", "1..13"] {
        let flags = "--template trade --cover ingram --spine 0.1in --draft --dpi 40 --force";
        desk.ok(&format!("book starter --level {levels} {flags} -o pages/a.png"));
        let names = desk.list("pages").into_iter().filter(|name| !name.contains("cover"));
        let pages = Vec::from_iter(names.map(|name| decode(&desk.read(&format!("pages/{name}")))));
        assert_eq!(pages.len() % 2, 0);

        for (page, number) in pages.iter().zip(1..) {
            let mut inked = page.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] < 240);
            let is_inside = |at: u32, size: u32| (19..size - 19).contains(&at);
            let is_last = number == pages.len();
            assert!(
                inked.all(|(x, y, _)| !is_last && is_inside(x, 240) && is_inside(y, 360)),
                "page {number} of {levels}"
            );
        }
    }
}

/// The most ink on any spot of a PDF's first page, in per cent, as Ghostscript separates it.
fn most_ink(desk: &Desk, name: &str) -> u32 {
    desk.tool(
        "gs",
        &format!("{GHOSTSCRIPT} -sDEVICE=bitcmyk -dGrayValues=256 -r100 -o inks {name}"),
    );
    let total = |inks: &[u8]| inks.iter().copied().map(u32::from).sum::<u32>();
    desk.read("inks").chunks(4).map(total).max().unwrap() * 100 / 255
}

#[test]
#[ignore = "needs Ghostscript and qpdf"]
fn no_spot_of_a_cover_has_more_than_240_per_cent_of_ink() {
    let desk = desk_with_picture();
    for flags in [
        "--template trade",
        "--template trade --design bold --cover-colour '#200830'",
        "--template trade --design mosaic --volume 3",
        "--template trade --picture front.png",
        "--template kids --level 1..12",
    ] {
        built(&desk, flags);
        let ink = most_ink(&desk, "a-cover.pdf");
        assert!((150..=240).contains(&ink), "{flags}: {ink}");
        desk.tool("qpdf", "--check a-cover.pdf");
    }

    // The same measure finds too much ink on a cover in RGB.
    desk.ok("book starter --template trade --cover kdp -o rgb.pdf");
    assert!(most_ink(&desk, "rgb-cover.pdf") > 240);
}
