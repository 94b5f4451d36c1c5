//! Mistakes in the user's input, and how they are shown.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::sanitise::one_line;
use super::span::{Source, Span};
use crate::message::{Message, Remedy, Setting};

/// More than this is not worth quoting under an error.
const LONGEST_QUOTE: usize = 16 * 1024;

/// `problem!(place, "cause {x}"; "help with {}", setting)`, where the help may be left out.
macro_rules! problem {
    ($place:expr, $cause:literal $(, $value:expr)* $(; $help:expr $(, $part:expr)*)?) => {
        $crate::source::Problem::new(&$place.span(), format!($cause $(, $value)*))
            $(.help($crate::message::Message::new($help, [$($part),*])))?
    };
}

/// Returns a [`problem!`] as the error.
macro_rules! bail {
    ($($problem:tt)+) => { return Err($crate::source::problem!($($problem)+).into()) };
}

pub(crate) use {bail, problem};

/// A mistake at a place in some [`Source`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Problem {
    span: Span,
    cause: String,
    help: Option<Message>,
    /// It is rare, and is boxed to keep every `Result` of the readers small.
    related: Option<Box<(Span, String)>>,
    is_omission: bool,
    /// For a question, the reading that a guess takes.
    likeliest: Option<String>,
}

/// Every mistake found in one level or template. As an error it is never empty.
#[derive(Debug, Clone, Default)]
pub(crate) struct Problems(Vec<Problem>);

impl Problem {
    pub fn new(span: &Span, cause: impl Into<String>) -> Self {
        Self {
            span: span.clone(),
            cause: cause.into(),
            help: None,
            related: None,
            is_omission: false,
            likeliest: None,
        }
    }

    /// Marks it as something left out, which another mistake may well explain.
    pub fn omission(self) -> Self {
        Self { is_omission: true, ..self }
    }

    /// Marks it as a question: the text could mean another puzzle too. `likeliest` ends the
    /// sentence "the guess is …".
    pub fn question(self, likeliest: impl Into<String>) -> Self {
        Self { likeliest: Some(likeliest.into()), ..self }
    }

    pub fn is_question(&self) -> bool {
        self.likeliest.is_some()
    }

