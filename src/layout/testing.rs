//! What the tests of geometry share.

use kurbo::{Point, Rect, Vec2};

use super::style::Style;
use crate::host::Input;
use crate::puzzle::{Answer, Level};
use crate::read::ReadOptions;
use crate::scene::{Flip, Item, Page};
use crate::solve::Solver;
use crate::template::Template;

pub const LEVEL_32: &str = include_str!("../../levels/level32.txt");
pub const SAMPLES: &str = include_str!("../../tests/samples.yaml");
pub const PAPERS: [&str; 8] =
    ["a4", "letter", "a5", "a6", "6x9in", "a4-landscape", "a5-landscape", "a3"];

pub type Answered = Vec<(Level, Answer)>;

pub fn solved(text: &str) -> Answered {
    Solver::default().solve_input(&Input::Text(text.to_owned())).unwrap()
}

/// The first levels of a built-in pack, taking every nth.
pub fn of_pack(name: &str, stride: usize, count: usize) -> Answered {
    let levels =
        Input::Pack(name.to_owned()).levels(&ReadOptions::default()).step_by(stride).take(count);
    levels
        .map(Result::unwrap)
        .map(|level| (level.clone(), Solver::default().solve(&level).unwrap()))
        .collect()
}

/// The samples that have a solution: every kind, with odd sizes and long texts.
pub fn solvable_samples() -> Answered {
    let mut levels = [solved(SAMPLES), solved(LEVEL_32)].concat();
    levels.retain(|(_, answer)| answer.solution().is_some());
    levels
}

pub fn style(template: &str) -> Style {
    Style::new(Template::parse(template).unwrap().into(), Default::default())
}

pub fn on(paper: &str) -> Style {
    style(&format!("page: {{paper: {paper}}}"))
}

/// What must stay apart on a page: each line of text, and each picture as a whole.
pub fn boxes(items: &[Item], by: Vec2) -> Vec<(Rect, Option<String>)> {
    let of_item = |item: &Item| match item {
        Item::Group(_, inner) if inner.iter().any(|item| matches!(item, Item::Stamp(..))) => {
            vec![(item.bounds() + by, None)]
        }
        Item::Group(at, inner) => boxes(inner, by + *at),
        Item::Text(text) => vec![(text.ink() + by, Some(text.line.text.clone()))],
        Item::Shape(_) | Item::Image(_) | Item::Stamp(..) => Vec::new(),
    };
    items.iter().flat_map(of_item).collect()
}

pub fn boxes_of(page: &Page) -> Vec<(Rect, Option<String>)> {
    boxes(&page.picture.items, Vec2::ZERO)
}

pub fn lines_of(page: &Page) -> Vec<String> {
    boxes_of(page).into_iter().filter_map(|(_, text)| text).collect()
}

/// Each shape, line of text and image, however deep it lies.
pub fn leaves(items: &[Item], by: Vec2) -> Vec<(&Item, Vec2)> {
    let of_item = |item| match item {
        &Item::Group(at, ref inner) => leaves(inner, by + at),
        &Item::Stamp(at, ref symbol) => leaves(symbol.items(), by + at),
        leaf => vec![(leaf, by)],
    };
    items.iter().flat_map(of_item).collect()
}

pub fn smallest_text(page: &Page) -> f64 {
    let size = |(item, _): (&Item, _)| match item {
        Item::Text(text) if !text.line.runs.is_empty() => text.size,
        _ => f64::INFINITY,
    };
    leaves(&page.picture.items, Vec2::ZERO).into_iter().map(size).fold(f64::INFINITY, f64::min)
}

/// Checks that no ink leaves the area, and that no text or picture covers another.
#[track_caller]
pub fn assert_tidy(items: &[Item], area: Rect, what: &str) {
    // A glyph's ink may reach a hair past its own width.
    let area = area.inflate(1.0, 1.0);
    for (item, by) in leaves(items, Vec2::ZERO) {
        let ink = item.bounds() + by;
        assert!(ink.area() == 0.0 || area.contains_rect(ink), "{what}: {ink} leaves {area}");
    }
    let boxes = boxes(items, Vec2::ZERO);
    for (index, first) in boxes.iter().enumerate() {
        for second in &boxes[..index] {
            assert!(first.0.intersect(second.0).area() <= 0.0, "{what}: {first:?} {second:?}");
        }
    }
}

/// The point of a sheet's front that a point of its back lies behind, once a printer has turned
/// the sheet over an edge.
pub fn behind(back: &Page, point: Point, flip: Flip) -> Point {
    let sheet = back.picture.size;
    let printed =
        if back.is_upside_down { (sheet.to_vec2() - point.to_vec2()).to_point() } else { point };
    let turning_edge = if flip == Flip::Long { sheet.max_side() } else { sheet.min_side() };
    if turning_edge == sheet.height {
        Point::new(sheet.width - printed.x, printed.y)
    } else {
        Point::new(printed.x, sheet.height - printed.y)
    }
}
