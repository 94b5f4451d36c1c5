//! The words for why a piece moves, where it slides over cells that others must leave free.

use std::ops::Range;

use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Effect, Explain, Links, Plan, Purpose, Rules, both};

/// What a milestone is worth for being a target's move, or for making room for one.
const TARGET_WORTH: f64 = 0.5;
/// And for each cell that its piece has more than two.
const SIZE_WORTH: f64 = 0.5;

/// Pieces with names, some of which must get somewhere.
pub(crate) trait SlidingPieces: Rules {
    fn piece(chosen: &Self::Move) -> usize;

    /// The way of each of a move's steps.
    fn steps(chosen: &Self::Move) -> Vec<Direction>;

    /// Its anchor first. None once it has left the board.
    fn cells(&self, at: &Self::Position, piece: usize) -> Vec<Cell>;

    /// Such as "lorry o".
    fn name(&self, piece: usize) -> Phrase;

    fn is_target(&self, piece: usize) -> bool;

    /// Whether a move is an aim in itself, so that the room that it leaves is beside the point.
    fn is_headway(_plan: &Plan<Self>, _index: usize) -> bool {
        false
    }

    /// For a target that has got where it must: the key of the wordings `done` and `aim`.
    fn arrival(&self, at: &Self::Position, piece: usize) -> Option<&'static str>;
}

/// The purpose of the move at an index, in the words that all kinds share. `name`
/// gives the piece of a move.
pub(crate) fn reason(index: usize, purpose: Purpose, name: impl Fn(usize) -> Phrase) -> Phrase {
    let about = |key, later: usize| Phrase::new(key).with("move", (later + 1).to_string());
    match purpose {
        Purpose::Solves => Phrase::new("explain.solves"),
        Purpose::Enables(next) if next == index + 1 => {
            Phrase::new("explain.room-next").with("piece", name(next))
        }
        Purpose::Enables(later) => about("explain.room", later).with("piece", name(later)),
        Purpose::Precedes(later) => about("explain.past", later).with("piece", name(later)),
        Purpose::Continues(later) => about("explain.again", later),
        Purpose::Spare => Phrase::new("explain.spare"),
        Purpose::Open => Phrase::new("explain.open"),
    }
}

/// The first hint, on a piece that moves so many times.
pub(crate) fn watch(piece: Phrase, moves: usize) -> Phrase {
    Phrase::new("explain.watch").with("piece", piece).counting(moves)
}

/// Rows down and columns right.
fn displacement<S: SlidingPieces>(chosen: &S::Move) -> Cell {
    S::steps(chosen).into_iter().fold(Cell::new(0, 0), |at, direction| at.moved(direction, 1))
}

/// "down", or "down and to the left". None for a move that ends where it began.
fn way(by: Cell) -> Option<Phrase> {
    let ways = [(by.row, ["up", "down"]), (by.column, ["left", "right"])].into_iter();
    ways.filter(|(cells, _)| *cells != 0)
        .map(|(cells, names)| {
            Phrase::new(format!("explain.ways.{}", names[usize::from(cells > 0)]))
        })
        .reduce(|a, b| Phrase::new("explain.ways.both").with("first", a).with("second", b))
}

/// The wordings for a target's last move, if it takes the target where it must be in the end.
fn arrival<S: SlidingPieces>(plan: &Plan<S>, index: usize) -> Option<&'static str> {
    let piece = S::piece(plan.moves[index]);
    let key = plan.rules.arrival(plan.end(), piece)?;
    plan.moves[index + 1..].iter().all(|later| S::piece(later) != piece).then_some(key)
}

