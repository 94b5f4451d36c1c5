//! Klotski with a code for each shape: `1` for the square, `2` for a single cell, `<>` for a piece
//! that lies and `^` over `v` for one that stands.

use std::collections::HashMap;

use crate::source::{Drawing, Hints, Reading, Token, column_name, is_empty_mark, problem};

const HELP: &str = "the pieces are a square of 1, a single 2, `<>`, and `^` over `v`";

pub fn read<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    let strays = drawn.cells().filter(|at| !is_empty_mark(at) && !"12<>^v".contains(at.text));
    let is_shown = drawn.cells().any(|at| matches!(at.text, "^" | "<")) && strays.count() < 3;
    (is_shown || hints.is_format_named).then_some(())?;
    let (mut labels, mut broken) = (HashMap::new(), None);
    let (mut main, mut names) = (Some("x".to_owned()), (0..).map(column_name));
    let at = |y: usize, x: usize| drawn.rows.get(y)?.get(x).copied();
    for (y, x) in (0..drawn.rows.len()).flat_map(|y| (0..drawn.rows[y].len()).map(move |x| (y, x)))
    {
        let cell = drawn.rows[y][x];
        let shape: &[_] = match cell.text {
            _ if labels.contains_key(&cell.span()) || is_empty_mark(&cell) => continue,
            "1" => &[(y, x, "1"), (y, x + 1, "1"), (y + 1, x, "1"), (y + 1, x + 1, "1")],
            "<" => &[(y, x, "<"), (y, x + 1, ">")],
            "^" => &[(y, x, "^"), (y + 1, x, "v")],
            _ => &[(y, x, "2")],
        };
        let label = main.take_if(|_| cell.text == "1").or_else(|| names.find(|name| name != "x"));
        for part in shape.iter().map(|(y, x, code)| at(*y, *x).filter(|at| at.text == *code)) {
            broken = broken.or(part.is_none().then_some(cell));
            labels.extend(part.map(Token::span).zip(label.clone()));
        }
    }
    // In a goal, only the square can be told from its like.
    let other = |at: Token| if is_empty_mark(&at) { ".".into() } else { at.replace('1', "x") };
    let mut reading = drawn.reading(|at| labels.get(&at.span()).cloned().unwrap_or(other(at)));
    reading
        .faults
        .extend(broken.map(|at| problem!(at, "`{at}` is no part of a whole piece"; HELP)));
    Some(reading)
}
