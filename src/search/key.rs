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

impl Field {
    pub fn largest(self) -> usize {
        self.mask as usize
    }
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

    /// What the fields so far leave of the last of so many words, which may be nothing.
    pub fn rest(&self, words: usize) -> Field {
        let shift = if self.word + 1 == words { self.shift } else { 0 };
        Field {
            word: words - 1,
            shift: shift % 64,
            mask: u64::from(u32::MAX) & u64::MAX.unbounded_shr(shift),
        }
    }

    /// How many words a key needs for the fields so far.
    pub fn words(&self) -> usize {
        self.word + 1
    }
}

impl<const WORDS: usize> Key<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);

    /// All bits of some fields.
    pub fn mask<'a>(fields: impl Iterator<Item = &'a Field>) -> Self {
        fields.fold(Self::ZERO, |mask, field| mask.with(*field, field.mask as usize))
    }

    #[inline]
    #[must_use]
    pub fn masked(&self, mask: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & mask.0[word]))
    }

    /// A short key is never indexed by a variable, so that it can stay in registers.
    #[inline(always)]
    fn word(&self, field: Field) -> u64 {
        match WORDS {
            ..=2 => std::hint::select_unpredictable(field.word == 0, self.0[0], self.0[WORDS - 1]),
            _ => self.0[field.word],
        }
    }

    #[inline(always)]
    pub fn get(&self, field: Field) -> usize {
        ((self.word(field) >> field.shift) & field.mask) as usize
    }

    #[inline(always)]
    #[must_use]
    pub fn with(mut self, field: Field, value: usize) -> Self {
        let word = self.word(field) & !(field.mask << field.shift) | (value as u64) << field.shift;
        match WORDS {
            1 => self.0[0] = word,
            2 => {
                self.0 = std::array::from_fn(|nth| {
                    std::hint::select_unpredictable(nth == field.word, word, self.0[nth])
                })
            }
            _ => self.0[field.word] = word,
        }
        self
    }

    /// Changes one of some fields whose values are kept sorted. Interchangeable pieces share such a
    /// run of fields, which is a symmetry reduction: swapping two of them makes no new state.
    #[inline(always)]
    #[must_use]
    pub fn with_sorted(self, fields: &[Field], index: usize, value: usize) -> Self {
        self.sorting_in(fields, index, value).0
    }

    /// The same, with the index of the field that has the value now.
    #[inline(always)]
    pub fn sorting_in(mut self, fields: &[Field], mut index: usize, value: usize) -> (Self, usize) {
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
