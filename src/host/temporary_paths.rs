//! A registry of the temporary files and folders of the whole process, so that a program that is
//! interrupted can remove them before it ends.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static REGISTRY: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Locks the registry. Hold the lock while making a temporary path, or while moving files to their
/// destinations, so that [`remove_all`] cannot run in the middle of that.
pub(super) fn lock() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes files and empty folders from the disk, and ignores any failure.
///
/// Each folder must be listed before what it holds, as it is in sorted order. The paths are removed
/// last to first, so a folder stays only if it holds something that is not listed.
pub(super) fn remove<'a>(paths: impl DoubleEndedIterator<Item = &'a PathBuf>) {
    for path in paths.rev() {
        if fs::remove_file(path).is_err() {
            let _ = fs::remove_dir(path);
        }
    }
}

/// Removes every registered path from the disk, and calls `then` while the registry is still
/// locked.
pub(super) fn remove_all(then: impl FnOnce()) {
    let registry = lock();
    remove(registry.iter());
    then();
}

/// The registered paths that lie in a folder, in sorted order.
#[cfg(test)]
pub(super) fn registered_in(folder: &std::path::Path) -> Vec<PathBuf> {
    lock().iter().filter(|path| path.starts_with(folder)).cloned().collect()
}
