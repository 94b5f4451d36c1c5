//! Reading a board from a picture. The shares on real pictures are the referee's to measure.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};
use stepbook::{Input, ReadOptions};

use crate::pictures::decode;
use crate::support::*;

const WALLED: &str = "aa.o.#/...o../xx.o.b/.....b/#.cc.b/.ddd..";
const KLOTSKI: &str = "axxb/axxb/cdde/cfge/h..i";
const FIFTEEN: &str = "5 1 . 3/9 10 6 4/13 2 7 8/14 15 11 12";

/// The cells of each piece, which is known by its mark only if that means something.
fn pieces(board: &str) -> BTreeSet<(&str, Vec<(usize, usize)>)> {
    let mut cells: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (row, line) in board.split('/').enumerate() {
        let marks = line.split(if line.contains(' ') { " " } else { "" });
        for (column, mark) in marks.filter(|mark| !mark.is_empty()).enumerate() {
            cells.entry(mark).or_default().push((row, column));
        }
    }
    let has_meaning = |mark: &str| mark == "x" || !mark.starts_with(char::is_alphabetic);
    cells.into_iter().map(|(mark, own)| (if has_meaning(mark) { mark } else { "" }, own)).collect()
}

fn drawn(board: &str, flags: &str) -> RgbImage {
    decode(
        &Desk::new()
            .ok(&format!(
                "diagram --board '{board}' {flags} --width 480 --dpi 96 --format png -o -"
            ))
            .bytes,
    )
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn desk_with(picture: &RgbImage) -> Desk {
    let desk = Desk::new();
    desk.write("board.png", encoded(picture, ImageFormat::Png));
    desk
}

fn scanned(desk: &Desk, arguments: &str) -> Value {
    let ran = desk.run(&format!("scan {arguments} --format json"));
    let found = ran.json().pop().unwrap_or_else(|| panic!("{}", ran.err));
    assert_eq!(ran.status, i32::from(found["sure"] == false), "{found}");
    found
}

#[track_caller]
fn assert_shows(found: &Value, board: &str) {
    assert!(pieces(found["board"].as_str().unwrap()) == pieces(board), "{found} is not {board}");
}

/// Level 32 with a grey smudge where cars `e`, `f` and `k` meet.
fn smudged() -> RgbImage {
    let mut picture = drawn(BOARD_32, "");
    let blurred = imageops::blur(&*imageops::crop_imm(&picture, 150, 215, 150, 150), 40.0);
    imageops::replace(&mut picture, &blurred, 150, 215);
    picture
}

/// Two pictures side by side on white.
fn beside(left: &RgbImage, right: &RgbImage) -> RgbImage {
    let mut both = RgbImage::from_pixel(1100, 560, Rgb([255; 3]));
    imageops::replace(&mut both, left, 30, 40);
    imageops::replace(&mut both, right, 580, 40);
    both
}

#[test]
fn our_own_diagrams_are_read_in_every_look_and_set_of_art() {
    let arts = ["cars", "boats", "wood", "animals"].map(|art| format!("--art {art}"));
    let looks = ["", "--template trade", "--template kids", "--theme mono", "--theme dark"];
    for flags in arts.iter().map(String::as_str).chain(looks) {
        for (kind, board) in [("traffic", WALLED), ("blocks", KLOTSKI), ("tiles", FIFTEEN)] {
            let found = scanned(&desk_with(&drawn(board, flags)), "board.png");
            assert_shows(&found, board);
            assert_eq!(
                (&found["kind"], &found["sure"]),
                (&json!(kind), &json!(true)),
                "{flags}: {found}"
            );
        }
    }
}

#[test]
fn the_smallest_and_the_largest_boards_are_read() {
    let large =
        "aa.b....c/...b.dd.c/eee....../...f..g../xx.f..g.h/...f....h/#.ii.jjj./k...l..../k...l.mm.";
    let twenty_four = "7 1 3 4 5/2 6 8 9 10/11 17 12 . 15/16 22 13 14 20/21 23 18 19 24";
    for board in ["..abb/cca../dxxe./d..e./..fff", large, "8 6 7/2 5 4/3 . 1", twenty_four] {
        assert_shows(&scanned(&desk_with(&drawn(board, "")), "board.png"), board);
    }
}

#[test]
fn the_exit_is_read_on_every_side() {
    let mut picture = drawn(BOARD_32, "");
    for exit in [json!(null), json!("left"), json!("top"), json!(null)] {
        picture = imageops::rotate90(&picture);
        let desk = desk_with(&picture);
        assert_eq!(scanned(&desk, "board.png")["exit"], exit);
        assert_eq!(desk.ok("solve board.png --format json").json()[0]["length"], 37);
    }
}

#[test]
fn a_page_is_read_by_its_start_position() {
    for look in ["", "--template trade", "--template kids"] {
        let desk = Desk::new();
        desk.ok(&format!("sheet --board {WALLED} {look} -o page.png"));
        assert_shows(&scanned(&desk, "page.png"), WALLED);
    }
}

#[test]
fn a_photo_is_read_in_each_format_and_as_its_camera_held_it() {
    let upright = decode(TOY_PHOTO);
    let desk = Desk::new();
    desk.write("toy.jpg", TOY_PHOTO);
    desk.write("toy.webp", encoded(&upright, ImageFormat::WebP));
    desk.write("no-ending", encoded(&upright, ImageFormat::Png));

    // The one Exif tag says that the picture must be turned a quarter clockwise.
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (lying, mut jpeg) = (imageops::rotate270(&upright), Vec::new());
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 95);
    encoder.add_app_segment(1, exif.to_vec()).unwrap();
    let (width, height) = (lying.width() as u16, lying.height() as u16);
    encoder.encode(&lying, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
    desk.write("lying.jpg", jpeg);

    for name in ["toy.jpg", "toy.webp", "no-ending", "lying.jpg"] {
        assert_shows(&scanned(&desk, name), BOARD_32);
    }
    let piped = finish(&mut desk.stepbook("scan - --format json"), TOY_PHOTO);
    assert_shows(&piped.json()[0], BOARD_32);
}

#[test]
fn tiles_that_lie_on_their_side_are_read_as_their_numbers_stand() {
    let lying = imageops::rotate90(&drawn(FIFTEEN, ""));
    assert_shows(&scanned(&desk_with(&lying), "board.png"), FIFTEEN);
}

#[test]
fn cars_keep_the_letters_of_their_colours() {
    let board = "kkqiee/..qi../xxq.../dbbccp/d..f.p/jj.f.p";
    assert_eq!(scanned(&desk_with(&drawn(board, "")), "board.png")["board"], board);
}

#[test]
fn an_impossible_puzzle_is_not_turned_into_a_possible_one() {
    let loyd = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .";
    for board in [loyd, "...a../...a../xx.a../...b../...b../...b.."] {
        let desk = desk_with(&drawn(board, ""));
        assert_shows(&scanned(&desk, "board.png"), board);
        assert_eq!(desk.run("solve board.png").status, 1);
    }
}

#[test]
fn a_doubtful_reading_names_its_cells_and_is_a_question_for_other_commands() {
    let desk = desk_with(&smudged());
    let found = scanned(&desk, "board.png");
    let doubtful = found["doubtful"].as_array().unwrap();
    assert!(doubtful.contains(&json!("d4")) && !doubtful.contains(&json!("a1")), "{found}");

    let written = desk.fails("scan board.png -o level.yaml", 1, "are unclear");
    assert_eq!(written.out, "");
    let kept = level(&String::from_utf8(desk.read("level.yaml")).unwrap());
    assert!(kept.comment.unwrap().contains("d4"));

    desk.fails("sheet board.png", 2, "--guess takes the likeliest reading");
    assert!(!desk.path("output").exists());
    assert!(desk.ok("check board.png --guess").err.contains("the guess is"));

    let input = Input::Bytes { name: "board.png".into(), bytes: desk.read("board.png") };
    let bad = input.levels(&ReadOptions::default()).next().unwrap().unwrap_err();
    assert_eq!(board_of(&bad.readings()[0]), found["board"]);
}

#[test]
fn a_goal_that_the_picture_cannot_settle_is_doubtful_until_it_is_given() {
    let desk = desk_with(&drawn("1 . 2/3 4 5/6 7 8", "--goal blank-first"));
    assert_eq!(scanned(&desk, "board.png")["doubts"], json!(["goal"]));
    desk.fails("solve board.png", 2, "--goal blank-first");
    assert_eq!(desk.ok("solve board.png --goal blank-first --format moves").out, "1r\n");

    let goal = "--goal ...../...../...../...xx/...xx";
    let desk = desk_with(&drawn("xxabb/xxacd/eefgg/h.fij/h..ij", goal));
    assert_eq!(scanned(&desk, "board.png")["doubts"], json!(["goal"]));
    assert_eq!(scanned(&desk, &format!("board.png {goal}"))["sure"], true);
}

#[test]
fn of_several_boards_the_first_is_offered_and_corners_choose_another() {
    let desk = desk_with(&beside(&drawn(BOARD_32, ""), &drawn(WALLED, "")));
    let first = scanned(&desk, "board.png");
    assert_shows(&first, BOARD_32);
    assert_eq!(first["doubts"], json!(["board"]));

    // The corners are a little off, and not in order.
    let second = scanned(&desk, "board.png --corners 600,55,590,480,1020,60,1010,470");
    assert_shows(&second, WALLED);
    assert_eq!(second["sure"], true);
}

#[test]
fn the_proof_shows_the_picture_with_its_doubts_marked() {
    let yellow =
        |picture: &RgbImage| picture.pixels().filter(|pixel| pixel.0 == [255, 196, 0]).count();
    for (picture, has_doubts) in [(drawn(BOARD_32, ""), false), (smudged(), true)] {
        let desk = desk_with(&picture);
        desk.run("scan board.png --proof proof.png");
        let proof = decode(&desk.read("proof.png"));
        assert_eq!(proof.dimensions(), picture.dimensions());
        assert_ne!(proof, picture);
        assert_eq!(yellow(&proof) > 500, has_doubts);
    }
}

#[test]
fn a_scan_replaces_neither_its_picture_nor_a_mended_level() {
    let desk = desk_with(&drawn(BOARD_32, ""));
    let picture = desk.read("board.png");
    assert_eq!(desk.run("scan board.png --proof board.png").status, 2);
    assert_eq!(desk.read("board.png"), picture);

    desk.write("other.png", &picture);
    desk.write("job.yaml", "product: scan\nfrom: board.png\nproof: other.png");
    desk.fails("build job.yaml", 2, "proof");
    assert_eq!(desk.read("other.png"), picture);

    desk.write("level.yaml", SAMPLES);
    desk.fails("scan board.png -o level.yaml", 2, "--force");
    assert_eq!(desk.read("level.yaml"), SAMPLES.as_bytes());
    desk.ok("scan board.png -o level.yaml --force");
    assert_eq!(desk.ok("solve level.yaml --format moves").out.split(' ').count(), 37);
}

#[test]
fn a_picture_without_a_board_says_so() {
    let noise = RgbImage::from_fn(400, 300, |x, y| {
        Rgb([x * y % 251, (x ^ y) % 256, y % 256].map(|value| value as u8))
    });
    let chequers = RgbImage::from_fn(480, 480, |x, y| {
        Rgb([if (x / 60 + y / 60) % 2 == 0 { 240 } else { 60 }; 3])
    });
    let blanks =
        [(1, 1), (3000, 2), (640, 480)].map(|(width, height)| RgbImage::new(width, height));
    for picture in blanks.into_iter().chain([noise, chequers]) {
        let desk = desk_with(&picture);
        assert_eq!(desk.fails("scan board.png", 2, "board.png: no board").out, "");
        desk.fails("solve board.png", 2, "no board");
    }
}

#[test]
fn bad_files_and_bad_hints_get_errors_that_say_what_to_do() {
    let desk = desk_with(&drawn(BOARD_32, ""));
    desk.write("IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    desk.write("moving.gif", b"GIF89a\x01\0\x01\0\0\0\0");
    desk.write("cut.png", &desk.read("board.png")[..900]);
    for (arguments, message) in [
        ("scan IMG_1.HEIC", "Most Compatible"),
        ("solve IMG_1.HEIC", "HEIC"),
        ("scan moving.gif", "save it as PNG or JPEG"),
        ("scan cut.png", "cut.png: this picture cannot be read"),
        ("scan level32.txt", "not a picture"),
        ("scan absent.png", "no such file"),
        ("scan", "give the picture"),
        ("scan board.png --kind planks", "only traffic, blocks, tiles"),
        ("scan board.png --size 12x12", "3 to 9 rows"),
        ("scan board.png --corners 1,2,3", "four corners"),
        ("scan board.png --corners 0,0,4000,0,4000,3000,0,3000", "outside the picture"),
        ("scan board.png --proof proof.jpg", ".png"),
    ] {
        desk.fails(arguments, 2, message);
    }
}

#[test]
fn the_weights_take_at_most_two_megabytes() {
    let models = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models")).unwrap();
    let bytes: u64 = models.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes <= 2_000_000, "{bytes}");
}
