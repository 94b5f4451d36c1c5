//! Our files as qpdf, poppler, Ghostscript, librsvg and Graphviz see them. `.ci/run` installs those.

use image::RgbImage;
use image::imageops::thumbnail;

use crate::pictures::{decode, distance};
use crate::support::*;

const GHOSTSCRIPT: &str = "-q -dSAFER -dBATCH -dNOPAUSE";
const AWKWARD_TITLE: &str = r"a) pop (%\ <b> & Ωж 橫刀立馬";

/// The page in blocks of 3 points, where the renderers' ways with edges no longer show.
fn blurred(desk: &Desk, name: &str) -> RgbImage {
    let page = decode(&desk.read(name));
    assert_eq!(page.dimensions(), (2448, 3168), "{name}");
    thumbnail(&page, 204, 264)
}

#[test]
#[ignore = "needs poppler, Ghostscript and librsvg"]
fn all_four_file_types_look_the_same() {
    let samples = entries(SAMPLES)
        .into_iter()
        .map(|level| format!("samples.yaml --level {}", level.unwrap().id));
    let others = [
        "level32.txt".to_owned(),
        format!("level32.txt --template dark.yaml --title '{AWKWARD_TITLE}'"),
    ];
    for levels in samples.chain(others) {
        let desk = Desk::new();
        desk.write("dark.yaml", "colours: {paper: '#203040', ink: white, muted: silver}");
        for extension in ["pdf", "ps", "svg", "png"] {
            desk.run(&format!("sheet {levels} --paper letter --dpi 288 -o a.{extension}"));
        }
        desk.tool("pdftoppm", "-r 288 -png -singlefile a.pdf pdf");
        let smooth = "-sDEVICE=png16m -r864 -dDownScaleFactor=3";
        desk.tool("gs", &format!("{GHOSTSCRIPT} {smooth} -o ps.png a.ps"));
        desk.tool("rsvg-convert", "-d 288 -p 288 -o svg.png a.svg");
        let ours = blurred(&desk, "a.png");
        for theirs in ["pdf.png", "ps.png", "svg.png"] {
            let worst = blurred(&desk, theirs)
                .pixels()
                .zip(ours.pixels())
                .map(|(a, b)| distance(a, b))
                .max()
                .unwrap();
            assert!(worst <= 64, "{levels}: {theirs} differs by {worst} of 255");
        }
    }
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn a_pdf_is_sound_and_embeds_subset_fonts() {
    let desk = Desk::new();
    desk.run("sheet samples.yaml level32.txt -o a.pdf");
    desk.tool("qpdf", "--check a.pdf");
    let fonts = desk.tool("pdffonts", "a.pdf");
    let fonts: Vec<_> = fonts.lines().skip(2).collect();
    assert!(fonts.len() == 4 && fonts.iter().all(|font| font.contains("yes yes yes")), "{fonts:?}");

    let structure: serde_json::Value =
        serde_json::from_str(&desk.tool("qpdf", "--json a.pdf")).unwrap();
    assert_eq!(structure["outlines"].as_array().unwrap().last().unwrap()["title"], "Level 32");
    let objects = structure["qpdf"].to_string();
    assert!(objects.contains(r#""/PrintScaling":"/None""#) && !objects.contains("GTS_PDFX"));
}

#[test]
#[ignore = "needs qpdf"]
fn a_pdf_draws_each_piece_once_and_black_as_grey() {
    let desk = Desk::new();
    desk.ok("sheet level32.txt --theme mono -o a.pdf");
    let plain = desk.tool("qpdf", "--qdf a.pdf -");
    let (forms, stamps) = (plain.matches("/Subtype /Form").count(), plain.matches(" Do\n").count());
    assert!(forms < 60 && stamps > 39 * 11, "{forms} forms for {stamps} stamps");
    assert!(plain.contains("\n0.0 g\n") && !plain.contains(" rg\n") && !plain.contains(" RG\n"));
}

#[test]
#[ignore = "needs poppler, Ghostscript and a Chinese font"]
fn text_can_be_copied_from_pdf_and_postscript() {
    let desk = Desk::new();
    for extension in ["pdf", "ps"] {
        assert_eq!(
            desk.ok(&format!("sheet level32.txt --title '{AWKWARD_TITLE}' -o a.{extension}")).err,
            format!("Wrote a.{extension}\n")
        );
    }
    desk.tool("gs", &format!("{GHOSTSCRIPT} -sDEVICE=pdfwrite -o ps.pdf a.ps"));
    let text = |file: &str| {
        desk.tool("pdftotext", &format!("-raw {file} -"))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert!(text("a.pdf").contains(AWKWARD_TITLE), "{}", text("a.pdf"));
    // The moves as they are copied, with their numbers, are a solution again.
    for copied in ["a.pdf", "ps.pdf"].map(text) {
        let moves = &copied[copied.find("1. bd1").unwrap()..copied.find("bu1 xr5").unwrap() + 7];
        assert_eq!(level(LEVEL_32).puzzle.replay(moves).unwrap().moves().join(" "), MOVES_32);
    }
    assert!(desk.read("a.pdf").len() < 80_000, "a system font is subset too");
}

#[test]
#[ignore = "needs Ghostscript"]
fn ghostscript_renders_every_page() {
    let desk = Desk::new();
    // More glyphs than one PostScript font holds.
    let title: String = ('\u{100}'..'\u{240}').collect();
    desk.ok(&format!("32 --paper a5 --title '{title}'"));
    let postscript = String::from_utf8(desk.read("solution32.ps")).unwrap();
    assert!(postscript.is_ascii() && postscript.lines().all(|line| line.len() < 256));
    desk.tool("gs", &format!("{GHOSTSCRIPT} -sDEVICE=png16m -r72 -o pages-%d.png solution32.ps"));
    let pages =
        desk.list(".").into_iter().filter(|name| name.starts_with("pages-")).collect::<Vec<_>>();
    assert!(pages.len() >= 3 && postscript.contains(&format!("\n%%Pages: {}\n", pages.len())));
    for page in pages.iter().map(|name| decode(&desk.read(name))) {
        assert_eq!(page.dimensions(), (420, 595));
        assert!(page.pixels().any(|pixel| pixel[0] == 0));
    }
}

#[test]
#[ignore = "needs qpdf, poppler and a Chinese font"]
fn books_and_cards_are_sound_and_embed_their_fonts() {
    let desk = Desk::new();
    for command in [
        "book @classics --hints --title 橫刀立馬",
        "book @classics --impose booklet --flip long",
        "book @starter --template press --solutions strings",
        "cards @classics --title 橫刀立馬",
        "cards @classics --layout single",
        "cards --calibrate",
        "graph level32.txt",
    ] {
        assert!(!desk.ok(&format!("{command} -o a.pdf")).err.contains("no font has"));
        desk.tool("qpdf", "--check a.pdf");
        let fonts = desk.tool("pdffonts", "a.pdf");
        let fonts: Vec<_> = fonts.lines().skip(2).collect();
        assert!(
            fonts.len() > 1 && fonts.iter().all(|font| font.contains("yes yes yes")),
            "{command}"
        );
        assert!(desk.read("a.pdf").len() < 600_000, "{command}");
    }
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn a_book_has_links_nested_bookmarks_and_its_author_unless_it_is_for_a_press() {
    let desk = Desk::new();
    let structure = |flags: &str| -> serde_json::Value {
        desk.ok(&format!("book @starter --title Jämmed --author 'A. Driver' {flags} -o a.pdf"));
        serde_json::from_str(&desk.tool("qpdf", "--json a.pdf")).unwrap()
    };
    let book = structure("--solutions strings");
    let solutions = book["outlines"].as_array().unwrap().last().unwrap();
    assert_eq!(solutions["kids"][4]["title"], "Grand Master");
    assert_eq!(solutions["kids"][4]["kids"][11]["title"], "Level 60");
    assert!(book["qpdf"].to_string().matches(r#""/Subtype":"/Link""#).count() > 120);
    let info = desk.tool("pdfinfo", "a.pdf");
    assert!(info.contains(" Jämmed\n") && info.contains(" A. Driver\n"), "{info}");

    let interior = structure("--template press");
    let objects = interior["qpdf"].to_string();
    assert_eq!(interior["outlines"], serde_json::json!([]));
    assert!(["/Link", "/SMask", "/Transparency"].iter().all(|name| !objects.contains(name)));
    assert!(desk.tool("pdfinfo", "a.pdf").contains("432 x 648 pts"));
}

#[test]
#[ignore = "needs poppler"]
fn a_single_card_has_its_trim_and_its_bleed() {
    let desk = Desk::new();
    desk.ok("cards level32.txt --layout single -o a.pdf");
    let boxes = desk.tool("pdfinfo", "-box a.pdf");
    let boxes = boxes.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        boxes.contains("BleedBox: 0.00 0.00 198.00 270.00 TrimBox: 9.00 9.00 189.00 261.00"),
        "{boxes}"
    );
}

#[test]
#[ignore = "needs poppler, Ghostscript and librsvg"]
fn an_image_shows_in_all_four_file_types() {
    let desk = Desk::new();
    let halves = |x, _| if x < 60 { image::Rgb([0, 128, 128]) } else { image::Rgb([255, 160, 0]) };
    RgbImage::from_fn(120, 40, halves).save(desk.path("logo.png")).unwrap();
    desk.write("mine.yaml", "images: {logo: logo.png}");
    for extension in ["pdf", "ps", "svg", "png"] {
        desk.ok(&format!("sheet level32.txt --template mine.yaml --dpi 100 -o a.{extension}"));
    }
    desk.tool("pdftoppm", "-r 100 -png -singlefile a.pdf pdf");
    desk.tool("gs", &format!("{GHOSTSCRIPT} -sDEVICE=png16m -r100 -o ps.png a.ps"));
    desk.tool("rsvg-convert", "-d 100 -p 100 -o svg.png a.svg");
    for name in ["a.png", "pdf.png", "ps.png", "svg.png"] {
        let page = decode(&desk.read(name));
        let columns = |colour: image::Rgb<u8>| -> Vec<u32> {
            let pixels = page.enumerate_pixels().filter(|(.., pixel)| distance(pixel, &colour) < 3);
            pixels.map(|(x, ..)| x).collect()
        };
        let [teal, orange] = [0, 60].map(|x| columns(halves(x, 0)));
        assert!(
            teal.len() > 100 && orange.len() > 100 && teal.iter().max() < orange.iter().min(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_the_graph_and_keeps_its_title() {
    let desk = Desk::new();
    desk.ok(&format!("graph level32.txt --depth 4 --title {} -o a.dot", quoted(HOSTILE)));
    let lines = svg_lines(desk.tool("dot", "-Tsvg a.dot").as_bytes());
    assert!(lines.iter().any(|line| line == HOSTILE), "{:?}", &lines[..3]);
    assert!(lines.iter().any(|line| line == "aaobcc"));

    desk.ok("graph level32.txt -o whole.dot");
    assert_eq!(desk.tool("gc", "-n whole.dot").split_whitespace().next(), Some("578"));
}

#[test]
#[ignore = "needs qpdf, poppler, Ghostscript and librsvg"]
fn a_cover_is_sound_and_its_spine_looks_the_same_in_every_file_type() {
    let (desk, title) = (Desk::new(), "Jams without end ".repeat(9));
    let book = format!(
        "book @starter --per-page 1 --template press --cover kdp --spine 1in --draft --title '{title}'"
    );
    desk.ok(&format!("{book} -o a.pdf"));
    desk.tool("qpdf", "--check a-cover.pdf");
    assert!(desk.tool("pdfinfo", "-box a-cover.pdf").contains("954 x 666"));

    let book = book.replace(&title, "Jams");
    for extension in ["pdf", "ps", "svg", "png"] {
        desk.ok(&format!("{book} --dpi 72 -o a.{extension}"));
    }
    desk.tool("pdftoppm", "-r 72 -png -singlefile a-cover.pdf pdf");
    desk.tool(
        "gs",
        &format!("{GHOSTSCRIPT} -sDEVICE=png16m -r288 -dDownScaleFactor=4 -o ps.png a-cover.ps"),
    );
    desk.tool("rsvg-convert", "-d 72 -p 72 -o svg.png a-cover.svg");
    let spine = |name: &str| {
        thumbnail(&*image::imageops::crop_imm(&decode(&desk.read(name)), 441, 261, 72, 144), 12, 24)
    };
    let ours = spine("a-cover.png");
    assert!(ours.pixels().any(|pixel| pixel[0] > 150), "it has letters");
    for theirs in ["pdf.png", "ps.png", "svg.png"] {
        let worst = spine(theirs).pixels().zip(ours.pixels()).map(|(a, b)| distance(a, b)).max();
        assert!(worst < Some(64), "{theirs}: {worst:?}");
    }
}
