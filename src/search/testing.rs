//! A machine for tests, whose clock moves only when the test advances it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::budget::Budget;
use super::machine::{Machine, TableMemory};
use super::monitor::Monitor;

/// A clock that starts at zero. Its clones all show the same time.
#[derive(Clone, Default)]
pub struct ManualClock(Arc<Mutex<Duration>>);

impl ManualClock {
    pub fn advance(&self, by: Duration) {
        *self.0.lock().unwrap() += by;
    }

    /// Makes a budget of `memory` bytes that runs on this clock.
    pub fn budget(&self, memory: usize, monitor: Monitor) -> Budget {
        Budget::new(memory, Box::new(self.clone()), monitor)
    }
}

impl Machine for ManualClock {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }

    fn allocate(&self, size: usize) -> Option<TableMemory> {
        Some(Box::new(vec![0; size]))
    }
}

/// Makes a budget of `memory` bytes whose clock never moves.
pub fn budget(memory: usize) -> Budget {
    ManualClock::default().budget(memory, Monitor::default())
}
