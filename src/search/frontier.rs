//! Frontier search (Korf and others, 2005): breadth first, with only the last layers kept whole.
//!
//! Structured duplicate detection (Zhou and Hansen, 2004) makes it parallel and keeps it in the
//! processor's cache. States lie in buckets by their projection, and a thread takes one bucket at a
//! time. Most successors stay in it, and the others are checked when their own bucket is next taken.

use std::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::{HashSet, HashTable};

use super::archive::Archive;
use super::crew::{Outbox, Worker, in_parallel};
use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::undirected::{Flow, Undirected};
use super::visited::hash;

/// Buckets are split while a layer has more than so many states for each.
const BUCKET_STATES: usize = 2048;
const SPLIT: usize = 8;
const MOST_BUCKETS: usize = 4096;

type Set<State> = HashSet<State, FixedState>;

struct Bucket<State> {
    /// Of the last two layers that were expanded.
    older: Vec<State>,
    old: Vec<State>,
    /// Of the next layer, those that came from this bucket.
    open: Vec<State>,
    /// The successors that came from other buckets, with their duplicates.
    mail: Vec<Vec<State>>,
}

impl<State> Bucket<State> {
    fn new() -> Self {
        Self { older: Vec::new(), old: Vec::new(), open: Vec::new(), mail: Vec::new() }
    }

    fn mailed(&self) -> usize {
        self.mail.iter().map(Vec::len).sum()
    }

    fn bytes(&self) -> usize {
        (self.older.len() + self.old.len() + self.open.len()) * size_of::<State>()
            + self.mailed() * Outbox::<State>::BYTES
    }
}

/// What one thread works with.
struct Desk<State> {
    /// Those of one bucket, layer after layer.
    states: Vec<State>,
    index: HashTable<u32>,
    outbox: Outbox<State>,
    goals: Vec<State>,
}

impl<State> Default for Desk<State> {
    fn default() -> Self {
        let (states, index, outbox, goals) = Default::default();
        Self { states, index, outbox, goals }
    }
}

impl<State: Copy + Eq + Hash> Desk<State> {
    /// Its room is paid for in steps of so many states.
    const STRIDE: usize = (65_536 / size_of::<State>()).next_power_of_two();

    /// The vector and the table may each have twice the room that they need.
    fn pay(states: usize, worker: &mut Worker) -> Flow {
        let steps = states / Self::STRIDE;
        worker.need_scratch(steps * Self::STRIDE * (2 * size_of::<State>() + 12))
    }

