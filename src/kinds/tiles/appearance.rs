//! Makes a level of the numbered tiles that a picture shows. A picture does not show the goal, so
//! the level names none, and `doubt.rs` asks if the board points to an unusual one.

use crate::puzzle::{Appearance, Interpretation, Pieces, SeenBoard, grid, odd_unless_square};

pub(in crate::kinds) static APPEARANCE: Appearance =
    Appearance { class: 2, pieces: Pieces::Numbers, oddness: odd_unless_square, interpret };

fn interpret(board: &SeenBoard) -> Option<Interpretation> {
    let labels: Vec<_> = board.pieces.iter().map(|tile| tile.number.to_string()).collect();
    Some(Interpretation { keys: vec![("board", grid(&board.marks(&labels)))], doubts: Vec::new() })
}
