//! A puzzle as it is stated to the reader: its start position, its goal if it shows one, and its
//! QR code if it has one.

use kurbo::Size;

use super::flow::{LEADING, SLACK, centred_across, gap, side_by_side, stack, text_row};
use super::style::Style;
use crate::puzzle::{Arrangement, Puzzle};
use crate::scene::{Font, Picture, Text};

/// The size of the goal beside the start position, and of one that the board marks.
const GOAL_SCALE: f64 = 0.42;
const THUMBNAIL_SCALE: f64 = 0.28;

fn goal_caption(style: &Style) -> Text {
    style.line(&style.word("goal"), style.ink(Font::Bold, style.template.text.caption.points()))
}

/// The position to reach, under a caption, for a kind that shows one.
pub(super) fn goal(puzzle: &Puzzle, label_size: f64, style: &Style) -> Option<Picture> {
    let board = puzzle.state.goal_picture(style.context.pen(label_size))?;
    Some(stack([text_row(goal_caption(style)), board]))
}

/// A puzzle, measured with labels of one point, to be fitted to any room.
pub(super) struct Statement<'a> {
    puzzle: &'a Puzzle,
    style: &'a Style,
    /// Each way to draw it, and its size.
    shapes: Vec<(Option<Arrangement>, Size)>,
    goal: Option<Size>,
    qr_code: Option<Picture>,
    largest: f64,
}

/// How a statement fills a room.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub label_size: f64,
    arrangement: Option<Arrangement>,
    /// Whether the goal and the QR code stand beside the board, or else under it.
    is_beside: bool,
}

impl<'a> Statement<'a> {
    pub fn of(puzzle: &'a Puzzle, style: &'a Style) -> Self {
        Self::with(puzzle, false, style)
    }

    /// Where nobody writes on the board, as on a card.
    pub fn compact(puzzle: &'a Puzzle, style: &'a Style) -> Self {
        Self::with(puzzle, true, style)
    }

    fn with(puzzle: &'a Puzzle, is_compact: bool, style: &'a Style) -> Self {
        let pen = style.context.pen(1.0);
        let arranged = |is_beside| {
            let arrangement = Arrangement { is_beside, is_compact };
            Some((Some(arrangement), puzzle.state.arranged(arrangement, pen)?.size))
        };
        let mut shapes: Vec<_> = [true, false].into_iter().filter_map(arranged).collect();
        if shapes.is_empty() {
            shapes.push((None, puzzle.state.picture(pen).size));
        }
        let goal = puzzle.state.goal_picture(pen).map(|goal| goal.size);
        Self { puzzle, style, shapes, goal, qr_code: None, largest: f64::INFINITY }
    }

    /// Without a goal that only repeats what the board marks.
    pub fn without_thumbnail(self) -> Self {
        Self { goal: self.goal.filter(|_| !self.puzzle.state.marks_goal()), ..self }
    }

    pub fn with_qr_code(self, qr_code: Option<Picture>) -> Self {
        Self { qr_code, ..self }
    }

    /// Its labels grow no larger than this.
    pub fn at_most(self, largest: f64) -> Self {
        Self { largest, ..self }
    }

    fn goal_size(&self, label_size: f64) -> f64 {
        match self.puzzle.state.marks_goal() {
            true => label_size * THUMBNAIL_SCALE,
            false => (label_size * GOAL_SCALE).max(self.style.legible()).min(label_size),
        }
    }

    fn space(&self) -> f64 {
        self.style.body() * 0.5
    }

    /// The largest labels at which it fits.
    pub fn fit(&self, room: Size) -> Fit {
        let caption = self.goal.map(|_| goal_caption(self.style));
        let extent = |unit: Size, is_beside: bool, size: f64| {
            let goal = self.goal.zip(caption.as_ref()).map(|(goal, caption)| {
                let goal = goal * self.goal_size(size);
                Size::new(goal.width.max(caption.width()), goal.height + caption.size * LEADING)
            });
            let joined = |a: Size, b: Size, is_beside| match is_beside {
                true => Size::new(a.width + self.space() + b.width, a.height.max(b.height)),
                false => Size::new(a.width.max(b.width), a.height + self.space() + b.height),
            };
            let extras = goal.into_iter().chain(self.qr_code.as_ref().map(|code| code.size));
            let extras = extras.reduce(|goal, code| joined(goal, code, !is_beside));
            extras.map_or(unit * size, |extras| joined(unit * size, extras, is_beside))
        };
        let fit = |(arrangement, unit): (Option<Arrangement>, Size), is_beside| {
            let fits = |size: f64| (extent(unit, is_beside, size) - room).max_side() <= SLACK;
            // In tenths of a point, since few different sizes make few symbols.
            let (mut low, mut high) =
                (1_u32, (self.largest.min(room.max_side()).max(0.1) * 10.0) as u32);
            while low < high {
                let middle = (low + high).div_ceil(2);
                if fits(f64::from(middle) / 10.0) { low = middle } else { high = middle - 1 }
            }
            Fit { label_size: f64::from(low) / 10.0, arrangement, is_beside }
        };
        let fits =
            self.shapes.iter().rev().flat_map(|shape| [fit(*shape, false), fit(*shape, true)]);
        fits.max_by(|a, b| a.label_size.total_cmp(&b.label_size)).expect("it has a shape")
    }

    pub fn draw(&self, Fit { label_size, arrangement, is_beside }: Fit) -> Picture {
        let (state, pen) = (&self.puzzle.state, self.style.context.pen(label_size));
        let arranged = arrangement.and_then(|arrangement| state.arranged(arrangement, pen));
        let board = arranged.unwrap_or_else(|| state.picture(pen));
        let joined = |a: Picture, b: Picture, is_beside| {
            let width = a.size.width.max(b.size.width);
            match is_beside {
                true => side_by_side(a, b, self.space()),
                false => {
                    stack([centred_across(a, width), gap(self.space()), centred_across(b, width)])
                }
            }
        };
        let goal =
            self.goal.and_then(|_| goal(self.puzzle, self.goal_size(label_size), self.style));
        let extras = goal.into_iter().chain(self.qr_code.clone());
        match extras.reduce(|goal, code| joined(goal, code, !is_beside)) {
            Some(extras) => joined(board, extras, is_beside),
            None => board,
        }
    }

    /// As large as the room allows, and the size of its labels. Those of a goal are never the only
    /// ones that are illegible.
    pub fn fitted(&self, room: Size) -> (Picture, f64) {
        let fit = self.fit(room);
        (self.draw(fit), fit.label_size)
    }
}

/// A picture that grows with its labels, as large as a room allows, and the size of those.
pub(super) fn filling(room: Size, largest: f64, draw: impl Fn(f64) -> Picture) -> (Picture, f64) {
    let unit = draw(1.0).size;
    let size = (room.width / unit.width).min(room.height / unit.height).min(largest);
    let size = ((size * 10.0 + SLACK).floor() / 10.0).max(0.1);
    (draw(size), size)
}
