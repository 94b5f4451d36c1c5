//! From a typed board and its goals to pieces, or to what is wrong with them.

use std::collections::BTreeSet;

use super::model::{Anchors, Blocks, Goal, Ground, Piece};
use crate::puzzle::{AnyState, Cell, Extent};
use crate::source::{Fields, Grid, Mark, Node, Problem, Problems, Value};

fn ground_of(mark: &str) -> Ground {
    match mark {
        "#" => Ground::Wall,
        "-" => Ground::Gate,
        _ => Ground::Floor,
    }
}

/// The cells of each piece of a grid.
fn pieces_of<'a>(grid: &'a Grid) -> impl Iterator<Item = Vec<&'a Mark<'a>>> {
    let empty = grid.first_of(&[".", "_", "0"]);
    grid.by_mark().into_iter().filter(move |marks| {
        Some(marks[0].text) != empty && ground_of(marks[0].text) == Ground::Floor
    })
}

fn shape_of(marks: &[&Mark]) -> Vec<Cell> {
    marks.iter().map(|mark| Cell::from(*mark) - Cell::from(marks[0])).collect()
}

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let grid = Grid::read(fields.require("board")?, "the board")?;
    let mut problems = Problems::default();
    let (mut pieces, mut anchors) = (Vec::new(), Anchors::new());
    let labels = Vec::from_iter(pieces_of(&grid).map(|marks| marks[0].text));
    let apart = pieces_of(&grid).filter(|marks| Cell::components(&shape_of(marks)).len() > 1);
    let apart = Vec::from_iter(apart.map(|marks| marks[0].text));
    let linked = listed(fields, "linked", &labels, &apart, LINKED)?;
    for marks in pieces_of(&grid) {
        let (label, shape) = (marks[0].text, shape_of(&marks));
        if let Some(stray) = Cell::first_disconnected(&shape).filter(|_| !linked.contains(&label)) {
            let problem = Problem::new(&marks[stray].span, format!("piece {label} appears twice"));
            problems.push(
                problem
                    .related(&marks[0].span, format!("piece {label} starts here"))
                    .help("give each piece its own letter; if separate cells move as one, list their letter under `linked` in a YAML level"),
            );
        }
        pieces.push(Piece { label: label.to_owned(), shape, is_named: false, is_wanted: false });
        anchors.push(marks[0].into());
    }
    problems.or(())?;

    let ground = grid.marks.iter().map(|mark| ground_of(mark.text)).collect();
    let mut blocks = Blocks {
        extent: Extent::of(&grid),
        notation: Default::default(),
        ground,
        pieces,
        goals: Vec::new(),
    };
    blocks.goals = match fields.get("goal") {
        Some(goals) => read_goals(&blocks, goals)?,
        None => vec![klotski_goal(&blocks).ok_or_else(|| {
            Problem::new(fields.span(), "this level has no `goal`")
                .help("add a grid that shows where the pieces must stand; only a 4×5 board with one 2×2 piece needs none").omission()
        })?],
    };
    let asked = BTreeSet::from_iter(blocks.goals.iter().flatten().map(|(piece, _)| *piece));
    let asked_labels = Vec::from_iter(asked.iter().map(|piece| labels[*piece]));
    let by_shape = listed(fields, "by-shape", &labels, &asked_labels, BY_SHAPE)?;
    for piece in asked {
        let shape = blocks.pieces[piece].shape.clone();
        let mut alike = Vec::from_iter(blocks.pieces.iter_mut().filter(|it| it.shape == shape));
        if by_shape.contains(&labels[piece]) && alike.len() > 1 {
            alike.iter_mut().for_each(|alike| alike.is_wanted = true);
        } else {
            (blocks.pieces[piece].is_named, blocks.pieces[piece].is_wanted) = (true, true);
        }
    }
    Ok(AnyState::new(blocks, anchors))
}

/// Why a key cannot list some piece of the board, and what to do then.
const LINKED: [&str; 2] =
    ["whose cells hang together", "to tie pieces together, give all their cells one letter"];
const BY_SHAPE: [&str; 2] = ["which is not in the goal", "name the piece that the goal has"];

