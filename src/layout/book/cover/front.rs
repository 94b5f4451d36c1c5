//! The designs of a cover's front.

use kurbo::{BezPath, Rect, Shape as _, Size};

use super::palette::{Palette, in_a_row};
use super::spread::Spread;
use crate::layout::book::contents::Book;
use crate::layout::book::options::{CoverDesign, CoverOptions, CoverPicture};
use crate::layout::book::showcase;
use crate::layout::difficulty::Difficulty;
use crate::layout::display::display;
use crate::layout::flow::{centred, centred_across, each_of, gap, place_in, stack};
use crate::message::Warning;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

struct Front<'a> {
    cover: &'a mut Picture,
    spread: &'a Spread,
    palette: &'a Palette,
    book: &'a Book<'a>,
}

pub(super) fn add(
    cover: &mut Picture,
    spread: &Spread,
    palette: &Palette,
    options: &CoverOptions,
    book: &Book,
) {
    let mut front = Front { cover, spread, palette, book };
    match (&options.picture, options.design) {
        (Some(picture), _) => front.picture(picture, options.lettering),
        (None, CoverDesign::Bold) => front.bold(),
        (None, CoverDesign::Mosaic) => front.mosaic(),
        (None, CoverDesign::Classic) => front.classic(),
    }
}

