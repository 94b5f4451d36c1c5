//! Some names in output files are hashes: the ids in an SVG, the tags of a PDF's font subsets, the
//! mark of a worksheet's puzzles, and the names of a post's pictures. The same input must give the
//! same file on every platform and with every version of our dependencies, which neither `foldhash`
//! nor the trait `std::hash::Hash` promises.
//!
//! So those names come from SipHash-2-4, whose output is specified, over bytes that the caller
//! spells out. Its key is all zeros, since nothing here is secret.

use siphasher::sip::SipHasher24;

/// A hash of some bytes that is the same everywhere. All its 64 bits are well mixed, so a name may
/// use only some of them.
pub(crate) fn stable_hash(bytes: &[u8]) -> u64 {
    SipHasher24::new_with_keys(0, 0).hash(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// OpenSSL gives the same value, with its lowest byte first:
    /// `printf stepbook | openssl mac -macopt hexkey:$(printf %032d 0) -macopt size:8 SIPHASH`.
    #[test]
    fn the_hash_is_siphash_2_4_with_a_key_of_zeros() {
        assert_eq!(stable_hash(b"stepbook"), 0xd6e3_cccd_65f9_6fef);
    }
}
