//! Has the reader score the cells of a grid, and moves the grid to where the reader sees the board.
//!
//! The reader's view starts one cell above and to the left of the grid, so that it shows the frame
//! and the exit. `training/learning/reader.py` defines the outputs.

use kurbo::{Point, Rect, Vec2};

use super::networks::{Planes, READER, sigmoid, softmax};
use super::photo::Photo;
use super::quad::{Grid, Quad};
use crate::puzzle::{Cell, Direction, Extent};

/// The pixels along a cell of the view.
const CELL: usize = 24;

/// The cells along the views that the reader was trained on.
const VIEWS: [usize; 2] = [8, 11];

/// How often a grid is moved at most, and the shift in cells below which it has settled.
const MOST_MOVES: usize = 4;
const SETTLED: f64 = 0.06;

/// What a cell can hold, in the order of the reader's planes.
#[derive(Debug, Clone, Copy)]
pub(super) enum Content {
    Outside,
    Empty,
    Wall,
    Piece,
}

/// What the reader says of one grid.
pub(super) struct Scores {
    pub grid: Grid,
    /// The log-odds that the grid is exactly that of a board.
    pub fit: f32,
    /// The probability of each class of kind.
    pub kinds: Vec<f32>,
    content: Planes,
    joins: Planes,
    target: Planes,
    goal: Planes,
    shift: Planes,
}

impl Scores {
    pub fn of(photo: &Photo, grid: Grid) -> Self {
        let Extent { rows, columns } = grid.extent;
        let side = if rows.max(columns) + 2 <= VIEWS[0] { VIEWS[0] } else { VIEWS[1] };
        let far = side as f64 - 1.0;
        let pixels = photo.view(grid.part(Quad::of(Rect::new(-1.0, -1.0, far, far))), side * CELL);
        let is_on_grid =
            |[_, _, y, x]: [usize; 4]| (1..=rows).contains(&y) && (1..=columns).contains(&x);
        let mask = Planes::from_fn([1, 1, side, side], |index| f32::from(is_on_grid(index)));

        let [content, joins, target, goal, shift, fit, kinds] = READER.run(&[pixels, mask]);
        let (fit, kinds) = (fit[[0; 4]], softmax(&kinds, 0, 0));
        Self { grid, fit, kinds, content, joins, target, goal, shift }
    }

    /// The scores of the grid that fits best among those to which the reader moves this one.
    /// Unless it `may_resize`, the grid keeps its rows and columns.
    pub fn settled(photo: &Photo, grid: Grid, may_resize: bool) -> Self {
        let mut tried = vec![Self::of(photo, grid)];
        while tried.len() <= MOST_MOVES
            && let Some(last) = tried.last()
            && let Some(next) = last.resized().filter(|_| may_resize).or_else(|| last.aligned())
            && next.quad.is_convex()
        {
            tried.push(Self::of(photo, next));
        }
        // A later grid lies more exactly, so an earlier one must fit clearly better to be kept.
        let better =
            |early: Self, late: Self| if early.fit > late.fit + 1.5 { early } else { late };
        tried.into_iter().reduce(better).expect("one grid was tried")
    }

    /// The probability that a cell, which may lie just outside the grid, has this content.
    pub fn content(&self, cell: Cell, content: Content) -> f32 {
        softmax(&self.content, (cell.row + 1) as usize, (cell.column + 1) as usize)
            [content as usize]
    }

    /// The probability that two neighbouring cells belong to one piece.
    pub fn join(&self, one: Cell, other: Cell) -> f32 {
        sigmoid(at(&self.joins, usize::from(one.row != other.row), one.min(other)))
    }

    /// How unsure the reader is of the content and the borders of a cell, in the mean, from 0.
    pub fn confusion(&self) -> f32 {
        let extent = self.grid.extent;
        let of_cell = |cell: Cell| {
            let contents = [Content::Empty, Content::Wall, Content::Piece];
            let likeliest =
                contents.map(|own| self.content(cell, own)).into_iter().fold(0.0, f32::max);
            let neighbours = [Direction::Right, Direction::Down].map(|way| cell.moved(way, 1));
            let inner = neighbours.into_iter().filter(|next| extent.index(*next).is_some());
            let borders: f32 = inner.map(|next| 0.5 - (self.join(cell, next) - 0.5).abs()).sum();
            1.0 - likeliest + borders
        };
        extent.cells().map(of_cell).sum::<f32>() / extent.area() as f32
    }

    pub fn target_odds(&self) -> Vec<f32> {
        self.grid.extent.cells().map(|cell| at(&self.target, 0, cell)).collect()
    }

    pub fn goal_odds(&self) -> Vec<f32> {
        self.grid.extent.cells().map(|cell| at(&self.goal, 0, cell)).collect()
    }

    /// The grid with a line more or less on each side where the board ends elsewhere, if there is one.
    fn resized(&self) -> Option<Grid> {
        let extent = self.grid.extent;
        let growth = |outwards: Direction| {
            let is_last = |cell: &Cell| extent.index(cell.moved(outwards, 1)).is_none();
            let is_outside = |steps: usize| {
                let line: Vec<_> = extent.cells().filter(is_last).collect();
                let outside = line
                    .iter()
                    .map(|cell| self.content(cell.moved(outwards, steps), Content::Outside));
                outside.sum::<f32>() > line.len() as f32 / 2.0
            };
            if is_outside(0) { -1 } else { i8::from(!is_outside(1)) }
        };
        let lines = Direction::ALL.map(growth);
        self.grid.grown(lines).filter(|_| lines != [0; 4])
    }

    /// The grid with its corners moved by the cells' own shifts, unless it has settled.
    ///
    /// The shifts are fitted by least squares to a bilinear function of the position. With positions
    /// counted from the grid's centre, its four terms are orthogonal, so each is fitted by itself.
    fn aligned(&self) -> Option<Grid> {
        let extent = self.grid.extent;
        let area = Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64);
        let terms = |at: Point| {
            let Vec2 { x, y } = at - area.center();
            [1.0, x, y, x * y]
        };
        let coefficients = [0, 1, 2, 3].map(|term| {
            let (mut sum, mut norm) = (Vec2::ZERO, 0.0);
            for cell in extent.cells() {
                let shift =
                    Vec2::new(at(&self.shift, 0, cell).into(), at(&self.shift, 1, cell).into());
                let value = terms(cell.centre())[term];
                sum += shift * value;
                norm += value * value;
            }
            sum / norm
        });

        let corners = Quad::of(area);
        let moved = Quad(corners.0.map(|corner| {
            terms(corner)
                .into_iter()
                .zip(coefficients)
                .fold(corner, |at, (value, by)| at + by * value)
        }));
        let has_settled = corners.distance(moved) * corners.size() < SETTLED;
        (!has_settled).then(|| Grid { quad: self.grid.part(moved), extent })
    }
}

fn at(planes: &Planes, plane: usize, cell: Cell) -> f32 {
    planes[[0, plane, (cell.row + 1) as usize, (cell.column + 1) as usize]]
}
