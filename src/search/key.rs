//! Bit fields packed into a few words, to serve as a state.

use std::hash::{Hash, Hasher};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key<const WORDS: usize>([u64; WORDS]);

/// Where one number lies in a [`Key`]. It never straddles two words.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Field {
    word: usize,
    shift: u32,
    mask: u64,
}

/// Hands out fields that do not overlap.
#[derive(Debug, Default)]
pub(crate) struct Packer {
    word: usize,
    shift: u32,
}

impl Packer {
    /// A field that can hold every number up to and including `largest`.
    pub fn field(&mut self, largest: usize) -> Field {
        let bits = largest.max(1).ilog2() + 1;
        if self.shift + bits > u64::BITS {
            (self.word, self.shift) = (self.word + 1, 0);
        }
        let field = Field { word: self.word, shift: self.shift, mask: (1 << bits) - 1 };
        self.shift += bits;
        field
    }

    /// How many words a key needs for the fields so far.
    pub fn words(&self) -> usize {
        self.word + 1
    }
}

impl<const WORDS: usize> Key<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);

    /// Spelled out so that a one-word key stays in a register.
    #[inline]
    fn word(field: Field) -> usize {
        if WORDS == 1 { 0 } else { field.word }
    }

    #[inline]
    pub fn get(&self, field: Field) -> usize {
        ((self.0[Self::word(field)] >> field.shift) & field.mask) as usize
    }

    #[inline]
    #[must_use]
    pub fn with(mut self, field: Field, value: usize) -> Self {
        let word = &mut self.0[Self::word(field)];
        *word = (*word & !(field.mask << field.shift)) | ((value as u64) << field.shift);
        self
    }

    /// Changes one of some fields whose values are kept sorted. Interchangeable pieces share such a
    /// run of fields, which is a symmetry reduction: swapping two of them makes no new state.
    #[inline]
    #[must_use]
    pub fn with_sorted(mut self, fields: &[Field], mut index: usize, value: usize) -> Self {
        while index > 0 && self.get(fields[index - 1]) > value {
            self = self.with(fields[index], self.get(fields[index - 1]));
            index -= 1;
        }
        while index + 1 < fields.len() && self.get(fields[index + 1]) < value {
            self = self.with(fields[index], self.get(fields[index + 1]));
            index += 1;
        }
        self.with(fields[index], value)
    }

    /// Fills such a run of fields.
    #[must_use]
    pub fn with_all_sorted(self, fields: &[Field], values: impl Iterator<Item = usize>) -> Self {
        let mut values: Vec<_> = values.collect();
        values.sort_unstable();
        fields.iter().zip(values).fold(self, |key, (field, value)| key.with(*field, value))
    }

    /// The value that left such a run of fields, and the one that came, on the way to `after`.
    pub fn change_in(&self, after: &Self, fields: &[Field]) -> Option<(usize, usize)> {
        let only_in = |one: &Self, other: &Self| {
            fields
                .iter()
                .map(|field| one.get(*field))
                .find(|value| fields.iter().all(|field| other.get(*field) != *value))
        };
        only_in(self, after).zip(only_in(after, self))
    }
}

impl<const WORDS: usize> Hash for Key<WORDS> {
    /// By words: an array would hash its length and then its bytes, which is slower.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0 {
            hasher.write_u64(word);
        }
    }
}
