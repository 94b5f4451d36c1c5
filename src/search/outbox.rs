//! Passing states from one thread to another without locks.
//!
//! A parallel search divides its states among numbered buckets, and a thread works on one bucket
//! at a time. It puts successors that belong in other buckets into its own outbox, where they are
//! gathered in *parcels*: short vectors of states for one bucket. When all threads have ended, the
//! search moves each parcel to the inbox of its bucket.

use super::outcome::LimitResult;
use super::workers::Worker;

/// The size of a full parcel. All parcels have one small size, so that the allocator can reuse
/// their memory.
const PARCEL_BYTES: usize = 1024;

/// An allowance for the bookkeeping of one parcel.
const PARCEL_OVERHEAD_BYTES: usize = 72;

/// The states that one thread has sent to buckets.
pub(super) struct Outbox<State> {
    /// For each bucket, the parcel that is being filled.
    open_parcels: Vec<Vec<State>>,
    /// The full parcels, each with the number of its bucket.
    full_parcels: Vec<(usize, Vec<State>)>,
}

impl<State> Default for Outbox<State> {
    fn default() -> Self {
        Self { open_parcels: Vec::new(), full_parcels: Vec::new() }
    }
}

impl<State> Outbox<State> {
    const STATES_PER_PARCEL: usize = PARCEL_BYTES.div_ceil(size_of::<State>());

    /// The memory that a state takes in a parcel, with its share of the parcel's bookkeeping.
    pub const BYTES_PER_STATE: usize =
        size_of::<State>() + PARCEL_OVERHEAD_BYTES.div_ceil(Self::STATES_PER_PARCEL);

    /// Adds `state` to the parcel for `bucket`, and claims its memory.
    #[inline]
    pub fn send(&mut self, bucket: usize, state: State, worker: &mut Worker) -> LimitResult {
        if bucket >= self.open_parcels.len() {
            self.open_parcels.resize_with(bucket + 1, Vec::new);
        }
        let parcel = &mut self.open_parcels[bucket];
        parcel.push(state);
        if parcel.len() == Self::STATES_PER_PARCEL {
            let full = std::mem::replace(parcel, Vec::with_capacity(Self::STATES_PER_PARCEL));
            self.full_parcels.push((bucket, full));
        }
        worker.claim(Self::BYTES_PER_STATE)
    }

    /// Returns every parcel that is not empty, each with the number of its bucket.
    pub fn into_parcels(self) -> impl Iterator<Item = (usize, Vec<State>)> {
        let partly_filled =
            self.open_parcels.into_iter().enumerate().filter(|(_, parcel)| !parcel.is_empty());
        let trimmed = partly_filled.map(|(bucket, mut parcel)| {
            parcel.shrink_to_fit();
            (bucket, parcel)
        });
        self.full_parcels.into_iter().chain(trimmed)
    }
}
