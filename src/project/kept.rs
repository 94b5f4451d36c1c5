//! A book's generated levels, kept so that a reprint has the same puzzles.
//!
//! They are an ordinary level file: a pack for each generated chapter, whose title is its recipe.

use super::chapter::{Chapter, ChapterLevels};
use super::collection::{Event, ProjectError};
use crate::choose::Exclusion;
use crate::generate::{GenerateEvent, Recipe, generate_observed};
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{BadLevel, ReadOptions, to_yaml};
use crate::solve::SolveOptions;

/// How the title of each pack starts.
const RECIPE: &str = "stepbook generate ";
const PREAMBLE: &str = "\
# The generated levels of a book. Keep this file, so that a reprint has the same puzzles.
# A chapter is generated anew when its recipe no longer matches a title here.
";

/// For each chapter its generated levels as a level file, or nothing.
pub(super) fn levels<E: From<ProjectError>>(
    chapters: &[Chapter],
    kept: Option<&Input>,
    limits: &SolveOptions,
    observe: &mut impl FnMut(Event) -> Result<(), E>,
) -> Result<Vec<String>, E> {
    let titles = titles(chapters);
    let kept = read(kept.filter(|_| titles.iter().any(Option::is_some)), observe)?;
    let kept_for = |title: &Option<String>| {
        Vec::from_iter(kept.iter().filter(|level| title.is_some() && level.pack == *title).cloned())
    };
    let mut packs: Vec<_> = titles.iter().map(kept_for).collect();
    let mut has_grown = false;
    for (index, chapter) in chapters.iter().enumerate() {
        let ChapterLevels::Generated { recipe, exclude } = &chapter.levels else { continue };
        let inputs = Vec::from_iter(exclude.iter().map(|(_, input)| input.clone()));
        let excluded = Exclusion::read(&inputs, &ReadOptions::default(), limits);
        let mut excluded = excluded.or_else(|bad| unreadable(&bad, observe))?;
        if !packs[index].is_empty() {
            // What it excludes may have grown since.
            if let count @ 1.. = packs[index].iter().filter(|own| excluded.covers(own)).count() {
                observe(Event::Repeats { chapter: index, count })?;
            }
            continue;
        }
        if kept
            .iter()
            .any(|level| level.pack.as_ref().is_none_or(|title| !title.starts_with(RECIPE)))
        {
            return Err(chapter.fault("the file for the book's generated levels holds others too, and they would be lost; move those to a file of another name").into());
        }
        // Nobody should sell the built-in packs as new puzzles.
        let built_in = Vec::from_iter(Input::packs().map(|name| Input::Pack(name.into())));
        let unlike = [read(&built_in, observe)?, packs.concat()].concat().into_iter();
        let unlike = unlike.filter(|level| level.puzzle.kind() == recipe.kind);
        excluded.add(unlike.map(Ok), limits).or_else(|bad| unreadable(&bad, observe))?;
        let mut told = Ok(());
        let tell = |event: GenerateEvent| {
            let event = match event {
                GenerateEvent::Level => Event::NewLevel,
                GenerateEvent::RunningDry(shortfall) => {
                    Event::RunningDry { chapter: index, shortfall }
                }
            };
            told = std::mem::replace(&mut told, Ok(())).and_then(|()| observe(event));
        };
        let recipe = Recipe { exclude: excluded, ..recipe.clone() };
        let pack = generate_observed(&recipe, limits, tell).map_err(|bad| chapter.fault(bad))?;
        told?;
        if limits.monitor.is_cancelled() {
            return Err(ProjectError::Cancelled.into());
        }
        if let Some(shortfall) = pack.shortfalls.first() {
            // The chapters before it have taken their time, and are not lost.
            if has_grown {
                let earlier = written(chapters, &mut packs)?.concat();
                observe(Event::Generated(&format!("{PREAMBLE}{earlier}")))?;
            }
            let cause = if pack.timed_out { "the time ran out" } else { "nothing new was left" };
            return Err(chapter.fault(format_args!("{cause}, having {shortfall}")).into());
        }
        packs[index] = pack
            .levels
            .into_iter()
            .map(|level| Level { pack: titles[index].clone(), ..level })
            .collect();
        has_grown = true;
    }
    let packs = written(chapters, &mut packs)?;
    if has_grown {
        observe(Event::Generated(&format!("{PREAMBLE}{}", packs.concat())))?;
    }
    Ok(packs)
}

/// What each generated chapter is kept under. Two with one recipe differ by a number.
fn titles(chapters: &[Chapter]) -> Vec<Option<String>> {
    let recipes: Vec<_> = chapters.iter().map(Chapter::recipe_in_words).collect();
    let title = |(index, recipe): (usize, &Option<String>)| match recipes[..index]
        .iter()
        .filter(|earlier| *earlier == recipe)
        .count()
    {
        0 => recipe.clone(),
        before => recipe.as_ref().map(|recipe| format!("{recipe} ({})", before + 1)),
    };
    recipes.iter().enumerate().map(title).collect()
}

/// Each as a YAML document, with ids that run through them all.
fn written(chapters: &[Chapter], packs: &mut [Vec<Level>]) -> Result<Vec<String>, ProjectError> {
    packs.iter_mut().flatten().zip(1_usize..).for_each(|(level, id)| level.id = id.to_string());
    let document = |(chapter, pack): (&Chapter, &Vec<Level>)| match pack.is_empty() {
        true => Ok(String::new()),
        false => to_yaml(pack).map(|yaml| format!("---\n{yaml}")).map_err(|bad| chapter.fault(bad)),
    };
    chapters.iter().zip(&*packs).map(document).collect()
}

/// All their levels. A bad one ends the work, since the book would otherwise differ in silence.
fn read<'a, E: From<ProjectError>>(
    inputs: impl IntoIterator<Item = &'a Input>,
    observe: &mut impl FnMut(Event) -> Result<(), E>,
) -> Result<Vec<Level>, E> {
    let options = ReadOptions { allow_repeated_ids: true, ..ReadOptions::default() };
    let entries = inputs.into_iter().flat_map(|input| input.levels(&options));
    entries.collect::<Result<_, _>>().or_else(|bad| unreadable(&bad, observe))
}

fn unreadable<T, E: From<ProjectError>>(
    bad: &BadLevel,
    observe: &mut impl FnMut(Event) -> Result<(), E>,
) -> Result<T, E> {
    observe(Event::Bad(bad))?;
    Err(ProjectError::Unreadable.into())
}
