//! Generates traffic puzzles in which every car is needed.
//!
//! A *layout* is a list of cars and walls, with the target first and the walls last. Its *cluster*
//! is all the positions that it can reach, and its puzzle starts from the one that is farthest from
//! being solved. [`farthest_start`] looks for a layout whose puzzle has the wanted length, by hill
//! climbing. This file tells it how to make a layout, how to change one, and how to tidy one up.
//!
//! A seed must keep giving the same levels, so the order of the random draws must not change.

mod insight;
mod layout;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::model::{Car, TOY_SIDE, Traffic};
use crate::kinds::shared::{Cluster, SlidingPuzzle, farthest_start, remove_random_pieces};
use crate::puzzle::{
    AnyState, Candidate, Constraints, Direction, Extent, Generator, GeneratorRng, Insight,
    Notation, hash, sum,
};
use crate::search::Meter;
use layout::{LONGEST_LANE, MOST_CARS, MoveTables, Piece, TARGET, cells_of, offset_of};

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (TOY_SIDE, TOY_SIDE),
    sides: 4..=LONGEST_LANE,
    most_walls: 4,
    piece_sets: &[],
    goals: &[],
    ready_lengths,
    attempt: |constraints, aim, rng, meter| {
        farthest_start(TrafficGenerator::new(constraints), constraints, aim, rng, meter)
    },
};

const TOY_AREA: usize = TOY_SIDE * TOY_SIDE;

/// The vehicles that a layout may have beside its target, as one letter for each.
#[derive(Clone, Copy)]
struct Labels {
    cars: &'static str,
    lorries: &'static str,
}

/// The vehicles in the toy's box.
const TOY_LABELS: Labels = Labels { cars: "abcdefghijk", lorries: "opqr" };

/// The vehicles for a board with more cells than the toy's.
const LARGE_BOARD_LABELS: Labels = Labels { cars: "abcdefghijklmn", lorries: "opqrstuvw" };

/// A change to a layout, as the numbers of pieces that it takes away and adds.
struct Mutation {
    removed: usize,
    added: usize,
}

/// The mutations to draw from. One is listed twice, which makes it twice as likely.
const MUTATIONS: [Mutation; 6] = [
    Mutation { removed: 0, added: 1 },
    Mutation { removed: 1, added: 1 },
    Mutation { removed: 1, added: 1 },
    Mutation { removed: 1, added: 2 },
    Mutation { removed: 2, added: 1 },
    Mutation { removed: 2, added: 2 },
];

/// The lengths to draw a new piece's from: three cars for each lorry.
const LENGTHS: &[usize] = &[2, 2, 2, 3];

/// The lengths to draw from where walls are wanted. A wall has the length 1.
const LENGTHS_WITH_WALLS: &[usize] = &[2, 2, 2, 3, 1];

/// The number of random pieces to try before the board counts as full.
const PLACING_TRIES: usize = 60;

/// On the toy's board, a tight puzzle's layers have at most so many positions for each of its moves.
const TIGHT_LAYER_PER_MOVE: usize = 6;

/// The largest cluster while a layout is tidied up. Without its needless cars, a layout reaches far
/// more positions than it did with them.
const MOST_POSITIONS_TO_FINISH: usize = 300_000;

/// Two layouts of at least this many pieces are too alike if only one piece differs.
const FEWEST_PIECES_FOR_FAMILY: usize = 10;

/// The lengths of solution that are worth playing and quick to find, by the board's area.
fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..20 => 3..=6,
        20..25 => 3..=9,
        25..30 => 4..=15,
        30..36 => 4..=25,
        _ => 4..=44,
    })
}

/// The hashes for [`Candidate::family`]: one for the layout without each of its pieces in turn, and
/// one for the whole layout.
///
/// Hard puzzles are rare, so climbs often end in the same one with a single car changed. Two such
/// layouts share the hash in which that car is left out.
fn family_hashes(layout: &[Piece]) -> Vec<u64> {
    if layout.len() < FEWEST_PIECES_FOR_FAMILY {
        return Vec::new();
    }
    let whole = sum(layout.iter().map(piece_hash));
    let mut hashes: Vec<_> =
        layout.iter().map(|piece| whole.wrapping_sub(piece_hash(piece))).collect();
    hashes.push(whole);
    hashes
}

