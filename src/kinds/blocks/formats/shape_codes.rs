//! Klotski with a code for each shape, in place of a label for each piece.
//!
//! ```text
//! ^<>^
//! v11v
//! 211^
//! .22v
//! ...2
//! ```
//!
//! `1` is the large square and `2` a single cell. `<>` is a piece that lies, and `^` over `v` is
//! one that stands. The first square is given the label `x`, and the other pieces get letters in
//! reading order.

use std::collections::HashMap;

use crate::source::{
    Assumptions, Drawing, Reading, Span, Token, column_name, is_empty_mark, problem,
};

const CODES: &str = "12<>^v";
/// The most cells with other marks that a grid may have and still be recognised, as a mistyped one.
const MOST_STRAY_CELLS: usize = 2;
const SQUARE_LABEL: &str = "x";

const HELP: &str = "the pieces are a square of 1, a single 2, `<>`, and `^` over `v`";

pub fn read<'a>(drawn: &Drawing<'a>, assumptions: Assumptions) -> Option<Reading<'a>> {
    if !assumptions.is_format_named && !looks_like_shape_codes(drawn) {
        return None;
    }

    let Labelling { labels, first_broken } = label_pieces(drawn);
    let mut reading = drawn.reading(|cell| {
        if let Some(label) = labels.get(&cell.span()) {
            label.clone()
        } else if is_empty_mark(&cell) {
            ".".to_owned()
        } else {
            // The cells of a goal come here. Of its pieces, only the square can be matched with one
            // on the board.
            cell.replace('1', SQUARE_LABEL)
        }
    });
    if let Some(cell) = first_broken {
        reading.faults.push(problem!(cell, "`{cell}` is no part of a whole piece"; HELP));
    }
    Some(reading)
}

fn looks_like_shape_codes(drawn: &Drawing) -> bool {
    let has_bar = drawn.cells().any(|cell| matches!(cell.text, "^" | "<"));
    let strays = drawn.cells().filter(|cell| !is_empty_mark(cell) && !CODES.contains(cell.text));
    has_bar && strays.count() <= MOST_STRAY_CELLS
}

/// The cells that a piece must have if its first cell has this code, as
/// `(rows down, columns right, code)`. Any code that cannot begin a piece is held to the pattern of
/// a single cell, which it then fails.
fn pattern_from(code: &str) -> &'static [(usize, usize, &'static str)] {
    match code {
        "1" => &[(0, 0, "1"), (0, 1, "1"), (1, 0, "1"), (1, 1, "1")],
        "<" => &[(0, 0, "<"), (0, 1, ">")],
        "^" => &[(0, 0, "^"), (1, 0, "v")],
        _ => &[(0, 0, "2")],
    }
}

struct Labelling<'a> {
    /// The label of each cell of a piece, by the cell's place in the text.
    labels: HashMap<Span, String>,
    /// The first cell that begins no whole piece.
    first_broken: Option<Token<'a>>,
}

/// Goes through the board in reading order, and takes each cell that has no label yet for the first
/// cell of a piece.
fn label_pieces<'a>(drawn: &Drawing<'a>) -> Labelling<'a> {
    let mut labels = HashMap::new();
    let mut first_broken = None;
    let mut has_square = false;
    let mut letters = (0..).map(column_name).filter(|letter| letter != SQUARE_LABEL);

    for (row, cells) in drawn.rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            if labels.contains_key(&cell.span()) || is_empty_mark(&cell) {
                continue;
            }
            let label = if cell.text == "1" && !has_square {
                has_square = true;
                SQUARE_LABEL.to_owned()
            } else {
                letters.next().expect("the letters never run out")
            };

            for &(down, right, code) in pattern_from(cell.text) {
                let part = drawn.rows.get(row + down).and_then(|cells| cells.get(column + right));
                if let Some(part) = part
                    && part.text == code
                {
                    labels.insert(part.span(), label.clone());
                } else if first_broken.is_none() {
                    first_broken = Some(cell);
                }
            }
        }
    }
    Labelling { labels, first_broken }
}
