//! Asks the operating system for the user's settings, the number of cores, and a random seed.

use std::num::NonZeroUsize;
use std::path::PathBuf;

/// The number of threads that can run at once, or 1 if the system does not say.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// A seed for the generator that is short enough to note down.
pub(crate) fn random_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

/// Whether the terminal says that it shows any colour, and not only those of its palette.
pub(crate) fn has_true_colour() -> bool {
    std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit")
}

/// The folder that `STEPBOOK_CACHE` names, or else `stepbook` in the user's cache folder.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    match std::env::var_os("STEPBOOK_CACHE") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(dirs::cache_dir()?.join("stepbook")),
    }
}

/// The locale that decides the size of the paper, such as `en_US.UTF-8`.
///
/// The user's region counts before their language, since people all over the world have their
/// screens in American English.
pub(crate) fn locale() -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    variable("LC_ALL").or_else(|| variable("LC_PAPER")).or_else(region).or_else(|| variable("LANG"))
}

/// The locale that the settings of Windows call "Regional format".
#[cfg(windows)]
fn region() -> Option<String> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International").ok()?;
    settings.get_string("LocaleName").ok()
}

/// The identifier of the current locale. For English in Germany, that is `en_US@rg=dezzzz`.
#[cfg(target_os = "macos")]
fn region() -> Option<String> {
    Some(objc2_core_foundation::CFLocale::current()?.identifier()?.to_string())
}

/// Other systems keep the region only in environment variables.
#[cfg(not(any(windows, target_os = "macos")))]
fn region() -> Option<String> {
    None
}
