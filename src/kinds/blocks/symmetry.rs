//! The mirror images and turns that take a tray to itself, and its goals to goals.

use super::tray::{Place, Tray};
use crate::puzzle::Cell;

/// For each class, the class that is its image, and the image of each of its placements.
pub(super) type Symmetry = Vec<(usize, Vec<u16>)>;

/// All but the identity, with which they form a group.
pub(super) fn symmetries(tray: &Tray) -> Vec<Symmetry> {
    let extent = tray.blocks.extent;
    let shared = || extent.cells().zip(&tray.bits).filter_map(|(cell, bit)| bit.map(|_| cell));
    let range = |of: fn(Cell) -> i32| {
        (shared().map(of).min().unwrap_or(0), shared().map(of).max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (range(|cell| cell.row), range(|cell| cell.column));
    let transform = |way: u8, Cell { row, column }| {
        let row = if way & 1 == 0 { row } else { top + bottom - row };
        let column = if way & 2 == 0 { column } else { left + right - column };
        match way & 4 {
            0 => Cell { row, column },
            _ => Cell { row: column - left + top, column: row - top + left },
        }
    };
    let sorted = |mut goal: Vec<Vec<Place>>| {
        goal.iter_mut().for_each(|places| places.sort_unstable());
        goal.sort_unstable();
        goal
    };
    let goals = Vec::from_iter(tray.goals().into_iter().map(sorted));
    let keeps_goals = |symmetry: &Symmetry| {
        let image = |&(class, at): &Place| (symmetry[class].0, symmetry[class].1[at].into());
        goals.iter().all(|goal| {
            let images = goal.iter().map(|places| places.iter().map(image).collect());
            goals.contains(&sorted(images.collect()))
        })
    };
    let of_way = |way| {
        let image = |class| image_of(tray, class, &|cell| transform(way, cell));
        (0..tray.classes.len()).map(image).collect::<Option<Symmetry>>()
    };
    (1..8).filter_map(of_way).filter(keeps_goals).collect()
}

/// A piece that a goal names must be its own image.
fn image_of(
    tray: &Tray,
    class: usize,
    transform: &dyn Fn(Cell) -> Cell,
) -> Option<(usize, Vec<u16>)> {
    let own = &tray.classes[class];
    let mut cells = Vec::from_iter(tray.cells((class, 0)).map(transform));
    cells.sort_unstable();
    let shape = Vec::from_iter(cells.iter().map(|cell| *cell - cells[0]));
    let image = (0..tray.classes.len()).find(|&other| {
        let are_unnamed = !tray.piece(class).is_named && !tray.piece(other).is_named;
        (other == class || are_unnamed) && tray.piece(other).shape == shape
    })?;
    let other = &tray.classes[image];
    let offset = cells[0] - transform(own.anchors[0]);
    let placement = |anchor: &Cell| Some(other.placement_at(transform(*anchor) + offset)? as u16);
    let is_match =
        other.pieces.len() == own.pieces.len() && other.anchors.len() == own.anchors.len();
    Some((image, own.anchors.iter().map(placement).collect::<Option<_>>()?)).filter(|_| is_match)
}
