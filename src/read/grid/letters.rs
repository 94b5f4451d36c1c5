//! What the marks of a grid give away about its kind and its origin.

use std::collections::HashMap;

/// What a cell means, and the slice that it was typed in.
pub type Cell<'a> = (&'a str, &'a str);
pub type Rows<'a> = Vec<Vec<Cell<'a>>>;

pub fn is_empty_mark(text: &str) -> bool {
    matches!(text, "." | "-" | "_" | "")
}

/// Whether the grid is 4 wide and 5 high, and has a piece of 2×2 cells.
pub fn is_klotski(rows: &Rows) -> bool {
    if rows.len() != 5 || rows.iter().any(|row| row.len() != 4) {
        return false;
    }
    let has_dots = rows.iter().flatten().any(|(text, _)| is_empty_mark(text));
    let mut places = HashMap::<_, Vec<_>>::new();
    for (place, (text, _)) in rows.iter().flatten().enumerate() {
        if !is_empty_mark(text) && *text != "#" && (has_dots || *text != "0") {
            places.entry(text.to_lowercase()).or_default().push(place);
        }
    }
    let is_square = |places: &[usize], first: &usize| {
        first % 4 < 3 && [1, 4, 5].iter().all(|step| places.contains(&(first + step)))
    };
    places.values().any(|places| places.iter().any(|first| is_square(places, first)))
}

/// Whether a word processor began each row with a capital, which parts it from its own piece.
pub fn is_capitalised(rows: &Rows) -> bool {
    let has = |cell: &Cell, is: fn(char) -> bool| cell.0.contains(is);
    let is_sentence = |row: &Vec<Cell>| {
        let first = row.iter().position(|cell| has(cell, char::is_alphabetic)).unwrap_or(0);
        row.first().is_none_or(|cell| !has(cell, char::is_lowercase))
            && !row.iter().skip(first + 1).any(|cell| has(cell, char::is_uppercase))
    };
    let is_parted = |row: &Vec<Cell>| {
        row.windows(2).any(|pair| pair[0].0 != pair[1].0 && pair[0].0.to_lowercase() == pair[1].0)
    };
    let is_one_line = rows.iter().flatten().skip(1).all(|cell| !has(cell, char::is_uppercase));
    let lone_capital = |row: &Vec<Cell>| {
        row.first().is_some_and(|first| {
            has(first, char::is_uppercase)
                && rows.iter().flatten().filter(|cell| cell.0 == first.0).count() == 1
        })
    };
    let is_one_line = is_one_line
        && rows.len() > 1
        && rows[1].first().zip(rows[0].last()).is_some_and(|(next, last)| {
            next.1.as_ptr().addr().abs_diff(last.1.as_ptr().addr()) == 1
        });
    (rows.iter().all(is_sentence) && rows.iter().any(is_parted))
        || (is_one_line && lone_capital(&rows[0]))
}

/// Whether a square grid has only the database's letters, and shows one of its habits: `o` for
/// the empty cells, or `A` in the exit's row with no `X` to rival it.
pub fn is_like_database(rows: &Rows) -> bool {
    let has = |mark: &str| rows.iter().flatten().any(|(text, _)| *text == mark);
    let is_cell = |(text, _): &Cell| matches!(text.as_bytes(), [b'A'..=b'Z' | b'o' | b'x' | b'.']);
    let has_a = |row: &Vec<Cell>| row.windows(2).any(|pair| pair[0].0 == "A" && pair[1].0 == "A");
    rows.len() >= 4
        && rows.iter().all(|row| row.len() == rows.len() && row.iter().all(is_cell))
        && match has("o") {
            true => !has(".") && rows.iter().any(has_a),
            false => !has("X") && has_a(&rows[(rows.len() - 1) / 2]),
        }
}
