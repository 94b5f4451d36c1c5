//! The text format of Henrik Theiling's solver, and bare grids of letters or numbers. This file
//! finds where each level begins and ends; [`board`] reads its rows.
//!
//! ```text
//! 32:
//! aaobcc
//! ..ob..
//! xxo...
//! -
//! A comment, up to the next empty line.
//! ```

use std::collections::VecDeque;

use super::excerpt::Excerpt;
use super::numbers::{self, Tray};
use super::text::{Line, Text};
use super::{Entries, Listed, ReadOptions, board, remarks, size_of, spreadsheet};
use crate::source::pasted::{LONG_DASHES, unfenced, unquoted};
use crate::source::{Fields, LONGEST_SIDE, Problems};

/// What a comment may say on a line of its own, as in `[exit: left]`. Other programs pass over it.
pub(super) const NOTE_KEYS: [&str; 4] = ["target", "exit", "author", "difficulty"];

/// A board past the limit is refused whatever follows, so no more rows need be kept.
const MOST_ROWS: usize = 8 * LONGEST_SIDE;
const MOST_COMMENT_LINES: usize = 10_000;

pub(super) fn read(text: Text, options: &ReadOptions) -> Entries {
    Box::new(Reader { text, options: options.clone(), ahead: VecDeque::new(), count: 0 })
}

struct Reader {
    text: Text,
    options: ReadOptions,
    ahead: VecDeque<Block>,
    count: usize,
}

/// The lines up to an empty one, sorted into their parts.
#[derive(Default, Clone)]
struct Block {
    heading: Option<Line>,
    /// With any titles above them and remarks below.
    rows: Vec<Line>,
    comment: Vec<Line>,
    /// Whether its one row is a whole board.
    is_one_line: bool,
}

/// The id and the title in a line such as `32:` or `32: Rush hour`. More words before the colon
/// are a sentence.
fn heading(line: &str) -> Option<(&str, &str)> {
    let (id, title) = line.trim().trim_end_matches(['\t', ',', ';']).split_once(':')?;
    let is_digit = |c: char| c.is_ascii_digit();
    let words = id.split_whitespace().count();
    let is_name = words == 1 || (words <= 3 && id.contains(is_digit));
    let is_heading = is_name
        && !id.contains(['.', '#'])
        && (title.is_empty() || title.starts_with(char::is_whitespace));
    let is_numbered = id.starts_with(is_digit)
        && id.ends_with(is_digit)
        && words == 1
        && (title.is_empty() || title.starts_with(' '));
    ((is_heading || is_numbered) && !id.starts_with('-')).then(|| (id.trim(), title.trim()))
}

/// The key and the value in a line such as `[exit: left]`.
fn note(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(": ")?;
    NOTE_KEYS.contains(&key).then_some((key, value))
}

/// Whether a line on its own could be nothing of a board.
fn is_remark(line: &str) -> bool {
    let is_comment = line.trim_start().starts_with('#')
        && line.contains(char::is_alphabetic)
        && line.split_whitespace().any(|word| word.len() > 2)
        && !line.contains("..")
        && line.trim().contains(' ');
    is_comment || (remarks::is_remark(line) && !(numbers::is_row(line) && line.trim().len() > 2))
}

fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
}

impl Iterator for Reader {
    type Item = Listed;

    fn next(&mut self) -> Option<Listed> {
        let mut block = self.take()?;
        while block.is_only_remarks(&self.options) && !self.join(&mut block, true) {
            block = self.take()?;
        }
        self.join(&mut block, false);
        self.count += 1;
        Some(block.check(self.text.name(), self.count, &self.options))
    }
}

impl Reader {
    fn take(&mut self) -> Option<Block> {
        self.ahead.pop_front().or_else(|| self.block())
    }

