//! Decides which kept series each generated chapter takes.
//!
//! A chapter can take any series of its recipe. Where several have one recipe, it takes the one that
//! was recorded under its title. Failing that it has been renamed, and takes one that is left over.
//!
//! This is a greedy matching of the chapters' *requests* with the files' *offers*, in rounds that
//! go from the surest [`Claim`] to the weakest.

use std::collections::{HashMap, HashSet};

use super::file::{KeptFile, Record, recipe_of};

/// What a generated chapter asks for.
pub(super) struct Request<'a> {
    /// The chapter's title in each language.
    pub titles: &'a [String],
    /// The title that a new series would have.
    pub recipe: String,
    pub count: usize,
}

/// A series that a chapter could take.
struct Offer<'a> {
    title: &'a str,
    /// Whether it is in the book's own file, and not in that of another edition.
    is_own: bool,
    /// The title of the chapter that last took the series, if that is on record.
    chapter: Option<&'a str>,
    /// The number of levels that were last taken from the series.
    count: usize,
    /// The index that its chapter then had among the generated chapters.
    place: usize,
    /// Whether the last build of its file used the series.
    is_current: bool,
}

/// A reason to think that a series belongs to a chapter.
#[derive(Clone, Copy)]
enum Claim {
    /// The book's own file records the series under the chapter's title.
    OwnTitle,
    /// Any edition records the series under the chapter's title.
    AnyTitle,
    /// The book's own last build used the series, perhaps for this chapter under another title.
    OwnLastBuild,
    /// The last build of any edition used the series.
    AnyLastBuild,
    /// The series merely has the chapter's recipe.
    RecipeOnly,
}

/// What decides among series with an equal claim.
#[derive(Clone, Copy)]
enum TieBreak {
    SameCountAndPlace,
    SameCount,
    FirstOffered,
}

impl Claim {
    const SUREST_FIRST: [Self; 5] =
        [Self::OwnTitle, Self::AnyTitle, Self::OwnLastBuild, Self::AnyLastBuild, Self::RecipeOnly];

    fn holds(self, offer: &Offer, request: &Request) -> bool {
        match self {
            Self::OwnTitle => offer.is_own && offer.has_title_of(request),
            Self::AnyTitle => offer.has_title_of(request),
            Self::OwnLastBuild => offer.is_own && offer.is_current,
            Self::AnyLastBuild => offer.is_current,
            Self::RecipeOnly => true,
        }
    }
}

impl TieBreak {
    const SUREST_FIRST: [Self; 3] = [Self::SameCountAndPlace, Self::SameCount, Self::FirstOffered];

    /// `place` is the index of the request's chapter among the generated chapters.
    fn holds(self, offer: &Offer, request: &Request, place: usize) -> bool {
        match self {
            Self::SameCountAndPlace => offer.count == request.count && offer.place == place,
            Self::SameCount => offer.count == request.count,
            Self::FirstOffered => true,
        }
    }
}

impl Offer<'_> {
    /// Whether the series was last taken by a chapter with the request's title, in any language.
    fn has_title_of(&self, request: &Request) -> bool {
        let Some(chapter) = self.chapter else { return false };
        if request.titles.is_empty() {
            // A chapter without a title is recorded under an empty one.
            return chapter.is_empty();
        }
        request.titles.iter().any(|title| title == chapter)
    }
}

/// Gives each chapter a series, and returns a record for each. A chapter for which no series is
/// left gets a new one, with a title that no file has.
pub(super) fn assign(requests: &[Request], own: &KeptFile, others: &[KeptFile]) -> Vec<Record> {
    let mut offers = offers_of(own, true);
    for other in others {
        offers.extend(offers_of(other, false));
    }
    let mut used_titles: HashSet<_> = offers.iter().map(|offer| offer.title.to_owned()).collect();

    let mut records = Vec::new();
    for (request, taken) in requests.iter().zip(match_offers(requests, offers)) {
        let series = match taken {
            Some(title) => title.to_owned(),
            None => unused_title(&request.recipe, &mut used_titles),
        };
        let chapter = request.titles.first().cloned().unwrap_or_default();
        records.push(Record { chapter, count: request.count, series });
    }
    records
}

/// The title of the series that each chapter takes, if any. The surest claims of all chapters are
/// granted before any weaker one.
fn match_offers<'a>(requests: &[Request], offers: Vec<Offer<'a>>) -> Vec<Option<&'a str>> {
    let mut by_recipe = HashMap::<_, Vec<_>>::new();
    for offer in offers {
        by_recipe.entry(recipe_of(offer.title)).or_default().push(offer);
    }
    let recipes: Vec<_> = requests.iter().map(|request| recipe_of(&request.recipe)).collect();

    let mut taken = vec![None; requests.len()];
    for claim in Claim::SUREST_FIRST {
        for tie_break in TieBreak::SUREST_FIRST {
            for (place, request) in requests.iter().enumerate() {
                if taken[place].is_some() {
                    continue;
                }
                let Some(left) = by_recipe.get_mut(&recipes[place]) else { continue };
                let fits = |offer: &&Offer| {
                    claim.holds(offer, request) && tie_break.holds(offer, request, place)
                };
                let Some(title) = left.iter().find(fits).map(|offer| offer.title) else { continue };
                // Each edition that has the series offers it, and all of those offers are now void.
                left.retain(|offer| offer.title != title);
                taken[place] = Some(title);
            }
        }
    }
    taken
}

/// Takes a title that is not yet `used`: the recipe itself, or else the recipe with `(2)`, `(3)`
/// and so on.
fn unused_title(recipe: &str, used: &mut HashSet<String>) -> String {
    let mut title = recipe.to_owned();
    let mut number = 1;
    while !used.insert(title.clone()) {
        number += 1;
        title = format!("{recipe} ({number})");
    }
    title
}

/// The series of a file, with those of its last build first and in that build's order.
fn offers_of(file: &KeptFile, is_own: bool) -> Vec<Offer<'_>> {
    // A file without records has its series in the order of their chapters.
    let mut offers = Vec::new();
    for (place, (title, series)) in file.series.iter().enumerate() {
        let is_current = file.builds.is_empty();
        offers.push(Offer {
            title,
            is_own,
            chapter: None,
            count: series.count(),
            place,
            is_current,
        });
    }

    // Each build overwrites what the earlier ones say of a series.
    for (build_index, build) in file.builds.iter().enumerate() {
        let is_last_build = build_index + 1 == file.builds.len();
        for (place, record) in build.iter().enumerate() {
            let Some(index) = file.series.get_index_of(&record.series) else { continue };
            let offer = &mut offers[index];
            offer.chapter = Some(&record.chapter);
            offer.count = record.count;
            offer.place = place;
            offer.is_current = is_last_build;
        }
    }
    offers.sort_by_key(|offer| (!offer.is_current, offer.place));
    offers
}
