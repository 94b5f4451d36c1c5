//! The keys of one of the author's own chapters.

use std::num::NonZeroUsize;

use crate::job::declare::{Line, Localised, Placed, Text, options};
use crate::job::loader::Loader;
use crate::job::products::generate::RecipeOptions;
use crate::job::shared::{LevelChoice, PER_PAGE};
use crate::layout::ChapterOptions;
use crate::project::{Chapter, ChapterLevels, Collection};
use crate::source::one_line;

/// So many characters of a title or a text tell a chapter from the others in the kept levels.
const KNOWN_BY: usize = 80;

options! {
    /// The keys of an item under `chapters`.
    pub struct ChapterKeys {
        /// The chapter's name; by default the heading of its `text`, or its number
        #[option(label = "Name of the chapter")]
        title: Option<Localised<Line>>,

        /// A text in Markdown before its puzzles
        #[option(label = "Text before its puzzles")]
        text: Option<Localised<Text>>,

        /// Level files, folders, links or built-in packs; or those under `from`, with keys that choose among their levels
        levels: Option<Placed<LevelChoice>>,

        /// In place of `levels`, the recipe for new levels, which are kept beside the book file
        generate: Option<Placed<RecipeOptions>>,

        /// The puzzles on a page, in place of the book's number
        #[option(rare = "Puzzles to a page", offers = PER_PAGE, unset = "As in the book")]
        per_page: Option<NonZeroUsize>,
    }
}

impl Placed<ChapterKeys> {
    /// Loads the chapter that these keys describe, or gives the loader an error and returns `None`.
    /// `usual` has what the book says of all its levels.
    pub fn load(&self, usual: &Collection, loader: &mut Loader) -> Option<Chapter> {
        let keys = &self.value;
        let options = ChapterOptions {
            title: loader.line(&keys.title),
            text: loader.optional_prose(&keys.text),
            count: 0,
            per_page: keys.per_page,
        };
        let (levels, place) = match (&keys.levels, &keys.generate) {
            (Some(chosen), None) => {
                (ChapterLevels::Chosen(chosen.load(usual, loader)), &chosen.place)
            }
            (None, Some(recipe)) => (generated(recipe, loader)?, &recipe.place),
            (Some(_), Some(recipe)) => {
                let cause = "a chapter has `levels` or `generate`, and not both";
                return loader.fail(recipe.place.error(cause));
            }
            (None, None) => {
                return loader.fail(self.place.error("this chapter needs `levels` or `generate`"));
            }
        };
        Some(Chapter { options, levels, place: place.name(), titles: keys.titles() })
    }
}

impl ChapterKeys {
    /// The chapter's title in each language. Without a title, it is known by its text, or by the
    /// name of the file that holds that.
    fn titles(&self) -> Vec<String> {
        let names: Vec<String> = match (&self.title, &self.text) {
            (Some(title), _) => title.all().into_iter().map(|line| line.0.clone()).collect(),
            (None, Some(text)) => {
                let typed = text.all().into_iter().map(|text| text.typed.name.to_string_lossy());
                typed.map(|text| one_line(&text)).collect()
            }
            (None, None) => Vec::new(),
        };
        names.iter().map(|name| name.chars().take(KNOWN_BY).collect()).collect()
    }
}

fn generated(keys: &Placed<RecipeOptions>, loader: &mut Loader) -> Option<ChapterLevels> {
    let recipe = keys.value.recipe();
    if let Err(bad) = recipe.quotas() {
        return loader.fail(keys.place.error(bad.to_string()));
    }
    let excluded = &keys.value.exclude;
    let names = excluded.iter().map(|file| file.name.to_string_lossy().into_owned());
    Some(ChapterLevels::Generated { recipe, exclude: names.zip(loader.inputs(excluded)).collect() })
}
