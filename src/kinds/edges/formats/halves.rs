//! A table of square pieces whose edges show halves of pictures, as in Scramble Squares.
//!
//! ```text
//! ID,Top,Right,Bottom,Left
//! 1,R/T,G/B,R/B,G/T
//! ```
//!
//! An edge is a *picture*, a slash and a *half*: `R/T` is the top half of the picture `R`, and fits
//! `R/B`. The pieces turn freely and make a square. The table becomes a level with
//! `match: opposite`, in which those two edges are `R` and `-R`.
//!
//! Each column has a *role*, which is a letter: `i` for the piece's label, and `t`, `r`, `b` or `l`
//! for one of its sides.

use std::collections::HashMap;

use lazy_regex::regex;

use crate::source::{
    Assumptions, Filled, Header, List, Node, Problem, Problems, Reading, Roles, SEPARATORS,
    SpannedString, Token, Value, bail, commonest, problem,
};

/// The role of each column, and the words that a header may have for it.
static COLUMNS: Roles = &[
    (LABEL_ROLE, &["id", "piece", "tile", "card", "name", "label"]),
    ('t', &["top", "north"]),
    ('r', &["right", "east"]),
    ('b', &["bottom", "south"]),
    ('l', &["left", "west"]),
];
const LABEL_ROLE: char = 'i';
/// The roles of the sides, clockwise from the top.
const SIDE_ROLES: &str = "trbl";
/// The role of a column that is ignored.
const NO_ROLE: char = '-';

/// The number of pieces in the largest frame, which is 32×32.
const MOST_PIECES: usize = 1024;

pub fn read<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let first_line = lines[0];
    let typed_header = parse_header(first_line);
    let has_header = typed_header.is_some();
    let header = typed_header.or_else(|| implied_header(first_line))?;
    let header_lines = usize::from(has_header);

    // The table ends where the next one's header begins.
    let is_next_table = |_: &[Token], rest: &[Token]| parse_header(rest[0]).is_some();
    let list = List::of(&lines[header_lines..], true, looks_like_row, is_next_table)?;
    if !assumptions.is_format_named && !list.items.iter().any(|line| looks_like_row(*line)) {
        return None;
    }

    Some(Reading::new(first_line, header_lines + list.lines, |reading| {
        reading.notes.extend(list.notes());
        if has_header {
            header.require(first_line, COLUMNS, SIDE_ROLES)?;
        }
        supply_keys(&header, &list.items, reading)
    }))
}

fn looks_like_row(line: Token) -> bool {
    line.matches('/').count() > 1
}

/// The header that a line is, if it names at least three of the columns.
fn parse_header(line: Token) -> Option<Header> {
    Header::of(line, COLUMNS, 3)
}

/// The columns of a table that has no header, as its first row shows them. That row must have
/// exactly four edges, which are taken clockwise from the top. A cell right before the first of
/// them is the label.
fn implied_header(row: Token) -> Option<Header> {
    if !row.contains('/') {
        return None;
    }
    for separator in SEPARATORS.into_iter().chain([' ']) {
        let cells = row.cells(separator);
        let edge_columns: Vec<usize> =
            (0..cells.len()).filter(|column| TypedEdge::parse(cells[*column]).is_some()).collect();
        if edge_columns.len() != SIDE_ROLES.len() {
            continue;
        }

        let mut roles = vec![NO_ROLE; cells.len()];
        for (column, role) in edge_columns.iter().zip(SIDE_ROLES.chars()) {
            roles[*column] = role;
        }
        if let Some(label_column) = edge_columns[0].checked_sub(1)
            && !cells[label_column].is_empty()
        {
            roles[label_column] = LABEL_ROLE;
        }
        return Some(Header { separator, roles });
    }
    None
}

/// A cell such as `R/T`, cut at its slash.
struct TypedEdge<'a> {
    picture: Token<'a>,
    half: Token<'a>,
}

impl<'a> TypedEdge<'a> {
    /// A half has no digits, so that a date or a fraction is not taken for an edge.
    fn parse(cell: Token<'a>) -> Option<Self> {
        if !cell.contains('/') {
            return None;
        }
        let [picture, half] = cell.captures(regex!(r"^([^/]*[^/\s])\s*/\s*([^\s/\d.,;_-]+)$"))?;
        Some(Self { picture, half })
    }
}

/// The standard spelling of a half, in which `T`, `t` and `top` are all `T`, and `B`, `b` and
/// `bottom` are all `B`.
fn normalised(half: Token) -> String {
    let half = half.to_uppercase();
    match half.as_str() {
        "TOP" => "T".to_owned(),
        "BOTTOM" => "B".to_owned(),
        _ => half,
    }
}

