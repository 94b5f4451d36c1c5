//! Working on a stream in parallel, with the results in the stream's order.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::time::Duration;

/// How many items each thread may be ahead. It bounds the memory, and keeps the other threads
/// busy while one works on a slow item.
const LEAD: usize = 256;

/// How long results may gather. To be woken for each one would take a worker's core from it
/// thousands of times a second.
const NAP: Duration = Duration::from_millis(1);

/// Hands each item's result to `take` as soon as all earlier ones have been taken. When `take`
/// fails, `abandon` is called to hurry the work that is under way.
pub(crate) fn map_in_order<T: Send, U: Send, E>(
    items: impl Iterator<Item = T>,
    jobs: usize,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U) -> Result<(), E>,
    abandon: impl FnOnce(),
) -> Result<(), E> {
    let mut items = items.peekable();
    let Some(first) = items.next() else { return Ok(()) };
    let is_worth_threads = jobs > 1 && items.peek().is_some();
    let mut items = std::iter::once(first).chain(items);
    let pool =
        is_worth_threads.then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs).build().ok());
    let Some(pool) = pool.flatten() else { return items.map(work).try_for_each(take) };

    let work = &work;
    pool.in_place_scope_fifo(|scope| {
        let mut pending = VecDeque::new();
        loop {
            for item in items.by_ref().take(jobs * LEAD - pending.len()) {
                let (sender, receiver) = mpsc::sync_channel(1);
                // Nobody listens once `take` has failed.
                scope.spawn_fifo(move |_| drop(sender.send(work(item))));
                pending.push_back(receiver);
            }
            // A worker that panics sends nothing, and the scope passes its panic on.
            let Some(Ok(result)) = pending.pop_front().map(wait_for) else {
                return Ok(());
            };
            if let Err(error) = take(result) {
                abandon();
                return Err(error);
            }
        }
    })
}

fn wait_for<U>(receiver: mpsc::Receiver<U>) -> Result<U, mpsc::RecvError> {
    receiver.try_recv().or_else(|_| {
        std::thread::sleep(NAP);
        receiver.recv()
    })
}
