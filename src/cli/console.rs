//! Standard output for results, standard error for everything else, and the exit status.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use stepbook::{Answer, InputError, Level, Limit, Remedy, Template, Verdict};

use super::failure::{Failure, Status};
use super::flags::spelling;
use super::progress::Progress;

pub struct Console {
    /// How a message names a setting.
    pub spelling: fn(&Remedy) -> String,
    status: Status,
    pub progress: Progress,
    /// While this is set, results gather here for a file.
    pub kept: Option<Vec<u8>>,
    /// Whether `--any` was given, so that it is no remedy.
    pub has_any: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            status: Status::Done,
            progress: Progress::new(),
            spelling,
            kept: None,
            has_any: false,
        }
    }

    pub fn is_terminal(&self) -> bool {
        self.kept.is_none() && io::stdout().is_terminal()
    }

    /// Whether results may have colours, which `NO_COLOR` and a pipe both rule out.
    pub fn has_colour(&self) -> bool {
        self.kept.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// Writes a result at once, so that a reader sees each as it comes.
    pub fn print(&mut self, result: impl AsRef<[u8]>) -> Result<(), Failure> {
        if let Some(kept) = &mut self.kept {
            kept.extend(result.as_ref());
            return Ok(());
        }
        let write = || {
            let mut out = io::stdout().lock();
            out.write_all(result.as_ref()).and_then(|()| out.flush())
        };
        self.progress.suspend(write).map_err(|error| Failure::of_standard_output(&error))
    }

    /// Tells the user something that is not a result.
    pub fn note(&mut self, message: impl Display) {
        // With standard error closed there is nobody left to tell.
        self.progress.suspend(|| drop(writeln!(anstream::stderr(), "{message}")));
    }

    pub fn warn(&mut self, message: impl Display) {
        self.labelled("warning", AnsiColor::Yellow, message);
    }

    fn labelled(&mut self, label: &str, colour: AnsiColor, message: impl Display) {
        let style = colour.on_default().bold();
        self.note(format_args!("{style}{label}{style:#}: {message}"));
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// For faults that the user has asked to be passed over.
    pub fn forgive(&mut self) {
        self.status = Status::Done;
    }

    pub fn report(&mut self, errors: &[InputError]) {
        self.raise(Status::Refused);
        for error in errors {
            self.note(error.spelt(self.spelling).report(true));
        }
    }

    /// Tells why a level has no moves to show, if it has none, or why its count is not whole.
    pub fn explain_unsolved(&mut self, level: &Level, answer: &Answer, words: &Template) {
        let remedy = match answer.verdict {
            Verdict::Solved { .. } if answer.count().is_none_or(|count| count.is_complete) => {
                return;
            }
            Verdict::GaveUp { limit: Limit::Time, .. } => {
                " Allow more with --timeout, or try --any."
            }
            Verdict::GaveUp { limit: Limit::Memory, .. } => {
                " Allow more with --max-memory, or try --any."
            }
            Verdict::GaveUp { limit: Limit::Depth, .. } => " Allow more with --depth-limit.",
            _ => "",
        };
        let remedy = if level.puzzle.kind().has_moves() && !self.has_any {
            remedy.to_owned()
        } else {
            remedy.replace(", or try --any", "")
        };
        self.raise(Status::Unsolved);
        let remarks: String =
            words.remarks(answer).iter().map(|remark| format!("\n  {remark}")).collect();
        self.note(format_args!(
            "{}: {}{remedy}{remarks}",
            words.name_of(level),
            words.summary(answer)
        ));
    }

    pub fn fail(&mut self, failure: &Failure) {
        match failure {
            Failure::ClosedPipe => {}
            Failure::Input(errors) => self.report(errors),
            Failure::Advice(message) => {
                self.raise(Status::Refused);
                self.labelled("error", AnsiColor::Red, message.spelt(self.spelling));
            }
            Failure::Message(status, message) => {
                self.raise(*status);
                self.labelled("error", AnsiColor::Red, message);
            }
        }
    }

    pub fn finish(self) -> Status {
        self.progress.finish();
        self.status
    }
}
