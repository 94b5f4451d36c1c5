//! Large tables kept on disk between runs. Whatever goes wrong here costs time only.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use crate::search::TableCache;

/// Starts every file, and holds the version of its layout: this line, the table's name and a
/// line break, the table, and its CRC-32.
const SIGNATURE: &str = "stepbook table 1\n";

pub(crate) struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }
}

impl TableCache for Cache {
    fn has(&self, name: &str) -> bool {
        self.folder.join(name).is_file()
    }

    /// Fills the table. That counts only if its file is whole, of this version and of this size.
    fn load(&self, name: &str, table: &mut [u8]) -> Option<()> {
        let mut file = self.has(name).then(|| File::open(self.folder.join(name)))?.ok()?;
        let heading = heading(name);
        let (mut found, mut checksum) = (vec![0; heading.len()], [0; 4]);
        file.read_exact(&mut found).ok().filter(|()| found == heading.as_bytes())?;
        file.read_exact(table).and_then(|()| file.read_exact(&mut checksum)).ok()?;
        (checksum == crc32fast::hash(table).to_le_bytes()).then_some(())
    }

    /// The file appears in one step, so two runs at once can only replace it by an equal one.
    fn save(&self, name: &str, table: &[u8]) {
        let write = || -> io::Result<()> {
            fs::create_dir_all(&self.folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            for part in [heading(name).as_bytes(), table, &crc32fast::hash(table).to_le_bytes()] {
                file.write_all(part)?;
            }
            file.persist(self.folder.join(name))?;
            Ok(())
        };
        // The next run builds the table again.
        let _ = write();
    }
}

fn heading(name: &str) -> String {
    format!("{SIGNATURE}{name}\n")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::host::computer::machine;
    use crate::search::{Budget, Monitor};

    /// One run's table, and whether it had to be built.
    fn run(folder: &Path) -> (Vec<u8>, bool) {
        let mut was_built = false;
        let table = Budget::new(100, machine(1, Some(folder)), Monitor::default()).cached_table(
            "name",
            3,
            |table| {
                was_built = true;
                table.copy_from_slice(&[1, 2, 3]);
                Some(())
            },
        );
        (table.unwrap().to_vec(), was_built)
    }

    #[test]
    fn a_table_is_built_once_and_again_after_any_damage() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, file) = (folder.path(), folder.path().join("name"));
        assert_eq!([run(folder), run(folder)], [(vec![1, 2, 3], true), (vec![1, 2, 3], false)]);
        let sound = fs::read(&file).unwrap();
        for place in 0..sound.len() {
            let mut flipped = sound.clone();
            flipped[place] ^= 1;
            for damaged in [&flipped[..], &sound[..place]] {
                fs::write(&file, damaged).unwrap();
                assert_eq!(run(folder), (vec![1, 2, 3], true));
                assert_eq!(fs::read(&file).unwrap(), sound);
            }
        }
    }

    #[test]
    fn an_unwritable_cache_still_gives_the_table() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(run(not_a_folder.path()), (vec![1, 2, 3], true));
    }

    #[test]
    fn runs_at_once_leave_one_sound_file() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert_eq!(run(folder.path()).0, [1, 2, 3]));
            }
        });
        assert_eq!(
            (fs::read_dir(folder.path()).unwrap().count(), run(folder.path()).1),
            (1, false)
        );
    }
}
