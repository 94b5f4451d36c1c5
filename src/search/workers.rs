//! A pool of workers that run the tasks of one search in parallel, and share its time and memory
//! budget.
//!
//! A search's [`Meter`] counts its work and its memory, and tells it when it has reached a limit.
//! To *claim* memory is to ask the meter for it before allocating it.
//!
//! The threads share that one meter behind a lock. To take the lock seldom, each thread counts its
//! work and its claims in a [`Worker`] of its own, and *reports* them to the meter now and then. A
//! limit that one worker reaches stops each of the others at its next report.
//!
//! Memory is released only when all workers have ended. So whether it suffices does not depend on
//! which thread is ahead, and a search gives the same answer on any number of threads. The one
//! exception is [`Worker::scoped`], which releases memory early.

use std::mem::take;
use std::sync::Mutex;

use super::budget::lock;
use super::meter::Meter;
use super::outcome::{Limit, LimitResult};

/// A worker reports to the meter after it has worked on, or claimed, about this many bytes.
const BYTES_PER_REPORT: usize = 1 << 17;

/// A state counts as at least this many bytes of work, however small it is.
const MIN_BYTES_PER_STATE: usize = 16;

/// The pool claims memory for this many scratch spaces, however many threads there are. If it
/// claimed one for each thread, their number would decide whether the memory suffices.
const CLAIMED_SCRATCH_SPACES: usize = 2;

/// Work on fewer states than this stays on the calling thread, since it would be over before
/// another thread had started.
const MIN_STATES_FOR_THREADS: usize = 2048;

/// The number of states to give [`in_parallel`] for tasks that are always worth several threads.
pub(super) const MANY_STATES: usize = usize::MAX;

/// The search's meter, and the other values that the workers share behind the same lock.
struct SharedMeter<'meter, 'budget> {
    meter: &'meter mut Meter<'budget>,
    /// The first limit that any worker's report has reached. Every later report fails with it.
    status: LimitResult,
    /// The most bytes of scratch space that any task has needed.
    scratch_bytes: usize,
}

/// One thread's stand-in for the meter.
pub(super) struct Worker<'pool, 'meter, 'budget> {
    shared: &'pool Mutex<SharedMeter<'meter, 'budget>>,
    unreported: Counts,
    /// The bytes that this worker has claimed in its reports, and not released.
    reported_bytes: usize,
}

/// What a worker has done since its last report.
#[derive(Default)]
struct Counts {
    /// The number of states whose moves were tried.
    expanded: u64,
    /// The number of states that those moves led to, repeats included.
    generated: u64,
    /// The total size of the states that were worked on. It only decides when to report.
    worked_bytes: usize,
    claimed_bytes: usize,
}

