//! The facts that any solution by sliding pieces may show, such as which pieces never move. They
//! all describe that one solution, so none needs a proof.

use super::record::Record;
use crate::message::Phrase;
use crate::puzzle::{Cell, Fact};

/// In a solution of fewer moves, it is no news that a piece waits or that none moves twice.
const FEWEST_MOVES_FOR_PATTERNS: usize = 4;

/// A piece is worth watching if it makes this many moves, and more than any other.
const FEWEST_MOVES_TO_WATCH: usize = 3;

/// Returns the facts, with the most telling first. `is_first_forced` says whether the piece that
/// moves first is the only one that can.
pub(super) fn facts(record: &Record, is_first_forced: bool) -> Vec<Fact<'static>> {
    let move_counts: Vec<_> = record.pieces.iter().map(|piece| piece.moves.len()).collect();
    let telling = [
        restless(record),
        returning(record),
        idle(record),
        waiting_target(record),
        single_moves(record),
        is_first_forced.then(|| record.about_move("hints.only-mover", 0)),
    ];
    let mut facts: Vec<_> = telling.into_iter().flatten().map(Fact::shown).collect();

    // The rest give a solver little to go on, and are for puzzles that have nothing better.
    facts
        .extend(busiest(&move_counts, &|piece| record.pieces[piece].name.clone()).map(Fact::plain));
    if !move_counts.contains(&0) {
        facts.push(Fact::plain(Phrase::new("hints.all-move")).tallied_as("opener.all-move"));
    }
    facts.push(Fact::plain(match &record.yours {
        Some(yours) if record.mover(0).is_target => {
            Phrase::new("hints.leads").with("target", yours.clone())
        }
        _ => record.about_move("hints.opens", 0),
    }));
    facts.push(Fact::plain(record.about_move("hints.closes", record.moves.len() - 2)));
    facts
}

/// Names the piece that moves most often, if one stands out. `move_counts` has an entry for each.
pub(crate) fn busiest(move_counts: &[usize], name: &dyn Fn(usize) -> Phrase) -> Option<Phrase> {
    let most = *move_counts.iter().max().filter(|most| **most >= FEWEST_MOVES_TO_WATCH)?;
    let piece = move_counts.iter().position(|count| *count == most)?;
    let stands_out = !move_counts[piece + 1..].contains(&most);
    stands_out.then(|| Phrase::new("explain.watch").with("piece", name(piece)).counting(most))
}

/// Names the pieces that never move, if there are only a few.
pub(crate) fn bystanders(names: Vec<Phrase>) -> Option<Phrase> {
    Phrase::listing(if names.len() > 2 { "hints.scenery" } else { "hints.stay" }, names)
}

/// Names the pieces that never move, or else the few that do.
fn idle(record: &Record) -> Option<Phrase> {
    let idle = record.others(&|piece| record.pieces[piece].moves.is_empty());
    let moving = record.others(&|piece| !record.pieces[piece].moves.is_empty());
    if moving.len() > 1 && moving.len() < idle.len() {
        return record.listing("hints.few", &moving);
    }
    bystanders(idle.iter().map(|piece| record.pieces[*piece].name.clone()).collect())
}

/// A piece that makes just three moves: one way, back, and the first way again.
fn restless(record: &Record) -> Option<Phrase> {
    record.pieces.iter().find_map(|piece| {
        let [first, second, third] = piece.moves[..] else { return None };
        if piece.is_target || !record.is_reverse(first, second) || !record.is_reverse(second, third)
        {
            return None;
        }
        let hint = record.about_move("hints.restless", first);
        Some(hint.with("way", record.way(first)?).with("back", record.way(second)?))
    })
}

/// One or two pieces that come back to the very place where they started.
fn returning(record: &Record) -> Option<Phrase> {
    let mut pieces = record.others(&|piece| {
        let start = Cell::new(0, 0);
        let mut at = start;
        record.pieces[piece].moves.iter().any(|index| {
            let before = at;
            at = at + record.moves[*index].offset;
            before != start && at == start
        })
    });
    pieces.truncate(2);
    record.listing("hints.returns", &pieces)
}

/// A target that does not move in the first half of the solution.
fn waiting_target(record: &Record) -> Option<Phrase> {
    let move_count = record.moves.len();
    let first = *record.pieces[record.only_target()?].moves.first()?;
    if move_count < FEWEST_MOVES_FOR_PATTERNS || 2 * first < move_count {
        return None;
    }
    let key = if first + 1 == move_count { "hints.waits" } else { "hints.late" };
    Some(
        Phrase::new(key)
            .with("target", record.yours.clone()?)
            .with("move", (first + 1).to_string()),
    )
}

/// No piece moves twice, or only the target does.
fn single_moves(record: &Record) -> Option<Phrase> {
    let repeaters: Vec<_> = record.pieces.iter().filter(|piece| piece.moves.len() > 1).collect();
    match repeaters[..] {
        _ if record.moves.len() < FEWEST_MOVES_FOR_PATTERNS => None,
        [] => Some(Phrase::new("hints.once")),
        [piece] if piece.is_target => {
            Some(Phrase::new("hints.once-but").with("target", record.yours.clone()?))
        }
        _ => None,
    }
}
