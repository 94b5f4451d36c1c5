//! Which kept series each generated chapter takes.
//!
//! A chapter can take any series of its recipe. Where several have one recipe, it takes the one that
//! was recorded under its title. Failing that it has been renamed, and takes one that is left over.

use std::collections::{HashMap, HashSet};

use super::file::{KeptFile, Record, recipe_of};

/// A generated chapter.
pub(super) struct Wish<'a> {
    /// Its title in each language.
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
    /// The chapter that last took it, with that chapter's count and its place among the others.
    chapter: Option<&'a str>,
    count: usize,
    place: usize,
    /// Whether the last build of its file used it.
    is_current: bool,
}

/// The ways in which a series can belong to a chapter, with the surest first.
const CLAIMS: [fn(&Offer, &Wish) -> bool; 5] = [
    |offer, wish| offer.is_own && offer.has_title_of(wish),
    |offer, wish| offer.has_title_of(wish),
    |offer, _| offer.is_own && offer.is_current,
    |offer, _| offer.is_current,
    |_, _| true,
];

/// What decides among series with an equal claim. The number is the chapter's place.
const TIE_BREAKS: [fn(&Offer, &Wish, usize) -> bool; 3] = [
    |offer, wish, place| offer.count == wish.count && offer.place == place,
    |offer, wish, _| offer.count == wish.count,
    |_, _, _| true,
];

impl Offer<'_> {
    fn has_title_of(&self, wish: &Wish) -> bool {
        self.chapter.is_some_and(|chapter| match wish.titles {
            [] => chapter.is_empty(),
            titles => titles.iter().any(|title| title == chapter),
        })
    }
}

/// A record for each chapter. A series that no file has yet gets a title that none has.
pub(super) fn assign(wishes: &[Wish], own: &KeptFile, others: &[KeptFile]) -> Vec<Record> {
    let mut titles = HashSet::new();
    let mut offers = HashMap::<_, Vec<_>>::new();
    let all =
        offers_of(own, true).into_iter().chain(others.iter().flat_map(|at| offers_of(at, false)));
    for offer in all {
        titles.insert(offer.title.to_owned());
        offers.entry(recipe_of(offer.title)).or_default().push(offer);
    }

    let recipes: Vec<_> = wishes.iter().map(|wish| recipe_of(&wish.recipe)).collect();
    let mut taken = vec![None; wishes.len()];
    for (claim, tie_break) in CLAIMS.iter().flat_map(|claim| TIE_BREAKS.map(|tie| (claim, tie))) {
        for (place, wish) in wishes.iter().enumerate() {
            let Some(left) = offers.get_mut(&recipes[place]).filter(|_| taken[place].is_none())
            else {
                continue;
            };
            let found =
                left.iter().position(|offer| claim(offer, wish) && tie_break(offer, wish, place));
            let Some(title) = found.map(|index| left[index].title) else { continue };
            // Each edition that has the series offers it.
            left.retain(|offer| offer.title != title);
            taken[place] = Some(title.to_owned());
        }
    }

    let mut new_title = |recipe: &str| {
        let numbered = (2..).map(|number| format!("{recipe} ({number})"));
        let mut candidates = std::iter::once(recipe.to_owned()).chain(numbered);
        candidates.find(|title| titles.insert(title.clone())).expect("there is no end of numbers")
    };
    let record = |(wish, series): (&Wish, Option<String>)| Record {
        chapter: wish.titles.first().cloned().unwrap_or_default(),
        count: wish.count,
        series: series.unwrap_or_else(|| new_title(&wish.recipe)),
    };
    wishes.iter().zip(taken).map(record).collect()
}

/// The series of a file, with those of its last build first and in that build's order.
fn offers_of(file: &KeptFile, is_own: bool) -> Vec<Offer<'_>> {
    // A file without records has its series in the order of their chapters.
    let unrecorded = file.series.iter().enumerate().map(|(place, (title, series))| Offer {
        title,
        is_own,
        chapter: None,
        count: series.count(),
        place,
        is_current: file.builds.is_empty(),
    });
    let mut offers: Vec<_> = unrecorded.collect();
    for (number, build) in (1..).zip(&file.builds) {
        for (place, record) in build.iter().enumerate() {
            let Some(index) = file.series.get_index_of(&record.series) else { continue };
            let offer = &mut offers[index];
            offer.chapter = Some(&record.chapter);
            offer.count = record.count;
            offer.place = place;
            offer.is_current = number == file.builds.len();
        }
    }
    offers.sort_by_key(|offer| (!offer.is_current, offer.place));
    offers
}
