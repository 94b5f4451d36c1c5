//! Klotski with a code for each shape: `1` for the square, `2` for a single cell, `<>` for a piece
//! that lies and `^` over `v` for one that stands.

use std::collections::HashMap;

use crate::source::{Drawing, Hints, Reading, Token, column_name, is_empty_mark, problem};

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    let strays =
        drawn.cells().filter(|at| !is_empty_mark(at) && !"12<>^v".contains(at.text)).count();
    (hints.is_format_named || (drawn.count("^") + drawn.count("<") > 0 && strays < 3))
        .then_some(())?;
    let (mut labels, mut broken, mut names) = (HashMap::new(), None, (0..).map(column_name));
    let places =
        drawn.rows.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| (y, x)));
    for (row, column) in places {
        let cell = drawn.rows[row][column];
        let shape: &[_] = match cell.text {
            _ if labels.contains_key(&cell.span()) || is_empty_mark(&cell) => continue,
            "1" => &[(0, 0, "1"), (0, 1, "1"), (1, 0, "1"), (1, 1, "1")],
            "<" => &[(0, 0, "<"), (0, 1, ">")],
            "^" => &[(0, 0, "^"), (1, 0, "v")],
            _ => &[(0, 0, "2")],
        };
        let part = |(y, x, code): &(_, _, &str)| {
            drawn.rows.get::<usize>(row + y)?.get::<usize>(column + x).filter(|at| at.text == *code)
        };
        let is_main = cell.text == "1" && !labels.values().any(|label| label == "x");
        let label = if is_main { Some("x".to_owned()) } else { names.find(|name| name != "x") };
        broken = broken.or(shape.iter().any(|at| part(at).is_none()).then_some(cell));
        labels.extend(
            shape
                .iter()
                .filter_map(part)
                .map(Token::to_owned)
                .map(Token::span)
                .zip(label.into_iter().cycle()),
        );
    }
    let mut reading = drawn.reading(|cell| labels.get(&cell.span()).cloned().unwrap_or(".".into()));
    reading.faults.extend(broken.map(|cell| {
        problem!(cell, "`{cell}` is not part of a whole piece";
        "the pieces are a square of 1, a single 2, `<>`, and `^` over `v`")
    }));
    Some(reading)
}
