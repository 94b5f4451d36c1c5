//! Finds which lines are the rows of a grid.
//!
//! That is often open. A line of words at the end may be one more row, `------` may be a row of
//! empty cells or the start of a comment, and pasting may have put empty lines between the rows. So
//! this lists each range of lines that is possible, and the formats decide.

use std::cmp::Reverse;
use std::ops::Range;

use super::comment::starts_comment;
use super::heading::{Heading, after_goal_heading};
use super::line::{is_whole_board, separator_of, width};
use crate::source::prose::{is_blank, is_comment, is_numbers, is_title, is_words, rule};
use crate::source::{LONGEST_SIDE, Token, commonest};

/// The side of the toy's board of cars.
const TOY_SIDE: usize = 6;

/// The most empty lines that may stand between two rows of one board.
const MOST_EMPTY_LINES: usize = 3;

/// How many rows are looked at to judge a line beside them.
const MOST_COMPARED_ROWS: usize = 3 * LONGEST_SIDE;

/// Whether the line at `index` is the start of some data, and not words, a comment or an ornament.
pub(super) fn is_first_row(lines: &[Token], index: usize) -> bool {
    let line = lines[index];
    let below = &lines[index + 1..lines.len().min(index + 1 + LONGEST_SIDE)];
    let ends_grid = |other: &Token| is_blank(other) || is_comment(*other) || other.trim() == "-";

    if rule(&line).is_some() {
        let rows = below.split(ends_grid).next().unwrap_or_default();
        let has_real_row = rows.iter().any(|row| rule(row).is_none() && !is_words(*row, &[]));
        return has_real_row && belongs_to_grid(line, rows, lines[..index].last());
    }

    let next_line = &below[..below.len().min(1)];
    let is_data = is_whole_board(line) || !is_words(line, next_line);
    // A size such as `7x5` looks like a word.
    let is_size = line.contains('x')
        && line.size().is_some()
        && below.first().is_some_and(|next| !ends_grid(next));
    (is_data || is_size) && !is_comment(line)
}

/// The ranges of lines that may be the rows of a grid, the likeliest first.
///
/// The first row that is not blank follows the lines `above`, which no level has taken. Those of
/// them that are a spreadsheet's empty rows belong to the grid too.
pub(super) fn possible_ranges(
    lines: &[Token],
    above: Range<usize>,
    heading: Option<Heading>,
) -> Vec<Range<usize>> {
    let first = above.end;
    let first_row = lines[first];
    if is_whole_board(first_row) {
        let only_line = first..first + 1;
        return vec![only_line];
    }

    let is_empty_row = |line: &&Token| {
        is_blank(line) && !is_empty_line(**line, first_row) && !line.starts_with("sep=")
    };
    let top = first - lines[above].iter().rev().take_while(is_empty_row).count();
    let ends = possible_ends(lines, first, heading);
    let mut unbroken: Vec<_> = ends.into_iter().map(|end| top..end).collect();

    let width = width(first_row);
    let longest = unbroken[unbroken.len() - 1].clone();
    let broken = across_empty_lines(lines, longest, width, heading);

    // The usual shapes come first, the taller before the shorter. The others keep their order.
    unbroken.sort_by_key(|rows| Reverse(is_usual_shape(width, rows.len()).then_some(rows.len())));
    let is_square = unbroken[0].len() == width;
    if is_square { [unbroken, broken].concat() } else { [broken, unbroken].concat() }
}

/// The indices at which the unbroken run of rows from `first` on may end, in ascending order.
///
/// The first is just past the last line that is surely a row. Each line of words or comment below
/// that adds one more, since it may be a row too.
fn possible_ends(lines: &[Token], first: usize, heading: Option<Heading>) -> Vec<usize> {
    let mut ends = vec![first + 1];
    if is_whole_board(lines[first]) {
        return ends;
    }

    for index in first + 1..lines.len() {
        let line = lines[index];
        if ends_rows(line, &lines[first..index], lines.get(index + 1), heading) {
            break;
        }
        let has_run_into_prose = ends.len() > LONGEST_SIDE || (ends.len() > 2 && is_sentence(line));
        if has_run_into_prose {
            break;
        }

        let line_above = &lines[index - 1..index];
        let is_surely_row =
            starts_comment(line) || !(is_comment(line) || is_words(line, line_above));
        if is_surely_row {
            ends.clear();
        }
        ends.push(index + 1);
    }
    ends
}

