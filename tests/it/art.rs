//! The art of pieces: the built-in sets, and the user's own.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use stepbook::{Art, Designer, DiagramOptions, PlaySession, Template};

use crate::pictures::{decode, distance};
use crate::support::*;

/// The piece `a` lies in the top left corner, and `o` stands in the last column but one.
const BOARD: &str = "aa..o./....o./xx..o./....../....../......";

const FLOOR: [u8; 3] = [0xF6, 0xF5, 0xF1];
const GREEN: [u8; 3] = [0, 128, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const YELLOW: [u8; 3] = [255, 255, 0];

/// An SVG that is two cells long.
fn svg(content: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 200 100\">\n{content}\n</svg>")
}

fn png(image: RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Reads a folder that has one picture. The error is the first one, with its place.
fn read(index: &str, name: &str, picture: &[u8]) -> Result<Art, String> {
    let files = |path: &str| match path {
        "art.yaml" => Some(index.as_bytes().to_vec()),
        _ => (path == name).then(|| picture.to_vec()),
    };
    Art::from_files("art.yaml", files).map_err(|errors| errors[0].to_string())
}

fn read_svg(text: &str) -> Result<Art, String> {
    read("short: a.svg", "a.svg", text.as_bytes())
}

/// A level as some art draws it.
struct Drawn {
    session: PlaySession,
    image: RgbImage,
}

impl Drawn {
    fn new(board: &str, template: Template) -> Self {
        let session =
            PlaySession::new(level(board), &Designer::new(template), &DiagramOptions::default());
        let image =
            decode(&stepbook::FileType::Png.encode(session.picture()).next().unwrap().unwrap());
        Self { session, image }
    }

    fn with(board: &str, art: Art) -> Self {
        Self::new(board, Template::default().with_art(art))
    }

    /// Checks the colour at a point, which is measured in cells from the top left of the floor.
    #[track_caller]
    fn assert_colour(&self, (x, y): (f64, f64), colour: [u8; 3]) {
        let first = self.session.centre_of(stepbook::Cell::new(0, 0));
        let cell = self.session.centre_of(stepbook::Cell::new(0, 1)).0 - first.0;
        let scale = f64::from(self.image.width()) / self.session.picture().size().0;
        let pixel = |origin: f64, cells: f64| ((origin + (cells - 0.5) * cell) * scale) as u32;
        let found = self.image.get_pixel(pixel(first.0, x), pixel(first.1, y));
        assert!(distance(found, &Rgb(colour)) <= 6, "{found:?} at {x}, {y}");
    }
}

#[test]
fn a_copy_of_each_set_is_its_whole_folder_and_draws_the_same() {
    let desk = Desk::new();
    for name in Art::names() {
        desk.ok(&format!("art {name} -o my-{name}"));
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("art").join(name);
        assert_eq!(desk.list(&format!("my-{name}")), desk.list(folder.to_str().unwrap()));

        let draw =
            |art: &str| desk.ok(&format!("diagram level32.txt --art {art} --format svg -o -")).out;
        assert_eq!(draw(name), draw(&format!("my-{name}")));
        assert_eq!(draw(name), draw(&format!("my-{name}/art.yaml")));
    }
}

#[test]
fn copying_a_set_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("mine/tug.svg", "my own");
    desk.fails("art boats -o mine", 2, "exists already, so nothing was written");
    assert_eq!(
        (desk.list("mine"), desk.text("mine/tug.svg")),
        (vec!["tug.svg".to_owned()], "my own".to_owned())
    );
    desk.fails("art ships", 2, "the built-in sets are cars, boats, wood, animals");
    desk.fails("diagram level32.txt --art boat", 2, "did you mean `boats`?");
}

#[test]
fn the_flag_and_a_book_file_win_over_a_template_whose_path_starts_in_its_folder() {
    let desk = Desk::new();
    desk.ok("art boats -o looks/harbour");
    desk.write("looks/mine.yaml", "art: harbour");
    let draw = |flags: &str| desk.ok(&format!("diagram level32.txt {flags} --format svg -o -")).out;
    assert_eq!(draw("--template looks/mine.yaml"), draw("--art boats"));
    assert_eq!(
        draw("--template looks/mine.yaml --template large-print"),
        draw("--art boats --template large-print")
    );
    assert_eq!(draw("--template looks/mine.yaml --art wood"), draw("--art wood"));
    assert_ne!(draw("--art wood"), draw("--art boats"));

    desk.write(
        "looks/job.yaml",
        "{product: diagram, levels: ../level32.txt, art: harbour, format: svg}",
    );
    desk.ok("build looks/job.yaml -o built");
    assert_eq!(desk.text(&format!("built/{}", desk.list("built")[0])), draw("--art boats"));
}

