//! Why tiles are moved, and how much insight that takes.

use std::collections::BTreeMap;
use std::ops::Range;

use super::model::{GAP, Permutation, Push, Tile, Tiles, places};
use crate::kinds::shared::{reason, watch};
use crate::message::Phrase;
use crate::puzzle::{Assess, Cell, Effect, Explain, Insight, Links, Plan, Purpose};

/// So much that only a very short stage is joined to its neighbour.
const LINE_WORTH: f64 = 2.0;

fn name(tile: Tile) -> Phrase {
    Phrase::new("tiles.tile").with("tile", tile.to_string())
}

/// For each tile the index of its last move, which in a solution takes it to its place for good.
fn last_moves(plan: &Plan<Tiles>) -> Vec<Option<usize>> {
    let mut last = vec![None; plan.rules.goal.len()];
    for (index, push) in plan.moves.iter().enumerate().filter(|_| plan.is_solved) {
        last[usize::from(push.tile)] = Some(index);
    }
    last
}

/// The moves before the last that finish a row or a column for good, each with that aim.
fn finished_lines(plan: &Plan<Tiles>) -> BTreeMap<usize, Phrase> {
    let (goal, columns, last) = (&plan.rules.goal, plan.rules.extent.columns, last_moves(plan));
    let down = (0..columns).map(|column| {
        ("tiles.aim.column", column, goal[column..].iter().step_by(columns).copied().collect())
    });
    let across =
        goal.chunks(columns).enumerate().map(|(row, all)| ("tiles.aim.row", row, all.to_vec()));
    let finished = |(key, line, tiles): (&str, usize, Vec<Tile>)| {
        let index = tiles.iter().filter_map(|tile| last[usize::from(*tile)]).max()?;
        let aim = Phrase::new(key).with("number", (line + 1).to_string());
        (!tiles.contains(&GAP) && !plan.is_solved_by(index)).then_some((index, aim))
    };
    down.chain(across).filter_map(finished).collect()
}

impl Explain for Tiles {
    /// That the gap is here.
    type Condition = Cell;

    fn effect(&self, before: &Permutation, push: &Push) -> Effect<Cell> {
        let [from, to] = [push.tile, GAP].map(|tile| vec![self.cell_of(before, tile)]);
        Effect { piece: Some(push.tile.into()), needs: to.clone(), adds: from, deletes: to }
    }

    fn reasons(plan: &Plan<Self>, links: &Links) -> Vec<Phrase> {
        let (tiles, last) = (plan.rules, last_moves(plan));
        let name_at = |index: usize| name(plan.moves[index].tile);
        let of_move = |(index, purpose): (usize, &Purpose)| {
            let Some(next) = purpose.enabled() else { return reason(index, *purpose, name_at) };
            let tile = plan.moves[index].tile;
            let home = tiles.cell_of(&tiles.goal, tile);
            let [before, after] =
                [index, index + 1].map(|at| tiles.cell_of(plan.positions[at], tile).distance(home));
            let key = match last[usize::from(tile)] {
                Some(last) if last == index => "tiles.why.home",
                _ if after == 0 => "tiles.why.for-now",
                _ if after < before => "tiles.why.nearer",
                _ => "tiles.why.aside",
            };
            Phrase::new(key).with("piece", name_at(next))
        };
        links.purposes.iter().enumerate().map(of_move).collect()
    }

    /// Finished rows and columns, or if there are none, single tiles.
    fn milestones(plan: &Plan<Self>, _: &Links) -> Vec<Option<f64>> {
        let (lines, mut worths) = (finished_lines(plan), vec![None; plan.moves.len()]);
        lines.keys().for_each(|index| worths[*index] = Some(LINE_WORTH));
        if lines.is_empty() {
            last_moves(plan).into_iter().flatten().for_each(|index| worths[index] = Some(0.0));
        }
        worths
    }

    fn aims(plan: &Plan<Self>, _: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        let mut lines = finished_lines(plan);
        let aim = |stage: &Range<usize>| {
            let last = stage.end - 1;
            let about = |key| Phrase::new(key).with("piece", name(plan.moves[last].tile));
            lines.remove(&last).unwrap_or_else(|| match plan.is_solved {
                true if plan.is_solved_by(last) => Phrase::new("tiles.aim.all"),
                true => about("tiles.aim.tile"),
                false => about("explain.aim.move"),
            })
        };
        stages.iter().map(aim).collect()
    }

    fn key_piece(plan: &Plan<Self>, _: &Links) -> Option<Phrase> {
        let mut counts = BTreeMap::<Tile, usize>::new();
        plan.moves.iter().for_each(|push| *counts.entry(push.tile).or_default() += 1);
        let (tile, moves) = counts.into_iter().rev().max_by_key(|(_, moves)| *moves)?;
        Some(watch(name(tile), moves))
    }
}

impl Assess for Tiles {
    /// The goal looks as far as the Manhattan distance.
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        let (extent, homes) = (solution.rules.extent, places(&solution.rules.goal));
        let distance = |at: &Permutation| {
            let tiles = extent.cells().zip(at).filter(|(_, tile)| **tile != GAP);
            tiles.map(|(cell, tile)| cell.distance(extent.cell(homes[usize::from(*tile)]))).sum()
        };
        Some(Insight::of_detours(solution, distance))
    }
}
