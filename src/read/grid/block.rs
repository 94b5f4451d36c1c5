//! The lines of one grid level, sorted into heading, rows and comment.

use super::heading::{heading, note};
use super::{board, spreadsheet};
use crate::message::{Message, Setting};
use crate::read::listed::Listed;
use crate::read::options::ReadOptions;
use crate::source::text::{numbers, remarks};
use crate::source::{
    Excerpt, Fields, LONG_DASHES, LONGEST_SIDE, Line, Problems, size_of, unfenced, unquoted,
    with_plain_spaces,
};

/// A board past the limit is refused whatever follows, so no more rows need be kept.
pub const MOST_ROWS: usize = 8 * LONGEST_SIDE;
const MOST_COMMENT_LINES: usize = 10_000;

/// The lines up to an empty one, sorted into their parts.
#[derive(Default, Clone)]
pub struct Block {
    pub heading: Option<Line>,
    /// With any titles above them and remarks below.
    pub rows: Vec<Line>,
    pub comment: Vec<Line>,
    /// Whether its one row is a whole board.
    pub is_one_line: bool,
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

pub fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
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

    pub fn ends_before(&self, line: &str, next: &str, is_one_line: bool) -> bool {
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

    pub fn add(&mut self, line: Line, next: &str, options: &ReadOptions) {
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
            // A first row can pass for a title until the second is seen.
            let above = self.rows.last().map_or("", |line| line.text.trim());
            return self.heading.is_none()
                || (line.len() > 1 && !remarks::is_words(line, &[above, next]));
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
            true if count == width => is_short || !(has_dots || remarks::is_words(next, &[])),
            false if count == width => {
                is_short || numbers::is_row(line) || !remarks::is_words(line, &[last])
            }
            // A row that lacks a cell must not pass for a comment, and hide the rows below it.
            is_rule => {
                let may_be_empty_cells = !is_rule || rows.iter().any(|row| row.contains('-'));
                !has_dots && is_short && may_be_empty_cells && count.abs_diff(width) <= 2
            }
        }
    }

    /// Whether it is a title, or words between the levels.
    pub fn is_only_remarks(&self, options: &ReadOptions) -> bool {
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
            && !lines.windows(2).any(|pair| remarks::are_rows_of_cells(pair[0], pair[1]))
            && lines.iter().all(is_stray)
    }

    pub fn check(&self, name: &str, position: usize, options: &ReadOptions) -> Listed {
        // Words are kept as they were typed, with their own quotes and dots.
        let is_quoted =
            self.rows.iter().filter_map(|row| row.raw.as_deref()).any(|raw| unquoted(raw) != raw);
        let as_typed = |line: &Line| match &line.raw {
            Some(raw) => Line {
                text: with_plain_spaces(unfenced(if is_quoted { unquoted(raw) } else { raw })),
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
        let noted = comment.iter().filter_map(|line| note(line)).find(|(key, _)| *key == "id");
        let read = match heading {
            Some((id, "")) if id.eq_ignore_ascii_case("goal") && position > 1 => {
                let problem =
                    excerpt.problem(id, "a goal would be read as a level of its own here");
                Err(problem
                    .help(Message::new(
                        "give it with {}, or write the level in YAML, with `goal:`",
                        [Setting::Goal.named()],
                    ))
                    .into())
            }
            _ => fields(&excerpt, heading.map(|(_, title)| title), rows, comment, options),
        };
        let mut draft = excerpt.draft(noted.map(|(_, id)| id).or(heading.map(|(id, _)| id)), read);
        if let Some(row) = board_in(comment) {
            let cause =
                "this board is part of a comment; an empty line above it would make it a level";
            draft.notes = excerpt.locate(excerpt.problem(row, cause).into());
        }
        Listed::drafted(draft, options)
    }
}

/// The first row of a board that only a line of dashes parts from the one above.
fn board_in<'a>(comment: &[&'a str]) -> Option<&'a str> {
    let runs = comment.get(1..)?.chunk_by(|row, next| remarks::is_surely_board(&[row, next]));
    runs.into_iter().find(|rows| rows.len() >= 4).map(|rows| rows[0].trim())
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
        fields.supply(key, excerpt.spanned(value));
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
