//! The rules of sliding tiles, and the notation of their moves.
//!
//! A move slides a tile that is beside the gap into the gap. It is written as the tile's number and
//! its direction, so `5d` moves tile 5 down.

use super::model::{GAP, Permutation, Push, Tile, Tiles, place_of};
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
        let Some(towards_gap) = self.cell_of(at, tile).direction_to(self.cell_of(at, GAP)) else {
            return Err(Phrase::new("tiles.refused.far").with("tile", tile.to_string()));
        };
        if direction != towards_gap {
            return Err(Phrase::new("tiles.refused.direction")
                .with("tile", tile.to_string())
                .with("direction", towards_gap.phrase()));
        }

        let mut after = at.clone();
        after.swap(place_of(at, tile), place_of(at, GAP));
        Ok(after)
    }

    fn candidate_moves(&self, at: &Permutation, _: Metric) -> impl IntoIterator<Item = Push> {
        let gap = self.cell_of(at, GAP);
        let push_from = move |side: Direction| {
            let place = self.extent.index(gap.moved(side, 1))?;
            Some(Push { tile: at[place], direction: side.opposite() })
        };
        Direction::ALL.into_iter().filter_map(push_from)
    }

    fn read_move(&self, at: &Permutation, typed: &TypedMove) -> Result<Push, Phrase> {
        let bad_notation = || Phrase::new("tiles.refused.notation");
        let (number, direction) = Direction::split_off(typed.text).ok_or_else(bad_notation)?;
        let tile: Tile = number.parse().map_err(|_| bad_notation())?;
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
        solver::search(self, from, method, meter)
            .map(|gap_path| self.pushes(from, &gap_path).into())
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![Phrase::new("tiles.goal")]
    }

    fn named_goal(&self) -> Option<(String, Phrase)> {
        let name = goals::on_one_line(&self.goal_text());
        let is_named_goal = name.starts_with(char::is_alphabetic);
        let sentence = if is_named_goal {
            Phrase::new(format!("tiles.goals.{name}"))
        } else {
            Phrase::new("tiles.goals.other").with("rows", name.replace('/', " / "))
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
        let mut key = vec![self.explain(first)];
        key.extend(Direction::key(self.notation, String::from));
        key
    }
}
