//! A table of square pieces whose edges show halves of pictures, as in Scramble Squares. An edge
//! fits the other half of its picture, and the pieces turn freely.
//!
//! ```text
//! ID,Top,Right,Bottom,Left
//! 1,R/T,G/B,R/B,G/T
//! ```

use indexmap::IndexMap;

use crate::puzzle::{Format, LevelFormat};
use crate::source::text::remarks;
use crate::source::{
    Excerpt, Fields, Header, Hints, LONGEST_SIDE, Names, Node, Problem, Problems, Records,
    SEPARATORS, SpannedString, TextReader, Value, each_level, sheet_cells,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::Halves, recognises: |lines| is_start(lines[0]), read };

static COLUMNS: Names<5> = [
    &["id", "piece", "tile", "card", "name", "label"],
    &["top", "north"],
    &["right", "east"],
    &["bottom", "south"],
    &["left", "west"],
];

fn header(line: &str) -> Option<Header<5>> {
    Header::of(line, &COLUMNS, 3)
}

fn parts(cell: &str) -> Option<(&str, &str)> {
    let (picture, half) =
        cell.split_once('/').map(|(picture, half)| (picture.trim(), half.trim()))?;
    (!picture.is_empty() && !half.is_empty() && half.chars().all(char::is_alphabetic))
        .then_some((picture, half))
}

/// Without a header, a row is its edges clockwise from the top, after its label if it has one.
fn header_for(row: &str) -> Option<Header<5>> {
    SEPARATORS.into_iter().chain([' ']).find_map(|separator| {
        let cells = sheet_cells(row, separator);
        let edges: Vec<_> = (0..cells.len()).filter(|at| parts(cells[*at]).is_some()).collect();
        let [top, right, bottom, left] = edges[..] else { return None };
        let label = top.checked_sub(1).filter(|label| !cells[*label].is_empty());
        Some(Header::assumed(
            &COLUMNS,
            separator,
            [label, Some(top), Some(right), Some(bottom), Some(left)],
        ))
    })
}

fn is_start(line: &str) -> bool {
    header(line).or_else(|| header_for(line)).is_some()
}

fn read(text: TextReader, _: Hints) -> Records {
    let is_end = |has_begun: &mut bool, line: &str, coming: &[&str]| {
        *has_begun = *has_begun || is_start(line);
        *has_begun && coming.first().is_some_and(|next| header(next).is_some())
    };
    each_level(text, is_end, |excerpt| excerpt.draft(None, fields(excerpt)))
}

fn fields(excerpt: &Excerpt) -> Result<Fields, Problems> {
    let lines = excerpt.lines();
    let start = lines.iter().position(|line| is_start(line)).unwrap_or(0);
    let top = lines[start].trim();
    let (header, rows) = match (header(lines[start]), header_for(lines[start])) {
        (Some(header), _) => {
            (header.require(excerpt, lines[start], 1..5).map(|()| header)?, &lines[start + 1..])
        }
        (None, Some(header)) => (header, &lines[start..]),
        (None, None) => {
            let problem = excerpt.problem(top, "this table of pieces has no header");
            return Err(problem.help("put the line `ID,Top,Right,Bottom,Left` above it").into());
        }
    };
    let mut problems = Problems::default();
    let rows = rows.iter().filter(|line| !header.passes_over(line) && !remarks::is_empty_row(line));
    let rows: Vec<_> = rows
        .inspect(|line| _ = problems.record(header.fit(excerpt, line)))
        .map(|line| header.cells(line))
        .collect();
    let side = rows.len().isqrt();
    if side * side != rows.len() || !(1..=LONGEST_SIDE).contains(&side) {
        let cause =
            format!("this table has {} pieces, which make no square of up to 32×32", rows.len());
        problems.push(excerpt.problem(top, cause).help(
            "look for a missing row; for another shape, write the level in YAML, with its `size`",
        ));
    }
    let mut halves = Halves::of(rows.iter().flat_map(|row| &row[1..]).copied());
    let piece = |(index, [label, edges @ ..]): (usize, &[&str; 5])| {
        let label = match header.columns[0] {
            Some(_) => excerpt.spanned(label),
            None => SpannedString::standing_for((index + 1).to_string(), excerpt.span(edges[0])),
        };
        let edges =
            edges.iter().filter_map(|cell| problems.record(halves.edge(excerpt, cell))).collect();
        let edges = Node { span: label.span().clone(), ..Node::list_of(edges, &(0..0)) };
        (label, edges)
    };
    let pieces = rows.iter().enumerate().map(piece).collect();
    let mut fields = excerpt.fields(top, "edges");
    fields.supply("match", excerpt.meaning(top, "opposite"));
    fields.supply("turns", excerpt.meaning(top, "free"));
    fields.supply("pieces", Node { span: excerpt.span(top), value: Value::Map(pieces) });
    problems.or(fields)
}

/// The words of one table, in which case makes no difference.
struct Halves {
    /// The two commonest, with the one that is written without a minus first.
    halves: Vec<String>,
    /// The first spelling of each picture.
    pictures: IndexMap<String, String>,
}

/// `T`, `t` and `top` are one half, and so are `B` and `bottom`.
fn short(half: &str) -> String {
    let half = half.to_uppercase();
    if matches!(&*half, "TOP" | "BOTTOM") { half[..1].to_owned() } else { half }
}

impl Halves {
    fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = IndexMap::<_, usize>::new();
        cells.filter_map(parts).for_each(|(_, half)| *counts.entry(short(half)).or_default() += 1);
        counts.sort_by(|_, first, _, second| second.cmp(first));
        let mut halves: Vec<_> = counts.into_keys().take(2).collect();
        halves.sort_by(|first, second| second.cmp(first));
        Self { halves, pictures: IndexMap::new() }
    }

    fn edge(&mut self, excerpt: &Excerpt, cell: &str) -> Result<Node, Problem> {
        let Some((picture, half)) =
            parts(cell).filter(|(picture, _)| !picture.starts_with(['-', '–']))
        else {
            let cause = if cell.is_empty() {
                "an edge is missing".to_owned()
            } else {
                format!("`{cell}` is not half of a picture")
            };
            return Err(excerpt
                .problem(cell, cause)
                .help("write the picture, a slash and the half, as in R/T and R/B"));
        };
        let Some(index) = self.halves.iter().position(|known| *known == short(half)) else {
            let problem =
                excerpt.problem(half, format!("`{half}` would be a third half of a picture"));
            return Err(problem.help(format!("the other edges use {}", self.halves.join(" and "))));
        };
        let name = self
            .pictures
            .entry(picture.to_lowercase())
            .or_insert_with(|| picture.replace([' ', '\t', ','], "_"));
        Ok(excerpt.meaning(cell, format!("{}{name}", ["", "-"][index])))
    }
}
