//! The rules of edge matching.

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
        let (label, place) = (&self.pieces[placement.piece].label, at.len());
        if at.iter().any(|earlier| earlier.piece == placement.piece) {
            return Err(Phrase::new("edges.refused.placed").with("piece", label.as_str()));
        }
        match self.turns {
            Turns::None if placement.quarters != 0 => {
                return Err(Phrase::new("edges.refused.turned"));
            }
            Turns::Together
                if at.first().is_some_and(|first| first.quarters != placement.quarters) =>
            {
                return Err(Phrase::new("edges.refused.facing"));
            }
            _ => {}
        }
        for (side, edge) in Direction::ALL.into_iter().zip(self.face(placement)) {
            if let Some(wanted) = self.wanted(at, side).filter(|wanted| *wanted != edge) {
                let other = match self.beside(place, side).and_then(|place| at.get(place)) {
                    Some(other) => Phrase::new("edges.refused.piece")
                        .with("piece", self.pieces[other.piece].label.as_str()),
                    None => Phrase::new("edges.refused.rim"),
                };
                return Err(Phrase::new("edges.refused.mismatch")
                    .with("cell", self.extent.cell(place).phrase())
                    .with("piece", label.as_str())
                    .with("edge", self.name(edge))
                    .with("side", Phrase::new(format!("sides.{}", side.side())))
                    .with("other", other)
                    .with("wanted", self.name(wanted)));
            }
        }
        Ok([&at[..], &[*placement]].concat())
    }

    fn candidate_moves(
        &self,
        at: &Vec<Placement>,
        _: Metric,
    ) -> impl IntoIterator<Item = Placement> {
        let turned = |piece| (0..4).map(move |quarters| Placement { piece, quarters });
        self.loose(at).into_iter().flat_map(turned)
    }

    fn read_move(&self, _: &Vec<Placement>, typed: &TypedMove) -> Result<Placement, Phrase> {
        let (label, quarters) = typed.text.split_once('@').unwrap_or((typed.text, "0"));
        let quarters = quarters
            .parse()
            .ok()
            .filter(|quarters| *quarters < 4)
            .ok_or_else(|| Phrase::new("edges.refused.notation"))?;
        let named = |same: fn(&str, &str) -> bool| {
            self.pieces.iter().position(|piece| same(&piece.label, label))
        };
        let piece = named(|a, b| a == b)
            .or_else(|| named(str::eq_ignore_ascii_case))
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

    fn doubt(&self, _: &Self::Position, _: &str) -> Option<Doubt> {
        let sign = if self.fit == Fit::Opposite { "-" } else { "" };
        self.names.iter().find_map(|name| {
            let unsigned = name.strip_prefix(sign).unwrap_or(name);
            let bare = unsigned.replace(['-', ':'], "");
            (bare != unsigned).then_some(())?;
            // A mark before a quoted name makes the quotes a part of it.
            let meant = [&bare, bare.trim_matches(['\'', '"'])]
                .into_iter()
                .find(|meant| self.names.iter().any(|known| known == meant))?;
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
        // After the player's own placings, the fault is more likely in those.
        if at.is_empty() {
            [parity::faults(self), repair::advice(self, meter)].concat()
        } else {
            parity::faults(self)
        }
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
        let fit = match self.fit {
            Fit::Same => "edges.goal.same",
            Fit::Opposite => "edges.goal.opposite",
            Fit::Tabs => "edges.goal.tabs",
        };
        let turns = match self.turns {
            Turns::None => "edges.turns.none",
            Turns::Together => "edges.turns.together",
            Turns::Free => "edges.turns.free",
        };
        let has_lettered_rim = self.fit != Fit::Tabs && self.rim.iter().any(Option::is_some);
        // The puzzle's own first pair is the example.
        let edge = self.names[0].trim_start_matches('-');
        let of_pair = |key| Phrase::new(key).with("edge", edge).with("mate", format!("-{edge}"));
        let halves = self.halves.as_ref().map(|[plain, minus]| {
            of_pair("edges.halves").with("half", plain.as_str()).with("other", minus.as_str())
        });
        let rim = has_lettered_rim.then(|| Phrase::new("edges.rim"));
        [Some(of_pair(fit)), halves, rim, Some(Phrase::new(turns))].into_iter().flatten().collect()
    }

    fn conditions(&self) -> Vec<Phrase> {
        self.goal()
    }

    fn explain(&self, placement: &Placement) -> Phrase {
        let phrase =
            Phrase::new(if placement.quarters == 0 { "edges.unturned" } else { "edges.example" });
        phrase
            .with("move", self.write_move(placement))
            .with("piece", self.pieces[placement.piece].label.as_str())
            .counting(placement.quarters)
    }

    fn key(&self, placements: &[Placement]) -> Vec<Phrase> {
        let turned = placements
            .iter()
            .find(|placement| placement.quarters > 0)
            .map(|placement| self.explain(placement));
        let marker = (self.turns != Turns::None).then(|| Phrase::new("edges.marker"));
        [Phrase::new("edges.order")].into_iter().chain(turned).chain(marker).collect()
    }
}
