//! *Marks* are what an author draws on a position: highlights, arrows, labels and coordinates.
//!
//! This file holds them as data, and finds the pieces and cells that the author has named.

use super::annotate::{CellNames, NamedPiece};
use super::arrows::{Arrow, LineOfPlay};
use super::geometry::Cell;
use super::method::Metric;
use super::play::Playfield;
use super::position::Puzzle;
use crate::message::Phrase;
use crate::scene::Pen;

/// A message lists no more pieces than this.
const MOST_PIECES_LISTED: usize = 40;

/// The marks on one position.
#[derive(Debug, Clone, Default)]
pub(crate) struct Marks {
    pub highlights: Vec<Spot>,
    pub arrows: Vec<Arrow>,
    /// The author's words, each with what it is written on.
    pub labels: Vec<(Spot, String)>,
    pub has_coordinates: bool,
    /// Moves that the author has tried. All other marks are then on the position after them.
    pub line: Option<LineOfPlay>,
}

/// Something on a board that can be pointed at.
#[derive(Debug, Clone)]
pub(crate) enum Spot {
    Piece(NamedPiece),
    /// A cell and its name.
    Cell(Cell, String),
}

/// A name that is neither a piece's nor a cell's.
pub(crate) struct UnknownSpot {
    pub cause: String,
    /// The names that there are.
    pub help: String,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.highlights.is_empty()
            && self.arrows.is_empty()
            && self.labels.is_empty()
            && !self.has_coordinates
            && self.line.is_none()
    }

    /// The position that the marks are on: where their line of play ends, or else `start`.
    pub fn shown_position<'a>(&'a self, start: &'a Puzzle) -> &'a Puzzle {
        self.line.as_ref().map_or(start, |line| &line.end)
    }

    /// Draws that position, without the marks.
    pub fn board(&self, start: &Puzzle, pen: Pen) -> Playfield {
        let is_end = self.line.as_ref().is_some_and(|line| line.end.is_solved(Metric::Moves));
        self.shown_position(start).state.picture_with_handles(is_end, pen)
    }
}

impl Spot {
    /// What a sentence calls it, such as "lorry o" or "f3".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Piece(piece) => piece.name.clone(),
            Self::Cell(_, name) => Phrase::new("marks.cell").with("name", name.as_str()),
        }
    }
}

impl Puzzle {
    /// The piece with this label, or else the cell with this name. Case matters only where it
    /// tells two pieces apart.
    pub(crate) fn spot(&self, name: &str) -> Result<Spot, UnknownSpot> {
        let pieces = self.state.named_pieces();
        let exact = pieces.iter().find(|piece| piece.label == name);
        let in_any_case = |piece: &&NamedPiece| piece.label.to_lowercase() == name.to_lowercase();
        if let Some(piece) = exact.or_else(|| pieces.iter().find(in_any_case)) {
            return Ok(Spot::Piece(piece.clone()));
        }

        let (names, extent) = (self.state.cell_names(), self.state.extent());
        match names.find(name, extent) {
            Some(cell) => Ok(Spot::Cell(cell, names.of(cell, extent))),
            None => Err(UnknownSpot {
                cause: format!("there is no piece or cell `{name}` on this board"),
                help: self.spots_in_words(pieces),
            }),
        }
    }

    fn spots_in_words(&self, mut pieces: Vec<NamedPiece>) -> String {
        pieces.dedup_by_key(|piece| piece.number);
        let mut labels: Vec<_> = pieces.iter().map(|piece| piece.label.as_str()).collect();
        labels.sort_by_key(|label| (label.len(), *label));
        if labels.len() > MOST_PIECES_LISTED {
            labels.splice(MOST_PIECES_LISTED.., ["…"]);
        }

        let (names, extent) = (self.state.cell_names(), self.state.extent());
        let cells = match names {
            CellNames::Listed(rows) => format!("the cells, row by row, are {}", rows.join(" ")),
            _ => format!(
                "the cells go from {} at the top left to {} at the bottom right",
                names.of(Cell::new(0, 0), extent),
                names.of(extent.cell(extent.area() - 1), extent)
            ),
        };
        format!("the pieces are {}; {cells}", labels.join(" "))
    }
}
