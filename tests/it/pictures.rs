//! Pages compared with reference pictures.
//!
//! `STEPBOOK_RENEW=1 cargo test pictures` writes the references anew. Look at them before you
//! commit them.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};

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
    let drawn = Desk::new().run(&format!("sheet {arguments} --format png -o -")).bytes;
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join(reference);
    if std::env::var_os("STEPBOOK_RENEW").is_some() {
        fs::write(&reference, &drawn).unwrap();
    }
    let (mut actual, expected) = (decode(&drawn), decode(&fs::read(&reference).unwrap()));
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
fn the_picture_in_the_readme_is_current() {
    assert_looks_like("output/examples/level32.png", "level32.txt --dpi 110");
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
