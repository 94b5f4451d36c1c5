//! Stamps and groups only translate. Where a picture must be tilted or scaled, as on a cover, it is
//! redrawn here as plain shapes, with its text as outlines.

use kurbo::Affine;

use super::picture::{Item, Picture, Shape, Stroke};
use super::text::Text;

impl Picture {
    /// The picture's items under a transform that keeps their proportions. It gives `None` if the
    /// picture has an image, which cannot be turned.
    pub fn transformed(&self, transform: Affine) -> Option<Vec<Item>> {
        let mut redrawn = Vec::new();
        redraw(&self.items, transform, &mut redrawn)?;
        Some(redrawn)
    }
}

fn redraw(items: &[Item], transform: Affine, redrawn: &mut Vec<Item>) -> Option<()> {
    for item in items {
        match item {
            Item::Shape(shape) => redrawn.push(transformed_shape(shape, transform).into()),
            Item::Text(text) => redrawn.extend(outlines(text, transform)),
            Item::Image(_) => return None,
            Item::Stamp(at, symbol) => {
                redraw(symbol.items(), transform.pre_translate(*at), redrawn)?
            }
            Item::Group(at, inner) => redraw(inner, transform.pre_translate(*at), redrawn)?,
            Item::Clip(path, inner) => {
                let mut clipped = Vec::new();
                redraw(inner, transform, &mut clipped)?;
                redrawn.push(Item::Clip(transform * path, clipped));
            }
        }
    }
    Some(())
}

fn transformed_shape(shape: &Shape, transform: Affine) -> Shape {
    let scale = transform.determinant().abs().sqrt();
    let stroke = shape.stroke.map(|stroke| Stroke {
        width: stroke.width * scale,
        dash: stroke.dash.map(|lengths| lengths.map(|length| length * scale)),
        ..stroke
    });
    Shape { path: transform * &shape.path, fill: shape.fill, stroke }
}

/// A shape for each glyph that is not blank.
fn outlines(text: &Text, transform: Affine) -> impl Iterator<Item = Item> {
    let from_ems =
        transform.pre_translate(text.at.to_vec2()) * text.rotation() * Affine::scale(text.size);
    let paths = text
        .line
        .glyphs()
        .map(move |(face, glyph)| from_ems.pre_translate(glyph.offset) * face.outline(glyph.id));
    paths.filter(|path| !path.is_empty()).map(|path| Shape::filled(path, text.colour).into())
}
