//! A solution's moves in numbered groups, each move underlined in the colour of its piece.

use super::flow::{fitting, text_row};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Playthrough, Step};
use crate::scene::{Colour, Font, Picture, RichText, Shape, Text};

/// In text sizes.
pub(super) const LINE_HEIGHT: f64 = 1.72;
const FILLED_HEIGHT: f64 = 1.58;
const GROUP_GAP: f64 = 1.1;
/// The smallest share of its size that the type may be set at.
const SQUEEZE: f64 = 0.88;

pub(super) fn nth_solution(number: usize) -> Phrase {
    Phrase::new("nth-solution").with("number", number.to_string())
}

/// The moves of every solution, each under its name if there are several.
pub(super) fn of_answer(answer: &Answer, size: f64, width: f64, style: &Style) -> Vec<Picture> {
    let solutions = answer.solution().into_iter().chain(answer.others()).zip(1..);
    let solutions = solutions.map(|(solution, number)| {
        let name = || text_row(style.line(&style.say(&nth_solution(number)), style.small(0.9)));
        let moves =
            rows(&Vec::from_iter(solution.steps()), solution.moves_per_group(), size, width, style);
        Vec::from_iter((!answer.others().is_empty()).then(name).into_iter().chain(moves))
    });
    let solutions: Vec<_> = solutions.collect();
    // Narrow ones stand side by side, line for line.
    let (widest, gap) =
        (solutions.iter().flatten().map(|row| row.size.width).fold(0.0, f64::max), size * 2.0);
    let mut lines = Vec::new();
    for band in solutions.chunks(fitting(width, widest, gap).max(1)) {
        let first = lines.len();
        for (column, rows) in band.iter().enumerate() {
            for (nth, row) in rows.iter().enumerate() {
                if first + nth == lines.len() {
                    lines.push(Picture::new((width, row.size.height)));
                }
                lines[first + nth].place((column as f64 * (widest + gap), 0.0), row.clone());
            }
        }
    }
    lines
}

/// The number of the move that starts a group. With its full stop it is passed over when the
/// string is copied and read again.
pub(super) fn number(index: usize, size: f64, style: &Style) -> Text {
    style
        .line(&format!("{}.", index + 1), style.muted((size * 0.75).max(style.legible()).min(size)))
}

/// Rows no wider than `width`. The groups line up in columns, and are numbered if there are several.
/// Where the puzzle has `per_group` pieces to a row and they fit, each row is a line without a number.
pub(super) fn rows(
    steps: &[Step],
    per_group: Option<usize>,
    wanted: f64,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let as_framed = per_group
        .map(|count| Vec::from_iter(steps.chunks(count).map(|row| group(row, wanted, style))));
    if let Some(rows) = as_framed.filter(|rows| rows.iter().all(|row| row.size.width <= width)) {
        return rows;
    }
    let widest_of =
        |groups: &[Picture]| groups.iter().map(|group| group.size.width).fold(0.0, f64::max);
    let groups_of = |count: usize, size: f64| {
        let margin = number(steps.len(), size, style).width() + size * 0.4;
        let numbered = |steps: &[Step]| {
            let (moves, first) = (group(steps, size, style), number(steps[0].index, size, style));
            let mut both = Picture::new((margin + moves.size.width, moves.size.height));
            both.add(first.ending_at((margin - size * 0.4, size * 1.05)));
            both.place((margin, 0.0), moves);
            both
        };
        let set =
            |part| if steps.len() > count { numbered(part) } else { group(part, size, style) };
        steps.chunks(count).map(set).collect::<Vec<_>>()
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
    let gap = GROUP_GAP * wanted;
    let per_row = |groups: &[Picture]| fitting(width, widest_of(groups), gap).min(groups.len());
    if per_row(&groups) < groups.len() {
        let least = (wanted * SQUEEZE).max(style.legible()).min(wanted);
        let squeezed = groups_of(count, least.min(wanted * 0.95 * width / widest_of(&groups)));
        groups = if per_row(&squeezed) > per_row(&groups) { squeezed } else { groups };
    }
    let (per_row, natural) = (per_row(&groups).max(1), widest_of(&groups));
    let pitch = ((width - natural) / (per_row - 1).max(1) as f64).min(natural + gap * 2.0);
    let mut rows: Vec<Picture> = Vec::new();
    for (index, group) in groups.into_iter().enumerate() {
        if index % per_row == 0 {
            rows.push(Picture::new((width, group.size.height)));
        }
        rows[index / per_row].place(((index % per_row) as f64 * pitch, 0.0), group);
    }
    rows
}

/// As many moves to a line as fit, without numbers. A move that is too long for one shrinks.
pub(super) fn filled(steps: &[Step], size: f64, width: f64, style: &Style) -> Vec<Picture> {
    let width_of = |text: &str| style.line(text, style.ink(Font::Mono, size)).width();
    let (mut lines, mut rest, space) = (Vec::new(), steps, width_of("m"));
    while !rest.is_empty() {
        let ends = rest.iter().scan(-space, |end, step| {
            *end += space + width_of(&step.text());
            Some(*end)
        });
        let line;
        (line, rest) = rest.split_at(ends.take_while(|end| *end <= width).count().max(1));
        let mut set = group(line, size.min(size * width / width_of(&line[0].text())), style);
        set.size.height = size * FILLED_HEIGHT;
        lines.push(set);
    }
    lines
}

/// Where pieces have no colours, a line would only mark some moves for no clear reason.
fn underline(step: Step, style: &Style) -> Option<Colour> {
    step.colour(style.theme()).filter(|_| style.theme().coloured_pieces)
}

/// What explains the lines under a solution's moves, if they have any.
pub(super) fn underlines(solution: &Playthrough, style: &Style) -> Option<Phrase> {
    solution.steps().find_map(|step| underline(step, style)).map(|_| Phrase::new("underlines"))
}

/// Adds a move in bold and light by turns, changing after each number. That parts `id1l1` into its
/// runs, and keeps `1l` from reading as 11. A move with a dash has its parts already.
pub(super) fn push_move(text: &mut RichText, written: &str) {
    let (mut is_light, mut is_after_number, has_dash) = (false, false, written.contains('-'));
    for character in written.chars() {
        is_light ^= is_after_number && !character.is_ascii_digit() && !has_dash;
        is_after_number = character.is_ascii_digit();
        text.push(
            character.encode_utf8(&mut [0; 4]),
            if is_light { Font::MonoLight } else { Font::Mono },
        );
    }
}

/// One piece of text with plain spaces, so that what is copied from the page is a move string.
pub(super) fn group(steps: &[Step], size: f64, style: &Style) -> Picture {
    let font = style.ink(Font::Mono, size);
    let (moves, mut text): (Vec<_>, _) =
        (steps.iter().map(|step| step.text()).collect(), RichText::default());
    for (nth, written) in moves.iter().enumerate() {
        text.push(if nth > 0 { " " } else { "" }, Font::Mono);
        push_move(&mut text, written);
    }
    let whole = style.typesetter().rich_line(&text, font);
    let mut group = Picture::new((whole.width(), size * LINE_HEIGHT));
    let (baseline, weight, space) = (size * 1.05, size * 0.17, style.line("m", font).width());
    group.add(whole.starting_at((0.0, baseline)));

    let mut x = 0.0;
    for (step, text) in steps.iter().zip(&moves) {
        let width = style.line(text, font).width();
        if let Some(colour) = underline(*step, style) {
            let y = baseline + size * 0.4;
            group.add(Shape::line((x + weight, y), (x + width - weight, y), colour, weight));
        }
        x += width + space;
    }
    group
}
