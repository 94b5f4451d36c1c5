//! A [`Problem`] is a mistake in the user's input, as the code that reads the input finds it.
//!
//! It knows only its span of bytes, so it is cheap to make and to throw away. That matters because
//! a text is tried in many formats. A problem that is to be shown is [located](Problem::locate) in
//! its source, which makes it an [`InputError`].

use super::input_error::InputError;
use super::quote::Related;
use super::span::{Source, Span};
use crate::message::{Message, Phrase};

/// Makes a [`Problem`] at anything that has a `span()`.
///
/// The cause takes its arguments as `format!` does. After a semicolon there may follow a help, with
/// a [`Message`] for each `{}` in it:
///
/// ```text
/// problem!(token, "`{token}` is no number");
/// problem!(token, "the board has {} rows", count; "give its size with {}", Setting::SIZE.named());
/// ```
macro_rules! problem {
    ($place:expr, $cause:literal $(, $value:expr)* $(; $help:expr $(, $part:expr)*)?) => {
        $crate::source::Problem::new(&$place.span(), format!($cause $(, $value)*))
            $(.help($crate::message::Message::new($help, [$($part),*])))?
    };
}

/// Returns from the function with a [`problem!`] as its error.
macro_rules! bail {
    ($($problem:tt)+) => { return Err($crate::source::problem!($($problem)+).into()) };
}

pub(crate) use {bail, problem};

/// A mistake at a place in some [`Source`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Problem {
    span: Span,
    cause: String,
    /// A likely fix.
    help: Option<Message>,
    /// A second place in the mistake. Few have one, so it is boxed to keep the readers' results
    /// small.
    related: Option<Box<Related>>,
    /// Whether the mistake is that something is missing.
    is_omission: bool,
    /// The reading that a guess takes. Only a question has one.
    likeliest: Option<String>,
    /// The mistake in words for someone who sets the level up on a board, and sees no file.
    refusal: Option<Box<Phrase>>,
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
            refusal: None,
        }
    }

    /// Marks the problem as something left out, which another mistake may well explain.
    pub fn omission(self) -> Self {
        Self { is_omission: true, ..self }
    }

    /// Marks the problem as a question: the text could mean another puzzle too. `likeliest` ends
    /// the sentence "the guess is …".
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

    /// Adds the words that refuse an edit on a board which would make this mistake. They say what
    /// is wrong there and what to do instead, and name no key of a file.
    pub fn refusal(self, refusal: Phrase) -> Self {
        Self { refusal: Some(Box::new(refusal)), ..self }
    }

    /// Adds a second place that takes part in the mistake.
    pub fn related(self, span: &Span, note: impl Into<String>) -> Self {
        let related = Related { span: span.clone(), note: note.into() };
        Self { related: Some(Box::new(related)), ..self }
    }

    /// Makes the error that the user sees. `source` is the text that the problem's span lies in.
    pub fn locate(self, source: &Source) -> InputError {
        let related = self.related.map(|related| *related);
        let mut error = InputError::at_with_related(source, &self.span, related, self.cause);
        if let Some(likeliest) = self.likeliest {
            error = error.question(likeliest);
        }
        if let Some(help) = self.help {
            error = error.with_help(help);
        }
        error
    }
}

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Returns the value of a result, or else records its error. The caller can then go on, so that
    /// one run reports every mistake.
    pub fn record<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.0.extend(error.into().0);
                None
            }
        }
    }

    pub fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.0.extend(problems);
    }

    /// Drops the problems that are marked as [omissions](Problem::omission).
    pub fn without_omissions(mut self) -> Self {
        self.0.retain(|problem| !problem.is_omission);
        self
    }

    /// The [refusal](Problem::refusal) of the first mistake that was found. A mistake that no
    /// drawing tool can make may have none, and then its cause is passed on in English.
    pub fn into_refusal(self) -> Phrase {
        match self.0.into_iter().next() {
            Some(Problem { refusal: Some(refusal), .. }) => *refusal,
            first => {
                let cause = first.map(|problem| problem.cause).unwrap_or_default();
                Phrase::new("builder.invalid").with("cause", cause)
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails with these problems if there are any, or else returns `value`.
    pub fn or<T>(self, value: T) -> Result<T, Problems> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// Makes the errors that the user sees, in the order of their places. Equal problems that then
    /// lie side by side count once.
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
