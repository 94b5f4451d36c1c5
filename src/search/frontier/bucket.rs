//! One bucket of a frontier search, and the task of expanding its share of a layer.
//!
//! A bucket holds the states that have certain values of the space's projection, so all copies of
//! a state meet in the same bucket. Between tasks a bucket is only plain lists. To expand it, a
//! thread copies it into its own scratch space and indexes it there, in a hash table that is small
//! enough for the processor's cache.

use std::hash::Hash;

use hashbrown::HashTable;

use crate::search::outbox::Outbox;
use crate::search::outcome::{Limit, LimitResult};
use crate::search::undirected::Undirected;
use crate::search::visited::hash;
use crate::search::workers::Worker;

/// Scratch space is claimed in steps of about this many bytes of states.
const CLAIM_STEP_BYTES: usize = 65_536;

/// An allowance for the bytes that a state takes in the scratch index, unused slots included.
const INDEX_BYTES_PER_STATE: usize = 12;

const MIN_INDEX_CAPACITY: usize = 64;

/// An index is replaced if it is this many times as large as it needs to be, because the time to
/// clear it depends on its capacity.
const MAX_INDEX_EXCESS: usize = 16;

/// The memory that is claimed for a goal, as a multiple of a state's size. A goal is kept in a list
/// and then in a set, and both have room to grow.
const GOAL_SIZE_FACTOR: usize = 4;

/// Returns the index of the bucket in which `state` belongs, when there are `bucket_count`.
#[inline]
pub(super) fn bucket_of<S: Undirected>(space: &S, state: &S::State, bucket_count: usize) -> usize {
    // This scales the high half of the hash to the number of buckets, without a division.
    (((space.projection(state) >> 32) * bucket_count as u64) >> 32) as usize
}

/// One bucket's share of the three layers that the search holds.
pub(super) struct Bucket<State> {
    /// The states of the layer that was expanded second to last.
    pub previous_layer: Vec<State>,
    /// The states of the layer that was expanded last.
    pub last_layer: Vec<State>,
    /// The states of the next layer that were generated in this bucket. It has no duplicates.
    pub next_layer: Vec<State>,
    /// The parcels of successors from other buckets. They are not checked for duplicates yet, and
    /// the new ones among them belong to the next layer.
    pub inbox: Vec<Vec<State>>,
}

impl<State> Bucket<State> {
    pub fn new() -> Self {
        Self {
            previous_layer: Vec::new(),
            last_layer: Vec::new(),
            next_layer: Vec::new(),
            inbox: Vec::new(),
        }
    }

    fn inbox_len(&self) -> usize {
        self.inbox.iter().map(Vec::len).sum()
    }

    /// Returns the number of states that wait to be expanded, duplicates in the inbox included.
    pub fn waiting_states(&self) -> usize {
        self.next_layer.len() + self.inbox_len()
    }

    /// Returns the memory that must be claimed for the bucket.
    pub fn bytes(&self) -> usize {
        let in_layers = self.previous_layer.len() + self.last_layer.len() + self.next_layer.len();
        in_layers * size_of::<State>() + self.inbox_len() * Outbox::<State>::BYTES_PER_STATE
    }
}

/// The buffers and the results of one thread. The buffers are reused from bucket to bucket, which
/// saves allocating them and keeps them in the processor's cache.
pub(super) struct ThreadScratch<State> {
    /// The states of the bucket that is being expanded, layer after layer.
    states: Vec<State>,
    /// Indices into `states`, found by the hash of the unmarked state.
    index: HashTable<u32>,
    /// The successors that belong in other buckets than their parents.
    pub outbox: Outbox<State>,
    /// The unmarked goals among the successors.
    pub goals: Vec<State>,
}

impl<State> Default for ThreadScratch<State> {
    fn default() -> Self {
        Self {
            states: Vec::new(),
            index: HashTable::new(),
            outbox: Outbox::default(),
            goals: Vec::new(),
        }
    }
}

impl<State: Copy + Eq + Hash> ThreadScratch<State> {
    /// Scratch space is claimed in steps of this many states.
    const CLAIM_STEP: usize = (CLAIM_STEP_BYTES / size_of::<State>()).next_power_of_two();

    /// Claims the scratch space for `states` states, rounded down to a whole step.
    fn claim_room(states: usize, worker: &mut Worker) -> LimitResult {
        let steps = states / Self::CLAIM_STEP;
        // The vector may have twice the capacity that it needs.
        let bytes_per_state = 2 * size_of::<State>() + INDEX_BYTES_PER_STATE;
        worker.claim_scratch(steps * Self::CLAIM_STEP * bytes_per_state)
    }

