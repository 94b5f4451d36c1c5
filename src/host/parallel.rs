//! An ordered parallel map: items are worked on by several threads, and their results are handed
//! over in the order of the items.
//!
//! Each item gets a task in a thread pool, and a channel for its one result. The calling thread
//! keeps those channels in a queue of bounded length, and always waits for the oldest.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::time::Duration;

/// The length of the queue, for each thread. It bounds the memory, and is long enough to keep the
/// other threads busy while one works on a slow item.
const PENDING_PER_THREAD: usize = 256;

/// How long the calling thread sleeps when the next result is not ready, so that several results
/// can gather. Waking it for each one would take a worker's core thousands of times a second.
const GATHERING_TIME: Duration = Duration::from_millis(1);

/// Applies `work` to each item on `jobs` threads, and hands each result to `take` as soon as all
/// earlier ones have been taken. Only `work` runs on other threads.
///
/// The first error from `take` ends the map. The tasks that are queued by then still run, so
/// `abandon` is called first, and should make `work` return quickly.
pub(crate) fn map_in_order<T: Send, U: Send, E>(
    items: impl Iterator<Item = T>,
    jobs: usize,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U) -> Result<(), E>,
    abandon: impl FnOnce(),
) -> Result<(), E> {
    // A single item is not worth starting threads for.
    let mut items = items.peekable();
    let Some(first) = items.next() else { return Ok(()) };
    let is_worth_threads = jobs > 1 && items.peek().is_some();
    let mut items = std::iter::once(first).chain(items);

    let pool = if is_worth_threads { thread_pool(jobs) } else { None };
    let Some(pool) = pool else { return items.map(work).try_for_each(take) };

    let work = &work;
    pool.in_place_scope_fifo(|scope| {
        let mut pending = VecDeque::new();
        loop {
            let room = jobs * PENDING_PER_THREAD - pending.len();
            for item in items.by_ref().take(room) {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    // Nobody listens once `take` has failed.
                    let _ = sender.send(work(item));
                });
                pending.push_back(receiver);
            }

            let Some(oldest) = pending.pop_front() else { return Ok(()) };
            // A worker that panics sends nothing, and the scope then passes its panic on.
            let Ok(result) = wait_for(oldest) else { return Ok(()) };
            if let Err(error) = take(result) {
                abandon();
                return Err(error);
            }
        }
    })
}

/// Starts a pool, or returns `None` if the system refuses the threads.
fn thread_pool(threads: usize) -> Option<rayon::ThreadPool> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()
}

fn wait_for<U>(receiver: mpsc::Receiver<U>) -> Result<U, mpsc::RecvError> {
    if let Ok(result) = receiver.try_recv() {
        return Ok(result);
    }
    std::thread::sleep(GATHERING_TIME);
    receiver.recv()
}
