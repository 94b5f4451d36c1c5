//! This file sets a *move string*, which is a solution's moves as text, such as `ad3 xr5`.
//!
//! The moves are set in *groups* of a few each. Every group starts with the number of its first
//! move, and the groups line up in columns. Each move is underlined in the colour of its piece.
//! `size` is always the type size of the moves, in points, and is the em for all other measures.

use super::boxes::{count_that_fit, max_width, text_row};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Direction, Playthrough, Step};
use crate::scene::{Font, Picture, RichText, Shape, Text};

/// The height of a line of groups, in ems.
pub(super) const LINE_HEIGHT: f64 = 1.72;
/// The height of a line of moves that are not in groups, in ems.
const UNGROUPED_LINE_HEIGHT: f64 = 1.58;
/// The distance from the top of a line to its baseline, in ems.
const BASELINE: f64 = 1.05;
/// The distance from the baseline to the middle of an underline, in ems.
const UNDERLINE_OFFSET: f64 = 0.4;
/// The thickness of an underline, in ems.
const UNDERLINE_WEIGHT: f64 = 0.17;
/// The space between a number and the move that it belongs to, in ems.
const NUMBER_GAP: f64 = 0.4;
/// The least space between two groups, in ems.
const GROUP_GAP: f64 = 1.1;
/// The space between two solutions that stand side by side, in ems.
const SOLUTION_GAP: f64 = 2.0;
/// The space that is added between the characters of a typeset move, in ems.
const TRACKING: f64 = 0.06;
/// The share of its size that the type shrinks to if that fits more groups on a line.
const SQUEEZED_SCALE: f64 = 0.88;

/// The name of one of several solutions, such as "Solution 2". `number` counts from 1.
pub(super) fn nth_solution(number: usize) -> Phrase {
    Phrase::new("nth-solution").with("number", number.to_string())
}

/// Sets the moves of every solution of an answer. If there are several, each stands under its
/// name, and narrow ones stand side by side.
pub(super) fn of_answer(answer: &Answer, size: f64, width: f64, style: &Style) -> Vec<Picture> {
    let has_several = !answer.others().is_empty();
    let mut solutions = Vec::new();
    for (index, solution) in answer.solution().into_iter().chain(answer.others()).enumerate() {
        let steps: Vec<_> = solution.steps().collect();
        let mut lines = rows(&steps, solution.moves_per_group(), size, width, style);
        if has_several {
            let name = style.say(&nth_solution(index + 1));
            lines.insert(0, text_row(style.line(&name, style.note_font(0.9))));
        }
        solutions.push(lines);
    }
    in_columns(&solutions, size * SOLUTION_GAP, width)
}

/// Sets blocks of lines side by side, as many as fit the width. Each row of the result holds one
/// line of each of those blocks, so that a page can still break between lines.
fn in_columns(blocks: &[Vec<Picture>], gap: f64, width: f64) -> Vec<Picture> {
    let column_width = max_width(blocks.iter().flatten());
    let columns = count_that_fit(width, column_width, gap).max(1);

    let mut rows = Vec::new();
    for neighbours in blocks.chunks(columns) {
        let first_row = rows.len();
        for (column, block) in neighbours.iter().enumerate() {
            let x = column as f64 * (column_width + gap);
            for (index, line) in block.iter().enumerate() {
                if first_row + index == rows.len() {
                    rows.push(Picture::new((width, line.size.height)));
                }
                rows[first_row + index].place((x, 0.0), line.clone());
            }
        }
    }
    rows
}

/// Sets the number of the move at `index`. It ends in a full stop, so that it is skipped when the
/// move string is copied from the page and read again.
pub(super) fn number(index: usize, size: f64, style: &Style) -> Text {
    let number_size = (size * 0.75).max(style.legible_size()).min(size);
    style.line(&format!("{}.", index + 1), style.muted_font(number_size))
}

/// The width of a left margin that has room for the number of any of `move_count` moves.
pub(super) fn number_margin(move_count: usize, size: f64, style: &Style) -> f64 {
    number(move_count, size, style).width() + size * NUMBER_GAP
}

/// Sets the number of the move at `index` flush right in a left margin of the width `margin`.
pub(super) fn number_in_margin(index: usize, margin: f64, size: f64, style: &Style) -> Text {
    number(index, size, style).ending_at((margin - size * NUMBER_GAP, size * BASELINE))
}

