//! The heuristic of *additive disjoint pattern databases* (Korf and Felner, 2002).
//!
//! The tiles are divided into *groups*. For each placement of a group's tiles, a *table* holds the
//! fewest moves of those tiles that bring them all home, where moves of other tiles are free. No
//! move counts in two tables, so the sum of the look-ups is a lower bound on the whole solution.
//!
//! The tables are made for a board of their own, onto which the user's board is laid by a *view*. A
//! square board with the gap's home on a diagonal has a second view, reflected in that diagonal. It
//! gives a second lower bound from the same tables, and the higher of the two counts.

use super::table::{MAX_PLACES, RankBuilder, Table, TableShape};
use crate::search::SharedTable;

/// The most groups that any board is divided into.
const MAX_GROUPS: usize = 8;

/// The group to which a tile belongs, and its number within that group.
#[derive(Clone, Copy, Default)]
pub(super) struct Membership {
    pub group: u8,
    pub member: u8,
}

impl Membership {
    /// The gap gets a group of its own, which has no table. That spares a look-up a test for it.
    const GAP: Self = Self { group: MAX_GROUPS as u8, member: 0 };

    /// Returns the membership of the tile whose home on the tables' board is `home`.
    fn of(home: usize, groups: &[Vec<usize>]) -> Self {
        for (group, homes) in groups.iter().enumerate() {
            if let Some(member) = homes.iter().position(|other| *other == home) {
                return Self { group: group as u8, member: member as u8 };
            }
        }
        Self::GAP
    }
}

/// One way to lay the user's board onto the tables' board.
pub(super) struct BoardView {
    /// For each place of the user's board, the place of the tables' board.
    pub table_places: [u8; MAX_PLACES],
    /// For each place of the tables' board, the place of the user's board.
    user_places: [u8; MAX_PLACES],
    /// The membership of each tile, indexed by its home on the user's board.
    pub memberships: [Membership; MAX_PLACES],
}

impl BoardView {
    /// Makes the view that takes each place of the user's board to its entry in `table_places`.
    /// `groups` holds the homes of each group's tiles on the tables' board.
    pub fn new(table_places: &[usize], groups: &[Vec<usize>]) -> Self {
        let mut view = Self {
            table_places: [0; MAX_PLACES],
            user_places: [0; MAX_PLACES],
            memberships: [Membership::default(); MAX_PLACES],
        };
        for (user_place, &table_place) in table_places.iter().enumerate() {
            view.table_places[user_place] = table_place as u8;
            view.user_places[table_place] = user_place as u8;
            view.memberships[user_place] = Membership::of(table_place, groups);
        }
        view
    }
}

/// The tables for one puzzle, ready to be looked up.
pub(super) struct PatternDatabase {
    /// The tables of all groups, one after another.
    bytes: SharedTable,
    /// The shape of each group's table.
    shapes: Vec<TableShape>,
    pub views: Vec<BoardView>,
    /// The number of places on the board.
    area: usize,
}

impl PatternDatabase {
    pub fn new(
        bytes: SharedTable,
        shapes: Vec<TableShape>,
        views: Vec<BoardView>,
        area: usize,
    ) -> Self {
        Self { bytes, shapes, views, area }
    }

    /// Returns the table of each group.
    #[inline]
    pub fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        let mut rest = &self.bytes[..];
        self.shapes.iter().map_while(move |shape| {
            let bytes = rest.split_off(..shape.bytes())?;
            Some(Table::new(shape, bytes))
        })
    }

    /// Returns a lower bound on the moves that solve a position. `homes` gives, for each place, the
    /// home of the tile on it.
    #[inline]
    pub fn estimate(&self, homes: impl Iterator<Item = usize>) -> u32 {
        let mut board = [0; MAX_PLACES];
        for (slot, home) in board.iter_mut().zip(homes) {
            *slot = home as u8;
        }
        self.views.iter().map(|view| self.estimate_in_view(&board, view)).max().unwrap_or(0)
    }

    /// Returns the sum of the look-ups of all groups in one view. `board` holds, for each place of
    /// the user's board, the home of the tile on it.
    #[inline]
    fn estimate_in_view(&self, board: &[u8; MAX_PLACES], view: &BoardView) -> u32 {
        // The extra rank is for the gap's group.
        let mut ranks = [RankBuilder::default(); MAX_GROUPS + 1];
        for (table_place, &user_place) in view.user_places[..self.area].iter().enumerate() {
            // The remainders change nothing, but let the compiler leave out the bounds checks.
            let home = board[usize::from(user_place) % MAX_PLACES];
            let Membership { group, member } = view.memberships[usize::from(home) % MAX_PLACES];
            ranks[usize::from(group)].add(table_place, member);
        }

        let mut moves = 0;
        for (table, rank) in self.tables().zip(&ranks) {
            moves += u32::from(table.lookup(rank.finish()).moves());
        }
        moves
    }
}
