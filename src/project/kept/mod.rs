//! A book's generated levels, kept so that a reprint has the same puzzles.
//!
//! A chapter takes the levels that are kept for it, then those that another edition in the same
//! folder keeps, and only then has new ones generated. Whatever it gains is added to its file.

mod file;
mod matching;

use std::collections::{HashMap, HashSet};

use super::chapter::{Chapter, ChapterLevels};
use super::collection::{Event, ProjectError};
use crate::choose::{Exclusion, Shelf};
use crate::generate::{GenerateEvent, Recipe, generate_observed};
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{BadLevel, ReadOptions};
use crate::solve::SolveOptions;
use file::{KeptFile, Record, Series};
use matching::Wish;

/// What a book's generated chapters are filled from.
pub(super) struct Sources<'a> {
    pub kept: Option<&'a Input>,
    /// The kept levels of the other books in its folder.
    pub kept_beside: &'a [Input],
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
    /// Whether they come from several packs, each of which runs from easy to hard.
    pub is_mixed: bool,
}

struct Keeper<'a, O> {
    sources: Sources<'a>,
    observe: O,
    own: KeptFile,
    others: Vec<KeptFile>,
    /// Why one of the other files cannot be read. That matters only before generating.
    unreadable: Option<BadLevel>,
    /// The records of this build, until they have been added to the file.
    unwritten: Option<String>,
    has_added: bool,
    ids: HashSet<String>,
    /// For each kind that has been generated, all the puzzles that must not come again.
    known: HashMap<&'static str, Exclusion>,
    shelf: Shelf,
}

/// For each chapter its generated levels, which are none if it chooses its levels.
pub(super) fn levels<E: From<ProjectError>>(
    chapters: &[Chapter],
    sources: Sources,
    mut observe: impl FnMut(Event) -> Result<(), E>,
) -> Result<Vec<ChapterPacks>, E> {
    let mut packs: Vec<_> = chapters.iter().map(|_| ChapterPacks::default()).collect();
    let wishes =
        chapters.iter().enumerate().filter_map(|(at, chapter)| Some((at, wish_of(chapter)?)));
    let (indices, wishes): (Vec<_>, Vec<_>) = wishes.unzip();
    if wishes.is_empty() {
        return Ok(packs);
    }
    let own = sources.kept.map(KeptFile::read).transpose();
    let own = own.or_else(|bad| unreadable(&bad, &mut observe))?.unwrap_or_default();
    let others: Vec<_> = sources.kept_beside.iter().map(KeptFile::read).collect();
    let unreadable = others.iter().find_map(|other| other.as_ref().err()).cloned();
    let others: Vec<_> = others.into_iter().flatten().collect();

    let records = matching::assign(&wishes, &own, &others);
    let mut keeper = Keeper {
        unwritten: (own.builds.last() != Some(&records)).then(|| file::build_text(&records)),
        has_added: false,
        ids: own.levels.iter().map(|level| level.id.clone()).collect(),
        known: HashMap::new(),
        shelf: Shelf::default(),
        sources,
        observe,
        own,
        others,
        unreadable,
    };
    for (index, record) in indices.into_iter().zip(&records) {
        packs[index] = keeper.fill(index, &chapters[index], record)?;
    }
    if let Some(records) = keeper.unwritten {
        (keeper.observe)(Event::Keep { text: &records, count: 0 })?;
    }
    Ok(packs)
}

fn wish_of(chapter: &Chapter) -> Option<Wish<'_>> {
    let ChapterLevels::Generated { recipe, .. } = &chapter.levels else { return None };
    Some(Wish { titles: &chapter.titles, recipe: chapter.recipe_in_words()?, count: recipe.count })
}

