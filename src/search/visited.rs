//! The set of states that a search has seen, also known as the closed list. It keeps each state's
//! parent, so that the path to any state can be traced back.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::meter::Meter;
use super::outcome::Limit;

/// A state's number. States are numbered in the order in which they were first seen.
pub(super) type Id = u32;

/// The id of the state at which the search starts.
pub(super) const START: Id = 0;

/// An index for fewer states than this is made four times as large as it needs to be. Its memory
/// hardly matters, and rebuilding it often would take time.
const SMALL_INDEX: usize = 1 << 14;

/// While the index is being rebuilt, the clock is read once in this many states.
const STATES_PER_CHECK: Id = 1 << 16;

/// The states that a search has seen.
///
/// They lie in one vector in the order of their ids, which breadth-first search also uses as its
/// queue. The hash table holds only ids, so that a large state is stored just once.
pub(super) struct VisitedSet<S> {
    states: Vec<S>,
    /// For each state, the state from which it was reached. The start is its own parent.
    parents: Vec<Id>,
    /// The ids, found by the hashes of their states.
    index: HashTable<Id>,
    /// The bytes that are claimed for `index`.
    index_bytes: usize,
}

/// Hashes a state with a fixed seed, so that every run gets the same hash.
#[inline]
pub(super) fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}

impl<S: Copy + Eq + Hash> VisitedSet<S> {
    /// Makes a set that holds only `start`.
    pub fn starting_at(start: S, meter: &mut Meter) -> Result<Self, Limit> {
        let mut visited = Self {
            states: Vec::new(),
            parents: Vec::new(),
            index: HashTable::new(),
            index_bytes: 0,
        };
        visited.reserve(1, meter)?;
        visited.insert(start, START);
        Ok(visited)
    }

    /// Returns the number of states, which is also the id that the next new state will get.
    pub fn len(&self) -> Id {
        self.states.len() as Id
    }

    pub fn state(&self, id: Id) -> &S {
        &self.states[id as usize]
    }

    pub fn parent(&self, id: Id) -> Id {
        self.parents[id as usize]
    }

    pub fn set_parent(&mut self, id: Id, parent: Id) {
        self.parents[id as usize] = parent;
    }

    pub fn contains(&self, state: &S) -> bool {
        self.index.find(hash(state), |id| self.state(*id) == state).is_some()
    }

    /// Makes room for `additional` states, and claims the memory. Call this before
    /// [`insert`](Self::insert), which claims nothing.
    #[inline]
    pub fn reserve(&mut self, additional: usize, meter: &mut Meter) -> Result<(), Limit> {
        meter.reserve(&mut self.states, additional)?;
        meter.reserve(&mut self.parents, additional)?;
        if self.index.capacity() - self.index.len() < additional {
            self.rebuild_index(self.states.len() + additional, meter)?;
        }
        Ok(())
    }

    /// Replaces the index by one with room for at least `needed` states.
    #[cold]
    fn rebuild_index(&mut self, needed: usize, meter: &mut Meter) -> Result<(), Limit> {
        if needed > Id::MAX as usize {
            return Err(Limit::Memory);
        }
        let capacity = if needed < SMALL_INDEX { needed.max(64) * 4 } else { needed };
        // A hashbrown table is at most seven eighths full, and has a control byte for each slot.
        let slots = (capacity * 8).div_ceil(7).next_power_of_two();
        let bytes = slots * (size_of::<Id>() + 1);

        // The old table is dropped first, so that the two are never in memory together.
        self.index = HashTable::new();
        meter.release(std::mem::take(&mut self.index_bytes));
        meter.claim(bytes)?;
        self.index_bytes = bytes;

        let hash_of_id = |id: &Id| hash(&self.states[*id as usize]);
        self.index.try_reserve(capacity, hash_of_id).map_err(|_| Limit::Memory)?;
        for (id, state) in (0..).zip(&self.states) {
            self.index.insert_unique(hash(state), id, hash_of_id);
            if id % STATES_PER_CHECK == 0 {
                meter.check_time()?;
            }
        }
        Ok(())
    }

    /// Adds a state unless it is known, and returns its id and whether it is new. A known state
    /// keeps the parent that it has.
    #[inline]
    pub fn insert(&mut self, state: S, parent: Id) -> (Id, bool) {
        let states = &self.states;
        let is_same = |id: &Id| states[*id as usize] == state;
        let hash_of_id = |id: &Id| hash(&states[*id as usize]);
        match self.index.entry(hash(&state), is_same, hash_of_id) {
            Entry::Occupied(entry) => (*entry.get(), false),
            Entry::Vacant(entry) => {
                let id = states.len() as Id;
                entry.insert(id);
                self.states.push(state);
                self.parents.push(parent);
                (id, true)
            }
        }
    }

    /// Returns the states from the start to the one with this id, both included.
    pub fn path_to(&self, mut id: Id) -> Vec<S> {
        let mut path = vec![*self.state(id)];
        while id != START {
            id = self.parent(id);
            path.push(*self.state(id));
        }
        path.reverse();
        path
    }
}