/// Turns the cells of one table into the names of edges.
struct EdgeReader {
    /// The table's two halves, [normalised]. The first is written without a minus, and the second
    /// with one. There are fewer if the table does not have two.
    halves: Vec<String>,
    /// The name of each picture so far, by its spelling in lower case. Case makes no difference,
    /// and a picture keeps the spelling that it had first.
    picture_names: HashMap<String, String>,
}

impl EdgeReader {
    /// `typed_halves` has the half of every edge in the table. The two commonest are taken as
    /// meant, so that any other is reported as a slip.
    fn new(typed_halves: &[Token]) -> Self {
        let all = || typed_halves.iter().map(|half| normalised(*half));
        let first = commonest(all());
        let second = commonest(all().filter(|half| Some(half) != first.as_ref()));

        // The later one in the alphabet gets no minus, which is `T` rather than `B`.
        let mut halves: Vec<String> = first.into_iter().chain(second).collect();
        halves.sort();
        halves.reverse();
        Self { halves, picture_names: HashMap::new() }
    }

    fn read(&mut self, cell: Token) -> Result<Node, Problem> {
        // A minus before the picture would turn the edge into its opposite.
        let has_minus = cell.starts_with(['-', '–']);
        let Some(TypedEdge { picture, half }) = TypedEdge::parse(cell).filter(|_| !has_minus)
        else {
            bail!(cell, "`{cell}` is not half of a picture";
                "write the picture, a slash and the half, as in R/T and R/B");
        };
        let Some(half_index) = self.halves.iter().position(|known| *known == normalised(half))
        else {
            bail!(half, "`{half}` would be a third half, beside {}", self.halves.join(" and "));
        };

        // The name of an edge must be one word.
        let name = picture.replace([' ', '\t', ','], "_");
        let name = self.picture_names.entry(picture.to_lowercase()).or_insert(name);
        let sign = if half_index == 0 { "" } else { "-" };
        Ok(cell.node(format!("{sign}{name}")))
    }

    /// The value of the key `halves`: both halves as the table first spells them. It is `None` if
    /// the table has only one.
    fn halves_as_typed(&self, typed_halves: &[Token]) -> Option<String> {
        let [plain, minus] = &self.halves[..] else { return None };
        let as_typed =
            |half: &String| typed_halves.iter().find(|typed| normalised(**typed) == *half);
        Some(format!("{} {}", as_typed(plain)?, as_typed(minus)?))
    }
}

/// Gives the reading the keys of the level whose pieces are on `lines`, or fails with all mistakes
/// in them.
fn supply_keys(header: &Header, lines: &[Token], reading: &mut Reading) -> Filled {
    let mut faults = Problems::default();
    let count = lines.len();
    if count.isqrt().pow(2) != count || !(1..=MOST_PIECES).contains(&count) {
        faults.push(problem!(reading.place, "these {count} pieces make no square of up to 32×32";
            "look for a missing row; for another shape, write the level in YAML, with its `size`"));
    }

    let rows: Vec<Vec<Token>> =
        lines.iter().filter_map(|line| faults.record(header.row(*line))).collect();
    let typed_edges = rows.iter().flatten().filter_map(|cell| TypedEdge::parse(*cell));
    let typed_halves: Vec<Token> = typed_edges.map(|edge| edge.half).collect();
    let mut edge_reader = EdgeReader::new(&typed_halves);

    let mut pieces = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        pieces.push(read_piece(header, row, index + 1, &mut edge_reader, &mut faults));
    }
    faults.or(())?;

    reading.set("match", "opposite");
    reading.set("turns", "free");
    if let Some(halves) = edge_reader.halves_as_typed(&typed_halves) {
        reading.set("halves", halves);
    }
    let pieces = Node { span: reading.place.span(), value: Value::Map(pieces.into()) };
    reading.fields.supply("pieces", pieces);
    Ok(())
}

/// One row as an entry of the key `pieces`: its label and its edges. In a table without labels, the
/// label is the row's `number`.
fn read_piece(
    header: &Header,
    row: &[Token],
    number: usize,
    edge_reader: &mut EdgeReader,
    faults: &mut Problems,
) -> (SpannedString, Node) {
    let label_cell = Header::cell(&header.roles, row, LABEL_ROLE);
    let label = label_cell.map_or_else(|| number.to_string(), |cell| cell.to_string());
    let place = label_cell.unwrap_or(row[0]);

    let mut edges = Vec::new();
    for role in SIDE_ROLES.chars() {
        if let Some(cell) = Header::cell(&header.roles, row, role) {
            edges.extend(faults.record(edge_reader.read(cell)));
        }
    }
    (
        SpannedString::standing_for(label, place.span()),
        Node { span: place.span(), ..place.list(edges) },
    )
}
