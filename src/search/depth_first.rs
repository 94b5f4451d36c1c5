//! [Depth-first search](https://en.wikipedia.org/wiki/Depth-first_search),
//! [iterative deepening](https://en.wikipedia.org/wiki/Iterative_deepening_depth-first_search) and
//! [IDA*](https://en.wikipedia.org/wiki/Iterative_deepening_A*).
//!
//! All three are made of *iterations*. An iteration follows every path from the start, depth first,
//! and cuts a path off where f = g + h exceeds a *bound*. Here g is the number of moves made, and h
//! is a heuristic's lower bound on the moves that remain. Plain depth-first search is one iteration
//! with h = 0. The other two repeat it with ever higher bounds, so their first path is a shortest.

use std::hash::Hash;

use super::config::SearchConfig;
use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::{START, VisitedSet};

/// Finds any path by depth-first search.
///
/// - `space` is the graph to search.
/// - `config` gives the depth limit, if any, and the order in which moves are tried.
/// - `meter` limits the search.
///
/// Fails with [`Limit::Depth`] if there is no path within the depth limit, but there are states
/// beyond it.
pub(super) fn depth_first<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    meter: &mut Meter,
) -> SearchResult<S> {
    // Under a depth limit, a state that was a dead end may not be one when it is reached sooner.
    let revisit = if config.depth_limit.is_some() { Revisit::IfNoDeeper } else { Revisit::Never };
    let mut table = TranspositionTable::new(space.start(), revisit, meter)?;
    let bound = config.depth_limit.unwrap_or(u32::MAX);

    match run_iteration(space, config, bound, &|_| 0, Some(&mut table), meter)? {
        Iteration::Found(path) => Ok(Outcome::Found { path, shortest: false }),
        // A state that was cut off may have been reached by a shorter way since. If all of them
        // were, the limit has hidden nothing.
        Iteration::CutOff { .. } if table.has_state_beyond(bound) => {
            meter.prove(bound + 1);
            Err(Limit::Depth)
        }
        Iteration::CutOff { .. } | Iteration::Exhausted => Ok(Outcome::Exhausted),
    }
}

/// Finds a shortest path by IDA*.
///
/// - `space` is the graph to search.
/// - `config` gives the depth limit, if any, and the order in which moves are tried.
/// - `heuristic` returns a lower bound on the moves from a state to a goal. If it is always zero,
///   this is plain iterative deepening.
/// - `meter` limits the search, and receives the lower bound after each iteration.
///
/// Of several shortest paths, this returns the first in the order in which moves are tried,
/// whatever the heuristic is. Fails with [`Limit::Depth`] once the bound exceeds the depth limit.
pub(super) fn iterative_deepening<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    heuristic: impl Fn(&S::State) -> u32,
    meter: &mut Meter,
) -> SearchResult<S> {
    let mut table = if S::HAS_SHORT_CYCLES {
        Some(TranspositionTable::new(space.start(), Revisit::IfNoDeeper, meter)?)
    } else {
        None
    };

    let mut bound = heuristic(&space.start());
    while config.depth_limit.is_none_or(|limit| bound <= limit) {
        match run_iteration(space, config, bound, &heuristic, table.as_mut(), meter)? {
            Iteration::Found(path) => return Ok(Outcome::Found { path, shortest: true }),
            Iteration::Exhausted => return Ok(Outcome::Exhausted),
            Iteration::CutOff { next_bound } => bound = next_bound,
        }
        meter.prove(bound);
        if let Some(table) = &mut table {
            table.iteration += 1;
        }
    }
    Err(Limit::Depth)
}

/// The result of one iteration.
enum Iteration<State> {
    Found(Vec<State>),
    /// No goal was found, and some paths were cut off. `next_bound` is the lowest f among those.
    CutOff {
        next_bound: u32,
    },
    /// No goal was found, and no path was cut off.
    Exhausted,
}

