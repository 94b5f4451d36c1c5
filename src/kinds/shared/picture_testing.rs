//! The checks that the pictures of a kind must pass, for the tests in its folder.

use kurbo::{Rect, Vec2};

use crate::host::Input;
use crate::layout::Style;
use crate::puzzle::{Answer, Level};
use crate::scene::{Item, Pen, Picture};
use crate::solve::Solver;
use crate::template::{Template, ThemeName};

/// Sizes of a label at which pictures are plain, and at which they have details.
pub const SMALL: f64 = 7.0;
pub const LARGE: f64 = 14.0;

/// The sample levels of one kind, and the levels in `more`, with their answers.
pub fn solved_samples(kind: &str, more: &[&str]) -> Vec<(Level, Answer)> {
    let mut solved = Vec::new();
    for text in [&[include_str!("../../../tests/samples.yaml")], more].concat() {
        for level in Input::Text(text.to_owned()).levels(&Default::default()) {
            let level = level.unwrap();
            if level.puzzle.kind().name() == kind {
                let answer = Solver::default().solve(&level).unwrap();
                solved.push((level, answer));
            }
        }
    }
    assert!(solved.len() > more.len());
    solved
}

pub fn style(theme: ThemeName) -> Style {
    Style::new(Template::default().with_theme(theme).into(), Default::default())
}

/// The pictures before and after each move of a solution, and that of its end.
pub fn diagrams(answer: &Answer, pen: Pen) -> Vec<Picture> {
    let solution = answer.solution().unwrap();
    let mut pictures = vec![solution.end_picture(pen)];
    for step in solution.steps() {
        pictures.extend([step.picture(pen), step.track_picture(pen)]);
    }
    pictures
}

/// Every still picture of a level.
fn all_pictures((level, answer): &(Level, Answer), pen: Pen) -> Vec<Picture> {
    let state = &level.puzzle.state;
    let mut pictures = diagrams(answer, pen);
    pictures.extend([state.picture(pen), state.picture(pen.without_labels())]);
    pictures.extend(state.specimens(pen));
    pictures.extend(state.rule_pictures(pen).into_iter().map(|rule| rule.picture));
    pictures
}

/// The lines of text in a picture, sorted.
pub fn texts(picture: &Picture) -> Vec<String> {
    let texts = picture.items.iter().flat_map(|item| item.texts(Vec2::ZERO));
    let mut lines: Vec<_> = texts.map(|text| text.line.text.clone()).collect();
    lines.sort();
    lines
}

/// The number of shapes, however deep they lie in stamps. None of them may be empty, as it would be
/// if its path data had a mistake.
fn shape_count(items: &[Item]) -> usize {
    let count = |item: &Item| match item {
        Item::Stamp(_, symbol) => shape_count(symbol.items()),
        Item::Shape(shape) => {
            assert!(!shape.path.is_empty());
            1
        }
        _ => 0,
    };
    items.iter().map(count).sum()
}

/// Checks that all ink lies within the pictures and is grey in a grey theme, that the diagrams of a
/// level have one size, and that a small picture is a plainer one of the same proportions.
pub fn assert_pictures_are_sound(solved: &(Level, Answer)) {
    let id = &solved.0.id;
    let style = style(ThemeName::Mono);
    let [small, large] = [SMALL, LARGE].map(|size| all_pictures(solved, style.context.pen(size)));
    for picture in small.iter().chain(&large) {
        let room = picture.size.to_rect().inset(0.01);
        for item in &picture.items {
            assert!(room.contains_rect(item.bounds()), "{id}: {} leaves {room}", item.bounds());
            assert!(item.is_grey(), "{id}");
        }
    }

    let sizes: Vec<_> = diagrams(&solved.1, style.context.pen(LARGE));
    assert!(sizes.iter().all(|picture| picture.size == sizes[0].size), "{id}");
    assert!((small[0].size * (LARGE / SMALL) - large[0].size).to_vec2().length() < 1e-6, "{id}");

    let [few, many] = [small, large]
        .map(|pictures| pictures.iter().map(|picture| shape_count(&picture.items)).sum::<usize>());
    assert!(few < many, "{id}");
}

/// Checks that the callouts have these names, and that each covers a thing in the puzzle's picture.
pub fn assert_legend(level: &Level, names: &[&str]) {
    let style = style(ThemeName::Colour);
    let pen = style.context.pen(LARGE);
    let picture = level.puzzle.state.picture(pen);
    let callouts = level.puzzle.state.legend(pen);
    assert_eq!(callouts.iter().map(|callout| callout.name).collect::<Vec<_>>(), names);

    for callout in callouts {
        let is_called_out = |item: &Item| {
            let bounds = item.bounds();
            bounds.intersect(callout.area).area() > 0.6 * bounds.union(callout.area).area()
        };
        assert!(picture.size.to_rect().contains_rect(callout.area), "{}", callout.name);
        assert!(picture.items.iter().any(is_called_out), "{}: {}", level.id, callout.name);
    }
}

/// Checks the names and verdicts of the rules' pictures, their one shape, and that nothing but the
/// ground lies where the tick or the cross goes. Checks too that specimens are about equally high.
pub fn assert_vignettes(level: &Level, expected: [(&str, bool); 3]) {
    let style = style(ThemeName::Colour);
    let pen = style.context.pen(LARGE);
    let rules = level.puzzle.state.rule_pictures(pen);
    assert_eq!(rules.iter().map(|rule| (rule.name, rule.is_allowed)).collect::<Vec<_>>(), expected);

    let size = rules[0].picture.size;
    assert!((size.width / size.height - 2.5).abs() < 0.01);
    let side = 0.45 * size.height;
    let corner = Rect::new(size.width - side, size.height - side, size.width, size.height);
    for rule in &rules {
        assert_eq!(rule.picture.size, size);
        let things = &rule.picture.items[1..];
        assert!(things.iter().all(|item| !item.bounds().overlaps(corner)), "{}", rule.name);
    }

    let specimens = level.puzzle.state.specimens(pen);
    assert_eq!(specimens.len(), 4);
    for specimen in &specimens {
        assert!((0.75..1.25).contains(&(specimen.size.height / specimens[0].size.height)));
    }
}
