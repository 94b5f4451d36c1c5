//! Takes the coordinates off a grid.
//!
//! A *ruler* is a line above or below the grid that names its columns, and a *label* names a row.
//! Both count in letters, or in numbers from 0 or 1. After `z`, letters go on with `aa` and `ab`.
//!
//! ```text
//!   A B C
//! 1 a a .
//! 2 x x b
//! 3 . . b
//! ```

use crate::source::{Token, column_name};

/// The names of 32 columns, run together as they are in a ruler without its spaces.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzaaabacadaeaf";

/// The numbers from 0 to 32, run together as they are in a ruler without its spaces.
const NUMBERS: &str = "01234567891011121314151617181920212223242526272829303132";

/// How many letters and digits of a line are compared with a ruler. It is more than any ruler has.
const MOST_COMPARED: usize = 64;

/// The rows of a grid, with or without what may be its coordinates.
pub(super) struct Variant<'a> {
    pub rows: Vec<Token<'a>>,
    /// The most columns that the grid may have, if a ruler has been taken off on its own. Above a
    /// grid of four columns `a-bc` is a row, since as a ruler it would leave a column unnamed.
    pub most_columns: Option<usize>,
}

/// The lines as they are typed, and without whatever may be coordinates, the likelier first. Both
/// are needed, since `1 2 3` may as well be a row of tiles.
pub(super) fn variants<'a>(lines: &[Token<'a>]) -> Vec<Variant<'a>> {
    let of_any_width = |rows| Variant { rows, most_columns: None };
    let as_typed = of_any_width(lines.to_vec());
    if lines.len() < 3 {
        return vec![as_typed];
    }

    let Some(without_rulers) = strip_rulers(lines) else {
        return match strip_row_labels(lines) {
            Some(rows) => vec![as_typed, of_any_width(rows)],
            None => vec![as_typed],
        };
    };
    // A ruler and labels together are hardly chance, so that variant comes first.
    if let Some(rows) = strip_row_labels(&without_rulers.rows) {
        return vec![of_any_width(rows), as_typed];
    }
    // `abcd` is as likely a row of Klotski as a ruler.
    if lines.iter().any(|line| letters_and_digits(*line).eq_ignore_ascii_case("abcd")) {
        return vec![as_typed];
    }
    vec![as_typed, without_rulers]
}

/// The lines without the rulers at their top and their bottom, if they have any.
fn strip_rulers<'a>(lines: &[Token<'a>]) -> Option<Variant<'a>> {
    let top = lines.iter().position(has_letter_or_digit)?;
    let bottom = lines.iter().rposition(has_letter_or_digit)?;

    let mut rows = lines.to_vec();
    let mut ruler_lengths = Vec::new();
    // The bottom goes first, so that the index of the top stays true.
    for index in [bottom, top] {
        let leaves_two_rows = rows.iter().filter(|row| has_letter_or_digit(row)).count() > 2;
        if leaves_two_rows && is_ruler(lines[index]) {
            ruler_lengths.push(letters_and_digits(rows.remove(index)).len());
        }
    }

    let shortest = ruler_lengths.into_iter().min()?;
    Some(Variant { rows, most_columns: Some(shortest) })
}

fn is_ruler(line: Token) -> bool {
    let names = letters_and_digits(line);
    let counts_up = LETTERS.starts_with(&names)
        || LETTERS.to_uppercase().starts_with(&names)
        || NUMBERS.starts_with(&names)
        || NUMBERS[1..].starts_with(&names);
    let has_empty_cells = line.contains(['.', '_']);
    names.len() > 1 && counts_up && !has_empty_cells
}

