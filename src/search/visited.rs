//! The closed list: the states that a search has met, each with its parent.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::meter::Meter;
use super::outcome::Limit;

/// A state's number, in the order of discovery. The start is 0.
pub(super) type Id = u32;

/// One vector serves as the queue and the table of parents. The hash table holds only numbers
/// into it, so a wide state is stored once.
pub(super) struct VisitedSet<S> {
    states: Vec<S>,
    parents: Vec<Id>,
    index: HashTable<Id>,
    index_bytes: usize,
}

#[inline]
pub(super) fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}

impl<S: Copy + Eq + Hash> VisitedSet<S> {
    pub fn starting_at(start: S, meter: &mut Meter) -> Result<Self, Limit> {
        let mut visited = Self {
            states: Vec::new(),
            parents: Vec::new(),
            index: HashTable::new(),
            index_bytes: 0,
        };
        visited.reserve(1, meter)?;
        visited.insert(start, 0);
        Ok(visited)
    }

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

    /// Makes room for more states. It must come before [`insert`](Self::insert).
    #[inline]
    pub fn reserve(&mut self, more: usize, meter: &mut Meter) -> Result<(), Limit> {
        meter.reserve(&mut self.states, more)?;
        meter.reserve(&mut self.parents, more)?;
        if self.index.capacity() - self.index.len() < more {
            self.reindex(self.states.len() + more, meter)?;
        }
        Ok(())
    }

    /// The old table goes before the new one comes, so the two are never held together.
    #[cold]
    fn reindex(&mut self, needed: usize, meter: &mut Meter) -> Result<(), Limit> {
        if needed > Id::MAX as usize {
            return Err(Limit::Memory);
        }
        // A small table grows in long strides, since filling it again is what costs.
        let wanted = if needed < 1 << 14 { needed.max(64) * 4 } else { needed };
        // The table fills to seven eighths, and has a control byte beside each number.
        let buckets = (wanted * 8).div_ceil(7).next_power_of_two();
        self.index = HashTable::new();
        meter.release(std::mem::take(&mut self.index_bytes));
        meter.claim(buckets * (size_of::<Id>() + 1))?;
        self.index_bytes = buckets * (size_of::<Id>() + 1);

        let rehash = |id: &Id| hash(&self.states[*id as usize]);
        self.index.try_reserve(wanted, rehash).map_err(|_| Limit::Memory)?;
        for (id, state) in (0..).zip(&self.states) {
            self.index.insert_unique(hash(state), id, rehash);
            if id % (1 << 16) == 0 {
                meter.check_time()?;
            }
        }
        Ok(())
    }

    /// The state's number, and whether it is new. A known state keeps its parent.
    #[inline]
    pub fn insert(&mut self, state: S, parent: Id) -> (Id, bool) {
        let states = &self.states;
        let same = |id: &Id| states[*id as usize] == state;
        match self.index.entry(hash(&state), same, |id| hash(&states[*id as usize])) {
            Entry::Occupied(known) => (*known.get(), false),
            Entry::Vacant(room) => {
                let id = states.len() as Id;
                room.insert(id);
                self.states.push(state);
                self.parents.push(parent);
                (id, true)
            }
        }
    }

    /// The states from the start to this one.
    pub fn path_to(&self, id: Id) -> Vec<S> {
        let ids = std::iter::successors(Some(id), |&id| (id != 0).then(|| self.parent(id)));
        let mut path: Vec<_> = ids.map(|id| *self.state(id)).collect();
        path.reverse();
        path
    }
}