    fn block(&mut self) -> Option<Block> {
        let mut block = Block::default();
        while let Some(line) = self.text.peek(0).map(|line| line.text.clone()) {
            let next = self.text.peek(1).map_or(String::new(), |line| line.text.clone());
            let is_one_line = block.comment.is_empty()
                && (board::is_one_line(&line, &self.options) || numbers::is_one_line(&line, &next))
                && !is_too_wide(&line, &next, &self.options);
            if block.ends_before(&line, &next, is_one_line) {
                break;
            }
            block.add(self.text.next()?, &next, &self.options);
            block.is_one_line |= is_one_line;
        }
        (block.heading.is_some() || !block.rows.is_empty()).then_some(block)
    }

    /// Pasting often puts empty lines between the rows of a board. The blocks that follow are
    /// added if together they make one, and with `must_be_valid` only if it has no fault.
    fn join(&mut self, block: &mut Block, must_be_valid: bool) -> bool {
        let is_open = |block: &Block| !block.is_one_line && !block.rows.is_empty();
        let lines = texts(&block.rows);
        if !is_open(block)
            || !block.comment.is_empty()
            || Tray::of(&lines).is_some_and(|tray| tray.is_whole())
        {
            return false;
        }
        let is_numbers = lines.iter().any(|line| numbers::is_row(line) || size_of(line).is_some());
        let rows = board::without_remarks(&lines, &self.options);
        let (width, mut height) = (board::width_of(rows[rows.len() - 1]), rows.len());
        let (mut is_double_spaced, mut with_target) = (height == 1, usize::from(has_target(rows)));
        if !is_numbers && height >= if width == 4 { 5 } else { width } && !is_double_spaced {
            return false;
        }
        let (mut joined, mut best) = (block.clone(), None);
        for count in 1..=LONGEST_SIDE + 1 {
            if self.ahead.len() < count
                && let Some(next) = self.block()
            {
                self.ahead.push_back(next);
            }
            let next =
                self.ahead.get(count - 1).filter(|next| next.heading.is_none() && is_open(next));
            let Some(next) =
                next.filter(|_| joined.comment.is_empty() && joined.rows.len() < MOST_ROWS)
            else {
                break;
            };
            let added = texts(&next.rows);
            let is_alike = |line: &&str| {
                board::width_of(line).abs_diff(width) <= usize::from(is_double_spaced && width > 3)
            };
            let are_numbers = is_numbers
                && added.iter().all(|line| {
                    numbers::is_row(line) || numbers::without_comment(line).trim().is_empty()
                });
            if !are_numbers && !added.iter().all(is_alike) {
                break;
            }
            height += added.len();
            is_double_spaced &= added.len() == 1;
            with_target += usize::from(has_target(&added));
            joined.rows.extend(next.rows.iter().cloned());
            joined.comment.clone_from(&next.comment);
            let is_complete = height == width || (width, height) == (4, 5);
            let is_valid = || joined.check(self.text.name(), 0, &self.options).check().is_ok();
            if Tray::of(&texts(&joined.rows)).is_some_and(|tray| tray.is_whole()) {
                best = Some((count, joined.clone()));
                break;
            }
            let is_likely = !must_be_valid
                && with_target <= 1
                && (is_double_spaced || (is_complete && !are_numbers));
            if is_likely || ((is_complete || is_double_spaced) && !are_numbers && is_valid()) {
                best = Some((count, joined.clone()));
            }
        }
        let Some((count, joined)) = best else { return false };
        self.ahead.drain(..count);
        *block = joined;
        true
    }
}

fn has_target(rows: &[&str]) -> bool {
    rows.iter().any(|row| row.contains(['x', 'X']))
}

/// Whether a long line is a row of a board past the limit, since the next is as long and no board.
fn is_too_wide(line: &str, next: &str, options: &ReadOptions) -> bool {
    line.len() == next.len()
        && !line.contains(['/', ' ', ','])
        && !board::is_one_line(next, options)
        && 4 * next.matches('.').count() > 3 * next.len()
}

