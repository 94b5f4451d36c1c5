//! Depth-first search, iterative deepening and
//! [IDA*](https://en.wikipedia.org/wiki/Iterative_deepening_A*).

use super::config::SearchConfig;
use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::VisitedSet;

/// Any path within the configured depth limit, if there is one.
pub(super) fn depth_first<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    meter: &mut Meter,
) -> SearchResult<S> {
    // Under a limit, a state that was a dead end may not be one when it is reached sooner.
    let mut table =
        Some(TranspositionTable::new(space.start(), config.depth_limit.is_some(), meter)?);
    let bound = config.depth_limit.unwrap_or(u32::MAX);
    match bounded_dfs(space, bound, config.reversed, &|_| 0, &mut table, meter)? {
        Iteration::Found(path) => Ok(Outcome::Found { path, shortest: false }),
        // A state that was cut off may have been reached sooner since.
        Iteration::CutOff(_) if table.is_some_and(|table| table.any_beyond(bound)) => {
            meter.prove(bound + 1);
            Err(Limit::Depth)
        }
        Iteration::CutOff(_) | Iteration::Exhausted => Ok(Outcome::Exhausted),
    }
}

/// IDA*, or with a heuristic of zero plain iterative deepening. It gives the first shortest path in
/// the order of the successors, whatever the heuristic is.
pub(super) fn iterative_deepening<S: StateSpace>(
    space: &S,
    config: &SearchConfig,
    heuristic: impl Fn(&S::State) -> u32,
    meter: &mut Meter,
) -> SearchResult<S> {
    let mut table = S::HAS_SHORT_CYCLES
        .then(|| TranspositionTable::new(space.start(), true, meter))
        .transpose()?;
    let mut bound = heuristic(&space.start());
    while config.depth_limit.is_none_or(|limit| bound <= limit) {
        match bounded_dfs(space, bound, config.reversed, &heuristic, &mut table, meter)? {
            Iteration::Found(path) => return Ok(Outcome::Found { path, shortest: true }),
            Iteration::Exhausted => return Ok(Outcome::Exhausted),
            Iteration::CutOff(least) => bound = least,
        }
        meter.prove(bound);
        if let Some(table) = &mut table {
            table.round += 1;
        }
    }
    Err(Limit::Depth)
}

enum Iteration<State> {
    Found(Vec<State>),
    /// The least that the bound would have to be to get further.
    CutOff(u32),
    Exhausted,
}

/// One search of all paths whose f = g + h stays within the bound. It keeps its own
/// stack, since a path can be millions of moves long.
fn bounded_dfs<S: StateSpace>(
    space: &S,
    bound: u32,
    reversed: bool,
    heuristic: &impl Fn(&S::State) -> u32,
    table: &mut Option<TranspositionTable<S::State>>,
    meter: &mut Meter,
) -> Result<Iteration<S::State>, Limit> {
    // The states still to try, each with its depth; the next one is last.
    let mut pending = Vec::new();
    meter.reserve(&mut pending, 1)?;
    pending.push((space.start(), 0));
    let (mut path, mut buffer) = (Vec::new(), Vec::new());
    let mut least_beyond = None;
    let bounded_dfs = loop {
        let Some((state, depth)) = pending.pop() else {
            meter.stats.backtracks += path.len() as u64;
            break least_beyond.map_or(Iteration::Exhausted, Iteration::CutOff);
        };
        meter.stats.backtracks += (path.len() - depth as usize) as u64;
        path.truncate(depth as usize);
        if let Some(table) = table.as_mut().filter(|_| depth > 0)
            && !table.enter(state, depth, meter)?
        {
            continue;
        }
        meter.handle::<S::State>(1)?;
        let least = depth + heuristic(&state);
        if least > bound {
            least_beyond = Some(least_beyond.map_or(least, |other: u32| other.min(least)));
            continue;
        }
        meter.reserve(&mut path, 1)?;
        path.push(state);
        meter.reach(depth);
        if space.is_goal(&state) {
            meter.claim(size_of_val(&path[..]))?;
            break Iteration::Found(path.clone());
        }

        let successors = expand(&mut buffer, meter, |out| space.successors(&state, out))?;
        if !reversed {
            successors.reverse();
        }
        meter.reserve(&mut pending, successors.len())?;
        let parent = depth.checked_sub(1).map(|before| &path[before as usize]);
        pending.extend(
            successors.iter().filter(|next| Some(*next) != parent).map(|next| (*next, depth + 1)),
        );
        meter.store(path.len() + pending.len());
    };
    meter.discard(buffer);
    meter.discard(path);
    meter.discard(pending);
    Ok(bounded_dfs)
}

/// For each state met, the fewest moves that reached it and the round in which they last did.
struct TranspositionTable<State> {
    visited: VisitedSet<State>,
    best: Vec<(u32, u32)>,
    round: u32,
    revisits: bool,
}

impl<State: Copy + Eq + std::hash::Hash> TranspositionTable<State> {
    fn new(start: State, revisits: bool, meter: &mut Meter) -> Result<Self, Limit> {
        meter.store(1);
        Ok(Self {
            visited: VisitedSet::starting_at(start, meter)?,
            best: vec![(0, 0)],
            round: 0,
            revisits,
        })
    }

    /// Whether it is worth going on from a state at this depth.
    fn enter(&mut self, state: State, depth: u32, meter: &mut Meter) -> Result<bool, Limit> {
        self.visited.reserve(1, meter)?;
        meter.reserve(&mut self.best, 1)?;
        let (id, is_new) = self.visited.insert(state, 0);
        if is_new {
            self.best.push((depth, self.round));
            meter.store(self.best.len());
            return Ok(true);
        }
        let (fewest, round) = self.best[id as usize];
        let is_worth = self.revisits && (depth < fewest || (depth == fewest && round < self.round));
        if is_worth {
            self.best[id as usize] = (depth, self.round);
        }
        Ok(is_worth)
    }

    fn any_beyond(&self, bound: u32) -> bool {
        self.best.iter().any(|(fewest, _)| *fewest > bound)
    }
}