/// A hash of what no move changes about a piece.
fn piece_hash(piece: &Piece) -> u64 {
    let fixed_offset = piece.is_wall().then_some(piece.offset);
    hash((piece.is_vertical, piece.lane, piece.length, fixed_offset))
}

struct TrafficGenerator {
    extent: Extent,
    /// The most walls in a layout. Unless it is 0, a puzzle must keep at least one.
    most_walls: usize,
    labels: Labels,
    /// Whether the puzzles should need an insight.
    is_curated: bool,
}

impl TrafficGenerator {
    fn new(constraints: &Constraints) -> Self {
        let extent = constraints.extent(&GENERATOR);
        let labels = if extent.area() <= TOY_AREA { TOY_LABELS } else { LARGE_BOARD_LABELS };
        Self { extent, most_walls: constraints.walls, labels, is_curated: constraints.is_curated }
    }

    /// Adds a random car, lorry or wall, if it finds room for one.
    fn add_piece(&self, layout: &mut Vec<Piece>, rng: &mut GeneratorRng) {
        let occupied = cells_of(layout);
        for _ in 0..PLACING_TRIES {
            let new = self.random_piece(rng);
            if new.cells() & occupied == 0 && self.may_add(layout, new) {
                layout.push(new);
                // With the pieces in one order, a cluster has the same start however it was found.
                layout[TARGET + 1..].sort_by_key(|piece| (piece.is_wall(), *piece));
                return;
            }
        }
    }

    /// A piece anywhere on the board.
    fn random_piece(&self, rng: &mut GeneratorRng) -> Piece {
        let lengths = if self.most_walls > 0 { LENGTHS_WITH_WALLS } else { LENGTHS };
        let length = lengths[rng.random_range(..lengths.len())];
        let is_vertical = length > 1 && rng.random();

        let Extent { rows, columns } = self.extent;
        let (lanes, lane_length) = if is_vertical { (columns, rows) } else { (rows, columns) };
        let lane = rng.random_range(..lanes);
        let offset = rng.random_range(..=lane_length - length);
        Piece { is_vertical, lane, offset, length }
    }

    /// Whether a piece that overlaps no other may join the layout.
    fn may_add(&self, layout: &[Piece], new: Piece) -> bool {
        if layout.len() >= MOST_CARS || new.shares_lane_with(layout[TARGET]) {
            return false;
        }
        let others = &layout[TARGET + 1..];

        let available = match new.length {
            1 => self.most_walls,
            2 => self.labels.cars.len(),
            _ => self.labels.lorries.len(),
        };
        let used = others.iter().filter(|other| other.length == new.length).count();

        // Cars that fill their lane could never move, and would be a wall in disguise.
        let in_lane = others.iter().filter(|other| other.shares_lane_with(new));
        let filled_cells: usize = in_lane.map(|other| other.length).sum();
        used < available && filled_cells + new.length < new.lane_length(self.extent)
    }

    /// Takes away each car and wall without which the solution still has `length` moves. Returns
    /// `None` if a search has to give up.
    fn remove_needless_pieces(
        &self,
        layout: &mut Vec<Piece>,
        length: u32,
        cluster: &mut Cluster<u64>,
        meter: &mut Meter,
    ) -> Option<()> {
        for index in (TARGET + 1..layout.len()).rev() {
            let mut without = layout.clone();
            without.remove(index);
            let (tables, start) = self.moves(&without);
            if cluster.distance(&tables, start, MOST_POSITIONS_TO_FINISH, meter)? == length {
                *layout = without;
            }
        }
        Some(())
    }

    /// Makes a level of a layout. Cars and lorries get their letters in reading order.
    fn level(&self, layout: &[Piece]) -> AnyState {
        let (walls, mut vehicles): (Vec<Piece>, Vec<Piece>) =
            layout.iter().partition(|piece| piece.is_wall());
        vehicles.sort_by_key(|piece| piece.first_cell());

        let mut car_letters = self.labels.cars.chars();
        let mut lorry_letters = self.labels.lorries.chars();
        let mut cars = Vec::with_capacity(vehicles.len());
        for piece in &vehicles {
            let is_target = *piece == layout[TARGET];
            let letter = if is_target {
                Some('x')
            } else if piece.length == 2 {
                car_letters.next()
            } else {
                lorry_letters.next()
            };
            cars.push(Car {
                label: letter.expect("a layout has no more vehicles than there are labels").into(),
                forward: if piece.is_vertical { Direction::Down } else { Direction::Right },
                lane: piece.lane,
                length: piece.length,
                is_target,
            });
        }

        let traffic = Traffic {
            extent: self.extent,
            walls: walls.iter().map(|wall| wall.first_cell()).collect(),
            cars,
            exit: Direction::Right,
            notation: Notation::default(),
            case_matters: false,
        };
        let offsets = vehicles.iter().map(|piece| Some(piece.offset as u8)).collect();
        AnyState::new(traffic, offsets)
    }
}

