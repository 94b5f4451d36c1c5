//! Finding the symmetries of a level, for symmetry reduction.
//!
//! A *symmetry* is a reflection or a rotation that maps the placements of the pieces onto each
//! other, and every goal onto a goal. A position and its image are then equally far from being
//! solved, so a search need visit only one of them. A *placement* is a class of interchangeable
//! pieces at one anchor (see `analysis.rs`). A class may map onto another, as lying bars do onto
//! standing ones in a quarter turn.

use super::analysis::{GoalPlace, PlacementId, TrayAnalysis};
use crate::puzzle::Cell;

/// One symmetry of a level, as a table of images.
pub(super) struct Symmetry {
    /// The image of each class.
    pub classes: Vec<ClassImage>,
}

/// What a symmetry makes of one class.
pub(super) struct ClassImage {
    /// The class that it becomes.
    pub class: usize,
    /// For each of its placements, the number of the image among the placements of `class`.
    pub placements: Vec<u16>,
}

/// The symmetries of a level, without the identity. Together with the identity they form a group.
pub(super) fn symmetries(tray: &TrayAnalysis) -> Vec<Symmetry> {
    let bounds = Bounds::of_contested_cells(tray);
    let goals: Vec<Vec<GoalPlace>> = tray.goals().into_iter().map(sorted).collect();

    let mut symmetries = Vec::new();
    // The number 0 would be the identity.
    for number in 1..8 {
        let transform = Transform {
            bounds,
            flips_rows: number & 1 != 0,
            flips_columns: number & 2 != 0,
            transposes: number & 4 != 0,
        };
        if let Some(symmetry) = Symmetry::under(transform, tray)
            && goals.iter().all(|goal| goals.contains(&symmetry.image_of_goal(goal)))
        {
            symmetries.push(symmetry);
        }
    }
    symmetries
}

/// A goal in a standard order, so that it can be compared with others.
fn sorted(mut goal: Vec<GoalPlace>) -> Vec<GoalPlace> {
    for placements in &mut goal {
        placements.sort_unstable();
    }
    goal.sort_unstable();
    goal
}

/// A rectangle of cells, which includes its last row and column.
#[derive(Clone, Copy)]
struct Bounds {
    top: i32,
    bottom: i32,
    left: i32,
    right: i32,
}

impl Bounds {
    /// The bounding box of the cells where pieces can meet. Using it rather than the whole tray
    /// keeps an uneven margin of walls from hiding a symmetry.
    fn of_contested_cells(tray: &TrayAnalysis) -> Self {
        let rows = || tray.contested_cells().map(|cell| cell.row);
        let columns = || tray.contested_cells().map(|cell| cell.column);
        Self {
            top: rows().min().unwrap_or(0),
            bottom: rows().max().unwrap_or(0),
            left: columns().min().unwrap_or(0),
            right: columns().max().unwrap_or(0),
        }
    }
}

/// One of the eight reflections and rotations of a square, applied to the cells around `bounds`.
#[derive(Clone, Copy)]
struct Transform {
    bounds: Bounds,
    /// Whether top and bottom change places.
    flips_rows: bool,
    /// Whether left and right change places.
    flips_columns: bool,
    /// Whether rows become columns, after any flips.
    transposes: bool,
}

impl Transform {
    fn apply(self, cell: Cell) -> Cell {
        let Bounds { top, bottom, left, right } = self.bounds;
        let row = if self.flips_rows { top + bottom - cell.row } else { cell.row };
        let column = if self.flips_columns { left + right - cell.column } else { cell.column };
        if self.transposes {
            Cell { row: column - left + top, column: row - top + left }
        } else {
            Cell { row, column }
        }
    }
}

impl Symmetry {
    /// The table for a transform, if every placement of every class has an image.
    fn under(transform: Transform, tray: &TrayAnalysis) -> Option<Self> {
        let mut classes = Vec::new();
        for class in 0..tray.classes.len() {
            classes.push(ClassImage::under(transform, tray, class)?);
        }
        Some(Self { classes })
    }

    fn image_of(&self, id: PlacementId) -> PlacementId {
        let image = &self.classes[id.class];
        PlacementId { class: image.class, placement: image.placements[id.placement].into() }
    }

    /// The image of a goal, in the [standard order](sorted).
    fn image_of_goal(&self, goal: &[GoalPlace]) -> Vec<GoalPlace> {
        let image_of_place =
            |place: &GoalPlace| place.iter().map(|id| self.image_of(*id)).collect();
        sorted(goal.iter().map(image_of_place).collect())
    }
}

impl ClassImage {
    /// The image of one class. It must be a class of the transformed shape, with as many pieces and
    /// with just the transformed placements. A piece that a goal names must be its own image.
    fn under(transform: Transform, tray: &TrayAnalysis, class: usize) -> Option<Self> {
        let first_placement = PlacementId { class, placement: 0 };
        let mut cells: Vec<Cell> =
            tray.cells(first_placement).map(|cell| transform.apply(cell)).collect();
        cells.sort_unstable();
        let shape: Vec<Cell> = cells.iter().map(|cell| *cell - cells[0]).collect();

        let image_class = (0..tray.classes.len()).find(|&other| {
            let are_unnamed = !tray.piece(class).is_named && !tray.piece(other).is_named;
            (other == class || are_unnamed) && tray.piece(other).shape == shape
        })?;
        let source = &tray.classes[class];
        let image = &tray.classes[image_class];
        if image.pieces.len() != source.pieces.len() || image.anchors.len() != source.anchors.len()
        {
            return None;
        }

        // An anchor is a piece's first cell in reading order, so the image of an anchor need not be
        // the anchor of the image. The offset between the two is the same for all placements.
        let offset = cells[0] - transform.apply(source.anchors[0]);
        let mut placements = Vec::new();
        for anchor in &source.anchors {
            placements.push(image.placement_at(transform.apply(*anchor) + offset)? as u16);
        }
        Some(Self { class: image_class, placements })
    }
}
