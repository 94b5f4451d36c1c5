//! Heuristics that tell data from the other lines of a text.
//!
//! - A *blank* line holds no more than the punctuation of a table or a list.
//! - A *rule* is a line that is drawn with one mark, such as `=====`.
//! - A *comment* starts with `#` or `//`.
//! - *Words* are what a person writes, as opposed to a row of a board.
//! - A *title* is words that could not be a row of a table either.
//!
//! The heuristics can be wrong, since `abcd` is both a word and a row of Klotski. But the reader
//! reports a line of words that touches a level, so the mistake is not silent.

use super::drawing::is_empty_mark;
use super::token::{SEPARATORS, Token};

/// The marks with which a rule may be drawn.
const RULE_MARKS: &str = "-=*~_–—#@";

/// The most bytes in a line that holds only the number of a level.
const LONGEST_LEVEL_NUMBER: usize = 8;

/// How many cells of a line are compared with their neighbours.
const MOST_COMPARED_CELLS: usize = 256;

/// Whether a line holds nothing but what parts cells or encloses a list. The line `sep=;`, which
/// tells Excel the separator, counts as blank too.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '[' | ']'))
        || line.starts_with("sep=")
}

/// If a line is a rule, the mark that it is drawn with: `=` for `=====`, and `-` for `+--+--+`.
pub fn rule(line: &str) -> Option<char> {
    let is_joint = |c: &char| matches!(c, ' ' | '\t' | ',' | ';' | '|' | '+' | ':');
    let mut marks = line.chars().filter(|c| !is_joint(c));
    let first = marks.next()?;
    (RULE_MARKS.contains(first) && marks.all(|mark| mark == first)).then_some(first)
}

/// Whether a line is a comment such as `# Words`, as opposed to a row that begins with a wall.
pub fn is_comment(line: Token) -> bool {
    let line = line.trimmed();
    let Some(after_marker) = line.strip_prefix("//").or(line.strip_prefix('#')) else {
        return false;
    };
    let rest = line.slice(line.len() - after_marker.trim_start_matches('#').len()..);

    if line.text == "#" || line.starts_with("// ") || rest.lone_number().is_some() {
        return true;
    }
    // A row whose cells are parted by spaces may begin with `# ` too.
    if rest.starts_with(' ')
        && (rest.contains(['=', ',']) || rest.trim().len() == 1 || is_words(rest, &[]))
    {
        return true;
    }
    // Otherwise it takes several words, as in `#My first level`, and no wall at the other end.
    rest.trim().contains(' ') && !rest.ends_with('#') && is_title(rest)
}

/// Whether most words of a line are numbers or the marks of a gap, as in a row of tiles. A line
/// that starts with a real word, such as `Level 1 2`, does not count.
pub fn is_numbers(line: Token) -> bool {
    let words = line.words();
    let numbers = words.iter().filter(|word| word.number().is_some()).count();
    let gaps = words.iter().filter(|word| word.text != "0" && is_empty_mark(word)).count();
    numbers > 0 && 2 * (numbers + gaps) > words.len() && !has_letter_run(words[0].text, 3)
}

/// Whether a text has a run of letters that takes at least so many bytes.
fn has_letter_run(text: &str, length: usize) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| run.len() >= length)
}

/// Whether a line is words that could not be a row of a list or a table either.
pub fn is_title(line: Token) -> bool {
    let cells = line.parts(|c| SEPARATORS.contains(&c)).count();
    let numbers = line.parts(|c| !c.is_ascii_digit()).count();
    // A slash may be a part of an edge such as `R/T`.
    let signs_of_data = numbers + line.matches('/').count();

    let is_like_data = signs_of_data >= 3 || (signs_of_data > 0 && cells >= 3);
    !is_like_data && has_letter_run(&line, 3) && is_words(line, &[])
}

/// Whether a line is words and not a row. `beside` are the lines next to it that may be rows.
///
/// A piece covers several cells, so in a row such as `aaobcc` most marks touch an equal one, in the
/// row itself or in a line beside it. In `Level 3` hardly any does.
pub fn is_words(line: Token, beside: &[Token]) -> bool {
    // No word has the red car in it.
    let is_unspaced = !line.trim().contains(' ') || line.contains("..");
    if is_unspaced && (line.contains("xx") || line.contains("XX")) {
        return false;
    }

    let words = line.words();
    let is_one_word = words.len() == 1;
    let without_full_stop = if is_one_word { line.trim_by(|c| c == '.') } else { line };
    if is_numbers(without_full_stop) {
        return is_one_word && is_level_number(line, beside);
    }

    // No word has empty cells between a few letters, as `a..b` has.
    let has_empty_cells = line.trim().trim_end_matches('.').contains(['.', '_']);
    if is_unspaced && has_empty_cells && !has_letter_run(&line, 4) {
        return false;
    }
    // Single characters with spaces between them are cells.
    if !words.iter().any(|word| word.matches(char::is_alphanumeric).count() > 1) {
        return false;
    }

    // If the line is a row, its cells are either its characters or its words.
    is_mostly_isolated(line, beside, characters_as_cells, |c| c.is_alphanumeric())
        && is_mostly_isolated(line, beside, words_as_cells, |_| true)
}

