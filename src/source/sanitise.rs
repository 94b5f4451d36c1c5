//! Making a user's text safe to quote.

/// Text on one line, with nothing in it that a terminal or a file format would obey.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}');
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
