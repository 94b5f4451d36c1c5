//! Atomic replacement of several files at once, by writing them aside and then renaming them.
//!
//! A new file is first *staged*: it is written to a hidden *staging folder* beside its
//! *destination*. A *commit* then renames each staged file to its destination. It keeps a *backup*
//! of what it replaces, so that it can roll everything back if one rename fails.
//!
//! A staged file has the same name as its destination. So the file system itself tells when it
//! takes two names for one, as it does with `A` and `a` on Windows and macOS.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::temporary_paths;

/// Files on their way to their destinations. Dropping it removes those that are not committed, and
/// the folders that were made for them.
#[derive(Debug, Default)]
pub(super) struct Staging {
    /// What to remove on drop beside the staged files: new folders, backups and discarded files. A
    /// folder that holds a committed file is not empty, and so it stays.
    to_clean_up: BTreeSet<PathBuf>,
    folders: Vec<StagingFolder>,
    files: Vec<StagedFile>,
}

#[derive(Debug)]
struct StagingFolder {
    path: PathBuf,
    /// The canonical path of the folder that holds it, and that its files are meant for.
    parent: PathBuf,
}

#[derive(Debug)]
struct StagedFile {
    path: PathBuf,
    destination: PathBuf,
}

/// One step of a commit.
struct Change {
    destination: PathBuf,
    /// The staged file to move there. With none, the file at the destination is removed.
    staged: Option<PathBuf>,
}

/// How to take a [`Change`] back.
enum Undo {
    /// Remove a file that was put where there was none.
    Remove(PathBuf),
    /// Move a backup to where it came from.
    Restore { backup: PathBuf, destination: PathBuf },
}

/// Why a commit has failed.
pub(super) struct CommitError {
    /// The index of the file at fault, among the staged files followed by the stale ones.
    pub index: usize,
    pub source: io::Error,
}

impl Staging {
    /// Makes the missing folders on the way to a destination.
    ///
    /// Call this before looking at what the destination holds. A path such as `new/../a.pdf` seems
    /// to name nothing until the folder `new` exists.
    pub fn make_folders(&mut self, destination: &Path) -> io::Result<()> {
        let destination = std::path::absolute(destination)?;
        let mut registry = temporary_paths::lock();

        let ancestors = destination.ancestors().skip(1);
        let missing: Vec<_> = ancestors.take_while(|folder| !folder.exists()).collect();
        for folder in missing.into_iter().rev() {
            if let Err(error) = fs::create_dir(folder) {
                // Another run may just have made it.
                if folder.is_dir() {
                    continue;
                }
                return Err(error);
            }
            let folder = fs::canonicalize(folder)?;
            registry.insert(folder.clone());
            self.to_clean_up.insert(folder);
        }
        Ok(())
    }

    /// Creates the staged file for a destination whose folder exists. Returns `None` if that
    /// destination has a staged file already.
    pub fn create(&mut self, destination: &Path) -> io::Result<Option<File>> {
        let mut registry = temporary_paths::lock();
        let created = self.create_unregistered(destination);

        // A staging folder may have been made even if the file was not.
        registry.extend(self.to_clean_up.iter().cloned());
        if let Some(file) = self.files.last() {
            registry.insert(file.path.clone());
        }
        created
    }

