//! `stepbook diagram`

use crate::pictures::{decode, distance};
use crate::support::*;

fn element(svg: &str, name: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    document
        .descendants()
        .find(|node| node.has_tag_name(name))
        .unwrap()
        .text()
        .unwrap()
        .trim()
        .to_owned()
}

#[test]
fn the_files_of_level_32_are_small() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt --each -o steps/a.svg");
    assert_eq!(desk.list("steps").len(), 39);
    let steps = desk.list("steps").into_iter().map(|name| (format!("steps/{name}"), 14));
    let moving = [("a.svg", 35), ("a.gif", 430), ("a.html", 90)].map(|(name, most)| {
        desk.ok(&format!("diagram level32.txt --animate -o {name}"));
        (name.to_owned(), most)
    });
    for (name, kilobytes) in steps.chain(moving) {
        let size = desk.read(&name).len();
        assert!(size <= kilobytes * 1000, "{name} has {size} bytes");
    }
}

#[test]
fn every_kind_has_every_figure() {
    let desk = Desk::new();
    for id in ["two-leave-left", "odd-blocks", "eight", "swamp", "framed"] {
        for figure in ["", "--step 1", "--step end", "--strip", "--animate"] {
            let svg = desk.ok(&format!("diagram samples.yaml --level {id} {figure} -o -")).out;
            assert!(!element(&svg, "title").is_empty() && element(&svg, "desc").len() > 20);
            assert!(!svg.contains("<script") && !svg.contains("<text"), "{id} {figure}");
            assert_eq!(svg.contains("prefers-reduced-motion"), figure == "--animate");
        }
    }
}

#[test]
fn the_start_is_drawn_without_solving() {
    let desk = Desk::new();
    assert_eq!(desk.ok("diagram samples.yaml --level stuck -o a.svg").err, "Wrote a.svg\n");
    desk.fails("diagram samples.yaml --level stuck --animate -o b.svg", 1, "No solution");
    assert_eq!(desk.list("."), ["a.svg"]);
}

#[test]
fn own_moves_are_drawn_and_illegal_ones_refused() {
    let desk = Desk::new();
    let svg = desk.ok("diagram level32.txt --solution 'pu1 pd1' --step 2 -o -").out;
    assert!(element(&svg, "desc").contains("move 2 of 2. pd1"));
    desk.fails("diagram level32.txt --solution 'pu1 xr1' --strip", 1, "xr1");
    desk.fails("diagram level32.txt --step 39", 2, "the moves are 1 to 37");
}

#[test]
fn width_and_transparency_hold_in_png() {
    let desk = Desk::new();
    let png = |flags| desk.ok(&format!("diagram level32.txt {flags} --format png -o -")).bytes;
    assert_eq!(decode(&png("--strip 1..7 --width 901")).width(), 901);
    let corner = |flags| image::load_from_memory(&png(flags)).unwrap().into_rgba8()[(0, 0)].0;
    assert_eq!([corner(""), corner("--theme dark")], [[255; 4], [0x16, 0x1a, 0x20, 255]]);
    assert_eq!(corner("--transparent")[3], 0);
}

#[test]
fn speed_sets_the_time_of_a_gif() {
    let hundredths = |speed: &str| {
        let gif = Desk::new()
            .ok(&format!(
                "diagram samples.yaml --level two-leave-left --speed {speed} --format gif -o -"
            ))
            .bytes;
        let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
        frames.map(|frame| f64::from(frame.unwrap().delay)).sum::<f64>()
    };
    let ratio = hundredths("0.5") / hundredths("2");
    assert!((3.8..4.2).contains(&ratio), "{ratio}");
}

#[test]
fn markdown_names_each_file_and_keeps_text_as_text() {
    let desk = Desk::new();
    let markdown = desk.ok("diagram samples.yaml --level one-move --title '*[a](b)* <i>' --each --url-prefix /img -o 'my steps.png'").out;
    let lines: Vec<_> = markdown.lines().filter(|line| !line.is_empty()).collect();
    assert_eq!(desk.list("."), ["my steps-00.png", "my steps-01.png", "my steps-02.png"]);
    assert_eq!(lines.len(), 3);
    assert!(lines[1].starts_with(r"![\*\[a\](b)\* \<i\>, move 1 of 1."), "{}", lines[1]);
    assert!(lines[1].ends_with("](/img/my%20steps-01.png)"));
}

#[test]
fn a_title_stays_text_in_svg_and_html() {
    let desk = Desk::new();
    let draw = |flags| {
        desk.ok(&format!("diagram level32.txt --title {} {flags} -o -", quoted(HOSTILE))).out
    };
    for svg in ["", "--strip", "--animate"].map(draw) {
        assert_eq!(element(&svg, "title"), HOSTILE);
    }
    let page = draw("--format html");
    assert_eq!(page.matches("<script").count(), 1);
    assert!(!page.replace("http://www.w3.org/2000/svg", "").contains("http"));
}

