//! Finds what is special to a solution of sliding tiles, for its hints.
//!
//! A tile's *home* is its place in the goal. Every move takes a tile one cell nearer home or one
//! cell further from it, and a move of the second sort is a *detour*.

use super::model::{GAP, Tile, Tiles, manhattan_distance, places_by_tile};
use crate::kinds::shared::{busiest, bystanders};
use crate::message::Phrase;
use crate::puzzle::{Fact, Plan};

/// A tile is far from home at this many cells.
const FAR: u32 = 3;

pub(super) fn tile_name(tile: Tile) -> Phrase {
    Phrase::name("tiles.tile", "tile", &tile.to_string(), false)
}

fn about_tile(key: &str, tile: Tile) -> Phrase {
    Phrase::new(key).with("piece", tile_name(tile))
}

/// Returns the facts, with the most telling first.
pub(super) fn facts(plan: &Plan<Tiles>) -> Vec<Fact<'static>> {
    let Tiles { extent, goal, .. } = plan.rules;
    let start = plan.positions[0];
    let tiles = || 1..goal.len() as Tile;

    // These lists are indexed by the tile's number.
    let mut move_counts = vec![0; goal.len()];
    let mut last_moves = vec![usize::MAX; goal.len()];
    for (index, push) in plan.moves.iter().enumerate() {
        move_counts[usize::from(push.tile)] += 1;
        last_moves[usize::from(push.tile)] = index;
    }
    let (places, homes) = (places_by_tile(start), places_by_tile(goal));
    let distance = |tile: Tile| {
        let tile = usize::from(tile);
        extent.cell(places[tile]).distance(extent.cell(homes[tile]))
    };
    let moves = |tile: Tile| move_counts[usize::from(tile)] > 0;

    let mut facts = Vec::new();
    if let Some(tile) = tiles().find(|&tile| distance(tile) == 0 && moves(tile)) {
        let text = about_tile("tiles.hints.leaves-home", tile);
        facts.push(Fact::shown(text).tallied_as("opener.leaves-home"));
    }

    let total_distance = manhattan_distance(*extent, start, goal);
    if manhattan_distance(*extent, plan.positions[1], goal) > total_distance {
        facts.push(Fact::shown(Phrase::new("tiles.hints.first-away")));
    }
    // Each detour takes one more move to make up for it.
    facts.push(match (plan.moves.len() - total_distance as usize) / 2 {
        0 => Fact::shown(Phrase::new("tiles.hints.direct")).tallied_as("opener.direct"),
        count => Fact::shown(
            Phrase::new("tiles.hints.detours").counting(count).with_number("count", count),
        ),
    });

    let idle = tiles().filter(|tile| !moves(*tile)).map(tile_name).collect();
    let farthest = tiles().map(distance).max().unwrap_or(0);
    let far_tiles: Vec<_> = tiles().filter(|tile| distance(*tile) == farthest).collect();
    let first_home = tiles().min_by_key(|tile| last_moves[usize::from(*tile)]).unwrap_or(GAP);
    let others = [
        bystanders(idle),
        busiest(&move_counts, &|tile| tile_name(tile as Tile)),
        (farthest >= FAR && far_tiles.len() == 1).then(|| {
            about_tile("tiles.hints.farthest", far_tiles[0]).with_number("count", farthest as usize)
        }),
        Some(about_tile("tiles.hints.first-home", first_home)),
        plan.moves.last().map(|push| about_tile("tiles.hints.last", push.tile)),
    ];
    facts.extend(others.into_iter().flatten().map(Fact::shown));
    facts.push(Fact::plain(about_tile("hints.opens", plan.moves[0].tile)));
    facts
}
