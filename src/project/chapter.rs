//! One of the author's own chapters, and where its levels come from.

use super::collection::{Collection, ProjectError};
use crate::generate::Recipe;
use crate::host::Input;
use crate::layout::ChapterOptions;
use crate::message::{Message, Setting};
use crate::source::one_line;

/// A chapter of a [`BookProject`](crate::BookProject).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Chapter {
    /// Its title and text. The count is found from its levels.
    pub options: ChapterOptions,
    /// Its puzzles.
    pub levels: ChapterLevels,
    /// What an error calls it, such as its place in a file.
    pub place: String,
    /// Its title in each language, by which it finds its kept levels in every edition.
    pub(crate) titles: Vec<String>,
}

/// Where a chapter's levels come from.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum ChapterLevels {
    /// From files and packs.
    Chosen(Collection),
    /// New ones, unlike those of the book's other generated chapters.
    Generated {
        /// What to make.
        recipe: Recipe,
        /// More levels to be unlike, each input with the name that the recipe knows it by.
        exclude: Vec<(String, Input)>,
    },
}

impl Chapter {
    /// One with a title and no text.
    pub fn new(title: &str, levels: ChapterLevels) -> Self {
        let options = ChapterOptions { title: Some(title.to_owned()), ..ChapterOptions::default() };
        Self { options, levels, place: title.to_owned(), titles: vec![title.to_owned()] }
    }

    pub(super) fn fault(&self, cause: impl ToString) -> ProjectError {
        ProjectError::Chapter { place: self.place.clone(), cause: cause.to_string() }
    }

    /// A fault that a draft may have.
    pub(super) fn question(&self, cause: String) -> ProjectError {
        let parts = [self.place.as_str().into(), cause.into(), Setting::Draft.named()];
        ProjectError::Question(Message::new("{}: {}; or go on all the same with {}", parts))
    }

    /// All that decides its generated levels, if it has any.
    pub(super) fn recipe_in_words(&self) -> Option<String> {
        let ChapterLevels::Generated { recipe, exclude } = &self.levels else { return None };
        Some(exclude.iter().fold(recipe.command(), |words, (name, _)| {
            format!("{words}, unlike {}", one_line(name))
        }))
    }
}
