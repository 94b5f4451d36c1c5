//! The volumes of a series, their imprint, and the files for a shop.

use image::imageops::{crop_imm, thumbnail};
use stepbook::Level;

use crate::pictures::{decode, distance};
use crate::promises::assert_no_two_alike;
use crate::support::*;

const FIRST: &str = "# My own comment.
title: Jams
series: Road Puzzles
publisher: Lantern Press
isbn: 978-0-306-40615-7   # for the paperback
template: trade
front: [introduction.md]
chapters:
- generate: {length: 5..6, count: 24, seed: 1}
- levels: {from: mine.yaml}
cover: {press: kdp, spine: 0.5in}
draft: true
";

const PAPERBACK: &str = "book starter --template trade --title Jams --cover kdp";

fn first_volume() -> Desk {
    let desk = Desk::new();
    desk.write("One/book.yaml", FIRST);
    desk.write("One/introduction.md", "# Welcome");
    desk.ok("generate --length 5..6 --count 6 --seed 1 --curate -o One/mine.yaml");
    desk
}

fn levels_in(desk: &Desk, files: &[&str]) -> Vec<Level> {
    files.iter().flat_map(|file| levels_of(&desk.text(file))).collect()
}

#[test]
fn no_volume_shares_a_puzzle_with_any_before_it() {
    let desk = first_volume();
    desk.fails("new Two --follows One", 2, "build it first");
    desk.ok("build One");
    for (next, earlier) in [("Two", "One"), ("Three", "Two/book.yaml")] {
        desk.ok(&format!("new {next} --follows {earlier}"));
        // Without its number, a volume draws the very puzzles that the first one drew.
        let book = format!("{next}/book.yaml");
        let changed = desk.text(&book).replace("- levels: {from: mine.yaml}\n", "");
        desk.write(&book, changed.replace("\nvolume:", "\n# volume:"));
        desk.ok(&format!("build {next}"));
    }

    let later = ["Two/book.levels.yaml", "Three/book.levels.yaml"];
    for first in ["One/book.levels.yaml", "One/mine.yaml"] {
        assert_no_two_alike(&levels_in(&desk, &[first, later[0], later[1]]));
    }
    assert_eq!(levels_in(&desk, &later).len(), 48);
}

#[test]
fn a_chapter_cannot_take_the_levels_of_an_earlier_volume_again() {
    let desk = first_volume();
    desk.ok("build One");
    desk.ok("new Two --follows One");
    desk.fails("build Two", 2, "earlier");
}

#[test]
fn the_next_volume_has_the_same_look_and_its_own_number_and_colour() {
    let desk = first_volume();
    desk.write("One/book.yaml", FIRST.replace("- levels: {from: mine.yaml}\n", ""));
    desk.ok("build One -o one/a.png --dpi 20");
    desk.ok("new Two --follows One");
    let text = desk.text("Two/book.yaml");
    assert!(text.starts_with("# My own comment.\ntitle: \"Two\"\n") && !text.contains("978"));
    assert_eq!(desk.text("Two/introduction.md"), "# Welcome");

    let pages = desk.pages("build Two");
    let (title_page, cover) = (pages[0].join(" "), pages.last().unwrap().join(" "));
    assert!(
        title_page.starts_with("Road Puzzles · Volume 2") && title_page.ends_with("Lantern Press")
    );
    assert!(cover.contains("2 VOLUME ROAD PUZZLES") && cover.contains("Lantern Press"), "{cover}");
    desk.ok("build Two -o two/a.png --dpi 20");
    let [one, two] = ["one", "two"].map(|name| decode(&desk.read(&format!("{name}/a-cover.png"))));
    assert!(distance(one.get_pixel(1, 1), two.get_pixel(1, 1)) > 100);

    desk.fails("new Two --follows One", 2, "Two");
    assert_eq!(desk.text("Two/book.yaml"), text);
}

#[test]
fn an_isbn_is_checked_and_belongs_to_one_edition() {
    let desk = Desk::new();
    desk.fails(&format!("{PAPERBACK} --isbn 978-0-306-40615-8"), 2, "one is mistyped");
    desk.write("book.yaml", "levels: {from: starter, level: 1}\nisbn: 0306406152");
    let has_isbn = |flags: &str| {
        desk.pages(&format!("build book.yaml {flags}"))
            .concat()
            .contains(&"ISBN 9780306406157".into())
    };
    assert!(has_isbn("") && !has_isbn("--language de"));
}

