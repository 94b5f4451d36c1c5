//! Positions packed into a few words, and move generation on bitboards. This is the solver's inner
//! loop.
//!
//! A *class* is a set of interchangeable pieces, and a *placement* is a class at one anchor (see
//! `analysis.rs`). A packed position, or *state*, has one *slot* for each piece, which holds the
//! number of its placement. The slots of a class are kept sorted, so a piece may change its slot
//! when it moves.
//!
//! `BOARD` is the number of words in a bitboard, and `WORDS` is that in a state. A direction is an
//! index into [`Direction::ALL`]. Indices are taken `% 4` or `% BOARD` only to spare bounds checks.

use super::analysis::{PlacementId, TrayAnalysis};
use super::bitboard::Bitboard;
use super::hops::Hop;
use crate::kinds::blocks::model::Anchors;
use crate::puzzle::{Cell, Direction, Metric};
use crate::search::{Field, Key, LimitResult, ones};

/// The placement number that stands for "none".
const NO_PLACEMENT: u16 = u16::MAX;

/// What move generation needs to know about one placement.
struct Placement<const BOARD: usize> {
    /// The cells that a piece here covers.
    covered: Bitboard<BOARD>,
    /// For each direction, the placement one cell further on, or [`NO_PLACEMENT`].
    next: [u16; 4],
    /// For each direction, the cells that a step would newly cover, or all bits if there is no
    /// placement that way. Only the cells in the bitboard's word `word` are here. That is enough to
    /// rule out most steps cheaply, but a step that passes must still be checked against the whole
    /// bitboard.
    entered: [u64; 4],
    /// The first word of `covered` that has a bit set.
    word: usize,
}

impl<const BOARD: usize> Placement<BOARD> {
    /// A bit for each direction in which a step may be free of the `occupied` cells.
    #[inline(always)]
    fn open_directions(&self, occupied: &Bitboard<BOARD>) -> u64 {
        let occupied = occupied.words[self.word % BOARD];
        let mut directions = 0;
        for direction in 0..4 {
            directions |= u64::from(self.entered[direction] & occupied == 0) << direction;
        }
        directions
    }

    /// Whether any direction is [open](Self::open_directions), worked out without branches.
    #[inline(always)]
    fn may_move(&self, occupied: &Bitboard<BOARD>) -> bool {
        let occupied = occupied.words[self.word % BOARD];
        let [up, right, down, left] = self.entered.map(|cells| cells & occupied);
        up.min(right).min(down.min(left)) == 0
    }
}

/// The part of a state that holds one piece.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    field: Field,
    pub class: usize,
    /// The slot's index among those of its class.
    index: usize,
    /// Where the placements of its class begin in [`Packing::placements`].
    first_placement: usize,
}

/// The slot that a piece has after it has moved.
#[derive(Clone, Copy)]
pub(super) struct MovedPiece {
    pub class: usize,
    /// The slot's index among those of its class.
    pub index: usize,
}

/// An entry on the stack of the flood fill: a placement, and in the lowest four bits the directions
/// that are still to be tried from it. A class has at most 1024 placements, so both fit.
#[derive(Clone, Copy)]
struct StackEntry(u16);

impl StackEntry {
    #[inline(always)]
    fn new(placement: u16, directions: u64) -> Self {
        Self(placement << 4 | directions as u16)
    }

    #[inline(always)]
    fn placement(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline(always)]
    fn directions(self) -> u64 {
        u64::from(self.0 & 0b1111)
    }
}

/// The tables with which the positions of one tray are packed, and their moves generated.
pub(super) struct Packing<'a, const BOARD: usize, const WORDS: usize> {
    pub tray: &'a TrayAnalysis<'a>,
    pub metric: Metric,
    /// The slots of all classes, class after class.
    slots: Vec<Slot>,
    /// For each class, where its slots begin in `slots`.
    first_slots: Vec<usize>,
    /// The placements of all classes, class after class.
    placements: Vec<Placement<BOARD>>,
}

