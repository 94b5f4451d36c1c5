//! Draws the marks that bear a sign: an author's labels on *plates*, and the *discs* with the number
//! of a move or with a cross. Each goes to the first of some places where it covers nothing.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Size, Vec2};

use super::overlay::Overlay;
use crate::layout::style::Style;
use crate::puzzle::Spot;
use crate::scene::{Font, Item, Picture, Shape, Stroke, Text, TextStyle, polyline};

// These lengths are in ems of the text.
const PLATE_PADDING: Size = Size::new(0.28, 0.1);
const PLATE_CORNER_RADIUS: f64 = 0.25;
const LINE_HEIGHT: f64 = 1.12;
const DISC_RADIUS: f64 = 0.68;
const OUTLINE_WIDTH: f64 = 0.09;
const CROSS_ARM: f64 = 0.28;
const CROSS_WIDTH: f64 = 0.2;

/// A plate may be this much wider than what it labels, in cells.
const MOST_OVERHANG: f64 = 0.25;
/// A label of more lines than this becomes a footnote.
const MOST_LINES: usize = 2;

/// The directions in which a sign can give way, with the best first.
const SHIFTS: [(f64, f64); 9] = [
    (0.0, 0.0),
    (0.0, -1.0),
    (0.0, 1.0),
    (-1.0, -1.0),
    (1.0, -1.0),
    (-1.0, 1.0),
    (1.0, 1.0),
    (-1.0, 0.0),
    (1.0, 0.0),
];

/// A label that has no room on the board, and the number that stands for it there.
pub(in crate::layout) struct Footnote<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// Writes each label on its piece or cell, and returns the footnotes for those that have no room.
pub(super) fn add_labels<'a>(
    overlay: &mut Overlay,
    labels: &'a [(Spot, String)],
) -> Vec<Footnote<'a>> {
    // A label that is itself a number must not seem to refer to a footnote.
    let is_free = |number: &usize| labels.iter().all(|(_, text)| *text != number.to_string());
    let mut numbers = (1..).filter(is_free);
    let mut footnotes = Vec::new();
    for (spot, text) in labels {
        let (centres, width) = cells_of(overlay, spot);
        let widest = width + MOST_OVERHANG * overlay.cell();
        let plate = label_plate(text, widest, overlay).filter(|plate| {
            let mut places = places_in(&centres, plate.size, overlay.cell());
            places.any(|centre| overlay.covered_by(overlay.area_at(centre, plate.size)) == 0.0)
        });
        let plate = plate.unwrap_or_else(|| {
            let number = numbers.next().expect("the labels take only some numbers");
            footnotes.push(Footnote { number, text });
            footnote_plate(number, overlay.text_size, overlay.style)
        });

        let places = places_in(&centres, plate.size, overlay.cell());
        if let Some(area) = overlay.take_best(places, plate.size) {
            overlay.signs.push(Item::Group(area.origin().to_vec2(), plate.items));
        }
    }
    footnotes
}

/// The middles of the cells that a piece or a cell covers, and its width. A piece that the picture
/// does not show has none.
fn cells_of(overlay: &Overlay, spot: &Spot) -> (Vec<Point>, f64) {
    let (centres, width) = match spot {
        Spot::Cell(cell, _) => (vec![cell.centre()], 1.0),
        Spot::Piece(piece) => match overlay.handle(piece.number) {
            Some(handle) => {
                let bounds = handle.outline.bounding_box();
                let middle =
                    Some(bounds.center()).filter(|middle| handle.outline.contains(*middle));
                (middle.into_iter().chain(handle.grips.clone()).collect(), bounds.width().max(1.0))
            }
            None => (Vec::new(), 0.0),
        },
    };
    (centres.into_iter().map(|centre| overlay.at(centre)).collect(), width * overlay.cell())
}

/// The places for the middle of a sign of this size: the middles of some cells, and then their
/// sides and corners.
fn places_in(centres: &[Point], size: Size, cell: f64) -> impl Iterator<Item = Point> {
    // A sign stays within its cell, so that it cannot be taken for that of a neighbour.
    let play = ((Size::new(cell, cell) - size) / 2.0).max(Size::ZERO);
    SHIFTS.into_iter().flat_map(move |(x, y)| {
        centres.iter().map(move |centre| *centre + Vec2::new(x * play.width, y * play.height))
    })
}

