//! Helpers for parsing a single value, such as a flag takes: the error for a bad one, and ranges of
//! numbers.

use std::ops::RangeInclusive;

/// Why a text is not the paper, length, range or name that it should be.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadValue(pub(crate) String);

/// Reads `7`, `3..9`, `3..` or `..9` as a range that includes both its ends. An open end is 0 or
/// `most`.
///
/// Returns `None` for any other text, and for a number above `most`. The only error is a range that
/// runs backwards.
pub(crate) fn number_range(text: &str, most: u64) -> Result<Option<RangeInclusive<u64>>, BadValue> {
    let number = |digits: &str| digits.trim().parse::<u64>().ok().filter(|number| *number <= most);
    let Some((first, last)) = text.split_once("..") else {
        return Ok(number(text).map(|only| only..=only));
    };

    let low = if first.trim().is_empty() { Some(0) } else { number(first) };
    let high = if last.trim().is_empty() { Some(most) } else { number(last) };
    let (Some(low), Some(high)) = (low, high) else { return Ok(None) };
    if low > high {
        return Err(BadValue(format!("the range {text} runs backwards; write {last}..{first}")));
    }
    Ok(Some(low..=high))
}

/// A range of lengths as users write it: `7`, `3..9` or `3..`.
pub(crate) fn range_text(range: &RangeInclusive<u32>) -> String {
    match (*range.start(), *range.end()) {
        (fewest, u32::MAX) => format!("{fewest}.."),
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest}..{most}"),
    }
}
