//! Reading the keys of a sliding-block level into a checked [`Blocks`] and its start position.
//!
//! `board` and `goal` are grids, in which a *mark* is what was typed for one cell. `#` is a wall
//! and `-` is a gate. An empty cell is the first of `.`, `_` and `0` that the grid has, and any
//! other mark is the label of a piece. The keys `linked` and `by-shape` list such labels.

use std::collections::BTreeSet;

use super::model::{Anchors, Blocks, Goal, Ground, Piece};
use crate::message::Phrase;
use crate::puzzle::{AnyState, Cell, Extent};
use crate::source::{Fields, Grid, Mark, Node, Problem, Problems, Value};

/// The marks of all cells of one piece, in reading order.
type PieceMarks<'a> = Vec<&'a Mark<'a>>;

/// A key that lists labels of pieces, and may only list pieces that are eligible for it.
struct LabelKey {
    name: &'static str,
    /// The clause that tells why a piece is not eligible.
    why_ineligible: &'static str,
    /// The help for a user who has listed such a piece.
    help: &'static str,
}

const LINKED: LabelKey = LabelKey {
    name: "linked",
    why_ineligible: "whose cells hang together",
    help: "to tie pieces together, give all their cells one letter",
};

const BY_SHAPE: LabelKey = LabelKey {
    name: "by-shape",
    why_ineligible: "which is not in the goal",
    help: "name the piece that the goal has",
};

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let grid = Grid::read(fields.require("board")?, "the board")?;
    let piece_marks = pieces_of(&grid);
    let labels: Vec<&str> = piece_marks.iter().map(|marks| marks[0].text).collect();
    let anchors: Anchors = piece_marks.iter().map(|marks| Cell::from(marks[0])).collect();

    let mut blocks = Blocks {
        extent: Extent::of(&grid),
        notation: Default::default(),
        ground: grid.marks.iter().map(|mark| ground_of(mark.text)).collect(),
        pieces: read_pieces(fields, &piece_marks, &labels)?,
        goals: Vec::new(),
    };
    blocks.goals = match fields.get("goal") {
        Some(node) => read_goals(&blocks, node)?,
        None => vec![klotski_goal(&blocks).ok_or_else(|| missing_goal(fields))?],
    };
    flag_goal_pieces(&mut blocks, fields, &labels)?;
    Ok(AnyState::new(blocks, anchors))
}

fn ground_of(mark: &str) -> Ground {
    match mark {
        "#" => Ground::Wall,
        "-" => Ground::Gate,
        _ => Ground::Floor,
    }
}

/// The pieces of a grid, in the reading order of their first cells.
fn pieces_of<'a>(grid: &'a Grid) -> Vec<PieceMarks<'a>> {
    let empty = grid.first_of(&[".", "_", "0"]);
    let is_label = |mark: &str| Some(mark) != empty && ground_of(mark) == Ground::Floor;
    grid.by_mark().into_iter().filter(|marks| is_label(marks[0].text)).collect()
}

/// A piece's cells as offsets from the first of them.
fn shape_of(marks: &[&Mark]) -> Vec<Cell> {
    marks.iter().map(|mark| Cell::from(*mark) - Cell::from(marks[0])).collect()
}

/// Makes the pieces of the board. The cells of each must be connected, unless `linked` lists it.
fn read_pieces(
    fields: &Fields,
    piece_marks: &[PieceMarks],
    labels: &[&str],
) -> Result<Vec<Piece>, Problems> {
    let mut disconnected = Vec::new();
    for marks in piece_marks {
        if Cell::components(&shape_of(marks)).len() > 1 {
            disconnected.push(marks[0].text);
        }
    }
    let linked = LINKED.read(fields, labels, &disconnected)?;

    let mut problems = Problems::default();
    let mut pieces = Vec::new();
    for marks in piece_marks {
        let label = marks[0].text;
        let shape = shape_of(marks);
        if let Some(stray) = Cell::first_disconnected(&shape)
            && !linked.contains(&label)
        {
            problems.push(repeated_label(marks[0], marks[stray]));
        }
        pieces.push(Piece { label: label.to_owned(), shape, is_named: false, is_wanted: false });
    }
    problems.or(pieces)
}

