//! A compact record of a finished layer, as a
//! [Bloom filter](https://en.wikipedia.org/wiki/Bloom_filter) for each of its buckets.
//!
//! A Bloom filter is a set that stores only a few bits of each member's hash. It never denies a
//! member, but now and then it accepts a state that is none: a *false positive*. These filters are
//! *blocked*, which means that all the bits of a state lie in one word, so that a look-up reads
//! memory only once.

use std::hash::Hash;

use crate::search::meter::Meter;
use crate::search::outcome::Limit;
use crate::search::undirected::Undirected;
use crate::search::visited::hash;
use crate::search::workers::in_parallel;

/// The number of bits that are set for each state. Some of them may coincide.
const BITS_PER_STATE: u32 = 6;

/// The states for each 64-bit word of a filter of the basic size. At these two bytes a state, about
/// one look-up in 250 is a false positive.
const STATES_PER_WORD: usize = 4;

/// A filter grows by its basic size for each this many successors that its states have on average.
/// Then a false positive seldom has a neighbour that is a false positive too.
const BRANCHING_PER_SIZE: usize = 24;

/// When deciding whether threads are worth starting, filling this many words counts as much as
/// expanding one state.
const WORDS_PER_EXPANSION: usize = 16;

/// 2⁶⁴ divided by the golden ratio, which mixes a hash well when it is multiplied by it.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The Bloom filters of one layer.
pub(super) struct LayerFilter {
    /// The filters of all buckets, one after another.
    words: Vec<u64>,
    /// The filter of bucket `n` is `words[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
}

/// The bits that stand for one state in a filter.
struct Probe {
    /// The index of the word within the filter.
    word: usize,
    bits: u64,
}

impl Probe {
    #[inline]
    fn new(state: &impl Hash, filter_words: usize) -> Self {
        let hash = hash(state);
        // This scales the high half of the hash to the filter's length, without a division.
        let word = (((hash >> 32) * filter_words as u64) >> 32) as usize;

        // Each group of six bits, from the top of the mixed hash down, names one bit of the word.
        let mixed = (hash ^ (hash >> 32)).wrapping_mul(GOLDEN_RATIO);
        let mut bits = 0;
        for group in 0..BITS_PER_STATE {
            bits |= 1 << ((mixed >> (58 - 6 * group)) & 63);
        }
        Self { word, bits }
    }
}

impl LayerFilter {
    /// Builds the filters of a layer, and claims their memory.
    ///
    /// `buckets` holds the layer's states in each bucket, and `branching` is the average number of
    /// successors of those states.
    pub fn new<S: Undirected>(
        space: &S,
        buckets: &[&[S::State]],
        branching: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let size_factor = 1 + branching / BRANCHING_PER_SIZE;
        let words_for =
            |states: &[S::State]| (states.len() * size_factor).div_ceil(STATES_PER_WORD);

        let mut starts = vec![0];
        let mut word_count = 0;
        for states in buckets {
            word_count += words_for(states);
            starts.push(word_count);
        }
        meter.claim((word_count + starts.len()) * size_of::<u64>())?;
        let mut words = vec![0; word_count];

        // Each task fills the filter of one bucket.
        let mut unassigned = &mut words[..];
        let tasks = buckets.iter().map(|states| {
            let filter = unassigned.split_off_mut(..words_for(states)).unwrap_or_default();
            (*states, filter)
        });
        let effort = word_count / WORDS_PER_EXPANSION;
        in_parallel(tasks, effort, meter, |(states, filter), (): &mut (), worker| {
            for state in states {
                let probe = Probe::new(&space.unmarked(state), filter.len());
                filter[probe.word] |= probe.bits;
            }
            worker.count_work::<S::State>(states.len())
        })?;

        Ok(Self { words, starts })
    }

    /// Returns the memory that was claimed for the filters.
    pub fn bytes(&self) -> usize {
        (self.words.len() + self.starts.len()) * size_of::<u64>()
    }

    /// Returns the number of buckets that the search had when it finished this layer.
    pub fn bucket_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether the layer may contain the unmarked `state`, which belongs in `bucket`. The answer
    /// `false` is always right.
    pub fn may_contain(&self, state: &impl Hash, bucket: usize) -> bool {
        let filter = &self.words[self.starts[bucket]..self.starts[bucket + 1]];
        let probe = Probe::new(state, filter.len());
        filter.get(probe.word).is_some_and(|word| word & probe.bits == probe.bits)
    }
}
