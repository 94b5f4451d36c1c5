//! Which lines are the rows of a grid. Where that is open, each way is a layout to be judged.

use std::cmp::Reverse;
use std::ops::Range;

use super::cut;
use super::heading::{self, Heading};
use crate::source::{LONGEST_SIDE, Token, commonest, prose};

/// Whether a grid is a square or Klotski's tray.
fn is_usual(width: usize, height: usize) -> bool {
    height == width || (width, height) == (4, 5)
}

/// Between rows that tabs part, a line of tabs is a row of empty cells.
fn is_gap(line: Token, row: Token) -> bool {
    line.trim().is_empty() && !(line.contains('\t') && cut::separator_of(row) == Some('\t'))
}

pub(super) fn starts_comment(line: Token) -> bool {
    line.trim_start().starts_with(['-', '–', '—'])
}

/// Whether a rule, or a line that starts with a dash, is one more row beside these, or a border.
fn is_row_beside(line: Token, rows: &[Token], beyond: Option<&Token>) -> bool {
    let rows = &rows[..rows.len().min(3 * LONGEST_SIDE)];
    let width = commonest(rows.iter().map(|row| cut::width(*row))).unwrap_or(0);
    let (misfit, is_open) = (cut::width(line).abs_diff(width), rows.len() < width);
    let has = |mark: char| rows.iter().any(|row| row.contains(mark));
    let has_sides =
        |mark| rows.iter().any(|at| at.trim().starts_with(mark) && prose::rule(at).is_none());
    let is_alike =
        !prose::is_numbers(rows[0]) && cut::separator_of(line) == cut::separator_of(rows[0]);
    let is_underline = beyond.is_some_and(|at| !prose::is_blank(at) && prose::is_words(*at, &[]));
    match prose::rule(&line) {
        _ if line.trim().chars().count() == 1 => false,
        Some(_) if line.contains('+') && beyond.is_some_and(|row| row.contains('|')) => true,
        Some(mark) if has('|') || (!"-_".contains(mark) && has_sides(mark)) => true,
        // A word processor makes one long dash of several hyphens.
        _ if line.contains(['–', '—']) && !has('.') && is_open => true,
        Some(mark @ ('-' | '_' | '#')) if misfit == 0 && is_alike => {
            (is_open && rows.len() > 1)
                || mark == '#'
                || (has(mark) && (!is_underline || is_usual(width, rows.len() + 1)))
        }
        Some(mark) => misfit <= 2 && width > 4 && is_open && has(mark),
        None if misfit == 0 && is_open && !line.trim().contains(' ') => true,
        None => !prose::is_words(line, &rows[rows.len() - 1..]) && (is_open || misfit <= 1),
    }
}

pub(super) fn is_first_row(lines: &[Token], at: usize) -> bool {
    let (line, next) = (lines[at], &lines[at + 1..lines.len().min(at + 2)]);
    if prose::rule(&line).is_none() {
        return !prose::is_comment(line)
            && (cut::whole_board(line).is_some() || !prose::is_words(line, next));
    }
    let rows = lines[at + 1..]
        .iter()
        .take(LONGEST_SIDE)
        .take_while(|row| !prose::is_blank(row) && row.trim() != "-");
    let rows: Vec<_> = rows.copied().take_while(|row| !prose::is_comment(*row)).collect();
    let has_row = rows.iter().any(|row| prose::rule(row).is_none() && !prose::is_words(*row, &[]));
    has_row && is_row_beside(line, &rows, lines[..at].last())
}

/// Where the rows that run on from the first one may end. Words at their end may be rows too.
fn ends(lines: &[Token], first: usize, has_start: bool) -> Vec<usize> {
    let (top, mut ends) = (lines[first], vec![first + 1]);
    let (is_labelled, is_whole) =
        (Heading::of(top, &[]).is_some(), cut::whole_board(top).is_some());
    for (at, &line) in lines.iter().enumerate().skip(first + 1).take_while(|_| !is_whole) {
        let (rows, next, above) = (&lines[first..at], lines.get(at + 1), &lines[at - 1..at]);
        let is_end = match prose::is_blank(&line) {
            // A sheet's empty row ends no board that has fewer rows than the toy's.
            true => {
                is_gap(line, top)
                    || (next.is_some_and(|next| !prose::is_blank(next))
                        && rows.len() >= cut::width(line).max(6))
            }
            false if starts_comment(line) || prose::rule(&line).is_some() => {
                !is_row_beside(line, rows, next)
            }
            false => {
                let is_other =
                    heading::goal(line, has_start).is_some() || cut::whole_board(line).is_some();
                is_other || (!is_labelled && Heading::of(line, above).is_some())
            }
        };
        if is_end
            || (ends.len() > 2 && prose::is_title(line) && line.words().len() > 1)
            || ends.len() > LONGEST_SIDE
        {
            break;
        } else if starts_comment(line) || !(prose::is_comment(line) || prose::is_words(line, above))
        {
            ends.clear();
        }
        ends.push(at + 1);
    }
    ends
}

/// The lines that may be the rows from a first one on, the likeliest first. A sheet's empty rows
/// above it are its own, as far up as `from`.
pub(super) fn layouts(
    lines: &[Token],
    from: usize,
    first: usize,
    has_start: bool,
) -> Vec<Range<usize>> {
    let row = lines[first];
    let is_sheet_row = |at: &usize| {
        prose::is_blank(&lines[*at]) && !is_gap(lines[*at], row) && !lines[*at].starts_with("sep=")
    };
    let top = (from..first).rev().take_while(is_sheet_row).last().unwrap_or(first);
    let mut layouts: Vec<_> =
        ends(lines, first, has_start).into_iter().map(|end| top..end).collect();
    let (width, own) = (cut::width(row), layouts[layouts.len() - 1].clone());
    layouts.sort_by_key(|rows| Reverse(is_usual(width, rows.len()).then_some(rows.len())));
    let joined = if cut::whole_board(row).is_some() {
        Vec::new()
    } else {
        joined(lines, own, width, has_start)
    };
    match layouts[0].len() == width {
        true => [layouts, joined].concat(),
        false => [joined, layouts].concat(),
    }
}

/// Pasting often puts empty lines between rows. These are the runs of like rows that would make a
/// board whole: all of them, and as many as give a usual shape.
fn joined(lines: &[Token], own: Range<usize>, width: usize, has_start: bool) -> Vec<Range<usize>> {
    let (mut end, mut height, mut usual) = (own.end, own.len(), Vec::new());
    let (is_spaced, is_numbers) =
        (height == 1, prose::is_numbers(lines[end - 1]) && height != width);
    while height <= LONGEST_SIDE && (is_spaced || height < width || is_usual(width, height + 1)) {
        let next = (end..lines.len()).take(4).find(|at| !is_gap(lines[*at], lines[own.end - 1]));
        let Some(next) = next.filter(|next| *next > end) else { break };
        let run = &lines[next..ends(lines, next, has_start)[0]];
        let is_alike = |line: &Token| {
            let is_other = line.contains([':', '/', '*', '='])
                || (prose::is_title(*line) && line.words().len() > 1);
            cut::width(*line).abs_diff(width) <= usize::from(is_spaced && width > 3) && !is_other
        };
        if !run.iter().all(is_alike) || (is_spaced && run.len() > 1 && height > 1) {
            break;
        }
        (end, height) = (next + run.len(), height + run.len());
        usual.extend(is_usual(width, height).then_some(own.start..end));
    }
    let all = (end > own.end && (is_spaced || is_numbers)).then_some(own.start..end);
    all.into_iter().chain(usual.into_iter().rev()).collect()
}
