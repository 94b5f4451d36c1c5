//! The rules of sliding tiles.

use super::model::{GAP, Permutation, Push, Tile, Tiles};
use super::{doubt, goals, solver};
use crate::message::Phrase;
use crate::puzzle::{
    Direction, Doubt, Extent, Method, Metric, Notation, Rules, SolutionSet, TypedMove,
};
use crate::search::{Meter, Outcome};

impl Rules for Tiles {
    type Position = Permutation;
    type Move = Push;

    fn extent(&self) -> Extent {
        self.extent
    }

    fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn is_solved(&self, at: &Permutation, _: Metric) -> bool {
        *at == self.goal
    }

    fn play(&self, at: &Permutation, push: &Push) -> Result<Permutation, Phrase> {
        let Push { tile, direction } = *push;
        match self.cell_of(at, tile).direction_to(self.cell_of(at, GAP)) {
            None => Err(Phrase::new("tiles.refused.far").with("tile", tile.to_string())),
            Some(open) if open != direction => Err(Phrase::new("tiles.refused.direction")
                .with("tile", tile.to_string())
                .with("direction", open.phrase())),
            Some(_) => Ok(at
                .iter()
                .map(|&other| {
                    if other == tile {
                        GAP
                    } else if other == GAP {
                        tile
                    } else {
                        other
                    }
                })
                .collect()),
        }
    }

    fn candidate_moves(&self, at: &Permutation, _: Metric) -> impl IntoIterator<Item = Push> {
        let gap = self.cell_of(at, GAP);
        let push = move |side: Direction| {
            Some(Push {
                tile: at[self.extent.index(gap.moved(side, 1))?],
                direction: side.opposite(),
            })
        };
        Direction::ALL.into_iter().filter_map(push)
    }

    fn read_move(&self, at: &Permutation, typed: &TypedMove) -> Result<Push, Phrase> {
        let parts = Direction::split_off(typed.text)
            .and_then(|(tile, direction)| Some((tile.parse().ok()?, direction)));
        let (tile, direction): (Tile, _) =
            parts.ok_or_else(|| Phrase::new("tiles.refused.notation"))?;
        if tile == GAP || usize::from(tile) >= at.len() {
            return Err(Phrase::new("tiles.refused.unknown").with("tile", tile.to_string()));
        }
        Ok(Push { tile, direction })
    }

    fn write_move(&self, push: &Push) -> String {
        format!("{}{}", push.tile, push.direction.sign(self.notation))
    }

    fn cost(&self, _: &Push, _: Metric) -> u32 {
        1
    }

    fn obstacle(&self, at: &Permutation) -> Option<Phrase> {
        goals::obstacle(self.extent, at, &self.goal)
    }

    fn doubt(&self, at: &Permutation, remarks: &str) -> Option<Doubt> {
        doubt::about_goal(self.extent, at, &self.goal, remarks)
    }

    fn advice(&self, at: &Permutation, _: &mut Meter) -> Vec<Phrase> {
        goals::advice(self.extent, at)
    }

    fn search(
        &self,
        from: &Permutation,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Push>> {
        solver::search(self, from, method, meter).map(|gaps| self.pushes(from, &gaps).into())
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![Phrase::new("tiles.goal")]
    }

    fn named_goal(&self) -> Option<(String, Phrase)> {
        let name = self.goal_text().trim_end().replace('\n', "/");
        let sentence = match name.starts_with(char::is_alphabetic) {
            true => Phrase::new(format!("tiles.goals.{name}")),
            false => Phrase::new("tiles.goals.other").with("rows", name.replace('/', " / ")),
        };
        Some((name, sentence))
    }

    fn explain(&self, push: &Push) -> Phrase {
        Phrase::new("tiles.example")
            .with("move", self.write_move(push))
            .with("tile", push.tile.to_string())
            .with("direction", push.direction.phrase())
    }

    fn key(&self, pushes: &[Push]) -> Vec<Phrase> {
        let Some(first) = pushes.first() else { return Vec::new() };
        [self.explain(first)]
            .into_iter()
            .chain(Direction::key(self.notation, String::from))
            .collect()
    }
}