impl<'a, const BOARD: usize, const WORDS: usize> Packing<'a, BOARD, WORDS> {
    /// The memory that the tables for a tray will take, with the anchors that the analysis holds.
    pub fn bytes(tray: &TrayAnalysis) -> usize {
        placement_count(tray) * (size_of::<Placement<BOARD>>() + size_of::<Cell>())
    }

    pub fn new(tray: &'a TrayAnalysis<'a>, metric: Metric) -> Self {
        let mut slots = Vec::new();
        let mut first_slots = Vec::new();
        let mut placements = Vec::with_capacity(placement_count(tray));
        for class in 0..tray.classes.len() {
            first_slots.push(slots.len());
            for (index, &field) in tray.classes[class].fields.iter().enumerate() {
                slots.push(Slot { field, class, index, first_placement: placements.len() });
            }
            add_placements(&mut placements, tray, class);
        }
        Self { tray, metric, slots, first_slots, placements }
    }

    /// The state for a position.
    pub fn pack(&self, at: &Anchors) -> Key<WORDS> {
        let mut state = Key::ZERO;
        for class in &self.tray.classes {
            let placements = class.pieces.iter().filter_map(|piece| class.placement_at(at[*piece]));
            state = state.with_all_sorted(&class.fields, placements);
        }
        state
    }

    /// The hop that leads from one state to the next. It is `None` if they are the same.
    pub fn hop_between(&self, before: &Key<WORDS>, after: &Key<WORDS>) -> Option<Hop> {
        self.tray.classes.iter().find_map(|class| {
            let (left, reached) = before.change_in(after, &class.fields)?;
            Some(Hop { from: class.anchors[left], to: class.anchors[reached] })
        })
    }

