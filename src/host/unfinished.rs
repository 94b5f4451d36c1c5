//! The temporary files of the whole process, so that an interrupted one can remove them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// While this is held, nobody else makes, renames or removes such a file.
fn lock() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder sorts before what it holds. One that holds anything else stays.
fn remove<'a>(paths: impl DoubleEndedIterator<Item = &'a PathBuf>) {
    for path in paths.rev() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
    }
}

pub(super) fn remove_all(then: impl FnOnce()) {
    let paths = lock();
    remove(paths.iter());
    then();
}

/// Files on their way to their places. Dropping it removes them, and the folders made for them.
///
/// Each waits under its own name in a hidden folder beside its place. So the file system itself
/// tells when two names are one to it, as `A` and `a` are on Windows and macOS.
#[derive(Debug, Default)]
pub(super) struct Staging {
    made: BTreeSet<PathBuf>,
    /// Each folder with the hidden one in it.
    hidden: Vec<(PathBuf, PathBuf)>,
    /// Each file with its place.
    files: Vec<(PathBuf, PathBuf)>,
}

impl Staging {
    /// Makes the folders on the way to a place. Only then can one tell what is there, since the way
    /// may lead through a missing folder and back out of it.
    pub fn make_folders(&mut self, place: &Path) -> io::Result<()> {
        let (place, mut all) = (std::path::absolute(place)?, lock());
        let missing = place.ancestors().skip(1).take_while(|folder| !folder.exists());
        for folder in Vec::from_iter(missing).into_iter().rev() {
            match fs::create_dir(folder) {
                // Another run may just have made it.
                Err(_) if folder.is_dir() => {}
                made => {
                    let folder = made.and_then(|()| fs::canonicalize(folder))?;
                    all.insert(folder.clone());
                    self.made.insert(folder);
                }
            }
        }
        Ok(())
    }

    /// Opens the file that will take a place, whose folder exists. None if there is one for it already.
    pub fn create(&mut self, place: &Path) -> io::Result<Option<File>> {
        let mut all = lock();
        let created = self.create_unlisted(place);
        all.extend(self.made.iter().cloned());
        all.extend(self.files.last().map(|(file, _)| file.clone()));
        created
    }

    fn create_unlisted(&mut self, place: &Path) -> io::Result<Option<File>> {
        let place = fs::canonicalize(place).or_else(|_| std::path::absolute(place))?;
        let hidden = self.hidden_in(place.parent().unwrap_or(&place))?;
        let path = hidden.join(place.file_name().unwrap_or_default());
        let file = match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(None),
            file => file?,
        };
        self.files.push((path, place));
        Ok(Some(file))
    }

    fn hidden_in(&mut self, folder: &Path) -> io::Result<PathBuf> {
        let folder = fs::canonicalize(folder)?;
        if let Some((_, hidden)) = self.hidden.iter().rfind(|(known, _)| *known == folder) {
            return Ok(hidden.clone());
        }
        // Made by hand, since a usual temporary folder names itself in errors.
        let mut builder = tempfile::Builder::new();
        let made = builder
            .prefix(".stepbook-")
            .disable_cleanup(true)
            .make_in(&folder, |path| fs::create_dir(path))?;
        let hidden = made.path().to_owned();
        self.made.insert(hidden.clone());
        self.hidden.push((folder, hidden.clone()));
        Ok(hidden)
    }

    /// Takes back the last file, which could not be written whole.
    pub fn withdraw_last(&mut self) {
        self.made.extend(
            self.files.pop().map(|(path, _)| path).inspect(|path| _ = fs::remove_file(path)),
        );
    }

    /// Puts every file in its place, with no signal between them. An error comes with the number
    /// of its file.
    pub fn commit(self) -> Result<(), (usize, io::Error)> {
        let _together = lock();
        let mut files = self.files.iter().enumerate();
        files.try_for_each(|(nth, (path, place))| {
            fs::rename(path, place).map_err(|error| (nth, error))
        })
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let mut all = lock();
        let own = self.made.iter().chain(self.files.iter().map(|(path, _)| path));
        remove(own.clone());
        own.for_each(|path| _ = all.remove(path));
    }
}

#[cfg(test)]
pub(super) fn listed_in(folder: &Path) -> Vec<PathBuf> {
    lock().iter().filter(|path| path.starts_with(folder)).cloned().collect()
}