impl Block {
    /// The rows so far, without titles.
    fn body(&self) -> Vec<&str> {
        let lines = texts(&self.rows);
        let is_title = |at: usize| {
            let line = lines[at];
            remarks::is_empty_row(line)
                || (is_remark(line)
                    && !remarks::is_rule(line)
                    && remarks::is_words(line, &lines[at + 1..lines.len().min(at + 2)]))
                || size_of(line).is_some()
        };
        let start = (0..lines.len()).find(|at| !is_title(*at)).unwrap_or(lines.len());
        lines[start..].to_vec()
    }

    fn ends_before(&self, line: &str, next: &str, is_one_line: bool) -> bool {
        if self.rows.is_empty() && self.comment.is_empty() {
            // An empty line between a heading and its board ends nothing.
            return self.heading.is_some() && heading(line).is_some();
        }
        if !self.comment.is_empty() {
            // In a comment, `Hint:` is text.
            return line.trim().is_empty();
        }
        let last = &self.rows[self.rows.len() - 1].text;
        if remarks::is_empty_row(line) {
            // Between tabs, an empty line can be a row of empty cells.
            let is_tabbed = |line: &str| spreadsheet::separator_of(line) == Some('\t');
            let is_row = !line.trim().is_empty()
                || (is_tabbed(line) && (is_tabbed(last) || is_tabbed(next)));
            return !is_row
                || self.is_one_line
                || (!remarks::is_empty_row(next)
                    && self.body().len() >= board::width_of(line).max(6));
        }
        match self.is_one_line {
            true => is_one_line || !is_comment_mark(line),
            false => heading(line).is_some() || (is_one_line && !self.body().is_empty()),
        }
    }

    fn add(&mut self, line: Line, next: &str, options: &ReadOptions) {
        let is_tabbed = |line: &str| spreadsheet::separator_of(line) == Some('\t');
        if line.is_blank() && self.rows.is_empty() && !(is_tabbed(&line.text) && is_tabbed(next)) {
            return;
        }
        if !self.comment.is_empty()
            || (is_comment_mark(&line.text) && !self.fits_as_row(line.text.trim(), next, options))
        {
            if self.comment.len() < MOST_COMMENT_LINES {
                self.comment.push(line);
            }
        } else if self.rows.is_empty() && heading(&line.text).is_some() {
            self.heading = Some(line);
        } else if self.rows.len() < MOST_ROWS {
            self.rows.push(line);
        } else if is_remark(&self.rows[0].text) {
            // A long preface must not crowd out the board.
            self.rows.remove(0);
            self.rows.push(line);
        }
    }

    /// Whether a line that starts with `-` belongs to the board, as `--ob--` does.
    fn fits_as_row(&self, line: &str, next: &str, options: &ReadOptions) -> bool {
        let rows = self.body();
        let Some(last) = rows.last() else {
            return self.heading.is_none() || (line.len() > 1 && !remarks::is_words(line, &[next]));
        };
        let is_spaced = |line: &str| line.trim().contains(' ');
        if self.is_one_line || line.chars().count() == 1 || is_spaced(line) != is_spaced(last) {
            return false;
        }
        let (width, count) =
            (rows.iter().map(|row| board::width_of(row)).max().unwrap_or(0), board::width_of(line));
        let is_blocks = options.kind.is_some_and(|kind| kind.name() == "blocks");
        let has_dots = rows.iter().any(|row| row.contains('.')) && !is_blocks;
        let is_short = rows.len() < width
            || (width, rows.len()) == (4, 4)
            || line.contains(LONG_DASHES) && rows.len() <= width;
        match remarks::is_rule(line) {
            _ if line.contains(LONG_DASHES) => !has_dots && is_short,
            // Under a finished board, a line of dashes is a rule and not one more row.
            true => count == width && (is_short || !(has_dots || remarks::is_words(next, &[]))),
            false if count == width => {
                is_short || numbers::is_row(line) || !remarks::is_words(line, &[last])
            }
            // A row that lacks a cell must not pass for a comment, and hide the rows below it.
            false => !has_dots && is_short && count.abs_diff(width) <= 2,
        }
    }

