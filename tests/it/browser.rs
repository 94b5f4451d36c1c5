//! Diagrams in headless Chromium, which is driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use base64::Engine;
use image::RgbImage;
use serde_json::{Value, json};

use crate::pictures::{decode, distance};
use crate::support::*;

/// How often the page is asked for something that must come, 50 ms apart.
const TRIES: usize = 1200;
/// The picture of a player in a light page.
const BOARD: &str = "[data-part=board] > svg";
/// Defines `all(selector)` in a page, which also searches the shadow trees of its players.
const ALL: &str =
    "var all = selector => [document, ...[...document.querySelectorAll('.stepbook-player')]
    .map(player => player.shadowRoot)].flatMap(tree => [...tree.querySelectorAll(selector)]);";

struct Browser<'a> {
    desk: &'a Desk,
    process: Child,
    answers: BufReader<ChildStdout>,
    session: Option<String>,
}

impl<'a> Browser<'a> {
    fn new(desk: &'a Desk) -> Self {
        // Chromium listens on descriptor 3 and answers on 4. As root it cannot have its sandbox.
        // Where it repaints part of a tile, soft edges depend on how far the page had loaded.
        let script = r#"[ "$(id -u)" = 0 ] && set -- --no-sandbox
            browser=$(command -v chromium-headless-shell || command -v chromium)
            exec "$browser" "$@" --headless --remote-debugging-pipe --user-data-dir="$PWD/profile" \
            --disable-gpu --disable-partial-raster \
            --disable-quic --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --hide-scrollbars 3<&0 4>&1 >/dev/null 2>&1"#;
        let mut command = desk.command("sh", "-c");
        let mut process =
            command.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { desk, process, answers, session: None };
        let tab = browser.ask("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser
            .ask("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        browser.resize(375, 812);
        browser
    }

    fn resize(&mut self, width: u32, height: u32) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.ask("Emulation.setDeviceMetricsOverride", size);
    }

    fn prefer(&mut self, feature: &str, value: &str) {
        let features = json!([{"name": format!("prefers-{feature}"), "value": value}]);
        self.ask("Emulation.setEmulatedMedia", json!({"features": features}));
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({"id": 1, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        write!(self.process.stdin.as_mut().unwrap(), "{request}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has ended");
            let mut answer: Value = serde_json::from_slice(&bytes).unwrap();
            if answer["id"] == 1 {
                assert!(answer["error"].is_null(), "{method}: {answer}");
                return answer["result"].take();
            }
        }
    }

    fn value(&mut self, expression: &str) -> Value {
        let expression = format!("{ALL} {expression}");
        self.ask("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}))["result"]["value"].take()
    }

    #[track_caller]
    fn wait_for(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
        let mut tries =
            (0..TRIES).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(50)));
        assert!(tries.any(|_| has_come(self)), "waited in vain for {what}");
    }

    #[track_caller]
    fn wait_until(&mut self, condition: &str) {
        self.wait_for(condition, |browser| browser.value(condition) == true);
    }

    fn open(&mut self, name: &str) {
        self.ask(
            "Page.navigate",
            json!({"url": format!("file://{}", self.desk.path(name).display())}),
        );
        self.wait_until(&format!(
            "location.href.endsWith('{name}') && document.readyState == 'complete'"
        ));
    }

    fn area(&mut self, selector: &str) -> [f64; 4] {
        let script = format!(
            "{{const e = all('{selector}')[0]; e.scrollIntoView({{block: 'nearest'}}); const r = e.getBoundingClientRect(); [r.x, r.y, r.width, r.height]}}"
        );
        serde_json::from_value(self.value(&script)).unwrap()
    }

    fn click(&mut self, selector: &str) {
        let [x, y, width, height] = self.area(selector);
        for change in ["mousePressed", "mouseReleased"] {
            self.ask("Input.dispatchMouseEvent", json!({"type": change, "x": x + width / 2.0, "y": y + height / 2.0, "button": "left", "clickCount": 1}));
        }
    }

    fn press(&mut self, key: &str) {
        for change in ["keyDown", "keyUp"] {
            self.ask("Input.dispatchKeyEvent", json!({"type": change, "key": key}));
        }
    }

    fn picture(&mut self, selector: &str) -> RgbImage {
        let [x, y, width, height] = self.area(selector).map(|length| length as u32);
        let shot = self.ask("Page.captureScreenshot", json!({}));
        let png = base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        image::imageops::crop_imm(&decode(&png), x, y, width, height).to_image()
    }

    fn moves_made(&mut self) -> Value {
        self.value("Number(all('[data-part=slider]')[0].value)")
    }
}

impl Drop for Browser<'_> {
    fn drop(&mut self) {
        // It ends when its pipe does.
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

/// How far across the picture the red car is, from 0 to 1. The exit's arrow is left out.
fn red_car(picture: &RgbImage) -> f64 {
    let is_red = |pixel: &image::Rgb<u8>| distance(pixel, &image::Rgb([0xeb, 0x22, 0x27])) < 8;
    let left =
        picture.enumerate_pixels().filter(|(.., pixel)| is_red(pixel)).map(|(x, ..)| x).min();
    f64::from(left.unwrap()) / f64::from(picture.width())
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_reaches_the_solved_position_by_mouse_and_by_keyboard() {
    let desk = Desk::new();
    desk.ok(&format!("diagram level32.txt --speed 10 --title {} -o a.html", quoted(HOSTILE)));
    let mut browser = Browser::new(&desk);
    browser.open("a.html");
    assert_eq!(browser.value("document.title"), HOSTILE);
    assert_eq!(browser.value("all('[data-part=player]')[0].innerText.includes('bd1')"), false);
    browser.press("End");
    assert_eq!(browser.moves_made(), 0, "the solution is still hidden");

    browser.click("[data-part=reveal]");
    assert_eq!(browser.value("document.documentElement.scrollWidth <= innerWidth"), true);
    let is_out = |browser: &mut Browser| red_car(&browser.picture(BOARD)) > 0.65;
    let ways: [&dyn Fn(&mut Browser); 4] = [
        &|browser| (0..37).for_each(|_| browser.click("[data-part=next]")),
        &|browser| (0..37).for_each(|_| browser.press("ArrowRight")),
        &|browser| browser.click("[data-part=stops] :last-child"),
        &|browser| browser.click("[data-part=play]"),
    ];
    for way in ways {
        browser.press("Home");
        browser.wait_for("the start", |browser| red_car(&browser.picture(BOARD)) < 0.15);
        way(&mut browser);
        browser.wait_for("the red car to leave", is_out);
        assert_eq!(browser.moves_made(), 37);
    }
    browser.press("ArrowLeft");
    assert_eq!(browser.moves_made(), 36);
    browser.click("[data-part=slider]");
    assert!((17..=20).contains(&browser.moves_made().as_u64().unwrap()));
}

#[test]
#[ignore = "needs Chromium"]
fn the_animation_moves_inside_an_image_and_rests_for_those_who_ask() {
    let desk = Desk::new();
    desk.ok("diagram level32.txt --animate --speed 8 -o a.svg");
    desk.write("image.html", "<img src=a.svg>");
    desk.write("inline.html", desk.read("a.svg"));
    let mut browser = Browser::new(&desk);
    browser.open("image.html");
    browser.wait_for("the red car at the left", |browser| red_car(&browser.picture("img")) < 0.15);
    browser.wait_for("the red car at the right", |browser| red_car(&browser.picture("img")) > 0.4);

    browser.open("inline.html");
    browser.wait_until("document.getAnimations().length > 37");
    browser.prefer("reduced-motion", "reduce");
    browser.wait_until("document.getAnimations().length == 0");
    assert!(red_car(&browser.picture("svg")) < 0.15);
}

#[test]
#[ignore = "needs Chromium"]
fn inlined_diagrams_do_not_change_each_other() {
    let desk = Desk::new();
    let mut drawn = Vec::new();
    for level in [1, 2, 6, 7, 8] {
        for look in [
            "--step 1",
            "--strip 1..2 --theme dark",
            "--theme mono --transparent",
            "--animate --theme plain",
        ] {
            drawn.push(
                desk.ok(&format!("diagram @classics --level {level} {look} --width 300 -o -")).out,
            );
        }
    }
    let style = "<style>svg {position: fixed; top: 0; left: 0; visibility: hidden} svg * {animation-play-state: paused !important; animation-delay: -2s !important}</style>";
    let shown = |nth: usize| format!("svg:nth-of-type({nth})");
    let page = |svgs: &[String], nth| {
        format!(
            "{style}<style>{}, defs {{visibility: visible}}</style>{}",
            shown(nth),
            svgs.concat()
        )
    };
    let mut browser = Browser::new(&desk);
    for index in 0..drawn.len() {
        let [alone, together] =
            [(&drawn[index..=index], 1), (&drawn[..], index + 1)].map(|(svgs, nth)| {
                let name = format!("{index}-{}.html", svgs.len());
                desk.write(&name, page(svgs, nth));
                browser.open(&name);
                browser.picture(&shown(nth))
            });
        assert!(alone.pixels().any(|pixel| pixel[0] < 100), "diagram {index} is blank");
        assert!(
            alone.pixels().zip(together.pixels()).all(|(a, b)| distance(a, b) < 8),
            "diagram {index}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_fits_any_frame_with_its_board_in_view() {
    let desk = Desk::new();
    desk.ok("diagram @classics --level 2 -o a.html");
    let mut browser = Browser::new(&desk);
    for (width, height) in [(320, 420), (360, 640), (640, 360), (480, 600), (1200, 900)] {
        browser.resize(width, height);
        browser.open("a.html");
        browser.click("[data-part=reveal]");
        browser.press("End");
        let fits = "document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth
            && all('.row > *').every(e => e.getBoundingClientRect().bottom <= innerHeight)";
        assert_eq!(browser.value(fits), true, "{width}×{height}");
        let [_, top, _, tall] = browser.area(BOARD);
        assert!(top >= 0.0 && tall > f64::from(height) * 0.4, "{tall} of {width}×{height}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn two_players_in_one_page_keep_to_themselves_and_give_one_move_at_a_time() {
    let desk = Desk::new();
    let players = [1, 2]
        .map(|level| desk.ok(&format!("diagram @classics --level {level} --format html -o -")).out);
    let named = |player: &str, class| {
        player.replace("\"stepbook-player\"", &format!("\"stepbook-player {class}\""))
    };
    let (first, second) = (named(&players[0], "first"), named(&players[1], "second"));
    desk.write("post.html", format!("<p id=own>Text</p><div>{first}</div><div>{second}</div>"));
    let mut browser = Browser::new(&desk);
    browser.open("post.html");
    browser.click("[data-part=hint]");
    browser.click(":host(.second) [data-part=reveal]");
    (0..12).for_each(|_| browser.press("ArrowRight"));
    let progress = "all('[data-part=progress]').map(e => e.textContent)";
    assert_eq!(browser.value(progress), json!(["Move 1 of 37", "Move 12 of 81"]));
    let shown = "['bd1', 'cl1'].map(move => all('[data-part=player]')[0].innerText.includes(move))";
    assert_eq!(browser.value(shown), json!([true, false]));
    assert_eq!(browser.value("all(':host(.first) svg:first-child [filter*=halo]').length"), 1);
    assert_eq!(
        browser
            .value("getComputedStyle(own).marginTop + getComputedStyle(document.body).marginTop"),
        "16px8px"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_pasted_player_takes_no_style_from_its_page_and_adds_no_heading() {
    let desk = Desk::new();
    let player = desk.ok("diagram level32.txt --format html -o -").out;
    let loud = "body { font: italic 30px/3 serif; color: red; text-transform: uppercase; letter-spacing: 4px }
        div, p, button, svg, path, h1 { background: green; fill: red; text-align: right }";
    let mut browser = Browser::new(&desk);
    let [calm, loud] = [("calm.html", ""), ("loud.html", loud)].map(|(name, style)| {
        desk.write(name, format!("<style>{style}</style><article>{player}</article>"));
        browser.open(name);
        assert_eq!(browser.value("all('h1, [role=heading], main, [role=main]').length"), 0);
        browser.picture("[data-part=player]")
    });
    assert!(calm == loud);
}

#[test]
#[ignore = "needs Chromium"]
fn single_moves_can_be_taken_back_and_the_moves_are_one_stop_for_the_tab_key() {
    let desk = Desk::new();
    desk.ok("diagram @classics --level 2 -o a.html");
    let mut browser = Browser::new(&desk);
    browser.open("a.html");
    (0..3).for_each(|_| browser.click("[data-part=hint]"));
    browser.click("[data-part=back]");
    assert_eq!(browser.moves_made(), 2);
    ["ArrowRight", "ArrowRight", "ArrowLeft"].into_iter().for_each(|key| browser.press(key));
    assert_eq!(browser.moves_made(), 3);

    browser.click("[data-part=reveal]");
    let stops =
        "all('button, input, select').filter(e => e.checkVisibility() && e.tabIndex >= 0).length";
    assert_eq!(browser.value(stops), 9);
}

#[test]
#[ignore = "needs Chromium"]
fn the_words_of_every_move_are_shown_whole_and_leave_the_board_in_place() {
    let desk = Desk::new();
    let mut browser = Browser::new(&desk);
    for level in ["level32.txt --explain", "sampler --level 10"] {
        desk.ok(&format!("diagram {level} -o a.html"));
        for (width, height) in [(343, 600), (667, 337)] {
            browser.resize(width, height);
            browser.open("a.html");
            browser.click("[data-part=reveal]");
            let board = browser.area(BOARD);
            assert!(board[3] > 200.0, "{level} at {width}: {board:?}");
            let cut = "all('[data-part=stops] > *').filter(stop => {
                stop.click();
                const [words] = all('[data-part=words]');
                const last = all('[data-part=meaning]')[0].getBoundingClientRect();
                return words.scrollHeight > words.clientHeight + 1 || last.bottom > innerHeight;
            }).length";
            assert_eq!(browser.value(cut), 0, "{level} at {width}");
            assert_eq!(browser.area(BOARD), board, "{level} at {width}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn one_svg_is_light_or_dark_as_its_reader_prefers() {
    let desk = Desk::new();
    let mut browser = Browser::new(&desk);
    for figure in ["--highlight o --try bd1 --coordinates", "--strip 1..2 --width 300"] {
        for (scheme, theme) in [("light", "colour"), ("dark", "dark")] {
            browser.prefer("color-scheme", scheme);
            let [auto, fixed] = ["auto", theme].map(|theme| {
                let name = format!("{}-{scheme}-{theme}", figure.len());
                desk.ok(&format!("diagram level32.txt {figure} --theme {theme} -o {name}.svg"));
                desk.write(&format!("{name}.html"), format!("<img src={name}.svg>"));
                browser.open(&format!("{name}.html"));
                browser.picture("img")
            });
            let pairs = auto.pixels().zip(fixed.pixels());
            assert_eq!(pairs.filter(|(a, b)| distance(a, b) > 24).count(), 0, "{figure} {scheme}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_follows_its_reader_and_its_flags() {
    let desk = Desk::new();
    let mut browser = Browser::new(&desk);
    browser.prefer("color-scheme", "dark");
    let mut look = |name: &str, flags: &str| {
        desk.ok(&format!("diagram level32.txt {flags} -o {name}"));
        browser.open(name);
        browser.value("{const shown = all('[data-part=board] > svg').find(e => e.checkVisibility());
            [getComputedStyle(all('[data-part=player]')[0]).backgroundColor, shown.innerHTML.includes('#242a33') || shown.innerHTML.includes('#242A33'), shown.clientWidth]}")
    };
    assert_eq!(look("a.html", "--width 200"), json!(["rgb(22, 26, 32)", true, 200]));
    assert_eq!(look("b.html", "--theme colour"), json!(["rgb(255, 255, 255)", false, 355]));
    assert_eq!(look("c.html", "--transparent")[0], "rgba(0, 0, 0, 0)");
}

#[test]
#[ignore = "needs Chromium"]
fn at_time_0_an_animation_shows_the_start_alone() {
    let desk = Desk::new();
    let mut browser = Browser::new(&desk);
    for level in [1, 2, 6, 7, 8] {
        let svg =
            desk.ok(&format!("diagram @classics --level {level} --animate --width 300 -o -")).out;
        let [paused, still] = ["animation-play-state: paused", "animation: none"].map(|rule| {
            let name = format!("{level}-{}.html", rule.len());
            desk.write(&name, format!("<style>svg * {{{rule} !important}}</style>{svg}"));
            browser.open(&name);
            browser.picture("svg")
        });
        // Soft edges differ, since what can move is drawn on a layer of its own.
        let pairs = paused.pixels().zip(still.pixels());
        assert!(pairs.filter(|(a, b)| distance(a, b) > 128).count() < 20, "level {level}");
    }
}
