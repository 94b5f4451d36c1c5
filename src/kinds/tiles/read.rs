//! From a grid of numbers to tiles, or to what is wrong with it.

use super::goals::{NAMED_GOALS, NamedGoal};
use super::model::{GAP, Permutation, Tile, Tiles};
use crate::puzzle::{AnyState, Extent};
use crate::source::{Fields, Grid, Mark, Node, Problem, Problems};

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let grid = Grid::read(fields.require("board")?, "the board")?;
    let extent = Extent::of(&grid);
    if extent.area() < 2 {
        return Err(Problem::new(&grid.span, "the board needs a tile and a gap at least").into());
    }
    let mut problems = Problems::default();
    let order = problems.record(read_order(&grid));
    let goal = problems.record(
        fields
            .get("goal")
            .map_or(Ok(NamedGoal::Ordered.order(extent)), |goal| read_goal(goal, extent)),
    );
    order
        .zip(goal)
        .map(|(order, goal)| {
            AnyState::new(Tiles { extent, goal, notation: Default::default() }, order)
        })
        .ok_or(problems)
}

fn read_goal(goal: &Node, extent: Extent) -> Result<Permutation, Problems> {
    if goal
        .text("`goal`")
        .is_ok_and(|text| text.text().trim_start().starts_with(char::is_alphabetic))
    {
        return Ok(goal.choice("`goal`", &NAMED_GOALS)?.order(extent));
    }
    let grid = Grid::read(goal, "the goal")?;
    extent.require_same(&grid)?;
    read_order(&grid)
}

fn read_order(grid: &Grid) -> Result<Permutation, Problems> {
    let tile_of = |mark: &Mark| match mark.text {
        "." | "_" => Some(GAP),
        text => text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit())),
    };
    let tiles: Vec<Option<Tile>> = grid.marks.iter().map(tile_of).collect();
    let last = tiles.len() as Tile - 1;
    let missing = (0..=last).filter(|tile| !tiles.contains(&Some(*tile))).take(8);
    let missing: Vec<_> = missing
        .map(|tile| if tile == GAP { "the gap (0)".to_owned() } else { tile.to_string() })
        .collect();
    let help = format!("missing: {}", missing.join(", "));

    let mut problems = Problems::default();
    for (place, (mark, tile)) in grid.marks.iter().zip(&tiles).enumerate() {
        let earlier = tiles[..place]
            .iter()
            .position(|other| other == tile)
            .map(|first| &grid.marks[first].span);
        let problem = match (*tile, earlier) {
            (None, _) => Problem::new(
                &mark.span,
                format!("`{}` is not a tile's number, or 0, `.` or `_` for the gap", mark.text),
            ),
            (Some(tile), _) if tile > last => Problem::new(
                &mark.span,
                format!("there is no tile {tile} on a board with the tiles 1 to {last}"),
            ),
            (Some(GAP), Some(first)) => {
                Problem::new(&mark.span, "there is a second gap").related(first, "first here")
            }
            (Some(tile), Some(first)) => {
                Problem::new(&mark.span, format!("tile {tile} appears twice"))
                    .related(first, "first here")
            }
            (Some(_), None) => continue,
        };
        problems.push(problem.help(help.as_str()));
    }
    problems.or(tiles.into_iter().flatten().collect())
}