/// The lines without the labels of their rows, if each row starts with one and they count up or
/// down. Lines without a letter or a digit are borders, and stay as they are.
fn strip_row_labels<'a>(lines: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| has_letter_or_digit(line)) {
        rows.push(starting_at_label(*line)?);
    }
    if rows.len() < 2 {
        return None;
    }

    let fits = |labels: &Vec<String>| {
        rows.iter().zip(labels).all(|(row, label)| row.starts_with(label.as_str()))
    };
    let labels = label_sequences(rows.len()).into_iter().find(fits)?;
    // A dot is an empty cell, unless every label has one after it, as in `1. aab`.
    let has_dots =
        rows.iter().all(|row| row.trim_start_matches(char::is_numeric).starts_with(". "));

    let mut labelled_rows = rows.into_iter().zip(labels);
    let mut stripped = Vec::with_capacity(lines.len());
    for line in lines {
        if has_letter_or_digit(line)
            && let Some((row, label)) = labelled_rows.next()
        {
            let rest = row.slice(label.len()..);
            let has_punctuation = has_dots || rest.starts_with([':', ')', ',', ';', '\t']);
            stripped.push(if has_punctuation { rest.slice(1..) } else { rest });
        } else {
            stripped.push(*line);
        }
    }
    Some(stripped)
}

/// A line from its first letter or digit on, if only spaces and bars stand before that.
fn starting_at_label(line: Token) -> Option<Token> {
    let start = line.find(|c| !matches!(c, ' ' | '|'))?;
    let row = line.slice(start..);
    row.starts_with(char::is_alphanumeric).then_some(row)
}

/// The sequences of labels that so many rows may have, in the order in which they are tried.
fn label_sequences(count: usize) -> Vec<Vec<String>> {
    let numbers = |first: usize| (first..first + count).map(|number| number.to_string()).collect();
    let lower_case: Vec<_> = (0..count).map(column_name).collect();
    let upper_case = lower_case.iter().map(|label| label.to_uppercase()).collect();
    let ascending: [Vec<String>; 4] = [numbers(1), numbers(0), upper_case, lower_case];

    let mut sequences = Vec::new();
    for labels in ascending {
        sequences.push(labels.iter().rev().cloned().collect());
        sequences.push(labels);
    }
    sequences
}

fn has_letter_or_digit(line: &Token) -> bool {
    line.contains(char::is_alphanumeric)
}

fn letters_and_digits(line: Token) -> String {
    line.chars().filter(|c| c.is_alphanumeric()).take(MOST_COMPARED).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Puts each label before a row of two empty cells, and returns what stripping them leaves.
    fn stripped(labels: &[String]) -> Option<Vec<String>> {
        let lines: Vec<_> = labels.iter().map(|label| format!("{label} ..")).collect();
        let tokens: Vec<_> = lines.iter().map(|line| Token::whole(line)).collect();
        let rows = strip_row_labels(&tokens)?;
        Some(rows.iter().map(|row| row.text.to_owned()).collect())
    }

    fn alphabet_and(more: [&str; 2]) -> Vec<String> {
        ('a'..='z').map(String::from).chain(more.map(String::from)).collect()
    }

    #[test]
    fn labels_go_on_with_two_letters_after_26_rows() {
        let lower_case = alphabet_and(["aa", "ab"]);
        let upper_case = lower_case.iter().map(|label| label.to_uppercase()).collect();
        let descending = lower_case.iter().rev().cloned().collect();
        for labels in [lower_case, upper_case, descending] {
            assert_eq!(stripped(&labels), Some(vec![" ..".to_owned(); 28]), "{labels:?}");
        }
    }

    #[test]
    fn a_ruler_goes_on_with_two_letters_after_26_columns() {
        let ruler = alphabet_and(["aa", "ab"]).join(" ").to_uppercase();
        assert!(is_ruler(Token::whole(&ruler)));
        assert!(!is_ruler(Token::whole(&alphabet_and(["x", "x"]).join(" "))));
    }

    #[test]
    fn rows_after_the_26th_need_their_labels_too() {
        assert_eq!(stripped(&alphabet_and(["x", "x"])), None);
    }
}
