//! A *statement* is a puzzle as it is put to the reader. It has the board in its start position
//! and up to two *extras*: a picture of the goal, and a QR code.
//!
//! The extras stand either beside the board or below it, and some kinds can arrange their loose
//! pieces in two ways. A statement tries every combination, and takes the one that allows the
//! largest labels in a given room.

use kurbo::Size;

use super::boxes::{
    LEADING, TOLERANCE, beside_bottom_aligned, centred_across, gap, stack, text_row,
};
use super::style::Style;
use crate::puzzle::{Arrangement, Puzzle};
use crate::scene::{Font, Picture, Text};

/// The scale of the goal's picture, relative to the board.
pub(super) const GOAL_SCALE: f64 = 0.42;
/// The scale of a goal's picture that only repeats what is marked on the board.
const THUMBNAIL_SCALE: f64 = 0.28;

/// A puzzle that has been measured, and can be fitted to any room.
pub(super) struct Statement<'a> {
    puzzle: &'a Puzzle,
    style: &'a Style,
    /// The ways to draw the board, the preferred one first. There is at least one.
    boards: Vec<BoardShape>,
    /// The size of the goal's picture at a label size of 1, if the goal is shown.
    goal_unit_size: Option<Size>,
    qr_code: Option<Picture>,
    largest_label_size: f64,
}

/// One way to draw the board.
#[derive(Clone, Copy)]
struct BoardShape {
    /// Where the loose pieces lie, or `None` for a kind that has no such choice.
    arrangement: Option<Arrangement>,
    /// The size of the board at a label size of 1.
    unit_size: Size,
}

/// The choices with which a statement fills a room.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub label_size: f64,
    board: BoardShape,
    /// Where the extras stand, relative to the board.
    extras: Placement,
}

/// Where a second picture stands, relative to a first.
#[derive(Clone, Copy)]
enum Placement {
    Beside,
    Below,
}

impl Placement {
    /// The other placement. Extras beside the board stand below each other, and the reverse.
    fn crosswise(self) -> Self {
        match self {
            Self::Beside => Self::Below,
            Self::Below => Self::Beside,
        }
    }

    /// The size of the picture that [`join`](Self::join) makes of pictures of these sizes.
    fn joined_size(self, first: Size, second: Size, space: f64) -> Size {
        match self {
            Self::Beside => {
                Size::new(first.width + space + second.width, first.height.max(second.height))
            }
            Self::Below => {
                Size::new(first.width.max(second.width), first.height + space + second.height)
            }
        }
    }

    fn join(self, first: Picture, second: Picture, space: f64) -> Picture {
        match self {
            Self::Beside => beside_bottom_aligned(first, second, space),
            Self::Below => {
                let width = first.size.width.max(second.size.width);
                stack([centred_across(first, width), gap(space), centred_across(second, width)])
            }
        }
    }
}

impl<'a> Statement<'a> {
    /// A statement whose board is large enough to write in.
    pub fn of(puzzle: &'a Puzzle, style: &'a Style) -> Self {
        Self::measure(puzzle, false, style)
    }

    /// A statement for where nobody writes on the board, as on a card.
    pub fn compact(puzzle: &'a Puzzle, style: &'a Style) -> Self {
        Self::measure(puzzle, true, style)
    }

    fn measure(puzzle: &'a Puzzle, is_compact: bool, style: &'a Style) -> Self {
        let pen = style.context.pen(1.0);

        let mut boards = Vec::new();
        for is_beside in [true, false] {
            let arrangement = Arrangement { is_beside, is_compact };
            if let Some(board) = puzzle.state.arranged(arrangement, pen) {
                boards.push(BoardShape { arrangement: Some(arrangement), unit_size: board.size });
            }
        }
        if boards.is_empty() {
            let unit_size = puzzle.state.picture(pen).size;
            boards.push(BoardShape { arrangement: None, unit_size });
        }

        Self {
            puzzle,
            style,
            boards,
            goal_unit_size: puzzle.state.goal_picture(pen).map(|goal| goal.size),
            qr_code: None,
            largest_label_size: f64::INFINITY,
        }
    }

    /// Leaves out the goal's picture if it only repeats what is marked on the board.
    pub fn without_thumbnail(mut self) -> Self {
        if self.puzzle.state.marks_goal() {
            self.goal_unit_size = None;
        }
        self
    }

    pub fn with_qr_code(self, qr_code: Option<Picture>) -> Self {
        Self { qr_code, ..self }
    }

    /// Keeps the labels from growing beyond a size.
    pub fn at_most(self, largest_label_size: f64) -> Self {
        Self { largest_label_size, ..self }
    }

    /// Draws the statement as large as the room allows, and also returns the board's label size.
    ///
    /// That is the only size that a caller needs to check, because a goal that has to be read is
    /// legible whenever the board is.
    pub fn fitted(&self, room: Size) -> (Picture, f64) {
        let fit = self.fit(room);
        (self.draw(fit), fit.label_size)
    }

