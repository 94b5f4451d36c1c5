//! What every product has at hand while it runs: the world, the observer, and the outcome so far.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::declare::Preset;
use super::error::JobError;
use super::loader::Loader;
use super::world::World;
use crate::host::{Delivery, MOST_NAMED, Output, Sink, list_paths};
use crate::message::{Message, Remedy};
use crate::observer::{Event, Observer};
use crate::read::{BadLevel, ReadOptions};
use crate::search::Monitor;
use crate::solve::{SolveOptions, Solver};
use crate::source::{Diagnostic, Status};

/// What a job has made.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs {
    /// In a [world in memory](World::in_memory), all that the job has made.
    pub held: Vec<Output>,
    /// On a disk, the files that it has written.
    pub written: Vec<PathBuf>,
    /// What to do with the documents next, such as how to set the printer.
    pub advice: Vec<String>,
    /// Whether the book is a draft that its press would refuse.
    pub is_draft: bool,
    /// Whether every level was read and solved.
    pub status: Status,
}

/// Where a job came from, which decides its defaults and how messages name its options.
#[derive(Debug, Clone)]
pub(super) struct Origin {
    pub preset: Preset,
    pub file: Option<JobFile>,
    pub spelling: fn(&Remedy) -> String,
}

/// The file that a job was read from.
#[derive(Debug, Clone)]
pub(super) struct JobFile {
    pub path: PathBuf,
    /// The language that the file itself names, which a flag may have replaced.
    pub language: Option<String>,
    /// The place of each option that the file gives, such as `book.yaml:4:11`, by its flag's name.
    pub places: HashMap<&'static str, String>,
}

pub(super) struct Context<'a> {
    pub origin: &'a Origin,
    pub world: &'a World,
    pub outputs: Outputs,
    /// Whether levels that are bad or unsolved are left out, so that they do not spoil the status.
    pub skips_bad: bool,
    /// The words that the product fills in where they stand in braces in the path of its output.
    pub placeholders: &'static [&'static str],
    observer: Arc<dyn Observer>,
    /// Whether the observer has asked the job to end.
    is_stopped: bool,
    /// Standard output so far, in a world that does not stream it.
    printed: Vec<u8>,
    /// The files that have been read, which no output may replace.
    spared: Vec<PathBuf>,
}

impl<'a> Context<'a> {
    pub fn new(origin: &'a Origin, world: &'a World, observer: Arc<dyn Observer>) -> Self {
        Self {
            origin,
            world,
            outputs: Outputs::default(),
            skips_bad: false,
            placeholders: &["id"],
            observer,
            is_stopped: false,
            printed: Vec::new(),
            spared: origin.file.iter().map(|file| file.path.clone()).collect(),
        }
    }

    /// Passes an event on, and fails if the observer has asked the job to end, now or before.
    pub fn send(&mut self, event: Event) -> Result<(), JobError> {
        self.is_stopped |= self.observer.observe(event) == ControlFlow::Break(());
        self.require_running()
    }

    pub fn require_running(&self) -> Result<(), JobError> {
        if self.is_stopped { Err(JobError::stopped()) } else { Ok(()) }
    }

    /// Tells the user something. If the observer then asks to end, the next event ends the job.
    pub fn tell(&mut self, diagnostic: &Diagnostic) {
        self.raise(diagnostic.status());
        let _ = self.send(Event::Diagnostic(&diagnostic.spelt(self.origin.spelling)));
    }

    /// Tells why a level is bad or unsolved. That leaves the status as it is if the user has asked
    /// for such levels to be skipped.
    pub fn tell_of_level(&mut self, diagnostic: &Diagnostic) {
        let before = self.outputs.status;
        self.tell(diagnostic);
        if self.skips_bad {
            self.outputs.status = before;
        }
    }

    pub fn note(&mut self, message: impl Into<Message>) {
        self.tell(&Diagnostic::note(message));
    }

    pub fn warn(&mut self, message: impl Into<Message>) {
        self.tell(&Diagnostic::warning(message));
    }

    /// Tells all that is wrong with a level, and goes on.
    pub fn report(&mut self, bad: &BadLevel) -> Result<(), JobError> {
        for error in &bad.errors {
            self.tell_of_level(&error.clone().into());
        }
        self.send(Event::Bad(bad))
    }

    /// Makes the job's status at least this bad.
    pub fn raise(&mut self, status: Status) {
        self.outputs.status = self.outputs.status.max(status);
    }

    /// Adds to standard output.
    pub fn print(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), JobError> {
        if self.world.is_streaming {
            return self.send(Event::Print(bytes.as_ref()));
        }
        self.printed.extend(bytes.as_ref());
        Ok(())
    }

    /// A monitor that passes the progress of searches to the observer.
    fn monitor(&self) -> Monitor {
        let observer = self.observer.clone();
        Monitor::with_progress(move |progress| observer.observe(Event::Searching(progress)))
    }

    pub fn solver(&self, options: SolveOptions) -> Solver {
        let max_memory = options.max_memory.min(self.world.max_memory);
        let options = SolveOptions { max_memory, monitor: self.monitor(), ..options };
        Solver::new(options).sharing(self.world.known_answers.clone())
    }

    /// Follows the names of files in the job's options. It tells the loader's warnings, spares the
    /// files that were read, and fails with all that could not be loaded.
    pub fn load<T>(
        &mut self,
        reading: ReadOptions,
        load: impl FnOnce(&mut Loader) -> T,
    ) -> Result<T, JobError> {
        let mut loader = Loader::new(&*self.world.storage, reading);
        let loaded = load(&mut loader);
        if !loader.errors.is_empty() {
            return Err(loader.errors.into());
        }
        self.spared.extend(loader.read);
        for warning in loader.warnings {
            self.tell(&Diagnostic::assumption(warning));
        }
        Ok(loaded)
    }

    /// The files that no output may replace.
    pub fn spared(&self) -> &[PathBuf] {
        &self.spared
    }

    pub fn spare(&mut self, paths: Vec<PathBuf>) {
        self.spared.extend(paths);
    }

    /// A sink for the job's outputs. Everything that the job reads must be loaded by now.
    pub fn sink(&self, force: bool) -> Box<dyn Sink> {
        self.world.storage.sink(self.spared.clone(), force)
    }

    /// Delivers all outputs of a sink together, and says which files that has changed.
    pub fn commit(&mut self, sink: Box<dyn Sink>) -> Result<(), JobError> {
        self.require_running()?;
        let Delivery { held, written, removed } = sink.commit()?;
        let paths_per_note = if written.len() > MOST_NAMED { written.len() } else { 1 };
        for paths in written.chunks(paths_per_note) {
            self.note(format!("Wrote {}", list_paths(paths)));
        }
        if !removed.is_empty() {
            self.note(format!("Removed {}, of an earlier run", list_paths(&removed)));
        }
        self.outputs.held.extend(held);
        self.outputs.written.extend(written);
        Ok(())
    }

    /// The job's outcome, given how its product has ended.
    pub fn finish(mut self, ended: Result<(), JobError>) -> Result<Outputs, JobError> {
        if let Err(mut error) = ended {
            error.status = error.status.max(self.outputs.status);
            return Err(error.spelt(self.origin.spelling));
        }
        if !self.printed.is_empty() {
            self.outputs.held.push(Output::of_bytes("Results", Path::new("-"), self.printed));
        }
        Ok(self.outputs)
    }
}
