//! Finds out which moves of a solution need which earlier ones.
//!
//! The terms are those of [partial-order
//! planning](https://en.wikipedia.org/wiki/Partial-order_planning). A *condition* is a fact such as
//! "this cell is empty". Each move needs some conditions, adds some and deletes some. A *causal
//! link* leads from the move that adds a condition to a later move that needs it. The links give
//! each move its purpose, from which a kind words the reason for it.

use std::hash::Hash;

use foldhash::HashMap;

use super::rules::Rules;

/// Moves that have been played, in a kind's own types.
pub(crate) struct Plan<'a, R: Rules> {
    pub rules: &'a R,
    pub moves: Vec<&'a R::Move>,
    /// The position before each move, and then the position after the last.
    pub positions: Vec<&'a R::Position>,
    /// Whether the moves reach the goal.
    pub is_solved: bool,
}

/// What one move needs and does, as an operator of the STRIPS planner has it.
pub(crate) struct Effect<Condition> {
    /// The piece that moves, in a kind whose pieces can be told apart.
    pub piece: Option<usize>,
    /// The conditions without any one of which the move is illegal.
    pub needs: Vec<Condition>,
    pub adds: Vec<Condition>,
    pub deletes: Vec<Condition>,
}

/// What a move is good for. Each number is the index of a later move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The move is the last of a solution.
    Solves,
    /// The later move is the first of another piece to need a condition that this move adds.
    Enables(usize),
    /// The later move deletes a condition that this move needs, before this piece moves again.
    Precedes(usize),
    /// The later move takes the same piece further, and nothing else depends on this move.
    Continues(usize),
    /// The puzzle gets solved, and no later move needs this one.
    Spare,
    /// No later move needs this one, but the moves end before the puzzle is solved.
    Open,
}

/// The causal links of a plan. Both lists have an entry for each move.
pub(crate) struct Links {
    pub purposes: Vec<Purpose>,
    /// The indices of the earlier moves that a move needs, among them the last of its own piece.
    pub supports: Vec<Vec<usize>>,
}

/// Goes through the moves in order, and keeps track of who has added and who has needed what.
struct Linker<'a, Condition> {
    effects: &'a [Effect<Condition>],
    purposes: Vec<Purpose>,
    /// For each condition that a move has made true, the index of that move.
    providers: HashMap<Condition, usize>,
    /// For each condition, the moves that have needed it since it was last deleted.
    users: HashMap<Condition, Vec<usize>>,
    /// For each piece, the index of its latest move.
    latest_moves: HashMap<usize, usize>,
}

impl<R: Rules> Plan<'_, R> {
    /// The position after the last move.
    pub fn end(&self) -> &R::Position {
        self.positions[self.moves.len()]
    }

    /// Whether the move at this index is the last of a solution.
    pub fn is_solved_by(&self, index: usize) -> bool {
        self.is_solved && index + 1 == self.moves.len()
    }
}

impl Purpose {
    /// The index of the move that this one enables, if that is its purpose.
    pub fn enabled(self) -> Option<usize> {
        if let Self::Enables(later) = self { Some(later) } else { None }
    }

    /// A purpose of a higher rank tells the reader more.
    fn rank(self) -> u8 {
        match self {
            Self::Spare | Self::Open => 0,
            Self::Continues(_) => 1,
            Self::Precedes(_) => 2,
            Self::Enables(_) => 3,
            Self::Solves => 4,
        }
    }

    /// Takes the other purpose if that has a higher rank.
    fn upgrade_to(&mut self, other: Self) {
        if other.rank() > self.rank() {
            *self = other;
        }
    }
}

impl Links {
    /// Links the moves that have these effects. `is_solved` says whether they reach the goal.
    pub fn of<C: Copy + Eq + Hash>(effects: &[Effect<C>], is_solved: bool) -> Self {
        let unneeded = if is_solved { Purpose::Spare } else { Purpose::Open };
        let mut linker = Linker {
            effects,
            purposes: vec![unneeded; effects.len()],
            providers: HashMap::default(),
            users: HashMap::default(),
            latest_moves: HashMap::default(),
        };

        let mut supports = Vec::with_capacity(effects.len());
        for index in 0..effects.len() {
            supports.push(linker.link_to_earlier_moves(index));
            linker.apply_changes(index);
        }

        let mut purposes = linker.purposes;
        if is_solved && let Some(last) = purposes.last_mut() {
            *last = Purpose::Solves;
        }
        Self { purposes, supports }
    }
}

impl<C: Copy + Eq + Hash> Linker<'_, C> {
    /// Returns the earlier moves that the move at `index` needs, and makes it their purpose.
    fn link_to_earlier_moves(&mut self, index: usize) -> Vec<usize> {
        let effect = &self.effects[index];
        let mut supports = Vec::new();

        if let Some(piece) = effect.piece
            && let Some(previous) = self.latest_moves.insert(piece, index)
        {
            self.purposes[previous].upgrade_to(Purpose::Continues(index));
            supports.push(previous);
        }

        for condition in &effect.needs {
            self.users.entry(*condition).or_default().push(index);
            let Some(&provider) = self.providers.get(condition) else { continue };
            if effect.piece.is_some() && self.effects[provider].piece == effect.piece {
                // A piece does not make room for itself.
                self.providers.remove(condition);
            } else {
                self.purposes[provider].upgrade_to(Purpose::Enables(index));
                supports.push(provider);
            }
        }
        supports
    }

    /// Deletes and adds the conditions of the move at `index`.
    fn apply_changes(&mut self, index: usize) {
        let effect = &self.effects[index];
        for condition in &effect.deletes {
            self.providers.remove(condition);
            for user in self.users.remove(condition).unwrap_or_default() {
                if user < index && self.is_latest_of_its_piece(user) {
                    self.purposes[user].upgrade_to(Purpose::Precedes(index));
                }
            }
        }
        for condition in &effect.adds {
            self.providers.insert(*condition, index);
        }
    }

    fn is_latest_of_its_piece(&self, index: usize) -> bool {
        self.effects[index].piece.is_some_and(|piece| self.latest_moves[&piece] == index)
    }
}