#[test]
#[ignore = "needs poppler and zbarimg"]
fn the_barcode_on_the_rendered_cover_is_the_isbn() {
    let desk = Desk::new();
    for (flags, digits) in [
        ("kdp --isbn 978-0-306-40615-7", "9780306406157"),
        ("lulu --isbn 0-14-103614-1 --design classic --theme dark", "9780141036144"),
        ("ingram --isbn 9791090636071 --spine 0.2in --draft --cover-colour black", "9791090636071"),
    ] {
        desk.ok(&format!("book starter --template trade -o a.pdf --cover {flags}"));
        desk.tool("pdftoppm", "-r 200 -png -singlefile a-cover.pdf cover");
        let read = finish(&mut desk.command("zbarimg", "--quiet cover.png"), b"");
        assert_eq!(read.out, format!("EAN-13:{digits}\n"), "{flags}");
    }
}

#[test]
fn the_shop_and_the_screen_get_the_front_of_the_paperback() {
    let desk = Desk::new();
    desk.ok(&format!("{PAPERBACK} --level 1..24 --listing --screen --dpi 48 -o out/a.png"));
    let pictures = desk.list("out").into_iter().filter(|name| name.ends_with(".jpg"));
    let parts = ["front", "sample-chapter", "sample-puzzles", "sample-rules", "sample-solutions"];
    assert_eq!(Vec::from_iter(pictures), parts.map(|part| format!("a-{part}.jpg")));

    // At 48 dpi, the bleed is 6 pixels wide and the front 288 by 432.
    let cover = decode(&desk.read("out/a-cover.png"));
    let front = crop_imm(&cover, cover.width() - 6 - 288, 6, 288, 432).to_image();
    for name in ["a-front.jpg", "a-screen-01.png"] {
        let picture = decode(&desk.read(&format!("out/{name}")));
        assert_eq!(picture.dimensions(), (288, 432), "{name}");
        let [ours, wanted] = [&picture, &front].map(|image| thumbnail(image, 12, 18));
        let worst = ours.pixels().zip(wanted.pixels()).map(|(a, b)| distance(a, b)).max();
        assert!(worst < Some(24), "{name} differs by {worst:?}");
    }
}

#[test]
fn the_pdf_for_the_screen_has_links_that_the_interior_must_lack() {
    let desk = Desk::new();
    desk.ok(&format!("{PAPERBACK} --screen -o a.pdf"));
    let has_outline = |name: &str| {
        lopdf::Document::load_mem(&desk.read(name)).unwrap().catalog().unwrap().has(b"Outlines")
    };
    assert!(has_outline("a-screen.pdf") && !has_outline("a.pdf"));
}

#[test]
fn pictures_for_a_shop_do_not_outlive_their_book() {
    let desk = Desk::new();
    let book = "book starter --level 1..2 --paper 4x6in -o a.pdf";
    desk.ok(&format!("{book} --listing"));
    assert_eq!(decode(&desk.read("a-front.jpg")).dimensions(), (1200, 1800));
    desk.write("a-front.jpg", "my own");
    desk.ok(book);
    assert_eq!(desk.list("."), ["a-front.jpg", "a.pdf"]);
}

#[test]
fn a_volume_that_grows_avoids_the_later_ones_and_all_editions() {
    let desk = Desk::new();
    // So few puzzles are this short that they would soon come again.
    let book = |count| {
        format!("chapters:\n- generate: {{length: 3, count: {count}, size: 5, curate: false}}")
    };
    desk.write("One/book.yaml", book(2));
    desk.ok("build One");
    desk.ok("new Two --follows One");
    desk.write("One/large.yaml", book(6));
    desk.ok("build One/large.yaml");
    desk.write("Two/book.yaml", desk.text("Two/book.yaml").replace("count: 2", "count: 6"));
    desk.ok("build Two");
    desk.write("One/book.yaml", book(12));
    desk.ok("build One");

    let levels = levels_in(&desk, &["One/book.levels.yaml", "Two/book.levels.yaml"]);
    assert_eq!(levels.len(), 18);
    assert_no_two_alike(&levels);
}
