//! These helpers are shared by the tests of page geometry. They provide solved levels and styles,
//! and find out where things ended up on a page.

use kurbo::{Point, Rect, Vec2};

use super::style::Style;
use crate::host::Input;
use crate::puzzle::{Answer, Level};
use crate::read::ReadOptions;
use crate::scene::{Flip, Item, Page, Text};
use crate::solve::Solver;
use crate::template::Template;

pub const LEVEL_32: &str = include_str!("../../levels/level32.txt");
pub const SAMPLES: &str = include_str!("../../tests/samples.yaml");
pub const PAPERS: [&str; 8] =
    ["a4", "letter", "a5", "a6", "6x9in", "a4-landscape", "a5-landscape", "a3"];

/// Levels with their answers, as the layouts take them.
pub type Answered = Vec<(Level, Answer)>;

/// Reads and solves all levels in a text.
pub fn solved(text: &str) -> Answered {
    Solver::default().solve_input(&Input::Text(text.to_owned())).unwrap()
}

/// Solves `count` levels of a built-in pack, taking one in every `stride` from its start.
pub fn of_pack(name: &str, stride: usize, count: usize) -> Answered {
    let levels = Input::Pack(name.to_owned()).levels(&ReadOptions::default());
    let mut answered = Vec::new();
    for level in levels.step_by(stride).take(count) {
        let level = level.unwrap();
        let answer = Solver::default().solve(&level).unwrap();
        answered.push((level, answer));
    }
    answered
}

/// The sample levels that have a solution. They cover every kind, odd sizes and long texts.
pub fn solvable_samples() -> Answered {
    let mut levels = [solved(SAMPLES), solved(LEVEL_32)].concat();
    levels.retain(|(_, answer)| answer.solution().is_some());
    levels
}

/// The style for a template that is given as YAML.
pub fn style(template: &str) -> Style {
    Style::new(Template::parse(template).unwrap().into(), Default::default())
}

/// The default style on a paper, such as `a4`.
pub fn on(paper: &str) -> Style {
    style(&format!("page: {{paper: {paper}}}"))
}

/// The bounding boxes of the things that must not overlap, moved by `offset`.
///
/// Each line of text gives its box and its text. Each board gives its box and `None`. A board is
/// recognised as a group that has a stamp directly in it.
pub fn boxes(items: &[Item], offset: Vec2) -> Vec<(Rect, Option<String>)> {
    let is_stamp = |item: &Item| matches!(item, Item::Stamp(..));
    let mut found = Vec::new();
    for item in items {
        match item {
            Item::Group(_, inner) if inner.iter().any(is_stamp) => {
                found.push((item.bounds() + offset, None));
            }
            Item::Group(at, inner) => found.extend(boxes(inner, offset + *at)),
            Item::Text(text) => {
                let line = || Some(text.line.text.clone());
                found
                    .extend(ink_between_badges(text).into_iter().map(|ink| (ink + offset, line())));
            }
            Item::Shape(_) | Item::Image(_) | Item::Stamp(..) | Item::Clip(..) => {}
        }
    }
    found
}

/// The ink of a line, in one part for each stretch between the gaps that it leaves for badges.
fn ink_between_badges(text: &Text) -> Vec<Rect> {
    let mut rest = text.ink();
    let mut parts = Vec::new();
    for badge in &text.line.badges {
        let [left, right] = [badge.span.start, badge.span.end].map(|x| text.at.x + x * text.size);
        parts.push(Rect { x1: left.clamp(rest.x0, rest.x1), ..rest });
        rest.x0 = right.clamp(rest.x0, rest.x1);
    }
    parts.push(rest);
    parts
}

/// The [`boxes`] of a whole page.
pub fn boxes_of(page: &Page) -> Vec<(Rect, Option<String>)> {
    boxes(&page.picture.items, Vec2::ZERO)
}

/// The lines of text on a page, without the labels on its boards.
pub fn lines_of(page: &Page) -> Vec<String> {
    boxes_of(page).into_iter().filter_map(|(_, text)| text).collect()
}

/// Every shape, line of text and image, however deep it lies in groups and stamps. Each comes with
/// the sum of `offset` and the offsets of all that it lies in.
pub fn leaves(items: &[Item], offset: Vec2) -> Vec<(&Item, Vec2)> {
    let mut found = Vec::new();
    for item in items {
        match item {
            Item::Group(at, inner) => found.extend(leaves(inner, offset + *at)),
            Item::Stamp(at, symbol) => found.extend(leaves(symbol.items(), offset + *at)),
            Item::Clip(_, inner) => found.extend(leaves(inner, offset)),
            Item::Shape(_) | Item::Text(_) | Item::Image(_) => found.push((item, offset)),
        }
    }
    found
}

/// The bounding box of each thing that is painted. All that is clipped counts as one thing.
fn painted_areas(items: &[Item], offset: Vec2) -> Vec<Rect> {
    let areas_of = |item: &Item| match item {
        Item::Group(at, inner) => painted_areas(inner, offset + *at),
        Item::Stamp(at, symbol) => painted_areas(symbol.items(), offset + *at),
        _ => vec![item.bounds() + offset],
    };
    items.iter().flat_map(areas_of).collect()
}

/// The smallest type size on a page, including the labels on its boards. It is infinite if the
/// page has no text.
pub fn smallest_text(page: &Page) -> f64 {
    let mut smallest = f64::INFINITY;
    for (item, _) in leaves(&page.picture.items, Vec2::ZERO) {
        if let Item::Text(text) = item
            && !text.line.runs.is_empty()
        {
            smallest = smallest.min(text.size);
        }
    }
    smallest
}

/// Checks that no ink leaves the area, and that no text or board covers another. `what` names the
/// page if a check fails.
#[track_caller]
pub fn assert_tidy(items: &[Item], area: Rect, what: &str) {
    // A glyph's ink may reach a hair past its own width.
    let area = area.inflate(1.0, 1.0);
    for ink in painted_areas(items, Vec2::ZERO) {
        assert!(ink.area() == 0.0 || area.contains_rect(ink), "{what}: {ink} leaves {area}");
    }

    let boxes = boxes(items, Vec2::ZERO);
    for (index, later) in boxes.iter().enumerate() {
        for earlier in &boxes[..index] {
            let overlap = later.0.intersect(earlier.0);
            assert!(overlap.area() <= 0.0, "{what}: {later:?} {earlier:?}");
        }
    }
}

/// Simulates duplex printing. Given a point on the page for a sheet's back, it returns the point
/// of the front that this lies behind, once the printer has turned the sheet over the edge `flip`.
pub fn behind(back: &Page, point: Point, flip: Flip) -> Point {
    let sheet = back.picture.size;
    let printed =
        if back.is_upside_down { (sheet.to_vec2() - point.to_vec2()).to_point() } else { point };

    let turning_edge = if flip == Flip::Long { sheet.max_side() } else { sheet.min_side() };
    let turns_over_side_edge = turning_edge == sheet.height;
    if turns_over_side_edge {
        Point::new(sheet.width - printed.x, printed.y)
    } else {
        Point::new(printed.x, sheet.height - printed.y)
    }
}
