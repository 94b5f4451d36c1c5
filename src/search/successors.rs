//! The buffer into which a state space writes the successors of a state.
//!
//! On a large board the successors of a single state can take hundreds of megabytes, and seconds to
//! list. So the buffer claims its memory from the meter, and checks the limits as it fills.

use super::meter::Meter;
use super::outcome::Limit;

/// Collects the successors of one state.
pub(crate) struct Successors<'a, 'm, State> {
    states: &'a mut Vec<State>,
    meter: &'a mut Meter<'m>,
    /// The limit that was reached while the buffer was being filled, if any.
    limit: Option<Limit>,
}

/// Counts one expansion, and returns the states that `fill` pushes.
///
/// `buffer` is emptied first. The caller passes the same one for every expansion, so that it is
/// allocated and paid for only once. If a limit is reached, the result is an error, and never a
/// part of the successors.
#[inline]
pub(super) fn expand<'a, State>(
    buffer: &'a mut Vec<State>,
    meter: &mut Meter,
    fill: impl FnOnce(&mut Successors<State>),
) -> Result<&'a mut [State], Limit> {
    meter.count_expansion()?;
    buffer.clear();

    let mut out = Successors { states: buffer, meter, limit: None };
    fill(&mut out);
    if let Some(limit) = out.limit {
        return Err(limit);
    }

    meter.stats.generated += buffer.len() as u64;
    Ok(buffer)
}

impl<State> Successors<'_, '_, State> {
    /// Adds a successor. If that runs into a limit, the expansion fails once `fill` returns, so the
    /// caller has no error to handle.
    #[inline]
    pub fn push(&mut self, state: State) {
        match self.meter.reserve(self.states, 1).and_then(|()| self.meter.count_work::<State>(1)) {
            Ok(()) => self.states.push(state),
            Err(limit) => self.limit = Some(limit),
        }
    }

    #[inline]
    pub fn extend(&mut self, states: impl IntoIterator<Item = State>) {
        // Unlike a `for` loop, `for_each` runs nested iterators as plain nested loops.
        states.into_iter().for_each(|state| self.push(state));
    }

    /// Whether a limit has been reached, so that the remaining successors need not be listed.
    #[inline]
    pub fn is_halted(&self) -> bool {
        self.limit.is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::Duration;

    use super::*;
    use crate::search::monitor::Monitor;
    use crate::search::testing::{self, ManualClock};

    type WideState = [u8; 1024];

    #[test]
    fn an_expansion_is_whole_or_is_refused_for_its_memory() {
        let budget = testing::budget(1 << 20);
        let mut meter = Meter::new(&budget, None);
        let mut buffer = Vec::<WideState>::new();
        let states = |count: usize| (0..count).map(|nth| [nth as u8; 1024]);
        let whole = expand(&mut buffer, &mut meter, |out| out.extend(states(500))).unwrap();
        assert!(whole.iter().copied().eq(states(500)));
        assert_eq!((meter.stats.expanded, meter.stats.generated), (1, 500));
        assert_eq!(
            expand(&mut buffer, &mut meter, |out| out.extend(states(2000))),
            Err(Limit::Memory)
        );
    }

    #[test]
    fn the_time_runs_out_within_one_endless_expansion() {
        let clock = ManualClock::default();
        let made = Cell::new(0);
        let budget = clock.budget(usize::MAX, Monitor::default());
        let mut meter = Meter::new(&budget, Some(Duration::from_millis(5000)));
        let endless = |out: &mut Successors<u8>| {
            while !out.is_halted() {
                clock.advance(Duration::from_millis(1));
                made.set(made.get() + 1);
                out.push(0);
            }
        };
        assert_eq!(expand(&mut Vec::new(), &mut meter, endless), Err(Limit::Time));
        assert!(made.get() <= 5000 + 1024, "{}", made.get());
    }
}
