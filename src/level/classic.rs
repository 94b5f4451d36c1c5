//! The text format of Henrik Theiling's solver, and bare grids of letters.
//!
//! ```text
//! 32:
//! aaobcc
//! ..ob..
//! xxo...
//! -
//! A comment, up to the next empty line.
//! ```

use super::draft::Draft;
use super::{Entries, Entry, ReadOptions};
use crate::source::{
    Fields, InputError, LONGEST_SIDE, Line, Lines, Passage, Problem, Problems, Source, Span,
    cells_of,
};

const LONGEST_LINE: usize = 64 * 1024;

pub(super) fn read(lines: Lines, options: &ReadOptions) -> Entries {
    Box::new(Reader { lines, options: options.clone(), count: 0 })
}

struct Reader {
    lines: Lines,
    options: ReadOptions,
    count: usize,
}

/// The lines of one level, sorted into their parts.
#[derive(Default)]
struct Block {
    first_line: usize,
    text: String,
    heading: Option<Span>,
    rows: Vec<Span>,
    comment: Option<Vec<Span>>,
    /// A line that was too long to keep.
    fault: Option<InputError>,
}

/// The id and the title in a line such as `32:` or `32: Rush hour`.
fn heading(line: &str) -> Option<(&str, &str)> {
    let (id, title) = line.trim().split_once(':')?;
    let is_heading = !id.is_empty()
        && !id.contains(['.', '#'])
        && (title.is_empty() || title.starts_with(char::is_whitespace));
    let is_numbered = title.is_empty()
        && id.starts_with(|c: char| c.is_ascii_digit())
        && id.ends_with(|c: char| c.is_ascii_digit());
    (is_heading || is_numbered).then(|| (id.trim(), title.trim()))
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut block = Block::default();
        while !self.lines.peek(0).is_some_and(|line| block.ends_before(line)) {
            match self.lines.next() {
                Some(Ok(line)) if line.text.len() > LONGEST_LINE => {
                    let cause = "this line is longer than 64 KiB, which is the limit";
                    block.fault.get_or_insert(InputError::on_line(
                        self.lines.name(),
                        line.number,
                        cause,
                    ));
                }
                Some(Ok(line)) => block.add(&line),
                Some(Err(error)) => return Some(Err(error.into())),
                None => break,
            }
        }
        if block.text.is_empty() && block.fault.is_none() {
            return None;
        }
        self.count += 1;
        Some(block.check(self.lines.name(), self.count, &self.options))
    }
}

impl Block {
    fn ends_before(&self, line: &str) -> bool {
        let has_board = !self.rows.is_empty() || self.comment.is_some() || self.fault.is_some();
        if line.trim().is_empty() {
            // An empty line between a heading and its board ends nothing.
            return has_board;
        }
        // A new heading needs no empty line before it, except in a comment, where `Hint:` is text.
        let new_id = heading(line).filter(|_| !line.trim_start().starts_with('-'));
        match (new_id, &self.comment) {
            (Some(_), None) => has_board || self.heading.is_some(),
            _ => false,
        }
    }

    fn add(&mut self, line: &Line) {
        let content = line.text.trim();
        if self.text.is_empty() {
            self.first_line = line.number;
        }
        // A board past the limit is refused whatever follows, so the rest need not be kept.
        if (self.text.is_empty() && content.is_empty()) || self.rows.len() > 4 * LONGEST_SIDE {
            return;
        }
        let start = self.text.len() + (line.text.len() - line.text.trim_start().len());
        let span = start..start + content.len();
        self.text.push_str(&line.text);
        self.text.push('\n');

        if let Some(comment) = &mut self.comment {
            comment.push(span);
        } else if content.starts_with('-') && !self.fits_as_row(content) {
            let start = span.end - content.trim_start_matches('-').len();
            self.comment.get_or_insert_default().push(start..span.end);
        } else if self.rows.is_empty() && heading(content).is_some() {
            self.heading = Some(span);
        } else if !content.is_empty() {
            self.rows.push(span);
        }
    }

    /// Whether a line that starts with `-` belongs to the board, as `--ob--` does.
    fn fits_as_row(&self, line: &str) -> bool {
        let cells = cells_of(line);
        let Some(first) = self.rows.first() else {
            return cells.len() > 1
                && (cells.iter().all(|cell| cell.chars().count() == 1) || cells[1] == "-");
        };
        let first = &self.text[first.clone()];
        let width = cells_of(first).len();
        let spaced_alike =
            first.contains(char::is_whitespace) == line.contains(char::is_whitespace);
        // Under a finished square of dots, a line of dashes is a rule and not one more row.
        let has_dots = self.rows.iter().any(|row| self.text[row.clone()].contains('.'));
        cells.len() == width && spaced_alike && !(has_dots && self.rows.len() == width)
    }

    fn check(self, name: &str, position: usize, options: &ReadOptions) -> Entry {
        let source = Source::new(name, self.first_line, self.text);
        let text = source.text();
        let whole = self.rows.first().or(self.heading.as_ref()).cloned().unwrap_or(0..text.len());
        let mut fields = Fields::at(whole.clone());
        let mut id = position.to_string();
        if let Some((span, (own, title))) =
            self.heading.and_then(|span| Some((span.clone(), heading(&text[span])?)))
        {
            id = crate::source::one_line(own);
            fields.supply("id", Passage::standing_for(own, span.clone()));
            fields.supply("title", Passage::standing_for(title, span));
        }
        if let Some(lines) = self.comment {
            let lines: Vec<_> = lines.into_iter().map(|line| text[line].trim()).collect();
            fields.supply("comment", Passage::standing_for(lines.join("\n"), whole.clone()));
        }
        let errors = match (self.fault, self.rows.first().zip(self.rows.last())) {
            (Some(fault), _) => vec![fault],
            (None, Some((first, last))) => {
                let board = Passage::verbatim(text, first.start..last.end);
                // Among sliding blocks a dash is a gate.
                let is_traffic = options.kind.is_none_or(|kind| kind.name() == "traffic");
                fields.supply(
                    "board",
                    board.with_marks_replaced(if is_traffic { &['-', '_'] } else { &[] }, '.'),
                );
                return Draft::of_board(fields, position, options).check(&source, options);
            }
            (None, None) => {
                let help =
                    "a board comes first and then its comment, and an empty line ends them both";
                Problems::from(Problem::new(&whole, "this level has no board").help(help))
                    .locate(&source)
            }
        };
        Err(super::BadLevel { id: Some(id), ..errors.into() })
    }
}
