//! Fills a book's generated chapters, and keeps their levels so that a reprint has the same
//! puzzles.
//!
//! Each generated chapter has a *series* of packs in the book's file of kept levels. A chapter takes
//! the levels that are kept for it, then those that another edition in the same folder keeps, and
//! only then has new ones generated. Whatever it gains is added to the end of its file.
//!
//! - A *pack* is the levels that were generated at one time. A series gains a pack whenever its
//!   chapter's count is raised, and each pack is known by the count that it brought the series to.
//! - An *edition* is any book in the same folder that has kept levels, such as a translation.
//! - A [`Record`] says that a chapter takes so many levels of a series. The file lists the records
//!   of each *build*, which is one making of the book.
//! - A *question* is an error that the user may overrule by making the book as a draft.
//!
//! This module writes no file itself. It hands each addition to the observer as an [`Event::Keep`].

mod file;
mod matching;
mod series;

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;

use super::chapter::{Chapter, ChapterLevels};
use super::collection::Observe;
use super::error::ProjectError;
use crate::choose::{Exclusion, InputCache};
use crate::generate::Recipe;
use crate::host::Input;
use crate::message::{Message, Setting};
use crate::observer::Event;
use crate::puzzle::Level;
use crate::read::{BadLevel, ReadOptions};
use crate::solve::SolveOptions;
use crate::source::Diagnostic;
use file::{KeptFile, Record};
use matching::Request;
use series::Series;

/// The remark for a pack that has no comment below it.
const NO_REMARK: &str = "";

/// A later pack of a series has the count so far mixed into its seed, shifted by this many bits.
/// That leaves the lower half of the seed, which holds any small seed whole, as it is.
const KEPT_COUNT_SHIFT: u32 = 32;
/// The number of earlier volumes is mixed in too, above that count.
const VOLUME_SHIFT: u32 = 48;

/// What a book's generated chapters are filled from.
pub(super) struct Sources<'a> {
    /// The book's own file of kept levels, if it has one yet.
    pub kept: Option<&'a Input>,
    /// The kept levels of the other books in its folder.
    pub kept_beside: &'a [Input],
    /// The kept levels of its later volumes, and of the other editions of its earlier ones.
    pub kept_in_series: &'a [Input],
    /// The puzzles of earlier volumes.
    pub earlier: &'a [Input],
    /// The book's number in its series.
    pub volume: Option<NonZeroUsize>,
    /// How to read the files that chapters exclude.
    pub reading: ReadOptions,
    pub limits: &'a SolveOptions,
    /// Whether to go on with kept levels that are no longer what the book file asks for.
    pub is_draft: bool,
}

/// The levels of a generated chapter.
#[derive(Default)]
pub(super) struct ChapterPacks {
    pub levels: Vec<Level>,
    /// Whether the levels come from several packs, each of which runs from easy to hard.
    pub is_mixed: bool,
}

/// Fills one chapter after another, and knows what the book's file holds by now.
struct Keeper<'a> {
    sources: Sources<'a>,
    /// The book's own file, with the levels that this build has added.
    own: KeptFile,
    /// The files of the other editions that could be read.
    others: Vec<KeptFile>,
    /// The error of the first of the other files that cannot be read. It fails the build only if
    /// levels have to be generated, since that file might hold the ones to copy instead.
    unreadable_other: Option<BadLevel>,
    /// The comment that records which chapter has which series, until it is added to the file.
    unwritten_records: Option<String>,
    /// Whether this build has added anything to the file yet.
    has_added: bool,
    /// The ids that the file's levels have.
    ids: HashSet<String>,
    /// The results of [`known_puzzles`](Self::known_puzzles) so far, by the name of their kind.
    known: HashMap<&'static str, Exclusion>,
    /// The exclusions that chapters have read.
    cache: InputCache,
}

