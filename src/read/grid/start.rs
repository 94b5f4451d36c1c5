//! The place at which a level may begin, and the grids that the lines from there on may be.

use std::ops::Range;

use super::candidate::GridCandidate;
use super::coordinates::{self, Variant};
use super::heading::{self, Heading};
use super::{cells, comment, line, rows};
use crate::read::window::View;
use crate::source::{Drawing, LONGEST_SIDE, Reading, Span, Token, prose};

/// How many lines above a level, and how many below it, may hold a remark about its goal.
const REMARK_LINES: usize = 8;

/// The most lines that are cut into cells. A board past the limit on size is refused whatever
/// follows, so more would only take time.
const MOST_CUT_LINES: usize = 256;

/// If the first row has more cells than this, only two lines are cut.
const HUGE_WIDTH: usize = 1024;

/// Where a level may begin, and what the user has said about its grid.
#[derive(Clone, Copy)]
pub(in crate::read) struct LevelStart<'a> {
    pub view: &'a View<'a>,
    /// The index of the first line that belongs neither to an earlier level nor to the heading.
    /// It is past `first` if that line is a heading with the board on it.
    pub first_free: usize,
    /// The index of the level's first line that is not blank.
    pub first: usize,
    pub heading: Option<Heading<'a>>,
    /// The columns and the rows of the board, if the user has given them.
    pub size: Option<[usize; 2]>,
    /// The mark of an empty cell, if the user has named one. It may be a space.
    pub empty_mark: Option<&'a str>,
}

/// The goal that follows a grid.
struct Goal<'a> {
    drawing: Drawing<'a>,
    /// The index of the first line after the goal.
    end: usize,
}

impl<'a> LevelStart<'a> {
    /// Whether the first line is data, and not words or an ornament.
    pub fn is_row(self) -> bool {
        rows::is_first_row(&self.view.lines[self.first_free..], self.first - self.first_free)
    }

    /// Gives a reading, and the other readings in it, the id and the title of the heading.
    pub fn apply_heading(self, mut reading: Reading<'a>) -> Reading<'a> {
        reading.others =
            reading.others.into_iter().map(|other| self.apply_heading(other)).collect();
        let Some(heading) = self.heading.filter(|_| reading.takes_heading) else { return reading };

        let original_line = self.view.as_typed(heading.line, reading.place);
        let as_typed = Heading::of(original_line, &[]).unwrap_or(heading);

        // Above a board that has a goal, `Start:` is no id.
        let only_marks_start = heading.is_start() && reading.fields.get("goal").is_some();
        if reading.id.is_none() && !only_marks_start {
            reading.id = Some(as_typed.id);
        }
        if heading.inline_board().is_none() {
            reading.fields.supply("title", as_typed.rest.node(as_typed.rest.text));
        }
        reading
    }

    /// The text in which a remark about a grid's goal may stand. That is the grid itself, a few
    /// lines above it, and the comments below it if they end its paragraph.
    pub fn remarks(self, grid: &GridCandidate) -> Span {
        let lines = &self.view.lines;
        let Range { start, end } = grid.lines;
        let first = start.saturating_sub(REMARK_LINES).max(self.first_free).min(start);

        let below = lines[end..].iter().take(REMARK_LINES);
        let comments = below.take_while(|line| prose::is_comment(**line)).count();
        // Comments that run on into more text are rather about the next level.
        let ends_paragraph = lines.get(end + comments).is_none_or(|next| prose::is_blank(next));
        let last = if ends_paragraph { end + comments - 1 } else { end - 1 };

        lines[first].span().start..lines[last].span().end
    }

    /// The grids that may begin here, each with its goal and its comment, the likeliest first. They
    /// are made on demand, since the first is usually right.
    pub fn grid_candidates(self) -> impl Iterator<Item = GridCandidate<'a>> {
        let is_on_heading = self.first_free > self.first;
        let inline = self.heading.filter(|_| is_on_heading).and_then(Heading::inline_board);
        let inline_comment = inline.and_then(|inline| inline.comment);

        let square = if inline.is_none() { self.square_with_spaces() } else { None };
        let grids = self.grids(inline.map(|inline| inline.board));
        square.into_iter().chain(grids).map(move |mut grid| {
            if let Some(goal) = self.goal_below(&grid) {
                grid.drawing.goal = Some(Box::new(goal.drawing));
                grid.lines.end = goal.end;
            }

            let comment_below = comment::leading_comment(&self.view.lines[grid.lines.end..]);
            grid.comment.extend(inline_comment);
            grid.comment.extend(comment_below);
            grid.lines.end += comment_below.len();
            grid
        })
    }

    /// The goal that follows a grid under a heading such as `Goal:`, or on the line of one.
    fn goal_below(self, start: &GridCandidate) -> Option<Goal<'a>> {
        let lines = &self.view.lines;
        let heading_index = self.view.next_non_blank(start.lines.end);
        let rest = heading::after_goal_heading(*lines.get(heading_index)?, self.heading)?;

        if prose::is_title(rest) {
            // `Goal: spiral` names a goal, whereas `Goal: free the red car` is a remark.
            if rest.words().len() != 1 {
                return None;
            }
            let name = Drawing { place: rest, rows: vec![vec![rest]], ..Drawing::default() };
            return Some(Goal { drawing: name, end: heading_index + 1 });
        }

