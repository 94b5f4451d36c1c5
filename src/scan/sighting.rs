//! Reads the board that a picture is about, and gathers all that is doubtful.
//!
//! Whether the puzzle can be solved plays no part. A picture of an impossible puzzle is read as that
//! puzzle, and not as a possible one that looks nearly the same.

use kurbo::Rect;

use super::cells::{Content, Scores};
use super::numerals::Numbers;
use super::photo::Photo;
use super::quad::{Grid, Quad};
use super::search::{Candidate, Hints, Search};
use super::tiling::Evidence;
use crate::puzzle::{
    Appearance, Cell, Doubted, Extent, Footprint, Keys, Kind, Pieces, Rarity, ScanDoubt, SeenBoard,
    SeenPiece,
};

/// A reading is sure only if its grid fits at least so well.
const SURE_FIT: f32 = 1.0;

/// A reading is sure only if its kind, each cell and each border are at least this likely.
const SURE: f32 = 0.8;

/// A size of this oddness is doubtful, unless the user has given it.
const DOUBTFUL_ODDNESS: f32 = 2.0;

/// A board that was read from a picture.
pub(crate) struct Sighting {
    pub kind: &'static Kind,
    pub keys: Keys,
    pub quad: Quad,
    pub doubts: Vec<ScanDoubt>,
}

/// Reads the board of a picture, if it has one.
pub(crate) fn sight(photo: &Photo, hints: Hints) -> Option<Sighting> {
    let (Candidate { scores: upright, numbers, .. }, has_rivals) =
        Search { photo, hints }.main_board()?;
    let grid = upright.grid;
    let [second, third, fourth] = [1, 2, 3].map(|turns| Scores::of(photo, grid.turned(turns)));
    let turns = [upright, second, third, fourth];
    let mean = |value: &dyn Fn(&Scores) -> f32| turns.iter().map(value).sum::<f32>() / 4.0;

    let belief = |appearance: &Appearance| mean(&|scores| scores.kinds[appearance.class]);
    let (kind, appearance) = hints.likeliest_kind(belief);

    let (grid, board, doubtful) = match appearance.pieces {
        Pieces::Rectangles { rarity, has_walls } => {
            read_rectangles(photo, &turns, rarity, has_walls)
        }
        Pieces::Numbers => {
            read_numbers(photo, &numbers.unwrap_or_else(|| Numbers::read(photo, grid)))
        }
    };
    let interpretation = (appearance.interpret)(&board)?;

    let mut doubts = Vec::new();
    if has_rivals {
        doubts.push(ScanDoubt::new(Doubted::Board, Vec::new()));
    }
    // The reader has learnt numbers as they stand upright, and rectangles in every turn.
    let fit = match appearance.pieces {
        Pieces::Rectangles { .. } => mean(&|scores| scores.fit),
        Pieces::Numbers => turns[0].fit,
    };
    let is_odd = hints.extent.is_none() && (appearance.oddness)(grid.extent) >= DOUBTFUL_ODDNESS;
    if is_odd || fit < SURE_FIT || belief(appearance) < SURE {
        doubts.push(ScanDoubt::new(Doubted::Grid, Vec::new()));
    }
    if !doubtful.is_empty() {
        doubts.push(ScanDoubt::new(Doubted::Cells, doubtful));
    }
    doubts.extend(interpretation.doubts);
    Some(Sighting { kind, keys: interpretation.keys, quad: grid.quad, doubts })
}

/// A grid, what it shows, and its doubtful cells.
type Read = (Grid, SeenBoard, Vec<Cell>);

fn read_rectangles(photo: &Photo, turns: &[Scores; 4], rarity: Rarity, has_walls: bool) -> Read {
    let evidence = Evidence::of(turns);
    let tiling = evidence.best_tiling(rarity, has_walls);
    // An exit is mostly at the right or the bottom, so only the upright view is asked about it.
    let upright = &turns[0];
    let mut board = bare_board(upright.grid.extent);
    (board.target_odds, board.goal_odds) = (upright.target_odds(), upright.goal_odds());
    for tile in &tiling {
        match tile.content {
            Content::Piece => board.pieces.push(seen_piece(photo, upright.grid, tile.footprint, 0)),
            Content::Wall => board.walls.push(tile.footprint.origin),
            Content::Empty | Content::Outside => {}
        }
    }

    let mut doubtful = evidence.doubtful_cells(&tiling, SURE);
    if !tiling.iter().any(|tile| matches!(tile.content, Content::Empty)) {
        // Nothing could move on a full board, so a gap has probably been taken for a piece.
        doubtful.extend(evidence.likeliest_gaps());
    }
    (upright.grid, board, doubtful)
}

fn read_numbers(photo: &Photo, numbers: &Numbers) -> Read {
    let mut board = bare_board(numbers.grid.extent);
    for (origin, &number) in
        board.extent.cells().zip(&numbers.order).filter(|(_, number)| **number > 0)
    {
        let footprint = Footprint { origin, size: Extent { rows: 1, columns: 1 } };
        board.pieces.push(seen_piece(photo, numbers.grid, footprint, number));
    }
    (numbers.grid, board, numbers.doubtful_cells())
}

fn bare_board(extent: Extent) -> SeenBoard {
    SeenBoard {
        extent,
        pieces: Vec::new(),
        walls: Vec::new(),
        target_odds: Vec::new(),
        goal_odds: Vec::new(),
    }
}

fn seen_piece(photo: &Photo, grid: Grid, footprint: Footprint, number: usize) -> SeenPiece {
    let Extent { rows, columns } = footprint.size;
    let body = Rect::from_origin_size(footprint.origin.corner(), (columns as f64, rows as f64))
        .inset(-0.22);
    SeenPiece { footprint, colour: photo.main_colour(grid.part(Quad::of(body))), number }
}
