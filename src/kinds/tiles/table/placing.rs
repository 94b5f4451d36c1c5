//! A group's placing on a board of up to 16 places, in a form that follows a move, and gives its
//! rank, in a few operations.

use std::sync::OnceLock;

use super::index::{BIT_COUNT, LARGEST_GROUP, Rank};

pub const MOST_PLACES: usize = 16;

const MEMBER_BITS: u32 = 3;
/// The bits of half of the largest group.
const HALF: u32 = 4 * MEMBER_BITS;

#[derive(Clone, Copy, Default)]
pub struct Placing {
    /// In reading order, from the lowest bits up.
    members: u32,
    set: u16,
}

impl Placing {
    /// Adds a member on a place after all those so far.
    pub fn push(&mut self, place: usize, member: u8) {
        self.members |= u32::from(member) << (self.set.count_ones() * MEMBER_BITS);
        self.set |= 1 << place;
    }

    #[inline]
    #[must_use]
    pub fn moved(self, from: u8, to: u8) -> Self {
        let shift_of = |set: u16, place: u8| {
            let [low, high] = (set & ((1 << place) - 1)).to_le_bytes();
            u32::from(BIT_COUNT[usize::from(low)] + BIT_COUNT[usize::from(high)]) * MEMBER_BITS
        };
        let set = self.set ^ (1 << from) ^ (1 << to);
        let (here, there) = (shift_of(self.set, from), shift_of(set, to));
        let member = self.members >> here & 7;
        let (below_here, below_there) = ((1 << here) - 1, (1 << there) - 1);
        let rest = (self.members & below_here) | (self.members >> MEMBER_BITS & !below_here);
        let members = (rest & below_there) | member << there | (rest & !below_there) << MEMBER_BITS;
        Self { members, set }
    }
}

/// Ranks by look-up, for groups of one size.
pub struct Ranker {
    sets: &'static [u16; 1 << MOST_PLACES],
    /// What each half of the members adds to the number of their order.
    halves: &'static [[u16; 1 << HALF]; 2],
}

impl Ranker {
    pub fn new(size: usize) -> Self {
        type Halves = Box<[[u16; 1 << HALF]; 2]>;
        static SETS: OnceLock<Vec<u16>> = OnceLock::new();
        static HALVES: [OnceLock<Halves>; LARGEST_GROUP] =
            [const { OnceLock::new() }; LARGEST_GROUP];
        let rank = |set: u32| {
            if set.count_ones() as usize <= LARGEST_GROUP { Rank::of_set(set) } else { 0 }
        };
        let sets = SETS.get_or_init(|| (0..1 << MOST_PLACES).map(|set| rank(set) as u16).collect());
        let half = |half| std::array::from_fn(|members| share_of_order(size, half, members));
        Self {
            sets: sets.first_chunk().expect("a rank for each set"),
            halves: HALVES[size - 1].get_or_init(|| Box::new([0, 1].map(half))),
        }
    }

    /// The numbers of the set and of the order.
    #[inline]
    pub fn rank(&self, placing: Placing) -> (usize, usize) {
        let half = |half: usize| {
            self.halves[half][(placing.members >> (half as u32 * HALF)) as usize % (1 << HALF)]
        };
        (self.sets[usize::from(placing.set)].into(), (half(0) + half(1)).into())
    }
}

/// The Lehmer code of an order has a digit for each member: how many larger ones come before it. In
/// the second half those are the larger ones that do not come after it, so each half stands alone.
fn share_of_order(size: usize, half: usize, members: usize) -> u16 {
    let member = |nth: usize| members >> (nth % 4 * MEMBER_BITS as usize) & 7;
    let share = |nth: usize| {
        let larger =
            |others: std::ops::Range<usize>| others.filter(|it| member(*it) > member(nth)).count();
        let digit = match half {
            0 => larger(0..nth),
            _ => size.saturating_sub(1 + member(nth) + larger(nth + 1..size)),
        };
        digit * (nth + 2..=size).product::<usize>()
    };
    (4 * half..size.min(4 * half + 4)).map(share).sum::<usize>() as u16
}
