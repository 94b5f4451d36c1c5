//! Keeps the large tables of searches on disk between runs.
//!
//! Each table has a file of its own name, which holds a header, the table's bytes, and their CRC-32
//! in little-endian order. No error is reported here, since a table that cannot be loaded or saved
//! is simply built again.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use super::staging::Staging;
use crate::search::TableCache;

/// The first line of every file. Its number is the version of the file's layout.
const SIGNATURE: &str = "stepbook table 1\n";

/// A folder of tables. It is made when the first table is saved.
pub(crate) struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Writes `parts` one after another to a staged file, which is still to be committed.
    fn stage(&self, name: &str, parts: &[&[u8]]) -> Option<Staging> {
        let destination = self.folder.join(name);
        let mut staging = Staging::default();
        staging.make_folders(&destination).ok()?;

        let mut file = staging.create(&destination).ok().flatten()?;
        for part in parts {
            file.write_all(part).ok()?;
        }
        Some(staging)
    }
}

impl TableCache for Cache {
    fn has(&self, name: &str) -> bool {
        self.folder.join(name).is_file()
    }

    fn load(&self, name: &str, table: &mut [u8]) -> Option<()> {
        if !self.has(name) {
            return None;
        }
        let mut file = File::open(self.folder.join(name)).ok()?;

        let expected_header = header(name);
        let mut found_header = vec![0; expected_header.len()];
        file.read_exact(&mut found_header).ok()?;
        if found_header != expected_header.as_bytes() {
            return None;
        }

        let mut found_checksum = [0; 4];
        file.read_exact(table).ok()?;
        file.read_exact(&mut found_checksum).ok()?;
        (found_checksum == checksum(table)).then_some(())
    }

    /// The file appears in one step, so two runs at once can only replace it by an equal one.
    fn save(&self, name: &str, table: &[u8]) {
        let header = header(name);
        if let Some(staging) = self.stage(name, &[header.as_bytes(), table, &checksum(table)]) {
            let _ = staging.commit(&[]);
        }
    }
}

fn header(name: &str) -> String {
    format!("{SIGNATURE}{name}\n")
}

fn checksum(table: &[u8]) -> [u8; 4] {
    crc32fast::hash(table).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::host::computer::machine;
    use crate::host::temporary_paths::registered_in;
    use crate::search::{Budget, Monitor};

    const TABLE: [u8; 3] = [1, 2, 3];

    #[derive(Debug, PartialEq)]
    enum Origin {
        Built,
        Loaded,
    }

    /// Gets the table as a new run would, checks its bytes, and tells where it came from.
    fn run(folder: &Path) -> Origin {
        let mut origin = Origin::Loaded;
        let budget = Budget::new(100, machine(1, Some(folder)), Monitor::default());
        let table = budget.cached_table("name", TABLE.len(), |table| {
            origin = Origin::Built;
            table.copy_from_slice(&TABLE);
            Some(())
        });
        assert_eq!(table.unwrap().to_vec(), TABLE);
        origin
    }

    #[test]
    fn a_signal_can_remove_a_table_that_is_not_yet_in_its_place() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let staging = Cache::new(root.join("cache")).stage("a", &[b"half"]).unwrap();

        let [cache_folder, staging_folder, file] = registered_in(&root).try_into().unwrap();
        assert_eq!(cache_folder, root.join("cache"));
        assert_eq!(file, staging_folder.join("a"));
        assert_eq!(fs::read(file).unwrap(), b"half");

        drop(staging);
        assert!(registered_in(&root).is_empty());
        assert_eq!(fs::read_dir(&root).unwrap().count(), 0);
    }

    #[test]
    fn a_table_is_built_once_and_again_after_any_damage() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(run(folder.path()), Origin::Built);
        assert_eq!(run(folder.path()), Origin::Loaded);

        let file = folder.path().join("name");
        let sound = fs::read(&file).unwrap();
        for offset in 0..sound.len() {
            let mut flipped = sound.clone();
            flipped[offset] ^= 1;
            let truncated = sound[..offset].to_vec();
            for damaged in [flipped, truncated] {
                fs::write(&file, damaged).unwrap();
                assert_eq!(run(folder.path()), Origin::Built);
                assert_eq!(fs::read(&file).unwrap(), sound);
            }
        }
    }

    #[test]
    fn an_unwritable_cache_still_gives_the_table() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(run(not_a_folder.path()), Origin::Built);
    }

    #[test]
    fn runs_at_once_leave_one_sound_file() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| run(folder.path()));
            }
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(run(folder.path()), Origin::Loaded);
    }
}
