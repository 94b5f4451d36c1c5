//! A piece of a line that knows where it was typed, and the ways to cut it into smaller pieces.
//!
//! Grammars work on [`Token`]s in place of `&str`, so that an error can point at any word or cell.

use std::fmt;
use std::ops::{Bound, Deref, RangeBounds};

use lazy_regex::{Regex, regex};

use crate::source::span::Span;
use crate::source::spanned::SpannedString;
use crate::source::yaml::Node;

/// The characters that spreadsheets put between cells.
pub(crate) const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// The characters that part words, beside white space.
const PUNCTUATION: [char; 11] = [',', ';', '|', '"', '\'', '[', ']', '(', ')', '{', '}'];

/// The most bytes that a line with a size may have.
const LONGEST_SIZE_LINE: usize = 99;

/// The largest number that counts as a side in a size line.
const LARGEST_STATED_SIDE: usize = 99;

/// How many items [`commonest`] looks at. It compares each with each.
const SAMPLE_SIZE: usize = 64;

/// A text with its place in the source. It dereferences to `str`.
///
/// The text is usually what stands at that place, but see [`meaning`](Self::meaning).
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    // These are not a `Span`, since a range is not `Copy`.
    start: usize,
    end: usize,
}

impl Deref for Token<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)
    }
}

impl<'a> Token<'a> {
    pub fn new(text: &'a str, span: Span) -> Self {
        Self { text, start: span.start, end: span.end }
    }

    /// Makes a token of a whole text, so that the spans of its parts are offsets in that text.
    pub fn whole(text: &'a str) -> Self {
        Self::new(text, 0..text.len())
    }

    pub fn span(self) -> Span {
        self.start..self.end
    }

    /// Puts other text in the same place, such as `.` for another mark of an empty cell.
    pub fn meaning(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The part in a range of bytes, which must have the form `a..b`, `a..` or `..b`.
    ///
    /// If the text has been replaced by one of another length, its bytes have no places of their
    /// own, and the part keeps the whole span.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let from = if let Bound::Included(from) = range.start_bound() { *from } else { 0 };
        let to = if let Bound::Excluded(to) = range.end_bound() { *to } else { self.len() };
        let text = &self.text[from..to];

        if self.len() == self.end - self.start {
            Self::new(text, self.start + from..self.start + to)
        } else {
            self.meaning(text)
        }
    }

    /// The empty token that follows this one, which serves as the place of something missing.
    pub fn after(self) -> Self {
        Self::new("", self.end..self.end)
    }

    /// The token without the padding at both its ends.
    pub fn trim_by(self, is_padding: impl Fn(char) -> bool + Copy) -> Self {
        let up_to_end = self.trim_end_matches(is_padding);
        let start = up_to_end.len() - up_to_end.trim_start_matches(is_padding).len();
        self.slice(start..up_to_end.len())
    }

    /// The token without the white space at both its ends.
    pub fn trimmed(self) -> Self {
        self.trim_by(char::is_whitespace)
    }

    /// A token for each character.
    pub fn characters(self) -> Vec<Self> {
        let mut characters = Vec::with_capacity(self.len());
        for (offset, c) in self.char_indices() {
            characters.push(self.slice(offset..offset + c.len_utf8()));
        }
        characters
    }

    /// The cells of a drawn row: its words if spaces part them, and otherwise its characters.
    pub fn marks(self) -> Vec<Self> {
        let row = self.trimmed();
        if row.contains(char::is_whitespace) {
            row.parts(char::is_whitespace).collect()
        } else {
            row.characters()
        }
    }

    /// The parts between separators, without the empty ones.
    pub fn parts(
        self,
        is_separator: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        // The end of the text closes the last part, as a separator of no length.
        let separators = self.text.match_indices(is_separator).chain([(self.len(), "")]);
        let mut next_start = 0;
        separators.filter_map(move |(end, separator)| {
            let start = next_start;
            next_start = end + separator.len();
            (start < end).then(|| self.slice(start..end))
        })
    }

    /// The words of a line, whether spaces part them, or the punctuation of a spreadsheet or a
    /// programming language. `[1, 2] # top row` has the words `1` and `2`.
    pub fn words(self) -> Vec<Self> {
        let is_separator = |c: char| c.is_whitespace() || PUNCTUATION.contains(&c);
        self.without_trailing_comment().parts(is_separator).collect()
    }

    /// The line up to its first `#`, if that follows some data and a space.
    fn without_trailing_comment(self) -> Self {
        let Some(hash) = self.find('#') else { return self };
        let data = self.slice(..hash);
        if data.ends_with(' ') && !data.trim().is_empty() { data } else { self }
    }

