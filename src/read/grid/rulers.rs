//! The headings of rows and columns: `A B C`, `1 2 3`, or counted from 0.

use crate::source::Token;

/// The runs of labels that so many rows or columns may have.
fn sequences(count: usize) -> impl Iterator<Item = Vec<String>> {
    let numbers = |first: usize| (first..first + count).map(|n| n.to_string()).collect::<Vec<_>>();
    let letters = |first: char| (first..='z').take(count).map(String::from).collect();
    [numbers(1), numbers(0), letters('A'), letters('a')].into_iter()
}

fn labels(line: Token) -> String {
    line.chars().filter(|c| c.is_alphanumeric()).take(64).collect()
}

fn is_ruler(line: Token) -> bool {
    let labels = labels(line);
    let letters = "abcdefghijklmnopqrstuvwxyz";
    let is_letters = letters.starts_with(&labels) || letters.to_uppercase().starts_with(&labels);
    let digits = "01234567891011121314151617181920212223242526272829303132";
    let is_counted = is_letters || digits.starts_with(&labels) || digits[1..].starts_with(&labels);
    labels.len() > 1 && is_counted && !line.contains(['.', '_'])
}

/// The lines without the labels that count their rows, up or down.
fn unnumbered<'a>(lines: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let is_row = |line: &&Token| line.contains(char::is_alphanumeric);
    let start = |line: &Token<'a>| line.slice(line.find(char::is_alphanumeric).unwrap_or(0)..);
    let rows: Vec<_> = lines.iter().filter(is_row).map(start).collect();
    let is_leading = |at: &Token<'a>| at.trim_start_matches([' ', '|']).starts_with(&*start(at));
    if rows.len() < 2 || !lines.iter().filter(is_row).all(is_leading) {
        return None;
    }
    let mut labels = sequences(rows.len())
        .flat_map(|up| [up.iter().rev().cloned().collect(), up])
        .find(|labels| rows.iter().zip(labels).all(|(row, label)| row.starts_with(label)))?
        .into_iter();
    let is_dotted = rows.iter().all(|at| at.trim_start_matches(char::is_numeric).starts_with(". "));
    let unlabelled = |line: &Token<'a>| {
        let Some(label) = is_row(&line).then(|| labels.next()).flatten() else { return *line };
        let rest = start(line).slice(label.len()..);
        rest.slice(usize::from(is_dotted || rest.starts_with([':', ')', ',', ';', '\t']))..)
    };
    Some(lines.iter().map(unlabelled).collect())
}

/// The lines as typed, and without whatever may be headings, since `1 2 3` may as well be tiles.
/// Each comes with the most columns that it may have: `a-bc` is a row, as it leaves one unnamed.
pub(super) fn readings<'a>(lines: &[Token<'a>]) -> Vec<(Vec<Token<'a>>, usize)> {
    let (mut bare, typed, mut named) = (lines.to_vec(), (lines.to_vec(), usize::MAX), usize::MAX);
    if lines.len() < 3 {
        return vec![typed];
    }
    let is_labelled = |line: &Token| line.contains(char::is_alphanumeric);
    let ends = [lines.iter().rposition(is_labelled), lines.iter().position(is_labelled)];
    for end in ends.into_iter().flatten().filter(|end| is_ruler(lines[*end])) {
        if bare.iter().filter(|line| is_labelled(line)).count() > 2 {
            named = named.min(labels(bare.remove(end)).len());
        }
    }
    // `abcd` is as likely a row of Klotski.
    let is_sure = !lines.iter().any(|line| labels(*line).eq_ignore_ascii_case("abcd"));
    match (unnumbered(&bare), bare.len() < lines.len()) {
        (Some(neither), true) => vec![(neither, usize::MAX), typed],
        (Some(unnumbered), false) => vec![typed, (unnumbered, usize::MAX)],
        (None, true) if is_sure => vec![typed, (bare, named)],
        (None, _) => vec![typed],
    }
}
