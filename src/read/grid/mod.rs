//! The grammar that all drawn grids share, which is the text format of Henrik Theiling's solver
//! with what people add to it. It knows no kind: the grid formats say what the marks mean.
//!
//! ```text
//! level = [heading] grid [goal-heading grid] [comment]
//! grid  = [size] (whole-board | [ruler] [border] {[label] row [border]} [ruler])
//! ```

mod block;
mod comment;
mod cut;
mod frame;
mod heading;
mod rulers;

use std::ops::Range;

use super::window::Page;
use crate::source::{Drawing, LONGEST_SIDE, Problem, Reading, Span, Token, problem, prose};

pub(super) use heading::Heading;

/// One way to take the lines of a level.
pub(super) struct Layout<'a> {
    pub drawing: Drawing<'a>,
    pub lines: Range<usize>,
    /// A size line that the rows do not bear out.
    fault: Option<Problem>,
    comment: Vec<Token<'a>>,
}

/// Where a level may begin, and what the user has said about its grid.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub page: &'a Page<'a>,
    /// The first line that is not taken yet, and the level's first that is not blank.
    pub from: usize,
    pub first: usize,
    pub heading: Option<Heading<'a>>,
    pub size: Option<[usize; 2]>,
    pub empty: Option<&'a str>,
}

impl<'a> Site<'a> {
    /// Whether its first line is surely part of a grid.
    pub fn is_row(self) -> bool {
        block::is_first_row(&self.page.lines[self.from..], self.first - self.from)
    }

    /// Gives a reading the id and the title of the heading.
    pub fn headed(self, mut reading: Reading<'a>) -> Reading<'a> {
        reading.others = reading.others.into_iter().map(|other| self.headed(other)).collect();
        let Some(heading) = self.heading.filter(|_| reading.takes_heading) else { return reading };
        let typed = Heading::of(self.page.as_typed(heading.line, reading.place), &[]);
        let Heading { id, rest, .. } = typed.unwrap_or(heading);
        let is_id = !heading.is_start() || reading.fields.get("goal").is_none();
        reading.id = reading.id.or(is_id.then_some(id));
        if heading.board().is_none() {
            reading.fields.supply("title", rest.node(rest.text));
        }
        reading
    }

    /// The text of a level with the few lines above it, and with the comments that end its
    /// paragraph.
    pub fn remarks(self, layout: &Layout) -> Span {
        let lines = &self.page.lines;
        let Range { start, end } = layout.lines;
        let first = start.saturating_sub(8).max(self.from).min(start);
        let below = lines[end..].iter().take(8).take_while(|at| prose::is_comment(**at)).count();
        let is_own = lines.get(end + below).is_none_or(|next| prose::is_blank(next));
        let last = if is_own { end + below - 1 } else { end - 1 };
        lines[first].span().start..lines[last].span().end
    }

    /// The likeliest first.
    pub fn layouts(self) -> impl Iterator<Item = Layout<'a>> {
        let inline = self.heading.and_then(Heading::board).filter(|_| self.from > self.first);
        let comment = inline.map(|[_, comment]| comment).filter(|text| !text.is_empty());
        let square = inline.is_none().then(|| self.square_of_spaces()).flatten();
        square.into_iter().chain(self.grids(inline.map(|[board, _]| board))).map(
            move |mut layout| {
                if let Some((goal, end)) = self.goal_below(&layout) {
                    (layout.drawing.goal, layout.lines.end) = (Some(goal.into()), end);
                }
                let below = &self.page.lines[layout.lines.end..];
                let is_comment = below.first().is_some_and(|line| block::starts_comment(*line));
                let count =
                    below.iter().take_while(|at| is_comment && !at.trim().is_empty()).count();
                layout.comment = comment.iter().chain(&below[..count]).copied().collect();
                layout.lines.end += count;
                layout
            },
        )
    }

    /// The goal, and where its lines end.
    fn goal_below(self, start: &Layout) -> Option<(Drawing<'a>, usize)> {
        let at = self.page.next_filled(start.lines.end, false);
        let rest = heading::goal(*self.page.lines.get(at)?, self.heading)?;
        if prose::is_title(rest) {
            // `Goal: spiral` is a name, and `Goal: free the red car` a remark.
            let name = Drawing { place: rest, rows: vec![vec![rest]], ..Drawing::default() };
            return (rest.words().len() == 1).then_some((name, at + 1));
        }
        let inline = Some(rest).filter(|rest| !rest.is_empty());
        let first = inline.map_or_else(|| self.page.next_filled(at + 1, true), |_| at);
        self.page.lines.get(first)?;
        let goals = Self { from: first, first, ..self }.grids(inline);
        let goal = goals.min_by_key(|goal| goal.drawing.size() != start.drawing.size())?;
        Some((goal.drawing, goal.lines.end))
    }

