//! The measure by which searches penalise a state for being like many others.

/// [`crowding`] is a fixed-point number with this many bits after the point.
pub(super) const CROWDING_FRACTION_BITS: u32 = 8;

/// The number of bits below the exponent of an `f32`.
const MANTISSA_BITS: u32 = 23;

/// Returns about 256 × log₂(1 + `count`), where `count` is the number of similar states. So 0, 1, 3
/// and 7 give 0, 256, 512 and 768.
#[inline]
pub(super) fn crowding(count: u32) -> u32 {
    // Read as an integer, a float is a piecewise linear approximation of its own logarithm.
    let logarithm = (count as f32 + 1.0).to_bits() - 1_f32.to_bits();
    logarithm >> (MANTISSA_BITS - CROWDING_FRACTION_BITS)
}