/// The generated levels of each chapter, in the order of `chapters`. A chapter that takes its
/// levels from files or built-in packs has none.
pub(super) fn generated_levels(
    chapters: &[Chapter],
    sources: Sources,
    observe: &mut Observe,
) -> Result<Vec<ChapterPacks>, ProjectError> {
    let mut packs: Vec<_> = chapters.iter().map(|_| ChapterPacks::default()).collect();

    let mut chapter_indices = Vec::new();
    let mut requests = Vec::new();
    for (index, chapter) in chapters.iter().enumerate() {
        if let Some(request) = request_of(chapter) {
            chapter_indices.push(index);
            requests.push(request);
        }
    }
    if requests.is_empty() {
        return Ok(packs);
    }

    let mut keeper = Keeper::new(sources).or_else(|bad| fail_unreadable(&bad, observe))?;
    let records = matching::assign(&requests, &keeper.own, &keeper.others);
    // A build is recorded only if its records differ from those of the one before.
    if keeper.own.builds.last() != Some(&records) {
        keeper.unwritten_records = Some(file::build_text(&records));
    }

    for (index, record) in chapter_indices.into_iter().zip(&records) {
        let chapter = &chapters[index];
        packs[index] = chapter.within(observe, |observe| keeper.fill(chapter, record, observe))?;
    }

    // The records go into the file with the first new pack, or here if there was none.
    if let Some(records) = keeper.unwritten_records {
        observe(Event::Keep { text: &records, count: 0 })?;
    }
    Ok(packs)
}

/// What a chapter asks of the kept levels, or `None` if its levels are not generated.
fn request_of(chapter: &Chapter) -> Option<Request<'_>> {
    let ChapterLevels::Generated { recipe, .. } = &chapter.levels else { return None };
    let series_title = chapter.recipe_in_words()?;
    Some(Request { titles: &chapter.titles, recipe: series_title, count: recipe.count })
}

impl<'a> Keeper<'a> {
    /// Reads the files of kept levels. Only the book's own must be readable.
    fn new(sources: Sources<'a>) -> Result<Self, BadLevel> {
        let own = match sources.kept {
            Some(input) => KeptFile::read(input)?,
            None => KeptFile::default(),
        };

        let mut others = Vec::new();
        let mut unreadable_other = None;
        for input in sources.kept_beside {
            match KeptFile::read(input) {
                Ok(file) => others.push(file),
                Err(bad) => unreadable_other = unreadable_other.or(Some(bad)),
            }
        }

        Ok(Self {
            unreadable_other,
            others,
            unwritten_records: None,
            has_added: false,
            ids: own.levels.iter().map(|level| level.id.clone()).collect(),
            known: HashMap::new(),
            cache: InputCache::default(),
            sources,
            own,
        })
    }

    /// Brings the series of a chapter up to the count in its record, and returns its levels.
    fn fill(
        &mut self,
        chapter: &Chapter,
        record: &Record,
        observe: &mut Observe,
    ) -> Result<ChapterPacks, ProjectError> {
        let ChapterLevels::Generated { recipe, exclude } = &chapter.levels else {
            return Ok(ChapterPacks::default());
        };
        let mut inputs = self.sources.earlier.to_vec();
        inputs.extend(exclude.iter().map(|(_name, input)| input.clone()));
        let excluded = self.cache.exclusion(&inputs, &self.sources.reading, self.sources.limits);
        let excluded = excluded.or_else(|bad| fail_unreadable(&bad, observe))?;

        self.copy_from_other_edition(record, observe)?;
        let kept_count = self.series(record).count();
        if kept_count < record.count {
            let levels = self.generate(recipe, kept_count, &excluded, observe)?;
            self.add_pack(record, record.count, levels, NO_REMARK, observe)?;
        }
        self.compare_with_other_editions(record, observe)?;

        let series = self.series(record);
        let levels = series.levels_for(record.count);
        self.require_not_excluded(&levels, &excluded)?;
        // The chapter needs more than the first pack if that was made for a lower count.
        let count_after_first = series.packs.keys().next();
        let is_mixed = count_after_first.is_some_and(|count| *count < record.count);
        Ok(ChapterPacks { levels, is_mixed })
    }

    /// Fails if a kept level is like one that its chapter excludes, unless the book is a draft.
    /// What the chapter excludes may have grown since its levels were generated.
    fn require_not_excluded(
        &self,
        levels: &[Level],
        excluded: &Exclusion,
    ) -> Result<(), ProjectError> {
        let repeats = levels.iter().filter(|level| excluded.covers(level));
        let ids: Vec<_> = repeats.map(|level| level.id.as_str()).collect();
        if ids.is_empty() || self.sources.is_draft {
            return Ok(());
        }
        Err(question(format!(
            "the kept levels with the ids {} are like levels that this chapter excludes{}; \
             delete them from {}, or change the chapter's seed",
            ids.join(", "),
            if self.sources.earlier.is_empty() { "" } else { ", or that an earlier volume has" },
            self.own.name
        )))
    }