    /// Adds a state to the layer that begins at `first`, and tells whether it is new.
    #[inline(always)]
    fn meet(
        &mut self,
        space: &impl Undirected<State = State>,
        state: State,
        first: usize,
        worker: &mut Worker,
    ) -> Result<bool, Limit> {
        if self.index.len() == self.index.capacity() {
            self.reindex(space, 2 * self.states.len(), worker)?;
        }
        let (bare, states) = (space.unmarked(&state), &mut self.states);
        let hash = hash(&bare);
        match self.index.find(hash, |id| space.unmarked(&states[*id as usize]) == bare) {
            Some(&id) if id as usize >= first => {
                states[id as usize] = space.merged(&states[id as usize], &state)
            }
            Some(_) => {}
            None => {
                self.index
                    .insert_unique(hash, states.len() as u32, |_| unreachable!("there is room"));
                states.push(state);
                if states.len().is_multiple_of(Self::STRIDE) {
                    Self::pay(states.len(), worker)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes room for so many states, and indexes those that it has.
    fn reindex(
        &mut self,
        space: &impl Undirected<State = State>,
        room: usize,
        worker: &mut Worker,
    ) -> Flow {
        let room = room.max(64);
        u32::try_from(2 * room).map_err(|_| Limit::Memory)?;
        // Clearing a table takes time by its room, so a far too large one goes.
        if !(room..16 * room).contains(&self.index.capacity()) {
            self.index = HashTable::with_capacity(room);
        }
        self.index.clear();
        for (id, state) in (0..).zip(&self.states) {
            self.index
                .insert_unique(hash(&space.unmarked(state)), id, |_| unreachable!("there is room"));
            worker.handle::<State>(1)?;
        }
        Ok(())
    }
}

#[inline]
fn bucket_of<S: Undirected>(space: &S, state: &S::State, buckets: usize) -> usize {
    (((space.projection(state) >> 32) * buckets as u64) >> 32) as usize
}

/// A search that goes on one layer at a time.
pub(super) struct Frontier<'a, S: Undirected> {
    space: &'a S,
    buckets: Vec<Bucket<S::State>>,
    /// One for each layer that has been expanded.
    archives: Vec<Archive>,
    states: usize,
    /// The successors of a state in the last layer, on average.
    branching: usize,
    /// The bytes claimed for the buckets.
    held: usize,
}

/// The first shortest path in the order of the space's successors, as plain breadth-first search
/// gives it. If there is none, the meter has the number of canonical states.
pub(crate) fn frontier_search<S: Undirected>(
    space: &S,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    let mut frontier = Frontier::new(space);
    loop {
        match frontier.advance(meter) {
            Ok(None) => {}
            Ok(Some(outcome)) => return outcome,
            Err(limit) => return meter.gave_up(limit),
        }
    }
}

impl<'a, S: Undirected> Frontier<'a, S> {
    /// From a start that is no goal.
    pub fn new(space: &'a S) -> Self {
        let first = Bucket { open: vec![space.canonical(&space.start())], ..Bucket::new() };
        Self { space, buckets: vec![first], archives: Vec::new(), states: 0, branching: 1, held: 0 }
    }

    fn waiting(&self) -> usize {
        self.buckets.iter().map(|bucket| bucket.open.len() + bucket.mailed()).sum()
    }

    /// About how many states the next layer will generate.
    pub fn next_effort(&self) -> u64 {
        self.waiting() as u64 * self.branching as u64
    }

    /// Gives back its memory.
    pub fn abandon(self, meter: &mut Meter) {
        meter.release(self.held + self.archives.iter().map(Archive::bytes).sum::<usize>());
    }

    /// Expands a layer, and gives the outcome if that settles it. After an error it cannot go on.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Option<Outcome<Vec<S::State>>>, Limit> {
        let waiting = self.waiting();
        while self.buckets.len() < MOST_BUCKETS && waiting > self.buckets.len() * BUCKET_STATES {
            self.split(meter)?;
        }
        let (space, count, before) = (self.space, self.buckets.len(), meter.stats.generated);
        let tasks = self.buckets.iter_mut().enumerate();
        let desks = in_parallel(tasks, waiting, meter, |(index, bucket), desk, worker| {
            expand(space, bucket, (index, count), desk, worker)
        })?;
        let mut goals = Set::default();
        for desk in desks {
            goals.extend(desk.goals);
            desk.outbox.into_parcels().for_each(|(to, parcel)| self.buckets[to].mail.push(parcel));
        }
        meter.release(std::mem::take(&mut self.held));
        let bytes = self.buckets.iter().map(Bucket::bytes).sum();
        meter.claim(bytes)?;
        self.held = bytes;

        let layer = Vec::from_iter(self.buckets.iter().map(|bucket| &bucket.old[..]));
        let size: usize = layer.iter().map(|states| states.len()).sum();
        if size == 0 {
            return Ok(Some(Outcome::Exhausted));
        }
        let depth = self.archives.len() as u32;
        self.states += size;
        meter.store(self.states);
        meter.reach(depth + u32::from(!goals.is_empty()));
        meter.prove(depth + 1 + u32::from(goals.is_empty()));
        self.branching = (meter.stats.generated - before).div_ceil(size as u64) as usize;
        self.archives.push(Archive::of(space, &layer, self.branching, meter)?);
        if goals.is_empty() {
            return Ok(None);
        }
        self.buckets.clear();
        meter.release(std::mem::take(&mut self.held));
        Ok(Some(Outcome::Found { path: self.path_to(goals, meter)?, shortest: true }))
    }

    fn split(&mut self, meter: &mut Meter) -> Flow {
        let (space, count) = (self.space, self.buckets.len() * SPLIT);
        let mut parts = Vec::from_iter((0..count).map(|_| Bucket::new()));
        for bucket in self.buckets.drain(..) {
            meter.scoped(|meter| meter.claim(2 * bucket.bytes()))?;
            let mut deal = |states: Vec<S::State>, list: fn(&mut Bucket<_>) -> &mut Vec<_>| {
                for state in states {
                    list(&mut parts[bucket_of(space, &state, count)]).push(state);
                }
            };
            deal(bucket.older, |part| &mut part.older);
            deal(bucket.old, |part| &mut part.old);
            deal(bucket.open, |part| &mut part.open);
            for parcel in bucket.mail {
                deal(parcel, |part| {
                    part.mail.resize_with(1, Vec::new);
                    &mut part.mail[0]
                });
            }
            meter.check_time()?;
        }
        self.buckets = parts;
        Ok(())
    }

    /// Walks back from the goals, gathering the states that each archive may have. All of them have
    /// a goal in time, and all that lie on a shortest path are among them. So walking forward again
    /// meets no dead end, and the archives' mistakes cannot change the path.
    fn path_to(&self, goals: Set<S::State>, meter: &mut Meter) -> Result<Vec<S::State>, Limit> {
        let (space, mut layers) = (self.space, vec![goals]);
        for archive in self.archives[1..].iter().rev() {
            let mut earlier = Set::default();
            for state in &layers[layers.len() - 1] {
                space.canonical_neighbours(state, |next| {
                    let next = space.unmarked(&next);
                    let bucket = bucket_of(space, &next, archive.buckets());
                    if archive.may_have(&next, bucket) && earlier.insert(next) {
                        meter.claim(3 * size_of::<S::State>())?;
                    }
                    meter.handle::<S::State>(1)
                })?;
            }
            layers.push(earlier);
        }
        let mut path = vec![space.start()];
        for layer in layers.iter().rev() {
            let mut first = None;
            space.neighbours(&path[path.len() - 1], |next| {
                first = first.or_else(|| layer.contains(&space.canonical(&next)).then_some(next));
                meter.handle::<S::State>(1)
            })?;
            path.push(first.expect("every state that was gathered has a neighbour further on"));
        }
        Ok(path)
    }
}

/// Completes a bucket's share of the open layer from its mail, and expands it.
fn expand<S: Undirected>(
    space: &S,
    bucket: &mut Bucket<S::State>,
    (index, count): (usize, usize),
    desk: &mut Desk<S::State>,
    worker: &mut Worker,
) -> Flow {
    let Bucket { older, old, open, mail } = std::mem::replace(bucket, Bucket::new());
    bucket.older = old;
    if open.is_empty() && mail.is_empty() {
        return Ok(());
    }
    Desk::<S::State>::pay(older.len() + bucket.older.len() + open.len(), worker)?;
    desk.states.clear();
    desk.states.extend(older);
    desk.states.extend(&bucket.older);
    let first = desk.states.len();
    desk.states.extend(open);
    desk.reindex(space, 2 * desk.states.len(), worker)?;
    for parcel in mail {
        worker.handle::<S::State>(parcel.len())?;
        parcel
            .into_iter()
            .try_for_each(|state| desk.meet(space, state, first, worker).map(drop))?;
    }
    bucket.old = desk.states[first..].to_vec();

    let first = desk.states.len();
    for state in &bucket.old {
        worker.expand();
        space.canonical_neighbours(state, |next| {
            worker.generate::<S::State>()?;
            let to = bucket_of(space, &next, count);
            if to != index {
                desk.outbox.send(to, next, worker)?;
            } else if desk.meet(space, next, first, worker)? {
                worker.claim(size_of::<S::State>())?;
            } else {
                return Ok(());
            }
            if space.is_goal(&next) {
                worker.claim(4 * size_of::<S::State>())?;
                desk.goals.push(space.unmarked(&next));
            }
            Ok(())
        })?;
    }
    bucket.open = desk.states[first..].to_vec();
    Ok(())
}