    /// The cells of a line of CSV, without their padding and their quotes. Empty cells are kept,
    /// except that a run of spaces counts as one separator.
    ///
    /// The `csv` crate would not do, since it forgets where a field was.
    pub fn cells(self, separator: char) -> Vec<Self> {
        let is_padding = |c: char| c.is_whitespace() && (c != separator || c == ' ');
        let mut cells = Vec::new();
        let mut rest = self;
        loop {
            rest = rest.trim_by(is_padding);

            // A separator between quotes is a part of the cell.
            let closing_quote = closing_quote(&rest);
            let search_from = closing_quote.unwrap_or(0);
            let end = match rest[search_from..].find(separator) {
                Some(distance) => search_from + distance,
                None => rest.len(),
            };

            let cell = rest.slice(..end).trimmed();
            cells.push(match closing_quote {
                Some(quote) if quote + 1 == cell.len() => cell.slice(1..quote).trimmed(),
                _ => cell,
            });

            if end == rest.len() {
                return cells;
            }
            rest = rest.slice(end + 1..);
        }
    }

    /// The first `N` groups of a pattern, if it matches. A group that takes no part is empty.
    pub fn captures<const N: usize>(self, pattern: &Regex) -> Option<[Self; N]> {
        let groups = pattern.captures(self.text)?;
        Some(std::array::from_fn(|index| match groups.get(index + 1) {
            Some(group) => self.slice(group.range()),
            None => self.after(),
        }))
    }

    /// Reads a whole number that fits 32 bits, also as a spreadsheet may spell it: `2.0`, `2,0`,
    /// `2.00E+00` or `'2`.
    pub fn number(self) -> Option<usize> {
        let text = self.trim_start_matches('\'');
        if !text.starts_with(char::is_numeric) {
            return None;
        }
        if let Ok(number) = text.parse::<u32>() {
            return Some(number as usize);
        }

        if !regex!(r"^\d+([.,]\d+)?(E\+\d+)?$").is_match(text) {
            return None;
        }
        let number: f64 = text.replace(',', ".").parse().ok()?;
        let is_whole = number <= f64::from(u32::MAX) && f64::from(number as u32) == number;
        is_whole.then_some(number as usize)
    }

    /// Reads a size line such as `4 5` or `4x5`, and gives the sides in the order typed. A single
    /// number stands for a square.
    pub fn size(self) -> Option<[usize; 2]> {
        if self.len() > LONGEST_SIZE_LINE {
            return None;
        }

        let mut sides = Vec::new();
        for word in self.words() {
            for part in word.parts(|c| matches!(c, 'x' | 'X' | '×')) {
                let side = part.number()?;
                if side > LARGEST_STATED_SIDE || part.starts_with('0') {
                    return None;
                }
                sides.push(side);
            }
        }

        match sides[..] {
            [side] if !self.contains(['x', 'X']) => Some([side, side]),
            [first, second] => Some([first, second]),
            _ => None,
        }
    }

    /// Reads a line whose only word is a number.
    pub fn lone_number(self) -> Option<usize> {
        let [word] = self.words()[..] else { return None };
        word.number()
    }

    /// Makes a YAML text that stands for what was typed here.
    pub fn node(self, text: impl Into<String>) -> Node {
        SpannedString::standing_for(text, self.span()).into()
    }

    /// Makes a YAML list. It lies where its items do, or at this token if it has none.
    pub fn list(self, items: impl IntoIterator<Item = Node>) -> Node {
        Node::list_of(items.into_iter().collect(), &self.span())
    }
}

/// The offset of the quote that closes the one with which `text` starts, if there are both.
fn closing_quote(text: &str) -> Option<usize> {
    if !text.starts_with('"') {
        return None;
    }
    // A quote inside the cell is written twice, so only every second one can be the closing quote.
    let mut candidates = text.match_indices('"').skip(1).step_by(2).map(|(offset, _)| offset);
    candidates.find(|offset| !text[offset + 1..].starts_with('"'))
}

/// The mode of the first 64 items: the value that occurs most often. Of several such values, the
/// one that occurs last wins.
pub(crate) fn commonest<T: PartialEq + Clone>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let sample: Vec<_> = items.into_iter().take(SAMPLE_SIZE).collect();
    let occurrences = |item: &T| sample.iter().filter(|other| *other == item).count();
    sample.iter().max_by_key(|item| occurrences(item)).cloned()
}

/// The name of a spreadsheet's column, in lower case: `a` for 0, `z` for 25, then `aa`, `ab`, ….
pub(crate) fn column_name(index: usize) -> String {
    let mut name = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    name.push(char::from(b'a' + (index % 26) as u8));
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_and_quoted_cells_are_kept_with_their_places() {
        let cells = Token::whole(r#";a ; "b;""c" ;"#).cells(';');
        let cells: Vec<_> = cells.iter().map(|cell| (cell.text, cell.start)).collect();
        assert_eq!(cells, [("", 0), ("a", 1), (r#"b;""c"#, 6), ("", 14)]);

        assert_eq!(Token::whole("\t\t").cells('\t').len(), 3);
        assert_eq!(Token::whole("  a   b ").cells(' ').len(), 2);
    }

    #[test]
    fn only_whole_numbers_count() {
        for text in ["2", "2.0", "2,00", "2.0E+00"] {
            assert_eq!(Token::whole(text).number(), Some(2), "{text}");
        }
        for text in ["2.5", "-2", "2e0", "NaN", "2.", ""] {
            assert_eq!(Token::whole(text).number(), None, "{text}");
        }
    }
}