    /// Adds a likely fix.
    pub fn help(self, help: impl Into<Message>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds a second place that takes part in the mistake.
    pub fn related(self, span: &Span, note: impl Into<String>) -> Self {
        Self { related: Some(Box::new((span.clone(), note.into()))), ..self }
    }

    pub fn locate(self, source: &Source) -> InputError {
        let mut error = InputError::whole(&source.name, self.cause);
        error.0.place = Some(source.line_and_column(self.span.start));
        error.0.quote = Quote::new(source, self.span, self.related.map(|related| *related));
        error.0.likeliest = self.likeliest;
        self.help.into_iter().fold(error, InputError::with_help)
    }
}

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Records an error and goes on, so that one run reports every mistake.
    pub fn record<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        result.map_err(|error| self.0.extend(error.into().0)).ok()
    }

    pub fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.0.extend(problems);
    }

    pub fn without_omissions(mut self) -> Self {
        self.0.retain(|problem| !problem.is_omission);
        self
    }

    /// The cause of the first mistake that was found.
    pub fn into_first_cause(self) -> String {
        self.0.into_iter().next().map(|problem| problem.cause).unwrap_or_default()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value, if nothing was noted.
    pub fn or<T>(self, value: T) -> Result<T, Problems> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    pub fn locate(mut self, source: &Source) -> Vec<InputError> {
        self.0.sort_by_key(|problem| problem.span.start);
        self.0.dedup();
        self.0.into_iter().map(|problem| problem.locate(source)).collect()
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

/// A mistake in a level file or a template, with its place and its cause.
///
/// It displays as `file:line:column: cause`; [`report`](Self::report) also quotes the line.
#[derive(Debug, Clone, PartialEq)]
pub struct InputError(Box<Details>);

#[derive(Debug, Clone, PartialEq)]
struct Details {
    file: String,
    place: Option<(usize, usize)>,
    cause: String,
    help: Option<String>,
    /// The same two with their settings as data.
    messages: (Message, Option<Message>),
    quote: Option<Quote>,
    /// For a question, the reading that a guess takes.
    likeliest: Option<String>,
}

/// The offending lines, with spans counted from their start.
#[derive(Debug, Clone, PartialEq)]
struct Quote {
    first_line: usize,
    text: String,
    span: Span,
    related: Option<(Span, String)>,
}

impl InputError {
    /// A fault of the input as a whole, such as a file that cannot be opened.
    pub(crate) fn whole(file: &str, cause: impl Into<Message>) -> Self {
        let message = cause.into();
        Self(Box::new(Details {
            file: one_line(file),
            place: None,
            cause: one_line(&message.to_string()),
            help: None,
            messages: (message, None),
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

    /// Adds a likely fix.
    pub(crate) fn with_help(mut self, help: impl Into<Message>) -> Self {
        let help = help.into();
        self.0.help = Some(one_line(&help.to_string()));
        self.0.messages.1 = Some(help);
        self
    }

    /// The same error in a text that stands below so many lines of its file.
    pub(crate) fn moved_down(mut self, lines: usize) -> Self {
        self.0.place.iter_mut().for_each(|(line, _)| *line += lines);
        self.0.quote.iter_mut().for_each(|quote| quote.first_line += lines);
        self
    }

    /// Marks it as a question, as [`Problem::question`] does.
    pub(crate) fn question(mut self, likeliest: impl Into<String>) -> Self {
        self.0.likeliest = Some(likeliest.into());
        self
    }

    /// A question as it is put to the user, with the guess as the last of its answers.
    pub(crate) fn asked(self) -> Self {
        let Some(likeliest) = self.0.likeliest.clone() else { return self };
        let guess = Message::new("{} takes {}", [Setting::Guess.named(), likeliest.into()]);
        match self.0.messages.1.clone() {
            Some(help) => self.with_help(Message::new("{}; {}", [help, guess])),
            None => self.with_help(guess),
        }
    }

    /// A question as the note that says which reading was guessed.
    pub(crate) fn guessed(mut self) -> Self {
        let Some(likeliest) = self.0.likeliest.clone() else { return self };
        let cause = Message::new("{}; the guess is {}", [self.0.messages.0, likeliest.into()]);
        self.0.cause = one_line(&cause.to_string());
        self.0.messages = (cause, None);
        self.0.help = None;
        self
    }

    /// Whether the text is not wrong, but could mean more than one thing.
    /// [`ReadOptions::guess`](crate::ReadOptions::guess) answers every such question.
    pub fn is_question(&self) -> bool {
        self.0.likeliest.is_some()
    }

    /// The line and the column, both counted from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }

    /// What is wrong, in the puzzle's words.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// A likely fix.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The settings that the cause and the help name.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        let (cause, help) = &self.0.messages;
        cause.remedies().chain(help.iter().flat_map(Message::remedies))
    }

    /// The same error, with those settings written by `spelling`.
    #[must_use]
    pub fn spelt(&self, spelling: impl Fn(&Remedy) -> String) -> Self {
        let (cause, help) = &self.0.messages;
        let write = |message: &Message| one_line(&message.spelt(&spelling));
        let (cause, help) = (write(cause), help.as_ref().map(write));
        Self(Box::new(Details { cause, help, ..(*self.0).clone() }))
    }

    /// The whole message: cause, place, the offending line and the fix. `styled` adds the
    /// colours of a terminal.
    pub fn report(&self, styled: bool) -> String {
        let Details { file, cause, help, quote, .. } = &*self.0;
        let mut group = match quote {
            None => Group::with_title(Level::ERROR.primary_title(self.to_string())),
            Some(quote) => Level::ERROR.primary_title(cause).element(quote.snippet(file)),
        };
        if let Some(help) = help {
            group = group.element(Level::HELP.message(help));
        }
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl Quote {
    fn new(source: &Source, span: Span, related: Option<(Span, String)>) -> Option<Self> {
        let line = source.line_of(span.start);
        let other = related.as_ref().map_or(line, |(span, _)| source.line_of(span.start));
        let (first, last) = (line.min(other), line.max(other));
        let whole = source.line_span(first).start..source.line_span(last).end;
        if whole.len() > LONGEST_QUOTE {
            return related.and_then(|_| Self::new(source, span, None));
        }
        // A value of many lines is underlined on its first.
        let inside = |span: Span| {
            let line_end = source.line_span(source.line_of(span.start)).end;
            span.start - whole.start..span.end.clamp(span.start, line_end) - whole.start
        };
        Some(Self {
            first_line: source.first_line + first,
            text: format!("{}\n", &source.text[whole.clone()]),
            span: inside(span),
            related: related.map(|(span, note)| (inside(span), one_line(&note))),
        })
    }

    fn snippet<'a>(&'a self, file: &'a str) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
        let label =
            |(at, note): &'a (Span, String)| AnnotationKind::Context.span(at.clone()).label(note);
        let snippet = Snippet::source(&self.text).path(file).line_start(self.first_line);
        let snippet = snippet.annotation(AnnotationKind::Primary.span(self.span.clone()));
        snippet.annotations(self.related.iter().map(label))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, place, cause, .. } = &*self.0;
        match place {
            Some((line, column)) => write!(f, "{file}:{line}:{column}: {cause}"),
            None => write!(f, "{file}: {cause}"),
        }
    }
}

impl std::error::Error for InputError {}
