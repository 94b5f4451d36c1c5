//! A piece of a line that knows where it was typed, and the ways to cut one further.

use std::fmt;
use std::ops::{Bound, Deref, RangeBounds};

use lazy_regex::{Regex, regex};

use crate::source::span::Span;
use crate::source::spanned::SpannedString;
use crate::source::yaml::Node;

/// What spreadsheets put between cells.
pub(crate) const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// What parts words beside spaces.
const MARKS: [char; 11] = [',', ';', '|', '"', '\'', '[', ']', '(', ')', '{', '}'];

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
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

    pub fn span(self) -> Span {
        self.start..self.end
    }

    /// Other text in the same place, such as `.` for another mark of an empty cell.
    pub fn meaning(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let from = if let Bound::Included(from) = range.start_bound() { *from } else { 0 };
        let to = if let Bound::Excluded(to) = range.end_bound() { *to } else { self.len() };
        let text = &self.text[from..to];
        match self.len() == self.end - self.start {
            true => Self::new(text, self.start + from..self.start + to),
            false => self.meaning(text),
        }
    }

    /// The empty token that follows, which is the place of something missing.
    pub fn after(self) -> Self {
        Self::new("", self.end..self.end)
    }

    pub fn trim_by(self, is_padding: impl Fn(char) -> bool + Copy) -> Self {
        let kept = self.trim_end_matches(is_padding);
        self.slice(kept.len() - kept.trim_start_matches(is_padding).len()..kept.len())
    }

    pub fn trimmed(self) -> Self {
        self.trim_by(char::is_whitespace)
    }

    pub fn characters(self) -> Vec<Self> {
        let mut all = Vec::with_capacity(self.len());
        all.extend(self.char_indices().map(|(at, c)| self.slice(at..at + c.len_utf8())));
        all
    }

    /// The cells of a drawn row: its words if spaces part them, and otherwise its characters.
    pub fn marks(self) -> Vec<Self> {
        let row = self.trimmed();
        match row.contains(char::is_whitespace) {
            true => row.parts(char::is_whitespace).collect(),
            false => row.characters(),
        }
    }

    /// The parts between marks, without the empty ones.
    pub fn parts(
        self,
        is_mark: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        let (marks, mut from) = (self.text.match_indices(is_mark), 0);
        marks.chain([(self.len(), "")]).filter_map(move |(at, mark)| {
            let from = std::mem::replace(&mut from, at + mark.len());
            (from < at).then(|| self.slice(from..at))
        })
    }

    /// The words of a line, whether spaces part them, a spreadsheet or a programming language.
    pub fn words(self) -> Vec<Self> {
        let is_mark = |c: char| c.is_whitespace() || MARKS.contains(&c);
        let data = self
            .find('#')
            .filter(|at| self[..*at].ends_with(' ') && !self[..*at].trim().is_empty());
        self.slice(..data.unwrap_or(self.len())).parts(is_mark).collect()
    }

    /// The cells of a spreadsheet's line, without their padding and quotes. Spaces part cells in
    /// runs, and every other separator one by one. The `csv` crate forgets where a field was.
    pub fn cells(self, separator: char) -> Vec<Self> {
        let is_padding = |c: char| c.is_whitespace() && (c != separator || c == ' ');
        let (mut cells, mut rest) = (Vec::new(), self);
        loop {
            rest = rest.trim_by(is_padding);
            // Inside quotes, a quote is written twice.
            let mut quotes = rest.match_indices('"').skip(1).step_by(2).map(|(at, _)| at);
            let is_closing = |at: &usize| !rest[at + 1..].starts_with('"');
            let quoted = rest.starts_with('"').then(|| quotes.find(is_closing)).flatten();
            let from = quoted.unwrap_or(0);
            let end = rest[from..].find(separator).map_or(rest.len(), |at| from + at);
            let cell = rest.slice(..end).trimmed();
            let is_quoted = quoted.is_some_and(|at| at + 1 == cell.len());
            cells.push(if is_quoted { cell.slice(1..from).trimmed() } else { cell });
            if end == rest.len() {
                return cells;
            }
            rest = rest.slice(end + 1..);
        }
    }

    /// The groups of a pattern. One that takes no part in the match is empty.
    pub fn captures<const N: usize>(self, pattern: &Regex) -> Option<[Self; N]> {
        let groups = pattern.captures(self.text)?;
        let group = |at| groups.get(at + 1).map_or(self.after(), |found| self.slice(found.range()));
        Some(std::array::from_fn(group))
    }

    /// A count, also as a spreadsheet may spell it: `2.0`, `2,0`, `2.00E+00` or `'2`.
    pub fn number(self) -> Option<usize> {
        let text =
            Some(self.trim_start_matches('\'')).filter(|at| at.starts_with(char::is_numeric))?;
        let is_spelt = || regex!(r"^\d+([.,]\d+)?(E\+\d+)?$").is_match(text);
        let spelt = || is_spelt().then(|| text.replace(',', ".").parse::<f64>().ok())?;
        let number = text.parse::<u32>().ok().map(f64::from).or_else(spelt)?;
        (number <= u32::MAX.into() && f64::from(number as u32) == number).then_some(number as usize)
    }

    /// The sides in a line such as `4 5` or `4x5`, or twice the one of `4`.
    pub fn size(self) -> Option<[usize; 2]> {
        let words = (self.len() < 100).then(|| self.words())?.into_iter();
        let sides = words.flat_map(|word| word.parts(|c| "xX×".contains(c)));
        let side = |side: Self| side.number().filter(|n| *n < 100 && !side.starts_with('0'));
        match sides.map(side).collect::<Option<Vec<_>>>()?[..] {
            [side] if !self.contains(['x', 'X']) => Some([side; 2]),
            [first, second] => Some([first, second]),
            _ => None,
        }
    }

    /// The number that is all of a line.
    pub fn lone_number(self) -> Option<usize> {
        if let [word] = self.words()[..] { word.number() } else { None }
    }

    /// What was typed here, as our YAML would say it.
    pub fn node(self, text: impl Into<String>) -> Node {
        SpannedString::standing_for(text, self.span()).into()
    }

    pub fn list(self, items: impl IntoIterator<Item = Node>) -> Node {
        Node::list_of(items.into_iter().collect(), &self.span())
    }
}

/// The value that most items have, or of several the last.
pub(crate) fn commonest<T: PartialEq + Clone>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let items: Vec<_> = items.into_iter().take(64).collect();
    items.iter().max_by_key(|item| items.iter().filter(|other| other == item).count()).cloned()
}

/// `a` to `z`, then `aa`, `ab` and so on, as a spreadsheet names its columns.
pub(crate) fn column_name(index: usize) -> String {
    let before = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token(text: &str) -> Token<'_> {
        Token::new(text, 0..text.len())
    }

    #[test]
    fn empty_and_quoted_cells_are_kept_with_their_places() {
        let cells = token(";a ; \"b;\"\"c\" ;").cells(';');
        let cells: Vec<_> = cells.iter().map(|cell| (cell.text, cell.start)).collect();
        assert_eq!(cells, [("", 0), ("a", 1), ("b;\"\"c", 6), ("", 14)]);
        assert_eq!((token("\t\t").cells('\t').len(), token("  a   b ").cells(' ').len()), (3, 2));
    }

    #[test]
    fn only_whole_numbers_count() {
        let read = ["2", "2.0", "2,00", "2.0E+00", "2.5", "-2", "2e0", "NaN", "2.", ""]
            .map(|text| token(text).number());
        assert_eq!(read[..4], [Some(2); 4]);
        assert_eq!(read[4..], [None; 6]);
    }
}