    /// A copy of the series that the book's own file has for a record so far. It may be empty.
    fn series(&self, record: &Record) -> Series {
        self.own.series.get(&record.series).cloned().unwrap_or_default()
    }

    /// Adds the packs of a series that this book lacks and another edition has, until the chapter
    /// has its count.
    fn copy_from_other_edition(
        &mut self,
        record: &Record,
        observe: &mut Observe,
    ) -> Result<(), ProjectError> {
        let own = self.series(record);
        let continuation = self.others.iter().find_map(|other| {
            let series = other.series.get(&record.series)?;
            series.continues(&own).then(|| (other.name.clone(), series.clone()))
        });
        let Some((other_file, longer)) = continuation else { return Ok(()) };

        for (count_after, levels) in longer.packs.into_iter().skip(own.packs.len()) {
            let so_far = self.series(record);
            if so_far.count() >= record.count {
                break;
            }
            let note = format!("Took {} of the levels that {other_file} keeps", levels.len());
            observe(Event::Diagnostic(&Diagnostic::note(note)))?;

            // Only a series that is a copy from its first pack on is marked as one.
            let is_first_pack = so_far.packs.is_empty();
            let mark = if is_first_pack { file::copy_text(&record.series) } else { String::new() };
            self.add_pack(record, count_after, levels, &mark, observe)?;
        }
        Ok(())
    }

    /// Checks whether another edition has other puzzles for the same chapter, as it would after an
    /// edit. That is a question if this book's series is a copy, and otherwise a warning.
    fn compare_with_other_editions(
        &self,
        record: &Record,
        observe: &mut Observe,
    ) -> Result<(), ProjectError> {
        let own = self.series(record);
        let differs = |other: &&KeptFile| {
            let Some(series) = other.series_like(record) else { return false };
            // The other edition may have fewer levels, so only as many are compared as both have.
            !own.has_same_puzzles(series, record.count.min(series.count()))
        };
        let Some(other) = self.others.iter().find(differs) else { return Ok(()) };

        if self.own.copies.contains(&record.series) && !self.sources.is_draft {
            return Err(question(format!(
                "this chapter's levels were copied from another edition, and now differ from \
                 those in {}; make the two alike again, or let them differ by deleting the line \
                 `# Copied …` in {}",
                other.name, self.own.name
            )));
        }
        let warning = format!("{} keeps other levels for the same recipe", other.name);
        observe(Event::Diagnostic(&Diagnostic::warning(warning)))
    }

    /// The levels that bring a chapter from `kept_count` to the count of its recipe.
    fn generate(
        &mut self,
        recipe: &Recipe,
        kept_count: usize,
        excluded: &Exclusion,
        observe: &mut Observe,
    ) -> Result<Vec<Level>, ProjectError> {
        if let Some(bad) = &self.unreadable_other {
            return fail_unreadable(bad, observe);
        }
        let limits = self.sources.limits;
        let in_series =
            self.cache.exclusion(self.sources.kept_in_series, &self.sources.reading, limits);
        let in_series = in_series.or_else(|bad| fail_unreadable(&bad, observe))?;
        let earlier_volumes = self.sources.volume.map_or(0, |volume| volume.get() as u64 - 1);
        let recipe = Recipe {
            count: recipe.count - kept_count,
            // The chapter's own seed would start by finding the kept levels again, or those of the
            // first volume. So only the first pack of the first volume has the seed unchanged.
            seed: recipe.seed
                ^ ((kept_count as u64) << KEPT_COUNT_SHIFT)
                ^ (earlier_volumes << VOLUME_SHIFT),
            exclude: in_series.union(excluded).union(self.known_puzzles(recipe)),
            ..recipe.clone()
        };

        // An observer's error cannot stop the generator, so the first is kept until it has ended.
        let mut observed = Ok(());
        let pack = recipe.generate(limits, &mut |event| {
            if observed.is_ok() {
                observed = observe(event);
            }
        });
        let pack = pack.map_err(|bad| ProjectError::Unfilled(bad.to_string()))?;
        observed?;

        if limits.monitor.is_cancelled() {
            return Err(ProjectError::Cancelled);
        }
        if let Some(shortfall) = pack.shortfalls.first() {
            let cause = if pack.timed_out { "the time ran out" } else { "nothing new was left" };
            return Err(ProjectError::Unfilled(format!("{cause}, having {shortfall}")));
        }
        if pack.timed_out {
            let warning = Message::new(
                "the time ran out once the chapter could be filled, so it has other levels than \
                 a longer {} would give; they are kept",
                [Setting::TIMEOUT.named()],
            );
            observe(Event::Diagnostic(&Diagnostic::warning(warning)))?;
        }

        // The levels get their ids when they are kept.
        Ok(pack.levels.into_iter().map(|level| Level { id: String::new(), ..level }).collect())
    }

