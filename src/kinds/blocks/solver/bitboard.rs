//! A bitboard: a set of small numbers, with one bit for each, in a fixed number of words.
//!
//! The numbers are usually those of a tray's cells, so that one `&` tells whether two pieces
//! overlap. The size is a constant, so that a bitboard is `Copy` and its loops can be unrolled.

use std::ops::{BitAnd, BitOr, BitXor};

/// A set of numbers below `64 * BOARD`.
#[derive(Clone, Copy)]
pub(super) struct Bitboard<const BOARD: usize> {
    pub words: [u64; BOARD],
}

impl<const BOARD: usize> Bitboard<BOARD> {
    pub const EMPTY: Self = Self { words: [0; BOARD] };

    pub fn from_bits(bits: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        for bit in bits {
            set.insert(bit);
        }
        set
    }

    /// Sets a bit, and tells whether it was clear before.
    #[inline]
    pub fn insert(&mut self, bit: usize) -> bool {
        // The `% BOARD` changes no valid index, and spares a bounds check.
        let word = &mut self.words[bit / 64 % BOARD];
        let mask = 1 << (bit % 64);
        let is_new = *word & mask == 0;
        *word |= mask;
        is_new
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(a, b)| a & b != 0)
    }

    /// The number of bits that are set.
    #[inline]
    pub fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }
}

/// Implements a bitwise operator by applying it to each pair of words.
macro_rules! impl_word_by_word {
    ($operator:ident, $method:ident) => {
        impl<const BOARD: usize> $operator for Bitboard<BOARD> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self {
                    words: std::array::from_fn(|word| self.words[word].$method(other.words[word])),
                }
            }
        }
    };
}

impl_word_by_word!(BitAnd, bitand);
impl_word_by_word!(BitOr, bitor);
impl_word_by_word!(BitXor, bitxor);
