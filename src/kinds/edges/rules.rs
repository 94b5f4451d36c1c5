//! The [`Rules`] of edge matching: which piece may be placed next, how a move is written, and the
//! sentences that tell a player the goal.
//!
//! The frame is filled in reading order, so a position is the list of the pieces placed so far. A
//! move is written as the piece's label, with any quarter turns clockwise after an `@`, as in `b`
//! or `7@2`.

use super::model::{Edges, Fit, Placement, Turns};
use super::{parity, repair, solutions};
use crate::message::Phrase;
use crate::puzzle::{Direction, Doubt, Extent, Method, Metric, Rules, SolutionSet, TypedMove};
use crate::search::{Meter, Outcome};

impl Rules for Edges {
    type Position = Vec<Placement>;
    type Move = Placement;

    fn extent(&self) -> Extent {
        self.extent
    }

    fn is_solved(&self, at: &Vec<Placement>, _: Metric) -> bool {
        at.len() == self.pieces.len()
    }

    fn play(&self, at: &Vec<Placement>, placement: &Placement) -> Result<Vec<Placement>, Phrase> {
        if at.iter().any(|earlier| earlier.piece == placement.piece) {
            let label = self.pieces[placement.piece].label.as_str();
            return Err(Phrase::new("edges.refused.placed").with("piece", label));
        }
        check_turns(self, at, placement)?;
        check_edges(self, at, placement)?;
        Ok([&at[..], &[*placement]].concat())
    }

    fn candidate_moves(
        &self,
        at: &Vec<Placement>,
        _: Metric,
    ) -> impl IntoIterator<Item = Placement> {
        let in_every_turn = |piece| (0..4).map(move |quarters| Placement { piece, quarters });
        self.loose_pieces(at).into_iter().flat_map(in_every_turn)
    }

    fn read_move(&self, _: &Vec<Placement>, typed: &TypedMove) -> Result<Placement, Phrase> {
        let (label, quarters) = typed.text.split_once('@').unwrap_or((typed.text, "0"));
        let Ok(quarters @ 0..4) = quarters.parse::<usize>() else {
            return Err(Phrase::new("edges.refused.notation"));
        };

        // Case is ignored only if no label matches exactly.
        let exact_match = self.pieces.iter().position(|piece| piece.label == label);
        let piece = exact_match
            .or_else(|| {
                self.pieces.iter().position(|piece| piece.label.eq_ignore_ascii_case(label))
            })
            .ok_or_else(|| Phrase::new("edges.refused.unknown").with("piece", label))?;
        Ok(Placement { piece, quarters })
    }

    fn write_move(&self, placement: &Placement) -> String {
        let label = &self.pieces[placement.piece].label;
        if placement.quarters == 0 {
            label.clone()
        } else {
            format!("{label}@{}", placement.quarters)
        }
    }

    fn cost(&self, _: &Placement, _: Metric) -> u32 {
        1
    }

    /// Any word can name an edge, so a stray mark makes a new edge rather than an error. This
    /// points that out.
    fn doubt(&self, _: &Self::Position, _: &str) -> Option<Doubt> {
        self.names.iter().find_map(|name| {
            let meant = name_without_stray_marks(self, name)?;
            Some(Doubt {
                settled_by: &[],
                cause: format!("`{name}` is read as another edge than `{meant}`"),
                help: "look for a stray mark, or give it a plainer name".into(),
                likeliest: None,
            })
        })
    }

    fn obstacle(&self, _: &Vec<Placement>) -> Option<Phrase> {
        (!parity::faults(self).is_empty()).then(|| Phrase::new("edges.unbalanced"))
    }

    fn exhausted(&self, _: u64) -> Phrase {
        Phrase::new("edges.exhausted")
    }

    fn advice(&self, at: &Vec<Placement>, meter: &mut Meter) -> Vec<Phrase> {
        let mut sentences = parity::faults(self);
        // Once the player has placed pieces, the fault more likely lies with those than with the
        // level.
        if at.is_empty() {
            sentences.extend(repair::advice(self, meter));
        }
        sentences
    }

