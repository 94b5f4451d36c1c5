//! Positions packed into a few words, and their moves, on bitboards.

use super::bitboard::Bitboard;
use super::model::Anchors;
use super::tray::{Place, Tray};
use crate::puzzle::{Cell, Direction, Metric};
use crate::search::{Field, Flow, Key, ones};

/// Stands for a placement that there is not.
const NOWHERE: u16 = u16::MAX;

struct Placement<const BOARD: usize> {
    covered: Bitboard<BOARD>,
    /// The placement one cell on in each direction.
    next: [u16; 4],
    /// For each direction, the cells that the piece would enter, in one word of the bitboard. That
    /// tells at little cost of most pieces that they cannot move.
    entered: [u64; 4],
    word: usize,
}

impl<const BOARD: usize> Placement<BOARD> {
    /// A bit for each direction that may be open.
    #[inline(always)]
    fn open_ways(&self, others: &Bitboard<BOARD>) -> u64 {
        let others = others.0[self.word % BOARD];
        (0..4).fold(0, |ways, way| ways | u64::from(self.entered[way] & others == 0) << way)
    }

    #[inline(always)]
    fn may_move(&self, others: &Bitboard<BOARD>) -> bool {
        let [up, right, down, left] = self.entered.map(|cells| cells & others.0[self.word % BOARD]);
        up.min(right).min(down.min(left)) == 0
    }
}

/// Where a position has one of its pieces.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    field: Field,
    pub class: usize,
    /// Among the pieces of its class.
    index: usize,
    /// The number of its class's first placement, among those of all classes.
    first: usize,
}

pub(super) struct Packing<'a, const BOARD: usize, const WORDS: usize> {
    pub tray: &'a Tray<'a>,
    pub metric: Metric,
    /// Class after class.
    slots: Vec<Slot>,
    first_slots: Vec<usize>,
    placements: Vec<Placement<BOARD>>,
}

impl<'a, const BOARD: usize, const WORDS: usize> Packing<'a, BOARD, WORDS> {
    /// The memory that it will take.
    pub fn bytes(tray: &Tray) -> usize {
        let placements: usize = tray.classes.iter().map(|class| class.anchors.len()).sum();
        placements * (size_of::<Placement<BOARD>>() + size_of::<Cell>())
    }

    pub fn new(tray: &'a Tray<'a>, metric: Metric) -> Self {
        let count = tray.classes.iter().map(|class| class.anchors.len()).sum();
        let (mut slots, mut placements) = (Vec::new(), Vec::with_capacity(count));
        for (class, own) in tray.classes.iter().enumerate() {
            let first = placements.len();
            let fields = own.fields.iter().enumerate();
            slots.extend(fields.map(|(index, &field)| Slot { field, class, index, first }));
            let covers =
                Vec::from_iter((0..own.anchors.len()).map(|at| Self::of(tray, (class, at))));
            for (anchor, &covered) in own.anchors.iter().zip(&covers) {
                let next = Direction::ALL.map(|way| own.placement_at(anchor.moved(way, 1)));
                let word = covered.0.iter().position(|word| *word != 0).unwrap_or(0);
                let entered = |to: usize| covers[to].0[word] & !covered.0[word];
                placements.push(Placement {
                    covered,
                    next: next.map(|to| to.map_or(NOWHERE, |to| to as u16)),
                    entered: next.map(|to| to.map_or(u64::MAX, entered)),
                    word,
                });
            }
        }
        let first_slots = (0..slots.len()).filter(|nth| slots[*nth].index == 0).collect();
        Self { tray, metric, slots, first_slots, placements }
    }

    fn of(tray: &Tray, place: Place) -> Bitboard<BOARD> {
        Bitboard::of(tray.bits_of(tray.cells(place)))
    }

    pub fn key(&self, at: &Anchors) -> Key<WORDS> {
        self.tray.classes.iter().fold(Key::ZERO, |key, class| {
            let placements = class.pieces.iter().filter_map(|piece| class.placement_at(at[*piece]));
            key.with_all_sorted(&class.fields, placements)
        })
    }

