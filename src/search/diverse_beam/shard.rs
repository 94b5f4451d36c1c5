//! One shard of a diverse beam search: the states of some niches, which one thread can work on
//! without locks.
//!
//! A state that the beam has kept is remembered in a single word. Its high 48 bits are the state's
//! *fingerprint*, which is a hash of it, and its low 16 bits are the state's depth.

use foldhash::quality::FixedState;
use hashbrown::{HashMap, HashTable};

use crate::search::outbox::Outbox;

/// The bits of a visited state's word that hold its depth. They are zero in a fingerprint.
pub(super) const DEPTH_MASK: u64 = 0xffff;

/// The memory for an entry of a hash table that has just grown, as a multiple of the entry's size.
pub(super) const TABLE_SIZE_FACTOR: usize = 3;

/// A state that competes for a place in the next layer.
pub(super) struct Candidate<State> {
    /// The state's estimate with its penalties for crowding. The lowest scores are kept.
    pub score: u32,
    pub state: State,
}

/// The candidate with the lowest estimate, before any penalties.
#[derive(Clone, Copy)]
pub(super) struct BestCandidate<State> {
    pub estimate: u32,
    pub fingerprint: u64,
    pub state: State,
}

impl<State> BestCandidate<State> {
    /// Returns the key by which the best is chosen. The fingerprint breaks ties, so that the order
    /// in which states arrive makes no difference.
    #[inline]
    pub fn key(&self) -> (u32, u64) {
        (self.estimate, self.fingerprint)
    }
}

/// The states of some niches, and what the beam remembers of those niches.
pub(super) struct Shard<State> {
    /// A word for each state that the beam has kept: its fingerprint and its depth.
    visited: HashTable<u64>,
    /// For each fine niche, the number of its states that were kept in earlier layers.
    pub kept_per_niche: HashMap<u64, u32, FixedState>,
    /// The parcels of successors that have been sent here and are not yet scored.
    pub inbox: Vec<Vec<State>>,
    pub candidates: Vec<Candidate<State>>,
    pub best: Option<BestCandidate<State>>,
}

/// Returns the hash by which a table finds a fingerprint, or the word of a visited state.
///
/// The table uses both the highest and the lowest bits of a hash. The rotation moves the bits of
/// the depth, which are cleared, to the middle.
#[inline]
pub(super) fn table_hash(word: &u64) -> u64 {
    (word & !DEPTH_MASK).rotate_left(40)
}

impl<State> Shard<State> {
    pub fn new() -> Self {
        Self {
            visited: HashTable::new(),
            kept_per_niche: HashMap::default(),
            inbox: Vec::new(),
            candidates: Vec::new(),
            best: None,
        }
    }

    /// Records that the beam has kept a state at `depth`. It must not have kept the state before.
    #[inline]
    pub fn mark_visited(&mut self, fingerprint: u64, depth: usize) {
        let word = fingerprint | depth as u64;
        self.visited.insert_unique(table_hash(&word), word, table_hash);
    }

    /// Returns the depth at which the beam kept the state with this fingerprint, if it did.
    pub fn depth_of(&self, fingerprint: u64) -> Option<u64> {
        let is_same = |word: &u64| word & !DEPTH_MASK == fingerprint;
        let word = self.visited.find(table_hash(&fingerprint), is_same)?;
        Some(word & DEPTH_MASK)
    }

    pub fn inbox_len(&self) -> usize {
        self.inbox.iter().map(Vec::len).sum()
    }

    /// Returns the memory that must be claimed for the shard.
    pub fn bytes(&self) -> usize {
        let table_entries = self.visited.len() * size_of::<u64>()
            + self.kept_per_niche.len() * size_of::<(u64, u32)>();
        TABLE_SIZE_FACTOR * table_entries
            + self.inbox_len() * Outbox::<State>::BYTES_PER_STATE
            + size_of_val(&self.candidates[..])
    }
}
