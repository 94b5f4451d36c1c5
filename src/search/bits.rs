//! Iteration over a bitset that fits in one word.

/// Returns the indices of the bits that are set, lowest first: `0b1010` gives 1 and 3.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        // This clears the lowest bit that is set.
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
