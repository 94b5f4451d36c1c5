//! The list of square pieces with a number on each edge, which the formats of Eternity and TetraVex
//! share.
//!
//! ```text
//! list = [columns [rows]] [count-of-colours] {edge edge edge edge | four-digits}
//! ```
//!
//! Programs differ in the sequence in which a line lists a piece's edges. An *order* gives that
//! sequence by the initials of the sides: `trbl` is top, right, bottom, left.

use std::collections::HashSet;

use crate::source::{List, Node, Problems, Reading, Roles, Token, problem};

/// The initial of each side, and the words that a header may have for it.
pub static SIDES: Roles = &[
    ('t', &["top", "north", "up", "n"]),
    ('r', &["right", "east", "e"]),
    ('b', &["bottom", "south", "down", "s"]),
    ('l', &["left", "west", "w"]),
];

/// The order of our own level files.
pub const CLOCKWISE: &str = "trbl";

/// The usual orders. The first three are the three ways to pair a line's edges as opposite sides.
/// The others are those with the horizontal and the vertical pair exchanged, which only makes
/// another puzzle in a frame that is not square.
pub const ORDERS: [&str; 6] = [CLOCKWISE, "tlrb", "tblr", "ltrb", "ltbr", "lrtb"];

/// The length in bytes from which a line is not taken for a piece.
const TOO_LONG_FOR_A_PIECE: usize = 100;
/// The fewest pieces that are taken for a list if they have no size line, or one that could be that
/// of a grid.
const FEWEST_WITHOUT_SIZE: usize = 9;

pub struct PieceList<'a> {
    first_line: Token<'a>,
    list: List<'a>,
    /// The `[columns, rows]` that a line above the pieces gives.
    stated_size: Option<[usize; 2]>,
}

impl<'a> PieceList<'a> {
    /// The list that begins at the first line, or `None` if the lines are something else.
    pub fn parse(lines: &[Token<'a>]) -> Option<Self> {
        let stated_area = lines[0].size().map(|[columns, rows]| columns * rows);
        let list =
            List::of(lines, false, is_piece, |items, rest| ends_list(items, rest, stated_area))?;
        let count = list.items.len();

        // A count of colours looks like the side of a square, so the size is the line that suits
        // the pieces best.
        let sizes = list.head.iter().filter_map(|line| line.size());
        let stated_size = sizes.min_by_key(|[columns, rows]| (columns * rows).abs_diff(count));

        // Lines of four numbers may also be the rows of a grid that is four cells wide.
        let size_allows_grid = match stated_size {
            Some(size) => count > 1 && (size == [4, count] || size == [count, 4]),
            None => true,
        };
        if size_allows_grid
            && (count < FEWEST_WITHOUT_SIZE || looks_like_sliding_tiles(&list.items))
        {
            return None;
        }
        Some(Self { first_line: lines[0], list, stated_size })
    }

    /// The number of pieces, including lines that are mistyped.
    pub fn count(&self) -> usize {
        self.list.items.len()
    }

    /// The `[columns, rows]` of the frame: the stated ones, or else those of the largest square
    /// that the pieces could fill.
    pub fn size(&self) -> [usize; 2] {
        self.stated_size.unwrap_or([self.count().isqrt(); 2])
    }

    /// Whether, in this order, some piece has zeros on two opposite sides and on no other. If zeros
    /// are the rim, such a piece fits only a frame that is one cell wide.
    pub fn has_opposite_zeros(&self, order: &str) -> bool {
        self.list.items.iter().any(|line| {
            let mut zero_sides = String::new();
            for (edge, side) in edges_of(*line).into_iter().zip(order.chars()) {
                if edge.text == "0" {
                    zero_sides.push(side);
                }
            }
            // All of the usual orders have the top before the bottom.
            matches!(zero_sides.as_str(), "tb" | "lr" | "rl")
        })
    }

    /// How many pieces would have to change for the zeros to make a rim and nothing else. Such a
    /// rim needs two zeros on a piece for each corner, one on a piece for each other cell of the
    /// border, and none on the rest.
    pub fn rim_misfit(&self) -> usize {
        // For each number of zeros, this is how many more pieces have it than cells need it.
        let mut surplus = [0_isize; 5];
        for line in &self.list.items {
            let zeros = edges_of(*line).iter().filter(|edge| edge.number() == Some(0)).count();
            surplus[zeros.min(4)] += 1;
        }

        let [columns, rows] = self.size();
        let borders = |index: usize, length: usize| {
            usize::from(index == 0) + usize::from(index + 1 == length)
        };
        for row in 0..rows {
            for column in 0..columns {
                surplus[borders(column, columns) + borders(row, rows)] -= 1;
            }
        }

        // Changing one piece mends one surplus and one shortage.
        surplus.iter().map(|count| count.unsigned_abs()).sum::<usize>().div_ceil(2)
    }

    /// The level in which equal edges fit, and each line lists its edges in `order`. `extra_keys`
    /// are further keys of the level with their values.
    pub fn reading(&self, order: &str, extra_keys: &[(&str, &str)]) -> Reading<'a> {
        let mut reading = Reading::new(self.first_line, self.list.lines, |_| Ok(()));
        reading.notes.extend(self.list.notes());

        reading.set("match", "same");
        for &(key, value) in extra_keys {
            reading.set(key, value);
        }
        if let Some([columns, rows]) = self.stated_size {
            reading.set("size", format!("{columns} {rows}"));
        }

        let mut pieces = Vec::new();
        for line in &self.list.items {
            pieces.push(piece_node(*line, order, &mut reading.faults));
        }
        reading.fields.supply("pieces", self.first_line.list(pieces));
        reading
    }
}