        let (first, inline_board) = if rest.is_empty() {
            (self.view.next_content(heading_index + 1), None)
        } else {
            (heading_index, Some(rest))
        };
        if first == lines.len() {
            return None;
        }

        // The first grid that has the size of the start wins, or else the likeliest.
        let grids = Self { first_free: first, first, ..self }.grids(inline_board);
        let goal = grids.min_by_key(|goal| goal.drawing.size() != start.drawing.size())?;
        Some(Goal { drawing: goal.drawing, end: goal.lines.end })
    }

    /// If spaces are the empty cells, the square that the lines around the first one make just as
    /// they are typed. The other candidates take a row of spaces for an empty line, and a column of
    /// them for a margin.
    fn square_with_spaces(self) -> Option<GridCandidate<'a>> {
        if self.empty_mark != Some(" ") {
            return None;
        }

        let lines = &self.view.lines;
        let is_all_spaces = |line: &&Token| !line.is_empty() && line.trim().is_empty();
        let above = lines.get(self.first_free..self.first)?;
        let top = self.first - above.iter().rev().take_while(is_all_spaces).count();

        let is_row = |line: &&Token| !line.is_empty() && !comment::starts_comment(**line);
        let typed_rows = lines[top..].iter().take(LONGEST_SIDE + 1).take_while(is_row);
        let mut rows: Vec<_> = typed_rows.map(|row| row.characters()).collect();
        let side = rows.len();
        let is_square = side > 2 && rows.iter().map(Vec::len).max() == Some(side);
        if !is_square || top + side <= self.first {
            return None;
        }

        let place = lines[self.first].trimmed();
        for row in &mut rows {
            for cell in row.iter_mut().filter(|cell| cell.text == " ") {
                *cell = cell.meaning("");
            }
            row.resize(side, place.after());
        }
        let drawing = Drawing { place, rows, ..Drawing::default() };
        Some(GridCandidate::new(drawing, top..top + side))
    }

    /// The grids that the lines may be, without a goal or a comment. `inline_board` is the part of
    /// the first line that holds the whole board, if that line is a heading.
    fn grids(self, inline_board: Option<Token<'a>>) -> impl Iterator<Item = GridCandidate<'a>> {
        // A first line such as `4 4` is tried as the size first, and then as a row.
        let free_lines_above_row = self.lines_after_size().into_iter();
        free_lines_above_row
            .chain(std::iter::once(self.first_free..self.first))
            .flat_map(move |above| self.row_ranges(above, inline_board))
            .flat_map(move |range| self.grids_of_lines(range, inline_board))
    }

    /// If the first line may be a size, the indices of the lines between it and the first row.
    fn lines_after_size(self) -> Option<Range<usize>> {
        let lines = &self.view.lines;
        lines[self.first].size()?;
        let first_row = self.view.next_content(self.first + 1);
        let is_heading = Heading::above(*lines.get(first_row)?, &lines[first_row + 1..]).is_some();
        (!is_heading).then_some(self.first + 1..first_row)
    }

    /// The ranges of lines that may be the rows, where the first row follows the lines `above`.
    fn row_ranges(self, above: Range<usize>, inline_board: Option<Token>) -> Vec<Range<usize>> {
        if inline_board.is_some() {
            let heading_line = self.first..self.first + 1;
            return vec![heading_line];
        }
        rows::possible_ranges(&self.view.lines, above, self.heading)
    }

    /// The grids that have the lines in this range as their rows.
    fn grids_of_lines(
        self,
        range: Range<usize>,
        inline_board: Option<Token<'a>>,
    ) -> impl Iterator<Item = GridCandidate<'a>> {
        let rows = match inline_board {
            Some(board) => vec![board],
            None => self.rows_in(range.clone()),
        };
        let has_size_line = range.start > self.first;
        let lines = range.start.min(self.first)..range.end;

        let variants = coordinates::variants(&rows).into_iter();
        variants.flat_map(move |variant| self.drawings(&variant)).map(move |mut drawing| {
            drawing.has_size = self.size.is_some() && self.size == drawing.size();
            let mut grid = GridCandidate::new(drawing, lines.clone());
            if has_size_line {
                grid.apply_size_line(self.view.lines[self.first].trimmed());
            }
            grid
        })
    }

    /// The lines in a range, without the comments and the empty ones. A line of tabs stays, since
    /// it may be a row of blank cells.
    fn rows_in(self, range: Range<usize>) -> Vec<Token<'a>> {
        let lines = &self.view.lines;
        let is_row = |line: &Token| {
            !prose::is_comment(*line) && (line.contains('\t') || !line.trim().is_empty())
        };
        let is_huge = line::width(lines[self.first]) > HUGE_WIDTH;
        let most_rows = if is_huge { 2 } else { MOST_CUT_LINES };
        lines[range].iter().copied().filter(is_row).take(most_rows).collect()
    }

    /// The ways to cut a variant of the rows into cells.
    fn drawings(self, variant: &Variant<'a>) -> Vec<Drawing<'a>> {
        let columns = self.size.map(|[columns, _rows]| columns);
        let mut drawings = cells::drawings(&variant.rows, columns, self.empty_mark);
        if let Some(most_columns) = variant.most_columns {
            drawings
                .retain(|drawing| drawing.size().is_none_or(|[width, _]| width <= most_columns));
        }
        drawings
    }
}
