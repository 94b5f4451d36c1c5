//! The comment of a classic level: from a line that starts with a dash to the next empty one.

use super::cut;
use crate::source::{Problem, Reading, Token, problem, prose};

/// What a comment may say on a line of its own, as in `[exit: left]`. Other programs pass over it.
const KEYS: [&str; 6] = ["id", "title", "target", "exit", "author", "difficulty"];

fn key_in(line: Token<'_>) -> Option<(&str, Token<'_>)> {
    let line = line.trimmed();
    let (key, _) = line.text.strip_prefix('[')?.strip_suffix(']')?.split_once(": ")?;
    KEYS.contains(&key).then(|| (key, line.slice(key.len() + 3..line.len() - 1)))
}

pub(super) fn keys<'a>(lines: &[Token<'a>]) -> impl Iterator<Item = (&'a str, Token<'a>)> {
    lines.iter().filter_map(|line| key_in(*line))
}

pub(super) fn apply<'a>(lines: &[Token<'a>], reading: &mut Reading<'a>) {
    let [mark, rest @ ..] = lines else { return };
    keys(lines).for_each(|(key, value)| reading.fields.supply(key, value.node(value.text)));
    let margin = &mark[..mark.len() - mark.trim_start().len()];
    let mut text = mark.trim_start().trim_start_matches(['-', '–', '—']).trim().to_owned();
    for line in rest.iter().filter(|line| key_in(**line).is_none()) {
        text.push('\n');
        // An empty line would end the level, so a lone dash stands for one.
        if line.trim() != "-" {
            text += line.strip_prefix(margin).unwrap_or(line).trim_end();
        }
    }
    reading.fields.supply("comment", mark.node(text));
}

/// What to say of the first line of a comment that could be a row of a board so wide. It is a
/// question if that line may be the board's own last row, or if the comment holds a whole board.
pub(super) fn hidden_row(lines: &[Token], width: usize) -> Option<Problem> {
    let is_board = |line: &Token| cut::whole_board(*line).is_some();
    let is_row = |line: &&Token| {
        let fits = cut::width(**line).abs_diff(width) <= 1 || is_board(line);
        fits && line.len() > 2 && prose::rule(line).is_none() && !prose::is_words(**line, &[])
    };
    let rows: Vec<_> = lines.iter().filter(is_row).take(3).copied().collect();
    let first = rows.first()?;
    let problem = problem!(first.trimmed(), "this board is part of a comment";
        "an empty line above it would make it a level");
    let is_skipped = first.span() == lines[0].span() || rows.len() == 3 || is_board(first);
    Some(if is_skipped { problem.question("the comment as it stands") } else { problem })
}
