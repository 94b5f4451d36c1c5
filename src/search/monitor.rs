//! A [`Monitor`] lets a program watch the [`Progress`] of searches from outside, and cancel them.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

type Callback = dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync;
type SolutionCallback = dyn Fn(&str) + Send + Sync;

/// Hears how searches are getting on, and cancels them. Its clones are the same monitor.
///
/// A cancelled search ends as [`GaveUp`](crate::Verdict::GaveUp), with the bound that it has
/// proved, unless it has a solution already. So does every later one, until [`reset`](Self::reset).
///
/// ```
/// use std::ops::ControlFlow;
/// use stepbook::{Input, Limit, Monitor, SolveOptions, Solver, Verdict};
///
/// let mut options = SolveOptions::default();
/// options.strategy = "iddfs".parse()?;
/// options.monitor = Monitor::with_progress(|progress| match progress.expanded {
///     ..1000 => ControlFlow::Continue(()),
///     _ => ControlFlow::Break(()),
/// });
/// let far = Input::Board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".into());
/// let (_, answer) = Solver::new(options).solve_input(&far)?.remove(0);
/// assert!(matches!(answer.verdict, Verdict::GaveUp { limit: Limit::Cancelled, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Monitor {
    is_cancelled: Arc<AtomicBool>,
    callback: Option<Arc<Callback>>,
    on_solution: Option<Arc<SolutionCallback>>,
}

/// How far one search has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The time since the search began.
    pub elapsed: Duration,
    /// The number of states whose moves the search has tried.
    pub expanded: u64,
    /// The length that any solution is proved to have at least.
    pub lower_bound: u32,
    /// The length of the best solution so far, for a search that goes on to shorten it.
    pub best: Option<u32>,
    /// While a large table is built, the percentage that is done; the other figures are then 0. It
    /// is 100 at the end, also if the table was given up.
    pub table_percent: Option<u8>,
}

impl Monitor {
    /// A monitor whose callback runs on a searching thread, at most twenty times a second. It
    /// cancels by returning [`ControlFlow::Break`], which is how a program with one thread does it.
    pub fn with_progress(
        callback: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { callback: Some(Arc::new(callback)), ..Self::default() }
    }

    /// Also hears the moves of each better solution, from a search that goes on to shorten it. That
    /// suits a program which cannot cancel a search but only end its thread.
    #[must_use]
    pub fn with_solutions(self, callback: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { on_solution: Some(Arc::new(callback)), ..self }
    }

    /// Tells of a better solution. Its moves are written out only if they are wanted.
    pub(crate) fn report_solution(&self, moves: impl FnOnce() -> String) {
        if let Some(callback) = &self.on_solution {
            callback(&moves());
        }
    }

    /// Ends the searches soon. Any thread may call it.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Whether the monitor has been cancelled since the last reset.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// Lets searches run again, so that a solver and its tables can be kept.
    pub fn reset(&self) {
        self.is_cancelled.store(false, Relaxed);
    }

    /// Passes the progress to the callback, and cancels if that asks for it.
    pub(crate) fn report(&self, progress: &Progress) {
        if let Some(callback) = &self.callback
            && callback(progress).is_break()
        {
            self.cancel();
        }
    }
}

// A monitor's own state is one flag, which a panic cannot leave half changed.
impl UnwindSafe for Monitor {}
impl RefUnwindSafe for Monitor {}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor")
            .field("is_cancelled", &self.is_cancelled())
            .finish_non_exhaustive()
    }
}