/// The problem of a `stray` cell that has the label of the piece at `first`, but lies apart from
/// it.
fn repeated_label(first: &Mark, stray: &Mark) -> Problem {
    let label = first.text;
    let help = "give each piece its own letter; if separate cells move as one, list their letter \
        under `linked` in a YAML level";
    Problem::new(&stray.span, format!("piece {label} appears twice"))
        .related(&first.span, format!("piece {label} starts here"))
        .help(help)
}

/// Sets [`Piece::is_named`] and [`Piece::is_wanted`] by the goals and the key `by-shape`.
fn flag_goal_pieces(blocks: &mut Blocks, fields: &Fields, labels: &[&str]) -> Result<(), Problem> {
    let goal_pieces: BTreeSet<usize> =
        blocks.goals.iter().flatten().map(|&(piece, _)| piece).collect();
    let goal_labels: Vec<&str> = goal_pieces.iter().map(|piece| labels[*piece]).collect();
    let by_shape = BY_SHAPE.read(fields, labels, &goal_labels)?;

    let pieces = &mut blocks.pieces;
    for piece in goal_pieces {
        let same_shape: Vec<usize> =
            (0..pieces.len()).filter(|other| pieces[*other].shape == pieces[piece].shape).collect();
        // The only piece of its shape counts as named, even if `by-shape` lists it.
        if by_shape.contains(&labels[piece]) && same_shape.len() > 1 {
            for other in same_shape {
                pieces[other].is_wanted = true;
            }
        } else {
            pieces[piece].is_named = true;
            pieces[piece].is_wanted = true;
        }
    }
    Ok(())
}

impl LabelKey {
    /// The labels that a level lists under this key. `labels` has those of all pieces, and
    /// `eligible` has those that the key may list. The word `all` stands for every eligible label.
    fn read<'a>(
        &self,
        fields: &'a Fields,
        labels: &[&str],
        eligible: &[&'a str],
    ) -> Result<Vec<&'a str>, Problem> {
        let Some(node) = fields.get(self.name) else { return Ok(Vec::new()) };
        let key = format!("`{}`", self.name);

        let mut listed = Vec::new();
        for item in node.one_or_more() {
            // The whole item is tried first, since a label may be a comma, which otherwise
            // separates words.
            let whole = item.text(&key)?.text();
            if eligible.contains(&whole) {
                listed.push(whole);
                continue;
            }
            for (word, span) in item.words(&key)? {
                if eligible.contains(&word) {
                    listed.push(word);
                } else if word.eq_ignore_ascii_case("all") {
                    listed.extend(eligible);
                } else if labels.contains(&word) {
                    let cause = format!("{key} names piece {word}, {}", self.why_ineligible);
                    return Err(Problem::new(&span, cause).help(self.help));
                } else {
                    let cause = format!("{key} names piece {word}, which is not on the board");
                    let help = "write `all`, or the pieces' letters with spaces between them";
                    return Err(Problem::new(&span, cause).help(help));
                }
            }
        }
        Ok(listed)
    }
}

/// The goal that classic Klotski implies: its 2×2 piece must reach the bottom centre. It applies to
/// a tray that is 4 wide and 5 high, has exactly one such piece, and has no wall in that place.
fn klotski_goal(blocks: &Blocks) -> Option<Goal> {
    if blocks.extent != (Extent { rows: 5, columns: 4 }) {
        return None;
    }

    let square = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
    let squares: Vec<usize> =
        (0..blocks.pieces.len()).filter(|&piece| blocks.pieces[piece].shape == square).collect();
    let [piece] = squares[..] else { return None };

    let bottom_centre = Cell::new(3, 1);
    if blocks.pieces[piece].cells(bottom_centre).any(|cell| blocks.ground_at(cell) == Ground::Wall)
    {
        return None;
    }
    Some(vec![(piece, bottom_centre)])
}

fn missing_goal(fields: &Fields) -> Problem {
    let help = "add a grid that shows where the pieces must stand; only a 4×5 board with one 2×2 \
        piece needs none";
    Problem::new(fields.span(), "this level has no `goal`").help(help).omission()
}

