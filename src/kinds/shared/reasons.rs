//! Explains the solutions of puzzles whose pieces slide over cells that the others must leave free.
//!
//! A kind that implements [`SlidingPieces`] gets [`Explain`] from here. A solution is cut into
//! *stages*, each of which ends with a *milestone* move and has an *aim* that says what the stage
//! brings about. A *target* is a piece that must get somewhere. The results are phrases, whose
//! words are in the templates.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Effect, Explain, Links, Plan, Purpose, Rules, both};

/// What a move is worth as a milestone if it is a target's, or makes room for a target.
const TARGET_WORTH: f64 = 0.5;

/// What a move is worth as a milestone for each cell that its piece has beyond [`USUAL_SIZE`]. A
/// smaller piece loses as much for each cell that it lacks.
const WORTH_PER_CELL: f64 = 0.5;
const USUAL_SIZE: f64 = 2.0;

/// A piece of more cells than this is worth no more.
const MAX_COUNTED_SIZE: usize = 4;

/// The rules of a puzzle with named pieces that slide. Pieces are known by their indices.
pub(crate) trait SlidingPieces: Rules {
    /// Returns the piece that a move moves.
    fn piece(chosen: &Self::Move) -> usize;

    /// Returns the direction of each one-cell step of a move.
    fn steps(chosen: &Self::Move) -> Vec<Direction>;

    /// Returns the cells that a piece covers, with its anchor first. The list is empty once the
    /// piece has left the board.
    fn cells(&self, at: &Self::Position, piece: usize) -> Vec<Cell>;

    /// Returns the name of a piece in a sentence, such as "lorry o".
    fn name(&self, piece: usize) -> Phrase;

    fn is_target(&self, piece: usize) -> bool;

    /// Whether the move at `index` is progress in itself. The aim of a stage that ends with such a
    /// move does not mention what the move makes room for.
    fn is_headway(_plan: &Plan<Self>, _index: usize) -> bool {
        false
    }

    /// If `piece` is a target that has arrived where it must be, returns the key of the phrases
    /// that say so. For the key `traffic.out`, those are `traffic.out.done` and `traffic.out.aim`.
    fn arrival(&self, at: &Self::Position, piece: usize) -> Option<&'static str>;
}

/// Returns the sentence for the purpose of the move at `index`, in words that suit any kind.
/// `name_at` returns the name of the piece that moves at an index.
pub(crate) fn purpose_phrase(
    index: usize,
    purpose: Purpose,
    name_at: impl Fn(usize) -> Phrase,
) -> Phrase {
    let about_move = |key, later: usize| Phrase::new(key).with("move", (later + 1).to_string());
    match purpose {
        Purpose::Solves => Phrase::new("explain.solves"),
        Purpose::Enables(next) if next == index + 1 => {
            Phrase::new("explain.room-next").with("piece", name_at(next))
        }
        Purpose::Enables(later) => about_move("explain.room", later).with("piece", name_at(later)),
        Purpose::Precedes(later) => about_move("explain.past", later).with("piece", name_at(later)),
        Purpose::Continues(later) => about_move("explain.again", later),
        Purpose::Spare => Phrase::new("explain.spare"),
        Purpose::Open => Phrase::new("explain.open"),
    }
}

/// Returns the first hint, which names the piece to watch and the number of its moves.
pub(crate) fn key_piece_hint(piece: Phrase, moves: usize) -> Phrase {
    Phrase::new("explain.watch").with("piece", piece).counting(moves)
}

/// Returns how far a move takes its piece, in rows down and columns to the right.
fn displacement<S: SlidingPieces>(chosen: &S::Move) -> Cell {
    let mut offset = Cell::new(0, 0);
    for direction in S::steps(chosen) {
        offset = offset.moved(direction, 1);
    }
    offset
}

/// Returns the words for the direction of a displacement, such as "down", or "down and to the
/// left". Returns `None` if the displacement is zero.
fn direction_phrase(offset: Cell) -> Option<Phrase> {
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

/// Returns the key from [`SlidingPieces::arrival`], if the move at `index` is the last move of a
/// target that ends where it must be.
fn arrival_key<S: SlidingPieces>(plan: &Plan<S>, index: usize) -> Option<&'static str> {
    let piece = S::piece(plan.moves[index]);
    let key = plan.rules.arrival(plan.end(), piece)?;
    let is_last_move = plan.moves[index + 1..].iter().all(|later| S::piece(later) != piece);
    is_last_move.then_some(key)
}

