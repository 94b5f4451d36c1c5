//! The comment of a classic level, which runs from a line that starts with a dash to the next empty
//! line.
//!
//! A line of it such as `[exit: left]` is a *setting*. That gives the level a key for which the
//! classic format has no place, in a way that other programs pass over.

use super::line;
use crate::source::{Problem, Reading, Token, problem, prose};

/// The keys that a setting may give.
const SETTING_KEYS: [&str; 6] = ["id", "title", "target", "exit", "author", "difficulty"];

/// The hyphen, and the dashes that a word processor makes of it.
const DASHES: [char; 3] = ['-', '–', '—'];

/// So many lines of a comment that look like rows count as a board.
const ROWS_OF_HIDDEN_BOARD: usize = 3;

/// Whether a line starts with a dash. It may still be a row whose first cell is empty.
pub(super) fn starts_comment(line: Token) -> bool {
    line.trim_start().starts_with(DASHES)
}

/// The lines of the comment with which `lines` begin. There are none if they begin with no comment.
pub(super) fn leading_comment<'lines, 'a>(lines: &'lines [Token<'a>]) -> &'lines [Token<'a>] {
    if !lines.first().is_some_and(|line| starts_comment(*line)) {
        return &[];
    }
    let length = lines.iter().take_while(|line| !line.trim().is_empty()).count();
    &lines[..length]
}

/// The key and the value of each setting in a comment.
pub(super) fn settings<'a>(lines: &[Token<'a>]) -> impl Iterator<Item = (&'a str, Token<'a>)> {
    lines.iter().filter_map(|line| setting(*line))
}

fn setting(line: Token<'_>) -> Option<(&str, Token<'_>)> {
    let line = line.trimmed();
    let (key, value) = line.text.strip_prefix('[')?.strip_suffix(']')?.split_once(": ")?;
    if !SETTING_KEYS.contains(&key) {
        return None;
    }
    let closing_bracket = line.len() - 1;
    Some((key, line.slice(closing_bracket - value.len()..closing_bracket)))
}

/// Gives a reading the settings of a comment, and the other lines as its key `comment`.
pub(super) fn apply<'a>(lines: &[Token<'a>], reading: &mut Reading<'a>) {
    let [first, rest @ ..] = lines else { return };
    for (key, value) in settings(lines) {
        reading.fields.supply(key, value.node(value.text));
    }

    let margin = &first[..first.len() - first.trim_start().len()];
    let mut text = first.trim_start().trim_start_matches(DASHES).trim().to_owned();
    for line in rest.iter().filter(|line| setting(**line).is_none()) {
        text.push('\n');
        // An empty line would end the level, so a lone dash stands for one.
        if line.trim() != "-" {
            text += line.strip_prefix(margin).unwrap_or(line).trim_end();
        }
    }
    reading.fields.supply("comment", first.node(text));
}

/// The note on the first line of a comment that could be a row of a board with this width.
///
/// It is a question if that line may be the board's own last row, or if the comment seems to hold a
/// whole board.
pub(super) fn note_on_hidden_row(lines: &[Token], width: usize) -> Option<Problem> {
    let like_rows = lines.iter().copied().filter(|line| is_like_row(*line, width));
    let rows: Vec<_> = like_rows.take(ROWS_OF_HIDDEN_BOARD).collect();
    let first = *rows.first()?;
    let note = problem!(first.trimmed(), "this board is part of a comment";
        "an empty line above it would make it a level");

    let may_be_last_row = first.span() == lines[0].span();
    let holds_board = rows.len() == ROWS_OF_HIDDEN_BOARD || line::is_whole_board(first);
    if may_be_last_row || holds_board {
        Some(note.question("the comment as it stands"))
    } else {
        Some(note)
    }
}

fn is_like_row(text: Token, width: usize) -> bool {
    let fits = line::width(text).abs_diff(width) <= 1 || line::is_whole_board(text);
    fits && text.len() > 2 && prose::rule(&text).is_none() && !prose::is_words(text, &[])
}
