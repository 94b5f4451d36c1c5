//! Our files as qpdf, poppler, Ghostscript and librsvg see them. `.ci/run` installs those.

use image::RgbImage;
use image::imageops::thumbnail;

use crate::pictures::{decode, distance};
use crate::support::*;

const GHOSTSCRIPT: &str = "-q -dSAFER -dBATCH -dNOPAUSE";
const AWKWARD_TITLE: &str = r"a) pop (%\ <b> & Ωж 橫刀立馬";

/// Runs a tool that must succeed without a complaint, and returns what it printed.
#[track_caller]
fn tool(desk: &Desk, program: &str, arguments: &str) -> String {
    let ran = finish(&mut desk.command(program, arguments), b"");
    assert_eq!((ran.status, &*ran.err), (0, ""), "{program} {arguments}: {}", ran.out);
    ran.out
}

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
        tool(&desk, "pdftoppm", "-r 288 -png -singlefile a.pdf pdf");
        let smooth = "-sDEVICE=png16m -r864 -dDownScaleFactor=3";
        tool(&desk, "gs", &format!("{GHOSTSCRIPT} {smooth} -o ps.png a.ps"));
        tool(&desk, "rsvg-convert", "-d 288 -p 288 -o svg.png a.svg");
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
    tool(&desk, "qpdf", "--check a.pdf");
    let fonts = tool(&desk, "pdffonts", "a.pdf");
    let fonts: Vec<_> = fonts.lines().skip(2).collect();
    assert!(fonts.len() == 3 && fonts.iter().all(|font| font.contains("yes yes yes")), "{fonts:?}");

    let structure: serde_json::Value =
        serde_json::from_str(&tool(&desk, "qpdf", "--json a.pdf")).unwrap();
    assert_eq!(structure["outlines"].as_array().unwrap().last().unwrap()["title"], "Level 32");
    let objects = structure["qpdf"].to_string();
    assert!(objects.contains(r#""/PrintScaling":"/None""#) && !objects.contains("GTS_PDFX"));
}

#[test]
#[ignore = "needs qpdf"]
fn a_pdf_draws_each_piece_once_and_black_as_grey() {
    let desk = Desk::new();
    desk.ok("sheet level32.txt --theme mono -o a.pdf");
    let plain = tool(&desk, "qpdf", "--qdf a.pdf -");
    let (forms, stamps) = (plain.matches("/Subtype /Form").count(), plain.matches(" Do Q").count());
    assert!(forms < 60 && stamps > 39 * 11, "{forms} forms for {stamps} stamps");
    assert!(plain.contains("\n0 g\n") && !plain.contains(" rg\n") && !plain.contains(" RG\n"));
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
    tool(&desk, "gs", &format!("{GHOSTSCRIPT} -sDEVICE=pdfwrite -o ps.pdf a.ps"));
    let text = |file: &str| {
        tool(&desk, "pdftotext", &format!("-raw {file} -"))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert!(
        text("a.pdf").contains(AWKWARD_TITLE) && text("a.pdf").contains(MOVES_32),
        "{}",
        text("a.pdf")
    );
    assert!(text("ps.pdf").contains(MOVES_32), "{}", text("ps.pdf"));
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
    tool(&desk, "gs", &format!("{GHOSTSCRIPT} -sDEVICE=png16m -r72 -o pages-%d.png solution32.ps"));
    let pages =
        desk.list(".").into_iter().filter(|name| name.starts_with("pages-")).collect::<Vec<_>>();
    assert!(pages.len() >= 3 && postscript.contains(&format!("\n%%Pages: {}\n", pages.len())));
    for page in pages.iter().map(|name| decode(&desk.read(name))) {
        assert_eq!(page.dimensions(), (420, 595));
        assert!(page.pixels().any(|pixel| pixel[0] == 0));
    }
}
