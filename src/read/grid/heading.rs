//! What the classic format says about a level beside its board: the heading, and notes.

/// What a comment may say on a line of its own, as in `[exit: left]`. Other programs pass over it.
const NOTE_KEYS: [&str; 6] = ["id", "title", "target", "exit", "author", "difficulty"];

const LEVEL_NOUNS: [&str; 5] = ["level", "puzzle", "card", "board", "challenge"];

/// The id and the title in a line such as `32:` or `32: Rush hour`. More words before the colon
/// are a sentence.
pub fn heading(line: &str) -> Option<(&str, &str)> {
    let line = line.trim().trim_end_matches(['\t', ',', ';']);
    numbered(line).or_else(|| with_colon(line))
}

/// The number and the title in `Puzzle 7`, `Card #7: Tricky` or `Level 7 - The bus`.
fn numbered(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(' ')?;
    let rest = rest.trim_start_matches([' ', '#']);
    let (number, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let title = match rest.trim_start().strip_prefix([':', '-', '–', '—']) {
        Some(title) if title.is_empty() || title.starts_with(' ') => title.trim(),
        _ => Some(rest).filter(|rest| rest.is_empty())?,
    };
    let is_noun = LEVEL_NOUNS.iter().any(|noun| noun.eq_ignore_ascii_case(word));
    (is_noun && !number.is_empty()).then_some((number, title))
}

fn with_colon(line: &str) -> Option<(&str, &str)> {
    let (id, title) = line.split_once(':')?;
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
pub fn note(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(": ")?;
    NOTE_KEYS.contains(&key).then_some((key, value))
}