#[test]
fn a_set_without_pieces_for_a_kind_leaves_its_drawing() {
    let desk = Desk::new();
    for (pack, changed_by) in [("blocks", "wood"), ("tiles", "wood"), ("planks", ""), ("edges", "")]
    {
        let draw = |flags: &str| {
            desk.ok(&format!("diagram {pack} --level 1 {flags} --format svg -o -")).out
        };
        let own = draw("");
        for name in Art::names() {
            assert_eq!(draw(&format!("--art {name}")) != own, name == changed_by, "{pack} {name}");
        }
    }
}

#[test]
fn without_art_the_colours_of_a_template_paint_the_cars_and_their_floor() {
    let yaml = "colours: {floor: yellow, glass: blue, by-label: {a: green}}";
    let drawn = Drawn::new(BOARD, Template::parse(yaml).unwrap());
    drawn.assert_colour((1.7, 0.5), GREEN);
    drawn.assert_colour((1.4, 0.6), BLUE);
    drawn.assert_colour((0.5, 4.5), YELLOW);
}

#[test]
fn long_pieces_have_the_colour_of_the_others_unless_they_have_their_own() {
    for (colours, expected) in
        [("piece: yellow", YELLOW), ("piece: yellow, long-piece: blue", BLUE)]
    {
        let template =
            Template::parse(&format!("{{theme: plain, colours: {{{colours}}}}}")).unwrap();
        let drawn = Drawn::new(BOARD, template);
        drawn.assert_colour((1.7, 0.5), YELLOW);
        drawn.assert_colour((4.17, 1.2), expected);
    }
}

#[test]
fn files_in_the_manner_of_three_editors_draw_the_same_piece() {
    for name in ["inkscape", "illustrator", "figma"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/art/{name}.svg"));
        let drawn = Drawn::with(BOARD, read_svg(&fs::read_to_string(path).unwrap()).unwrap());
        drawn.assert_colour((1.0, 0.16), GREEN);
        // The even-odd fill has a hole, and the half transparent white lies on the green.
        drawn.assert_colour((0.4, 0.5), FLOOR);
        drawn.assert_colour((1.6, 0.5), [128, 192, 128]);
    }
}

#[test]
fn a_piece_is_recoloured_with_its_shades_and_lengthened_between_its_ends() {
    let picture = svg(
        r##"<path d="M0 0H200V100H0Z" fill="#f0f"/><path d="M170 0H200V100H170Z" fill="#800080"/>"##,
    );
    let index = "{short: a.svg, recolour: {piece: '#f0f'}, colours: {short: blue, long: yellow, target: green}}";
    let drawn = Drawn::with(BOARD, read(index, "a.svg", picture.as_bytes()).unwrap());
    drawn.assert_colour((0.3, 0.5), BLUE);
    drawn.assert_colour((1.85, 0.5), [0, 0, 128]);
    drawn.assert_colour((0.3, 2.5), GREEN);
    drawn.assert_colour((4.5, 2.62), YELLOW);
    drawn.assert_colour((4.5, 2.78), [128, 128, 0]);
}

