//! Asks every format for its reading of some text, and chooses among the readings.
//!
//! Each reading is checked by its kind of puzzle. A valid one wins, and if there are two different
//! valid ones, the user is asked. If none is valid, the one with the fewest errors reports them.

use std::mem::take;
use std::rc::Rc;

use super::check::{Pack, Unchecked, check, is_same};
use super::found::FoundLevel;
use super::options::ReadOptions;
use crate::kinds;
use crate::puzzle::{Format, Grammar, Kind, LevelFormat};
use crate::source::{Assumptions, InputError, Reading, Source, one_line, problem};

/// The help for text in no known format. It takes the setting that names a format.
pub(super) const FORMATS_HELP: &str = "the formats are listed under {}, and in docs/formats.md";

/// A grid with more errors than this is in some other format, unless there is reason to expect it.
const MOST_ERRORS_BY_LOOKS: usize = 5;

/// What the user's options and the levels so far say about the next level of a file.
#[derive(Clone, Default)]
pub(super) struct Context {
    pub options: Rc<ReadOptions>,
    /// How many levels the file has had so far.
    pub level_count: usize,
    /// The format of the last level that clearly showed one.
    pub format: Option<&'static Format>,
    /// The header of the last level's table, if it had one.
    pub header: Option<String>,
}

/// A format that the options allow for the next level.
pub(super) struct AllowedFormat<'a> {
    pub kind: &'static Kind,
    pub format: &'static Format,
    /// What the format's grammar is told.
    pub assumptions: Assumptions<'a>,
}

/// A reading that has been checked.
struct Candidate<'a> {
    level: FoundLevel,
    /// The rest of the reading, whose keys, faults and notes have gone into `level`.
    reading: Reading<'a>,
}

impl Context {
    /// The formats that the options allow, in the order of their kinds.
    pub fn allowed_formats(&self) -> impl Iterator<Item = AllowedFormat<'_>> {
        kinds::formats().filter_map(move |(kind, format)| self.allow(kind, format))
    }

    fn allow(&self, kind: &'static Kind, format: &'static Format) -> Option<AllowedFormat<'_>> {
        let Format(_, grammar) = format;
        let assumptions = self.assumptions(kind, format);
        let fits_format = self.options.from.is_none() || assumptions.is_format_named;
        let fits_kind = self.options.kind.is_none() || assumptions.is_kind_named;

        let is_allowed = match grammar {
            // A grid does not say what kind of puzzle it is, so the user's word decides.
            Grammar::Grid(_) => fits_kind && (fits_format || assumptions.takes_every_cell),
            // These formats show their kind. If the user has named another, the check reports that.
            Grammar::Lines(_) | Grammar::Record(..) => fits_format,
            Grammar::Tree(_) => true,
        };
        is_allowed.then_some(AllowedFormat { kind, format, assumptions })
    }

    fn assumptions(&self, kind: &'static Kind, format: &'static Format) -> Assumptions<'_> {
        let Format(name, _) = format;
        let options = &*self.options;
        let is_format_named = options.from == Some(*name);
        let is_last_format = self.format.is_some_and(|last| std::ptr::eq(last, format));
        Assumptions {
            target: options.target.as_deref(),
            has_goal: options.goal.is_some(),
            size: options.size.map(Into::into),
            is_kind_named: options.kind == Some(kind),
            is_format_named,
            takes_every_cell: options.from == Some(LevelFormat::Spreadsheet),
            is_expected: is_last_format || is_format_named,
            header: if is_last_format { self.header.as_deref() } else { None },
        }
    }

    /// Chooses the best of the readings that `offer` gets from each allowed format. Of equally good
    /// ones the first wins. The result is `None` if no reading is even near to being valid.
    ///
    /// The lines of the result count from the first line that the grammar was given.
    pub fn judge<'a>(
        &'a self,
        source: &Source,
        offer: impl Fn(&Format, Assumptions<'a>) -> Option<Reading<'a>>,
    ) -> Option<FoundLevel> {
        let mut candidates = Vec::new();
        for allowed in self.allowed_formats() {
            let Some(mut first) = offer(allowed.format, allowed.assumptions) else { continue };
            let others = take(&mut first.others);
            for reading in std::iter::once(first).chain(others) {
                let candidate = self.check_reading(source, &allowed, reading);
                if candidate.is_plausible(allowed.assumptions) {
                    candidates.push(candidate);
                }
            }
        }
        if candidates.is_empty() {
            return None;
        }

        candidates.sort_by_key(|candidate| candidate.level.listed.errors());
        let mut best = candidates.remove(0);
        best.ask_if_ambiguous(&candidates, source);
        Some(best.level)
    }

    fn check_reading<'a>(
        &self,
        source: &Source,
        allowed: &AllowedFormat,
        mut reading: Reading<'a>,
    ) -> Candidate<'a> {
        let id = reading.id.filter(|id| !one_line(id).is_empty());
        if let Some(id) = id {
            reading.fields.supply("id", id.node(id.text));
        }
        reading.set("kind", allowed.kind.name());

        let unchecked = Unchecked {
            fields: take(&mut reading.fields),
            faults: take(&mut reading.faults),
            notes: take(&mut reading.notes),
            remarks: take(&mut reading.remarks),
            position: self.level_count + 1,
            line: source.line_number(id.unwrap_or(reading.place).span().start),
            pack: Pack::default(),
        };
        let listed = check(unchecked, source, &self.options);

        let mut level = FoundLevel::new(listed, 0..reading.lines, Some(allowed.format));
        level.header = reading.header.map(str::to_owned);
        Candidate { level, reading }
    }
}

impl Candidate<'_> {
    /// Whether the text is a level in this format, perhaps with mistakes that are worth reporting.
    fn is_plausible(&self, assumptions: Assumptions) -> bool {
        if self.level.is_valid() {
            return true;
        }
        if self.reading.is_far {
            return false;
        }
        // Only its looks show the format of a drawn grid, which is what takes a heading.
        let is_known_by_looks =
            self.reading.takes_heading && !assumptions.is_expected && !assumptions.is_kind_named;
        !is_known_by_looks || self.level.listed.errors() <= MOST_ERRORS_BY_LOOKS
    }

    /// Adds a question if one of the other readings is a valid but different puzzle, and each of
    /// the two can be asked for with an option.
    fn ask_if_ambiguous(&mut self, others: &[Candidate], source: &Source) {
        let Some(own) = self.level.listed.level() else { return };
        let Some((own_words, own_option)) = &self.reading.choice else { return };
        let rival = others.iter().find_map(|other| {
            let level = other.level.listed.level()?;
            let choice = other.reading.choice.as_ref()?;
            (!is_same(&level.puzzle, &own.puzzle)).then_some((level, choice))
        });
        let Some((rival_level, (rival_words, rival_option))) = rival else { return };

        let problem = problem!(self.reading.place,
            "this can be read in two ways: {own_words}, or {rival_words}";
            "say which, with `{}` or `{}`", own_option.clone(), rival_option.clone());
        let listed = &mut self.level.listed;
        listed.notes.retain(InputError::is_question);
        listed.notes.push(problem.question("the first").locate(source));
        listed.alternatives.push(rival_level.clone());
    }
}
