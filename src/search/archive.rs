//! A finished layer in two bytes a state, as a
//! [Bloom filter](https://en.wikipedia.org/wiki/Bloom_filter) for each of its buckets.

use std::hash::Hash;

use super::crew::in_parallel;
use super::meter::Meter;
use super::outcome::Limit;
use super::undirected::Undirected;
use super::visited::hash;

/// It knows every state of its layer, and mistakes about one other in 250 for one of them.
pub(super) struct Archive {
    words: Vec<u64>,
    /// Where each bucket's words begin, and last their end.
    starts: Vec<usize>,
}

/// One word among so many, and six bits in it, so that a look-up reads memory once.
#[inline]
fn probe(state: &impl Hash, words: usize) -> (usize, u64) {
    let hash = hash(state);
    let mixed = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (0..6).fold(0, |bits, nth| bits | 1 << (mixed >> (58 - 6 * nth) & 63));
    ((((hash >> 32) * words as u64) >> 32) as usize, bits)
}

impl Archive {
    /// Where states have many neighbours it takes more room, so that a state which is mistaken
    /// seldom has a neighbour that is mistaken too.
    pub fn of<S: Undirected>(
        space: &S,
        buckets: &[&[S::State]],
        branching: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let size = |states: &[S::State]| (states.len() * (1 + branching / 24)).div_ceil(4);
        let mut starts = vec![0];
        buckets.iter().for_each(|states| starts.push(starts[starts.len() - 1] + size(states)));
        let count = starts[buckets.len()];
        meter.claim((count + starts.len()) * size_of::<u64>())?;
        let mut words = vec![0; count];
        let mut rest = &mut words[..];
        let filters = buckets.iter().map(|states| (*states, rest.split_off_mut(..size(states))));
        in_parallel(filters, count / 16, meter, |(states, filter), (): &mut (), worker| {
            let filter = filter.unwrap_or_default();
            for state in states {
                let (word, bits) = probe(&space.unmarked(state), filter.len());
                filter[word] |= bits;
            }
            worker.handle::<S::State>(states.len())
        })?;
        Ok(Self { words, starts })
    }

    pub fn bytes(&self) -> usize {
        (self.words.len() + self.starts.len()) * size_of::<u64>()
    }

    pub fn buckets(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn may_have(&self, state: &impl Hash, bucket: usize) -> bool {
        let filter = &self.words[self.starts[bucket]..self.starts[bucket + 1]];
        let (word, bits) = probe(state, filter.len());
        filter.get(word).is_some_and(|word| word & bits == bits)
    }
}
