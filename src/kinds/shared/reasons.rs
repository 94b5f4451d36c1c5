//! Explains the solutions of puzzles whose pieces slide over cells that the others must leave free.
//!
//! A kind that implements [`SlidingPieces`] gets [`Explain`] from here. A solution is cut into
//! *stages*, each of which ends with a *milestone* move and has an *aim* that says what the stage
//! brings about. A *target* is a piece that must get somewhere. The results are phrases, whose
//! words are in the templates.

use std::ops::Range;

use super::captions::{self, Milestone};
use super::facts;
use super::record::{Record, RecordedMove, RecordedPiece};
use crate::message::Phrase;
use crate::puzzle::{
    Cell, Direction, Effect, Explain, Fact, Links, Metric, Plan, Purpose, Rules, both,
};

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
    fn piece_count(&self) -> usize;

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

    /// Returns what a sentence calls a target that is the only one.
    fn name_of_only_target(&self, target: usize) -> Phrase {
        self.name(target)
    }

    /// If `piece` is a target that has arrived where it must be, returns the key of the phrases
    /// that say so. For the key `traffic.out`, those are `traffic.out.done` and its siblings.
    fn arrival(&self, at: &Self::Position, piece: usize) -> Option<&'static str>;

    /// Returns a sentence on the pieces that are in the way in a position.
    fn obstacles(&self, at: &Self::Position) -> Option<Phrase>;

    /// Returns the facts that only this kind has, with the most telling first.
    fn own_facts<'a>(plan: &Plan<'a, Self>, record: &Record) -> Vec<Fact<'a>>;

    /// Returns the captions for a stage that only this kind has, with the best first.
    fn own_captions(_plan: &Plan<Self>, _milestone: &Milestone) -> Vec<Phrase> {
        Vec::new()
    }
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

/// Returns how far a move takes its piece, in rows down and columns to the right.
fn displacement<S: SlidingPieces>(chosen: &S::Move) -> Cell {
    let mut offset = Cell::new(0, 0);
    for direction in S::steps(chosen) {
        offset = offset.moved(direction, 1);
    }
    offset
}

/// Returns the key from [`SlidingPieces::arrival`], if the move at `index` is the last move of a
/// target that ends where it must be.
fn arrival_key<S: SlidingPieces>(plan: &Plan<S>, index: usize) -> Option<&'static str> {
    let piece = S::piece(plan.moves[index]);
    let key = plan.rules.arrival(plan.end(), piece)?;
    let is_last_move = plan.moves[index + 1..].iter().all(|later| S::piece(later) != piece);
    is_last_move.then_some(key)
}

/// Puts a plan into the form that does not depend on its kind.
fn record<S: SlidingPieces>(plan: &Plan<S>) -> Record {
    let rules = plan.rules;
    let mut pieces = Vec::new();
    let mut targets = Vec::new();
    for piece in 0..rules.piece_count() {
        let is_target = rules.is_target(piece);
        pieces.push(RecordedPiece { name: rules.name(piece), is_target, moves: Vec::new() });
        targets.extend(is_target.then_some(piece));
    }

    let mut moves = Vec::new();
    for (index, chosen) in plan.moves.iter().enumerate() {
        let piece = S::piece(chosen);
        pieces[piece].moves.push(index);
        let arrival = arrival_key(plan, index);
        moves.push(RecordedMove { piece, offset: displacement::<S>(chosen), arrival });
    }

    let yours = (targets.len() == 1).then(|| rules.name_of_only_target(targets[0]));
    Record { pieces, moves, yours, is_solved: plan.is_solved }
}

/// Returns the cells of `cells` that are not among `excluded`.
fn difference(cells: &[Cell], excluded: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|cell| !excluded.contains(cell)).collect()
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
        captions::aims(&record(plan), links, stages, &|milestone| S::own_captions(plan, milestone))
    }

    fn facts<'a>(plan: &Plan<'a, S>) -> Vec<Fact<'a>> {
        let record = record(plan);
        let mut first_steps = plan.rules.successors(plan.positions[0], Metric::Steps);
        let is_first_forced = first_steps.all(|(step, _)| S::piece(&step) == record.moves[0].piece);

        let mut facts = S::own_facts(plan, &record);
        facts.extend(facts::facts(&record, is_first_forced));
        facts
    }

    fn opening(&self, at: &S::Position) -> Option<Phrase> {
        self.obstacles(at)
    }
}