/// Whether a line with one number names a level. Beside rows of tiles the number is rather their
/// size, and beside a line of its own length it is rather a row of digits.
fn is_level_number(line: Token, beside: &[Token]) -> bool {
    let is_tiles = |row: &Token| is_numbers(*row) && row.matches(['0', 'x', 'X']).count() < 4;
    let is_as_long = |row: &Token| row.trim().len() == line.trim().len();
    line.len() <= LONGEST_LEVEL_NUMBER && !beside.iter().any(|row| is_tiles(row) || is_as_long(row))
}

/// The words of a line in lower case. Marks that stand apart are left out, since they only adorn
/// the words, as in `--- Level 1 ---`.
fn words_as_cells(line: Token) -> Vec<String> {
    let words = line.words().into_iter().filter(|word| word.contains(char::is_alphanumeric));
    words.take(MOST_COMPARED_CELLS).map(|word| word.to_lowercase()).collect()
}

/// The characters of a line's words that could each be a cell, in lower case.
fn characters_as_cells(line: Token) -> Vec<char> {
    let is_cell = |c: &char| c.is_alphanumeric() || "._-–—#".contains(*c);
    words_as_cells(line).concat().chars().filter(is_cell).take(MOST_COMPARED_CELLS).collect()
}

/// Whether at least half of a line's cells are labels that touch no equal cell, not even
/// diagonally.
fn is_mostly_isolated<Cell: PartialEq>(
    line: Token,
    beside: &[Token],
    split: impl Fn(Token) -> Vec<Cell>,
    is_label: impl Fn(&Cell) -> bool,
) -> bool {
    let cells = split(line);
    let other_rows: Vec<_> = beside.iter().map(|row| split(*row)).collect();

    let mut isolated = 0;
    for (column, cell) in cells.iter().enumerate() {
        let equal_cells_nearby = |row: &[Cell]| {
            let nearby = row.iter().take(column + 2).skip(column.saturating_sub(1));
            nearby.filter(|other| *other == cell).count()
        };
        // In its own row, the cell finds itself.
        if is_label(cell)
            && equal_cells_nearby(&cells) == 1
            && other_rows.iter().all(|row| equal_cells_nearby(row) == 0)
        {
            isolated += 1;
        }
    }
    2 * isolated >= cells.len()
}

/// The traits of a line that all rows of one grid share.
#[derive(PartialEq)]
struct LineShape {
    /// The number of characters, without the white space at the ends.
    width: usize,
    has_spaces: bool,
    has_lower_case: bool,
}

impl LineShape {
    fn of(line: &str) -> Self {
        let line = line.trim();
        Self {
            width: line.chars().count(),
            has_spaces: line.contains(char::is_whitespace),
            has_lower_case: line.contains(char::is_lowercase),
        }
    }
}

/// Whether a word could be one more row of the grid that it touches. `beside` gives the lines on
/// one side of it, the nearest first.
///
/// A row of one-cell blocks looks like a word. But if the grid is a square already, it lacks no
/// row.
pub fn may_be_row<'a>(word: Token, beside: impl Iterator<Item = &'a Token<'a>>) -> bool {
    let shape = LineShape::of(&word);
    let has_mixed_case = shape.has_lower_case && word.contains(char::is_uppercase);
    if !word.contains(char::is_alphabetic) || shape.has_spaces || has_mixed_case {
        return false;
    }

    let rows = beside.take_while(|line| LineShape::of(line) == shape).count();
    rows > 1 && rows != shape.width
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_words_and_mistyped_rows_are_not() {
        let below = [Token::whole("..ob..")];

        let titles = [
            "Level 3",
            "Puzzle",
            "Card #32 (hard)",
            "--- Easy ---",
            "32",
            "Help me...",
            "横刀立马",
            "Title;;;;;",
        ];
        for title in titles {
            assert!(is_words(Token::whole(title), &below), "{title}");
        }

        let rows = [
            "aaobc",
            "aao bcc",
            "a a o b c c c",
            "a...b.",
            "......",
            "Aaobcc",
            ";;o;b;;",
            "red red . blue blue",
        ];
        for row in rows {
            assert!(!is_words(Token::whole(row), &below), "{row}");
        }
    }
}