    /// Adds `state` to the layer that is being built, unless the bucket has it already, and returns
    /// whether it is new. That layer is `states[layer_start..]`.
    ///
    /// A copy in the same layer takes over the marks of `state`. A copy in an earlier layer is left
    /// as it is.
    #[inline(always)]
    fn insert(
        &mut self,
        space: &impl Undirected<State = State>,
        state: State,
        layer_start: usize,
        worker: &mut Worker,
    ) -> Result<bool, Limit> {
        if self.index.len() == self.index.capacity() {
            self.rebuild_index(space, worker)?;
        }

        let states = &mut self.states;
        let unmarked = space.unmarked(&state);
        let hash = hash(&unmarked);
        let is_same = |id: &u32| space.unmarked(&states[*id as usize]) == unmarked;
        if let Some(&id) = self.index.find(hash, is_same) {
            let id = id as usize;
            if id >= layer_start {
                states[id] = space.merged(&states[id], &state);
            }
            return Ok(false);
        }

        self.index.insert_unique(hash, states.len() as u32, |_| unreachable!("there is room"));
        states.push(state);
        if states.len().is_multiple_of(Self::CLAIM_STEP) {
            Self::claim_room(states.len(), worker)?;
        }
        Ok(true)
    }

    /// Indexes all of `states` afresh, in a table with room for as many again.
    fn rebuild_index(
        &mut self,
        space: &impl Undirected<State = State>,
        worker: &mut Worker,
    ) -> LimitResult {
        let capacity = (2 * self.states.len()).max(MIN_INDEX_CAPACITY);
        // The table may round its capacity up, and every index into `states` must fit in 32 bits.
        u32::try_from(2 * capacity).map_err(|_| Limit::Memory)?;

        let is_reusable = (capacity..MAX_INDEX_EXCESS * capacity).contains(&self.index.capacity());
        if !is_reusable {
            self.index = HashTable::with_capacity(capacity);
        }
        self.index.clear();

        for (id, state) in (0..).zip(&self.states) {
            let hash = hash(&space.unmarked(state));
            self.index.insert_unique(hash, id, |_| unreachable!("there is room"));
            worker.count_work::<State>(1)?;
        }
        Ok(())
    }
}

/// Completes a bucket's share of the next layer from its inbox, and expands it. Each of the
/// bucket's layers then moves back by one, and the oldest is dropped.
///
/// `bucket` has the index `bucket_index` among `bucket_count` buckets. Goals, and successors for
/// other buckets, are left in `scratch`.
pub(super) fn expand_bucket<S: Undirected>(
    space: &S,
    bucket: &mut Bucket<S::State>,
    bucket_index: usize,
    bucket_count: usize,
    scratch: &mut ThreadScratch<S::State>,
    worker: &mut Worker,
) -> LimitResult {
    let Bucket { previous_layer: oldest_layer, last_layer, next_layer: layer, inbox } =
        std::mem::replace(bucket, Bucket::new());
    bucket.previous_layer = last_layer;
    if layer.is_empty() && inbox.is_empty() {
        return Ok(());
    }

    // Load the layer to be expanded and the two before it. The inbox holds successors of the layer
    // just before, and their duplicates can lie in any of these three.
    let known_states = oldest_layer.len() + bucket.previous_layer.len() + layer.len();
    ThreadScratch::<S::State>::claim_room(known_states, worker)?;
    scratch.states.clear();
    scratch.states.extend(oldest_layer);
    scratch.states.extend(&bucket.previous_layer);
    let layer_start = scratch.states.len();
    scratch.states.extend(layer);
    scratch.rebuild_index(space, worker)?;

    // Complete the layer with the new states from the inbox.
    for parcel in inbox {
        worker.count_work::<S::State>(parcel.len())?;
        for state in parcel {
            scratch.insert(space, state, layer_start, worker)?;
        }
    }
    bucket.last_layer = scratch.states[layer_start..].to_vec();

    // Expand the layer.
    let next_layer_start = scratch.states.len();
    for state in &bucket.last_layer {
        worker.count_expansion();
        space.canonical_neighbours(state, |next| {
            worker.count_successor::<S::State>()?;
            let destination = bucket_of(space, &next, bucket_count);
            if destination != bucket_index {
                scratch.outbox.send(destination, next, worker)?;
            } else {
                let is_new = scratch.insert(space, next, next_layer_start, worker)?;
                if !is_new {
                    return Ok(());
                }
                worker.claim(size_of::<S::State>())?;
            }

            if space.is_goal(&next) {
                worker.claim(GOAL_SIZE_FACTOR * size_of::<S::State>())?;
                scratch.goals.push(space.unmarked(&next));
            }
            Ok(())
        })?;
    }
    bucket.next_layer = scratch.states[next_layer_start..].to_vec();
    Ok(())
}