    /// The anchor that a piece leaves between two positions, and the one that it reaches.
    pub fn hop(&self, before: &Key<WORDS>, after: &Key<WORDS>) -> Option<(Cell, Cell)> {
        self.tray.classes.iter().find_map(|class| {
            let (left, reached) = before.change_in(after, &class.fields)?;
            Some((class.anchors[left], class.anchors[reached]))
        })
    }

    /// The number of each piece's placement, among those of all classes.
    #[inline]
    pub fn placements(&self, state: &Key<WORDS>) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|slot| slot.first + state.get(slot.field))
    }

    /// Each piece with its cells.
    #[inline]
    pub fn standing(&self, state: &Key<WORDS>) -> impl Iterator<Item = (&Slot, &Bitboard<BOARD>)> {
        let covered = |slot: &Slot| &self.placements[slot.first + state.get(slot.field)].covered;
        self.slots.iter().map(move |slot| (slot, covered(slot)))
    }

    /// This and the next are kept out of line, where their loops have registers enough.
    #[inline(never)]
    fn occupied(&self, state: &Key<WORDS>) -> Bitboard<BOARD> {
        self.standing(state).fold(Bitboard::NONE, |all, (_, cells)| all | *cells)
    }

    /// A bit for each slot whose piece may have a move. A branch would go either way at random.
    #[inline(never)]
    fn movable(&self, state: &Key<WORDS>, slots: &[Slot], occupied: &Bitboard<BOARD>) -> u64 {
        slots.iter().rev().fold(0, |movable, slot| {
            let from = &self.placements[slot.first + state.get(slot.field)];
            movable << 1 | u64::from(from.may_move(occupied))
        })
    }

    /// The bit of a piece in a set of slots. Pieces past the 32nd have none.
    #[inline]
    pub fn bit(&self, class: usize, index: usize) -> u32 {
        1_u32.unbounded_shl((self.first_slots[class] + index) as u32)
    }

    /// Visits each position one move on, with the class and the new index of the piece that has
    /// moved. The pieces in the `resting` slots stay where they are.
    #[inline(always)]
    pub fn moves(
        &self,
        state: &Key<WORDS>,
        mut resting: u32,
        mut visit: impl FnMut(Key<WORDS>, usize, usize) -> Flow,
    ) -> Flow {
        let occupied = self.occupied(state);
        let mut frontier = [[0_u16; 64]; BOARD];
        let frontier = frontier.as_flattened_mut();
        for slots in self.slots.chunks(64) {
            let movable = self.movable(state, slots, &occupied);
            for slot in
                ones(movable & !u64::from(std::mem::take(&mut resting))).map(|nth| &slots[nth])
            {
                let (placements, start) = (&self.placements[slot.first..], state.get(slot.field));
                let fields = &self.tray.classes[slot.class].fields[..];
                let others = occupied ^ placements[start].covered;
                let (mut reached, mut from, mut waiting) = (Bitboard::<BOARD>::NONE, start, 0);
                reached.insert(start);
                let mut ways = placements[from].open_ways(&others);
                loop {
                    for way in ones(ways) {
                        let mut to = placements[from].next[way % 4];
                        while to != NOWHERE
                            && !placements[usize::from(to)].covered.meets(&others)
                            && reached.insert(to.into())
                        {
                            let (next, index) = state.sorting_in(fields, slot.index, to.into());
                            visit(next, slot.class, index)?;
                            // A move may turn corners, a slide goes on straight, and a step ends.
                            if self.metric == Metric::Moves {
                                let onward = placements[usize::from(to)].open_ways(&others)
                                    & !(1 << (way ^ 2));
                                frontier[waiting] = to << 4 | onward as u16;
                                waiting += usize::from(onward != 0);
                            }
                            if self.metric != Metric::Slides {
                                break;
                            }
                            to = placements[usize::from(to)].next[way % 4];
                        }
                    }
                    let Some(rest) = waiting.checked_sub(1) else { break };
                    (from, ways, waiting) =
                        ((frontier[rest] >> 4).into(), (frontier[rest] & 15).into(), rest);
                }
            }
        }
        Ok(())
    }
}
