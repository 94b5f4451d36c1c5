//! This benchmark times `stepbook scan` on a photo of 12 megapixels: `cargo bench --bench scan`.
//!
//! It fails if that takes a second. The app's benchmark reads the same file.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use image::imageops::{self, FilterType};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const WIDTH: u16 = 4000;
const HEIGHT: u16 = 3000;
/// How often the photo is read. The median counts.
const RUNS: usize = 9;

fn main() -> ExitCode {
    let photo = Path::new(env!("CARGO_TARGET_TMPDIR")).join("photo.jpg");
    write_photo(&photo);
    let mut times: Vec<_> = (0..RUNS).map(|_| time_scan(&photo)).collect();
    times.sort();

    let (median, most) = (times[RUNS / 2], times[RUNS - 1]);
    let megabytes = photo.metadata().expect("it was written").len() as f64 / 1e6;
    println!(
        "{} has {megabytes:.1} MB, and takes {median:.2?}, at most {most:.2?}.",
        photo.display()
    );
    if median < Duration::from_secs(1) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Enlarges the tests' photo of a toy. It gets a sensor's noise, which makes it as slow to decode as
/// a phone's photo.
fn write_photo(path: &Path) {
    let small =
        image::load_from_memory(include_bytes!("../tests/photos/toy.jpg")).expect("it is valid");
    let mut photo =
        imageops::resize(&small.into_rgb8(), WIDTH.into(), HEIGHT.into(), FilterType::Triangle);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for pixel in photo.pixels_mut() {
        let noise = random.random_range(-8..=8);
        pixel.0 = pixel.0.map(|value| value.saturating_add_signed(noise));
    }
    let mut encoder = Encoder::new_file(path, 92).expect("the folder exists");
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode(&photo, WIDTH, HEIGHT, ColorType::Rgb).expect("the disk has room");
}

fn time_scan(photo: &Path) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepbook"));
    command.arg("scan").arg(photo).stdout(Stdio::null());
    let started = Instant::now();
    assert!(command.status().expect("the command is built").success(), "the photo must be read");
    started.elapsed()
}
