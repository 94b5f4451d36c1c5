//! Makes a sliding-block level of the rectangles that a picture shows.
//!
//! Few pictures show the goal plainly. So the goal is sure only where the picture agrees with the
//! rule of classic Klotski, whose one large square leaves through the middle of a short side.

use crate::puzzle::{
    Appearance, Cell, Doubted, Extent, Footprint, Interpretation, Pieces, ScanDoubt, SeenBoard,
    grid, spare_labels,
};

pub(in crate::kinds) static APPEARANCE: Appearance = Appearance {
    class: 1,
    pieces: Pieces::Rectangles { rarity: |_| Some(0.0), has_walls: false },
    oddness: |extent| if extent.area() == 20 { 0.0 } else { 1.5 },
    interpret,
};

const SQUARE: Extent = Extent { rows: 2, columns: 2 };

fn interpret(board: &SeenBoard) -> Option<Interpretation> {
    let target = board.target()?;
    let size = board.pieces[target.index].footprint.size;
    let mut labels: Vec<_> = spare_labels().take(board.pieces.len() - 1).collect();
    labels.insert(target.index, "x".to_owned());

    let origins = Extent {
        rows: board.extent.rows + 1 - size.rows,
        columns: board.extent.columns + 1 - size.columns,
    };
    let places: Vec<_> = origins.cells().map(|origin| Footprint { origin, size }).collect();
    let likeliest = board.likeliest(&places, &board.goal_odds);
    let seen = places[likeliest.index];
    let (goal, is_sure) = match classic_goals(board, size)[..] {
        [only] if likeliest.rivalry.is_some() => (only, only == seen),
        ref classic => (seen, classic.contains(&seen) && likeliest.rivalry.is_none()),
    };
    let goal_marks =
        board.extent.table(|cell| if goal.cells().any(|own| own == cell) { "x" } else { "." });

    let mut doubts = Vec::new();
    doubts.extend(target.rivalry.map(|cells| ScanDoubt::new(Doubted::Target, cells)));
    if !is_sure {
        doubts.push(ScanDoubt::new(Doubted::Goal, Vec::new()));
    }
    let keys = vec![("board", grid(&board.marks(&labels))), ("goal", grid(&goal_marks))];
    Some(Interpretation { keys, doubts })
}

/// The goals that the rule of Klotski allows: one if its tray stands upright, two if that lies on
/// its side, and none on any other tray.
fn classic_goals(board: &SeenBoard, target: Extent) -> Vec<Footprint> {
    let squares = board.pieces.iter().filter(|piece| piece.footprint.size == SQUARE);
    let origins = match (board.extent.columns, board.extent.rows) {
        _ if target != SQUARE || squares.count() != 1 => vec![],
        (4, 5) => vec![Cell::new(3, 1)],
        (5, 4) => vec![Cell::new(1, 0), Cell::new(1, 3)],
        _ => vec![],
    };
    origins.into_iter().map(|origin| Footprint { origin, size: SQUARE }).collect()
}