fn aim<S: SlidingPieces>(plan: &Plan<S>, links: &Links, stage: &Range<usize>) -> Phrase {
    let (rules, last) = (plan.rules, stage.end - 1);
    let (piece, by) = (S::piece(plan.moves[last]), displacement::<S>(plan.moves[last]));
    let about = |key: &str| Phrase::new(key).with("piece", rules.name(piece));
    if let Some(key) = arrival(plan, last) {
        return about(&format!("{key}.aim"));
    }
    let Some(own_way) = way(by) else { return about("explain.aim.move") };
    let anchor = |index: usize| rules.cells(plan.positions[index], piece)[0];
    let net = anchor(stage.end) - anchor(stage.start);
    // The aim names only those ways of the last move that the stage as a whole has gone.
    let kept = |last: i32, whole: i32| if last * whole > 0 { last } else { 0 };
    let task = match way(Cell { row: kept(by.row, net.row), column: kept(by.column, net.column) }) {
        Some(gained) => about("explain.aim.onward").with("way", gained),
        None => about("explain.aim.back").with("way", own_way),
    };
    let next = links.purposes[last].enabled().filter(|_| !S::is_headway(plan, last));
    let next = next.map(|later| plan.moves[later]);
    match next.and_then(|next| Some((S::piece(next), way(displacement::<S>(next))?))) {
        Some((other, way)) => Phrase::new("explain.aim.for")
            .with("task", task)
            .with("piece", rules.name(other))
            .with("way", way),
        None => Phrase::new("explain.aim.alone").with("task", task),
    }
}

impl<S: SlidingPieces> Explain for S {
    /// That this cell is empty.
    type Condition = Cell;

    fn effect(&self, before: &S::Position, chosen: &S::Move) -> Effect<Cell> {
        let piece = S::piece(chosen);
        let start = self.cells(before, piece);
        let (mut cells, mut needs) = (start.clone(), Vec::new());
        for direction in S::steps(chosen) {
            cells.iter_mut().for_each(|cell| *cell = cell.moved(direction, 1));
            needs.extend(cells.iter().filter(|cell| !start.contains(cell)));
        }
        let end = self.play(before, chosen).map_or(cells, |after| self.cells(&after, piece));
        let without = |all: &[Cell], some: &[Cell]| {
            all.iter().copied().filter(|cell| !some.contains(cell)).collect()
        };
        Effect {
            piece: Some(piece),
            needs,
            adds: without(&start, &end),
            deletes: without(&end, &start),
        }
    }

    fn reasons(plan: &Plan<S>, links: &Links) -> Vec<Phrase> {
        let name = |index: usize| plan.rules.name(S::piece(plan.moves[index]));
        let of_move = |(index, purpose): (usize, &Purpose)| {
            let why = reason(index, *purpose, name);
            match arrival(plan, index).map(|key| Phrase::new(format!("{key}.done"))) {
                Some(done) if purpose.enabled().is_some() => both(done, why),
                done => done.unwrap_or(why),
            }
        };
        links.purposes.iter().enumerate().map(of_move).collect()
    }

    fn milestones(plan: &Plan<S>, links: &Links) -> Vec<Option<f64>> {
        let is_target = |index: usize| plan.rules.is_target(S::piece(plan.moves[index]));
        let worth = |index: usize| {
            let size = plan.rules.cells(plan.positions[index], S::piece(plan.moves[index])).len();
            let helps = is_target(index) || links.purposes[index].enabled().is_some_and(is_target);
            Some(SIZE_WORTH * (size.min(4) as f64 - 2.0) + if helps { TARGET_WORTH } else { 0.0 })
        };
        (0..plan.moves.len()).map(worth).collect()
    }

    fn aims(plan: &Plan<S>, links: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        stages.iter().map(|stage| aim(plan, links, stage)).collect()
    }

    /// The one that shifts the most, and of equals the hardest to free. A target is the obvious
    /// one, and so is named only if no other moves twice.
    fn key_piece(plan: &Plan<S>, links: &Links) -> Option<Phrase> {
        let mut pieces = std::collections::BTreeMap::<usize, (usize, usize)>::new();
        for (chosen, depth) in plan.moves.iter().zip(links.depths()) {
            let (moves, deepest) = pieces.entry(S::piece(chosen)).or_default();
            (*moves, *deepest) = (*moves + 1, depth);
        }
        let (piece, (moves, _)) = pieces.into_iter().max_by_key(|&(piece, (moves, depth))| {
            let size = plan.rules.cells(plan.positions[0], piece).len();
            (moves > 1, !plan.rules.is_target(piece), (moves - 1) * size, depth, size)
        })?;
        Some(watch(plan.rules.name(piece), moves))
    }
}
