//! Explains a solution of sliding tiles: why each tile is moved, where the stages end, and how much
//! insight the puzzle takes.
//!
//! A *line* is a row or a column. A tile or a line is *finished* by the move after which it stays
//! as the goal has it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::facts::{self, tile_name};
use super::model::{GAP, Permutation, Push, Tile, Tiles, manhattan_distance};
use crate::kinds::shared::purpose_phrase;
use crate::message::Phrase;
use crate::puzzle::{Assess, Cell, Effect, Explain, Fact, Insight, Links, Plan, Purpose};

/// What finishing a line is worth as the end of a stage. It is so much that only a very short stage
/// is joined to its neighbour.
const LINE_WORTH: f64 = 2.0;

/// What finishing a single tile is worth as the end of a stage.
const TILE_WORTH: f64 = 0.0;

/// The most tiles that a caption has room to name.
const MOST_TILES_NAMED: usize = 3;

/// Returns, for each tile by its number, the index of the move that finishes it. That is its last
/// move. There is none for a tile that never moves, nor for any tile if the plan is no solution.
fn finishing_moves(plan: &Plan<Tiles>) -> Vec<Option<usize>> {
    let mut finishing = vec![None; plan.rules.goal.len()];
    if plan.is_solved {
        for (index, push) in plan.moves.iter().enumerate() {
            finishing[usize::from(push.tile)] = Some(index);
        }
    }
    finishing
}

/// Returns the indices of the moves that finish a line, each with the aim that names the line.
///
/// The lines through the gap's home are left out, and so is the last move of the solution. If a
/// move finishes both a row and a column, the row is named.
fn finished_lines(plan: &Plan<Tiles>) -> BTreeMap<usize, Phrase> {
    let goal = &plan.rules.goal;
    let columns = plan.rules.extent.columns;
    let finishing = finishing_moves(plan);

    let mut aims = BTreeMap::new();
    let mut add_line = |key: &str, line: usize, tiles: &[Tile]| {
        let last_move = tiles.iter().filter_map(|tile| finishing[usize::from(*tile)]).max();
        if let Some(index) = last_move
            && !tiles.contains(&GAP)
            && !plan.is_solved_by(index)
        {
            aims.insert(index, Phrase::new(key).with("number", (line + 1).to_string()));
        }
    };
    for column in 0..columns {
        let tiles: Vec<_> = goal[column..].iter().step_by(columns).copied().collect();
        add_line("tiles.aim.column", column, &tiles);
    }
    for (row, tiles) in goal.chunks(columns).enumerate() {
        add_line("tiles.aim.row", row, tiles);
    }
    aims
}

/// Returns the key of the sentence that says what the move at `index` does for its own tile.
/// `finishing` is the result of [`finishing_moves`].
fn progress_key(plan: &Plan<Tiles>, index: usize, finishing: &[Option<usize>]) -> &'static str {
    let tiles = plan.rules;
    let tile = plan.moves[index].tile;
    let home = tiles.cell_of(&tiles.goal, tile);
    let distance_before = tiles.cell_of(plan.positions[index], tile).distance(home);
    let distance_after = tiles.cell_of(plan.positions[index + 1], tile).distance(home);

    if finishing[usize::from(tile)] == Some(index) {
        "tiles.why.home"
    } else if distance_after == 0 {
        "tiles.why.for-now"
    } else if distance_after < distance_before {
        "tiles.why.nearer"
    } else {
        "tiles.why.aside"
    }
}

