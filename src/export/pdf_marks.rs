//! Two entries in the information dictionary of our PDFs let a later run judge a file that it finds:
//! whether stepbook has written it, and which puzzles it is about.
//!
//! That dictionary is never compressed, so its entries can be found without parsing the file.

use super::stable_hash::stable_hash;
use crate::scene::Document;

/// The value of the entry `Producer`.
pub(super) const PRODUCER: &str = "stepbook";

/// The name of the entry that holds the [`puzzles_hash`].
pub(super) const PUZZLES: &str = "Puzzles";

/// A hash of the puzzles of a worksheet or its key. Other documents have none.
pub(super) fn puzzles_hash(document: &Document) -> Option<String> {
    let puzzles = document.puzzles.as_ref()?;
    Some(format!("{:016x}", stable_hash(puzzles.as_bytes())))
}

/// Whether these are the bytes of a PDF that names stepbook as its producer.
pub(crate) fn is_own_pdf(pdf: &[u8]) -> bool {
    contains(pdf, &format!("/Producer({PRODUCER})"))
}

/// Whether a PDF says that it is about other puzzles than a document is.
pub(crate) fn has_other_puzzles(pdf: &[u8], document: &Document) -> bool {
    let Some(hash) = puzzles_hash(document) else { return false };
    contains(pdf, &format!("/{PUZZLES}(")) && !contains(pdf, &format!("/{PUZZLES}({hash})"))
}

fn contains(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}
