//! How a pattern database is indexed: a perfect hash of a group's placing.
//!
//! A placing of a group is the *set* of places that its tiles hold, and their *order* when read row
//! by row. The set is ranked by the combinatorial number system, and the order by its Lehmer code.
//!
//! All placings of a set need an odd number of moves, or all an even one. So a table is a byte for
//! each set, with the fewest moves of any order, and then half a byte for each placing, with half
//! the moves beyond those.

use crate::search::ones;

pub(crate) const LARGEST_BOARD: usize = 32;

pub(crate) const LARGEST_GROUP: usize = 8;

pub(super) const LARGEST_HALF_BYTE: u8 = 15;

/// The number of ways to choose `k` of `n`, as `[n][k]`.
const CHOOSE: [[u32; 16]; LARGEST_BOARD + 1] = {
    let mut choose = [[0; 16]; LARGEST_BOARD + 1];
    let mut lookup = 0;
    while lookup < (LARGEST_BOARD + 1) * 16 {
        let (n, k) = (lookup / 16, lookup % 16);
        choose[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => choose[n - 1][k - 1] + choose[n - 1][k],
        };
        lookup += 1;
    }
    choose
};

/// Not every processor can count bits in one instruction.
pub(super) const BIT_COUNT: [u8; 256] = {
    let (mut counts, mut byte) = ([0; 256], 0);
    while byte < 256 {
        counts[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    counts
};

/// The numbers of a set and an order, worked out tile by tile in reading order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rank {
    set: u32,
    order: u16,
    count: u8,
    /// A bit for each member so far.
    members: u8,
}

impl Rank {
    #[inline]
    pub fn add(&mut self, place: usize, member: u8) {
        self.count += 1;
        self.set += CHOOSE[place][usize::from(self.count % 16)];
        self.order = self.order * u16::from(self.count)
            + u16::from(BIT_COUNT[usize::from(self.members >> member)]);
        self.members |= 1 << member;
    }

    /// The numbers of the set and of the order.
    #[inline]
    pub fn numbers(&self) -> (usize, usize) {
        (self.set as usize, self.order.into())
    }

    pub fn of_set(set: u32) -> usize {
        places_in(set).enumerate().map(|(nth, place)| CHOOSE[place][nth + 1] as usize).sum()
    }

    pub fn of_order(members: &[u8]) -> u16 {
        let mut rank = Self::default();
        members.iter().for_each(|member| rank.add(0, *member));
        rank.order
    }
}

pub(super) fn places_in(set: u32) -> impl Iterator<Item = usize> {
    ones(set.into())
}

/// The measures of the table for a group of some size.
pub struct TableShape {
    group: usize,
    pub sets: usize,
    pub orders: usize,
}

impl TableShape {
    pub fn new(area: usize, group: usize) -> Self {
        Self { group, sets: CHOOSE[area][group] as usize, orders: (1..=group).product() }
    }

    #[inline]
    pub fn row(&self) -> usize {
        self.orders.div_ceil(2)
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.sets * (1 + self.row())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    group: usize,
    row: usize,
    fewest: &'a [u8],
    rows: &'a [u8],
}

/// A look-up that has not yet touched the large part of its table.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    pair: &'a u8,
    shift: u8,
    fewest: u8,
}

impl<'a> Table<'a> {
    #[inline]
    pub fn new(shape: &TableShape, bytes: &'a [u8]) -> Self {
        let (fewest, rows) = bytes.split_at(shape.sets);
        Self { group: shape.group, row: shape.row(), fewest, rows }
    }

    /// The number of tiles in its group.
    pub fn group(&self) -> usize {
        self.group
    }

    #[inline]
    pub fn lookup(&self, (set, order): (usize, usize)) -> Lookup<'a> {
        let pair = &self.rows[set * self.row + order / 2];
        Lookup { pair, shift: order as u8 % 2 * 4, fewest: self.fewest[set] }
    }
}

impl Lookup<'_> {
    pub const NONE: Self = Self { pair: &0, shift: 0, fewest: 0 };

    #[inline]
    pub fn moves(&self) -> u8 {
        self.fewest.saturating_add(2 * (self.pair >> self.shift & LARGEST_HALF_BYTE))
    }
}
