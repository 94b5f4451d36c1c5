//! A [`Canvas`] is the cover while its front is drawn. It can add the elements that the designs
//! share: the title with the subtitle, the author, and bands of colour.

use kurbo::{Rect, Shape as _, Size};

use crate::layout::book::cover::palette::Palette;
use crate::layout::book::cover::spread::Spread;
use crate::layout::book::manuscript::Book;
use crate::layout::boxes::{gap, place_in, stack};
use crate::layout::display_type::display_title;
use crate::scene::{Colour, Font, Picture, Shape, TextStyle};

/// The picture of the whole cover, with all that a design needs to draw on it.
pub(super) struct Canvas<'a> {
    pub cover: &'a mut Picture,
    pub spread: &'a Spread,
    pub palette: &'a Palette,
    pub book: &'a Book<'a>,
}

impl Canvas<'_> {
    pub fn has_author(&self) -> bool {
        self.book.author.is_some()
    }

    /// Where the puzzles end, as a share of the front's height. An author's name goes below them.
    pub fn puzzles_bottom(&self) -> f64 {
        if self.has_author() { 0.9 } else { 1.0 }
    }

    /// Adds any series, the title and the subtitle in the middle of an area. The title may take the
    /// height that the others leave.
    pub fn add_titles(&mut self, area: Rect, title_ink: Colour, subtitle_ink: Colour) {
        let book = self.book;
        let unit = self.spread.unit;

        let subtitle_font = TextStyle::new(Font::Sans, unit * 1.05, subtitle_ink);
        let subtitle_room = Size::new(area.width(), area.height() * 0.3);
        let subtitle = display_title(&book.subtitle(), subtitle_font, subtitle_room, book.style);

        let series = book.place_in_series().map_or_else(Picture::default, |series| {
            let font = TextStyle::new(Font::Bold, unit * 0.75, subtitle_ink);
            let room = Size::new(area.width(), area.height() * 0.18);
            display_title(&series, font, room, book.style)
        });

        let title_font = TextStyle::new(Font::Heading, unit * 3.6, title_ink);
        let taken = series.size.height + subtitle.size.height;
        let title_room = Size::new(area.width(), area.height() * 0.96 - taken);
        let title = display_title(
            &book.style.in_heading_case(&book.title),
            title_font,
            title_room,
            book.style,
        );

        place_in(self.cover, area, stack([series, title, gap(area.height() * 0.03), subtitle]));
    }

    /// Adds the author's name in the middle of an area, if the book has an author.
    pub fn add_author(&mut self, area: Rect, ink: Colour) {
        let Some(author) = &self.book.author else { return };
        let font = TextStyle::new(Font::Bold, self.spread.unit * 0.95, ink);
        place_in(self.cover, area, display_title(author, font, area.size(), self.book.style));
    }

    /// Adds a band of colour across the front, from the spine to the edge of the page.
    pub fn add_band(&mut self, top: f64, bottom: f64, colour: Colour) {
        let band = Rect { y0: top, y1: bottom, ..self.spread.front_with_bleed() };
        self.cover.add(Shape::filled(band.to_path(0.0), colour));
    }
}