    /// The placement of each piece, in a numbering that runs through all classes.
    #[inline]
    pub fn placement_numbers(&self, state: &Key<WORDS>) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|slot| slot.first_placement + state.get(slot.field))
    }

    /// The slot of each piece, with the cells that the piece covers.
    #[inline]
    pub fn pieces(&self, state: &Key<WORDS>) -> impl Iterator<Item = (&Slot, &Bitboard<BOARD>)> {
        self.slots.iter().map(move |slot| (slot, &self.placement_in(slot, state).covered))
    }

    /// The bit of a piece's slot in a set of slots, or 0 for any slot after the first 32.
    #[inline]
    pub fn slot_bit(&self, piece: MovedPiece) -> u32 {
        1_u32.unbounded_shl((self.first_slots[piece.class] + piece.index) as u32)
    }

    /// Visits each state that is one move away, until a visit fails. The pieces whose
    /// [bits](Self::slot_bit) are set in `skipped_slots` are not moved.
    #[inline(always)]
    pub fn for_each_move(
        &self,
        state: &Key<WORDS>,
        mut skipped_slots: u32,
        mut visit: impl FnMut(Key<WORDS>, MovedPiece) -> LimitResult,
    ) -> LimitResult {
        let occupied = self.occupied(state);
        // This has room for all placements of a class. Stable Rust has no array of length
        // `64 * BOARD`.
        let mut stack = [[StackEntry(0); 64]; BOARD];
        let stack = stack.as_flattened_mut();

        for slots in self.slots.chunks(64) {
            let movable = self.movable_slots(state, slots, &occupied) & !u64::from(skipped_slots);
            // Only slots of the first chunk can be skipped.
            skipped_slots = 0;
            for index in ones(movable) {
                self.for_each_move_of(&slots[index], state, &occupied, stack, &mut visit)?;
            }
        }
        Ok(())
    }

    /// Visits the moves of the piece in one slot.
    ///
    /// Under [`Metric::Steps`] the piece goes one cell in each direction, and under
    /// [`Metric::Slides`] it goes on in a straight line. Under [`Metric::Moves`] it may turn
    /// corners. That is a flood fill, which goes on from the placement that it has reached last.
    #[inline(always)]
    fn for_each_move_of(
        &self,
        slot: &Slot,
        state: &Key<WORDS>,
        occupied: &Bitboard<BOARD>,
        stack: &mut [StackEntry],
        visit: &mut impl FnMut(Key<WORDS>, MovedPiece) -> LimitResult,
    ) -> LimitResult {
        let placements = &self.placements[slot.first_placement..];
        let start = state.get(slot.field);
        let fields = &self.tray.classes[slot.class].fields[..];
        let others = *occupied ^ placements[start].covered;

        // This bitboard is a set of placements, and not of cells.
        let mut reached = Bitboard::<BOARD>::EMPTY;
        reached.insert(start);
        let mut stack_len = 0;
        let mut from = start;
        let mut directions = placements[from].open_directions(&others);
        loop {
            for direction in ones(directions) {
                let mut to = placements[from].next[direction % 4];
                while to != NO_PLACEMENT
                    && !placements[usize::from(to)].covered.intersects(&others)
                    && reached.insert(to.into())
                {
                    let (next_state, index) =
                        state.with_sorted_and_index(fields, slot.index, to.into());
                    visit(next_state, MovedPiece { class: slot.class, index })?;

                    if self.metric == Metric::Moves {
                        let backwards = 1 << (direction ^ 2);
                        let onward =
                            placements[usize::from(to)].open_directions(&others) & !backwards;
                        // This pushes without a branch: the entry only stays if it leads anywhere.
                        stack[stack_len] = StackEntry::new(to, onward);
                        stack_len += usize::from(onward != 0);
                    }
                    if self.metric != Metric::Slides {
                        break;
                    }
                    to = placements[usize::from(to)].next[direction % 4];
                }
            }

            if stack_len == 0 {
                return Ok(());
            }
            stack_len -= 1;
            from = stack[stack_len].placement();
            directions = stack[stack_len].directions();
        }
    }

    #[inline(always)]
    fn placement_in(&self, slot: &Slot, state: &Key<WORDS>) -> &Placement<BOARD> {
        &self.placements[slot.first_placement + state.get(slot.field)]
    }

    /// The cells that any piece covers. This is not inlined, so that its loop has enough registers.
    #[inline(never)]
    fn occupied(&self, state: &Key<WORDS>) -> Bitboard<BOARD> {
        self.pieces(state).fold(Bitboard::EMPTY, |occupied, (_, cells)| occupied | *cells)
    }

    /// A bit for each of up to 64 slots whose piece may have a move.
    ///
    /// It collects bits because a branch for each piece could not be predicted. It is not inlined,
    /// so that its loop has enough registers.
    #[inline(never)]
    fn movable_slots(&self, state: &Key<WORDS>, slots: &[Slot], occupied: &Bitboard<BOARD>) -> u64 {
        let mut movable = 0;
        for slot in slots.iter().rev() {
            movable = movable << 1 | u64::from(self.placement_in(slot, state).may_move(occupied));
        }
        movable
    }
}

fn placement_count(tray: &TrayAnalysis) -> usize {
    tray.classes.iter().map(|class| class.anchors.len()).sum()
}

/// Appends the placements of one class to `placements`.
fn add_placements<const BOARD: usize>(
    placements: &mut Vec<Placement<BOARD>>,
    tray: &TrayAnalysis,
    class: usize,
) {
    let anchors = &tray.classes[class].anchors;
    let bitboards: Vec<Bitboard<BOARD>> = (0..anchors.len())
        .map(|placement| tray.bitboard(PlacementId { class, placement }))
        .collect();

    for (anchor, &covered) in anchors.iter().zip(&bitboards) {
        let word = covered.words.iter().position(|word| *word != 0).unwrap_or(0);
        let mut next = [NO_PLACEMENT; 4];
        let mut entered = [u64::MAX; 4];
        for direction in Direction::ALL {
            if let Some(to) = tray.classes[class].placement_at(anchor.moved(direction, 1)) {
                next[direction as usize] = to as u16;
                entered[direction as usize] = bitboards[to].words[word] & !covered.words[word];
            }
        }
        placements.push(Placement { covered, next, entered, word });
    }
}
