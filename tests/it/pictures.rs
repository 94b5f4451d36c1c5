//! Pages compared with reference pictures.
//!
//! `STEPBOOK_RENEW=1 cargo test pictures` writes the references anew. Look at them before you
//! commit them.

use std::fs;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage, imageops};

use crate::book_files::example;
use crate::support::*;

/// Rounding differs a little between processors.
const NOISE: u8 = 24;

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// The largest difference in any one channel.
pub fn distance(a: &Rgb<u8>, b: &Rgb<u8>) -> u8 {
    a.0.iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

#[track_caller]
fn assert_looks_like(reference: &str, arguments: &str) {
    assert_same(reference, &Desk::new().run(&format!("sheet {arguments} --format png -o -")).bytes);
}

fn kept(reference: &str, drawn: &[u8]) -> Vec<u8> {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join(reference);
    if std::env::var_os("STEPBOOK_RENEW").is_some() {
        fs::write(&reference, drawn).unwrap();
    }
    fs::read(&reference).unwrap()
}

/// Some of the images that a command writes, side by side on grey, as one PNG.
fn side_by_side(command: &str, numbers: &[usize]) -> Vec<u8> {
    written_side_by_side(&Desk::new(), &[command], numbers)
}

fn written_side_by_side(desk: &Desk, commands: &[&str], numbers: &[usize]) -> Vec<u8> {
    commands.iter().for_each(|command| drop(desk.ok(command)));
    let names = desk.list("pages");
    let pages: Vec<_> = numbers
        .iter()
        .map(|number| decode(&desk.read(&format!("pages/{}", names[number - 1]))))
        .collect();
    in_a_row(&pages)
}

/// Some images side by side on grey, as one PNG.
fn in_a_row(pages: &[RgbImage]) -> Vec<u8> {
    const GAP: u32 = 10;
    let width = pages.iter().map(|page| page.width() + GAP).sum::<u32>() + GAP;
    let height = pages.iter().map(RgbImage::height).max().unwrap() + 2 * GAP;
    let (mut all, mut x) = (RgbImage::from_pixel(width, height, Rgb([0xd8, 0xdb, 0xe0])), GAP);
    for page in pages {
        imageops::overlay(&mut all, page, x.into(), ((height - page.height()) / 2).into());
        x += page.width() + GAP;
    }
    let mut png = Vec::new();
    all.write_with_encoder(PngEncoder::new_with_quality(
        &mut png,
        CompressionType::Best,
        FilterType::NoFilter,
    ))
    .unwrap();
    png
}

#[track_caller]
fn assert_same(reference: &str, drawn: &[u8]) {
    let (mut actual, expected) = (decode(drawn), decode(&kept(reference, drawn)));
    let reference = Path::new(reference);
    assert_eq!(actual.dimensions(), expected.dimensions());
    let mut wrong = 0;
    for (actual, expected) in actual.pixels_mut().zip(expected.pixels()) {
        if distance(actual, expected) > NOISE {
            (*actual, wrong) = (Rgb([255, 0, 255]), wrong + 1);
        }
    }
    if wrong > 10 {
        let marked = Path::new(env!("CARGO_TARGET_TMPDIR")).join(reference.file_name().unwrap());
        actual.save(&marked).unwrap();
        panic!(
            "{wrong} pixels differ from {}; they are magenta in {}",
            reference.display(),
            marked.display()
        );
    }
}

#[test]
fn the_proof_of_a_scan_is_current() {
    let desk = Desk::new();
    let small = imageops::resize(&decode(TOY_PHOTO), 560, 420, imageops::FilterType::Triangle);
    small.save(desk.path("toy.png")).unwrap();
    desk.ok("scan toy.png --proof proof.png");
    assert_same("output/examples/scan.png", &desk.read("proof.png"));
}

#[test]
fn the_gallery_is_current() {
    assert_looks_like("output/examples/level32.png", "level32.txt --dpi 110");
    for (name, command, pages) in [
        (
            "cards",
            "cards @classics --level 1,2,7 --layout single --dpi 100",
            &[1, 2, 3, 4, 5, 6][..],
        ),
        ("search", "graph level32.txt", &[1]),
        ("stages", "diagram level32.txt --explain --width 480", &[1]),
    ] {
        assert_same(
            &format!("output/examples/{name}.png"),
            &side_by_side(&format!("{command} -o pages/a.png"), pages),
        );
    }
    let kinds = "diagram @classics --level 2,6,7,8 --step 2 --width 300 -o pages/{id}.png";
    assert_same("output/examples/kinds.png", &side_by_side(kinds, &[1, 2, 3, 4]));
    let animation = Desk::new().ok("diagram level32.txt --animate -o -").bytes;
    assert!(kept("output/examples/level32.svg", &animation) == animation);
}

#[test]
fn the_gallery_of_marks_is_current() {
    let figures = [
        "level32.txt --after 'bd1 cl1' --highlight o,p --arrow pu3 --label e3=gap --coordinates",
        "level32.txt --try 'pu2 fr1' --caption 'Two cells are not enough.'",
        "@classics --level 2 --try 'fd1 il1' --highlight x --theme mono",
        "samples.yaml --level eight --arrow 8r --highlight 5 --label 4=last --theme dark",
    ];
    let desk = Desk::new();
    let draw = |flags| desk.ok(&format!("diagram {flags} --width 320 --format png -o -")).bytes;
    let pictures = figures.map(|flags| decode(&draw(flags)));
    assert_same("output/examples/marks.png", &in_a_row(&pictures));
}

#[test]
fn the_gallery_of_books_is_current() {
    let shown = |name: &str, desk: &Desk, commands: &[&str], pages: &[usize]| {
        assert_same(
            &format!("output/examples/{name}.png"),
            &written_side_by_side(desk, commands, pages),
        );
    };
    let desk = example("", "");
    desk.ok("build gridlock --dpi 84 -o pages/a.png");
    assert_same("output/examples/trade-cover.png", &desk.read("pages/a-cover.png"));
    shown("trade-rules", &desk, &[], &[8, 9]);
    shown("trade-chapter", &desk, &[], &[22, 23]);
    shown("trade-answers", &desk, &[], &[83, 93]);

    let desk = example("", "");
    desk.ok("build harbour --dpi 60 -o book/a.png");
    let cover = decode(&desk.read("book/a-cover.png"));
    let page = decode(&desk.read("book/a-20.png"));
    let front =
        imageops::crop_imm(&cover, cover.width() - page.width(), 0, page.width(), page.height());
    assert_same("output/examples/kids-book.png", &in_a_row(&[front.to_image(), page]));
    let cards = [
        "build harbour/cards.yaml --dpi 110 -o pages/a.png",
        "cards @junior --level 17 --template kids --title 'Harbour Muddle' --layout single --back pattern --dpi 110 -o pages/b.png",
    ];
    shown("kids-cards", &desk, &cards, &[33, 34, 52]);

    let in_art = |(art, nth)| {
        format!(
            "diagram @starter --level 30 --notation capitals --art {art} --width 340 -o pages/{nth}.png"
        )
    };
    let boards: Vec<_> =
        ["cars", "boats", "wood", "animals"].into_iter().zip(1..).map(in_art).collect();
    shown(
        "art",
        &Desk::new(),
        &boards.iter().map(String::as_str).collect::<Vec<_>>(),
        &[1, 2, 3, 4],
    );

    let cover = |design| {
        format!(
            "book @starter --level 1..9,25..27,55..60 --solutions none --paper 6x9in --title 'Traffic jams' --author 'Stepbook Puzzles' --cover kdp --draft --design {design} --dpi 42 -o {design}/a.png"
        )
    };
    let desk = Desk::new();
    for (design, nth) in ["bold", "mosaic", "classic"].into_iter().zip(1..) {
        desk.ok(&cover(design));
        desk.write(&format!("pages/{nth}.png"), desk.read(&format!("{design}/a-cover.png")));
    }
    shown("covers", &desk, &[], &[1, 2, 3]);

    let sheet = "worksheet @starter --level 7..12 --title 'Traffic jams' --dpi 66";
    shown(
        "worksheet",
        &Desk::new(),
        &[&format!("{sheet} -o pages/a.png"), &format!("{sheet} --key -o pages/b.png")],
        &[1, 2],
    );

    let desk = Desk::new();
    desk.write("4b.csv", "name,difficulty\nAmara Okafor,1\nBen Fischer,1\nChloé Martin,2");
    let class = "worksheet @starter --class 4b.csv --title Monday --hints --with-key --dpi 60";
    shown("class-set", &desk, &[&format!("{class} -o pages/a.png")], &[1, 3, 4]);
}

#[test]
fn each_theme_looks_like_its_reference() {
    for theme in ["plain", "mono"] {
        assert_looks_like(
            &format!("tests/references/{theme}.png"),
            &format!("level32.txt --theme {theme} --paper letter --dpi 80"),
        );
    }
}

#[test]
fn each_sample_looks_like_its_reference() {
    for level in entries(SAMPLES) {
        let id = level.unwrap().id;
        assert_looks_like(
            &format!("tests/references/{id}.png"),
            &format!("samples.yaml --level {id} --dpi 60"),
        );
    }
}

#[test]
fn the_mono_theme_has_no_colour_and_little_ink() {
    let page = decode(&Desk::new().ok("sheet level32.txt --theme mono --format png -o -").bytes);
    assert!(page.pixels().all(|Rgb([red, green, blue])| red == green && green == blue));
    let ink = page.pixels().map(|pixel| f64::from(255 - pixel[0]) / 255.0).sum::<f64>()
        / page.pixels().len() as f64;
    assert!(ink < 0.11, "{ink}");
}
