//! Finds a shortest path by breadth-first *frontier search* (Korf and others, 2005), on all threads
//! and in little memory.
//!
//! Where every move can be undone, a successor can only be a duplicate of a state in the last few
//! layers. So only those layers are kept whole. Each older one is kept as a Bloom filter, which is
//! enough to find the path again once a goal is reached.
//!
//! *Structured duplicate detection* (Zhou and Hansen, 2004) makes the search parallel, and keeps it
//! in the processor's cache. The states are divided among *buckets* by their projection, and a
//! thread expands one bucket at a time. Most successors stay in their parent's bucket. The others
//! are sent to their own, and are checked for duplicates when that bucket is next expanded.

mod bucket;
mod layer_filter;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use self::bucket::{Bucket, bucket_of, expand_bucket};
use self::layer_filter::LayerFilter;
use super::meter::Meter;
use super::outcome::{Limit, LimitResult, Outcome};
use super::undirected::Undirected;
use super::workers::in_parallel;

/// The buckets are split when more than this many states wait in each, on average.
const MAX_STATES_PER_BUCKET: usize = 2048;

/// A split multiplies the number of buckets by this.
const SPLIT_FACTOR: usize = 8;

const MAX_BUCKETS: usize = 4096;

/// The memory that is claimed for a state in a [`StateSet`], as a multiple of the state's size.
const SET_SIZE_FACTOR: usize = 3;

type StateSet<State> = HashSet<State, FixedState>;

/// Runs a frontier search to its end.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `meter` limits the search, and receives the lower bound after each layer.
///
/// The path is the one that plain breadth-first search finds: the first shortest path in the order
/// of the space's successors. If there is none, the meter's count of stored states is the number of
/// canonical states that can be reached.
pub(crate) fn frontier_search<S: Undirected>(
    space: &S,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    let mut search = FrontierSearch::new(space);
    loop {
        match search.advance(meter) {
            Ok(None) => {}
            Ok(Some(outcome)) => return outcome,
            Err(limit) => return meter.gave_up(limit),
        }
    }
}

/// A frontier search that its owner advances one layer at a time.
pub(super) struct FrontierSearch<'a, S: Undirected> {
    space: &'a S,
    buckets: Vec<Bucket<S::State>>,
    /// The bytes that are claimed for `buckets`.
    bucket_bytes: usize,
    /// A filter for each layer that has been expanded, by its depth.
    filters: Vec<LayerFilter>,
    /// The number of states in all the layers that have been expanded.
    state_count: usize,
    /// The average number of successors of a state in the last layer, rounded up.
    branching: usize,
}

impl<'a, S: Undirected> FrontierSearch<'a, S> {
    /// Prepares a search of `space`, whose start must not be a goal.
    pub fn new(space: &'a S) -> Self {
        let bucket = Bucket { next_layer: vec![space.canonical(&space.start())], ..Bucket::new() };
        Self {
            space,
            buckets: vec![bucket],
            bucket_bytes: 0,
            filters: Vec::new(),
            state_count: 0,
            branching: 1,
        }
    }

    fn waiting_states(&self) -> usize {
        self.buckets.iter().map(Bucket::waiting_states).sum()
    }

    /// Estimates how many states the next call of [`advance`](Self::advance) will generate.
    pub fn next_effort(&self) -> u64 {
        self.waiting_states() as u64 * self.branching as u64
    }

    /// Ends the search, and releases its memory.
    pub fn abandon(self, meter: &mut Meter) {
        let filter_bytes: usize = self.filters.iter().map(LayerFilter::bytes).sum();
        meter.release(self.bucket_bytes + filter_bytes);
    }

    /// Expands one layer. Returns the outcome if that ends the search, and `None` if it must go on.
    /// After an error the search cannot be advanced again.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Option<Outcome<Vec<S::State>>>, Limit> {
        let waiting = self.waiting_states();
        while self.buckets.len() < MAX_BUCKETS
            && waiting > self.buckets.len() * MAX_STATES_PER_BUCKET
        {
            self.split_buckets(meter)?;
        }

        let generated_before = meter.stats.generated;
        let goals = self.expand_buckets(waiting, meter)?;
        let generated = meter.stats.generated - generated_before;

        let layer: Vec<_> = self.buckets.iter().map(|bucket| &bucket.last_layer[..]).collect();
        let layer_size: usize = layer.iter().map(|states| states.len()).sum();
        if layer_size == 0 {
            return Ok(Some(Outcome::Exhausted));
        }

        // The layer lies at `depth`, and its successors have been tested for the goal.
        let depth = self.filters.len() as u32;
        if goals.is_empty() {
            meter.record_depth(depth);
            meter.prove(depth + 2);
        } else {
            meter.record_depth(depth + 1);
            meter.prove(depth + 1);
        }
        self.state_count += layer_size;
        meter.record_stored(self.state_count);

        self.branching = generated.div_ceil(layer_size as u64) as usize;
        self.filters.push(LayerFilter::new(self.space, &layer, self.branching, meter)?);
        if goals.is_empty() {
            return Ok(None);
        }

