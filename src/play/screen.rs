//! What the player sees of one position.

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
    /// As moves name it. A plank in the hiker's hands has none.
    pub label: String,
    /// The area by which it can be taken, as SVG path data in pixels.
    pub outline: String,
    /// A point inside the outline.
    pub grip: Pixel,
    /// Its quarter turns clockwise, for a piece that can be turned.
    pub quarters: usize,
    /// The middle of each of its cells, from its `grip` on.
    pub grips: Vec<Pixel>,
    /// Whether it is lifted to its place, and does not slide there.
    pub is_lifted: bool,
}

/// One of the [`PlaySession::layers`](crate::PlaySession::layers).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Layer {
    /// The index of the piece that it shows, if it shows one.
    pub piece: Option<usize>,
    /// Transparent, and of the size of the whole picture.
    pub picture: Document,
}

pub(super) struct Screen {
    pub picture: Document,
    /// From cells to pixels.
    pub transform: Affine,
    pub handles: Vec<Handle>,
    /// One for each handle.
    pub pieces: Vec<Piece>,
    /// What the picture is made of, each with the kind's number for its piece.
    items: Vec<(Item, Option<usize>)>,
}

impl Screen {
    pub fn new(
        level: &Level,
        rotations: &Rotations,
        designer: &Designer,
        options: &DiagramOptions,
    ) -> Self {
        let style = designer.style();
        let (document, Playfield { picture, owners, transform, handles }) =
            Diagrams { level, options, style: &style }.playfield(rotations);
        let piece = |handle: &Handle| Piece {
            label: handle.label.clone(),
            outline: (transform * &handle.outline).to_svg(),
            grip: (transform * handle.grips[0]).into(),
            quarters: handle.quarters,
            grips: handle.grips.iter().map(|grip| (transform * *grip).into()).collect(),
            is_lifted: handle.is_lifted,
        };
        let pieces = handles.iter().map(piece).collect();
        Self {
            picture: Document { warnings: style.warnings(), ..document },
            transform,
            handles,
            pieces,
            items: picture.items.into_iter().zip(owners).collect(),
        }
    }

    /// None for a point that is no number.
    pub fn in_cells(&self, pixel: Pixel) -> Option<Point> {
        Some(self.transform.inverse() * Point::from(pixel)).filter(|point| point.is_finite())
    }

    pub fn index_at(&self, pixel: Pixel) -> Option<usize> {
        let point = self.in_cells(pixel)?;
        self.handles.iter().rposition(|handle| handle.outline.contains(point))
    }

    /// Of the piece that the kind knows by this number.
    pub fn index_of(&self, piece: usize) -> Option<usize> {
        self.handles.iter().position(|handle| handle.piece == piece)
    }

    pub fn layers(&self) -> Vec<Layer> {
        let whole = &self.picture.pages[0];
        let layer = |run: &[(Item, Option<usize>)]| {
            let items = run.iter().map(|(item, _)| item.clone()).collect();
            let page = Page {
                medium: Medium::Screen { description: String::new(), is_transparent: true },
                ..Page::new(Picture { size: whole.picture.size, items }, whole.paper)
            };
            let piece = run[0].1.and_then(|piece| self.index_of(piece));
            Layer { piece, picture: Document::new("", vec![page]) }
        };
        self.items.chunk_by(|a, b| a.1 == b.1).map(layer).collect()
    }
}