    /// Where spaces are the empty cells, the lines around the first one that make a square just as
    /// they are typed. Elsewhere a row of spaces is an empty line, and a column of them a margin.
    fn square_of_spaces(self) -> Option<Layout<'a>> {
        (self.empty == Some(" ")).then_some(())?;
        let all = &self.page.lines;
        let is_spaces = |line: &&Token| !line.is_empty() && line.trim().is_empty();
        let start =
            self.first - all.get(self.from..self.first)?.iter().rev().take_while(is_spaces).count();
        let is_row = |line: &&Token| !line.is_empty() && !block::starts_comment(**line);
        let rows = all[start..].iter().take(LONGEST_SIDE + 1).take_while(is_row);
        let mut rows: Vec<_> = rows.map(|row| row.characters()).collect();
        let side = rows.len();
        let is_square = side > 2 && rows.iter().map(Vec::len).max() == Some(side);
        (is_square && start + side > self.first).then_some(())?;
        let place = all[self.first].trimmed();
        for row in &mut rows {
            row.iter_mut()
                .filter(|cell| cell.text == " ")
                .for_each(|cell| *cell = cell.meaning(""));
            row.resize(side, place.after());
        }
        let drawing = Drawing { place, rows, ..Drawing::default() };
        Some(Layout { drawing, lines: start..start + side, fault: None, comment: Vec::new() })
    }

    /// The grids that the lines may be, or that a part of the first one is.
    fn grids(self, inline: Option<Token<'a>>) -> impl Iterator<Item = Layout<'a>> {
        let (all, first, columns) = (&self.page.lines[..], self.first, self.size.map(|at| at[0]));
        let below = self.page.next_filled(first + 1, true);
        let is_row = |line: &Token| Heading::above(*line, &all[below + 1..]).is_none();
        let has_size = all[first].size().is_some() && all.get(below).is_some_and(is_row);
        let starts = has_size.then_some(first + 1..below).into_iter().chain(Some(self.from..first));
        let ranges = starts.flat_map(move |above| match inline {
            Some(_) => Vec::from_iter(Some(first..first + 1)),
            None => block::layouts(all, above, self.heading),
        });
        ranges.flat_map(move |range| {
            let is_row = |at: &Token| at.contains('\t') || !at.trim().is_empty();
            let rows = all[range.clone()].iter().copied().filter(|at| !prose::is_comment(*at));
            // A board past the limit is refused whatever follows, so no more lines need be cut.
            let most = if cut::width(all[first]) > 1024 { 2 } else { 256 };
            let rows = inline.map_or(rows.filter(is_row).take(most).collect(), |board| vec![board]);
            let cut = move |(rows, widest): (Vec<_>, usize)| {
                let fits = move |at: &Drawing| at.size().is_none_or(|[width, _]| width <= widest);
                cut::drawings(&rows, columns, self.empty).into_iter().filter(fits)
            };
            rulers::readings(&rows).into_iter().flat_map(cut).map(move |mut drawing| {
                drawing.has_size = self.size.is_some() && self.size == drawing.size();
                let size = Some(all[first].trimmed()).filter(|_| range.start > first);
                let fault = size.and_then(|line| take_size(&mut drawing, line));
                Layout { drawing, lines: range.start.min(first)..range.end, fault, comment: vec![] }
            })
        })
    }
}

/// Holds the rows against the size above them, which may give either side first.
fn take_size(drawing: &mut Drawing, line: Token) -> Option<Problem> {
    let ([a, b], [columns, rows]) = (line.size()?, drawing.size()?);
    let fits = |drawing: &Drawing| [Some([a, b]), Some([b, a])].contains(&drawing.size());
    let Some(sized) = [drawing.clone(), drawing.filled()].into_iter().find(fits) else {
        return Some(
            problem!(line, "the size says {a}×{b}, but the board has {rows} rows of {columns}";
            "look for a missing row, or correct the size"),
        );
    };
    *drawing = Drawing { has_size: true, is_sheet: false, ..sized };
    None
}

impl<'a> Layout<'a> {
    /// Whether the comment names a target, which our own writer does to rule out other formats.
    pub fn names_target(&self) -> bool {
        comment::keys(&self.comment).any(|(key, _)| key == "target")
    }

    /// Adds what stands around the grid to a format's reading of it.
    pub fn complete(&self, mut reading: Reading<'a>, page: &'a Page) -> Reading<'a> {
        reading.faults.extend(self.fault.clone());
        let typed = self.comment.iter().map(|line| page.as_typed(*line, self.drawing.place));
        comment::apply(&Vec::from_iter(typed), &mut reading);
        let width = self.drawing.rows.first().map_or(0, Vec::len);
        reading.notes.extend(comment::hidden_row(&self.comment, width));
        reading
    }
}
