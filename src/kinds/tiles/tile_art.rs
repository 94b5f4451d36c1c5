//! How a single tile looks: plain, as the art draws it, or as its part of a picture.
//!
//! A tile is two symbols, its *blank* and its number, so that a file needs no symbol for each
//! combination of the two. Lengths are in cells, and the origin is the middle of the tile.

use kurbo::{Affine, Point, Rect, RoundedRect, Size, Vec2};

use super::model::{Tile, Tiles};
use crate::kinds::shared::{
    Emphasis, Finish, KindArt, Livery, SHADOW_OFFSET, SMALLEST_DETAILED_BOARD,
};
use crate::scene::{ArtSet, Colour, Figure, Forms, Pen, Pose, Sketch, Symbol, Text, Theme};

/// The scale of line widths, which makes lines as thick as on a traffic board with its smaller
/// cells.
pub(super) const LINE_SCALE: f64 = 0.7;

const HALF_SIDE: f64 = 0.455;
const CORNER_RADIUS: f64 = 0.13;
/// The width of the darker edge around a tile's face.
const BEVEL: f64 = 0.06;

/// A tile of a picture nearly fills its cell, so that the picture runs on from one to the next.
const PICTURE_HALF_SIDE: f64 = 0.485;
const PICTURE_CORNER_RADIUS: f64 = 0.05;
/// The size of the number on such a tile, where that is legible.
const SMALL_NUMBER_SIZE: f64 = 0.2;
/// The space around that number on its plate, as a share of its size.
const PLATE_PADDING: f64 = 0.18;

/// The art as it applies to tiles.
pub(super) fn tiles_art(theme: &Theme) -> KindArt<'_> {
    KindArt::new(theme, |set| !set.tile.is_empty() || set.picture.is_some())
}

fn forms_of(tile: Tile, art: KindArt<'_>) -> Option<&Forms> {
    ArtSet::in_turn(&art.set()?.tile, usize::from(tile).saturating_sub(1))
}

/// Returns the colour of a tile, or `None` in a theme whose pieces have no colours.
pub(super) fn tile_colour(tile: Tile, is_home: bool, theme: &Theme) -> Option<Colour> {
    let art = tiles_art(theme);
    let of_art = art
        .palette()
        .and_then(|palette| palette.tile_in_place.filter(|_| is_home).or(palette.tile));
    let of_theme = theme.kind_colour(if is_home { "tile-in-place" } else { "tile" });
    theme.coloured_pieces.then(|| art.colour_of(forms_of(tile, art), of_art.unwrap_or(of_theme)))
}

/// Returns a square with rounded corners, centred on the origin.
pub(super) fn rounded_square(half_side: f64) -> RoundedRect {
    Rect::ZERO.inflate(half_side, half_side).to_rounded_rect(CORNER_RADIUS)
}

/// Draws the tiles of one board.
#[derive(Clone, Copy)]
pub(super) struct TileArt<'a> {
    tiles: &'a Tiles,
    /// The side of a cell, in points.
    pub cell: f64,
    /// Whether the board is so small that its tiles have no detail.
    pub is_plain: bool,
    /// Whether the tiles stand on a floor, on which they may cast shadows.
    pub is_on_floor: bool,
    art: KindArt<'a>,
    pen: Pen<'a>,
}

impl<'a> TileArt<'a> {
    pub fn new(tiles: &'a Tiles, cell: f64, pen: Pen<'a>) -> Self {
        let longer_side = tiles.extent.rows.max(tiles.extent.columns) as f64 * cell;
        let is_plain = longer_side < SMALLEST_DETAILED_BOARD;
        Self { tiles, cell, is_plain, is_on_floor: true, art: tiles_art(pen.theme()), pen }
    }

    /// The same art, for tiles that lie on no board.
    pub fn loose(self) -> Self {
        Self { is_plain: false, is_on_floor: false, ..self }
    }

