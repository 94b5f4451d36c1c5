//! Makes a figure of a picture file, and derives what the file does not say: which colour is its
//! body's, where it stretches, and its silhouette.

use std::cmp::Reverse;

use image::RgbaImage;
use indexmap::IndexMap;
use kurbo::{BezPath, Point, Rect, Shape as _, Size};

use super::svg::{self, Drawing, grid_over};
use crate::scene::{ArtPath, Artwork, Bitmap, Colour, Figure, KeyColours, Layer};
use crate::source::InputError;

/// The longer side to which a bitmap is scaled down, in pixels. It is 200 mm at 300 dpi.
const LONGEST_BITMAP_SIDE: u32 = 2400;
/// The most times that a picture may be as wide as high, or as high as wide.
const MOST_ELONGATION: f64 = 16.0;
/// A bitmap is recoloured if at least this share of it has the key colour.
const LEAST_KEYED_SHARE: f64 = 0.05;
/// How far a derived silhouette may stray from the curves of its figure, in cells.
const SILHOUETTE_TOLERANCE: f64 = 0.004;

/// The key colours that an art folder names under `recolour`.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Recolouring {
    pub piece: Option<Colour>,
    pub outline: Option<Colour>,
    pub glass: Option<Colour>,
}

/// Reads an SVG, a PNG or a JPEG. `name` is what errors call the file.
pub(super) fn read(
    name: &str,
    bytes: &[u8],
    recolouring: Recolouring,
) -> Result<Figure, Vec<InputError>> {
    let refusal = |cause: String| vec![InputError::whole(name, cause)];
    let (drawing, bitmap) = if name.to_lowercase().ends_with(".svg") {
        (svg::read(name, bytes)?, None)
    } else {
        let artwork = Artwork::named("this file", bytes).map_err(refusal)?;
        let page = Drawing::page_in_cells(artwork.size());
        let bitmap = Bitmap::new(artwork.reduced(LONGEST_BITMAP_SIDE), artwork.is_photo());
        (Drawing { page, ..Drawing::default() }, Some(bitmap))
    };

    let Drawing { page, layers, label_place, stretch_zone } = drawing;
    if page.max_side() > MOST_ELONGATION * page.min_side() {
        return Err(refusal(format!("one side is more than {MOST_ELONGATION} times the other")));
    }
    let whole = Rect::from_center_size(Point::ZERO, page);
    let painted = match &bitmap {
        Some(bitmap) => bounding_box(&opaque_ends(&bitmap.pixels, page)),
        None => layers.iter().map(painted_area).reduce(|all, next| all.union(next)),
    };
    let Some(painted) = painted.map(|area| area.intersect(whole)).filter(|it| it.area() > 0.0)
    else {
        return Err(refusal("this picture shows nothing on its page".to_owned()));
    };

    let keys = key_colours(&layers, bitmap.as_ref(), whole, recolouring);
    let zone = stretch_zone.or(label_place).unwrap_or(whole.scale_from_origin(1.0 / 3.0));
    let sides = |area: Rect| [area.x0, area.y0, area.x1, area.y1];
    Ok(Figure {
        page: [page.width, page.height],
        painted: sides(painted),
        layers,
        bitmap,
        keys,
        label_place: label_place.map(sides),
        stretch_zone: [zone.x0, zone.x1],
    })
}

fn painted_area(layer: &Layer) -> Rect {
    let half_width = layer.stroke.map_or(0.0, |(_, width)| width / 2.0);
    let whole = layer.path.0.bounding_box().inflate(half_width, half_width);
    layer.clips.iter().fold(whole, |area, clip| area.intersect(clip.0.bounding_box()))
}

fn bounding_box(points: &[Point]) -> Option<Rect> {
    let first = Rect::from_origin_size(*points.first()?, Size::ZERO);
    Some(points.iter().fold(first, |area, point| area.union_pt(*point)))
}