/// Whether a line cannot be one more of the `rows` above it. `next` is the line below it.
fn ends_rows(line: Token, rows: &[Token], next: Option<&Token>, heading: Option<Heading>) -> bool {
    if is_blank(&line) {
        if is_empty_line(line, rows[0]) {
            return true;
        }
        // This is a spreadsheet's empty row. It parts two boards only if the first is high enough.
        let has_data_below = next.is_some_and(|next| !is_blank(next));
        return has_data_below && rows.len() >= width(line).max(TOY_SIDE);
    }
    if starts_comment(line) || rule(&line).is_some() {
        return !belongs_to_grid(line, rows, next);
    }

    // If the first row looks like a heading too, the rows follow their labels, as in `1: ..a.bb`.
    let row_above = &rows[rows.len() - 1..];
    after_goal_heading(line, heading).is_some()
        || is_whole_board(line)
        || (Heading::of(line, row_above).is_some() && Heading::of(rows[0], &[]).is_none())
}

/// Whether a rule, or a line that starts with a dash, is a row or a border of the grid that it
/// touches. `rows` are the grid's other lines, and `beyond` is the line on the far side.
fn belongs_to_grid(line: Token, rows: &[Token], beyond: Option<&Token>) -> bool {
    if line.trim().chars().count() == 1 {
        return false;
    }

    let grid = PartialGrid::new(rows);
    let rule_mark = rule(&line);
    if rule_mark.is_some_and(|mark| grid.is_border(line, mark, beyond)) {
        return true;
    }
    // A word processor makes one long dash of several hyphens, so the width tells nothing.
    if line.contains(['–', '—']) && !grid.has('.') && grid.lacks_rows() {
        return true;
    }
    match rule_mark {
        Some(mark) => grid.is_row_of_one_mark(line, mark, beyond),
        None => grid.is_row_that_starts_with_dash(line),
    }
}

/// The lines that are known to belong to a grid, by which a doubtful line beside them is judged.
struct PartialGrid<'a> {
    /// The grid's lines, of which there is at least one.
    rows: &'a [Token<'a>],
    /// The number of cells that most of the rows have.
    width: usize,
}

impl<'a> PartialGrid<'a> {
    fn new(rows: &'a [Token<'a>]) -> Self {
        let rows = &rows[..rows.len().min(MOST_COMPARED_ROWS)];
        let width = commonest(rows.iter().map(|row| width(*row))).unwrap_or(0);
        Self { rows, width }
    }

    /// Whether it has too few rows to be a square.
    fn lacks_rows(&self) -> bool {
        self.rows.len() < self.width
    }

    fn has(&self, mark: char) -> bool {
        self.rows.iter().any(|row| row.contains(mark))
    }

    /// By how many cells a line is wider or narrower than the grid.
    fn misfit(&self, line: Token) -> usize {
        width(line).abs_diff(self.width)
    }

    /// Whether a rule that is drawn with `mark` is a part of the frame, or a border between rows.
    fn is_border(&self, line: Token, mark: char, beyond: Option<&Token>) -> bool {
        let joins_bars = line.contains('+') && beyond.is_some_and(|row| row.contains('|'));
        // A dash or an underscore at the start of a row is an empty cell, and no side of a frame.
        let has_mark_as_side = !matches!(mark, '-' | '_')
            && self.rows.iter().any(|row| row.trim().starts_with(mark) && rule(row).is_none());
        joins_bars || self.has('|') || has_mark_as_side
    }

    /// Whether a rule that is drawn with `mark` is a row of empty cells or of walls.
    fn is_row_of_one_mark(&self, line: Token, mark: char, beyond: Option<&Token>) -> bool {
        let first_row = self.rows[0];
        let fits_exactly = matches!(mark, '-' | '_' | '#')
            && self.misfit(line) == 0
            && !is_numbers(first_row)
            && separator_of(line) == separator_of(first_row);
        if !fits_exactly {
            // It may still be a mistyped row, whose error the user should see.
            return self.misfit(line) <= 2 && self.width > 4 && self.lacks_rows() && self.has(mark);
        }

        if mark == '#' || (self.lacks_rows() && self.rows.len() > 1) {
            return true;
        }
        let may_set_off_words = beyond.is_some_and(|beyond| is_words(*beyond, &[]));
        self.has(mark) && (!may_set_off_words || is_usual_shape(self.width, self.rows.len() + 1))
    }

    /// Whether a line such as `--aa-b` is a row, and not the start of a comment.
    fn is_row_that_starts_with_dash(&self, line: Token) -> bool {
        let misfit = self.misfit(line);
        if misfit == 0 && self.lacks_rows() && !line.trim().contains(' ') {
            return true;
        }
        let last_row = &self.rows[self.rows.len() - 1..];
        !is_words(line, last_row) && (self.lacks_rows() || misfit <= 1)
    }
}