/// Returns the aim of a stage that finishes no line: the last tiles that it finishes, or else the
/// tile that gains most ground, or else its last move. `finishing` is from [`finishing_moves`].
fn aim_without_line(
    plan: &Plan<Tiles>,
    stage: &Range<usize>,
    finishing: &[Option<usize>],
) -> Phrase {
    let tiles = plan.rules;
    let last = stage.end - 1;
    let tile_at = |index: usize| plan.moves[index].tile;
    let about = |key: &str, index: usize| Phrase::new(key).with("piece", tile_name(tile_at(index)));

    let mut finished: Vec<_> = stage.clone().collect();
    finished.retain(|&index| finishing[usize::from(tile_at(index))] == Some(index));
    let finished = &finished[finished.len().saturating_sub(MOST_TILES_NAMED)..];
    if let [index] = *finished
        && !plan.is_solved_by(last)
    {
        return about("tiles.aim.tile", index);
    }
    let key = if plan.is_solved_by(last) { "tiles.aim.last" } else { "tiles.aim.tiles" };
    let names = finished.iter().map(|index| tile_name(tile_at(*index))).collect();
    if let Some(aim) = Phrase::listing(key, names) {
        return aim;
    }

    let gain = |index: &usize| {
        let [home, before, after] =
            [&tiles.goal, plan.positions[stage.start], plan.positions[stage.end]]
                .map(|order| tiles.cell_of(order, tile_at(*index)));
        before.distance(home).saturating_sub(after.distance(home))
    };
    match stage.clone().max_by_key(gain).filter(|index| gain(index) > 0) {
        Some(index) => about("tiles.aim.nearer", index),
        None if stage.end < plan.moves.len() && tile_at(stage.end) != tile_at(last) => {
            about("tiles.aim.aside", last).with("other", tile_name(tile_at(stage.end)))
        }
        None => about("explain.aim.move", last),
    }
}

impl Explain for Tiles {
    /// A cell stands for the condition that the gap is on it.
    type Condition = Cell;

    fn effect(&self, before: &Permutation, push: &Push) -> Effect<Cell> {
        let from = self.cell_of(before, push.tile);
        let to = self.cell_of(before, GAP);
        Effect {
            piece: Some(push.tile.into()),
            needs: vec![to],
            adds: vec![from],
            deletes: vec![to],
        }
    }

    fn reasons(plan: &Plan<Self>, links: &Links) -> Vec<Phrase> {
        let finishing = finishing_moves(plan);
        let name_at = |index: usize| tile_name(plan.moves[index].tile);
        let reason = |(index, purpose): (usize, &Purpose)| match purpose.enabled() {
            Some(next) => {
                Phrase::new(progress_key(plan, index, &finishing)).with("piece", name_at(next))
            }
            None => purpose_phrase(index, *purpose, name_at),
        };
        links.purposes.iter().enumerate().map(reason).collect()
    }

    /// A stage may end where a line is finished. If there is no such move, it may end where a
    /// single tile is finished.
    fn milestones(plan: &Plan<Self>, _: &Links) -> Vec<Option<f64>> {
        let mut worths = vec![None; plan.moves.len()];
        let lines = finished_lines(plan);
        if lines.is_empty() {
            for index in finishing_moves(plan).into_iter().flatten() {
                worths[index] = Some(TILE_WORTH);
            }
        } else {
            for index in lines.into_keys() {
                worths[index] = Some(LINE_WORTH);
            }
        }
        worths
    }

    fn aims(plan: &Plan<Self>, _: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        let lines = finished_lines(plan);
        let finishing = finishing_moves(plan);
        let aim = |stage: &Range<usize>| match lines.range(stage.clone()).next_back() {
            Some((_, line_aim)) if !plan.is_solved_by(stage.end - 1) => line_aim.clone(),
            _ => aim_without_line(plan, stage, &finishing),
        };
        stages.iter().map(aim).collect()
    }

    fn facts<'a>(plan: &Plan<'a, Self>) -> Vec<Fact<'a>> {
        facts::facts(plan)
    }

    fn opening(&self, at: &Permutation) -> Option<Phrase> {
        let is_astray = |(tile, wanted): &(&Tile, &Tile)| tile != wanted && **tile != GAP;
        let count = at.iter().zip(&self.goal).filter(is_astray).count();
        (count > 1).then(|| Phrase::new("tiles.aim.start").with_number("count", count))
    }
}

impl Assess for Tiles {
    /// A move takes insight if it raises the Manhattan distance, and so seems to lead away from the
    /// goal.
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        let tiles = solution.rules;
        let distance = |at: &Permutation| manhattan_distance(tiles.extent, at, &tiles.goal);
        Some(Insight::of_detours(solution, distance))
    }
}
