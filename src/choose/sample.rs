//! Bottom-k sampling: drawing a few levels from a stream of any length.
//!
//! Each level gets a random key, and the levels with the lowest keys that pass the filter are kept.
//! Once the sample is full, a level with a higher key than all of it cannot enter, and is neither
//! checked nor solved. So the work grows only with the logarithm of the stream's length.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::filter::Match;
use crate::read::Listed;

/// How many levels wait to be judged. The more there are, the fewer are kept and later evicted.
const MOST_WAITING: usize = 8192;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SampleKey {
    priority: u64,
    /// In the stream.
    place: u64,
}

pub(crate) struct Sample {
    size: usize,
    rng: ChaCha8Rng,
    offered: u64,
    waiting: BTreeMap<SampleKey, Listed>,
    kept: BTreeMap<SampleKey, Match>,
}

impl Sample {
    pub fn new(size: NonZeroUsize, seed: u64) -> Self {
        Self {
            size: size.get(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            offered: 0,
            waiting: BTreeMap::new(),
            kept: BTreeMap::new(),
        }
    }

    pub fn offer(&mut self, level: Listed) {
        let key = SampleKey { priority: self.rng.next_u64(), place: self.offered };
        self.offered += 1;
        let last = self.kept.last_key_value().filter(|_| self.kept.len() == self.size);
        if last.is_none_or(|(last, _)| key < *last) {
            self.waiting.insert(key, level);
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    /// The waiting levels that would be kept if they all fit. With none left, the rest are dropped.
    pub fn candidates(&mut self) -> (Vec<SampleKey>, Vec<Listed>) {
        let (mut keys, mut levels) = (Vec::new(), Vec::new());
        let (mut kept, mut ahead) = (self.kept.keys().peekable(), 0);
        while let Some(next) = self.waiting.first_entry() {
            while kept.next_if(|member| *member < next.key()).is_some() {
                ahead += 1;
            }
            if ahead + keys.len() >= self.size {
                break;
            }
            keys.push(*next.key());
            levels.push(next.remove());
        }
        if keys.is_empty() {
            self.waiting.clear();
        }
        (keys, levels)
    }

    /// Keeps a level, and returns the one that it evicts.
    pub fn admit(&mut self, key: SampleKey, level: Match) -> Option<Match> {
        self.kept.insert(key, level);
        (self.kept.len() > self.size).then(|| self.kept.pop_last())?.map(|(_, evicted)| evicted)
    }

    /// In the stream's order.
    pub fn into_kept(self) -> impl Iterator<Item = Match> {
        let mut kept: Vec<_> = self.kept.into_iter().collect();
        kept.sort_by_key(|(key, _)| key.place);
        kept.into_iter().map(|(_, level)| level)
    }
}
