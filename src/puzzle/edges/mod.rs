//! Edge matching: square pieces fill a frame so that the edges that meet fit each other.

mod balance;
mod form;
mod generator;
mod mending;
mod picture;
mod piece_art;
mod read;
mod solutions;
mod solver;

use super::geometry::{Direction, Extent};
use super::{Count, Kind, Method, Metric, Phrase, Rules, Solutions, TypedMove, View};
use crate::search::{Meter, Outcome};

pub(super) static KIND: Kind = Kind {
    name: "edges",
    aliases: &["raging-rapids"],
    keys: &["size", "match", "turns", "pieces", "rim"],
    metrics: &[Metric::Moves],
    heuristics: &[],
    has_moves: false,
    grades: [6, 9, 12, 16],
    example: "kind: edges\nturns: free\npieces: {A: 1 2 3 4, B: 5 6 2 1, C: 3 7 5 8, D: 6 4 9 7}",
    read: read::read,
    generator: generator::GENERATOR,
};

/// An index into a puzzle's names of edges.
type Edge = u16;
/// Top, right, bottom, left.
type Face = [Edge; 4];

#[derive(Debug, Clone)]
struct Edges {
    extent: Extent,
    fit: Fit,
    turns: Turns,
    /// Every edge that was typed, and the mate of each.
    names: Vec<String>,
    mates: Vec<Edge>,
    pieces: Vec<Piece>,
    /// For each side, what the pieces must show there, left to right or top to bottom.
    rim: [Option<Vec<Edge>>; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fit {
    Same,
    Opposite,
    Tabs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Turns {
    None,
    Together,
    Free,
}

#[derive(Debug, Clone)]
struct Piece {
    label: String,
    face: Face,
}

/// A piece on the next cell in reading order.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Placing {
    piece: usize,
    /// Turns clockwise.
    quarters: usize,
}

fn turned(mut face: Face, quarters: usize) -> Face {
    face.rotate_right(quarters % 4);
    face
}

impl Edges {
    fn name(&self, edge: Edge) -> &str {
        &self.names[usize::from(edge)]
    }

    fn mate(&self, edge: Edge) -> Edge {
        self.mates[usize::from(edge)]
    }

    fn face(&self, placing: &Placing) -> Face {
        turned(self.pieces[placing.piece].face, placing.quarters)
    }

    /// The cell beside another, by their places in reading order.
    fn beside(&self, place: usize, side: Direction) -> Option<usize> {
        self.extent.index(self.extent.cell(place).moved(side, 1))
    }

    /// What the rim asks of one side of a cell.
    fn rim_at(&self, place: usize, side: Direction) -> Option<Edge> {
        let along =
            if side.is_level() { place / self.extent.columns } else { place % self.extent.columns };
        Some(
            self.rim[side as usize].as_ref().filter(|_| self.beside(place, side).is_none())?[along],
        )
    }

    /// Whether the rim is absent or one value, so that the whole board can be turned.
    fn has_plain_rim(&self) -> bool {
        let mut edges = self.rim.iter().flatten().flatten();
        edges.next().is_none_or(|first| {
            edges.all(|edge| edge == first) && self.rim.iter().all(Option::is_some)
        })
    }

    fn loose(&self, placed: &[Placing]) -> Vec<usize> {
        (0..self.pieces.len())
            .filter(|piece| placed.iter().all(|placing| placing.piece != *piece))
            .collect()
    }
}

impl Rules for Edges {
    type Position = Vec<Placing>;
    type Move = Placing;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn is_solved(&self, at: &Vec<Placing>, _: Metric) -> bool {
        at.len() == self.pieces.len()
    }

    fn play(&self, at: &Vec<Placing>, placing: &Placing) -> Result<Vec<Placing>, String> {
        let (label, place) = (&self.pieces[placing.piece].label, at.len());
        if at.iter().any(|earlier| earlier.piece == placing.piece) {
            return Err(format!("piece {label} is in the frame already"));
        }
        match self.turns {
            Turns::None if placing.quarters != 0 => {
                return Err("the pieces of this puzzle may not be turned".to_owned());
            }
            Turns::Together
                if at.first().is_some_and(|first| first.quarters != placing.quarters) =>
            {
                return Err("all pieces must face the same way".to_owned());
            }
            _ => {}
        }
        for (side, edge) in Direction::ALL.into_iter().zip(self.face(placing)) {
            let (wanted, other) = match self.beside(place, side).and_then(|place| at.get(place)) {
                Some(other) => (
                    Some(self.mate(self.face(other)[side.opposite() as usize])),
                    format!("piece {}", self.pieces[other.piece].label),
                ),
                None => (self.rim_at(place, side), "the rim".to_owned()),
            };
            if let Some(wanted) = wanted.filter(|wanted| *wanted != edge) {
                let (cell, side, edge, wanted) =
                    (self.extent.cell(place), side.side(), self.name(edge), self.name(wanted));
                return Err(format!(
                    "at {cell}, piece {label} shows `{edge}` at the {side}, where {other} needs `{wanted}`"
                ));
            }
        }
        Ok([&at[..], &[*placing]].concat())
    }

    fn read_move(&self, _: &Vec<Placing>, typed: &TypedMove) -> Result<Placing, String> {
        let (label, quarters) = typed.text.split_once('@').unwrap_or((typed.text, "0"));
        let quarters = quarters
            .parse()
            .ok()
            .filter(|quarters| *quarters < 4)
            .ok_or("after @ come the quarter turns clockwise: 1, 2 or 3")?;
        let named = |same: fn(&str, &str) -> bool| {
            self.pieces.iter().position(|piece| same(&piece.label, label))
        };
        let piece = named(|a, b| a == b)
            .or_else(|| named(str::eq_ignore_ascii_case))
            .ok_or_else(|| format!("there is no piece {label}"))?;
        Ok(Placing { piece, quarters })
    }

    fn write_move(&self, placing: &Placing) -> String {
        let label = &self.pieces[placing.piece].label;
        if placing.quarters == 0 { label.clone() } else { format!("{label}@{}", placing.quarters) }
    }

    fn cost(&self, _: &Placing, _: Metric) -> u32 {
        1
    }

    fn obstacle(&self, _: &Vec<Placing>) -> Option<Phrase> {
        (!balance::faults(self).is_empty()).then(|| Phrase::new("edges.unbalanced"))
    }

    fn exhausted(&self, _: u64) -> Phrase {
        Phrase::new("edges.exhausted")
    }

    fn advice(&self, at: &Vec<Placing>, meter: &mut Meter) -> Vec<Phrase> {
        // After the player's own placings, the fault is more likely in those.
        if at.is_empty() {
            [balance::faults(self), mending::advice(self, meter)].concat()
        } else {
            balance::faults(self)
        }
    }

    fn search(
        &self,
        from: &Vec<Placing>,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<Solutions<Placing>> {
        meter.prove((self.pieces.len() - from.len()) as u32);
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
        [Some(fit), has_lettered_rim.then_some("edges.rim"), Some(turns)]
            .into_iter()
            .flatten()
            .map(Phrase::new)
            .collect()
    }

    fn conditions(&self) -> Vec<Phrase> {
        self.goal()
    }

    fn explain(&self, placing: &Placing) -> Phrase {
        let phrase =
            Phrase::new(if placing.quarters == 0 { "edges.unturned" } else { "edges.example" });
        phrase
            .with("move", self.write_move(placing))
            .with("piece", self.pieces[placing.piece].label.as_str())
            .counting(placing.quarters)
    }

    fn key(&self, placings: &[Placing]) -> Vec<Phrase> {
        let turned = placings
            .iter()
            .find(|placing| placing.quarters > 0)
            .map(|placing| self.explain(placing));
        let marker = (self.turns != Turns::None).then(|| Phrase::new("edges.marker"));
        ["edges.order", "edges.diagrams"]
            .map(Phrase::new)
            .into_iter()
            .chain(turned)
            .chain(marker)
            .collect()
    }
}