    /// Finds the choices that allow the largest labels in a room.
    pub fn fit(&self, room: Size) -> Fit {
        let caption = self.goal_unit_size.map(|_| goal_caption(self.style));

        // Of equal fits the last one wins, so the preferred choices come last.
        let mut fits = Vec::new();
        for &board in self.boards.iter().rev() {
            for extras in [Placement::Below, Placement::Beside] {
                let label_size = largest_size_that_fits(room, self.largest_label_size, |size| {
                    self.size_at(size, board, extras, caption.as_ref())
                });
                fits.push(Fit { label_size, board, extras });
            }
        }
        let best = fits.into_iter().max_by(|a, b| a.label_size.total_cmp(&b.label_size));
        best.expect("there is at least one way to draw the board")
    }

    /// The size of the statement in a fit, found without drawing it.
    pub fn size(&self, fit: Fit) -> Size {
        let caption = self.goal_unit_size.map(|_| goal_caption(self.style));
        self.size_at(fit.label_size, fit.board, fit.extras, caption.as_ref())
    }

    /// The size that [`draw`](Self::draw) would give the statement, found without drawing it.
    /// `caption` is the goal's caption, if the goal is shown.
    fn size_at(
        &self,
        label_size: f64,
        board: BoardShape,
        placement: Placement,
        caption: Option<&Text>,
    ) -> Size {
        let goal = self.goal_unit_size.zip(caption).map(|(unit_size, caption)| {
            let goal = unit_size * self.goal_label_size(label_size);
            Size::new(goal.width.max(caption.width()), goal.height + caption.size * LEADING)
        });
        let qr_code = self.qr_code.as_ref().map(|code| code.size);
        let board = board.unit_size * label_size;

        let extras = match (goal, qr_code) {
            (Some(goal), Some(code)) => placement.crosswise().joined_size(goal, code, self.space()),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => return board,
        };
        placement.joined_size(board, extras, self.space())
    }

    pub fn draw(&self, fit: Fit) -> Picture {
        let state = &self.puzzle.state;
        let pen = self.style.context.pen(fit.label_size);
        let arranged =
            fit.board.arrangement.and_then(|arrangement| state.arranged(arrangement, pen));
        let board = arranged.unwrap_or_else(|| state.picture(pen));

        let goal = match self.goal_unit_size {
            Some(_) => goal(self.puzzle, self.goal_label_size(fit.label_size), self.style),
            None => None,
        };
        let extras = match (goal, self.qr_code.clone()) {
            (Some(goal), Some(code)) => fit.extras.crosswise().join(goal, code, self.space()),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => return board,
        };
        fit.extras.join(board, extras, self.space())
    }

    /// The label size of the goal's picture beside a board of this label size.
    fn goal_label_size(&self, label_size: f64) -> f64 {
        if self.puzzle.state.marks_goal() {
            label_size * THUMBNAIL_SCALE
        } else {
            (label_size * GOAL_SCALE).max(self.style.legible_size()).min(label_size)
        }
    }

    /// The space between the board and the extras, and between the extras, in points.
    fn space(&self) -> f64 {
        self.style.body_size() * 0.5
    }
}

/// Finds by binary search the largest label size, up to `largest`, at which a picture fits a room.
/// `size_at` gives the picture's size for a label size.
///
/// The result is a whole number of tenths of a point, and at least one. Boards of the same label
/// size share their symbols, so a document with few different sizes is smaller.
fn largest_size_that_fits(room: Size, largest: f64, size_at: impl Fn(f64) -> Size) -> f64 {
    let points = |tenths: u32| f64::from(tenths) / 10.0;

    let mut low = 1;
    let mut high = (largest.min(room.max_side()).max(0.1) * 10.0) as u32;
    while low < high {
        let middle = (low + high).div_ceil(2);
        let overflow = size_at(points(middle)) - room;
        if overflow.max_side() <= TOLERANCE {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    points(low)
}

fn goal_caption(style: &Style) -> Text {
    let font = style.ink_font(Font::Bold, style.template.text.caption.points());
    style.line(&style.word("goal"), font)
}

/// Draws the position to reach under a caption, if the puzzle has a picture of it.
pub(super) fn goal(puzzle: &Puzzle, label_size: f64, style: &Style) -> Option<Picture> {
    let board = puzzle.state.goal_picture(style.context.pen(label_size))?;
    Some(stack([text_row(goal_caption(style)), board]))
}

/// Draws a picture as large as a room allows, and also returns its label size, which is rounded
/// down to a tenth of a point and is at most `largest`.
///
/// `draw` takes a label size, and its picture must grow in proportion to that.
pub(super) fn draw_to_fit(
    room: Size,
    largest: f64,
    draw: impl Fn(f64) -> Picture,
) -> (Picture, f64) {
    let unit_size = draw(1.0).size;
    let exact = (room.width / unit_size.width).min(room.height / unit_size.height).min(largest);
    let label_size = ((exact * 10.0 + TOLERANCE).floor() / 10.0).max(0.1);
    (draw(label_size), label_size)
}
