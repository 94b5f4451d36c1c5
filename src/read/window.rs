//! A sliding window over the lines of a text, which lets a file of any length be streamed.
//!
//! The window holds the lines as they were before they were pasted anywhere (see
//! [`pasted::plain`]). A line's *index* counts from 0 within the window, whereas its *number*
//! counts from 1 within the file.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::source::prose::{is_blank, is_comment};
use crate::source::{InputError, LARGEST_YAML, Lines, Source, Token, pasted};

/// The most bytes in a line.
const LONGEST_LINE: usize = 64 * 1024;

/// How many lines the window holds, unless one level takes more.
const USUAL_LINES: usize = 512;

/// With so many lines the window counts as full, as it does with [`LARGEST_YAML`] bytes.
const MOST_LINES: usize = 1 << 20;

/// How many lines a grammar may look past the end of a level.
const LOOKAHEAD: usize = 128;

/// The line breaks of word processors: vertical tab, form feed, next line, and Unicode's line and
/// paragraph separators.
const OTHER_LINE_BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The stand-in for a line that cannot be read. No grammar takes it for a title and passes over it.
const UNREADABLE: &str = "????????????????????????";

/// A file of text, or one sheet of a workbook.
pub(super) struct InputText {
    pub lines: Lines,
    /// The question about a sheet as a whole, which holds for each of its levels.
    pub question: Option<InputError>,
}

/// Why a line of the file cannot be read.
pub(super) struct UnreadableLine {
    pub error: InputError,
    /// Whether the rest of the file is lost too.
    pub ends_file: bool,
}

pub(super) struct Window {
    /// The lines that have not yet entered the window.
    rest: Lines,
    /// The question about a sheet as a whole, which holds for each of its levels.
    pub question: Option<InputError>,
    /// The lines in the window, each with a line break after it.
    source: Source,
    /// The original text of each line that was changed on entering, by its number. Titles and
    /// comments are taken from here, so that they keep their typography.
    originals: BTreeMap<usize, String>,
    /// The lines that cannot be read, by their numbers.
    unreadable: BTreeMap<usize, UnreadableLine>,
    /// Whether the window has reached the end of the text.
    pub is_at_end: bool,
}

impl Window {
    /// Makes an empty window at the start of a text.
    pub fn new(text: InputText) -> Self {
        Self {
            source: Source::new(text.lines.name(), 1, String::new()),
            rest: text.lines,
            question: text.question,
            originals: BTreeMap::new(),
            unreadable: BTreeMap::new(),
            is_at_end: false,
        }
    }

    fn line_count(&self) -> usize {
        // The last line break starts a line that is not one of the file's.
        self.source.line_starts.len() - 1
    }

    /// Drops the first `count` lines, and fills the window again. It takes in at least as many
    /// lines as are left, so a long level needs only a logarithmic number of attempts.
    pub fn advance(&mut self, count: usize) {
        let first_number = self.source.first_line + count;
        let kept = self.line_count() - count;
        let mut text = self.source.text[self.source.line_starts[count]..].to_owned();
        self.originals = self.originals.split_off(&first_number);
        self.unreadable = self.unreadable.split_off(&first_number);

        let end_number = first_number + USUAL_LINES.max(2 * kept);
        let mut number = first_number + kept;
        while number < end_number && text.len() < LARGEST_YAML && !self.is_at_end {
            match self.next_line(number) {
                Some(Ok(line)) => number += self.append(&line, number, &mut text),
                Some(Err(unreadable)) => {
                    self.unreadable.insert(number, unreadable);
                    text.extend([UNREADABLE, "\n"]);
                    number += 1;
                }
                None => self.is_at_end = true,
            }
        }
        self.source = Source::new(self.rest.name(), first_number, text);
    }

