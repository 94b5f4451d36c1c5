//! A [`Record`] holds the moves of sliding pieces in a form that is the same for every kind. So the
//! code that finds hints and captions in it is compiled only once.

use crate::message::Phrase;
use crate::puzzle::Cell;

/// The pieces of a level, and what they do in a sequence of moves.
pub(crate) struct Record {
    pub pieces: Vec<RecordedPiece>,
    pub moves: Vec<RecordedMove>,
    /// What a sentence calls the target, such as "your car", if there is only one.
    pub yours: Option<Phrase>,
    /// Whether the moves reach the goal.
    pub is_solved: bool,
}

pub(crate) struct RecordedPiece {
    /// Its name in a sentence, such as "lorry o".
    pub name: Phrase,
    /// Whether it must get somewhere.
    pub is_target: bool,
    /// The indices of its moves.
    pub moves: Vec<usize>,
}

pub(crate) struct RecordedMove {
    /// The index of the piece.
    pub piece: usize,
    /// How far it goes, in rows down and columns to the right.
    pub offset: Cell,
    /// If it is a target's last move and takes it where it must be, the key of the group of
    /// wordings that say so.
    pub arrival: Option<&'static str>,
}

impl Record {
    /// The piece that moves at an index.
    pub fn mover(&self, index: usize) -> &RecordedPiece {
        &self.pieces[self.moves[index].piece]
    }

    /// A sentence whose placeholder `piece` names the piece that moves at an index.
    pub fn about_move(&self, key: &str, index: usize) -> Phrase {
        Phrase::new(key).with("piece", self.mover(index).name.clone())
    }

    /// A sentence whose placeholder `piece` names a piece.
    pub fn about_piece(&self, key: &str, piece: usize) -> Phrase {
        Phrase::new(key).with("piece", self.pieces[piece].name.clone())
    }

    /// A sentence that lists some pieces. See [`Phrase::listing`].
    pub fn listing(&self, key: &str, pieces: &[usize]) -> Option<Phrase> {
        Phrase::listing(key, pieces.iter().map(|piece| self.pieces[*piece].name.clone()).collect())
    }

    /// The direction of the move at an index in words, unless it ends where it began.
    pub fn way(&self, index: usize) -> Option<Phrase> {
        way(self.moves[index].offset)
    }

    /// The index of the target, if there is only one.
    pub fn only_target(&self) -> Option<usize> {
        self.yours.as_ref().and(self.pieces.iter().position(|piece| piece.is_target))
    }

    /// The pieces other than the targets that `is_wanted` accepts, in their order.
    pub fn others(&self, is_wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let all = 0..self.pieces.len();
        all.filter(|&piece| !self.pieces[piece].is_target && is_wanted(piece)).collect()
    }

    /// Whether the later of two moves goes in just the opposite direction to the earlier.
    pub fn is_reverse(&self, earlier: usize, later: usize) -> bool {
        let [there, back] = [earlier, later].map(|index| self.moves[index].offset);
        there.row.signum() == -back.row.signum() && there.column.signum() == -back.column.signum()
    }
}

/// Returns the words for the direction of a displacement, such as "down", or "down and left".
/// Returns `None` if the displacement is zero.
fn way(offset: Cell) -> Option<Phrase> {
    let along_axis = |cells: i32, backwards: &str, forwards: &str| {
        let name = if cells > 0 { forwards } else { backwards };
        (cells != 0).then(|| Phrase::new(format!("explain.ways.{name}")))
    };
    match (along_axis(offset.row, "up", "down"), along_axis(offset.column, "left", "right")) {
        (Some(vertical), Some(horizontal)) => Some(
            Phrase::new("explain.ways.both").with("first", vertical).with("second", horizontal),
        ),
        (vertical, horizontal) => vertical.or(horizontal),
    }
}
