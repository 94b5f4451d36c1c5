//! A solution's moves in groups, each move underlined in the colour of its piece.

use super::flow::text_row;
use super::steps::nth_solution;
use super::style::Style;
use crate::puzzle::{Answer, Step};
use crate::scene::{Font, Picture, Shape};

/// In text sizes.
pub(super) const LINE_HEIGHT: f64 = 1.72;
const GROUP_GAP: f64 = 1.7;
/// The smallest share of its size that the type may be set at.
const SQUEEZE: f64 = 0.88;

/// The moves of every solution, each under its name if there are several.
pub(super) fn of_answer(answer: &Answer, width: f64, style: &Style) -> Vec<Picture> {
    let solutions = answer.solution().into_iter().chain(answer.others()).zip(1..);
    let rows = solutions.flat_map(|(solution, number)| {
        let name = || {
            text_row(style.line(&style.say(&nth_solution(number)), style.muted(style.body() * 0.9)))
        };
        let moves =
            rows(&solution.steps().collect::<Vec<_>>(), solution.moves_per_group(), width, style);
        (!answer.others().is_empty()).then(name).into_iter().chain(moves)
    });
    rows.collect()
}

/// Rows no wider than `width`. The groups line up in columns.
pub(super) fn rows(
    steps: &[Step],
    per_group: Option<usize>,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let wanted = style.template.text.moves.points();
    let widest_of =
        |groups: &[Picture]| groups.iter().map(|group| group.size.width).fold(0.0, f64::max);
    let groups_of = |count: usize, size| {
        steps.chunks(count).map(|steps| group(steps, size, style)).collect::<Vec<_>>()
    };

    // On a narrow page, shorter groups are better than smaller type.
    let usual = per_group.unwrap_or(style.template.grid.moves_per_group.get());
    let mut count = usual.min(steps.len()).max(1);
    let mut groups = groups_of(count, wanted);
    while widest_of(&groups) > width && count > 1 {
        count = ((count as f64 * width / widest_of(&groups)) as usize).clamp(1, count - 1);
        groups = groups_of(count, wanted);
    }

    // Slightly smaller type is worth it for one more group to a row.
    let (natural, gap) = (widest_of(&groups), GROUP_GAP * wanted);
    let per_row =
        (((width / SQUEEZE + gap) / (natural + gap)) as usize).clamp(1, groups.len().max(1));
    let scale = (width / (per_row as f64 * (natural + gap) - gap)).min(1.0);
    if scale < 1.0 {
        groups = groups_of(count, wanted * scale);
    }
    let pitch = (natural + gap) * scale;
    let mut rows: Vec<Picture> = Vec::new();
    for (index, group) in groups.into_iter().enumerate() {
        if index % per_row == 0 {
            rows.push(Picture::new((width, group.size.height)));
        }
        rows[index / per_row].place(((index % per_row) as f64 * pitch, 0.0), group);
    }
    rows
}

/// One piece of text with plain spaces, so that what is copied from the page is a move string.
pub(super) fn group(steps: &[Step], size: f64, style: &Style) -> Picture {
    let set = |text: &str| style.typesetter().line(text, style.ink(Font::Mono, size));
    let moves: Vec<_> = steps.iter().map(|step| step.text()).collect();
    let whole = set(&moves.join(" "));
    let mut group = Picture::new((whole.width(), size * LINE_HEIGHT));
    let (baseline, weight, space) = (size * 1.05, size * 0.17, set("m").width());
    group.add(whole.starting_at((0.0, baseline)));

    let mut x = 0.0;
    for (step, text) in steps.iter().zip(&moves) {
        let width = set(text).width();
        if let Some(colour) = step.colour(style.theme()) {
            let y = baseline + size * 0.4;
            group.add(Shape::line((x + weight, y), (x + width - weight, y), colour, weight));
        }
        x += width + space;
    }
    group
}