    /// Takes the next line of the file, which has this number.
    fn next_line(&mut self, number: usize) -> Option<Result<String, UnreadableLine>> {
        Some(match self.rest.next()? {
            Ok(line) if line.len() <= LONGEST_LINE => Ok(line),
            Ok(_) => {
                let cause = "this line is longer than 64 KiB, which is the limit";
                let error = InputError::on_line(self.rest.name(), number, cause)
                    .with_help("give each row, or each level, a line of its own");
                Err(UnreadableLine { error, ends_file: false })
            }
            Err(error) => Err(UnreadableLine { error, ends_file: true }),
        })
    }

    /// Appends a line of the file to `text`, and returns how many lines that made. It makes several
    /// if it holds the line breaks of a word processor.
    fn append(&mut self, line: &str, number: usize, text: &mut String) -> usize {
        // Most lines are printable ASCII, and this test is quicker than a search for the breaks.
        let is_printable_ascii = line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let most_parts = if is_printable_ascii { 1 } else { usize::MAX };

        let mut count = 0;
        for original in line.splitn(most_parts, OTHER_LINE_BREAKS) {
            let plain = pasted::plain(original);
            if plain != original {
                self.originals.insert(number + count, pasted::with_plain_spaces(original));
            }
            text.extend([&plain, "\n"]);
            count += 1;
        }
        count
    }

    pub fn view(&self) -> View<'_> {
        let line = |index| {
            let span = self.source.line_span(index);
            Token::new(&self.source.text[span.clone()], span)
        };
        View { window: self, lines: (0..self.line_count()).map(line).collect() }
    }
}

/// The lines that a window holds at one time, as tokens.
pub(super) struct View<'a> {
    pub window: &'a Window,
    pub lines: Vec<Token<'a>>,
}

impl<'a> View<'a> {
    /// The text in which the spans of the lines lie.
    pub fn source(&self) -> &'a Source {
        &self.window.source
    }

    /// Whether the result of a search is final, given the indices of the lines that it went
    /// through. It is if more lines could make no difference, or if the window has no room for
    /// more.
    pub fn is_final(&self, searched: Range<usize>) -> bool {
        let has_lookahead = searched.end + LOOKAHEAD <= self.lines.len();
        let is_full = self.source().text.len() >= LARGEST_YAML || self.lines.len() >= MOST_LINES;
        self.window.is_at_end || has_lookahead || (searched.start == 0 && is_full)
    }

    /// The first unreadable line among those with these indices.
    pub fn first_unreadable(&self, indices: Range<usize>) -> Option<&'a UnreadableLine> {
        let first_number = self.source().first_line;
        let numbers = first_number + indices.start..first_number + indices.end;
        let (_, unreadable) = self.window.unreadable.range(numbers).next()?;
        Some(unreadable)
    }

    /// The index of the first line at or after `from` that is not blank, or else the number of
    /// lines.
    pub fn next_non_blank(&self, from: usize) -> usize {
        from + self.lines[from..].iter().take_while(|line| is_blank(line)).count()
    }

    /// The index of the first line at or after `from` that is neither blank nor a comment, or else
    /// the number of lines.
    pub fn next_content(&self, from: usize) -> usize {
        let is_filler = |line: &&Token| is_blank(line) || is_comment(**line);
        from + self.lines[from..].iter().take_while(is_filler).count()
    }

    /// Gives a whole line of words its original typography back. A part of a line stays as it is.
    ///
    /// `row` is a row of the same level. A `>` before the words counts as quoting, and is left out,
    /// only if that row was quoted too.
    pub fn as_typed(&self, line: Token<'a>, row: Token) -> Token<'a> {
        let source = self.source();
        let is_whole_line = source.line_span(source.line_of(line.span().start)) == line.span();
        let Some(original) = self.original(line).filter(|_| is_whole_line) else { return line };

        let is_quoted = self.original(row).is_some_and(|row| pasted::unquoted(row) != row);
        let original = if is_quoted { pasted::unquoted(original) } else { original };
        line.meaning(pasted::unfenced(original))
    }

    /// The original text of the line in which a token lies, if that line was changed.
    fn original(&self, token: Token) -> Option<&'a str> {
        let number = self.source().line_number(token.span().start);
        self.window.originals.get(&number).map(String::as_str)
    }
}
