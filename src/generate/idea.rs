//! The *idea* of a solution is what a player remembers of it, wherever its pieces stand.
//!
//! It has three *sides*, and two puzzles *share an idea* if any side is the same:
//!
//! - The *order* in which the pieces move, such as "first, second, third, first again".
//! - The *ending*, which is what the last few moves are for. Many short puzzles are one trick with a
//!   move or two put in front of it.
//! - The sorts of fact that hints can tell, such as "you must back up".

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::puzzle::{Answer, hash};

/// The number of moves in an ending.
const ENDING_MOVES: usize = 5;

/// How much a repeat of each side wears an idea. One order is all but the same puzzle, whereas there
/// are so few sorts of fact that they must come again.
const WEAR_OF_SIDES: [f64; 3] = [1.0, 0.125, 0.0625];

/// A hash of each side: the order, the ending and the facts.
pub(super) struct Idea([u64; 3]);

impl Idea {
    /// For each move of the answer's solution, `pieces` has its piece and `purposes` a hash of what
    /// it is for.
    pub fn of(answer: &Answer, pieces: &[Option<usize>], purposes: &[u64]) -> Self {
        // A piece is known by the number of its first move, so that its label does not matter.
        let first_move = |piece| pieces.iter().position(|earlier| earlier == piece);
        let order: Vec<_> = pieces.iter().map(first_move).collect();
        let ending = &purposes[purposes.len().saturating_sub(ENDING_MOVES)..];
        let facts = answer.telling_facts();
        let sorts: BTreeSet<_> = facts.iter().map(|fact| fact.key()).collect();
        Self([hash(order), hash(ending), hash(sorts)])
    }

    pub fn is_shared_with(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| *own == other)
    }
}

/// Counts, for each side, how many of the levels that are chosen so far have each value of it.
#[derive(Default)]
pub(super) struct IdeaCounts([HashMap<u64, u32>; 3]);

impl IdeaCounts {
    pub fn add(&mut self, idea: &Idea) {
        for (counts, side) in self.0.iter_mut().zip(idea.0) {
            *counts.entry(side).or_default() += 1;
        }
    }

    /// How worn an idea is. It is 0 for one that is new, and 1 for an order that was used once.
    pub fn wear(&self, idea: &Idea) -> f64 {
        let repeats =
            self.0.iter().zip(idea.0).map(|(counts, side)| counts.get(&side).unwrap_or(&0));
        repeats.zip(WEAR_OF_SIDES).map(|(count, wear)| f64::from(*count) * wear).sum()
    }
}