    fn search(
        &self,
        from: &Vec<Placement>,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Placement>> {
        if method.all {
            solutions::all(self, from, meter)
        } else {
            solutions::first(self, from, meter)
        }
    }

    fn moves_per_group(&self) -> Option<usize> {
        Some(self.extent.columns)
    }

    fn goal(&self) -> Vec<Phrase> {
        // The level's own first edge and its opposite serve as the example.
        let edge = self.names[0].trim_start_matches('-');
        let with_example =
            |key| Phrase::new(key).with("edge", edge).with("mate", format!("-{edge}"));

        let mut sentences = vec![with_example(match self.fit {
            Fit::Same => "edges.goal.same",
            Fit::Opposite => "edges.goal.opposite",
            Fit::Tabs => "edges.goal.tabs",
        })];
        if let Some([plain, minus]) = &self.halves {
            let halves = with_example("edges.halves");
            sentences.push(halves.with("half", plain.as_str()).with("other", minus.as_str()));
        }
        // A rim of knobs is drawn as a shape, which needs no words.
        if self.fit != Fit::Tabs && self.rim.iter().any(Option::is_some) {
            sentences.push(Phrase::new("edges.rim"));
        }
        sentences.push(Phrase::new(match self.turns {
            Turns::None => "edges.turns.none",
            Turns::Together => "edges.turns.together",
            Turns::Free => "edges.turns.free",
        }));
        sentences
    }

    fn conditions(&self) -> Vec<Phrase> {
        self.goal()
    }

    fn explain(&self, placement: &Placement) -> Phrase {
        let key = if placement.quarters == 0 { "edges.unturned" } else { "edges.example" };
        Phrase::new(key)
            .with("move", self.write_move(placement))
            .with("piece", self.pieces[placement.piece].label.as_str())
            .counting(placement.quarters)
    }

    fn key(&self, placements: &[Placement]) -> Vec<Phrase> {
        let mut sentences = vec![Phrase::new("edges.order")];
        if let Some(turned) = placements.iter().find(|placement| placement.quarters > 0) {
            sentences.push(self.explain(turned));
        }
        if self.turns != Turns::None {
            sentences.push(Phrase::new("edges.marker"));
        }
        sentences
    }
}

/// Fails if the level does not allow the next piece to be turned as it is.
fn check_turns(edges: &Edges, placed: &[Placement], placement: &Placement) -> Result<(), Phrase> {
    match (edges.turns, placed.first()) {
        (Turns::None, _) if placement.quarters != 0 => Err(Phrase::new("edges.refused.turned")),
        (Turns::Together, Some(first)) if placement.quarters != first.quarters => {
            Err(Phrase::new("edges.refused.facing"))
        }
        _ => Ok(()),
    }
}

/// Fails at the first side, clockwise from the top, where the next piece does not fit its neighbour
/// or the rim.
fn check_edges(edges: &Edges, placed: &[Placement], placement: &Placement) -> Result<(), Phrase> {
    for (side, edge) in Direction::ALL.into_iter().zip(edges.face(placement)) {
        let Some(required) = edges.required_edge(placed, side) else { continue };
        if edge == required {
            continue;
        }

        let other = match edges.placed_neighbour(placed, side) {
            Some(neighbour) => Phrase::new("edges.refused.piece")
                .with("piece", edges.pieces[neighbour.piece].label.as_str()),
            None => Phrase::new("edges.refused.rim"),
        };
        // A picture shows knobs as shapes, so their letters would tell a player nothing.
        let fault = if edges.fit == Fit::Tabs { "misfit" } else { "mismatch" };
        return Err(Phrase::new(format!("edges.refused.{fault}"))
            .with("cell", edges.extent.cell(placed.len()).phrase())
            .with("piece", edges.pieces[placement.piece].label.as_str())
            .with("edge", edges.name(edge))
            .with("side", Phrase::new(format!("sides.{}", side.side())))
            .with("other", other)
            .with("wanted", edges.name(required)));
    }
    Ok(())
}

/// The name of another edge of the level that `name` becomes without its dashes and colons, as `3:`
/// becomes `3`. Where opposite edges fit, a leading minus is no stray mark.
fn name_without_stray_marks(edges: &Edges, name: &str) -> Option<String> {
    let unsigned =
        if edges.fit == Fit::Opposite { name.strip_prefix('-').unwrap_or(name) } else { name };
    if !unsigned.contains(['-', ':']) {
        return None;
    }

    let bare = unsigned.replace(['-', ':'], "");
    // YAML keeps the quotes of a quoted name if a mark stands before them.
    let unquoted = bare.trim_matches(['\'', '"']);
    let is_known = |meant: &&str| edges.names.iter().any(|known| known == meant);
    [bare.as_str(), unquoted].into_iter().find(is_known).map(str::to_owned)
}
