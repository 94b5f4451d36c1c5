//! A [`Chapter`] is one that the author has defined. Its levels are either chosen or generated.

use super::collection::{Collection, Observe};
use super::error::ProjectError;
use crate::generate::Recipe;
use crate::host::Input;
use crate::layout::ChapterOptions;
use crate::observer::Event;
use crate::source::one_line;

/// A chapter of a [`BookProject`](crate::BookProject).
#[derive(Debug, Clone)]
pub(crate) struct Chapter {
    /// The chapter's title and text. The count in here is filled in once the levels are known.
    pub options: ChapterOptions,
    pub levels: ChapterLevels,
    /// What a message calls the chapter, such as its place in a file.
    pub place: String,
    /// The chapter's title in each language, by which it finds its kept levels in every edition.
    pub titles: Vec<String>,
}

/// Where a chapter's levels come from.
#[derive(Debug, Clone)]
pub(crate) enum ChapterLevels {
    /// The levels are chosen from files and packs.
    Chosen(Collection),
    /// The levels are new, and unlike those of the book's other generated chapters.
    Generated {
        recipe: Recipe,
        /// Further levels that must not come again, each input with the name that the author gave.
        exclude: Vec<(String, Input)>,
    },
}

impl Chapter {
    /// Does some work for this chapter, and puts the chapter's place before what goes wrong.
    pub(super) fn within<T>(
        &self,
        observe: &mut Observe,
        work: impl FnOnce(&mut Observe) -> Result<T, ProjectError>,
    ) -> Result<T, ProjectError> {
        let result = work(&mut |event| match event {
            Event::Diagnostic(told) => observe(Event::Diagnostic(&told.clone().at(&self.place))),
            other => observe(other),
        });
        result.map_err(|error| match error {
            ProjectError::Cancelled => error,
            _ => ProjectError::Chapter { place: self.place.clone(), error: Box::new(error) },
        })
    }

    /// All that decides the chapter's generated levels, if it has any. This becomes the title under
    /// which they are kept.
    pub(super) fn recipe_in_words(&self) -> Option<String> {
        let ChapterLevels::Generated { recipe, exclude } = &self.levels else { return None };
        let mut words = recipe.command();
        for (name, _) in exclude {
            words += &format!(", unlike {}", one_line(name));
        }
        Some(words)
    }
}