impl<E: From<ProjectError>, O: FnMut(Event) -> Result<(), E>> Keeper<'_, O> {
    fn fill(
        &mut self,
        index: usize,
        chapter: &Chapter,
        record: &Record,
    ) -> Result<ChapterPacks, E> {
        let ChapterLevels::Generated { recipe, exclude } = &chapter.levels else {
            return Ok(ChapterPacks::default());
        };
        let inputs: Vec<_> = exclude.iter().map(|(_, input)| input.clone()).collect();
        let excluded = self.shelf.exclusion(&inputs, &self.sources.reading, self.sources.limits);
        let excluded = excluded.or_else(|bad| unreadable(&bad, &mut self.observe))?;

        self.copy_from_other_edition(chapter, record)?;
        let have = self.series(record).count();
        if have < record.count {
            let levels = self.generate(index, chapter, recipe, have, &excluded)?;
            self.add_pack(chapter, record, record.count, levels, "")?;
        }
        self.compare_with_other_editions(index, chapter, record)?;

        let series = self.series(record);
        let levels = series.take(record.count);
        // What the chapter excludes may have grown since its levels were generated.
        let repeats: Vec<_> =
            levels.iter().filter(|own| excluded.covers(own)).map(|own| &*own.id).collect();
        if !repeats.is_empty() && !self.sources.is_draft {
            return Err(chapter.question(format!(
                "the kept levels with the ids {} are like levels that this chapter excludes; delete \
                 them from {}, or change the chapter's seed",
                repeats.join(", "),
                self.own.name
            )).into());
        }
        let is_mixed = series.0.first().is_some_and(|(first, _)| *first < record.count);
        Ok(ChapterPacks { levels, is_mixed })
    }

    fn series(&self, record: &Record) -> Series {
        self.own.series.get(&record.series).cloned().unwrap_or_default()
    }

    /// Adds the packs of a series that this book lacks, and that another edition has.
    fn copy_from_other_edition(&mut self, chapter: &Chapter, record: &Record) -> Result<(), E> {
        let Series(own) = self.series(record);
        let further = self.others.iter().find_map(|other| {
            let Series(packs) = other.series.get(&record.series)?;
            let is_further = packs.len() > own.len() && own.keys().eq(packs.keys().take(own.len()));
            is_further.then(|| (other.name.clone(), packs.clone()))
        });
        let Some((file, packs)) = further else { return Ok(()) };
        for (count, levels) in packs.into_iter().skip(own.len()) {
            if self.series(record).count() >= record.count {
                break;
            }
            (self.observe)(Event::Copied { file: &file, count: levels.len() })?;
            let is_first = self.series(record).0.is_empty();
            let mark = if is_first { file::copy_text(&record.series) } else { String::new() };
            self.add_pack(chapter, record, count, levels, &mark)?;
        }
        Ok(())
    }

    /// A copy of a book must not come to differ from its original, as it would after an edit.
    fn compare_with_other_editions(
        &mut self,
        index: usize,
        chapter: &Chapter,
        record: &Record,
    ) -> Result<(), E> {
        let own = self.series(record);
        let differs = |other: &&KeptFile| {
            other.series_like(record).is_some_and(|series| {
                let count = record.count.min(series.count());
                let keys = |level: Level| level.puzzle.state.keys();
                !own.take(count).into_iter().map(keys).eq(series.take(count).into_iter().map(keys))
            })
        };
        let Some(other) = self.others.iter().find(differs) else { return Ok(()) };
        if self.own.copies.contains(&record.series) && !self.sources.is_draft {
            return Err(chapter.question(format!(
                "this chapter's levels were copied from another edition, and now differ from those in {}; \
                 make the two alike again, or let them differ by deleting the line `# Copied …` in {}",
                other.name, self.own.name
            )).into());
        }
        (self.observe)(Event::Differs { chapter: index, file: &other.name })
    }

    /// The levels that bring a chapter from the count that it `has` to that of its recipe.
    fn generate(
        &mut self,
        index: usize,
        chapter: &Chapter,
        recipe: &Recipe,
        has: usize,
        excluded: &Exclusion,
    ) -> Result<Vec<Level>, E> {
        if let Some(bad) = &self.unreadable {
            return unreadable(bad, &mut self.observe);
        }
        let limits = self.sources.limits;
        let recipe = Recipe {
            count: recipe.count - has,
            // The chapter's own seed would first give again what the chapter has.
            seed: recipe.seed ^ (has as u64) << 32,
            exclude: excluded.clone().with(self.known_of(recipe)),
            ..recipe.clone()
        };
        let mut told = Ok(());
        let tell = |event: GenerateEvent| {
            let event = match event {
                GenerateEvent::Level => Event::NewLevel,
                GenerateEvent::RunningDry(shortfall) => {
                    Event::RunningDry { chapter: index, shortfall }
                }
            };
            told = std::mem::replace(&mut told, Ok(())).and_then(|()| (self.observe)(event));
        };
        let pack = generate_observed(&recipe, limits, tell).map_err(|bad| chapter.fault(bad))?;
        told?;
        if limits.monitor.is_cancelled() {
            return Err(ProjectError::Cancelled.into());
        }
        if let Some(shortfall) = pack.shortfalls.first() {
            let cause = if pack.timed_out { "the time ran out" } else { "nothing new was left" };
            return Err(chapter.fault(format_args!("{cause}, having {shortfall}")).into());
        }
        if pack.timed_out {
            (self.observe)(Event::CutShort { chapter: index })?;
        }
        // They are numbered when they are kept.
        Ok(pack.levels.into_iter().map(|level| Level { id: String::new(), ..level }).collect())
    }

    /// All kept levels, since a chapter that is left out may come back, and the built-in packs,
    /// which nobody should sell as new puzzles.
    fn known_of(&mut self, recipe: &Recipe) -> &Exclusion {
        self.known.entry(recipe.kind.name()).or_insert_with(|| {
            let options = ReadOptions::default();
            let built_in =
                Input::packs().flat_map(|name| Input::Pack(name.into()).levels(&options));
            let all = built_in.flatten().chain(self.own.levels.iter().cloned());
            let of_kind = all.filter(|level| level.puzzle.kind() == recipe.kind);
            Exclusion::default().with_levels(of_kind, self.sources.limits)
        })
    }

    /// Keeps the pack that brings a series to this count, with a `remark` below it. That is done at
    /// once, since the levels took their time and the book may yet fail.
    fn add_pack(
        &mut self,
        chapter: &Chapter,
        record: &Record,
        count: usize,
        mut levels: Vec<Level>,
        remark: &str,
    ) -> Result<(), E> {
        for level in &mut levels {
            // A copy keeps its id if it can, so that two editions print the same one.
            let own = Some(level.id.clone()).filter(|id| !id.is_empty());
            let numbers = (self.ids.len() + 1..).map(|number| number.to_string());
            let id = own.into_iter().chain(numbers).find(|id| self.ids.insert(id.clone()));
            level.id = id.expect("there is no end of numbers");
        }
        let is_first = !std::mem::replace(&mut self.has_added, true);
        let preamble =
            if is_first && self.own.text.trim().is_empty() { file::PREAMBLE } else { "" };
        let pack =
            file::pack_text(&record.series, count, &levels).map_err(|bad| chapter.fault(bad))?;
        let text = [preamble, &pack, remark, &self.unwritten.take().unwrap_or_default()].concat();
        if is_first && !self.own.takes(&text, levels.len()) {
            let file = &self.own.name;
            return Err(chapter.fault(format_args!(
                "its levels cannot be added to {file}, which is no longer plain YAML; give that file another name"
            )).into());
        }
        (self.observe)(Event::Keep { text: &text, count: levels.len() })?;

        for (kind, known) in &mut self.known {
            let of_kind = levels.iter().filter(|level| level.puzzle.kind().name() == *kind);
            *known = std::mem::take(known).with_levels(of_kind.cloned(), self.sources.limits);
        }
        self.own.levels.extend(levels.iter().cloned());
        self.own.series.entry(record.series.clone()).or_default().0.insert(count, levels);
        Ok(())
    }
}

fn unreadable<T, E: From<ProjectError>>(
    bad: &BadLevel,
    observe: &mut impl FnMut(Event) -> Result<(), E>,
) -> Result<T, E> {
    observe(Event::Bad(bad))?;
    Err(ProjectError::Unreadable.into())
}
