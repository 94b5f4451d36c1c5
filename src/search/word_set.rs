//! A hash set of `u64`, for a search whose whole state is one word.

use std::cell::RefCell;

use super::meter::Meter;
use super::outcome::Limit;

/// Clearing this many slots takes less time than growing to them would.
const FIRST_SLOTS: usize = 1 << 14;
/// The inverse of the highest load factor. A sparse table nearly always answers at the first probe.
const SPARSENESS: usize = 3;

/// Tables up to this size are kept for the thread's next search. Giving them back to the system
/// and asking again would hold up the other threads too.
const KEPT_SLOTS: usize = 1 << 18;

thread_local! {
    /// At most one of each size.
    static SPARE: RefCell<Vec<Vec<u64>>> = const { RefCell::new(Vec::new()) };
}

fn free_slots(count: usize) -> Vec<u64> {
    let spare =
        SPARE.with_borrow_mut(|spare| spare.extract_if(.., |slots| slots.len() == count).next());
    let mut slots = spare.unwrap_or_default();
    // Written even when new: a fresh page that is read before it is written faults twice.
    slots.clear();
    slots.resize(count, 0);
    slots
}

/// Open addressing with linear probing and Fibonacci hashing. Zero marks a free slot, and so cannot
/// be a member.
#[derive(Default)]
pub(crate) struct WordSet {
    slots: Vec<u64>,
    len: usize,
}

impl WordSet {
    /// Makes room for more words. It must come before [`insert`](Self::insert).
    #[inline]
    pub fn reserve(&mut self, more: usize, meter: &mut Meter) -> Result<(), Limit> {
        let needed = (self.len + more) * SPARSENESS;
        if needed <= self.slots.len() { Ok(()) } else { self.grow(needed, meter) }
    }

    #[cold]
    fn grow(&mut self, needed: usize, meter: &mut Meter) -> Result<(), Limit> {
        let count = (2 * needed).next_power_of_two().max(FIRST_SLOTS);
        meter.claim(count * size_of::<u64>())?;
        let mut smaller = std::mem::replace(self, Self { slots: free_slots(count), len: 0 });
        let old = &mut smaller.slots;
        // Gathered first, without a branch, which would go either way at random.
        let mut len = 0;
        for slot in 0..old.len() {
            old[len] = old[slot];
            len += usize::from(old[slot] != 0);
        }
        for word in &old[..len] {
            self.insert(*word);
        }
        meter.release(size_of_val(&old[..]));
        Ok(())
    }

    /// Whether the word is new.
    #[inline]
    pub fn insert(&mut self, word: u64) -> bool {
        let last = self.slots.len() - 1;
        let mixed = (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (mixed >> (last as u64).leading_zeros()) as usize;
        while self.slots[slot] != 0 {
            if self.slots[slot] == word {
                return false;
            }
            slot = (slot + 1) & last;
        }
        self.slots[slot] = word;
        self.len += 1;
        true
    }
}

impl Drop for WordSet {
    fn drop(&mut self) {
        let count = self.slots.len();
        SPARE.with_borrow_mut(|spare| {
            if (1..=KEPT_SLOTS).contains(&count) && spare.iter().all(|slots| slots.len() != count) {
                spare.push(std::mem::take(&mut self.slots));
            }
        });
    }
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::search::testing;

    #[test]
    fn a_word_is_new_once_however_the_table_grows() {
        let budget = testing::budget(1 << 24);
        let mut meter = Meter::new(&budget, None);
        let (mut words, mut plain) = (WordSet::default(), HashSet::new());
        for word in (0..100_000_u64).map(|n| (n * n % 65_521 + 1).rotate_left(n as u32 % 2 * 47)) {
            words.reserve(1, &mut meter).unwrap();
            assert_eq!(words.insert(word), plain.insert(word));
        }
        assert!(plain.len() > FIRST_SLOTS);
    }
}
