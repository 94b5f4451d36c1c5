//! The trait through which a template gets files, since this module may not touch the disk.

use crate::scene::{Face, Font};

/// Where the files that a template, a text or a book names come from.
pub(crate) trait AssetSource {
    /// Reads a file. Returns `None` if there is no such file, and the cause as an error if it
    /// cannot be read.
    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>>;

    /// Reads a file that must exist. The error is a whole message, which names the file.
    fn require(&mut self, name: &str) -> Result<Vec<u8>, String> {
        match self.file(name) {
            Some(Ok(bytes)) => Ok(bytes),
            Some(Err(cause)) => Err(format!("cannot read {}: {cause}", self.place(name))),
            None => Err(format!("there is no file {}", self.place(name))),
        }
    }

    /// What an error calls the file.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Whether a file is reached through a link that leads out of the folder `folder`.
    fn links_out_of(&self, _folder: &str, _name: &str) -> bool {
        false
    }

    /// The face of an installed family that is nearest to a weight and slant.
    fn family(&self, _name: &str, _font: Font) -> Option<Face> {
        None
    }
}

/// A caller's function that gives the bytes of a file by its name.
impl<F: FnMut(&str) -> Option<Vec<u8>>> AssetSource for F {
    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        self(name).map(Ok)
    }
}
