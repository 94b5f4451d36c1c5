//! The lines of one level of a text file. A reader works on slices of them, and each slice
//! knows its place.

use std::rc::Rc;

use super::draft::Draft;
use super::reader::{Fault, Line};
use crate::source::fields::Fields;
use crate::source::problem::{InputError, Problem, Problems};
use crate::source::sanitise::one_line;
use crate::source::span::{Source, Span};
use crate::source::spanned::SpannedString;
use crate::source::yaml::Node;

pub struct Excerpt {
    source: Rc<Source>,
    lines: Vec<Span>,
    faults: Vec<Fault>,
    /// In its file, from 1.
    position: usize,
}

impl Excerpt {
    pub fn new<'a>(name: &str, position: usize, lines: impl IntoIterator<Item = &'a Line>) -> Self {
        let (mut text, mut spans, mut faults) = (String::new(), Vec::new(), Vec::new());
        let (mut first, mut next) = (None, 0);
        for line in lines {
            if first.is_some() {
                text.extend(std::iter::repeat_n('\n', line.number.saturating_sub(next)));
            }
            first.get_or_insert(line.number);
            next = line.number + 1;
            spans.push(text.len()..text.len() + line.text.len());
            text.push_str(&line.text);
            text.push('\n');
            faults.extend(line.fault.clone());
        }
        Self {
            source: Rc::new(Source::new(name, first.unwrap_or(1), text)),
            lines: spans,
            faults,
            position,
        }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.lines.iter().map(|span| &self.source.text()[span.clone()]).collect()
    }

    /// Where a slice of one of the [`lines`](Self::lines) lies.
    pub fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.source.text().as_ptr().addr();
        start..start + part.len()
    }

    pub fn problem(&self, part: &str, cause: impl Into<String>) -> Problem {
        Problem::new(&self.span(part), cause)
    }

    pub fn locate(&self, problems: Problems) -> Vec<InputError> {
        problems.locate(&self.source)
    }

    pub fn spanned(&self, part: &str) -> SpannedString {
        SpannedString::verbatim(self.source.text(), self.span(part))
    }

    /// What a slice means, as our YAML would say it.
    pub fn meaning(&self, part: &str, text: impl Into<String>) -> Node {
        SpannedString::standing_for(text, self.span(part)).into()
    }

    /// The first keys of a level of some kind, which begins at a slice.
    pub fn fields(&self, part: &str, kind: &str) -> Fields {
        let mut fields = Fields::at(self.span(part));
        fields.supply("kind", self.meaning(part, kind));
        fields
    }

    /// The keys that a reader found. `id` is the slice that names the level, if any does.
    pub fn draft(&self, id: Option<&str>, read: Result<Fields, Problems>) -> Draft {
        let id = id.map(|id| (one_line(id), self.span(id))).filter(|(id, _)| !id.is_empty());
        let (id, span) = id.unwrap_or_else(|| {
            let start = read.as_ref().map_or(0, |fields| fields.span().start);
            (self.position.to_string(), start..start)
        });
        let line = self.source.line_number(span.start);
        let fields = match read {
            _ if !self.faults.is_empty() => {
                Err(self.faults.iter().map(|fault| fault.error.clone()).collect())
            }
            Err(problems) => Err(problems.locate(&self.source)),
            Ok(mut fields) => {
                fields.supply("id", SpannedString::standing_for(&*id, span));
                Ok(fields)
            }
        };
        let id = Some(id).filter(|_| !self.faults.iter().any(|fault| fault.is_last));
        Draft {
            source: self.source.clone(),
            position: self.position,
            line,
            id,
            fields,
            notes: Vec::new(),
        }
    }
}
