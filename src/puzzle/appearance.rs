//! How a kind of puzzle looks in a picture, and how it makes a level of what was seen there.
//!
//! The scanner finds rectangles or numbers on a grid, and knows no rules. Each kind that can be
//! scanned has an [`Appearance`], which says what to look for and turns that into the keys of a
//! level.

use serde::Serialize;

use super::annotate::CellNames;
use super::geometry::{Cell, Extent};
use super::serialise::Keys;
use crate::scene::Colour;

/// A choice is sure if it has at least this share of the likelihood of all choices.
const SURE_SHARE: f32 = 0.9;

/// What a kind's boards look like.
#[derive(Debug)]
pub(crate) struct Appearance {
    /// The kind's index among those that the networks tell apart.
    pub class: usize,
    pub pieces: Pieces,
    /// How much rarer boards of a size are than those of a usual one, as a natural logarithm.
    pub oddness: fn(Extent) -> f32,
    /// Makes the keys of a level. It gives nothing if the board cannot be one of this kind.
    pub interpret: fn(&SeenBoard) -> Option<Interpretation>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Pieces {
    /// Rectangles between empty cells and perhaps walls.
    Rectangles { rarity: Rarity, has_walls: bool },
    /// A different number in each cell, from 1 upwards, and one cell without any.
    Numbers,
}

/// How much rarer a piece of some size is than a usual one, as a natural logarithm. It is none for a
/// size that no piece has.
pub(crate) type Rarity = fn(Extent) -> Option<f32>;

/// A rectangle of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Footprint {
    /// The cell at the top left.
    pub origin: Cell,
    pub size: Extent,
}

/// What a picture shows on a grid.
#[derive(Debug, Clone)]
pub(crate) struct SeenBoard {
    pub extent: Extent,
    /// The pieces, in the reading order of their origins.
    pub pieces: Vec<SeenPiece>,
    pub walls: Vec<Cell>,
    /// For each cell in reading order, the log-odds that the target stands on it.
    pub target_odds: Vec<f32>,
    /// For each cell in reading order, the log-odds that the target must end on it.
    pub goal_odds: Vec<f32>,
}

#[derive(Debug, Clone)]
pub(crate) struct SeenPiece {
    pub footprint: Footprint,
    pub colour: Colour,
    /// The number on a numbered piece, and else 0.
    pub number: usize,
}

/// The level that a kind makes of a [`SeenBoard`].
#[derive(Debug, Default)]
pub(crate) struct Interpretation {
    pub keys: Keys,
    pub doubts: Vec<ScanDoubt>,
}

/// Something that a picture leaves open.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScanDoubt {
    /// What is open.
    pub about: Doubted,
    /// The cells to look at, in reading order. A doubt about the whole board has none.
    pub cells: Vec<Cell>,
}

/// The things that a picture can leave open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubted {
    /// Which of several boards is meant.
    Board,
    /// Where the board ends, how many cells it has, or which kind it is.
    Grid,
    /// What some cells hold.
    Cells,
    /// Which piece must get out.
    Target,
    /// Where the exit or the goal is.
    Goal,
}

/// The likeliest of some footprints.
pub(crate) struct Likeliest {
    /// Its index among them.
    pub index: usize,
    /// The cells of it and of its nearest rival, if that has a fair chance too.
    pub rivalry: Option<Vec<Cell>>,
}

impl Footprint {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |offset| self.origin + offset)
    }
}

impl SeenBoard {
    /// Chooses among footprints by the mean odds of their cells. There must be at least one.
    pub fn likeliest(&self, footprints: &[Footprint], odds: &[f32]) -> Likeliest {
        let mean_odds = |footprint: &Footprint| {
            let own = footprint.cells().filter_map(|cell| self.extent.index(cell));
            own.map(|index| odds[index]).sum::<f32>() / footprint.size.area() as f32
        };
        let mut ranked: Vec<_> = footprints.iter().map(mean_odds).enumerate().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));

        let (index, best) = ranked[0];
        let share = ranked.iter().map(|(_, own)| (own - best).exp()).sum::<f32>().recip();
        let rivals = ranked.iter().take(2).flat_map(|(rival, _)| footprints[*rival].cells());
        Likeliest { index, rivalry: (share < SURE_SHARE).then(|| rivals.collect()) }
    }

    /// The piece that must get out.
    pub fn target(&self) -> Option<Likeliest> {
        let footprints: Vec<_> = self.pieces.iter().map(|piece| piece.footprint).collect();
        (!footprints.is_empty()).then(|| self.likeliest(&footprints, &self.target_odds))
    }

    /// The rows of the board, given a label for each piece.
    pub fn marks<'a>(&self, labels: &'a [String]) -> Vec<Vec<&'a str>> {
        let mut rows = self.extent.table(|cell| if self.walls.contains(&cell) { "#" } else { "." });
        for (piece, label) in self.pieces.iter().zip(labels) {
            for cell in piece.footprint.cells() {
                rows[cell.row as usize][cell.column as usize] = label;
            }
        }
        rows
    }
}

impl Cell {
    /// The name by which a doubt calls the cell, such as `c3`.
    pub(crate) fn name(self) -> String {
        format!("{}{}", CellNames::column(self.column as usize), self.row + 1)
    }
}

impl ScanDoubt {
    pub(crate) fn new(about: Doubted, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        cells.dedup();
        Self { about, cells }
    }
}

/// The [oddness](Appearance::oddness) for a kind whose boards are nearly always square.
pub(crate) fn odd_unless_square(extent: Extent) -> f32 {
    if extent.rows == extent.columns { 0.0 } else { 4.0 }
}

/// Labels for pieces other than the target, which is `x`: single letters, and then `a1`, `a2`.
pub(crate) fn spare_labels() -> impl Iterator<Item = String> {
    ('a'..='w').map(String::from).chain((1_usize..).map(|number| format!("a{number}")))
}
