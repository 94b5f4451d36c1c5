//! The lines of an input that are shown under an error, with the mistake underlined.
//!
//! A quote is a copy, so an error can outlive the text that it is about.

use annotate_snippets::{Annotation, AnnotationKind, Snippet};

use super::sanitise::one_line;
use super::span::{Source, Span};

/// The most bytes that are worth quoting under an error.
const LONGEST_QUOTE: usize = 16 * 1024;

/// A second place that takes part in a mistake, such as where a repeated car first appears.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Related {
    pub span: Span,
    /// What is written beside that place.
    pub note: String,
}

/// Whole lines of an input. Its spans count from the start of `text`.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Quote {
    /// The number, in the file, of the first quoted line.
    pub first_line: usize,
    text: String,
    span: Span,
    related: Option<Related>,
}

impl Quote {
    /// Quotes the line of a mistake, that of a related place, and all lines between them.
    ///
    /// If that is too long, the related place is left out. If it is still too long, there is no
    /// quote.
    pub fn new(source: &Source, span: &Span, related: Option<Related>) -> Option<Self> {
        let line = source.line_of(span.start);
        let related_line = match &related {
            Some(related) => source.line_of(related.span.start),
            None => line,
        };
        let first = line.min(related_line);
        let last = line.max(related_line);

        let quoted = source.line_span(first).start..source.line_span(last).end;
        if quoted.len() > LONGEST_QUOTE {
            return if related.is_some() { Self::new(source, span, None) } else { None };
        }

        let within_quote = |span: &Span| {
            // A value of many lines is underlined only on its first.
            let line_end = source.line_span(source.line_of(span.start)).end;
            let end = span.end.clamp(span.start, line_end);
            (span.start - quoted.start)..(end - quoted.start)
        };
        let related = related.map(|Related { span, note }| Related {
            span: within_quote(&span),
            note: one_line(&note),
        });
        Some(Self {
            first_line: source.first_line + first,
            text: format!("{}\n", &source.text[quoted.clone()]),
            span: within_quote(span),
            related,
        })
    }

    /// The quote in the form that the renderer takes.
    pub fn snippet<'a>(&'a self, file: &'a str) -> Snippet<'a, Annotation<'a>> {
        let mut snippet = Snippet::source(&self.text)
            .path(file)
            .line_start(self.first_line)
            .annotation(AnnotationKind::Primary.span(self.span.clone()));
        if let Some(Related { span, note }) = &self.related {
            snippet = snippet.annotation(AnnotationKind::Context.span(span.clone()).label(note));
        }
        snippet
    }
}