        self.buckets.clear();
        meter.release(std::mem::take(&mut self.bucket_bytes));
        let path = self.reconstruct_path(goals, meter)?;
        Ok(Some(Outcome::Found { path, shortest: true }))
    }

    /// Expands all buckets, in which `waiting` states wait, and delivers the successors that they
    /// send each other. Returns the goals among the successors.
    fn expand_buckets(
        &mut self,
        waiting: usize,
        meter: &mut Meter,
    ) -> Result<StateSet<S::State>, Limit> {
        let space = self.space;
        let bucket_count = self.buckets.len();
        let tasks = self.buckets.iter_mut().enumerate();
        let scratches = in_parallel(tasks, waiting, meter, |(index, bucket), scratch, worker| {
            expand_bucket(space, bucket, index, bucket_count, scratch, worker)
        })?;

        let mut goals = StateSet::default();
        for scratch in scratches {
            goals.extend(scratch.goals);
            for (destination, parcel) in scratch.outbox.into_parcels() {
                self.buckets[destination].inbox.push(parcel);
            }
        }

        meter.release(std::mem::take(&mut self.bucket_bytes));
        let bytes = self.buckets.iter().map(Bucket::bytes).sum();
        meter.claim(bytes)?;
        self.bucket_bytes = bytes;
        Ok(goals)
    }

    /// Divides the states among [`SPLIT_FACTOR`] times as many buckets.
    fn split_buckets(&mut self, meter: &mut Meter) -> LimitResult {
        let space = self.space;
        let new_count = self.buckets.len() * SPLIT_FACTOR;
        let mut new_buckets: Vec<_> = (0..new_count).map(|_| Bucket::new()).collect();
        let index_of = |state: &S::State| bucket_of(space, state, new_count);

        for bucket in self.buckets.drain(..) {
            // Check that there is room to copy this bucket into vectors that grow by doubling.
            meter.scoped(|meter| meter.claim(2 * bucket.bytes()))?;

            for state in bucket.previous_layer {
                new_buckets[index_of(&state)].previous_layer.push(state);
            }
            for state in bucket.last_layer {
                new_buckets[index_of(&state)].last_layer.push(state);
            }
            for state in bucket.next_layer {
                new_buckets[index_of(&state)].next_layer.push(state);
            }
            // Each new bucket gets its share of the inbox as a single parcel.
            for state in bucket.inbox.into_iter().flatten() {
                let inbox = &mut new_buckets[index_of(&state)].inbox;
                inbox.resize_with(1, Vec::new);
                inbox[0].push(state);
            }
            meter.check_time()?;
        }
        self.buckets = new_buckets;
        Ok(())
    }

    /// Finds the first shortest path to one of `goals`, from the filters of the layers.
    ///
    /// It first walks back from the goals, and gathers for each layer those neighbours of the later
    /// layer's gathered states that the filter accepts. Each gathered state can reach a goal in the
    /// moves that remain, and every state on a shortest path is gathered. So a walk forward from
    /// the start through gathered states meets no dead end, and false positives cannot change it.
    fn reconstruct_path(
        &self,
        goals: StateSet<S::State>,
        meter: &mut Meter,
    ) -> Result<Vec<S::State>, Limit> {
        // The filter at depth 0 is not needed, since it holds only the start.
        let mut gathered = vec![goals];
        for filter in self.filters[1..].iter().rev() {
            let earlier = self.neighbours_in_layer(&gathered[gathered.len() - 1], filter, meter)?;
            gathered.push(earlier);
        }

        let mut path = vec![self.space.start()];
        for layer in gathered.iter().rev() {
            let next = self.first_neighbour_among(&path[path.len() - 1], layer, meter)?;
            path.push(next);
        }
        Ok(path)
    }

    /// Returns the canonical neighbours of `states` that the layer of `filter` may contain.
    fn neighbours_in_layer(
        &self,
        states: &StateSet<S::State>,
        filter: &LayerFilter,
        meter: &mut Meter,
    ) -> Result<StateSet<S::State>, Limit> {
        let mut neighbours = StateSet::default();
        for state in states {
            self.space.canonical_neighbours(state, |next| {
                let next = self.space.unmarked(&next);
                let bucket = bucket_of(self.space, &next, filter.bucket_count());
                if filter.may_contain(&next, bucket) && neighbours.insert(next) {
                    meter.claim(SET_SIZE_FACTOR * size_of::<S::State>())?;
                }
                meter.count_work::<S::State>(1)
            })?;
        }
        Ok(neighbours)
    }

    /// Returns the first neighbour of `state` whose canonical form is in `gathered`.
    fn first_neighbour_among(
        &self,
        state: &S::State,
        gathered: &StateSet<S::State>,
        meter: &mut Meter,
    ) -> Result<S::State, Limit> {
        let mut first = None;
        self.space.neighbours(state, |next| {
            if first.is_none() && gathered.contains(&self.space.canonical(&next)) {
                first = Some(next);
            }
            meter.count_work::<S::State>(1)
        })?;
        Ok(first.expect("every state that was gathered has a neighbour further on"))
    }
}