    fn create_unregistered(&mut self, destination: &Path) -> io::Result<Option<File>> {
        // If the destination is a symbolic link to a file, that file is replaced and the link
        // stays.
        let destination =
            fs::canonicalize(destination).or_else(|_| std::path::absolute(destination))?;
        let folder = self.staging_folder_in(destination.parent().unwrap_or(&destination))?;
        let path = folder.join(destination.file_name().unwrap_or_default());

        match File::create_new(&path) {
            Ok(file) => {
                self.files.push(StagedFile { path, destination });
                Ok(Some(file))
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The path of the staging folder within `parent`. It is made when it is first asked for.
    fn staging_folder_in(&mut self, parent: &Path) -> io::Result<PathBuf> {
        let parent = fs::canonicalize(parent)?;
        if let Some(known) = self.folders.iter().rfind(|folder| folder.parent == parent) {
            return Ok(known.path.clone());
        }

        // `tempdir_in` would put the random name into its errors, which the user gets to see.
        let mut builder = tempfile::Builder::new();
        builder.prefix(".stepbook-").disable_cleanup(true);
        let made = builder.make_in(&parent, |path| fs::create_dir(path))?;

        let path = made.path().to_owned();
        self.to_clean_up.insert(path.clone());
        self.folders.push(StagingFolder { path: path.clone(), parent });
        Ok(path)
    }

    /// Discards the file that was created last, because it could not be written whole.
    pub fn discard_last(&mut self) {
        if let Some(file) = self.files.pop() {
            let _ = fs::remove_file(&file.path);
            self.to_clean_up.insert(file.path);
        }
    }

    /// Moves every staged file to its destination, and then removes the `stale` files. If the
    /// system refuses any of that, all is put back as it was.
    pub fn commit(mut self, stale: &[PathBuf]) -> Result<(), CommitError> {
        self.commit_and_register(stale)
    }

    /// Commits, and registers the backups. An interrupt may come before this `Staging` is dropped,
    /// and must then remove them too.
    fn commit_and_register(&mut self, stale: &[PathBuf]) -> Result<(), CommitError> {
        // An interrupt waits for this lock, and so cannot end the program half-way through.
        let mut registry = temporary_paths::lock();
        let outcome = self.apply_all(stale);
        registry.extend(self.to_clean_up.iter().cloned());
        outcome
    }

    fn apply_all(&mut self, stale: &[PathBuf]) -> Result<(), CommitError> {
        let changes = self.changes(stale);
        let mut undo_log = Vec::new();
        for (index, change) in changes.iter().enumerate() {
            let applied = if index + 1 == changes.len() {
                apply_last(change)
            } else {
                self.apply_reversibly(change, &mut undo_log)
            };
            if let Err(source) = applied {
                self.roll_back(undo_log);
                return Err(CommitError { index, source });
            }
        }
        Ok(())
    }

    fn changes(&self, stale: &[PathBuf]) -> Vec<Change> {
        let mut changes = Vec::new();
        for StagedFile { path, destination } in &self.files {
            changes.push(Change { destination: destination.clone(), staged: Some(path.clone()) });
        }
        for path in stale {
            changes.push(Change { destination: path.clone(), staged: None });
        }
        changes
    }

    /// Applies a change, and adds to `undo_log` how to take it back.
    fn apply_reversibly(&mut self, change: &Change, undo_log: &mut Vec<Undo>) -> io::Result<()> {
        let Change { destination, staged } = change;
        let has_old_file = holds_file(destination);
        if has_old_file {
            let backup = self.back_up(change)?;
            undo_log.push(Undo::Restore { backup, destination: destination.clone() });
        }

        // A file that is only to be removed has been moved to its backup by now.
        let Some(staged) = staged else { return Ok(()) };
        fs::rename(staged, destination)?;
        if !has_old_file {
            undo_log.push(Undo::Remove(destination.clone()));
        }
        Ok(())
    }

    /// Backs up the file at a change's destination in the staging folder, and returns the backup.
    ///
    /// A file that is to be replaced gets a hard link, so that its path is never empty. It is moved
    /// instead if the file system has no links, and so is a file that is to be removed.
    fn back_up(&mut self, change: &Change) -> io::Result<PathBuf> {
        let original = &change.destination;
        let absolute = std::path::absolute(original)?;
        let folder = self.staging_folder_in(absolute.parent().unwrap_or(original))?;

        // The numbers start above those of earlier backups, so the first name is usually free.
        let numbers = self.to_clean_up.len()..;
        let mut names = numbers.map(|number| folder.join(format!(".old-{number}")));
        let backup = names.find(|name| !name.exists()).expect("there is no end of names");

        let is_linked = change.staged.is_some() && fs::hard_link(original, &backup).is_ok();
        if !is_linked {
            fs::rename(original, &backup)?;
        }
        self.to_clean_up.insert(backup.clone());
        Ok(backup)
    }

    fn roll_back(&mut self, undo_log: Vec<Undo>) {
        for undo in undo_log.into_iter().rev() {
            match undo {
                Undo::Remove(path) => {
                    let _ = fs::remove_file(path);
                }
                Undo::Restore { backup, destination } => self.restore(&backup, &destination),
            }
        }
    }

    fn restore(&mut self, backup: &Path, destination: &Path) {
        let was_never_replaced = same_file::is_same_file(backup, destination).unwrap_or(false);
        if was_never_replaced {
            return;
        }
        if fs::rename(backup, destination).is_err() {
            // The backup is now the only copy of the old file, so it stays in the staging folder.
            self.to_clean_up.remove(backup);
        }
    }
}

/// Applies the last change of a commit. Nothing can fail after it, so it needs no backup.
fn apply_last(change: &Change) -> io::Result<()> {
    let has_old_file = holds_file(&change.destination);
    match &change.staged {
        Some(staged) => fs::rename(staged, &change.destination),
        None if has_old_file => fs::remove_file(&change.destination),
        None => Ok(()),
    }
}

/// Whether anything other than a folder is at a path. A symbolic link counts, wherever it leads.
fn holds_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| !found.is_dir())
}

impl Drop for Staging {
    fn drop(&mut self) {
        let mut registry = temporary_paths::lock();
        let staged = self.files.iter().map(|file| &file.path);
        let paths = self.to_clean_up.iter().chain(staged);

        temporary_paths::remove(paths.clone());
        for path in paths {
            registry.remove(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupt_right_after_a_commit_would_remove_the_backups() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = fs::canonicalize(scratch.path()).unwrap();
        let mut staging = Staging::default();
        for name in ["book.pdf", "cover.pdf"] {
            fs::write(folder.join(name), "old").unwrap();
            staging.create(&folder.join(name)).unwrap();
        }
        assert!(staging.commit_and_register(&[]).is_ok());

        temporary_paths::remove(temporary_paths::registered_in(&folder).iter());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