/// Sets moves in groups, as rows no wider than `width`.
///
/// `per_group` is given where the puzzle decides which moves belong together, as with the pieces
/// of one row of a frame. If those groups fit the width, each is a line without a number.
pub(super) fn rows(
    steps: &[Step],
    per_group: Option<usize>,
    size: f64,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    if let Some(per_group) = per_group {
        let lines: Vec<_> =
            steps.chunks(per_group).map(|steps| group(steps, size, style)).collect();
        if lines.iter().all(|line| line.size.width <= width) {
            return lines;
        }
    }

    // On a narrow page, shorter groups are better than smaller type.
    let wanted_per_group = per_group.unwrap_or(style.template.grid.moves_per_group.get());
    let mut per_group = wanted_per_group.min(steps.len()).max(1);
    let mut groups = numbered_groups(steps, per_group, size, style);
    while max_width(&groups) > width && per_group > 1 {
        let estimate = (per_group as f64 * width / max_width(&groups)) as usize;
        per_group = estimate.clamp(1, per_group - 1);
        groups = numbered_groups(steps, per_group, size, style);
    }

    // Slightly smaller type is worth it if it fits more groups on a line. A single move that is
    // wider than the line shrinks as far as it must.
    let gap = GROUP_GAP * size;
    let per_line = groups_per_line(&groups, gap, width);
    if per_line < groups.len() {
        let slightly_smaller = (size * SQUEEZED_SCALE).max(style.legible_size()).min(size);
        let size_to_fit_one = size * 0.95 * width / max_width(&groups);
        let squeezed_size = slightly_smaller.min(size_to_fit_one);
        let squeezed = numbered_groups(steps, per_group, squeezed_size, style);
        if groups_per_line(&squeezed, gap, width) > per_line {
            groups = squeezed;
        }
    }
    spread_over_lines(groups, gap, width)
}

/// Cuts moves into groups and sets them. They are numbered unless there is only one.
fn numbered_groups(steps: &[Step], per_group: usize, size: f64, style: &Style) -> Vec<Picture> {
    let margin = number_margin(steps.len(), size, style);
    let has_several = steps.len() > per_group;

    let mut groups = Vec::new();
    for steps in steps.chunks(per_group) {
        let moves = group(steps, size, style);
        if has_several {
            let mut numbered = Picture::new((margin + moves.size.width, moves.size.height));
            numbered.add(number_in_margin(steps[0].index, margin, size, style));
            numbered.place((margin, 0.0), moves);
            groups.push(numbered);
        } else {
            groups.push(moves);
        }
    }
    groups
}

/// How many of these groups go on a line, which is 0 if the widest does not fit by itself.
fn groups_per_line(groups: &[Picture], gap: f64, width: f64) -> usize {
    count_that_fit(width, max_width(groups), gap).min(groups.len())
}

/// Sets groups in columns that spread over the width, but with no more than twice `gap` between.
fn spread_over_lines(groups: Vec<Picture>, gap: f64, width: f64) -> Vec<Picture> {
    let columns = groups_per_line(&groups, gap, width).max(1);
    let column_width = max_width(&groups);
    let justified_pitch = (width - column_width) / (columns - 1).max(1) as f64;
    let pitch = justified_pitch.min(column_width + gap * 2.0);

    let mut lines: Vec<Picture> = Vec::new();
    for (index, group) in groups.into_iter().enumerate() {
        let column = index % columns;
        if column == 0 {
            lines.push(Picture::new((width, group.size.height)));
        }
        lines[index / columns].place((column as f64 * pitch, 0.0), group);
    }
    lines
}

/// Sets as many moves on each line as fit, without groups or numbers. A move that is too long for
/// a line by itself shrinks.
pub(super) fn ungrouped_rows(steps: &[Step], size: f64, width: f64, style: &Style) -> Vec<Picture> {
    let width_of = |step: &Step| line(&[*step], size, style).width();
    let space = space_width(size, style);

    let mut lines = Vec::new();
    let mut rest = steps;
    while !rest.is_empty() {
        let mut count = 0;
        // The first move has no space before it.
        let mut line_width = -space;
        for step in rest {
            line_width += space + width_of(step);
            if line_width > width {
                break;
            }
            count += 1;
        }
        let (on_line, after_line) = rest.split_at(count.max(1));
        rest = after_line;

        let line_size = size.min(size * width / width_of(&on_line[0]));
        let mut line = group(on_line, line_size, style);
        line.size.height = size * UNGROUPED_LINE_HEIGHT;
        lines.push(line);
    }
    lines
}

/// The width of the space between two moves. In a monospaced font it is that of any letter.
fn space_width(size: f64, style: &Style) -> f64 {
    let tracking = if style.look().typeset_moves { 2.0 * TRACKING * size } else { 0.0 };
    style.line("m", style.ink_font(Font::Mono, size)).width() + tracking
}

