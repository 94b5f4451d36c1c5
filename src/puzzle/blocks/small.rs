//! A small tray, such as Klotski's, in one word.
//!
//! A *spot* is a family of like pieces at one anchor. Each spot has a bit, family after family and
//! in reading order, which is the order in which the general space tries the pieces. So both give
//! the same answer.

use std::hash::{Hash, Hasher};

use super::{Anchors, Blocks, Cell, Direction, Metric};
use crate::search::{self, Meter, Outcome, Plan, Space, Strategy, ones};

/// For each move, the anchor that a piece leaves and the one that it reaches. None if the tray
/// does not fit into a word, or if only the general search can say how many positions it has.
pub(super) fn search(
    blocks: &Blocks,
    families: &[Vec<usize>],
    from: &Anchors,
    metric: Metric,
    meter: &mut Meter,
) -> Option<Outcome<Vec<(Cell, Cell)>>> {
    let tray = SmallTray::new(blocks, families, from, metric)?;
    let outcome =
        meter.apart(|meter| search::search(&tray, &Plan::default(), Strategy::Bfs, meter));
    if matches!(outcome, Outcome::Exhausted) && tray.is_symmetric {
        return None;
    }
    let anchor = |spots: u64| tray.anchors[spots.trailing_zeros() as usize];
    let hop =
        |pair: &[Twins]| (anchor(pair[0].own & !pair[1].own), anchor(pair[1].own & !pair[0].own));
    Some(outcome.map(|way| way.windows(2).map(hop).collect()))
}

/// The spots of a position and of its mirror image, which is equally far from the goal. The two
/// count as one state, and the search goes on from whichever it meets first. That loses no first
/// shortest way: if the image of a position on it came earlier, so would the image of its rest.
#[derive(Clone, Copy)]
struct Twins {
    own: u64,
    image: u64,
}

impl PartialEq for Twins {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.own.min(self.image) == other.own.min(other.image)
    }
}

impl Eq for Twins {}

impl Hash for Twins {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.own.min(self.image));
    }
}

