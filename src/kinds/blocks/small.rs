//! A small tray, such as Klotski's, in one word.
//!
//! A *placement* is a class of like pieces at one anchor. Each placement has a bit, class after
//! class and in reading order, which is the order in which the general space tries the pieces. So
//! both give the same answer.

use std::hash::{Hash, Hasher};

use super::model::{Anchors, Blocks};
use super::tray::classes;
use crate::puzzle::{Cell, Direction, Metric};
use crate::search::{self, Meter, Outcome, SearchConfig, StateSpace, Strategy, Successors, ones};

/// For each move, the anchor that a piece leaves and the one that it reaches. None if the tray
/// does not fit into a word, or if only the general search can say how many positions it has.
pub(super) fn search(
    blocks: &Blocks,
    from: &Anchors,
    metric: Metric,
    meter: &mut Meter,
) -> Option<Outcome<Vec<(Cell, Cell)>>> {
    let space = SmallBlockSpace::new(blocks, &classes(blocks), from, metric)?;
    let outcome = meter
        .scoped(|meter| search::search(&space, &SearchConfig::default(), Strategy::Bfs, meter));
    if matches!(outcome, Outcome::Exhausted) && space.is_symmetric {
        return None;
    }
    let anchor = |placements: u64| space.anchors[placements.trailing_zeros() as usize];
    let hop = |pair: &[MirrorPair]| {
        (anchor(pair[0].own & !pair[1].own), anchor(pair[1].own & !pair[0].own))
    };
    Some(outcome.map(|path| path.windows(2).map(hop).collect()))
}

/// Symmetry reduction: the placements of a position and of its mirror image, which is equally far
/// from the goal. The two count as one state, and the search goes on from whichever it meets first.
/// That loses no first shortest path: if the image of a position on it came earlier, so would the
/// image of its rest.
#[derive(Clone, Copy)]
struct MirrorPair {
    own: u64,
    image: u64,
}

impl PartialEq for MirrorPair {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.own.min(self.image) == other.own.min(other.image)
    }
}

impl Eq for MirrorPair {}

impl Hash for MirrorPair {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.own.min(self.image));
    }
}

/// Every field is a set of placements.
#[derive(Clone, Copy, Default)]
struct Placement {
    /// The one a cell on in each direction, if there is one.
    next: [u64; 4],
    /// All four of those.
    around: u64,
    /// Those that share a cell with it.
    overlapping: u64,
    /// For each direction, those that a piece here keeps from going a cell that way.
    stops: [u64; 4],
    /// Its mirror image, or itself on a tray without symmetry.
    image: u64,
}

struct SmallBlockSpace {
    placements: [Placement; 64],
    anchors: Vec<Cell>,
    /// For each direction, the placements with no placement beyond them.
    last: [u64; 4],
    goals: Vec<u64>,
    metric: Metric,
    start: u64,
    is_symmetric: bool,
}

impl SmallBlockSpace {
    fn new(
        blocks: &Blocks,
        classes: &[Vec<usize>],
        from: &Anchors,
        metric: Metric,
    ) -> Option<Self> {
        let extent = Some(blocks.extent).filter(|extent| extent.area() <= 64)?;
        let piece = |class: usize| &blocks.pieces[classes[class][0]];
        let places: Vec<(usize, Cell)> = (0..classes.len())
            .flat_map(|class| extent.cells().map(move |anchor| (class, anchor)))
            .filter(|(class, anchor)| blocks.has_room(piece(*class), *anchor))
            .collect();
        // Here a place of a goal is one placement, which a named piece of its shape would not have.
        let has_named_taker = |model: &usize| {
            (0..from.len())
                .any(|piece| blocks.pieces[piece].is_named && blocks.will_do(piece, *model))
        };
        if places.len() > 64 || blocks.models().iter().any(has_named_taker) {
            return None;
        }
        let those = |test: &dyn Fn(usize) -> bool| -> u64 {
            (0..places.len())
                .filter(|placement| test(*placement))
                .map(|placement| 1 << placement)
                .sum()
        };
        let bit = |place: (usize, Cell)| {
            places.iter().position(|it| *it == place).map(|placement| 1_u64 << placement)
        };
        let standing = |piece: usize, anchor: Cell| {
            bit((classes.iter().position(|class| class.contains(&piece))?, anchor))
        };
        let covers = |change: &dyn Fn(Cell) -> Cell| -> Vec<u64> {
            let cells = |&(class, anchor): &(usize, Cell)| {
                piece(class)
                    .cells(anchor)
                    .filter_map(|cell| extent.index(change(cell)))
                    .map(|cell| 1 << cell)
                    .sum::<u64>()
            };
            places.iter().map(cells).collect()
        };

        let covered = covers(&|cell| cell);
        let shifted = Direction::ALL.map(|direction| covers(&|cell| cell.moved(direction, 1)));
        let mut placements = [Placement::default(); 64];
        for (index, (placement, &(class, anchor))) in placements.iter_mut().zip(&places).enumerate()
        {
            placement.next = Direction::ALL
                .map(|direction| bit((class, anchor.moved(direction, 1))).unwrap_or(0));
            placement.around = placement.next.iter().sum();
            placement.overlapping = those(&|other| covered[other] & covered[index] != 0);
            placement.stops = shifted.each_ref().map(|shifted| {
                those(&|other| shifted[other] & !covered[other] & covered[index] != 0)
            });
            placement.image = 1 << index;
        }
        let goal = |goal: &Vec<(usize, Cell)>| {
            goal.iter().try_fold(0, |all, (piece, anchor)| Some(all | standing(*piece, *anchor)?))
        };
        let mut space = Self {
            placements,
            anchors: places.iter().map(|(_, anchor)| *anchor).collect(),
            last: [0, 1, 2, 3]
                .map(|direction| those(&|placement| placements[placement].next[direction] == 0)),
            goals: blocks.goals.iter().filter_map(goal).collect(),
            metric,
            start: from
                .iter()
                .enumerate()
                .map(|(piece, anchor)| standing(piece, *anchor))
                .sum::<Option<_>>()?,
            is_symmetric: false,
        };

        let flipped = |at: i32, count: usize| count - 1 - at as usize;
        let mirrors = [
            covers(&|cell| Cell::new(cell.row as usize, flipped(cell.column, extent.columns))),
            covers(&|cell| Cell::new(flipped(cell.row, extent.rows), cell.column as usize)),
        ];
        space.is_symmetric = mirrors.iter().any(|mirrored| {
            let image = |placement: usize| {
                those(&|other| {
                    places[other].0 == places[placement].0 && covered[other] == mirrored[placement]
                })
            };
            space.adopt_mirror(&(0..places.len()).map(image).collect::<Vec<_>>())
        });
        Some(space)
    }