/// The body of a figure has the set's key colour if that occurs in it, and else its commonest one.
fn key_colours(
    layers: &[Layer],
    bitmap: Option<&Bitmap>,
    page: Rect,
    Recolouring { piece, outline, glass }: Recolouring,
) -> KeyColours {
    let colour_at = |point: Point| match bitmap {
        Some(Bitmap { pixels, .. }) => {
            let x = (point.x - page.x0) / page.width() * f64::from(pixels.width());
            let y = (point.y - page.y0) / page.height() * f64::from(pixels.height());
            let [red, green, blue, alpha] = pixels.get_pixel(x as u32, y as u32).0;
            (alpha >= Bitmap::LEAST_ALPHA).then_some(Colour(red, green, blue))
        }
        None => layers.iter().rev().find_map(|layer| layer.fill_at(point)),
    };
    let samples: Vec<Colour> = grid_over(page).filter_map(colour_at).collect();

    let occurs = |key: &Colour| {
        let is_shade = |colour: Colour| KeyColours::is_shade(colour, *key);
        let is_keyed = |layer: &Layer| {
            layer.fill.is_some_and(is_shade) || layer.stroke.is_some_and(|(it, _)| is_shade(it))
        };
        let keyed_count = samples.iter().filter(|colour| is_shade(**colour)).count();
        layers.iter().any(is_keyed) || keyed_count as f64 > samples.len() as f64 * LEAST_KEYED_SHARE
    };
    let key = piece.filter(occurs);
    KeyColours {
        body: key.unwrap_or(commonest(&samples)),
        is_recoloured: key.is_some(),
        outline,
        glass,
    }
}

fn commonest(colours: &[Colour]) -> Colour {
    let mut counts: IndexMap<Colour, usize> = IndexMap::new();
    for colour in colours {
        *counts.entry(*colour).or_default() += 1;
    }
    let commonest = counts.into_iter().min_by_key(|(_, count)| Reverse(*count));
    commonest.map_or(Colour::WHITE, |(colour, _)| colour)
}

/// The silhouette that a picture shows: its shapes, or for a bitmap the hull of its opaque part.
pub(super) fn drawn_silhouette(figure: &Figure) -> ArtPath {
    let filled = figure.layers.iter().filter(|layer| layer.fill.is_some());
    let path: BezPath = filled.flat_map(|layer| layer.path.0.iter()).collect();
    if path.is_empty() { derived_silhouette(figure) } else { ArtPath(path) }
}

/// The silhouette of a figure that has none of its own, which is its convex hull.
pub(super) fn derived_silhouette(figure: &Figure) -> ArtPath {
    let mut points = match &figure.bitmap {
        Some(bitmap) => opaque_ends(&bitmap.pixels, figure.size()),
        None => Vec::new(),
    };
    for layer in &figure.layers {
        let area = painted_area(layer);
        kurbo::flatten(&layer.path.0, SILHOUETTE_TOLERANCE, |element| {
            let within = |point: Point| {
                Point::new(point.x.min(area.x1).max(area.x0), point.y.min(area.y1).max(area.y0))
            };
            points.extend(element.end_point().map(within));
        });
    }
    ArtPath(convex_hull(points))
}

/// The corners of the opaque stretch of each row of pixels, on a page of this size.
fn opaque_ends(pixels: &RgbaImage, page: Size) -> Vec<Point> {
    let (width, height) = pixels.dimensions();
    let point = |x: u32, y: u32| {
        let across = f64::from(x) / f64::from(width) - 0.5;
        Point::new(across * page.width, (f64::from(y) / f64::from(height) - 0.5) * page.height)
    };

    let mut ends = Vec::new();
    for y in 0..height {
        let is_opaque = |x: &u32| pixels.get_pixel(*x, y)[3] >= Bitmap::LEAST_ALPHA;
        if let (Some(first), Some(last)) = ((0..width).find(is_opaque), (0..width).rfind(is_opaque))
        {
            ends.extend([y, y + 1].into_iter().flat_map(|y| [point(first, y), point(last + 1, y)]));
        }
    }
    ends
}

/// The convex hull, by Andrew's
/// [monotone chain](https://en.wikibooks.org/wiki/Algorithm_Implementation/Geometry/Convex_hull/Monotone_chain).
fn convex_hull(mut points: Vec<Point>) -> BezPath {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = BezPath::new();
    // The first pass finds one side of the hull, and the second comes back along the other.
    for _ in 0..2 {
        let mut chain: Vec<Point> = Vec::new();
        for &point in &points {
            while let [.., before, last] = chain[..]
                && (last - before).cross(point - last) <= 0.0
            {
                chain.pop();
            }
            chain.push(point);
        }
        for corner in chain {
            if hull.elements().is_empty() { hull.move_to(corner) } else { hull.line_to(corner) }
        }
        points.reverse();
    }
    hull.close_path();
    hull
}
