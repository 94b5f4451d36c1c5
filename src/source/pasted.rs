//! Undoing what forums, chats and word processors do to text.

use std::borrow::Cow;

use lazy_regex::regex;

pub(super) fn is_invisible(c: char) -> bool {
    let is_format = matches!(u32::from(c), 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069);
    is_format || matches!(u32::from(c), 0xad | 0xfeff | 0xfffe | 0xffff)
}

/// The characters that were typed, for those that they were turned into.
fn as_typed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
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
            // The full-width forms of East Asian keyboards.
            '！'..='～' => typed.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ if c.is_whitespace() => typed.push(' '),
            _ => typed.push(c),
        }
    }
    typed.into()
}

/// A line without the `>` of a quoted message. The indentation after it stays.
pub(crate) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix([' ', '\u{a0}']).unwrap_or(rest);
    }
    line
}

/// A line without its code fence, or the tags of forums and web pages at its ends.
pub(crate) fn unfenced(mut line: &str) -> &str {
    let tag = regex!(r"^(?i)[\[<]/?(code|pre|quote|font|tt|br|spoiler|size)([= ][^\]>]*|/)?[\]>]$");
    if line.contains("```") && regex!(r"^```+[A-Za-z]{0,9}`*$").is_match(line.trim()) {
        return "";
    }
    loop {
        let content = line.trim();
        let first = content.starts_with(['[', '<']).then(|| content.find([']', '>'])).flatten();
        let last = content.ends_with([']', '>']).then(|| content.rfind(['[', '<'])).flatten();
        line = match (first, last.map(|start| &content[start..])) {
            (Some(end), _) if tag.is_match(&content[..=end]) => &line.trim_start()[end + 1..],
            (_, Some(last)) if tag.is_match(last) => &line[..line.trim_end().len() - last.len()],
            _ if content.starts_with('`') && content.ends_with('`') => content.trim_matches('`'),
            _ => return line,
        };
    }
}

/// Words keep a non-breaking space, unless every space of their line has been made one.
pub(crate) fn with_plain_spaces(line: &str) -> String {
    if line.trim().contains(' ') { line.to_owned() } else { line.replace('\u{a0}', " ") }
}

/// A line of data as it was before it was pasted anywhere.
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    match as_typed(line) {
        Cow::Borrowed(line) => unfenced(unquoted(line)).into(),
        Cow::Owned(line) => unfenced(unquoted(&line)).to_owned().into(),
    }
}

/// A move string without its numbering, arrows, quotes and full stop. Almost any mark can be a
/// piece's label, so only what cannot be part of a move goes.
pub(crate) fn plain_moves(moves: &str) -> String {
    let is_filler = |word: &str| {
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        matches!(word, ">" | ">>" | "->" | "→" | "•" | "|" | "/" | "-" | "–" | "—")
            || word.strip_suffix(['.', ')', ':']).is_some_and(is_number)
    };
    let line = |line: &str| {
        // A phone's keyboard asks for its arrows in colour.
        let line = as_typed(line).replace('\u{fe0f}', "");
        let words = unfenced(&line).split_whitespace().filter(|word| !is_filler(word));
        words.map(|word| word.trim_end_matches('.')).collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<_> = moves.split(['\n', '\r']).map(line).collect();
    let moves = lines.join("\n");
    let moves = moves.trim();
    let inside = |quote| moves.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(moves).trim_end_matches('.').to_owned()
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
