//! The states one move on from another, in a buffer that the meter pays for. On a large board
//! they can be hundreds of megabytes.

use super::meter::Meter;
use super::outcome::Limit;

pub(crate) struct Successors<'a, 'm, State> {
    states: &'a mut Vec<State>,
    meter: &'a mut Meter<'m>,
    halt: Option<Limit>,
}

/// Counts an expansion, and gives what `fill` pushes. The buffer serves one expansion after another.
#[inline]
pub(super) fn expand<'a, State>(
    buffer: &'a mut Vec<State>,
    meter: &mut Meter,
    fill: impl FnOnce(&mut Successors<State>),
) -> Result<&'a mut [State], Limit> {
    meter.expand()?;
    buffer.clear();
    let mut out = Successors { states: buffer, meter, halt: None };
    fill(&mut out);
    out.halt.map_or(Ok(()), Err)?;
    meter.stats.generated += buffer.len() as u64;
    Ok(buffer)
}

impl<State> Successors<'_, '_, State> {
    #[inline]
    pub fn push(&mut self, state: State) {
        match self.meter.reserve(self.states, 1).and_then(|()| self.meter.handle::<State>(1)) {
            Ok(()) => self.states.push(state),
            Err(limit) => self.halt = Some(limit),
        }
    }

    #[inline]
    pub fn extend(&mut self, states: impl IntoIterator<Item = State>) {
        states.into_iter().for_each(|state| self.push(state));
    }

    /// Whether a limit has been reached, so that the rest need not be made.
    #[inline]
    pub fn is_halted(&self) -> bool {
        self.halt.is_some()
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
        let (mut meter, mut buffer) = (Meter::new(&budget, None), Vec::<Wide>::new());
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
        let (clock, made) = (ManualClock::default(), Cell::new(0));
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