    /// Returns a tile's blank and its number.
    pub fn symbols(self, tile: Tile, is_home: bool, emphasis: Emphasis) -> [Symbol; 2] {
        let livery = Livery::new(tile_colour(tile, is_home, self.art.theme), emphasis);
        let finish = Finish::new(livery, self.art);
        if let Some(picture) = self.art.set().and_then(|set| set.picture.as_ref()) {
            let figure = self.art.figure(picture);
            return [self.part_of(figure, tile, emphasis, &finish), self.small_number(tile)];
        }

        let forms = forms_of(tile, self.art).filter(|_| !self.is_plain);
        let figure = forms.map(|forms| self.art.figure(forms));
        let cell = self.cell.to_bits();
        let looks = (livery, self.is_plain, self.is_on_floor, forms.map(std::ptr::from_ref));
        let blank = self.pen.symbol(("blank tile", looks, cell), || {
            let mut sketch = Sketch::new(self.cell);
            self.draw_blank(&mut sketch, figure, &finish);
            sketch.finish()
        });

        let number = self.pen.symbol(("tile", tile, looks, cell), || {
            let (place, ground) = match figure {
                Some(figure) => figure.label_ground(0.0, &finish.colouring).unzip(),
                None => (None, Some(finish.paint.fill)),
            };
            let shrinking = figure.map_or(1.0, |figure| figure.size().max_side().recip());
            let middle =
                place.map_or(Point::ZERO, |place| Affine::scale(shrinking) * place.center());
            let label = self.pen.label(&tile.to_string(), Colour::BLACK);
            let mut sketch = Sketch::new(self.cell);
            finish.write_label(&mut sketch, middle, label, ground, false);
            sketch.finish()
        });
        [blank, number]
    }

    fn draw_blank(self, sketch: &mut Sketch, figure: Option<&Figure>, finish: &Finish) {
        let body = rounded_square(HALF_SIDE);
        if let Some(shadow) = self.art.shadow().filter(|_| self.is_on_floor && !self.is_plain) {
            let offset = Vec2::from(SHADOW_OFFSET) * LINE_SCALE;
            sketch.fill(body + offset, shadow);
        }

        match figure {
            Some(figure) => {
                let pose = sketch.pose(Affine::scale(figure.size().max_side().recip()));
                finish.draw_figure(
                    sketch,
                    figure,
                    Pose { has_label: true, ..pose },
                    body,
                    LINE_SCALE,
                );
            }
            None if self.is_plain => finish.draw_plain(sketch, body, LINE_SCALE),
            None => {
                let face = body.rect().inset(-BEVEL).to_rounded_rect(CORNER_RADIUS - BEVEL / 2.0);
                finish.draw_bevelled(sketch, body, face, LINE_SCALE);
            }
        }
    }

    /// The part of the picture that lies on a tile's home. The picture covers the whole board, and
    /// what does not fit is cut off evenly.
    fn part_of(self, picture: &Figure, tile: Tile, emphasis: Emphasis, finish: &Finish) -> Symbol {
        let extent = self.tiles.extent;
        let home = self.tiles.cell_of(&self.tiles.goal, tile);
        let name = ("part", (extent.rows, extent.columns), home, emphasis, self.cell.to_bits());
        self.pen.symbol(name, || {
            let board = Size::new(extent.columns as f64, extent.rows as f64);
            let scale =
                (board.width / picture.size().width).max(board.height / picture.size().height);
            let shift = board.to_vec2() / 2.0 - home.centre().to_vec2();
            let square = Rect::ZERO.inflate(PICTURE_HALF_SIDE, PICTURE_HALF_SIDE);
            let body = square.to_rounded_rect(PICTURE_CORNER_RADIUS);

            let mut sketch = Sketch::new(self.cell);
            let pose = sketch.pose(Affine::scale(scale).then_translate(shift));
            let pose = Pose { window: Some(square.scale_from_origin(self.cell)), ..pose };
            let colouring = finish.colouring.for_picture();
            sketch.fill(body, Colour::WHITE);
            sketch.clip(body, picture.items(pose, &colouring));

            match finish.bold_line() {
                Some(ink) => sketch.stroke(body, ink, finish.paint.weight * LINE_SCALE),
                None => {
                    sketch.stroke(body, self.art.theme.rim, finish.paint.weight * LINE_SCALE / 2.0)
                }
            }
            sketch.finish()
        })
    }

    /// A number on a white plate in the top left corner, by which moves can be followed.
    fn small_number(self, tile: Tile) -> Symbol {
        self.pen.symbol(("small number", tile, self.cell.to_bits()), || {
            let size = self.pen.legible_size(SMALL_NUMBER_SIZE * self.cell);
            let label = Text { size, ..self.pen.label(&tile.to_string(), Colour::BLACK) };
            let padding = 2.0 * PLATE_PADDING * size;
            let height = size * 0.7 + padding;
            let plate = Size::new((label.width() + padding).max(height), height) / self.cell;

            let inset = PICTURE_CORNER_RADIUS / 2.0 - PICTURE_HALF_SIDE;
            let plate = Rect::from_origin_size((inset, inset), plate);
            let mut sketch = Sketch::new(self.cell);
            sketch.fill(plate.to_rounded_rect(PICTURE_CORNER_RADIUS), Colour::WHITE);
            sketch.write(plate.center(), label);
            sketch.finish()
        })
    }
}
