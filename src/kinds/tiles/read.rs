//! Makes a sliding-tile puzzle from the keys `board` and `goal` of a level, or says what is wrong
//! with them.

use super::goals::{NAMED_GOALS, NamedGoal};
use super::model::{GAP, Permutation, Tile, Tiles};
use crate::message::Phrase;
use crate::puzzle::{AnyState, Extent, Notation};
use crate::source::{Fields, Grid, Mark, Node, Problem, Problems};

/// The help on a faulty grid lists at most this many of the tiles that are missing.
const MAX_LISTED_MISSING: usize = 8;

/// Reads a level. The problems of the board and of the goal are reported together.
pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let grid = Grid::read(fields.require("board")?, "the board")?;
    let extent = Extent::of(&grid);
    if extent.area() < 2 {
        let problem = Problem::new(&grid.span, "the board needs a tile and a gap at least");
        return Err(problem.refusal(Phrase::new("builder.too-small")).into());
    }

    let mut problems = Problems::default();
    let order = problems.record(read_order(&grid));
    let goal = match fields.get("goal") {
        Some(goal) => problems.record(read_goal(goal, extent)),
        None => Some(NamedGoal::Ordered.order(extent)),
    };

    let (Some(order), Some(goal)) = (order, goal) else { return Err(problems) };
    Ok(AnyState::new(Tiles { extent, goal, notation: Notation::default() }, order))
}

/// Reads a goal, which is a name if it starts with a letter, and otherwise a grid.
fn read_goal(goal: &Node, extent: Extent) -> Result<Permutation, Problems> {
    if let Ok(text) = goal.text("`goal`")
        && text.text().trim_start().starts_with(char::is_alphabetic)
    {
        return Ok(goal.choice("`goal`", &NAMED_GOALS)?.order(extent));
    }
    let grid = Grid::read(goal, "the goal")?;
    extent.require_same(&grid)?;
    read_order(&grid)
}

/// Reads a grid that must have each tile and the gap exactly once.
fn read_order(grid: &Grid) -> Result<Permutation, Problems> {
    let tiles: Vec<Option<Tile>> = grid.marks.iter().map(parse_tile).collect();
    let highest = tiles.len() as Tile - 1;
    let help = missing_tiles_help(&tiles, highest);

    let mut problems = Problems::default();
    for (place, (mark, &tile)) in grid.marks.iter().zip(&tiles).enumerate() {
        let earlier_place = tiles[..place].iter().position(|other| *other == tile);
        let earlier_mark = earlier_place.map(|earlier| &grid.marks[earlier]);
        if let Some(problem) = mark_problem(mark, tile, highest, earlier_mark) {
            problems.push(problem.help(help.as_str()));
        }
    }
    problems.or(tiles.into_iter().flatten().collect())
}

/// Returns the tile that a mark stands for, or `None` if it is neither a number nor the gap.
fn parse_tile(mark: &Mark) -> Option<Tile> {
    if matches!(mark.text, "." | "_") {
        return Some(GAP);
    }
    // On its own, `parse` would also accept a leading `+`.
    let is_all_digits = mark.text.bytes().all(|byte| byte.is_ascii_digit());
    if is_all_digits { mark.text.parse().ok() } else { None }
}

/// Lists the first few of the tiles up to `highest` that the grid lacks.
fn missing_tiles_help(tiles: &[Option<Tile>], highest: Tile) -> String {
    let name = |tile: Tile| if tile == GAP { "the gap (0)".to_owned() } else { tile.to_string() };
    let missing = (0..=highest).filter(|tile| !tiles.contains(&Some(*tile)));
    let names: Vec<_> = missing.take(MAX_LISTED_MISSING).map(name).collect();
    format!("missing: {}", names.join(", "))
}

/// Returns what is wrong with a mark that was parsed as `tile`, if anything is. `earlier_mark` is
/// the first mark before it that stands for the same tile.
fn mark_problem(
    mark: &Mark,
    tile: Option<Tile>,
    highest: Tile,
    earlier_mark: Option<&Mark>,
) -> Option<Problem> {
    let Some(tile) = tile else {
        let cause = format!("`{}` is not a tile's number, or 0, `.` or `_` for the gap", mark.text);
        return Some(Problem::new(&mark.span, cause));
    };
    if tile > highest {
        let cause = format!("there is no tile {tile} on a board with the tiles 1 to {highest}");
        return Some(Problem::new(&mark.span, cause));
    }

    let earlier_mark = earlier_mark?;
    let cause = match tile {
        GAP => "there is a second gap".to_owned(),
        _ => format!("tile {tile} appears twice"),
    };
    Some(Problem::new(&mark.span, cause).related(&earlier_mark.span, "first here"))
}
