//! Asking the formats for their readings, and the kinds which of those are puzzles.

use std::ops::Range;
use std::rc::Rc;

use super::check::{Pack, check};
use super::listed::Listed;
use super::options::ReadOptions;
use crate::kinds;
use crate::puzzle::{Format, Grammar, Kind, LevelFormat};
use crate::source::{Hints, Reading, Source, one_line, problem};

pub(super) const FORMATS: &str = "the formats are listed under {}, and in docs/formats.md";

/// What the user and the levels so far say about the next.
#[derive(Clone, Default)]
pub(super) struct Context {
    pub options: Rc<ReadOptions>,
    pub count: usize,
    pub format: Option<&'static Format>,
    pub header: Option<String>,
}

/// A level, sound or not, and the lines that it takes.
pub(super) struct Ruling {
    pub listed: Listed,
    pub lines: Range<usize>,
    pub format: Option<&'static Format>,
    pub header: Option<String>,
    /// Whether any reading is a puzzle.
    pub is_sound: bool,
}

impl Ruling {
    pub fn new(listed: Listed, lines: Range<usize>, format: Option<&'static Format>) -> Self {
        Self { is_sound: listed.errors() == 0, listed, lines, format, header: None }
    }
}

impl Context {
    /// The formats that the options allow, each with what it is told.
    pub fn formats(&self) -> impl Iterator<Item = (&'static Kind, &'static Format, Hints<'_>)> {
        let all = kinds::all().flat_map(|kind| kind.formats.iter().map(move |own| (kind, own)));
        all.filter_map(|(kind, format @ Format(name, grammar))| {
            let ReadOptions { from, kind: named, target, goal, size, .. } = &*self.options;
            let is_same = self.format.is_some_and(|last| std::ptr::eq(last, format));
            let hints = Hints {
                target: target.as_deref(),
                has_goal: goal.is_some(),
                size: size.map(Into::into),
                is_kind_named: *named == Some(kind),
                is_format_named: *from == Some(*name),
                takes_every_cell: *from == Some(LevelFormat::Spreadsheet),
                is_expected: is_same || *from == Some(*name),
                header: self.header.as_deref().filter(|_| is_same),
            };
            let is_allowed = from.is_none() || hints.is_format_named;
            // A grid says nothing about its kind, and any other format does.
            let is_kind = named.is_none() || hints.is_kind_named;
            let is_asked = match grammar {
                Grammar::Grid(_) => is_kind && (is_allowed || hints.takes_every_cell),
                _ => is_allowed || matches!(grammar, Grammar::Tree(_)),
            };
            is_asked.then_some((kind, format, hints))
        })
    }

    /// The one valid reading of those that the formats offer, or else the nearest.
    pub fn judge<'a>(
        &'a self,
        source: &Source,
        offer: impl Fn(&Format, Hints<'a>) -> Option<Reading<'a>>,
    ) -> Option<Ruling> {
        let mut rulings = Vec::new();
        for (kind, format, hints) in self.formats() {
            let Some(mut first) = offer(format, hints) else { continue };
            let others = std::mem::take(&mut first.others);
            for mut reading in std::iter::once(first).chain(others) {
                let listed = self.check(source, kind, &mut reading);
                let mut ruling = Ruling::new(listed, 0..reading.lines, Some(format));
                ruling.header = reading.header.map(str::to_owned);
                // Where only its looks show a format, a host of mistakes shows that it is another.
                let is_told = hints.is_expected || hints.is_kind_named || !reading.takes_heading;
                let is_near = !reading.is_far && (is_told || ruling.listed.errors() <= 5);
                rulings.extend((ruling.is_sound || is_near).then_some((ruling, reading)));
            }
        }
        rulings.sort_by_key(|(ruling, _)| ruling.listed.errors());
        let mut rulings = rulings.into_iter();
        let (mut best, reading) = rulings.next()?;
        let keys = |ruling: &Ruling| ruling.listed.level().map(|level| level.puzzle.state.keys());
        let rival = rulings.find(|(rival, _)| rival.is_sound && keys(rival) != keys(&best));
        let choices = reading.choice.zip(rival.and_then(|(_, rival)| rival.choice));
        if let Some(((one, flag), (two, other))) = choices {
            let problem = problem!(reading.place, "this can be read in two ways: {one}, or {two}";
                "say which, with `{}` or `{}`", flag, other);
            best.listed = Listed::refused(problem.locate(source), best.listed.id());
        }
        Some(best)
    }

    fn check(&self, source: &Source, kind: &Kind, reading: &mut Reading) -> Listed {
        let id = reading.id.filter(|id| !one_line(id).is_empty());
        id.into_iter().for_each(|id| reading.fields.supply("id", id.node(id.text)));
        reading.set("kind", kind.name());
        let keys = (std::mem::take(&mut reading.fields), std::mem::take(&mut reading.faults));
        let entry = check(keys, self.count + 1, Pack::default(), source, &self.options);
        let line = source.line_number(id.unwrap_or(reading.place).span().start);
        let mut listed = Listed::new(entry, line);
        let notes = (listed.errors() == 0).then(|| std::mem::take(&mut reading.notes));
        listed.notes.extend(notes.unwrap_or_default().locate(source));
        listed
    }
}
