//! Asking the formats for their readings, and the kinds which of those are puzzles.

use std::mem::take;
use std::ops::Range;
use std::rc::Rc;

use super::check::{Pack, Unchecked, check, is_same};
use super::listed::Listed;
use super::options::ReadOptions;
use crate::kinds;
use crate::puzzle::{Format, Grammar, Kind, LevelFormat};
use crate::source::{Hints, InputError, Reading, Source, one_line, problem};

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
    /// Whether it is a grid with no number above it and no goal below it.
    pub is_bare: bool,
    /// Whether it has a heading that names a level, as `Start:` and `From:` do not.
    pub is_named: bool,
    /// Whether one more option would make it a puzzle, which shows that it was meant as one.
    pub is_near_miss: bool,
}

impl Ruling {
    pub fn new(listed: Listed, lines: Range<usize>, format: Option<&'static Format>) -> Self {
        let is_sound = listed.errors() == 0;
        Self {
            listed,
            lines,
            format,
            header: None,
            is_sound,
            is_bare: false,
            is_named: false,
            is_near_miss: false,
        }
    }
}

impl Context {
    /// The formats that the options allow, each with what it is told.
    pub fn formats(&self) -> impl Iterator<Item = (&'static Kind, &'static Format, Hints<'_>)> {
        let all = kinds::all().flat_map(|kind| kind.formats.iter().map(move |own| (kind, own)));
        all.filter_map(|(kind, format @ Format(name, grammar))| {
            let ReadOptions { from, kind: named, target, goal, size, .. } = &*self.options;
            let is_as_before = self.format.is_some_and(|last| std::ptr::eq(last, format));
            let hints = Hints {
                target: target.as_deref(),
                has_goal: goal.is_some(),
                size: size.map(Into::into),
                is_kind_named: *named == Some(kind),
                is_format_named: *from == Some(*name),
                takes_every_cell: *from == Some(LevelFormat::Spreadsheet),
                is_expected: is_as_before || *from == Some(*name),
                header: self.header.as_deref().filter(|_| is_as_before),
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
            let others = take(&mut first.others);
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
        let own = best.listed.level().map(|level| level.puzzle.clone());
        let (Some(own), Some((likeliest, flag))) = (own, reading.choice) else { return Some(best) };
        let rival = rulings.find_map(|(ruling, reading)| {
            let level = ruling.listed.level().filter(|level| !is_same(&level.puzzle, &own))?;
            Some((level.clone(), reading.choice?))
        });
        if let Some((level, (other, other_flag))) = rival {
            let problem = problem!(reading.place, "this can be read in two ways: {likeliest}, or \
                {other}"; "say which, with `{}` or `{}`", flag, other_flag);
            best.listed.notes.retain(InputError::is_question);
            best.listed.notes.push(problem.question("the first").locate(source));
            best.listed.rivals.push(level);
        }
        Some(best)
    }

    fn check(&self, source: &Source, kind: &Kind, reading: &mut Reading) -> Listed {
        let id = reading.id.filter(|id| !one_line(id).is_empty());
        id.into_iter().for_each(|id| reading.fields.supply("id", id.node(id.text)));
        reading.set("kind", kind.name());
        let unchecked = Unchecked {
            fields: take(&mut reading.fields),
            faults: take(&mut reading.faults),
            notes: take(&mut reading.notes),
            remarks: take(&mut reading.remarks),
            position: self.count + 1,
            line: source.line_number(id.unwrap_or(reading.place).span().start),
            pack: Pack::default(),
        };
        check(unchecked, source, &self.options)
    }
}
