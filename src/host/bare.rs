//! Stand-ins for the functions that need an operating system. They are used without the feature
//! `system`, as in a browser. The real ones are in `environment.rs`, `fonts.rs` and `parallel.rs`.

use std::path::PathBuf;
use std::sync::Arc;

use crate::scene::FontSource;

pub(crate) fn cores() -> usize {
    1
}

/// There is no source of randomness here, so a caller who wants other levels gives a seed.
pub(crate) fn random_seed() -> u64 {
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

/// Works on one item after another, on the calling thread.
pub(crate) fn map_in_order<T: Send, U: Send, E>(
    items: impl Iterator<Item = T>,
    _jobs: usize,
    work: impl Fn(T) -> U + Sync,
    take: impl FnMut(U) -> Result<(), E>,
    _abandon: impl FnOnce(),
) -> Result<(), E> {
    items.map(work).try_for_each(take)
}
