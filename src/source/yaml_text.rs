//! Collects the text of a YAML file, and frees it of what pasting has added.
//!
//! YAML that was copied from a mail or a forum may be quoted with `>`, fenced with backticks or
//! tags, indented as a whole, and surrounded by *remarks*, which are a person's words. A line that
//! is dropped leaves an empty one behind, so that every line keeps its number for errors.

use super::input_error::InputError;
use super::lines::{LARGEST_YAML, Lines};
use super::pasted::{NO_BREAK_SPACE, unfenced, unquoted};
use super::span::Source;

/// What becomes of the spaces at the end of a line.
#[derive(Clone, Copy, PartialEq)]
enum TrailingSpaces {
    Drop,
    /// Two or more spaces stay as two, since that is a line break in Markdown.
    KeepLineBreaks,
}

/// Collects all the lines of a YAML file, up to the limit on its size.
pub(crate) fn read_yaml_text(lines: Lines) -> Result<Source, InputError> {
    read(lines, TrailingSpaces::Drop)
}

/// Collects all the lines of a YAML file whose values may be Markdown, up to the limit on its size.
pub(crate) fn read_yaml_with_markdown(lines: Lines) -> Result<Source, InputError> {
    read(lines, TrailingSpaces::KeepLineBreaks)
}

fn read(lines: Lines, trailing_spaces: TrailingSpaces) -> Result<Source, InputError> {
    let name = lines.name().to_owned();
    let mut text = String::new();
    for line in lines {
        text.push_str(&line?);
        text.push('\n');
        // The last line break may be ours and not the file's, so it does not count.
        if text.len() > LARGEST_YAML + 1 {
            let cause = "is larger than 32 MiB, the limit for a YAML file";
            return Err(InputError::whole(&name, cause).with_help("split it into several files"));
        }
    }

    // A text of nothing but remarks is left as it is, for later stages to refuse.
    if let Some(wrapping) = Wrapping::detect(&text) {
        text = wrapping.remove(&text, trailing_spaces);
    }
    Ok(Source::new(&name, 1, text))
}

/// Whether a line above or below the YAML is a person's words.
///
/// No key of ours has a space or a capital, so a key that only lacks its colon is never taken for
/// a remark. `My level` and `Try this one:` are remarks, but `kind traffic` and `Title: A` are not.
pub(crate) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let unadorned = line.trim_start_matches(['*', '=', '_', ' ']);
    let starts_like_words = match unadorned.chars().next() {
        Some(first) => first.is_alphanumeric() && !first.is_ascii_lowercase(),
        // A line such as `=====` counts as a remark too.
        None => !line.is_empty(),
    };
    let has_key = line.split_once(':').is_some_and(|(key, _)| !key.trim_end().contains(' '));
    starts_like_words && !has_key
}

/// What pasting has put around the YAML of one text.
struct Wrapping<'a> {
    /// The index of the first line of YAML. All lines above it are dropped.
    first_line: usize,
    /// Whether the first line of YAML is quoted with `>`.
    is_quoted: bool,
    /// The indentation of the first line of YAML.
    margin: &'a str,
    /// Whether there is a fence on or above the first line of YAML.
    has_fence: bool,
    /// Whether no line starts with a space after the margin. A tab then stands for two spaces.
    has_only_tabs: bool,
}

impl<'a> Wrapping<'a> {
    /// Finds the wrapping from the first line of YAML, if there is such a line.
    fn detect(text: &'a str) -> Option<Self> {
        let (first_line, first) = text.lines().enumerate().find(|(_, line)| {
            let line = unfenced(unquoted(line));
            is_content(line) && !is_remark(line)
        })?;
        let is_quoted = unquoted(first) != first;
        let margin = indentation(unfenced(unquoted(first)));

        let lines = || text.lines().map(|line| if is_quoted { unquoted(line) } else { line });
        let has_fence = lines().take(first_line + 1).any(|line| unfenced(line) != line);
        let has_only_tabs = lines().all(|line| !without_margin(line, margin).starts_with(' '));
        Some(Self { first_line, is_quoted, margin, has_fence, has_only_tabs })
    }

