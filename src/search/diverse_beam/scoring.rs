//! The scores by which a diverse beam search chooses its states. A lower score is better.
//!
//! A score starts as the state's estimate. The states of each niche are then ranked by their
//! scores, and each gets a penalty that grows with the logarithm of its rank. So the best state of
//! a niche pays nothing, and the hundredth must be much better than the first of another niche to
//! be kept. This is done twice: for the fine niches, and then for the coarse ones.

use crate::search::crowding::{CROWDING_FRACTION_BITS, crowding};

/// A score is a fixed-point number with this many bits after the point.
const SCORE_FRACTION_BITS: u32 = 10;

/// Estimates are capped at this, so that a score fits in 32 bits.
pub(super) const MAX_ESTIMATE: u32 = 1 << 21;

/// The indices of the two sizes of niche, in every array that has an entry for each.
pub(super) const FINE: usize = 0;
pub(super) const COARSE: usize = 1;

/// What is needed to score a candidate. These are sorted in place of the states, which may be
/// large.
#[derive(Clone, Copy)]
pub(super) struct ScoreEntry {
    /// The state's fine and coarse niche.
    niches: [u64; 2],
    pub score: u32,
    /// Some bits of the state's fingerprint, which order equal scores.
    tie_break: u32,
    /// The state's index among the candidates of its shard.
    pub candidate: usize,
}

impl ScoreEntry {
    /// Makes an entry without penalties. `estimate` must be at most [`MAX_ESTIMATE`].
    #[inline]
    pub fn new(candidate: usize, estimate: u32, fingerprint: u64, niches: [u64; 2]) -> Self {
        // Noise of less than one point lets a threshold keep only some of many equal estimates.
        let noise = (fingerprint >> (u64::BITS - SCORE_FRACTION_BITS)) as u32;
        Self {
            niches,
            score: (estimate << SCORE_FRACTION_BITS) | noise,
            tie_break: (fingerprint >> 16) as u32,
            candidate,
        }
    }
}

/// Adds to each score a penalty for its rank in its niche, and leaves the entries in another order.
///
/// - `niche_size` is [`FINE`] or [`COARSE`].
/// - `penalty` is what each doubling of the rank adds, in points of the estimate.
/// - `first_rank` returns the rank of the best state of a niche. It is above zero if states from
///   earlier layers count against the niche.
pub(super) fn penalise_crowding(
    entries: &mut [ScoreEntry],
    niche_size: usize,
    penalty: u32,
    first_rank: &dyn Fn(u64) -> u32,
) {
    if penalty == 0 {
        return;
    }

    // This sorts by niche, then by score, and then by the tie-break, in a single comparison.
    entries.sort_unstable_by_key(|entry| {
        (u128::from(entry.niches[niche_size]) << 64)
            | (u128::from(entry.score) << 32)
            | u128::from(entry.tie_break)
    });

    let scaled_penalty = penalty << (SCORE_FRACTION_BITS - CROWDING_FRACTION_BITS);
    let is_same_niche =
        |one: &ScoreEntry, other: &ScoreEntry| one.niches[niche_size] == other.niches[niche_size];
    for members in entries.chunk_by_mut(is_same_niche) {
        let ranks = first_rank(members[0].niches[niche_size])..;
        for (entry, rank) in members.iter_mut().zip(ranks) {
            entry.score += scaled_penalty * crowding(rank);
        }
    }
}
