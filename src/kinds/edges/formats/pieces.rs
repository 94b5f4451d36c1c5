//! A list of square pieces with a number on each edge, which Eternity and TetraVex share.
//!
//! ```text
//! list = [columns [rows]] [count-of-colours] {edge edge edge edge | four-digits}
//! ```

use std::collections::HashSet;

use crate::source::{List, Node, Reading, Token, problem};

pub struct Pieces<'a> {
    place: Token<'a>,
    pub list: List<'a>,
    /// The columns and the rows.
    size: Option<[usize; 2]>,
}

fn edges(line: Token<'_>) -> Vec<Token<'_>> {
    match line.words() {
        words if words.len() == 1 && words[0].len() > 2 => words[0].characters(),
        words => words,
    }
}

fn is_piece(line: Token) -> bool {
    line.len() < 100 && edges(line).iter().map(|edge| edge.number().is_some()).eq([true; 4])
}

/// A tray of tiles that is four wide looks alike, but has each number once.
fn is_tray(rows: &[Token]) -> bool {
    let cells = rows.iter().take(4).flat_map(|row| row.words());
    cells.map(|cell| cell.text).collect::<HashSet<_>>().len() > 13
}

impl<'a> Pieces<'a> {
    pub fn of(lines: &[Token<'a>]) -> Option<Self> {
        let area = lines[0].size().map(|[columns, rows]| columns * rows);
        // A piece that has lost two edges looks like a size, but comes before the frame is full.
        let is_next = |items: &[Token], rest: &[Token]| {
            let is_full = items.len() >= area.unwrap_or(if is_tray(items) { 0 } else { 5 });
            let is_break = List::is_size_next(rest, is_piece) || List::is_gap_next(items, rest);
            is_break && (is_full || (area == Some(16) && is_tray(items)))
        };
        let list = List::of(lines, false, is_piece, is_next)?;
        let (sizes, count) = (list.head.iter().filter_map(|line| line.size()), list.items.len());
        let size = sizes.min_by_key(|[columns, rows]| (columns * rows).abs_diff(count));
        let is_four_wide = |size: [usize; 2]| count > 1 && [[4, count], [count, 4]].contains(&size);
        let is_grid = size.is_none_or(is_four_wide) && (count < 9 || is_tray(&list.items));
        (!is_grid).then_some(Self { place: lines[0], list, size })
    }

    /// The one that is given, or else a square.
    pub fn size(&self) -> [usize; 2] {
        self.size.unwrap_or([self.list.items.len().isqrt(); 2])
    }

    /// Whether some piece has zeros on two opposite sides only, if a line lists them in this order.
    pub fn has_corridor(&self, order: &str) -> bool {
        self.list.items.iter().any(|line| {
            let zeros = edges(*line).into_iter().zip(order.chars()).filter(|at| at.0.text == "0");
            ["tb", "lr", "rl"].contains(&&*String::from_iter(zeros.map(|(_, side)| side)))
        })
    }

    /// How many pieces would have to change for the zeros to make just a rim.
    pub fn rim_misfit(&self) -> usize {
        let [columns, rows] = self.size();
        let zeros = |line: &Token| edges(*line).iter().filter(|at| at.number() == Some(0)).count();
        let borders = |at: usize, side: usize| usize::from(at == 0) + usize::from(at + 1 == side);
        let needed = |cell| borders(cell % columns, columns) + borders(cell / columns, rows);
        let mut surplus = [0_isize; 5];
        self.list.items.iter().for_each(|line| surplus[zeros(line).min(4)] += 1);
        (0..columns * rows).for_each(|cell| surplus[needed(cell)] -= 1);
        surplus.iter().map(|count| count.unsigned_abs()).sum::<usize>().div_ceil(2)
    }

    /// `order` has the initials of the sides, as a line lists them.
    pub fn reading(&self, order: &str, keys: &[(&str, &str)]) -> Reading<'a> {
        let mut reading = Reading::new(self.place, self.list.lines, |_| Ok(()));
        reading.notes.extend(self.list.notes());
        [("match", "same")].iter().chain(keys).for_each(|(key, value)| reading.set(key, *value));
        self.size.iter().for_each(|[x, y]| reading.set("size", format!("{x} {y}")));
        let mut edge = |(edge, _): (Token, char)| {
            let fault = || problem!(edge, "`{edge}` is not the number of an edge");
            let number = reading.faults.record(edge.number().ok_or_else(fault));
            edge.node(number.unwrap_or(0).to_string())
        };
        let piece = |line: &Token| {
            let mut typed = Vec::from_iter(edges(*line).into_iter().zip(order.chars().cycle()));
            typed.sort_by_key(|(_, side)| "trbl".find(*side));
            Node { span: line.trimmed().span(), ..line.list(typed.into_iter().map(&mut edge)) }
        };
        let pieces = self.place.list(self.list.items.iter().map(piece));
        reading.fields.supply("pieces", pieces);
        reading
    }
}
