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

/// A note on the first line that could be a row of a board so wide.
pub(super) fn hidden_row(lines: &[Token], width: usize) -> Option<Problem> {
    let is_row = |line: &&Token| {
        let fits = cut::width(**line).abs_diff(width) <= 1 || cut::whole_board(**line).is_some();
        fits && line.len() > 2 && prose::rule(line).is_none() && !prose::is_words(**line, &[])
    };
    Some(problem!(lines.iter().find(is_row)?.trimmed(), "this board is part of a comment";
        "an empty line above it would make it a level"))
}