impl Front<'_> {
    fn titles(&mut self, area: Rect, ink: Colour, second: Colour) {
        let (book, room) = (self.book, |share: f64| Size::new(area.width(), area.height() * share));
        let subtitle = display(
            &book.subtitle(),
            TextStyle::new(Font::Sans, self.spread.unit * 1.05, second),
            room(0.3),
            book.style,
        );
        let left = Size::new(area.width(), area.height() * 0.96 - subtitle.size.height);
        let title = display(
            &book.title,
            TextStyle::new(Font::Bold, self.spread.unit * 3.6, ink),
            left,
            book.style,
        );
        place_in(self.cover, area, stack([title, gap(area.height() * 0.03), subtitle]));
    }

    fn author(&mut self, area: Rect, ink: Colour) {
        let Some(author) = &self.book.author else { return };
        let font = TextStyle::new(Font::Bold, self.spread.unit * 0.95, ink);
        place_in(self.cover, area, display(author, font, area.size(), self.book.style));
    }

    /// A band of colour from the fold to the edge.
    fn band(&mut self, y0: f64, y1: f64, colour: Colour) {
        self.cover.add(Shape::filled(
            Rect { y0, y1, ..self.spread.front_with_bleed() }.to_path(0.0),
            colour,
        ));
    }

    /// Where the last strip ends, which is above the author if there is one.
    fn foot(&self) -> f64 {
        if self.book.author.is_some() { 0.9 } else { 1.0 }
    }

    /// One large puzzle under a large title, on a ground of blocks.
    fn bold(&mut self) {
        let (spread, palette, unit) = (self.spread, self.palette, self.spread.unit);
        let tone = palette.ground.mixed(palette.ink, 0.06);
        self.cover.add(Shape::filled(blocks(spread.size, unit * 2.5), tone));
        self.titles(spread.front_strip(0.0, 0.29), palette.ink, palette.accent);
        let (area, padding) = (spread.front_strip(0.32, self.foot()), Size::new(1.6, 1.6) * unit);
        let hero = showcase::hero(self.book, area.size() - padding, unit);
        if !hero.items.is_empty() {
            let size = hero.size + padding;
            place_in(self.cover, area, palette.on_card(hero, size, unit * 0.9));
        }
        self.author(spread.front_strip(0.925, 1.0), palette.ink);
    }

    /// Many puzzles, above and below a band with the title.
    fn mosaic(&mut self) {
        let (spread, palette, space) = (self.spread, self.palette, self.spread.unit * 0.55);
        let area = spread.front_strip(0.0, 1.0);
        let count = self.book.entries().count();
        let columns = if area.width() > area.height() * 1.1 { 5 } else { 3 }.min(count.div_ceil(2));
        let rows = if area.height() > area.width() * 1.15 && count >= 3 * columns { 3 } else { 2 };
        let filled = |(columns, rows): (usize, usize)| {
            let tile = Size::new(
                each_of(columns, area.width(), space),
                each_of(rows, area.height() * 0.7, space),
            );
            let tile = tile.min(Size::new(tile.height * 1.3, tile.width * 1.2));
            let boards =
                showcase::spread(self.book, rows * columns, tile - Size::new(space, space));
            (boards.len() == rows * columns).then_some((columns, rows, tile, boards))
        };
        let Some((columns, rows, tile, boards)) =
            [(columns, rows), (columns, 2), (2, 2)].into_iter().find_map(filled)
        else {
            self.book.style.warn(Warning::NoMosaic);
            return self.bold();
        };
        let mut tiles =
            boards.into_iter().map(|(board, _)| palette.on_card(board, tile, space * 0.8));
        let mut row =
            || centred_across(in_a_row(tiles.by_ref().take(columns), space), area.width());
        let (top, below) = (row(), stack((1..rows).flat_map(|_| [gap(space), row()]).skip(1)));
        let band = Rect {
            y0: area.y0 + top.size.height + space * 1.4,
            y1: area.y1 - below.size.height - space * 1.4,
            ..area
        };
        self.cover.place(area.origin(), top);
        self.cover.place((area.x0, area.y1 - below.size.height), below);
        self.band(band.y0, band.y1, palette.panel);
        let text = band.inflate(0.0, -band.height() * 0.07);
        let split = text.y1 - if self.book.author.is_some() { text.height() * 0.2 } else { 0.0 };
        let second = if palette.panel.is_light() { palette.panel_ink } else { palette.ground };
        self.titles(Rect { y1: split, ..text }, palette.panel_ink, second);
        self.author(Rect { y0: split, ..text }, palette.panel_ink);
    }

    /// A light field between two bands, with one large puzzle and a few from easy to hard.
    fn classic(&mut self) {
        let (spread, palette, unit, book) =
            (self.spread, self.palette, self.spread.unit, self.book);
        let field = spread.front_strip(0.26, self.foot() + 0.01);
        let bottom = if book.author.is_some() { field.y1 } else { spread.size.height };
        self.band(
            field.y0 - unit * 0.22,
            bottom + unit * 0.22 * f64::from(book.author.is_some()),
            palette.accent,
        );
        self.band(field.y0, bottom, palette.card.mixed(Colour(0xe8, 0xd5, 0xa5), 0.3));
        self.titles(spread.front_strip(0.0, 0.225), palette.ink, palette.accent);

        // A low field has no room for two rows, and gives all its height to three puzzles.
        let is_low = field.width() > field.height() * 1.75 && book.entries().count() > 4;
        let (count, share) = if is_low { (3, 0.7) } else { (4, 0.24) };
        let small = Size::new(each_of(count, field.width(), unit * 0.6), field.height() * share);
        let steps = showcase::spread(book, count + usize::from(!is_low), small)
            .into_iter()
            .take(count)
            .map(|(board, entry)| {
                let difficulty = Difficulty::of(entry, book.style);
                let dots = difficulty.dots(unit * 0.55, difficulty.colour(book.style));
                stack([
                    centred_across(board, small.width),
                    gap(unit * 0.25),
                    centred(dots, (small.width, unit * 0.45)),
                ])
            });
        let steps = Some(in_a_row(steps, unit * 0.6))
            .filter(|_| book.entries().count() > 4)
            .unwrap_or_default();
        let inner = field.inflate(0.0, -unit * 0.7);
        let split =
            if is_low && !steps.items.is_empty() { inner.y0 } else { inner.y1 - steps.size.height };
        let area = Rect { y1: split - unit * 0.6, ..inner };
        if area.height() > 0.0 {
            place_in(self.cover, area, showcase::hero(book, area.size(), unit));
        }
        place_in(self.cover, Rect { y0: split, ..inner }, steps);
        self.author(spread.front_strip(0.935, 1.0), palette.ink);
    }

    /// The user's picture fills the front and its bleed.
    fn picture(&mut self, picture: &CoverPicture, has_lettering: bool) {
        let (spread, palette) = (self.spread, self.palette);
        let area = spread.front_with_bleed();
        // Its pixels are whole, so it is drawn a hair too large rather than leave a gap.
        let artwork = picture.0.cropped(area.size());
        let scale =
            (area.width() / artwork.size().width).max(area.height() / artwork.size().height);
        self.cover
            .place(area.origin(), artwork.fitted(artwork.size() * scale, palette.ground, false));
        if !has_lettering {
            return;
        }
        let titles = spread.front_strip(0.04, 0.24);
        self.band(
            titles.y0 - self.spread.unit * 0.6,
            titles.y1 + self.spread.unit * 0.6,
            palette.ground,
        );
        self.titles(titles, palette.ink, palette.accent);
        if self.book.author.is_some() {
            let author = spread.front_strip(0.92, 1.0);
            self.band(author.y0, author.y1, palette.ground);
            self.author(author, palette.ink);
        }
    }
}

/// Sliding blocks in a herringbone, over a whole page.
fn blocks(page: Size, cell: f64) -> BezPath {
    let mut path = BezPath::new();
    for row in -1..(page.height / cell).ceil() as i32 {
        for column in -1..(page.width / cell).ceil() as i32 {
            let size = match (column - row).rem_euclid(4) {
                0 => (2.0 * cell, cell),
                3 => (cell, 2.0 * cell),
                _ => continue,
            };
            let block =
                Rect::from_origin_size((f64::from(column) * cell, f64::from(row) * cell), size);
            path.extend(block.inset(-cell * 0.07).to_rounded_rect(cell * 0.22).path_elements(0.1));
        }
    }
    path
}