    /// Whether it is a title, or words between the levels.
    fn is_only_remarks(&self, options: &ReadOptions) -> bool {
        let lines = texts(&self.rows);
        let is_id = |line: &Line| {
            heading(&line.text).is_some_and(|(id, title)| {
                title.is_empty() && id.contains(|c: char| c.is_ascii_digit())
            })
        };
        let is_rectangle = lines.len() > 1
            && lines.iter().all(|line| {
                !remarks::is_rule(line)
                    && board::width_of(line) == board::width_of(lines[0])
                    && (!line.trim().contains(' ')
                        || line.split_whitespace().all(|word| word.len() < 3))
                    && (spreadsheet::separator_of(line).is_some()
                        || !line.contains([',', ';', '\t']))
            });
        let is_rectangle = is_rectangle && !lines.iter().all(|line| remarks::is_empty_row(line));
        let is_stray =
            |line: &&str| is_remark(line) || size_of(line).is_some() && options.kind.is_none();
        !self.heading.as_ref().is_some_and(is_id)
            && !self.is_one_line
            && !is_rectangle
            && lines.iter().all(is_stray)
    }

    fn check(&self, name: &str, position: usize, options: &ReadOptions) -> Listed {
        // Words are kept as they were typed, with their own quotes and dots.
        let is_quoted =
            self.rows.iter().filter_map(|row| row.raw.as_deref()).any(|raw| unquoted(raw) != raw);
        let as_typed = |line: &Line| match &line.raw {
            Some(raw) => Line {
                text: unfenced(if is_quoted { unquoted(raw) } else { raw }).to_owned(),
                ..line.clone()
            },
            None => line.clone(),
        };
        let top = self.heading.as_ref().map(|line| {
            Some(as_typed(line))
                .filter(|typed| heading(&typed.text).is_some())
                .unwrap_or_else(|| line.clone())
        });
        let comment: Vec<_> = self.comment.iter().map(as_typed).collect();
        let excerpt = Excerpt::new(name, position, top.iter().chain(&self.rows).chain(&comment));
        let lines = excerpt.lines();
        let (top, rest) = lines.split_at(usize::from(top.is_some()));
        let (rows, comment) = rest.split_at(self.rows.len());
        let heading = top.first().and_then(|line| heading(line));
        excerpt.check(
            heading.map(|(id, _)| id),
            fields(&excerpt, heading.map(|(_, title)| title), rows, comment, options),
            options,
        )
    }
}

fn is_comment_mark(line: &str) -> bool {
    line.trim_start().starts_with(['-', '–', '—'])
}

fn fields(
    excerpt: &Excerpt,
    title: Option<&str>,
    rows: &[&str],
    comment: &[&str],
    options: &ReadOptions,
) -> Result<Fields, Problems> {
    if rows.iter().all(|row| remarks::is_empty_row(row)) {
        let help = "a board comes first and then its comment, and an empty line ends them both";
        return Err(excerpt
            .problem(excerpt.lines()[0].trim(), "this level has no board")
            .help(help)
            .into());
    }
    let notes: Vec<_> = comment.iter().filter_map(|line| note(line)).collect();
    let mut fields =
        board::fields(excerpt, rows, notes.iter().any(|(key, _)| *key == "target"), options)?;
    for (key, value) in notes.into_iter().chain(title.map(|title| ("title", title))) {
        fields.supply(key, excerpt.passage(value));
    }
    if let [mark, rest @ ..] = comment {
        let margin = &mark[..mark.len() - mark.trim_start().len()];
        let rest = rest.iter().filter(|line| note(line).is_none());
        // An empty line would end the level, so a lone dash stands for one.
        let rest = rest.map(|line| {
            if line.trim() == "-" {
                ""
            } else {
                line.strip_prefix(margin).unwrap_or(line).trim_end()
            }
        });
        let lines: Vec<_> = [mark.trim_start().trim_start_matches(['-', '–', '—']).trim()]
            .into_iter()
            .chain(rest)
            .collect();
        fields.supply("comment", excerpt.meaning(mark, lines.join("\n")));
    }
    Ok(fields)
}
