//! The host of a library without the feature `system`, as in a browser.

use std::path::PathBuf;
use std::sync::Arc;

use crate::scene::FontSource;

pub(crate) fn cores() -> usize {
    1
}

pub(crate) fn cache_folder() -> Option<PathBuf> {
    None
}

pub(crate) fn locale() -> Option<String> {
    None
}

pub(crate) fn installed_fonts() -> Option<Arc<dyn FontSource>> {
    None
}

pub(crate) fn map_in_order<T: Send, U: Send, E>(
    items: impl Iterator<Item = T>,
    _jobs: usize,
    work: impl Fn(T) -> U + Sync,
    take: impl FnMut(U) -> Result<(), E>,
    _abandon: impl FnOnce(),
) -> Result<(), E> {
    items.map(work).try_for_each(take)
}
