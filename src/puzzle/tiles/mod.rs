//! The 15-puzzle and any other rectangle of numbered tiles with one gap.

mod batches;
mod by_hand;
mod form;
mod generator;
mod goals;
mod patterns;
mod picture;
mod read;
mod solver;
mod space;
mod table;

use super::geometry::{Cell, Direction, Extent};
use super::{Heuristic, Kind, Method, Metric, Phrase, Rules, Solutions, TypedMove, View};
use crate::search::{Meter, Outcome};

pub(super) static KIND: Kind = Kind {
    name: "tiles",
    aliases: &["fifteen"],
    keys: &["board", "goal"],
    metrics: &[Metric::Moves],
    heuristics: &[Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Tables],
    has_moves: true,
    grades: [12, 20, 28, 38],
    example: "kind: tiles\nboard: 1 0 3/4 2 5/7 8 6",
    read: read::read,
    generator: generator::GENERATOR,
};

/// A tile's number. They run from 1, with none left out.
type Tile = u16;
const GAP: Tile = 0;

/// The tile on each cell, in reading order.
type Order = Vec<Tile>;

#[derive(Debug, Clone)]
struct Tiles {
    extent: Extent,
    goal: Order,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Push {
    tile: Tile,
    /// The way that the tile goes.
    direction: Direction,
}

/// For each tile and the gap, its place in the order.
fn places(order: &[Tile]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    for (place, tile) in order.iter().enumerate() {
        places[usize::from(*tile)] = place;
    }
    places
}

impl Tiles {
    fn cell_of(&self, order: &[Tile], tile: Tile) -> Cell {
        self.extent.cell(
            order.iter().position(|other| *other == tile).expect("every tile is on the board"),
        )
    }

    /// The moves that take the gap along these places, the first of which is where it stands.
    fn pushes(&self, from: &Order, gaps: &[usize]) -> Vec<Push> {
        let mut order = from.clone();
        let push = |pair: &[usize]| {
            order.swap(pair[0], pair[1]);
            let direction = self.extent.cell(pair[1]).direction_to(self.extent.cell(pair[0]));
            Push { tile: order[pair[0]], direction: direction.expect("the gap moves one cell") }
        };
        gaps.windows(2).map(push).collect()
    }
}

impl Rules for Tiles {
    type Position = Order;
    type Move = Push;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn is_solved(&self, at: &Order, _: Metric) -> bool {
        *at == self.goal
    }

    fn play(&self, at: &Order, push: &Push) -> Result<Order, String> {
        let Push { tile, direction } = *push;
        match self.cell_of(at, tile).direction_to(self.cell_of(at, GAP)) {
            None => Err(format!("tile {tile} is not beside the gap")),
            Some(open) if open != direction => {
                Err(format!("tile {tile} can only move {}, into the gap", open.name()))
            }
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

    fn choices(&self, at: &Order, _: Metric) -> Vec<Push> {
        let gap = self.cell_of(at, GAP);
        let push = |side: Direction| {
            Some(Push {
                tile: at[self.extent.index(gap.moved(side, 1))?],
                direction: side.opposite(),
            })
        };
        Direction::ALL.into_iter().filter_map(push).collect()
    }

    fn read_move(&self, at: &Order, typed: &TypedMove) -> Result<Push, String> {
        let direction = typed.text.chars().next_back().and_then(Direction::from_letter);
        let parts = direction.and_then(|direction| {
            Some((typed.text[..typed.text.len() - 1].parse().ok()?, direction))
        });
        let (tile, direction): (Tile, _) =
            parts.ok_or("a move is a tile and the way that it goes (u, d, l or r), as in 5d")?;
        if tile == GAP || usize::from(tile) >= at.len() {
            return Err(format!("there is no tile {tile} on this board"));
        }
        Ok(Push { tile, direction })
    }

    fn write_move(&self, push: &Push) -> String {
        format!("{}{}", push.tile, push.direction.letter())
    }

    fn cost(&self, _: &Push, _: Metric) -> u32 {
        1
    }

    fn obstacle(&self, at: &Order) -> Option<Phrase> {
        goals::obstacle(self.extent, at, &self.goal)
    }

    fn advice(&self, at: &Order, _: &mut Meter) -> Vec<Phrase> {
        goals::advice(self.extent, at)
    }

    fn search(&self, from: &Order, method: &Method, meter: &mut Meter) -> Outcome<Solutions<Push>> {
        solver::search(self, from, method, meter).map(|gaps| self.pushes(from, &gaps).into())
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![Phrase::new("tiles.goal")]
    }

    fn explain(&self, push: &Push) -> Phrase {
        Phrase::new("tiles.example")
            .with("move", self.write_move(push))
            .with("tile", push.tile.to_string())
            .with("direction", push.direction.phrase())
    }

    fn key(&self, pushes: &[Push]) -> Vec<Phrase> {
        let Some(first) = pushes.first() else { return Vec::new() };
        vec![self.explain(first), Direction::key(String::from), Phrase::new("tiles.diagrams")]
    }
}
