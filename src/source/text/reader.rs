//! The lines of a file that is not YAML, as they were before they were pasted anywhere.

use std::borrow::Cow;
use std::collections::VecDeque;

use crate::source::lines::Lines;
use crate::source::pasted;
use crate::source::problem::InputError;

const LONGEST_LINE: usize = 64 * 1024;

/// No level within the limits takes this many lines, so no more are held at a time.
const MOST_LINES: usize = 2048;

/// Stands for a line that cannot be read. No reader takes it for a title and passes over it.
const UNREADABLE: &str = "????????????????????????";

#[derive(Debug, Clone)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// The line as the file has it, if that is different. A comment is kept so.
    pub raw: Option<String>,
    pub fault: Option<Fault>,
}

#[derive(Debug, Clone)]
pub struct Fault {
    pub error: InputError,
    /// Whether the rest of the file is lost too.
    pub is_last: bool,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn unreadable(number: usize, error: InputError, is_last: bool) -> Self {
        Self {
            number,
            text: UNREADABLE.to_owned(),
            raw: None,
            fault: Some(Fault { error, is_last }),
        }
    }
}

pub struct TextReader {
    lines: Lines,
    ahead: VecDeque<Line>,
    count: usize,
}

impl TextReader {
    pub fn new(lines: Lines) -> Self {
        Self { lines, ahead: VecDeque::new(), count: 0 }
    }

    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// A coming line, counted from 0, without consuming it.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            match self.lines.next()? {
                Ok(line) => self.add(line),
                Err(error) => self.ahead.push_back(Line::unreadable(self.count + 1, error, true)),
            }
        }
        self.ahead.get(index)
    }

    /// The text of the next few lines that are not blank.
    pub fn coming(&mut self, count: usize) -> Vec<&str> {
        let (mut index, mut found) = (0, 0);
        while found < count
            && index < MOST_LINES
            && let Some(line) = self.peek(index)
        {
            (index, found) = (index + 1, found + usize::from(!line.is_blank()));
        }
        let lines = self.ahead.iter().take(index).filter(|line| !line.is_blank());
        lines.map(|line| line.text.as_str()).collect()
    }

    fn add(&mut self, text: String) {
        if text.len() > LONGEST_LINE {
            self.count += 1;
            let cause = "this line is longer than 64 KiB, which is the limit";
            let error = InputError::on_line(self.name(), self.count, cause)
                .with_help("give each row, or each level, a line of its own");
            return self.ahead.push_back(Line::unreadable(self.count, error, false));
        }
        // Word processors have line endings of their own.
        for raw in text.split(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']) {
            self.count += 1;
            let text = Cow::into_owned(pasted::plain(raw));
            let raw = (text != raw).then(|| raw.to_owned());
            self.ahead.push_back(Line { number: self.count, text, raw, fault: None });
        }
    }

    /// The lines, other than blank ones, up to the one that `is_end` takes for a level's last.
    /// It is given each line with the next few.
    pub fn level(&mut self, mut is_end: impl FnMut(&Line, &[&str]) -> bool) -> Option<Vec<Line>> {
        let mut lines: Vec<Line> = Vec::new();
        while let Some(line) = self.find(|line| !line.is_blank()) {
            let is_last = is_end(&line, &self.coming(3));
            match lines.len() {
                ..MOST_LINES => lines.push(line),
                MOST_LINES => {
                    let cause = format!(
                        "this level goes on for more than {MOST_LINES} lines, and the limit is 32×32 cells"
                    );
                    let error = InputError::on_line(self.name(), line.number, cause);
                    lines.push(Line::unreadable(line.number, error, false));
                }
                _ => {}
            }
            if is_last {
                break;
            }
        }
        (!lines.is_empty()).then_some(lines)
    }
}

impl Iterator for TextReader {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.peek(0)?;
        self.ahead.pop_front()
    }
}
