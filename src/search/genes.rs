//! The settings of a heuristic search, as choices that can be drawn and varied. No one setting suits
//! all puzzles, so they are found by trial. The same seed draws the same ones on every machine.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each search reads the choices that it needs, in a fixed order.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Genes([u8; 24]);

impl Genes {
    pub(super) fn random(seed: u64) -> Self {
        let mut genes = [0; 24];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut genes);
        Self(genes)
    }

    /// With about a quarter of the choices drawn anew.
    pub(super) fn mutated(&self, seed: u64) -> Self {
        let (dice, fresh) = (Self::random(seed), Self::random(!seed));
        Self(std::array::from_fn(|nth| if dice.0[nth] < 64 { fresh.0[nth] } else { self.0[nth] }))
    }

    /// The next choice.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0.rotate_left(1);
        options[usize::from(self.0[0]) % options.len()]
    }
}

/// About 256 × log₂(1 + count), from the bits of a float.
#[inline]
pub(super) fn crowding(count: u32) -> u32 {
    ((count as f32 + 1.0).to_bits() - 1_f32.to_bits()) >> 15
}
