//! A book's generated levels, kept so that a reprint has the same puzzles.
//!
//! They are an ordinary level file: a pack for each generated chapter, whose title is its recipe.

use std::collections::HashSet;

use super::chapter::{Chapter, ChapterLevels};
use super::collection::{Event, ProjectError};
use crate::generate::generate_unlike;
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{ReadOptions, to_yaml};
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
        let excluded = read(exclude.iter().map(|(_, input)| input), observe)?;
        if !packs[index].is_empty() {
            // What it excludes may have grown since.
            if let count @ 1.. = count_like(&packs[index], &excluded) {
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
        let built_in =
            read(&Vec::from_iter(Input::packs().map(|name| Input::Pack(name.into()))), observe)?;
        let unlike = [excluded, built_in, packs.concat()].concat();
        let mut told = Ok(());
        let on_level =
            || told = std::mem::replace(&mut told, Ok(())).and_then(|()| observe(Event::NewLevel));
        let pack =
            generate_unlike(recipe, &unlike, limits, on_level).map_err(|bad| chapter.fault(bad))?;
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
            return Err(chapter.fault(format_args!("the time ran out, having {shortfall}")).into());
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

fn count_like(levels: &[Level], others: &[Level]) -> usize {
    let known: HashSet<_> = others.iter().flat_map(|other| other.puzzle.fingerprints()).collect();
    let is_like =
        |level: &&Level| level.puzzle.fingerprints().iter().any(|own| known.contains(own));
    if known.is_empty() { 0 } else { levels.iter().filter(is_like).count() }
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
    entries.collect::<Result<_, _>>().or_else(|bad| {
        observe(Event::Bad(&bad))?;
        Err(ProjectError::Unreadable.into())
    })
}
