//! A sliding window over the lines of a text, as they were before they were pasted anywhere.

use std::collections::BTreeMap;

use crate::source::prose::{is_blank, is_comment};
use crate::source::{InputError, LARGEST_YAML, Lines, Source, Token, pasted};

const LONGEST_LINE: usize = 64 * 1024;

/// So many lines are held at a time, unless one level takes more.
const BATCH: usize = 512;

/// A grammar looks no further than this past the end of a level.
const MARGIN: usize = 128;

/// Word processors have line endings of their own.
const LINE_ENDS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Stands for a line that cannot be read. No grammar takes it for a title and passes over it.
const UNREADABLE: &str = "????????????????????????";

/// A file of text, or a sheet of a workbook.
pub(super) struct Text {
    pub lines: Lines,
    /// What is open about a sheet as a whole, which holds for each of its levels.
    pub question: Option<InputError>,
}

pub(super) struct Window {
    lines: Lines,
    pub question: Option<InputError>,
    pub source: Source,
    /// By their numbers, the lines that the file has otherwise. A title or a comment is kept so.
    typed: BTreeMap<usize, String>,
    /// By their numbers, the lines that cannot be read, and whether the rest is lost too.
    pub faults: BTreeMap<usize, (InputError, bool)>,
    pub is_last: bool,
}

/// The lines in the window.
pub(super) struct Page<'a> {
    pub window: &'a Window,
    pub lines: Vec<Token<'a>>,
}

impl Window {
    pub fn new(Text { lines, question }: Text) -> Self {
        let source = Source::new(lines.name(), 1, String::new());
        Self {
            lines,
            question,
            source,
            typed: BTreeMap::new(),
            faults: BTreeMap::new(),
            is_last: false,
        }
    }

    /// Drops so many lines, and takes in at least as many as are left.
    pub fn advance(&mut self, count: usize) {
        let mut text = self.source.text[self.source.line_starts[count]..].to_owned();
        let first = self.source.first_line + count;
        let held = self.source.line_starts.len() - 1 - count;
        (self.typed, self.faults) = (self.typed.split_off(&first), self.faults.split_off(&first));
        let mut number = first + held;
        while number < first + BATCH.max(2 * held) && text.len() < LARGEST_YAML && !self.is_last {
            let line = self.lines.next();
            self.is_last = line.is_none();
            let fault = match line {
                Some(Ok(line)) if line.len() <= LONGEST_LINE => {
                    let is_plain = line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
                    for typed in line.splitn(if is_plain { 1 } else { usize::MAX }, LINE_ENDS) {
                        let plain = pasted::plain(typed);
                        if plain != typed {
                            self.typed.insert(number, pasted::with_plain_spaces(typed));
                        }
                        text.extend([&plain, "\n"]);
                        number += 1;
                    }
                    continue;
                }
                Some(Ok(_)) => {
                    let cause = "this line is longer than 64 KiB, which is the limit";
                    let error = InputError::on_line(self.lines.name(), number, cause);
                    (error.with_help("give each row, or each level, a line of its own"), false)
                }
                Some(Err(error)) => (error, true),
                None => break,
            };
            self.faults.insert(number, fault);
            text.extend([UNREADABLE, "\n"]);
            number += 1;
        }
        self.source = Source::new(self.lines.name(), first, text);
    }

    pub fn page(&self) -> Page<'_> {
        let spans = (1..self.source.line_starts.len()).map(|next| self.source.line_span(next - 1));
        let line = |span: std::ops::Range<usize>| Token::new(&self.source.text[span.clone()], span);
        Page { window: self, lines: spans.map(line).collect() }
    }
}

impl<'a> Page<'a> {
    /// Whether more lines could make no difference to a level on these, or the window has no room.
    pub fn is_settled(&self, from: usize, end: usize) -> bool {
        let is_full = self.window.source.text.len() >= LARGEST_YAML || self.lines.len() >= 1 << 20;
        self.window.is_last || end + MARGIN <= self.lines.len() || (from == 0 && is_full)
    }

    pub fn next_filled(&self, from: usize, skips_comments: bool) -> usize {
        let is_empty = |at: &&Token| is_blank(at) || (skips_comments && is_comment(**at));
        from + self.lines[from..].iter().take_while(is_empty).count()
    }

    /// A whole line of words as the file has it, but without the quoting that a row has too.
    pub fn as_typed(&self, line: Token<'a>, row: Token) -> Token<'a> {
        let Window { source, typed, .. } = self.window;
        let of = |part: Token| typed.get(&source.line_number(part.span().start));
        let is_whole = source.line_span(source.line_of(line.span().start)) == line.span();
        let is_quoted = of(row).is_some_and(|row| pasted::unquoted(row) != row);
        let Some(text) = of(line).filter(|_| is_whole) else { return line };
        line.meaning(pasted::unfenced(if is_quoted { pasted::unquoted(text) } else { text }))
    }
}
