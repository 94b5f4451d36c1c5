//! Mistakes in the user's input, and how they are shown.

use std::path::Path;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Source, Span, one_line};

/// More than this is not worth quoting under an error.
const LONGEST_QUOTE: usize = 16 * 1024;

/// A mistake at a place in some [`Source`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Problem {
    span: Span,
    cause: String,
    help: Option<String>,
    related: Option<(Span, String)>,
}

/// Every mistake found in one level or template. As an error it is never empty.
#[derive(Debug, Default)]
pub(crate) struct Problems(Vec<Problem>);

impl Problem {
    pub fn new(span: &Span, cause: impl Into<String>) -> Self {
        Self { span: span.clone(), cause: cause.into(), help: None, related: None }
    }

    /// Adds a likely mend.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds a second place that takes part in the mistake.
    pub fn related(self, span: &Span, note: impl Into<String>) -> Self {
        Self { related: Some((span.clone(), note.into())), ..self }
    }
}

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Notes an error and goes on, so that one run reports every mistake.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        result.map_err(|error| self.0.extend(error.into().0)).ok()
    }

    /// Forgets the mistakes whose cause starts so.
    pub fn without(mut self, cause: &str) -> Self {
        self.0.retain(|problem| !problem.cause.starts_with(cause));
        self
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
        self.0.into_iter().map(|problem| InputError::at(source, problem)).collect()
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
    quote: Option<Quote>,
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
    pub(crate) fn whole(file: &str, cause: impl Into<String>) -> Self {
        let (file, cause) = (one_line(file), one_line(&cause.into()));
        Self(Box::new(Details { file, place: None, cause, help: None, quote: None }))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file".to_owned(),
            _ => format!("cannot be read: {error}"),
        };
        Self::whole(&path.to_string_lossy(), cause)
    }

    /// A fault in a line that cannot be quoted.
    pub(crate) fn on_line(file: &str, line: usize, cause: impl Into<String>) -> Self {
        let mut error = Self::whole(file, cause);
        error.0.place = Some((line, 1));
        error
    }

    /// Adds a likely mend.
    pub(crate) fn with_help(mut self, help: &str) -> Self {
        self.0.help = Some(one_line(help));
        self
    }

    fn at(source: &Source, problem: Problem) -> Self {
        let line = source.line_of(problem.span.start);
        let before = &source.text[source.line_starts[line]..problem.span.start];
        let mut error = Self::whole(&source.name, problem.cause);
        error.0.place = Some((source.first_line + line, before.chars().count() + 1));
        error.0.help = problem.help.as_deref().map(one_line);
        error.0.quote = Quote::new(source, problem.span, problem.related);
        error
    }

    /// The line and the column, both counted from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }

    /// What is wrong, in the puzzle's words.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// A likely mend.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The whole message: cause, place, the offending line and the mend. `styled` adds the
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
        let related = self.related.iter();
        Snippet::source(&self.text)
            .path(file)
            .line_start(self.first_line)
            .annotation(AnnotationKind::Primary.span(self.span.clone()))
            .annotations(
                related.map(|(at, note)| AnnotationKind::Context.span(at.clone()).label(note)),
            )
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
