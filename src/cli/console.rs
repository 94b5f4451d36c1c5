//! Standard output for results, standard error for everything else, and the exit status.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use stepbook::{Event, JobError, Observer, Status, World};

use super::progress::ProgressLines;
use super::signals;

/// How a command has ended.
pub type Outcome = Result<Status, Box<dyn Error>>;

/// The terminal, or whatever stands in its place. It is the observer of every job.
pub struct Console {
    progress: ProgressLines,
    /// Why standard output has failed, if it has.
    print_error: OnceLock<io::Error>,
    /// Whether a job goes on once nobody reads its standard output.
    outlasts_closed_pipe: AtomicBool,
    /// Whether the first Ctrl-C ends only the searches, once one has a solution to show.
    keeps_best: AtomicBool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            progress: ProgressLines::new(),
            print_error: OnceLock::new(),
            outlasts_closed_pipe: AtomicBool::new(false),
            keeps_best: AtomicBool::new(false),
        }
    }

    /// The disk, with what is known of standard output.
    pub fn world(&self) -> World {
        if !io::stdout().is_terminal() {
            return World::on_disk();
        }
        World::on_disk().with_terminal(AutoStream::choice(&io::stdout()) != ColorChoice::Never)
    }

    pub fn outlast_closed_pipe(&self) {
        self.outlasts_closed_pipe.store(true, Relaxed);
    }

    /// Shows from now on that a job is at work.
    pub fn start_progress(&self, keeps_best: bool) {
        self.keeps_best.store(keeps_best, Relaxed);
        self.progress.start();
    }

    /// Writes to standard output at once, so that a reader sees each result as it comes. It breaks
    /// if that is no longer possible.
    fn print(&self, bytes: &[u8]) -> ControlFlow<()> {
        let written = self.progress.suspend(|| {
            let mut out = io::stdout().lock();
            out.write_all(bytes).and_then(|()| out.flush())
        });
        let Err(error) = written else { return ControlFlow::Continue(()) };
        if is_closed_pipe(&error) && self.outlasts_closed_pipe.load(Relaxed) {
            return ControlFlow::Continue(());
        }
        self.print_error.get_or_init(|| error);
        ControlFlow::Break(())
    }

    /// Prints the whole result of a command. A failure shows when the console is finished.
    pub fn print_all(&self, result: impl AsRef<[u8]>) -> Outcome {
        let _ = self.print(result.as_ref());
        Ok(Status::Done)
    }

    /// Tells the user something that is not a result.
    pub fn note(&self, message: impl Display) {
        // With standard error closed there is nobody left to tell.
        self.progress.suspend(|| drop(writeln!(anstream::stderr(), "{message}")));
    }

    fn refuse(&self, message: impl Display) -> Status {
        let style = AnsiColor::Red.on_default().bold();
        self.note(format_args!("{style}error{style:#}: {message}"));
        Status::Refused
    }

    /// Tells what has ended the command, and gives its exit status.
    pub fn finish(&self, outcome: Outcome) -> Status {
        self.progress.finish();
        let status = match outcome.map_err(|error| error.downcast::<JobError>()) {
            Ok(status) => status,
            Err(Ok(error)) => {
                for diagnostic in &error.diagnostics {
                    self.note(diagnostic.report(true));
                }
                error.status
            }
            Err(Err(other)) => self.refuse(other),
        };
        match self.print_error.get() {
            Some(error) if !is_closed_pipe(error) => {
                self.refuse(format_args!("cannot write to standard output: {error}"))
            }
            _ => status,
        }
    }
}

/// Whether whoever read the output has stopped, as `head` does. That is no fault.
fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

impl Observer for Console {
    fn observe(&self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Print(bytes) => return self.print(bytes),
            Event::Diagnostic(diagnostic) => self.note(diagnostic.report(true)),
            Event::Answered(..) | Event::Bad(_) => self.progress.count_level(),
            Event::Generating { done, total, .. } => self.progress.show_generating(done, total),
            Event::Searching(progress) => {
                let keeps_best = self.keeps_best.load(Relaxed);
                self.progress.show_search(progress, keeps_best);
                if keeps_best {
                    return signals::heed_interrupt(progress.best.is_some());
                }
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
