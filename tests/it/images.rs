//! Users' images keep their colours, whatever profile they come in.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, Rgb};
use jpeg_encoder::{ColorType, Encoder};

use crate::pictures::{decode, distance};
use crate::support::*;

/// Whether a logo of one colour is printed in this one.
fn prints_as(logo: &[u8], colour: [u8; 3]) -> bool {
    let desk = Desk::new();
    desk.write("logo", logo);
    desk.write("mine.yaml", "images: {logo: logo}");
    let page =
        decode(&desk.ok("sheet level32.txt --template mine.yaml --dpi 72 --format png -o -").bytes);
    // It stands at the foot, where nothing else is as large.
    let foot = image::imageops::crop_imm(&page, 0, 780, 90, 40).to_image();
    foot.pixels().filter(|pixel| distance(pixel, &Rgb(colour)) <= 6).count() > 200
}

fn png(colour: [u8; 3], profile: Vec<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(profile).unwrap();
    encoder.write_image(&colour.repeat(32 * 16), 32, 16, ExtendedColorType::Rgb8).unwrap();
    bytes
}

fn jpeg(inks: [u8; 4], stored: ColorType, profile: Option<&[u8]>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 100);
    profile.into_iter().for_each(|profile| encoder.add_icc_profile(profile).unwrap());
    encoder.encode(&inks.repeat(32 * 16), 32, 16, stored).unwrap();
    bytes
}

/// The expected colours are those that Little CMS gives.
#[test]
fn adobe_rgb_is_not_dull_and_a_damaged_profile_is_ignored() {
    let adobe = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    assert!(prints_as(&png([100, 160, 90], adobe), [53, 161, 85]));
    assert!(prints_as(&png([100, 160, 90], b"damaged".to_vec()), [100, 160, 90]));
}

#[test]
fn cmyk_without_a_profile_looks_like_ink() {
    for stored in [ColorType::Cmyk, ColorType::CmykAsYcck] {
        assert!(prints_as(&jpeg([255, 0, 255, 0], stored, None), [0, 166, 81]));
    }
}

#[test]
#[ignore = "needs Ghostscript's colour profiles"]
fn cmyk_follows_its_profile() {
    let swop = std::fs::read("/usr/share/color/icc/ghostscript/default_cmyk.icc").unwrap();
    assert!(prints_as(&jpeg([180, 40, 120, 30], ColorType::Cmyk, Some(&swop)), [69, 151, 138]));
    assert!(prints_as(&jpeg([255; 4], ColorType::CmykAsYcck, Some(&swop)), [0, 0, 0]));
}
