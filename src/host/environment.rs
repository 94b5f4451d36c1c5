//! What the user's system is set up with.

use std::num::NonZeroUsize;
use std::path::PathBuf;

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

pub(crate) fn cache_folder() -> Option<PathBuf> {
    let named = std::env::var_os("STEPBOOK_CACHE").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("stepbook")))
}

/// The locale that decides the paper, such as `en_US.UTF-8`.
pub(crate) fn locale() -> Option<String> {
    let variables = ["LC_ALL", "LC_PAPER", "LANG"].into_iter();
    let set = variables.filter_map(|name| std::env::var(name).ok()).find(|value| !value.is_empty());
    set.or_else(sys_locale::get_locale)
}