    /// Takes a mirror if every placement has an image, and the image of every goal is a goal.
    fn adopt_mirror(&mut self, images: &[u64]) -> bool {
        let is_kept =
            |goal: &u64| self.goals.contains(&ones(*goal).map(|placement| images[placement]).sum());
        let is_symmetry = !images.contains(&0) && self.goals.iter().all(is_kept);
        if is_symmetry {
            self.placements
                .iter_mut()
                .zip(images)
                .for_each(|(placement, image)| placement.image = *image);
        }
        is_symmetry
    }

    /// The placement of the lowest bit.
    #[inline]
    fn placement(&self, bits: u64) -> &Placement {
        &self.placements[bits.trailing_zeros() as usize % 64]
    }

    /// Appends the moves of the pieces on some of a state's placements.
    #[inline]
    fn moves_of(&self, state: &MirrorPair, pieces: u64, out: &mut Successors<MirrorPair>) {
        // The placements that one piece or more overlap, and those that two or more do.
        let (mut once, mut twice, mut stopped) = (0, 0, self.last);
        for placement in ones(state.own).map(|placement| &self.placements[placement % 64]) {
            twice |= once & placement.overlapping;
            once |= placement.overlapping;
            stopped =
                std::array::from_fn(|direction| stopped[direction] | placement.stops[direction]);
        }
        let stuck = stopped.iter().fold(u64::MAX, |all, stopped| all & stopped);
        for piece in ones(pieces & !stuck).map(|placement| 1 << placement) {
            let left = self.placement(piece);
            let mut free = !(twice | (once & !left.overlapping) | piece);
            let moved = |to: u64| MirrorPair {
                own: state.own ^ piece ^ to,
                image: state.image ^ left.image ^ self.placement(to).image,
            };
            if self.metric != Metric::Moves {
                let reach = if self.metric == Metric::Steps { 1 } else { usize::MAX };
                for direction in 0..4 {
                    let on = |from: &u64| {
                        Some(self.placement(*from).next[direction] & free).filter(|to| *to != 0)
                    };
                    out.extend(std::iter::successors(on(&piece), on).take(reach).map(moved));
                }
                continue;
            }
            // A flood fill, newest stop first, as in the general space.
            let (mut frontier, mut count) = ([0_u8; 64], 0);
            let mut from = left;
            loop {
                let mut directions = (0..4)
                    .map(|direction| u64::from(from.next[direction] & free != 0) << direction)
                    .sum::<u64>();
                free &= !from.around;
                while directions != 0 {
                    let to = from.next[directions.trailing_zeros() as usize % 4];
                    directions &= directions - 1;
                    out.push(moved(to));
                    frontier[count % 64] = to.trailing_zeros() as u8;
                    count += usize::from(self.placement(to).around & free != 0);
                }
                let Some(rest) = count.checked_sub(1) else { break };
                (from, count) = (&self.placements[usize::from(frontier[rest % 64]) % 64], rest);
            }
        }
    }
}

impl StateSpace for SmallBlockSpace {
    type State = MirrorPair;

    fn start(&self) -> MirrorPair {
        MirrorPair {
            own: self.start,
            image: ones(self.start).map(|placement| self.placements[placement].image).sum(),
        }
    }

    #[inline]
    fn is_goal(&self, state: &MirrorPair) -> bool {
        self.goals.iter().any(|goal| goal & !state.own == 0)
    }

    fn successors(&self, state: &MirrorPair, out: &mut Successors<MirrorPair>) {
        self.moves_of(state, state.own, out);
    }

    /// Two moves of one piece in a row are one move.
    #[inline]
    fn pruned_successors(
        &self,
        state: &MirrorPair,
        parent: &MirrorPair,
        out: &mut Successors<MirrorPair>,
    ) {
        let rested = if self.metric == Metric::Moves { parent.own } else { u64::MAX };
        self.moves_of(state, state.own & rested, out);
    }

    fn heuristic(&self, _: &MirrorPair) -> u32 {
        0
    }
}
