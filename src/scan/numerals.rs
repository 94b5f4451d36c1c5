//! Reads the numbers of a board of tiles, on which each number stands exactly once.
//!
//! The network scores the tens and the units of each cell. `training/learning/numerals.py` defines
//! its outputs. The numbers are then dealt out so that the product of their probabilities is greatest.

use kurbo::Rect;
use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use super::networks::{NUMERALS, softmax};
use super::photo::Photo;
use super::quad::{Grid, Quad};
use crate::puzzle::Cell;

/// The pixels along a view.
const SIDE: usize = 48;

/// The shares of a cell that views show. The second is for small numbers.
const ZOOMS: [f64; 2] = [1.0, 0.55];

/// The class of the units on a tile without a number.
const NO_DIGIT: usize = 10;

/// Probabilities count as at least this, so that no order is impossible.
const LEAST_PROBABILITY: f32 = 1e-6;

/// Numbers that cost less than this for each cell are taken without trying another view or turn.
const LEGIBLE: f32 = 0.25;

/// A number is doubtful if its cell makes it less likely than this.
const LEAST_BELIEF: f32 = 0.1;

/// Two numbers are doubtful unless swapping them makes the order so many times less likely, as a
/// natural logarithm.
const LEAST_MARGIN: f32 = 6.0;

pub(super) struct Numbers {
    /// The grid, turned so that the numbers stand upright.
    pub grid: Grid,
    /// The number in each cell, in reading order, with 0 for the gap.
    pub order: Vec<usize>,
    /// The negative logarithm of each number's probability, by cell and then by number.
    costs: Matrix<f32>,
}

impl Numbers {
    /// Reads a grid in the turn and at the zoom that make its numbers most legible.
    pub fn read(photo: &Photo, grid: Grid) -> Self {
        let best_zoom = |turns: usize| {
            let [whole, close] = ZOOMS.map(|zoom| Self::at_zoom(photo, grid.turned(turns), zoom));
            if close.mean_cost() < whole.mean_cost() { close } else { whole }
        };
        let mut best = best_zoom(0);
        for turns in 1..4 {
            if best.mean_cost() > LEGIBLE {
                let other = best_zoom(turns);
                // Most boards stand upright, so a turn must be clearly better.
                best = if other.mean_cost() < best.mean_cost() / 2.0 { other } else { best };
            }
        }
        best
    }

    fn at_zoom(photo: &Photo, grid: Grid, zoom: f64) -> Self {
        let count = grid.extent.area();
        let costs_of = |cell: Cell| {
            let window = grid.part(Quad::of(Rect::from_center_size(cell.centre(), (zoom, zoom))));
            let [tens, units] =
                NUMERALS.run(&[photo.view(window, SIDE)]).map(|scores| softmax(&scores, 0, 0));
            (0..count).map(move |number| {
                let probability =
                    tens[number / 10] * units[if number == 0 { NO_DIGIT } else { number % 10 }];
                -probability.max(LEAST_PROBABILITY).ln()
            })
        };
        let costs =
            Matrix::from_rows(grid.extent.cells().map(costs_of)).expect("rows are equally long");
        let (_, order) = kuhn_munkres_min(&costs.clone().map(|cost| (cost * 1000.0) as i32));
        Self { grid, order, costs }
    }

    fn cost(&self, cell: usize) -> f32 {
        self.costs[(cell, self.order[cell])]
    }

    /// The mean negative logarithm of the probabilities of the numbers.
    pub fn mean_cost(&self) -> f32 {
        (0..self.order.len()).map(|cell| self.cost(cell)).sum::<f32>() / self.order.len() as f32
    }

    pub fn doubtful_cells(&self) -> Vec<Cell> {
        let cells = 0..self.order.len();
        let margin = |one: usize, other: usize| {
            let swapped =
                self.costs[(one, self.order[other])] + self.costs[(other, self.order[one])];
            swapped - self.cost(one) - self.cost(other)
        };
        let is_doubtful = |&cell: &usize| {
            let has_rival =
                cells.clone().any(|other| other != cell && margin(cell, other) < LEAST_MARGIN);
            has_rival || self.cost(cell) > -LEAST_BELIEF.ln()
        };
        cells.clone().filter(is_doubtful).map(|cell| self.grid.extent.cell(cell)).collect()
    }
}