/// The plate for a label, if its words fit one that is at most so wide.
fn label_plate(text: &str, widest: f64, overlay: &Overlay) -> Option<Picture> {
    let style = overlay.style;
    let font = style.ink_font(Font::Bold, overlay.text_size);
    let room = widest - 2.0 * PLATE_PADDING.width * font.size;
    // A word that had to be broken would be hard to read.
    if text.split(' ').any(|word| style.line(word, font).width() > room) {
        return None;
    }
    let lines = style.typesetter().wrap(text, font, room);
    let lines: Vec<_> = lines.into_iter().map(|line| Text { is_authored: true, ..line }).collect();
    (lines.len() <= MOST_LINES).then(|| plate(lines, font.size, style))
}

/// The plate with the number of a footnote.
pub(super) fn footnote_plate(number: usize, text_size: f64, style: &Style) -> Picture {
    let number = style.line(&number.to_string(), style.ink_font(Font::Bold, text_size));
    plate(vec![number], text_size, style)
}

fn plate(lines: Vec<Text>, em: f64, style: &Style) -> Picture {
    let theme = style.theme();
    let width = lines.iter().map(Text::width).fold(0.0, f64::max);
    let text_size = Size::new(width, lines.len() as f64 * LINE_HEIGHT * em);
    let mut plate = Picture::new(text_size + 2.0 * em * PLATE_PADDING);

    let stroke = Some(Stroke { colour: theme.ink, width: OUTLINE_WIDTH * em, dash: None });
    let path = plate.size.to_rounded_rect(PLATE_CORNER_RADIUS * em).to_path(0.05);
    plate.add(Shape { path, fill: Some(theme.paper), stroke });
    for (index, line) in lines.into_iter().enumerate() {
        let baseline = (PLATE_PADDING.height + (index as f64 + 0.78) * LINE_HEIGHT) * em;
        plate.add(line.centred_at((plate.size.width / 2.0, baseline)));
    }
    plate
}

/// Draws the number of a move near the start of its way.
pub(super) fn add_move_number(overlay: &mut Overlay, number: usize, way: &[Point]) {
    let Some(&start) = way.first() else { return };
    let diameter = 2.0 * DISC_RADIUS * overlay.text_size;
    let further_on = way.get(1).map(|next| start + (*next - start).normalize() * diameter);
    let beside = SHIFTS.into_iter().map(|shift| start + Vec2::from(shift) * diameter * 0.8);
    let places = [start].into_iter().chain(further_on).chain(beside);
    let Some(area) = overlay.take_best(places, Size::new(diameter, diameter)) else { return };

    let (colour, edge) = overlay.colours();
    let font = TextStyle::new(Font::Bold, overlay.text_size, edge);
    let number = overlay.style.line(&number.to_string(), font).centred_on(area.center());
    let stroke = Stroke { colour: edge, width: OUTLINE_WIDTH * overlay.text_size, dash: None };
    overlay.signs.push(Shape { stroke: Some(stroke), ..Shape::filled(disc(area), colour) }.into());
    overlay.signs.push(number.into());
}

/// Draws the cross at which a move is stopped.
pub(super) fn add_cross(overlay: &mut Overlay, at: Point) {
    let em = overlay.text_size * 1.2;
    let diameter = 2.0 * DISC_RADIUS * em;
    let places = SHIFTS.into_iter().map(|shift| at + Vec2::from(shift) * diameter * 0.5);
    let Some(area) = overlay.take_best(places, Size::new(diameter, diameter)) else { return };

    let theme = overlay.style.theme();
    let colour = theme.paper;
    let rim = Some(Stroke { colour, width: OUTLINE_WIDTH * em, dash: None });
    overlay.signs.push(Shape { stroke: rim, ..Shape::filled(disc(area), theme.ink) }.into());
    let mut path = BezPath::new();
    for arm in [Vec2::new(1.0, 1.0), Vec2::new(1.0, -1.0)].map(|arm| arm * CROSS_ARM * em) {
        path.extend(polyline([area.center() - arm, area.center() + arm]));
    }
    let stroke = Some(Stroke { colour, width: CROSS_WIDTH * em, dash: None });
    overlay.signs.push(Shape { path, fill: None, stroke }.into());
}

fn disc(area: Rect) -> BezPath {
    Circle::new(area.center(), area.width() / 2.0).to_path(0.05)
}
