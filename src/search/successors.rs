//! The states one move on from another, in a buffer that the meter pays for. On a large board
//! they can be hundreds of megabytes.

use super::meter::Meter;
use super::outcome::Limit;

pub(crate) struct Successors<State> {
    states: Vec<State>,
    is_full: bool,
}

impl<State> Successors<State> {
    pub(super) fn new() -> Self {
        Self { states: Vec::new(), is_full: false }
    }

    #[inline]
    pub fn push(&mut self, state: State) {
        if self.states.len() < self.states.capacity() {
            self.states.push(state);
        } else {
            self.is_full = true;
        }
    }

    #[inline]
    pub fn extend(&mut self, states: impl IntoIterator<Item = State>) {
        states.into_iter().for_each(|state| self.push(state));
    }

    /// Whether a state has been dropped. All will then be asked for again, so the rest may be left out.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Counts an expansion, and gives what `fill` pushes. That runs again for as long as the buffer
    /// has to grow, so the limits are looked at before one expansion can overrun them.
    #[inline]
    pub(super) fn of(
        &mut self,
        meter: &mut Meter,
        fill: impl Fn(&mut Self),
    ) -> Result<&mut [State], Limit> {
        meter.expand()?;
        loop {
            self.states.clear();
            fill(self);
            meter.handle::<State>(self.states.len())?;
            if !std::mem::take(&mut self.is_full) {
                meter.stats.generated += self.states.len() as u64;
                return Ok(&mut self.states);
            }
            let more = self.states.len().max(1);
            meter.reserve(&mut self.states, more)?;
        }
    }

    pub(super) fn discard(self, meter: &mut Meter) {
        meter.discard(self.states);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::Duration;

    use super::*;
    use crate::search::monitor::Monitor;
    use crate::search::testing::{self, ManualClock};

    type Wide = [u8; 1024];

    #[test]
    fn an_expansion_is_whole_or_is_refused_for_its_memory() {
        let budget = testing::budget(1 << 20);
        let (mut meter, mut successors) = (Meter::new(&budget, None), Successors::<Wide>::new());
        let states = |count: usize| (0..count).map(|nth| [nth as u8; 1024]);
        let whole = successors.of(&mut meter, |out| out.extend(states(500))).unwrap();
        assert!(whole.iter().copied().eq(states(500)));
        assert_eq!((meter.stats.expanded, meter.stats.generated), (1, 500));
        assert_eq!(successors.of(&mut meter, |out| out.extend(states(2000))), Err(Limit::Memory));
    }

    #[test]
    fn the_time_runs_out_within_one_endless_expansion() {
        let (clock, made) = (ManualClock::default(), Cell::new(0));
        let budget = clock.budget(usize::MAX, Monitor::default());
        let mut meter = Meter::new(&budget, Some(Duration::from_millis(5000)));
        let endless = |out: &mut Successors<u8>| {
            while !out.is_full() {
                clock.advance(Duration::from_millis(1));
                made.set(made.get() + 1);
                out.push(0);
            }
        };
        assert_eq!(Successors::new().of(&mut meter, endless), Err(Limit::Time));
        assert!(made.get() <= 10_000, "{}", made.get());
    }
}
