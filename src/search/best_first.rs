//! Best-first search: [A*](https://en.wikipedia.org/wiki/A*_search_algorithm), and
//! [greedy best-first search](https://en.wikipedia.org/wiki/Best-first_search).
//!
//! Both keep the states that wait to be expanded in a priority queue, the *open list*, and always
//! expand the one with the lowest priority f. They differ in how f is made from g, the moves that
//! reached the state, and h, the heuristic's estimate of the moves that remain.

use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::{Id, START, VisitedSet};

/// The order in which states are expanded.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Priority {
    /// f = h, by the space's greedy heuristic. The path may be far from shortest.
    Greedy,
    /// f = g + h, by the space's admissible heuristic. The path is a shortest one.
    AStar,
}

/// An entry of the open list.
struct OpenEntry {
    id: Id,
    /// The state's g when it was queued. If a shorter way has been found since, the entry is stale.
    moves: u32,
}

/// The open list. It is a [bucket queue](https://en.wikipedia.org/wiki/Bucket_queue), since
/// priorities are small numbers.
///
/// Ties are broken last in, first out. That keeps the search deep, so it reaches the goal early
/// among the states of the final priority.
#[derive(Default)]
struct BucketQueue {
    /// A stack of entries for each priority.
    buckets: Vec<Vec<OpenEntry>>,
    /// All buckets before this index are empty.
    lowest: usize,
}

impl BucketQueue {
    fn push(&mut self, priority: u32, entry: OpenEntry, meter: &mut Meter) -> Result<(), Limit> {
        let priority = priority as usize;
        if priority >= self.buckets.len() {
            self.buckets.resize_with(priority + 1, Vec::new);
        }
        meter.reserve(&mut self.buckets[priority], 1)?;
        self.buckets[priority].push(entry);
        self.lowest = self.lowest.min(priority);
        Ok(())
    }

    /// Removes the newest entry of the lowest priority, and returns that priority with it.
    fn pop(&mut self) -> Option<(u32, OpenEntry)> {
        while let Some(bucket) = self.buckets.get_mut(self.lowest) {
            if let Some(entry) = bucket.pop() {
                return Some((self.lowest as u32, entry));
            }
            self.lowest += 1;
        }
        None
    }
}

/// Searches best first, and keeps every state that it sees.
///
/// - `space` is the graph to search.
/// - `priority` chooses between A* and greedy search.
/// - `meter` limits the search, and under A* receives the rising lower bound.
pub(super) fn best_first<S: StateSpace>(
    space: &S,
    priority: Priority,
    meter: &mut Meter,
) -> SearchResult<S> {
    best_first_with_hook(space, priority, meter, |_| None)
}

/// Searches as [`best_first`] does, and calls `before_expansion` before each expansion. If that
/// returns a path, which must be a shortest one, the search ends with it.
pub(super) fn best_first_with_hook<S: StateSpace>(
    space: &S,
    priority: Priority,
    meter: &mut Meter,
    mut before_expansion: impl FnMut(&mut Meter) -> Option<Vec<S::State>>,
) -> SearchResult<S> {
    let is_a_star = priority == Priority::AStar;
    let mut visited = VisitedSet::starting_at(space.start(), meter)?;
    // This holds the lowest known g of each state, by its id.
    let mut fewest_moves = vec![0];
    let mut open = BucketQueue::default();
    open.push(0, OpenEntry { id: START, moves: 0 }, meter)?;
    let mut buffer = Vec::new();

    while let Some((lowest_priority, OpenEntry { id, moves })) = open.pop() {
        let is_stale = moves > fewest_moves[id as usize];
        if is_stale {
            continue;
        }
        meter.record_depth(moves);
        if space.is_goal(visited.state(id)) {
            return Ok(Outcome::Found { path: visited.path_to(id), shortest: is_a_star });
        }
        if is_a_star {
            meter.prove(lowest_priority);
        }
        if let Some(path) = before_expansion(meter) {
            return Ok(Outcome::Found { path, shortest: true });
        }

        let successors =
            expand(&mut buffer, meter, |out| space.successors(visited.state(id), out))?;
        visited.reserve(successors.len(), meter)?;
        meter.reserve(&mut fewest_moves, successors.len())?;

        // The successors are queued backwards, so that the first ends on top of its bucket.
        let next_moves = moves + 1;
        for next in successors.iter().rev() {
            let (next_id, is_new) = visited.insert(*next, id);
            if is_new {
                fewest_moves.push(next_moves);
            } else if is_a_star && next_moves < fewest_moves[next_id as usize] {
                // This is a shorter way to a known state, which is therefore queued again.
                fewest_moves[next_id as usize] = next_moves;
                visited.set_parent(next_id, id);
            } else {
                continue;
            }

            meter.count_work::<S::State>(1)?;
            let next_priority = match priority {
                Priority::AStar => next_moves + space.heuristic(next),
                Priority::Greedy => space.greedy_heuristic(next),
            };
            open.push(next_priority, OpenEntry { id: next_id, moves: next_moves }, meter)?;
        }
        meter.record_stored(visited.len() as usize);
    }
    Ok(Outcome::Exhausted)
}
