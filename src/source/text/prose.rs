//! The lines that are no data: blanks, rules, comments and a person's words.
//!
//! Taking a row for words is never silent, since the reader tells of such a line beside a level.

use super::drawing::is_empty_mark;
use super::token::{SEPARATORS, Token};

/// Nothing but what parts cells or encloses a list.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '[' | ']'))
        || line.starts_with("sep=")
}

/// The mark that a line such as `=====` or `+--+--+` is drawn with.
pub fn rule(line: &str) -> Option<char> {
    let mut marks = line.chars().filter(|c| !matches!(c, ' ' | '\t' | ',' | ';' | '|' | '+' | ':'));
    marks.next().filter(|first| "-=*~_–—#@".contains(*first) && marks.all(|mark| mark == *first))
}

/// `# Words`, as against a row that begins with a wall.
pub fn is_comment(line: Token) -> bool {
    let line = line.trimmed();
    let Some(rest) = line.strip_prefix("//").or(line.strip_prefix('#')) else { return false };
    let rest = line.slice(line.len() - rest.trim_start_matches('#').len()..);
    let is_remark = || rest.contains(['=', ',']) || rest.trim().len() == 1 || is_words(rest, &[]);
    (line.len() == 1 || line.starts_with("// ") || rest.lone_number().is_some())
        || (rest.starts_with(' ') && is_remark())
        || (rest.trim().contains(' ') && !rest.ends_with('#') && is_title(rest))
}

/// Whether most words of a line are numbers or the marks of a gap.
pub fn is_numbers(line: Token) -> bool {
    let words = line.words();
    let numbers = words.iter().filter(|word| word.number().is_some()).count();
    let gaps = words.iter().filter(|word| word.text != "0" && is_empty_mark(word)).count();
    numbers > 0 && 2 * (numbers + gaps) > words.len() && !has_word(words[0].text, 3)
}

fn has_word(text: &str, letters: usize) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= letters)
}

/// Words that could be no row of a list or a table either.
pub fn is_title(line: Token) -> bool {
    let cells = line.parts(|c| SEPARATORS.contains(&c)).count();
    let marks = line.parts(|c| !c.is_ascii_digit()).count() + line.matches('/').count();
    (cells < 3 || marks == 0) && marks < 3 && has_word(&line, 3) && is_words(line, &[])
}

/// Whether a line is words, given the lines beside it that may be rows. A piece covers several
/// cells, so in a row most marks touch their like, and in `Level 3` hardly any does.
pub fn is_words(line: Token, beside: &[Token]) -> bool {
    // No word has the red car in it, or empty cells between a few letters.
    let is_run = !line.trim().contains(' ') || line.contains("..");
    if is_run && (line.contains("xx") || line.contains("XX")) {
        return false;
    }
    let words = line.words();
    if is_numbers(line.trim_by(|c| c == '.' && words.len() == 1)) {
        // One number is a level's, unless it is the size or a row of tiles.
        let is_tiles = |row: &Token| is_numbers(*row) && row.matches(['0', 'x', 'X']).count() < 4;
        let is_like = |row: &Token| is_tiles(row) || row.trim().len() == line.trim().len();
        return words.len() == 1 && line.len() < 9 && !beside.iter().any(is_like);
    }
    let is_long = |word: &Token| word.matches(char::is_alphanumeric).count() > 1;
    let has_gaps = line.trim().trim_end_matches('.').contains(['.', '_']) && !has_word(&line, 4);
    if (is_run && has_gaps) || !words.iter().any(is_long) {
        return false;
    }
    // Marks that stand apart adorn words, as in `--- Level 1 ---`.
    let labels = |line: Token| -> Vec<String> {
        let words = line.words().into_iter().filter(|word| word.contains(char::is_alphanumeric));
        words.take(256).map(|word| word.to_lowercase()).collect()
    };
    let marks = |line: Token| -> Vec<char> {
        let is_cell = |c: &char| c.is_alphanumeric() || "._-–—#".contains(*c);
        labels(line).concat().chars().filter(is_cell).take(256).collect()
    };
    let is_label = |c: &char| c.is_alphanumeric();
    is_lonely(line, beside, marks, is_label) && is_lonely(line, beside, labels, |_| true)
}

/// Whether a word could be one more row of the grid that it touches, whose lines are given from
/// the nearest. A row of one-cell blocks looks like a word, but no row is missing from a square.
pub fn may_be_row<'a>(word: Token, beside: impl Iterator<Item = &'a Token<'a>>) -> bool {
    let shape = |line: &str| {
        let has_spaces = line.trim().contains(char::is_whitespace);
        (line.trim().chars().count(), has_spaces, line.contains(char::is_lowercase))
    };
    let own @ (width, has_spaces, has_small_letters) = shape(&word);
    let has_mixed_case = has_small_letters && word.contains(char::is_uppercase);
    let rows = beside.take_while(|line| shape(line) == own).count();
    word.contains(char::is_alphabetic)
        && !has_spaces
        && !has_mixed_case
        && rows > 1
        && rows != width
}

/// Whether at least half of the cells are labels that touch none of their like.
fn is_lonely<T: PartialEq>(
    line: Token,
    beside: &[Token],
    cut: impl Fn(Token) -> Vec<T>,
    is_label: impl Fn(&T) -> bool,
) -> bool {
    let (own, beside) = (cut(line), Vec::from_iter(beside.iter().map(|row| cut(*row))));
    let is_alone = |at: &usize| {
        let near = |row: &[T]| {
            row.iter().take(at + 2).skip(at.saturating_sub(1)).filter(|c| **c == own[*at]).count()
        };
        is_label(&own[*at]) && near(&own) == 1 && beside.iter().all(|row| near(row) == 0)
    };
    2 * (0..own.len()).filter(is_alone).count() >= own.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_words_and_mistyped_rows_are_not() {
        let token = |text: &'static str| Token::new(text, 0..text.len());
        let below = [token("..ob..")];
        let titles =
            "Level 3|Puzzle|Card #32 (hard)|--- Easy ---|32|Help me...|横刀立马|Title;;;;;";
        for title in titles.split('|') {
            assert!(is_words(token(title), &below), "{title}");
        }
        let rows = "aaobc|aao bcc|a a o b c c c|a...b.|......|Aaobcc|;;o;b;;|red red . blue blue";
        for row in rows.split('|') {
            assert!(!is_words(token(row), &below), "{row}");
        }
    }
}