/// The labels that a key lists, which must be `eligible`. The word `all` stands for all of those.
fn listed<'a>(
    fields: &'a Fields,
    key: &str,
    labels: &[&str],
    eligible: &[&'a str],
    ineligible: [&str; 2],
) -> Result<Vec<&'a str>, Problem> {
    let (mut listed, what) = (Vec::new(), format!("`{key}`"));
    for item in fields.get(key).map_or(&[][..], Node::one_or_more) {
        // A label may be a comma, which otherwise parts words.
        let whole = item.text(&what)?.text();
        if eligible.contains(&whole) {
            listed.push(whole);
            continue;
        }
        for (word, span) in item.words(&what)? {
            if eligible.contains(&word) {
                listed.push(word);
            } else if word.eq_ignore_ascii_case("all") {
                listed.extend(eligible);
            } else {
                let [fault, help] = match labels.contains(&word) {
                    true => ineligible,
                    false => [
                        "which is not on the board",
                        "write `all`, or the pieces' letters with spaces between them",
                    ],
                };
                let cause = format!("{what} names piece {word}, {fault}");
                return Err(Problem::new(&span, cause).help(help));
            }
        }
    }
    Ok(listed)
}

/// The one 2×2 piece at the bottom centre.
fn klotski_goal(blocks: &Blocks) -> Option<Goal> {
    let square = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
    let squares: Vec<_> =
        (0..blocks.pieces.len()).filter(|&piece| blocks.pieces[piece].shape == square).collect();
    let is_klotski = blocks.extent == Extent { rows: 5, columns: 4 } && squares.len() == 1;
    let anchor = Cell::new(3, 1);
    (is_klotski && square.iter().all(|offset| blocks.ground_at(anchor + *offset) != Ground::Wall))
        .then(|| vec![(squares[0], anchor)])
}

fn read_goals(blocks: &Blocks, goals: &Node) -> Result<Vec<Goal>, Problems> {
    // A list is one of grids, unless its items are single rows, as text or as lists of cells.
    let is_cell = |cell: &Node| {
        cell.text("a cell")
            .is_ok_and(|cell| cell.text().chars().count() < blocks.extent.columns.clamp(2, 4))
    };
    let is_row = |item: &Node| {
        item.text("a goal").is_ok_and(|text| !text.text().trim().contains(['\n', '/']))
    };
    let is_cells = |item: &Node| matches!(&item.value, Value::List(cells) if cells.len() == blocks.extent.columns && cells.iter().all(is_cell));
    let is_one_grid = goals.one_or_more().iter().all(is_cells)
        || (goals.one_or_more().len() == blocks.extent.rows
            && goals.one_or_more().iter().all(is_row));
    let grids = if is_one_grid || goals.one_or_more().is_empty() {
        std::slice::from_ref(goals)
    } else {
        goals.one_or_more()
    };
    let mut problems = Problems::default();
    let goals = grids.iter().filter_map(|grid| problems.record(read_goal(blocks, grid))).collect();
    problems.or(goals)
}

fn read_goal(blocks: &Blocks, node: &Node) -> Result<Goal, Problems> {
    let grid = Grid::read(node, "the goal")?;
    blocks.extent.require_same(&grid)?;
    let mut problems = Problems::default();
    for mark in &grid.marks {
        let (typed, ground) = (ground_of(mark.text), blocks.ground_at(mark.into()));
        if typed != Ground::Floor && typed != ground {
            let thing = if typed == Ground::Wall { "wall" } else { "gate" };
            problems.push(Problem::new(
                &mark.span,
                format!("the goal has a {thing} where the board has none"),
            ));
        }
    }
    let mut goal = Goal::new();
    for marks in pieces_of(&grid) {
        let (label, span) = (marks[0].text, &marks[0].span);
        let on_wall =
            marks.iter().find(|mark| blocks.ground_at(Cell::from(**mark)) == Ground::Wall);
        match (blocks.pieces.iter().position(|piece| piece.label == label), on_wall) {
            (None, _) => problems.push(
                Problem::new(
                    span,
                    format!("the goal names piece {label}, which is not on the board"),
                )
                .help("upper and lower case are different pieces"),
            ),
            (Some(piece), _) if blocks.pieces[piece].shape != shape_of(&marks) => problems.push(
                Problem::new(
                    span,
                    format!("piece {label} has another shape in the goal than on the board"),
                )
                .help("pieces slide, and never turn"),
            ),
            (_, Some(mark)) => problems
                .push(Problem::new(&mark.span, format!("the goal puts piece {label} on a wall"))),
            (Some(piece), None) => goal.push((piece, marks[0].into())),
        }
    }
    if goal.is_empty() && problems.is_empty() {
        problems.push(
            Problem::new(&grid.span, "the goal names no piece")
                .help("write a piece's letter where it must stand"),
        );
    }
    problems.or(goal)
}
