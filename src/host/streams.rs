//! Output paths that must be written to and cannot be replaced by a new file. Such a *stream* is a
//! device, a pipe, or an open file descriptor such as `/dev/stdout`.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The most paths that are looked at along a chain of symbolic links, which may be a loop.
const MOST_LINKS: usize = 40;

/// The file descriptor of standard output.
const STDOUT: u32 = 1;
/// The file descriptor of standard error.
const STDERR: u32 = 2;

/// Opens the stream at a path. Returns `None` if the path names a plain file or nothing, and fails
/// if it names a folder.
pub(super) fn open(path: &Path) -> io::Result<Option<Box<dyn Write>>> {
    let is_stream = match descriptor(path) {
        // Opened anew, these would not go on from where the shell's own writing has got to.
        Some(STDOUT) => return Ok(Some(Box::new(io::stdout()))),
        Some(STDERR) => return Ok(Some(Box::new(io::stderr()))),
        Some(_) => true,
        None => fs::metadata(path).is_ok_and(|found| !found.is_file()),
    };
    if !is_stream {
        return Ok(None);
    }
    let stream = OpenOptions::new().append(true).open(path)?;
    Ok(Some(Box::new(stream)))
}

/// The number of the file descriptor that a path names, such as 1 for `/dev/stdout` or `/dev/fd/1`.
///
/// Symbolic links are followed one at a time until one lies in `/dev/fd`. Resolving the whole path
/// would go on to the file that the descriptor is redirected to, and lose the number.
fn descriptor(path: &Path) -> Option<u32> {
    let descriptor_folder = fs::canonicalize("/dev/fd").ok()?;

    let start = std::path::absolute(path).ok();
    let chain = std::iter::successors(start, |link| link_target(link));
    for step in chain.take(MOST_LINKS) {
        let folder = step.parent().and_then(|folder| fs::canonicalize(folder).ok());
        if folder.as_ref() == Some(&descriptor_folder) {
            return step.file_name()?.to_str()?.parse().ok();
        }
    }
    None
}

/// The path that a symbolic link holds, or `None` if `link` is no link.
fn link_target(link: &Path) -> Option<PathBuf> {
    let folder = link.parent()?;
    Some(folder.join(fs::read_link(link).ok()?))
}
