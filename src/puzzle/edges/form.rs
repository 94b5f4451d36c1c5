//! An edge-matching puzzle written down.

use serde_yaml::{Mapping, Value};

use super::read::{FITS, TURNS};
use super::{Direction, Edge, Edges, Piece, Placing, Turns};
use crate::puzzle::form::{BoardCell, Form, Keys};
use crate::puzzle::geometry::{Cell, Extent};
use crate::puzzle::likeness::{Symmetry, hash, sum};
use crate::puzzle::{Likeness, Metric};
use crate::scene::Theme;

fn word_for<T: PartialEq>(words: &[(&str, T)], meaning: T) -> Value {
    words
        .iter()
        .find(|(_, known)| *known == meaning)
        .map_or(Value::Null, |(word, _)| (*word).into())
}

impl Edges {
    fn spelt(&self, edges: &[Edge]) -> String {
        edges.iter().map(|edge| self.name(*edge)).collect::<Vec<_>>().join(" ")
    }

    /// A hash that does not depend on what the edges are called. Round by round, each edge is
    /// known by the company that it keeps on the pieces and the rim.
    fn nameless(&self, symmetry: Symmetry) -> u64 {
        let middle = Cell::new(1, 1);
        let side_to = |side: Direction| {
            middle
                .direction_to(symmetry.apply(middle.moved(side, 1), Extent { rows: 3, columns: 3 }))
                .unwrap_or(side) as usize
        };
        let mut known = vec![0; self.names.len()];
        for _ in 0..5 {
            let mut next: Vec<_> = self
                .mates
                .iter()
                .zip(&known)
                .map(|(mate, own)| hash((own, known[usize::from(*mate)])))
                .collect();
            let mut note = |edge: Edge, company: u64| {
                next[usize::from(edge)] = sum([next[usize::from(edge)], company])
            };
            for piece in &self.pieces {
                let mut face = [0; 4];
                Direction::ALL
                    .into_iter()
                    .zip(piece.face)
                    .for_each(|(side, edge)| face[side_to(side)] = edge);
                for side in 0..4 {
                    note(
                        face[0],
                        hash((
                            (self.turns != Turns::Free).then_some(side),
                            face.map(|edge| known[usize::from(edge)]),
                        )),
                    );
                    face.rotate_left(1);
                }
            }
            for (place, side) in
                (0..self.extent.area()).flat_map(|place| Direction::ALL.map(|side| (place, side)))
            {
                if let Some(edge) = self.rim_at(place, side) {
                    note(
                        edge,
                        hash(symmetry.apply(self.extent.cell(place).moved(side, 1), self.extent)),
                    );
                }
            }
            known = next;
        }
        hash((self.turns as u8, sum(known.into_iter().map(hash))))
    }
}

impl Form for Edges {
    fn board(&self, _: &Vec<Placing>, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let row = |piece: &Piece| {
            let edges = piece.face.map(|edge| BoardCell::new(self.name(edge), None));
            [BoardCell::new(&piece.label, Some(theme.jigsaw))].into_iter().chain(edges).collect()
        };
        self.pieces.iter().map(row).collect()
    }

    fn board_line(&self, _: &Vec<Placing>, _: &Theme) -> String {
        self.pieces
            .iter()
            .map(|piece| format!("{}: {}", piece.label, self.spelt(&piece.face)))
            .collect::<Vec<_>>()
            .join("/")
    }

    fn keys(&self, at: &Vec<Placing>) -> Result<Keys, &'static str> {
        if !at.is_empty() {
            return Err("some of its pieces are placed");
        }
        let pieces: Mapping = self
            .pieces
            .iter()
            .map(|piece| (piece.label.as_str().into(), self.spelt(&piece.face).into()))
            .collect();
        let sides = Direction::ALL.into_iter().zip(&self.rim);
        let rim: Mapping = sides
            .filter_map(|(side, edges)| {
                Some((side.side().into(), self.spelt(edges.as_ref()?).into()))
            })
            .collect();
        let mut keys = vec![
            ("size", vec![self.extent.columns, self.extent.rows].into()),
            ("match", word_for(&FITS, self.fit)),
            ("turns", word_for(&TURNS, self.turns)),
            ("pieces", pieces.into()),
        ];
        match &self.rim[0] {
            Some(top) if self.has_plain_rim() => keys.push(("rim", self.name(top[0]).into())),
            _ if rim.is_empty() => {}
            _ => keys.push(("rim", rim.into())),
        }
        Ok(keys)
    }

    fn likeness(&self, _: &Vec<Placing>, _: Metric) -> Likeness {
        let mut likeness = Likeness::new(self.extent);
        likeness.add_with(|symmetry| self.nameless(symmetry));
        likeness
    }
}
