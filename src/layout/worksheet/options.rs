//! What a worksheet holds.

use std::num::NonZeroUsize;

use crate::layout::rungs::Hints;
use crate::template::Template;

/// The most puzzles on a page, unless the options say otherwise.
const USUAL_PER_PAGE: usize = 6;
/// The same in a look with scenery, whose readers need larger boards and boxes.
const USUAL_PER_PAGE_FOR_CHILDREN: usize = 4;

/// What a worksheet holds.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// The heading of each page. By default it is the title of the levels' pack.
    pub title: Option<String>,
    /// The number of the lesson, which follows the title.
    pub lesson: Option<NonZeroUsize>,
    /// The number of puzzles on a page. By default it is six, or as many as stay legible.
    pub per_page: Option<NonZeroUsize>,
    /// The teacher's own words, above the rules.
    pub instructions: Option<String>,
    /// The hints that each puzzle has at the foot of its page, if any.
    pub hints: Option<Hints>,
    /// Whether to give the answers instead of the puzzles.
    pub key: bool,
    /// Whether to number the puzzles from 1, as happens anyway if ids collide.
    pub renumber: bool,
}

impl WorksheetOptions {
    /// The most puzzles on a page under a template.
    pub(crate) fn most_per_page(&self, template: &Template) -> usize {
        let usual =
            if template.look.scenery { USUAL_PER_PAGE_FOR_CHILDREN } else { USUAL_PER_PAGE };
        self.per_page.map_or(usual, usize::from)
    }
}
