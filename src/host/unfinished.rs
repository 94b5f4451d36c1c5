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

    /// Puts every file in its place and removes the `stale` ones, with no signal between them. If
    /// the system refuses any of that, all is put back as it was. An error comes with the number of
    /// its file, and the stale ones count after the new ones.
    pub fn commit(mut self, stale: &[PathBuf]) -> Result<(), (usize, io::Error)> {
        let _together = lock();
        let new = self.files.iter().map(|(path, place)| (Some(path.clone()), place.clone()));
        let changes: Vec<_> = new.chain(stale.iter().map(|place| (None, place.clone()))).collect();
        let mut done = Vec::new();
        for (nth, (path, place)) in changes.iter().enumerate() {
            // Nothing can fail after the last change, so that needs no way back.
            let is_last = nth + 1 == changes.len();
            if let Err(error) = self.change(path.as_deref(), place, is_last, &mut done) {
                self.undo(done);
                return Err((nth, error));
            }
        }
        Ok(())
    }

    /// Puts a file in a place, or with none empties the place, and adds to `done` how to undo that.
    fn change(
        &mut self,
        new: Option<&Path>,
        place: &Path,
        is_last: bool,
        done: &mut Vec<Change>,
    ) -> io::Result<()> {
        let has_old = place.symlink_metadata().is_ok_and(|old| !old.is_dir());
        if has_old && !is_last {
            let old = self.set_aside(place, new.is_some())?;
            done.push(Change { place: place.to_owned(), old: Some(old) });
        }
        match new {
            Some(new) => fs::rename(new, place)?,
            None if has_old && is_last => fs::remove_file(place)?,
            None => {}
        }
        if !has_old && new.is_some() {
            done.push(Change { place: place.to_owned(), old: None });
        }
        Ok(())
    }

    /// Gives a file a second name in the hidden folder. If it `stays`, it keeps its own too where
    /// the file system has links, so that its place is never empty.
    fn set_aside(&mut self, place: &Path, stays: bool) -> io::Result<PathBuf> {
        let hidden = self.hidden_in(std::path::absolute(place)?.parent().unwrap_or(place))?;
        let mut names = (self.made.len()..).map(|number| hidden.join(format!(".old-{number}")));
        let old = names.find(|name| !name.exists()).expect("there is no end of names");
        if !(stays && fs::hard_link(place, &old).is_ok()) {
            fs::rename(place, &old)?;
        }
        self.made.insert(old.clone());
        Ok(old)
    }

    fn undo(&mut self, done: Vec<Change>) {
        for Change { place, old } in done.into_iter().rev() {
            let Some(old) = old else {
                let _ = fs::remove_file(place);
                continue;
            };
            // An old file that cannot go back stays in the hidden folder, and so is not lost.
            let is_in_place = same_file::is_same_file(&old, &place).unwrap_or(false);
            if !is_in_place && fs::rename(&old, place).is_err() {
                self.made.remove(&old);
            }
        }
    }
}

/// A place that has been changed, and where the file lies that it held before.
struct Change {
    place: PathBuf,
    old: Option<PathBuf>,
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
