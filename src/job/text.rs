//! Reading a user's own prose.

use std::fs::File;
use std::path::Path;

use crate::source::{InputError, Lines};

/// More than this would pass the limit on pages.
const LONGEST: usize = 16 << 20;

/// The text of a file, such as a book's introduction, in any encoding that a level file may have.
#[doc(hidden)]
pub fn read_text(path: impl AsRef<Path>) -> Result<String, InputError> {
    let (path, mut text) = (path.as_ref(), String::new());
    let file = File::open(path).map_err(|error| InputError::unreadable(path, &error))?;
    for line in Lines::new(&path.to_string_lossy(), file) {
        text += &(line? + "\n");
        if text.len() > LONGEST {
            return Err(InputError::whole(
                &path.to_string_lossy(),
                "is larger than 16 MiB, the limit for a text",
            ));
        }
    }
    Ok(text)
}