    /// Makes the text without this wrapping.
    fn remove(&self, text: &str, trailing_spaces: TrailingSpaces) -> String {
        let mut yaml = String::with_capacity(text.len());
        // Remarks are dropped from a fence on, until there is content again.
        let mut is_after_fence = false;
        for (index, line) in text.lines().enumerate() {
            let line = if self.is_quoted { unquoted(line) } else { line };
            let line = without_margin(line, self.margin);
            let inside_fence = self.strip_fence(line);
            let line = inside_fence.unwrap_or(line);

            let is_dropped = index < self.first_line || (is_after_fence && is_remark(line));
            if !is_dropped {
                if inside_fence.is_some() {
                    is_after_fence = true;
                } else if is_content(line) {
                    is_after_fence = false;
                }
                self.push_line(&mut yaml, line, trailing_spaces);
            }
            yaml.push('\n');
        }
        yaml
    }

    /// The rest of a line that has a fence of this wrapping.
    fn strip_fence<'line>(&self, line: &'line str) -> Option<&'line str> {
        if !self.has_fence {
            return None;
        }
        let rest = unfenced(line);
        // An indented fence on a line of its own is a part of some value.
        let is_in_value = !indentation(line).is_empty() && rest.trim().is_empty();
        (rest != line && !is_in_value).then_some(rest)
    }

    /// Appends a line that has lost its quoting, margin and fence already.
    fn push_line(&self, yaml: &mut String, line: &str, trailing_spaces: TrailingSpaces) {
        if line.trim().is_empty() {
            return;
        }

        // A margin of spaces is put back, since it does no harm and keeps the columns of errors
        // true. But the marker that starts a document must not be indented.
        let is_marker = line.starts_with("---");
        if !is_marker && self.margin.bytes().all(|byte| byte == b' ') {
            yaml.push_str(self.margin);
        }
        for space in indentation(line).chars() {
            yaml.push_str(match space {
                '\t' if self.has_only_tabs => "  ",
                '\t' => "\t",
                _ => " ",
            });
        }

        push_content(yaml, line);

        let keeps_break = trailing_spaces == TrailingSpaces::KeepLineBreaks && !is_marker;
        if keeps_break && line.ends_with("  ") {
            yaml.push_str("  ");
        }
    }
}

/// Appends a line without the white space at its ends. Web pages and word processors pad with
/// non-breaking spaces, and turn the hyphen before an item into a dash or a bullet. This undoes
/// both.
fn push_content(yaml: &mut String, line: &str) {
    let mut content = line.trim();
    if content.is_ascii() {
        yaml.push_str(content);
        return;
    }

    if let Some(item) = after_bullet(content) {
        yaml.push('-');
        yaml.extend(indentation(item).chars().map(|_| ' '));
        content = item.trim_start();
    }

    // A non-breaking space between words is meant, unless the line has no plain space left.
    let has_plain_space = line.contains(' ');
    let mut is_after_separator = false;
    for mut c in content.chars() {
        if c == NO_BREAK_SPACE && (is_after_separator || !has_plain_space) {
            c = ' ';
        }
        yaml.push(c);
        is_after_separator = matches!(c, ':' | ',' | ' ');
    }
}

/// What follows the mark that starts an item of a list. A dash or a bullet counts only before a
/// key, since elsewhere it may be a part of a text.
fn after_bullet(content: &str) -> Option<&str> {
    let item = content.strip_prefix(['-', '–', '—', '•'])?;
    let is_key =
        |word: &str| word.starts_with(|c: char| c.is_ascii_alphanumeric()) && word.ends_with(':');
    let is_item = content.starts_with('-') || item.split_whitespace().next().is_some_and(is_key);
    (item.starts_with(char::is_whitespace) && is_item).then_some(item)
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn without_margin<'a>(line: &'a str, margin: &str) -> &'a str {
    line.strip_prefix(margin).unwrap_or(line)
}

/// Whether a line is neither blank nor a YAML comment.
fn is_content(line: &str) -> bool {
    let line = line.trim_start();
    !line.is_empty() && !line.starts_with('#')
}
