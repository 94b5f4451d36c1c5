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

/// The locale that decides the paper, such as `en_US.UTF-8`. That is the one of the region, since
/// people all over the world have their screens in American English.
pub(crate) fn locale() -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    variable("LC_ALL").or_else(|| variable("LC_PAPER")).or_else(region).or_else(|| variable("LANG"))
}

/// "Regional format" in the settings.
#[cfg(windows)]
fn region() -> Option<String> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International").ok()?;
    settings.get_string("LocaleName").ok()
}

/// Such as `en_US@rg=dezzzz`.
#[cfg(target_os = "macos")]
fn region() -> Option<String> {
    Some(objc2_core_foundation::CFLocale::current()?.identifier()?.to_string())
}

#[cfg(not(any(windows, target_os = "macos")))]
fn region() -> Option<String> {
    None
}
