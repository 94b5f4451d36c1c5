//! What every product implements.

use std::any::Any;
use std::fmt::Debug;

use super::context::Context;
use super::error::JobError;
use super::shared::{Levels, Solving, finish_choosing};
use crate::choose::InputCache;
use crate::read::Entry;

/// The options of one product, which know how to make it.
pub(super) trait Task: Any + Debug + Send + Sync {
    fn run(&self, context: &mut Context) -> Result<(), JobError>;

    /// The levels that it would work on, with the bad ones among them, but no more than `most`.
    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError>;
}

/// [`Task::levels`] for a product whose levels are all chosen by its option `levels`.
pub(super) fn chosen_levels(
    levels: &Levels,
    solving: &Solving,
    most: usize,
    context: &mut Context,
) -> Result<Vec<Entry>, JobError> {
    let collection = levels.load(context)?;
    let solver = solving.solver(context)?;
    let mut chosen = collection.chosen(&solver, &mut InputCache::default());
    let entries: Vec<_> = chosen.by_ref().take(most).collect();
    if entries.len() < most {
        finish_choosing(chosen, &collection, context)?;
    }
    Ok(entries)
}
