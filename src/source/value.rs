//! Single values, such as a flag takes.

use std::ops::RangeInclusive;

/// Why a text is not the paper, length, range or name that it should be.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadValue(pub(crate) String);

/// The numbers of `7`, `3..9`, `3..` or `..9`, where an open end is 0 or `most`. None for any
/// other text.
pub(crate) fn number_range(text: &str, most: u64) -> Result<Option<RangeInclusive<u64>>, BadValue> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| match end.trim() {
        "" if text.contains("..") => Some(open),
        end => end.parse().ok().filter(|number| *number <= most),
    };
    match end(first, 0).zip(end(last, most)) {
        Some((low, high)) if low > high => {
            Err(BadValue(format!("the range {text} runs backwards; write {last}..{first}")))
        }
        ends => Ok(ends.map(|(low, high)| low..=high)),
    }
}
