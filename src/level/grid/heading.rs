//! What the classic format says about a level beside its board: the heading, and notes.

/// What a comment may say on a line of its own, as in `[exit: left]`. Other programs pass over it.
const NOTE_KEYS: [&str; 6] = ["id", "title", "target", "exit", "author", "difficulty"];

/// The id and the title in a line such as `32:` or `32: Rush hour`. More words before the colon
/// are a sentence.
pub fn heading(line: &str) -> Option<(&str, &str)> {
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
pub fn note(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(": ")?;
    NOTE_KEYS.contains(&key).then_some((key, value))
}
