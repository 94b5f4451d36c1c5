//! The form of the Eternity puzzles: the columns and the rows, and then each piece's four edges
//! clockwise. Equal edges fit, the pieces turn freely, and 0 is the rim.
//!
//! ```text
//! 2 2
//! 0 0 1 2
//! 0 0 2 1
//! 0 0 1 2
//! 0 0 2 1
//! ```

use crate::kinds::edges::read::read as check;
use crate::puzzle::{Format, LevelFormat};
use crate::source::text::{numbers, remarks};
use crate::source::{
    Excerpt, Fields, Hints, Node, Problems, Records, TextReader, each_level, size_of, whole_number,
    words,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::Eternity, recognises: is_start, read };

fn cells(line: &str) -> Vec<&str> {
    words(numbers::without_comment(line))
}

/// The columns and the rows, or the side of a square.
fn frame_of(line: &str) -> Option<(usize, usize)> {
    let side = if let [side] = cells(line)[..] { whole_number(side) } else { None };
    side.map(|side| (side, side)).or(size_of(numbers::without_comment(line)))
}

fn is_piece(line: &str) -> bool {
    let cells = cells(line);
    cells.len() == 4 && cells.iter().all(|cell| whole_number(cell).is_some())
}

/// A tray of tiles that is four wide looks alike, but has each number once, and a row of the
/// size for each line.
fn is_start(lines: &[&str]) -> bool {
    let [size, rest @ ..] = lines else { return false };
    let Some((columns, rows)) = frame_of(size) else { return false };
    let rest =
        rest.iter().filter(|line| !cells(line).is_empty()).take_while(|line| cells(line).len() > 2);
    let (pieces, others): (Vec<&&str>, Vec<_>) = rest.partition(|line| is_piece(line));
    let edges: Vec<_> = pieces.iter().flat_map(|line| cells(line)).collect();
    let is_tray =
        columns.min(rows) > 1 && [(columns, rows), (rows, columns)].contains(&(4, pieces.len()));
    let rim = edges.iter().filter(|edge| **edge == "0").count();
    pieces.len() > others.len()
        && rim > 2
        && !is_tray
        && !numbers::are_mostly_distinct(&edges[..edges.len().min(16)])
}

fn read(text: TextReader, _: Hints) -> Records {
    // A piece that has lost two edges looks like a size, but comes before the frame is full.
    let is_end = |(area, pieces): &mut (usize, usize), line: &str, coming: &[&str]| {
        match frame_of(line) {
            Some((columns, rows)) if *pieces == 0 => *area = columns.saturating_mul(rows),
            _ => *pieces += usize::from(is_piece(line)),
        }
        let is_next =
            matches!(coming, [size, piece, ..] if frame_of(size).is_some() && is_piece(piece));
        is_next && *pieces >= (*area).max(1)
    };
    each_level(text, is_end, |excerpt| excerpt.draft(None, fields(excerpt)))
}

fn fields(excerpt: &Excerpt) -> Result<Fields, Problems> {
    let mut lines = excerpt.lines();
    let first = lines[0];
    let is_words =
        |line: &str| !numbers::is_row(line) && frame_of(line).is_none() && remarks::is_remark(line);
    lines.retain(|line| !cells(line).is_empty() && !is_words(line));
    let start = lines.iter().position(|line| frame_of(line).is_none()).unwrap_or(lines.len());
    let (size, pieces) = (lines[..start].last(), &lines[start..]);
    let place = size.or(pieces.first()).unwrap_or(&first).trim();

    let mut problems = Problems::default();
    let mut fields = excerpt.fields(place, "edges");
    if let Some((columns, rows)) = size.and_then(|size| frame_of(size)) {
        fields.supply("size", excerpt.meaning(place, format!("{columns} {rows}")));
    }
    for (key, value) in [("match", "same"), ("turns", "free"), ("rim", "0")] {
        fields.supply(key, excerpt.meaning(place, value));
    }
    let mut edge = |cell: &str| {
        let number = whole_number(cell).ok_or_else(|| {
            excerpt
                .problem(cell, format!("`{cell}` is not the number of an edge"))
                .help("a piece is four numbers, with 0 for the rim")
        });
        excerpt.meaning(cell, problems.record(number).unwrap_or_default().to_string())
    };
    let list = |items| Node::list_of(items, &excerpt.span(place));
    let pieces =
        pieces.iter().map(|line| list(cells(line).into_iter().map(&mut edge).collect())).collect();
    fields.supply("pieces", list(pieces));
    if !problems.is_empty() {
        problems.record(check(&fields));
    }
    problems.or(fields)
}
