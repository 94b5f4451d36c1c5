//! Played moves as a partial-order plan: which move needs what an earlier one brought about.
//!
//! Such a need is a [causal link](https://en.wikipedia.org/wiki/Partial-order_planning).

use std::hash::Hash;

use foldhash::HashMap;

use super::rules::Rules;

/// A move as a STRIPS operator, over conditions such as "this cell is empty".
pub(crate) struct Effect<Condition> {
    /// The piece that moves, where pieces are told apart.
    pub piece: Option<usize>,
    /// Without any one of these the move is illegal.
    pub needs: Vec<Condition>,
    pub adds: Vec<Condition>,
    pub deletes: Vec<Condition>,
}

/// What a move is good for. Each number is the index of a later move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It is the last of a solution.
    Solves,
    /// That is the first move of another piece to need what this one adds.
    Enables(usize),
    /// That move takes away what this one needs, before this piece moves again.
    Precedes(usize),
    /// Nothing more, but that the piece goes on in that move.
    Continues(usize),
    /// No later move needs it.
    Spare,
    /// None of the later moves needs it, but they end before the puzzle is solved.
    Open,
}

pub(crate) struct Plan<'a, R: Rules> {
    pub rules: &'a R,
    pub moves: Vec<&'a R::Move>,
    /// One more than the moves: the position before each, and the end.
    pub positions: Vec<&'a R::Position>,
    pub is_solved: bool,
}

/// The causal links of a plan, for each of its moves.
pub(crate) struct Links {
    pub purposes: Vec<Purpose>,
    /// The earlier moves that it needs, among them the last one of its own piece.
    pub supports: Vec<Vec<usize>>,
}

impl Purpose {
    pub fn enabled(self) -> Option<usize> {
        if let Self::Enables(later) = self { Some(later) } else { None }
    }

    /// Keeps the more telling of the two, and of equals the first.
    fn offer(&mut self, other: Self) {
        let rank = |purpose: Self| match purpose {
            Self::Spare | Self::Open => 0,
            Self::Continues(_) => 1,
            Self::Precedes(_) => 2,
            Self::Enables(_) => 3,
            Self::Solves => 4,
        };
        if rank(other) > rank(*self) {
            *self = other;
        }
    }
}

impl<R: Rules> Plan<'_, R> {
    pub fn end(&self) -> &R::Position {
        self.positions[self.moves.len()]
    }

    /// Whether this is the last move of a solution.
    pub fn is_solved_by(&self, index: usize) -> bool {
        self.is_solved && index + 1 == self.moves.len()
    }
}

impl Links {
    pub fn of<C: Copy + Eq + Hash>(effects: &[Effect<C>], is_solved: bool) -> Self {
        let unneeded = if is_solved { Purpose::Spare } else { Purpose::Open };
        let mut purposes = vec![unneeded; effects.len()];
        let mut all_supports = Vec::with_capacity(effects.len());
        // For each condition that holds: the move that added it, and those that have needed it.
        let mut providers = HashMap::<C, usize>::default();
        let mut users = HashMap::<C, Vec<usize>>::default();
        let mut last_moves = HashMap::<usize, usize>::default();
        for (index, effect) in effects.iter().enumerate() {
            let own_last = effect.piece.and_then(|piece| last_moves.insert(piece, index));
            own_last.iter().for_each(|last| purposes[*last].offer(Purpose::Continues(index)));
            let mut supports = Vec::from_iter(own_last);
            for condition in &effect.needs {
                match providers.get(condition).copied() {
                    // A piece does not make room for itself.
                    Some(own) if effect.piece.is_some() && effects[own].piece == effect.piece => {
                        providers.remove(condition);
                    }
                    Some(provider) => {
                        purposes[provider].offer(Purpose::Enables(index));
                        supports.push(provider);
                    }
                    None => {}
                }
                users.entry(*condition).or_default().push(index);
            }
            for condition in &effect.deletes {
                providers.remove(condition);
                let has_stayed = |user: &usize| {
                    *user < index
                        && effects[*user].piece.is_some_and(|own| last_moves[&own] == *user)
                };
                for user in users.remove(condition).into_iter().flatten().filter(has_stayed) {
                    purposes[user].offer(Purpose::Precedes(index));
                }
            }
            providers.extend(effect.adds.iter().map(|condition| (*condition, index)));
            all_supports.push(supports);
        }
        if let Some(last) = purposes.last_mut().filter(|_| is_solved) {
            *last = Purpose::Solves;
        }
        Self { purposes, supports: all_supports }
    }

    /// For each move, the longest chain of moves that it needs.
    pub fn depths(&self) -> Vec<usize> {
        let mut depths: Vec<usize> = Vec::new();
        for supports in &self.supports {
            depths.push(supports.iter().map(|earlier| depths[*earlier] + 1).max().unwrap_or(0));
        }
        depths
    }
}
