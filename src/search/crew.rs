//! Several threads at one search, on the account of its meter.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::meter::Meter;
use super::outcome::Limit;
use super::undirected::Flow;

/// A worker reports to the meter after making or claiming about so many bytes.
const REPORT_BYTES: usize = 1 << 17;

/// Work on fewer states than this is over before a thread has started.
const WORTH_THREADS: usize = 2048;

struct Account<'m, 'b> {
    meter: &'m mut Meter<'b>,
    /// The limit that any worker has reached. It stops them all.
    halt: Flow,
    /// The most scratch space that any task has needed.
    scratch: usize,
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What one thread has done since it last reported.
pub(super) struct Worker<'a, 'm, 'b> {
    account: &'a Mutex<Account<'m, 'b>>,
    expanded: u64,
    generated: u64,
    handled: usize,
    claimed: usize,
    /// All that it has claimed in its reports.
    held: usize,
}

impl Worker<'_, '_, '_> {
    #[inline]
    pub fn expand(&mut self) {
        self.expanded += 1;
    }

    /// Counts one successor.
    #[inline]
    pub fn generate<State>(&mut self) -> Flow {
        self.generated += 1;
        self.handle::<State>(1)
    }

    /// Counts other work on so many states.
    #[inline]
    pub fn handle<State>(&mut self, count: usize) -> Flow {
        self.handled += count * size_of::<State>().max(16);
        if self.handled < REPORT_BYTES { Ok(()) } else { self.report() }
    }

    /// Asks for memory before it is allocated. Nothing is given back until all workers have ended,
    /// so whether the memory suffices does not depend on which of them is ahead.
    #[inline]
    pub fn claim(&mut self, bytes: usize) -> Flow {
        self.claimed += bytes;
        if self.claimed < REPORT_BYTES { Ok(()) } else { self.report() }
    }

    /// Notes that a task needs so much space, which its thread reuses for the next. The largest is
    /// paid for twice, however many threads there are, so that their number changes no result.
    #[cold]
    pub fn need_scratch(&mut self, bytes: usize) -> Flow {
        let mut account = lock(self.account);
        let more = bytes.saturating_sub(account.scratch);
        account.scratch += more;
        drop(account);
        self.claim(2 * more)
    }

    /// Makes an attempt that keeps no memory, and gives back what it claimed. This is the exception
    /// to the rule of [`claim`](Self::claim), for tasks that are too large to be counted together.
    pub fn scoped<T>(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        self.report()?;
        let held = self.held;
        let result = attempt(self)?;
        self.report()?;
        lock(self.account).meter.release(self.held - held);
        self.held = held;
        Ok(result)
    }

    #[cold]
    fn report(&mut self) -> Flow {
        let Account { meter, halt, .. } = &mut *lock(self.account);
        meter.stats.expanded += std::mem::take(&mut self.expanded);
        meter.stats.generated += std::mem::take(&mut self.generated);
        self.handled = 0;
        let claimed = std::mem::take(&mut self.claimed);
        self.held += claimed;
        *halt = halt.and_then(|()| meter.claim(claimed)).and_then(|()| meter.check_time());
        *halt
    }
}

/// Shares out tasks that have about so many `states` in all. Each thread has a `Local` of its own,
/// and all are returned. What the workers claim is given back at the end, for the caller to claim
/// what it keeps.
pub(super) fn in_parallel<Task, Local: Default + Send>(
    tasks: impl Iterator<Item = Task> + Send,
    states: usize,
    meter: &mut Meter,
    work: impl Fn(Task, &mut Local, &mut Worker) -> Flow + Sync,
) -> Result<Vec<Local>, Limit> {
    let budget = meter.budget();
    meter.scoped(|meter| {
        let account = Mutex::new(Account { meter, halt: Ok(()), scratch: 0 });
        let (tasks, locals) = (Mutex::new(tasks), Mutex::new(Vec::new()));
        let next = || lock(&tasks).next();
        let run = || {
            let mut local = Local::default();
            let mut worker = Worker {
                account: &account,
                expanded: 0,
                generated: 0,
                handled: 0,
                claimed: 0,
                held: 0,
            };
            // The account keeps the limit.
            let _ = std::iter::from_fn(next)
                .try_for_each(|task| work(task, &mut local, &mut worker))
                .and_then(|()| worker.report());
            lock(&locals).push(local);
        };
        if states < WORTH_THREADS {
            run()
        } else {
            budget.on_fair_share_of_threads(&run)
        }
        let halt = lock(&account).halt;
        halt.map(|()| std::mem::take(&mut *lock(&locals)))
    })
}

/// States on their way from one thread to the buckets that they belong in.
pub(super) struct Outbox<State> {
    open: Vec<Vec<State>>,
    full: Vec<(usize, Vec<State>)>,
}

impl<State> Default for Outbox<State> {
    fn default() -> Self {
        Self { open: Vec::new(), full: Vec::new() }
    }
}

impl<State> Outbox<State> {
    /// Parcels are of one small size, so that none has to grow and the allocator can reuse them.
    const PARCEL: usize = 1024_usize.div_ceil(size_of::<State>());

    /// What a state costs here, with its share of a parcel's bookkeeping.
    pub const BYTES: usize = size_of::<State>() + 72_usize.div_ceil(Self::PARCEL);

    #[inline]
    pub fn send(&mut self, bucket: usize, state: State, worker: &mut Worker) -> Flow {
        if bucket >= self.open.len() {
            self.open.resize_with(bucket + 1, Vec::new);
        }
        let parcel = &mut self.open[bucket];
        parcel.push(state);
        if parcel.len() == Self::PARCEL {
            self.full.push((bucket, std::mem::replace(parcel, Vec::with_capacity(Self::PARCEL))));
        }
        worker.claim(Self::BYTES)
    }

    /// Each with the number of its bucket.
    pub fn into_parcels(self) -> impl Iterator<Item = (usize, Vec<State>)> {
        let rests = self.open.into_iter().enumerate().filter(|(_, rest)| !rest.is_empty());
        let trim = |(bucket, mut rest): (usize, Vec<State>)| {
            rest.shrink_to_fit();
            (bucket, rest)
        };
        self.full.into_iter().chain(rests.map(trim))
    }
}