/// The ranges that extend an unbroken run of rows across the empty lines that pasting often adds.
///
/// The first takes in all similar rows that follow. It is offered only if the run is a single row,
/// or is numbers that make no square. The others end where the grid has a usual shape, the taller
/// first.
fn across_empty_lines(
    lines: &[Token],
    unbroken: Range<usize>,
    grid_width: usize,
    heading: Option<Heading>,
) -> Vec<Range<usize>> {
    let last_row = lines[unbroken.end - 1];
    let is_double_spaced = unbroken.len() == 1;
    // Double-spaced rows stay together even if one is mistyped, so that its error can be reported.
    let allowed_misfit = usize::from(is_double_spaced && grid_width > 3);
    let is_similar_row = |line: &Token| {
        width(*line).abs_diff(grid_width) <= allowed_misfit
            && !line.contains([':', '/', '*', '='])
            && !is_sentence(*line)
    };
    let may_grow = |height: usize| {
        let is_incomplete = height < grid_width || is_usual_shape(grid_width, height + 1);
        height <= LONGEST_SIDE && (is_double_spaced || is_incomplete)
    };

    let mut end = unbroken.end;
    let mut height = unbroken.len();
    let mut ranges = Vec::new();
    while may_grow(height) {
        let Some(next) = line_after_empty_lines(lines, end, last_row) else { break };
        let run = &lines[next..possible_ends(lines, next, heading)[0]];
        let ends_double_spacing = is_double_spaced && height > 1 && run.len() > 1;
        if ends_double_spacing || !run.iter().all(is_similar_row) {
            break;
        }

        end = next + run.len();
        height += run.len();
        if is_usual_shape(grid_width, height) {
            ranges.push(unbroken.start..end);
        }
    }

    let are_incomplete_numbers = is_numbers(last_row) && unbroken.len() != grid_width;
    if end > unbroken.end && (is_double_spaced || are_incomplete_numbers) {
        ranges.push(unbroken.start..end);
    }
    ranges.reverse();
    ranges
}

/// If a few empty lines start at the index `from`, the index of the line after them. `row` is a row
/// of the grid.
fn line_after_empty_lines(lines: &[Token], from: usize, row: Token) -> Option<usize> {
    let mut within_reach = lines[from..].iter().take(MOST_EMPTY_LINES + 1);
    let empty_lines = within_reach.position(|line| !is_empty_line(*line, row))?;
    (empty_lines > 0).then_some(from + empty_lines)
}

/// Whether a line holds only white space. But beside a `row` whose cells are parted by tabs, a line
/// of tabs is a row of blank cells.
fn is_empty_line(line: Token, row: Token) -> bool {
    line.trim().is_empty() && !(line.contains('\t') && separator_of(row) == Some('\t'))
}

/// Whether a grid is a square or Klotski's tray.
fn is_usual_shape(width: usize, height: usize) -> bool {
    height == width || (width, height) == (4, 5)
}

fn is_sentence(line: Token) -> bool {
    is_title(line) && line.words().len() > 1
}