/// Every field is a set of spots.
#[derive(Clone, Copy, Default)]
struct Spot {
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

struct SmallTray {
    spots: [Spot; 64],
    anchors: Vec<Cell>,
    /// For each direction, the spots with no spot beyond them.
    last: [u64; 4],
    goals: Vec<u64>,
    metric: Metric,
    start: u64,
    is_symmetric: bool,
}

impl SmallTray {
    fn new(
        blocks: &Blocks,
        families: &[Vec<usize>],
        from: &Anchors,
        metric: Metric,
    ) -> Option<Self> {
        let extent = Some(blocks.extent).filter(|extent| extent.area() <= 64)?;
        let piece = |family: usize| &blocks.pieces[families[family][0]];
        let places: Vec<(usize, Cell)> = (0..families.len())
            .flat_map(|family| extent.cells().map(move |anchor| (family, anchor)))
            .filter(|(family, anchor)| blocks.has_room(piece(*family), *anchor))
            .collect();
        if places.len() > 64 {
            return None;
        }
        let those = |test: &dyn Fn(usize) -> bool| -> u64 {
            (0..places.len()).filter(|spot| test(*spot)).map(|spot| 1 << spot).sum()
        };
        let bit = |place: (usize, Cell)| {
            places.iter().position(|it| *it == place).map(|spot| 1_u64 << spot)
        };
        let standing = |piece: usize, anchor: Cell| {
            bit((families.iter().position(|family| family.contains(&piece))?, anchor))
        };
        let covers = |change: &dyn Fn(Cell) -> Cell| -> Vec<u64> {
            let cells = |&(family, anchor): &(usize, Cell)| {
                piece(family)
                    .cells(anchor)
                    .filter_map(|cell| extent.index(change(cell)))
                    .map(|cell| 1 << cell)
                    .sum::<u64>()
            };
            places.iter().map(cells).collect()
        };

        let covered = covers(&|cell| cell);
        let shifted = Direction::ALL.map(|direction| covers(&|cell| cell.moved(direction, 1)));
        let mut spots = [Spot::default(); 64];
        for (index, (spot, &(family, anchor))) in spots.iter_mut().zip(&places).enumerate() {
            spot.next = Direction::ALL.map(|way| bit((family, anchor.moved(way, 1))).unwrap_or(0));
            spot.around = spot.next.iter().sum();
            spot.overlapping = those(&|other| covered[other] & covered[index] != 0);
            spot.stops = shifted.each_ref().map(|shifted| {
                those(&|other| shifted[other] & !covered[other] & covered[index] != 0)
            });
            spot.image = 1 << index;
        }
        let goal = |goal: &Vec<(usize, Cell)>| {
            goal.iter().try_fold(0, |all, (piece, anchor)| Some(all | standing(*piece, *anchor)?))
        };
        let mut tray = Self {
            spots,
            anchors: places.iter().map(|(_, anchor)| *anchor).collect(),
            last: [0, 1, 2, 3].map(|way| those(&|spot| spots[spot].next[way] == 0)),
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
        tray.is_symmetric = mirrors.iter().any(|mirrored| {
            let image = |spot: usize| {
                those(&|other| {
                    places[other].0 == places[spot].0 && covered[other] == mirrored[spot]
                })
            };
            tray.adopt_mirror(&(0..places.len()).map(image).collect::<Vec<_>>())
        });
        Some(tray)
    }

    /// Takes a mirror if every spot has an image, and the image of every goal is a goal.
    fn adopt_mirror(&mut self, images: &[u64]) -> bool {
        let is_kept = |goal: &u64| self.goals.contains(&ones(*goal).map(|spot| images[spot]).sum());
        let is_symmetry = !images.contains(&0) && self.goals.iter().all(is_kept);
        if is_symmetry {
            self.spots.iter_mut().zip(images).for_each(|(spot, image)| spot.image = *image);
        }
        is_symmetry
    }

    /// The spot of the lowest bit.
    #[inline]
    fn spot(&self, bits: u64) -> &Spot {
        &self.spots[bits.trailing_zeros() as usize % 64]
    }

    /// Appends the moves of the pieces on some of a state's spots.
    #[inline]
    fn moves_of(&self, state: &Twins, pieces: u64, out: &mut Vec<Twins>) {
        // The spots that one piece or more overlap, and those that two or more do.
        let (mut once, mut twice, mut stopped) = (0, 0, self.last);
        for spot in ones(state.own).map(|spot| &self.spots[spot % 64]) {
            twice |= once & spot.overlapping;
            once |= spot.overlapping;
            stopped = std::array::from_fn(|way| stopped[way] | spot.stops[way]);
        }
        let stuck = stopped.iter().fold(u64::MAX, |all, stopped| all & stopped);
        for piece in ones(pieces & !stuck).map(|spot| 1 << spot) {
            let left = self.spot(piece);
            let mut free = !(twice | (once & !left.overlapping) | piece);
            let moved = |to: u64| Twins {
                own: state.own ^ piece ^ to,
                image: state.image ^ left.image ^ self.spot(to).image,
            };
            if self.metric != Metric::Moves {
                let reach = if self.metric == Metric::Steps { 1 } else { usize::MAX };
                for way in 0..4 {
                    let on =
                        |from: &u64| Some(self.spot(*from).next[way] & free).filter(|to| *to != 0);
                    out.extend(std::iter::successors(on(&piece), on).take(reach).map(moved));
                }
                continue;
            }
            // The newest stop is spread first, as in the general space.
            let (mut to_spread, mut count) = ([0_u8; 64], 0);
            let mut from = left;
            loop {
                let mut ways =
                    (0..4).map(|way| u64::from(from.next[way] & free != 0) << way).sum::<u64>();
                free &= !from.around;
                while ways != 0 {
                    let to = from.next[ways.trailing_zeros() as usize % 4];
                    ways &= ways - 1;
                    out.push(moved(to));
                    to_spread[count % 64] = to.trailing_zeros() as u8;
                    count += usize::from(self.spot(to).around & free != 0);
                }
                let Some(rest) = count.checked_sub(1) else { break };
                (from, count) = (&self.spots[usize::from(to_spread[rest % 64]) % 64], rest);
            }
        }
    }
}

impl Space for SmallTray {
    type State = Twins;

    fn start(&self) -> Twins {
        Twins { own: self.start, image: ones(self.start).map(|spot| self.spots[spot].image).sum() }
    }

    #[inline]
    fn is_goal(&self, state: &Twins) -> bool {
        self.goals.iter().any(|goal| goal & !state.own == 0)
    }

    fn successors(&self, state: &Twins, out: &mut Vec<Twins>) {
        self.moves_of(state, state.own, out);
    }

    /// Two moves of one piece in a row are one move.
    #[inline]
    fn fresh_successors(&self, state: &Twins, parent: &Twins, out: &mut Vec<Twins>) {
        let rested = if self.metric == Metric::Moves { parent.own } else { u64::MAX };
        self.moves_of(state, state.own & rested, out);
    }

    fn estimate(&self, _: &Twins) -> u32 {
        0
    }
}
