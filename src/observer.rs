//! The one channel through which work tells how it is getting on, and by which it is stopped.

use std::ops::ControlFlow;

use crate::puzzle::{Answer, Level};
use crate::read::BadLevel;
use crate::search::Progress;
use crate::source::Diagnostic;

/// Something that happens while a [job](crate::run) runs, or while a book is
/// [built](crate::BookProject::build).
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A search has got this far. This event comes from the searching thread.
    Searching(&'a Progress),
    /// The generator has come nearer to a full pack or chapter.
    #[non_exhaustive]
    Generating {
        /// How many levels it has.
        done: usize,
        /// How many it needs.
        total: usize,
    },
    /// The generator has found a new level. It has no id yet, and a curated pack may not keep it.
    Found(&'a Level),
    /// A level has its answer, which may be that there is no solution.
    Answered(&'a Level, &'a Answer),
    /// A level or a file could not be read. A job also tells each of its errors as a
    /// [`Diagnostic`](Self::Diagnostic).
    Bad(&'a BadLevel),
    /// There is something to tell the user.
    Diagnostic(&'a Diagnostic),
    /// These bytes are the next part of a job's standard output.
    Print(&'a [u8]),
    /// This text must be added to the end of a book's [kept levels](crate::BookProject::kept), so
    /// that a reprint has the same puzzles. A job does that itself, and does not send this event.
    #[non_exhaustive]
    Keep {
        /// Whole lines.
        text: &'a str,
        /// How many levels it holds. With none, it only records which chapter has which.
        count: usize,
    },
}

/// Hears the [`Event`]s of a job. Any closure of the right type is one, and so is `()`, which
/// ignores them all.
pub trait Observer: Send + Sync {
    /// Takes one event.
    ///
    /// Breaking at [`Event::Searching`] ends the searches, which then give the best that they have
    /// found. Breaking at any other event ends the job, and its documents are not written.
    fn observe(&self, event: Event) -> ControlFlow<()>;
}

impl<F: Fn(Event) -> ControlFlow<()> + Send + Sync> Observer for F {
    fn observe(&self, event: Event) -> ControlFlow<()> {
        self(event)
    }
}

impl Observer for () {
    fn observe(&self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
