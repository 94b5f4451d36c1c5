//! Best-first search: [A*](https://en.wikipedia.org/wiki/A*_search_algorithm), and greedy search.

use super::meter::Meter;
use super::outcome::{Limit, Outcome};
use super::space::{SearchResult, StateSpace};
use super::successors::expand;
use super::visited::{Id, VisitedSet};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Priority {
    /// f = h.
    Greedy,
    /// f = g + h, which finds a shortest path.
    AStar,
}

/// The open list, as a bucket queue, since priorities are small numbers. Breaking ties last in,
/// first out keeps the search deep, which ends the last f-layer early.
#[derive(Default)]
struct BucketQueue {
    /// Each state with the moves that it had taken when it was put here.
    buckets: Vec<Vec<(Id, u32)>>,
    lowest: usize,
}

impl BucketQueue {
    fn push(&mut self, priority: u32, entry: (Id, u32), meter: &mut Meter) -> Result<(), Limit> {
        let priority = priority as usize;
        if priority >= self.buckets.len() {
            self.buckets.resize_with(priority + 1, Vec::new);
        }
        meter.reserve(&mut self.buckets[priority], 1)?;
        self.buckets[priority].push(entry);
        self.lowest = self.lowest.min(priority);
        Ok(())
    }

    fn pop(&mut self) -> Option<(u32, (Id, u32))> {
        loop {
            if let Some(entry) = self.buckets.get_mut(self.lowest)?.pop() {
                return Some((self.lowest as u32, entry));
            }
            self.lowest += 1;
        }
    }
}

pub(super) fn best_first<S: StateSpace>(
    space: &S,
    priority: Priority,
    meter: &mut Meter,
) -> SearchResult<S> {
    best_first_with(space, priority, meter, |_| None)
}

/// `pause` is called before each expansion, and may end the search with a shortest path.
pub(super) fn best_first_with<S: StateSpace>(
    space: &S,
    priority: Priority,
    meter: &mut Meter,
    mut pause: impl FnMut(&mut Meter) -> Option<Vec<S::State>>,
) -> SearchResult<S> {
    let is_exact = priority == Priority::AStar;
    let mut visited = VisitedSet::starting_at(space.start(), meter)?;
    let mut fewest_moves = vec![0];
    let mut queue = BucketQueue::default();
    queue.push(0, (0, 0), meter)?;
    let mut buffer = Vec::new();
    while let Some((bound, (id, moves))) = queue.pop() {
        if moves > fewest_moves[id as usize] {
            continue;
        }
        meter.reach(moves);
        if space.is_goal(visited.state(id)) {
            return Ok(Outcome::Found { path: visited.path_to(id), shortest: is_exact });
        }
        if is_exact {
            meter.prove(bound);
        }
        if let Some(path) = pause(meter) {
            return Ok(Outcome::Found { path, shortest: true });
        }
        let successors =
            expand(&mut buffer, meter, |out| space.successors(visited.state(id), out))?;
        visited.reserve(successors.len(), meter)?;
        meter.reserve(&mut fewest_moves, successors.len())?;
        // Backwards, so that the first successor is on top of its bucket.
        for next in successors.iter().rev() {
            let (next_id, is_new) = visited.insert(*next, id);
            if is_new {
                fewest_moves.push(moves + 1);
            } else if is_exact && moves + 1 < fewest_moves[next_id as usize] {
                fewest_moves[next_id as usize] = moves + 1;
                visited.set_parent(next_id, id);
            } else {
                continue;
            }
            meter.handle::<S::State>(1)?;
            let priority = if is_exact {
                moves + 1 + space.heuristic(next)
            } else {
                space.greedy_heuristic(next)
            };
            queue.push(priority, (next_id, moves + 1), meter)?;
        }
        meter.store(visited.len() as usize);
    }
    Ok(Outcome::Exhausted)
}