#[test]
fn a_letter_has_its_own_picture_and_the_cars_stand_in_for_the_rest() {
    let picture = svg(r#"<path d="M0 0H200V100H0Z" fill="blue"/>"#);
    let drawn =
        Drawn::with(BOARD, read("letters: {A: a.svg}", "a.svg", picture.as_bytes()).unwrap());
    drawn.assert_colour((0.3, 0.5), BLUE);
    drawn.assert_colour((4.17, 1.2), [0xFC, 0xD4, 0x04]);
}

#[test]
fn a_png_is_turned_and_shows_the_floor_where_it_is_transparent() {
    let pixel = |x, y| match (x, y) {
        (_, 0..30) => Rgba([0; 4]),
        (0..100, _) => Rgba([0, 0, 255, 255]),
        _ => Rgba([255, 255, 0, 255]),
    };
    let art = read("short: a.png", "a.png", &png(RgbaImage::from_fn(200, 100, pixel))).unwrap();
    assert!(art.pack().is_none());
    let drawn = Drawn::with(BOARD, art);
    drawn.assert_colour((0.3, 0.6), BLUE);
    drawn.assert_colour((1.7, 0.6), YELLOW);
    drawn.assert_colour((0.3, 0.15), FLOOR);
    drawn.assert_colour((4.4, 0.3), BLUE);
    drawn.assert_colour((4.4, 2.7), YELLOW);
    drawn.assert_colour((4.85, 0.3), FLOOR);
}

#[test]
fn each_tile_has_the_part_of_a_picture_that_lies_on_its_home() {
    let halves = |x, _| if x < 100 { Rgba([0, 0, 255, 255]) } else { Rgba([255, 255, 0, 255]) };
    let drawing = svg(
        r#"<path d="M0 0H100V100H0Z" fill="blue"/><path d="M100 0H200V100H100Z" fill="yellow"/>"#,
    );
    for (name, bytes) in
        [("a.png", png(RgbaImage::from_fn(200, 100, halves))), ("a.svg", drawing.into_bytes())]
    {
        let art = Art::from_files(name, |path| (path == name).then(|| bytes.clone())).unwrap();
        let drawn = Drawn::with("kind: tiles\nboard: 2 3/1 0", art);
        drawn.assert_colour((0.6, 0.6), YELLOW);
        drawn.assert_colour((1.6, 0.6), BLUE);
        drawn.assert_colour((0.6, 1.6), BLUE);
        drawn.assert_colour((1.5, 1.5), FLOOR);
    }
}

#[test]
fn a_feature_that_cannot_be_printed_is_named_at_its_line() {
    let rect = |attributes: &str| format!(r#"<rect width="90" height="90" {attributes}/>"#);
    let with = |attributes: &str, definition: &str| {
        format!("{}<defs>{definition}</defs>", rect(attributes))
    };
    let gradient =
        r#"<linearGradient id="d"><stop/><stop offset="1" stop-color="red"/></linearGradient>"#;
    for (content, cause) in [
        (with(r#"fill="url(#d)""#, gradient), "a gradient cannot"),
        (
            with(r#"class="c""#, &format!("{gradient}<style>.c{{stroke:url(#d)}}</style>")),
            "a gradient cannot",
        ),
        (with(r#"fill="url(#d)""#, r#"<pattern id="d"/>"#), "a pattern cannot"),
        (with(r#"mask="url(#d)""#, r#"<mask id="d"/>"#), "a mask cannot"),
        (with(r#"marker-end="url(#d)""#, r#"<marker id="d"/>"#), "a marker cannot"),
        (rect(r#"style="filter: blur(2px)""#), "a filter cannot"),
        (rect(r#"style="mix-blend-mode:multiply""#), "a blend mode cannot"),
        (rect(r#"fill="var(--hull)""#), "the colour `var(--hull)` cannot"),
        (rect(r#"opacity="0.5""#), "transparency cannot"),
        (rect(r#"fill="url(#gone)""#), "no element has that id"),
        (rect(r#"fill="url(other.svg#d)""#), "another file"),
        (rect(r#"onclick="go()""#), "a script cannot"),
        (
            r#"<path fill-rule="evenodd" d="M100 0L130 95L50 35H150L70 95Z"/>"#.into(),
            "an even-odd fill cannot",
        ),
        ("<text>A</text>".into(), "text cannot"),
        (r##"<use href="#t"/><defs><text id="t">A</text></defs>"##.into(), "text cannot"),
        (r#"<image href="photo.png"/>"#.into(), "an image within an SVG cannot"),
        (r#"<use href="other.svg#boat"/>"#.into(), "another file"),
        ("<style>@import 'other.css';</style>".into(), "another file"),
        ("<defs><script>go()</script></defs>".into(), "a script cannot"),
        ("<foreignObject/>".into(), "the element `foreignObject` cannot"),
        (r#"<g><animateTransform dur="1s"/></g>"#.into(), "an animation cannot"),
        ("<g></a>".into(), "not well-formed"),
    ] {
        let error = read_svg(&svg(&content)).unwrap_err();
        assert!(error.starts_with("a.svg:2:") && error.contains(cause), "{content}: {error}");
    }
}

#[test]
fn nothing_but_shapes_and_colours_reaches_the_output() {
    let content = r#"<title>secret</title><a href="secret.html"><rect id="secret" class="secret" width="190" height="90"/></a>"#;
    let designer = Designer::new(Template::default().with_art(read_svg(&svg(content)).unwrap()));
    let output = designer.diagram(&level(BOARD), &DiagramOptions::default()).svg(0).unwrap();
    assert!(!output.contains("secret"));
}

#[test]
fn an_svg_past_a_limit_is_refused() {
    let doubling =
        |n| format!(r##"<g id="g{}"><use href="#g{n}"/><use href="#g{n}"/></g>"##, n + 1);
    let copies =
        format!(r#"<defs><g id="g0"/>{}</defs>"#, (0..25).map(doubling).collect::<String>());
    let with_entities =
        |entities: &str, content: &str| format!("<!DOCTYPE svg [{entities}]>{}", svg(content));
    for (text, cause) in [
        (svg(&copies), "more than 10000 elements"),
        (svg(r##"<g id="g"><use href="#g"/></g>"##), "more than 64 deep"),
        (svg(&"<g>".repeat(100_000)), "more than 64 deep"),
        (svg(&" ".repeat(3 << 20)), "limit of 2 MiB"),
        (
            svg(&format!(r#"<path d="M0 0{}"/>"#, "l1 1l-1 0".repeat(30_000))),
            "more than 50000 lines",
        ),
        (
            svg(r#"<path d="M0 9H200" stroke="red" stroke-dasharray="0.0001"/>"#),
            "more than 50000 lines",
        ),
        (svg("<style>g g g g g x {fill: red}</style>"), "a selector 3 parts"),
        (with_entities(r#"<!ENTITY a "a"><!ENTITY b "&a;&a;">"#, ""), "only plain text"),
        (with_entities(r#"<!ENTITY a SYSTEM "notes.txt">"#, ""), "only plain text"),
        (
            with_entities(&format!(r#"<!ENTITY a "{}">"#, "a".repeat(9999)), &"&a;".repeat(999)),
            "more than 2 MiB",
        ),
        (svg(""), "shows nothing"),
    ] {
        let error = read_svg(&text).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_mistake_in_the_index_is_named_at_its_place() {
    let upright = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 2"><rect width="1" height="2"/></svg>"#;
    for (index, error) in [
        ("shrot: a.svg", "art.yaml:1:1: unknown key `shrot`"),
        ("short: b.svg", "art.yaml:1:8: there is no file b.svg"),
        ("short: a.svg", "art.yaml:1:8: this picture is higher than it is wide"),
        ("short: ../a.svg", "art.yaml:1:8: ../a.svg lies outside the art folder"),
        ("words: /a.yaml", "art.yaml:1:8: /a.yaml lies outside the art folder"),
        ("board: {rim-width: 2}", "art.yaml:1:20: `rim-width` must be a number from 0.05 to 0.5"),
        ("colours: {ink: inky}", "art.yaml:1:16: `inky` is not a colour"),
    ] {
        let found = read(index, "a.svg", upright.as_bytes()).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_out_of_the_folder() {
    let desk = Desk::new();
    desk.write("outside.svg", svg(r#"<rect width="190" height="90"/>"#));
    desk.write("mine/art.yaml", "short: a.svg");
    std::os::unix::fs::symlink(desk.path("outside.svg"), desk.path("mine/a.svg")).unwrap();
    desk.fails("diagram level32.txt --art mine", 2, "a.svg lies outside the art folder");
}

#[test]
fn packed_art_draws_what_its_folder_does() {
    let stencils = Designer::default().stencils("aox");
    for name in Art::names() {
        let art = Art::named(name).unwrap();
        let unpacked = Art::unpack(&art.pack().unwrap()).unwrap();
        let [original, copy] = [art, unpacked].map(|art| {
            let designer =
                Designer::with_stencils(Template::default().with_art(art), &stencils).unwrap();
            let diagram = designer.diagram(&level(BOARD), &DiagramOptions::default());
            decode(&stepbook::FileType::Png.encode(&diagram).next().unwrap().unwrap())
        });
        let differences = original.pixels().zip(copy.pixels()).filter(|(a, b)| distance(a, b) > 80);
        assert_eq!(differences.count(), 0, "{name}");
    }
}