/// The edges on a line: its words, or its characters if it is one word such as `1234`.
fn edges_of(line: Token<'_>) -> Vec<Token<'_>> {
    let words = line.words();
    match words[..] {
        [word] if word.len() > 2 => word.characters(),
        _ => words,
    }
}

fn is_piece(line: Token) -> bool {
    if line.len() >= TOO_LONG_FOR_A_PIECE {
        return false;
    }
    let edges = edges_of(line);
    edges.len() == 4 && edges.iter().all(|edge| edge.number().is_some())
}

/// Whether the first four lines are rather a 15-puzzle. That has each number once, while the
/// numbers of edges repeat. Two repeats are allowed for as slips.
fn looks_like_sliding_tiles(lines: &[Token]) -> bool {
    let words = lines.iter().take(4).flat_map(|line| line.words());
    let different: HashSet<&str> = words.map(|word| word.text).collect();
    different.len() >= 14
}

/// Whether the list ends after `items`, where `rest` has the lines that follow.
///
/// A size line or an empty line ends it, but only once it is complete. A piece that has lost two of
/// its edges looks like a size too, but comes before the frame is full.
fn ends_list(items: &[Token], rest: &[Token], stated_area: Option<usize>) -> bool {
    if !List::is_size_next(rest, is_piece) && !List::is_gap_next(items, rest) {
        return false;
    }
    // A 15-puzzle is complete after four lines, and must not be joined with what follows it.
    match stated_area {
        Some(area) => items.len() >= area || (area == 16 && looks_like_sliding_tiles(items)),
        None => items.len() >= 5 || looks_like_sliding_tiles(items),
    }
}

/// One line as an item of the key `pieces`, with its edges put clockwise from the top. A line with
/// too many or too few edges keeps them all, so that the kind's own reader reports it.
fn piece_node(line: Token, order: &str, faults: &mut Problems) -> Node {
    let mut typed: Vec<(Token, char)> =
        edges_of(line).into_iter().zip(order.chars().cycle()).collect();
    typed.sort_by_key(|&(_, side)| CLOCKWISE.find(side));

    let mut edges = Vec::new();
    for (edge, _) in typed {
        let number = edge.number();
        if number.is_none() {
            faults.push(problem!(edge, "`{edge}` is not the number of an edge"));
        }
        edges.push(edge.node(number.unwrap_or(0).to_string()));
    }
    Node { span: line.trimmed().span(), ..line.list(edges) }
}
