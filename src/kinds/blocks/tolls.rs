//! A guess at how hard it is for a piece to get through the others. It proves nothing.

use super::bitboard::Bitboard;
use super::tray::Tray;
use crate::puzzle::{Cell, Direction};
use crate::search::Genes;

/// The distances from a piece's next step at which empty cells are counted.
const RADII: [usize; 6] = [1, 2, 3, 5, 7, 10];

/// One shortest way of a piece to its goal on an empty tray.
#[derive(Clone, Copy)]
pub(super) struct Route<const BOARD: usize> {
    /// The cells that it sweeps.
    first_step: Bitboard<BOARD>,
    two_steps: Bitboard<BOARD>,
    whole: Bitboard<BOARD>,
    /// How many empty cells its first step takes, and the cells within each radius of those.
    gaps: u32,
    around: [Bitboard<BOARD>; RADII.len()],
}

/// The cells of the pieces that may be in the way: of all, of those with two cells or more, and of
/// those with three or more.
pub(super) struct Crowd<const BOARD: usize>([Bitboard<BOARD>; 3]);

/// What each thing costs.
pub(super) struct Tolls {
    /// A cell of distance.
    pub step: u32,
    /// A covered cell in the first step, and in the first two.
    first_step: u32,
    two_steps: u32,
    /// A cell of the route in each part of the [`Crowd`].
    whole: [u32; 3],
    /// An empty cell that the next step needs, for each radius that lacks it.
    far_gap: u32,
}

impl<const BOARD: usize> Route<BOARD> {
    const NONE: Self = {
        let none = Bitboard::NONE;
        Self {
            first_step: none,
            two_steps: none,
            whole: none,
            gaps: 0,
            around: [none; RADII.len()],
        }
    };

    /// From each placement of a class, given their distances: across first, and up or down first.
    pub fn all(tray: &Tray, class: usize, distances: &[u32]) -> Vec<[Self; 2]> {
        let (own, mut routes) = (&tray.classes[class], vec![[Self::NONE; 2]; distances.len()]);
        let mut nearest_first = Vec::from_iter(0..distances.len());
        nearest_first.sort_by_key(|placement| distances[*placement]);
        for from in nearest_first {
            for (nth, is_across) in [true, false].into_iter().enumerate() {
                let step = |way: Direction| {
                    let to = own.placement_at(own.anchors[from].moved(way, 1))?;
                    (distances[to] < distances[from])
                        .then_some((way.is_horizontal() != is_across, to))
                };
                if let Some((_, to)) = Direction::ALL.into_iter().filter_map(step).min() {
                    routes[from][nth] = routes[to][nth].after_step(tray, class, from, to);
                }
            }
        }
        routes
    }

    /// The route that takes one step, and then this one.
    fn after_step(&self, tray: &Tray, class: usize, from: usize, to: usize) -> Self {
        let [own, first_step] =
            [from, to].map(|at| Bitboard::of(tray.bits_of(tray.cells((class, at)))));
        let mut seen = own;
        let unseen = |cells: &mut dyn Iterator<Item = Cell>, seen: &mut Bitboard<BOARD>| {
            Vec::from_iter(
                cells.filter(|cell| tray.bits_of([*cell].into_iter()).any(|bit| seen.insert(bit))),
            )
        };
        let (mut ring, mut radius) = (unseen(&mut tray.cells((class, to)), &mut seen), 0);
        let gaps = ring.len() as u32;
        let around = RADII.map(|wanted| {
            for _ in std::mem::replace(&mut radius, wanted)..wanted {
                let beside = |cell: &Cell| Direction::ALL.map(|way| cell.moved(way, 1));
                ring = unseen(&mut ring.iter().flat_map(beside), &mut seen);
            }
            seen ^ own
        });
        let (two_steps, whole) = (first_step | self.first_step, first_step | self.whole);
        Self { first_step, two_steps, whole, gaps, around }
    }
}

impl<const BOARD: usize> Crowd<BOARD> {
    /// Of pieces, each with its number of cells, or 0 if it is not in the way.
    #[inline]
    pub fn of(pieces: impl Iterator<Item = (usize, Bitboard<BOARD>)>) -> Self {
        let mut by_bulk = [Bitboard::NONE; 4];
        pieces.for_each(|(bulk, cells)| by_bulk[bulk.min(3)] = by_bulk[bulk.min(3)] | cells);
        let [_, small, middling, large] = by_bulk;
        Self([small | middling | large, middling | large, large])
    }
}

impl Tolls {
    pub fn drawn(genes: &mut Genes) -> Self {
        Self {
            step: genes.pick(&[16, 16, 32, 32, 64]),
            first_step: genes.pick(&[0, 4, 4, 8]),
            two_steps: genes.pick(&[0, 0, 2, 4]),
            whole: [
                genes.pick(&[0, 1, 2, 4]),
                genes.pick(&[0, 2, 2, 4, 8]),
                genes.pick(&[0, 0, 4, 4, 8]),
            ],
            far_gap: genes.pick(&[0, 0, 1, 1, 2]),
        }
    }

    #[inline]
    pub fn on<const BOARD: usize>(&self, route: &Route<BOARD>, Crowd(crowd): &Crowd<BOARD>) -> u32 {
        // Counting bits takes long on a processor that is not known to have the instruction.
        let toll =
            |price: u32, cells: Bitboard<BOARD>| if price == 0 { 0 } else { price * cells.len() };
        let lacking = |cells: &Bitboard<BOARD>| {
            route.gaps.saturating_sub((*cells ^ (*cells & crowd[0])).len())
        };
        let far_gaps = if self.far_gap == 0 { 0 } else { route.around.iter().map(lacking).sum() };
        toll(self.first_step, route.first_step & crowd[0])
            + toll(self.two_steps, route.two_steps & crowd[0])
            + (0..3).map(|part| toll(self.whole[part], route.whole & crowd[part])).sum::<u32>()
            + self.far_gap * far_gaps
    }
}