impl SlidingPuzzle for TrafficGenerator {
    type Piece = Piece;
    type Moves = MoveTables;

    const RESTART_AFTER: u32 = 3000;

    const MOST_POSITIONS: usize = 10_000;

    fn tight_layer(&self, aim: u32) -> usize {
        let moves = aim.max(Insight::FEWEST_MOVES) as usize;
        // More cars can move at once on a larger board.
        let looseness = 1 + self.extent.area().saturating_sub(TOY_AREA) / TOY_SIDE;
        moves.saturating_mul(TIGHT_LAYER_PER_MOVE * looseness)
    }

    fn is_routine(tables: &MoveTables, start: u64, length: u32) -> bool {
        length >= Insight::FEWEST_MOVES && tables.is_routine(start)
    }

    /// The target stands at the right end of the middle row, or of the upper of two middle rows.
    fn solved_layout(&self, rng: &mut GeneratorRng) -> Vec<Piece> {
        let Extent { rows, columns } = self.extent;
        let target =
            Piece { is_vertical: false, lane: (rows - 1) / 2, offset: columns - 2, length: 2 };

        let mut layout = vec![target];
        let pieces = rng.random_range(..=self.extent.area() / 2);
        for _ in 0..pieces {
            self.add_piece(&mut layout, rng);
        }
        layout
    }

    fn mutate(&self, layout: &mut Vec<Piece>, rng: &mut GeneratorRng) {
        let mutation = MUTATIONS.choose(rng).expect("there are mutations");
        remove_random_pieces(layout, mutation.removed, rng);
        for _ in 0..mutation.added {
            self.add_piece(layout, rng);
        }
    }

    fn piece_hash(piece: &Piece) -> u64 {
        piece_hash(piece)
    }

    fn moves(&self, layout: &[Piece]) -> (MoveTables, u64) {
        MoveTables::new(self.extent, layout)
    }

    fn moved(layout: &[Piece], position: u64) -> Vec<Piece> {
        let mut moved = layout.to_vec();
        for (index, piece) in moved.iter_mut().enumerate() {
            if !piece.is_wall() {
                piece.offset = offset_of(position, index);
            }
        }
        moved
    }

    fn finish(
        &self,
        layout: &[Piece],
        cluster: &mut Cluster<u64>,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let mut layout = layout.to_vec();
        let mut length_before = None;
        // With a car gone there may be a farther position, and from there another needless car.
        loop {
            let (tables, position) = self.moves(&layout);
            let (farthest, length) =
                cluster.farthest(&tables, position, MOST_POSITIONS_TO_FINISH, meter)?;
            // If the start is still as far as any, each car that is left is known to be needed. A
            // plain pack must start where released versions did, and so cannot take this shortcut.
            let is_settled = self.is_curated && length_before == Some(length);
            let start = if is_settled { position } else { farthest };

            // The curator would turn a routine puzzle down later. Refusing it now lets the climb go
            // on to a neighbour, which is a better bet than a new climb.
            if self.is_curated && Self::is_routine(&tables, start, length) {
                return None;
            }

            layout = Self::moved(&layout, start);
            let pieces_before = layout.len();
            if !is_settled {
                self.remove_needless_pieces(&mut layout, length, cluster, meter)?;
            }

            let lacks_wall = self.most_walls > 0 && !layout.iter().any(|piece| piece.is_wall());
            if lacks_wall {
                return None;
            }
            if layout.len() == pieces_before {
                let family = family_hashes(&layout);
                return Some(Candidate { state: self.level(&layout), length, family });
            }
            length_before = Some(length);
        }
    }
}