    /// The puzzles of a recipe's kind that must not be generated again.
    ///
    /// These are all the levels in the book's own file, since a chapter that is left out may come
    /// back. So are those of the other books in its folder, which may be other volumes, and those of
    /// the built-in packs, which nobody should sell as new puzzles.
    fn known_puzzles(&mut self, recipe: &Recipe) -> &Exclusion {
        self.known.entry(recipe.kind.name()).or_insert_with(|| {
            let options = ReadOptions::default();
            let built_in =
                Input::packs().flat_map(|name| Input::Pack(name.into()).levels(&options));
            let kept = self.others.iter().chain([&self.own]).flat_map(|file| &file.levels);
            let all = built_in.flatten().chain(kept.cloned());
            let of_kind = all.filter(|level| level.puzzle.kind() == recipe.kind);
            Exclusion::default().with_levels(of_kind, self.sources.limits)
        })
    }

    /// Adds the pack that brings a series to `count_after` to the book's file. `remark` is a
    /// comment to go below the pack.
    ///
    /// The pack is kept at once, since generating is slow and the rest of the build may yet fail.
    fn add_pack(
        &mut self,
        record: &Record,
        count_after: usize,
        mut levels: Vec<Level>,
        remark: &str,
        observe: &mut Observe,
    ) -> Result<(), ProjectError> {
        for level in &mut levels {
            level.id = self.free_id(&level.id);
        }
        let pack = file::pack_text(&record.series, count_after, &levels)
            .map_err(|bad| ProjectError::Unfilled(bad.to_string()))?;

        let mut text = String::new();
        if !self.has_added && self.own.text.trim().is_empty() {
            text += file::PREAMBLE;
        }
        text += &pack;
        text += remark;
        text += &self.unwritten_records.take().unwrap_or_default();

        // Only the first addition can be checked, since `own.text` stays as it was read.
        if !self.has_added && !self.own.can_append(&text, levels.len()) {
            return Err(ProjectError::Unfilled(format!(
                "its levels cannot be added to {}, which is no longer plain YAML; give that file \
                 another name",
                self.own.name
            )));
        }
        self.has_added = true;
        observe(Event::Keep { text: &text, count: levels.len() })?;

        self.note_added(record, count_after, levels);
        Ok(())
    }

    /// Brings what is known of the book's own file up to date with a pack that was added to it.
    fn note_added(&mut self, record: &Record, count_after: usize, levels: Vec<Level>) {
        for (kind, known) in &mut self.known {
            let of_kind = levels.iter().filter(|level| level.puzzle.kind().name() == *kind);
            *known = std::mem::take(known).with_levels(of_kind.cloned(), self.sources.limits);
        }
        self.own.levels.extend(levels.iter().cloned());
        let series = self.own.series.entry(record.series.clone()).or_default();
        series.packs.insert(count_after, levels);
    }

    /// Takes an id that no kept level has. That is `preferred` if it is free and not empty, so that
    /// a copied level has the same id in two editions. Otherwise it is a number.
    fn free_id(&mut self, preferred: &str) -> String {
        let mut id = preferred.to_owned();
        let mut number = self.ids.len();
        while id.is_empty() || !self.ids.insert(id.clone()) {
            number += 1;
            id = number.to_string();
        }
        id
    }
}

/// The error for a fault that is allowed in a draft. Its message ends by offering that way out.
fn question(cause: String) -> ProjectError {
    let parts = [cause.into(), Setting::DRAFT.named()];
    ProjectError::Question(Message::new("{}; or go on all the same with {}", parts))
}

/// Tells the observer why a file cannot be read, and fails.
fn fail_unreadable<T>(bad: &BadLevel, observe: &mut Observe) -> Result<T, ProjectError> {
    observe(Event::Bad(bad))?;
    Err(ProjectError::Unreadable)
}
