//! Drawing a few levels from a stream of any length.
//!
//! Each level gets a random ticket, and the lowest tickets that fit win. Once the sample is full,
//! a level with a higher ticket than all of it cannot win, and is neither checked nor solved. So
//! the work grows only with the logarithm of the stream's length.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::sieve::Fitting;
use crate::level::Listed;

/// How many levels wait to be judged. The more there are, the fewer winners are later displaced.
const MOST_WAITING: usize = 8192;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket {
    lot: u64,
    /// In the stream.
    place: u64,
}

pub(super) struct Sample {
    size: usize,
    lots: ChaCha8Rng,
    offered: u64,
    waiting: BTreeMap<Ticket, Listed>,
    winners: BTreeMap<Ticket, Fitting>,
}

impl Sample {
    pub fn new(size: NonZeroUsize, seed: u64) -> Self {
        Self {
            size: size.get(),
            lots: ChaCha8Rng::seed_from_u64(seed),
            offered: 0,
            waiting: BTreeMap::new(),
            winners: BTreeMap::new(),
        }
    }

    pub fn offer(&mut self, level: Listed) {
        let ticket = Ticket { lot: self.lots.next_u64(), place: self.offered };
        self.offered += 1;
        let last = self.winners.last_key_value().filter(|_| self.winners.len() == self.size);
        if last.is_none_or(|(last, _)| ticket < *last) {
            self.waiting.insert(ticket, level);
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    /// The waiting levels that would win if they all fit. With none left, the rest have lost.
    pub fn contenders(&mut self) -> (Vec<Ticket>, Vec<Listed>) {
        let (mut tickets, mut levels) = (Vec::new(), Vec::new());
        let (mut winners, mut ahead) = (self.winners.keys().peekable(), 0);
        while let Some(next) = self.waiting.first_entry() {
            while winners.next_if(|winner| *winner < next.key()).is_some() {
                ahead += 1;
            }
            if ahead + tickets.len() >= self.size {
                break;
            }
            tickets.push(*next.key());
            levels.push(next.remove());
        }
        if tickets.is_empty() {
            self.waiting.clear();
        }
        (tickets, levels)
    }

    /// Adds a winner, and returns the one that it displaces.
    pub fn admit(&mut self, ticket: Ticket, level: Fitting) -> Option<Fitting> {
        self.winners.insert(ticket, level);
        (self.winners.len() > self.size).then(|| self.winners.pop_last())?.map(|(_, loser)| loser)
    }

    /// In the stream's order.
    pub fn into_winners(self) -> impl Iterator<Item = Fitting> {
        let mut winners: Vec<_> = self.winners.into_iter().collect();
        winners.sort_by_key(|(ticket, _)| ticket.place);
        winners.into_iter().map(|(_, level)| level)
    }
}
