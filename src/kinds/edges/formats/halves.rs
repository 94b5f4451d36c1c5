//! A table of square pieces whose edges show halves of pictures, as in Scramble Squares. An edge
//! fits the other half of its picture, and the pieces turn freely.
//!
//! ```text
//! ID,Top,Right,Bottom,Left
//! 1,R/T,G/B,R/B,G/T
//! ```

use std::collections::HashMap;

use lazy_regex::regex;

use crate::source::{
    Filled, Header, Hints, List, Node, Problem, Reading, Roles, SEPARATORS, SpannedString, Token,
    Value, bail, commonest, problem,
};

static COLUMNS: Roles = &[
    ('i', &["id", "piece", "tile", "card", "name", "label"]),
    ('t', &["top", "north"]),
    ('r', &["right", "east"]),
    ('b', &["bottom", "south"]),
    ('l', &["left", "west"]),
];

fn header(line: Token) -> Option<Header> {
    Header::of(line, COLUMNS, 3)
}

fn parts(cell: Token<'_>) -> Option<[Token<'_>; 2]> {
    cell.contains('/').then(|| cell.captures(regex!(r"^([^/]*[^/\s])\s*/\s*([^\s/\d.,;_-]+)$")))?
}

/// Without a header, a row is its edges clockwise from the top, after its label if it has one.
fn header_for(row: Token) -> Option<Header> {
    SEPARATORS.into_iter().chain([' ']).filter(|_| row.contains('/')).find_map(|separator| {
        let (cells, mut sides) = (row.cells(separator), "trbl?".chars());
        let role = |cell: &Token| parts(*cell).and_then(|_| sides.next()).unwrap_or('-');
        let mut roles: Vec<_> = cells.iter().map(role).collect();
        let label = roles.iter().position(|role| *role == 't')?.checked_sub(1);
        label.into_iter().filter(|at| !cells[*at].is_empty()).for_each(|at| roles[at] = 'i');
        (sides.next() == Some('?')).then_some(Header { separator, roles })
    })
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let (own, place) = (header(lines[0]), lines[0]);
    let (top, columns) = (usize::from(own.is_some()), own.or_else(|| header_for(place))?);
    let is_row = |line: Token| line.matches('/').count() > 1;
    let list = List::of(&lines[top..], true, is_row, |_, rest| header(rest[0]).is_some())?;
    (hints.is_format_named || list.items.iter().any(|line| is_row(*line))).then_some(())?;
    Some(Reading::new(place, top + list.lines, |reading| {
        reading.notes.extend(list.notes());
        if top == 1 {
            columns.require(place, COLUMNS, "trbl")?;
        }
        fill(&columns, &list.items, reading)
    }))
}

/// `T`, `t` and `top` are one half, and so are `B` and `bottom`.
fn short(half: Token) -> String {
    let half = half.to_uppercase();
    if matches!(&*half, "TOP" | "BOTTOM") { half[..1].to_owned() } else { half }
}

fn fill(header: &Header, lines: &[Token], reading: &mut Reading) -> Filled {
    let (faults, count) = (&mut reading.faults, lines.len());
    faults.extend((count.isqrt().pow(2) != count || !(1..=1024).contains(&count)).then(|| {
        problem!(reading.place, "these {count} pieces make no square of up to 32×32";
            "look for a missing row; for another shape, write the level in YAML, with its `size`")
    }));
    let rows: Vec<_> = lines.iter().filter_map(|line| faults.record(header.row(*line))).collect();
    // The two commonest halves, with the one that is written without a minus first.
    let all = || rows.iter().flatten().filter_map(|cell| parts(*cell)).map(|[_, half]| short(half));
    let first = commonest(all());
    let second = commonest(all().filter(|half| Some(half) != first.as_ref()));
    let mut halves: Vec<_> = first.into_iter().chain(second).collect();
    halves.sort_by(|first, second| second.cmp(first));
    // Case makes no difference, and a picture keeps its first spelling.
    let mut pictures = HashMap::new();
    let mut edge = |cell: Token| -> Result<Node, Problem> {
        let Some([picture, half]) = parts(cell).filter(|_| !cell.starts_with(['-', '–'])) else {
            bail!(cell, "`{cell}` is not half of a picture";
                "write the picture, a slash and the half, as in R/T and R/B");
        };
        let Some(index) = halves.iter().position(|known| *known == short(half)) else {
            bail!(half, "`{half}` would be a third half, beside {}", halves.join(" and "));
        };
        let name = picture.replace([' ', '\t', ','], "_");
        let name = pictures.entry(picture.to_lowercase()).or_insert(name);
        Ok(cell.node(format!("{}{name}", ["", "-"][index])))
    };
    let piece = |(row, number): (&Vec<Token>, usize)| {
        let cell = |role| Header::cell(&header.roles, row, role);
        let (label, place) = (cell('i').map(|at| at.to_string()), cell('i').unwrap_or(row[0]));
        let label = SpannedString::standing_for(label.unwrap_or(number.to_string()), place.span());
        let edges = "trbl".chars().filter_map(|side| faults.record(edge(cell(side)?)));
        (label, Node { span: place.span(), ..place.list(edges) })
    };
    let value = Value::Map(rows.iter().zip(1..).map(piece).collect());
    std::mem::take(faults).or(())?;
    reading.set("match", "opposite");
    reading.set("turns", "free");
    let cells = || rows.iter().flatten().filter_map(|cell| parts(*cell));
    let as_typed =
        |half: &String| cells().map(|[_, typed]| typed).find(|typed| short(*typed) == *half);
    if let [Some(plain), Some(minus)] = halves.iter().map(as_typed).collect::<Vec<_>>()[..] {
        reading.fields.supply("halves", reading.place.node(format!("{plain} {minus}")));
    }
    reading.fields.supply("pieces", Node { span: reading.place.span(), value });
    Ok(())
}
