//! Bottom-k sampling, which draws a few levels at random from a stream of any length.
//!
//! Each level gets a random key, and the levels with the lowest keys that pass the filter are kept.
//! Once the sample is full, a level with a higher key than all of it cannot enter, and is neither
//! checked nor solved. So the work grows only with the logarithm of the stream's length.
//!
//! The sample does no filtering itself. Its user [offers](Sample::offer) it every level, takes the
//! [candidates](Sample::take_candidates) from time to time, and [admits](Sample::admit) those that
//! fit.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::filter::Match;
use crate::read::Listed;

/// The most levels that wait to be judged. The more of them there are to choose the lowest keys
/// from, the fewer are solved only to be evicted later.
const MOST_WAITING: usize = 8192;

/// A level's rank in the draw. The lowest keys win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SampleKey {
    random: u64,
    /// The level's index in the stream, which makes each key unique.
    index: u64,
}

pub(super) struct Sample {
    /// The number of levels to draw.
    size: usize,
    rng: ChaCha8Rng,
    /// The number of levels that have been offered so far.
    offered: u64,
    /// The levels that may still enter the sample, and have not been judged.
    waiting: BTreeMap<SampleKey, Listed>,
    /// The sample so far, which never has more than `size` levels.
    kept: BTreeMap<SampleKey, Match>,
}

/// Levels to be judged, and their keys in the same order.
#[derive(Default)]
pub(super) struct Candidates {
    pub keys: Vec<SampleKey>,
    pub levels: Vec<Listed>,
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

    /// Draws a key for the next level of the stream, and has the level wait if it could be kept.
    pub fn offer(&mut self, level: Listed) {
        let key = SampleKey { random: self.rng.next_u64(), index: self.offered };
        self.offered += 1;

        let has_room = self.kept.len() < self.size;
        if has_room || self.kept.last_key_value().is_some_and(|(highest, _)| key < *highest) {
            self.waiting.insert(key, level);
        }
    }

    /// Whether so many levels wait that they should be judged before more are offered.
    pub fn is_crowded(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    /// Takes the waiting levels that would be kept if they all passed the filter. If there are no
    /// such levels, those that still wait can never enter the sample, and are dropped.
    pub fn take_candidates(&mut self) -> Option<Candidates> {
        let mut candidates = Candidates::default();
        let mut kept_keys = self.kept.keys().peekable();
        // The number of kept and candidate levels whose keys are lower than that of `lowest`.
        let mut rank = 0;
        while let Some(lowest) = self.waiting.first_entry() {
            while kept_keys.next_if(|kept| *kept < lowest.key()).is_some() {
                rank += 1;
            }
            if rank >= self.size {
                break;
            }
            candidates.keys.push(*lowest.key());
            candidates.levels.push(lowest.remove());
            rank += 1;
        }

        if candidates.levels.is_empty() {
            self.waiting.clear();
            return None;
        }
        Some(candidates)
    }

    /// Keeps a level. If that overfills the sample, the level with the highest key is evicted and
    /// returned.
    pub fn admit(&mut self, key: SampleKey, level: Match) -> Option<Match> {
        self.kept.insert(key, level);
        if self.kept.len() <= self.size {
            return None;
        }
        self.kept.pop_last().map(|(_, evicted)| evicted)
    }

    /// The sampled levels, in the order that they had in the stream.
    pub fn into_kept(self) -> impl Iterator<Item = Match> {
        let mut kept: Vec<_> = self.kept.into_iter().collect();
        kept.sort_by_key(|(key, _)| key.index);
        kept.into_iter().map(|(_, level)| level)
    }
}
