//! An author's marks on a diagram, and the verdict on moves that are tried.

use image::RgbImage;

use crate::pictures::{decode, distance};
use crate::support::*;

/// A sample of each kind, with marks of every sort and a line of play.
const MARKED: [(&str, &str, &str); 6] = [
    ("two-leave-left", "--highlight a,f6 --arrow qu2,xl1 --label c1=gap --label y=first", "ad1"),
    ("odd-blocks", "--highlight x,a3 --arrow br1d1 --label d1=gap --label b=first", "br1d1 cr3"),
    ("eight", "--highlight 8,b3 --arrow 8r --label b3=gap --label 1=first", "8r 7d"),
    ("swamp", "--highlight b1b3,e2 --arrow a1b1-b3c3 --label c2=far", "a1b1-b3c3"),
    ("river", "--highlight QR,T --arrow 2G-RT --label I=far", "2G-RT"),
    ("framed", "--highlight b,a1 --label b2=last --label d=this", "b d"),
];

fn alt_text(desk: &Desk, arguments: &str) -> String {
    let svg = desk.ok(&format!("diagram {arguments} -o -")).out;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let description = document.descendants().find(|node| node.has_tag_name("desc"));
    description.unwrap().text().unwrap().replace('\u{a0}', " ")
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "`{expected}` is not in: {text}");
}

#[test]
fn the_alt_text_describes_every_mark() {
    let marks =
        "--highlight o,f3 --arrow pu3,xr1 --label e3=gap --coordinates --caption 'Room now.'";
    let alt = alt_text(&Desk::new(), &format!("level32.txt --after 'bd1 cl1' {marks}"));
    for sentence in [
        "Room now.",
        "after the moves bd1 cl1",
        "Highlighted: lorry o and f3.",
        "Arrow: pu3 means: slide lorry p up by 3 cells.",
        "Dashed arrow: xr1 is not possible: car x runs into lorry o",
        "The label on e3 says “gap”.",
        "from a1 at the top left to f6 at the bottom right",
    ] {
        assert_says(&alt, sentence);
    }
}

#[test]
fn every_kind_takes_every_mark() {
    let desk = Desk::new();
    for (id, marks, moves) in MARKED {
        let level = format!("samples.yaml --level {id}");
        let alt = alt_text(&desk, &format!("{level} {marks} --coordinates"));
        assert_says(&alt, "Highlighted: ");
        assert_says(&alt, "The label on ");
        assert_says(&alt_text(&desk, &format!("{level} --try '{moves}'")), "Moves tried: ");
        desk.fails(&format!("diagram {level} --highlight zz9"), 2, "no piece or cell `zz9`");
        desk.fails(&format!("diagram {level} --label zz9=a"), 2, "no piece or cell `zz9`");
        desk.fails(&format!("diagram {level} --arrow zz9"), 2, "`zz9` cannot be drawn");
        desk.fails(&format!("diagram {level} --try zz9"), 2, "zz9");
    }
    assert!(desk.list(".").is_empty());
}

#[test]
fn tried_moves_get_the_verdict_of_the_solver() {
    let desk = Desk::new();
    for (flags, verdict) in [
        ("level32.txt --try 'pu2 fr1'", "fr1 is not possible: car f runs into lorry p"),
        ("level32.txt --try 'bd1 cl1'", "Keeps to par: 35 moves to go."),
        ("level32.txt --try 'pu1 pd1'", "Costs 2 moves more than the shortest."),
        ("level32.txt --after 'bd1 cl1 pu3 fr1 ku1' --try hr3", "1 move more"),
        ("level32.txt --try 'pu2 fr1' --notation capitals", "P↑2 F→1. F→1 is not possible"),
        ("samples.yaml --level eight --try 6l", "Costs 2 moves more"),
        ("samples.yaml --level framed --try 'b d'", "can still be finished"),
        ("samples.yaml --level odd-tiles --try 5r", "No solution"),
    ] {
        assert_says(&alt_text(&desk, flags), verdict);
    }
}

/// The costs must be the difference between two shortest solutions, which are found here alone.
#[test]
fn the_cost_of_every_first_move_is_what_it_adds_to_the_shortest_solution() {
    let desk = Desk::new();
    for first in ["bd1", "pu1", "pu2", "hr1"] {
        let mut rest = level(LEVEL_32);
        rest.puzzle = rest.puzzle.replay(first).unwrap().end();
        let total = 1 + moves_of(&rest).split(' ').count();
        let expected = match total {
            37 => "Keeps to par".to_owned(),
            _ => format!("Costs {} move", total - 37),
        };
        assert_says(&alt_text(&desk, &format!("level32.txt --try {first}")), &expected);
    }
}

#[test]
fn a_search_that_gives_up_has_no_verdict() {
    let desk = Desk::new();
    desk.fails(
        "diagram level32.txt --try bd1 --search dfs --depth-limit 3",
        1,
        "not known what these moves",
    );
    assert!(desk.list(".").is_empty());
}

#[test]
fn marks_are_refused_where_they_have_no_one_position() {
    let desk = Desk::new();
    for figure in ["--strip", "--stages", "--animate", "--each", "--explain", "-o a.html"] {
        assert_eq!(desk.run(&format!("diagram level32.txt --highlight o {figure}")).status, 2);
    }
    desk.fails("diagram level32.txt --arrow pu9", 2, "through the edge of the board");
    let many = vec!["o"; 201].join(",");
    desk.fails(&format!("diagram level32.txt --highlight {many}"), 2, "more than 200");
    assert!(desk.list(".").is_empty());
}

