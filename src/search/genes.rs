//! The parameters of a heuristic search, encoded as in a genetic algorithm so that they can be
//! drawn at random and mutated.
//!
//! No one choice of weights and penalties suits all puzzles, so the anytime search tries many and
//! keeps the best. A seed gives the same genes on every machine.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const GENE_COUNT: usize = 24;

/// The chance that a mutation replaces a gene, out of 256.
const MUTATION_CHANCE: u8 = 64;

/// A sequence of random bytes, each of which decides one parameter.
///
/// A gene has no meaning of its own. A search [picks](Self::pick) its parameters in a fixed order,
/// and so always reads the same gene for the same parameter.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Genes([u8; GENE_COUNT]);

impl Genes {
    pub(super) fn random(seed: u64) -> Self {
        let mut genes = [0; GENE_COUNT];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut genes);
        Self(genes)
    }

    /// Returns a copy in which about a quarter of the genes are drawn anew.
    pub(super) fn mutated(&self, seed: u64) -> Self {
        let Self(dice) = Self::random(seed);
        let Self(replacements) = Self::random(!seed);
        Self(std::array::from_fn(|index| {
            if dice[index] < MUTATION_CHANCE { replacements[index] } else { self.0[index] }
        }))
    }

    /// Uses the next gene to choose one of `options`. An option that is listed twice is twice as
    /// likely. After the last gene the sequence starts again.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0.rotate_left(1);
        options[usize::from(self.0[0]) % options.len()]
    }
}