/// Whether moves are underlined in the colours of their pieces. In a theme whose pieces are not
/// coloured none is, since lines under only some moves would seem to have no reason.
fn has_underlines(style: &Style) -> bool {
    style.theme().coloured_pieces && !style.look().typeset_moves
}

/// The sentence that explains the underlines, if any move of this solution has one.
pub(super) fn underlines(solution: &Playthrough, style: &Style) -> Option<Phrase> {
    let has_colour = solution.steps().any(|step| step.colour(style.theme()).is_some());
    (has_underlines(style) && has_colour).then(|| Phrase::new("underlines"))
}

/// Appends a move to a text, in the fonts of the look.
pub(super) fn push_move(text: &mut RichText, step: Step, style: &Style) {
    push_written(text, &step.text(), style);
    if let Some(word) = word_after(step, style) {
        text.push(&word, Font::Sans);
    }
}

/// The word that follows a move which leaves the board and has no number, such as "out".
pub(super) fn word_after(step: Step, style: &Style) -> Option<String> {
    let lacks_number =
        step.leaves_board() && !step.text().ends_with(|last: char| last.is_ascii_digit());
    lacks_number.then(|| style.word("look.out"))
}

/// Appends a move as it is written, without any [word after it](word_after).
pub(super) fn push_written(text: &mut RichText, written: &str, style: &Style) {
    if !style.look().typeset_moves {
        return push_monospaced(text, written);
    }
    // The numbers that follow a direction are light, and a piece's own number stays bold.
    let mut follows_direction = false;
    for (index, character) in written.chars().enumerate() {
        let is_distance = follows_direction && character.is_ascii_digit();
        text.push(
            character.encode_utf8(&mut [0; 4]),
            if is_distance { Font::Sans } else { Font::Bold },
        );
        let is_direction =
            index > 0 && !written.contains('-') && Direction::from_sign(character).is_some();
        follows_direction = is_distance || is_direction;
    }
}

/// A move in three parts: its piece, its first arrow, and whatever follows that. It gives `None`
/// for a move without an arrow.
pub(super) fn split_at_arrow(written: &str) -> Option<(&str, Direction, &str)> {
    written.char_indices().skip(1).find_map(|(offset, sign)| {
        let direction = Direction::from_sign(sign).filter(|_| !sign.is_ascii())?;
        Some((&written[..offset], direction, &written[offset + sign.len_utf8()..]))
    })
}

/// Switches between bold and light type after each number in a move.
///
/// So `id1l1` is set as a bold `id1` and a light `l1`, which shows its parts and keeps `1l` from
/// reading as 11. A move with a dash is all bold, since the dash shows its parts already.
fn push_monospaced(text: &mut RichText, written: &str) {
    let has_dash = written.contains('-');
    let mut is_light = false;
    let mut follows_digit = false;
    for character in written.chars() {
        let is_digit = character.is_ascii_digit();
        if follows_digit && !is_digit && !has_dash {
            is_light = !is_light;
        }
        follows_digit = is_digit;

        let font = if is_light { Font::MonoLight } else { Font::Mono };
        text.push(character.encode_utf8(&mut [0; 4]), font);
    }
}

/// Sets moves as one piece of text, so that what is copied from the page is a valid move string.
pub(super) fn line(steps: &[Step], size: f64, style: &Style) -> Text {
    let mut text = RichText::default();
    for (index, step) in steps.iter().enumerate() {
        if index > 0 {
            // Typeset moves have this space too, since it is wider than that between words.
            text.push(" ", Font::Mono);
        }
        push_move(&mut text, *step, style);
    }
    set(&text, size, style)
}

/// Sets the text of one or more moves. Typeset moves are spaced out, so that their parts stand apart.
pub(super) fn set(moves: &RichText, size: f64, style: &Style) -> Text {
    let line = style.typesetter().rich_line(moves, style.ink_font(Font::Mono, size));
    if style.look().typeset_moves { line.tracked(TRACKING) } else { line }
}

/// Sets moves on one line, with their underlines.
pub(super) fn group(steps: &[Step], size: f64, style: &Style) -> Picture {
    let moves = line(steps, size, style);
    let baseline = size * BASELINE;
    let mut group = Picture::new((moves.width(), size * LINE_HEIGHT));
    group.add(moves.starting_at((0.0, baseline)));
    if !has_underlines(style) {
        return group;
    }

    let space = space_width(size, style);
    let weight = size * UNDERLINE_WEIGHT;
    let y = baseline + size * UNDERLINE_OFFSET;
    let mut x = 0.0;
    for step in steps {
        let width = line(&[*step], size, style).width();
        if let Some(colour) = step.colour(style.theme()) {
            group.add(Shape::line((x + weight, y), (x + width - weight, y), colour, weight));
        }
        x += width + space;
    }
    group
}
