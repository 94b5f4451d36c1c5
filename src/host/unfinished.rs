//! The temporary files of the whole process, so that an interrupted one can remove them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// While this is held, nobody else makes, renames or removes such a file.
pub(crate) fn lock() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The folders made for them are there too, and sort before what they hold.
pub(crate) fn remove_all(then: impl FnOnce()) {
    let paths = lock();
    for path in paths.iter().rev() {
        let _ = std::fs::remove_file(path).or_else(|_| std::fs::remove_dir(path));
    }
    then();
}
