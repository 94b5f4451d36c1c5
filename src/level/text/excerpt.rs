//! The lines of one level of a text file. A reader works on slices of them, and each slice
//! knows its place.

use super::{Fault, Line};
use crate::level::draft::{Draft, Pack};
use crate::level::{BadLevel, Listed, ReadOptions};
use crate::source::{Fields, InputError, Node, Passage, Problem, Problems, Source, Span, one_line};

pub struct Excerpt {
    source: Source,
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
        Self { source: Source::new(name, first.unwrap_or(1), text), lines: spans, faults, position }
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

    pub fn passage(&self, part: &str) -> Passage {
        Passage::verbatim(self.source.text(), self.span(part))
    }

    /// What a slice means, as our YAML would say it.
    pub fn meaning(&self, part: &str, text: impl Into<String>) -> Node {
        Passage::standing_for(text, self.span(part)).into()
    }

    /// The first keys of a level of some kind, which begins at a slice.
    pub fn fields(&self, part: &str, kind: &str) -> Fields {
        let mut fields = Fields::at(self.span(part));
        fields.supply("kind", self.meaning(part, kind));
        fields
    }

    /// Checks the keys that a reader found. `id` is the slice that names the level, if any does.
    pub fn check(
        &self,
        id: Option<&str>,
        read: Result<Fields, Problems>,
        options: &ReadOptions,
    ) -> Listed {
        let id = id.map(|id| (one_line(id), self.span(id))).filter(|(id, _)| !id.is_empty());
        let (id, span) = id.unwrap_or_else(|| {
            let start = read.as_ref().map_or(0, |fields| fields.span().start);
            (self.position.to_string(), start..start)
        });
        let line = self.source.line_number(span.start);
        let errors = match read {
            _ if !self.faults.is_empty() => {
                self.faults.iter().map(|fault| fault.error.clone()).collect()
            }
            Err(problems) => problems.locate(&self.source),
            Ok(mut fields) => {
                fields.supply("id", Passage::standing_for(id, span));
                let draft = Draft { fields, position: self.position, pack: Pack::default() };
                return Listed::new(draft.check(&self.source, options), line);
            }
        };
        let id = Some(id).filter(|_| !self.faults.iter().any(|fault| fault.is_last));
        Listed::new(Err(BadLevel { id, ..errors.into() }), line)
    }
}
