//! Which lines are the rows of a grid. Where that is open, each way is a layout to be judged.

use std::cmp::Reverse;

use super::cut;
use super::heading::{self, Heading};
use crate::source::prose::{is_blank, is_comment, is_numbers, is_title, is_words, rule};
use crate::source::{LONGEST_SIDE, Token, commonest};

type Run = std::ops::Range<usize>;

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
    let is_side = |mark| rows.iter().any(|at| at.trim().starts_with(mark) && rule(at).is_none());
    let is_alike = !is_numbers(rows[0]) && cut::separator_of(line) == cut::separator_of(rows[0]);
    let is_underline = beyond.is_some_and(|beyond| is_words(*beyond, &[]));
    match rule(&line) {
        _ if line.trim().chars().count() == 1 => false,
        Some(_) if line.contains('+') && beyond.is_some_and(|row| row.contains('|')) => true,
        Some(mark) if has('|') || (!"-_".contains(mark) && is_side(mark)) => true,
        // A word processor makes one long dash of several hyphens.
        _ if line.contains(['–', '—']) && !has('.') && is_open => true,
        Some(mark @ ('-' | '_' | '#')) if misfit == 0 && is_alike => {
            let is_needed = (is_open && rows.len() > 1) || mark == '#';
            is_needed || (has(mark) && (!is_underline || is_usual(width, rows.len() + 1)))
        }
        Some(mark) => misfit <= 2 && width > 4 && is_open && has(mark),
        None if misfit == 0 && is_open && !line.trim().contains(' ') => true,
        None => !is_words(line, &rows[rows.len() - 1..]) && (is_open || misfit <= 1),
    }
}

pub(super) fn is_first_row(lines: &[Token], at: usize) -> bool {
    let (line, below) = (lines[at], &lines[at + 1..lines.len().min(at + 1 + LONGEST_SIDE)]);
    let is_end = |row: &Token| is_blank(row) || is_comment(*row) || row.trim() == "-";
    if rule(&line).is_none() {
        let next = &below[..below.len().min(1)];
        let is_plain = cut::whole_board(line).is_some() || !is_words(line, next);
        let is_size = line.contains('x') && line.size().is_some() && !next.iter().all(is_end);
        return (is_plain || is_size) && !is_comment(line);
    }

    let rows = below.split(is_end).next().unwrap_or_default();
    let has_row = rows.iter().any(|row| rule(row).is_none() && !is_words(*row, &[]));
    has_row && is_row_beside(line, rows, lines[..at].last())
}

fn is_sentence(line: Token) -> bool {
    is_title(line) && line.words().len() > 1
}

/// Where the rows that run on from the first one may end. Words at their end may be rows too.
fn ends(lines: &[Token], first: usize, heading: Option<Heading>) -> Vec<usize> {
    let (top, mut ends) = (lines[first], vec![first + 1]);
    let is_whole = |line: Token| cut::whole_board(line).is_some();
    for at in first + 1..if is_whole(top) { 0 } else { lines.len() } {
        let (line, next, above) = (lines[at], lines.get(at + 1), &lines[at - 1..at]);
        let is_heading = || Heading::of(line, above).is_some() && Heading::of(top, &[]).is_none();
        let is_end = if is_blank(&line) {
            // A sheet's empty row ends no board that has fewer rows than the toy's.
            let is_last = next.is_some_and(|next| !is_blank(next));
            is_gap(line, top) || (is_last && at - first >= cut::width(line).max(6))
        } else if starts_comment(line) || rule(&line).is_some() {
            !is_row_beside(line, &lines[first..at], next)
        } else {
            heading::goal(line, heading).is_some() || is_whole(line) || is_heading()
        };
        if is_end || ends.len() > LONGEST_SIDE || (ends.len() > 2 && is_sentence(line)) {
            break;
        } else if starts_comment(line) || !(is_comment(line) || is_words(line, above)) {
            ends.clear();
        }
        ends.push(at + 1);
    }
    ends
}

/// The lines that may be the rows that follow some `free` lines, the likeliest first. Of those, a
/// sheet's empty rows are its own.
pub(super) fn layouts(all: &[Token], free: Run, heading: Option<Heading>) -> Vec<Run> {
    let (first, row) = (free.end, all[free.end]);
    if cut::whole_board(row).is_some() {
        return Vec::from_iter(Some(first..first + 1));
    }
    let is_own = |at: &Token| is_blank(at) && !is_gap(*at, row) && !at.starts_with("sep=");
    let top = first - all[free].iter().rev().take_while(|at| is_own(at)).count();
    let mut layouts = Vec::from_iter(ends(all, first, heading).into_iter().map(|end| top..end));
    let width = cut::width(row);
    let joined = joined(all, layouts[layouts.len() - 1].clone(), width, heading);
    layouts.sort_by_key(|rows| Reverse(is_usual(width, rows.len()).then_some(rows.len())));
    if layouts[0].len() == width { [layouts, joined] } else { [joined, layouts] }.concat()
}

/// Pasting often puts empty lines between rows. These are the runs of like rows that would make a
/// board whole: all of them, and as many as give a usual shape.
fn joined(lines: &[Token], own: Run, width: usize, heading: Option<Heading>) -> Vec<Run> {
    let (mut end, mut height, mut usual) = (own.end, own.len(), Vec::new());
    let (is_spaced, last) = (height == 1, lines[end - 1]);
    let slack = usize::from(is_spaced && width > 3);
    let is_other = |at: &Token| at.contains([':', '/', '*', '=']) || is_sentence(*at);
    let is_alike = |line: &Token| cut::width(*line).abs_diff(width) <= slack && !is_other(line);
    while height <= LONGEST_SIDE && (is_spaced || height < width || is_usual(width, height + 1)) {
        let next = (end..lines.len()).take(4).find(|at| !is_gap(lines[*at], last));
        let Some(next) = next.filter(|next| *next > end) else { break };
        let run = &lines[next..ends(lines, next, heading)[0]];
        if !run.iter().all(is_alike) || (is_spaced && run.len() > 1 && height > 1) {
            break;
        }
        (end, height) = (next + run.len(), height + run.len());
        usual.extend(is_usual(width, height).then_some(own.start..end));
    }
    let all = end > own.end && (is_spaced || (is_numbers(last) && own.len() != width));
    all.then_some(own.start..end).into_iter().chain(usual.into_iter().rev()).collect()
}
