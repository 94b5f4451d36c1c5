//! Makes a user's text safe to quote in a message or in a file.

const LINE_SEPARATOR: char = '\u{2028}';
const PARAGRAPH_SEPARATOR: char = '\u{2029}';

/// The two code points above the control characters that XML forbids.
const NONCHARACTERS: [char; 2] = ['\u{fffe}', '\u{ffff}'];

/// Puts a text on one line, with nothing in it that a terminal or a file format would obey.
///
/// Each run of spaces, line breaks and control characters becomes one space, or is dropped if it
/// stands at an end.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap =
        |c: char| c.is_control() || matches!(c, ' ' | LINE_SEPARATOR | PARAGRAPH_SEPARATOR);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace(NONCHARACTERS, "\u{fffd}")
}
