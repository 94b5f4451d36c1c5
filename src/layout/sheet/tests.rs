//! The geometry of sheets, over many papers and levels.

use kurbo::{Rect, Vec2};

use super::*;
use crate::scene::Item;
use crate::{Input, ReadOptions, Solver, Template};

const LEVEL_32: &str = include_str!("../../../levels/level32.txt");
const SAMPLES: &str = include_str!("../../../tests/samples.yaml");
const PAPERS: [&str; 8] =
    ["a4", "letter", "a5", "a6", "6x9in", "a4-landscape", "a5-landscape", "a3"];

fn solved(text: &str) -> Vec<(Level, Answer)> {
    let levels = Input::Text(text.to_owned()).levels(&ReadOptions::default()).map(Result::unwrap);
    levels.map(|level| (level.clone(), Solver::default().solve(&level).unwrap())).collect()
}

fn style(template: &str) -> Style {
    Style::new(Template::parse(template).unwrap())
}

fn on(paper: &str) -> Style {
    style(&format!("page: {{paper: {paper}}}"))
}

/// What must stay apart on a page: each line of text, and each picture as a whole.
fn boxes(items: &[Item], by: Vec2, found: &mut Vec<(Rect, Option<String>)>) {
    for item in items {
        match item {
            Item::Group(_, inner) if inner.iter().any(|item| matches!(item, Item::Stamp(..))) => {
                found.push((item.bounds() + by, None));
            }
            Item::Group(at, inner) => boxes(inner, by + *at, found),
            Item::Text(text) => found.push((text.ink() + by, Some(text.line.text.clone()))),
            Item::Shape(_) | Item::Stamp(..) => {}
        }
    }
}

fn boxes_of(page: &Page) -> Vec<(Rect, Option<String>)> {
    let mut found = Vec::new();
    boxes(&page.picture.items, Vec2::ZERO, &mut found);
    found
}

fn smallest_text(items: &[Item]) -> f64 {
    let size = |item: &Item| match item {
        Item::Text(text) => text.size,
        Item::Group(_, inner) => smallest_text(inner),
        Item::Stamp(_, symbol) => smallest_text(symbol.items()),
        Item::Shape(_) => f64::INFINITY,
    };
    items.iter().map(size).fold(f64::INFINITY, f64::min)
}

#[test]
fn nothing_overlaps_or_leaves_the_margins() {
    for (level, answer) in solved(SAMPLES).into_iter().chain(solved(LEVEL_32)) {
        for paper in PAPERS {
            let style = on(paper);
            // A glyph's ink may reach a hair past its own width.
            let area = style.type_area().inflate(1.0, 1.0);
            for page in lay_out_sheet(&level, &answer, &style).unwrap().pages {
                for item in &page.picture.items {
                    let ink = item.bounds();
                    assert!(
                        ink.area() == 0.0 || area.contains_rect(ink),
                        "{} on {paper}: {ink}",
                        level.id
                    );
                }
                let boxes = boxes_of(&page);
                for (index, first) in boxes.iter().enumerate() {
                    for second in &boxes[..index] {
                        assert!(
                            first.0.intersect(second.0).area() <= 0.0,
                            "{} on {paper}: {first:?} {second:?}",
                            level.id
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn pages_flow_rather_than_shrink_below_seven_points() {
    for (level, answer) in solved(SAMPLES).into_iter().chain(solved(LEVEL_32)) {
        for paper in ["a4", "letter", "a5", "6x9in"] {
            for page in lay_out_sheet(&level, &answer, &on(paper)).unwrap().pages {
                assert!(
                    smallest_text(&page.picture.items) >= 7.0 - 1e-9,
                    "{} on {paper}",
                    level.id
                );
            }
        }
    }
}

#[test]
fn every_move_has_its_numbered_diagram_in_order() {
    let (level, answer) = &solved(LEVEL_32)[0];
    let moves = answer.solution().unwrap().moves();
    for (paper, pages) in [("a4", 1), ("letter", 1), ("a5", 3)] {
        let sheet = lay_out_sheet(level, answer, &on(paper)).unwrap();
        assert_eq!(sheet.pages.len(), pages, "{paper}");
        let boxes: Vec<_> = sheet.pages.iter().flat_map(boxes_of).map(|(_, text)| text).collect();
        // A diagram is followed by its number and its move.
        let captions = boxes.windows(3).filter(|three| three[0].is_none()).skip(1);
        let captions: Vec<_> =
            captions.map(|three| (three[1].clone().unwrap(), three[2].clone().unwrap())).collect();
        let numbered =
            moves.iter().zip(1..).map(|(text, number)| (format!("{number}"), text.clone()));
        assert_eq!(
            captions,
            numbered.chain([(String::new(), "Solved".to_owned())]).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_comment_of_any_length_is_printed_whole() {
    let (mut level, answer) = solved(LEVEL_32).remove(0);
    level.comment = Some("word ".repeat(3000));
    let sheet = lay_out_sheet(&level, &answer, &on("a4")).unwrap();
    let lines = sheet.pages.iter().flat_map(boxes_of).filter_map(|(_, text)| text);
    assert_eq!(lines.map(|line| line.matches("word").count()).sum::<usize>(), 3000);
}

#[test]
fn a_set_number_of_columns_is_kept() {
    let (level, answer) = &solved(LEVEL_32)[0];
    for columns in [1, 4, 10] {
        let style = style(&format!("page: {{paper: a4}}\ngrid: {{columns: {columns}}}"));
        let sheet = lay_out_sheet(level, answer, &style).unwrap();
        let diagrams: Vec<_> = boxes_of(&sheet.pages[0])
            .into_iter()
            .filter(|(_, text)| text.is_none())
            .skip(1)
            .collect();
        assert_eq!(
            diagrams.iter().filter(|(ink, _)| (ink.y0 - diagrams[0].0.y0).abs() < 1.0).count(),
            columns
        );
        assert_eq!(sheet.smallest_label < 7.0, columns == 10);
    }
}

#[test]
fn a_page_without_room_is_an_error() {
    let (level, answer) = &solved(LEVEL_32)[0];
    for template in [
        "page: {margin: 200mm}",
        "page: {paper: a4, margin: 100mm}",
        "text: {footer: 200pt}",
        "grid: {columns: 900}",
    ] {
        assert_eq!(
            lay_out_sheet(level, answer, &style(template)).err(),
            Some(LayoutError::NoRoom),
            "{template}"
        );
    }
}
