//! A packed form of a group's placement, for boards of up to 16 places.
//!
//! A *placement* is the *set* of places that a group's tiles occupy, and the *order* of the group's
//! members when the board is read row by row. In this form it can follow a move with a few shifts,
//! and gives its rank, which is its index in the group's table, with three small look-ups.

use std::ops::Range;
use std::sync::OnceLock;

use super::index::{BIT_COUNT, MAX_GROUP_SIZE, Rank, rank_of_set};

/// The most places of a board on which placements can be packed.
pub const MAX_PACKED_PLACES: usize = 16;

/// The number of all sets of places on such a board.
const SET_COUNT: usize = 1 << MAX_PACKED_PLACES;

/// The bits that hold one member.
const MEMBER_BITS: u32 = 3;
const MEMBER_MASK: u32 = (1 << MEMBER_BITS) - 1;

/// An order is ranked in two halves of up to this many members, since a table of whole orders would
/// be too large.
const MEMBERS_PER_HALF: usize = MAX_GROUP_SIZE / 2;
const HALF_BITS: u32 = MEMBERS_PER_HALF as u32 * MEMBER_BITS;
const HALF_VALUES: usize = 1 << HALF_BITS;

/// For each half of an order and each value of its bits, what the half adds to the order's rank.
type HalfRanks = [[u16; HALF_VALUES]; 2];

/// The places and the order of one group's tiles.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// The members in reading order, from the lowest bits up.
    members: u32,
    /// A bit for each place that a member occupies.
    set: u16,
}

impl Placement {
    /// Adds `member` on a `place` that comes after all those so far.
    pub fn push(&mut self, place: usize, member: u8) {
        self.members |= u32::from(member) << (self.set.count_ones() * MEMBER_BITS);
        self.set |= 1 << place;
    }

    /// Returns the placement after the member on the place `from` has moved to the free place `to`.
    #[inline]
    #[must_use]
    pub fn moved(self, from: u8, to: u8) -> Self {
        let set = self.set ^ (1 << from) ^ (1 << to);
        let old_shift = member_shift(self.set, from);
        let new_shift = member_shift(set, to);
        let member = (self.members >> old_shift) & MEMBER_MASK;

        // Take the member out of the order, and close up those after it.
        let before_old = (1 << old_shift) - 1;
        let others = (self.members & before_old) | ((self.members >> MEMBER_BITS) & !before_old);

        // Open a space at its new position, and put it there.
        let before_new = (1 << new_shift) - 1;
        let members =
            (others & before_new) | (member << new_shift) | ((others & !before_new) << MEMBER_BITS);
        Self { members, set }
    }
}

/// Returns the position in [`Placement::members`] of the member on `place`, in bits.
#[inline]
fn member_shift(set: u16, place: u8) -> u32 {
    let [low, high] = (set & ((1 << place) - 1)).to_le_bytes();
    let members_before = BIT_COUNT[usize::from(low)] + BIT_COUNT[usize::from(high)];
    u32::from(members_before) * MEMBER_BITS
}

/// Ranks the placements of groups of one size, by looking their parts up.
pub struct Ranker {
    /// The rank of each set of places, indexed by its bit mask.
    set_ranks: &'static [u16; SET_COUNT],
    half_ranks: &'static HalfRanks,
}

impl Ranker {
    /// Returns the ranker for groups of `group_size` tiles. Its tables are made on first use, and
    /// are then kept for as long as the program runs.
    pub fn new(group_size: usize) -> Self {
        static SET_RANKS: OnceLock<Vec<u16>> = OnceLock::new();
        static HALF_RANKS: [OnceLock<Box<HalfRanks>>; MAX_GROUP_SIZE] =
            [const { OnceLock::new() }; MAX_GROUP_SIZE];

        let set_ranks = SET_RANKS.get_or_init(all_set_ranks);
        Self {
            set_ranks: set_ranks.first_chunk().expect("a rank for each set"),
            half_ranks: HALF_RANKS[group_size - 1].get_or_init(|| all_half_ranks(group_size)),
        }
    }

    #[inline]
    pub fn rank(&self, placement: Placement) -> Rank {
        let first_half = placement.members as usize % HALF_VALUES;
        let second_half = (placement.members >> HALF_BITS) as usize % HALF_VALUES;
        let order = self.half_ranks[0][first_half] + self.half_ranks[1][second_half];
        Rank { set: self.set_ranks[usize::from(placement.set)].into(), order: order.into() }
    }
}

/// Ranks every set of places. A set that is too large for any group gets 0.
fn all_set_ranks() -> Vec<u16> {
    let rank = |set: u32| {
        if set.count_ones() as usize <= MAX_GROUP_SIZE { rank_of_set(set) as u16 } else { 0 }
    };
    (0..SET_COUNT as u32).map(rank).collect()
}

fn all_half_ranks(group_size: usize) -> Box<HalfRanks> {
    let ranks_of_half = |half| std::array::from_fn(|bits| half_rank(group_size, half, bits as u32));
    Box::new([0, 1].map(ranks_of_half))
}

/// Returns what one half of an order adds to its rank. `half` is 0 or 1, and `bits` holds its
/// members.
///
/// The rank is a Lehmer code, which has a digit for each member: the number of larger members that
/// come before it. In the first half those can simply be counted. In the second half they are all
/// the larger members of the group, less those that come after it. So neither half needs the other.
fn half_rank(group_size: usize, half: usize, bits: u32) -> u16 {
    let member_at = |index: usize| {
        let shift = (index % MEMBERS_PER_HALF) as u32 * MEMBER_BITS;
        ((bits >> shift) & MEMBER_MASK) as usize
    };

    let first_index = half * MEMBERS_PER_HALF;
    let mut rank = 0;
    for index in first_index..group_size.min(first_index + MEMBERS_PER_HALF) {
        let member = member_at(index);
        let larger_among =
            |indices: Range<usize>| indices.filter(|other| member_at(*other) > member).count();
        let digit = if half == 0 {
            larger_among(0..index)
        } else {
            // This saturates only for bits that are no part of any real order.
            group_size.saturating_sub(1 + member + larger_among(index + 1..group_size))
        };
        let digit_weight: usize = (index + 2..=group_size).product();
        rank += digit * digit_weight;
    }
    rank as u16
}
