//! A board as the page shows it: layers of SVG, and the pieces that can be taken hold of.

use serde::{Deserialize, Serialize};
use stepbook::{Cell, Level, LevelBuilder, Part, Phrase, PlaySession};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::look::{say, svg};

/// Pixels to the right and down from the top left corner of a scene.
#[tsify::declare]
pub type Point = (f64, f64);

/// A row and a column, from 0.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Square(i32, i32);

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self(cell.row, cell.column)
    }
}

impl From<Square> for Cell {
    fn from(Square(row, column): Square) -> Self {
        Self { row, column }
    }
}

#[derive(Serialize, Tsify)]
pub struct Scene {
    /// The width and the height, in pixels.
    size: Point,
    /// The middle of the top left cell.
    origin: Point,
    /// The distance from the middle of one cell to that of the next, in pixels.
    pitch: f64,
    /// The position in words, for a screen reader.
    description: String,
    /// The picture from the bottom up.
    layers: Vec<Layer>,
    pieces: Vec<Piece>,
}

#[derive(Serialize, Tsify)]
struct Layer {
    /// The index of the piece that the layer shows, if it shows one.
    piece: Option<usize>,
    svg: String,
}

/// A [`stepbook::Piece`], with its part.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Piece {
    label: String,
    /// The role, the cells and the detail of its part, by which a screen reader names it.
    role: String,
    cells: Vec<Square>,
    detail: String,
    quarters: usize,
    outline: String,
    grip: Point,
    grips: Vec<Point>,
    is_lifted: bool,
    pushes: Vec<usize>,
    /// The index of the piece's part among those of a draft.
    part: Option<usize>,
}

/// Why something was not done or cannot be solved, with what to mark on the board.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    text: String,
    /// The labels of the pieces to mark.
    pieces: Vec<String>,
    cells: Vec<Square>,
}

impl Scene {
    /// The scene of a session's position. `start` is the level before any move.
    pub fn of(session: &PlaySession, start: &Level) -> Self {
        // A position that no file could hold has no parts, so its pieces take those of the start.
        let builder = LevelBuilder::editing(&session.position())
            .or_else(|_| LevelBuilder::editing(&start.puzzle));
        let parts = match &builder {
            Ok(builder) => builder.parts(),
            Err(_) => &[],
        };

        let piece = |piece| Piece::of(piece, session, parts);
        let layers = session.layers();
        let origin = session.centre_of(Cell::new(0, 0));
        Self {
            size: session.picture().size(),
            origin,
            pitch: session.centre_of(Cell::new(0, 1)).0 - origin.0,
            description: session.picture().description().unwrap_or_default().to_owned(),
            layers: layers
                .iter()
                .map(|layer| Layer { piece: layer.piece, svg: svg(&layer.picture) })
                .collect(),
            pieces: session.pieces().iter().map(piece).collect(),
        }
    }
}

impl Piece {
    fn of(piece: &stepbook::Piece, session: &PlaySession, parts: &[Part]) -> Self {
        let part = parts.iter().position(|part| is_part_of(piece, part, session));
        let own = part.map_or_else(|| Part::new("", []), |index| parts[index].clone());
        Self {
            label: piece.label.clone(),
            role: own.role,
            cells: own.cells.into_iter().map(Square::from).collect(),
            detail: own.detail,
            quarters: piece.quarters,
            pushes: piece.pushes.clone(),
            outline: piece.outline.clone(),
            grip: piece.grip,
            grips: piece.grips.clone(),
            is_lifted: piece.is_lifted,
            part,
        }
    }
}

/// A part belongs to the piece that has its label. If it has no label but several cells, as a plank
/// does, it belongs to the piece whose grip is at its middle.
fn is_part_of(piece: &stepbook::Piece, part: &Part, session: &PlaySession) -> bool {
    if !part.label.is_empty() {
        return part.label == piece.label;
    }
    let [first, .., last] = part.cells[..] else { return false };
    let [first, last] = [first, last].map(|end| session.centre_of(end));
    let middle = (first.0.midpoint(last.0), first.1.midpoint(last.1));
    (middle.0 - piece.grip.0).hypot(middle.1 - piece.grip.1) < 0.5
}

impl Refusal {
    /// Says the first phrase, and marks the pieces and the cells that any of them names.
    pub fn of<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> Self {
        let phrases: Vec<&Phrase> = phrases.into_iter().collect();
        let cells = phrases.iter().flat_map(|phrase| phrase.cells());
        Self {
            text: phrases.first().map(|first| say(first)).unwrap_or_default(),
            pieces: phrases.iter().flat_map(|phrase| phrase.pieces()).map(str::to_owned).collect(),
            cells: cells.map(|(row, column)| Square(row, column)).collect(),
        }
    }
}
