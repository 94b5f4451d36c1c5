//! Reads and writes the moves of a river crossing as text.
//!
//! A gap is written as its two ends. `a1a3-a3c3` relocates a plank from one gap to another. The
//! single steps are `wa3` to walk to a stump, `ua1a3` to pick a plank up, and `da3c3` to put it
//! down.

use super::legal_moves;
use super::model::{Action, GapId, River, RiverState, StumpId};
use crate::message::Phrase;

pub(super) fn write(river: &River, action: &Action) -> String {
    match action {
        Action::Relocate(relocation) => {
            format!("{}-{}", river.gap_name(relocation.from), river.gap_name(relocation.to))
        }
        Action::Walk(stump) => format!("w{}", river.stump_name(*stump)),
        Action::Lift(gap) => format!("u{}", river.gap_name(*gap)),
        Action::Lay(gap) => format!("d{}", river.gap_name(*gap)),
    }
}

/// What the text of a move says, before the rules have been asked.
pub(super) enum Written {
    /// The text of a relocation leaves out the hiker's walk.
    Relocation {
        from: GapId,
        to: GapId,
    },
    Walk(StumpId),
    Lift(GapId),
    Lay(GapId),
}

/// Reads a move in either case.
pub(super) fn parse(river: &River, text: &str) -> Result<Written, Phrase> {
    let read_gap = |word| river.gap_between(river.pegs.read_pair(word)?);

    // A word processor may have made a dash of the hyphen.
    if let Some((from, to)) = text.split_once(['-', '–', '—']) {
        return Ok(Written::Relocation { from: read_gap(from)?, to: read_gap(to)? });
    }
    match text.split_at_checked(1) {
        Some(("w" | "W", peg)) => river.stump_at(river.pegs.read_one(peg)?).map(Written::Walk),
        Some(("u" | "U", ends)) => read_gap(ends).map(Written::Lift),
        Some(("d" | "D", ends)) => read_gap(ends).map(Written::Lay),
        _ => Err(not_a_move(river)),
    }
}

/// Reads a move, and works out the hiker's walk from the position `at`.
pub(super) fn read(river: &River, at: &RiverState, text: &str) -> Result<Action, Phrase> {
    Ok(match parse(river, text)? {
        Written::Relocation { from, to } => {
            Action::Relocate(legal_moves::plan_relocation(river, at, from, to)?)
        }
        Written::Walk(stump) => Action::Walk(stump),
        Written::Lift(gap) => Action::Lift(gap),
        Written::Lay(gap) => Action::Lay(gap),
    })
}

/// The refusal of text that is no move, with examples in the names that this river's pegs have.
fn not_a_move(river: &River) -> Phrase {
    let refusal = Phrase::new("planks.refused.notation");
    if river.pegs.is_toy {
        refusal.with("relocation", "KM-MW").with("steps", "wM uKM dMW")
    } else {
        refusal.with("relocation", "a1a3-a3c3").with("steps", "wa3 ua1a3 da3c3")
    }
}

/// A sentence that says what one written move means.
pub(super) fn explain(river: &River, action: &Action) -> Phrase {
    let phrase = match action {
        Action::Relocate(relocation) => Phrase::new("planks.relocate")
            .with("from", river.gap_name(relocation.from))
            .with("to", river.gap_name(relocation.to)),
        Action::Walk(stump) => Phrase::new("planks.walk").with("stump", river.stump_name(*stump)),
        Action::Lift(gap) => Phrase::new("planks.lift").with("plank", river.gap_name(*gap)),
        Action::Lay(gap) => Phrase::new("planks.lay").with("plank", river.gap_name(*gap)),
    };
    phrase.with("move", write(river, action))
}

/// The key to the notation, which explains the first move of each sort that is used.
pub(super) fn key(river: &River, actions: &[Action]) -> Vec<Phrase> {
    let mut examples: Vec<Phrase> = Vec::new();
    for action in actions {
        let example = explain(river, action);
        if examples.iter().all(|earlier| earlier.key != example.key) {
            examples.push(example);
        }
    }
    examples
}
