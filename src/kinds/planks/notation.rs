//! Moves as text: a relocation such as `a1a3-a3c3`, or one walk, lift or lay: `wa3 ua1a3 da3c3`.

use super::hiking;
use super::model::{Action, River, RiverState};
use crate::message::Phrase;

pub(super) fn write(river: &River, action: &Action) -> String {
    match action {
        Action::Relocate(trip) => {
            format!("{}-{}", river.gap_name(trip.from), river.gap_name(trip.to))
        }
        Action::Walk(stump) => format!("w{}", river.name(*stump)),
        Action::Lift(gap) => format!("u{}", river.gap_name(*gap)),
        Action::Lay(gap) => format!("d{}", river.gap_name(*gap)),
    }
}

pub(super) fn read(river: &River, at: &RiverState, text: &str) -> Result<Action, Phrase> {
    let gap = |word| river.gap_between(river.pegs.two(word)?);
    if let Some((from, to)) = text.split_once(['-', '–', '—']) {
        return hiking::trip(river, at, gap(from)?, gap(to)?).map(Action::Relocate);
    }
    match text.split_at_checked(1).unwrap_or_default() {
        ("w" | "W", peg) => river.stump_at(river.pegs.one(peg)?).map(Action::Walk),
        ("u" | "U", ends) => gap(ends).map(Action::Lift),
        ("d" | "D", ends) => gap(ends).map(Action::Lay),
        _ => {
            let (relocation, steps) = if river.pegs.is_toy {
                ("KM-MW", "wM uKM dMW")
            } else {
                ("a1a3-a3c3", "wa3 ua1a3 da3c3")
            };
            Err(Phrase::new("planks.refused.notation")
                .with("relocation", relocation)
                .with("steps", steps))
        }
    }
}

pub(super) fn explain(river: &River, action: &Action) -> Phrase {
    let phrase = match action {
        Action::Relocate(trip) => Phrase::new("planks.relocate")
            .with("from", river.gap_name(trip.from))
            .with("to", river.gap_name(trip.to)),
        Action::Walk(stump) => Phrase::new("planks.walk").with("stump", river.name(*stump)),
        Action::Lift(gap) => Phrase::new("planks.lift").with("plank", river.gap_name(*gap)),
        Action::Lay(gap) => Phrase::new("planks.lay").with("plank", river.gap_name(*gap)),
    };
    phrase.with("move", write(river, action))
}

/// A sentence for each sort of action that is used.
pub(super) fn key(river: &River, actions: &[Action]) -> Vec<Phrase> {
    let mut key: Vec<Phrase> = Vec::new();
    for example in actions.iter().map(|action| explain(river, action)) {
        if key.iter().all(|known| known.key != example.key) {
            key.push(example);
        }
    }
    key
}
