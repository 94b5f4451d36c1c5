//! An [`InputError`] is a mistake in an input as the user sees it: with the name of the file, the
//! line and column, the quoted line, the cause and a likely fix.
//!
//! The same type carries a reader's notes, and its *questions*. A question is about text that is
//! not wrong, but could mean more than one thing. It names the *likeliest* reading, and ends up
//! either [asked](InputError::asked) as an error or [guessed](InputError::guessed) as a note.

use std::fmt;

use annotate_snippets::{Group, Level, Renderer};

use super::quote::{Quote, Related};
use super::sanitise::one_line;
use super::span::{Source, Span};
use crate::message::{Message, Remedy, Setting};

/// A mistake in a level file or a template, with its place and its cause.
///
/// It displays as `file:line:column: cause`; [`report`](Self::report) also quotes the line.
#[derive(Debug, Clone, PartialEq)]
pub struct InputError(Box<Details>);

/// The content of an error, which is boxed to keep each `Result` small.
#[derive(Debug, Clone, PartialEq)]
struct Details {
    file: String,
    /// The line and the column, both counted from 1.
    place: Option<(usize, usize)>,
    cause: SpeltMessage,
    help: Option<SpeltMessage>,
    quote: Option<Quote>,
    /// The reading that a guess takes. Only a question has one.
    likeliest: Option<String>,
}

/// A message together with its text.
#[derive(Debug, Clone, PartialEq)]
struct SpeltMessage {
    /// The message with the options that it names still as data, so that it can be spelt anew.
    message: Message,
    /// The message as it is shown, on one line.
    text: String,
}

impl SpeltMessage {
    fn new(message: Message) -> Self {
        Self { text: one_line(&message.to_string()), message }
    }

    fn respell(&mut self, spelling: impl Fn(&Remedy) -> String) {
        self.text = one_line(&self.message.spelt(spelling));
    }
}

impl InputError {
    /// A fault of the input as a whole, such as a file that cannot be opened.
    pub(crate) fn whole(file: &str, cause: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            file: one_line(file),
            place: None,
            cause: SpeltMessage::new(cause.into()),
            help: None,
            quote: None,
            likeliest: None,
        }))
    }

    /// A fault in a line that cannot be quoted.
    pub(crate) fn on_line(file: &str, line: usize, cause: impl Into<Message>) -> Self {
        let mut error = Self::whole(file, cause);
        error.0.place = Some((line, 1));
        error
    }

    /// A fault at a place in some text, whose cause may name options.
    pub(crate) fn at(source: &Source, span: &Span, cause: impl Into<Message>) -> Self {
        Self::at_with_related(source, span, None, cause)
    }

    /// A fault at a place in some text, whose quote may also point at a second place.
    pub(super) fn at_with_related(
        source: &Source,
        span: &Span,
        related: Option<Related>,
        cause: impl Into<Message>,
    ) -> Self {
        let mut error = Self::whole(&source.name, cause);
        error.0.place = Some(source.line_and_column(span.start));
        error.0.quote = Quote::new(source, span, related);
        error
    }

    /// Adds a likely fix, in place of any earlier one.
    pub(crate) fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(SpeltMessage::new(help.into()));
        self
    }

    /// Corrects the line numbers for a text that has this many lines above it in its file.
    pub(crate) fn moved_down(mut self, lines: usize) -> Self {
        if let Some((line, _column)) = &mut self.0.place {
            *line += lines;
        }
        if let Some(quote) = &mut self.0.quote {
            quote.first_line += lines;
        }
        self
    }

    /// Gives the error this line, if it has no place of its own.
    pub(crate) fn or_on_line(mut self, line: usize) -> Self {
        self.0.place.get_or_insert((line, 1));
        self
    }

    /// Takes away the line and its quote, for a text that the user has never seen.
    #[cfg(feature = "scan")]
    pub(crate) fn without_place(mut self) -> Self {
        (self.0.place, self.0.quote) = (None, None);
        self
    }

    /// Marks the error as a question. `likeliest` ends the sentence "the guess is …".
    pub(crate) fn question(mut self, likeliest: impl Into<String>) -> Self {
        self.0.likeliest = Some(likeliest.into());
        self
    }

    /// Words a question for a user who has to answer it: its help also says what a guess would
    /// take. Any other error stays as it is.
    pub(crate) fn asked(mut self) -> Self {
        let Some(likeliest) = self.0.likeliest.clone() else { return self };
        let guess = Message::new("{} takes {}", [Setting::GUESS.named(), likeliest.into()]);
        let help = match self.0.help.take() {
            Some(help) => Message::new("{}; {}", [help.message, guess]),
            None => guess,
        };
        self.with_help(help)
    }

    /// Words a question as a note that says which reading was guessed, and drops its help. Any
    /// other error stays as it is.
    pub(crate) fn guessed(mut self) -> Self {
        let Some(likeliest) = self.0.likeliest.clone() else { return self };
        let parts = [self.0.cause.message, likeliest.into()];
        self.0.cause = SpeltMessage::new(Message::new("{}; the guess is {}", parts));
        self.0.help = None;
        self
    }

    /// Whether the text is not wrong, but could mean more than one thing.
    /// [`ReadOptions::guess`](crate::ReadOptions::guess) answers every such question.
    pub fn is_question(&self) -> bool {
        self.0.likeliest.is_some()
    }

    /// The name of the file, or of whatever else the text came from.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// The line and the column, both counted from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }

    /// What is wrong, in the puzzle's words.
    pub fn cause(&self) -> &str {
        &self.0.cause.text
    }

    /// A likely fix.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(|help| help.text.as_str())
    }

    /// The settings that the cause and the help name.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        let in_help = self.0.help.iter().flat_map(|help| help.message.remedies());
        self.0.cause.message.remedies().chain(in_help)
    }

    /// The same error, with each setting that it names written by `spelling`.
    #[must_use]
    pub fn spelt(&self, spelling: impl Fn(&Remedy) -> String) -> Self {
        let mut error = self.clone();
        error.0.cause.respell(&spelling);
        if let Some(help) = &mut error.0.help {
            help.respell(&spelling);
        }
        error
    }

    /// The whole message: cause, place, the offending line and the fix. `styled` adds the
    /// colours of a terminal.
    pub fn report(&self, styled: bool) -> String {
        let mut group = match &self.0.quote {
            // A snippet shows the place itself, so the title needs only the cause.
            Some(quote) => {
                Level::ERROR.primary_title(self.cause()).element(quote.snippet(self.file()))
            }
            None => Group::with_title(Level::ERROR.primary_title(self.to_string())),
        };
        if let Some(help) = self.help() {
            group = group.element(Level::HELP.message(help));
        }

        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file();
        let cause = self.cause();
        match self.place() {
            Some((line, column)) => write!(f, "{file}:{line}:{column}: {cause}"),
            None => write!(f, "{file}: {cause}"),
        }
    }
}

impl std::error::Error for InputError {}
