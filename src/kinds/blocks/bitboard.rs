//! A set of cells, or of placements, as bits.

use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
pub(super) struct Bitboard<const BOARD: usize>(pub [u64; BOARD]);

impl<const BOARD: usize> Bitboard<BOARD> {
    pub const NONE: Self = Self([0; BOARD]);

    pub fn of(bits: impl Iterator<Item = usize>) -> Self {
        let mut all = Self::NONE;
        bits.for_each(|bit| _ = all.insert(bit));
        all
    }

    /// Whether it is new.
    #[inline]
    pub fn insert(&mut self, bit: usize) -> bool {
        let (word, mask) = (&mut self.0[bit / 64 % BOARD], 1 << (bit % 64));
        let is_new = *word & mask == 0;
        *word |= mask;
        is_new
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const BOARD: usize> $operator for Bitboard<BOARD> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);
