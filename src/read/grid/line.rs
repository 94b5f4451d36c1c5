//! What one line of a grid shows by itself: what parts its cells, how many cells it has, and
//! whether it is a whole board.

use std::collections::BTreeSet;

use lazy_regex::regex;

use crate::source::{LONGEST_SIDE, SEPARATORS, Token, commonest, prose};

/// The fewest bytes in a line that is a whole board, as in `1 2/3 0`.
const SHORTEST_WHOLE_BOARD: usize = 7;

/// The cells of the smallest board of tiles that is known without any mark between its rows.
const FEWEST_TILES: usize = 9;

/// A row without what program code puts around it: a comment after its numbers, and the brackets of
/// a list. `[1, 2, 3],  # top row` becomes `1, 2, 3`.
pub(super) fn without_code(line: Token) -> Token {
    let line = without_comment(line);
    if line.trim_start().starts_with(['[', '(', '{', '\'']) {
        line.trim_by(|c| c.is_whitespace() || "[](){},;'".contains(c))
    } else {
        line
    }
}

fn without_comment(line: Token) -> Token {
    if line.contains('#')
        && let Some([numbers]) =
            line.captures(regex!(r"^([\d\s,;._\[\]-]*\s[\d\s,;._\[\]-]*)#.*[A-Za-z]{2}"))
        && !numbers.trim().is_empty()
    {
        return numbers;
    }
    line
}

/// What parts the cells of a spreadsheet's line. Tabs that only indent a row part nothing, but
/// around a single character they are blank cells.
pub(super) fn separator_of(line: Token) -> Option<char> {
    let content = if line.trim().chars().count() > 1 { line.trim() } else { line.text };
    SEPARATORS.into_iter().find(|separator| content.contains(*separator))
}

/// The filled cell of a line that has just one, as when a whole row was typed into one cell of a
/// spreadsheet. A line without separators is one cell.
pub(super) fn only_cell(line: Token) -> Option<Token> {
    let cells = line.cells(separator_of(line).unwrap_or(';'));
    let mut filled = cells.into_iter().filter(|cell| !cell.is_empty());
    let first = filled.next()?;
    filled.next().is_none().then_some(first)
}

/// How many cells of a board a line has.
pub(super) fn width(line: Token) -> usize {
    let line = without_code(line);
    // A short text in a row of blank cells is a label, and a longer one is the row itself.
    if let Some(row) = only_cell(line).filter(|cell| cell.len() > 3) {
        return row.marks().len();
    }
    match separator_of(line) {
        Some(separator) => line.cells(separator).len(),
        None => line.marks().len(),
    }
}

/// Whether a line is a whole board, so that the next line may be another level.
pub(super) fn is_whole_board(line: Token) -> bool {
    rows_of_whole_board(line).is_some()
}

/// The rows of a board that is typed on one line. If no mark parts them, the line is the only row.
pub(super) fn split_into_rows(line: Token) -> Vec<Token> {
    if let Some(rows) = rows_of_whole_board(line).filter(|rows| rows.len() > 1) {
        return rows;
    }
    for separator in ['/', ']', '|', ';', ',', ' '] {
        let rows: Vec<_> = line.parts(|c| c == separator).map(without_brackets).collect();
        // Short parts are rather cells, but only rows are ever parted by slashes.
        let are_rows = separator == '/' || rows.iter().all(|row| row.chars().count() > 2);
        if rows.len() > 1 && are_rows {
            return rows;
        }
    }
    vec![line]
}

/// If a line is a whole board, its rows as far as any mark parts them.
fn rows_of_whole_board(line: Token) -> Option<Vec<Token>> {
    let line = without_code(line);
    if line.len() < SHORTEST_WHOLE_BOARD {
        return None;
    }
    // Nearly all lines are plain rows such as `aaob..c`, which this settles quickly.
    if line.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.') {
        let is_board = line.len() > LONGEST_SIDE && !prose::is_words(line, &[]);
        return is_board.then(|| vec![line]);
    }

    let line = only_cell(line).unwrap_or(line.trimmed());
    if let Some(rows) = rows_between_slashes(line) {
        return Some(rows);
    }

    let words = line.words();
    if let [word] = words[..] {
        return is_board_in_one_word(word, line).then(|| vec![line]);
    }
    if words.len() >= 4 && words.iter().all(is_compact_row) && words.iter().any(has_empty_cells) {
        return are_rows_of_board(&words, line).then_some(words);
    }
    are_tiles_of_square(&words).then(|| vec![line])
}

/// The rows of a board such as `aa../.xx./....` or `[1, 2], [3, 0]`.
fn rows_between_slashes(line: Token) -> Option<Vec<Token>> {
    let rows: Vec<_> = line.parts(|c| c == '/' || c == ']').map(without_brackets).collect();
    let is_board = match rows.len() {
        0 | 1 => false,
        2 => rows.iter().all(|row| row.len() > 2 && prose::is_numbers(*row)),
        _ => rows.iter().all(is_compact_row) || !prose::is_words(line, &[]),
    };
    is_board.then_some(rows)
}

/// Whether the only word of a line is the 8-puzzle, as in `103425786`, or too long to be one row.
fn is_board_in_one_word(word: Token, line: Token) -> bool {
    if word.len() == FEWEST_TILES && ('1'..='8').all(|tile| word.contains(tile)) {
        return true;
    }
    word.chars().count() > LONGEST_SIDE
        && !word.contains(':')
        && !prose::is_words(line, &[])
        && prose::rule(&word).is_none()
}

/// Whether the words of a line are rows, as in `aa.. .xx. .... ....`. One may have another length,
/// since it may be mistyped.
fn are_rows_of_board(words: &[Token], line: Token) -> bool {
    let has_red_car = line.contains("xx") || line.contains("XX");
    if !has_red_car && prose::is_words(line, &[]) {
        return false;
    }
    let lengths = || words.iter().map(|word| word.chars().count());
    let usual_length = commonest(lengths());
    lengths().filter(|length| Some(*length) != usual_length).count() <= 1
}

/// Whether words are the tiles of a square board, as in `1 0 3 4 2 5 7 8 6`. Two may be missing,
/// which allows for another mark of the gap and for a slip.
fn are_tiles_of_square(words: &[Token]) -> bool {
    if words.len() < FEWEST_TILES || square_side(words.len()).is_none() {
        return false;
    }
    let numbers = words.iter().filter_map(|word| word.number());
    let tiles: BTreeSet<_> = numbers.filter(|tile| *tile < words.len()).collect();
    tiles.len() + 2 >= words.len()
}

/// Whether a text could be a row of three or more cells with nothing between them.
fn is_compact_row(text: &Token) -> bool {
    text.chars().count() > 2 && !text.contains([' ', ','])
}

/// Whether a row has empty cells. Fogleman writes them as `o`.
fn has_empty_cells(row: &Token) -> bool {
    row.contains(['.', '-', '_']) || row.contains("oo")
}

fn without_brackets(row: Token) -> Token {
    row.trim_by(|c| c.is_whitespace() || matches!(c, '[' | ']' | ','))
}

/// The side of the square that so many cells make, if they make one of at least 2×2.
pub(super) fn square_side(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side >= 2 && side * side == cells).then_some(side)
}