impl Worker<'_, '_, '_> {
    /// Counts one state whose moves are tried.
    #[inline]
    pub fn count_expansion(&mut self) {
        self.unreported.expanded += 1;
    }

    /// Counts one generated state, and now and then checks whether the search must end.
    #[inline]
    pub fn count_successor<State>(&mut self) -> LimitResult {
        self.unreported.generated += 1;
        self.count_work::<State>(1)
    }

    /// Counts work on `count` states, and now and then checks whether the search must end.
    #[inline]
    pub fn count_work<State>(&mut self, count: usize) -> LimitResult {
        self.unreported.worked_bytes += count * size_of::<State>().max(MIN_BYTES_PER_STATE);
        if self.unreported.worked_bytes < BYTES_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// Claims memory before it is allocated. A small claim may be refused only at a later report.
    #[inline]
    pub fn claim(&mut self, bytes: usize) -> LimitResult {
        self.unreported.claimed_bytes += bytes;
        if self.unreported.claimed_bytes < BYTES_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// Claims scratch space, which a thread reuses from one task to the next.
    ///
    /// `bytes` is all that the task needs. Only what exceeds the largest need of any task so far is
    /// claimed, once for each of the [`CLAIMED_SCRATCH_SPACES`].
    #[cold]
    pub fn claim_scratch(&mut self, bytes: usize) -> LimitResult {
        let mut shared = lock(self.shared);
        let growth = bytes.saturating_sub(shared.scratch_bytes);
        shared.scratch_bytes += growth;
        drop(shared);

        self.claim(CLAIMED_SCRATCH_SPACES * growth)
    }

    /// Runs an `attempt` that keeps no memory, and then releases what it claimed.
    ///
    /// This is the exception to the rule that nothing is released until all workers have ended. It
    /// is for tasks whose claims would be too large if they all added up. If the attempt fails, its
    /// claims stay until the workers have ended.
    pub fn scoped<T>(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        self.report()?;
        let bytes_before = self.reported_bytes;

        let result = attempt(self)?;

        self.report()?;
        lock(self.shared).meter.release(self.reported_bytes - bytes_before);
        self.reported_bytes = bytes_before;
        Ok(result)
    }

    /// Passes the counts on to the meter, and fails if any worker has reached a limit.
    #[cold]
    fn report(&mut self) -> LimitResult {
        let SharedMeter { meter, status, .. } = &mut *lock(self.shared);
        let counts = take(&mut self.unreported);
        meter.stats.expanded += counts.expanded;
        meter.stats.generated += counts.generated;
        self.reported_bytes += counts.claimed_bytes;

        if status.is_ok() {
            *status = meter.claim(counts.claimed_bytes).and_then(|()| meter.check_time());
        }
        *status
    }
}

/// Runs `work` on each of the `tasks`, on as many threads as the search may use.
///
/// - `states` is about how many states the tasks have in all. It decides whether threads are worth
///   starting.
/// - `work` is given a task, its thread's `Local` value for buffers and results, and its thread's
///   worker. If it fails for any task, the whole call fails.
///
/// Returns the `Local` value of each thread, in no fixed order. All the memory that the workers
/// claimed has been released by then, so the caller must claim whatever it keeps.
pub(super) fn in_parallel<Task, Local: Default + Send>(
    tasks: impl Iterator<Item = Task> + Send,
    states: usize,
    meter: &mut Meter,
    work: impl Fn(Task, &mut Local, &mut Worker) -> LimitResult + Sync,
) -> Result<Vec<Local>, Limit> {
    let budget = meter.budget();
    meter.scoped(|meter| {
        let shared = Mutex::new(SharedMeter { meter, status: Ok(()), scratch_bytes: 0 });
        let tasks = Mutex::new(tasks);
        let locals = Mutex::new(Vec::new());

        let next_task = || lock(&tasks).next();
        let run_tasks = |local: &mut Local| -> LimitResult {
            let mut worker =
                Worker { shared: &shared, unreported: Counts::default(), reported_bytes: 0 };
            while let Some(task) = next_task() {
                work(task, local, &mut worker)?;
            }
            worker.report()
        };
        let run_thread = || {
            let mut local = Local::default();
            if let Err(limit) = run_tasks(&mut local) {
                // The first error counts, and ends the other threads at their next report.
                let mut shared = lock(&shared);
                shared.status = shared.status.and(Err(limit));
            }
            lock(&locals).push(local);
        };

        if states < MIN_STATES_FOR_THREADS {
            run_thread();
        } else {
            budget.on_fair_share_of_threads(&run_thread);
        }

        lock(&shared).status?;
        Ok(take(&mut *lock(&locals)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::budget;

    #[test]
    fn a_task_that_fails_by_itself_fails_the_whole_call() {
        let budget = budget(1 << 20);
        let work = |task, _: &mut (), _: &mut Worker| {
            if task == 1 { Err(Limit::Memory) } else { Ok(()) }
        };
        let outcome = in_parallel(0..3, 3, &mut Meter::new(&budget, None), work);
        assert_eq!(outcome, Err(Limit::Memory));
    }
}
