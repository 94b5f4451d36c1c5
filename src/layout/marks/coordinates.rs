//! Shows the names of a board's cells. Usually the columns have letters and the rows numbers, which
//! stand along two sides. Where each cell has a name of its own, that is written on it.

use kurbo::{Affine, Insets, Point, Rect, Shape as _, Size};

use super::overlay::Overlay;
use crate::layout::style::Style;
use crate::puzzle::{Cell, CellNames, Puzzle};
use crate::scene::{Colour, Font, Item, Picture, Shape, Text};

/// The height of the row of letters, in ems.
const LETTERS_HEIGHT: f64 = 1.35;
/// What the column of numbers adds to the width of the widest, in ems.
const NUMBERS_MARGIN: f64 = 0.55;
/// The height of the patch of paper under a name, in ems.
const PATCH_HEIGHT: f64 = 1.2;

/// Writes its own name on each cell that has one, unless something else is written there.
pub(super) fn add_to_cells(overlay: &mut Overlay, puzzle: &Puzzle) {
    let names @ CellNames::Listed(_) = puzzle.state.cell_names() else { return };
    let extent = puzzle.state.extent();
    let style = overlay.style;
    for cell in extent.cells() {
        let centre = overlay.at(cell.centre());
        let name = style.line(&names.of(cell, extent), style.muted_font(overlay.text_size));
        let name = name.centred_on(centre);
        if overlay.covered_by(name.ink()) == 0.0 {
            // The names lie under all other marks.
            overlay.lines.splice(0..0, [patch(&name, centre, style.theme().paper), name.into()]);
        }
    }
}

/// Sets the letters of the columns and the numbers of the rows.
pub(super) struct Axes<'a> {
    pub text_size: f64,
    /// The colour of a patch under each name, if they need one.
    pub backing: Option<Colour>,
    pub style: &'a Style,
}

impl Axes<'_> {
    /// Sets the names outside a picture of a board, whose cells `transform` puts in their places.
    /// They stand at the top and the left, unless the board lies much nearer to the opposite side,
    /// as it does where it has its exit there.
    pub fn around(&self, board: Picture, transform: Affine, puzzle: &Puzzle) -> Picture {
        let (names, extent) = (puzzle.state.cell_names(), puzzle.state.extent());
        if matches!(names, CellNames::Listed(_)) {
            return board;
        }
        let em = self.text_size;
        let font = self.style.muted_font(em).in_font(Font::Bold);
        let set = |name: String| self.style.line(&name, font);

        let floor = Rect::from_points(Point::ZERO, Cell::new(extent.rows, extent.columns).corner());
        let margins = board.size.to_rect() - transform.transform_rect_bbox(floor);
        let width = set(extent.rows.to_string()).width() + NUMBERS_MARGIN * em;
        let height = LETTERS_HEIGHT * em;
        let mut gutters = Insets::new(width, height, 0.0, 0.0);
        let mut axes = Point::new(width / 2.0, height / 2.0);
        if margins.x0 > margins.x1 + em {
            gutters.x0 = 0.0;
            axes.x += board.size.width;
        }
        if margins.y0 > margins.y1 + em {
            gutters.y0 = 0.0;
            axes.y += board.size.height;
        }

        let mut picture = Picture::new(board.size + Size::new(width, height));
        picture.place((gutters.x0, gutters.y0), board);
        let transform = transform.then_translate((gutters.x0, gutters.y0).into());
        for column in 0..extent.columns {
            let centre = Point::new((transform * Cell::new(0, column).centre()).x, axes.y);
            self.add_name(&mut picture, set(CellNames::column(column)), centre);
        }
        for row in 0..extent.rows {
            let centre = Point::new(axes.x, (transform * Cell::new(row, 0).centre()).y);
            self.add_name(&mut picture, set(names.row(row, extent).to_string()), centre);
        }
        picture
    }

    fn add_name(&self, picture: &mut Picture, name: Text, centre: Point) {
        // All letters stand on one baseline, whatever their height.
        let name = name.centred_at(centre + (0.0, 0.33 * self.text_size));
        if let Some(colour) = self.backing {
            picture.add(patch(&name, centre, colour));
        }
        picture.add(name);
    }
}

fn patch(name: &Text, centre: Point, colour: Colour) -> Item {
    let height = PATCH_HEIGHT * name.size;
    let size = Size::new((name.width() + 0.4 * name.size).max(height), height);
    let area = Rect::from_center_size(centre, size).to_rounded_rect(height / 2.0);
    Shape::filled(area.to_path(0.05), colour).into()
}
