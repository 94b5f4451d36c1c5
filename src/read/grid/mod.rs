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
use crate::source::{Drawing, LONGEST_SIDE, Problem, Reading, Token, problem, prose};

pub(super) use heading::Heading;

/// One way to take the lines of a level.
#[derive(Default)]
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

    /// The likeliest first.
    pub fn layouts(self) -> impl Iterator<Item = Layout<'a>> {
        let inline = self.heading.and_then(Heading::board).filter(|_| self.from > self.first);
        self.grids(inline.map(|[board, _]| board)).map(move |mut layout| {
            if let Some(goal) = self.goal_below(&layout) {
                (layout.lines.end, layout.drawing.goal) =
                    (goal.lines.end, Some(goal.drawing.into()));
            }
            let below = &self.page.lines[layout.lines.end..];
            layout
                .comment
                .extend(inline.map(|[_, comment]| comment).filter(|text| !text.is_empty()));
            if below.first().is_some_and(|line| block::starts_comment(*line)) {
                let count = below.iter().take_while(|line| !line.trim().is_empty()).count();
                layout.comment.extend(&below[..count]);
                layout.lines.end += count;
            }
            layout
        })
    }

    fn has_start(self) -> bool {
        self.heading.is_some_and(Heading::is_start)
    }

    fn goal_below(self, start: &Layout) -> Option<Layout<'a>> {
        let at = self.page.next_filled(start.lines.end, false);
        let rest = heading::goal(*self.page.lines.get(at)?, self.has_start())?;
        if prose::is_title(rest) {
            // `Goal: spiral` is a name, and `Goal: free the red car` a remark.
            let drawing = Drawing { place: rest, rows: vec![vec![rest]], ..Drawing::default() };
            return (rest.words().len() == 1).then(|| Layout {
                drawing,
                lines: at..at + 1,
                ..Layout::default()
            });
        }
        let first = if rest.is_empty() { self.page.next_filled(at + 1, true) } else { at };
        self.page.lines.get(first)?;
        let goals =
            Self { from: first, first, ..self }.grids(Some(rest).filter(|at| !at.is_empty()));
        goals.min_by_key(|goal| goal.drawing.size() != start.drawing.size())
    }

    /// The grids that the lines may be, or that a part of the first one is.
    fn grids(self, inline: Option<Token<'a>>) -> impl Iterator<Item = Layout<'a>> {
        let (lines, first) = (&self.page.lines[..], self.first);
        let below = self.page.next_filled(first + 1, true);
        let is_row = |line: &Token| Heading::above(*line, &lines[below + 1..]).is_none();
        let has_size = lines[first].size().is_some() && lines.get(below).is_some_and(is_row);
        let starts = has_size.then_some((first + 1, below)).into_iter().chain([(self.from, first)]);
        let ranges = starts.flat_map(move |(from, first)| match inline {
            Some(_) => Vec::from_iter(Some(first..first + 1)),
            None => block::layouts(lines, from, first, self.has_start()),
        });
        ranges.flat_map(move |range| {
            let rows =
                lines[range.clone()].iter().copied().filter(|line| !prose::is_comment(*line));
            // A board past the limit is refused whatever follows, so no more lines need be cut.
            let rows = rows
                .filter(|line| line.contains('\t') || !line.trim().is_empty())
                .take(8 * LONGEST_SIDE);
            let rows =
                rulers::readings(&inline.map_or_else(|| rows.collect(), |board| vec![board]));
            let drawings =
                rows.into_iter().flat_map(move |rows| cut::drawings(&rows, self.size, self.empty));
            drawings.map(move |drawing| {
                let mut layout = Layout {
                    drawing,
                    lines: range.start.min(first)..range.end,
                    ..Layout::default()
                };
                layout.drawing.has_size = self.size.is_some() && self.size == layout.drawing.size();
                if range.start > first {
                    layout.take_size(lines[first].trimmed());
                }
                layout
            })
        })
    }
}

impl<'a> Layout<'a> {
    /// Holds the rows against the size above them, which may give either side first.
    fn take_size(&mut self, line: Token) {
        let (Some([a, b]), Some([columns, rows])) = (line.size(), self.drawing.size()) else {
            return;
        };
        let fits = |drawing: &Drawing| [Some([a, b]), Some([b, a])].contains(&drawing.size());
        match [self.drawing.clone(), self.drawing.filled()].into_iter().find(fits) {
            Some(drawing) => self.drawing = Drawing { has_size: true, is_sheet: false, ..drawing },
            None => {
                self.fault = Some(problem!(line,
                "the size says {a}×{b}, but the board has {rows} rows of {columns}";
                "look for a missing row, or correct the size"))
            }
        }
    }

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
