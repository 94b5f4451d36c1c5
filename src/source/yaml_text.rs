//! The lines of a YAML file, freed of what pasting added. Every line keeps its number.

use super::lines::{LARGEST_YAML, Lines};
use super::pasted::{unfenced, unquoted};
use super::problem::InputError;
use super::span::Source;

/// Whether a line above or below the YAML is a person's words. No key of ours has a space or a
/// capital, so a key that only lacks its colon is never taken for them.
pub(crate) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let head = line.split(':').next().unwrap_or_default().trim_end();
    let words = line.trim_start_matches(['*', '=', '_', ' ']);
    let is_initial = |first: char| first.is_alphanumeric() && !first.is_ascii_lowercase();
    let starts_as_words = words.chars().next().map_or(!line.is_empty(), is_initial);
    starts_as_words && (!line.contains(':') || head.contains(' '))
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn is_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// Gathers all the lines of a YAML file, up to the limit on its size.
pub(crate) fn read_yaml_text(lines: Lines) -> Result<Source, InputError> {
    gather(lines, false)
}

/// The same for a file whose values may be Markdown, in which two spaces end a line.
pub(crate) fn read_yaml_with_markdown(lines: Lines) -> Result<Source, InputError> {
    gather(lines, true)
}

fn gather(lines: Lines, keeps_breaks: bool) -> Result<Source, InputError> {
    let name = lines.name().to_owned();
    let mut text = String::new();
    for line in lines {
        text.push_str(&line?);
        text.push('\n');
        if text.len() > LARGEST_YAML + 1 {
            let cause = "is larger than 32 MiB, the limit for a YAML file";
            return Err(InputError::whole(&name, cause).with_help("split it into several files"));
        }
    }
    Ok(Source::new(&name, 1, unwrapped(&text, keeps_breaks)))
}

fn unwrapped(text: &str, keeps_breaks: bool) -> String {
    let starts_yaml = |line: &&str| {
        let line = unfenced(unquoted(line));
        is_content(line) && !is_remark(line)
    };
    // Words alone are no title to anything, and are left for the parser to refuse.
    let Some(start) = text.lines().position(|line| starts_yaml(&line)) else {
        return text.to_owned();
    };
    let first = text.lines().nth(start).unwrap_or_default();
    let is_quoted = unquoted(first) != first;
    let lines = || text.lines().map(|line| if is_quoted { unquoted(line) } else { line });
    let margin = indentation(unfenced(if is_quoted { unquoted(first) } else { first }));
    let has_fence = lines().take(start + 1).any(|line| unfenced(line) != line);
    let has_only_tabs =
        lines().all(|line| !line.strip_prefix(margin).unwrap_or(line).starts_with(' '));

    let mut unwrapped = String::with_capacity(text.len());
    let mut is_outside = false;
    for (index, line) in lines().enumerate() {
        let line = line.strip_prefix(margin).unwrap_or(line);
        let bare = if has_fence { unfenced(line) } else { line };
        // An indented fence is part of some value.
        let is_fence = bare != line && (indentation(line).is_empty() || !bare.trim().is_empty());
        let line = if is_fence { bare } else { line };
        if index >= start && !(is_outside && is_remark(line)) {
            is_outside = is_fence || (is_outside && !is_content(line));
            // A margin of spaces does no harm, and keeps the columns of errors true.
            let is_marker = line.starts_with("---") || line.trim().is_empty();
            if !is_marker && margin.bytes().all(|byte| byte == b' ') {
                unwrapped.push_str(margin);
            }
            push_line(&mut unwrapped, line, has_only_tabs);
            if keeps_breaks && !is_marker && line.ends_with("  ") {
                unwrapped.push_str("  ");
            }
        }
        unwrapped.push('\n');
    }
    unwrapped
}

/// Web pages and word processors indent and pad with non-breaking spaces, and make a dash or a
/// bullet of the hyphen before an item.
fn push_line(text: &mut String, line: &str, has_only_tabs: bool) {
    let content = line.trim();
    if content.is_empty() {
        return;
    }
    for space in indentation(line).chars() {
        text.push_str(match space {
            '\t' if has_only_tabs => "  ",
            '\t' => "\t",
            _ => " ",
        });
    }
    if content.is_ascii() {
        return text.push_str(content);
    }
    let is_key =
        |at: &str| at.starts_with(|c: char| c.is_ascii_alphanumeric()) && at.ends_with(':');
    let mut rest = content;
    if let Some(item) =
        rest.strip_prefix(['-', '–', '—', '•']).filter(|item| item.starts_with(char::is_whitespace))
        && (rest.starts_with('-') || item.split_whitespace().next().is_some_and(is_key))
    {
        text.push('-');
        text.extend(indentation(item).chars().map(|_| ' '));
        rest = item.trim_start();
    }
    // Where no plain space is left, every one of them was replaced.
    let is_all_replaced = !line.contains(' ');
    let mut is_syntax = false;
    for c in rest.chars() {
        let is_space = c == '\u{a0}' && (is_syntax || is_all_replaced);
        text.push(if is_space { ' ' } else { c });
        is_syntax = is_space || matches!(c, ':' | ',' | ' ');
    }
}
