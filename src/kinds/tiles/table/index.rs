//! The layout of a pattern database's table, and the perfect hash by which it is indexed.
//!
//! A *placement* of a group of tiles is the *set* of places that they occupy, and the *order* of
//! the group's members when the board is read row by row. Each is given a number, its *rank*: the
//! set by the
//! [combinatorial number system](https://en.wikipedia.org/wiki/Combinatorial_number_system), and
//! the order by its [Lehmer code](https://en.wikipedia.org/wiki/Lehmer_code).
//!
//! The placements of one set all need an odd number of moves, or all an even one. That lets an
//! entry fit in half a byte. A table starts with a byte for each set, its *base*, which is the
//! fewest moves of any of its orders. Then comes a row for each set, with half a byte for each
//! order. An entry `e` means `base + 2 * e` moves.

use crate::search::ones;

/// The most places of a board with tables. A set of places is a bit mask of this many bits.
pub(crate) const MAX_PLACES: usize = 32;

pub(crate) const MAX_GROUP_SIZE: usize = 8;

/// The bits of one entry.
pub(super) const ENTRY_BITS: u8 = 4;

/// The largest entry, which is also the mask of an entry's bits. A placement that needs still more
/// moves gets this entry too, which keeps the table a lower bound.
pub(super) const MAX_ENTRY: u8 = 15;

/// The length of a row of [`BINOMIALS`]. It is a power of two, so that an index is cheap to bound.
const BINOMIAL_COLUMNS: usize = 16;

/// Pascal's triangle: `BINOMIALS[n][k]` is the number of ways to choose `k` things of `n`.
const BINOMIALS: [[u32; BINOMIAL_COLUMNS]; MAX_PLACES + 1] = {
    let mut binomials = [[0; BINOMIAL_COLUMNS]; MAX_PLACES + 1];
    binomials[0][0] = 1;
    let mut n = 1;
    while n <= MAX_PLACES {
        binomials[n][0] = 1;
        let mut k = 1;
        while k < BINOMIAL_COLUMNS {
            binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    binomials
};

/// The number of one bits in each byte. Not every processor can count bits in one instruction.
pub(super) const BIT_COUNT: [u8; 256] = {
    let mut counts = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        counts[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    counts
};

/// The index of a placement in its table.
#[derive(Clone, Copy)]
pub(crate) struct Rank {
    /// The rank of the set of places, which chooses the row.
    pub set: usize,
    /// The rank of the order of the members, which chooses the entry in the row.
    pub order: usize,
}

/// Works out the [`Rank`] of a placement from its tiles, which are added in reading order.
#[derive(Clone, Copy, Default)]
pub(crate) struct RankBuilder {
    set: u32,
    order: u16,
    /// The number of tiles that have been added.
    count: u8,
    /// A bit for each member that has been added.
    members: u8,
}

impl RankBuilder {
    /// Adds the tile that is `member` of its group, on a `place` after all those so far.
    #[inline]
    pub fn add(&mut self, place: usize, member: u8) {
        self.count += 1;
        self.set += BINOMIALS[place][usize::from(self.count) % BINOMIAL_COLUMNS];

        // The member's digit in the Lehmer code is the number of larger members before it.
        let digit = BIT_COUNT[usize::from(self.members >> member)];
        self.order = self.order * u16::from(self.count) + u16::from(digit);
        self.members |= 1 << member;
    }

    #[inline]
    pub fn finish(&self) -> Rank {
        Rank { set: self.set as usize, order: self.order.into() }
    }
}

/// Returns the rank of a set of places among all sets of its size. Ranks follow the order of the
/// sets' bit masks, so `0b011`, `0b101` and `0b110` have the ranks 0, 1 and 2.
pub(super) fn rank_of_set(set: u32) -> usize {
    places_in(set).enumerate().map(|(index, place)| BINOMIALS[place][index + 1] as usize).sum()
}

/// Returns the rank of an order of members. The ascending order has the rank 0.
pub(super) fn rank_of_order(members: &[u8]) -> u16 {
    let mut rank = RankBuilder::default();
    for &member in members {
        // The place affects only the rank of the set.
        rank.add(0, member);
    }
    rank.order
}

/// Returns the places in a set, in reading order.
pub(super) fn places_in(set: u32) -> impl Iterator<Item = usize> {
    ones(set.into())
}

/// Returns the set of these places.
pub(super) fn set_of(places: impl IntoIterator<Item = usize>) -> u32 {
    places.into_iter().fold(0, |set, place| set | (1 << place))
}

/// The dimensions of the table for a group of some size.
pub struct TableShape {
    group_size: usize,
    /// The number of sets of places that the group can occupy.
    pub sets: usize,
    /// The number of orders of the group's members.
    pub orders: usize,
}

impl TableShape {
    /// Returns the shape for a group of `group_size` tiles on a board of `area` places.
    pub fn new(area: usize, group_size: usize) -> Self {
        let sets = BINOMIALS[area][group_size] as usize;
        let orders = (1..=group_size).product();
        Self { group_size, sets, orders }
    }

    /// Returns the bytes of one set's row of entries.
    #[inline]
    pub fn row_bytes(&self) -> usize {
        self.orders.div_ceil(2)
    }

    /// Returns the bytes of the whole table: a base and a row for each set.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.sets * (1 + self.row_bytes())
    }
}

/// A finished table.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    group_size: usize,
    row_bytes: usize,
    /// For each set, the fewest moves of any of its orders.
    bases: &'a [u8],
    /// The rows of all sets. An order of even rank is in the low half of its byte.
    rows: &'a [u8],
}

impl<'a> Table<'a> {
    #[inline]
    pub fn new(shape: &TableShape, bytes: &'a [u8]) -> Self {
        let (bases, rows) = bytes.split_at(shape.sets);
        Self { group_size: shape.group_size, row_bytes: shape.row_bytes(), bases, rows }
    }

    /// Returns the number of tiles in the table's group.
    pub fn group_size(&self) -> usize {
        self.group_size
    }

    /// Finds the entry of a placement, but does not read it yet.
    #[inline]
    pub fn lookup(&self, rank: Rank) -> Lookup<'a> {
        Lookup {
            byte: &self.rows[rank.set * self.row_bytes + rank.order / 2],
            shift: (rank.order as u8 % 2) * ENTRY_BITS,
            base: self.bases[rank.set],
        }
    }
}

/// A look-up whose entry has been found but not read. Reading is the slow part, since the entry is
/// seldom in the processor's cache, so a search may prepare many look-ups and read them together.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    /// The byte that holds the entry.
    byte: &'a u8,
    /// The position of the entry in that byte: 0 or 4.
    shift: u8,
    /// The base of the entry's set.
    base: u8,
}

impl Lookup<'_> {
    /// A placeholder for filling an array. It reads as no moves.
    pub const NONE: Self = Self { byte: &0, shift: 0, base: 0 };

    /// Reads the entry, and returns the moves that the group needs at least.
    #[inline]
    pub fn moves(&self) -> u8 {
        let entry = (self.byte >> self.shift) & MAX_ENTRY;
        self.base.saturating_add(2 * entry)
    }
}
