//! Undoes what forums, chats and word processors do to text that is pasted into them.
//!
//! They change characters, as from `...` to `…`. They *quote* lines with `>`. And they *fence* text
//! with Markdown's backticks or with tags such as `[code]`.

use std::borrow::Cow;

use lazy_regex::regex;

pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

/// The variation selector with which a phone's keyboard asks for an arrow in colour.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// How far the full-width forms of East Asian keyboards lie above their ASCII characters.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// Whether a character only steers the layout of text, and shows nothing itself.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' // The soft hyphen.
        | '\u{200b}'..='\u{200f}' // Spaces and joiners of no width, and marks of direction.
        | '\u{202a}'..='\u{202e}' // Embeddings and overrides of direction.
        | '\u{2060}'..='\u{2069}' // The word joiner, invisible operators, and isolates.
        | '\u{feff}' // The byte-order mark.
        | '\u{fffe}' | '\u{ffff}' // Noncharacters.
    )
}

/// Replaces typographic characters by those on a keyboard, and drops the invisible ones.
fn with_keyboard_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut typed = String::with_capacity(text.len());
    for c in text.chars().filter(|c| !is_invisible(*c)) {
        match c {
            '…' => typed.push_str("..."),
            '“' | '”' | '„' => typed.push('"'),
            '‘' | '’' => typed.push('\''),
            '‐' | '‑' | '−' => typed.push('-'),
            '·' => typed.push('.'),
            '─' | '━' | '═' => typed.push('-'),
            '│' | '┃' | '║' => typed.push('|'),
            '┌'..='╬' | '╭'..='╰' => typed.push('+'),
            '！'..='～' => typed.extend(char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)),
            space if space.is_whitespace() => typed.push(' '),
            other => typed.push(other),
        }
    }
    Cow::Owned(typed)
}

/// Strips each `>` of a quoted message from a line, with one space after it. Any further
/// indentation stays.
pub(crate) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix([' ', NO_BREAK_SPACE]).unwrap_or(rest);
    }
    line
}

/// Strips backticks, and the tags of forums and web pages, from the ends of a line. A line that is
/// only a Markdown code fence becomes empty.
pub(crate) fn unfenced(mut line: &str) -> &str {
    if line.contains("```") && regex!(r"^```+[A-Za-z]{0,9}`*$").is_match(line.trim()) {
        return "";
    }
    loop {
        let content = line.trim();
        if let Some(tag) = leading_tag(content) {
            line = &line.trim_start()[tag.len()..];
        } else if let Some(tag) = trailing_tag(content) {
            line = &line[..line.trim_end().len() - tag.len()];
        } else if content.starts_with('`') && content.ends_with('`') {
            line = content.trim_matches('`');
        } else {
            return line;
        }
    }
}

fn leading_tag(text: &str) -> Option<&str> {
    if !text.starts_with(['[', '<']) {
        return None;
    }
    let bracketed = &text[..=text.find([']', '>'])?];
    is_tag(bracketed).then_some(bracketed)
}

fn trailing_tag(text: &str) -> Option<&str> {
    if !text.ends_with([']', '>']) {
        return None;
    }
    let bracketed = &text[text.rfind(['[', '<'])?..];
    is_tag(bracketed).then_some(bracketed)
}

/// Whether a text is one tag of BBCode or HTML, such as `[code]`, `[size=2]`, `</pre>` or `<br/>`.
fn is_tag(text: &str) -> bool {
    regex!(r"^(?i)[\[<]/?(code|pre|quote|font|tt|br|spoiler|size)([= ][^\]>]*|/)?[\]>]$")
        .is_match(text)
}

/// Turns the non-breaking spaces of a line of words into plain ones, if it has no plain space
/// between its words. Where both sorts occur, the non-breaking ones are meant, and stay.
pub(crate) fn with_plain_spaces(line: &str) -> String {
    if line.trim().contains(' ') { line.to_owned() } else { line.replace(NO_BREAK_SPACE, " ") }
}

/// Restores a line of data to what it was before it was pasted anywhere.
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    match with_keyboard_characters(line) {
        Cow::Borrowed(line) => Cow::Borrowed(unfenced(unquoted(line))),
        Cow::Owned(line) => Cow::Owned(unfenced(unquoted(&line)).to_owned()),
    }
}

/// Strips a string of moves of its numbering, arrows, quotes and full stops. For example,
/// `1. ad3 → 2. xr5.` becomes `ad3 xr5`.
///
/// Almost any mark can be a piece's label, so only what cannot be part of a move is removed.
pub(crate) fn plain_moves(moves: &str) -> String {
    let lines: Vec<_> = moves.split(['\n', '\r']).map(plain_line_of_moves).collect();
    let moves = lines.join("\n");
    without_enclosing_quotes(moves.trim()).trim_end_matches('.').to_owned()
}

fn plain_line_of_moves(line: &str) -> String {
    let line = with_keyboard_characters(line).replace(EMOJI_SELECTOR, "");
    let mut moves = Vec::new();
    for word in unfenced(&line).split_whitespace() {
        if !is_move_separator(word) && !is_move_number(word) {
            moves.push(word.trim_end_matches('.'));
        }
    }
    moves.join(" ")
}

fn is_move_separator(word: &str) -> bool {
    matches!(word, ">" | ">>" | "->" | "→" | "•" | "|" | "/" | "-" | "–" | "—")
}

/// Whether a word is like `3.`, `3)` or `3:`.
fn is_move_number(word: &str) -> bool {
    word.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
}

fn without_enclosing_quotes(text: &str) -> &str {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrappings_go_and_indentation_stays() {
        for (pasted, typed) in [
            (">   K", "  K"),
            ("> >xxo…", "xxo..."),
            ("[CODE]aa..", "aa.."),
            ("\u{a0} K[/code][/quote]", "  K"),
            ("```text", ""),
            ("`ａａ\u{200b}..`", "aa.."),
            ("[1, 2]", "[1, 2]"),
            ("\t\t", "\t\t"),
        ] {
            assert_eq!(plain(pasted), typed);
        }
    }
}