/// The picture that a GIF ends with.
fn last_frame(gif: &[u8]) -> image::RgbImage {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(gif).unwrap();
    let mut shown = image::RgbaImage::new(frames.width().into(), frames.height().into());
    for frame in frames.into_iter().map(Result::unwrap) {
        let change = image::RgbaImage::from_raw(
            frame.width.into(),
            frame.height.into(),
            frame.buffer.into(),
        );
        image::imageops::overlay(&mut shown, &change.unwrap(), frame.left.into(), frame.top.into());
    }
    image::DynamicImage::from(shown).into_rgb8()
}

#[test]
fn an_animation_ends_in_the_position_that_its_moves_lead_to() {
    let desk = Desk::new();
    for (level, theme) in [(1, "colour"), (4, "dark"), (6, "colour"), (6, "dark")] {
        let level = format!("@classics --level {level}");
        for count in [2, 9, 20] {
            let moves = desk.ok(&format!("solve {level} --hint {count} --format moves")).out;
            let draw = |flags| {
                desk.run(&format!("diagram {level} --theme {theme} {flags} '{moves}' -o -")).bytes
            };
            let (played, still) = (
                last_frame(&draw("--format gif --speed 10 --solution")),
                decode(&draw("--format png --dpi 96 --after")),
            );
            // The GIF's caption reaches into the last two rows of the still's margin.
            let wrong = still
                .enumerate_pixels()
                .filter(|(_, y, _)| *y < still.height() - 2)
                .filter(|(x, y, pixel)| distance(pixel, &played[(*x, *y)]) > 60)
                .count();
            assert_eq!(wrong, 0, "pixels of {level} after {count} moves");
        }
    }
}

#[test]
fn links_keep_their_folders_unless_a_prefix_stands_for_them() {
    let first_link = |flags: &str| {
        let markdown =
            Desk::new().ok(&format!("diagram samples.yaml --level one-move --each {flags}")).out;
        markdown.lines().next().unwrap().rsplit_once("](").unwrap().1.to_owned()
    };
    assert_eq!(first_link("-o 'my images/a.svg'"), "my%20images/a-00.svg)");
    assert_eq!(first_link("-o site/img/a.svg --url-prefix /img"), "/img/a-00.svg)");
    assert_eq!(first_link("-o site/{id}/a.svg --url-prefix /"), "/one-move/a-00.svg)");
}

#[test]
fn embed_prints_html_in_which_text_stays_text() {
    let desk = Desk::new();
    let snippet = |file| {
        desk.ok(&format!("diagram level32.txt --title {} --embed -o {file}", quoted(HOSTILE))).out
    };
    let frame = snippet("web/a.html");
    let frame = roxmltree::Document::parse(&frame).unwrap();
    let attributes = ["src", "title"].map(|name| frame.root_element().attribute(name).unwrap());
    assert_eq!(attributes, ["web/a.html", HOSTILE]);
    let image = snippet("a.png --width 250");
    assert!(
        image.starts_with("<img src=\"a.png\" alt=\"&lt;/title") && image.contains("width=\"250\""),
        "{image}"
    );
    desk.fails("diagram level32.txt --embed -o a.pdf", 2, "--embed");
}

#[test]
fn a_goal_that_the_board_cannot_mark_is_drawn_and_described() {
    let desk = Desk::new();
    for (level, goal) in [(6, "The goal: 1 2 3/4 5 6/7 8 ."), (4, "The goal: ...XX/...YX/...YY")] {
        let level = format!("@classics --level {level}");
        for figure in ["", "--animate"] {
            let svg = desk.ok(&format!("diagram {level} {figure} -o -")).out;
            assert!(element(&svg, "desc").contains(goal), "{}", element(&svg, "desc"));
        }
        // The boards are square, so all that is to their right is the goal.
        let start = decode(&desk.ok(&format!("diagram {level} --format png -o -")).bytes);
        let is_goal =
            |(x, _, pixel): &(u32, u32, &image::Rgb<u8>)| *x > start.height() && pixel[2] < 200;
        assert!(start.enumerate_pixels().filter(is_goal).count() > 1000);
    }
}

#[test]
fn edge_diagrams_say_where_a_piece_goes_and_show_every_solution() {
    let desk = Desk::new();
    let draw = |flags| desk.ok(&format!("diagram samples.yaml --level rapids {flags}")).out;
    assert!(element(&draw("--step 5 -o -"), "desc").contains("It goes at row 2, column 2."));
    for flags in ["--step end -o -", "--format html -o -", "--each -o a.svg"] {
        assert!(draw(flags).contains("Solution 2"), "{flags}");
    }
}

#[test]
fn a_graph_has_the_width_that_is_asked_for() {
    let width = |flags| {
        decode(&Desk::new().ok(&format!("graph level32.txt {flags} --format png -o -")).bytes)
            .width()
    };
    assert_eq!(
        ["", "--width 361", "--width 1500", "--depth 2 --width 500"].map(width),
        [720, 361, 1500, 500]
    );
}

#[test]
fn a_png_is_sharp_on_paper_unless_its_width_is_given() {
    let width = |flags: &str| {
        decode(&Desk::new().ok(&format!("diagram level32.txt {flags} --format png -o -")).bytes)
            .width()
    };
    assert_eq!([width("--dpi 96"), width(""), width("--width 400")], [300, 938, 400]);
}