/// Follows all paths whose f stays within `bound`, until one reaches a goal.
///
/// With a `table`, states that have been seen before are skipped. Without one, the search only
/// avoids undoing its last move. It does not recurse, since a path can be millions of moves long.
fn run_iteration<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    bound: u32,
    heuristic: &impl Fn(&S::State) -> u32,
    mut table: Option<&mut TranspositionTable<S::State>>,
    meter: &mut Meter,
) -> Result<Iteration<S::State>, Limit> {
    // The stack holds the states that are still to be tried, each with its depth.
    let mut stack = Vec::new();
    meter.reserve(&mut stack, 1)?;
    stack.push((space.start(), 0));
    let mut path = Vec::new();
    let mut buffer = Vec::new();
    let mut next_bound: Option<u32> = None;

    let result = loop {
        let Some((state, depth)) = stack.pop() else {
            meter.stats.backtracks += path.len() as u64;
            break match next_bound {
                Some(next_bound) => Iteration::CutOff { next_bound },
                None => Iteration::Exhausted,
            };
        };

        // Backtrack until the path ends at this state's parent.
        meter.stats.backtracks += (path.len() - depth as usize) as u64;
        path.truncate(depth as usize);

        if depth > 0
            && let Some(table) = &mut table
            && !table.visit(state, depth, meter)?
        {
            continue;
        }
        meter.count_work::<S::State>(1)?;
        let f = depth + heuristic(&state);
        if f > bound {
            next_bound = Some(next_bound.map_or(f, |lowest| lowest.min(f)));
            continue;
        }

        meter.reserve(&mut path, 1)?;
        path.push(state);
        meter.record_depth(depth);
        if space.is_goal(&state) {
            meter.claim(size_of_val(&path[..]))?;
            break Iteration::Found(path.clone());
        }

        let successors = expand(&mut buffer, meter, |out| space.successors(&state, out))?;
        // The successor that is pushed last is tried first.
        if !config.reversed {
            successors.reverse();
        }
        meter.reserve(&mut stack, successors.len())?;
        let parent = depth.checked_sub(1).map(|parent_depth| &path[parent_depth as usize]);
        let onward = successors.iter().filter(|next| Some(*next) != parent);
        stack.extend(onward.map(|next| (*next, depth + 1)));
        meter.record_stored(path.len() + stack.len());
    };

    meter.discard(buffer);
    meter.discard(path);
    meter.discard(stack);
    Ok(result)
}

/// When a search goes on from a state that it has seen before.
#[derive(Clone, Copy, PartialEq)]
enum Revisit {
    Never,
    /// It goes on if the state is reached in fewer moves than ever before, or in equally few for
    /// the first time in this iteration.
    IfNoDeeper,
}

/// The shallowest visit to a state.
#[derive(Clone, Copy)]
struct Visit {
    /// The fewest moves that have reached the state.
    depth: u32,
    /// The last iteration in which the state was reached in that many moves.
    iteration: u32,
}

/// A [transposition table](https://en.wikipedia.org/wiki/Transposition_table), which keeps the
/// search from exploring a state again when another path leads to it.
struct TranspositionTable<State> {
    /// The states, which this numbers. Its parents are not used.
    states: VisitedSet<State>,
    /// The shallowest visit to each state, by its id.
    visits: Vec<Visit>,
    /// The number of the current iteration, from 0.
    iteration: u32,
    revisit: Revisit,
}

impl<State: Copy + Eq + Hash> TranspositionTable<State> {
    fn new(start: State, revisit: Revisit, meter: &mut Meter) -> Result<Self, Limit> {
        meter.record_stored(1);
        Ok(Self {
            states: VisitedSet::starting_at(start, meter)?,
            visits: vec![Visit { depth: 0, iteration: 0 }],
            iteration: 0,
            revisit,
        })
    }

    /// Records that `state` has been reached in `depth` moves, and returns whether the search
    /// should go on from it.
    fn visit(&mut self, state: State, depth: u32, meter: &mut Meter) -> Result<bool, Limit> {
        self.states.reserve(1, meter)?;
        meter.reserve(&mut self.visits, 1)?;

        let visit = Visit { depth, iteration: self.iteration };
        let (id, is_new) = self.states.insert(state, START);
        if is_new {
            self.visits.push(visit);
            meter.record_stored(self.visits.len());
            return Ok(true);
        }

        let earlier = self.visits[id as usize];
        let is_shallower = depth < earlier.depth;
        let is_first_in_iteration = depth == earlier.depth && earlier.iteration < self.iteration;
        let goes_on =
            self.revisit == Revisit::IfNoDeeper && (is_shallower || is_first_in_iteration);
        if goes_on {
            self.visits[id as usize] = visit;
        }
        Ok(goes_on)
    }

    /// Whether some state has been reached only by paths of more than `bound` moves.
    fn has_state_beyond(&self, bound: u32) -> bool {
        self.visits.iter().any(|visit| visit.depth > bound)
    }
}
