//! Paths that must be written to and not replaced: devices, pipes and open descriptors.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Links are followed no further than this.
const MOST_LINKS: usize = 40;

/// Opens what a path names, unless that is a plain file or nothing. A folder fails here.
pub(super) fn open(path: &Path) -> Option<io::Result<Box<dyn Write>>> {
    let append = || Ok(Box::new(OpenOptions::new().append(true).open(path)?) as Box<dyn Write>);
    match descriptor(path) {
        // Opened anew, it would not go on where the shell's own writing has got to.
        Some(1) => Some(Ok(Box::new(io::stdout()))),
        Some(2) => Some(Ok(Box::new(io::stderr()))),
        Some(_) => Some(append()),
        None => fs::metadata(path).is_ok_and(|special| !special.is_file()).then(append),
    }
}

/// The 1 of `/dev/stdout` or `/dev/fd/1`, whatever file that is redirected to.
fn descriptor(path: &Path) -> Option<u32> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let mut chain = std::iter::successors(std::path::absolute(path).ok(), follow).take(MOST_LINKS);
    let is_listed = |path: &PathBuf| {
        path.parent().and_then(|folder| fs::canonicalize(folder).ok()).as_ref()
            == Some(&descriptors)
    };
    chain.find(is_listed)?.file_name()?.to_str()?.parse().ok()
}
