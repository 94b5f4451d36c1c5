//! Large tables kept on disk between runs. Whatever goes wrong here costs time only.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use super::unfinished::Staging;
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

    fn stage(&self, name: &str, parts: &[&[u8]]) -> Option<Staging> {
        let (mut staging, place) = (Staging::default(), self.folder.join(name));
        let mut file =
            staging.make_folders(&place).and_then(|()| staging.create(&place)).ok()??;
        parts.iter().try_for_each(|part| file.write_all(part)).ok().map(|()| staging)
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
        let checksum = crc32fast::hash(table).to_le_bytes();
        // If this fails, the next run builds the table again.
        let staged = self.stage(name, &[heading(name).as_bytes(), table, &checksum]);
        let _ = staged.map(|staged| staged.commit(&[]));
    }
}

fn heading(name: &str) -> String {
    format!("{SIGNATURE}{name}\n")
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::host::computer::machine;
    use crate::host::unfinished::listed_in;
    use crate::search::{Budget, Monitor};

    #[test]
    fn a_signal_can_remove_a_table_that_is_not_yet_in_its_place() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let staging = Cache::new(root.join("cache")).stage("a", &[b"half"]).unwrap();
        let [made, hidden, file] = listed_in(&root).try_into().unwrap();
        assert_eq!((made, hidden.join("a")), (root.join("cache"), file.clone()));
        assert_eq!(fs::read(file).unwrap(), b"half");
        drop(staging);
        assert_eq!((listed_in(&root).len(), fs::read_dir(&root).unwrap().count()), (0, 0));
    }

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
