//! What the player sees of one position: its picture, and where the pieces are in it.
//!
//! A kind measures in cells, and a front end in the pixels of the picture. This file converts.

use kurbo::{Affine, Point, Shape as _};

use crate::layout::{DiagramOptions, Diagrams};
use crate::project::Designer;
use crate::puzzle::{Handle, Level, Playfield, Rotations};
use crate::scene::{Document, Item, Medium, Page, Picture};

/// Pixels to the right and down from the top left of a
/// [`PlaySession::picture`](crate::PlaySession::picture).
pub type Pixel = (f64, f64);

/// A piece in a [`PlaySession::picture`](crate::PlaySession::picture).
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// The name that moves use for the piece. A plank in the hiker's hands has none.
    pub label: String,
    /// The area by which it can be taken, as SVG path data in pixels.
    pub outline: String,
    /// A point inside the outline.
    pub grip: Pixel,
    /// Its quarter turns clockwise, for a piece that can be turned.
    pub quarters: usize,
    /// The middle of each of its cells. The first is its `grip`.
    pub grips: Vec<Pixel>,
    /// Whether it is lifted to its place, and does not slide there.
    pub is_lifted: bool,
    /// The indices of the [`pieces`](crate::PlaySession::pieces) that it would push ahead of
    /// itself, the foremost first. For a tile, those are the tiles between the gap and itself.
    pub pushes: Vec<usize>,
}

/// One of the [`PlaySession::layers`](crate::PlaySession::layers).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Layer {
    /// The index of the piece that it shows, if it shows one.
    pub piece: Option<usize>,
    /// A transparent picture, which has the size of the whole.
    pub picture: Document,
}

/// A position as it is drawn for play.
pub(super) struct Screen {
    pub picture: Document,
    /// The transform from cells to pixels.
    transform: Affine,
    /// The pieces as the kind describes them, measured in cells.
    pub handles: Vec<Handle>,
    /// The same pieces in the same order, measured in pixels.
    pub pieces: Vec<Piece>,
    /// What the picture is made of, from the bottom up.
    items: Vec<OwnedItem>,
}

struct OwnedItem {
    item: Item,
    /// The kind's own number for the piece that the item shows, if it shows one.
    owner: Option<usize>,
}

impl Piece {
    fn of(handle: &Handle, all: &[Handle], to_pixels: Affine) -> Self {
        let grips: Vec<Pixel> =
            handle.grips.iter().map(|grip| (to_pixels * *grip).into()).collect();
        Self {
            label: handle.label.clone(),
            outline: (to_pixels * &handle.outline).to_svg(),
            grip: grips[0],
            quarters: handle.quarters,
            grips,
            is_lifted: handle.is_lifted,
            pushes: handle.pushes.iter().filter_map(|piece| index_among(all, *piece)).collect(),
        }
    }
}

impl Screen {
    pub fn new(
        level: &Level,
        rotations: &Rotations,
        designer: &Designer,
        options: &DiagramOptions,
    ) -> Self {
        let style = designer.style();
        let (document, playfield) = Diagrams { level, options, style: &style }.playfield(rotations);
        let Playfield { picture, owners, transform, handles } = playfield;

        let pieces = handles.iter().map(|handle| Piece::of(handle, &handles, transform)).collect();
        let items = picture.items.into_iter().zip(owners);
        Self {
            // A pointer's coordinates are those of the picture, so its image must not be enlarged.
            picture: Document { warnings: style.warnings(), dpi: None, ..document },
            transform,
            handles,
            pieces,
            items: items.map(|(item, owner)| OwnedItem { item, owner }).collect(),
        }
    }

    /// A point measured in cells, unless it is not finite.
    pub fn to_cells(&self, pixel: Pixel) -> Option<Point> {
        let point = self.transform.inverse() * Point::from(pixel);
        point.is_finite().then_some(point)
    }

    /// A point that is measured in cells, in pixels.
    pub fn to_pixels(&self, point: Point) -> Pixel {
        (self.transform * point).into()
    }

    /// The index of the topmost piece under a point.
    pub fn index_at(&self, pixel: Pixel) -> Option<usize> {
        let point = self.to_cells(pixel)?;
        self.handles.iter().rposition(|handle| handle.outline.contains(point))
    }

    /// The index of the piece that the kind knows by this number.
    pub fn index_of(&self, piece: usize) -> Option<usize> {
        index_among(&self.handles, piece)
    }

    /// A layer for each run of items that show the same piece, or that show none.
    pub fn layers(&self) -> Vec<Layer> {
        self.items.chunk_by(|a, b| a.owner == b.owner).map(|run| self.layer(run)).collect()
    }

    fn layer(&self, run: &[OwnedItem]) -> Layer {
        let whole = &self.picture.pages[0];
        let items = run.iter().map(|owned| owned.item.clone()).collect();
        let page = Page {
            medium: Medium::Screen { description: String::new(), is_transparent: true },
            ..Page::new(Picture { size: whole.picture.size, items }, whole.paper)
        };
        let piece = run[0].owner.and_then(|piece| self.index_of(piece));
        Layer { piece, picture: Document::new("", vec![page]) }
    }
}

fn index_among(handles: &[Handle], piece: usize) -> Option<usize> {
    handles.iter().position(|handle| handle.piece == piece)
}
