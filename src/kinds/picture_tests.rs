//! Tests of what the kinds that take art draw for the layouts, in every set and theme.

use kurbo::{Rect, Vec2};

use crate::puzzle::{Answer, Level, Notation};
use crate::read::levels_of;
use crate::scene::{Colour, DrawContext, FontSet, Item, MILLIMETRE, Pen, Picture};
use crate::solve::Solver;
use crate::template::{Art, Template};

const TRAFFIC: &str = "kind: traffic\nboard: aooo../a..p.b/xx.p.b/.ccpdd/....../......";
const BLOCKS: &str = "kind: blocks\nboard: AAB./AAC./DD../E...\ngoal: ..../..../..AA/..AA";
const TILES: &str = "kind: tiles\nboard: 4 1 3/7 2 5/0 8 6";

const TRADE: &str =
    "{theme: mono, colours: {floor: '#E0E0E0', floor-lines: white, long-piece: '#B8B8B8'}}";

fn solved(text: &str) -> (Level, Answer) {
    let level = levels_of(text).next().unwrap().unwrap();
    let answer = Solver::default().solve(&level).unwrap();
    (level, answer)
}

fn context(template: &str, art: &str) -> DrawContext {
    let template = Template::parse(template).unwrap().with_fallback_art(Art::fallback());
    let template = Art::named(art).into_iter().fold(template, Template::with_art);
    DrawContext::new(template.theme().clone(), FontSet::default(), "en", 7.0)
}

/// Every built-in set and none, each in colour and in black and white.
fn contexts() -> Vec<DrawContext> {
    let sets = [""].into_iter().chain(Art::names());
    sets.flat_map(|art| [context("", art), context(TRADE, art)]).collect()
}

fn after_each_move(answer: &Answer, pen: Pen) -> Vec<Picture> {
    answer.solution().unwrap().steps().map(|step| step.track_picture(pen)).collect()
}

fn bounds(picture: &Picture) -> Rect {
    Item::Group(Vec2::ZERO, picture.items.clone()).bounds()
}

fn labels(picture: &Picture) -> Vec<(String, f64)> {
    let texts = Item::Group(Vec2::ZERO, picture.items.clone()).texts(Vec2::ZERO);
    texts.iter().map(|text| (text.line.text.clone(), text.size)).collect()
}

#[test]
fn every_picture_keeps_within_its_size_and_is_grey_in_a_grey_theme() {
    for (level, answer) in [TRAFFIC, BLOCKS, TILES].map(solved) {
        for context in contexts() {
            for pen in [context.pen(8.0), context.pen(24.0)] {
                let state = &level.puzzle.state;
                let mut pictures = vec![state.picture(pen), state.picture(pen.without_labels())];
                pictures.extend(after_each_move(&answer, pen));
                pictures.extend(state.specimens(pen));
                pictures.extend(state.rule_pictures(pen).into_iter().map(|rule| rule.picture));
                pictures.extend(pen.emblem(40.0));

                for (nth, picture) in pictures.iter().enumerate() {
                    let frame = picture.size.to_rect().inset(0.3);
                    assert!(
                        frame.contains_rect(bounds(picture)),
                        "picture {nth}: {}",
                        bounds(picture)
                    );
                    let is_grey = picture.items.iter().all(Item::is_grey);
                    assert!(is_grey || !context.theme.is_black_and_white(), "picture {nth}");
                }
            }
        }
    }
}

#[test]
fn a_picture_grows_in_proportion_to_its_pen() {
    for (level, answer) in [TRAFFIC, BLOCKS, TILES].map(solved) {
        for context in contexts() {
            let sizes = |size| {
                let pen = context.pen(size);
                [level.puzzle.state.picture(pen).size, after_each_move(&answer, pen)[0].size]
            };
            for (unit, large) in sizes(1.0).into_iter().zip(sizes(30.0)) {
                assert!((unit * 30.0 - large).to_vec2().length() < 1e-6);
            }
        }
    }
}

#[test]
fn the_case_of_a_letter_does_not_change_the_size_of_a_board() {
    let context = context("", "");
    let small = solved(TRAFFIC).0.puzzle;
    let capital = small.in_notation(Notation::Card);
    let [small, capital] = [small, capital].map(|puzzle| puzzle.state.picture(context.pen(7.0)));
    assert_eq!((&*labels(&small)[0].0, &*labels(&capital)[0].0), ("a", "A"));
    assert_eq!(small.size, capital.size);
}

#[test]
fn a_board_of_28_mm_has_labels_of_7_points_and_little_margin() {
    let context = context(TRADE, "");
    let (_, answer) = solved(TRAFFIC);
    let unit = after_each_move(&answer, context.pen(1.0))[0].size;
    let picture = &after_each_move(&answer, context.pen(28.0 * MILLIMETRE / unit.height))[0];
    assert!(picture.size.width < 29.0 * MILLIMETRE);
    assert_eq!(labels(picture).len(), 7);
    assert!(labels(picture).iter().all(|(_, size)| *size == 7.0));
}

#[test]
fn a_decoration_has_no_letters_but_tiles_keep_their_numbers() {
    for context in contexts() {
        let pen = context.pen(24.0).without_labels();
        let count = |text| labels(&solved(text).0.puzzle.state.picture(pen)).len();
        assert_eq!([TRAFFIC, BLOCKS, TILES].map(count), [0, 0, 8]);
    }
}

#[test]
fn legends_and_rules_have_the_names_that_templates_word() {
    let context = context("", "");
    for (text, legend, rules) in [
        (TRAFFIC, "target short long exit", "slide sideways? jump?"),
        (BLOCKS, "target piece goal", "slide corner turn?"),
        (TILES, "tile gap", "slide diagonal? lift?"),
    ] {
        let state = solved(text).0.puzzle.state;
        let pen = context.pen(20.0);
        let callouts = state.legend(pen);
        assert_eq!(callouts.iter().map(|it| it.name).collect::<Vec<_>>().join(" "), legend);
        let frame = state.picture(pen).size.to_rect();
        assert!(callouts.iter().all(|callout| frame.contains_rect(callout.area)));

        let pictures = state.rule_pictures(pen);
        let names =
            pictures.iter().map(|it| it.name.to_owned() + if it.is_allowed { "" } else { "?" });
        assert_eq!(names.collect::<Vec<_>>().join(" "), rules);
    }
}

#[test]
fn the_way_out_is_on_the_rim_in_the_lane_of_the_target() {
    let context = context("", "boats");
    let state = solved(TRAFFIC).0.puzzle.state;
    let pen = context.pen(20.0);
    let way_out = state.way_out(pen).unwrap();
    assert!((way_out.mouth.x - way_out.board.x1).abs() < 1e-9);
    assert!((way_out.mouth.y - state.legend(pen)[0].area.center().y).abs() < 1e-9);
    assert_eq!(way_out.ground, Colour(0xC6, 0xEC, 0xF8));
}
