//! Compact states, made of small numbers that are packed as bit fields into a few words.
//!
//! A [`Packer`] lays out one [`Field`] for each number, once for a puzzle. A [`Key`] holds the
//! values of all the fields, and is the state that a search copies, compares and hashes.
//!
//! Interchangeable pieces share a *sorted run*: a list of fields whose values are kept in ascending
//! order. This is a symmetry reduction, since swapping two such pieces then makes no new state.

use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;

/// The values of some fields, packed into `WORDS` words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key<const WORDS: usize>([u64; WORDS]);

/// The place of one number in a [`Key`]. A field never straddles two words.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Field {
    /// The index of the word that holds the field.
    word: usize,
    /// The position of the field's lowest bit in its word.
    shift: u32,
    /// As many low one bits as the field is wide.
    mask: u64,
}

/// Lays out fields one after another, so that they do not overlap.
#[derive(Debug, Default)]
pub(crate) struct Packer {
    /// The index of the word that is being filled.
    word: usize,
    /// The number of bits that are taken in the word that is being filled.
    used_bits: u32,
}

impl Field {
    /// Returns the largest value that the field can hold.
    pub fn largest(self) -> usize {
        self.mask as usize
    }
}

impl Packer {
    /// Adds a field that can hold every number up to and including `largest`.
    pub fn field(&mut self, largest: usize) -> Field {
        let bits = largest.max(1).ilog2() + 1;
        if self.used_bits + bits > u64::BITS {
            self.word += 1;
            self.used_bits = 0;
        }
        let field = Field { word: self.word, shift: self.used_bits, mask: (1 << bits) - 1 };
        self.used_bits += bits;
        field
    }

    /// Returns a field of the unused bits in the last word of a key of `words` words. The field has
    /// at most 32 bits, and none if that word is full.
    pub fn spare_bits(&self, words: usize) -> Field {
        let last_word = words - 1;
        let used_bits = if self.word == last_word { self.used_bits } else { 0 };
        Field {
            word: last_word,
            shift: used_bits % u64::BITS,
            mask: u64::from(u32::MAX) & u64::MAX.unbounded_shr(used_bits),
        }
    }

    /// Returns the number of words that a key needs for the fields so far.
    pub fn words(&self) -> usize {
        self.word + 1
    }
}

impl<const WORDS: usize> Key<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);

    /// Returns the key in which all bits of these fields are set, for [`masked`](Self::masked).
    pub fn mask<'a>(fields: impl Iterator<Item = &'a Field>) -> Self {
        let mut mask = Self::ZERO;
        for field in fields {
            mask = mask.with(*field, field.mask as usize);
        }
        mask
    }

    /// Returns a copy in which every bit outside `mask` is zero.
    #[inline]
    #[must_use]
    pub fn masked(&self, mask: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & mask.0[word]))
    }

    /// Returns the word that holds `field`.
    ///
    /// Here and in [`with`](Self::with), a key of one or two words is never indexed by a variable,
    /// so that the compiler can keep it in registers.
    #[inline(always)]
    fn word(&self, field: Field) -> u64 {
        match WORDS {
            ..=2 => select_unpredictable(field.word == 0, self.0[0], self.0[WORDS - 1]),
            _ => self.0[field.word],
        }
    }

    /// Returns the value of `field`.
    #[inline(always)]
    pub fn get(&self, field: Field) -> usize {
        ((self.word(field) >> field.shift) & field.mask) as usize
    }

    /// Returns a copy in which `field` has `value`, which must fit in it.
    #[inline(always)]
    #[must_use]
    pub fn with(mut self, field: Field, value: usize) -> Self {
        let other_fields = self.word(field) & !(field.mask << field.shift);
        let word = other_fields | ((value as u64) << field.shift);
        match WORDS {
            1 => self.0[0] = word,
            2 => {
                self.0 = std::array::from_fn(|index| {
                    select_unpredictable(index == field.word, word, self.0[index])
                })
            }
            _ => self.0[field.word] = word,
        }
        self
    }

    /// Replaces the value at `index` in the sorted run `fields`, and sorts the run again. For
    /// example, putting 8 at index 0 of the run 2, 5, 9 gives 5, 8, 9.
    #[inline(always)]
    #[must_use]
    pub fn with_sorted(self, fields: &[Field], index: usize, value: usize) -> Self {
        self.with_sorted_and_index(fields, index, value).0
    }

    /// Does what [`with_sorted`](Self::with_sorted) does, and also returns the index at which
    /// `value` ends up. This is one step of an insertion sort.
    #[inline(always)]
    pub fn with_sorted_and_index(
        mut self,
        fields: &[Field],
        mut index: usize,
        value: usize,
    ) -> (Self, usize) {
        while index > 0 && self.get(fields[index - 1]) > value {
            self = self.with(fields[index], self.get(fields[index - 1]));
            index -= 1;
        }
        while index + 1 < fields.len() && self.get(fields[index + 1]) < value {
            self = self.with(fields[index], self.get(fields[index + 1]));
            index += 1;
        }
        (self.with(fields[index], value), index)
    }

    /// Fills the sorted run `fields` with `values`, which may come in any order.
    #[must_use]
    pub fn with_all_sorted(
        mut self,
        fields: &[Field],
        values: impl Iterator<Item = usize>,
    ) -> Self {
        let mut values: Vec<_> = values.collect();
        values.sort_unstable();
        for (field, value) in fields.iter().zip(values) {
            self = self.with(*field, value);
        }
        self
    }

    /// Compares the sorted run `fields` with the same run in `after`, and returns the value that
    /// was removed and the value that was added. From 2, 5, 9 to 5, 8, 9 those are 2 and 8.
    pub fn change_in(&self, after: &Self, fields: &[Field]) -> Option<(usize, usize)> {
        let removed = self.value_missing_from(after, fields)?;
        let added = after.value_missing_from(self, fields)?;
        Some((removed, added))
    }

    /// Returns the first value that this key has in `fields` and `other` has in none of them.
    fn value_missing_from(&self, other: &Self, fields: &[Field]) -> Option<usize> {
        let is_in_other = |value: usize| fields.iter().any(|field| other.get(*field) == value);
        fields.iter().map(|field| self.get(*field)).find(|value| !is_in_other(*value))
    }
}

impl<const WORDS: usize> Hash for Key<WORDS> {
    /// Hashes word by word. An array would hash its length and then its bytes, which is slower.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0 {
            hasher.write_u64(word);
        }
    }
}