/// Returns the aim of a stage, which is told by its last move: what that move's piece has done, and
/// for which other piece it makes room.
fn stage_aim<S: SlidingPieces>(plan: &Plan<S>, links: &Links, stage: &Range<usize>) -> Phrase {
    let rules = plan.rules;
    let last = stage.end - 1;
    let piece = S::piece(plan.moves[last]);
    let about_piece = |key: &str| Phrase::new(key).with("piece", rules.name(piece));

    if let Some(key) = arrival_key(plan, last) {
        return about_piece(&format!("{key}.aim"));
    }
    let last_offset = displacement::<S>(plan.moves[last]);
    let Some(last_direction) = direction_phrase(last_offset) else {
        return about_piece("explain.aim.move");
    };

    // The aim names only those directions of the last move in which the piece has gained ground
    // over the whole stage. If there are none, the piece has moved back.
    let anchor_before = |index: usize| rules.cells(plan.positions[index], piece)[0];
    let stage_offset = anchor_before(stage.end) - anchor_before(stage.start);
    let if_same_sign = |last: i32, whole: i32| if last * whole > 0 { last } else { 0 };
    let gain = Cell {
        row: if_same_sign(last_offset.row, stage_offset.row),
        column: if_same_sign(last_offset.column, stage_offset.column),
    };
    let task = match direction_phrase(gain) {
        Some(direction) => about_piece("explain.aim.onward").with("way", direction),
        None => about_piece("explain.aim.back").with("way", last_direction),
    };

    if let Some(enabled) = links.purposes[last].enabled()
        && !S::is_headway(plan, last)
        && let Some(direction) = direction_phrase(displacement::<S>(plan.moves[enabled]))
    {
        return Phrase::new("explain.aim.for")
            .with("task", task)
            .with("piece", rules.name(S::piece(plan.moves[enabled])))
            .with("way", direction);
    }
    Phrase::new("explain.aim.alone").with("task", task)
}

/// Returns the cells of `cells` that are not among `excluded`.
fn difference(cells: &[Cell], excluded: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|cell| !excluded.contains(cell)).collect()
}

/// What one piece does in a solution.
#[derive(Default)]
struct PieceActivity {
    moves: usize,
    /// The longest chain of moves that the piece's last move depends on.
    depth: usize,
}

impl<S: SlidingPieces> Explain for S {
    /// A cell stands for the condition that it is empty.
    type Condition = Cell;

    /// A move needs every cell that its piece sweeps, other than those that it starts on.
    fn effect(&self, before: &S::Position, chosen: &S::Move) -> Effect<Cell> {
        let piece = S::piece(chosen);
        let start = self.cells(before, piece);

        let mut cells = start.clone();
        let mut needs = Vec::new();
        for direction in S::steps(chosen) {
            for cell in &mut cells {
                *cell = cell.moved(direction, 1);
            }
            needs.extend(cells.iter().filter(|cell| !start.contains(cell)));
        }

        // The rules say where the piece ends, since it may leave the board.
        let end = match self.play(before, chosen) {
            Ok(after) => self.cells(&after, piece),
            Err(_) => cells,
        };
        Effect {
            piece: Some(piece),
            needs,
            adds: difference(&start, &end),
            deletes: difference(&end, &start),
        }
    }

    fn reasons(plan: &Plan<S>, links: &Links) -> Vec<Phrase> {
        let name_at = |index: usize| plan.rules.name(S::piece(plan.moves[index]));
        let reason = |(index, purpose): (usize, &Purpose)| {
            let why = purpose_phrase(index, *purpose, name_at);
            let Some(key) = arrival_key(plan, index) else { return why };
            let arrived = Phrase::new(format!("{key}.done"));
            if purpose.enabled().is_some() { both(arrived, why) } else { arrived }
        };
        links.purposes.iter().enumerate().map(reason).collect()
    }

    /// Any move may end a stage. Those of large pieces are worth more, and so are those that move a
    /// target or make room for one.
    fn milestones(plan: &Plan<S>, links: &Links) -> Vec<Option<f64>> {
        let moves_target = |index: usize| plan.rules.is_target(S::piece(plan.moves[index]));
        let worth = |index: usize| {
            let size = plan.rules.cells(plan.positions[index], S::piece(plan.moves[index])).len();
            let size_worth = WORTH_PER_CELL * (size.min(MAX_COUNTED_SIZE) as f64 - USUAL_SIZE);
            let helps_target =
                moves_target(index) || links.purposes[index].enabled().is_some_and(moves_target);
            Some(size_worth + if helps_target { TARGET_WORTH } else { 0.0 })
        };
        (0..plan.moves.len()).map(worth).collect()
    }

    fn aims(plan: &Plan<S>, links: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        stages.iter().map(|stage| stage_aim(plan, links, stage)).collect()
    }

    /// The key piece is the one that shifts the most cells after its first move, and of equals the
    /// one that is hardest to free. Naming a target would tell the player little, so one is chosen
    /// over another piece only if it moves more than once and that piece does not.
    fn key_piece(plan: &Plan<S>, links: &Links) -> Option<Phrase> {
        let mut activities = BTreeMap::<usize, PieceActivity>::new();
        for (chosen, depth) in plan.moves.iter().zip(links.depths()) {
            let activity = activities.entry(S::piece(chosen)).or_default();
            activity.moves += 1;
            activity.depth = depth;
        }

        let (piece, activity) = activities.into_iter().max_by_key(|(piece, activity)| {
            let size = plan.rules.cells(plan.positions[0], *piece).len();
            let moves_again = activity.moves > 1;
            let is_no_target = !plan.rules.is_target(*piece);
            let cells_shifted = (activity.moves - 1) * size;
            (moves_again, is_no_target, cells_shifted, activity.depth, size)
        })?;
        Some(key_piece_hint(plan.rules.name(piece), activity.moves))
    }
}