#[test]
fn captions_and_labels_stay_text() {
    let desk = Desk::new();
    let (caption, label) = (quoted(HOSTILE), quoted(&format!("f3={HOSTILE}")));
    let flags = format!("level32.txt --caption {caption} --label {label}");
    assert_eq!(alt_text(&desk, &flags).matches(HOSTILE).count(), 2);

    let svg = desk.ok(&format!("diagram {flags} --theme auto -o -")).bytes;
    assert_says(&svg_lines(&svg).join(" "), "<script>alert(1)");
    assert!(!String::from_utf8_lossy(&svg).contains("<script"));

    let player = desk.ok(&format!("diagram level32.txt --caption {caption} --format html -o -"));
    assert_eq!(player.out.matches("<script").count(), 1);
    assert_says(&player.out, "&lt;script&gt;alert(1)");
}

#[test]
fn a_social_picture_has_the_size_that_networks_ask_for() {
    let desk = Desk::new();
    for (id, marks, _) in MARKED {
        let flags = format!("samples.yaml --level {id} --social {marks} --format png -o -");
        assert_eq!(decode(&desk.ok(&format!("diagram {flags}")).bytes).dimensions(), (1200, 630));
    }
}

/// The size of an SVG's smallest text, in pixels, in a column of 340 as a small phone has.
fn smallest_text_on_a_phone(svg: &str) -> f64 {
    let document = roxmltree::Document::parse(svg).unwrap();
    let width: f64 = document.root_element().attribute("width").unwrap().parse().unwrap();
    // Only text is scaled, and its outlines have 100 units to the em.
    let scales = svg.split("scale(").skip(1).map(|rest| rest.split(')').next().unwrap());
    let smallest = scales.map(|scale| scale.parse::<f64>().unwrap()).reduce(f64::min).unwrap();
    100.0 * smallest * (340.0 / width).min(1.0)
}

#[test]
fn no_text_is_under_11_pixels_on_a_phone() {
    let desk = Desk::new();
    let mut commands = vec!["graph level32.txt --depth 3".to_owned()];
    for figure in ["--explain", "--strip 1..5 --width 900", "--strip 1..4 --explain", "--animate"] {
        commands.push(format!("diagram level32.txt {figure}"));
    }
    for (id, marks, moves) in MARKED {
        let level = format!("diagram samples.yaml --level {id}");
        commands.push(format!("{level} {marks} --coordinates --caption Words"));
        commands.push(format!("{level} --try '{moves}'"));
        commands.push(format!("{level} --strip 1..2"));
    }
    let sizes = commands.iter().map(|command| {
        let svg = desk.ok(&format!("{command} --format svg -o -")).out;
        (command, smallest_text_on_a_phone(&svg))
    });
    let too_small: Vec<_> = sizes.filter(|(_, size)| *size < 11.0).collect();
    assert_eq!(too_small, []);
}

#[test]
#[ignore = "needs poppler"]
fn a_footnote_has_a_number_that_no_label_has() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt --label 'p=blocks the exit' --label k=1 --label h=2 -o a.pdf");
    assert_says(&desk.tool("pdftotext", "-raw a.pdf -"), "3 blocks the exit");
}

fn rendered(desk: &Desk, svg: &str) -> RgbImage {
    desk.write("a.svg", svg);
    desk.tool("rsvg-convert", "--zoom 2 a.svg -o a.png");
    decode(&desk.read("a.png"))
}

#[test]
#[ignore = "needs rsvg-convert"]
fn no_mark_hides_a_letter() {
    let desk = Desk::new();
    let crowded = [
        ("level32.txt", 'f', 6, "--highlight a,b,o,x --arrow xr4,od3,hr4,cl4"),
        ("samples.yaml --level odd-blocks", 'e', 4, "--highlight x,b --arrow ar2,cr3"),
        ("samples.yaml --level eight", 'c', 3, "--highlight 4,5 --arrow 8r,2d,6l"),
        ("samples.yaml --level swamp", 'f', 3, "--arrow a1b1-b3c3"),
        ("samples.yaml --level framed --after 'b d c'", 'b', 2, "--highlight b"),
    ];
    for (level, last_column, rows, marks) in crowded {
        let cells = ('a'..=last_column).flat_map(|c| (1..=rows).map(move |r| format!("{c}{r}")));
        let on_cells: String =
            cells.map(|cell| format!(" --highlight {cell} --label {cell}=word")).collect();
        let svg = |flags: &str| desk.ok(&format!("diagram {level} {flags} --width 300 -o -")).out;
        let plain = rendered(&desk, &svg(""));
        let unlettered = rendered(&desk, &svg("").replace("scale(", "scale(.0001)scale("));
        let marked = rendered(&desk, &svg(&format!("{marks}{on_cells}")));

        let pixels = || plain.enumerate_pixels();
        let letters: Vec<_> =
            pixels().filter(|(x, y, ink)| distance(ink, &unlettered[(*x, *y)]) > 80).collect();
        let is_covered = |(x, y, ink): &(u32, u32, &_)| distance(ink, &marked[(*x, *y)]) > 40;
        assert!(letters.len() > 200 && pixels().filter(is_covered).count() > 5000, "{level}");
        assert_eq!(letters.iter().copied().filter(is_covered).count(), 0, "{level}");
    }
}
