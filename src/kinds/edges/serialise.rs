//! An edge-matching puzzle written down.

use serde_yaml::Mapping;

use super::editor;
use super::model::{Edge, Edges, Piece, Placement, Turns};
use super::read::{FITS, TURNS, word_for};
use crate::puzzle::{
    BoardCell, CanonicalHash, Cell, Direction, Extent, Keys, Metric, Serialise, Setup, Symmetry,
    hash, sum,
};
use crate::scene::Theme;

impl Edges {
    pub fn spelt(&self, edges: &[Edge]) -> String {
        edges.iter().map(|edge| self.name(*edge)).collect::<Vec<_>>().join(" ")
    }

    /// A hash that does not depend on what the edges are called, by colour refinement
    /// (Weisfeiler-Leman): round by round, each edge is hashed with its neighbours on the pieces
    /// and the rim.
    fn refined_hash(&self, symmetry: Symmetry) -> u64 {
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
            let mut note = |edge: Edge, neighbourhood: u64| {
                next[usize::from(edge)] = sum([next[usize::from(edge)], neighbourhood])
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

impl Serialise for Edges {
    fn board(&self, _: &Vec<Placement>, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let row = |piece: &Piece| {
            let edges = piece.face.map(|edge| BoardCell::new(self.name(edge), None));
            [BoardCell::new(&piece.label, Some(theme.own("jigsaw")))]
                .into_iter()
                .chain(edges)
                .collect()
        };
        self.pieces.iter().map(row).collect()
    }

    fn board_line(&self, _: &Vec<Placement>, _: &Theme) -> String {
        self.pieces
            .iter()
            .map(|piece| format!("{}: {}", piece.label, self.spelt(&piece.face)))
            .collect::<Vec<_>>()
            .join("/")
    }

    fn keys(&self, at: &Vec<Placement>) -> Result<Keys, &'static str> {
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
            ("match", word_for(&FITS, self.fit).into()),
            ("turns", word_for(&TURNS, self.turns).into()),
            ("pieces", pieces.into()),
        ];
        match &self.rim[0] {
            Some(top) if self.has_plain_rim() => keys.push(("rim", self.name(top[0]).into())),
            _ if rim.is_empty() => {}
            _ => keys.push(("rim", rim.into())),
        }
        keys.extend(self.halves.as_ref().map(|halves| ("halves", halves.join(" ").into())));
        Ok(keys)
    }

    fn setup(&self, _: &Vec<Placement>) -> Setup {
        editor::setup(self)
    }

    fn canonical_hash(&self, _: &Vec<Placement>, _: Metric) -> CanonicalHash {
        let mut hash = CanonicalHash::new(self.extent);
        hash.add_with(|symmetry| self.refined_hash(symmetry));
        hash
    }
}
