//! Telling a person's words from the rows of a board.
//!
//! Words are passed over, so a mistyped row must never be taken for them. What tells them apart
//! is that a car covers several cells: in a row nearly every letter touches its like, and in
//! `Level 3` hardly any does.

use super::tokens;
use crate::source::cells::{SEPARATORS, sheet_cells};

const EMPTY_MARKS: [char; 6] = ['.', '_', '-', '–', '—', '#'];

/// A line that only draws a rule, such as `=====`.
pub fn is_rule(line: &str) -> bool {
    let mut marks =
        line.chars().filter(|c| !c.is_whitespace() && !matches!(c, ',' | ';' | '|' | '+' | ':'));
    marks.next().is_some_and(|first| "-=*~_–—".contains(first) && marks.all(|mark| mark == first))
}

/// Whether a line is words, given the lines above and below it that may be rows.
pub fn is_words(line: &str, beside: &[&str]) -> bool {
    let line = line.trim();
    let words: Vec<_> = line.split_whitespace().collect();
    let is_long_run = words.len() == 1 && line.len() >= 20 && !line.contains([':', ',', ';']);
    if is_long_run || has_red_car(line) || has_even_words(&words) {
        return false;
    }
    // Marks around words adorn them, as in `--- Level 1 ---` and `Help...`.
    let is_adornment = |word: &&&str| !word.contains(char::is_alphanumeric);
    let is_sentence = tokens::words(line)
        .iter()
        .any(|word| word.chars().filter(|c| c.is_alphanumeric()).count() > 2);
    let kept: Vec<_> =
        words.iter().filter(|word| !(is_sentence && is_adornment(word))).copied().collect();
    let letters = |line: &str| -> Vec<String> {
        let is_cell = |c: &char| c.is_alphanumeric() || EMPTY_MARKS.contains(c);
        line.chars().filter(is_cell).map(|c| c.to_lowercase().collect()).collect()
    };
    let labels = |line: &str| Vec::from_iter(tokens::words(line).into_iter().map(str::to_owned));
    let kept = kept.join(" ");
    let own = letters(&kept);
    // In a sheet, empty cells shift the columns, so a label may be anywhere in the next row.
    let reach = if line.contains(SEPARATORS) && !is_sentence { usize::MAX } else { 1 };
    let is_lonely = |own: &[String], split: &dyn Fn(&str) -> Vec<String>, least: usize| {
        let beside: Vec<_> = beside.iter().map(|row| split(row)).collect();
        let is_alone = |at: usize| {
            let near = |row: &[String], reach: usize| {
                let near = row
                    .iter()
                    .take(at.saturating_add(reach).saturating_add(1))
                    .skip(at.saturating_sub(reach));
                near.filter(|cell| **cell == own[at]).count()
            };
            !own[at].chars().all(|c| EMPTY_MARKS.contains(&c))
                && near(own, 1) == 1
                && beside.iter().all(|row| near(row, reach) == 0)
        };
        let alone = (0..own.len().min(256)).filter(|at| is_alone(*at)).count();
        alone >= least && 2 * alone >= own.len().min(256)
    };
    let is_number = line.parse::<u32>().is_ok_and(|number| number > 0 && line.len() < 3);
    is_number || (is_lonely(&own, &letters, 2) && is_lonely(&labels(&kept), &labels, 1))
}

/// Whether `xx` stands among other cells, as it does in no word but a Roman numeral.
fn has_red_car(line: &str) -> bool {
    let has_cells = line.contains("..") || line.contains('/') || !line.contains(' ');
    has_cells && (line.contains("xx") || line.contains("XX"))
}

/// Whether spaces part the rows of a board on one line, of which one may be mistyped.
fn has_even_words(words: &[&str]) -> bool {
    let is_usual = |length: usize| words.iter().filter(|word| word.len() != length).count() <= 1;
    words.len() >= 5 && words[..2].iter().any(|word| word.len() > 2 && is_usual(word.len()))
}

/// Whether a line has nothing for a reader: it is words, a rule, or empty cells.
pub fn is_remark(line: &str) -> bool {
    let line = line.trim();
    is_rule(line) || is_empty_row(line) || line.starts_with("sep=") || is_words(line, &[])
}

/// Whether a line has nothing but what parts cells.
pub fn is_empty_row(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '|'))
}

/// Whether two lines are parted into short cells, and a car lies across both. Each on its own may
/// pass for words.
pub fn are_rows_of_cells(upper: &str, lower: &str) -> bool {
    let is_cells = |line: &str| {
        line.contains(char::is_alphabetic) && tokens::words(line).iter().all(|cell| cell.len() <= 2)
    };
    is_cells(upper) && is_cells(lower) && !(is_words(upper, &[lower]) && is_words(lower, &[upper]))
}

/// Whether the first of these lines begins a grid of letters beyond doubt.
pub fn is_surely_board(lines: &[&str]) -> bool {
    let [first, second, ..] = lines else { return false };
    let is_row = |line: &str, other: &str| {
        let is_short = |cell: &&str| cell.len() <= 3;
        let cells = SEPARATORS.iter().find(|mark| line.trim().contains(**mark));
        line.contains(|c: char| c.is_alphabetic() || c == '.')
            && cells.is_none_or(|separator| sheet_cells(line, *separator).iter().all(is_short))
            && !is_words(line, &[other])
    };
    first.trim().len() == second.trim().len() && is_row(first, second) && is_row(second, first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_words_and_mistyped_rows_are_not() {
        let below = ["..ob.."];
        for title in [
            "Level 3",
            "Puzzle",
            "Card #32 (hard)",
            "--- Easy ---",
            "32",
            "Help me...",
            "横刀立马",
            "Title;;;;;",
        ] {
            assert!(is_words(title, &below), "{title}");
        }
        for row in [
            "aaobc",
            "aao bcc",
            "a a o b c c c",
            "a...b.",
            "......",
            "Aaobcc",
            ";;o;b;;",
            "red red . blue blue",
        ] {
            assert!(!is_words(row, &below), "{row}");
        }
    }
}