/// Reads the key `goal`, which is one grid or a list of alternative grids.
fn read_goals(blocks: &Blocks, node: &Node) -> Result<Vec<Goal>, Problems> {
    let items = node.one_or_more();
    let grids = if are_rows(items, blocks.extent) { std::slice::from_ref(node) } else { items };

    let mut problems = Problems::default();
    let goals = grids.iter().filter_map(|grid| problems.record(read_goal(blocks, grid))).collect();
    problems.or(goals)
}

/// Whether the items of a list are the rows of one grid, rather than a grid each. An empty list
/// counts as one grid, so that it is reported as a faulty one.
fn are_rows(items: &[Node], extent: Extent) -> bool {
    items.iter().all(|item| is_row_of_cells(item, extent.columns))
        || (items.len() == extent.rows && items.iter().all(is_row_of_text))
}

/// Whether an item is text without the line breaks or slashes that separate rows.
fn is_row_of_text(item: &Node) -> bool {
    item.text("a goal").is_ok_and(|row| !row.text().trim().contains(['\n', '/']))
}

/// Whether an item is a list with one short text for each column. A list of longer texts is rather
/// a whole grid, with a text for each row.
fn is_row_of_cells(item: &Node, columns: usize) -> bool {
    let Value::List(cells) = &item.value else { return false };
    // A cell is shorter than a row would be and has at most three characters, but may always have
    // one.
    let too_long = columns.clamp(2, 4);
    let is_cell =
        |cell: &Node| cell.text("a cell").is_ok_and(|cell| cell.text().chars().count() < too_long);
    cells.len() == columns && cells.iter().all(is_cell)
}

/// Reads one grid of a goal. It may repeat the board's walls and gates, or leave them out.
fn read_goal(blocks: &Blocks, node: &Node) -> Result<Goal, Problems> {
    let grid = Grid::read(node, "the goal")?;
    blocks.extent.require_same(&grid)?;

    let mut problems = Problems::default();
    for mark in &grid.marks {
        let typed = ground_of(mark.text);
        if typed != Ground::Floor && typed != blocks.ground_at(mark.into()) {
            let thing = if typed == Ground::Wall { "wall" } else { "gate" };
            let cause = format!("the goal has a {thing} where the board has none");
            problems.push(Problem::new(&mark.span, cause));
        }
    }

    let mut goal = Goal::new();
    for marks in pieces_of(&grid) {
        if let Some(piece) = problems.record(goal_piece(blocks, &marks)) {
            goal.push((piece, Cell::from(marks[0])));
        }
    }
    if goal.is_empty() && problems.is_empty() {
        problems.push(
            Problem::new(&grid.span, "the goal names no piece")
                .help("write a piece's letter where it must stand")
                .refusal(Phrase::new("blocks.refused.no-goal")),
        );
    }
    problems.or(goal)
}

/// The piece of the board that some marks of a goal show. It fails if there is no such piece, or if
/// the piece could not stand on those cells.
fn goal_piece(blocks: &Blocks, marks: &[&Mark]) -> Result<usize, Problem> {
    let label = marks[0].text;
    let span = &marks[0].span;

    let Some(piece) = blocks.pieces.iter().position(|piece| piece.label == label) else {
        let cause = format!("the goal names piece {label}, which is not on the board");
        return Err(Problem::new(span, cause).help("upper and lower case are different pieces"));
    };
    if blocks.pieces[piece].shape != shape_of(marks) {
        let cause = format!("piece {label} has another shape in the goal than on the board");
        return Err(Problem::new(span, cause).help("pieces slide, and never turn"));
    }
    for &mark in marks {
        if blocks.ground_at(mark.into()) == Ground::Wall {
            let cause = format!("the goal puts piece {label} on a wall");
            let refusal = Phrase::new("blocks.refused.goal-on-wall")
                .with("piece", label)
                .with("cell", Cell::from(mark).phrase());
            return Err(Problem::new(&mark.span, cause).refusal(refusal));
        }
    }
    Ok(piece)
}
