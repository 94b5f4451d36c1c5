//! The `poster` design of a cover is made to be read as a thumbnail. From the top, it has a dark
//! band with the series, a title as wide as the page, and a tilted puzzle whose road runs off the
//! page. Lengths are in the front's units.

use kurbo::{Affine, Circle, Point, Rect, Shape as _, Size, Vec2};

use super::tilted::{FrontArea, TiltedBoard, count_in_badge};
use crate::layout::book::cover::palette::{CHARCOAL, Palette};
use crate::layout::book::manuscript::Book;
use crate::layout::boxes::{stack, text_row};
use crate::layout::display_type::fitted_title;
use crate::layout::headings::tight_lines;
use crate::layout::ornaments::{filled, outlined};
use crate::layout::scenery::{chevrons, from_exit};
use crate::layout::solved::one_of_each_kind;
use crate::puzzle::{Direction, WayOut};
use crate::scene::{Colour, Font, Item, Picture, TextStyle, Theme, polyline};

const TILT_DEGREES: f64 = 8.0;
const BADGE_RADIUS: f64 = 2.45;
/// The share of the front's height that the title may take.
const HIGHEST_TITLE: f64 = 0.25;
/// The width of the road's kerbs, and the distance from the outer edge of the board to its white
/// line, as shares of the road's width.
const KERB: f64 = 0.24;
const LINE_INSET: f64 = 0.2;

const ASPHALT: Colour = Colour(0x2e, 0x35, 0x40);
const ASPHALT_LINES: Colour = Colour(0x48, 0x51, 0x5e);
/// The colours of all pieces but the target. They are few and cool, so that the red one stands out.
const QUIET_PIECES: [Colour; 4] = [
    Colour(0xf3, 0xee, 0xe2),
    Colour(0x55, 0xb5, 0xc2),
    Colour(0x3b, 0x84, 0xb8),
    Colour(0xa9, 0xba, 0xcf),
];

pub(super) fn draw(front: FrontArea, palette: &Palette, book: &Book) -> Picture {
    let style = book.style;
    let unit = front.unit();
    let inner = front.inner();
    let mut cover = Picture::default();
    let band_bottom = add_band(&mut cover, front, book);

    let title_room = Size::new(inner.width(), front.trim.height() * HIGHEST_TITLE);
    let title_font = TextStyle::new(Font::Heading, unit * 9.0, palette.ink);
    let title = fitted_title(&style.in_heading_case(&book.title), title_font, title_room, style);
    let title = tight_lines(title, inner.width(), 0.0);
    let subtitle_top = band_bottom + unit + title.size.height + unit * 0.55;
    cover.place((inner.x0, band_bottom + unit), title);

    let radius = unit * BADGE_RADIUS;
    let subtitle = subtitle(book, inner.width() - radius * 2.3, unit, palette.ink);
    let subtitle_height = subtitle.size.height + unit * 0.6;
    cover.place((inner.x0, subtitle_top), subtitle);

    let foot_top = add_foot(&mut cover, front, palette.ink, book);
    let night = style.context_in(night_theme(style.theme()));
    let board_under = |room_above: f64| {
        let top = subtitle_top + room_above;
        let area = Rect::new(inner.x0 - unit * 0.5, top, inner.x1 - unit * 1.1, foot_top);
        let board = TiltedBoard::new(night.pen(1.0).without_labels(), book, area, TILT_DEGREES);
        let badge = Circle::new(board.badge_centre(radius, true, inner.x1), radius);
        (board, badge)
    };
    // A narrow board leaves the badge room at its side. A wide one has to make room above itself.
    let (mut board, mut badge) = board_under(subtitle_height);
    if badge.center.y - radius < subtitle_top {
        (board, badge) = board_under(subtitle_height.max(radius * 1.65));
    }

    // The road goes under the text, in case it leads that way.
    let mut under: Vec<_> = board.shadow(palette.ground).into_iter().collect();
    let markings = board.way_out.as_ref().map(|way_out| {
        under.extend(road(way_out, board.placement, front));
        road_markings(way_out, board.placement, front, palette.ground)
    });
    cover.items.splice(0..0, under);
    cover.items.extend(board.items);
    cover.items.extend(markings.unwrap_or_default());

    cover.add(outlined(badge, Some(style.colours.accent), CHARCOAL, unit * 0.1));
    cover.add(filled(Circle::new(badge.center, radius * 0.76), Colour::WHITE));
    cover.items.extend(count_in_badge(book, badge, 0.76, -TILT_DEGREES, CHARCOAL));
    cover
}

/// The theme with a dark floor, and with a few quiet colours for the pieces.
fn night_theme(theme: &Theme) -> Theme {
    let mut night = theme.clone();
    night.floor = ASPHALT;
    night.floor_lines = ASPHALT_LINES;
    night.rim = CHARCOAL;
    night.by_label.clear();
    night.spare = QUIET_PIECES.into();
    night
}

