//! The `scenic` design of a cover is for children. It has the title on a scalloped band, a tilted
//! puzzle in the art's scenery, and a dark foot with a tagline. Lengths are in the front's units.

use kurbo::{Affine, Circle, Point, Rect, Size, Vec2};

use super::tilted::{FrontArea, TiltedBoard, count_in_badge};
use crate::layout::book::cover::palette::Palette;
use crate::layout::book::manuscript::Book;
use crate::layout::display_type::fitted_title;
use crate::layout::headings::tight_lines;
use crate::layout::ornaments::{emblem, filled};
use crate::layout::scenery::{self, Backdrop, SCALLOP_DEPTH};
use crate::scene::{Colour, Font, Picture, Text, TextStyle};

const TILT_DEGREES: f64 = 5.0;
const BADGE_RADIUS: f64 = 1.9;
const SCALLOP_PITCH: f64 = 2.2;
/// The share of the front's height that the title may take.
const HIGHEST_TITLE: f64 = 0.22;

pub(super) fn draw(front: FrontArea, palette: &Palette, book: &Book) -> Picture {
    let style = book.style;
    let unit = front.unit();
    let inner = front.inner();
    let (lettering, band_bottom) = lettering(front, book);
    let pitch = unit * SCALLOP_PITCH;
    let scenery_top = band_bottom + pitch * SCALLOP_DEPTH * 2.0;
    let (foot, foot_top) = foot(front, book);

    let mut cover = Picture::default();
    let open = Rect { y0: scenery_top, y1: foot_top, ..front.full };
    cover.items.extend(scenery::motifs(open, unit * 1.1, palette.ground, style));

    let radius = unit * BADGE_RADIUS;
    let area = Rect::new(
        inner.x0,
        scenery_top + unit * 0.45,
        inner.x1 - radius * 1.75,
        foot_top - unit * 0.45,
    );
    let board = TiltedBoard::new(style.context.pen(1.0).without_labels(), book, area, TILT_DEGREES);
    cover.items.extend(board.shadow(palette.ground));
    if let Some(way_out) = &board.way_out {
        cover.add(scenery::channel(way_out, board.placement, open));
        let visible = open.intersect(front.trim);
        cover.items.extend(scenery::chevrons(
            way_out,
            board.placement,
            0.35,
            visible,
            style.colours.accent,
        ));
    }

    // The badge stands in the corner, unless the board reaches there.
    let right = front.trim.x1 - front.margin * 0.75;
    let beside_board = board.badge_centre(radius, false, right);
    let centre =
        Point::new((right - radius).min(beside_board.x + unit), foot_top - radius - unit * 1.1);
    cover.items.extend(board.items);
    cover.place(centre - Vec2::new(radius, radius), emblem(radius * 2.0, style));
    let ink = style.colours.lettering_on(Colour::WHITE);
    cover.items.extend(count_in_badge(book, Circle::new(centre, radius), 0.66, TILT_DEGREES, ink));

    // A paler row of scallops shows between the points of the band's own.
    let shifted = Backdrop { area: front.full.inflate(pitch / 2.0, 0.0), radius: 0.0 };
    let foam = palette.ground.mixed(Colour::WHITE, 0.45);
    cover.add(filled(shifted.down_to(band_bottom + pitch * SCALLOP_DEPTH, pitch), foam));
    let band = Backdrop { area: front.full, radius: 0.0 };
    cover.add(filled(band.down_to(band_bottom, pitch), style.colours.band));
    cover.items.extend(lettering.items);
    cover.items.extend(foot.items);
    cover
}

/// The text on the band, and the y of the band's lower edge. A line with the series and the author
/// stands over the title, whose lines have two colours in turn and a white shadow.
fn lettering(front: FrontArea, book: &Book) -> (Picture, f64) {
    let style = book.style;
    let unit = front.unit();
    let inner = front.inner();
    let ink = style.colours.lettering_on(style.colours.band);

    let mut credits = Vec::from_iter(book.place_in_series());
    credits.extend(book.author.clone());

    let mut lettering = Picture::default();
    let mut top = inner.y0 - front.spare_margin();
    if !credits.is_empty() {
        let font = TextStyle::new(Font::Bold, unit * 0.5, ink);
        let line =
            style.fitted_line(&credits.join(" · ").to_uppercase(), font, inner.width() * 0.88);
        let tracked =
            Some(line.clone().tracked(0.07)).filter(|tracked| tracked.width() <= inner.width());
        lettering
            .add(tracked.unwrap_or(line).centred_at((inner.center().x, top + font.size * 0.8)));
        top += unit * 0.95;
    }

    let room = Size::new(inner.width(), front.trim.height() * HIGHEST_TITLE);
    let font = TextStyle::new(Font::Heading, unit * 3.9, ink);
    let mut lines = fitted_title(&style.in_heading_case(&book.title), font, room, style);
    let offset = Vec2::new(0.04, 0.045) * lines.first().map_or(0.0, |line| line.size);
    let white = lines.iter().map(|line| Text { colour: Colour::WHITE, ..line.clone() });
    let shadow = tight_lines(white.collect(), room.width, 0.5);
    for line in lines.iter_mut().skip(1).step_by(2) {
        line.colour = style.colours.accent;
    }

    // The shadow is drawn as outlines, so that the title is only once in the text of the page.
    let corner = Vec2::new(inner.x0, top);
    lettering
        .items
        .extend(shadow.transformed(Affine::translate(corner + offset)).unwrap_or_default());
    lettering.place(corner.to_point(), tight_lines(lines, room.width, 0.5));
    (lettering, top + shadow.size.height + unit * 0.4)
}

/// The foot with the subtitle or the tagline at its left and the label at its right, and the y of
/// its upper edge.
fn foot(front: FrontArea, book: &Book) -> (Picture, f64) {
    let style = book.style;
    let unit = front.unit();
    let inner = front.inner();
    let colours = style.colours;
    let font = TextStyle::new(Font::Bold, unit * 0.72, colours.lettering_on(colours.panel));

    let label = book.cover_label().map(|label| {
        style.fitted_line(label, TextStyle { colour: colours.band, ..font }, inner.width() * 0.35)
    });
    let width = inner.width() - label.as_ref().map_or(0.0, |label| label.width() + unit);
    let lines = style.title_lines(&book.tagline(), font, width);
    let baseline = inner.y1 + front.spare_margin() - font.size * 0.25;
    let first_baseline = baseline - font.size * 1.2 * (lines.len().max(1) - 1) as f64;
    let top = first_baseline - font.size - unit * 0.45;

    let mut foot = Picture::default();
    foot.add(filled(Rect { y0: top, ..front.full }, colours.panel));
    for (index, line) in lines.into_iter().enumerate() {
        foot.add(line.starting_at((inner.x0, first_baseline + font.size * 1.2 * index as f64)));
    }
    foot.items.extend(label.map(|label| label.ending_at((inner.x1, baseline)).into()));
    (foot, top)
}
