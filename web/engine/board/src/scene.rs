//! A board as the page shows it, and what the page says about a level.

use serde::{Deserialize, Serialize};
use stepbook::{Cell, Document, Level, LevelBuilder, Part, Phrase, PlaySession};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, level_of};

use crate::look::{say, svg, with_designer, with_words};

#[tsify::declare]
pub type Point = (f64, f64);

/// An SVG, and the same in words.
#[tsify::declare]
pub type Figure = (String, String);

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
    size: Point,
    /// The middle of the top left cell, and the distance to the next.
    origin: Point,
    pitch: f64,
    description: String,
    layers: Vec<Layer>,
    pieces: Vec<Piece>,
}

#[derive(Serialize, Tsify)]
struct Layer {
    piece: Option<usize>,
    svg: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Piece {
    label: String,
    /// What it is and where, for a screen reader.
    name: String,
    outline: String,
    grip: Point,
    grips: Vec<Point>,
    is_lifted: bool,
    /// In a draft, the index of its part.
    part: Option<usize>,
}

/// Why something was not done, with what to point at.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    text: String,
    pieces: Vec<String>,
    cells: Vec<Square>,
}

/// All about a level that playing does not change.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct About {
    entry: Entry,
    title: Option<String>,
    author: Option<String>,
    comment: Option<String>,
    pack: Option<String>,
    task: String,
    rules: String,
    has_moves: bool,
    /// The position to reach.
    goal: Option<Figure>,
}

impl Scene {
    /// `start` is the level before any move.
    pub fn of(session: &PlaySession, start: &Level) -> Self {
        let [origin, next] = [0, 1].map(|column| session.centre_of(Cell::new(0, column)));
        let parts = LevelBuilder::editing(&session.position());
        let parts = parts.or_else(|_| LevelBuilder::editing(&start.puzzle)).ok();
        let parts = parts.as_ref().map_or(&[][..], LevelBuilder::parts);
        let piece = |piece: &stepbook::Piece| {
            let part = part_of(piece, session, parts);
            Piece {
                label: piece.label.clone(),
                name: part.map_or_else(|| piece.label.clone(), |part| name_of(piece, &parts[part])),
                outline: piece.outline.clone(),
                grip: piece.grip,
                grips: piece.grips.clone(),
                is_lifted: piece.is_lifted,
                part,
            }
        };
        let layer = |layer: stepbook::Layer| Layer { piece: layer.piece, svg: svg(&layer.picture) };
        Self {
            size: session.picture().size(),
            origin,
            pitch: next.0 - origin.0,
            description: session.picture().description().unwrap_or_default().to_owned(),
            layers: session.layers().into_iter().map(layer).collect(),
            pieces: session.pieces().iter().map(piece).collect(),
        }
    }
}

/// The part with its label, or for a plank, which has none, the one with its middle.
fn part_of(piece: &stepbook::Piece, session: &PlaySession, parts: &[Part]) -> Option<usize> {
    let has_middle = |part: &Part| {
        let [from, to] = [0, part.cells.len() - 1].map(|end| session.centre_of(part.cells[end]));
        (from.0 + to.0 - 2.0 * piece.grip.0).hypot(from.1 + to.1 - 2.0 * piece.grip.1) < 1.0
    };
    parts.iter().position(|part| match part.role.as_str() {
        "goal" | "rim" => false,
        "plank" => has_middle(part),
        _ => part.label == piece.label,
    })
}

/// Such as "car a, row 1, columns 1 to 2".
fn name_of(piece: &stepbook::Piece, part: &Part) -> String {
    let label = &piece.label;
    if !part.detail.is_empty() {
        let turns = ["", ", turned a quarter", ", turned half", ", turned three quarters"];
        return format!(
            "{} {label}, edges {}{}",
            part.role,
            part.detail,
            turns[piece.quarters % 4]
        );
    }
    let span = |noun: &str, index: fn(&Cell) -> i32| {
        let numbers = || part.cells.iter().map(|cell| index(cell) + 1);
        match (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0)) {
            (first, last) if first == last => format!("{noun} {first}"),
            (first, last) => format!("{noun}s {first} to {last}"),
        }
    };
    let (rows, columns) = (span("row", |cell| cell.row), span("column", |cell| cell.column));
    format!("{} {label}, {rows}, {columns}", part.role)
}

impl Refusal {
    /// The first phrase is said, and all are pointed at.
    pub fn of<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> Self {
        let phrases = Vec::from_iter(phrases);
        let cells = phrases.iter().flat_map(|phrase| phrase.cells());
        Self {
            text: phrases.first().map(|first| say(first)).unwrap_or_default(),
            pieces: phrases.iter().flat_map(|phrase| phrase.pieces()).map(str::to_owned).collect(),
            cells: cells.map(|(row, column)| Square(row, column)).collect(),
        }
    }
}

#[wasm_bindgen]
pub fn about(link: &str, is_dark: bool) -> Result<Ts<About>, JsError> {
    let level = level_of(link)?;
    let (puzzle, kind) = (&level.puzzle, level.puzzle.kind());
    let goal = with_designer(is_dark, |designer, options| designer.goal(&level, options));
    let about = About {
        entry: with_words(|words| Entry::of(&level, words))?,
        task: Vec::from_iter(puzzle.task().iter().map(say)).join(" "),
        rules: say(&kind.rules()),
        has_moves: kind.has_moves(),
        goal: goal.as_ref().map(figure),
        title: level.title,
        author: level.author,
        comment: level.comment,
        pack: level.pack,
    };
    Ok(about.into_ts()?)
}

/// The board alone, as SVG.
#[wasm_bindgen]
pub fn thumbnail(link: &str, is_dark: bool) -> Result<String, JsError> {
    Ok(picture_of(level_of(link)?, is_dark).0)
}

pub fn picture_of(level: Level, is_dark: bool) -> Figure {
    with_designer(is_dark, |designer, options| {
        figure(PlaySession::new(level, designer, options).picture())
    })
}

fn figure(diagram: &Document) -> Figure {
    (svg(diagram), diagram.description().unwrap_or_default().to_owned())
}