/// Adds the band with the series and the volume, and returns the y of its lower edge. A book that is
/// in no series has the name of its kind of puzzle there, unless the title already says it.
fn add_band(cover: &mut Picture, front: FrontArea, book: &Book) -> f64 {
    let style = book.style;
    let unit = front.unit();
    let inner = front.inner();
    // The figures of the volume reach about a unit above this baseline.
    let baseline = inner.y0 - front.spare_margin() + unit * 0.85;
    let bottom = baseline + unit * 0.65;
    cover.add(filled(Rect { y1: bottom, ..front.full }, CHARCOAL));

    let font = TextStyle::new(Font::Bold, unit * 0.62, Colour::WHITE);
    let mut right = inner.x1;
    if let Some(volume) = book.options.volume {
        let number =
            style.line(&volume.to_string(), TextStyle::new(Font::Heading, unit * 1.55, CHARCOAL));
        let tab = Rect::new(
            right - (number.width() + unit * 0.9).max(unit * 1.55),
            front.full.y0,
            right,
            bottom,
        );
        cover.add(filled(tab, Colour::WHITE));
        cover.add(number.centred_at((tab.center().x, baseline + unit * 0.3)));

        let word = style.label_line(&style.word("look.volume"), font, inner.width() * 0.3);
        right = tab.x0 - unit * 1.35 - word.width();
        cover.add(word.ending_at((tab.x0 - unit * 0.35, baseline)));
    }

    let kind = match one_of_each_kind(book.entries())[..] {
        [only] => Some(style.say(&only.kind().title())),
        _ => None,
    };
    let kind = kind.filter(|kind| !book.title.to_lowercase().contains(&kind.to_lowercase()));
    let series = book.options.series.clone().or(kind).unwrap_or_else(|| style.word("book.title"));
    cover.add(style.label_line(&series, font, right - inner.x0).starting_at((inner.x0, baseline)));
    bottom
}

/// The author's subtitle, which is bold up to any comma or colon. The badge counts the puzzles, so a
/// book without a subtitle has the tagline of its kind.
fn subtitle(book: &Book, width: f64, unit: f64, ink: Colour) -> Picture {
    let style = book.style;
    let text = book.tagline();
    let (bold, light) = text.split_once(", ").or(text.split_once(": ")).unwrap_or((&text, ""));

    // Both parts have the size at which the longer fits one line, unless that is much too small.
    let font = TextStyle::new(Font::Bold, unit * 1.02, ink);
    let size_for = |text, font| style.typesetter().shrunk(text, font, width * 0.99).size;
    let size = size_for(bold, font).min(size_for(light, font.in_font(Font::Sans)));
    let font = font.sized(size.max(unit * 0.8).max(style.legible_size()));

    let mut lines = style.typesetter().wrap(bold, font, width);
    lines.extend(style.typesetter().wrap(light, font.in_font(Font::Sans), width));
    if lines.len() > 4 {
        lines = style.title_lines(&text, font.sized(font.size * 0.8), width);
    }
    stack(lines.into_iter().map(|line| {
        let row = text_row(line);
        Picture { size: Size::new(row.size.width, row.size.height * 0.88), ..row }
    }))
}

/// Adds the author at the right of the foot and the label at its left, and returns the y above them.
fn add_foot(cover: &mut Picture, front: FrontArea, ink: Colour, book: &Book) -> f64 {
    let style = book.style;
    let unit = front.unit();
    let inner = front.inner();
    let font = TextStyle::new(Font::Bold, unit * 0.76, ink);
    let baseline = inner.y1 - font.size * 0.25;

    let mut left = inner.x0;
    if let Some(label) = book.cover_label() {
        let label = style.label_line(label, font, inner.width() * 0.4);
        left += label.width() + unit;
        cover.add(label.starting_at((inner.x0, baseline)));
    }
    match &book.author {
        Some(author) => cover
            .add(style.label_line(author, font, inner.x1 - left).ending_at((inner.x1, baseline))),
        None if left == inner.x0 => return inner.y1,
        None => {}
    }
    baseline - font.size * 1.3
}

/// How far the road reaches from the exit. One that would run up or down through the text is only a
/// stub.
fn road_length(way_out: &WayOut, front: FrontArea) -> f64 {
    let is_level = matches!(way_out.direction, Direction::Left | Direction::Right);
    if is_level { front.full.width() } else { 0.0 }
}

/// The road between its two kerbs, to go under the board.
fn road(way_out: &WayOut, placement: Affine, front: FrontArea) -> [Item; 2] {
    let transform = placement * from_exit(way_out);
    [(0.5 + KERB, CHARCOAL), (0.5, way_out.ground)].map(|(half_width, colour)| {
        let area = Rect::new(-1.0, 0.0, road_length(way_out, front), 0.0)
            .inflate(0.0, half_width * way_out.width);
        filled(transform * area.to_path(0.0), colour).into()
    })
}

/// One white line around the floor and along both sides of the road, and chevrons on the road.
fn road_markings(
    way_out: &WayOut,
    placement: Affine,
    front: FrontArea,
    colour: Colour,
) -> Vec<Item> {
    let width = way_out.width;
    let length = road_length(way_out, front);
    // From here on the exit is at the origin, and leads to the right.
    let floor =
        from_exit(way_out).inverse().transform_rect_bbox(way_out.board).inset(-width * LINE_INSET);
    let radius = width * 0.16;

    let mut line = polyline([(length, -width / 2.0), (floor.x1, -width / 2.0)]);
    let corners =
        [(floor.x1, floor.y0), (floor.x0, floor.y0), (floor.x0, floor.y1), (floor.x1, floor.y1)];
    let headings = [(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0), (0.0, -1.0)].map(Vec2::from);
    for (corner, turn) in corners.map(Point::from).into_iter().zip(headings.windows(2)) {
        line.line_to(corner - turn[0] * radius);
        line.quad_to(corner, corner + turn[1] * radius);
    }
    line.line_to((floor.x1, width / 2.0));
    line.line_to((length, width / 2.0));

    let transform = placement * from_exit(way_out);
    let mut items = vec![outlined(transform * line, None, Colour::WHITE, width * 0.055).into()];
    if length > 0.0 {
        items.extend(chevrons(way_out, placement, 0.15, front.full.inflate(width, 0.0), colour));
    }
    items
}
