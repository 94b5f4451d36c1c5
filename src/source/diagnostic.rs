//! What a job has to tell its user beside its results: errors, questions, warnings and notes.

use std::fmt;

use anstyle::AnsiColor;
use serde::{Serialize, Serializer};

use super::input_error::InputError;
use crate::message::{Message, Remedy};

/// How serious a [`Diagnostic`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The result is right, and there is something to know about it.
    Note,
    /// The result is right, but may not be what the user expects.
    Warning,
    /// The input could mean two things, or going on would lose work. The message names the answers.
    Question,
    /// The input is wrong, or the work could not be done.
    Error,
}

/// How some work has ended. The numbers are the command's exit status, and of several outcomes the
/// highest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// All is done.
    #[default]
    Done = 0,
    /// A level is unsolvable, a search gave up, a checked solution is wrong, or a scan is doubtful.
    Unsolved = 1,
    /// The input is bad, a question is open, or a file could not be written.
    Refused = 2,
}

/// One message for the user.
///
/// It displays as one line. As JSON it has `severity`, `cause`, and where they are known `file`,
/// `line`, `column` and `help`.
#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic {
    severity: Severity,
    status: Status,
    body: Body,
}

#[derive(Debug, Clone, PartialEq)]
enum Body {
    /// It is about a place in the input.
    Placed(InputError),
    /// It has no quote. The place is that of the option or the chapter that it is about, if any.
    Plain { place: Option<String>, message: Message },
}

impl Body {
    fn plain(message: impl Into<Message>) -> Self {
        Self::Plain { place: None, message: message.into() }
    }
}

impl Diagnostic {
    pub(crate) fn note(message: impl Into<Message>) -> Self {
        Self::new(Severity::Note, Body::plain(message))
    }

    pub(crate) fn warning(message: impl Into<Message>) -> Self {
        Self::new(Severity::Warning, Body::plain(message))
    }

    pub(crate) fn question(message: impl Into<Message>) -> Self {
        Self::new(Severity::Question, Body::plain(message))
    }

    pub(crate) fn error(message: impl Into<Message>) -> Self {
        Self::new(Severity::Error, Body::plain(message))
    }

    /// Something that a reader has assumed or passed over.
    pub(crate) fn assumption(note: InputError) -> Self {
        Self::new(Severity::Warning, Body::Placed(note))
    }

    fn new(severity: Severity, body: Body) -> Self {
        let status = if severity >= Severity::Question { Status::Refused } else { Status::Done };
        Self { severity, status, body }
    }

    /// Marks it as being about a puzzle that was not solved, and not about bad input.
    pub(crate) fn about_unsolved(self) -> Self {
        Self { status: Status::Unsolved, ..self }
    }

    /// Names the place that it is about, such as a chapter's line, unless it has a place already.
    pub(crate) fn at(mut self, place: &str) -> Self {
        if let Body::Plain { place: own @ None, .. } = &mut self.body {
            *own = Some(place.to_owned());
        }
        self
    }

    /// Writes the options that it names as a front end calls them.
    #[must_use]
    pub fn spelt(&self, spelling: impl Fn(&Remedy) -> String) -> Self {
        let body = match &self.body {
            Body::Placed(error) => Body::Placed(error.spelt(spelling)),
            Body::Plain { place, message } => {
                Body::Plain { place: place.clone(), message: message.spelt(spelling).into() }
            }
        };
        Self { body, ..*self }
    }

    /// The options that it names, unless it has a place in the input.
    pub(crate) fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        let message = match &self.body {
            Body::Plain { place: None, message } => Some(message),
            _ => None,
        };
        message.into_iter().flat_map(Message::remedies)
    }

    /// How serious it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What it says, without its help and without the line and the column of a quote.
    pub fn cause(&self) -> String {
        match &self.body {
            Body::Placed(error) => error.cause().to_owned(),
            Body::Plain { .. } => self.to_string(),
        }
    }

    /// What it means for the outcome of the work.
    pub(crate) fn status(&self) -> Status {
        self.status
    }

    /// The whole message as a terminal shows it, with its label, its help, and for an error the
    /// offending line. `styled` adds colours.
    pub fn report(&self, styled: bool) -> String {
        let (label, colour) = match (self.severity, &self.body) {
            (Severity::Note, _) => return self.to_string(),
            (Severity::Warning, _) => ("warning", AnsiColor::Yellow),
            (_, Body::Placed(error)) => return error.report(styled),
            (_, Body::Plain { .. }) => ("error", AnsiColor::Red),
        };
        let style = if styled { colour.on_default().bold() } else { anstyle::Style::new() };
        let help = self.help().map(|help| format!("\n  = help: {help}")).unwrap_or_default();
        format!("{style}{label}{style:#}: {self}{help}")
    }

    fn help(&self) -> Option<&str> {
        match &self.body {
            Body::Placed(error) => error.help(),
            Body::Plain { .. } => None,
        }
    }
}

impl From<InputError> for Diagnostic {
    fn from(error: InputError) -> Self {
        let severity = if error.is_question() { Severity::Question } else { Severity::Error };
        Self::new(severity, Body::Placed(error))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.body {
            Body::Placed(error) => error.fmt(f),
            Body::Plain { place: Some(place), message } => write!(f, "{place}: {message}"),
            Body::Plain { place: None, message } => message.fmt(f),
        }
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serde_json::json!({ "severity": self.severity, "cause": self.cause() });
        if let Body::Placed(error) = &self.body {
            object["file"] = error.file().into();
            if let Some((line, column)) = error.place() {
                object["line"] = line.into();
                object["column"] = column.into();
            }
        }
        if let Some(help) = self.help() {
            object["help"] = help.into();
        }
        object.serialize(serializer)
    }
}
